//! `reliquary serve` as a process: its URL, its token and its signals.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpStream},
    os::unix::fs::PermissionsExt,
    process::{Command, Stdio},
};

use crate::desk::{Desk, Running};

struct Server {
    process: Running,
    address: SocketAddr,
    /// The path of its URL.
    base: String,
}

impl Server {
    fn start(mut command: Command) -> Self {
        let mut process = Running(command.stdout(Stdio::piped()).spawn().unwrap());
        let url = BufReader::new(process.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let url = url.strip_prefix("http://").unwrap();
        let (address, base) = url.split_at(url.find('/').unwrap());
        Self { process, address: address.parse().unwrap(), base: base.into() }
    }

    /// The status of a request over loopback, from a browser that was given the printed URL.
    fn status(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(("127.0.0.1", self.address.port())).unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\nHost: {}\r\n\r\n", self.address).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response.split(' ').nth(1).unwrap().into()
    }

    fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.process.0.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }
}

#[test]
fn on_every_interface_the_url_is_the_networks_and_outlives_a_restart() {
    let desk = Desk::new();
    let start = || Server::start(desk.command("serve --port 0 --no-open --host 0.0.0.0"));
    let mode = || fs::metadata(desk.path("data/token")).unwrap().permissions().mode() & 0o777;
    let Server { address, base, .. } = start();
    let interfaces = if_addrs::get_if_addrs().unwrap();
    let has_network =
        interfaces.iter().any(|it| it.ip().is_ipv4() && !it.is_loopback() && !it.is_link_local());
    assert!(interfaces.iter().any(|it| it.ip() == address.ip()));
    assert_eq!((address.ip().is_loopback(), mode()), (!has_network, 0o600));

    fs::set_permissions(desk.path("data/token"), fs::Permissions::from_mode(0o644)).unwrap();
    let again = start();
    assert_eq!([again.status(&format!("{base}api/runs")), again.status("/api/runs")], ["200", "403"]);
    assert_eq!(mode(), 0o600);
}

#[test]
fn loopback_needs_no_token_and_keeps_none() {
    let desk = Desk::new();
    assert_eq!(Server::start(desk.command("serve --port 0 --no-open")).base, "/");
    assert!(!desk.path("data/token").exists());
}

#[test]
fn under_nohup_a_hangup_does_not_stop_it() {
    let desk = Desk::new();
    let mut server = Server::start(desk.command_after("trap '' HUP", "serve --port 0 --no-open"));
    server.signal("HUP");
    // The signal has been delivered by now, and a server that heeded it would be gone within a few requests.
    (0..20).for_each(|_| assert_eq!(server.status("/api/runs"), "200"));
    server.signal("TERM");
    assert!(server.process.0.wait().unwrap().success());
}
