// Checks for mistakes, and hints in three stages: where to look, which technique, the whole argument.

import * as board from "./board.js";
import { bullets, byId, counted, make, say } from "./dom.js";
import { call } from "./engine.js";
import { asPlayed, asSeen, isFull } from "./game.js";
import { work } from "./jobs.js";
import { Walk } from "./walk.js";

/** @import { Game, Hint, Puzzle } from "../types.js" */

const status = byId("play-status");
const walk = new Walk(byId("hint-walk"));
const LABELS = ["Hint", "More", "Show", "Place"];

/** @type {Hint | undefined} */
let hint;
let stage = 0;
/** @type {string[]} */
let faults = [];

/** @param {number} next */
function setStage(next) {
  stage = next;
  byId("hint").textContent = LABELS[stage];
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
 * Draws the game with any mistakes found, unless a hint's steps are on the grid.
 * @param {Puzzle} puzzle
 */
export function draw(puzzle) {
  if (!isOnGrid()) board.draw({ puzzle, faults });
}

/** Takes a hint's steps off the grid, and says whether they were on it. */
export function putAway() {
  if (!isOnGrid()) return false;
  walk.close();
  setStage(2);
  return true;
}

/** @param {Puzzle} puzzle */
function withMarksIfWanted(puzzle) {
  return byId("ignore-marks", HTMLInputElement).checked
    ? { ...puzzle, progress: { digits: puzzle.progress?.digits } }
    : puzzle;
}

/**
 * Shows any mistakes, or that the puzzle is done, and says whether there is neither.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function isOnTrack(game, signal) {
  const { mistakes } = await call("check", { puzzle: withMarksIfWanted(asPlayed(game)) }, signal);
  const puzzle = await asSeen(game);
  signal.throwIfAborted();
  forget();
  faults = mistakes.map(({ cell }) => cell);
  draw(puzzle);
  if (mistakes.length > 0)
    say(status, "bad", `${counted(mistakes.length, "mistake")}:`, bullets(mistakes.map(({ text }) => text)));
  else if (isFull(game)) say(status, "good", make("p", {}, make("b", {}, "Solved."), " Every digit is right."));
  return mistakes.length === 0 && !isFull(game);
}

/** @param {Game} game */
export function check(game) {
  return work("Checking…", async (signal) => {
    if (await isOnTrack(game, signal)) say(status, "good", "No mistakes so far.");
  });
}

/**
 * Reveals one more stage.
 * @param {Game} game
 * @param {(cell: string, digit: number) => unknown} place
 */
export function more(game, place) {
  if (!hint) return work("Looking for a hint…", (signal) => find(game, signal));
  if (stage === 3)
    return Object.entries(hint.steps.at(-1)?.places ?? {}).forEach(([cell, digit]) => place(cell, digit));
  setStage(stage + 1);
  if (stage === 2) return say(status, "tip", hint.place, hint.technique);
  say(status);
  board.select([]);
  walk.load(hint);
  walk.go(0);
}

/**
 * @param {Game} game
 * @param {AbortSignal} signal
 */
async function find(game, signal) {
  if (!(await isOnTrack(game, signal))) return;
  const only = game.puzzle.meta?.practice_rules;
  hint = await call("hint", { puzzle: withMarksIfWanted(await asSeen(game)), only }, signal);
  setStage(1);
  say(status, "tip", hint.place);
}
