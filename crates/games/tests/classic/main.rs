//! The games with a closed form, against their bare rules, published values and the ends of `u64`.

mod bash;
mod euclid;
mod piles;
mod take_away;
mod wythoff;

use proptest::prelude::*;

/// Numbers of every size, with the two ends of `u64` well covered.
fn size() -> impl Strategy<Value = u64> {
    prop_oneof![
        0..9u64,
        u64::MAX - 8..,
        any::<u64>(),
        (any::<u64>(), 0..64).prop_map(|(n, shift)| n >> shift)
    ]
}
