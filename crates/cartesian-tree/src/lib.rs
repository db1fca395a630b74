//! The Cartesian tree of a sequence, in linear time.
#![warn(missing_docs)]
