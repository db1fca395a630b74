//! The carry-less product by the PCLMULQDQ instruction.

use std::arch::x86_64::*;

/// The product of two polynomials over GF(2), if the CPU has the instruction.
#[inline(always)]
pub fn carryless_product(a: u64, b: u64) -> Option<u128> {
    if !is_x86_feature_detected!("pclmulqdq") {
        return None;
    }
    // SAFETY: the instruction was just detected and touches only its two registers, and any
    // 128 bits are a `u128`.
    unsafe {
        let mut wide = _mm_cvtsi64_si128(a as i64);
        // The intrinsic would cost a call, as it is not inlined into code built without it.
        std::arch::asm!(
            "pclmulqdq {}, {}, 0",
            inout(xmm_reg) wide,
            in(xmm_reg) b,
            options(nomem, nostack, preserves_flags),
        );
        Some(std::mem::transmute::<__m128i, u128>(wide))
    }
}
