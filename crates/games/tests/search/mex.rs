use games::mex::mex;
use proptest::prelude::*;

#[test]
fn passes_word_and_byte_widths() {
    for n in [0, 1, 63, 64, 65, 128, 256, 70_000] {
        assert_eq!(mex((0..n).rev()), n);
        assert_eq!(mex((0..2 * n).filter(|&value| value != n).chain([u64::MAX, 1 << 32])), n);
    }
}

proptest! {
    #![proptest_config(testkit::seeded(200))]

    #[test]
    fn is_the_first_absent(values in prop::collection::vec(0..100u64, 0..600)) {
        prop_assert_eq!(Some(mex(values.clone())), (0..).find(|value| !values.contains(value)));
    }
}
