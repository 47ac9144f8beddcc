//! Reading one HTTP response, however its length is given.

use std::io::{self, BufRead, ErrorKind};

use snake_core::bot::REPLY_LIMIT;

const MOST_HEADERS: usize = 100;

#[derive(Debug, PartialEq, Eq)]
pub struct Response {
    pub status: u16,
    pub body: Vec<u8>,
    /// Whether the connection can take another request.
    pub is_kept_alive: bool,
}

/// A response that is malformed, or longer than [`REPLY_LIMIT`] with its headers, is `InvalidData`.
/// The error is worded to follow the bot's name.
pub fn read(stream: impl BufRead) -> io::Result<Response> {
    let mut stream = stream.take(REPLY_LIMIT as u64 + 1);
    let mut response = read_one(&mut stream);
    // Skip interim responses, such as `100 Continue`, which come before the real one.
    while response.as_ref().is_ok_and(|response| response.status < 200) {
        response = read_one(&mut stream);
    }
    if stream.limit() == 0 { Err(too_long()) } else { response }
}

fn read_one(stream: &mut impl BufRead) -> io::Result<Response> {
    let mut head = read_line(stream)?;
    if !head.starts_with(b"HTTP/") {
        return Err(malformed());
    }
    read_to_blank_line(stream, &mut head)?;
    let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
    let mut parsed = httparse::Response::new(&mut headers);
    parsed.parse(&head).map_err(|_| malformed())?;
    let status = parsed.code.ok_or_else(malformed)?;
    let header = |name: &str| {
        let header = parsed.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
        header.map(|header| String::from_utf8_lossy(header.value).trim().to_ascii_lowercase())
    };
    let says = |name, word| header(name).is_some_and(|value| value.contains(word));
    let mut is_kept_alive = match parsed.version {
        Some(0) => says("connection", "keep-alive"),
        _ => !says("connection", "close"),
    };
    let mut body = Vec::new();
    match header("content-length") {
        _ if matches!(status, ..200 | 204 | 304) => {}
        _ if says("transfer-encoding", "chunked") => read_chunks(stream, &mut body)?,
        Some(length) => read_exactly(stream, length.parse().map_err(|_| malformed())?, &mut body)?,
        None => {
            is_kept_alive = false;
            stream.read_to_end(&mut body)?;
        }
    }
    Ok(Response { status, body, is_kept_alive })
}

fn read_chunks(stream: &mut impl BufRead, body: &mut Vec<u8>) -> io::Result<()> {
    loop {
        match httparse::parse_chunk_size(&read_line(stream)?) {
            Ok(httparse::Status::Complete((_, 0))) => {
                return read_to_blank_line(stream, &mut Vec::new());
            }
            Ok(httparse::Status::Complete((_, length))) => read_exactly(stream, length, body)?,
            _ => return Err(malformed()),
        }
        read_line(stream)?;
    }
}

fn read_exactly(stream: &mut impl BufRead, length: u64, body: &mut Vec<u8>) -> io::Result<()> {
    if length > REPLY_LIMIT as u64 {
        return Err(too_long());
    }
    let start = body.len();
    body.resize(start + length as usize, 0);
    stream.read_exact(&mut body[start..])
}

fn read_to_blank_line(stream: &mut impl BufRead, lines: &mut Vec<u8>) -> io::Result<()> {
    loop {
        let line = read_line(stream)?;
        lines.extend_from_slice(&line);
        if line.trim_ascii().is_empty() {
            return Ok(());
        }
    }
}

fn read_line(stream: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    stream.read_until(b'\n', &mut line)?;
    if line.is_empty() { Err(ErrorKind::UnexpectedEof.into()) } else { Ok(line) }
}

fn malformed() -> io::Error {
    io::Error::new(ErrorKind::InvalidData, "sent a reply that is not HTTP")
}

fn too_long() -> io::Error {
    let cause = format!("sent a reply over the limit of {} KiB", REPLY_LIMIT >> 10);
    io::Error::new(ErrorKind::InvalidData, cause)
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn a_body_is_read_to_its_end_and_no_further() {
        for (text, is_kept_alive) in [
            ("HTTP/1.1 200 OK\r\ncontent-length: 5\r\n\r\nhello", true),
            ("HTTP/1.1 200 OK\nContent-Length: 5\nConnection: Close\n\nhello", false),
            ("HTTP/1.0 200 OK\r\nContent-Length: 5\r\n\r\nhello", false),
            ("HTTP/1.0 200\r\nContent-Length: 5\r\nConnection: keep-alive\r\n\r\nhello", true),
            (
                "HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nhello",
                true,
            ),
            (
                "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n\
                 2;a=b\r\nhe\r\n3\r\nllo\r\n0\r\nTrailer: c\r\n\r\n",
                true,
            ),
        ] {
            let stream = format!("{text}next");
            let mut stream = stream.as_bytes();
            let expected = Response { status: 200, body: b"hello".into(), is_kept_alive };
            assert_eq!((read(&mut stream).unwrap(), stream), (expected, &b"next"[..]), "{text}");
        }
        let unframed = read(&b"HTTP/1.1 200 OK\r\n\r\nhello"[..]).unwrap();
        assert_eq!((&unframed.body[..], unframed.is_kept_alive), (&b"hello"[..], false));
    }

    #[test]
    fn no_part_of_a_response_may_go_on_for_ever() {
        for start in [
            "",
            "HTTP/1.1 200 OK\r\nHeader: ",
            "HTTP/1.1 200 OK\r\n\r\n",
            "HTTP/1.1 200 OK\r\nContent-Length: 99999999999\r\n\r\n",
            "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\nfffffffff\r\n",
        ] {
            let endless = io::BufReader::new(start.as_bytes().chain(io::repeat(b'a')));
            assert!(read(endless).unwrap_err().to_string().contains("64 KiB"), "{start}");
        }
    }

    #[test]
    fn a_response_that_is_cut_short_or_is_not_http_fails() {
        let kind = |text: &str| read(text.as_bytes()).unwrap_err().kind();
        assert_eq!(
            kind("HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nhe"),
            ErrorKind::UnexpectedEof
        );
        assert_eq!(kind("{\"move\": \"up\"}\n"), ErrorKind::InvalidData);
    }
}
