//! `cargo contest init` and `cargo contest new`, by hand and from the browser.

use end_to_end::{Project, root};
use judge::Problem;
use serde_json::{Value, json};
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::process::{Child, ChildStderr, Stdio};

#[test]
fn a_new_solution_runs_and_sees_every_library() {
    let project = Project::init();
    project.contest(&["new", "new-plain"]).succeeds().says("created src/bin/new-plain/main.rs");
    project.contest(&["test", "new-plain"]).fails().says("there are no cases");
    project
        .write("src/bin/new-plain/samples/1.in", "5")
        .write("src/bin/new-plain/samples/1.out", "5");
    let crates = ["cartesian_tree", "contest", "convolution", "fast_io", "games", "itertools"];
    let uses = crates.map(|name| format!("use {name} as _;")).concat();
    project.write("src/bin/new-plain/main.rs", project.read("src/bin/new-plain/main.rs") + &uses);
    project.contest(&["test", "new-plain"]).succeeds();
}

#[test]
fn nothing_is_overwritten() {
    let project = Project::init();
    let checkout = root().to_str().unwrap();
    let manifest = project.read("Cargo.toml");
    project
        .contest(&["init", ".", "--git", "https://example.org/games"])
        .fails()
        .says("exists already");
    assert_eq!(project.read("Cargo.toml"), manifest);

    project.write("inner/.gitignore", "mine").write("inner/src/lib.rs", "// mine");
    project.contest(&["init", "inner", "--path", checkout]).succeeds();
    assert_eq!(
        [project.read("inner/.gitignore"), project.read("inner/src/lib.rs")],
        ["mine", "// mine"]
    );

    project.write("src/bin/a/main.rs", "mine").write("src/bin/b.rs", "mine");
    project.contest(&["new", "a"]).fails().says("exists already");
    project.contest(&["new", "b"]).fails().says("has a binary \"b\" already");
    assert_eq!(project.read("src/bin/a/main.rs"), "mine");
}

#[test]
fn bad_arguments_create_nothing() {
    let project = Project::init();
    project.contest(&["init", "x", "--path", "."]).fails().says("is not a checkout");
    project.contest(&["init", "x", "--git", "git@example.org:games"]).fails().says("is not a URL");
    for id in ["../x", "a b", "", "a.rs", "题"] {
        project.contest(&["new", id]).fails().says("cannot name a binary");
    }
    project.contest(&["new", "build"]).fails().says("reserves the name");
    assert!(!project.path("x").exists() && !project.path("src/bin").exists());
}

#[test]
fn a_workspace_can_name_the_package_for_problems() {
    let project = Project::init();
    let workspace = "[workspace]\nmembers = ['problems']\n";
    project.write("Cargo.toml", workspace).write("problems/src/lib.rs", "");
    project.write("problems/Cargo.toml", "[package]\nname = 'problems'\nedition = '2021'\n");
    project.contest(&["new", "a"]).fails().says("inside one package");
    project.write("Cargo.toml", format!("{workspace}metadata.contest.package = 'problems'\n"));
    project.contest(&["new", "a"]).succeeds();
    assert!(project.path("problems/src/bin/a/samples").is_dir());
}

/// `cargo contest new --listen` on a free port.
struct Listener {
    tool: Child,
    log: BufReader<ChildStderr>,
    address: SocketAddr,
}

impl Listener {
    fn start(project: &Project) -> Self {
        let mut command = project.command();
        let mut tool = command
            .args(["new", "--listen", "--port", "0"])
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut log = BufReader::new(tool.stderr.take().unwrap());
        let mut line = String::new();
        log.read_line(&mut line).unwrap();
        let address: SocketAddr =
            line.split(' ').nth(2).unwrap().trim_end_matches(':').parse().unwrap();
        assert_eq!(address.ip(), Ipv4Addr::LOCALHOST);
        Self { tool, log, address }
    }

    /// The status of the response.
    fn send(&self, request: &str) -> u16 {
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response.split(' ').nth(1).unwrap().parse().unwrap()
    }

    fn post_with(&self, header: &str, body: &str) -> u16 {
        self.send(&format!(
            "POST / HTTP/1.1\r\n{header}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        ))
    }

    fn post(&self, task: &Value) {
        let headers = "Host: localhost:27121\r\nOrigin: moz-extension://1";
        assert_eq!(self.post_with(headers, &task.to_string()), 200);
    }

    /// Waits for the tool to end by itself, and returns what it said.
    fn finish(mut self) -> String {
        let mut log = String::new();
        self.log.read_to_string(&mut log).unwrap();
        assert!(self.tool.wait().unwrap().success(), "{log}");
        log
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.tool.kill().ok();
    }
}

fn task(name: &str, url: &str, batch_size: usize) -> Value {
    json!({
        "name": name, "group": "Round 1", "url": url, "interactive": false,
        "memoryLimit": 512, "timeLimit": 1500, "batch": {"id": "1", "size": batch_size},
        "tests": [{"input": "3\n", "output": "3\n"}, {"input": "4\n", "output": "4\n"}],
    })
}

#[test]
fn a_whole_contest_arrives_with_samples_and_limits() {
    let project = Project::init();
    let url = |index| format!("https://codeforces.com/contest/9/problem/{index}");
    let listener = Listener::start(&project);
    let _silent = TcpStream::connect(listener.address).unwrap();
    listener.post(&task("A. One", &url("A"), 2));
    let mut interactive = task("B. Two", &url("B"), 2);
    interactive["interactive"] = true.into();
    listener.post(&interactive);
    listener.finish();

    let header = Problem::open(&project.path("src/bin/codeforces-9a/main.rs")).unwrap().header;
    assert_eq!(header.url, Some(url("A")));
    assert_eq!(header.limits.unwrap().to_string(), "1.5 s, 512 MB");
    project.contest(&["test", "codeforces-9a"]).succeeds().says("2 of 2 cases passed");
    assert!(project.read("src/bin/codeforces-9b/main.rs").contains("input_interactive!"));
    project.contest(&["test", "codeforces-9b"]).fails().says("there are no cases");

    let solved = project.read("src/bin/codeforces-9a/main.rs") + "// solved\n";
    project.write("src/bin/codeforces-9a/main.rs", &solved);
    let listener = Listener::start(&project);
    listener.post(&task("A. One", &url("A"), 1));
    assert!(listener.finish().contains("kept codeforces-9a"));
    assert_eq!(project.read("src/bin/codeforces-9a/main.rs"), solved);
}

#[test]
fn what_arrives_stays_text() {
    let project = Project::init();
    let listener = Listener::start(&project);
    let title = "../../new text\n*/ compile_error!(\"out\");\r\u{202e}Limits: 9 s, 9 MB";
    listener.post(&task(title, "x\nfn main() {}", 2));
    listener.post(&task(title, "another", 2));
    listener.finish();

    let folders = fs::read_dir(project.path("src/bin")).unwrap();
    let mut ids: Vec<_> =
        folders.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    ids.sort();
    let id = "new-text-compile-error-out-limits-9-s-9-mb";
    assert_eq!(ids, [id, &format!("{id}-2")]);
    let header = Problem::open(&project.path(format!("src/bin/{id}/main.rs"))).unwrap().header;
    assert_eq!(header.limits.unwrap().to_string(), "1.5 s, 512 MB");
    project.contest(&["test", id]).succeeds();
}

#[test]
fn pages_and_bad_requests_are_refused_and_the_wait_goes_on() {
    let project = Project::init();
    let listener = Listener::start(&project);
    let good = task("Good", "", 1);
    for header in ["Origin: https://example.org", "Origin: null", "Host: example.org:27121"] {
        assert_eq!(listener.post_with(header, &good.to_string()), 403);
    }
    assert_eq!(listener.post_with("Host: localhost", "{}"), 400);
    assert_eq!(listener.post_with("Host: localhost", &" ".repeat(16_000_001)), 413);
    assert_eq!(listener.post_with(&format!("Cookie: {}", "x".repeat(20_000)), ""), 400);
    assert_eq!(listener.send("GET / HTTP/1.1\r\n\r\n"), 405);
    assert_eq!(listener.send("POST / HTTP/1.1\r\n\r\n"), 411);
    assert!(!project.path("src/bin").exists());

    let port = listener.address.port().to_string();
    project.contest(&["new", "--listen", "--port", &port]).fails().says("cannot listen on port");
    listener.post(&good);
    assert!(listener.finish().contains("created src/bin/good/main.rs"));
}
