//! Looks 64 options at a time up in a bit set of the values not yet seen, and marks only the hits.

use super::mark;
use crate::octal::avx2::{bits_in_order, sixty_fours, xors};
use std::arch::x86_64::*;

/// Marks at least those xors of `rising` with the reverse of `falling` that are below `limit`, a
/// multiple of 128. `None` where this does not apply.
#[inline]
pub(super) fn mark_new(
    seen: &mut [u8],
    limit: usize,
    rising: &[u16],
    falling: &[u16],
) -> Option<()> {
    let able = limit <= 1024 && rising.len() >= 64 && is_x86_feature_detected!("avx2");
    // SAFETY: the CPU has AVX2.
    able.then(|| unsafe {
        match limit / 128 {
            1 => filter::<1>(seen, limit, rising, falling),
            2 => filter::<2>(seen, limit, rising, falling),
            3 | 4 => filter::<4>(seen, limit, rising, falling),
            5 | 6 => filter::<6>(seen, limit, rising, falling),
            _ => filter::<8>(seen, limit, rising, falling),
        }
    })
}

/// The bit set is `N` tables of 128 values, each looked up with one byte shuffle.
#[target_feature(enable = "avx2")]
unsafe fn filter<const N: usize>(seen: &mut [u8], limit: usize, rising: &[u16], falling: &[u16]) {
    // SAFETY: the caller vouches for AVX2, and each load or store covers one checked slice or array.
    unsafe {
        let mut tables = [_mm256_setzero_si256(); N];
        let mut before = tables[0];
        for (table, seen) in tables.iter_mut().zip(seen[..limit].chunks_exact(128)) {
            let mut bits = [0; 4];
            for (bits, seen) in bits.iter_mut().zip(seen.chunks_exact(32)) {
                let seen = _mm256_loadu_si256(seen.as_ptr().cast());
                *bits = _mm256_movemask_epi8(_mm256_cmpeq_epi8(seen, _mm256_setzero_si256()));
            }
            // A value is looked up in its own table and in all before it, so these hold differences.
            let unseen = _mm256_broadcastsi128_si256(_mm_loadu_si128(bits.as_ptr().cast()));
            (*table, before) = (_mm256_xor_si256(unseen, before), unseen);
        }
        let bit_of = _mm256_set1_epi64x(i64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]));
        let last_byte = _mm256_set1_epi8((limit / 8 - 1) as i8);
        let (mut found, mut count) = ([0; 128], 0);
        for (_, rising, falling) in sixty_fours(rising, falling) {
            let (mut values, mut hits) = ([0u16; 64], 0);
            for half in 0..2 {
                let a = xors(rising, falling, 32 * half);
                let b = xors(rising, falling, 32 * half + 16);
                _mm256_storeu_si256(values[32 * half..].as_mut_ptr().cast(), a);
                _mm256_storeu_si256(values[32 * half + 16..].as_mut_ptr().cast(), b);
                let seven = _mm256_set1_epi16(7);
                let low =
                    _mm256_packus_epi16(_mm256_and_si256(a, seven), _mm256_and_si256(b, seven));
                let mut byte =
                    _mm256_packus_epi16(_mm256_srli_epi16::<3>(a), _mm256_srli_epi16::<3>(b));
                let inside = _mm256_cmpeq_epi8(_mm256_min_epu8(byte, last_byte), byte);
                let bit = _mm256_shuffle_epi8(bit_of, low);
                let mut unseen = _mm256_setzero_si256();
                for table in tables {
                    unseen = _mm256_xor_si256(unseen, _mm256_shuffle_epi8(table, byte));
                    byte = _mm256_sub_epi8(byte, _mm256_set1_epi8(16));
                }
                let hit =
                    _mm256_cmpeq_epi8(_mm256_and_si256(_mm256_and_si256(unseen, inside), bit), bit);
                hits |= bits_in_order(hit) << (32 * half);
            }
            // Two at a time even if there is none: any option may be marked, and a branch costs more.
            loop {
                for _ in 0..2 {
                    found[count] = values[(hits | 1 << 63).trailing_zeros() as usize];
                    (hits, count) = (hits & hits.wrapping_sub(1), count + 1);
                }
                if count == found.len() {
                    mark(seen, &found[..std::mem::take(&mut count)]);
                }
                if hits == 0 {
                    break;
                }
            }
        }
        mark(seen, &found[..count]);
    }
}

#[cfg(test)]
mod tests {
    use super::super::mark_pairs;
    use testkit::Random;

    #[test]
    fn marks_below_the_limit_what_the_portable_path_does() {
        let mut random = Random::new(1);
        for limit in (128..=1152).step_by(128) {
            for (len, bound) in [(63, 128), (64, 1024), (65, 2048), (999, 4096), (5000, 65_536)] {
                let values: Vec<u16> = (0..2 * len).map(|_| random.below(bound) as u16).collect();
                let (rising, falling) = values.split_at(len);
                let mut expected: Vec<u8> = (0..65_536).map(|_| random.below(2) as u8).collect();
                let mut seen = expected.clone();
                mark_pairs(&mut expected, None, rising, falling);
                mark_pairs(&mut seen, Some(limit), rising, falling);
                assert_eq!(seen[..limit], expected[..limit]);
                assert!(seen.iter().zip(&expected).all(|(seen, expected)| seen <= expected));
            }
        }
    }
}
