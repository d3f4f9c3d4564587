//! Usage: rebote-bindgen MODULE FOLDER NAME
//!
//! Does what `wasm-bindgen --target web` does. Installing that program takes several times as long as building this.

use std::env::args;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let (Some(module), Some(folder), Some(name)) = (args().nth(1), args().nth(2), args().nth(3)) else {
        return Err("usage: rebote-bindgen MODULE FOLDER NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(&name).web(true)?.typescript(true).omit_default_module_path(true);
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}
