//! What every heap game's rules come down to.

/// A move may take `take` items and leave what the bits of `leaves` allow: a digit of an octal code.
#[derive(Clone, Copy)]
pub(crate) struct Rule {
    pub take: u64,
    pub leaves: u8,
}

impl Rule {
    pub const NOTHING: u8 = 1;
    pub const ONE_HEAP: u8 = 2;
    pub const TWO_HEAPS: u8 = 4;
    /// With `TWO_HEAPS`: their sizes must differ.
    pub const UNEQUAL: u8 = 8;

    #[inline]
    pub fn has(self, bit: u8) -> bool {
        self.leaves & bit != 0
    }

    /// The sizes that the smaller part of what is left of `heap` may have; 0 leaves it in one piece.
    #[inline]
    pub fn smaller_parts(self, heap: u64) -> std::ops::Range<u64> {
        let Some(rest) = heap.checked_sub(self.take) else { return 0..0 };
        let whole = self.has(if rest == 0 { Self::NOTHING } else { Self::ONE_HEAP });
        let halved = rest.saturating_sub(u64::from(self.has(Self::UNEQUAL))) / 2;
        u64::from(!whole)..1 + if self.has(Self::TWO_HEAPS) { halved } else { 0 }
    }
}

/// How many of the last of `len` values prove a period by having occurred before.
///
/// Heap 0 must be no part of either occurrence, as the rules treat it unlike the others.
pub(super) fn proof_window(rules: &[Rule], len: usize) -> Option<usize> {
    let most = usize::try_from(rules.last().map_or(0, |rule| rule.take)).ok()?;
    let spare = len.checked_sub(most).filter(|&spare| spare > 1)?;
    let any = |bit| rules.iter().any(|rule| rule.has(bit));
    // Guy and Smith ask for `2 * (preperiod + length) + most` values.
    let window = if any(Rule::TWO_HEAPS) { len - spare / 2 } else { most.max(1) };
    (!any(Rule::UNEQUAL)).then_some(window)
}
