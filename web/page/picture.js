// A picture that is chosen, dropped, pasted or photographed: has it read, and shows it beside the reading.

import { go, here } from "./address.js";
import * as board from "./board.js";
import { byId, make, offer, onClick, press, say, tell } from "./dom.js";
import { doubts } from "./doubts.js";
import { adopt, entered, watch } from "./draft.js";
import { readPicture } from "./engine.js";
import { work } from "./jobs.js";
import { allCells, captionOf, freshSeed, placeOf } from "./puzzle.js";

/** @import { Sighting } from "../types.js" */

const [frame, canvas, marks] = [byId("source"), byId("source-image", HTMLCanvasElement), byId("source-cells")];
const [menu, note] = [byId("sightings", HTMLSelectElement), byId("picture-status")];

/** @type {Sighting[]} The puzzles of the last file. Their pictures are never stored. */
let sightings = [];
/** A reading's `meta.picture` is this plus its index, so that Undo never sets it beside another's picture. */
let firstId = 0;
/** @type {Sighting | undefined} */
let painted;

/** The picture that the puzzle on the grid was read from, if it is still at hand. */
function current() {
  const id = entered().meta?.picture;
  return typeof id === "number" ? sightings[id - firstId] : undefined;
}

/** @param {number} index */
function choose(index) {
  const { puzzle, doubts } = sightings[index];
  adopt({ ...puzzle, meta: { doubts, picture: firstId + index } });
}

/** @param {Blob} file */
async function read(file) {
  if (here().section !== "enter") go("#enter");
  say(note);
  await work("Reading the picture…", async (signal) => {
    try {
      [sightings, firstId] = [await readPicture(file, signal), freshSeed()];
    } catch (error) {
      signal.throwIfAborted();
      return tell(note, "bad", /** @type {Error} */ (error).message, "The grid is as it was.");
    }
    offer(
      menu,
      sightings.map((sighting, index) => [String(index), labelOf(sighting, index)]),
      "0",
    );
    choose(0);
    scrollTo(0, 0);
  });
}

/**
 * @param {Sighting} sighting
 * @param {number} index
 */
function labelOf({ puzzle, page }, index) {
  const place = page && sightings.some((other) => other.page !== page) ? `, page ${page}` : "";
  return `Puzzle ${index + 1} of ${sightings.length}: ${captionOf(puzzle).sort}${place}`;
}

/** @param {Sighting} sighting */
async function paint(sighting) {
  painted = sighting;
  const { png, grid, puzzle } = sighting;
  frame.style.setProperty("--start", `${100 * grid.start}%`);
  frame.style.setProperty("--side", `${100 * grid.side}%`);
  frame.style.setProperty("--size", String(puzzle.size));
  marks.replaceChildren(...allCells(puzzle.size).map((cell) => make("i", { title: cell })));
  // A canvas, since the page's policy lets an <img> show only the page's own files.
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  if (painted !== sighting) return;
  [canvas.width, canvas.height] = [image.width, image.height];
  canvas.getContext("2d")?.drawImage(image, 0, 0);
}

/** Shows the picture, if there is one, with the doubts and the cursor marked as they are on the grid. */
export function showPicture() {
  const sighting = current();
  frame.hidden = byId("whole-picture").hidden = !sighting;
  menu.hidden = !sighting || sightings.length < 2;
  if (!sighting) return;
  menu.value = String(sightings.indexOf(sighting));
  if (sighting !== painted) void paint(sighting);
  const doubted = doubts().map(({ cell }) => cell);
  for (const mark of marks.querySelectorAll("i")) {
    mark.classList.toggle("doubted", doubted.includes(mark.title));
    mark.classList.toggle("cursor", mark.title === board.cursor);
  }
  // Where there is room only for a strip of the picture, it follows the cursor.
  const { start, side } = sighting.grid;
  const middle = start + (side * (placeOf(board.cursor).row - 0.5)) / sighting.puzzle.size;
  frame.scrollTop = middle * frame.scrollHeight - frame.clientHeight / 2;
}

watch(() => say(note));
marks.addEventListener("click", ({ target }) => target instanceof HTMLElement && board.tap(target.title));
menu.addEventListener("change", () => choose(Number(menu.value)));
for (const input of ["picture-file", "camera"].map((id) => byId(id, HTMLInputElement)))
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    // Or the same file could not be chosen twice.
    input.value = "";
    if (file) void read(file);
  });
onClick({
  "choose-picture": () => byId("picture-file").click(),
  "take-photo": () => byId("camera").click(),
  "whole-picture"() {
    press(byId("whole-picture"), frame.classList.toggle("whole"));
    showPicture();
    scrollTo(0, 0);
  },
});

document.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
document.addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  void read(file);
});
document.addEventListener(
  "paste",
  (event) => {
    const [file, text] = [event.clipboardData?.files[0], event.clipboardData?.getData("text") ?? ""];
    // A spreadsheet copies its cells as a picture too, and the text is surer. A file comes with its name alone.
    if (!file || /[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    event.stopPropagation();
    void read(file);
  },
  { capture: true },
);
