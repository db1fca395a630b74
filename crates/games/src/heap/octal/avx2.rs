//! What the vector kernels share.

use std::arch::x86_64::*;

/// Cuts `rising`, at least 64 long, and the reverse of `falling` into pieces of 64, each with its
/// place. The last overlaps the one before.
#[inline(always)]
pub(super) fn sixty_fours<'a>(
    rising: &'a [u16],
    falling: &'a [u16],
) -> impl Iterator<Item = (usize, &'a [u16], &'a [u16])> {
    let last = rising.len() - 64;
    let (mut whole, mut first) = (rising.chunks_exact(64).zip(falling.rchunks_exact(64)), 0);
    std::iter::from_fn(move || {
        let piece = match whole.next() {
            Some((rising, falling)) => (first, rising, falling),
            None if first < last + 64 => (last, &rising[last..][..64], &falling[..64]),
            None => return None,
        };
        first += 64;
        Some(piece)
    })
}

/// The top bits of bytes packed from two vectors, whose middle quarters packing has swapped.
///
/// # Safety
/// The CPU must have AVX2.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) unsafe fn bits_in_order(packed: __m256i) -> u64 {
    // SAFETY: the caller vouches for AVX2.
    #[allow(unused_unsafe)]
    unsafe {
        u64::from(_mm256_movemask_epi8(_mm256_permute4x64_epi64::<0b11_01_10_00>(packed)) as u32)
    }
}

/// The 16 xors from `first` on of `rising` with the reverse of `falling`.
///
/// # Safety
/// The CPU must have AVX2.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) unsafe fn xors(rising: &[u16], falling: &[u16], first: usize) -> __m256i {
    let (a, b) = (rising[first..][..16].as_ptr(), falling[falling.len() - first - 16..].as_ptr());
    // SAFETY: the caller vouches for AVX2, and both pointers have 16 values after them.
    unsafe {
        let backwards = _mm_setr_epi8(14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1);
        let swapped = _mm256_loadu2_m128i(b.cast(), b.add(8).cast());
        let reversed = _mm256_shuffle_epi8(swapped, _mm256_broadcastsi128_si256(backwards));
        _mm256_xor_si256(_mm256_loadu_si256(a.cast()), reversed)
    }
}
