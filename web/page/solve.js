// Solve: the answer with its verdict and grade, one digit at a time, or the whole walkthrough.

import * as board from "./board.js";
import { bullets, byId, capital, counted, make, onClick, say, sentence } from "./dom.js";
import { call, Refusal } from "./engine.js";
import { adopt, entered } from "./enter.js";
import { work } from "./jobs.js";
import { allCells, cageAt, clueOf } from "./puzzle.js";
import { lessonLink, markCurrent, stepButton, Walk } from "./walk.js";

/** @import { Puzzle, Report, View } from "../types.js" */

const [verdict, moves] = [byId("verdict"), byId("moves")];
const walk = new Walk(byId("solve-walk"), (index) => {
  markCurrent(moves, index);
  const current = moves.querySelector("[aria-current]");
  if (current instanceof HTMLElement) moves.scrollTop = current.offsetTop - moves.clientHeight / 3;
});

/** @type {Puzzle | undefined} The entered puzzle that all below is about. */
let source;
/** @type {Puzzle} The same with no progress: solving starts from the clues. */
let puzzle;
/** @type {Report | undefined} */
let answer;
/** @type {Report | undefined} */
let trace;

/**
 * Finds the verdict and shows it, and says whether there is a puzzle to take steps in.
 * @param {AbortSignal} signal
 */
async function judge(signal) {
  try {
    answer ??= await call("solve", { puzzle }, signal);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showBroken(error.faults, error.answer);
    return false;
  }
  if (answer.verdict === "unique") showUnique();
  else if (answer.verdict === "none")
    showBroken([sentence(`This puzzle has no solution. ${answer.message ?? ""}`.trim())], answer);
  else if (answer.verdict === "multiple") showSeveral(answer);
  else say(verdict, "bad", "This puzzle takes more work than the page allows. The cagewise command can go further.");
  return answer.verdict !== "unknown";
}

/** @param {AbortSignal} signal */
async function explain(signal) {
  if (trace) return;
  trace = await call("explain", { puzzle }, signal);
  walk.load(trace);
  listMoves(trace);
  if (answer?.verdict === "unique") showUnique();
}

function showUnique() {
  const grade = trace?.grade;
  if (!grade)
    return say(verdict, "good", "The solution is unique.", ...(trace ? ["It takes too much work to grade here."] : []));
  const guesses = grade.guesses > 0 ? ` It needs ${grade.guesses === 1 ? "a guess" : `${grade.guesses} guesses`}.` : "";
  const level = make("b", {}, capital(grade.level));
  const details = [`, score ${grade.score}. Hardest technique: `, lessonLink(grade.hardest), `.${guesses}`];
  say(verdict, "good", make("p", {}, "The solution is unique. ", level, ...details));
}

/**
 * A button that changes the entered puzzle and solves it again.
 * @param {string} text
 * @param {Partial<Puzzle>} changes
 */
function mendButton(text, changes) {
  const onclick = () => {
    adopt({ ...entered(), ...changes });
    solve.show("");
    byId("solve-all").focus();
    return solveAll();
  };
  return make("button", { className: "text mend", onclick }, text);
}

/** @param {Report} report */
function showSeveral({ settling_givens: givens }) {
  const pick = (/** @type {number} */ index) => make("button", { onclick: () => fill(index) }, `Solution ${index + 1}`);
  const choice = make("div", { className: "row fill" }, pick(0), pick(1));
  const named = Object.entries(givens ?? {}).map(([cell, digit]) => `${cell} = ${digit}`);
  const mend = givens
    ? [mendButton(`Giving ${named.join(", ")} would settle it`, { givens: { ...puzzle.givens, ...givens } })]
    : [];
  say(verdict, "bad", "This puzzle has more than one solution. They differ in the flagged cells.", choice, ...mend);
}

/**
 * @param {string[]} causes
 * @param {Pick<Report, "suspects" | "clashing_cages">} diagnosis
 */
function showBroken(causes, { suspects = [], clashing_cages: clashing = [] }) {
  const mends = suspects.flatMap(({ cage: name, target, op }) => {
    const cage = cageAt(puzzle, name.replace("cage ", ""));
    if (!cage) return [];
    const mended = { ...cage, target, op };
    const text = `The ${clueOf(puzzle, cage)} at ${cage.cells[0]} would work as ${clueOf(puzzle, mended)}`;
    const cages = puzzle.cages.map((other) => (other === cage ? mended : other));
    return [{ cage, button: mendButton(text, { cages }) }];
  });
  const list =
    mends.length > 0
      ? ["Suspect cages are flagged. Choose a change to make it:", bullets(mends.map(({ button }) => button))]
      : [];
  say(verdict, "bad", ...causes, ...list, make("a", { href: "#enter" }, "Edit the puzzle"));
  const flagged = mends.length > 0 ? mends.map(({ cage }) => cage) : clashing.map((head) => cageAt(puzzle, head));
  board.draw({ puzzle, faults: flagged.flatMap((cage) => cage?.cells ?? []), hatch: !puzzle.partial });
}

/** @param {number} index which solution */
function fill(index) {
  const grids = answer?.solutions?.map((rows) => rows.flat()) ?? [];
  if (!grids[index]) return;
  const cells = allCells(puzzle.size);
  const digits = Object.fromEntries(cells.map((cell, at) => [cell, grids[index][at]]));
  walk.close();
  board.draw({ puzzle: { ...puzzle, progress: { digits } }, faults: answer?.open_cells });
}

/** @param {Report} report */
function listMoves({ steps = [], moves: all = [] }) {
  const items = new Map(
    all.map(({ number, title, key }) => [
      number,
      make("li", { value: number }, make("b", {}, title, key ? " · key move" : "")),
    ]),
  );
  steps.forEach((step, index) => {
    const show = () => {
      walk.go(index);
      board.reveal();
    };
    items.get(step.move ?? 0)?.append(stepButton(step, show));
  });
  moves.replaceChildren(...items.values());
  byId("all-steps").hidden = steps.length === 0;
  byId("all-steps-summary").textContent = `All ${counted(all.length, "move")}`;
}

export function solveAll() {
  return work("Solving…", async (signal) => {
    walk.close();
    if (!(await judge(signal))) return;
    fill(0);
    if (answer?.verdict === "unique") await explain(signal);
  });
}

/** @param {() => void} go */
function withSteps(go) {
  if (trace) return go();
  return work("Working out the steps…", async (signal) => {
    if (!(await judge(signal))) return;
    await explain(signal);
    go();
  });
}

/** On to the next step that places a digit or, when none is left, to the end. */
function nextDigit() {
  const next = walk.steps.findIndex((step, index) => index > walk.index && step.places);
  if (next >= 0) walk.go(next, walk.index + 1);
  else if (answer?.verdict === "unique" && trace?.grade) fill(0);
  else walk.go(walk.steps.length - 1, walk.index + 1);
}

/** @type {View} */
export const solve = {
  show() {
    board.listen();
    if (source === entered() && walk.index >= 0) return walk.go(walk.index);
    if (source !== entered()) {
      [source, puzzle, answer, trace] = [entered(), { ...entered(), progress: undefined }, undefined, undefined];
      walk.load({});
      listMoves({ verdict: "unknown" });
    }
    const empty = puzzle.cages.length === 0 && Object.keys(puzzle.givens ?? {}).length === 0;
    byId("solve-actions").hidden = empty;
    if (empty)
      say(
        verdict,
        "tip",
        make("p", {}, "There is no puzzle yet. ", make("a", { href: "#enter" }, "Enter one, or deal an example.")),
      );
    else say(verdict, "", "Solve fills the grid. Next step gives one digit at a time, with its reason.");
    board.draw({ puzzle, hatch: !puzzle.partial });
  },
  key: (event) => (event.key === "n" ? () => withSteps(nextDigit) : walk.key(event)),
};

onClick({
  "solve-all": solveAll,
  "next-step": () => withSteps(nextDigit),
  "walk-through": () => withSteps(() => walk.go(0)),
});
