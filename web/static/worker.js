// Runs the engine's WebAssembly off the page's thread.

import { call, initSync } from "./cagewise.js";

self.onmessage = (/** @type {MessageEvent<{module: WebAssembly.Module, request: string}>} */ { data }) => {
  initSync({ module: data.module });
  self.postMessage(call(data.request));
};
