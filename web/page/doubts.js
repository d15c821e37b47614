// What was unsure in a puzzle that was read from a picture. Each doubt stays until it is mended or confirmed.

import { byId, counted, make, say } from "./dom.js";
import { announce, draft, entered } from "./draft.js";
import { call, Refusal } from "./engine.js";
import { report } from "./jobs.js";
import { captionOf, doubtsOf, isRead } from "./puzzle.js";
import { isWall } from "./walls.js";

/** @import { Doubt } from "../types.js" */

/**
 * How Enter mends things.
 * @typedef {object} Menders
 * @property {(cell: string) => void} open takes up the cell's clue or given
 * @property {(cell: string, next: string) => void} flip puts in or takes out the wall between two cells
 */

/** About a second. */
const MOST_WORK = 8_000_000;
const [note, list] = [byId("reading-status"), byId("doubts")];
/** @type {AbortController | undefined} */
let testing;

export const doubts = () => doubtsOf(entered());

/** @param {Doubt} settled */
function dismiss(settled) {
  const rest = doubts().filter(({ cell, text }) => cell !== settled.cell || text !== settled.text);
  draft.set({ ...entered(), meta: { ...entered().meta, doubts: rest } });
  announce();
}

/**
 * @param {Doubt} doubt
 * @param {Menders} menders
 */
function item(doubt, { open, flip }) {
  const { cell, next, text } = doubt;
  const action = (/** @type {string} */ label, /** @type {() => void} */ onclick) =>
    make("button", { className: "text mend", onclick }, label);
  const mends = [action("It is right", () => dismiss(doubt))];
  if (cell && next) {
    const label = isWall(entered(), cell, next) ? "Take the wall out" : "Put a wall in";
    mends.unshift(action(label, () => flip(cell, next)));
  }
  if (cell) mends.unshift(action(next ? "Show" : `Mend ${cell}`, () => open(cell)));
  return make("li", {}, make("p", {}, text), make("div", { className: "row" }, ...mends));
}

/** @param {AbortSignal} signal */
async function solutions(signal) {
  const puzzle = { ...entered(), progress: undefined };
  try {
    return (await call("count", { puzzle, most: 2, max_work: MOST_WORK }, signal)).count;
  } catch (error) {
    // The faults of a draft are already shown.
    if (!signal.aborted && !(error instanceof Refusal)) report(error);
    return undefined;
  }
}

/**
 * Lists the doubts, and says whether the puzzle works as it now stands.
 * @param {Menders} menders
 */
export async function showDoubts(menders) {
  testing?.abort();
  const [puzzle, { signal }] = [entered(), (testing = new AbortController())];
  byId("reading").hidden = !isRead(puzzle);
  list.replaceChildren(...doubts().map((doubt) => item(doubt, menders)));
  if (!isRead(puzzle)) return say(note);
  const left = doubts().length > 0 ? `${counted(doubts().length, "doubt")} to check` : "no doubts";
  const summary = `${captionOf(puzzle).sort}, read from a picture, with ${left}.`;
  say(note, "tip", summary);
  const count = await solutions(signal);
  if (signal.aborted || count === undefined) return;
  const verdict = ["It has no solution.", "It has one solution.", "It has several solutions."][count];
  say(note, count !== 1 ? "bad" : doubts().length > 0 ? "tip" : "good", `${summary} ${verdict}`);
}
