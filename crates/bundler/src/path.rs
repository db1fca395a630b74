//! Paths and imports, as the source spells them.

use std::ops::Range;

use proc_macro2::{Ident, Span, TokenTree};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{ItemUse, UseTree};

use crate::crates::CrateId;
use crate::source::between;

/// Which kinds of item a name may stand for where it is used.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Namespace {
    Type,
    Value,
    /// A constant or a unit struct, or else a new variable.
    Pattern,
    Macro,
    /// An attribute or a derive.
    Attribute,
    /// A module or a type, whose path goes on with `::$name` or `::<T>` among a macro's tokens.
    Prefix,
    /// Whatever an import finds.
    Import,
    /// A type or a value: the name is among a macro's tokens, which have no grammar.
    Unknown,
}

#[derive(Clone)]
pub struct Path {
    /// The leading `::`, if there is one.
    pub colons: Option<Span>,
    pub segments: Vec<Ident>,
    pub namespace: Namespace,
}

impl Path {
    pub fn new(segments: Vec<Ident>, namespace: Namespace) -> Self {
        Self { colons: None, segments, namespace }
    }

    pub fn of(path: &syn::Path, namespace: Namespace) -> Self {
        let segments = path.segments.iter().map(|segment| segment.ident.clone()).collect();
        Self { colons: path.leading_colon.map(|colons| colons.spans[0]), segments, namespace }
    }

    /// The bytes that the first `count` segments take.
    pub fn range(&self, count: usize) -> Range<usize> {
        between(self.colons.unwrap_or(self.segments[0].span()), self.segments[count - 1].span())
    }
}

/// One leaf of a `use` tree.
#[derive(Clone)]
pub struct Import {
    pub path: Path,
    /// The name it binds. A glob has none.
    pub name: Option<Ident>,
}

impl Import {
    pub fn all_of(item: &ItemUse) -> Vec<Self> {
        let colons = item.leading_colon.map(|colons| colons.spans[0]);
        let mut imports = Vec::new();
        let root = Path { colons, segments: vec![], namespace: Namespace::Import };
        Self::collect(&item.tree, root, &mut imports);
        imports
    }

    fn collect(tree: &UseTree, mut path: Path, imports: &mut Vec<Self>) {
        let (last, rename) = match tree {
            UseTree::Path(step) => {
                path.segments.push(step.ident.clone());
                return Self::collect(&step.tree, path, imports);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|it| Self::collect(it, path.clone(), imports));
            }
            UseTree::Glob(_) if path.segments.is_empty() => return,
            UseTree::Glob(_) => return imports.push(Self { path, name: None }),
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(&leaf.rename)),
        };
        if last == "self" && !path.segments.is_empty() {
            path.namespace = Namespace::Type;
        } else {
            path.segments.push(last.clone());
        }
        let name = rename.or(path.segments.last()).cloned();
        imports.push(Self { path, name });
    }

    /// The bytes between an item's `use` and its `;`.
    pub fn tree_range(item: &ItemUse) -> Range<usize> {
        let tree = item.tree.span();
        between(item.leading_colon.map_or(tree, |colons| colons.spans[0]), tree)
    }
}

/// An identifier's name, without `r#`.
pub fn name_of(ident: &Ident) -> String {
    ident.unraw().to_string()
}

const CRATE_MARKER: &str = "__dollar_crate_";

/// An identifier that stands for the `$crate` of a macro of `krate`.
pub fn crate_marker(krate: CrateId, span: Span) -> Ident {
    Ident::new(&format!("{CRATE_MARKER}{krate}"), span)
}

/// The inverse of [`crate_marker`].
pub fn marked_crate(name: &str) -> Option<CrateId> {
    name.strip_prefix(CRATE_MARKER)?.parse().ok()
}

pub fn is_punct(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == wanted)
}

pub fn is_word(token: &TokenTree, wanted: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == wanted)
}
