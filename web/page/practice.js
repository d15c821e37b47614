// "Your turn": the task of a practice game, and the way on to the next lesson.

import { byId, make, say } from "./dom.js";
import { ownMarks } from "./game.js";
import { mistakesIn } from "./hints.js";
import { lessonAddress, lessonLink, markLearned, neighbour, ruleName } from "./ladder.js";

/** @import { Changes, Game, Puzzle } from "../types.js" */

/**
 * The digits and strikes that the technique gives in a practice game's first position.
 * @param {Puzzle} puzzle
 */
export function goalOf({ meta }) {
  return /** @type {Changes | undefined} */ (meta?.practice_goal);
}

/** @param {Game} game */
async function isDone(game) {
  const [{ places = {}, removes = {} } = {}, marks] = [goalOf(game.puzzle), ownMarks(game)];
  const isStruck = (/** @type {[string, number[]]} */ [cell, gone]) =>
    game.digits[cell] || (marks[cell] && gone.some((digit) => !marks[cell].includes(digit)));
  const isMade = Object.keys(places).some((cell) => game.digits[cell]) || Object.entries(removes).some(isStruck);
  return isMade && (await mistakesIn(game, true)).length === 0;
}

/**
 * @param {Game} game
 * @param {() => boolean} isCurrent whether the game is still on the screen
 */
export async function showTask(game, isCurrent) {
  const [note, { kind, size, meta }] = [byId("task"), game.puzzle];
  const rule = meta?.needs;
  if (typeof rule !== "string") return say(note);
  const done = await isDone(game);
  if (!isCurrent()) return;
  const next = neighbour(kind, rule, 1);
  const href = next ? lessonAddress(next.id, kind) : "#learn";
  const onward = (/** @type {string} */ label) => make("a", { href }, next ? label : "All lessons");
  if (done) {
    markLearned(rule);
    const link = onward(`Next: ${ruleName(next?.id ?? "")} ›`);
    return say(note, "good", make("p", {}, make("b", {}, "That’s it."), " Play on, or go to ", link));
  }
  const aim = goalOf(game.puzzle)?.places ? " to place a digit. " : " to strike out a pencil mark. ";
  say(note, "tip", make("p", {}, "Your turn: use ", lessonLink(rule, size, kind), aim, onward("Skip ›")));
}
