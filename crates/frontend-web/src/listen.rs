//! Opening the port, and learning when to close it.

use std::io::{self, ErrorKind};

use tokio::net::TcpListener;

const USUAL_PORT: u16 = 7354;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ListenError {
    #[error("Port {0} is in use. Choose another with --port, or let --port 0 pick a free one.")]
    Busy(u16),
    #[error("Cannot listen on {host_name}, port {port}: {cause}.")]
    Failed { host_name: String, port: u16, cause: io::Error },
}

pub(crate) async fn bind(host_name: &str, port: Option<u16>) -> Result<TcpListener, ListenError> {
    bind_preferring(host_name, port.unwrap_or(USUAL_PORT), port.is_none()).await
}

async fn bind_preferring(host_name: &str, port: u16, or_any: bool) -> Result<TcpListener, ListenError> {
    let address = host_name.trim_matches(['[', ']']);
    let bound = match TcpListener::bind((address, port)).await {
        Err(error) if error.kind() == ErrorKind::AddrInUse && or_any => TcpListener::bind((address, 0)).await,
        bound => bound,
    };
    bound.map_err(|cause| match cause.kind() {
        ErrorKind::AddrInUse => ListenError::Busy(port),
        _ => ListenError::Failed { host_name: host_name.to_owned(), port, cause },
    })
}

/// Resolves on Ctrl-C, on termination, or when the terminal closes. It listens from this call on.
#[cfg(unix)]
pub(crate) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use std::task::Poll;
    use tokio::signal::unix::{SignalKind, signal};

    let mut signals = vec![signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?];
    if !is_meant_to_outlive_its_terminal() {
        signals.push(signal(SignalKind::hangup())?);
    }
    Ok(std::future::poll_fn(move |context| {
        let stopped = signals.iter_mut().any(|signal| signal.poll_recv(context).is_ready());
        if stopped { Poll::Ready(()) } else { Poll::Pending }
    }))
}

/// Whether the process was started with hangups ignored, as `nohup` does. Listening for them would undo that.
#[cfg(target_os = "linux")]
fn is_meant_to_outlive_its_terminal() -> bool {
    const HANGUP_BIT: u128 = 1;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored =
        status.lines().find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    ignored.is_none_or(|signals| signals & HANGUP_BIT != 0)
}

/// Safe code cannot ask here whether hangups are ignored, but `nohup` always turns the output away from a terminal.
#[cfg(all(unix, not(target_os = "linux")))]
fn is_meant_to_outlive_its_terminal() -> bool {
    !io::IsTerminal::is_terminal(&io::stdout())
}

/// Resolves on Ctrl-C. It listens from this call on.
#[cfg(windows)]
pub(crate) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}

#[cfg(test)]
mod tests {
    use super::bind_preferring;

    #[test]
    fn a_busy_port_is_replaced_unless_the_user_chose_it() {
        let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let port = taken.local_addr().unwrap().port();
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
            let other = bind_preferring("127.0.0.1", port, true).await.unwrap();
            assert_ne!(other.local_addr().unwrap().port(), port);
            let refusal = bind_preferring("127.0.0.1", port, false).await.unwrap_err().to_string();
            assert!(refusal.starts_with(&format!("Port {port} is in use.")), "{refusal}");
        });
    }
}
