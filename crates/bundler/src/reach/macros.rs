//! Follows macro calls. A call is expanded where that is possible, and then keeps only the rule
//! that it matches. Otherwise the macro keeps all its rules, and all that they might mean.

use std::collections::HashSet;
use std::rc::Rc;

use proc_macro2::TokenStream;

use super::Reach;
use crate::path::is_punct;
use crate::scan::{Reference, Scan, any_tokens};
use crate::tree::NodeId;

/// Past this many expansions, a macro is taken to go on for ever.
const MOST_EXPANSIONS: usize = 5000;

#[derive(Default)]
pub struct Calls {
    waiting: Vec<Call>,
    expanded: usize,
    /// Each macro with each of its rules that a call matches.
    rules: HashSet<(NodeId, usize)>,
    /// Each macro that is kept whole, with each module that its paths were resolved in.
    whole: HashSet<(NodeId, NodeId)>,
}

struct Call {
    definition: NodeId,
    arguments: TokenStream,
    module: NodeId,
    /// The code that it stands in.
    around: Rc<Scan>,
}

impl Reach<'_> {
    /// Which of a macro's `count` rules to keep. Even an unused macro must have one.
    pub fn kept_rules(&self, definition: NodeId, count: usize) -> Vec<bool> {
        let is_whole = self.macros.whole.iter().any(|&(it, _)| it == definition);
        let is_kept = |rule| is_whole || self.macros.rules.contains(&(definition, rule));
        let is_unused = !(0..count).any(is_kept);
        (0..count).map(|rule| is_kept(rule) || (is_unused && rule == 0)).collect()
    }

    pub(super) fn call(
        &mut self,
        definition: NodeId,
        reference: &Reference,
        around: &Rc<Scan>,
        module: NodeId,
    ) {
        match reference.arguments.clone() {
            Some(arguments) => self.macros.waiting.push(Call {
                definition,
                arguments,
                module,
                around: around.clone(),
            }),
            None => self.keep_all_rules(definition, module),
        }
    }

    pub(super) fn expand_calls(&mut self) {
        while let Some(Call { definition, arguments, module, around }) = self.macros.waiting.pop() {
            let is_template = any_tokens(arguments.clone(), &|tokens| is_punct(&tokens[0], '$'));
            let is_possible = !is_template && self.macros.expanded < MOST_EXPANSIONS;
            match is_possible.then(|| self.tree.expand(definition, arguments.clone())).flatten() {
                Some(expansion) => {
                    self.macros.expanded += 1;
                    self.macros.rules.insert((definition, expansion.rule));
                    let scan =
                        Scan::of_expansion(self.tree, module, expansion.tokens, &around.uses);
                    self.follow_all(&scan.into(), definition, module);
                }
                None => {
                    let scan = Scan::of_arguments(self.tree, module, arguments);
                    self.follow_all(&scan.into(), definition, module);
                    self.keep_all_rules(definition, module);
                }
            }
        }
    }

    pub(super) fn keep_all_rules(&mut self, definition: NodeId, module: NodeId) {
        if self.macros.whole.insert((definition, module)) {
            let scan = self.scan_of(definition);
            self.follow_all(&scan, definition, module);
        }
    }
}
