//! The crate's own files, for the tests that read them.

use std::{
    fs,
    path::{Path, PathBuf},
};

pub struct SourceFile {
    /// From the folder that was read, with `/` on every system.
    pub path: String,
    pub text: String,
}

impl SourceFile {
    /// `app/ui/mod.rs` is `["app", "ui"]`.
    pub fn module(&self) -> Vec<String> {
        let parts = self.path.trim_end_matches(".rs").split('/');
        parts.filter(|part| !["mod", "lib"].contains(part)).map(str::to_owned).collect()
    }
}

/// Every file of the library.
pub fn library() -> Vec<SourceFile> {
    let mut files = read("src", "rs");
    files.retain(|file| file.path != "main.rs");
    files
}

/// The files with `extension` in a folder of the package, at any depth.
pub fn read(folder: &str, extension: &str) -> Vec<SourceFile> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let mut waiting: Vec<PathBuf> = vec![root.clone()];
    let mut files = Vec::new();
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|found| found == extension) {
            let relative = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            files.push(SourceFile { path: relative, text: fs::read_to_string(&path).unwrap() });
        }
    }
    files.sort_by(|a, b| a.path.cmp(&b.path));
    files
}
