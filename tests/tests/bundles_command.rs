//! `cargo contest bundle`: its defaults, its check, its limits and its errors.

use end_to_end::{Project, contest, root, run};

const NIM: &str = "\
// Who wins?
use games::nim;

fn main() {
    proconio::input! { piles: [u64] } // on one line
    println!(\"{}\", nim::first_wins(&piles));
}
";

/// A project with the binary `name`, whose one sample is a won game of Nim.
fn project(name: &str, source: impl AsRef<[u8]>) -> Project {
    let project = Project::init();
    project.write(&format!("src/bin/{name}/main.rs"), source);
    project.write(&format!("src/bin/{name}/samples/1.in"), "2 1 2\n");
    project.write(&format!("src/bin/{name}/samples/1.out"), "true\n");
    project
}

fn bundle(arguments: &[&str]) -> String {
    run(contest(root()).args(["bundle", "--no-check"]).args(arguments)).succeeds().stdout
}

#[test]
fn nim_is_small() {
    let readable = bundle(&["luogu-p2197"]);
    assert!(readable.starts_with(include_str!("../../problems/src/bin/luogu-p2197/main.rs")));
    assert!(readable.len() <= 16_000, "{}", readable.len());
    assert!(bundle(&["luogu-p2197", "--minify"]).len() <= 11_000);
    assert!(bundle(&["luogu-p2197", "--judge", "atcoder"]).len() <= 2_000);
}

#[test]
fn an_alias_is_its_problem() {
    let alias = run(contest(root()).args(["bundle", "p2917"])).succeeds();
    let alias = alias.says("p2917 for luogu: ").says("1 of 1 cases passed");
    assert_eq!(alias.stdout, bundle(&["problems/src/bin/luogu-p2197/main.rs"]));
}

#[test]
fn a_solution_that_borrows_from_another_is_no_alias() {
    let project = project("bundle-lender", "pub fn main() { print!(\"tr\") }");
    let borrower = "#[path = \"bundle-lender/main.rs\"]\nmod lender;\nfn main() { lender::main(); print!(\"ue\") }";
    project.write("src/bin/bundle-borrower.rs", borrower);
    project.contest(&["bundle", "bundle-borrower"]).succeeds().says("\"tr\"").says("\"ue\"");
}

#[test]
fn the_nim_product_comes_alone() {
    let source = "fn main() { println!(\"{}\", games::nimber::product(2, 2) == 3); }";
    let text =
        project("bundle-product", source).contest(&["bundle", "bundle-product"]).succeeds().stdout;
    for unused in ["fn inverse(", "fn sqrt", "fn log", "fn pow", "mod nim ", "mod proconio"] {
        assert!(!text.contains(unused), "{unused} in:\n{text}");
    }
    assert!(text.contains("target_arch = \"x86_64\""), "no vector kernel in:\n{text}");
}

#[test]
fn the_judges_own_crates_are_left_out() {
    let project = project("atcoder-bundle", NIM);
    let own = project.contest(&["bundle", "atcoder-bundle"]).succeeds().says("for atcoder: ");
    assert!(!own.says("1 of 1 cases passed").stdout.contains("mod proconio"));
    project
        .contest(&["bundle", "atcoder-bundle", "--judge", "cses"])
        .succeeds()
        .says("mod proconio");
    project.contest(&["bundle", "atcoder-bundle", "--judge", "lougu"]).fails().says("luogu");
}

#[test]
fn a_source_counts_however_it_was_saved() {
    let project = project("bundle-saved", format!("\u{feff}{}", NIM.replace('\n', "\r\n")));
    let saved = project.contest(&["bundle", "bundle-saved"]).succeeds().says("for other: ");
    assert!(saved.stdout.starts_with(NIM) && !saved.stdout.contains('\r'));
}

#[test]
fn edition_2024_is_checked_as_the_judge_will_compile_it() {
    let source = "fn main() { if let Some(x) = Some(1) && x > 0 { println!(\"{}\", games::nim::first_wins(&[x])) } }";
    let project = project("bundle-edition", source);
    project.write("Cargo.toml", project.read("Cargo.toml").replace("2021", "2024"));
    project.contest(&["bundle", "bundle-edition", "--judge", "codeforces"]).succeeds();
    let old = project.contest(&["bundle", "bundle-edition", "--judge", "cses"]).fails();
    old.says("does not compile as edition 2021").says("bundle-edition.failed.rs");
}

#[test]
fn without_samples_only_compilation_is_checked() {
    let project = Project::init();
    project.write("src/bin/bundle-bare.rs", "fn main() {}\n");
    let bare = project.contest(&["bundle", "bundle-bare"]).succeeds();
    assert_eq!(bare.says("only compilation was checked").stdout, "fn main() {}\n");
}

#[test]
fn a_failure_leaves_the_file_alone() {
    let project = project("bundle-fails", NIM);
    let command = ["bundle", "bundle-fails", "-o", "out.rs"];
    assert_eq!(project.contest(&command).succeeds().stdout, "");
    let good = project.read("out.rs");
    for (source, message) in [
        (NIM.replace("nim::first", "!nim::first").into_bytes(), "1 of 1 cases failed"),
        (NIM.replace("first_wins", "wins").into(), "does not compile"),
        (NIM.replace("use games", "use, games").into(), "main.rs:2:4: expected"),
        (NIM.replace("{\n", "\n").into(), "unmatched"),
        (
            format!("#[cfg_attr(unix, path = \"a.rs\")] mod b;\n{NIM}").into(),
            "depends on the target",
        ),
        (format!("mod absent;\n{NIM}").into(), "absent.rs"),
        (format!("#[path = \"main.rs\"] mod again;\n{NIM}").into(), "includes itself"),
        (format!("const A: &str = include_str!(\"absent\");\n{NIM}").into(), "cannot include"),
        (format!("const A: &str = include_str!(concat!(\"a\"));\n{NIM}").into(), "plain string"),
        ([b"// \xb0\xa1\n", NIM.as_bytes()].concat(), "main.rs"),
    ] {
        project.write("src/bin/bundle-fails/main.rs", source);
        project.contest(&command).fails().says(message);
        assert_eq!(project.read("out.rs"), good);
    }
}

#[test]
fn a_broken_library_is_refused_even_without_the_check() {
    let project = project("bundle-broken", "fn main() { contest::broken() }");
    project.write("src/lib.rs", "pub fn broken() { missing() }");
    project.contest(&["bundle", "bundle-broken", "--no-check"]).fails().says("`missing`");
}

#[test]
fn a_huge_crate_is_refused_only_if_it_is_needed() {
    let project = project("bundle-huge", format!("// Not `contest::huge`.\n{NIM}"));
    project.write("src/lib.rs", format!("pub fn huge() {{}}{}", "\n".repeat(3_000_000)));
    project.contest(&["bundle", "bundle-huge", "--no-check"]).succeeds();
    project.write("src/bin/bundle-huge/main.rs", "fn main() { contest::huge() }");
    project.contest(&["bundle", "bundle-huge"]).fails().says("`contest` has over 3 MB of source");
}

#[test]
fn a_change_to_the_manifest_is_noticed() {
    let project = project("bundle-changed", "fn main() { games::nimber::product(2, 2); }");
    let has_kernel = || {
        project
            .contest(&["bundle", "bundle-changed", "--no-check"])
            .succeeds()
            .stdout
            .contains("::arch")
    };
    assert!(has_kernel());
    let manifest = project.read("Cargo.toml");
    project
        .write("Cargo.toml", manifest.replace("games = {", "games = { default-features = false,"));
    assert!(!has_kernel());
}

#[test]
fn new_syntax_is_added_only_where_the_edition_insists() {
    let project = project("bundle-captures", "fn main() { assert_eq!(contest::count(), 1); }");
    let library = "fn upto(limit: &u8) -> impl Iterator<Item = u8> { 0..*limit }
        pub fn count() -> usize { let all = upto(&Box::new(1)); all.count() }";
    let has_fix = |judge| {
        let command = ["bundle", "bundle-captures", "--no-check", "--judge", judge];
        project.contest(&command).succeeds().stdout.contains("use<>")
    };
    project.write("src/lib.rs", library);
    assert!(has_fix("luogu") && !has_fix("cses"));
    project.write("src/lib.rs", library.replace("Box::new(1)", "1"));
    assert!(!has_fix("luogu"));
}

#[test]
fn a_source_is_never_overwritten() {
    let project = project("bundle-self", NIM);
    let source = "src/bin/bundle-self/main.rs";
    project.contest(&["bundle", source, "-o", source]).fails().says("is a source of the bundle");
    assert_eq!(project.read(source), NIM);
}

#[test]
fn over_the_limit_it_is_compacted_and_then_refused() {
    let padded = |bytes| format!("// {}\n{NIM}", "x".repeat(bytes));
    let project = project("luogu-bundle", padded(39_000));
    let fitted = project.contest(&["bundle", "luogu-bundle"]).succeeds().says("is compacted");
    assert!(fitted.stdout.starts_with(&padded(39_000)) && fitted.stdout.len() <= 50_000);
    project.write("src/bin/luogu-bundle/main.rs", padded(49_000));
    let refused = project.contest(&["bundle", "luogu-bundle"]).fails().says("luogu is 50.0 KB");
    assert_eq!(refused.says("49.1 KB  the solution").says(" KB  proconio::source").stdout, "");
}
