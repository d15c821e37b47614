// What the worker uses of the module that wasm-bindgen writes for wasm/src/lib.rs.

/** Does nothing after the first time. */
export function initSync(source: { module: WebAssembly.Module }): unknown;
export function call(request: string): string;
