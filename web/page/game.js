// The game in play, and what a player can do to it.

import { call } from "./engine.js";
import { allCells, upTo, withEntry } from "./puzzle.js";
import { looksLikePuzzle, Saved } from "./saved.js";

/** @import { Game, Marks, Puzzle } from "../types.js" */

/** @type {Saved<Game>} A new game is a step in the history too, so Undo brings back the one before. */
export const saved = new Saved(
  "game",
  (game) => looksLikePuzzle(game.puzzle) && Boolean(game.digits && game.marks && game.struck),
);

/**
 * @param {Puzzle} puzzle
 * @returns {Game}
 */
export function begin({ progress, ...puzzle }) {
  const { digits = {}, marks = {} } = progress ?? {};
  return { puzzle, digits, marks, struck: {}, automatic: !progress && Boolean(saved.now?.automatic) };
}

/**
 * The puzzle at the player's position, with only the marks that are the player's own doing.
 * @param {Game} game
 * @returns {Puzzle}
 */
export function asPlayed({ puzzle, digits, marks, struck, automatic }) {
  const rest = (/** @type {number[]} */ gone) => upTo(puzzle.size).filter((digit) => !gone.includes(digit));
  const own = automatic ? Object.fromEntries(Object.entries(struck).map(([cell, gone]) => [cell, rest(gone)])) : marks;
  return { ...puzzle, progress: { digits, marks: tidy(own, digits) } };
}

/**
 * The puzzle as the player sees it, with any automatic marks.
 * @param {Game} game
 * @returns {Promise<Puzzle>}
 */
export async function asSeen(game) {
  const puzzle = asPlayed(game);
  if (!game.automatic) return puzzle;
  const { marks } = await call("marks", { puzzle });
  return { ...puzzle, progress: { digits: game.digits, marks: tidy(marks, game.digits) } };
}

/**
 * Without empty lists, and without the marks that lie under a digit.
 * @param {Marks} marks
 * @param {Game["digits"]} digits
 */
function tidy(marks, digits) {
  return Object.fromEntries(Object.entries(marks).filter(([cell, left]) => left.length > 0 && !digits[cell]));
}

/** @param {Game} game */
export function isFull({ puzzle, digits }) {
  return allCells(puzzle.size).every((cell) => digits[cell] || puzzle.givens?.[cell]);
}

/**
 * Writes a digit, and rubs it out of the marks that see it. The same digit again takes it back.
 * @param {Game} game
 * @param {string} cell
 * @param {number} digit
 * @returns {Promise<Game>}
 */
export async function write(game, cell, digit) {
  if (game.puzzle.givens?.[cell]) return game;
  if (game.digits[cell] === digit) return erase(game, cell);
  const marks = { ...game.marks };
  for (const seen of (await call("cell", { puzzle: game.puzzle, cell })).sees) {
    if (marks[seen]) marks[seen] = marks[seen].filter((mark) => mark !== digit);
  }
  return { ...game, digits: { ...game.digits, [cell]: digit }, marks };
}

/**
 * @param {Game} game
 * @param {string} cell
 * @param {number} digit
 * @returns {Game}
 */
export function toggleMark(game, cell, digit) {
  if (game.puzzle.givens?.[cell] || game.digits[cell]) return game;
  const field = game.automatic ? "struck" : "marks";
  const old = game[field][cell] ?? [];
  const toggled = upTo(game.puzzle.size).filter((mark) => old.includes(mark) !== (mark === digit));
  return { ...game, [field]: withEntry(game[field], cell, toggled.length > 0 ? toggled : undefined) };
}

/**
 * Erases the digit or, if there is none, the player's own marks.
 * @param {Game} game
 * @param {string} cell
 * @returns {Game}
 */
export function erase(game, cell) {
  if (game.digits[cell]) return { ...game, digits: withEntry(game.digits, cell, undefined) };
  const field = game.automatic ? "struck" : "marks";
  return { ...game, [field]: withEntry(game[field], cell, undefined) };
}
