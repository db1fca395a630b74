//! `cargo contest init`.

use crate::files::{create, shown};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use toml_writer::ToTomlValue;

const LIBRARIES: [&str; 4] = ["games", "convolution", "cartesian-tree", "fast-io"];

/// Make a contest project that depends on the libraries, proconio and itertools
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("libraries").required(true))]
pub struct Init {
    /// The project's folder
    dir: PathBuf,
    /// Take the libraries from this git repository
    #[arg(long, value_name = "URL", group = "libraries")]
    git: Option<String>,
    /// Take the libraries from this checkout
    #[arg(long, value_name = "CHECKOUT", group = "libraries")]
    path: Option<PathBuf>,
}

impl Init {
    pub fn run(self) -> Result<()> {
        let mut libraries = String::new();
        for name in LIBRARIES {
            libraries += &format!("{name} = {{ {} }}\n", self.source_of(name)?);
        }
        let manifest = self.dir.join("Cargo.toml");
        ensure!(!manifest.exists(), "{} exists already", shown(&manifest));
        // Cargo refuses a package with nothing to build, so the project starts with a library.
        let library = "//! Code that your solutions share, as `contest::…`. Bundles take what they use of it.\n";
        for (name, contents) in [("src/lib.rs", library), (".gitignore", "/target\n")] {
            if !self.dir.join(name).exists() {
                create(&self.dir.join(name), contents)?;
            }
        }
        create(
            &manifest,
            format!(include_str!("../templates/manifest.txt"), libraries = libraries),
        )?;
        eprintln!(
            "created {}; in that folder, `cargo contest new ID` starts a solution",
            shown(&manifest)
        );
        Ok(())
    }

    fn source_of(&self, library: &str) -> Result<String> {
        if let Some(url) = &self.git {
            ensure!(
                url.contains("://"),
                "{url:?} is not a URL: cargo needs https://, ssh:// or file://, or use --path for a folder"
            );
            return Ok(format!("git = {}", url.to_toml_value()));
        }
        let checkout = self.path.as_deref().unwrap_or(Path::new("."));
        let folder =
            dunce::canonicalize(checkout.join("crates").join(library)).with_context(|| {
                format!(
                    "{} is not a checkout of the libraries: it lacks crates/{library}",
                    checkout.display()
                )
            })?;
        let folder = folder.to_str().context("cargo needs the checkout's path to be Unicode")?;
        Ok(format!("path = {}", folder.to_toml_value()))
    }
}
