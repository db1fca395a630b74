//! Fast, checked reading and writing of integers.
#![warn(missing_docs)]
