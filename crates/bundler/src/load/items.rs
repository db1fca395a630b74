//! Turns items into nodes, and declares their names.

use std::mem::take;

use anyhow::Result;
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::{
    Attribute, Expr, ExprBlock, ExprUnsafe, ImplItem, Item, ItemExternCrate, Meta, Stmt, TraitItem,
};

use super::{Loader, Site};
use crate::cfg::{self, Condition};
use crate::path::{Import, Namespace, Path, is_word, name_of};

use crate::tree::{Kind, NodeId, Syntax, Visibility};

/// The attributes that give an item an effect though nothing names it.
const SELF_ACTING: [&str; 5] = ["global_allocator", "no_mangle", "export_name", "used", "unsafe"];

/// What every item or member has.
struct Header<'a> {
    kind: Kind,
    attributes: &'a [Attribute],
    visibility: Option<&'a syn::Visibility>,
    name: Option<&'a Ident>,
}

impl Loader<'_> {
    pub(super) fn add_items(&mut self, items: Vec<Item>, site: &Site) -> Result<()> {
        items.into_iter().try_for_each(|item| self.add_item(item, site))
    }

    fn add_item(&mut self, mut item: Item, site: &Site) -> Result<()> {
        let header = item_header(&item);
        let metas = cfg::in_effect(header.attributes, self.tree.crate_of(site.module));
        let has = |name: &str| metas.iter().any(|meta| meta.path().is_ident(name));
        let id = self.add_header(header, site);
        let (name, inside) = (self.tree[id].name.clone(), Site { parent: id, ..site.clone() });
        match &mut item {
            _ if matches!(self.tree[id].kind, Kind::Off) => {}
            Item::Mod(module) => self.add_module(id, module, &metas, site)?,
            Item::Use(item) => {
                for import in Import::all_of(item) {
                    self.add_import(import, &inside);
                }
            }
            Item::ExternCrate(item) => self.add_extern_crate(item, has("macro_use"), &inside),
            Item::Impl(item) => {
                for member in take(&mut item.items) {
                    let id = self.add_header(impl_member_header(&member), &inside);
                    self.tree[id].syntax = Syntax::ImplItem(member);
                }
            }
            Item::Trait(item) => {
                for member in take(&mut item.items) {
                    let id = self.add_header(trait_member_header(&member), &inside);
                    self.tree[id].syntax = Syntax::TraitItem(member);
                }
            }
            Item::Macro(_) if name.is_empty() => self.calls.push((id, inside)),
            Item::Macro(_) => self.declare_macro(id, has("macro_export")),
            Item::ForeignMod(block) => _ = self.declare_by_keywords(id, block.to_token_stream()),
            Item::Const(constant) if name == "_" => {
                self.tree[id].kind = Kind::Call;
                self.add_items(items_in(&constant.expr), &inside)?;
            }
            _ if SELF_ACTING.into_iter().any(has) => self.tree[id].kind = Kind::Opaque,
            _ => {}
        }
        if !name.is_empty() && !matches!(self.tree[id].kind, Kind::Off | Kind::Macro { .. }) {
            self.declare(site.module, name, id);
        }
        self.tree[id].syntax = Syntax::Item(item);
        Ok(())
    }

    fn add_header(&mut self, header: Header, site: &Site) -> NodeId {
        let condition =
            Condition::of_attributes(header.attributes, self.tree.crate_of(site.module));
        let is_off = condition == Condition::Known(false);
        let id = self.add_node(if is_off { Kind::Off } else { header.kind }, site);
        let node = &mut self.tree[id];
        node.name = header.name.map(name_of).unwrap_or_default();
        node.condition = condition;
        node.visibility = match header.visibility {
            Some(syn::Visibility::Public(_)) | None => Visibility::Public,
            Some(syn::Visibility::Restricted(_)) => Visibility::Restricted,
            Some(syn::Visibility::Inherited) => Visibility::Private,
        };
        id
    }

    fn add_import(&mut self, import: Import, site: &Site) -> NodeId {
        let name = import.name.as_ref().map(name_of);
        let id = self.add_node(Kind::Import(import, vec![]), site);
        self.tree[id].visibility = self.tree[site.parent].visibility;
        self.tree[id].name = name.clone().unwrap_or_default();
        match name {
            Some(name) => self.declare(site.module, name, id),
            None => self.tree[site.module].scope.globs.push(id),
        }
        id
    }

    fn add_extern_crate(&mut self, item: &ItemExternCrate, macro_use: bool, site: &Site) {
        let name = item.rename.as_ref().map_or(&item.ident, |(_, name)| name).clone();
        let mut path = Path::new(vec![item.ident.clone()], Namespace::Type);
        if item.ident == "self" {
            path.segments[0] = Ident::new("crate", item.ident.span());
        } else {
            path.colons = Some(item.ident.span());
        }
        let id = self.add_import(Import { path, name: Some(name) }, site);
        self.tree[site.module].scope.extern_crates.push((id, macro_use));
    }

    fn declare_macro(&mut self, id: NodeId, exported: bool) {
        self.tree[id].kind = Kind::Macro { exported };
        let name = self.tree[id].name.clone();
        let mut module = self.tree[id].module;
        while self.tree[module].scope.leaks_macros {
            module = self.tree[module].module;
        }
        self.tree[module].scope.macros.entry(name.clone()).or_default().push(id);
        if exported {
            self.declare(self.tree.root_of(id), name, id);
        }
    }

    /// Declares `id` under each name that follows a `static` or the like, as in `thread_local!`.
    /// Returns whether there is one.
    pub(super) fn declare_by_keywords(&mut self, id: NodeId, tokens: TokenStream) -> bool {
        let mut found = false;
        let is_filler = |token: &TokenTree| is_word(token, "mut") || is_word(token, "ref");
        let tokens: Vec<_> = tokens.into_iter().filter(|token| !is_filler(token)).collect();
        if let [.., TokenTree::Group(block)] = &tokens[..] {
            found = self.declare_by_keywords(id, block.stream());
        }
        for pair in tokens.windows(2) {
            if let [keyword, TokenTree::Ident(name)] = pair
                && ["static", "fn", "struct", "enum"].iter().any(|word| is_word(keyword, word))
            {
                self.declare(self.tree[id].module, name_of(name), id);
                found = true;
            }
        }
        found
    }

    /// Declares the procedural macro that `item` defines, if any, so that a use of it is noticed.
    pub(super) fn add_proc_macro(&mut self, item: Item, site: &Site) {
        let Item::Fn(function) = item else { return };
        for meta in function.attrs.iter().map(|attribute| &attribute.meta) {
            let name = match meta {
                Meta::List(list) if list.path.is_ident("proc_macro_derive") => {
                    cfg::split(list.tokens.clone()).next().unwrap_or_default().to_string()
                }
                Meta::Path(it)
                    if it.is_ident("proc_macro") || it.is_ident("proc_macro_attribute") =>
                {
                    name_of(&function.sig.ident)
                }
                _ => continue,
            };
            let id = self.add_node(Kind::ProcMacro, site);
            self.tree[id].visibility = Visibility::Public;
            self.tree[id].name = name.clone();
            self.declare(site.module, name, id);
        }
    }
}

/// The items in a block, as in `const _: () = { impl ... }`.
fn items_in(block: &Expr) -> Vec<Item> {
    let (Expr::Block(ExprBlock { block, .. }) | Expr::Unsafe(ExprUnsafe { block, .. })) = block
    else {
        return vec![];
    };
    // The last statement may be a macro call with no semicolon.
    let item = |it: &Stmt| syn::parse2(quote!(#it)).or_else(|_| syn::parse2(quote!(#it;))).ok();
    block.stmts.iter().filter_map(item).collect()
}

fn item_header(item: &Item) -> Header<'_> {
    let (kind, attributes, visibility, name): (_, &[_], _, _) = match item {
        Item::Const(it) => (Kind::Constant, &it.attrs, Some(&it.vis), Some(&it.ident)),
        Item::Enum(it) => (Kind::Type, &it.attrs, Some(&it.vis), Some(&it.ident)),
        Item::ExternCrate(it) => (Kind::Use, &it.attrs, Some(&it.vis), None),
        Item::Fn(it) => (Kind::Function, &it.attrs, Some(&it.vis), Some(&it.sig.ident)),
        Item::ForeignMod(it) => (Kind::Constant, &it.attrs, None, None),
        Item::Impl(it) => (Kind::Impl, &it.attrs, None, None),
        Item::Macro(it) => (Kind::Call, &it.attrs, None, it.ident.as_ref()),
        Item::Mod(it) => (Kind::Module, &it.attrs, Some(&it.vis), Some(&it.ident)),
        Item::Static(it) => (Kind::Constant, &it.attrs, Some(&it.vis), Some(&it.ident)),
        Item::Struct(it) => (Kind::Type, &it.attrs, Some(&it.vis), Some(&it.ident)),
        Item::Trait(it) => (Kind::Trait, &it.attrs, Some(&it.vis), Some(&it.ident)),
        Item::Type(it) => (Kind::Alias, &it.attrs, Some(&it.vis), Some(&it.ident)),
        Item::Union(it) => (Kind::Type, &it.attrs, Some(&it.vis), Some(&it.ident)),
        Item::Use(it) => (Kind::Use, &it.attrs, Some(&it.vis), None),
        _ => (Kind::Opaque, &[], None, None),
    };
    Header { kind, attributes, visibility, name }
}

fn impl_member_header(member: &ImplItem) -> Header<'_> {
    let (kind, attributes, visibility, name): (_, &[_], _, _) = match member {
        ImplItem::Const(it) => (Kind::Member, &it.attrs, Some(&it.vis), Some(&it.ident)),
        ImplItem::Fn(it) => (Kind::Member, &it.attrs, Some(&it.vis), Some(&it.sig.ident)),
        ImplItem::Type(it) => (Kind::Fixture, &it.attrs, None, None),
        ImplItem::Macro(it) => (Kind::Fixture, &it.attrs, None, None),
        _ => (Kind::Fixture, &[], None, None),
    };
    Header { kind, attributes, visibility, name }
}

fn trait_member_header(member: &TraitItem) -> Header<'_> {
    let (kind, attributes, name): (_, &[_], _) = match member {
        TraitItem::Const(it) => (Kind::Member, &it.attrs, Some(&it.ident)),
        TraitItem::Fn(it) => (Kind::Member, &it.attrs, Some(&it.sig.ident)),
        TraitItem::Type(it) => (Kind::Fixture, &it.attrs, None),
        TraitItem::Macro(it) => (Kind::Fixture, &it.attrs, None),
        _ => (Kind::Fixture, &[], None),
    };
    Header { kind, attributes, visibility: None, name }
}
