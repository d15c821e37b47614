// What a program in TypeScript can write, and cannot. This is only compiled.

import { type Puzzle, type Step, Solver, explain, generate, hint, read, verify } from "cagewise";

const puzzle: Puzzle = read("", { onNote: (note) => note.line });
export const score: number | undefined = explain(puzzle, { upTo: "easy" }).grade?.score;
export const steps: Step[] = [...hint(puzzle).steps, ...new Solver(puzzle).clone().moves()];
const checked = verify(hint(puzzle));
export const said: string = checked.verified ? checked.ending : checked.why;

// @ts-expect-error There is no such level.
explain(puzzle, { upTo: "simple" });
// @ts-expect-error A kind needs a size.
generate({ kind: "killer" });
