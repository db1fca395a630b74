//! Exact polynomial products and xor convolution.
//!
//! Everything works on plain slices, and no floating-point number is involved.
//!
//! | Wanted | Over the integers | Modulo any number |
//! |---|---|---|
//! | `c[i + j] += a[i] * b[j]` | [`polynomial::product`] | [`polynomial::product_mod`] |
//! | `c[i ^ j] += a[i] * b[j]` | [`xor::product`] | [`xor::product_mod`] |
//! | The transform behind `xor` | | [`walsh_hadamard::transform`] |
//!
//! The default feature `simd` adds AVX2 kernels, which a release build runs where the processor
//! has AVX2.
#![warn(missing_docs)]

pub mod polynomial;
pub mod walsh_hadamard;
pub mod xor;

mod crt;
#[cfg(all(feature = "simd", target_arch = "x86_64"))]
mod lanes;
mod modulus;
mod ntt;
mod slices;
