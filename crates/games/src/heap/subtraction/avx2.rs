//! Compiles plain loops a second time, for AVX2.

/// Runs `work`, or hands it back if the CPU lacks the instructions.
#[inline(always)]
pub(super) fn run<F: FnOnce()>(work: F) -> Result<(), F> {
    #[target_feature(enable = "avx2,bmi1,bmi2")]
    unsafe fn wide(work: impl FnOnce()) {
        work();
    }
    let bmi = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
    if !(bmi && is_x86_feature_detected!("avx2")) {
        return Err(work);
    }
    // SAFETY: the CPU has these features.
    unsafe { wide(work) };
    Ok(())
}
