//! The JSON call, for a worker.

use wasm_bindgen::prelude::wasm_bindgen;

/// Answers a request in JSON with an object in JSON.
#[wasm_bindgen]
pub fn call(request: &str) -> String {
    cagewise::call(request)
}
