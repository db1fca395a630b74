//! The cargo project around the user, and the solutions in it.

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{Artifact, Message, Metadata, MetadataCommand, Package, Target};
use judge::{Judge, Problem, Program};
use std::env;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

#[derive(Clone)]
pub struct Project {
    /// The workspace's own packages, without their dependencies.
    pub metadata: Metadata,
}

/// One binary of a project.
pub struct Solution {
    pub project: Project,
    pub package: Package,
    pub target: Target,
    /// For an alias, the problem that it stands for.
    pub problem: Problem,
    /// A folder inside the project's `target/` that is ours.
    pub cache: PathBuf,
}

impl Project {
    pub fn around(folder: &Path) -> Result<Self> {
        ensure!(
            dunce::canonicalize(folder)?
                .ancestors()
                .any(|folder| folder.join("Cargo.toml").exists()),
            "this is not a cargo project: `cargo contest init` makes one"
        );
        Ok(Self { metadata: MetadataCommand::new().current_dir(folder).no_deps().exec()? })
    }

    pub fn current() -> Result<Self> {
        Self::around(Path::new("."))
    }

    pub fn binaries(&self) -> impl Iterator<Item = (&Package, &Target)> {
        self.metadata.packages.iter().flat_map(|package| {
            package
                .targets
                .iter()
                .filter(|target| target.is_bin())
                .map(move |target| (package, target))
        })
    }

    /// The innermost package that holds the current folder.
    pub fn current_package(&self) -> Option<&Package> {
        let here = env::current_dir().ok()?;
        here.ancestors().find_map(|folder| {
            self.metadata
                .packages
                .iter()
                .find(|package| package.manifest_path == folder.join("Cargo.toml"))
        })
    }

    /// The binary called `name`. Among namesakes, the current package's.
    pub fn solution(&self, name: &str) -> Result<Option<Solution>> {
        let mut found: Vec<_> = self.binaries().filter(|(_, target)| target.name == name).collect();
        if found.len() > 1 {
            found.retain(|&(package, _)| Some(package) == self.current_package());
            ensure!(
                !found.is_empty(),
                "several packages have a binary {name:?}: give the path of its source"
            );
        }
        found.pop().map(|binary| self.open(binary)).transpose()
    }

    fn open(&self, (package, target): (&Package, &Target)) -> Result<Solution> {
        Ok(Solution {
            project: self.clone(),
            package: package.clone(),
            target: target.clone(),
            problem: Problem::open(&follow_alias(target.src_path.as_ref())?)?,
            cache: self.metadata.target_directory.join("contest").into(),
        })
    }
}

impl Solution {
    /// `id` is the name of a binary, or the path of its source or its folder.
    pub fn find(id: &str) -> Result<Self> {
        let path = Path::new(id);
        let source = if path.is_dir() { path.join("main.rs") } else { path.to_owned() };
        if source.extension().is_some_and(|extension| extension == "rs") && source.is_file() {
            return Self::at(&dunce::canonicalize(source)?);
        }
        let project = Project::current()?;
        if let Some(solution) = project.solution(id)? {
            return Ok(solution);
        }
        let names = project.binaries().map(|(_, target)| &target.name);
        let likeness =
            |name: &str| strsim::jaro(id, name) + f64::from(name.contains(&id.to_lowercase()));
        match names.map(|name| (likeness(name), name)).max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((0.7.., name)) => {
                bail!("there is no binary or source file {id:?}; did you mean {name}?")
            }
            _ => bail!("there is no binary or source file {id:?}"),
        }
    }

    fn at(source: &Path) -> Result<Self> {
        let project = Project::around(source.parent().unwrap_or(source))?;
        let is_it = |target: &Target| {
            dunce::canonicalize(&target.src_path).is_ok_and(|path| path == source)
        };
        let binary = project.binaries().find(|(_, target)| is_it(target));
        project.open(
            binary.with_context(|| format!("{} is not the root of a binary", source.display()))?,
        )
    }

    /// Builds it with the release profile. The compiler's messages go to standard error.
    pub fn build(&self) -> Result<Program> {
        let executable = self.artifacts()?.into_iter().rev().find_map(|built| built.executable);
        Ok(Program::new(executable.context("cargo built no program")?))
    }

    /// Builds it, and lists all that cargo made for it.
    pub fn artifacts(&self) -> Result<Vec<Artifact>> {
        let name = &self.target.name;
        let cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
            .args(["build", "--release", "--message-format=json-render-diagnostics"])
            // A first build fetches and compiles the libraries, which in silence looks like a hang.
            .args((!io::stderr().is_terminal()).then_some("--quiet"))
            .args(["--bin", name, "--manifest-path", self.package.manifest_path.as_str()])
            .stderr(Stdio::inherit())
            .output()
            .context("cannot run cargo")?;
        ensure!(cargo.status.success(), "{name} does not compile");
        let artifact = |message| match message {
            Ok(Message::CompilerArtifact(artifact)) => Some(artifact),
            _ => None,
        };
        Ok(Message::parse_stream(&cargo.stdout[..]).filter_map(artifact).collect())
    }

    pub fn judge(&self) -> Result<Judge> {
        self.problem.judge(&self.cache)
    }
}

/// An alias is a file that names another binary's `main.rs` by `#[path]`, and only calls its `main`.
fn follow_alias(source: &Path) -> Result<PathBuf> {
    let text = judge::read_text(source)?;
    let code = text.lines().filter(|line| !line.starts_with("//") && !line.starts_with("#[path"));
    let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let only_calls =
        matches!(words[..], ["mod", module, "fn", "main", called, "main"] if module == called);
    let named = text.lines().find_map(|line| line.strip_prefix("#[path")?.split('"').nth(1));
    let main = named.filter(|path| only_calls && Path::new(path).ends_with("main.rs"));
    Ok(main.map_or(source.to_owned(), |main| source.with_file_name(main)))
}
