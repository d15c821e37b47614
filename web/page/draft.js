// The puzzle that is being entered.

import { cageAt, doubtsOf, isRead, KILLER_SIZES, looksLikePuzzle, placeOf } from "./puzzle.js";
import { Saved } from "./saved.js";

/** @import { Doubt, Kind, Puzzle } from "../types.js" */

/** @type {Saved<Puzzle>} */
export const draft = new Saved(
  "cagewise.draft",
  /** @type {Puzzle} */ ({ kind: "killer", size: 9, cages: [] }),
  {},
  looksLikePuzzle,
);

/** @type {((isAnother: boolean) => void)[]} */
const watchers = [];

/** @param {(isAnother: boolean) => void} watcher hears of each change, and whether it brought another puzzle */
export function watch(watcher) {
  watchers.push(watcher);
}

export function announce(isAnother = false) {
  for (const watcher of watchers) watcher(isAnother);
}

export function entered() {
  return draft.now;
}

/** @param {Puzzle} puzzle */
export function adopt(puzzle) {
  draft.set(puzzle);
  announce(true);
}

/**
 * What a mended reading keeps: its picture, the player's entries, and the doubts about all that is as it was.
 * @param {Puzzle} old
 * @param {Puzzle} mended
 * @returns {Partial<Puzzle>}
 */
function keptOfReading(old, mended) {
  if (!isRead(old) || old.size !== mended.size) return {};
  const seen = (/** @type {Puzzle} */ puzzle, /** @type {Doubt} */ { cell = "", next }) => {
    const cage = cageAt(puzzle, cell);
    return String(next ? Boolean(cage?.cells.includes(next)) : [cage?.target, cage?.op, puzzle.givens?.[cell]]);
  };
  const doubts = doubtsOf(old).filter((doubt) => seen(old, doubt) === seen(mended, doubt));
  const entries = Object.entries(old.progress?.digits ?? {}).filter(([cell]) => !mended.givens?.[cell]);
  const progress = entries.length > 0 ? { digits: Object.fromEntries(entries) } : undefined;
  return { progress, meta: { ...mended.meta, doubts, picture: old.meta?.picture } };
}

/**
 * A changed puzzle is no longer the one that was named, graded or begun.
 * @param {Partial<Puzzle>} changes
 */
export function edit(changes) {
  const { meta } = entered();
  const title = meta?.title ? { title: meta.title } : undefined;
  const puzzle = { ...entered(), id: undefined, version: undefined, progress: undefined, meta: title, ...changes };
  const relations = puzzle.relations?.filter(({ left, right }) => cageAt(puzzle, left) && cageAt(puzzle, right));
  // A killer of a size that has no boxes must say so.
  const hasNone = puzzle.kind === "killer" && !KILLER_SIZES.includes(puzzle.size);
  const regions = puzzle.regions ?? (hasNone ? [] : undefined);
  draft.set({ ...puzzle, ...keptOfReading(entered(), puzzle), relations, regions });
  announce();
}

/**
 * Keeps all that still fits.
 * @param {Kind} kind
 * @param {number} size
 */
export function reshape(kind, size) {
  const old = entered();
  const fits = (/** @type {string} */ cell) => Math.max(placeOf(cell).row, placeOf(cell).column) <= size;
  const givens = Object.entries(old.givens ?? {}).filter(([cell, digit]) => fits(cell) && digit <= size);
  const kept = (/** @type {string[][] | undefined} */ lists) =>
    size === old.size && lists?.length ? lists : undefined;
  const cages = old.cages.filter(({ cells }) => cells.every(fits));
  edit({ kind, size, cages, givens: Object.fromEntries(givens), regions: kept(old.regions), houses: kept(old.houses) });
}
