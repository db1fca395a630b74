use crate::{edges, mixed};
use fast_io::Reader;
use proptest::prelude::*;
use std::collections::VecDeque;
use std::fmt::Debug;
use std::io::{self, ErrorKind, Read};
use std::panic::catch_unwind;
use std::str::FromStr;

/// A pipe that gives one reply to each read, and where a further read would wait for ever.
struct Pipe(VecDeque<io::Result<Vec<u8>>>);

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.pop_front().expect("the reader waits for too much")?.as_slice().read(buffer)
    }
}

fn pipe<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> Reader<Pipe> {
    Reader::new(Pipe(pieces.into_iter().map(|piece| Ok(piece.to_vec())).collect()))
}

fn text(text: &str) -> Reader<&[u8]> {
    Reader::new(text.as_bytes())
}

/// Tries `token` first, in the middle and last, since each is read in another way.
fn agrees_with_parse<T: FromStr + TryFrom<i128> + PartialEq + Debug>(token: &str) {
    for (skip, input) in
        [(0, format!("{token} ")), (1, format!("0 {token} 1")), (1, format!("0 {token}"))]
    {
        let read = catch_unwind(|| text(&input).vec::<T>(skip + 1).remove(skip));
        assert_eq!(read.ok(), token.parse().ok(), "{input:?}");
    }
}

#[test]
fn each_type_takes_its_range_and_nothing_more() {
    macro_rules! check {
        ($($integer:ty)*) => {$(
            let ends = [<$integer>::MIN as i128, <$integer>::MAX as i128];
            for value in ends.into_iter().flat_map(|end| [-1, 0, 1].map(|by| end.saturating_add(by))) {
                agrees_with_parse::<$integer>(&value.to_string());
            }
        )*};
    }
    check!(u8 u16 u32 u64 usize i8 i16 i32 i64 i128 isize);
    agrees_with_parse::<u128>(&u128::MAX.to_string());
    agrees_with_parse::<u128>("340282366920938463463374607431768211456");
    for value in edges() {
        agrees_with_parse::<i128>(&value.to_string());
    }
}

#[test]
fn odd_tokens_mean_what_they_mean_to_parse() {
    for token in "- + -0 +0 +7 --1 +-1 1- 1.0 1e3 0x10 1,2 １ 00000000000000000000000042".split(' ')
    {
        agrees_with_parse::<u64>(token);
        agrees_with_parse::<i64>(token);
    }
}

#[test]
fn only_white_space_ends_a_number() {
    for byte in (0..=255_u8).filter(|byte| !byte.is_ascii_digit()) {
        for len in [1, 7, 8, 16, 19] {
            let input = [b"0 ", &b"1".repeat(len)[..], &[byte], b" "].concat();
            let read = catch_unwind(|| Reader::new(&input[..]).vec::<u64>(2));
            assert_eq!(read.is_ok(), b" \t\n\x0c\r".contains(&byte), "{input:?}");
        }
    }
}

#[test]
fn tokens_cross_the_ends_of_the_buffer() {
    let values = mixed(50_000);
    let input: String = values.iter().map(|value| value.to_string() + " ").collect();
    assert_eq!(text(&input).vec::<i128>(values.len()), values);
    for spaces in 65_500..65_540 {
        let input = format!("1{}{} 2", " ".repeat(spaces), i64::MIN);
        assert_eq!(text(&input).vec::<i64>(3), [1, i64::MIN, 2]);
    }
}

#[test]
fn tokens_of_any_length_start_anywhere() {
    for (spaces, zeros) in (1..70).flat_map(|spaces| (0..70).map(move |zeros| (spaces, zeros))) {
        let input = format!("1 2{}-{}34 5 ", " ".repeat(spaces), "0".repeat(zeros));
        assert_eq!(text(&input).vec::<i32>(4), [1, 2, -34, 5]);
    }
}

#[test]
fn a_byte_order_mark_is_skipped_at_the_start_only() {
    for input in ["\u{feff}1\r\n2\r\n", "\u{feff}\r\n1\t2 "] {
        assert_eq!(text(input).vec::<u8>(2), [1, 2]);
        assert_eq!(pipe(input.as_bytes().chunks(1)).vec::<u8>(2), [1, 2]);
    }
    assert_eq!(text("\u{feff}").try_read::<u8>(), None);
    assert!(catch_unwind(|| text("1 \u{feff}2").vec::<u8>(2)).is_err());
}

#[test]
fn a_pipe_is_not_read_past_the_token() {
    assert_eq!(pipe([&b"5\n"[..]]).read::<u8>(), 5);
    assert_eq!(pipe([&b"1 2"[..], b"3\r"]).vec::<u8>(2), [1, 23]);
    assert_eq!(pipe([]).vec::<u8>(0), []);
}

#[test]
#[should_panic(expected = "cannot read the input: unplugged")]
fn an_interruption_is_retried_and_a_failure_is_not_the_end_of_a_token() {
    let replies = [
        Err(ErrorKind::Interrupted.into()),
        Ok(b"12".to_vec()),
        Err(io::Error::other("unplugged")),
    ];
    Reader::new(Pipe(replies.into())).read::<u8>();
}

#[test]
#[should_panic(expected = "expected u32, but the input has ended")]
fn a_missing_token_is_named_however_many_are_asked_for() {
    text("1 2 \n").vec::<u32>(usize::MAX);
}

#[test]
#[should_panic(expected = "expected u8, but found \"256\"")]
fn a_bad_token_is_shown() {
    text("255 256 ").vec::<u8>(2);
}

#[test]
#[should_panic(expected = "a token is over 1000 bytes")]
fn an_endless_token_is_refused() {
    Reader::new(io::repeat(b'0')).read::<u8>();
}

proptest! {
    #![proptest_config(testkit::seeded(500))]

    #[test]
    fn any_token_means_what_it_means_to_parse(token in "[-+]?0{0,3}[0-9]{1,36}[/:a]?") {
        agrees_with_parse::<u32>(&token);
        agrees_with_parse::<u64>(&token);
        agrees_with_parse::<i64>(&token);
        agrees_with_parse::<i128>(&token);
    }

    #[test]
    fn the_pieces_of_a_pipe_do_not_matter(
        input in "(-?[0-9]{1,22}[ \t\r\n]{1,3}){0,30}",
        piece in 1..70_usize,
    ) {
        let values: Vec<i128> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let mut reader = pipe(input.as_bytes().chunks(piece).chain([&[][..]]));
        prop_assert_eq!(reader.vec::<i128>(values.len()), values);
        prop_assert_eq!(reader.try_read::<i128>(), None);
    }
}
