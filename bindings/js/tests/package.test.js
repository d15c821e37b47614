import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import * as cagewise from "cagewise";

const { draw, explain, generate, hint, read, readAll, solve, Solver, stringify, verify, why } = cagewise;
const text = readFileSync("puzzles/killer-small.txt", "utf8");
const puzzle = read(text);

it("names the place and the cause of bad input", () => {
  const cases = [
    [() => read("calcudoku 3\n7+ A1 D9"), "PuzzleError", /line 2: .*D9/],
    [() => read(""), "PuzzleError", /empty|no puzzle/],
    [() => read(Buffer.from(text)), "InputError", /TextDecoder/],
    [() => read(`${text}\n${text}`), "InputError", /another starts on line/],
    [() => read(text, { format: "morse" }), "InputError", /^format: .*morse/],
    [() => solve(text), "InputError", /`read` makes one/],
    [() => solve(), "InputError", /expected a puzzle object/],
    [() => solve({ ...puzzle, size: 5 }), "PuzzleError", /5/],
    [() => solve(puzzle, { maxWrok: 1 }), "InputError", /^maxWrok: there is no such option/],
    [() => explain(puzzle, { upTo: "easyish" }), "InputError", /^upTo: .*easyish/],
    [() => why(puzzle, "r9c9"), "InputError", /no cell r9c9/],
    [() => why(puzzle, "r1c1", 257), "InputError", /257 is not a digit/],
    [() => generate({ kind: "killer" }), "InputError", /`size`/],
    [() => verify(solve(puzzle)), "InputError", /no `puzzle` and `steps`/],
    [() => draw({ ...puzzle, size: 4 }), "InputError", /outside/],
  ];
  for (const [call, name, message] of cases) assert.throws(call, { name, message });
  assert.throws(cases[0][0], cagewise.CagewiseError);
});

it("refuses with the verdict", () => {
  assert.throws(() => hint({ ...puzzle, cages: [], partial: true }), { name: "Refusal", verdict: "multiple" });
  assert.throws(() => [...new Solver(puzzle, { maxWork: 1 }).moves()], { name: "Refusal", verdict: "unknown" });
});

it("reads a book, past a puzzle that is broken", () => {
  const [book, errors] = [`\ufeff${stringify(puzzle)}\n{"id": "bad", "kind": "killer"}\n${stringify(puzzle)}`, []];
  assert.throws(() => readAll(book), { name: "PuzzleError", id: "bad" });
  assert.deepEqual(readAll(book, { onError: (error) => errors.push(error.faults[0].line) }), [puzzle, puzzle]);
  assert.deepEqual(new Set(errors), new Set([2]));
});

it("passes on the notes", () => {
  const notes = [];
  read(text, { kind: "calcudoku", onNote: (note) => notes.push(note) });
  assert.ok(notes.some(({ warning, message }) => warning && /ignored/.test(message)));
});

it("keeps a huge target exact, and digits in a string as they are", () => {
  const target = (9n * 11n * 13n * 15n * 16n * 14n * 12n * 7n) ** 2n;
  const cells = Array.from({ length: 16 }, (_, at) => `r${(at >> 3) + 1}c${(at % 8) + 1}`);
  const meta = { note: `"target":${target}, \\`, ratio: 0.1234567890123456 };
  const huge = { id: `${target}`, kind: "calcudoku", size: 16, cages: [{ target, op: "*", cells }] };
  assert.deepEqual(read(stringify({ ...huge, partial: true, meta })), { ...huge, partial: true, meta });
});

it("steps through a puzzle, and a clone goes its own way", () => {
  const solver = new Solver(puzzle);
  const [clone, [first]] = [solver.clone(), solver.moves()];
  solver.apply(first);
  assert.throws(() => solver.apply(first), { name: "InputError", message: /nothing new/ });
  assert.throws(() => clone.apply({ ...first }), { name: "InputError" });
  assert.deepEqual([solver.trace().steps.length, clone.trace().steps.length], [1, 0]);
  assert.equal(clone.digit("r1c1"), undefined);
  while (!solver.solved) solver.apply(solver.moves().next().value);
  assert.equal(solver.digit("r1c1"), solve(puzzle).solutions[0][0][0]);
  assert.equal(solver.contradicted, false);
});
