use games::hasher::{Keys, Set};
use std::hash::{BuildHasher, Hash};

/// 4096 keys fall on the 4096 buckets of the low bits and the 128 tags of the top bits about as
/// random ones would. Those would pass these bounds less than once in 10^12 tries.
#[track_caller]
fn assert_spread<K: Hash>(key: impl Fn(u64) -> K) {
    let keys = Keys::default();
    let (mut buckets, mut tags) = (vec![0; 4096], [0; 128]);
    for hash in (0..4096).map(|index| keys.hash_one(key(index))) {
        buckets[hash as usize % 4096] += 1;
        tags[(hash >> 57) as usize] += 1;
    }
    assert!(buckets.iter().all(|&load| load < 20) && tags.iter().all(|&load| load < 100));
}

#[test]
fn spreads_the_keys_that_hacks_use() {
    for shift in 0..=52 {
        assert_spread(|index| index << shift);
        assert_spread(|index| u128::from(index) << (shift + 64));
    }
    // Multiples of a prime bucket count, and of the inverse of FxHash's factor.
    assert_spread(|index| index * 107_897);
    assert_spread(|index| index.wrapping_mul(0x2040_003d_7809_70bd));
    assert_spread(|index| (index, index));
    assert_spread(|index| (index as u32, !index as u32));
    assert_spread(|index| (index as u8, (index >> 8) as u16, 0u64, true));
    assert_spread(|index| (0..12).map(|bit| (index >> bit & 1) << 63).collect::<Vec<u64>>());
    assert_spread(|index| format!("{index:012b}"));
    assert_spread(|index| "\0".repeat(index as usize));
}

#[test]
fn keys_that_collide_in_one_table_do_not_in_the_next() {
    let known = Keys::default();
    let colliding = (0u64..).filter(|key| known.hash_one(key) % 256 == 0).take(4096);
    let colliding: Vec<u64> = colliding.collect();
    assert_spread(|index| colliding[index as usize]);
}

#[test]
fn borrowed_keys_find_owned_ones() {
    let words: Set<String> =
        ["", "nim", "more than eight bytes"].map(String::from).into_iter().collect();
    assert!(words.contains("") && words.contains("more than eight bytes") && !words.contains("ni"));
}
