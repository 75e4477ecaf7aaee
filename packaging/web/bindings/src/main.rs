//! `bindings MODULE NAME FOLDER` writes `NAME.js` and `NAME_bg.wasm` into the folder.

use std::{env, error::Error};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, name, folder] = &Vec::from_iter(env::args_os())[..] else {
        return Err("usage: bindings MODULE NAME FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(&name.to_string_lossy()).web(true)?.typescript(false);
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}
