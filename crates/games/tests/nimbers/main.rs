//! Nimbers, coin turning and the xor basis, against their definitions and published values.

mod coins;
mod nimber;
mod xor_basis;

use proptest::prelude::*;

/// Values of every width, with bytes that are often all zeros or all ones.
fn word() -> impl Strategy<Value = u64> {
    let byte = prop_oneof![4 => any::<u8>(), 2 => Just(0), 1 => Just(255)];
    let shift = prop_oneof![Just(0), 0..64_u32];
    (prop::array::uniform8(byte), shift)
        .prop_map(|(bytes, shift)| u64::from_le_bytes(bytes) >> shift)
}
