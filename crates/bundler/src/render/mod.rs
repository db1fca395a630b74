//! Writes the kept code, by editing the text that it came from.

mod imports;
mod macros;

use std::cell::OnceCell;
use std::ops::Range;

use anyhow::Result;
use syn::Item;
use syn::spanned::Spanned;

use crate::cfg::Condition;
use crate::expand::rule_ranges;
use crate::layout::Layout;
use crate::path::Namespace;
use crate::reach::Reach;
use crate::retouch::retouch;
use crate::scan::{Reference, Role};
use crate::source::{Edit, Source, block};
use crate::tree::{Kind, NodeId, SourceId, Syntax, Tree};

pub struct Renderer<'a> {
    tree: &'a Tree<'a>,
    reach: &'a Reach<'a>,
    layout: &'a Layout<'a>,
    /// The edits of [`retouch`], for each source that is used.
    retouches: Vec<OnceCell<Vec<Edit>>>,
}

impl<'a> Renderer<'a> {
    pub fn new(reach: &'a Reach<'a>, layout: &'a Layout<'a>) -> Self {
        let retouches = reach.tree.sources.iter().map(|_| OnceCell::new()).collect();
        Self { tree: reach.tree, reach, layout, retouches }
    }

    /// `mod name { ... }` for a module that the layout has moved.
    pub fn placed(&self, module: NodeId) -> Result<String> {
        let mut code = self.contents(module)?;
        for (&inner, place) in &self.layout.places {
            if place.parent == Some(module) && self.is_written(inner) {
                code += &format!("\n\n{}pub {}", self.conditions(inner), self.placed(inner)?);
            }
        }
        Ok(format!("mod {} {}", self.layout.places[&module].name, block(&code, "")))
    }

    /// Whether a module is in the output.
    pub fn is_written(&self, module: NodeId) -> bool {
        let is_shell = self.layout.dissolved.contains(&module) && !self.reach.has_code(module);
        self.reach.is_kept(module) && !is_shell
    }

    /// The kept text of a module, or of a macro call that is written out.
    pub fn contents(&self, id: NodeId) -> Result<String> {
        let body = self.tree[id].body.as_ref().expect("a loaded module has a body");
        let mut edits = Vec::new();
        self.edit_body(id, &mut edits)?;
        if self.tree[id].parent.is_some() || self.tree.is_in_solution(id) {
            return self.text(body.source, body.range.clone(), &edits);
        }
        // A library's exported macros go after its inner attributes, and before all that use them.
        let split = self.items_start(id);
        let head = self.text(body.source, 0..split, &edits)?;
        let items = self.text(body.source, split..body.range.end, &edits)?;
        Ok(format!("{head}\n\n{}{items}", self.exported_macros(id)?))
    }

    fn text(&self, id: SourceId, range: Range<usize>, edits: &[Edit]) -> Result<String> {
        let source = &self.tree.sources[id];
        let retouches = self.retouches[id].get_or_init(|| retouch(self.layout, source));
        source.edited(range, edits.iter().chain(retouches))
    }

    fn source(&self, id: NodeId) -> &Source {
        &self.tree.sources[self.tree[id].source]
    }

    /// Where a body's inner attributes end.
    fn items_start(&self, id: NodeId) -> usize {
        let body = self.tree[id].body.as_ref().expect("a loaded module has a body");
        let end = |attribute: &syn::Attribute| attribute.span().byte_range().end;
        body.attributes.last().map_or(body.range.start, end)
    }

    fn edit_body(&self, id: NodeId, edits: &mut Vec<Edit>) -> Result<()> {
        let body = self.tree[id].body.as_ref().expect("a loaded module has a body");
        let source = &self.tree.sources[body.source];
        if !self.tree.is_in_solution(id) && body.range.start == 0 {
            // The crate's notice has the copyright already.
            let header = source.text.split("\n\n").next().unwrap_or_default();
            if header.contains("Copyright")
                && header.lines().all(|it| it == "//" || it.starts_with("// "))
            {
                edits.push(Edit::delete(0..header.len()));
            }
        }
        self.edit_children(id, self.items_start(id), edits)
    }

    /// Edits the children of `parent`, whose text starts at `start`.
    fn edit_children(&self, parent: NodeId, mut start: usize, edits: &mut Vec<Edit>) -> Result<()> {
        for &id in &self.tree[parent].children {
            let (source, range) = (self.source(id), self.tree[id].range());
            let end = source.past_comment(range.end);
            if self.stays(id) {
                self.edit(id, edits)?;
            } else if self.tree.is_in_solution(id) {
                edits.push(source.delete_with_comment(range));
            } else {
                edits.push(Edit::delete(start..end));
            }
            start = end;
        }
        Ok(())
    }

    /// Whether an item is written where it stands.
    fn stays(&self, id: NodeId) -> bool {
        match self.tree[id].kind {
            Kind::Macro { exported: true } if !self.tree.is_in_solution(id) => false,
            Kind::Use => self.tree[id].children.iter().any(|&import| self.import_stays(import)),
            _ => self.reach.is_kept(id) && !self.layout.places.contains_key(&id),
        }
    }

    fn edit(&self, id: NodeId, edits: &mut Vec<Edit>) -> Result<()> {
        let (node, source) = (&self.tree[id], self.source(id));
        match &node.syntax {
            Syntax::Item(Item::Mod(item)) => match item.semi {
                Some(semicolon) => {
                    let range = semicolon.span.byte_range();
                    let code = block(&self.contents(id)?, source.indentation(range.start));
                    edits.push(Edit::replace(range, format!(" {code}")));
                }
                None => self.edit_body(id, edits)?,
            },
            Syntax::Item(Item::Macro(_)) if node.body.is_some() => {
                edits.push(Edit::replace(node.range(), self.contents(id)?));
            }
            Syntax::Item(Item::Macro(item))
                if item.ident.is_some() && !self.tree.is_in_solution(id) =>
            {
                let rules = rule_ranges(item.mac.tokens.clone());
                let kept = self.reach.kept_rules(id, rules.len());
                let unused = rules.into_iter().zip(kept).filter(|(_, is_kept)| !is_kept);
                edits.extend(unused.map(|(rule, _)| source.delete_with_comment(rule)));
            }
            Syntax::Item(Item::Use(_) | Item::ExternCrate(_)) => self.edit_use(id, edits),
            Syntax::Item(
                Item::Impl(syn::ItemImpl { brace_token, .. })
                | Item::Trait(syn::ItemTrait { brace_token, .. }),
            ) => {
                self.edit_children(id, brace_token.span.open().byte_range().end, edits)?;
            }
            _ => {}
        }
        let Some(scan) = self.reach.scan(id) else { return Ok(()) };
        edits.extend(scan.off.iter().map(|range| source.delete_with_comment(range.clone())));
        edits.extend(scan.uses.iter().filter_map(|inner| self.edit_inner_use(node.module, inner)));
        edits.extend(scan.references.iter().filter_map(|it| self.edit_path(id, it)));
        Ok(())
    }

    fn edit_path(&self, id: NodeId, reference: &Reference) -> Option<Edit> {
        let (module, path) = (self.tree[id].module, &reference.path);
        if reference.role == Role::Implied {
            return None;
        }
        let found = self.tree.resolve(module, path);
        if let Some(scope) = self.macro_scope(id, path, &found) {
            return Some(Edit::replace(path.range(1), format!("{scope}::{}", path.segments[0])));
        }
        // A lone `self` or `crate` among a macro's tokens is a receiver or a visibility.
        let is_lone = path.segments.len() == 1
            && !matches!(path.namespace, Namespace::Macro | Namespace::Prefix);
        if is_lone && found.nodes().any(|it| self.tree[it].is_module()) {
            return None;
        }
        let prefix = self.layout.mend(module, path, &found, reference.role == Role::Elsewhere)?;
        Some(Edit::replace(path.range(prefix.replaces), prefix.segments.join("::")))
    }

    /// The `cfg` attributes that an item, once moved, would no longer be under.
    fn conditions(&self, id: NodeId) -> String {
        self.tree.ancestors(id).map(|it| cfg_line(&self.tree[it].condition)).collect()
    }
}

fn cfg_line(condition: &Condition) -> String {
    match condition {
        Condition::Known(true) => String::new(),
        _ => format!("#[cfg({})]\n", condition.predicate()),
    }
}
