//! The one part of `wasm-bindgen-cli` that `scripts/build-web` needs.
//!
//! The whole tool takes several times as long to compile. This one is also held by `Cargo.lock` to
//! the version of the library that it has to match.

use std::path::Path;

use anyhow::{Context, Result, bail};
use walrus::ModuleConfig;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (input, folder, keep_names) = match arguments.as_slice() {
        [input, folder] => (Path::new(input), folder, false),
        [input, folder, flag] if flag == "--keep-names" => (Path::new(input), folder, true),
        _ => bail!("usage: merels-bindgen FILE.wasm FOLDER [--keep-names]"),
    };
    let mut module = ModuleConfig::new()
        .generate_name_section(keep_names)
        .generate_producers_section(false)
        .parse_file(input)
        .with_context(|| format!("{} could not be read", input.display()))?;

    // Rust's standard library lists reference types here whatever our flags say. They would make
    // wasm-bindgen keep JavaScript's objects in a table, on which Safari before 16.4 can trap.
    module.customs.remove_raw("target_features");

    let name = input.file_stem().context("the file has no name")?.to_string_lossy();
    Bindgen::new()
        .input_module(&name, module)
        .web(true)?
        .typescript(false)
        .omit_default_module_path(true)
        .generate(folder)
}
