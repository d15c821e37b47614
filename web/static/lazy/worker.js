// Reads a picture off the page's thread. `web/build` makes reader.js from the crate in web/reader.

import init, { read } from "./reader.js";

self.onmessage = (/** @type {MessageEvent<{module: WebAssembly.Module, request: Blob}>} */ { data }) =>
  Promise.all([data.request.arrayBuffer(), init({ module_or_path: data.module })])
    .then(([file]) => self.postMessage(read(new Uint8Array(file))))
    // The page hears of an error, but not of a rejected promise.
    .catch((error) => self.reportError(error));
