// For one who sets a puzzle: how far the draft is from unique, and clues for the cages that have none.

import * as board from "./board.js";
import { byId, capital, counted, enable, offer, onClick, say } from "./dom.js";
import { announce, edit, entered } from "./draft.js";
import { call, Refusal } from "./engine.js";
import { report, work } from "./jobs.js";
import { freshSeed, isBlank, LEVELS } from "./puzzle.js";
import { recall, remember } from "./saved.js";

/** @import { Marks, Puzzle } from "../types.js" */

const KEY = "cagewise.setting";
const MOST_SOLUTIONS = 1000;
/** About a second. */
const MOST_WORK = 8_000_000;

const [tick, levelMenu, note] = [
  byId("setting", HTMLInputElement),
  byId("fill-level", HTMLSelectElement),
  byId("census"),
];
/** @type {AbortController | undefined} */
let counting;

/** It is off at first, because the digits would spoil a puzzle that one enters to solve. */
export const isSetting = () => tick.checked;

/**
 * Counts the draft's solutions, in place of any count under way.
 * @param {(marks: Marks) => void} show hears of the digits that each cell has over all of them
 */
export function recount(show) {
  counting?.abort();
  const [puzzle, { signal }] = [entered(), (counting = new AbortController())];
  byId("setting-tools").hidden = !isSetting();
  const clued = puzzle.cages.filter(({ target }) => target !== undefined).length;
  enable({ "fill-clues": clued < puzzle.cages.length, "clear-clues": clued > 0 });
  if (!isSetting() || isBlank(puzzle)) return say(note);
  say(note, "", "Counting…");
  count(puzzle, signal, show).catch((error) => {
    if (signal.aborted) return;
    say(note);
    // The faults of a draft are already shown.
    if (!(error instanceof Refusal)) report(error);
  });
}

/**
 * @param {Puzzle} draft
 * @param {AbortSignal} signal
 * @param {(marks: Marks) => void} show
 */
async function count(draft, signal, show) {
  const asked = { puzzle: { ...draft, partial: true }, most: MOST_SOLUTIONS, max_work: MOST_WORK };
  const { count } = await call("count", asked, signal);
  if (count === undefined) return say(note, "", "The solutions take too long to count. Add a clue or two.");
  if (count === 0) return say(note, "bad", "No solution. “Solve it” looks for the clue at fault.");
  const total = count === MOST_SOLUTIONS ? "At least 1,000 solutions." : `${counted(count, "solution")}.`;
  say(note, "", total);
  const { possible } = await call("count", { ...asked, most: 2, possible: true }, signal);
  if (!possible || byId("enter").hidden) return;
  const open = Object.values(possible).filter((digits) => digits.length > 1).length;
  if (count === 1) say(note, "good", "Exactly one solution.");
  else say(note, "", `${total} ${counted(open, "cell")} can take several digits, as the marks show.`);
  const saysSomething = (/** @type {[string, number[]]} */ [cell, digits]) =>
    digits.length < draft.size && !draft.givens?.[cell];
  show(Object.fromEntries(Object.entries(possible).filter(saysSomething)));
}

/** @param {AbortSignal} signal */
async function fill(signal) {
  const layout = entered();
  if (layout.cages.every(({ target }) => target !== undefined))
    throw new Error("Draw some cages with no target first, or clear the clues.");
  const level = levelMenu.value || undefined;
  const { puzzle } = await call("fill", { puzzle: layout, seed: freshSeed(), level }, signal);
  // The layout may have been changed meanwhile, and that work must not be lost.
  if (entered() !== layout) return;
  edit({ cages: puzzle.cages, meta: { ...layout.meta, ...puzzle.meta } });
  board.focus();
  scrollTo(0, 0);
}

tick.checked = Boolean(recall(KEY));
tick.addEventListener("change", () => {
  remember(KEY, tick.checked ? "on" : "");
  announce();
});
offer(
  levelMenu,
  [["", "Any level"], ...LEVELS.slice(0, -1).map((it) => /** @type {[string, string]} */ ([it, capital(it)]))],
  "",
);
onClick({
  "fill-clues": () => work("Choosing the clues…", fill),
  "clear-clues": () => edit({ cages: entered().cages.map(({ cells }) => ({ cells })) }),
});
