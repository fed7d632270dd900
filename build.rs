//! Tells the crate whether it is optimised, and which translations there are.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

fn main() -> io::Result<()> {
    note_optimization();
    list_translations()
}

/// The Connect Four search is inlined into one function only if this is set. With no optimisation,
/// as in the debug build of a program that uses this crate, that function would take over a
/// megabyte of stack for each move of depth.
fn note_optimization() {
    println!("cargo::rustc-check-cfg=cfg(optimized)");
    if env::var("OPT_LEVEL").is_ok_and(|level| level != "0") {
        println!("cargo::rustc-cfg=optimized");
    }
}

/// Reads the folders of `assets/words/`, so that a new language needs no line of Rust.
fn list_translations() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/words");
    let mut languages = String::new();
    let mut catalogues = String::new();
    let mut english = String::new();
    for folder in entries(Path::new("assets/words"))? {
        let code = folder.file_name().unwrap_or_default().to_string_lossy();
        if !folder.is_dir() {
            continue;
        }
        let about = include(&folder.join("language.ftl"));
        languages += &format!("Language {{ code: {code:?}, about: {about} }},");
        let mut files = entries(&folder)?;
        files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
        if code == "en" {
            // Only the browser's page and the list of languages read these two.
            files.retain(|file| !file.ends_with("page.ftl") && !file.ends_with("language.ftl"));
            english = include_all(&files);
        } else {
            catalogues += &format!("({code:?}, {}),", include_all(&files));
        }
    }
    let output = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(output.join("english.rs"), english)?;
    fs::write(output.join("languages.rs"), format!("&[{languages}]"))?;
    fs::write(output.join("catalogues.rs"), format!("&[{catalogues}]"))
}

/// The code that includes `file`. It holds no absolute path, since checkouts may share a target
/// folder.
fn include(file: &Path) -> String {
    format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {file:?}))"#)
}

fn include_all(files: &[PathBuf]) -> String {
    format!("&[{}]", files.iter().map(|file| include(file) + ",").collect::<String>())
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
