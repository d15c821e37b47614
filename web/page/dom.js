// Small helpers for the document. Text only ever enters it as text nodes.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`The page has no #${id}.`);
  return /** @type {T} */ (element);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<NoInfer<HTMLElementTagNameMap[K]>>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {Record<string, () => unknown>} actions what each button does, by its id */
export function onClick(actions) {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", () => action());
}

/**
 * @param {Element} button
 * @param {boolean} pressed
 */
export function press(button, pressed) {
  button.setAttribute("aria-pressed", String(pressed));
}

/**
 * Replaces what a note says. Each string is a paragraph.
 * @param {HTMLElement} note
 * @param {"" | "good" | "bad" | "tip"} tone
 * @param {...(Node | string)} parts
 */
export function say(note, tone = "", ...parts) {
  note.className = `note ${tone}`;
  note.replaceChildren(...parts.map((part) => (typeof part === "string" ? make("p", {}, part) : part)));
}

/**
 * As `say`, for what must be seen at once.
 * @type {typeof say}
 */
export function tell(note, tone, ...parts) {
  say(note, tone, ...parts);
  reveal(note);
}

/**
 * Scrolls only if it is out of sight, as it may be on a phone.
 * @param {HTMLElement} element
 */
export function reveal(element) {
  element.scrollIntoView({ block: "nearest" });
}

/**
 * A button with nothing to do is greyed but not disabled, which would lose the focus.
 * @param {Record<string, boolean>} buttons whether each has something to do, by its id
 */
export function enable(buttons) {
  for (const [id, isEnabled] of Object.entries(buttons)) byId(id).ariaDisabled = String(!isEnabled);
}

/** @param {(Node | string)[]} items */
export function bullets(items) {
  return make("ul", {}, ...items.map((item) => make("li", {}, item)));
}

/**
 * Fills a menu, and keeps its choice if that is still on offer.
 * @param {HTMLSelectElement} select
 * @param {[value: string, label: string][]} choices
 * @param {string} fallback
 */
export function offer(select, choices, fallback) {
  const chosen = select.value;
  select.replaceChildren(...choices.map(([value, label]) => new Option(label, value)));
  select.value = choices.some(([value]) => value === chosen) ? chosen : fallback;
}

/**
 * Fills a keypad with a key for each number.
 * @param {HTMLElement} keypad
 * @param {number[]} numbers
 * @param {(number: number) => unknown} type
 */
export function fillKeypad(keypad, numbers, type) {
  if (keypad.textContent === numbers.join("")) return;
  keypad.style.setProperty("--columns", String(numbers.length > 10 ? Math.ceil(numbers.length / 2) : numbers.length));
  keypad.replaceChildren(...numbers.map((number) => make("button", { onclick: () => type(number) }, String(number))));
}

/**
 * The digit that a key stands for, with Shift or without: 1 to 9, and A to G for 10 to 16.
 * @param {KeyboardEvent} event
 * @param {number} size
 */
export function digitOf({ key, code }, size) {
  const digit = parseInt(/^[1-9a-g]$/i.test(key) ? key : (/^Digit(\d)$/.exec(code)?.[1] ?? "0"), 17);
  return digit >= 1 && digit <= size ? digit : undefined;
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * The engine's message without its advice on the command's flags, or with the page's control in their place.
 * @param {string} message
 */
export function plain(message) {
  return message
    .replace(/mark the puzzle `partial`, or use `--partial`/g, "tick “Some cells have no cage”")
    .replace(/with `--kind (\w+)`/g, "as a $1")
    .replace(/(?:[;,.] | \()[^.;,(]*--[a-z][^.;]*/g, "");
}

/**
 * A message as a sentence. A cell's name keeps its small r.
 * @param {string} message
 */
export function sentence(message) {
  const text = plain(message);
  return `${/^r\d/.test(text) ? text : capital(text)}${/[.?!]$/.test(text) ? "" : "."}`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
