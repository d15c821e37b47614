// Steps shown one at a time, forwards and back: a walkthrough, a hint, or a lesson's example.

import * as board from "./board.js";
import { counted, make, reveal } from "./dom.js";
import { lessonLink } from "./ladder.js";

/** @import { Changes, Place, Puzzle, Step } from "../types.js" */

/**
 * One picture from inside a what-if or cases: an assumption, or a step that follows from it.
 * @typedef {{supposed: Changes[], step?: Step, text: string}} Frame
 */

/**
 * All that the engine needs of a step already taken.
 * @param {Changes} step
 * @returns {Changes}
 */
function changesOf({ places, removes, facts }) {
  return { places, removes, facts };
}

/**
 * The letter by which other steps cite this one, as in 7b. A move of one line has none.
 * @param {Step[]} steps
 * @param {Step} step
 */
export function letterOf(steps, { move, line = 1 }) {
  /** @type {(number: number) => string} */
  const letters = (number) =>
    number > 0 ? letters(Math.floor((number - 1) / 26)) + (((number - 1) % 26) + 10).toString(36) : "";
  return steps.some((other) => other.move === move && (other.line ?? 1) > 1) ? letters(line) : "";
}

/** @param {Changes} assumption */
function inWords({ places = {}, removes = {}, facts = [] }) {
  return [
    ...Object.entries(places).map(([cell, digit]) => `${cell} is ${digit}`),
    ...Object.entries(removes).map(([cell, digits]) => `${cell} is not ${digits.join(" or ")}`),
    ...facts.map((fact) => {
      const [cells, less] = [fact.cells.join("+"), fact.against?.map((cell) => ` − ${cell}`).join("") ?? ""];
      if ("combos" in fact) return `${cells} is ${fact.combos.map((combo) => `{${combo}}`).join(" or ")}`;
      if ("product" in fact) return `${fact.cells.join("×")} makes ${fact.product.join("/").replace(/\/1$/, "")}`;
      return `${cells}${less} makes ${"sums" in fact ? fact.sums.join(" or ") : fact.sum}`;
    }),
  ].join(", and ");
}

/**
 * @param {Step} step
 * @returns {Frame[]}
 */
function framesOf({ assume, steps = [], cases = assume ? [{ assume, steps, text: "" }] : [] }) {
  return cases.flatMap(({ assume, steps = [] }, index) => [
    {
      supposed: [assume],
      text: `${cases.length > 1 ? `Case ${index + 1} of ${cases.length}. ` : ""}Suppose that ${inWords(assume)}.`,
    },
    ...steps.map((step, at) => ({ supposed: [assume, ...steps.slice(0, at)], step, text: step.text })),
  ]);
}

export class Walk {
  /** @type {Step[]} */
  steps = [];
  /** The step on the grid, or -1. */
  index = -1;
  /** Which of its frames is on the grid, from 1; or 0 for the step itself. */
  #inner = 0;
  /** @type {Puzzle | undefined} */
  #puzzle;
  #card = make("div", { className: "card", ariaLive: "polite" });
  #slider = make("input", { type: "range", min: "1", ariaLabel: "Step" });
  #controls = make(
    "div",
    { className: "row" },
    make("button", { onclick: () => this.#turn(-1) }, "‹ Back"),
    this.#slider,
    make("button", { onclick: () => this.#turn(1) }, "Forward ›"),
  );

  /**
   * @param {HTMLElement} element
   * @param {() => void} [onStep]
   */
  constructor(element, onStep) {
    this.element = element;
    this.onStep = onStep;
    element.className = "walk";
    element.append(this.#controls, this.#card);
    this.#slider.addEventListener("input", () => this.go(this.#slider.valueAsNumber - 1));
    this.close();
  }

  /** @param {{puzzle?: Puzzle, steps?: Step[]}} trace */
  load({ puzzle, steps = [] }) {
    [this.#puzzle, this.steps] = [puzzle, steps];
    this.#slider.max = String(steps.length);
    this.close();
  }

  close() {
    [this.index, this.#inner] = [-1, 0];
    this.element.hidden = true;
  }

  /** The place, for an address. */
  get params() {
    return { step: this.index + 1, inner: this.#inner };
  }

  /**
   * Goes to the place that an address names, and says whether there is one.
   * @param {Place["params"]} params
   */
  resume({ step, inner }) {
    if (!this.steps[Number(step) - 1]) return false;
    this.go(Number(step) - 1, { inner: Number(inner) });
    return true;
  }

  /**
   * @param {number} index
   * @param {{from?: number, inner?: number}} options `from` is the first step not yet seen, where the lead-up starts
   */
  go(index, { from = index, inner = 0 } = {}) {
    const [step, puzzle] = [this.steps[index], this.#puzzle];
    if (!step || !puzzle) return;
    const frames = framesOf(step);
    const frame = frames[inner - 1];
    const hadFocus = this.#card.contains(document.activeElement);
    [this.index, this.#inner] = [index, frame ? inner : 0];
    this.element.hidden = false;
    this.#controls.hidden = this.steps.length < 2 && !frame;
    this.#slider.value = String(index + 1);
    const outside = `${step.move ? `Move ${step.move}${letterOf(this.steps, step)} · ` : ""}step ${index + 1} of ${this.steps.length}`;
    const place = make("small", {}, frame ? `supposing · ${inner} of ${frames.length}` : outside);
    const head = make("div", { className: "row" }, lessonLink((frame?.step ?? step).rule, puzzle.size), place);
    const onclick = () => this.go(index, { inner: frame ? 0 : 1 });
    const door =
      frames.length > 0 ? [make("button", { onclick }, frame ? "To the conclusion" : "Step through it")] : [];
    this.#card.replaceChildren(head, make("p", {}, (frame ?? step).text), ...door, ...this.#leadUp(from, index));
    const before = this.steps.slice(0, index).map(changesOf);
    board.draw({ puzzle, before, supposed: frame?.supposed.map(changesOf), step: frame ? frame.step : step });
    if (hadFocus) (this.#controls.hidden ? this.#card : this.#controls).querySelector("button")?.focus();
    reveal(this.element);
    this.onStep?.();
  }

  /**
   * One step on or back. Either end of a what-if leads out to its conclusion.
   * @param {1 | -1} way
   */
  #turn(way) {
    if (this.#inner > 0) this.go(this.index, { inner: this.#inner + way });
    else this.go(this.index + way);
  }

  /**
   * What the arrows, Home and End do while a step is shown.
   * @param {KeyboardEvent} event
   */
  key({ key }) {
    if (this.index < 0) return undefined;
    return {
      ArrowLeft: () => this.#turn(-1),
      ArrowRight: () => this.#turn(1),
      Home: () => this.go(0),
      End: () => this.go(this.steps.length - 1),
    }[key];
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #leadUp(from, to) {
    if (from >= to) return [];
    const item = (/** @type {Step} */ step, /** @type {number} */ at) =>
      make("li", {}, make("button", { className: "text", onclick: () => this.go(from + at) }, step.text));
    const summary = make("summary", {}, `After ${counted(to - from, "step")} that placed no digit`);
    return [make("details", {}, summary, make("ol", {}, ...this.steps.slice(from, to).map(item)))];
  }
}
