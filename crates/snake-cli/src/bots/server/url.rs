//! The address of a bot's server.

use std::io;
use std::net::{SocketAddr, ToSocketAddrs};
use std::str::FromStr;

use http::Uri;

use crate::report::Usage;

/// An address that begins with `http://`.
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
        let uri: Uri =
            text.parse().map_err(|cause| refuse(&format!("this is no address ({cause})")))?;
        let named = uri.authority().filter(|authority| !authority.host().is_empty());
        let authority = named.ok_or_else(|| refuse("the host is missing"))?;
        if authority.as_str().contains('@') {
            return Err(refuse("a user name or password cannot be sent"));
        }
        let has_port = authority.as_str() != authority.host();
        let port = if has_port { authority.port_u16().filter(|&port| port > 0) } else { Some(80) };
        Ok(Self {
            authority: authority.to_string(),
            host: authority.host().trim_matches(['[', ']']).to_owned(),
            port: port.ok_or_else(|| refuse("the port must be from 1 to 65535"))?,
            path: uri.path().trim_end_matches('/').to_owned(),
            query: uri.query().map(|query| format!("?{query}")).unwrap_or_default(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_endpoint_goes_between_the_path_and_the_query() {
        let url: Url = "http://[::1]:81/snakes/boa/?key=a/b#top".parse().unwrap();
        assert_eq!((url.host.as_str(), url.port, url.short_name()), ("::1", 81, "boa".into()));
        assert_eq!(
            url.request("move", Some("{}")),
            "POST /snakes/boa/move?key=a/b HTTP/1.1\r\nHost: [::1]:81\r\n\
             Content-Type: application/json\r\nContent-Length: 2\r\n\r\n{}"
        );
        let plain: Url = "http://[::1]".parse().unwrap();
        assert_eq!(plain.port, 80);
        assert_eq!(plain.request("", None), "GET / HTTP/1.1\r\nHost: [::1]\r\n\r\n");
    }

    #[test]
    fn a_bad_address_says_why() {
        for (text, cause) in [
            ("", "no address"),
            ("[::1", "no address"),
            ("localhost:0", "port"),
            ("localhost:x", "port"),
            (":8000", "host"),
            ("localhost:80000", "port"),
            ("ada:secret@localhost", "password"),
            ("localhost/a\r\nb", "spaces"),
        ] {
            let refusal = format!("http://{text}").parse::<Url>().unwrap_err().0;
            assert!(refusal.contains(cause), "{text}: {refusal}");
        }
    }
}
