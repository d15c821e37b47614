// Each call gives the JSON that the command prints.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import * as cagewise from "cagewise";

const { explain, generate, grade, hint, read, solve, Solver, stringify, verify, why } = cagewise;

function command(line, input) {
  const { stdout } = spawnSync(process.env.CAGEWISE, line.split(" "), { input, encoding: "utf8" });
  return JSON.parse(stdout);
}

const same = (result, line, input) => assert.deepEqual(result, command(`${line} --format json`, input));

for (const name of ["killer", "killer-small", "calcudoku", "calcudoku-hidden"]) {
  it(`reads, solves, grades, explains and verifies ${name}`, () => {
    const text = readFileSync(`puzzles/${name}.txt`, "utf8");
    const puzzle = read(text);
    assert.deepEqual(puzzle, command("convert - --to json", text));
    same(solve(puzzle), "solve -", text);
    same(grade(puzzle), "grade -", text);
    same(explain(puzzle), "explain -", text);
    same(hint(puzzle), "hint -", text);
    same(why(puzzle, "r2c2"), "why - r2c2", text);
    same(why(puzzle, "r2c2", 3), "why - r2c2 3", text);
    same(verify(explain(puzzle)), "verify -", stringify(explain(puzzle)));
    assert.deepEqual([...new Solver(puzzle).moves()], command("moves - --format json", text).steps);
  });
}

const small = read(readFileSync("puzzles/killer-small.txt", "utf8"));

it("takes the command's options", () => {
  const [text, loose] = [stringify(small), { ...small, cages: small.cages.slice(9), partial: true }];
  same(explain(small, { style: "forum", full: true }), "explain - --style forum --full", text);
  same(explain(small, { only: ["last-cell"], guess: false }), "explain - --only last-cell --no-guess", text);
  same(grade(small, { upTo: "beginner" }), "grade - --up-to beginner", text);
  same(grade(small, { maxWork: 10 }), "grade - --max-work 10", text);
  const counted = solve(loose, { count: 5, possible: true, diagnose: true });
  same(counted, "solve - --count 5 --possible --diagnose", stringify(loose));
  const marked = { ...small, progress: { marks: { r1c1: [1] } } };
  same(hint(marked), "hint -", stringify(marked));
  same(hint(marked, { ignoreMarks: true }), "hint - --ignore-marks", stringify(marked));
});

it("generates the same puzzles", () => {
  const killer = generate({ kind: "killer", size: 6, level: "easy", variant: "diagonal", seed: 4 });
  same(killer, "generate --kind killer --size 6 --level easy --variant diagonal --seed 4");
  const sums = generate({ kind: "calcudoku", size: 4, operations: ["+"], largestCage: 3, seed: 2 });
  same(sums, "generate --kind calcudoku --size 4 --operations + --largest-cage 3 --seed 2");
  const layout = { ...small, cages: small.cages.map(({ cells }) => ({ cells })) };
  same(generate({ layout, seed: 1 }), "generate --layout - --seed 1", stringify(layout));
});

it("fails the same trace", () => {
  const trace = explain(small);
  trace.steps.shift();
  assert.equal(verify(trace).verified, false);
  same(verify(trace), "verify -", stringify(trace));
});
