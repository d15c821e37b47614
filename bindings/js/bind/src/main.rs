//! `cagewise-bind MODULE.wasm FOLDER NAME` writes `NAME_bg.wasm`, `NAME.js` and their types into the folder.
//!
//! The `wasm-bindgen` command must be of the very version that the module was built with. In one workspace with the
//! module this always is, and there is nothing to install.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().collect();
    let [_, module, folder, name] = &arguments[..] else {
        return Err("usage: cagewise-bind MODULE.wasm FOLDER NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(&name.to_string_lossy()).web(true)?.typescript(true);
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}
