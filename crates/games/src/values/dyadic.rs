//! Exact dyadic numbers.
