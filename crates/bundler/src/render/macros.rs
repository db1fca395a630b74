//! Keeps macros in the scopes that they had as parts of different crates.

use anyhow::Result;

use super::Renderer;
use crate::layout::free_name;
use crate::path::{Namespace, Path, name_of};
use crate::resolve::{Resolution, Start};
use crate::source::block;
use crate::tree::NodeId;

impl Renderer<'_> {
    /// The kept `#[macro_export]` macros of the library at `root`, each with a `use` that gives it
    /// a path there. Exporting them would put them among the solution's names.
    pub(super) fn exported_macros(&self, root: NodeId) -> Result<String> {
        let tree = self.tree;
        let mut macros = tree.descendants(root);
        macros.retain(|&id| tree[id].is_exported_macro() && self.reach.is_kept(id));
        let code = macros.iter().map(|&id| self.exported_macro(id)).collect::<Result<String>>()?;
        let mut meanings = macros.iter().flat_map(|&id| tree.named(root, &tree[id].name));
        if meanings.all(|hit| hit.node().is_some_and(|it| tree[it].is_exported_macro())) {
            return Ok(code);
        }
        // Something else has a macro's name, and `use name` would import that too, beside itself.
        let module = free_name("exported", |name| !tree.named(root, name).is_empty());
        Ok(format!(
            "#[macro_use]\nmod {module} {}\npub(crate) use {module}::*;\n\n",
            block(&code, "")
        ))
    }

    fn exported_macro(&self, id: NodeId) -> Result<String> {
        let (node, mut edits) = (&self.tree[id], Vec::new());
        self.edit(id, &mut edits)?;
        let range = node.range();
        let start = self.source(id).text[..range.start].trim_end_matches([' ', '\t']).len();
        let definition = self.text(node.source, start..range.end, &edits)?;
        let (around, all) = (self.conditions(node.module), self.conditions(id));
        Ok(format!("{around}{definition}\n{all}pub(crate) use {};\n\n", node.name))
    }

    /// The module to put before the bare name of a macro that the item `id` calls, if that name
    /// would no longer find the macro.
    pub(super) fn macro_scope(
        &self,
        id: NodeId,
        path: &Path,
        found: &Resolution,
    ) -> Option<String> {
        let (tree, module) = (self.tree, self.tree[id].module);
        let route = |module| self.layout.route(None, module).join("::");
        if tree.is_sibling_macro(id, path) {
            return Some(route(tree.root_of(id)));
        }
        // The solution's macros stand above the libraries, and so are in scope there.
        let (Namespace::Macro, [name]) = (path.namespace, &path.segments[..]) else { return None };
        let solution = *tree.roots.values().find(|&&root| tree.is_in_solution(root))?;
        let is_defined_in = |module| !tree.macros_in_scope(module, &name_of(name)).is_empty();
        if tree.is_in_solution(module) || !is_defined_in(solution) || is_defined_in(module) {
            return None;
        }
        (found.start == Start::Here)
            .then(|| if found.hits().is_empty() { "::std".into() } else { route(module) })
    }
}
