// What outlives the page. Storage holds the truth: a value is read again before each change, so tabs build on each
// other's work. Version 1 must always open.

import { byId, onClick } from "./dom.js";
import { parse, stringify } from "./json.js";

const VERSION = 2;
const MOST_UNDOS = 100;

/**
 * A value with its own Undo and Redo, under one key of the browser's storage.
 * @template {object} T
 * @template {object} [About=object] what is kept beside the value, and is not undone
 */
export class Saved {
  /** @type {T[]} */
  past = [];
  /** @type {T[]} */
  future = [];
  /** @type {string | null} What storage held when it was last read or written. */
  #text = null;
  #isSound;

  /**
   * @param {string} key
   * @param {T} now the value, unless storage has one
   * @param {About} about likewise
   * @param {(value: T, about: About) => boolean} isSound whether a stored value has the right shape
   */
  constructor(key, now, about, isSound) {
    this.key = key;
    this.now = now;
    this.about = about;
    this.#isSound = isSound;
    this.refresh();
  }

  /** Takes up what another tab has saved, and says whether there was any. */
  refresh() {
    const text = recall(this.key);
    if (!text || text === this.#text) return false;
    this.#text = text;
    try {
      const { version, now, about = {}, past, future = [] } = parse(text);
      const isSound = [now, ...past, ...future].every((value) => this.#isSound(value, about));
      if (![1, VERSION].includes(version) || !isSound) throw new Error("unreadable");
      Object.assign(this, { now, about, past, future });
      return true;
    } catch {
      putAside(this.key, text);
      return false;
    }
  }

  /** @param {T} value */
  set(value) {
    this.refresh();
    if (stringify(value) === stringify(this.now)) return;
    [this.past, this.now, this.future] = [[...this.past, this.now].slice(-MOST_UNDOS), value, []];
    this.store();
  }

  /**
   * Says whether it was saved.
   * @param {Partial<About>} changes
   */
  note(changes) {
    this.refresh();
    this.about = { ...this.about, ...changes };
    return this.store();
  }

  undo() {
    this.refresh();
    this.#shift(this.past, this.future);
  }

  redo() {
    this.refresh();
    this.#shift(this.future, this.past);
  }

  /**
   * @param {T[]} from
   * @param {T[]} to
   */
  #shift(from, to) {
    const value = from.pop();
    if (!value) return;
    to.push(this.now);
    this.now = value;
    this.store();
  }

  /** Where there is no room for the history, the value is saved without it. Failing that, the player is warned. */
  store() {
    const { now, about, past, future } = this;
    const isSaved = [{ past, future }, { past: [] }].some((history) => {
      const text = stringify({ version: VERSION, now, about, ...history });
      return remember(this.key, text) && (this.#text = text);
    });
    warnUnless(isSaved);
    return isSaved;
  }
}

let isWarned = false;

/** @param {boolean} isSaved */
function warnUnless(isSaved) {
  if (isSaved || !isWarned) byId("unsaved").hidden = isSaved;
  isWarned = !isSaved;
}

onClick({ "dismiss-unsaved": () => (byId("unsaved").hidden = true) });

/**
 * What cannot be read may be a later release's, so it is not lost.
 * @param {string} key
 * @param {string} text
 */
export function putAside(key, text) {
  if (remember(`${key}.unread`, text)) forget(key);
}

/**
 * Storage may be full or switched off.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export function recall(key) {
  return withStorage((storage) => storage.getItem(key)) ?? null;
}

/**
 * A small value of no great worth, if it is there and is JSON.
 * @param {string} key
 * @returns {any}
 */
export function recallJson(key) {
  return withStorage((storage) => JSON.parse(storage.getItem(key) ?? "")) ?? undefined;
}

/**
 * Says whether it could.
 * @param {string} key
 * @param {string} text
 */
export function remember(key, text) {
  return withStorage((storage) => storage.setItem(key, text) ?? true) ?? false;
}

/** @param {string} key */
export function forget(key) {
  withStorage((storage) => storage.removeItem(key));
}

export function storedKeys() {
  return withStorage(Object.keys)?.filter((key) => key.startsWith("cagewise.")) ?? [];
}
