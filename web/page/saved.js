// What outlives the page: the saved game and draft, and links. Each carries a version, and version 1 must always open.

import { parse, stringify } from "./json.js";

/** @import { Puzzle } from "../types.js" */

const VERSION = 1;
const MOST_UNDOS = 100;
/** Far above any real puzzle, and small enough that a link cannot unpack to more than memory holds. */
const LONGEST_LINK = 20_000;

/**
 * A value with its undo history, kept in the browser's storage.
 * @template {object} T
 */
export class Saved {
  /** @type {T | undefined} */
  now;
  /** @type {T[]} */
  past = [];

  /**
   * @param {string} name
   * @param {(value: T) => boolean} isSound whether a stored value has the right shape
   */
  constructor(name, isSound) {
    this.key = `cagewise.${name}`;
    const text = recall(this.key);
    if (!text) return;
    try {
      const { version, now, past } = parse(text);
      if (version !== VERSION || ![now, ...past].every(isSound)) throw new Error("unreadable");
      [this.now, this.past] = [now, past];
    } catch {
      // It may be a later release's, so it is put aside, not lost.
      remember(`${this.key}.unread`, text);
    }
  }

  /** @param {T} value */
  set(value) {
    if (stringify(value) === stringify(this.now ?? null)) return;
    if (this.now) this.past = [...this.past, this.now].slice(-MOST_UNDOS);
    this.replace(value);
  }

  /**
   * Changes the value without a step to undo.
   * @param {T} value
   */
  replace(value) {
    this.now = value;
    const store = (/** @type {T[]} */ past) => remember(this.key, stringify({ version: VERSION, now: value, past }));
    if (!store(this.past)) store([]);
  }

  undo() {
    const last = this.past.pop();
    if (last) this.replace(last);
  }
}

/** @param {Puzzle} puzzle */
export function looksLikePuzzle({ kind, size, cages }) {
  return (
    ["killer", "calcudoku"].includes(kind) && size >= 3 && size <= 16 && cages.every(({ cells }) => cells.length > 0)
  );
}

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * Says whether it could: storage may be full or switched off.
 * @param {string} key
 * @param {string} text
 */
export function remember(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * The version, a dot, and the puzzle's JSON, deflated and in URL-safe base64.
 * @param {Puzzle} puzzle
 */
export async function pack(puzzle) {
  const deflated = new Blob([stringify(puzzle)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (base64.length >= LONGEST_LINK) throw new Error("This puzzle is too large for a link.");
  return `${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * The text of the puzzle in a link, which the engine has yet to check.
 * @param {string} packed
 */
export async function unpack(packed) {
  const [version, base64] = packed.split(".");
  if (Number(version) > VERSION) throw new Error("This link was made by a later release of cagewise.");
  try {
    if (Number(version) !== VERSION || base64.length > LONGEST_LINK) throw new Error("unreadable");
    const bytes = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    return await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
  } catch (cause) {
    throw new Error("This link is damaged: part of it may have been cut off.", { cause });
  }
}
