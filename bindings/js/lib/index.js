// Puzzles and results are plain objects: the JSON that the `cagewise` command prints.

import { ask, errorOf } from "./engine.js";
import { InputError } from "./errors.js";
import { parse, stringify } from "./json.js";
import * as wasm from "./wasm.js";

export { init } from "./engine.js";
export { CagewiseError, InputError, PuzzleError, Refusal } from "./errors.js";
export { stringify } from "./json.js";
export { Solver } from "./solver.js";

/** @import { Hint, Note, Options, Puzzle, ReadAllOptions, ReadOptions, Report, Request } from "./types.js" */
/** @import { Step, Trace, Verification } from "./types.js" */

/** @param {string} text */
function checked(text) {
  if (typeof text !== "string") throw new InputError("expected a string: TextDecoder makes one from a file's bytes");
  return text;
}

/**
 * @param {{puzzle: Puzzle, notes: Note[]}} reading
 * @param {ReadOptions["onNote"]} onNote
 */
function noted({ puzzle, notes }, onNote) {
  for (const note of notes) onNote?.(note);
  return puzzle;
}

/**
 * Reads one puzzle, in any format.
 * @param {string} text
 * @param {ReadOptions} [options]
 * @returns {Puzzle}
 * @throws {PuzzleError} if it is not well-formed
 */
export function read(text, { onNote, ...options } = {}) {
  return noted(parse(ask(() => wasm.read(checked(text), stringify(options)))), onNote);
}

/**
 * Reads every puzzle of a file.
 * @param {string} text
 * @param {ReadAllOptions} [options]
 * @returns {Puzzle[]}
 * @throws {PuzzleError} for the first that is not well-formed, unless there is an `onError`
 */
export function readAll(text, { onNote, onError, ...options } = {}) {
  return ask(() => wasm.read_all(checked(text), stringify(options))).flatMap((json) => {
    const entry = parse(json);
    if (!entry.error) return [noted(entry, onNote)];
    const error = /** @type {import("./errors.js").PuzzleError} */ (errorOf(entry.error));
    if (!onError) throw error;
    onError(error);
    return [];
  });
}

/**
 * The answer, and whether it is the only one.
 * @param {Puzzle} puzzle
 * @param {Options} [options]
 * @returns {Report}
 */
export function solve(puzzle, options = {}) {
  return parse(ask(() => wasm.solve(stringify(puzzle), stringify(options))));
}

/**
 * The verdict and, if there is one solution, the grade.
 * @param {Puzzle} puzzle
 * @param {Options} [options]
 * @returns {Report}
 */
export function grade(puzzle, options = {}) {
  return parse(ask(() => wasm.grade(stringify(puzzle), stringify(options))));
}

/**
 * The walkthrough from the puzzle's `progress`, with the solution and the grade.
 * @param {Puzzle} puzzle
 * @param {Options} [options]
 * @returns {Report}
 */
export function explain(puzzle, options = {}) {
  return parse(ask(() => wasm.explain(stringify(puzzle), stringify(options))));
}

/**
 * The mistakes in the puzzle's `progress` or, if there are none, the easiest way to the next digit.
 * @param {Puzzle} puzzle
 * @param {Options} [options]
 * @returns {Hint}
 * @throws {Refusal} if the puzzle has no solution or several, or at the work limit
 */
export function hint(puzzle, options = {}) {
  return parse(ask(() => wasm.hint(stringify(puzzle), stringify(options))));
}

/**
 * Only the steps that rule the digit out of the cell or, with no digit, that settle the cell. `message` is the answer.
 * @param {Puzzle} puzzle
 * @param {string} cell such as `r4c5`
 * @param {number} [digit]
 * @param {Options} [options]
 * @returns {Trace}
 * @throws {Refusal} as `hint` does, and if the position has a mistake
 */
export function why(puzzle, cell, digit, options = {}) {
  return parse(ask(() => wasm.why(stringify(puzzle), String(cell), stringify(digit), stringify(options))));
}

/**
 * A new puzzle with one solution. The same request with the same `seed` gives the same puzzle.
 * @param {Request} request
 * @returns {Puzzle}
 * @throws {Refusal} if no such puzzle turns up
 */
export function generate(request) {
  const seed = request?.seed ?? Math.floor(Math.random() * 1e9);
  return parse(ask(() => wasm.generate(stringify({ ...request, seed }))));
}

/**
 * Proves a trace again, step by step, with arithmetic of its own. One that is wrong gives `verified: false`, and why.
 * @param {Report | string} trace a result of `explain`, `hint` or `why`, or its JSON
 * @returns {Verification}
 * @throws {InputError} if it is no trace at all
 */
export function verify(trace) {
  return parse(ask(() => wasm.verify(typeof trace === "string" ? trace : stringify(trace))));
}

/**
 * The puzzle as SVG, with its `progress`. With steps, it shows the last, on the position that the others leave.
 * @param {Puzzle} puzzle
 * @param {Step[]} [steps]
 * @returns {string}
 */
export function draw(puzzle, steps = []) {
  const before = steps.slice(0, -1).map(({ places, removes, facts }) => ({ places, removes, facts }));
  const drawing = steps.length > 0 ? { puzzle, before, step: steps.at(-1) } : { puzzle };
  const { svg, error } = JSON.parse(call(stringify({ call: "draw", ...drawing })));
  if (error) throw new InputError(error.message);
  return svg;
}

/**
 * The JSON call, as `cagewise serve` answers it: text in and text out, with an `error` in place of a throw.
 * @param {string} request
 * @returns {string}
 */
export function call(request) {
  return ask(() => wasm.call(String(request)));
}
