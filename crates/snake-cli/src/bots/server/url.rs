//! The address of a bot's server.

use std::io;
use std::net::{SocketAddr, ToSocketAddrs};
use std::str::FromStr;

use crate::report::Usage;

/// What follows `http://`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Url {
    /// The host and any port, as they were typed.
    authority: String,
    host: String,
    port: u16,
    /// Without a slash at its end.
    path: String,
    /// With its question mark, if there is one.
    query: String,
}

impl Url {
    pub fn short_name(&self) -> String {
        match self.path.rsplit_once('/') {
            Some((_, last)) => last.to_owned(),
            None => self.authority.clone(),
        }
    }

    pub(super) fn resolve(&self) -> io::Result<Vec<SocketAddr>> {
        Ok((self.host.as_str(), self.port).to_socket_addrs()?.collect())
    }

    /// A whole request for `endpoint`: a POST if it has a body, or else a GET.
    pub(super) fn request(&self, endpoint: &str, body: Option<&str>) -> String {
        let Self { authority, path, query, .. } = self;
        let line = format!("{path}/{endpoint}{query} HTTP/1.1\r\nHost: {authority}\r\n");
        match body {
            None => format!("GET {line}\r\n"),
            Some(body) => format!(
                "POST {line}Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
                body.len()
            ),
        }
    }
}

impl FromStr for Url {
    type Err = Usage;

    fn from_str(text: &str) -> Result<Self, Usage> {
        let refuse = |cause: &str| Usage(format!("{cause}: use the form http://localhost:8000"));
        if !text.chars().all(|c| c.is_ascii_graphic()) {
            return Err(refuse("an address has no spaces, and only ASCII letters"));
        }
        let text = text.split('#').next().unwrap_or_default();
        let (text, query) = text.split_at(text.find('?').unwrap_or(text.len()));
        let (authority, path) = text.split_at(text.find('/').unwrap_or(text.len()));
        if authority.contains('@') {
            return Err(refuse("a user name or password cannot be sent"));
        }
        let (host, port) = match authority.rsplit_once(':') {
            Some((host, port)) if !port.ends_with(']') => (host, port),
            _ => (authority, "80"),
        };
        let port = port.parse().ok().filter(|&port| port > 0);
        let host = host.trim_start_matches('[').trim_end_matches(']');
        if host.is_empty() {
            return Err(refuse("the host is missing"));
        }
        Ok(Self {
            authority: authority.to_owned(),
            host: host.to_owned(),
            port: port.ok_or_else(|| refuse("the port must be from 1 to 65535"))?,
            path: path.trim_end_matches('/').to_owned(),
            query: query.to_owned(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_endpoint_goes_between_the_path_and_the_query() {
        let url: Url = "[::1]:81/snakes/boa/?key=a/b#top".parse().unwrap();
        assert_eq!((url.host.as_str(), url.port, url.short_name()), ("::1", 81, "boa".into()));
        assert_eq!(
            url.request("move", Some("{}")),
            "POST /snakes/boa/move?key=a/b HTTP/1.1\r\nHost: [::1]:81\r\n\
             Content-Type: application/json\r\nContent-Length: 2\r\n\r\n{}"
        );
        let plain: Url = "[::1]".parse().unwrap();
        assert_eq!(plain.port, 80);
        assert_eq!(plain.request("", None), "GET / HTTP/1.1\r\nHost: [::1]\r\n\r\n");
    }

    #[test]
    fn a_bad_address_says_why() {
        for (text, cause) in [
            ("", "host"),
            (":8000", "host"),
            ("localhost:80000", "port"),
            ("ada:secret@localhost", "password"),
            ("localhost/a\r\nb", "spaces"),
        ] {
            assert!(text.parse::<Url>().unwrap_err().0.contains(cause), "{text}");
        }
    }
}
