//! Games on graphs.
