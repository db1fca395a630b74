//! Parts of libraries, as modules to paste.
//!
//! Each module that is asked for stands at the top level. What it needs goes inside it, so that
//! snippets made at different times can share a file.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, anyhow};
use syn::{Expr, ExprLit, Lit, Meta};

use crate::crates::Crate;
use crate::layout::{Layout, Place, Style};
use crate::load::load;
use crate::reach::Reach;
use crate::render::Renderer;
use crate::resolve::Hit;
use crate::source::Read;
use crate::tree::{NodeId, Tree};

/// Crates to take snippets from.
pub struct Library<'a> {
    tree: Tree<'a>,
    entries: Vec<Entry>,
    /// The modules that only group the entries.
    groups: BTreeSet<NodeId>,
}

/// A module that can be asked for by name.
pub struct Entry {
    pub name: String,
    /// The first line of its documentation.
    pub summary: String,
    /// Its other names, from `#![doc(alias = "...")]`.
    pub aliases: Vec<String>,
    module: NodeId,
}

impl<'a> Library<'a> {
    /// A crate that offers mostly modules gives one entry for each. Any other is one entry.
    pub fn new(crates: &'a [Crate], read: Read<'a>) -> Result<Self> {
        let tree = load(crates, 0..crates.len(), read)?;
        let (mut entries, mut groups) = (Vec::new(), BTreeSet::new());
        for &root in tree.roots.values() {
            let (modules, others): (Vec<_>, Vec<_>) =
                exports(&tree, root).into_iter().partition(|&(_, id)| tree[id].is_module());
            if modules.len() <= others.len() {
                entries.push(Entry::new(&tree, &tree[root].name, root));
                continue;
            }
            for (name, module) in modules {
                entries.push(Entry::new(&tree, name, module));
                groups.extend(tree.ancestors(module).skip(1));
            }
        }
        entries.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Self { tree, entries, groups })
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The code for `names`. Each is an entry's name or alias, or a path that starts with one.
    pub fn snippet(&self, names: &[impl AsRef<str>]) -> Result<String> {
        let mut reach = Reach::new(&self.tree);
        let mut tops: Vec<&Entry> = Vec::new();
        // Each module that is needed goes into the first that needs it.
        let mut hosts = BTreeMap::new();
        for name in names.iter().flat_map(|name| self.without_crate(name.as_ref())) {
            let entry = self.select(name, &mut reach)?;
            reach.finish()?;
            for module in self.tree.ids().filter(|&id| self.is_movable(id) && reach.is_kept(id)) {
                hosts.entry(module).or_insert(entry.module);
            }
            if tops.iter().all(|top| top.module != entry.module) {
                tops.push(entry);
            }
        }
        let layout = self.lay_out(&tops, &hosts);
        let renderer = Renderer::new(&reach, &layout);
        let module =
            |top: &&Entry| Ok(format!("#[allow(unused)]\n{}\n", renderer.placed(top.module)?));
        Ok(tops.iter().map(module).collect::<Result<Vec<_>>>()?.join("\n"))
    }

    /// `games::nim` is `nim`, and `games` is each of that crate's entries.
    fn without_crate<'n>(&'n self, name: &'n str) -> Vec<&'n str> {
        let (first, rest) = name.split_once("::").unwrap_or((name, ""));
        let is_within = |entry: &&Entry| {
            let root = self.tree.root_of(entry.module);
            root != entry.module && self.tree[root].name == first
        };
        let within: Vec<_> =
            self.entries.iter().filter(is_within).map(|it| it.name.as_str()).collect();
        match (within.is_empty(), rest) {
            (true, _) => vec![name],
            (false, "") => within,
            (false, rest) => vec![rest],
        }
    }

    /// Keeps what `name` stands for, and returns the entry that it is in.
    fn select(&self, name: &str, reach: &mut Reach) -> Result<&Entry> {
        let tree = &self.tree;
        let segments: Vec<_> = name.split("::").collect();
        let entry = self.entries.iter().find(|entry| entry.name == segments[0].replace('-', "_"));
        let by_alias =
            || self.entries.iter().find(|entry| entry.aliases.iter().any(|it| it == segments[0]));
        let entry = entry.or_else(by_alias).ok_or_else(|| self.unknown(name))?;
        let mut found = vec![entry.module];
        for segment in &segments[1..] {
            let mut next = Vec::new();
            for scope in found {
                next.extend(reach.members(scope).filter(|&it| tree[it].name == *segment));
                for hit in public(tree, scope, segment) {
                    reach.keep_hit(&hit);
                    next.extend(hit.node());
                }
            }
            found = next;
        }
        if found.is_empty() {
            return Err(self.unknown(name));
        }
        reach.keep(entry.module);
        found.into_iter().for_each(|id| reach.keep_api(id));
        Ok(entry)
    }

    fn unknown(&self, name: &str) -> anyhow::Error {
        // Each way to spell a snippet, with the name to suggest for it.
        let mut spellings = Vec::new();
        for entry in &self.entries {
            let names = std::iter::once(&entry.name).chain(&entry.aliases);
            spellings.extend(names.map(|spelling| (spelling.clone(), entry.name.clone())));
        }
        for entry in &self.entries {
            for (item, _) in exports(&self.tree, entry.module) {
                let path = format!("{}::{item}", entry.name);
                spellings
                    .push((if name.contains("::") { path.clone() } else { item.into() }, path));
            }
        }
        let likeness =
            |spelling: &str| strsim::jaro_winkler(&spelling.to_lowercase(), &name.to_lowercase());
        let nearest =
            spellings.iter().rev().max_by(|a, b| likeness(&a.0).total_cmp(&likeness(&b.0)));
        match nearest.filter(|(spelling, _)| likeness(spelling) > 0.7) {
            Some((_, nearest)) => {
                anyhow!("there is no snippet `{name}`: did you mean `{nearest}`?")
            }
            None => anyhow!("there is no snippet `{name}`: `--list` shows them all"),
        }
    }

    /// Whether `id` is a module that does not stay within the one that declares it.
    fn is_movable(&self, id: NodeId) -> bool {
        let node = &self.tree[id];
        node.is_module() && (node.parent.is_none() || self.groups.contains(&node.module))
    }

    fn lay_out(&self, tops: &[&Entry], hosts: &BTreeMap<NodeId, NodeId>) -> Layout<'_> {
        let place = |top: &&Entry| (top.module, Place { parent: None, name: top.name.clone() });
        let mut layout = Layout {
            tree: &self.tree,
            places: tops.iter().map(place).collect(),
            dissolved: self.groups.clone(),
            style: Style::Snippet,
        };
        for (&module, &host) in hosts {
            if !layout.places.contains_key(&module) {
                layout.put(module, host);
            }
        }
        layout
    }
}

/// What other crates can find in `module` under `name`.
fn public(tree: &Tree, module: NodeId, name: &str) -> Vec<Hit> {
    let mut hits = tree.named(module, name);
    hits.retain(|hit| hit.via.iter().copied().chain(hit.node()).all(|id| tree[id].is_public()));
    hits
}

fn exports<'t>(tree: &'t Tree, module: NodeId) -> Vec<(&'t str, NodeId)> {
    let nodes = |name| {
        public(tree, module, name).into_iter().filter_map(move |hit| Some((name, hit.node()?)))
    };
    tree.contents(module).0.into_iter().flat_map(nodes).collect()
}

impl Entry {
    fn new(tree: &Tree, name: &str, module: NodeId) -> Self {
        let (mut lines, mut aliases) = (Vec::new(), Vec::new());
        let attributes = tree[module].body.iter().flat_map(|body| &body.attributes);
        for attribute in attributes.filter(|attribute| attribute.path().is_ident("doc")) {
            match &attribute.meta {
                Meta::NameValue(doc) => {
                    if let Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) = &doc.value {
                        lines.push(line.value().trim().to_string());
                    }
                }
                // `alias = "a"` and `alias("a", "b")` are the only ones here with strings.
                Meta::List(list) if list.tokens.to_string().starts_with("alias") => {
                    aliases.extend(
                        list.tokens.to_string().split('"').skip(1).step_by(2).map(String::from),
                    );
                }
                _ => {}
            }
        }
        Self {
            name: name.into(),
            summary: lines.into_iter().next().unwrap_or_default(),
            aliases,
            module,
        }
    }
}
