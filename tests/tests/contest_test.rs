//! `cargo contest test`, on solutions that go right and wrong.

use end_to_end::{Project, contest, root, run};

const DOUBLE: &str = "fn main() { proconio::input! { n: u64 } println!(\"{}\", 2 * n); }";

/// A project with the binary `name`, whose one sample doubles 21.
fn project(name: &str, source: &str) -> Project {
    let project = Project::init();
    project.write(&format!("src/bin/{name}/main.rs"), source);
    project.write(&format!("src/bin/{name}/samples/1.in"), "21\n");
    project.write(&format!("src/bin/{name}/samples/1.out"), "42\n");
    project
}

fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

#[test]
fn finds_a_solution_by_name_or_path() {
    let project = project("test-found", DOUBLE);
    for id in ["test-found", "src/bin/test-found/main.rs", "src/bin/test-found"] {
        project.contest(&["test", id]).succeeds().says("1: accepted, ").says(" ms, ").says(" MB");
    }
    project.contest(&["test", "test-fuond"]).fails().says("did you mean test-found?");
    project.contest(&["test", "src/lib.rs"]).fails().says("is not the root of a binary");
    let nowhere = tempfile::tempdir().unwrap();
    run(contest(nowhere.path()).args(["test", "a"])).fails().says("not a cargo project");
}

#[test]
fn an_alias_runs_its_problems_samples() {
    run(contest(root()).args(["test", "p2917"])).succeeds().says("1 of 1 cases passed");
}

#[test]
fn a_solution_that_borrows_from_another_has_its_own_samples() {
    let project = project("test-lender", &format!("pub {DOUBLE}"));
    let borrower = "#[path = \"test-lender/main.rs\"]\nmod lender;\nfn main() { lender::main(); print!(\"!\") }";
    project.write("src/bin/test-borrower.rs", borrower);
    project.write("src/bin/test-borrower/samples/own.in", "1");
    project.write("src/bin/test-borrower/samples/own.out", "2\n!");
    project.contest(&["test", "test-borrower"]).succeeds().says("own: accepted");
}

#[test]
fn case_files_count_however_they_were_saved() {
    let project = project("test-saved", DOUBLE);
    project
        .write("test/sample-1.in", utf16("1\r\n"))
        .write("test/sample-1.out", utf16("2 \r\n\r\n"));
    project.write("test/sample-2.in", "\u{feff}2").write("test/sample-2.ans", "\u{feff}4");
    project.write("test/sample-10.in", "3 \r").write("test/sample-10.out", "6\t\r");
    project.write("test/sample-11.IN", "4").write("test/sample-11.OUT", "8");
    project.write("test/._sample-1.in", [0xff]).write("test/notes.txt", "");
    let run = project.contest(&["test", "test-saved", "--cases", "test"]).succeeds();
    let names: Vec<_> =
        run.stdout.lines().filter_map(|line| Some(line.split_once(": accepted")?.0)).collect();
    assert_eq!(names, ["sample-1", "sample-2", "sample-10", "sample-11"]);
}

#[test]
fn missing_and_unreadable_cases_fail() {
    let project = project("test-missing", DOUBLE);
    let test = |folder| project.contest(&["test", "test-missing", "--cases", folder]).fails();
    test("absent").says("cannot read the cases in absent");
    project.write("empty/notes.txt", "");
    test("empty").says("there are no cases in empty");
    project.write("lone-input/1.in", "1");
    test("lone-input").says("1.out is missing");
    project.write("lone-answer/1.out", "1");
    test("lone-answer").says("1.in is missing");
    project.write("binary/1.in", [0x80]).write("binary/1.out", "1");
    test("binary").says("1.in is not text");
}

#[test]
fn each_fault_gets_its_verdict() {
    let source = r#"//! Limits: 1 s, 64 MB
        fn main() {
            proconio::input! { fault: String }
            match fault.as_str() {
                "wrong" => println!("ok\nno"),
                "crash" => panic!("out of luck"),
                "memory" => println!("{}", std::hint::black_box(vec![1u8; 70 << 20]).len()),
                "loop" => loop {},
                _ => println!("ok\nok"),
            }
        }"#;
    let project = project("test-faults", source);
    for fault in ["wrong", "crash", "memory", "loop", "none"] {
        project
            .write(&format!("cases/{fault}.in"), fault)
            .write(&format!("cases/{fault}.out"), "ok\nok");
    }
    (project.contest(&["test", "test-faults", "--cases", "cases"]).fails())
        .says("wrong: wrong answer")
        .says(r#"line 2, column 1: expected "ok", found "no""#)
        .says("crash: crash")
        .says("out of luck")
        .says("memory: memory limit")
        .says("loop: time limit")
        .says("none: accepted")
        .says("4 of 5 cases failed (limits: 1 s, 64 MB)");
}

#[test]
fn endless_printing_is_cut_off() {
    let source = r#"//! Limits: 60 s, 256 MB
        fn main() { let line = "x".repeat(1 << 16); loop { println!("{line}") } }"#;
    project("test-flood", source).contest(&["test", "test-flood"]).fails().says("1: output limit");
}

#[test]
fn a_broken_source_or_header_is_named() {
    let project = project("test-broken", "fn main() { missing() }");
    project.contest(&["test", "test-broken"]).fails().says("missing").says("does not compile");
    project.write("src/bin/test-broken/main.rs", "//! Limits: fast\nfn main() {}");
    project.contest(&["test", "test-broken"]).fails().says(r#"the limits "fast""#);
}

#[test]
fn a_checker_gets_the_input_the_output_and_the_answer() {
    let project = project("test-checked", DOUBLE);
    let checker = r#"fn main() {
        let read = |path| std::fs::read_to_string(path).unwrap();
        let files: Vec<_> = std::env::args().skip(1).map(read).collect();
        assert!(files == ["21\n", "42\n", "any even number\n"], "saw {files:?}");
    }"#;
    project.write("src/bin/test-checked/checker.rs", checker);
    project.contest(&["test", "test-checked"]).fails().says("wrong answer").says("saw [");
    project.write("src/bin/test-checked/samples/1.out", "any even number\r\n");
    project.contest(&["test", "test-checked"]).succeeds();
    project.write("src/bin/test-stern.rs", "fn main() { std::process::exit(1) }");
    project
        .contest(&["test", "test-checked", "--checker", "test-stern"])
        .fails()
        .says("gave no reason");
}

#[test]
fn in_a_dialogue_the_side_that_fails_first_is_blamed() {
    let solution = r#"fn main() {
        proconio::input_interactive! { order: String }
        assert!(order != "crash", "out of luck");
        println!("{order}");
        proconio::input_interactive! { _farewell: String }
    }"#;
    let interactor = r#"fn main() {
        print!("{}", std::fs::read_to_string(std::env::args().nth(1).unwrap()).unwrap());
        let reply = std::io::stdin().lines().next().unwrap().unwrap();
        assert!(reply == "right", "bad reply");
        println!("bye");
    }"#;
    let project = project("test-dialogue", solution);
    project.write("src/bin/test-dialogue/interactor.rs", interactor);
    project.write("cases/a.in", "right").write("cases/b.in", "wrong");
    project.write("cases/c.in", "crash").write("cases/d.in", "");
    (project.contest(&["test", "test-dialogue", "--cases", "cases"]).fails())
        .says("a: accepted")
        .says("b: wrong answer")
        .says("bad reply")
        .says("c: crash")
        .says("d: time limit");
}

#[cfg(unix)]
mod on_unix {
    use super::*;
    use std::fs::File;
    use std::process::Command;
    use std::thread::sleep;
    use std::time::Duration;

    /// Starts a child that holds a lock on `held` for a minute, and waits for it.
    const PARENT: &str = r#"fn main() {
        if std::env::args().len() == 1 {
            std::process::Command::new(std::env::current_exe().unwrap()).arg("child").status().unwrap();
        } else {
            let file = std::fs::File::create("taking").unwrap();
            file.lock().unwrap();
            std::fs::rename("taking", "held").unwrap();
            std::thread::sleep(std::time::Duration::from_secs(60));
        }
    }"#;

    fn soon(seconds: u32, holds: impl Fn() -> bool) -> bool {
        (0..seconds * 100).any(|_| {
            sleep(Duration::from_millis(10));
            holds()
        })
    }

    fn assert_child_is_gone(project: &Project) {
        let held = File::open(project.path("held")).unwrap();
        assert!(soon(10, || held.try_lock().is_ok()), "the child still runs");
    }

    #[test]
    fn a_time_out_leaves_no_process() {
        let project = project("test-parent", PARENT);
        project.contest(&["test", "test-parent"]).fails().says("time limit");
        assert_child_is_gone(&project);
    }

    #[test]
    fn an_interrupt_leaves_no_process() {
        let project = project("test-interrupted", &format!("//! Limits: 60 s, 256 MB\n{PARENT}"));
        let mut tool = project.command().args(["test", "test-interrupted"]).spawn().unwrap();
        assert!(soon(600, || project.path("held").exists()));
        run(Command::new("sh").args(["-c", &format!("kill -INT {}", tool.id())])).succeeds();
        assert_eq!(tool.wait().unwrap().code(), Some(130));
        assert_child_is_gone(&project);
    }

    #[test]
    fn the_stack_may_use_the_memory_limit() {
        let source = r#"use std::hint::black_box;
            fn deep(n: u32) -> u8 {
                let frame = black_box([42u8; 1000]);
                if n > 0 { deep(n - 1); }
                black_box(&frame)[0]
            }
            fn main() { println!("{}", deep(20_000)); }"#;
        project("test-deep", source).contest(&["test", "test-deep"]).succeeds();
    }
}
