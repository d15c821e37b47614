// Names for the parts of a puzzle. What they imply is the engine's business.

import { capital, offer } from "./dom.js";
import { parse } from "./json.js";

/** @import { Cage, Doubt, Kind, Op, Puzzle } from "../types.js" */

/** @type {Record<Kind, string>} */
export const KINDS = { killer: "Killer", calcudoku: "Calcudoku" };
export const ALL_KINDS = /** @type {Kind[]} */ (Object.keys(KINDS));
/** The sizes at which a killer has boxes. */
export const KILLER_SIZES = [4, 6, 8, 9, 12, 16];
export const LEVELS = ["beginner", "easy", "medium", "hard", "expert", "extreme"];
/** @type {Record<Op, string>} */
export const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷", "?": "?", "=": "", mod: " mod", "^": "^", "|": "|" };

/** @param {number} last */
export function upTo(last) {
  return Array.from({ length: last }, (_, index) => index + 1);
}

/**
 * @param {HTMLSelectElement} select
 * @param {number[]} sizes
 * @param {number} usual
 */
export function offerSizes(select, sizes, usual) {
  offer(
    select,
    sizes.map((size) => [String(size), `${size}×${size}`]),
    String(usual),
  );
}

/** @param {Kind} kind */
export function usualSize(kind) {
  return kind === "killer" ? 9 : 6;
}

/**
 * @param {number} row
 * @param {number} column
 */
export function cellAt(row, column) {
  return `r${row}c${column}`;
}

/** @param {string} cell */
export function placeOf(cell) {
  const [row, column] = cell.slice(1).split("c").map(Number);
  return { row, column };
}

/**
 * @param {string} one
 * @param {string} other
 */
export function beside(one, other) {
  const [a, b] = [placeOf(one), placeOf(other)];
  return Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1;
}

/** @param {number} size */
export function allCells(size) {
  return upTo(size).flatMap((row) => upTo(size).map((column) => cellAt(row, column)));
}

/**
 * @param {Puzzle} puzzle
 * @param {string} cell
 */
export function cageAt(puzzle, cell) {
  return puzzle.cages.find((cage) => cage.cells.includes(cell));
}

/**
 * The cells with neither a cage nor a given.
 * @param {Puzzle} puzzle
 */
export function freeCells(puzzle) {
  return allCells(puzzle.size).filter((cell) => !cageAt(puzzle, cell) && !puzzle.givens?.[cell]);
}

/**
 * @param {Puzzle} puzzle
 * @param {Cage} cage
 */
export function clueOf(puzzle, cage) {
  if (cage.target === undefined) return "no clue";
  return `${cage.target}${puzzle.kind === "killer" || cage.cells.length === 1 ? "" : SIGNS[cage.op ?? "+"]}`;
}

/** @param {Puzzle} puzzle */
export function captionOf({ meta, kind, size }) {
  const level = typeof meta?.level === "string" ? ` · ${capital(meta.level)}` : "";
  return { title: typeof meta?.title === "string" ? meta.title : "", sort: `${KINDS[kind]} ${size}×${size}${level}` };
}

/** @param {Puzzle} puzzle */
export function nameOf(puzzle) {
  const { title, sort } = captionOf(puzzle);
  return title || sort;
}

/**
 * Whether it was read from a picture, here or by the command.
 * @param {Puzzle} puzzle
 */
export function isRead({ meta }) {
  return Array.isArray(meta?.doubts);
}

/**
 * A pasted puzzle's `meta` may hold anything, so only what makes sense is taken.
 * @param {Puzzle} puzzle
 * @returns {Doubt[]}
 */
export function doubtsOf({ meta, size }) {
  const all = Array.isArray(meta?.doubts) ? meta.doubts.filter((it) => typeof it?.text === "string") : [];
  const inGrid = (/** @type {unknown} */ name) => allCells(size).find((cell) => cell === name);
  return all.map(({ cell, next, text }) => ({ cell: inGrid(cell), next: inGrid(next), text }));
}

/** @param {Puzzle} puzzle */
export function isBlank({ cages, givens = {} }) {
  return cages.length === 0 && Object.keys(givens).length === 0;
}

/** @param {Puzzle} puzzle */
export function looksLikePuzzle({ kind, size, cages }) {
  return ALL_KINDS.includes(kind) && size >= 3 && size <= 16 && cages.every(({ cells }) => cells.length > 0);
}

/**
 * The puzzle in a link's text. It has the right shape, but the engine has yet to check it.
 * @param {string} text
 * @returns {Puzzle}
 */
export function puzzleIn(text) {
  try {
    if (!looksLikePuzzle(parse(text))) throw new Error("unreadable");
    return parse(text);
  } catch (cause) {
    throw new Error("This link holds no puzzle.", { cause });
  }
}

/**
 * In reading order.
 * @param {string[]} cells
 */
export function inOrder(cells) {
  return cells.toSorted((one, other) => one.localeCompare(other, "en", { numeric: true }));
}

/**
 * @param {string[]} cells
 * @param {string} cell to add, or to drop if it is there
 */
export function toggled(cells, cell) {
  return cells.includes(cell) ? cells.filter((other) => other !== cell) : [...cells, cell];
}

/**
 * A copy of a record with one entry set or, for `undefined`, taken out.
 * @template T
 * @param {Record<string, T> | undefined} record
 * @param {string} key
 * @param {NoInfer<T> | undefined} value
 */
export function withEntry(record, key, value) {
  const copy = { ...record };
  if (value === undefined) delete copy[key];
  else copy[key] = value;
  return copy;
}

export function freshSeed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
