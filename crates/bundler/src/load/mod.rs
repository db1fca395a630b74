//! Reads crates into a [`Tree`].

mod calls;
mod items;
mod modules;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;

use crate::cfg::Condition;
use crate::crates::{Crate, CrateId, MOST_SOURCE_BYTES, Origin};
use crate::source::Read;
use crate::tree::{Kind, Node, NodeId, Scope, SourceId, Syntax, Tree, Visibility};

/// Loads the crates `wanted`, and those of their dependencies that their text mentions.
pub fn load<'a>(
    crates: &'a [Crate],
    wanted: impl IntoIterator<Item = CrateId>,
    read: Read<'a>,
) -> Result<Tree<'a>> {
    let tree = Tree { crates, read, roots: BTreeMap::new(), sources: vec![], nodes: vec![] };
    let mut loader = Loader { tree, calls: vec![] };
    for krate in wanted {
        loader.add_crate(krate)?;
    }
    // A macro can come from another crate, and can declare modules that mention yet others.
    let mut searched = 0;
    loop {
        while searched < loader.tree.sources.len() {
            loader.add_crates_mentioned_in(searched)?;
            searched += 1;
        }
        loader.tree.resolve_imports();
        if !loader.expand_calls()? {
            return Ok(loader.tree);
        }
    }
}

struct Loader<'a> {
    tree: Tree<'a>,
    /// The macro calls that are still to expand.
    calls: Vec<(NodeId, Site)>,
}

/// Where an item stands.
#[derive(Clone)]
struct Site {
    source: SourceId,
    module: NodeId,
    parent: NodeId,
    /// Where `mod name;` looks for its file.
    directory: PathBuf,
}

impl Loader<'_> {
    fn add_crates_mentioned_in(&mut self, source: SourceId) -> Result<()> {
        let crates = self.tree.crates;
        for (name, &dependency) in &crates[self.tree.sources[source].krate].dependencies {
            let is_provided = matches!(crates[dependency].origin, Origin::Judge { .. });
            if !is_provided && self.tree.sources[source].text.contains(name) {
                self.add_crate(dependency)?;
            }
        }
        Ok(())
    }

    fn add_crate(&mut self, krate: CrateId) -> Result<()> {
        if self.tree.roots.contains_key(&krate) {
            return Ok(());
        }
        let Crate { name, root: file, origin, .. } = &self.tree.crates[krate];
        let source = self.read_source(krate, file)?;
        let root = NodeId(self.tree.nodes.len());
        self.tree.nodes.push(Node {
            name: name.clone(),
            visibility: Visibility::Public,
            ..blank_node(Kind::Module, source, root)
        });
        self.tree.roots.insert(krate, root);
        if *origin == Origin::Oversized {
            self.tree[root].kind = Kind::Unreadable(format!(
                "the crate `{name}` has over {} MB of source, too much to inline: turn off the \
         feature that needs it, which `cargo tree -e features` shows",
                MOST_SOURCE_BYTES / 1_000_000,
            ));
            return Ok(());
        }
        self.add_file(root, source, self.tree.sources[source].beside(""))
    }

    /// Adds a nameless node with no syntax under `site`.
    fn add_node(&mut self, kind: Kind, site: &Site) -> NodeId {
        let id = NodeId(self.tree.nodes.len());
        let node = blank_node(kind, site.source, site.module);
        self.tree.nodes.push(Node { parent: Some(site.parent), ..node });
        self.tree[site.parent].children.push(id);
        id
    }

    /// Lets paths through `module` find `id` as `name`.
    fn declare(&mut self, module: NodeId, name: String, id: NodeId) {
        self.tree[module].scope.names.entry(name).or_default().push(id);
    }
}

fn blank_node(kind: Kind, source: SourceId, module: NodeId) -> Node {
    Node {
        kind,
        name: String::new(),
        syntax: Syntax::None,
        visibility: Visibility::Private,
        condition: Condition::Known(true),
        source,
        module,
        parent: None,
        children: vec![],
        body: None,
        scope: Scope::default(),
    }
}
