use games::wythoff_matrix::WythoffMatrix;
use testkit::{Oracle, tables};

#[test]
fn every_shape_follows_the_rules() {
    let mut oracle = Oracle::normal(|&(a, b): &(u64, u64)| {
        let straight = (0..a).map(|a| (a, b)).chain((0..b).map(|b| (a, b)));
        straight.chain((1..=a.min(b)).map(|take| (a - take, b - take))).collect()
    });
    for (last_a, last_b) in [(0, 0), (0, 300), (1, 1), (700, 3), (20, 330), (64, 63), (100, 100)] {
        let matrix = WythoffMatrix::new(last_a, last_b);
        for (a, b) in (0..=last_a).flat_map(|a| (0..=last_b).map(move |b| (a, b))) {
            assert_eq!(matrix.grundy(a, b), oracle.grundy(&(a, b)), "({a}, {b})");
        }
    }
}

#[test]
fn matches_the_published_values() {
    let matrix = WythoffMatrix::new(168, 168);
    let check = |name: &str, cells: &mut dyn Iterator<Item = (u64, u64)>| {
        for (value, (a, b)) in tables::numbers(name).into_iter().zip(cells) {
            assert_eq!(matrix.grundy(a, b), value, "{name} at ({a}, {b})");
        }
    };
    let mut antidiagonals = (0..).flat_map(|sum| (0..=sum).map(move |a| (a, sum - a)));
    check("wythoff_grundy_antidiagonals", &mut antidiagonals);
    check("wythoff_grundy_diagonal", &mut (0..).map(|a| (a, a)));
    check("wythoff_grundy_row1", &mut (0..).map(|b| (1, b)));
    check("wythoff_grundy_row10", &mut (0..).map(|b| (10, b)));
    assert_eq!(matrix.grundy(168, 168), 256);
}

#[test]
fn values_pass_65535() {
    // Row 1 goes round within each three heaps: 1 2 0, 4 5 3, and so on.
    let matrix = WythoffMatrix::new(1, 70_000);
    assert!((0..=70_000).all(|b| matrix.grundy(1, b) == b / 3 * 3 + (b + 1) % 3));
}

#[test]
#[should_panic(expected = "(4, 4) is outside the matrix")]
fn refuses_a_position_outside() {
    WythoffMatrix::new(3, 9).grundy(4, 4);
}

#[test]
#[should_panic(expected = "more than 10^9 positions")]
fn refuses_a_huge_matrix() {
    WythoffMatrix::new(u64::MAX, 1);
}
