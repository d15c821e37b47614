// Every game that was begun, each under its own key. The puzzle and its starting position say which game it is.

import { parse, stringify } from "./json.js";
import { looksLikePuzzle } from "./puzzle.js";
import { forget, putAside, recall, Saved, storedKeys } from "./saved.js";

/** @import { About, Game, Position, Puzzle } from "../types.js" */

/** @typedef {Saved<Position, About>} SavedGame */

const PREFIX = "cagewise.games.";
const VERSION_1_KEY = "cagewise.game";

/** @type {Map<string, SavedGame>} Where storage fails, these are all that there is. */
const known = new Map();

/**
 * The same for the same puzzle, however its JSON is ordered: a 64-bit FNV-1a hash.
 * @param {Puzzle} puzzle
 */
function keyOf({ kind, size, cages, givens, diagonals, regions, houses, relations, progress, meta }) {
  const sorted = (/** @type {object | undefined} */ record) => Object.entries(record ?? {}).sort();
  const clues = cages.map(({ target, op, cells }) => [[...cells].sort(), String(target), op ?? "+"]).sort();
  const variants = [Boolean(diagonals), regions, houses ?? [], relations ?? []];
  const text = stringify([kind, size, clues, variants, [givens, progress?.digits, progress?.marks].map(sorted)]);
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text + stringify([meta?.title, meta?.needs])))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return PREFIX + hash.toString(16);
}

/**
 * @param {Puzzle} puzzle
 * @returns {Position}
 */
export function startOf({ progress }) {
  return { digits: progress?.digits ?? {}, marks: progress?.marks ?? {}, struck: {}, rubbed: {} };
}

/**
 * @param {Position} position
 * @param {About} about
 */
function isSound({ digits, marks, struck, rubbed }, { puzzle }) {
  return looksLikePuzzle(puzzle) && Boolean(digits && marks && struck && rubbed);
}

/** @param {string} key */
function load(key) {
  const game = known.get(key) ?? new Saved(key, /** @type {Position} */ ({}), /** @type {About} */ ({}), isSound);
  game.refresh();
  if (game.about.puzzle) known.set(key, game);
  return known.get(key);
}

/** @param {Puzzle} puzzle */
export function find(puzzle) {
  return load(keyOf(puzzle));
}

/** The last played first. */
export function all() {
  const keys = storedKeys().filter((key) => key.startsWith(PREFIX) && !key.endsWith(".unread"));
  const games = [...new Set([...keys, ...known.keys()])].flatMap((key) => load(key) ?? []);
  return games.sort((one, other) => other.about.played - one.about.played);
}

/**
 * The game of this puzzle. A new one that starts from the clues takes the settings of the last.
 * @param {Puzzle} puzzle
 */
export function begin(puzzle) {
  const [key, last] = [keyOf(puzzle), puzzle.progress ? undefined : all()[0]?.about];
  const about = { puzzle, automatic: Boolean(last?.automatic), ignoreMarks: Boolean(last?.ignoreMarks), played: 0 };
  return keep(load(key) ?? new Saved(key, startOf(puzzle), /** @type {About} */ (about), isSound));
}

/** @param {SavedGame} game */
export function keep(game) {
  known.set(game.key, game);
  game.store();
  return game;
}

/** @param {SavedGame} game */
export function remove({ key }) {
  known.delete(key);
  forget(key);
}

/**
 * @param {SavedGame} saved
 * @returns {Game}
 */
export function gameOf({ now, about }) {
  return { ...now, ...about };
}

/** Version 1 kept one history, in which a new game was a step. Each puzzle in it becomes a game. */
function migrate() {
  const text = recall(VERSION_1_KEY);
  if (!text) return;
  try {
    /** @type {{version: number, now: Game, past: Game[]}} */
    const { version, now, past } = parse(text);
    const steps = [...past, now].map((step) => ({ ...step, rubbed: {} }));
    if (version !== 1 || !steps.every((step) => isSound(step, step))) throw new Error("unreadable");
    /** @type {Map<string, SavedGame>} */
    const games = new Map();
    for (const [played, { puzzle, digits, marks, struck, rubbed, automatic }] of steps.entries()) {
      const [key, position] = [keyOf(puzzle), { digits, marks, struck, rubbed }];
      const game = games.get(key) ?? begin(puzzle.meta?.needs ? { ...puzzle, progress: { digits, marks } } : puzzle);
      games.set(key, game);
      if (
        ![...game.past, game.now].some((old) => stringify(old) === stringify(position)) ||
        game.about.played <= played
      )
        game.set(position);
      game.about = { ...game.about, automatic, played: Math.max(played, game.about.played) };
      game.store();
    }
    if ([...games.values()].every((game) => game.store())) forget(VERSION_1_KEY);
  } catch {
    putAside(VERSION_1_KEY, text);
  }
}

migrate();
