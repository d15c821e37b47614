// The two ways to run the page, and a browser to open it in.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, it } from "node:test";
import { chromium } from "playwright-core";

/** Long, for a loaded machine. Nothing waits for a fixed time. */
export const PATIENCE = Number(process.env.PATIENCE_MS ?? 180_000);
const MEDIA = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const ETAG = '"unchanged"';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Opens one browser for a file's tests. Given a host, what it returns declares a test on a device. */
export function testers() {
  let browser;
  before(async () => (browser = await chromium.launch({ executablePath: process.env.CHROMIUM, timeout: PATIENCE })));
  after(() => browser.close());
  return (start) => (device, title, test) => it(title, () => visit(browser, start, device, test));
}

export async function startServer() {
  const child = spawn(process.env.CAGEWISE, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\S+/.exec(line)?.[0];
    if (url) return { url, stop: () => child.kill(), loaded: () => {} };
  }
  throw new Error("cagewise serve ended without an address");
}

/** A plain file server with the site in a folder. Once the page is loaded, both it and the network go away. */
export async function startSite() {
  const sent = [];
  const server = createServer(async ({ url, headers }, response) => {
    const name = url.replace("/puzzles/", "") || "index.html";
    const body = await readFile(join(process.env.SITE, name)).catch(() => undefined);
    if (headers["if-none-match"] === ETAG) return response.writeHead(304).end();
    sent.push({ name, bytes: body?.length ?? 0 });
    const type = MEDIA[extname(name)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type, etag: ETAG });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  const loaded = async (page) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await settled(page);
    stop();
    await page.context().setOffline(true);
    await page.reload();
  };
  return { url: `http://127.0.0.1:${server.address().port}/puzzles/`, stop, loaded, sent };
}

/** Runs a test on a fresh page at Enter, and fails it on any script error or any request to another place. */
async function visit(browser, start, device, test) {
  const host = await start();
  const context = await browser.newContext(device);
  try {
    context.setDefaultTimeout(PATIENCE);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => request.url().startsWith(host.url) || faults.push(request.url()));
    context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    const page = await context.newPage();
    await page.goto(`${host.url}#enter`);
    await host.loaded(page);
    await settled(page);
    await test(page, host.url);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
    host.stop();
  }
}

/** Waits until the grid shows what was last asked of it. */
export function settled(page) {
  return page.locator('#cells[aria-busy="false"]').waitFor();
}
