//! A hasher for positions.
