// Loads the WebAssembly, and turns what it throws into errors.

import { CagewiseError, InputError, PuzzleError, Refusal } from "./errors.js";
import instantiate, { initSync } from "./wasm.js";

let isReady = false;
/** @type {Promise<void> | undefined} */
let loading;

/** @param {WebAssembly.Module | BufferSource} module */
export function start(module) {
  initSync({ module });
  isReady = true;
}

/** @param {URL | string | BufferSource | WebAssembly.Module} source */
async function load(source) {
  if (typeof source === "string" || source instanceof URL) {
    const response = await fetch(source);
    if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
    // Not compileStreaming, which fails on a host that does not know the media type.
    source = await response.arrayBuffer();
  }
  await instantiate({ module_or_path: source });
  isReady = true;
}

/**
 * Loads the engine. A browser must await this once, before any other call. In Node it is loaded already.
 * @param {URL | string | BufferSource | WebAssembly.Module} [source] by default, `wasm_bg.wasm` beside this file
 * @returns {Promise<void>}
 */
export async function init(source = new URL("./wasm_bg.wasm", import.meta.url)) {
  if (isReady) return;
  await (loading ??= load(source).catch((cause) => {
    loading = undefined;
    throw new CagewiseError(`the engine could not be loaded: ${cause.message}`, { cause });
  }));
}

/** @param {any} failure as bindings/common writes it */
export function errorOf(failure) {
  if (failure.type === "puzzle") return new PuzzleError(failure);
  return failure.type === "refusal" ? new Refusal(failure) : new InputError(failure.message);
}

/**
 * @template T
 * @param {() => T} work a call into the WebAssembly
 * @returns {T}
 */
export function ask(work) {
  if (!isReady) throw new CagewiseError("the engine is not loaded: await init() first");
  try {
    return work();
  } catch (thrown) {
    throw typeof thrown === "string" ? errorOf(JSON.parse(thrown)) : thrown;
  }
}
