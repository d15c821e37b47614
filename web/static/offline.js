// The service worker: keeps one whole build, so that the page opens with no network. `web/build` fills in both values.

const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may share the origin, and so its caches.
const PREFIX = `cagewise ${worker.registration.scope} `;
/** What is in this folder is fetched only when the page asks for it, and is kept from then on. */
const LAZY = `${worker.registration.scope}lazy/`;

async function store() {
  const cache = await caches.open(PREFIX + BUILD);
  await cache.addAll(["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function takeOver() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const stored = await caches.match(request, { cacheName: PREFIX + BUILD, ignoreSearch: true });
  // Some hosts redirect index.html, and a browser refuses a redirected answer for a page.
  if (stored && !stored.redirected) return stored;
  if (!request.url.startsWith(LAZY)) return fetch(request);
  const fetched = await fetch(request.url, { cache: "no-cache" });
  // Full storage must not keep the part from working online.
  if (fetched.ok) await (await caches.open(PREFIX + BUILD)).put(request, fetched.clone()).catch(console.warn);
  return fetched;
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
