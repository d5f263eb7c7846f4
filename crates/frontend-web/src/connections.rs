//! Takes connections, and closes those on which nothing moves.

use std::time::Duration;

use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio_io_timeout::TimeoutWriter;

/// How long a client may take over a request's head, pause in its body or in reading the answer, or stay idle.
pub(crate) const PATIENCE: Duration = Duration::from_secs(20);

/// Serves for ever. `axum::serve` would set no timer, and so no limit.
pub(crate) async fn accept(mut listener: TcpListener, application: axum::Router, patience: Duration) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience);
    loop {
        // Unlike the listener's own method, this one waits out errors, such as a lack of file descriptors.
        let (stream, _) = Listener::accept(&mut listener).await;
        // Without it, answers are only slower.
        let _ = stream.set_nodelay(true);
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(patience));
        let service = TowerToHyperService::new(application.clone());
        tokio::spawn(http.serve_connection(TokioIo::new(Box::pin(stream)), service));
    }
}

#[cfg(test)]
mod tests {
    use std::io::{ErrorKind, Read, Write};
    use std::net::TcpStream;
    use std::sync::Arc;
    use std::thread;

    use reliquary_frontend_api::{Home, Host, HostError, NewRun, Router, Run, RunSummary};

    use super::*;
    use crate::{guard::Guard, serve};

    const BRIEF: Duration = Duration::from_millis(100);
    /// Only a server that never closes the connection takes this long.
    const NEVER: Duration = Duration::from_secs(60);
    /// More than the buffers of both sockets hold.
    const LONG_ANSWER: usize = 48 << 20;

    /// Has one run, with a long export.
    struct Archive;

    impl Host for Archive {
        fn home(&self) -> Result<Home, HostError> {
            Ok(Home::default())
        }
        fn export(&self, _: &str) -> Result<String, HostError> {
            Ok(" ".repeat(LONG_ANSWER))
        }
        fn start(&self, _: &NewRun) -> Result<Box<dyn Run>, HostError> {
            unreachable!()
        }
        fn open(&self, _: &str) -> Result<Box<dyn Run>, HostError> {
            unreachable!()
        }
        fn delete(&self, _: &str) -> Result<(), HostError> {
            unreachable!()
        }
        fn import(&self, _: &[u8]) -> Result<RunSummary, HostError> {
            unreachable!()
        }
        fn draw(&self, _: &str) -> Result<String, HostError> {
            unreachable!()
        }
    }

    /// A connection to a server of its own, on which `request` has been sent.
    fn connect(request: &str) -> TcpStream {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let mut stream = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream.set_read_timeout(Some(NEVER)).unwrap();
        listener.set_nonblocking(true).unwrap();
        let application = serve::application(
            Arc::new(Router::new(Arc::new(Archive))),
            Guard::new("localhost", None),
            BRIEF,
        );
        thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            runtime.block_on(async {
                accept(TcpListener::from_std(listener).unwrap(), application, BRIEF).await
            });
        });
        stream
    }

    #[test]
    fn silent_idle_and_half_sent_connections_are_closed() {
        for (request, answer) in [
            ("", ""),
            ("GET /api/home HTTP/1.1\r\nHo", ""),
            ("GET /api/home HTTP/1.1\r\nHost: localhost\r\n\r\n", "HTTP/1.1 200"),
            ("POST /api/runs HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{", "HTTP/1.1 408"),
            ("POST /api/runs HTTP/1.1\r\nHost: other.example\r\nContent-Length: 9\r\n\r\n{", "HTTP/1.1 403"),
        ] {
            let mut received = String::new();
            connect(request).read_to_string(&mut received).expect(request);
            assert!(received.starts_with(answer), "{request:?} got {received:?}");
        }
    }

    #[test]
    fn a_client_that_reads_nothing_is_dropped() {
        let mut stream = connect("GET /api/runs/a/export HTTP/1.1\r\nHost: localhost\r\n\r\n");
        // Writing is how a client that does not read learns that the other end has gone.
        let tries = NEVER.div_duration_f64(BRIEF) as u32;
        let failure = (0..tries).find_map(|_| {
            thread::sleep(BRIEF);
            stream.write_all(b" ").err()
        });
        assert!(failure.is_some_and(|error| error.kind() != ErrorKind::WouldBlock));
    }
}
