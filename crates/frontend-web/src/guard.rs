//! Who may talk to the server.

use std::net::{IpAddr, SocketAddr};

use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue};
use subtle::ConstantTimeEq;

/// Keeps out other sites' pages, and off loopback everyone who was not given the URL.
pub(crate) struct Guard {
    host_name: String,
    /// The first part of every path. The client's URLs are relative, so it carries the token unawares.
    token: Option<String>,
}

impl Guard {
    pub(crate) fn new(host_name: &str, token: Option<String>) -> Self {
        Self { host_name: host_name.to_owned(), token }
    }

    /// The URL to give the user.
    pub(crate) fn url(&self, address: SocketAddr) -> String {
        let token = self.token.as_ref().map(|token| format!("{token}/")).unwrap_or_default();
        format!("http://{address}/{token}")
    }

    /// The path without its token, or why the request is refused.
    pub(crate) fn admit<'a>(&self, headers: &HeaderMap, path: &'a str) -> Result<&'a str, &'static str> {
        let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
        if !host.parse().is_ok_and(|host: Authority| self.is_ours(host.host())) {
            return Err("This server does not answer to that host name. Use the URL that it printed.");
        }
        let is_own =
            |origin: &HeaderValue| origin.as_bytes().strip_prefix(b"http://") == Some(host.as_bytes());
        if !headers.get_all(ORIGIN).iter().all(is_own) {
            return Err("This server does not answer pages from other sites.");
        }
        let Some(token) = &self.token else { return Ok(path) };
        match path.get(1..).and_then(|path| path.split_at_checked(token.len())) {
            Some((offered, rest)) if is_same_secret(offered, token) && rest.starts_with('/') => Ok(rest),
            _ => Err("This server needs its token. Use the whole URL that it printed."),
        }
    }

    /// Another site can point its own name at this machine, but it cannot be served from a bare address here.
    fn is_ours(&self, name: &str) -> bool {
        match name.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(address) => address.is_loopback() || self.token.is_some(),
            Err(_) => name.eq_ignore_ascii_case("localhost") || name.eq_ignore_ascii_case(&self.host_name),
        }
    }
}

/// The time that this takes does not tell how much of a guess was right.
fn is_same_secret(offered: &str, token: &str) -> bool {
    offered.as_bytes().ct_eq(token.as_bytes()).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(host: &str, origin: Option<&str>) -> HeaderMap {
        let origin = origin.map(|origin| (ORIGIN, origin.parse().unwrap()));
        [(HOST, host.parse().unwrap())].into_iter().chain(origin).collect()
    }

    #[test]
    fn loopback_admits_only_its_own_names_and_pages() {
        let guard = Guard::new("127.0.0.1", None);
        for (host, origin, admitted) in [
            ("127.0.0.1:80", None, true),
            ("LocalHost:80", None, true),
            ("[::1]:80", Some("http://[::1]:80"), true),
            ("", None, false),
            ("other.example", None, false),
            ("localhost.other.example", None, false),
            ("192.0.2.1", None, false),
            ("localhost:80", Some("http://other.example"), false),
            ("localhost:80", Some("http://localhost:81"), false),
            ("localhost:80", Some("null"), false),
        ] {
            assert_eq!(guard.admit(&headers(host, origin), "/").is_ok(), admitted, "{host} {origin:?}");
        }
    }

    #[test]
    fn any_other_address_needs_the_token_in_the_printed_url() {
        let guard = Guard::new("0.0.0.0", Some("5ec2e7".repeat(5) + "00"));
        let url = guard.url("192.0.2.1:80".parse().unwrap());
        let base = url.strip_prefix("http://192.0.2.1:80").unwrap();
        let visitor = headers("192.0.2.1:80", None);
        assert_eq!(guard.admit(&visitor, &format!("{base}api/home")), Ok("/api/home"));
        assert!(guard.admit(&headers("other.example", None), base).is_err());
        for path in ["/", "/api/home", &format!("/{}/", "0".repeat(32)), &base[..20]] {
            assert!(guard.admit(&visitor, path).is_err(), "{path}");
        }
    }
}
