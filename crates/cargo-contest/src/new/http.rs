//! One POST from the browser extension, and never one from a web page.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

const LARGEST_HEAD: u64 = 16_000;
const LARGEST_BODY: u64 = 16_000_000;
const PATIENCE: Duration = Duration::from_secs(5);

/// An HTTP status and the reason for it.
pub struct Refusal(pub u16, pub String);

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self(400, format!("the request broke off: {error}"))
    }
}

/// The body of the request on `stream`.
pub fn read_post(stream: &TcpStream) -> Result<Vec<u8>, Refusal> {
    let refuse = |status, reason: &str| Refusal(status, reason.to_owned());
    stream.set_read_timeout(Some(PATIENCE))?;
    let mut reader = BufReader::new(stream).take(LARGEST_HEAD);
    let mut head = Vec::new();
    while reader.read_until(b'\n', &mut head)? > "\r\n".len() {}

    let mut headers = [httparse::EMPTY_HEADER; 64];
    let mut request = httparse::Request::new(&mut headers);
    if !request.parse(&head).is_ok_and(|status| status.is_complete()) {
        return Err(refuse(400, "the request has no whole HTTP head"));
    }
    let header = |name: &str| {
        let header = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
        header.map(|header| String::from_utf8_lossy(header.value))
    };
    // Browsers name the page behind every POST. A page that has rebound its own domain to
    // this machine also gives itself away by the host.
    let from_page = header("origin").is_some_and(|origin| !is_extension(&origin));
    if from_page || header("host").is_some_and(|host| !is_loopback(&host)) {
        return Err(refuse(403, "it comes from a web page"));
    }
    if request.method != Some("POST") {
        return Err(refuse(405, "it is not a POST"));
    }
    let length: u64 = header("content-length")
        .and_then(|length| length.parse().ok())
        .ok_or_else(|| refuse(411, "it has no Content-Length"))?;
    if length > LARGEST_BODY {
        return Err(Refusal(
            413,
            format!("it has {length} bytes, and the limit is {LARGEST_BODY}"),
        ));
    }
    reader.set_limit(length);
    let mut body = Vec::new();
    reader.read_to_end(&mut body)?;
    Ok(body)
}

pub fn respond(mut stream: &TcpStream, status: u16, text: &str) -> io::Result<()> {
    let head = format!(
        "HTTP/1.1 {status} \r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close"
    );
    write!(stream, "{head}\r\nContent-Length: {}\r\n\r\n{text}", text.len())?;
    stream.shutdown(Shutdown::Write)
}

/// Discards what a refused client still sends: closing on unread data would lose our answer.
pub fn drain(stream: &TcpStream) -> io::Result<u64> {
    io::copy(&mut stream.take(4 * LARGEST_BODY), &mut io::sink())
}

fn is_extension(origin: &str) -> bool {
    let scheme = origin.split_once("://").unwrap_or_default().0;
    ["chrome-extension", "moz-extension", "safari-web-extension"].contains(&scheme)
}

fn is_loopback(host: &str) -> bool {
    ["localhost", "127.0.0.1"].contains(&host.rsplit_once(':').map_or(host, |(name, _port)| name))
}
