//! What the vector kernels share.

use std::arch::x86_64::*;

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
