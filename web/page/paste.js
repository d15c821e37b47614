// The paste box. Its text is the puzzle on the grid or, until it can be read, stands in the way of solving another.

import { byId, counted, make, plain, say, tell } from "./dom.js";
import { adopt, announce, watch } from "./draft.js";
import { call, Refusal } from "./engine.js";
import { report } from "./jobs.js";
import { packedIn, unpack } from "./links.js";
import { KINDS } from "./puzzle.js";

/** @import { Puzzle } from "../types.js" */

const [box, note, partial] = [
  byId("paste", HTMLTextAreaElement),
  byId("paste-status"),
  byId("partial", HTMLInputElement),
];
/** What is pasted into a text with faults is taken for a correction if it is no longer than this. */
const LONGEST_CORRECTION = 30;

/** @type {"read" | "unread" | "set aside"} Text that was set aside stays in the box, but no longer in the way. */
let state = "read";
let isOwnChange = false;
let reading = Promise.resolve();

export const isUnread = () => state === "unread";
export const hasText = () => state !== "set aside" && box.value.trim() !== "";
/** Resolves once the text has been read, or refused. */
export const whenRead = () => reading;

/** @param {Puzzle} [puzzle] none if the text cannot be read */
function settle(puzzle) {
  [state, isOwnChange] = [puzzle || !box.value.trim() ? "read" : "unread", true];
  if (puzzle) adopt(puzzle);
  else announce();
  isOwnChange = false;
}

/** @param {() => boolean} isLatest */
async function read(isLatest) {
  const typed = box.value;
  const isStale = () => !isLatest() || typed !== box.value;
  if (isStale()) return;
  if (!typed.trim()) return (settle(), say(note));
  try {
    const packed = packedIn(typed);
    const { puzzle, notes } = await call("read", {
      text: packed ? await unpack(packed) : typed,
      partial: partial.checked,
    });
    if (isStale()) return;
    settle(puzzle);
    const { kind, size, cages } = puzzle;
    tell(
      note,
      "good",
      `Read a ${size}×${size} ${KINDS[kind]} with ${counted(cages.length, "cage")}.`,
      ...notes.map(plain),
    );
  } catch (error) {
    if (isStale()) return;
    const answer = error instanceof Refusal ? error.answer : undefined;
    settle(answer?.puzzle);
    // Source lines and their carets must not wrap.
    const lines = (answer?.error.excerpt ?? /** @type {Error} */ (error).message).split("\n");
    tell(note, "bad", ...lines.map((line) => (/^[ \d]*\|/.test(line) ? make("samp", {}, line) : plain(line))));
  }
}

export function readAgain() {
  /** @type {Promise<void>} */
  const mine = reading.then(() => read(() => reading === mine)).catch(report);
  reading = mine;
}

watch(() => {
  if (isOwnChange) return;
  // Text that the grid has moved on from would overwrite the changes at its next keystroke.
  if (state === "read") box.value = "";
  else state = "set aside";
  say(note);
});

box.addEventListener("input", readAgain);
document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  if (byId("enter").hidden || event.target === byId("target") || !text.trim()) return;
  if (event.target === box && note.matches(".bad") && text.length <= LONGEST_CORRECTION) return;
  event.preventDefault();
  box.value = text;
  readAgain();
});
