//! A table of Grundy values never holds more than 4 bytes a heap.

use games::heap_game::HeapGame;
use games::{octal, subtraction};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    /// The bytes that this thread holds, and the most it has held.
    static BYTES: Cell<(isize, isize)> = const { Cell::new((0, 0)) };
}

fn count(change: isize) {
    let (held, most) = BYTES.get();
    BYTES.set((held + change, most.max(held + change)));
}

/// Unlike `allocation_counter`, this counts a block that grows once, not as the old and the new.
struct Counting;

// SAFETY: every request goes unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        System.alloc(layout)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        System.dealloc(block, layout)
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        System.realloc(block, layout, size)
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn at_most_four_bytes_a_heap() {
    let check = |mut game: HeapGame, last: u64| {
        BYTES.set((0, 0));
        assert_eq!(game.period(last), None);
        let most = BYTES.get().1 as u64;
        assert!((last..=4 * last).contains(&most), "{most} bytes for {last} heaps");
    };
    check(octal::game("0.161").unwrap(), 70_000);
    check(octal::game("0.007").unwrap(), 17_000);
    check(subtraction::game((1..300).map(|root| root * root)), 100_000);
}
