//! `cargo web`: compiles the tutor to WebAssembly, and writes it and `page/` as one HTML file.

use std::error::Error;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";

/// The page's script, each module after those that it imports.
const MODULES: [&str; 11] = [
    include_str!("../../page/dom.js"),
    include_str!("../../page/memory.js"),
    include_str!("../../page/tutor.js"),
    include_str!("../../page/place.js"),
    include_str!("../../page/boxes.js"),
    include_str!("../../page/takeaway.js"),
    include_str!("../../page/lessons.js"),
    include_str!("../../page/starters.js"),
    include_str!("../../page/own-input.js"),
    include_str!("../../page/small-deck.js"),
    include_str!("../../page/main.js"),
];

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<(), Box<dyn Error>> {
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?;
    compile()?;
    let mut output = Bindgen::new()
        .input_path(format!("target/{TARGET}/wasm/slam_web.wasm"))
        .no_modules(true)?
        .remove_name_section(true)
        .generate_output()?;
    let page = page(&output.wasm_mut().emit_wasm(), output.js());
    fs::create_dir_all("target/web")?;
    fs::write("target/web/index.html", &page)?;
    println!("Wrote target/web/index.html: {} kB", page.len().div_ceil(1000));
    Ok(())
}

fn compile() -> Result<(), Box<dyn Error>> {
    let rustc =
        Command::new("rustc").args(["--print=target-libdir", "--target", TARGET]).output()?;
    if !Path::new(str::from_utf8(&rustc.stdout)?.trim_end()).exists() {
        return Err(format!("the page needs WebAssembly: run `rustup target add {TARGET}`").into());
    }
    let status = Command::new(env!("CARGO"))
        .args(["build", "--locked", "--package=slam-web", "--lib", "--profile=wasm"])
        .args(["--target-dir=target", "--target", TARGET])
        .status()?;
    if status.success() { Ok(()) } else { Err("the tutor did not compile".into()) }
}

/// The modules become one, so that the page needs no bundler and makes no request.
fn without_imports(module: &str) -> String {
    module.split_inclusive('\n').filter(|line| !line.starts_with("import ")).collect()
}

/// Fills in the template. Its security policy admits the script by this hash.
fn page(wasm: &[u8], bindings: &str) -> String {
    let script = &MODULES.map(without_imports).concat();
    let worker = [bindings, include_str!("../../page/worker.js")].concat();
    include_str!("../../page/index.html")
        .replace("/* page.css */", include_str!("../../page/page.css"))
        .replace("/* page.js */", script)
        .replace("SCRIPT_HASH", &BASE64_STANDARD.encode(Sha256::digest(script)))
        .replace("WORKER_BASE64", &BASE64_STANDARD.encode(worker))
        .replace("WASM_BASE64", &BASE64_STANDARD.encode(compress_to_vec_zlib(wasm, 9)))
}
