//! Finds and loads the files of modules.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use syn::{AttrStyle, Expr, ExprLit, ItemMod, Lit, Meta};

use super::{Loader, Site};
use crate::cfg::{self, Condition};
use crate::crates::{Crate, CrateId, Origin};
use crate::source::Source;
use crate::tree::{Body, Kind, NodeId, SourceId};

/// Modules nest deeper than this only if a file includes itself.
const DEEPEST: usize = 200;

impl Loader<'_> {
    pub(super) fn read_source(&mut self, krate: CrateId, path: &Path) -> Result<SourceId> {
        self.tree.sources.push(Source::read(krate, path, self.tree.read)?);
        Ok(self.tree.sources.len() - 1)
    }

    /// Makes the items of `source` the children of `id`, a module or a macro call.
    pub(super) fn add_file(
        &mut self,
        id: NodeId,
        source: SourceId,
        directory: PathBuf,
    ) -> Result<()> {
        let text = &self.tree.sources[source];
        if self.tree.ancestors(id).count() > DEEPEST {
            bail!("{} includes itself", text.path.display());
        }
        let file = text.parse()?;
        let krate = self.tree.crate_of(id);
        let is_off = Condition::of_attributes(&file.attrs, krate) == Condition::Known(false);
        let is_proc_macro = krate.origin == Origin::ProcMacro;
        self.tree[id].body =
            Some(Body { source, range: 0..text.text.len(), attributes: file.attrs });
        let module = if self.tree[id].is_module() { id } else { self.tree[id].module };
        let site = Site { source, module, parent: id, directory };
        if is_off {
            self.tree[id].kind = Kind::Off;
        } else if is_proc_macro {
            file.items.into_iter().for_each(|item| self.add_proc_macro(item, &site));
        } else {
            self.add_items(file.items, &site)?;
        }
        Ok(())
    }

    /// Fills the module `id`, which `item` declares at `site`.
    pub(super) fn add_module(
        &mut self,
        id: NodeId,
        item: &mut ItemMod,
        metas: &[Meta],
        site: &Site,
    ) -> Result<()> {
        self.tree[id].scope.leaks_macros = metas.iter().any(|it| it.path().is_ident("macro_use"));
        let path = metas.iter().find_map(path_attribute);
        let name = self.tree[id].name.clone();
        if path.is_none() && has_open_path(item, self.tree.crate_of(id)) {
            let reason = format!(
                "the file of the module `{name}` depends on the target: give each file a `mod` of its own"
            );
            self.tree[id].kind = Kind::Unreadable(reason);
            return Ok(());
        }
        let Some((braces, items)) = &mut item.content else {
            return self.add_module_file(id, &name, path, site);
        };
        let range = braces.span.open().byte_range().end..braces.span.close().byte_range().start;
        let inner = item.attrs.iter().filter(|it| matches!(it.style, AttrStyle::Inner(_)));
        let attributes = inner.cloned().collect();
        self.tree[id].body = Some(Body { source: site.source, range, attributes });
        let directory = site.directory.join(path.unwrap_or(name));
        let inside = Site { source: site.source, module: id, parent: id, directory };
        self.add_items(std::mem::take(items), &inside)
    }

    fn add_module_file(
        &mut self,
        id: NodeId,
        name: &str,
        path: Option<String>,
        site: &Site,
    ) -> Result<()> {
        let around = &self.tree[site.module];
        let is_in_braces = around.parent.is_some() && around.source == site.source;
        let folder = site.directory.join(name);
        let file = match &path {
            Some(path) if is_in_braces => site.directory.join(path),
            Some(path) => self.tree.sources[site.source].beside(path),
            None if (self.tree.read)(&folder.join("mod.rs")).is_ok() => folder.join("mod.rs"),
            None => folder.with_extension("rs"),
        };
        match self.read_source(self.tree.crate_id(id), &file) {
            Ok(source) => {
                let beside = self.tree.sources[source].beside("");
                self.add_file(id, source, if path.is_some() { beside } else { folder })
            }
            // The module may be for another target, and never be needed.
            Err(error) => {
                self.tree[id].kind = Kind::Unreadable(format!("{error:#}"));
                Ok(())
            }
        }
    }
}

/// Whether it has `#[cfg_attr(predicate, path = "...")]` with a predicate that is left open.
fn has_open_path(item: &ItemMod, krate: &Crate) -> bool {
    let lists = item.attrs.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.filter(|list| list.path.is_ident("cfg_attr")).any(|list| {
        let mut parts = cfg::split(list.tokens.clone());
        matches!(Condition::of(parts.next().unwrap_or_default(), krate), Condition::Open(_))
            && parts.any(|part| syn::parse2(part).is_ok_and(|meta| path_attribute(&meta).is_some()))
    })
}

fn path_attribute(meta: &Meta) -> Option<String> {
    let pair = meta.require_name_value().ok().filter(|pair| pair.path.is_ident("path"))?;
    match &pair.value {
        Expr::Lit(ExprLit { lit: Lit::Str(path), .. }) => Some(path.value()),
        _ => None,
    }
}
