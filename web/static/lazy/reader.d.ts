// What wasm-bindgen makes of web/reader.
export default function init(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function read(file: Uint8Array): string;
