// A picture is read, shown beside its reading, and mended.

import assert from "node:assert/strict";
import axe from "axe-core";
import { button, CAGES, cellSays, drawn, inView, paste, says, solved, tapKeys, TEXT } from "./actions.js";
import { DESKTOP, PHONE, settled, startServer, startSite, testers } from "./hosts.js";

const onHost = testers();
const on = onHost(startServer);
const PNG = drawn(TEXT, "png");
const WORKS = /Calcudoku 4×4, read from a picture.*It has one solution/;

async function choose(page, buffer, by = "Read a picture or PDF") {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, by).click()]);
  await chooser.setFiles({ name: "puzzle", mimeType: "application/octet-stream", buffer });
}

/** The puzzle as the reader gives it, but with other cages in place of the first two. */
function misread(doubts, ...first) {
  const cages = [...first, ...CAGES.slice(2)].map(([target, op, cells]) => {
    return { target: Number(target), op, cells: cells.split(" ") };
  });
  return JSON.stringify({ kind: "calcudoku", size: 4, cages, meta: { doubts } });
}

let site;
const onSite = onHost(async () => ({ ...(site = await startSite()), loaded() {} }));

onSite(PHONE, "the static site fetches its reader for the first photo, and then reads offline", async (page) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await choose(page, PNG, "Take a photo");
  await says(page, "#reading-status", WORKS);
  await inView(page, "#board", "#source", "#reading-status");
  await button(page, "Clear").tap();
  await page.locator("#source").waitFor({ state: "hidden" });
  await site.loaded(page);
  await choose(page, PNG);
  await says(page, "#reading-status", WORKS);
  await solved(page);
});

onHost(startSite)(DESKTOP, "offline before any picture, it says what is missing", async (page) => {
  await choose(page, PNG);
  await says(page, "#picture-status.bad", "The reader of pictures could not be loaded");
});

on(DESKTOP, "a picture that is dropped on any screen is shown beside its reading", async (page, url) => {
  await page.goto(`${url}#learn`);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], "puzzle.png"));
      return transfer;
    },
    [...PNG],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await says(page, "#reading-status", WORKS);
  await inView(page, "#board", "#source");
  await page.locator('#source [title="r1c4"]').click();
  await says(page, "#enter-status", "Editing the cage at r1c3 (7+)");
  await page.reload();
  await says(page, "#reading-status", WORKS);
  await solved(page);
});

on(DESKTOP, "a screenshot is pasted, and its doubt stays until it is confirmed", async (page) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const loose = "calcudoku 4\n3+ A1 B1\n7+ C1 D1\n7+ A2 B2\n3+ C2 D2\n3+ A3 B3\n7+ C3 D3\n7+ A4 B4\n3+ C4 D4";
  await page.evaluate(
    (bytes) => {
      const image = new Blob([Uint8Array.from(bytes)], { type: "image/png" });
      return navigator.clipboard.write([new ClipboardItem({ "image/png": image })]);
    },
    [...drawn(loose, "png")],
  );
  await page.keyboard.press("ControlOrMeta+V");
  await says(page, "#reading-status.bad", "It has several solutions");
  const doubt = page.locator("#doubts li", { hasText: "several solutions" });
  await doubt.waitFor();
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"], preload: false }));
  assert.deepEqual(violations, []);
  await doubt.getByRole("button", { name: "It is right" }).click();
  await doubt.waitFor({ state: "detached" });
});

// On the static site, since an unoptimised server is slow to draw a page.
onSite(DESKTOP, "each puzzle of a PDF can be chosen", async (page) => {
  await choose(page, drawn(`calcudoku 3\n3/ A1 B1\n2 C1\n5+ A2 A3\n3x B2 C2\n1- B3 C3\n\n${TEXT}`, "pdf"));
  await says(page, "#reading-status", "Calcudoku 3×3");
  await page.getByLabel("Which puzzle of the picture").selectOption({ index: 1 });
  await says(page, "#reading-status", WORKS);
});

on(PHONE, "a file with no puzzle is refused with the cause, and the grid stays", async (page) => {
  await paste(page);
  const refusals = [
    [Buffer.from("A shopping list"), "not a PNG, JPEG, WebP or PDF"],
    [PNG.subarray(0, 200), "damaged"],
    [await page.locator("header").screenshot(), "No puzzle was found"],
  ];
  for (const [file, cause] of refusals) {
    await choose(page, file);
    await says(page, "#picture-status.bad", cause);
    await inView(page, "#picture-status");
  }
  await solved(page);
});

on(PHONE, "a doubted clue is mended with a tap and its digits, and Undo brings the doubt back", async (page) => {
  await paste(page, misread([{ cell: "r1c3", text: "The clue is unclear." }], CAGES[0], ["5", "+", "r1c3 r1c4"]));
  await says(page, "#reading-status.bad", "1 doubt to check. It has no solution");
  await button(page, "Mend r1c3").tap();
  await says(page, "#enter-status", "The clue is unclear.");
  await tapKeys(page, "7");
  await button(page, "Change").tap();
  await says(page, "#reading-status.good", WORKS);
  await button(page, "Undo").tap();
  await says(page, "#doubts", "The clue is unclear.");
});

on(PHONE, "a tap on a line puts a wall in, and another takes one out", async (page) => {
  const tapLineBefore = async (cell) => {
    await settled(page);
    const { height } = await page.locator(`#${cell}`).boundingBox();
    await page.locator(`#${cell}`).tap({ position: { x: 3, y: height / 2 } });
  };
  await paste(page, misread([], ["6", "*", "r1c1 r1c2 r1c3 r2c1"], ["4", "=", "r1c4"]));
  await button(page, "Mend walls").tap();
  await tapLineBefore("r1c3");
  await cellSays(page, "r1c3", "no clue");
  await button(page, "Mend walls").tap();
  await tapLineBefore("r1c4");
  await cellSays(page, "r1c3", "of 2 cells");
  await button(page, "Cages").tap();
  await page.locator("#r1c3").tap();
  await tapKeys(page, "7");
  await page.locator('#ops [data-op="+"]').tap();
  await button(page, "Change").tap();
  await says(page, "#reading-status.good", WORKS);
  await solved(page);
});
