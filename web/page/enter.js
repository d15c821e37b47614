// Enter: build a puzzle with one tool at a time, or paste one.

import * as board from "./board.js";
import { cages, change, inHand, settle, takeUp } from "./cages.js";
import { byId, counted, digitOf, enable, fillKeypad, make, offer, onClick, press, reveal, say, tell } from "./dom.js";
import { doubts, showDoubts } from "./doubts.js";
import { adopt, announce, draft, edit, entered, reshape, watch } from "./draft.js";
import { call, Refusal } from "./engine.js";
import { coalesced, work } from "./jobs.js";
import { stringify } from "./json.js";
import { hasText, isUnread, readAgain, whenRead } from "./paste.js";
import { showPicture } from "./picture.js";
import { cageAt, freeCells, freshSeed, isRead, KILLER_SIZES, KINDS, offerSizes, upTo, usualSize } from "./puzzle.js";
import { recount } from "./setting.js";
import { compare, givens, houses, regions, signs } from "./tools.js";
import { flipWall, walls } from "./walls.js";

/** @import { Comparison, Complaint, Kind, Op, Tool, View } from "../types.js" */

const TOOLS = { cages, givens, regions, houses, signs, walls };
const [kindMenu, sizeMenu] = [byId("enter-kind", HTMLSelectElement), byId("enter-size", HTMLSelectElement)];
const [target, partial, diagonals] = ["target", "partial", "diagonals"].map((id) => byId(id, HTMLInputElement));
const status = byId("enter-status");
const [opKeys, signKeys] = ["ops", "comparisons"].map((id) => [...byId(id).querySelectorAll("button")]);

let tool = cages;
/** @type {{tone: "" | "good" | "bad", text: string[]}} What the engine last said of the puzzle. */
let verdict = { tone: "", text: [] };
/** @type {Complaint} Why the last action did nothing. */
let complaint;

/** The puzzle to solve or play: what was entered last, with any cage that lacks only its confirmation. */
export async function finished() {
  await whenRead();
  if (isUnread()) {
    reveal(byId("paste-status"));
    throw new Error("The text that you pasted last could not be read. Mend it, or empty its box.");
  }
  settle();
  return entered();
}

/** @param {() => Complaint} action */
function act(action) {
  complaint = action();
  // A wall that parts a cage leaves one part in hand, for its target.
  if (tool === walls && inHand().cells.length > 0) tool = cages;
  render();
  if (complaint) reveal(status);
}

function render() {
  if (byId("enter").hidden) return;
  const [puzzle, buttons] = [entered(), tool.buttons()];
  [kindMenu.value, sizeMenu.value] = [puzzle.kind, String(puzzle.size)];
  diagonals.checked = Boolean(puzzle.diagonals);
  if (!isUnread()) partial.checked = Boolean(puzzle.partial);
  if (target.value !== inHand().target) target.value = inHand().target;
  for (const [name, each] of Object.entries(TOOLS)) press(byId(`enter-${name}`), each === tool);
  const digits = tool === givens ? upTo(puzzle.size) : [...upTo(9), 0];
  fillKeypad(byId("enter-keys"), digits, (digit) => act(() => tool.type?.(digit)));
  for (const key of opKeys) press(key, key.dataset.op === inHand().op);
  const shown = {
    "enter-keys": tool.type,
    "enter-erase": tool.erase,
    "target-field": tool === cages,
    ops: tool === cages && puzzle.kind !== "killer",
    comparisons: tool === signs,
    "make-cage": buttons.make,
    "remove-cage": buttons.remove,
    "cancel-cage": buttons.cancel,
  };
  for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
  byId("make-cage").textContent = buttons.make ?? "";
  enable({ "enter-undo": draft.past.length > 0, "enter-redo": draft.future.length > 0 });
  board.select(tool.picked());
  showPicture();
  showStatus();
}

function showStatus() {
  const [prompt, picked] = [tool.prompt(), tool.picked()];
  const doubted = doubts().flatMap(({ cell, text }) => (cell && picked.includes(cell) ? [text] : []));
  const keep = make("button", { className: "text mend", onclick: () => announce() }, "Keep that puzzle");
  if (complaint) say(status, "bad", complaint);
  else if (isUnread()) say(status, "bad", make("p", {}, "The text below was not read: the grid is as before. ", keep));
  else if (doubted.length > 0 && tool !== walls) say(status, "tip", ...doubted, ...(prompt ? [prompt] : []));
  else if (prompt) say(status, "", prompt);
  else say(status, verdict.tone, ...verdict.text);
}

function changed() {
  complaint = undefined;
  if (byId("enter").hidden) return;
  const [puzzle, hatch] = [entered(), !entered().partial];
  const faults = doubts().flatMap(({ cell }) => cell ?? []);
  if (tool === walls && !isRead(puzzle)) tool = cages;
  board.draw({ puzzle, hatch, faults });
  recount((marks) => board.draw({ puzzle: { ...puzzle, progress: { marks } }, hatch, faults }));
  void showDoubts({ open: openDoubted, flip: flipDoubted });
  render();
  void validate();
}

const validate = coalesced(async () => {
  const puzzle = entered();
  const [free, made] = [puzzle.partial ? 0 : freeCells(puzzle).length, puzzle.regions?.length ?? 0];
  const lacking = made > 0 ? puzzle.size - made : 0;
  try {
    await call("read", { text: stringify({ ...puzzle, regions: lacking ? [] : puzzle.regions, partial: true }) });
    const rest = free ? counted(free, "cell") : lacking && `${lacking} of the boxes`;
    const text = `${counted(puzzle.cages.length, "cage")}. ${rest ? `${rest} to go.` : "Ready to solve or play."}`;
    verdict = { tone: rest ? "" : "good", text: [text] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    verdict = { tone: "bad", text: error.faults };
  }
  showStatus();
  if (verdict.tone === "bad" && !hasText()) tell(status, "bad", ...verdict.text);
});

function makeIt() {
  const why = tool.make?.();
  if (!why && tool === cages) board.moveTo(freeCells(entered())[0] ?? board.cursor);
  return why;
}

/** @param {Tool} chosen */
function take(chosen) {
  if (chosen === walls) putDown();
  tool = chosen;
  act(() => undefined);
  scrollTo(0, 0);
}

/** A change of walls would leave the cage in hand out of date. */
function putDown() {
  settle();
  while (inHand().cells.length > 0) cages.cancel?.();
}

/** @param {string} cell */
function openDoubted(cell) {
  const isGiven = entered().givens?.[cell] && cageAt(entered(), cell)?.cells[0] !== cell;
  board.moveTo(cell);
  if (!isGiven) takeUp(cell);
  take(isGiven ? givens : cages);
  board.focus();
}

/**
 * @param {string} cell
 * @param {string} next
 */
function flipDoubted(cell, next) {
  putDown();
  board.moveTo(cell);
  flipWall(cell, next);
  take(cages);
  board.focus();
}

/** @param {"undo" | "redo"} way */
function turn(way) {
  draft[way]();
  announce();
}

/** @param {AbortSignal} signal */
async function dealExample(signal) {
  const { kind, size } = entered();
  const isQuick = size <= 9 && (kind !== "killer" || KILLER_SIZES.includes(size));
  adopt((await call("generate", { kind, size: isQuick ? size : usualSize(kind), seed: freshSeed() }, signal)).puzzle);
  board.focus();
  scrollTo(0, 0);
}

/**
 * What a key does with the tool in hand.
 * @param {KeyboardEvent} event
 * @returns {(() => Complaint) | undefined}
 */
function actionOf(event) {
  const sign = { x: "*", "%": "mod" }[event.key.toLowerCase()] ?? event.key;
  const digit = tool === givens ? digitOf(event, entered().size) : /^\d$/.test(sign) ? Number(sign) : undefined;
  if (digit !== undefined) return () => tool.type?.(digit);
  if (tool === signs && /^[<=>]$/.test(sign)) return () => compare(/** @type {Comparison} */ (sign));
  if (opKeys.some((key) => key.dataset.op === sign)) return () => change({ op: /** @type {Op} */ (sign) });
  return {
    " ": () => tool.tap(board.cursor),
    enter: makeIt,
    backspace: tool.erase,
    delete: () => tool.remove(board.cursor),
    escape: tool.cancel,
    v: () => take(tool === givens ? cages : givens),
  }[event.key.toLowerCase()];
}

/** @type {View} */
export const enter = {
  show() {
    board.listen({
      tap: (cell, across) => act(() => tool.tap(cell, across)),
      drag: (cell, byPointer) => act(() => tool.drag?.(cell, byPointer)),
      move: render,
    });
    if (draft.refresh()) announce();
    else changed();
  },
  key(event) {
    const action = actionOf(event);
    return action && (() => act(action));
  },
  undo: () => turn("undo"),
  redo: () => turn("redo"),
  refresh: () => draft.refresh() && announce(),
};

watch(changed);
offer(kindMenu, Object.entries(KINDS), "killer");
offerSizes(sizeMenu, upTo(16).slice(2), 9);
for (const menu of [kindMenu, sizeMenu])
  menu.addEventListener("change", () => reshape(/** @type {Kind} */ (kindMenu.value), Number(sizeMenu.value)));
partial.addEventListener("change", () => (isUnread() ? readAgain() : edit({ partial: partial.checked })));
diagonals.addEventListener("change", () => edit({ diagonals: diagonals.checked }));
target.addEventListener("input", () => act(() => change({ target: target.value.trim() })));
target.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || !/^(Enter|[-+*/?x%^|])$/.test(event.key)) return;
  event.preventDefault();
  enter.key?.(event)?.();
});
for (const key of opKeys) key.onclick = () => act(() => change({ op: /** @type {Op} */ (key.dataset.op) }));
for (const key of signKeys) key.onclick = () => act(() => compare(/** @type {Comparison} */ (key.textContent)));
onClick({
  ...Object.fromEntries(Object.entries(TOOLS).map(([name, each]) => [`enter-${name}`, () => take(each)])),
  "make-cage": () => act(makeIt),
  "remove-cage": () => act(() => tool.remove(board.cursor)),
  "cancel-cage": () => act(() => tool.cancel?.()),
  "enter-erase": () => act(() => tool.erase?.()),
  "enter-undo": () => turn("undo"),
  "enter-redo": () => turn("redo"),
  example: () => work("Making a puzzle…", dealExample),
  clear() {
    const { kind, size } = entered();
    adopt({ kind, size, cages: [], regions: kind === "killer" && !KILLER_SIZES.includes(size) ? [] : undefined });
  },
});
