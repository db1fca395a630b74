//! The field of 64-bit nimbers.
