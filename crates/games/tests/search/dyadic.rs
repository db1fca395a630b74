use games::dyadic::{Dyadic, NoNumber, simplest, simplest_within};
use std::ops::Bound::{self, Excluded, Included, Unbounded};
use std::ops::RangeBounds;

fn finest() -> Dyadic {
    Dyadic::new(1, 1 << 64)
}

#[test]
fn fractions_are_reduced() {
    assert_eq!(simplest([Dyadic::new(6, 8)], [Dyadic::new(7, 8)]), Ok(Dyadic::new(13, 16)));
    for (number, text) in [((-6, 8), "-3/4"), ((0, 1 << 127), "0"), ((8, 2), "4"), ((-1, 1), "-1")]
    {
        assert_eq!(Dyadic::new(number.0, number.1).to_string(), text);
    }
    assert_eq!(Dyadic::new(1 << 40, 1 << 104), finest());
    assert_eq!((finest().numerator(), finest().denominator()), (1, 1 << 64));
}

#[test]
fn arithmetic_matches_integers() {
    for (a, b) in (-20..20).flat_map(|a| (-20..20).map(move |b| (a, b))) {
        let (x, y) = (Dyadic::new(a, 8), Dyadic::new(b, 2));
        assert_eq!([x, y].into_iter().sum::<Dyadic>(), Dyadic::new(a + 4 * b, 8));
        assert_eq!(x.cmp(&y), a.cmp(&(4 * b)));
        let mut total = -x;
        total += y;
        total -= x;
        assert_eq!(total, Dyadic::new(2 * b - a, 4));
    }
}

#[test]
fn the_simplest_number_is_the_first_born() {
    // Each day adds the next integer at each end, and the middle of every gap. These are 1024ths.
    let (mut born, mut line) = (vec![0], vec![0]);
    for day in 1..=8 {
        born.extend(
            line.windows(2).map(|gap| (gap[0] + gap[1]) / 2).chain([-1024 * day, 1024 * day]),
        );
        line.clone_from(&born);
        line.sort();
    }
    let born: Vec<Dyadic> = born.iter().map(|&units| Dyadic::new(units, 1024)).collect();
    let numbers = (-20..=20).map(|eighths| Dyadic::new(eighths, 8));
    let bounds: Vec<Bound<Dyadic>> = numbers
        .flat_map(|number| [Included(number), Excluded(number)])
        .chain([Unbounded])
        .collect();
    for range in bounds.iter().flat_map(|&low| bounds.iter().map(move |&high| (low, high))) {
        let first = born.iter().copied().find(|number| range.contains(number));
        assert_eq!(simplest_within(range.0, range.1), first.ok_or(NoNumber::NoGap), "{range:?}");
    }
    assert_eq!(simplest([1.into(), (-4).into()], [9.into(), 2.into()]), Ok(Dyadic::new(3, 2)));
}

#[test]
fn overflow_is_reported() {
    let (least, most) = (Dyadic::from(i64::MIN), Dyadic::from(i64::MAX));
    let top = most + (Dyadic::from(1) - finest());
    assert_eq!(simplest([most - finest()], []), Ok(most));
    assert_eq!(simplest([], [least + finest()]), Ok(least));
    assert_eq!(simplest([most], [top]), Ok(most + Dyadic::new(1, 2)));
    assert_eq!(simplest([Dyadic::ZERO], [finest() + finest()]), Ok(finest()));
    for (left, right) in [
        (Some(most), None),
        (Some(top), None),
        (None, Some(least)),
        (Some(0.into()), Some(finest())),
    ] {
        assert_eq!(simplest(left, right), Err(NoNumber::Overflow));
    }
    assert_eq!((top.checked_add(finest()), least.checked_sub(finest())), (None, None));
}

#[test]
#[should_panic(expected = "denominator 6 is not a power of two")]
fn a_third_is_refused() {
    Dyadic::new(2, 6);
}

#[test]
fn numbers_out_of_range_panic() {
    let attempts: [fn() -> Dyadic; 5] = [
        || Dyadic::new(1, 1 << 65),
        || Dyadic::new(1 << 63, 1),
        || Dyadic::from(i64::MAX) + 1.into(),
        || Dyadic::from(i64::MIN) - finest(),
        || -Dyadic::from(i64::MIN),
    ];
    for attempt in attempts {
        let panic = std::panic::catch_unwind(attempt).unwrap_err();
        assert!(panic.downcast_ref::<String>().unwrap().contains("overflows"));
    }
}
