//! Exact polynomial products and xor convolution.
#![warn(missing_docs)]
