// Enter: build a puzzle cage by cage, or paste one.

import * as board from "./board.js";
import { byId, counted, digitOf, fillKeypad, make, offer, onClick, press, say } from "./dom.js";
import { call, Refusal } from "./engine.js";
import { coalesced, work } from "./jobs.js";
import { stringify } from "./json.js";
import {
  allCells,
  cageAt,
  freeCells,
  freshSeed,
  KINDS,
  offerSizes,
  placeOf,
  upTo,
  usualSize,
  withEntry,
} from "./puzzle.js";
import { looksLikePuzzle, Saved } from "./saved.js";

/** @import { Cage, Kind, Op, Puzzle, View } from "../types.js" */

/** @type {Saved<Puzzle>} */
const draft = new Saved("draft", looksLikePuzzle);
if (!draft.now) draft.now = { kind: "killer", size: 9, cages: [] };

const [kindMenu, sizeMenu] = [byId("enter-kind", HTMLSelectElement), byId("enter-size", HTMLSelectElement)];
const [target, partial] = [byId("target", HTMLInputElement), byId("partial", HTMLInputElement)];
const [pasted, status] = [byId("paste", HTMLTextAreaElement), byId("enter-status")];
const opKeys = [...byId("ops").querySelectorAll("button")];

/** @type {string[]} The cells of the cage being made. */
let selection = [];
/** Whether the page chose the selection, so that a tap elsewhere may replace it. */
let suggested = false;
/** @type {Cage | undefined} */
let editing;
/** Whether the next digit replaces the target of a cage just opened. */
let overtype = false;
/** @type {Op} */
let op = "+";
let givens = false;

export function entered() {
  return /** @type {Puzzle} */ (draft.now);
}

/** @param {Puzzle} puzzle */
export function adopt(puzzle) {
  draft.set(puzzle);
  startAfresh();
}

/**
 * A changed puzzle is no longer the one that was named, graded or begun.
 * @param {Partial<Puzzle>} changes
 */
function edit(changes) {
  const { kind, size, cages, givens, partial, meta } = entered();
  adopt({ kind, size, cages, givens, partial, ...(meta?.title ? { meta: { title: meta.title } } : {}), ...changes });
}

function startAfresh() {
  [selection, suggested, editing, target.value] = [freeCells(entered()).slice(0, 1), true, undefined, ""];
  if (byId("enter").hidden) return;
  board.draw({ puzzle: entered(), hatch: !entered().partial });
  if (!givens && selection.length > 0) board.moveTo(selection[0]);
  render();
  void validate();
}

function render() {
  const puzzle = entered();
  kindMenu.value = puzzle.kind;
  offerSizes(sizeMenu, puzzle.kind, 16);
  sizeMenu.value = String(puzzle.size);
  partial.checked = Boolean(puzzle.partial);
  press(byId("enter-cages"), !givens);
  press(byId("enter-givens"), givens);
  fillKeypad(byId("enter-keys"), givens ? upTo(puzzle.size) : [...upTo(9), 0], type);
  for (const key of opKeys) press(key, key.dataset.op === op);
  byId("ops").hidden = givens || puzzle.kind === "killer";
  byId("target-field").hidden = byId("make-cage").hidden = givens;
  byId("make-cage").textContent = editing ? "Change" : "Make cage";
  byId("remove-cage").hidden = givens || !editing;
  byId("enter-undo", HTMLButtonElement).disabled = draft.past.length === 0;
  board.select(givens ? [board.cursor] : selection);
}

const validate = coalesced(async () => {
  const puzzle = entered();
  const free = puzzle.partial ? 0 : freeCells(puzzle).length;
  if (puzzle.cages.length === 0) return say(status, "", "Tap or drag over cells, type the target, then make the cage.");
  try {
    await call("read", { text: stringify({ ...puzzle, partial: true }) });
    say(
      status,
      free ? "" : "good",
      `${counted(puzzle.cages.length, "cage")}. ${free ? `${counted(free, "cell")} to go.` : "Ready to solve or play."}`,
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    say(status, "bad", ...error.faults);
  }
});

/** @param {string} cell */
function tap(cell) {
  const cage = cageAt(entered(), cell);
  if (givens) return render();
  if (cage && cage !== editing) {
    [selection, editing, target.value, overtype] = [cage.cells, cage, String(cage.target), true];
    if (cage.op && cage.op !== "=") op = cage.op;
  } else if (suggested) {
    selection = [...selection.filter((other) => beside(other, cell)), cell];
  } else {
    selection = selection.includes(cell) ? selection.filter((other) => other !== cell) : [...selection, cell];
  }
  suggested = false;
  render();
}

/** @param {string} cell */
function drag(cell) {
  const cage = cageAt(entered(), cell);
  if (!givens && (!cage || cage === editing)) [selection, suggested] = [[...new Set([...selection, cell])], false];
  render();
}

/** @param {string} cell */
function move(cell) {
  if (suggested) selection = cageAt(entered(), cell) ? [] : [cell];
  render();
}

/**
 * @param {string} one
 * @param {string} other
 */
function beside(one, other) {
  const [a, b] = [placeOf(one), placeOf(other)];
  return Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1;
}

/** @param {number} digit */
function type(digit) {
  if (givens) return setGiven(entered().givens?.[board.cursor] === digit ? undefined : digit);
  target.value = `${overtype ? "" : target.value}${digit}`.slice(0, target.maxLength);
  overtype = false;
}

function erase() {
  if (givens) return setGiven(undefined);
  [target.value, overtype] = [target.value.slice(0, -1), false];
}

/** @param {number | undefined} digit */
function setGiven(digit) {
  edit({ givens: withEntry(entered().givens, board.cursor, digit) });
}

/** @param {string | undefined} sign */
function chooseOp(sign) {
  op = /** @type {Op} */ (sign);
  render();
}

function makeCage() {
  const { kind, size, cages } = entered();
  if (selection.length === 0) return say(status, "bad", "Select the cage's cells first.");
  if (!/^\d+$/.test(target.value)) return say(status, "bad", "Type the cage's target first, as a whole number.");
  const cells = allCells(size).filter((cell) => selection.includes(cell));
  const digits = String(BigInt(target.value));
  /** @type {Cage} */
  const cage = {
    target: digits.length > 15 ? digits : Number(digits),
    op: kind === "killer" ? "+" : cells.length === 1 ? "=" : op,
    cells,
  };
  edit({ cages: [...cages.filter((other) => other !== editing), cage] });
}

function removeCage() {
  const cage = editing ?? cageAt(entered(), board.cursor);
  if (cage) edit({ cages: entered().cages.filter((other) => other !== cage) });
}

function undo() {
  draft.undo();
  startAfresh();
}

/** @param {boolean} on */
function enterGivens(on) {
  givens = on;
  startAfresh();
}

/**
 * @param {Kind} kind
 * @param {number} size
 */
function clear(kind, size) {
  pasted.value = "";
  say(byId("paste-status"));
  adopt({ kind, size, cages: [] });
}

/** @param {AbortSignal} signal */
async function dealExample(signal) {
  const { kind, size } = entered();
  const request = { kind, size: size > 9 ? usualSize(kind) : size, seed: freshSeed() };
  adopt((await call("generate", request, signal)).puzzle);
}

const readPasted = coalesced(async () => {
  const [text, note] = [pasted.value, byId("paste-status")];
  if (!text.trim()) return say(note);
  try {
    const { puzzle, notes } = await call("read", { text });
    if (text !== pasted.value) return;
    adopt(puzzle);
    say(
      note,
      "good",
      `Read a ${puzzle.size}×${puzzle.size} ${KINDS[puzzle.kind]} with ${counted(puzzle.cages.length, "cage")}.`,
      ...notes,
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (text !== pasted.value) return;
    if (error.answer.puzzle) adopt(error.answer.puzzle);
    // Source lines and their carets must not wrap.
    const lines = (error.answer.error.excerpt ?? error.message).split("\n");
    say(note, "bad", ...lines.map((line) => (/^[ \d]*\|/.test(line) ? make("samp", {}, line) : line)));
  }
});

/** @type {View} */
export const enter = {
  show() {
    board.listen({ tap, drag, move });
    startAfresh();
  },
  key(event) {
    const sign = event.key.replace(/^x$/i, "*");
    const digit = givens ? digitOf(event, entered().size) : /^\d$/.test(event.key) ? Number(event.key) : undefined;
    if (digit !== undefined) return () => type(digit);
    if (opKeys.some((key) => key.dataset.op === sign)) return () => chooseOp(sign);
    return {
      " ": () => tap(board.cursor),
      enter: givens ? undefined : makeCage,
      backspace: erase,
      delete: givens ? erase : removeCage,
      escape: startAfresh,
      v: () => enterGivens(!givens),
    }[event.key.toLowerCase()];
  },
  undo,
};

offer(kindMenu, Object.entries(KINDS), "killer");
kindMenu.addEventListener("change", () => {
  const kind = /** @type {Kind} */ (kindMenu.value);
  clear(kind, usualSize(kind));
});
sizeMenu.addEventListener("change", () => clear(entered().kind, Number(sizeMenu.value)));
partial.addEventListener("change", () => edit({ partial: partial.checked }));
pasted.addEventListener("input", readPasted);
document.addEventListener("paste", ({ target: field, clipboardData }) => {
  if (byId("enter").hidden || field === pasted || field === target) return;
  pasted.value = clipboardData?.getData("text") ?? "";
  void readPasted();
});
target.addEventListener("input", () => (overtype = false));
target.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || !/^(Enter|[-+*/?x])$/.test(event.key)) return;
  event.preventDefault();
  enter.key?.(event)?.();
});
for (const key of opKeys) key.addEventListener("click", () => chooseOp(key.dataset.op));
onClick({
  "enter-cages": () => enterGivens(false),
  "enter-givens": () => enterGivens(true),
  "make-cage": makeCage,
  "remove-cage": removeCage,
  "enter-erase": erase,
  "enter-undo": undo,
  example: () => work("Making a puzzle…", dealExample).then(board.reveal),
  clear: () => clear(entered().kind, entered().size),
});
