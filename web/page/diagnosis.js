// What is wrong with a puzzle, where, and the changes that would mend it.

import { addressOf, go } from "./address.js";
import { bullets, make, sentence } from "./dom.js";
import { adopt } from "./draft.js";
import { cageAt, clueOf } from "./puzzle.js";

/** @import { Failure, Mend, Puzzle, Report } from "../types.js" */

/**
 * A button that makes the changes in Enter, and solves the puzzle again.
 * @param {Puzzle} puzzle
 * @param {Mend} mend
 * @param {string} text
 */
function mendButton(puzzle, mend, text) {
  const onclick = () => {
    const cages = puzzle.cages.map((cage) => mend.cages.find(({ cells }) => cage.cells.includes(cells[0])) ?? cage);
    adopt({ ...puzzle, cages, givens: { ...puzzle.givens, ...mend.givens } });
    go(addressOf("solve", "", { solution: 1 }));
  };
  return make("button", { className: "text mend", onclick }, text);
}

/**
 * @param {Puzzle} puzzle
 * @param {Mend} mend
 */
function inWords(puzzle, { cages, givens }) {
  const changes = [
    ...cages.map((cage) => [
      clueOf(puzzle, cageAt(puzzle, cage.cells[0]) ?? cage),
      cage.cells[0],
      clueOf(puzzle, cage),
    ]),
    ...Object.entries(givens).map(([cell, digit]) => [`given ${puzzle.givens?.[cell]}`, cell, digit]),
  ];
  const phrases = changes.map(([old, cell, mended], at) => `${old} at ${cell} ${at ? "" : "would work "}as ${mended}`);
  return `The ${phrases.join(", with the ")}`;
}

/**
 * @param {Puzzle} puzzle
 * @param {Report} report
 * @param {(number: number) => void} show draws a solution
 */
function several(puzzle, { settling_givens: givens, open_cells: faults = [] }, show) {
  const pick = (/** @type {number} */ number) => make("button", { onclick: () => show(number) }, `Solution ${number}`);
  const named = Object.entries(givens ?? {}).map(([cell, digit]) => `${cell} = ${digit}`);
  const mend = givens ? [mendButton(puzzle, { cages: [], givens }, `Giving ${named.join(", ")} would settle it`)] : [];
  const where = faults.length > 0 ? ["They differ in the flagged cells."] : [];
  return { parts: [...where, make("div", { className: "row fill" }, pick(1), pick(2)), ...mend], faults };
}

/**
 * @param {Puzzle} puzzle
 * @param {string[]} causes
 * @param {Pick<Report, "suspects" | "mends" | "clashing_cages">} diagnosis
 */
function broken(puzzle, causes, { suspects = [], mends: others = [], clashing_cages: clashing = [] }) {
  const ofOneCage = suspects.flatMap(({ cage: name, target, op }) => {
    const cage = cageAt(puzzle, name.replace("cage ", ""));
    return cage ? [{ cages: [{ ...cage, target, op }], givens: {} }] : [];
  });
  const mends = [...others, ...ofOneCage];
  const faults =
    mends.length > 0
      ? mends.flatMap(({ cages, givens }) => [...cages.flatMap(({ cells }) => cells), ...Object.keys(givens)])
      : clashing.flatMap((head) => cageAt(puzzle, head)?.cells ?? []);
  const buttons = mends.map((mend) => mendButton(puzzle, mend, inWords(puzzle, mend)));
  const offers = mends.length > 0 ? ["The suspects are flagged. Choose a change to make it:", bullets(buttons)] : [];
  const edit = make("button", { onclick: () => (adopt(puzzle), go("#enter")) }, "Edit the puzzle");
  return { parts: [...offers, ...causes, edit], faults };
}

/**
 * What to say under the verdict, and the cells to flag.
 * @param {Puzzle} puzzle
 * @param {Report | Failure} answer
 * @param {(number: number) => void} show draws a solution
 * @returns {{parts: (Node | string)[], faults: string[]}}
 */
export function diagnose(puzzle, answer, show) {
  if (!("verdict" in answer))
    return broken(puzzle, (answer.error.faults ?? [answer.error.message]).map(sentence), answer);
  if (answer.verdict === "none") return broken(puzzle, answer.message ? [sentence(answer.message)] : [], answer);
  return answer.verdict === "multiple" ? several(puzzle, answer, show) : { parts: [], faults: [] };
}
