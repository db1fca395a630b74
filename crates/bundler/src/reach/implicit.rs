//! Keeps what code can use without a path: `impl`s, their members, and the imports of traits.

use std::collections::{BTreeMap, HashMap, HashSet};

use syn::visit::{self, Visit};
use syn::{ImplItem, TraitItem, Type};

use super::{Owner, Reach};
use crate::path::{Namespace, Path, name_of};
use crate::resolve::Hit;
use crate::scan::Scan;
use crate::tree::{Kind, NodeId, Syntax, Tree};

/// Aliases nest deeper than this only in a circle, which rustc refuses.
const DEEPEST_ALIAS: usize = 16;

pub struct Rules {
    impls: BTreeMap<NodeId, Header>,
    /// For each module that was looked into, the traits it has in scope.
    traits: HashMap<NodeId, Vec<Hit>>,
}

/// What an `impl` is about.
struct Header {
    /// The types and traits that it names. Each is a list of alternatives, under different `cfg`s.
    needs: Vec<Vec<NodeId>>,
    /// The type it is for, if that is plainly one type of the tree.
    self_type: Option<NodeId>,
    /// Its trait, unless that is foreign or it has none.
    traits: Vec<NodeId>,
    is_inherent: bool,
}

impl Rules {
    pub fn new(tree: &Tree) -> Self {
        let header = |id: NodeId, item: &syn::ItemImpl| {
            let resolve = |path| -> Vec<_> {
                tree.resolve(tree[id].module, &Path::of(path, Namespace::Type)).nodes().collect()
            };
            let self_type = match &*item.self_ty {
                Type::Path(it) => resolve(&it.path),
                _ => vec![],
            };
            Header {
                needs: types_in(tree, id, Scan::of_impl_header(tree, id, item), DEEPEST_ALIAS),
                self_type: match self_type[..] {
                    [only] if matches!(tree[only].kind, Kind::Type) => Some(only),
                    _ => None,
                },
                traits: item.trait_.iter().flat_map(|(path, _)| resolve(path)).collect(),
                is_inherent: item.trait_.is_none(),
            }
        };
        let impls = tree.ids().filter_map(|id| Some((id, header(id, tree[id].as_impl()?))));
        Self { impls: impls.collect(), traits: HashMap::new() }
    }

    pub fn type_of(&self, an_impl: NodeId) -> Option<NodeId> {
        self.impls.get(&an_impl)?.self_type
    }

    pub fn traits_of(&self, an_impl: NodeId) -> &[NodeId] {
        &self.impls[&an_impl].traits
    }

    pub fn impls_for(&self, a_type: NodeId) -> impl Iterator<Item = NodeId> {
        self.impls.iter().filter(move |(_, it)| it.self_type == Some(a_type)).map(|(&id, _)| id)
    }
}

/// The types and traits in a `scan` of the item `id`, with aliases seen through.
fn types_in(tree: &Tree, id: NodeId, scan: Scan, depth: usize) -> Vec<Vec<NodeId>> {
    let mut types = Vec::new();
    for reference in &scan.references {
        let found: Vec<_> = tree.resolve(tree[id].module, &reference.path).nodes().collect();
        match found[..] {
            [alias] if matches!(tree[alias].kind, Kind::Alias) && depth > 0 => {
                types.extend(types_in(tree, alias, Scan::of(tree, alias), depth - 1));
            }
            [_, ..]
                if found.iter().all(|&it| matches!(tree[it].kind, Kind::Type | Kind::Trait)) =>
            {
                types.push(found);
            }
            _ => {}
        }
    }
    types
}

impl Reach<'_> {
    pub(super) fn keep_implicit(&mut self) {
        let tree = self.tree;
        for id in tree.ids() {
            if !self.is_kept(id) && self.is_needed(id) {
                self.keep(id);
            }
        }
        let scopes = self.active.iter().map(|&module| (module, module));
        for (scope, user) in scopes.chain(self.inner_globs.clone()).collect::<Vec<_>>() {
            let traits =
                self.implicit.traits.entry(scope).or_insert_with(|| traits_in(tree, scope));
            for hit in traits.clone() {
                // A macro call among a trait's members can declare any method.
                let is_used = |&member: &NodeId| {
                    matches!(tree[member].syntax, Syntax::TraitItem(TraitItem::Macro(_)))
                        || self.mentions_of(member).any(|(at, _)| at == user)
                };
                match hit.node() {
                    Some(id) if !tree[id].children.iter().any(is_used) => {}
                    None if scope != user => {}
                    _ => self.keep_hit(&hit),
                }
            }
        }
        let is_loose =
            |(_, how): &(&String, &HashSet<_>)| how.iter().any(|&(_, it)| it == Owner::Unknown);
        let words = self.mentions.iter().filter(is_loose).map(|(word, _)| word);
        let hits =
            words.flat_map(|word| self.open.iter().flat_map(|&module| tree.named(module, word)));
        for hit in hits.collect::<Vec<_>>() {
            self.keep_hit(&hit);
        }
    }

    fn is_needed(&self, id: NodeId) -> bool {
        let Some(parent) = self.tree[id].parent else { return false };
        match (&self.tree[id].kind, self.implicit.impls.get(&parent)) {
            (Kind::Opaque, _) => self.is_kept(self.tree[id].module),
            (Kind::Impl, _) => !self.implicit.impls[&id].is_inherent && self.applies(id),
            (Kind::Fixture, None) => self.is_kept(parent),
            (Kind::Fixture, Some(_)) => self.applies(parent),
            (Kind::Member, None) => self.is_kept(parent) && self.mentions_of(id).next().is_some(),
            (Kind::Member, Some(header)) if header.is_inherent => {
                self.applies(parent)
                    && self.mentions_of(id).any(|(_, owner)| self.is_owned(id, header, owner))
            }
            (Kind::Member, Some(header)) => {
                let members = header.traits.iter().flat_map(|&it| &self.tree[it].children);
                let is_same = |&&it: &&NodeId| self.tree[it].name == self.tree[id].name;
                let mut declared = members.filter(is_same).peekable();
                self.is_kept(parent)
                    && (declared.peek().is_none() || declared.any(|&it| self.is_kept(it)))
            }
            _ => false,
        }
    }

    /// Whether all that an `impl` is about is kept.
    fn applies(&self, an_impl: NodeId) -> bool {
        match &self.implicit.impls[&an_impl].needs[..] {
            [] => self.is_kept(self.tree[an_impl].module),
            needs => needs.iter().all(|any| any.iter().any(|&it| self.is_kept(it))),
        }
    }

    /// The mentions of a member's name, by the crates that know of the member.
    fn mentions_of(&self, member: NodeId) -> impl Iterator<Item = (NodeId, Owner)> {
        let tree = self.tree;
        let mentions = self.mentions.get(&tree[member].name).into_iter().flatten().copied();
        mentions.filter(move |&(module, _)| {
            tree.depends_on(tree.crate_id(module), tree.crate_id(member))
        })
    }

    /// Whether a mention with this `owner` can mean the member of an inherent `impl`.
    fn is_owned(&self, member: NodeId, header: &Header, owner: Owner) -> bool {
        match (owner, &self.tree[member].syntax) {
            (Owner::Receiver, Syntax::ImplItem(ImplItem::Fn(it))) => it.sig.receiver().is_some(),
            (Owner::Receiver, _) => false,
            (Owner::Type(named), _) => header.self_type.is_none_or(|own| own == named),
            (Owner::Trait, _) => header.self_type.is_none(),
            (Owner::Unknown, _) => true,
        }
    }
}

/// The traits that `module` has in scope, with the foreign imports that may be or bring traits.
fn traits_in(tree: &Tree, module: NodeId) -> Vec<Hit> {
    let (names, foreign_globs) = tree.contents(module);
    let mut types = NamedTypes::default();
    for id in tree.descendants(module) {
        match &tree[id].syntax {
            _ if tree[id].module != module => {}
            Syntax::Item(item) => types.visit_item(item),
            Syntax::ImplItem(member) => types.visit_impl_item(member),
            Syntax::TraitItem(member) => types.visit_trait_item(member),
            Syntax::None => {}
        }
    }
    let may_be_trait = |name: &str| {
        let is_camel_case =
            name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
        (is_camel_case || name == "_") && !types.0.contains(name)
    };
    let mut traits: Vec<_> = foreign_globs.into_iter().map(Hit::foreign).collect();
    for name in names {
        traits.extend(tree.named(module, name).into_iter().filter(|hit| match hit.node() {
            Some(id) => matches!(tree[id].kind, Kind::Trait),
            None => may_be_trait(name),
        }));
    }
    traits
}

/// The names that some code uses as types, which shows that they are not traits.
#[derive(Default)]
struct NamedTypes(HashSet<String>);

impl Visit<'_> for NamedTypes {
    fn visit_type_path(&mut self, it: &syn::TypePath) {
        if it.qself.is_none() && it.path.segments.len() == 1 {
            self.0.insert(name_of(&it.path.segments[0].ident));
        }
        visit::visit_type_path(self, it);
    }
}
