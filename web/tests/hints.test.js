// Hints, checks and verdicts tell the truth, where a phone shows them.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import {
  ANSWER,
  ask,
  button,
  cellSays,
  inView,
  paste,
  play,
  says,
  tab,
  tapAll,
  tapKeys,
  TEXT,
  write,
} from "./actions.js";
import { PHONE, settled, startServer, testers } from "./hosts.js";

const on = testers()(startServer);
const KILLER = await readFile(new URL("../../puzzles/killer.txt", import.meta.url), "utf8");

on(PHONE, "a hint shades where to look, opens at its own step, and Place keeps its strikes", async (page) => {
  await play(page, KILLER);
  const answered = page.waitForResponse((response) => response.request().postData()?.includes('"call":"hint"'));
  await button(page, "Hint").tap();
  const { steps, key, technique } = await (await answered).json();
  await page.locator("#picture .fill-house").waitFor();
  await inView(page, "#play-status", "#board");
  await button(page, "More").tap();
  await inView(page, "#play-status", "#board");
  await button(page, "Show").tap();
  await says(page, "#hint-walk .card", `step ${key + 1} of ${steps.length}`);
  await inView(page, "#hint-walk .card", "#board");
  assert.ok(technique.startsWith(await page.locator("#hint-walk a").textContent()));
  await button(page, "Place").tap();
  const [[placed, digit]] = Object.entries(steps.at(-1).places);
  await cellSays(page, placed, `digit ${digit}`);
  for (const [cell, gone] of steps.flatMap(({ removes = {} }) => Object.entries(removes))) {
    const marks = /marks ([\d ]+)/.exec(await page.locator(`#${cell}`).getAttribute("aria-label"))?.[1];
    assert.ok(cell === placed || (marks && gone.every((digit) => !marks.includes(digit))), `${cell} has ${marks}`);
  }
  await button(page, "Check").tap();
  await says(page, "#play-status", "No mistakes");
});

on(PHONE, "Place keeps the strikes of a hint that cannot do without", async (page) => {
  await play(page, await readFile(new URL("../../puzzles/killer-tough.txt", import.meta.url), "utf8"));
  for (const label of ["Hint", "More", "Show", "Place"]) await button(page, label).tap();
  await page.locator('#cells [aria-label*="digit"]').waitFor();
  assert.notEqual(await page.locator('#cells [aria-label*="marks"]').count(), 0);
});

on(PHONE, "with automatic marks, Check blames only the mark that was struck", async (page) => {
  await play(page);
  await page.getByLabel("Automatic marks").tap();
  await cellSays(page, "r1c3", "marks 3 4");
  await button(page, "Marks").tap();
  await tapAll(page, "r1c3");
  await tapKeys(page, "13");
  await cellSays(page, "r1c3", "marks 4");
  await button(page, "Check").tap();
  await says(page, "#play-status.bad", /^1 mistake:The right digit is struck from r1c3\.$/);
  await inView(page, "#play-status");
  await button(page, "Undo").tap();
  await page.locator('#play-undo[aria-disabled="true"]').waitFor();
});

on(PHONE, "hints can ignore marks that Check still checks, and the choice is saved", async (page) => {
  await play(page);
  await page.getByLabel("Hints ignore my marks").tap();
  await button(page, "Marks").tap();
  await tapKeys(page, "23");
  await cellSays(page, "r1c1", "marks 2 3");
  await page.reload();
  await button(page, "Check").tap();
  await says(page, "#play-status.bad", "r1c1");
  await button(page, "Hint").tap();
  await says(page, "#play-status.tip", "Look at");
});

on(PHONE, "Solved is in view", async (page, url) => {
  const { puzzle } = await ask(url, { call: "read", text: TEXT });
  const cells = [...ANSWER].map((digit, at) => [`r${(at >> 2) + 1}c${(at % 4) + 1}`, Number(digit)]);
  await play(page, JSON.stringify({ ...puzzle, progress: { digits: Object.fromEntries(cells.slice(1)) } }));
  await write(page, "r1c1", "1");
  await says(page, "#play-status", "Solved");
  await inView(page, "#play-status", "#board");
  await says(page, "#games", "solved");
});

on(PHONE, "a house's total has one name on the screen", async (page, url) => {
  await page.goto(`${url}#learn/rule-of-45`);
  await button(page, "Practise in a Calcudoku").tap();
  await says(page, "#task", "Rule of 21");
  for (const label of ["Hint", "More"]) await button(page, label).tap();
  await says(page, "#play-status", "Rule of 21");
  await button(page, "Show").tap();
  await says(page, "#hint-walk a", "Rule of 21");
  assert.doesNotMatch(await page.locator("main").innerText(), /Rule of 45/);
});

for (const rule of ["what-if", "cases"]) {
  on(PHONE, `one can step through ${rule}, and see the supposed digits`, async (page, url) => {
    await page.goto(`${url}#learn/${rule}`);
    await button(page, "Step through it").tap();
    await says(page, "#lesson-walk", "Suppose that");
    const frames = Number(/supposing · 1 of (\d+)/.exec(await page.locator("#lesson-walk").textContent())[1]);
    for (let frame = 1; frame < frames; frame++) await button(page, "Forward ›").tap();
    await page.reload();
    await says(page, "#lesson-walk", `${frames} of ${frames}`);
    await page.locator('#cells [aria-label*="supposed"]').first().waitFor();
    if (rule === "what-if") await page.locator('#cells [aria-label*="flagged"]').first().waitFor();
    await button(page, "Forward ›").tap();
    await button(page, "Step through it").waitFor();
  });
}

on(PHONE, "the warning of no solution stays, and says flagged only where cells are", async (page) => {
  await paste(page, TEXT.replace("4 + r3c4", "7 + r3c4"));
  await button(page, "Solve it").tap();
  await says(page, "#diagnosis", "flagged");
  await inView(page, "#verdict");
  await button(page, "Walkthrough").tap();
  await says(page, "#solve-walk", "step 1 of");
  assert.doesNotMatch(await page.locator("#solve").innerText(), /flagged/);
  await tab(page, "Learn");
  await tab(page, "Solve");
  await says(page, "#solve-walk", "step 1 of");
  await says(page, "#verdict", "no solution");
  await inView(page, "#verdict");
});

on(PHONE, "a wrong given gets a pointer, and so do two typos", async (page, url) => {
  const { puzzle } = await ask(url, { call: "read", text: TEXT });
  await paste(page, JSON.stringify({ ...puzzle, givens: { r1c1: 1, r4c1: 4 } }));
  await button(page, "Solve it").tap();
  await cellSays(page, "r4c1", "flagged");
  await button(page, "The given 4 at r4c1 would work as 2").tap();
  await says(page, "#verdict", "unique");
  await tab(page, "Enter");
  await paste(page, TEXT.replace("6 * r1c1", "9 * r1c1").replace("24 * r2c2", "32 * r2c2"));
  await button(page, "Solve it").tap();
  await button(page, "The 9× at r1c1 would work as 6×, with the 32× at r2c2 as 24×").tap();
  await says(page, "#verdict", "unique");
  await settled(page);
});
