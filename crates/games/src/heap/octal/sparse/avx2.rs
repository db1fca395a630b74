//! The inner loops of [`marks`](super::marks) in AVX2. Each gives `None` where it does not apply.

use super::marks::{LANES, Marks};
use crate::octal::avx2::{bits_in_order, sixty_fours, xors};
use std::arch::x86_64::*;

pub(super) fn sweep(
    marks: &mut Marks,
    wanted: &[usize],
    values: &[u16],
    options: impl Iterator<Item = (usize, u16)> + Clone,
) -> Option<()> {
    // A plane's number has to fit in a byte.
    (marks.planes.len() <= 256 && is_x86_feature_detected!("avx2")).then(|| {
        for planes in wanted.chunks(8) {
            let options = options.clone();
            // SAFETY: the CPU has AVX2.
            unsafe {
                match planes.len() {
                    1 | 2 => sweep_planes::<2>(marks, planes, values, options),
                    3 | 4 => sweep_planes::<4>(marks, planes, values, options),
                    5 | 6 => sweep_planes::<6>(marks, planes, values, options),
                    _ => sweep_planes::<8>(marks, planes, values, options),
                }
            }
        }
    })
}

/// Keeps up to `N` planes in registers, at three instructions each for an option of all lanes.
#[target_feature(enable = "avx2")]
unsafe fn sweep_planes<const N: usize>(
    marks: &mut Marks,
    planes: &[usize],
    values: &[u16],
    options: impl Iterator<Item = (usize, u16)>,
) {
    // SAFETY: the caller vouches for AVX2, and each load or store covers one checked slice or array.
    unsafe {
        let sides = _mm256_broadcastsi128_si256(_mm_loadu_si128(marks.side.as_ptr().cast()));
        let bits = _mm256_broadcastsi128_si256(_mm_loadu_si128(marks.bit.as_ptr().cast()));
        let fifteen = _mm256_set1_epi16(15);
        let mut found = [_mm256_setzero_si256(); N];
        let mut numbers = found;
        for (number, &plane) in numbers.iter_mut().zip(planes) {
            *number = _mm256_set1_epi8(plane as i8);
        }
        for (start, other) in options {
            let window = values[start..start + LANES].as_ptr().cast::<__m256i>();
            let other = _mm256_set1_epi16(other as i16);
            let a = _mm256_xor_si256(_mm256_loadu_si256(window), other);
            let b = _mm256_xor_si256(_mm256_loadu_si256(window.add(1)), other);
            let low =
                _mm256_packus_epi16(_mm256_and_si256(a, fifteen), _mm256_and_si256(b, fifteen));
            let high = _mm256_packus_epi16(_mm256_srli_epi16::<4>(a), _mm256_srli_epi16::<4>(b));
            let plane =
                _mm256_or_si256(_mm256_add_epi8(high, high), _mm256_shuffle_epi8(sides, low));
            let bit = _mm256_shuffle_epi8(bits, low);
            for (found, &number) in found.iter_mut().zip(&numbers) {
                let hit = _mm256_and_si256(_mm256_cmpeq_epi8(plane, number), bit);
                *found = _mm256_or_si256(*found, hit);
            }
        }
        for (&found, &plane) in found.iter().zip(planes) {
            let lanes = marks.planes[plane].as_mut_ptr().cast();
            // Packing swapped the two middle quarters of the lanes.
            let found = _mm256_permute4x64_epi64::<0b11_01_10_00>(found);
            _mm256_storeu_si256(lanes, _mm256_or_si256(_mm256_loadu_si256(lanes), found));
        }
    }
}

#[inline]
pub(super) fn find_pair(wanted: u16, rising: &[u16], falling: &[u16]) -> Option<Option<usize>> {
    let able = rising.len() >= 64 && is_x86_feature_detected!("avx2");
    // SAFETY: the CPU has AVX2.
    able.then(|| unsafe { compare(wanted, rising, falling) })
}

#[target_feature(enable = "avx2")]
unsafe fn compare(wanted: u16, rising: &[u16], falling: &[u16]) -> Option<usize> {
    for (first, rising, falling) in sixty_fours(rising, falling) {
        // SAFETY: the caller vouches for AVX2.
        unsafe {
            let mut hits = [_mm256_set1_epi16(wanted as i16); 4];
            for (step, hit) in hits.iter_mut().enumerate() {
                *hit = _mm256_cmpeq_epi16(xors(rising, falling, 16 * step), *hit);
            }
            let [a, b, c, d] = hits;
            if _mm256_movemask_epi8(_mm256_or_si256(_mm256_or_si256(a, b), _mm256_or_si256(c, d)))
                != 0
            {
                let low = bits_in_order(_mm256_packs_epi16(a, b));
                let high = bits_in_order(_mm256_packs_epi16(c, d));
                return Some(first + (high << 32 | low).trailing_zeros() as usize);
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::super::marks::{self, Marks};
    use testkit::Random;

    #[test]
    fn sweeps_as_the_portable_path_does() {
        let mut random = Random::new(1);
        // Past 2048 the kernel has to stand aside.
        for (mask, bound) in [(1, 16), (0b1110, 64), (0x30, 256), (0x1fe, 2048), (7, 4096)] {
            let values: Vec<u16> = (0..300).map(|_| random.below(bound) as u16).collect();
            let options = (0..200).map(|start| (start, values[start + 100]));
            let mut expected = Marks::new(mask, bound as usize);
            expected.sweep_all(&values, options.clone());
            for count in 1..=11 {
                let mut marks = Marks::new(mask, bound as usize);
                let wanted: Vec<usize> = (0..marks.planes.len()).rev().take(count).collect();
                marks.sweep(&wanted, &values, options.clone());
                assert!(wanted.iter().all(|&plane| marks.planes[plane] == expected.planes[plane]));
            }
        }
    }

    #[test]
    fn finds_the_pair_that_the_portable_path_does() {
        let mut random = Random::new(2);
        for len in 0..260 {
            let values: Vec<u16> = (0..2 * len).map(|_| random.below(128) as u16 * 512).collect();
            let (rising, falling) = values.split_at(len);
            for wanted in (0..128).map(|wanted| wanted * 512) {
                let expected = marks::find_pair_portably(wanted, rising, falling);
                assert_eq!(marks::find_pair(wanted, (rising, falling)), expected);
            }
        }
    }
}
