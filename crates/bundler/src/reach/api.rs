//! Keeps what a person needs to use an item, where no solution says what they will call.

use std::collections::HashSet;

use super::Reach;
use crate::scan::{Role, Scan};
use crate::tree::{Kind, NodeId};

impl Reach<'_> {
    /// Keeps `id` with all that it makes public, and the same for the types in their signatures.
    pub fn keep_api(&mut self, id: NodeId) {
        // Whoever asks for one method does not want the rest of its type.
        let owner = self.tree[id].parent.and_then(|parent| self.implicit.type_of(parent));
        let (mut todo, mut seen) = (vec![id], HashSet::<NodeId>::from_iter(owner));
        while let Some(id) = todo.pop() {
            if seen.insert(id) {
                self.keep(id);
                if let Kind::Macro { .. } = self.tree[id].kind {
                    self.keep_all_rules(id, self.tree[id].module);
                }
                todo.extend(self.offered_by(id));
                todo.extend(self.types_in_signature(id));
            }
        }
    }

    /// The public members of a type's own `impl`s.
    pub fn members(&self, a_type: NodeId) -> impl Iterator<Item = NodeId> {
        let members = self.implicit.impls_for(a_type).flat_map(|it| &self.tree[it].children);
        members.copied().filter(|&it| self.tree[it].is_public())
    }

    fn offered_by(&self, id: NodeId) -> Vec<NodeId> {
        let tree = self.tree;
        let is_offered = |&it: &NodeId| {
            let is_own = matches!(tree[it].kind, Kind::Impl | Kind::Macro { exported: false });
            tree[it].is_public() && !is_own
        };
        match tree[id].kind {
            Kind::Module | Kind::Use | Kind::Call | Kind::Trait => {
                tree[id].children.iter().copied().filter(is_offered).collect()
            }
            Kind::Import(..) => tree.imported_nodes(id).collect(),
            Kind::Type => {
                let traits = self.implicit.impls_for(id).flat_map(|it| self.implicit.traits_of(it));
                traits.copied().filter(is_offered).chain(self.members(id)).collect()
            }
            // Its `impl` has bounds, such as the type of a closure's argument.
            Kind::Member => {
                tree[id].parent.into_iter().filter(|&it| tree[it].as_impl().is_some()).collect()
            }
            _ => vec![],
        }
    }

    fn types_in_signature(&self, id: NodeId) -> Vec<NodeId> {
        let tree = self.tree;
        let is_type =
            |&it: &NodeId| matches!(tree[it].kind, Kind::Type | Kind::Alias | Kind::Trait);
        let mut types = Vec::new();
        for reference in
            Scan::of(tree, id).references.iter().filter(|it| it.role == Role::Signature)
        {
            types.extend(tree.resolve(tree[id].module, &reference.path).nodes().filter(is_type));
        }
        types
    }
}
