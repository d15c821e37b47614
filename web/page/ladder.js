// The techniques in order, the course through them for each kind, and how far the learner has come.

import { addressOf } from "./address.js";
import { make } from "./dom.js";
import { call } from "./engine.js";
import { LEVELS } from "./puzzle.js";
import { recallJson, remember } from "./saved.js";

/** @import { Kind, Rule } from "../types.js" */

const LEARNED = "cagewise.learned";

/** @type {Rule[]} By level, and then in the order in which they are tried. */
export let ladder = [];

export async function loadLadder() {
  const { rules } = await call("rules", {});
  ladder = LEVELS.flatMap((level) => rules.filter((rule) => rule.level === level));
}

/**
 * As the steps name it: a house totals 45 only in a 9×9.
 * @param {string} id
 */
export function ruleName(id, size = 9) {
  if (id === "rule-of-45") return `Rule of ${(size * (size + 1)) / 2}`;
  return ladder.find((rule) => rule.id === id)?.name ?? id;
}

/**
 * @param {string} id
 * @param {Kind} [course]
 */
export function lessonAddress(id, course) {
  return addressOf("learn", id, { course });
}

/**
 * @param {string} id
 * @param {number} size
 * @param {Kind} [course]
 */
export function lessonLink(id, size, course) {
  return make("a", { href: lessonAddress(id, course) }, ruleName(id, size));
}

/**
 * The lessons that can be practised in a plain puzzle of this kind.
 * @param {Kind} kind
 */
export function course(kind) {
  return ladder.filter(({ id, kinds, variant }) => kinds.includes(kind) && !variant && id !== "guess");
}

/**
 * @param {Kind} kind
 * @param {string} id
 * @param {1 | -1} way
 * @returns {Rule | undefined}
 */
export function neighbour(kind, id, way) {
  const at = course(kind).findIndex((rule) => rule.id === id);
  return at < 0 ? undefined : course(kind)[at + way];
}

/** @returns {string[]} the techniques that the learner has used in practice */
export function learned() {
  return [recallJson(LEARNED) ?? []].flat();
}

/** @param {string} id */
export function markLearned(id) {
  remember(LEARNED, JSON.stringify([...new Set([...learned(), id])]));
}
