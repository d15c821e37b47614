// The JSON that the page exchanges with the engine. docs/page.md describes the calls.

import type { Changes, Kind, Mistake, Op, Puzzle, Result, Step, Suspect } from "./results.js";

// write-types.js generates these from the library's own types.
export type { Cage, Changes, Kind, Mistake, Op, Puzzle, Step, Suspect } from "./results.js";

export type Digits = Record<string, number>;
export type Marks = Record<string, number[]>;
export type Report = Result & { moves?: { number: number; title: string; key: boolean }[] };
export type Hint = Required<Pick<Result, "mistakes" | "puzzle" | "steps" | "place" | "technique">>;

export interface Rule {
  id: string;
  name: string;
  level: string;
  summary: string;
  kinds: Kind[];
}

export interface Example {
  note: string;
  puzzle: Puzzle;
  steps: Step[];
}

export interface Lesson extends Rule {
  idea: string;
  spot: string;
  mistake: string;
  examples: Example[];
  near_misses: Example[];
}

export interface Drawing {
  puzzle: Puzzle;
  before?: Changes[];
  step?: Step;
  faults?: string[];
  hatch?: boolean;
}

export interface Drawn {
  svg: string;
  grid: { start: number; side: number };
  digits: Digits;
  marks: Marks;
}

export interface Combo {
  op: Op;
  digits: number[];
  fits: boolean;
}

export interface Order {
  kind: Kind;
  size: number;
  seed: number;
  level?: string;
  needs?: string;
}

export interface Failure {
  error: { message: string; faults?: string[]; excerpt?: string };
  puzzle?: Puzzle;
  suspects?: Suspect[];
}

/** Each call's request and answer. */
export interface Calls {
  read: [{ text: string }, { puzzle: Puzzle; notes: string[] }];
  draw: [Drawing, Drawn];
  solve: [{ puzzle: Puzzle }, Report];
  explain: [{ puzzle: Puzzle }, Report];
  check: [{ puzzle: Puzzle }, { mistakes: Mistake[] }];
  hint: [{ puzzle: Puzzle; only?: unknown }, Hint];
  marks: [{ puzzle: Puzzle }, { marks: Marks }];
  cell: [{ puzzle: Puzzle; cell: string }, { sees: string[]; combos: Combo[] | null }];
  generate: [Order, { puzzle: Puzzle }];
  rules: [object, { rules: Rule[] }];
  lesson: [{ rule: string }, Lesson];
}

/** A game as it is saved. */
export interface Game {
  puzzle: Puzzle;
  digits: Digits;
  /** Pencilled by hand. */
  marks: Marks;
  /** Taken out of the automatic marks by hand. */
  struck: Marks;
  automatic: boolean;
}

/** One of the page's four sections. */
export interface View {
  /** `detail` is what follows the section's name in the address. */
  show(detail: string): unknown;
  /** What a key does here, if anything. */
  key?(event: KeyboardEvent): (() => unknown) | undefined;
  undo?(): unknown;
}
