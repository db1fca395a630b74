//! The checker of `codeforces-1310f` accepts every right answer and no wrong one.

use end_to_end::root;
use judge::{Case, Problem, Program, Verdict};
use std::fs;

/// The verdict on a solution that prints `output` for the pairs in `input`.
fn verdict(input: &str, output: &str) -> Verdict {
    let problem = Problem::open(&root().join("problems/src/bin/codeforces-1310f/main.rs")).unwrap();
    let judge = problem.judge(env!("CARGO_TARGET_TMPDIR").as_ref()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let case = Case { name: "1".into(), input: folder.path().join("1.in"), answer: None };
    fs::write(&case.input, format!("{}\n{input}\n", input.lines().count())).unwrap();
    judge.run(&Program::new("printf").with(["%s", output]), &case).unwrap().verdict
}

#[track_caller]
fn rejects(input: &str, output: &str, reason: &str) {
    match verdict(input, output) {
        Verdict::WrongAnswer(given) => assert!(given.contains(reason), "{given}"),
        other => panic!("{output:?} for {input:?} got: {other}"),
    }
}

#[test]
fn any_exponent_that_works_is_accepted() {
    // The powers of 2 are 1, 2, 3, 1, and so on.
    for output in ["2 0 -1", "5\r\n7\r\n-1\r\n", "18446744073709551614 18446744073709551615 -1"] {
        assert_eq!(verdict("2 3\n1 1\n2 4", output), Verdict::Accepted);
    }
}

#[test]
fn wrong_exponents_are_rejected() {
    rejects("2 2\n2 3", "1 1", "case 2: 1 gives another power");
    rejects("2 4", "0", "gives another power");
    for output in ["18446744073709551618", "-2", "two"] {
        rejects("2 1", output, "is no exponent");
    }
}

#[test]
fn a_false_minus_one_is_rejected() {
    for input in ["1 1", "2 3", "321321321321 2", "123214213213 4356903202345442785"] {
        rejects(input, "-1", "an exponent exists");
    }
}

#[test]
fn missing_and_spare_answers_are_rejected() {
    rejects("2 2\n2 3", "1", "1 answers for 2 cases");
    rejects("2 2", "1 1", "2 answers for 1 cases");
}
