//! Keeps macros in the scopes that they had as parts of different crates.

use anyhow::Result;

use super::Renderer;
use crate::layout::free_name;
use crate::path::{Path, name_of};
use crate::resolve::{Resolution, Start};
use crate::source::{Edit, block};
use crate::tree::{Kind, NodeId};

impl Renderer<'_> {
    /// The kept `#[macro_export]` macros of the library at `root`, each with a `use` that gives it
    /// a path there. Exporting them would put them among the solution's names.
    pub(super) fn exported_macros(&self, root: NodeId) -> Result<String> {
        let tree = self.tree;
        let is_exported = |&id: &NodeId| matches!(tree[id].kind, Kind::Macro { exported: true });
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

    /// Gives a library's macro call a full path, if one of the solution's macros would take it.
    pub(super) fn unshadow_macro(
        &self,
        module: NodeId,
        path: &Path,
        found: &Resolution,
    ) -> Option<Edit> {
        let tree = self.tree;
        let [name] = &path.segments[..] else { return None };
        let solution = *tree.roots.values().find(|&&root| tree.is_in_solution(root))?;
        let is_defined_in = |module| !tree.macros_in_scope(module, &name_of(name)).is_empty();
        if tree.is_in_solution(module) || !is_defined_in(solution) || is_defined_in(module) {
            return None;
        }
        let scope = match (&found.start, found.hits()) {
            (Start::Here, []) => "::std".into(),
            (Start::Here, _) => self.layout.route(None, module).join("::"),
            _ => return None,
        };
        Some(Edit::replace(path.range(1), format!("{scope}::{name}")))
    }
}
