//! Making and printing tables.

use games::pattern::{self, Grid, Sequence};

#[test]
fn any_integers_or_bools_make_the_same_table() {
    let table = Sequence::new(vec![0, 1, 1]);
    assert_eq!(pattern::sequence(&[false, true, true]), table);
    assert_eq!(pattern::sequence(&[0usize, 1, 1]), table);
    assert_eq!(pattern::sequence(&[0i8, 1, 1]), table);
    assert_eq!(
        pattern::grid(&[vec![false, true], vec![true, true]]),
        Grid::new(2, vec![0, 1, 1, 1])
    );
}

#[test]
fn a_sequence_prints_ten_to_a_row() {
    let values: Vec<u32> = (1..100).map(|n| n % 4).collect();
    let expected = "\
n + |  0   1   2   3   4   5   6   7   8   9
----+----------------------------------------
  1 |  1   2   3  [0]  1   2   3  [0]  1   2
 11 |  3  [0]";
    assert_eq!(format!("{:.12}", pattern::sequence(&values).starting_at(1)), expected);
}

#[test]
fn a_grid_of_outcomes_shows_only_its_losses() {
    let table = pattern::grid(&[[false, true, true], [true, true, false]]);
    let expected = "\
a\\b |  0   1   2
----+------------
  0 |  L   .   .
  1 |  .   .   L";
    assert_eq!(table.to_string(), expected);
    assert_eq!(format!("{table:#.1}"), "a\\b |  0\n----+----\n  0 |\x1b[1;31m  L\x1b[0m");
}

#[test]
#[should_panic(expected = "ragged grid: row 1 has 1 values, but row 0 has 2")]
fn ragged_rows_are_refused() {
    pattern::grid(&[vec![0, 1], vec![1]]);
}

#[test]
#[should_panic(expected = "ragged grid: 3 values do not fill rows of 2")]
fn a_short_last_row_is_refused() {
    Grid::new(2, vec![0, 1, 1]);
}

#[test]
#[should_panic(expected = "a value is negative")]
fn an_unfilled_memo_is_refused() {
    pattern::sequence(&[0, 1, -1]);
}

#[test]
#[should_panic(expected = "a table cannot start at")]
fn a_first_index_past_the_limit_is_refused() {
    pattern::sequence(&[0]).starting_at(pattern::MAX_FIRST + 1);
}
