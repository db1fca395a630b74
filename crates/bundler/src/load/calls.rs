//! Expands the macro calls that stand where an item would, to learn what they define.
//!
//! The output normally keeps the call, which is shorter than its expansion.

use std::mem::take;

use anyhow::Result;
use proc_macro2::{TokenStream, TokenTree};
use quote::quote;
use syn::{LitStr, Macro};

use super::{Loader, Site};
use crate::cfg::Condition;
use crate::path::{Namespace, Path, is_punct, is_word};
use crate::scan::any_tokens;
use crate::source::Source;
use crate::tree::{Kind, NodeId};

/// rustc's own limit on nested expansions.
const DEEPEST: usize = 128;

impl Loader<'_> {
    /// Expands the waiting calls, and those that they make. Returns whether any could be expanded.
    pub(super) fn expand_calls(&mut self) -> Result<bool> {
        let (mut stuck, mut progressed) = (Vec::new(), false);
        while !self.calls.is_empty() {
            for (id, site) in take(&mut self.calls) {
                if self.expand_call(id, &site)? {
                    progressed = true;
                } else {
                    stuck.push((id, site));
                }
            }
        }
        if progressed {
            // The new items may include the macros that the others wait for.
            self.calls = stuck;
            return Ok(true);
        }
        for (id, _) in &stuck {
            let declares = self.declare_by_keywords(*id, self.macro_at(*id).tokens.clone());
            self.tree[*id].kind = if declares { Kind::Constant } else { Kind::Opaque };
        }
        self.tree.resolve_imports();
        Ok(false)
    }

    fn expand_call(&mut self, id: NodeId, site: &Site) -> Result<bool> {
        let call = self.macro_at(id);
        if call.path.is_ident("include")
            && let Ok(name) = call.parse_body::<LitStr>()
        {
            let path = self.tree.sources[site.source].beside(&name.value());
            let source = Source::read(self.tree.crate_id(id), &path, self.tree.read)?;
            return self.write_out(id, source, site).map(|()| true);
        }
        let Some(tokens) = self.expansion(id) else { return Ok(false) };
        let Ok(file) = syn::parse2::<syn::File>(tokens.clone()) else { return Ok(false) };
        if must_be_written_out(tokens) {
            let path = &self.tree.sources[site.source].path;
            let source = Source::new(self.tree.crate_id(id), path, prettyplease::unparse(&file))?;
            self.write_out(id, source, site)?;
        } else {
            self.add_items(file.items, site)?;
        }
        Ok(true)
    }

    fn expansion(&self, id: NodeId) -> Option<TokenStream> {
        let (tree, call) = (&self.tree, self.macro_at(id));
        if tree.ancestors(id).count() > DEEPEST {
            return None;
        }
        let found = tree.resolve(tree[id].module, &Path::of(&call.path, Namespace::Macro));
        let macros = found.nodes().filter(|&it| matches!(tree[it].kind, Kind::Macro { .. }));
        // A later definition shadows an earlier one.
        let definition = macros.max_by_key(|&it| (it < id, it))?;
        Some(tree.expand(definition, call.tokens.clone())?.tokens)
    }

    /// Makes the items of `source` stand in the output in place of the call `id`.
    fn write_out(&mut self, id: NodeId, mut source: Source, site: &Site) -> Result<()> {
        if let Condition::Open(predicate) = &self.tree[id].condition {
            let predicate: TokenStream = syn::parse_str(predicate)?;
            let items = source.parse()?.items;
            let file = syn::parse2(quote!(#(#[cfg(#predicate)] #items)*))?;
            source = Source::new(source.krate, &source.path, prettyplease::unparse(&file))?;
        }
        self.tree.sources.push(source);
        self.add_file(id, self.tree.sources.len() - 1, site.directory.clone())
    }

    fn macro_at(&self, id: NodeId) -> &Macro {
        self.tree[id].as_macro().expect("only macro calls are expanded")
    }
}

/// Whether an expansion holds what only an edit to its own text can mend: a module in another
/// file, or an exported macro.
fn must_be_written_out(expansion: TokenStream) -> bool {
    any_tokens(expansion, &|tokens| match tokens {
        [word, TokenTree::Ident(_), end, ..] if is_word(word, "mod") => is_punct(end, ';'),
        _ => is_word(&tokens[0], "macro_export"),
    })
}
