//! `cargo contest stress`.

use end_to_end::{Finished, Project};

/// A project whose generator prints the seed, and whose two solutions print an expression of it.
fn project(name: &str, tested: &str, trusted: &str) -> Project {
    let solution = |value| {
        format!("fn main() {{ proconio::input! {{ n: u64 }} println!(\"{{}}\", {value}); }}")
    };
    let project = Project::init();
    project.write(&format!("src/bin/{name}/main.rs"), solution(tested));
    project.write(&format!("src/bin/{name}-slow.rs"), solution(trusted));
    let generator = "fn main() { println!(\"{}\", std::env::args().last().unwrap()); }";
    project.write(&format!("src/bin/{name}-seed.rs"), generator);
    project
}

fn stress_with(project: &Project, name: &str, generator: &str) -> Finished {
    let against = format!("{name}-slow");
    project.contest(&[
        "stress",
        name,
        "--against",
        &against,
        "--generator",
        generator,
        "--rounds",
        "9",
    ])
}

fn stress(project: &Project, name: &str) -> Finished {
    stress_with(project, name, &format!("{name}-seed 'an argument'"))
}

#[test]
fn equal_solutions_pass_and_a_bad_generator_does_not() {
    let project = project("stress-same", "2 * n", "n + n");
    stress(&project, "stress-same").succeeds().says("no difference in 9 rounds");
    assert!(!project.path("src/bin/stress-same/samples").exists());

    project.write("src/bin/stress-mute.rs", "fn main() {}");
    for (generator, message) in [
        ("no-such-program", "cannot run no-such-program"),
        ("stress-same", "the generator failed on seed 1"),
        ("stress-mute", "the generator printed nothing"),
        ("'open", "missing closing quote"),
        ("", "the command is empty"),
    ] {
        stress_with(&project, "stress-same", generator).fails().says(message);
    }
}

#[test]
fn a_difference_is_shown_and_saved_once_beside_older_cases() {
    let project = project("stress-wrong", "n % 7", "n");
    let samples = "src/bin/stress-wrong/samples";
    project
        .write(&format!("{samples}/stress-7.in"), "1\n")
        .write(&format!("{samples}/stress-7.out"), "1\n");
    for _ in 0..2 {
        stress(&project, "stress-wrong")
            .fails()
            .says("seed 7: wrong answer")
            .says("input:\n7\n")
            .says("stress-7-2.in");
    }
    assert_eq!(project.read(&format!("{samples}/stress-7.in")), "1\n");
    assert_eq!(project.read(&format!("{samples}/stress-7-2.out")), "7\n");
    project.contest(&["test", "stress-wrong"]).fails().says("1 of 2 cases failed");
}

#[test]
fn a_time_out_is_saved() {
    let project = project("stress-loop", "if n == 3 { loop {} } else { n }", "n");
    stress(&project, "stress-loop").fails().says("seed 3: time limit");
    assert_eq!(project.read("src/bin/stress-loop/samples/stress-3.in"), "3\n");
}

#[test]
fn a_crash_of_the_trusted_solution_gives_no_answer() {
    let project = project("stress-crash", "0 * n", "0 / (2 - n)");
    stress(&project, "stress-crash")
        .fails()
        .says("stress-crash-slow on seed 2: crash")
        .says("needs its answer");
    assert!(project.path("src/bin/stress-crash/samples/stress-2.in").exists());
    assert!(!project.path("src/bin/stress-crash/samples/stress-2.out").exists());
}

#[test]
fn any_command_may_be_trusted_or_check() {
    let project = project("stress-any", "n + 2", "n");
    let checker = r#"fn main() {
        let read = |path| std::fs::read_to_string(path).unwrap().trim().parse::<u64>().unwrap();
        let numbers: Vec<_> = std::env::args().skip(1).map(read).collect();
        assert!(numbers[1] % 2 == numbers[2] % 2, "the parity differs");
    }"#;
    project.write("src/bin/stress-any-parity.rs", checker);
    let stress = |against, more: &[&str]| {
        let common = ["stress", "stress-any", "--generator", "stress-any-seed", "--rounds", "3"];
        project.contest(&[&common[..], &["--against", against], more].concat())
    };
    let checked = ["--checker", "src/bin/stress-any-parity.rs"];
    stress("stress-any-seed 3", &[]).fails().says(r#"seed 2: wrong"#).says(r#"expected "3""#);
    stress("stress-any-seed 3", &checked).fails().says("the parity differs");
    stress("src/bin/stress-any-slow.rs", &checked).succeeds();
    stress("./absent", &[]).fails().says("cannot run ./absent");
    stress("stress-any-solw", &[]).fails().says("did you mean stress-any-slow?");
}

#[test]
fn a_generator_that_ignores_its_seed_is_pointed_out() {
    let project = project("stress-fixed", "n", "n");
    project.write("src/bin/stress-fixed-one.rs", r#"fn main() { print!("1") }"#);
    stress_with(&project, "stress-fixed", "stress-fixed-one").succeeds().says("the same input");
    assert!(!stress(&project, "stress-fixed").succeeds().stderr.contains("the same input"));
}
