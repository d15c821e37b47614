// Solve: the answer with its verdict and grade, one digit at a time, or the whole walkthrough. The address holds the
// puzzle, so nothing here depends on what has been entered since.

import { addressOf, entitle, stay } from "./address.js";
import * as board from "./board.js";
import { diagnose } from "./diagnosis.js";
import { byId, capital, counted, make, onClick, reveal, say, tell } from "./dom.js";
import { entered } from "./draft.js";
import { call, Refusal } from "./engine.js";
import { finished } from "./enter.js";
import { work } from "./jobs.js";
import { lessonLink } from "./ladder.js";
import { pack, unpack } from "./links.js";
import { isUnread } from "./paste.js";
import { allCells, isBlank, nameOf, puzzleIn } from "./puzzle.js";
import { letterOf, Walk } from "./walk.js";

/** @import { Failure, Place, Puzzle, Report, View } from "../types.js" */

/**
 * A puzzle, and what has been worked out about it.
 * @typedef {object} Study
 * @property {string} packed
 * @property {Puzzle} puzzle
 * @property {Report | Failure} [answer]
 * @property {Report} [trace]
 * @property {Place["params"]} params where it was left
 */

const [verdict, diagnosis, moves] = [byId("verdict"), byId("diagnosis"), byId("moves")];
const walk = new Walk(byId("solve-walk"), () => {
  record(walk.params);
  diagnosis.hidden = true;
  // The list is one stop for Tab, however long it is.
  moves.querySelectorAll("button").forEach((button, at) => {
    [button.ariaCurrent, button.tabIndex] = at === walk.index ? ["step", 0] : [null, -1];
    if (at === walk.index) moves.scrollTop = button.offsetTop - moves.clientHeight / 3;
  });
});

/** @type {Study} */
let study;
/** @type {Puzzle | undefined} What had been entered when it was last shown. */
let enteredThen;

/** @param {{step?: number, inner?: number, solution?: number}} place */
function record(place) {
  study.params = Object.fromEntries(Object.entries(place).flatMap(([name, at]) => (at ? [[name, String(at)]] : [])));
  stay(addressOf("solve", study.packed, place));
  entitle(place.step ? `Step ${place.step}` : "", nameOf(study.puzzle), "Solve");
}

const verdictOf = () => (study.answer && "verdict" in study.answer ? study.answer.verdict : undefined);

function showVerdict() {
  const { answer, trace, puzzle } = study;
  if (!answer) return say(verdict, "", "Solve fills the grid. Next step gives one digit at a time, with its reason.");
  const problem = {
    unique: undefined,
    none: "This puzzle has no solution.",
    multiple: "This puzzle has more than one solution.",
    unknown: "This puzzle takes more work than the page allows.",
    broken: "This puzzle cannot be solved as it stands.",
  }[verdictOf() ?? "broken"];
  if (problem) return say(verdict, "bad", problem);
  const grade = trace?.grade;
  if (!grade)
    return say(verdict, "good", "The solution is unique.", ...(trace ? ["It takes too much work to grade here."] : []));
  const guesses = grade.guesses > 0 ? ` It needs ${grade.guesses === 1 ? "a guess" : `${grade.guesses} guesses`}.` : "";
  const level = make("b", {}, capital(grade.level));
  const details = [
    `, score ${grade.score}. Hardest technique: `,
    lessonLink(grade.hardest, puzzle.size),
    `.${guesses}`,
  ];
  say(verdict, "good", make("p", {}, "The solution is unique. ", level, ...details));
}

/** @param {AbortSignal} signal */
async function judge(signal) {
  study.answer ??= await call("solve", { puzzle: study.puzzle }, signal).catch((error) => {
    if (error instanceof Refusal) return error.answer;
    throw error;
  });
  showVerdict();
}

/** @param {AbortSignal} signal */
async function explain(signal) {
  if (study.trace || [undefined, "unknown"].includes(verdictOf())) return;
  study.trace = await call("explain", { puzzle: study.puzzle }, signal);
  loadSteps();
  showVerdict();
}

function loadSteps() {
  const { steps = [], moves: all = [] } = study.trace ?? {};
  walk.load(study.trace ?? {});
  const items = new Map(
    all.map(({ number, title, key }) => [
      number,
      make("li", { value: number }, make("b", {}, title, key ? " · key move" : "")),
    ]),
  );
  steps.forEach((step, index) => {
    const letter = letterOf(steps, step);
    const text = letter ? `${letter}. ${step.text}` : step.text;
    const button = make("button", { className: "text", tabIndex: index && -1, onclick: () => walk.go(index) }, text);
    items.get(step.move ?? 0)?.append(button);
  });
  moves.replaceChildren(...items.values());
  byId("all-steps").hidden = steps.length === 0;
  byId("all-steps-summary").textContent = `All ${counted(all.length, "move")}`;
}

/**
 * Draws a solution, or else what is wrong.
 * @param {number} number which solution, from 1
 */
function showAnswer(number = 1) {
  const { answer, puzzle } = study;
  if (!answer) return;
  const grid = ("verdict" in answer && (answer.solutions?.[number - 1] ?? answer.solutions?.[0])) || [];
  const cells = allCells(puzzle.size);
  const digits = Object.fromEntries(grid.flat().map((digit, at) => [cells[at], digit]));
  const { parts, faults } = diagnose(puzzle, answer, showAnswer);
  walk.close();
  record({ solution: number });
  diagnosis.hidden = false;
  if (!diagnosis.contains(document.activeElement)) say(diagnosis, "", ...parts);
  board.draw({ puzzle: { ...puzzle, progress: { digits } }, faults, hatch: !puzzle.partial });
  reveal(verdict);
}

/**
 * @param {AbortSignal} signal
 * @param {number} [number] which solution
 */
async function solveAll(signal, number) {
  await judge(signal);
  showAnswer(number);
  if (verdictOf() === "unique") await explain(signal);
}

/**
 * @param {() => unknown} go
 * @param {AbortSignal} signal
 */
async function withSteps(go, signal) {
  await judge(signal);
  await explain(signal);
  signal.throwIfAborted();
  if (walk.steps.length > 0) go();
  else showAnswer();
}

/** @param {() => void} go */
function step(go) {
  if (byId("solve-actions").hidden) return undefined;
  return walk.steps.length > 0 ? go() : work("Working out the steps…", (signal) => withSteps(go, signal));
}

/** On to the next step that places a digit or, when none is left, to the last step and then the answer. */
function nextDigit() {
  const [from, end] = [walk.index + 1, walk.steps.length - 1];
  const next = walk.steps.findIndex((step, index) => index >= from && step.places);
  if (from > end) showAnswer();
  else walk.go(next >= 0 ? next : end, { from });
}

/**
 * With no puzzle named, it is the one last shown unless another has been entered since.
 * @param {Place} place
 * @returns {Promise<Study>}
 */
async function studyAt({ detail, params }) {
  const asked = Object.keys(params).length > 0;
  const draft = detail ? undefined : await finished();
  if (draft && study && draft === enteredThen && !asked) return study;
  const packed = draft ? await pack({ ...draft, progress: undefined }) : detail;
  if (packed === study?.packed) return { ...study, params };
  return { packed, params, puzzle: { ...puzzleIn(await unpack(packed)), progress: undefined } };
}

/**
 * @param {Place} place
 * @param {AbortSignal} signal
 */
async function open(place, signal) {
  const found = await studyAt(place);
  signal.throwIfAborted();
  [study, enteredThen] = [found, entered()];
  const { packed, puzzle, params } = study;
  board.draw({ puzzle, hatch: !puzzle.partial });
  if (isBlank(puzzle)) return sendToEnter("tip", "There is no puzzle yet. ", "Enter one, or deal an example.");
  stay(addressOf("solve", packed, params));
  entitle(nameOf(puzzle), "Solve");
  byId("solve-actions").hidden = false;
  loadSteps();
  showVerdict();
  if (params.step) await withSteps(() => walk.resume(params) || walk.go(0), signal);
  else if (params.solution) await solveAll(signal, Number(params.solution));
}

/**
 * @param {"tip" | "bad"} tone
 * @param {string} why
 * @param {string} label
 */
function sendToEnter(tone, why, label) {
  tell(verdict, tone, make("p", {}, why, make("a", { href: "#enter" }, label)));
}

/** @type {View} */
export const solve = {
  show(place) {
    board.listen();
    board.hide();
    walk.close();
    say(verdict);
    say(diagnosis);
    byId("solve-actions").hidden = byId("all-steps").hidden = true;
    return work("Solving…", (signal) =>
      open(place, signal).catch((error) => {
        if (place.detail || !isUnread()) throw error;
        sendToEnter("bad", "The text that you pasted last could not be read. ", "See why.");
      }),
    );
  },
  key: (event) => (event.key === "n" ? () => step(nextDigit) : walk.key(event)),
};

onClick({
  "solve-all": () => work("Solving…", solveAll),
  "next-step": () => step(nextDigit),
  "walk-through": () => step(() => walk.go(0)),
});
