//! Marks the items that some given ones need.
//!
//! Paths are followed exactly. What no path leads to, such as a method or an `impl`, is kept by
//! the rules in `implicit`, which err on the side of keeping.

mod api;
mod implicit;
mod macros;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use anyhow::{Result, bail};

use crate::path::{Namespace, Path, name_of};
use crate::resolve::{Hit, Resolution};
use crate::scan::{Reference, Scan};
use crate::tree::{Kind, NodeId, Tree};

pub struct Reach<'a> {
    pub tree: &'a Tree<'a>,
    kept: Vec<bool>,
    /// The kept items whose references are still to follow.
    todo: Vec<NodeId>,
    scans: HashMap<NodeId, Rc<Scan>>,
    /// The modules with kept code.
    active: BTreeSet<NodeId>,
    /// The members that kept code may use, by name: in which module, and of what.
    mentions: HashMap<String, HashSet<(NodeId, Owner)>>,
    macros: macros::Calls,
    /// The modules that a macro may take any item from, as in `$module::$name`.
    open: BTreeSet<NodeId>,
    /// The modules that an inner `use` imports whole, each with the module where it stands.
    inner_globs: BTreeSet<(NodeId, NodeId)>,
    implicit: implicit::Rules,
}

/// What a mentioned member may belong to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Owner {
    /// Whatever it is called on, with a dot.
    Receiver,
    /// This type, or a trait.
    Type(NodeId),
    Trait,
    Unknown,
}

impl<'a> Reach<'a> {
    pub fn new(tree: &'a Tree<'a>) -> Self {
        Self {
            tree,
            kept: vec![false; tree.nodes.len()],
            todo: vec![],
            scans: HashMap::new(),
            active: BTreeSet::new(),
            mentions: HashMap::new(),
            macros: macros::Calls::default(),
            open: BTreeSet::new(),
            inner_globs: BTreeSet::new(),
            implicit: implicit::Rules::new(tree),
        }
    }

    pub fn is_kept(&self, id: NodeId) -> bool {
        self.kept[id.0]
    }

    /// Whether `module` keeps more than imports and modules.
    pub fn has_code(&self, module: NodeId) -> bool {
        self.active.contains(&module)
    }

    /// What a kept item refers to.
    pub fn scan(&self, id: NodeId) -> Option<&Scan> {
        self.scans.get(&id).map(Rc::as_ref)
    }

    /// Keeps `id` and what it is in. [`finish`](Self::finish) adds what they need.
    pub fn keep(&mut self, id: NodeId) {
        for id in self.tree.ancestors(id) {
            if matches!(self.tree[id].kind, Kind::Off)
                || std::mem::replace(&mut self.kept[id.0], true)
            {
                break;
            }
            self.todo.push(id);
        }
    }

    /// Keeps `id` and everything in it.
    pub fn keep_whole(&mut self, id: NodeId) {
        for id in self.tree.descendants(id) {
            self.keep(id);
            if let Kind::Member = self.tree[id].kind {
                self.mention(self.tree[id].name.clone(), self.tree[id].module, Owner::Trait);
            }
        }
    }

    pub fn keep_hit(&mut self, hit: &Hit) {
        hit.via.iter().copied().chain(hit.node()).for_each(|id| self.keep(id));
    }

    /// Keeps all that the kept items need.
    pub fn finish(&mut self) -> Result<()> {
        while !self.todo.is_empty() {
            while let Some(id) = self.todo.pop() {
                self.visit(id)?;
                self.expand_calls();
            }
            self.keep_implicit();
        }
        Ok(())
    }

    fn visit(&mut self, id: NodeId) -> Result<()> {
        let node = &self.tree[id];
        match &node.kind {
            Kind::Unreadable(reason) => bail!("{reason}"),
            Kind::ProcMacro => bail!(
                "`{}` is a procedural macro of the crate `{}`, and cannot be inlined: \
                 do without it, or bundle for a judge that has the crate",
                node.name,
                self.tree.crate_of(id).name,
            ),
            Kind::Module | Kind::Use => {}
            Kind::Import(import, _) => self.keep_path(&import.path, &self.tree.resolve_import(id)),
            // Its rules matter only where it is called.
            Kind::Macro { .. } => _ = self.scan_of(id),
            Kind::Call if node.body.is_some() => {}
            kind => {
                // A call that stays in the text brings its whole expansion.
                if let Kind::Call = kind {
                    self.keep_whole(id);
                }
                self.active.insert(node.module);
                let scan = self.scan_of(id);
                self.follow_all(&scan, id, node.module);
            }
        }
        Ok(())
    }

    fn scan_of(&mut self, id: NodeId) -> Rc<Scan> {
        self.scans.entry(id).or_insert_with(|| Scan::of(self.tree, id).into()).clone()
    }

    /// Follows what `scan` found in the item `from`, as if that stood in `module`.
    fn follow_all(&mut self, scan: &Rc<Scan>, from: NodeId, module: NodeId) {
        for name in &scan.methods {
            self.mention(name.clone(), module, Owner::Receiver);
        }
        for name in &scan.members {
            self.mention(name.clone(), module, Owner::Unknown);
        }
        for reference in &scan.references {
            for called in self.follow(reference, from, module) {
                self.call(called, reference, scan, module);
            }
        }
        for glob in scan.uses.iter().flat_map(|it| &it.imports).filter(|it| it.name.is_none()) {
            let found = self.tree.resolve(module, &glob.path);
            self.inner_globs.extend(found.nodes().map(|imported| (imported, module)));
        }
    }

    /// Keeps what `reference` names, and returns the macros among that.
    fn follow(&mut self, reference: &Reference, from: NodeId, module: NodeId) -> Vec<NodeId> {
        let (tree, path) = (self.tree, &reference.path);
        let scope = if tree.is_sibling_macro(from, path) { tree.root_of(from) } else { module };
        let found = tree.resolve(scope, path);
        self.keep_path(path, &found);
        let members = &path.segments[found.steps.len().max(1)..];
        if let [first, rest @ ..] = members {
            for owner in self.owners(&found, &name_of(&path.segments[0]), from) {
                self.mention(name_of(first), module, owner);
            }
            rest.iter().for_each(|name| self.mention(name_of(name), module, Owner::Unknown));
        }
        // Among a macro's tokens, a lone `self` or `crate` is a receiver or a visibility.
        let is_open = match path.namespace {
            Namespace::Unknown => path
                .segments
                .last()
                .is_some_and(|it| it != "self" && it != "crate" && it != "super"),
            namespace => namespace == Namespace::Prefix,
        };
        if is_open && members.is_empty() {
            self.open.extend(found.nodes().filter(|&it| tree[it].is_module()));
        }
        // An inner `use` of a macro is no call.
        let is_call = |&it: &NodeId| {
            matches!(tree[it].kind, Kind::Macro { .. }) && path.namespace != Namespace::Import
        };
        found.nodes().filter(is_call).collect()
    }

    /// What the member may belong to that follows the `found` part of a path in the item `from`.
    fn owners(&self, found: &Resolution, head: &str, from: NodeId) -> Vec<Owner> {
        let owner = |id: NodeId| match self.tree[id].kind {
            Kind::Type => Owner::Type(id),
            _ => Owner::Unknown,
        };
        if head == "Self" {
            let around = self.tree[from].parent.and_then(|it| self.implicit.type_of(it));
            return vec![around.map_or(Owner::Unknown, owner)];
        }
        match found.nodes().map(owner).collect::<Vec<_>>() {
            // A type parameter or a foreign type has no inherent members here.
            owners if owners.is_empty() => vec![Owner::Trait],
            owners => owners,
        }
    }

    fn keep_path(&mut self, path: &Path, found: &Resolution) {
        found.steps.iter().flatten().for_each(|hit| self.keep_hit(hit));
        // The rest of the path may come through a glob of the module where it got stuck.
        let tree = self.tree;
        for module in found.nodes().filter(|&it| tree[it].is_module() && !found.is_whole(path)) {
            tree.contents(module).1.into_iter().flatten().for_each(|glob| self.keep(glob));
        }
    }

    fn mention(&mut self, name: String, module: NodeId, owner: Owner) {
        self.mentions.entry(name).or_default().insert((module, owner));
    }
}
