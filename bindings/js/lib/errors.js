/** @import { Note, Verdict } from "./types.js" */

/** Anything that this package throws. */
export class CagewiseError extends Error {
  name = "CagewiseError";
}

/** An argument is wrong. The message says which, and why. */
export class InputError extends CagewiseError {
  name = "InputError";
}

/** The input is not a well-formed puzzle. */
export class PuzzleError extends InputError {
  name = "PuzzleError";

  /** @param {{message: string, id: string | null, faults: Note[], excerpt: string}} details */
  constructor({ message, id, faults, excerpt }) {
    super(message);
    /** The puzzle's id, if the input got as far as giving one. */
    this.id = id;
    /** Every fault that was found, with its line. */
    this.faults = faults;
    /** The faults under their lines of the input, for a font of fixed width. */
    this.excerpt = excerpt;
  }
}

/** The question is in order, but has no answer: a hint for a puzzle with two solutions, say. */
export class Refusal extends CagewiseError {
  name = "Refusal";

  /** @param {{message: string, verdict: Verdict | null}} details */
  constructor({ message, verdict }) {
    super(message);
    /** It is `unknown` at the work limit, `unique` if the position has a mistake, and null if the generator gave up. */
    this.verdict = verdict;
  }
}
