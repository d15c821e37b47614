// Checks for mistakes, and hints in three stages: where to look, which technique, the whole argument.

import * as board from "./board.js";
import { bullets, byId, counted, make, say, tell } from "./dom.js";
import { call } from "./engine.js";
import { asPlayed, asSeen, openCells, ownMarks } from "./game.js";
import { work } from "./jobs.js";
import { Walk } from "./walk.js";

/** @import { Game, Hint, Puzzle } from "../types.js" */

const status = byId("play-status");
const walk = new Walk(byId("hint-walk"));
/** The others are only flagged, so that the list fits under the grid. */
const MOST_LISTED = 3;

/** @type {Hint | undefined} */
let hint;
let stage = 0;
/** @type {string[]} */
let faults = [];
/** @type {Puzzle | undefined} The game as it was last drawn. */
let seen;

/** @param {number} next */
function setStage(next) {
  stage = next;
  const last = hint?.steps.some(({ places }) => places) ? "Place" : "Strike";
  byId("hint").textContent = ["Hint", "More", "Show", last][stage];
}

/** Forgets what was said about a position that has changed. */
export function forget() {
  [hint, faults] = [undefined, []];
  setStage(0);
  walk.close();
  say(status);
}

export function isOnGrid() {
  return walk.index >= 0;
}

/**
 * Draws the game with any mistakes found, or where a hint says to look, unless its steps are on the grid.
 * @param {Puzzle | undefined} puzzle
 */
export function draw(puzzle = seen) {
  seen = puzzle;
  if (puzzle && !isOnGrid()) board.draw({ puzzle, faults, look: hint?.look });
}

/** Takes a hint's steps off the grid. */
export function putAway() {
  if (!hint || !isOnGrid()) return;
  walk.close();
  setStage(2);
  say(status, "tip", hint.place, hint.technique);
  draw();
}

/**
 * The wrong digits and, if they count, the marks that have lost the right one.
 * @param {Game} game
 * @param {boolean} withMarks
 * @param {AbortSignal} [signal]
 */
export async function mistakesIn(game, withMarks, signal) {
  const marks = withMarks ? ownMarks(game) : {};
  const { mistakes } = await call("check", { puzzle: asPlayed(game, marks) }, signal);
  const bare = Object.keys(marks).filter((cell) => marks[cell].length === 0);
  // The engine would list the marks that it was sent, and automatic ones show fewer.
  const lost = (/** @type {string} */ cell) => ({ cell, text: `The right digit is struck from ${cell}.` });
  return [...mistakes.map((one) => (game.automatic && !one.digit ? lost(one.cell) : one)), ...bare.map(lost)];
}

/**
 * Shows any mistakes, or that the puzzle is done, and says whether there are none.
 * @param {Game} game
 * @param {boolean} withMarks
 * @param {AbortSignal} signal
 */
async function isRight(game, withMarks, signal) {
  const [mistakes, puzzle] = await Promise.all([mistakesIn(game, withMarks, signal), asSeen(game)]);
  signal.throwIfAborted();
  forget();
  faults = mistakes.map(({ cell }) => cell);
  draw(puzzle);
  if (mistakes.length > 0) {
    const heading = `${counted(mistakes.length, "mistake")}${mistakes.length > MOST_LISTED ? ", all flagged" : ""}:`;
    tell(status, "bad", heading, bullets(mistakes.slice(0, MOST_LISTED).map(({ text }) => text)));
  } else if (openCells(game).length === 0) {
    const onward = [make("a", { href: "#learn" }, "Learn a technique"), ", or deal a new game below."];
    tell(status, "good", make("p", {}, make("b", {}, "Solved."), " Every digit is right. ", ...onward));
  }
  return mistakes.length === 0;
}

/**
 * @param {Game} game
 * @param {(isSolved: boolean) => unknown} onFull
 */
export function check(game, onFull) {
  return work("Checking…", async (signal) => {
    const right = await isRight(game, true, signal);
    if (openCells(game).length === 0) onFull(right);
    else if (right) tell(status, "good", "No mistakes so far.");
  });
}

/**
 * Reveals one more stage.
 * @param {Game} game
 * @param {(hint: Hint) => unknown} follow
 */
export function more(game, follow) {
  if (!hint) return work("Looking for a hint…", (signal) => find(game, signal));
  if (stage === 3) return follow(hint);
  setStage(stage + 1);
  if (stage === 2) return tell(status, "tip", hint.place, hint.technique);
  say(status);
  board.select([]);
  walk.load(hint);
  walk.go(hint.key);
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function find(game, signal) {
  if (!(await isRight(game, !game.ignoreMarks, signal)) || openCells(game).length === 0) return;
  const { needs, practice_rules: only } = game.puzzle.meta ?? {};
  const puzzle = game.ignoreMarks ? asPlayed(game, {}) : await asSeen(game);
  hint = await call("hint", { puzzle, needs, only: needs ? only : undefined }, signal);
  setStage(1);
  board.select([board.cursor]);
  draw();
  tell(status, "tip", hint.place);
}

export function isPointing() {
  return Boolean(hint);
}
