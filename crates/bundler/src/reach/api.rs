//! Keeps what a person needs to use an item, where no solution says what they will call.

use std::collections::HashSet;

use super::Reach;
use crate::scan::{Role, Scan};
use crate::tree::{Kind, NodeId, Visibility};

impl Reach<'_> {
    /// Keeps `id` with all that it makes public, and the same for the types in their signatures.
    pub fn keep_api(&mut self, id: NodeId) {
        let tree = self.tree;
        let (mut todo, mut seen) = (vec![id], HashSet::new());
        while let Some(id) = todo.pop() {
            if !seen.insert(id) {
                continue;
            }
            self.keep(id);
            let is_public = |&&it: &&NodeId| tree[it].visibility == Visibility::Public;
            match tree[id].kind {
                Kind::Module | Kind::Use | Kind::Call | Kind::Trait => {
                    let is_inert = |&it: &NodeId| matches!(tree[it].kind, Kind::Impl | Kind::Off);
                    let is_export =
                        |&it: &NodeId| !matches!(tree[it].kind, Kind::Macro { exported: false });
                    let public = tree[id].children.iter().filter(is_public).copied();
                    todo.extend(public.filter(|it| !is_inert(it) && is_export(it)));
                }
                Kind::Import(..) => todo.extend(tree.imported_nodes(id)),
                Kind::Macro { .. } => self.keep_all_rules(id, tree[id].module),
                Kind::Type => {
                    let impls = self.implicit.impls_for(id);
                    todo.extend(impls.flat_map(|it| tree[it].children.iter().filter(is_public)));
                }
                _ => {}
            }
            if matches!(tree[id].kind, Kind::Module | Kind::Use | Kind::Off) {
                continue;
            }
            // One method was asked for, and not all of its type.
            let owner = tree[id].parent.and_then(|parent| self.implicit.type_of(parent));
            for reference in
                Scan::of(tree, id).references.iter().filter(|it| it.role == Role::Signature)
            {
                let found = tree.resolve(tree[id].module, &reference.path);
                let is_type =
                    |&it: &NodeId| matches!(tree[it].kind, Kind::Type | Kind::Alias | Kind::Trait);
                todo.extend(found.nodes().filter(is_type).filter(|&it| Some(it) != owner));
            }
        }
    }

    /// The public members of a type.
    pub fn members(&self, a_type: NodeId) -> impl Iterator<Item = NodeId> {
        let members = self.implicit.impls_for(a_type).flat_map(|it| self.tree[it].children.clone());
        members.filter(|&it| {
            self.tree[it].visibility == Visibility::Public && !self.tree[it].name.is_empty()
        })
    }
}
