// The tool that puts in or takes out one wall, which parts a cage or joins two.

import { takeUp } from "./cages.js";
import { edit, entered, watch } from "./draft.js";
import { beside, cageAt, inOrder } from "./puzzle.js";

/** @import { Cage, Puzzle, Tool } from "../types.js" */

/**
 * @param {Puzzle} puzzle
 * @param {string} cell
 * @param {string} next
 */
export function isWall(puzzle, cell, next) {
  return !cageAt(puzzle, cell)?.cells.includes(next);
}

/**
 * A cage with another's clue. A cell alone shows no operation, so more cells leave that to be found.
 * @param {string[]} cells
 * @param {Cage} [clued]
 * @returns {Cage}
 */
function cageOf(cells, clued) {
  if (clued?.target === undefined) return { cells: inOrder(cells) };
  const op = entered().kind === "killer" ? "+" : cells.length === 1 ? "=" : clued.op === "=" ? "?" : clued.op;
  return { target: clued.target, op, cells: inOrder(cells) };
}

/**
 * Each cell goes with the nearer of two, so one wall also cuts through a block.
 * @param {string[]} cells
 * @param {string[]} seeds
 */
function parted(cells, seeds) {
  const sides = new Map(seeds.map((seed) => [seed, seed]));
  for (const [reached, side] of sides)
    for (const cell of cells) if (!sides.has(cell) && beside(cell, reached)) sides.set(cell, side);
  return seeds.map((seed) => cells.filter((cell) => (sides.get(cell) ?? seeds[0]) === seed));
}

/**
 * A clue is printed in a cage's first cell, so it stays with that. A part left without one is taken up for its target.
 * @param {string} cell
 * @param {string} next
 */
export function flipWall(cell, next) {
  const puzzle = entered();
  const old = [cell, next].map((it) => cageAt(puzzle, it) ?? { cells: [it] });
  const others = puzzle.cages.filter((cage) => !old.includes(cage));
  const cells = inOrder([...new Set(old.flatMap((cage) => cage.cells))]);
  const clued = cells.map((it) => cageAt(puzzle, it)).find((cage) => cage?.target !== undefined);
  const parts = isWall(puzzle, cell, next) ? [cells] : parted(cells, [cell, next]);
  const made = parts.map((part) => cageOf(part, part.includes(cells[0]) ? clued : undefined));
  edit({ cages: [...others, ...made] });
  const unclued = made.find(({ target }) => target === undefined);
  if (unclued) takeUp(unclued.cells[0]);
}

/** @type {string[]} A cell that waits for its neighbour to be tapped. */
let picked = [];
watch(() => (picked = []));

/** @type {Tool} */
export const walls = {
  picked: () => picked,
  buttons: () => ({ cancel: picked.length > 0 }),
  prompt: () => "Tap the line between two cells, or both cells, to put a wall in or take it out.",
  tap(cell, across) {
    const next = picked.find((other) => beside(other, cell)) ?? across;
    if (next) flipWall(cell, next);
    else picked = [cell];
  },
  remove() {},
  cancel: () => void (picked = []),
};
