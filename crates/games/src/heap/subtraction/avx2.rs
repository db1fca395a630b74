//! The [`Sieve`], compiled for AVX2.

use super::sieve::Sieve;

/// `None` if the CPU cannot run it.
pub(super) fn run(sieve: &Sieve, heaps: &mut [u64], known: usize, push: bool) -> Option<()> {
    #[target_feature(enable = "avx2,bmi1,bmi2")]
    unsafe fn wide(sieve: &Sieve, heaps: &mut [u64], known: usize, push: bool) {
        sieve.run_by(heaps, known, push);
    }
    let able = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2");
    // SAFETY: the CPU has these features.
    able.then(|| unsafe { wide(sieve, heaps, known, push) })
}
