//! What the shared search promises: depth, width, and clear panics.

use games::every_sg::EverySg;
use games::minimax::{Minimax, Player};
use games::negamax::Negamax;
use games::partisan::{self, Partisan};
use games::solver::Solver;
use games::win_loss::WinLoss;
use std::cell::Cell;
use std::hash::{Hash, Hasher};
use std::panic::{AssertUnwindSafe, catch_unwind};

#[test]
fn a_million_deep_on_a_small_stack() {
    const DEPTH: usize = 1_000_000;
    let solve = || {
        let mut game = Solver::numbered(|&p| p, |p: &usize, moves| moves.extend(p.checked_sub(1)));
        assert_eq!(game.grundy(&DEPTH), 0);
        // The other solvers share the search, so a depth beyond this stack is proof enough.
        let deep = DEPTH / 100;
        let mut game = WinLoss::new(|p: &usize, moves| moves.extend(p.checked_sub(1)));
        assert!(!game.first_wins(&deep));
        let mut game = EverySg::new(|p: &usize, moves| moves.extend(p.checked_sub(1)));
        assert_eq!(game.steps(&deep), deep as u64);
        let mut game = Partisan::new(|p: &usize, _, moves| moves.extend(p.checked_sub(1)));
        assert_eq!(game.value(&(deep + 1)).unwrap().to_string(), "*");
    };
    std::thread::Builder::new().stack_size(64 << 10).spawn(solve).unwrap().join().unwrap();
}

#[test]
fn a_wide_position_takes_few_attempts() {
    let attempts = Cell::new(0);
    let mut game = Solver::numbered(
        |&p: &usize| p,
        |&p, moves| {
            if p == 0 {
                attempts.set(attempts.get() + 1);
                moves.extend(1..=100_000);
            }
        },
    );
    assert_eq!(game.grundy(&0), 1);
    assert!(attempts.get() <= 10, "{attempts:?}");
}

#[test]
fn a_deep_game_does_not_store_all_its_moves() {
    // Every position that exists holds a count on `alive`.
    let alive = std::rc::Rc::new(());
    let mut most = 0;
    let mut game = WinLoss::numbered(
        |(heap, _): &(usize, _)| *heap,
        |&(heap, _), moves| {
            most = most.max(std::rc::Rc::strong_count(&alive));
            moves.extend((heap.saturating_sub(99)..heap).rev().map(|next| (next, alive.clone())));
        },
    );
    assert!(!game.first_wins(&(5000, alive.clone())));
    drop(game);
    assert!(most < 30_000, "{most}");
}

#[track_caller]
fn assert_cycle<T>(solve: impl FnOnce() -> T) {
    let panic = catch_unwind(AssertUnwindSafe(solve)).err().expect("a panic");
    let message = panic.downcast_ref::<&str>().expect("a message");
    assert!(message.contains("cycle") && message.contains("games::retrograde"), "{message}");
}

#[test]
fn every_solver_names_a_cycle() {
    for length in [1, 2, 1000] {
        let next = |&p: &usize| (p + 1) % length;
        assert_cycle(|| Solver::new(|p, moves| moves.split([next(p)])).grundy(&0));
        assert_cycle(|| Solver::numbered(|&p| p, |p, moves| moves.to(next(p))).grundy(&0));
        assert_cycle(|| WinLoss::new(|p, moves| moves.to(next(p))).first_wins(&0));
        assert_cycle(|| EverySg::new(|p, moves| moves.to(next(p))).steps(&0));
        assert_cycle(|| Negamax::new(|p, moves| moves.to(next(p), 1)).lead(&0));
        assert_cycle(|| Minimax::new(|p, _, moves| moves.to(next(p), 1)).score(&0, Player::Max));
        let left = partisan::Player::Left;
        assert_cycle(|| Partisan::new(|p, _, moves| moves.to(next(p))).first_wins(&0, left));
    }
}

#[test]
fn a_cycle_in_an_endless_game_is_found() {
    let neighbours = |&p: &i64| {
        assert!(p.abs() < 100_000, "the search ran away");
        [p + 1, p - 1]
    };
    assert_cycle(|| WinLoss::new(|p, moves| moves.extend(neighbours(p))).first_wins(&0));
    assert_cycle(|| Solver::new(|p, moves| moves.extend(neighbours(p))).grundy(&0));
}

#[test]
fn a_panic_in_the_rules_leaves_no_false_cycle() {
    let broken = Cell::new(true);
    let step = |&p: &usize| {
        assert!(p != 5 || !broken.get());
        p.checked_sub(1)
    };
    let mut hashed = Solver::new(|p, moves| moves.extend(step(p)));
    let mut numbered = Solver::numbered(|&p| p, |p, moves| moves.extend(step(p)));
    assert!(catch_unwind(AssertUnwindSafe(|| hashed.grundy(&9))).is_err());
    assert!(catch_unwind(AssertUnwindSafe(|| numbered.grundy(&9))).is_err());
    broken.set(false);
    assert_eq!(hashed.winning_move(&11), Some(vec![10]));
    assert_eq!(numbered.grundy(&11), 1);
}

#[test]
#[should_panic(expected = "over 2^30 slots")]
fn a_huge_number_is_refused() {
    Solver::numbered(|&p: &usize| p, |_, _| {}).grundy(&(1 << 30));
}

#[test]
#[should_panic(expected = "over 2^30 slots")]
fn a_huge_number_does_not_wrap_for_two_players() {
    Minimax::numbered(|&p: &usize| p, |_, _, _| {}).score(&(usize::MAX / 2 + 1), Player::Min);
}

#[test]
fn positions_whose_hashes_collide_stay_apart() {
    #[derive(Clone, PartialEq, Eq)]
    struct Heap(u64);

    impl Hash for Heap {
        fn hash<H: Hasher>(&self, hasher: &mut H) {
            hasher.write_u64(self.0 % 3);
        }
    }

    let mut game = Solver::new(|&Heap(n), moves| moves.extend((n.saturating_sub(6)..n).map(Heap)));
    assert!((0..500).rev().all(|n| game.grundy(&Heap(n)) == n % 7));
}

#[test]
fn hashed_positions_are_rarely_compared() {
    thread_local!(static COMPARISONS: Cell<u64> = const { Cell::new(0) });

    #[derive(Clone, Eq)]
    struct Key(u64);

    impl Hash for Key {
        fn hash<H: Hasher>(&self, hasher: &mut H) {
            hasher.write_u64(self.0);
        }
    }

    impl PartialEq for Key {
        fn eq(&self, other: &Self) -> bool {
            COMPARISONS.set(COMPARISONS.get() + 1);
            self.0 == other.0
        }
    }

    // Strides that defeat tables with a fixed hash: they would need millions of comparisons.
    for stride in [1, 1 << 20, 1 << 32, 1 << 51, 107_897, 0x2040_003d_7809_70bd_u64] {
        COMPARISONS.set(0);
        let mut game = Solver::new(|&Key(key), moves| {
            moves.extend((key != 0).then(|| Key(key.wrapping_sub(stride))));
        });
        assert_eq!(game.grundy(&Key(stride.wrapping_mul(5001))), 1);
        assert!(COMPARISONS.get() < 100_000, "{} with stride {stride}", COMPARISONS.get());
    }
}

/// Once very many positions wait, each keeps only some of its moves and must come back for the rest.
#[test]
fn moves_that_found_no_room_are_not_forgotten() {
    const TOP: usize = 30_000;
    // Below the chain, position 1 has many moves, and only the last is any good.
    let moves = |&p: &usize| match p {
        0 | TOP.. => 0..0,
        1 => TOP..TOP + 100,
        _ => p - 1..p,
    };
    let gain = |next| i64::from(next == TOP + 99);
    let mut game = Negamax::numbered(
        |&p| p,
        |p, out| {
            moves(p).for_each(|next| out.to(next, gain(next)));
            // These wait all along, and fill the room.
            if (2..TOP).contains(p) {
                out.to(TOP + 100 + p, -5);
            }
        },
    );
    assert_eq!(game.lead(&(TOP - 1)), 1);
    let mut game = WinLoss::numbered(
        |&p| p,
        |p, out| {
            out.extend(moves(p));
            if (2..TOP).contains(p) {
                out.to(TOP + 100 + p);
            } else if *p >= TOP && *p != TOP + 99 {
                out.win();
            }
        },
    );
    assert!(game.first_wins(&(TOP - 1)));
}

#[test]
fn splits_take_about_one_attempt_a_position() {
    for flipped in [false, true] {
        let attempts = Cell::new(0);
        let splits = |&pins: &u32| {
            attempts.set(attempts.get() + 1);
            let lefts = (0..pins).map(move |left| if flipped { pins - 1 - left } else { left });
            lefts.map(move |left| [left, pins - 1 - left])
        };
        let mut game = Solver::new(|p, moves| splits(p).for_each(|parts| moves.split(parts)));
        assert_eq!(game.grundy(&301), 1);
        assert!(attempts.get() < 320, "{attempts:?}");
        attempts.set(0);
        let mut game = Partisan::new(|p, _, moves| splits(p).for_each(|parts| moves.split(parts)));
        assert_eq!(game.value(&301).unwrap().to_string(), "*");
        assert!(attempts.get() < 2 * 320, "{attempts:?}");
    }
}

#[test]
fn small_values_without_splits_take_about_one_attempt_a_position() {
    let mut attempts = 0;
    let mut game = Solver::new(|&cards: &u32, moves| {
        attempts += 1;
        moves.extend((0..9).map(|card| cards & !(1 << card)).filter(|&rest| rest != cards));
    });
    assert_eq!(game.grundy(&511), 1);
    assert!(attempts < 520, "{attempts}");
}

/// Values pass 64 and 128 while positions wait, so every way to keep their marks is used.
#[test]
fn large_values_in_any_order() {
    const TOP: usize = 260;
    let mut random = testkit::Random::new(1);
    for split_one_in in [3, 50, 1_000_000].repeat(4) {
        let (mut lists, mut expected) = (vec![], Vec::<u64>::new());
        for position in 0..TOP {
            let mut list = vec![];
            for next in random.permutation(position) {
                let other = (random.index(split_one_in) == 0).then(|| random.index(position));
                list.extend((random.index(300) > 0).then_some((next, other)));
            }
            let worth =
                |&(a, b): &(usize, Option<usize>)| expected[a] ^ b.map_or(0, |b| expected[b]);
            let reached: Vec<u64> = list.iter().map(worth).collect();
            expected.extend((0..).find(|value| !reached.contains(value)));
            lists.push(list);
        }
        assert!(split_one_in < 1000 || expected.contains(&129));
        let mut game = Solver::new(|&position: &usize, moves| {
            for &(next, other) in &lists[position] {
                match other {
                    Some(other) => moves.split([next, other]),
                    None => moves.to(next),
                }
            }
        });
        assert!((0..TOP).rev().all(|position| game.grundy(&position) == expected[position]));
    }
}
