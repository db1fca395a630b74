//! Where the modules go in the output, and what the paths between them become.

use std::collections::{BTreeMap, BTreeSet};

use crate::crates::{Crate, Origin};
use crate::path::{Path, marked_crate};
use crate::resolve::{Hit, Resolution, Start};
use crate::tree::{Kind, NodeId, Tree};

pub struct Layout<'a> {
    pub tree: &'a Tree<'a>,
    /// The modules that do not stay where they are declared. Every library's root is one.
    pub places: BTreeMap<NodeId, Place>,
    /// The modules that lose the modules within them, so that no path can lead through them.
    pub dissolved: BTreeSet<NodeId>,
    pub style: Style,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// The output is a whole crate.
    Bundle,
    /// The output can be pasted into any module.
    Snippet,
}

pub struct Place {
    /// The module it goes into, or none for the top level.
    pub parent: Option<NodeId>,
    pub name: String,
}

/// New segments for the start of a path.
pub struct Prefix {
    /// How many segments they replace.
    pub replaces: usize,
    pub segments: Vec<String>,
}

impl Layout<'_> {
    /// Puts `module` into `host`, under its own name if that is free there.
    pub fn put(&mut self, module: NodeId, host: NodeId) {
        let tree = self.tree;
        // An import of the module itself makes way for it.
        let is_rival = |hit: &Hit| {
            hit.node().is_none_or(|it| {
                it != module && !matches!(tree[it].kind, Kind::Function | Kind::Macro { .. })
            })
        };
        let is_provided = |it: &&Crate| matches!(it.origin, Origin::Judge { .. });
        let name = free_name(&tree[module].name, |name| {
            tree.named(host, name).iter().any(is_rival)
                || self.places.values().any(|it| it.parent == Some(host) && it.name == name)
                || tree.crates.iter().filter(is_provided).any(|it| it.name == name)
        });
        self.places.insert(module, Place { parent: Some(host), name });
    }

    /// The path of `module` from the top level of the output.
    pub fn address(&self, module: NodeId) -> Vec<String> {
        let node = &self.tree[module];
        let (parent, name) = match self.places.get(&module) {
            Some(place) => (place.parent, &place.name),
            None if node.parent.is_none() => return vec![],
            None => (Some(node.module), &node.name),
        };
        let mut address = parent.map_or(vec![], |parent| self.address(parent));
        address.push(name.clone());
        address
    }

    /// The path to `module` from the module `from`, or else from anywhere.
    pub fn route(&self, from: Option<NodeId>, module: NodeId) -> Vec<String> {
        let there = self.address(module);
        let here = from.map(|from| self.address(from));
        let Some(here) = here.filter(|here| self.style == Style::Snippet || here.is_empty()) else {
            return [vec!["crate".into()], there].concat();
        };
        let shared = here.iter().zip(&there).take_while(|(a, b)| a == b).count();
        let start = match (here.len() - shared, self.style) {
            (0, Style::Bundle) if !there.is_empty() => vec![],
            (0, Style::Bundle) => vec!["crate".into()],
            (0, Style::Snippet) => vec!["self".into()],
            (levels, _) => vec!["super".into(); levels],
        };
        [start, there[shared..].to_vec()].concat()
    }

    /// What must replace the start of `path`, which was `found` in `module`.
    ///
    /// With `anywhere`, the result must work from any module.
    pub fn mend(
        &self,
        module: NodeId,
        path: &Path,
        found: &Resolution,
        anywhere: bool,
    ) -> Option<Prefix> {
        let from = Some(module).filter(|_| !anywhere);
        let prefix = found.steps.iter().enumerate().rev().find_map(|(at, hits)| {
            let name = path.segments[at].to_string();
            let scope = match at {
                0 => Some(module),
                _ => found.steps[at - 1].iter().find_map(Hit::node),
            };
            let segments = match (&found.start, hits[0].node()) {
                (Start::Foreign(name), _) if at == 0 => vec![name.clone()],
                (Start::InRoot(root), _) if at == 0 => {
                    [self.route(from, *root), vec![name]].concat()
                }
                (_, Some(target)) if self.style == Style::Snippet => {
                    self.shortcut(from, scope.filter(|&it| it != module), &hits[0], target, name)?
                }
                (Start::Crate, Some(root)) if at == 0 => self.route(from, root),
                _ => return None,
            };
            Some(Prefix { replaces: at + 1, segments })
        })?;
        let old = &path.segments[..prefix.replaces];
        let is_marker = marked_crate(&old[0].to_string()).is_some();
        let loses_colons = path.colons.is_some() && !matches!(found.start, Start::Foreign(_));
        let is_same = old.len() == prefix.segments.len()
            && old.iter().zip(&prefix.segments).all(|(a, b)| a == b);
        (is_marker || loses_colons || !is_same).then_some(prefix)
    }

    /// The path to `target`, if the way that `hit` found it in `scope` under `name` is gone.
    fn shortcut(
        &self,
        from: Option<NodeId>,
        scope: Option<NodeId>,
        hit: &Hit,
        target: NodeId,
        name: String,
    ) -> Option<Vec<String>> {
        let tree = self.tree;
        let is_gone = |import: NodeId| {
            let is_glob = tree[import].name.is_empty();
            is_glob && tree.imported_nodes(import).any(|it| self.dissolved.contains(&it))
        };
        let is_direct = hit.via.iter().all(|&import| tree[import].name.is_empty());
        if self.places.contains_key(&target) && is_direct {
            return Some(self.route(from, target));
        }
        let leads_through = scope.is_some_and(|scope| self.dissolved.contains(&scope));
        if hit.via.is_empty() || !(leads_through || is_gone(hit.via[0])) {
            return None;
        }
        // Follow the imports to the first module that stays, as the item's own may be private.
        let mut hit = hit.clone();
        let mut name = name;
        loop {
            let stays = |&&import: &&NodeId| {
                !self.dissolved.contains(&tree[import].module) && !is_gone(import)
            };
            if let Some(&import) = hit.via.iter().find(stays) {
                return Some([self.route(from, tree[import].module), vec![name]].concat());
            }
            match hit.via.last().filter(|&&last| !tree[last].name.is_empty()) {
                Some(&import) => {
                    name = tree[import].as_import()?.path.segments.last()?.to_string();
                    let found = tree.resolve_import(import);
                    hit = found.hits().iter().find(|next| next.target == hit.target)?.clone();
                }
                None if self.places.contains_key(&target) => return Some(self.route(from, target)),
                None => return Some([self.route(from, tree[target].module), vec![name]].concat()),
            }
        }
    }
}

/// The first of `name`, `name_2`, `name_3`... that `is_taken` lets through.
pub fn free_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{name}_{number}"));
    let mut names = std::iter::once(name.to_string()).chain(numbered);
    names.find(|name| !is_taken(name)).expect("the numbers do not run out")
}
