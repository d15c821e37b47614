// Welcome: the rules and the notation in pictures of one small killer, which is then the first game.

import { addressOf, entitle } from "./address.js";
import * as board from "./board.js";
import { byId, onClick } from "./dom.js";
import { start } from "./shelf.js";

/** @import { Drawing, Puzzle, View } from "../types.js" */

/** @param {string} names */
const cells = (names) => names.split(" ");

/** @type {[number, string][]} */
const CAGES = [
  [9, "r1c1 r1c2 r2c1"],
  [5, "r1c3 r1c4"],
  [3, "r2c2 r2c3"],
  [6, "r2c4 r3c4 r4c4"],
  [4, "r3c1 r3c2"],
  [7, "r3c3 r4c3"],
  [6, "r4c1 r4c2"],
];

/** @type {Puzzle} */
const puzzle = {
  kind: "killer",
  size: 4,
  cages: CAGES.map(([target, names]) => ({ target, op: "+", cells: cells(names) })),
  meta: { title: "A first puzzle" },
};

/** @type {Drawing[]} One for each `.slide` of the section. */
const PICTURES = [
  {
    puzzle: { ...puzzle, progress: { digits: { r1c1: 3, r1c2: 2, r2c1: 4, r2c2: 1 } } },
    look: { area: cells("r1c1 r1c2 r2c1 r2c2") },
  },
  {
    puzzle: { ...puzzle, progress: { digits: { r1c1: 3, r1c2: 2, r2c1: 4 } } },
    look: { cells: cells("r1c1 r1c2 r2c1") },
  },
  { puzzle: { ...puzzle, progress: { marks: { r3c1: [1, 3], r3c2: [1, 3] } } }, look: { cells: cells("r3c1 r3c2") } },
  { puzzle },
];

/** @type {View} */
export const welcome = {
  show({ params }) {
    const index = PICTURES[Number(params.page) - 1] ? Number(params.page) - 1 : 0;
    const [back, next] = [byId("welcome-back", HTMLAnchorElement), byId("welcome-next", HTMLAnchorElement)];
    const slides = [...byId("welcome").querySelectorAll("article")];
    slides.forEach((slide, at) => (slide.hidden = at !== index));
    [back.hidden, next.hidden] = [index === 0, index === slides.length - 1];
    byId("welcome-skip").hidden = index > 0;
    byId("first-game").hidden = !next.hidden;
    back.href = addressOf("welcome", "", { page: index });
    next.href = addressOf("welcome", "", { page: index + 2 });
    entitle(slides[index].querySelector("h2")?.textContent ?? "", "Welcome");
    board.listen();
    board.name({ title: "Welcome", sort: `${index + 1} of ${slides.length}` });
    board.draw(PICTURES[index]);
  },
};

onClick({ "first-game": () => start(puzzle) });
