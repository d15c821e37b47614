// The server's guards and bounds.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { after, before, it } from "node:test";
import { startServer } from "./hosts.js";

const RULES = '{"call": "rules"}';

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

function post(body, headers = {}) {
  return request(`${server.url}call`, { method: "POST", headers, agent: false }).end(body);
}

async function ask(body, headers) {
  const [response] = await once(post(body, headers), "response");
  return { status: response.statusCode, ...JSON.parse(await text(response)) };
}

it("answers its own page, and programs that name no origin", async () => {
  const { port, origin } = new URL(server.url);
  for (const headers of [{}, { origin }, { host: `localhost:${port}`, origin: `http://localhost:${port}` }]) {
    assert.ok((await ask(RULES, headers)).rules.length > 0);
  }
});

it("refuses other hosts and origins", async () => {
  const hosts = ["puzzles.example", "localhost.example:80", "127.0.0.1.example", "localhost:80.example"];
  const origins = ["http://puzzles.example", "null", "http://127.0.0.1:1"];
  for (const headers of [...hosts.map((host) => ({ host })), ...origins.map((origin) => ({ origin }))]) {
    assert.equal((await ask(RULES, headers)).status, 403, JSON.stringify(headers));
  }
});

it("refuses a request that is too large, or not text", async () => {
  assert.equal((await ask(RULES.padEnd(4 * 2 ** 20))).status, 200);
  assert.equal((await ask(RULES.padEnd(4 * 2 ** 20 + 1))).status, 413);
  assert.equal((await ask(Buffer.from([0xff]))).status, 400);
});

it("takes a picture that is larger than a call, up to its own limit", async () => {
  const send = (bytes) => fetch(`${server.url}picture`, { method: "POST", body: Buffer.alloc(bytes) });
  assert.match((await (await send(50 * 2 ** 20)).json()).error.message, /not a PNG/);
  assert.equal((await send(50 * 2 ** 20 + 1)).status, 413);
});

it("lets the page load nothing from elsewhere", async () => {
  const { headers } = await fetch(server.url);
  assert.match(headers.get("content-security-policy"), /^default-src 'none'; script-src 'self';/);
});

it("answers others during long searches", async () => {
  const puzzle = await readFile(new URL("fixtures/slow.json", import.meta.url), "utf8");
  const searches = [1, 2, 3, 4].map(() => post(`{"call": "solve", "puzzle": ${puzzle}}`).on("error", () => {}));
  let finished = 0;
  for (const search of searches) search.on("response", () => finished++);
  await Promise.all(searches.map((search) => once(search, "finish")));
  for (let calls = 0; calls < 3; calls++) assert.equal((await ask(RULES)).status, 200);
  assert.equal(finished, 0);
  for (const search of searches) search.destroy();
});
