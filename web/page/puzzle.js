// Names for the parts of a puzzle. What they imply is the engine's business.

import { capital, offer } from "./dom.js";

/** @import { Cage, Kind, Op, Puzzle } from "../types.js" */

/** @type {Record<Kind, string>} */
export const KINDS = { killer: "Killer", calcudoku: "Calcudoku" };
export const LEVELS = ["beginner", "easy", "medium", "hard", "expert", "extreme"];
/** @type {Record<Op, string>} */
export const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷", "?": "?", "=": "" };

/** @param {number} last */
export function upTo(last) {
  return Array.from({ length: last }, (_, index) => index + 1);
}

/**
 * @param {HTMLSelectElement} select
 * @param {Kind} kind
 * @param {number} largest
 */
export function offerSizes(select, kind, largest) {
  const sizes = (kind === "killer" ? [4, 6, 8, 9, 12, 16] : upTo(16).slice(2)).filter((size) => size <= largest);
  offer(
    select,
    sizes.map((size) => [String(size), `${size}×${size}`]),
    String(usualSize(kind)),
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
  return `${cage.target}${puzzle.kind === "killer" || cage.cells.length === 1 ? "" : SIGNS[cage.op ?? "+"]}`;
}

/** @param {Puzzle} puzzle */
export function captionOf({ meta, kind, size }) {
  const level = typeof meta?.level === "string" ? ` · ${capital(meta.level)}` : "";
  return { title: typeof meta?.title === "string" ? meta.title : "", sort: `${KINDS[kind]} ${size}×${size}${level}` };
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
