//! Heap games, tabulated from their rules.
