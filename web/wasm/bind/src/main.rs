//! `cagewise-bind ENGINE.wasm FOLDER` writes the engine, with its JavaScript, into the folder.
//!
//! The `wasm-bindgen` command must be of the very version that the engine was built with. In one workspace with the
//! engine this always is, and there is nothing to install.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().collect();
    let [_, engine, folder] = &arguments[..] else { return Err("usage: cagewise-bind ENGINE.wasm FOLDER".into()) };
    Ok(Bindgen::new().input_path(engine).out_name("cagewise").web(true)?.generate(folder)?)
}
