use games::period::Period;
use proptest::prelude::*;

proptest! {
    #![proptest_config(testkit::seeded(2000))]

    #[test]
    fn finds_the_nearest_repeat(terms in prop::collection::vec(0..2u64, 0..30), window in 1..8usize) {
        let len = terms.len();
        let repeats = |length: &usize| terms[..len - length].ends_with(&terms[len - window..]);
        let expected = (1..=len.saturating_sub(window)).find(repeats).map(|length| {
            let preperiod = (0..len).find(|&at| terms[at..].starts_with(&terms[at + length..]));
            Period { preperiod: preperiod.unwrap() as u64, length: length as u64 }
        });
        prop_assert_eq!(Period::find(len, window, |at| terms[at]), expected);
    }
}

#[test]
fn equal_hashes_prove_nothing() {
    // The Thue-Morse word and its complement collide under every polynomial hash modulo 2^64.
    let term = |at: usize| u64::from(at.count_ones() % 2);
    assert_eq!(Period::find(4096, 2048, term), None);
}

#[test]
fn reduces_any_index() {
    let period = Period { preperiod: 3, length: 2 };
    assert_eq!([0, 2, 3, 4, 5, 6, u64::MAX].map(|at| period.reduce(at)), [0, 2, 3, 4, 3, 4, 3]);
    assert_eq!(Period { preperiod: u64::MAX, length: u64::MAX }.reduce(u64::MAX), u64::MAX);
}

#[test]
#[should_panic(expected = "a window of 0 terms")]
fn refuses_an_empty_window() {
    Period::find(5, 0, |_| 0);
}
