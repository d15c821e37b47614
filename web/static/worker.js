// Runs the JavaScript package off the page's thread. `web/build` puts the package in cagewise/.

import { call, init } from "./cagewise/index.js";

self.onmessage = (/** @type {MessageEvent<{module: WebAssembly.Module, request: string}>} */ { data }) =>
  init(data.module)
    .then(() => self.postMessage(call(data.request)))
    // The page hears of an error, but not of a rejected promise.
    .catch((error) => self.reportError(error));
