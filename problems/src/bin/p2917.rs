//! Another name for `luogu-p2197`. On Luogu, submit it to P2197: P2917 is an unrelated problem.

#[path = "luogu-p2197/main.rs"]
mod nim;

fn main() {
    nim::main();
}
