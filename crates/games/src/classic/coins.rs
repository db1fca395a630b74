//! Coin-turning games.
