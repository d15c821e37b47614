// The JSON that the page exchanges with the engine. docs/page.md describes the calls.

export type Kind = "killer" | "calcudoku";
export type Op = "+" | "-" | "*" | "/" | "=" | "?";
export type Digits = Record<string, number>;
export type Marks = Record<string, number[]>;

export interface Cage {
  /** A string when it is too large for a number. */
  target: number | string;
  op?: Op;
  cells: string[];
}

export interface Puzzle {
  kind: Kind;
  size: number;
  cages: Cage[];
  givens?: Digits;
  partial?: boolean;
  meta?: Record<string, unknown>;
  progress?: { digits?: Digits; marks?: Marks };
}

export interface Changes {
  places?: Digits;
  removes?: Marks;
  facts?: unknown[];
}

export interface Step extends Changes {
  rule: string;
  text: string;
  move?: number;
  assume?: Changes;
  steps?: Step[];
}

export interface Suspect {
  cage: string;
  target: number | string;
  op: Op;
}

export interface Report {
  verdict: "unique" | "multiple" | "none" | "unknown";
  message?: string;
  solutions?: number[][][];
  suspects?: Suspect[];
  clashing_cages?: string[];
  open_cells?: string[];
  settling_givens?: Digits;
  grade?: { level: string; score: number; hardest: string; guesses: number };
  puzzle?: Puzzle;
  steps?: Step[];
  moves?: { number: number; title: string; key: boolean }[];
}

export interface Mistake {
  cell: string;
  text: string;
}

export interface Hint {
  mistakes: Mistake[];
  puzzle: Puzzle;
  steps: Step[];
  place: string;
  technique: string;
}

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
