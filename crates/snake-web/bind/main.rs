//! `bind MODULE FOLDER` writes the module and its script, `snake_bg.wasm` and `snake.js`.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [module, folder] = &arguments[..] else { return Err("use: bind MODULE FOLDER".into()) };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("snake").web(true)?;
    Ok(bindgen.typescript(true).omit_default_module_path(false).generate(folder)?)
}
