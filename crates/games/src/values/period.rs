//! Eventually periodic sequences.
