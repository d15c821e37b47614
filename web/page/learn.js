// Learn: the ladder of techniques, and a lesson for each.

import * as board from "./board.js";
import { byId, capital, make, press } from "./dom.js";
import { call } from "./engine.js";
import { work } from "./jobs.js";
import { deal } from "./play.js";
import { KINDS, LEVELS, usualSize } from "./puzzle.js";
import { ladder, Walk } from "./walk.js";

/** @import { Example, Lesson, Rule, View } from "../types.js" */

const walk = new Walk(byId("lesson-walk"));

/** @param {Rule} rule */
function card({ id, name, summary, kinds }) {
  const only = kinds.length === 1 ? [make("small", {}, `${KINDS[kinds[0]]} only`)] : [];
  return make("li", {}, make("a", { href: `#learn/${id}`, className: "card" }, make("b", {}, name), summary, ...only));
}

function showLadder() {
  const levels = LEVELS.flatMap((level) => {
    const cards = ladder.filter((rule) => rule.level === level).map(card);
    return cards.length > 0 ? [make("h2", {}, capital(level)), make("ul", {}, ...cards)] : [];
  });
  const rules =
    "Fill the grid so that every row and column holds each digit once, and the digits of each cage make its clue. " +
    "In a Killer Sudoku the boxes hold each digit once too, every clue is a sum, and no digit repeats in a cage. " +
    "In a Calcudoku the clue shows its operation, and a digit may repeat in a cage.";
  byId("ladder").replaceChildren(make("h2", {}, "The rules"), make("p", {}, rules), ...levels);
}

/** @param {Lesson} lesson */
function showLesson({ id, name, level, idea, spot, mistake, kinds, examples, near_misses: misses }) {
  byId("lesson-name").replaceChildren(name, " ", make("small", {}, capital(level)));
  byId("lesson-idea").textContent = idea;
  const advice = Object.entries({ "How to spot it": spot, "The usual mistake": mistake }).filter(([, text]) => text);
  byId("lesson-advice").replaceChildren(
    ...advice.flatMap(([heading, text]) => [make("h3", {}, heading), make("p", {}, text)]),
  );
  const practise = (id === "guess" ? [] : kinds).map((kind) => {
    // Up to 6×6, a naked subset does all that a hidden one does.
    const size = id === "hidden-subset" ? 9 : usualSize(kind);
    const onclick = () => deal({ kind, size, needs: id });
    return make("button", { className: "primary", onclick }, `Practise in a ${KINDS[kind]}`);
  });
  byId("practise").replaceChildren(...practise);
  const buttons = [...exampleButtons(name, "Example", examples), ...exampleButtons(name, "Near miss", misses)];
  byId("examples").replaceChildren(...buttons);
  byId("example-note").textContent = "";
  byId("lesson").hidden = false;
  buttons[0]?.click();
  byId("lesson-name").focus({ preventScroll: true });
}

/**
 * @param {string} title
 * @param {string} label
 * @param {Example[]} examples
 */
function exampleButtons(title, label, examples) {
  return examples.map(({ note, steps, puzzle: untitled }, index) => {
    const puzzle = { ...untitled, meta: { title } };
    const button = make("button", {}, examples.length > 1 ? `${label} ${index + 1}` : label);
    button.onclick = () => {
      for (const other of byId("examples").children) press(other, other === button);
      byId("example-note").textContent = note;
      walk.load({ puzzle, steps });
      if (steps.length > 0) walk.go(0);
      else board.draw({ puzzle });
    };
    return button;
  });
}

/** @type {View} */
export const learn = {
  show(rule) {
    board.listen();
    board.hide();
    walk.close();
    byId("ladder").hidden = Boolean(rule);
    byId("lesson").hidden = true;
    if (!rule) return showLadder();
    return work("Opening the lesson…", async (signal) => showLesson(await call("lesson", { rule }, signal)));
  },
  key: (event) => walk.key(event),
};
