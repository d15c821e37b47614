// The tools that enter all but the cages: givens, a jigsaw's boxes, extra houses, and signs between cages.

import * as board from "./board.js";
import { counted } from "./dom.js";
import { edit, entered, watch } from "./draft.js";
import { allCells, cageAt, inOrder, toggled, withEntry } from "./puzzle.js";

/** @import { Comparison, Tool } from "../types.js" */

/** @param {number | undefined} digit */
function setGiven(digit) {
  edit({ givens: withEntry(entered().givens, board.cursor, digit) });
}

/** @type {Tool} */
export const givens = {
  picked: () => [board.cursor],
  buttons: () => ({}),
  prompt: () => undefined,
  tap() {},
  type: (digit) => setGiven(entered().givens?.[board.cursor] === digit ? undefined : digit),
  erase: () => setGiven(undefined),
  remove: () => setGiven(undefined),
};

/**
 * A tool for sets of cells that hold every digit once. A tap on a finished one opens it.
 * @param {"regions" | "houses"} field
 * @param {string} noun
 * @returns {Tool}
 */
function houseTool(field, noun) {
  /** @type {string[]} */
  let cells = [];
  let opened = -1;
  const all = () => entered()[field] ?? [];
  const ownerOf = (/** @type {string} */ cell) => all().findIndex((house) => house.includes(cell));
  // Extra houses may overlap, so once one is begun every cell can join it.
  const mayJoin = (/** @type {string} */ cell) =>
    [-1, opened].includes(ownerOf(cell)) || (field === "houses" && cells.length > 0);
  const cancel = () => void ([cells, opened] = [[], -1]);
  const save = (/** @type {string[][]} */ houses) => {
    cancel();
    edit({ [field]: houses.length > 0 ? houses : undefined });
  };
  watch((isAnother) => {
    if (isAnother || opened >= 0) cancel();
    cells = cells.filter((cell) => allCells(entered().size).includes(cell));
  });
  return {
    picked: () => cells,
    buttons: () => ({ make: opened < 0 ? `Make ${noun}` : "Change", remove: opened >= 0, cancel: cells.length > 0 }),
    prompt: () => `Pick the ${entered().size} cells of a ${noun}: ${cells.length} so far, and ${all().length} made.`,
    tap(cell) {
      if (mayJoin(cell)) cells = toggled(cells, cell);
      else if (cells.length === 0) [opened, cells] = [ownerOf(cell), all()[ownerOf(cell)]];
    },
    drag(cell) {
      if (mayJoin(cell)) cells = [...new Set([...cells, cell])];
    },
    make() {
      if (cells.length !== entered().size)
        return `A ${noun} has ${entered().size} cells, and this has ${counted(cells.length, "cell")}.`;
      return save(opened < 0 ? [...all(), inOrder(cells)] : all().with(opened, inOrder(cells)));
    },
    remove: () => void (opened >= 0 && save(all().filter((_, index) => index !== opened))),
    cancel,
  };
}

export const regions = houseTool("regions", "box");
export const houses = houseTool("houses", "house");

/** @type {string[]} A cell of each of the cages to compare, in the order of the taps. */
let compared = [];
watch(() => (compared = []));

/** The relations, but for any between the two cages picked. */
function otherRelations() {
  const isPicked = (/** @type {string} */ cell) =>
    compared.some((picked) => cageAt(entered(), picked) === cageAt(entered(), cell));
  return entered().relations?.filter(({ left, right }) => !isPicked(left) || !isPicked(right)) ?? [];
}

/** @param {Comparison} is */
export function compare(is) {
  if (compared.length < 2) return "Tap a cell of each of the two cages first.";
  return edit({ relations: [...otherRelations(), { left: compared[0], is, right: compared[1] }] });
}

/** @type {Tool} */
export const signs = {
  picked: () => compared,
  buttons: () => ({
    remove: otherRelations().length < (entered().relations?.length ?? 0),
    cancel: compared.length > 0,
  }),
  prompt: () =>
    compared.length < 2
      ? "Tap the two cells that the sign stands between."
      : `How does the sum of the cage at ${compared[0]} compare with that at ${compared[1]}?`,
  tap(cell) {
    const cage = cageAt(entered(), cell);
    if (!cage) return "A sign compares two cages, and this cell is in none.";
    compared = compared.length === 1 && cageAt(entered(), compared[0]) !== cage ? [...compared, cell] : [cell];
    return undefined;
  },
  remove: () => edit({ relations: otherRelations() }),
  cancel: () => void (compared = []),
};
