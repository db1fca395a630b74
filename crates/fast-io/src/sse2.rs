//! Finds and joins digits, sixteen to a vector.

use std::arch::x86_64::*;

#[inline(always)]
fn vector(bytes: &[u8]) -> __m128i {
    // SAFETY: any sixteen bytes are a vector.
    unsafe { std::mem::transmute::<[u8; 16], __m128i>(bytes.try_into().expect("sixteen bytes")) }
}

/// Bit i tells that byte i of 64 is no digit.
#[inline(always)]
pub fn non_digits(bytes: &[u8]) -> u64 {
    bytes.chunks_exact(16).rev().fold(0, |marks, bytes| {
        // SAFETY: SSE2 is part of x86-64.
        let above_nine = unsafe {
            let digits = _mm_sub_epi8(vector(bytes), _mm_set1_epi8(b'0' as i8));
            _mm_movemask_epi8(_mm_adds_epu8(digits, _mm_set1_epi8(118)))
        };
        (marks << 16) | above_nine as u64
    })
}

/// The number in the last `len` of 16 bytes, for `len` from 1 to 16.
#[inline(always)]
pub fn last_digits(bytes: &[u8], len: usize) -> u64 {
    const KEEP: &[u8; 32] = &{
        let mut keep = [0; 32];
        let mut place = 16;
        while place < 32 {
            keep[place] = 15;
            place += 1;
        }
        keep
    };
    // SAFETY: SSE2 is part of x86-64.
    let eights = unsafe {
        let digits = _mm_and_si128(vector(bytes), vector(&KEEP[len..len + 16]));
        let pairs = _mm_srli_epi16(_mm_mullo_epi16(digits, _mm_set1_epi16((10 << 8) + 1)), 8);
        let fours = _mm_madd_epi16(pairs, _mm_set1_epi32((1 << 16) + 100));
        let fours = _mm_packs_epi32(fours, fours);
        _mm_cvtsi128_si64(_mm_madd_epi16(fours, _mm_set1_epi32((1 << 16) + 10_000))) as u64
    };
    u64::from(eights as u32) * 100_000_000 + (eights >> 32)
}

#[cfg(test)]
mod tests {
    use crate::portable;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(testkit::seeded(1000))]

        #[test]
        fn both_paths_find_the_digits(bytes in prop::collection::vec(any::<u8>(), 64)) {
            let marks = (0..64).map(|at| u64::from(!bytes[at].is_ascii_digit()) << at).sum::<u64>();
            prop_assert_eq!([super::non_digits(&bytes), portable::non_digits(&bytes)], [marks; 2]);
        }

        #[test]
        fn both_paths_join_the_digits(mut bytes: [u8; 16], digits in "[0-9]{1,16}") {
            let (len, value) = (digits.len(), digits.parse::<u64>().unwrap());
            bytes[16 - len..].copy_from_slice(digits.as_bytes());
            let found = [super::last_digits(&bytes, len), portable::last_digits(&bytes, len)];
            prop_assert_eq!(found, [value; 2]);
        }
    }
}
