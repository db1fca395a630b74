use crate::{edges, mixed};
use fast_io::Writer;
use proptest::prelude::*;
use std::io::BufWriter;
use std::panic::{AssertUnwindSafe, catch_unwind};

fn printed(write: impl FnOnce(&mut Writer<&mut Vec<u8>>)) -> String {
    let mut bytes = Vec::new();
    write(&mut Writer::new(&mut bytes));
    String::from_utf8(bytes).unwrap()
}

#[test]
fn each_type_is_spelled_as_to_string_spells_it() {
    macro_rules! check {
        ($($integer:ty)*) => {$(
            for value in edges().into_iter().map(|edge| edge as $integer) {
                assert_eq!(printed(|out| out.write(value)), value.to_string());
            }
        )*};
    }
    check!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
}

#[test]
fn lines_and_rows_have_no_stray_space() {
    let text = printed(|out| {
        out.write("Case ");
        out.write('№');
        out.line(1);
        out.row([1, -2]);
        out.row([0; 0]);
        out.row(&[String::from("a"), String::from("b")][..]);
    });
    assert_eq!(text, "Case №1\n1 -2\n\na b\n");
}

#[test]
fn output_crosses_the_ends_of_the_buffer() {
    let values = mixed(50_000);
    let words: Vec<String> = values.iter().map(i128::to_string).collect();
    assert_eq!(printed(|out| out.row(&values)), words.join(" ") + "\n");
    let longest = -i128::from(u64::MAX);
    for len in (65_510..65_580).chain([200_000]) {
        let text = "x".repeat(len);
        let written = printed(|out| {
            out.write(&text);
            out.line(longest);
        });
        assert_eq!(written, format!("{text}{longest}\n"));
    }
}

#[test]
fn a_flush_passes_through_a_buffered_sink() {
    let mut sink = BufWriter::new(Vec::new());
    let mut out = Writer::new(&mut sink);
    out.write(42);
    out.flush();
    std::mem::forget(out);
    assert_eq!(sink.get_ref(), b"42");
}

#[test]
#[should_panic(expected = "cannot write the output")]
fn a_failure_in_the_last_flush_is_reported() {
    Writer::new(&mut [0; 2][..]).line(42);
}

#[test]
fn a_panic_sends_what_was_written_and_survives_a_full_sink() {
    let mut sink = [0; 2];
    let panic = catch_unwind(AssertUnwindSafe(|| {
        let mut out = Writer::new(&mut sink[..]);
        out.line(42);
        panic!("first");
    }));
    assert_eq!(panic.unwrap_err().downcast_ref(), Some(&"first"));
    assert_eq!(&sink, b"42");
}

proptest! {
    #![proptest_config(testkit::seeded(2000))]

    #[test]
    fn any_number_is_spelled_as_to_string_spells_it(bits: u64, shift in 0..64_u32) {
        let (unsigned, signed) = (bits >> shift, bits as i64 >> shift);
        prop_assert_eq!(printed(|out| out.write(unsigned)), unsigned.to_string());
        prop_assert_eq!(printed(|out| out.write(signed)), signed.to_string());
    }
}
