// One small puzzle, and what a person does with it and sees of it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { settled } from "./hosts.js";

export const CAGES = [
  ["6", "*", "r1c1 r1c2 r2c1"],
  ["7", "+", "r1c3 r1c4"],
  ["24", "*", "r2c2 r3c2 r3c3"],
  ["2", "/", "r2c3 r2c4"],
  ["2", "-", "r3c1 r4c1"],
  ["4", "+", "r3c4 r4c4"],
  ["3", "?", "r4c2 r4c3"],
];
export const ANSWER = "1234341243212143";
export const TEXT = ["calcudoku 4", ...CAGES.map((cage) => cage.join(" "))].join("\n");

/** The bytes of a `png` or a `pdf` of the puzzles. */
export function drawn(input, format) {
  const options = format === "png" ? ["--width", "440"] : ["--no-answers"];
  return execFileSync(process.env.CAGEWISE, ["render", "-", "--to", format, ...options], { input });
}

export const fixture = async (name) => (await readFile(new URL(`fixtures/${name}`, import.meta.url), "utf8")).trim();
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const says = (page, id, text) => page.locator(id).filter({ hasText: text }).waitFor();
/** Waits until a screen reader would hear this of the cell. */
export const cellSays = (page, cell, text) => page.locator(`#${cell}[aria-label*="${text}"]`).waitFor();
export const selected = (page) =>
  page.locator('#cells [aria-selected="true"]').evaluateAll((all) => all.map(({ id }) => id));

export async function digits(page) {
  await settled(page);
  const labels = await page.getByRole("gridcell").evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  return labels.map((label) => /(?:digit|given) (\d+)/.exec(label)?.[1] ?? ".").join("");
}

export async function paste(page, text = TEXT) {
  await page.locator("#paste").fill("");
  await page.locator("#paste-status:empty").waitFor({ state: "attached" });
  await page.locator("#paste").fill(text);
  await says(page, "#paste-status", "Read a");
}

export async function play(page, text = TEXT) {
  await paste(page, text);
  await button(page, "Play it").click();
  await says(page, "#combos", /\d/);
  await settled(page);
}

export async function write(page, cell, digit) {
  await page.locator(`#${cell}`).click();
  await button(page, digit).click();
  await cellSays(page, cell, `digit ${digit}`);
}

export async function solved(page) {
  await button(page, "Solve it").click();
  await says(page, "#verdict", /unique.*score/);
  assert.equal(await digits(page), ANSWER);
}

export async function emptyCalcudoku(page) {
  await page.locator("#enter-kind").selectOption("calcudoku");
  await page.locator("#enter-size").selectOption("4");
  await settled(page);
}

export const tab = (page, name) => page.locator("nav").getByRole("link", { name }).click();

/** A real paste, which unlike `fill` does not empty the box first. */
export async function pasteFromClipboard(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.locator("#paste").focus();
  await page.keyboard.press("ControlOrMeta+V");
}

export async function tapAll(page, cells) {
  for (const cell of cells.split(" ")) await page.locator(`#${cell}`).tap();
}

export async function tapKeys(page, digits) {
  for (const digit of digits) await button(page, digit).tap();
}

export async function drawCage(page, target, cells) {
  await tapAll(page, cells);
  await tapKeys(page, target);
  await button(page, "Make cage").tap();
  await cellSays(page, cells.split(" ")[0], `cage ${target}`);
}

/** Whether all of it is on the screen, with nothing over it. */
export function isInView(page, selector) {
  return page.locator(selector).evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const isOnTop = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return top >= -1 && bottom <= innerHeight + 1 && isOnTop(top + 4) && isOnTop(bottom - 4);
  });
}

export async function inView(page, ...selectors) {
  await settled(page);
  for (const selector of selectors) assert.ok(await isInView(page, selector), `${selector} is out of view`);
}

/** The engine's own answer. */
export async function ask(url, request) {
  return (await fetch(`${url}call`, { method: "POST", body: JSON.stringify(request) })).json();
}
