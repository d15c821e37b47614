// What a player can do to a game. Each move gives the next position.

import { call } from "./engine.js";
import { allCells, upTo, withEntry } from "./puzzle.js";

/** @import { Game, Hint, Marks, Position, Puzzle } from "../types.js" */

/**
 * The marks that are the player's own doing. Automatic marks are narrowed from these.
 * @param {Game} game
 * @returns {Marks}
 */
export function ownMarks({ puzzle, digits, marks, struck, automatic }) {
  const start = puzzle.progress?.marks ?? {};
  const rest = (/** @type {string} */ cell) =>
    (start[cell] ?? upTo(puzzle.size)).filter((digit) => !struck[cell]?.includes(digit));
  const own = automatic
    ? Object.keys({ ...start, ...struck }).map((cell) => [cell, rest(cell)])
    : Object.entries(marks);
  return Object.fromEntries(own.filter(([cell, left]) => !digits[String(cell)] && (automatic || left.length > 0)));
}

/**
 * The puzzle at the player's position.
 * @param {Game} game
 * @param {Marks} marks
 * @returns {Puzzle}
 */
export function asPlayed(game, marks = ownMarks(game)) {
  const some = Object.fromEntries(Object.entries(marks).filter(([, left]) => left.length > 0));
  return { ...game.puzzle, progress: { digits: game.digits, marks: some } };
}

/**
 * The puzzle as the player sees it, with any automatic marks.
 * @param {Game} game
 */
export async function asSeen(game) {
  if (!game.automatic) return asPlayed(game);
  const [{ marks }, own] = [await call("marks", { puzzle: asPlayed(game) }), ownMarks(game)];
  return asPlayed(game, Object.fromEntries(Object.entries(marks).filter(([cell]) => own[cell]?.length !== 0)));
}

/** @param {Game} game */
export function openCells({ puzzle, digits }) {
  return allCells(puzzle.size).filter((cell) => !digits[cell] && !puzzle.givens?.[cell]);
}

/**
 * @param {Game} game
 * @param {Partial<Position>} changes
 * @returns {Position}
 */
function next({ digits, marks, struck, rubbed }, changes = {}) {
  return { digits, marks, struck, rubbed, ...changes };
}

/**
 * Writes a digit, and rubs it out of the marks that see it. The same digit again takes it back.
 * @param {Game} game
 * @param {string} cell
 * @param {number} digit
 */
export async function write(game, cell, digit) {
  if (game.puzzle.givens?.[cell]) return next(game);
  const cleared = game.digits[cell] ? { ...game, ...erase(game, cell) } : game;
  if (game.digits[cell] === digit) return next(cleared);
  const { sees } = await call("cell", { puzzle: game.puzzle, cell });
  const from = sees.filter((seen) => cleared.marks[seen]?.includes(digit) || isRubbedOut(cleared, seen, digit));
  const marks = { ...cleared.marks };
  for (const seen of from) marks[seen] = (marks[seen] ?? []).filter((mark) => mark !== digit);
  const rubbed = withEntry(cleared.rubbed, cell, from.length > 0 ? from : undefined);
  return next(cleared, { digits: { ...cleared.digits, [cell]: digit }, marks, rubbed });
}

/**
 * Whether the cell would have this mark but for a digit that was written.
 * @param {Position} position
 * @param {string} cell
 * @param {number} digit
 */
function isRubbedOut({ digits, rubbed }, cell, digit) {
  return Object.entries(rubbed).some(([by, cells]) => digits[by] === digit && cells.includes(cell));
}

/**
 * Erases the digit, and brings back the marks that it rubbed out; or, if there is none, the player's own marks.
 * @param {Game} game
 * @param {string} cell
 * @returns {Position}
 */
export function erase(game, cell) {
  const digit = game.digits[cell];
  if (!digit && game.automatic) return next(game, { struck: withEntry(game.struck, cell, undefined) });
  if (!digit) {
    const rubbed = Object.entries(game.rubbed).map(([by, cells]) => [by, cells.filter((other) => other !== cell)]);
    return next(game, { marks: withEntry(game.marks, cell, undefined), rubbed: Object.fromEntries(rubbed) });
  }
  const [digits, rubbed] = [withEntry(game.digits, cell, undefined), withEntry(game.rubbed, cell, undefined)];
  const erased = next(game, { digits, rubbed, marks: { ...game.marks } });
  for (const seen of game.rubbed[cell] ?? []) {
    if (!isRubbedOut(erased, seen, digit)) erased.marks[seen] = union(game.marks[seen], [digit]);
  }
  return erased;
}

/**
 * @param {number[] | undefined} some
 * @param {number[]} more
 */
function union(some = [], more) {
  return [...new Set([...some, ...more])].sort((one, other) => one - other);
}

/**
 * Of the automatic marks, only one that shows can be struck.
 * @param {Game} game
 * @param {string} cell
 * @param {number} digit
 */
export async function toggleMark(game, cell, digit) {
  if (game.puzzle.givens?.[cell] || game.digits[cell]) return next(game);
  const field = game.automatic ? "struck" : "marks";
  const old = game[field][cell] ?? [];
  if (game.automatic && !old.includes(digit) && !(await asSeen(game)).progress?.marks?.[cell]?.includes(digit))
    return next(game);
  const toggled = old.includes(digit) ? old.filter((mark) => mark !== digit) : union(old, [digit]);
  return next(game, { [field]: withEntry(game[field], cell, toggled.length > 0 ? toggled : undefined) });
}

/**
 * Makes all that a hint's steps conclude: the strikes, and then the digits.
 * @param {Game} game
 * @param {Hint} hint
 */
export async function follow(game, { puzzle, steps }) {
  const left = (await call("draw", { puzzle, before: steps.map(({ removes }) => ({ removes })) })).marks;
  const [marks, struck] = [{ ...game.marks }, { ...game.struck }];
  for (const [cell, gone] of steps.flatMap(({ removes = {} }) => Object.entries(removes))) {
    const kept = marks[cell]?.filter((mark) => !gone.includes(mark));
    if (game.automatic) struck[cell] = union(struck[cell], gone);
    else marks[cell] = kept?.length ? kept : (left[cell] ?? []);
  }
  let position = next(game, { marks, struck });
  for (const [cell, digit] of steps.flatMap(({ places = {} }) => Object.entries(places)))
    position = await write({ ...game, ...position }, cell, digit);
  return position;
}
