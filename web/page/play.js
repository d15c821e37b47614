// Play: digits and pencil marks, with the selected cage's combinations at hand.

import * as board from "./board.js";
import { byId, capital, digitOf, fillKeypad, make, offer, onClick, press, say } from "./dom.js";
import { call } from "./engine.js";
import { adopt, entered } from "./enter.js";
import { asPlayed, asSeen, begin, erase, isFull, saved, toggleMark, write } from "./game.js";
import * as hints from "./hints.js";
import { cancel, coalesced, report, work } from "./jobs.js";
import { stringify } from "./json.js";
import { cageAt, clueOf, freshSeed, KINDS, LEVELS, offerSizes, SIGNS, upTo } from "./puzzle.js";
import { pack, unpack } from "./saved.js";
import { lessonLink } from "./walk.js";

/** @import { Combo, Game, Kind, Order, View } from "../types.js" */

const [kindMenu, sizeMenu, levelMenu] = ["kind", "size", "level"].map((name) =>
  byId(`play-${name}`, HTMLSelectElement),
);
const [automatic, link, status] = [
  byId("auto-marks", HTMLInputElement),
  byId("link", HTMLInputElement),
  byId("play-status"),
];
let pencil = false;
/** Moves wait on the engine, and must keep the order in which they were made. */
let moves = Promise.resolve();

const isShown = () => !byId("play").hidden;

/** @param {(game: Game) => unknown} action */
function inTurn(action) {
  moves = moves.then(async () => void (saved.now && (await action(saved.now)))).catch(report);
}

/** @param {(game: Game) => Game | Promise<Game>} change */
function move(change) {
  inTurn(async (game) => {
    saved.set(await change(game));
    changed();
  });
}

function changed() {
  if (!isShown()) return;
  cancel();
  hints.forget();
  render();
}

function render() {
  const game = saved.now;
  for (const id of ["play-keys", "play-tools", "play-settings", "play-extras"]) byId(id).hidden = !game;
  byId("link-field").hidden = true;
  if (!game) return board.hide();
  board.resize(game.puzzle.size);
  fillKeypad(byId("play-keys"), upTo(game.puzzle.size), (digit) => type(digit, pencil));
  byId("play-undo", HTMLButtonElement).disabled = saved.past.length === 0;
  automatic.checked = game.automatic;
  const rule = game.puzzle.meta?.needs;
  if (typeof rule === "string") say(status, "", make("p", {}, "Practice for ", lessonLink(rule), "."));
  void paint();
  if (isFull(game)) void hints.check(game);
}

const paint = coalesced(async () => {
  const game = saved.now;
  const puzzle = game && (await asSeen(game));
  if (!puzzle || !isShown() || game !== saved.now) return;
  hints.draw(puzzle);
  void survey();
});

const survey = coalesced(async () => {
  if (!saved.now) return;
  const [puzzle, cell] = [asPlayed(saved.now), board.cursor];
  const { sees, combos } = await call("cell", { puzzle, cell });
  if (!isShown() || hints.isOnGrid()) return;
  board.select([cell], sees);
  const cage = cageAt(puzzle, cell);
  const chips = combos?.map((combo) => chip(combo, puzzle.size, cage?.op === "?")) ?? [
    make("small", {}, "too many combinations to list"),
  ];
  byId("combos").replaceChildren(...(cage ? [make("b", {}, `${clueOf(puzzle, cage)}:`), ...chips] : []));
});

/**
 * @param {Combo} combo
 * @param {number} size
 * @param {boolean} withSign
 */
function chip({ op, digits, fits }, size, withSign) {
  const text = `${digits.join(size > 9 ? " " : "")}${withSign ? ` ${SIGNS[op]}` : ""}`;
  return make(fits ? "span" : "s", { role: "img", ariaLabel: `${digits.join(" ")}${fits ? "" : ", ruled out"}` }, text);
}

function look() {
  if (hints.putAway()) void paint();
  else void survey();
}

/**
 * @param {number} digit
 * @param {boolean} asMark
 */
function type(digit, asMark, cell = board.cursor) {
  move((game) => (asMark ? toggleMark : write)(game, cell, digit));
}

function rubOut(cell = board.cursor) {
  move((game) => erase(game, cell));
}

function togglePencil() {
  press(byId("pencil"), (pencil = !pencil));
  byId("play-keys").classList.toggle("pencil", pencil);
}

function undo() {
  inTurn(() => {
    saved.undo();
    changed();
  });
}

function hint() {
  inTurn((game) => {
    void hints.more(game, (cell, digit) => {
      board.moveTo(cell);
      type(digit, false, cell);
    });
  });
}

function check() {
  inTurn((game) => void hints.check(game));
}

/** @param {Game} game */
function start(game) {
  saved.set(game);
  board.moveTo("r1c1");
  if (isShown()) changed();
  else location.hash = "play";
  scrollTo(0, 0);
}

/** @param {Omit<Order, "seed">} order */
export function deal(order) {
  return work("Making a puzzle…", async (signal) => {
    start(begin((await call("generate", { ...order, seed: freshSeed() }, signal)).puzzle));
  });
}

function newGame() {
  return deal({ kind: /** @type {Kind} */ (kindMenu.value), size: Number(sizeMenu.value), level: levelMenu.value });
}

/**
 * Plays a puzzle, once the engine has found it to have one solution. The puzzle now in play is resumed.
 * @param {string} text
 * @param {AbortSignal} signal
 */
async function open(text, signal) {
  const game = begin((await call("read", { text }, signal)).puzzle);
  await call("check", { puzzle: game.puzzle }, signal);
  start(saved.now && stringify(saved.now.puzzle) === stringify(game.puzzle) ? saved.now : game);
}

export function playEntered() {
  return work("Checking the puzzle…", async (signal) => {
    if (entered().cages.length === 0) throw new Error("No puzzle has been entered yet.");
    await open(stringify(entered()), signal);
  });
}

async function share() {
  if (!saved.now) return;
  link.value = new URL(`#play/${await pack(saved.now.puzzle)}`, location.href).href;
  byId("link-field").hidden = false;
  link.focus();
  link.select();
  // The link is shown and selected whether or not the browser lets it be copied.
  const copied = await navigator.clipboard?.writeText(link.value).then(
    () => true,
    () => false,
  );
  say(status, "good", copied ? "The link is copied." : "The link is ready to copy.");
}

/** @type {View} */
export const play = {
  show(packed) {
    board.listen({ tap: look, move: look });
    changed();
    if (!packed) return saved.now ?? newGame();
    // A reload should resume the game, not open the link again.
    history.replaceState(null, "", "#play");
    return work("Opening the link…", async (signal) => open(await unpack(packed), signal));
  },
  key(event) {
    const digit = digitOf(event, saved.now?.puzzle.size ?? 0);
    // Some keyboards need Shift for the digits themselves.
    if (digit) return () => type(digit, pencil !== (event.shiftKey && !/\d/.test(event.key)));
    const keys = {
      m: togglePencil,
      " ": togglePencil,
      backspace: rubOut,
      delete: rubOut,
      0: rubOut,
      h: hint,
      k: check,
      escape: look,
    };
    return /** @type {Record<string, () => void>} */ (keys)[event.key.toLowerCase()];
  },
  undo,
};

const offerPlaySizes = () => offerSizes(sizeMenu, /** @type {Kind} */ (kindMenu.value), 9);
offer(kindMenu, Object.entries(KINDS), saved.now?.puzzle.kind ?? "killer");
offer(
  levelMenu,
  LEVELS.map((level) => [level, capital(level)]),
  "easy",
);
offerPlaySizes();
kindMenu.addEventListener("change", offerPlaySizes);
automatic.addEventListener("change", () => {
  const on = automatic.checked;
  move((game) => ({ ...game, automatic: on }));
});
byId("ignore-marks").addEventListener("change", changed);
onClick({
  pencil: togglePencil,
  "play-erase": rubOut,
  "play-undo": undo,
  check,
  hint,
  "new-game": newGame,
  "play-draft": playEntered,
  share: () => share().catch(report),
  "solve-game": () => {
    if (saved.now) adopt(saved.now.puzzle);
    location.hash = "solve";
  },
});
