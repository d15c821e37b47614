//! The reader of pictures, apart from the engine so that the page fetches it only when it is given one.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn read(file: &[u8]) -> String {
    cagewise::call_on_picture(file)
}
