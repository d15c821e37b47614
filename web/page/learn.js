// Learn: the two courses, the ladder of techniques, and a lesson for each.

import { addressOf, entitle, stay } from "./address.js";
import * as board from "./board.js";
import { byId, capital, make, press } from "./dom.js";
import { call } from "./engine.js";
import { work } from "./jobs.js";
import { course, ladder, learned, lessonAddress, neighbour } from "./ladder.js";
import { ALL_KINDS, freshSeed, KINDS, LEVELS } from "./puzzle.js";
import { start } from "./shelf.js";
import { Walk } from "./walk.js";

/** @import { Kind, Lesson, Place, Rule, View } from "../types.js" */

/** @type {() => void} Writes the lesson, example and step into the address. */
let record = () => {};
const walk = new Walk(byId("lesson-walk"), () => record());

/** @param {Rule} rule */
function card({ id, name, summary, kinds, variant }) {
  const tags = [variant ? "For variants" : kinds.length === 1 && `${KINDS[kinds[0]]} only`];
  const small = [...tags, learned().includes(id) && "✓ practised"].filter(Boolean).join(" · ");
  const parts = [make("b", {}, name), summary, ...(small ? [make("small", {}, small)] : [])];
  return make("li", {}, make("a", { href: lessonAddress(id), className: "card" }, ...parts));
}

/**
 * A course goes on after the furthest lesson that was practised.
 * @param {Kind} kind
 */
function courseCard(kind) {
  const lessons = course(kind);
  const at = Math.min(lessons.findLastIndex(({ id }) => learned().includes(id)) + 1, lessons.length - 1);
  const next = `${at > 0 ? "Go on with" : "Start with"} lesson ${at + 1} of ${lessons.length}: ${lessons[at].name}.`;
  const href = lessonAddress(lessons[at].id, kind);
  return make("li", {}, make("a", { href, className: "card" }, make("b", {}, `The ${KINDS[kind]} course`), next));
}

function showLadder() {
  const levels = LEVELS.flatMap((level) => {
    const cards = ladder.filter((rule) => rule.level === level).map(card);
    return cards.length > 0 ? [make("h2", {}, `${capital(level)} techniques`), make("ul", {}, ...cards)] : [];
  });
  const rules = [make("b", {}, "New here?"), "The rules in pictures, the notation, and a first puzzle."];
  const welcome = make("li", {}, make("a", { href: "#welcome", className: "card" }, ...rules));
  const courses = make("ul", {}, welcome, ...ALL_KINDS.map(courseCard));
  byId("ladder").replaceChildren(make("h2", {}, "Courses"), courses, ...levels);
}

/**
 * @param {Kind} kind
 * @param {string} rule
 */
function practise(kind, rule) {
  return work("Finding a position…", async (signal) => {
    await start((await call("practice", { kind, rule, seed: freshSeed() }, signal)).puzzle);
  });
}

/**
 * @param {Lesson} lesson
 * @param {Place["params"]} params
 */
function showLesson(lesson, params) {
  const { id, name, level, idea, spot, mistake, kinds, examples } = lesson;
  const kind = kinds.find((kind) => kind === params.course) ?? examples[0]?.puzzle.kind ?? kinds[0];
  const number = course(kind).findIndex((rule) => rule.id === id) + 1;
  entitle(name, "Learn");
  byId("lesson-name").replaceChildren(name, " ", make("small", {}, capital(level)));
  byId("lesson-idea").textContent = idea;
  const advice = Object.entries({ "How to spot it": spot, "The usual mistake": mistake }).filter(([, text]) => text);
  byId("lesson-advice").replaceChildren(
    ...advice.flatMap(([heading, text]) => [make("h3", {}, heading), make("p", {}, text)]),
  );
  byId("your-turn").hidden = number === 0;
  byId("your-turn").onclick = () => practise(kind, id);
  const practiseIn = (/** @type {Kind} */ kind) =>
    make("button", { onclick: () => practise(kind, id) }, `Practise in a ${KINDS[kind]}`);
  byId("practise").replaceChildren(...(number > 0 ? kinds : []).map(practiseIn));
  const [before, after] = [neighbour(kind, id, -1), neighbour(kind, id, 1)];
  byId("path").replaceChildren(
    ...(before ? [make("a", { href: lessonAddress(before.id, kind) }, `‹ ${before.name}`)] : []),
    make("a", { href: "#learn" }, "All lessons"),
    ...(after ? [make("a", { href: lessonAddress(after.id, kind) }, `Next: ${after.name} ›`)] : []),
  );
  byId("lesson").hidden = false;
  board.name({ title: name, sort: number > 0 ? `${KINDS[kind]} lesson ${number} of ${course(kind).length}` : "" });
  showExamples(lesson, params);
  byId("lesson-name").focus({ preventScroll: true });
}

/**
 * @param {Lesson} lesson
 * @param {Place["params"]} params
 */
function showExamples({ id, examples, near_misses: misses }, params) {
  const all = [...examples, ...misses];
  const labels = Object.entries({ Example: examples, "Near miss": misses }).flatMap(([label, { length }]) =>
    Array.from({ length }, (_, index) => (length > 1 ? `${label} ${index + 1}` : label)),
  );
  const buttons = labels.map((label, index) => make("button", { onclick: () => choose(index, {}) }, label));
  /**
   * @param {number} index
   * @param {Place["params"]} step
   */
  const choose = (index, step) => {
    const { note, steps, puzzle, look } = all[index];
    buttons.forEach((button, at) => press(button, at === index));
    byId("example-note").textContent = note;
    record = () => stay(addressOf("learn", id, { course: params.course, example: index && index + 1, ...walk.params }));
    walk.load({ puzzle, steps });
    if (steps.length > 0) return walk.resume(step) || walk.go(steps.findIndex(({ rule }) => rule === id));
    board.draw({ puzzle, before: [], look });
    record();
  };
  byId("examples").replaceChildren(...buttons);
  choose(all[Number(params.example) - 1] ? Number(params.example) - 1 : 0, params);
}

/** @type {View} */
export const learn = {
  show({ detail: rule, params }) {
    board.listen();
    board.hide();
    walk.close();
    const isLesson = ladder.some(({ id }) => id === rule);
    byId("ladder").hidden = isLesson;
    byId("lesson").hidden = true;
    if (!isLesson) return showLadder();
    return work("Opening the lesson…", async (signal) => showLesson(await call("lesson", { rule }, signal), params));
  },
  key: (event) => walk.key(event),
};
