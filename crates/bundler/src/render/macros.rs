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
        let is_exported = |&id: &NodeId| tree[id].is_exported_macro();
        let (mut code, mut has_namesake) = (String::new(), false);
        for id in tree
            .descendants(root)
            .into_iter()
            .filter(is_exported)
            .filter(|&id| self.reach.is_kept(id))
        {
            let (node, mut edits) = (&tree[id], Vec::new());
            self.edit(id, &mut edits)?;
            let range = node.range();
            let start = range.start - self.source(id).indentation(range.start).len();
            let start = if self.source(id).text[start..range.start].trim().is_empty() {
                start
            } else {
                range.start
            };
            code += &self.conditions(node.parent.unwrap_or(id));
            code += &self.text(node.source, start..range.end, &edits)?;
            code += &format!("\n{}pub(crate) use {};\n\n", self.conditions(id), node.name);
            has_namesake |= tree
                .named(root, &node.name)
                .iter()
                .any(|hit| !hit.node().is_some_and(|it| is_exported(&it)));
        }
        if !has_namesake {
            return Ok(code);
        }
        // There, `use name` would import the namesake too, beside itself.
        let module = free_name("exported", |name| !tree.named(root, name).is_empty());
        Ok(format!(
            "#[macro_use]\nmod {module} {}\npub(crate) use {module}::*;\n\n",
            block(&code, "")
        ))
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
