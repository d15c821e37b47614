// The hint button, as it was installed, in a browser.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { it } from "node:test";
import { chromium } from "playwright-core";

const MEDIA = { ".html": "text/html", ".js": "text/javascript" };

it("gives away more at each press, and finds a mistake", async (test) => {
  const server = createServer(async ({ url }, response) => {
    const body = await readFile(`node_modules/cagewise${url}`).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "content-type": MEDIA[extname(url)] ?? "application/octet-stream" });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close());
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  test.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(180_000);
  await page.goto(`http://127.0.0.1:${server.address().port}/example/index.html`);
  const press = async () => {
    await page.click("#hint");
    return [await page.textContent("#advice"), await page.innerHTML("#picture")];
  };

  const [place, technique, step] = [await press(), await press(), await press()];
  assert.equal(new Set([place[0], technique[0], step[0], ""]).size, 4);
  assert.equal(place[1], technique[1]);
  assert.notEqual(place[1], step[1]);
  await page.getByLabel("r1c1").fill("2");
  assert.match((await press())[0], /r1c1/);
});
