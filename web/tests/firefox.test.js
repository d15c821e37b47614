// The main paths in Firefox, which Puppeteer drives over WebDriver BiDi.

import assert from "node:assert/strict";
import { after, before, it } from "node:test";
import puppeteer from "puppeteer-core";
import { drawn as picture, TEXT } from "./actions.js";
import { PATIENCE, startServer, startSite } from "./hosts.js";

let browser;
before(async () => {
  const options = { executablePath: process.env.FIREFOX, timeout: PATIENCE, protocolTimeout: PATIENCE };
  browser = await puppeteer.launch({ browser: "firefox", ...options });
});
after(() => browser.close());

for (const [name, start] of Object.entries({ "the server": startServer, "the static build": startSite })) {
  it(`enters, solves, plays, teaches and reads a picture, on ${name}`, async (test) => {
    const host = await start();
    test.after(host.stop);
    const [page, faults] = [await browser.newPage(), []];
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => faults.push(error.message));
    const shows = (selector) => page.waitForSelector(selector, { visible: true });
    const says = (selector, text) => shows(`${selector}::-p-text(${text})`);
    const click = async (selector) => (await shows(selector)).click();
    const drawn = () => shows('#cells[aria-busy="false"]');

    await page.goto(host.url);
    await click("#welcome-skip");
    await shows("#target");
    await drawn();
    await click("#r1c1");
    await click("#r1c2");
    await page.keyboard.type("12\n");
    await shows('#r1c2[aria-label*="cage 12 of 2 cells"]');
    await page.$eval("#paste", (box, text) => box.dispatchEvent(new Event("input", void (box.value = text))), TEXT);
    await says("#paste-status", "Read a");
    await click("#solve-entered");
    await says("#verdict", "score");
    await click("#walk-through");
    await page.keyboard.press("ArrowRight");
    await says("#solve-walk", "step 2 of");
    await page.reload();
    await says("#solve-walk", "step 2 of");

    await click('nav [href="#enter"]');
    await click("#play-entered");
    await shows("#combos b");
    await page.keyboard.type("1");
    await shows('#r1c1[aria-label*="digit 1"]');
    await page.reload();
    await shows('#r1c1[aria-label*="digit 1"]');
    for (const label of ["Hint", "More", "Show"]) await (await says("#hint", label)).click();
    await click("#hint-walk a");
    await shows("#lesson-walk .card");
    await drawn();
    await click("#your-turn");
    await says("#task", "Your turn");

    await page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], "puzzle.png"));
        document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      [...picture(TEXT, "png")],
    );
    await says("#reading-status", "It has one solution");
    await shows("#source");
    await page.close();
    assert.deepEqual(faults, []);
  });
}
