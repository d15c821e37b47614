import { ask } from "./engine.js";
import { InputError } from "./errors.js";
import { parse, stringify } from "./json.js";
import * as wasm from "./wasm.js";

/** @import { Options, Puzzle, Step, Trace } from "./types.js" */

/** @type {WeakMap<Step, wasm.Move>} The engine's move behind each step that `moves` gave. */
const open = new WeakMap();

/** A puzzle in the course of being solved, one move at a time. It never guesses. */
export class Solver {
  #solver;

  /**
   * Starts from the givens and the puzzle's `progress`, with the rules that the options allow.
   * @param {Puzzle} puzzle
   * @param {Options} [options]
   */
  constructor(puzzle, options = {}) {
    this.#solver =
      puzzle instanceof wasm.Solver ? puzzle : ask(() => new wasm.Solver(stringify(puzzle), stringify(options)));
  }

  /**
   * The moves that are open, easiest first. The harder rules are asked only if you read that far.
   * @returns {Generator<Step, undefined>}
   * @throws {Refusal} at the work limit
   */
  *moves() {
    const list = this.#solver.moves();
    try {
      for (let move; (move = ask(() => list.take()));) {
        const step = parse(move.step());
        open.set(step, move);
        yield step;
      }
    } finally {
      list.free();
    }
  }

  /**
   * Makes a move that `moves` gave, here or on the way here.
   * @param {Step} move
   * @throws {InputError} if it comes from elsewhere, or has nothing left to conclude
   */
  apply(move) {
    const found = open.get(move);
    if (!found) throw new InputError("expected a move that moves() gave, and not a copy of one");
    ask(() => this.#solver.apply(found));
  }

  /**
   * The digits that the cell may still hold.
   * @param {string} cell such as `r4c5`
   * @returns {number[]}
   */
  candidates(cell) {
    return [...ask(() => this.#solver.candidates(String(cell)))];
  }

  /**
   * The digit placed in the cell, if there is one.
   * @param {string} cell
   * @returns {number | undefined}
   */
  digit(cell) {
    return ask(() => this.#solver.digit(String(cell)));
  }

  /** Whether every cell is placed, and no rule is broken. */
  get solved() {
    return this.#solver.is_solved();
  }

  /** Whether the last move showed that the position has no solution. */
  get contradicted() {
    return this.#solver.is_contradicted();
  }

  /**
   * The moves made so far, as a trace that `verify` can check.
   * @returns {Trace}
   */
  trace() {
    return parse(this.#solver.trace());
  }

  /**
   * A solver that goes on from here by itself. This is cheap.
   * @returns {Solver}
   */
  clone() {
    return new Solver(/** @type {any} */ (this.#solver.copy()));
  }
}
