//! The real `Terminal` on a pseudo-terminal, ended in every way. Each test runs itself again as the game's process.

use std::{
    env,
    fs::File,
    io::{Read, Write, stdin},
    os::unix::process::ExitStatusExt,
    process::{Child, Command, ExitStatus},
    thread,
};

use reliquary_frontend_api::{Action, Frontend, Widget};
use reliquary_frontend_term::Terminal;
use rustix::{
    process::{Pid, Resource, Rlimit, Signal, ioctl_tiocsctty, kill_process, setrlimit, setsid},
    pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt},
    termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize},
};
use serde_json::json;

use crate::rig::{host, panel};

const IS_GAME: &str = "RELIQUARY_TEST_IS_GAME";
const LEAVE_SCREEN: &str = "\x1b[?1049l";

struct Window {
    terminal: File,
    game: Child,
    output: Vec<u8>,
}

fn play() -> ! {
    setsid().and_then(|_| ioctl_tiocsctty(stdin())).unwrap();
    // SIGQUIT would leave a core file.
    setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) }).unwrap();
    let button = Widget::button("break", "Break").hotkey("b").action(Action::send(json!({ "do": "panic" })));
    let played = Terminal::new("toy", Some(1), None).play(host(panel([button])));
    std::process::exit(played.is_err().into())
}

impl Window {
    /// Returns once the game has drawn its first frame.
    fn open() -> Self {
        if env::var_os(IS_GAME).is_some() {
            play();
        }
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let terminal = File::from(openpt(flags).unwrap());
        unlockpt(&terminal).unwrap();
        tcsetwinsize(&terminal, Winsize { ws_row: 30, ws_col: 100, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
        let line = || ioctl_tiocgptpeer(&terminal, flags).unwrap();
        let game = Command::new(env::current_exe().unwrap())
            .args([thread::current().name().unwrap(), "--exact", "--nocapture"])
            .env(IS_GAME, "1")
            .stdin(line())
            .stdout(line())
            .stderr(line())
            .spawn()
            .unwrap();
        let mut window = Self { terminal, game, output: Vec::new() };
        while !String::from_utf8_lossy(&window.output).contains("Quit") {
            let mut bytes = [0; 4096];
            let count = window.terminal.read(&mut bytes).expect("the game draws before it ends");
            window.output.extend(&bytes[..count]);
        }
        assert!(!window.edits_lines());
        window
    }

    fn edits_lines(&self) -> bool {
        tcgetattr(&self.terminal).unwrap().local_modes.contains(LocalModes::ICANON | LocalModes::ECHO)
    }

    /// Waits for the game to end and checks the terminal. Returns its status, and what it left on the screen.
    fn restored(mut self) -> (ExitStatus, String) {
        // Linux reports the end of the output as an error.
        let _ = self.terminal.read_to_end(&mut self.output);
        let (status, output) = (self.game.wait().unwrap(), String::from_utf8_lossy(&self.output));
        assert!(self.edits_lines(), "still in raw mode");
        // The other screen, the mouse, the focus, pasting, key releases, and the hidden cursor.
        for (on, off) in [
            ("?1049h", "?1049l"),
            ("?1003h", "?1003l"),
            ("?1004h", "?1004l"),
            ("?2004h", "?2004l"),
            (">3u", "<1u"),
            ("?25l", "?25h"),
        ] {
            assert!(output.contains(on) && output.rfind(off) > output.rfind(on), "{on} is not undone");
        }
        (status, output.rsplit(LEAVE_SCREEN).next().unwrap().into())
    }
}

#[test]
fn quitting_restores_the_terminal() {
    for key in [b"q", b"\x03"] {
        let mut window = Window::open();
        window.terminal.write_all(key).unwrap();
        let (status, left) = window.restored();
        assert!(status.success() && left.contains("Saved as"), "{status}: {left}");
    }
}

#[test]
fn a_panic_restores_the_terminal_before_it_is_reported() {
    let mut window = Window::open();
    window.terminal.write_all(b"b").unwrap();
    let (status, left) = window.restored();
    assert!(status.code() == Some(101) && left.contains("The toy broke."), "{status}: {left}");
}

#[test]
fn a_signal_restores_the_terminal_and_then_ends_the_process() {
    for signal in [Signal::INT, Signal::TERM, Signal::QUIT, Signal::HUP] {
        let window = Window::open();
        kill_process(Pid::from_child(&window.game), signal).unwrap();
        assert_eq!(window.restored().0.signal(), Some(signal.as_raw()));
    }
}

#[test]
fn a_closed_window_ends_the_process_without_a_panic() {
    let Window { terminal, mut game, .. } = Window::open();
    drop(terminal);
    // Either the signal or the failed read may be noticed first.
    let status = game.wait().unwrap();
    assert!(status.signal() == Some(Signal::HUP.as_raw()) || status.code() == Some(1), "{status}");
}
