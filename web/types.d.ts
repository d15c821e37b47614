// The JSON that the page exchanges with the engine. docs/page.md describes the calls.

import type { Cage, Changes, Kind, Mistake, Op, Puzzle, Result, Step, Suspect } from "./results.js";

// write-types.js generates these from the library's own types.
export type { Cage, Changes, Comparison, Kind, Mistake, Op, Puzzle, Step, Suspect } from "./results.js";

export type Digits = Record<string, number>;
export type Marks = Record<string, number[]>;
export type Report = Result & { moves?: { number: number; title: string; key: boolean }[]; mends?: Mend[] };
export type Hint = Required<Pick<Result, "mistakes" | "puzzle" | "steps" | "place" | "technique">> & {
  key: number;
  look: Look;
};

export interface Mend {
  cages: Cage[];
  givens: Digits;
}

export interface Look {
  area?: string[];
  cells?: string[];
  digits?: number[];
}

export interface Rule {
  id: string;
  name: string;
  level: string;
  summary: string;
  kinds: Kind[];
  variant: boolean;
}

export interface Example {
  note: string;
  puzzle: Puzzle;
  steps: Step[];
  look?: Look;
}

export interface Lesson extends Omit<Rule, "variant"> {
  idea: string;
  spot: string;
  mistake: string;
  examples: Example[];
  near_misses: Example[];
}

export interface Drawing {
  puzzle: Puzzle;
  before?: Changes[];
  supposed?: Changes[];
  step?: Step;
  look?: Look;
  faults?: string[];
  hatch?: boolean;
}

export interface Drawn {
  svg: string;
  grid: { start: number; side: number };
  digits: Digits;
  marks: Marks;
  flagged: string[];
  rules: string[];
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
}

/** Something in a picture to check. It has no `cell` if it is about the whole puzzle, and `next` if about a wall. */
export interface Doubt {
  cell?: string;
  next?: string;
  text: string;
}

/** A puzzle in a picture. */
export interface Sighting {
  puzzle: Puzzle;
  doubts: Doubt[];
  page: number | null;
  /** The grid made flat and square, in base64. */
  png: string;
  grid: Drawn["grid"];
}

export interface Failure {
  error: { message: string; faults?: string[]; excerpt?: string };
  puzzle?: Puzzle;
  suspects?: Suspect[];
}

/** Each call's request and answer. */
export interface Calls {
  read: [{ text: string; partial?: boolean }, { puzzle: Puzzle; notes: string[] }];
  draw: [Drawing, Drawn];
  solve: [{ puzzle: Puzzle }, Report];
  count: [{ puzzle: Puzzle; most: number; possible?: boolean; max_work?: number }, Report];
  explain: [{ puzzle: Puzzle }, Report];
  check: [{ puzzle: Puzzle }, { mistakes: Mistake[] }];
  hint: [{ puzzle: Puzzle; only?: unknown; needs?: unknown }, Hint];
  marks: [{ puzzle: Puzzle }, { marks: Marks }];
  cell: [{ puzzle: Puzzle; cell: string }, { sees: string[]; combos: Combo[] | null }];
  generate: [Order, { puzzle: Puzzle }];
  fill: [{ puzzle: Puzzle; seed: number; level?: string }, { puzzle: Puzzle }];
  practice: [{ kind: Kind; rule: string; seed: number }, { puzzle: Puzzle }];
  rules: [object, { rules: Rule[] }];
  lesson: [{ rule: string }, Lesson];
}

/** What Undo takes back in a game. */
export interface Position {
  digits: Digits;
  /** Pencilled by hand. */
  marks: Marks;
  /** Taken out of the automatic marks by hand. */
  struck: Marks;
  /** For a cell with a digit, the cells from whose marks it rubbed that digit out. */
  rubbed: Record<string, string[]>;
}

/** The rest of a game. */
export interface About {
  /** Its `progress` is the position that the game starts from. */
  puzzle: Puzzle;
  automatic: boolean;
  ignoreMarks: boolean;
  /** When it was last played, in milliseconds. */
  played: number;
  /** Whether the grid was right when it was last full. */
  solved?: boolean;
}

export type Game = Position & About;

/** The parts of an address. */
export interface Place {
  section: string;
  detail: string;
  params: Record<string, string | undefined>;
}

/** One of the page's sections. */
export interface View {
  show(place: Place): unknown;
  /** What a key does here, if anything. */
  key?(event: KeyboardEvent): (() => unknown) | undefined;
  undo?(): unknown;
  redo?(): unknown;
  /** Another tab has saved something. */
  refresh?(): unknown;
}

/** Why an action did nothing, if it did nothing. */
export type Complaint = Node | string | void;

/** A way to enter one part of a puzzle. */
export interface Tool {
  picked(): string[];
  /** Which buttons apply now, and what the first is called. */
  buttons(): { make?: string; remove?: boolean; cancel?: boolean };
  /** What to do next, where that matters more than the state of the puzzle. */
  prompt(): string | undefined;
  tap(cell: string, across?: string): Complaint;
  drag?(cell: string, byPointer: boolean): void;
  type?(digit: number): void;
  erase?(): void;
  make?(): Complaint;
  remove(cursor: string): void;
  cancel?(): void;
}
