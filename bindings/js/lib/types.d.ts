// The types of arguments and results. write-types.js generates results.d.ts from the library's own types.

import type { PuzzleError } from "./errors.js";
import type { Kind, Level, Mistake, Puzzle, Result, Step } from "./results.js";

export type { Cage, Fact, Grade, Kind, Level, Mistake, Op, Progress, Puzzle, Step, Verdict } from "./results.js";

/** The result for one puzzle. It has the fields that its job fills in. */
export type Report = Omit<Result, "mistakes" | "place" | "technique" | "error">;

/** A report with steps. */
export type Trace = Report & { puzzle: Puzzle; steps: Step[] };

/** While there are mistakes, there are no stages. Nor are there any for a full grid, which has a `message`. */
export type Hint = Trace & {
  /** Wrong digits, and marks that have lost the right digit. */
  mistakes: Mistake[];
  /** The first stage: where to look. */
  place?: string;
  /** The second stage: which technique. The steps are the third, and the last of them places a digit. */
  technique?: string;
};

export type Verification = { id: string | null; version: number } & (
  | {
      verified: true;
      /** How many steps were proved, those inside others included. */
      proved: number;
      guesses: number;
      unchecked: number;
      ending: "solved" | "contradiction" | "open";
      proves_verdict: boolean;
      /** The fields whose claims were neither proved nor denied. */
      not_checked: string[];
    }
  | { verified: false; why: string; step?: number; case?: number; inner_step?: number; move?: number; rule?: string }
);

/** A fault in the input, or a remark on how it was read. */
export interface Note {
  message: string;
  /** From 1. */
  line: number | null;
  /** Whether it points to a likely mistake that did not stop the reading. */
  warning: boolean;
}

/** Settles what the input leaves open. By default all of it is worked out from the content. */
export interface ReadOptions {
  /** A name that the command's `--from` takes. */
  format?: string;
  /** The kind of a puzzle that does not state its own. */
  kind?: Kind;
  /** What the letter in a cell such as B3 stands for. */
  letters?: "columns" | "rows";
  /** Allows cells in no cage. */
  partial?: boolean;
  /** Hears each warning, and each remark on which reading was taken. */
  onNote?: (note: Note) => void;
}

export interface ReadAllOptions extends ReadOptions {
  /** Hears of each puzzle that cannot be read, which is then left out. */
  onError?: (error: PuzzleError) => void;
}

/** Which rules may be used, and for how long. */
export interface Limits {
  /** The ids of the only rules to use. */
  only?: string[];
  /** Uses only the rules of this level and below. */
  upTo?: Level;
  /** The YAML of a rule file, which changes ranks, levels or weights. */
  rules?: string;
  /** The units of work after which to give up. The default, 600 million, is a minute or two. */
  maxWork?: number;
}

/** A job ignores those that do not bear on it. */
export interface Options extends Limits {
  /** False stops the steps where no rule applies. */
  guess?: boolean;
  /** Keeps every deduction, and not only those that the solution rests on. */
  full?: boolean;
  style?: "sentences" | "forum" | "plain";
  /** Looks for the clues that would mend a broken puzzle. */
  diagnose?: boolean;
  /** Has `solve` count the solutions, up to this many. */
  count?: number;
  /** Has `solve` find each cell's digits over all the solutions. */
  possible?: boolean;
  /** Disregards the player's pencil marks. */
  ignoreMarks?: boolean;
}

/** What to generate: a kind and a size, or else a layout whose missing clues are to be chosen. */
export type Request = ({ kind: Kind; size: number } | { layout: Puzzle }) & Wishes;

/** As the flags of `cagewise generate`. */
export interface Wishes extends Limits {
  /** By default, any up to medium. */
  level?: Level;
  /** The least and the greatest score. */
  score?: [number, number];
  /** By default, a random one. */
  seed?: number | bigint;
  variant?: "diagonal" | "jigsaw" | "greater-than";
  /** The id of a rule to practise: the easier rules stall, and this one goes on. */
  needs?: string;
  /** With `needs`, fills in the `progress` up to the moment when the rule applies. */
  startAtRule?: boolean;
  operations?: ("+" | "-" | "*" | "/")[];
  hiddenOperations?: boolean;
  largestCage?: number;
  largestTarget?: number;
  symmetry?: "none" | "half-turn" | "quarter-turn" | "mirror" | "diagonal";
  givens?: number;
}
