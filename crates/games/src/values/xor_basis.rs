//! A basis under xor.
