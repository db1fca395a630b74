//! Writes `use` items, without the imports that nothing needs.

use syn::Item;
use syn::spanned::Spanned;

use super::{Renderer, cfg_line};
use crate::path::{Import, Namespace, Path, name_of};
use crate::resolve::{Hit, Resolution, Start};
use crate::scan::{InnerUse, Role};
use crate::source::Edit;
use crate::tree::{Kind, NodeId, Syntax, Visibility};

/// An import as it is to be written.
struct Leaf {
    /// The last is `*` for a glob, and the first is empty after a leading `::`.
    segments: Vec<String>,
    /// ` as name`, or nothing.
    rename: String,
    is_changed: bool,
}

impl Renderer<'_> {
    pub(super) fn import_stays(&self, id: NodeId) -> bool {
        let (tree, layout) = (self.tree, self.layout);
        let is_there = |target: NodeId| {
            let place = layout.places.get(&target);
            place.is_some_and(|it| it.parent == Some(tree[id].module) && it.name == tree[id].name)
        };
        let is_gone = |target: NodeId| layout.dissolved.contains(&target);
        let mut targets = tree.imported_nodes(id).peekable();
        self.reach.is_kept(id)
            && (targets.peek().is_none() || !targets.all(|it| is_there(it) || is_gone(it)))
    }

    pub(super) fn edit_use(&self, id: NodeId, edits: &mut Vec<Edit>) {
        let (tree, node) = (self.tree, &self.tree[id]);
        let staying = node.children.iter().copied().filter(|&it| self.import_stays(it));
        let (offered, others): (Vec<_>, Vec<_>) = staying.partition(|&it| self.is_offered(it));
        let leaves = |imports: &[NodeId]| -> Vec<_> {
            let leaf = |&it: &NodeId| {
                Some(self.leaf(node.module, tree[it].as_import()?, &tree.resolve_import(it), false))
            };
            imports.iter().filter_map(leaf).collect()
        };
        let targets: Vec<_> = others.iter().flat_map(|&it| tree.imported_nodes(it)).collect();
        let (offered, others) = (leaves(&offered), leaves(&others));
        // For a new item in this one's place.
        let margin = format!("\n{}", self.source(id).indentation(node.range().start));
        let item = |start: &str, leaves: &[Leaf]| {
            let condition = cfg_line(&node.condition).replace('\n', &margin);
            (!leaves.is_empty()).then(|| format!("{condition}{start} {};", use_tree(leaves, 0)))
        };
        let items = match &node.syntax {
            Syntax::Item(Item::Use(item)) if offered.is_empty() => {
                if others.len() < node.children.len() || others.iter().any(|leaf| leaf.is_changed) {
                    edits.push(Edit::replace(Import::tree_range(item), use_tree(&others, 0)));
                }
                // A macro that is no longer exported cannot be made public.
                let is_macro = |&it: &NodeId| {
                    matches!(tree[it].kind, Kind::Macro { .. }) && !tree.is_in_solution(it)
                };
                if node.is_public() && targets.iter().any(is_macro) {
                    edits.push(Edit::replace(item.vis.span().byte_range(), "pub(crate)"));
                }
                return;
            }
            Syntax::Item(Item::ExternCrate(_)) if tree.is_in_solution(id) && targets.is_empty() => {
                return;
            }
            _ if node.visibility == Visibility::Private => {
                [item("pub use", &offered), item("use", &others)]
            }
            _ => [item("pub use", &others), None],
        };
        let items: Vec<_> = items.into_iter().flatten().collect();
        edits.push(Edit::replace(node.range(), items.join(&margin)));
    }

    /// Whether a snippet passes on a private import, as it is of a public type of another module,
    /// which the snippet's user may have to name.
    fn is_offered(&self, import: NodeId) -> bool {
        let (tree, module) = (self.tree, self.tree[import].module);
        let is_shared_type = |it: NodeId| {
            let is_type = matches!(tree[it].kind, Kind::Type | Kind::Alias);
            is_type && tree[it].is_public() && tree.ancestors(it).all(|it| it != module)
        };
        let is_top = self.layout.places.get(&module).is_some_and(|place| place.parent.is_none());
        is_top
            && tree[import].visibility == Visibility::Private
            && tree.imported_nodes(import).any(is_shared_type)
    }

    pub(super) fn edit_inner_use(&self, module: NodeId, item: &InnerUse) -> Option<Edit> {
        let anywhere = item.role == Role::Elsewhere;
        let leaf = |import: &Import| {
            let path = Path { namespace: Namespace::Import, ..import.path.clone() };
            self.leaf(module, import, &self.tree.resolve(module, &path), anywhere)
        };
        let leaves: Vec<_> = item.imports.iter().map(leaf).collect();
        let is_changed = leaves.iter().any(|leaf| leaf.is_changed);
        is_changed.then(|| Edit::replace(item.range.clone(), use_tree(&leaves, 0)))
    }

    fn leaf(&self, module: NodeId, import: &Import, found: &Resolution, anywhere: bool) -> Leaf {
        let path = &import.path;
        let mut segments: Vec<_> = path.segments.iter().map(ToString::to_string).collect();
        let prefix = self.layout.mend(module, path, found, anywhere);
        let is_changed = prefix.is_some();
        if let Some(prefix) = prefix {
            segments.splice(..prefix.replaces, prefix.segments);
        }
        if path.colons.is_some() && matches!(found.start, Start::Foreign(_) | Start::Here) {
            segments.insert(0, String::new());
        }
        let name = import.name.as_ref().map(ToString::to_string);
        let rename = name.as_ref().filter(|&name| Some(name) != segments.last());
        let rename = rename.map_or(String::new(), |name| format!(" as {name}"));
        match name {
            None => segments.push("*".into()),
            Some(_) if self.has_namesake(path, found) => segments.push("self".into()),
            Some(_) => {}
        }
        Leaf { segments, rename, is_changed }
    }

    /// Whether `path` was written `a::b::{self}` and must stay so, as `a` has a function `b` too.
    fn has_namesake(&self, path: &Path, found: &Resolution) -> bool {
        let ([.., scopes, modules], Some(name)) = (&found.steps[..], path.segments.last()) else {
            return false;
        };
        let all =
            scopes.iter().filter_map(Hit::node).flat_map(|it| self.tree.named(it, &name_of(name)));
        path.namespace == Namespace::Type && all.count() > modules.len()
    }
}

/// One tree for `leaves`, whose first `depth` segments are the same and already written.
fn use_tree(leaves: &[Leaf], depth: usize) -> String {
    let is_same = |a: &Leaf, b: &Leaf| {
        a.segments.len() > depth && a.segments.get(depth) == b.segments.get(depth)
    };
    let branch = |group: &[Leaf]| match (group, group[0].segments.get(depth)) {
        ([leaf], None) => format!("self{}", leaf.rename),
        ([leaf], Some(last)) if leaf.segments.len() == depth + 1 => {
            format!("{last}{}", leaf.rename)
        }
        (_, segment) => format!("{}::{}", segment.map_or("", |it| it), use_tree(group, depth + 1)),
    };
    match &leaves.chunk_by(is_same).map(branch).collect::<Vec<_>>()[..] {
        [only] if depth == 0 || only.split(' ').next() != Some("self") => only.clone(),
        branches => format!("{{{}}}", branches.join(", ")),
    }
}
