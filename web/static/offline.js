// The service worker: keeps one whole build, so that the page opens with no network. `web/build` fills in both values.

const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may share the origin, and so its caches.
const PREFIX = `cagewise ${worker.registration.scope} `;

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
  return stored && !stored.redirected ? stored : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
