// Steps shown one at a time, forwards and back: a walkthrough, a hint, or a lesson's example.

import * as board from "./board.js";
import { counted, make } from "./dom.js";
import { call } from "./engine.js";

/** @import { Changes, Puzzle, Rule, Step } from "../types.js" */

/** @type {Rule[]} */
export let ladder = [];

export async function loadLadder() {
  ladder = (await call("rules", {})).rules;
}

/** @param {string} id */
export function lessonLink(id) {
  return make("a", { href: `#learn/${id}` }, ladder.find((rule) => rule.id === id)?.name ?? id);
}

/**
 * @param {Step} step
 * @param {() => void} onclick
 */
export function stepButton(step, onclick) {
  return make("button", { className: "text", onclick }, step.text);
}

/**
 * @param {HTMLElement} list
 * @param {number} index which of its steps is on the grid
 */
export function markCurrent(list, index) {
  list.querySelectorAll("button").forEach((button, at) => (button.ariaCurrent = at === index ? "step" : null));
}

/**
 * All that the engine needs of a step already taken.
 * @param {Changes} step
 * @returns {Changes}
 */
function changesOf({ places, removes, facts }) {
  return { places, removes, facts };
}

export class Walk {
  /** @type {Step[]} */
  steps = [];
  /** The step on the grid, or -1. */
  index = -1;
  /** @type {Puzzle | undefined} */
  #puzzle;
  #card = make("div", { className: "card", ariaLive: "polite" });
  #slider = make("input", { type: "range", min: "1", ariaLabel: "Step" });
  #controls = make(
    "div",
    { className: "row" },
    make("button", { onclick: () => this.go(this.index - 1) }, "‹ Back"),
    this.#slider,
    make("button", { onclick: () => this.go(this.index + 1) }, "Forward ›"),
  );

  /**
   * @param {HTMLElement} element
   * @param {(index: number) => void} [onStep]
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
    this.#controls.hidden = steps.length < 2;
    this.close();
  }

  close() {
    this.index = -1;
    this.element.hidden = true;
  }

  /**
   * @param {number} index
   * @param {number} from the first step not yet seen: those from there lead up to this one
   */
  go(index, from = index) {
    const step = this.steps[index];
    if (!step) return;
    this.index = index;
    this.element.hidden = false;
    this.#slider.value = String(index + 1);
    const place = `${step.move ? `Move ${step.move} · ` : ""}step ${index + 1} of ${this.steps.length}`;
    const head = make("div", { className: "row" }, lessonLink(step.rule), make("small", {}, place));
    this.#card.replaceChildren(head, make("p", {}, step.text), ...this.#inside(step), ...this.#leadUp(from, index));
    this.#draw(this.steps.slice(0, index), step);
    this.onStep?.(index);
  }

  /**
   * What the arrows, Home and End do while a step is shown.
   * @param {KeyboardEvent} event
   */
  key({ key }) {
    const to = { ArrowLeft: this.index - 1, ArrowRight: this.index + 1, Home: 0, End: this.steps.length - 1 }[key];
    return this.index < 0 || to === undefined ? undefined : () => this.go(to);
  }

  /**
   * The steps of a what-if, each of which can be drawn under its assumption.
   * @param {Step} step
   */
  #inside({ assume = {}, steps = [] }) {
    const before = [...this.steps.slice(0, this.index), assume];
    return steps.length > 0 ? [this.#list(before, steps)] : [];
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #leadUp(from, to) {
    if (from >= to) return [];
    const list = this.#list(this.steps.slice(0, from), this.steps.slice(from, to));
    const summary = make("summary", {}, `After ${counted(to - from, "step")} that placed no digit`);
    return [make("details", { open: to - from <= 4 }, summary, list)];
  }

  /**
   * @param {Changes[]} before
   * @param {Step[]} steps
   */
  #list(before, steps) {
    const list = make("ol", {});
    steps.forEach((step, index) => {
      const show = () => {
        markCurrent(list, index);
        this.#draw([...before, ...steps.slice(0, index)], step);
        board.reveal();
      };
      list.append(make("li", {}, stepButton(step, show)));
    });
    return list;
  }

  /**
   * @param {Changes[]} before
   * @param {Step} step
   */
  #draw(before, step) {
    if (this.#puzzle) board.draw({ puzzle: this.#puzzle, before: before.map(changesOf), step });
  }
}
