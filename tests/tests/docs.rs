//! Keeps the docs true. Their Rust blocks are doctests, and `installation` runs their `sh` blocks.

use end_to_end::docs::{Page, pages};
use end_to_end::{problems, root};
use judge::Problem;
use std::fs;

/// The `$ ` commands of a page with what each should print. A Rust block that starts with a path
/// in a comment is saved there first.
fn transcript(page: &Page) -> Vec<(String, String)> {
    let mut steps: Vec<(String, String)> = Vec::new();
    for (language, text) in page.blocks() {
        let path = text.lines().next().and_then(|line| line.strip_prefix("// "));
        if let Some(path) =
            path.filter(|path| language.starts_with("rust") && path.ends_with(".rs"))
        {
            steps.push((format!("cat > {path} <<'END'\n{text}END"), String::new()));
        }
        for line in text.lines().filter(|_| language == "console") {
            match line.strip_prefix("$ ") {
                Some(command) => steps.push((command.to_owned(), String::new())),
                None => steps.last_mut().expect("a command comes first").1 += &format!("{line}\n"),
            }
        }
    }
    steps
}

#[cfg(unix)]
#[test]
fn every_command_prints_what_the_page_shows() {
    for page in pages() {
        let (commands, shown): (Vec<_>, Vec<_>) = transcript(&page).into_iter().unzip();
        if commands.is_empty() {
            continue;
        }
        let results = end_to_end::docs::run_commands("docs", &commands);
        for ((command, shown), (succeeded, printed)) in commands.iter().zip(shown).zip(results) {
            println!("{}: {command}", page.path.display());
            assert_eq!(succeeded, !shown.contains("error: "), "wrong exit code after\n{printed}");
            snapbox::Assert::new().normalize_paths(false).eq(printed.trim_end(), shown.trim_end());
        }
    }
}

#[test]
fn every_block_is_of_a_kind_that_is_run_or_is_plain_text() {
    for page in pages() {
        for (language, text) in page.blocks() {
            let known = ["rust", "rust,no_run", "console", "sh", "text", "json"]
                .contains(&language.as_str());
            assert!(known, "{}: a {language:?} block:\n{text}", page.path.display());
        }
    }
}

#[test]
fn every_link_leads_somewhere_and_the_readme_links_every_page() {
    let readme = fs::read_to_string(root().join("README.md")).unwrap();
    for page in pages() {
        for link in
            page.links().iter().filter(|link| !link.contains("://") && !link.starts_with('#'))
        {
            let target = page.path.with_file_name(link.split('#').next().unwrap());
            assert!(target.exists(), "{}: {link}", page.path.display());
        }
        let name = page.path.file_name().unwrap().to_str().unwrap();
        assert!(name == "README.md" || readme.contains(&format!("(docs/{name})")), "{name}");
    }
}

/// The modules of `games`, and the other libraries, that a source names in its `use` lines.
fn libraries_used(source: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for path in source.lines().filter_map(|line| line.strip_prefix("use ")) {
        match path.split_once("::").unwrap_or_default() {
            ("games", list) if list.starts_with('{') => {
                names.extend(list.split(['{', '}', ',', ' ', ';']))
            }
            ("games", path) => names.extend(path.split([':', ';']).next()),
            ("std" | "proconio" | "itertools", _) => {}
            (library, _) => names.push(library),
        }
    }
    names.retain(|name| name.starts_with(char::is_lowercase));
    names
}

fn catalogue_row(problem: &Problem) -> String {
    let (id, header) = (problem.id(), &problem.header);
    let (title, url) = (header.title.as_ref().unwrap(), header.url.as_ref().unwrap());
    let source = fs::read_to_string(&problem.source).unwrap();
    let uses: Vec<_> = libraries_used(&source).iter().map(|name| format!("`{name}`")).collect();
    let assumed = if source.contains("MB (assumed)") { " (assumed)" } else { "" };
    let (limits, uses) = (header.limits.unwrap(), uses.join(", "));
    format!(
        "| [{id}](../problems/src/bin/{id}/main.rs) | [{title}]({url}) | {uses} | {limits}{assumed} |\n"
    )
}

/// With `SNAPSHOTS=overwrite` this rewrites the table.
#[test]
fn the_catalogue_follows_the_headers() {
    let path = root().join("docs/problems.md");
    let page = fs::read_to_string(&path).unwrap();
    let rule = "|---|---|---|---|\n";
    let rows: String = problems().iter().map(catalogue_row).collect();
    let current = format!("{}{rule}{rows}", page.split_once(rule).unwrap().0);
    snapbox::assert_data_eq!(current, snapbox::Data::read_from(&path, None).raw());
}
