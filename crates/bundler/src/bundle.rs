//! A solution and the library code that it needs, as one file.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use syn::spanned::Spanned;

use crate::cfg::split;
use crate::compact::compact;
use crate::crates::Crate;
use crate::layout::{Layout, Style};
use crate::load::load;
use crate::reach::Reach;
use crate::render::Renderer;
use crate::tree::{NodeId, Tree};

/// Prints as the file to submit.
#[derive(Clone)]
pub struct Bundle {
    solution: String,
    /// The inlined crates' authors and licences, as comments.
    notices: String,
    /// A module for each inlined crate.
    library: String,
    sources: Vec<PathBuf>,
}

impl Bundle {
    /// Bundles the first of `crates`.
    pub fn new(crates: &[Crate]) -> Result<Self> {
        let tree = load(crates, [0], &|path| std::fs::read(path))?;
        let solution = tree.roots[&0];
        let mut reach = Reach::new(&tree);
        reach.keep_whole(solution);
        reach.finish()?;

        let libraries =
            tree.roots.values().copied().filter(|&it| it != solution && reach.is_kept(it));
        let libraries: Vec<_> = libraries.collect();
        let mut layout = Layout {
            tree: &tree,
            places: BTreeMap::new(),
            dissolved: BTreeSet::new(),
            style: Style::Bundle,
        };
        libraries.iter().for_each(|&root| layout.put(root, solution));
        let renderer = Renderer::new(&reach, &layout);
        let (mut notices, mut library) = (String::new(), String::new());
        for &root in &libraries {
            let notice = tree.crate_of(root).notice.lines().map(|line| format!("// {line}"));
            notices.extend(notice.map(|line| format!("{}\n", line.trim_end())));
            notices.push('\n');
            let code = renderer.placed(root)?;
            let mut lints = denied_lints(&tree, solution);
            // Edition 2024 denies what the earlier ones only warn of.
            lints.extend(code.contains("static mut").then(|| "static_mut_refs".into()));
            lints.insert("warnings".into());
            library += &format!("#[allow({})]\npub {code}\n\n", Vec::from_iter(lints).join(", "));
        }
        let sources = tree.sources.iter().map(|source| source.path.clone()).collect();
        Ok(Self { solution: renderer.contents(solution)?, notices, library, sources })
    }

    /// Makes the library part valid in `edition`, and if it can in both 2021 and 2024.
    ///
    /// `rustc` gives a compiler for some code, and is called only if the directory `cache` does not
    /// have the result yet. Returns whether the library part is known to compile.
    pub fn migrate(
        &mut self,
        edition: &str,
        cache: &Path,
        rustc: impl Fn(&str) -> Result<Command>,
    ) -> Result<bool> {
        Ok(self.library.is_empty()
            || crate::edition::migrate(&mut self.library, edition, cache, rustc)?)
    }

    /// Whether `file` is one of the source files that were read.
    pub fn is_made_from(&self, file: &Path) -> bool {
        let mut sources = self.sources.iter().filter_map(|source| source.canonicalize().ok());
        file.canonicalize().is_ok_and(|file| sources.any(|source| source == file))
    }

    /// Takes the white space and the comments out of the library part.
    pub fn compact(&mut self) {
        self.library = compact(&self.library);
    }

    /// How many bytes the solution, the notices and each library module take, the largest first.
    pub fn sizes(&self) -> Vec<(String, usize)> {
        let mut sizes = vec![
            ("the solution".to_string(), self.solution.len()),
            ("licence notices".to_string(), self.notices.len()),
        ];
        let items = syn::parse_file(&self.library).map_or(vec![], |file| file.items);
        module_sizes(&items, "", &mut sizes);
        sizes.sort_by_key(|&(_, size)| std::cmp::Reverse(size));
        sizes
    }
}

impl fmt::Display for Bundle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.solution.trim())?;
        if !self.notices.is_empty() {
            writeln!(
                f,
                "\n// The rest of this file is library code, cut down to what is used above."
            )?;
            writeln!(f, "\n{}{}", self.notices, self.library.trim_end())?;
        }
        Ok(())
    }
}

/// The lints that the solution makes errors of, which would now reach the libraries too.
fn denied_lints(tree: &Tree, solution: NodeId) -> BTreeSet<String> {
    let attributes = tree[solution].body.iter().flat_map(|body| &body.attributes);
    let lists = attributes.filter_map(|attribute| attribute.meta.require_list().ok());
    let denials = lists.filter(|list| list.path.is_ident("deny") || list.path.is_ident("forbid"));
    denials.flat_map(|list| split(list.tokens.clone())).map(|lint| lint.to_string()).collect()
}

/// Adds the size of each module among `items`, less the modules within it. Returns their total.
fn module_sizes(items: &[syn::Item], prefix: &str, sizes: &mut Vec<(String, usize)>) -> usize {
    let mut total = 0;
    for item in items {
        if let syn::Item::Mod(syn::ItemMod { ident, content: Some((_, inner)), .. }) = item {
            let size = item.span().byte_range().len();
            let nested = module_sizes(inner, &format!("{prefix}{ident}::"), sizes);
            sizes.push((format!("{prefix}{ident}"), size - nested));
            total += size;
        }
    }
    total
}
