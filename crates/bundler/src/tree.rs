//! The items of all the crates, in one tree.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut, Range};

use proc_macro2::TokenStream;
use syn::spanned::Spanned;

use crate::cfg::Condition;
use crate::crates::{Crate, CrateId, Origin};
use crate::expand::{Expansion, expand};
use crate::path::Import;
use crate::resolve::Target;
use crate::source::{Read, Source};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub usize);

/// An index into [`Tree::sources`].
pub type SourceId = usize;

pub struct Tree<'a> {
    pub crates: &'a [Crate],
    pub read: Read<'a>,
    /// The root modules of the crates that were loaded.
    pub roots: BTreeMap<CrateId, NodeId>,
    pub sources: Vec<Source>,
    pub nodes: Vec<Node>,
}

/// A module, an item, a member of a trait or an `impl`, or one leaf of a `use`.
pub struct Node {
    pub kind: Kind,
    /// Empty if it has none.
    pub name: String,
    pub syntax: Syntax,
    pub visibility: Visibility,
    /// What its own `cfg` attributes come to.
    pub condition: Condition,
    pub source: SourceId,
    /// The module around it. A crate's root is its own.
    pub module: NodeId,
    pub parent: Option<NodeId>,
    pub children: Vec<NodeId>,
    /// Where the text of its children is, for a module or a macro call that is written out.
    pub body: Option<Body>,
    /// What it declares, for a module.
    pub scope: Scope,
}

pub enum Kind {
    Module,
    /// A `use` or an `extern crate`. Its children are imports.
    Use,
    Import(Import, Vec<Target>),
    /// A struct, an enum or a union.
    Type,
    Alias,
    Trait,
    Function,
    /// A constant, a static, or a block of foreign functions.
    Constant,
    Macro {
        exported: bool,
    },
    ProcMacro,
    Impl,
    /// A function or a constant of a trait or an `impl`.
    Member,
    /// A member that is kept with its trait or `impl`: a type or a macro call.
    Fixture,
    /// A macro call or a `const _`. Its children are the items that it makes, and stay or go together.
    Call,
    /// An item whose effect is unknown, and which is therefore kept with its module.
    Opaque,
    /// A module or a crate that cannot be read, and why.
    Unreadable(String),
    /// Code that is compiled out.
    Off,
}

/// A node's code. A module, a trait or an `impl` has given its items to its children.
pub enum Syntax {
    Item(syn::Item),
    ImplItem(syn::ImplItem),
    TraitItem(syn::TraitItem),
    /// A crate's root or an import.
    None,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Visibility {
    Private,
    /// `pub(crate)` and its narrower kin.
    Restricted,
    Public,
}

pub struct Body {
    pub source: SourceId,
    pub range: Range<usize>,
    /// The attributes that start with `#!`.
    pub attributes: Vec<syn::Attribute>,
}

#[derive(Default)]
pub struct Scope {
    /// The items and imports that paths can name.
    pub names: BTreeMap<String, Vec<NodeId>>,
    pub globs: Vec<NodeId>,
    /// The macros that this module and those within it can call by their bare names.
    pub macros: BTreeMap<String, Vec<NodeId>>,
    /// Whether it has `#[macro_use]`, which hands its macros to the module around it.
    pub leaks_macros: bool,
    /// For a crate's root: the imports made by `extern crate`, and whether with `#[macro_use]`.
    pub extern_crates: Vec<(NodeId, bool)>,
}

impl Node {
    /// Its bytes in its source, attributes included.
    pub fn range(&self) -> Range<usize> {
        match &self.syntax {
            Syntax::Item(item) => item.span().byte_range(),
            Syntax::ImplItem(member) => member.span().byte_range(),
            Syntax::TraitItem(member) => member.span().byte_range(),
            Syntax::None => 0..0,
        }
    }

    pub fn as_impl(&self) -> Option<&syn::ItemImpl> {
        match &self.syntax {
            Syntax::Item(syn::Item::Impl(item)) if matches!(self.kind, Kind::Impl) => Some(item),
            _ => None,
        }
    }

    /// The definition or the call of a macro.
    pub fn as_macro(&self) -> Option<&syn::Macro> {
        match &self.syntax {
            Syntax::Item(syn::Item::Macro(item)) => Some(&item.mac),
            _ => None,
        }
    }

    pub fn as_import(&self) -> Option<&Import> {
        match &self.kind {
            Kind::Import(import, _) => Some(import),
            _ => None,
        }
    }

    pub fn is_public(&self) -> bool {
        self.visibility == Visibility::Public && !matches!(self.kind, Kind::Off)
    }

    pub fn is_exported_macro(&self) -> bool {
        matches!(self.kind, Kind::Macro { exported: true })
    }

    pub fn is_module(&self) -> bool {
        matches!(self.kind, Kind::Module)
    }
}

impl Tree<'_> {
    pub fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.nodes.len()).map(NodeId)
    }

    pub fn crate_id(&self, id: NodeId) -> CrateId {
        self.sources[self[id].source].krate
    }

    pub fn crate_of(&self, id: NodeId) -> &Crate {
        &self.crates[self.crate_id(id)]
    }

    pub fn root_of(&self, id: NodeId) -> NodeId {
        self.roots[&self.crate_id(id)]
    }

    pub fn is_in_solution(&self, id: NodeId) -> bool {
        self.crate_of(id).origin == Origin::Solution
    }

    /// The node and all that it is in, innermost first.
    pub fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self[id].parent)
    }

    /// The node and all that is in it.
    pub fn descendants(&self, id: NodeId) -> Vec<NodeId> {
        let within = self[id].children.iter().flat_map(|&child| self.descendants(child));
        std::iter::once(id).chain(within).collect()
    }

    pub fn expand(&self, definition: NodeId, arguments: TokenStream) -> Option<Expansion> {
        expand(self[definition].as_macro()?.tokens.clone(), arguments, self.crate_id(definition))
    }

    /// Whether code of `user` can name things of `used`.
    pub fn depends_on(&self, user: CrateId, used: CrateId) -> bool {
        let dependencies = &self.crates[user].dependencies;
        user == used || dependencies.values().any(|&next| self.depends_on(next, used))
    }
}

impl Index<NodeId> for Tree<'_> {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

impl IndexMut<NodeId> for Tree<'_> {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0]
    }
}
