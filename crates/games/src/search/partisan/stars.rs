//! Sets of nimbers that are finite, or lack only finitely many.

use crate::mex::mex;
use std::collections::BTreeSet;

/// The nimbers in `some`, together with all that `all_but`, if it is there, does not list.
#[derive(Default)]
pub(super) struct Stars {
    some: Vec<u64>,
    all_but: Option<BTreeSet<u64>>,
}

impl Stars {
    #[inline]
    pub fn clear(&mut self) {
        self.some.clear();
        self.all_but = None;
    }

    pub fn contains(&self, nimber: u64) -> bool {
        self.some.contains(&nimber)
            || self.all_but.as_ref().is_some_and(|lacking| !lacking.contains(&nimber))
    }

    #[inline]
    pub fn insert(&mut self, nimber: u64) {
        if self.some.last() != Some(&nimber) {
            self.some.push(nimber);
        }
    }

    /// Inserts every member of `other`, xored with `shift`.
    pub fn insert_all(&mut self, other: &Self, shift: u64) {
        self.some.extend(other.some.iter().map(|nimber| nimber ^ shift));
        if let Some(lacking) = &other.all_but {
            let lacking = lacking.iter().map(|nimber| nimber ^ shift).collect();
            self.all_but = Some(match &self.all_but {
                Some(before) => before & &lacking,
                None => lacking,
            });
        }
    }

    pub fn complement(&self) -> Self {
        let some = self.some.iter().copied().collect();
        match &self.all_but {
            Some(lacking) => {
                Self { some: lacking.difference(&some).copied().collect(), all_but: None }
            }
            None => Self { some: Vec::new(), all_but: Some(some) },
        }
    }

    /// The least nimber not in the set, or `u64::MAX` if it has them all.
    pub fn mex(&self) -> u64 {
        if self.all_but.is_none() {
            return mex(self.some.iter().copied());
        }
        self.complement().some.first().copied().unwrap_or(u64::MAX)
    }
}
