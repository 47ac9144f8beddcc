//! One request, and its answer.

use tungstenite::handshake::server::{create_response, write_response};
use tungstenite::http::{Method, Request, Response, StatusCode, Version, header};

use super::PageFiles;

/// The most bytes of a request. None has a body.
pub(super) const LONGEST_REQUEST: usize = 8192;
const MOST_HEADERS: usize = 64;
/// Where the page opens its WebSocket.
const SOCKET_PATH: &str = "/play";

/// What is left to write of an answer.
pub(super) struct HttpAnswer {
    pub(super) head: Vec<u8>,
    pub(super) body: &'static [u8],
    /// Whether the connection goes on as a WebSocket. Any other is closed.
    pub(super) is_upgrade: bool,
}

impl HttpAnswer {
    /// `None` while the request is not whole.
    pub(super) fn to(bytes: &[u8], page: PageFiles) -> Option<Self> {
        let response = match request(bytes) {
            Ok(request) => response(&request?, page),
            Err(status) => Err(status),
        };
        Some(response.map_or_else(Self::refusal, |response| Self::of(&response)))
    }

    pub(super) fn refusal(status: StatusCode) -> Self {
        let reason = status.canonical_reason().unwrap_or_default().as_bytes();
        let response = Response::builder()
            .status(status)
            .header(header::CONNECTION, "close")
            .header(header::ALLOW, "GET, HEAD")
            .header(header::CONTENT_TYPE, "text/plain")
            .header(header::CONTENT_LENGTH, reason.len());
        Self::of(&response.body(reason).expect("these headers are sound"))
    }

    fn of(response: &Response<&'static [u8]>) -> Self {
        let mut head = Vec::new();
        write_response(&mut head, response).expect("our headers are ASCII");
        let is_upgrade = response.status() == StatusCode::SWITCHING_PROTOCOLS;
        Self { head, body: response.body(), is_upgrade }
    }
}

fn request(bytes: &[u8]) -> Result<Option<Request<()>>, StatusCode> {
    let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
    let mut parsed = httparse::Request::new(&mut headers);
    match parsed.parse(bytes) {
        Ok(httparse::Status::Complete(_)) => {}
        Ok(httparse::Status::Partial) if bytes.len() < LONGEST_REQUEST => return Ok(None),
        Ok(httparse::Status::Partial) | Err(httparse::Error::TooManyHeaders) => {
            return Err(StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE);
        }
        Err(_) => return Err(StatusCode::BAD_REQUEST),
    }
    let request = Request::builder()
        .method(parsed.method.unwrap_or_default())
        .uri(parsed.path.unwrap_or_default())
        .version(if parsed.version == Some(1) { Version::HTTP_11 } else { Version::HTTP_10 });
    let request = parsed.headers.iter().fold(request, |it, line| it.header(line.name, line.value));
    request.body(()).map(Some).map_err(|_| StatusCode::BAD_REQUEST)
}

fn response(request: &Request<()>, page: PageFiles) -> Result<Response<&'static [u8]>, StatusCode> {
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        return Err(StatusCode::METHOD_NOT_ALLOWED);
    }
    if request.uri().path() == SOCKET_PATH {
        let upgrade = create_response(request).map_err(|_| StatusCode::BAD_REQUEST)?;
        return Ok(upgrade.map(|()| &[][..]));
    }
    let file = page.file(request.uri().path()).ok_or(StatusCode::NOT_FOUND)?;
    let mentions = |name, word: &str| {
        request
            .headers()
            .get(name)
            .and_then(|it| it.to_str().ok())
            .is_some_and(|it| it.contains(word))
    };
    let tag = format!("W/\"{:08x}\"", file.checksum);
    let is_cached = mentions(header::IF_NONE_MATCH, &tag);
    let mut response = Response::builder()
        .status(if is_cached { StatusCode::NOT_MODIFIED } else { StatusCode::OK })
        .header(header::CONNECTION, "close")
        .header(header::CONTENT_TYPE, file.media_type())
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(header::CACHE_CONTROL, "no-cache")
        .header(header::VARY, "Accept-Encoding")
        .header(header::ETAG, tag);
    let mut body = file.plain;
    if mentions(header::ACCEPT_ENCODING, "gzip") {
        (response, body) = (response.header(header::CONTENT_ENCODING, "gzip"), file.zipped);
    }
    let sent = if is_cached || request.method() == Method::HEAD { &[] } else { body };
    let response = response.header(header::CONTENT_LENGTH, body.len()).body(sent);
    response.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}
