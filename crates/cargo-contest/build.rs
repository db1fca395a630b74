//! Embeds the sources of the library crates, so that `snippet` needs no project around it.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let own = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets it"));
    let crates = own.parent().expect("the tool is in the workspace");
    let mut table = String::new();
    for folder in entries(crates)? {
        // The libraries are the crates that can be published.
        let manifest = fs::read_to_string(folder.join("Cargo.toml"));
        if manifest.is_ok_and(|manifest| !manifest.contains("publish = false")) {
            println!("cargo::rerun-if-changed={}", folder.join("src").display());
            embed(crates, &folder.join("src"), &mut table)?;
        }
    }
    println!("cargo::rerun-if-changed=../../Cargo.toml");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("library.rs"), format!("&[{table}]"))
}

/// Adds a row for each file under `path`: its path from `base`, and its contents.
fn embed(base: &Path, path: &Path, table: &mut String) -> io::Result<()> {
    if path.is_dir() {
        return entries(path)?.iter().try_for_each(|entry| embed(base, entry, table));
    }
    let name = path.strip_prefix(base).expect("the walk started at the base");
    *table += &format!("({name:?}, include_bytes!({path:?})),\n");
    Ok(())
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<_> =
        fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<io::Result<_>>()?;
    paths.sort();
    Ok(paths)
}
