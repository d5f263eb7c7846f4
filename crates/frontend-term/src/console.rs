//! The real terminal: taking it over, running the loop, and handing it back however the loop ends.

use std::{
    env,
    error::Error,
    io::{self, IsTerminal, stdout},
    mem::ManuallyDrop,
    panic,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use ratatui::{
    backend::CrosstermBackend,
    crossterm::{
        cursor::Show,
        event::{
            self, DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
            EnableFocusChange, EnableMouseCapture, Event, KeyboardEnhancementFlags,
            PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
        },
        execute,
        terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode},
    },
};
use reliquary_frontend_api::{Frontend, Host};
use signal_hook::{consts, flag, low_level::emulate_default_handler};

use crate::{Player, draw::palette::Depth};

const FRAME: Duration = Duration::from_millis(33);

/// Whether the terminal is in the game's modes.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Plays one game in the terminal that the process runs in.
#[derive(Debug, Clone)]
pub struct Terminal {
    game: String,
    seed: Option<u64>,
    name: Option<String>,
}

impl Terminal {
    /// With a `name`, resumes or creates that save. With only a `seed`, starts a run. With neither, offers the
    /// saved runs and a new one.
    pub fn new(game: impl Into<String>, seed: Option<u64>, name: Option<String>) -> Self {
        Self { game: game.into(), seed, name }
    }
}

impl Frontend for Terminal {
    fn play(self, host: Arc<dyn Host>) -> Result<(), Box<dyn Error + Send + Sync>> {
        if !io::stdin().is_terminal() || !stdout().is_terminal() {
            return Err("Playing needs a terminal. Programs can use `reliquary pipe`.".into());
        }
        let mut player = Player::new(host, &self.game, self.seed, self.name)?;
        let signal = catch_signals()?;
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            hand_back();
            report_panic(panic);
        }));
        let ended = take_over().and_then(|()| run(&mut player, &signal));
        hand_back();
        player.let_go();
        let farewell = player.farewell();
        // The run is closed first, so that it is saved to the last tick even when a signal ends the process.
        drop(player);
        if let signal @ 1.. = signal.load(Relaxed) {
            emulate_default_handler(signal as i32)?;
        }
        ended?;
        farewell.inspect(|farewell| eprintln!("{farewell}"));
        Ok(())
    }
}

/// The number of the signal that asks the process to end, once one has come.
fn catch_signals() -> io::Result<Arc<AtomicUsize>> {
    let caught = Arc::new(AtomicUsize::new(0));
    #[cfg(unix)]
    flag::register_usize(consts::SIGHUP, caught.clone(), consts::SIGHUP as usize)?;
    for signal in consts::TERM_SIGNALS {
        flag::register_usize(*signal, caught.clone(), *signal as usize)?;
    }
    Ok(caught)
}

fn take_over() -> io::Result<()> {
    TAKEN.store(true, Relaxed);
    enable_raw_mode()?;
    execute!(stdout(), EnterAlternateScreen, EnableMouseCapture, EnableFocusChange)?;
    // Asks for key releases. A terminal that has none ignores this, and the Windows console reports them unasked.
    let releases =
        KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES | KeyboardEnhancementFlags::REPORT_EVENT_TYPES;
    let _ = execute!(stdout(), EnableBracketedPaste, PushKeyboardEnhancementFlags(releases));
    Ok(())
}

/// Each step is tried whatever became of the one before, since the terminal may be gone.
fn hand_back() {
    if TAKEN.swap(false, Relaxed) {
        let _ = execute!(stdout(), DisableBracketedPaste, PopKeyboardEnhancementFlags);
        let _ = execute!(stdout(), DisableFocusChange, DisableMouseCapture, LeaveAlternateScreen, Show);
        let _ = disable_raw_mode();
    }
}

/// Reads on a thread of its own, because a read from a terminal that has hung up may never return. Each event
/// comes with its time, which tells a repeat from a press however long the game takes to answer.
fn listen() -> Receiver<(Instant, io::Result<Event>)> {
    let (sender, events) = mpsc::channel();
    thread::spawn(move || {
        while TAKEN.load(Relaxed) {
            let event = event::poll(FRAME * 3).and_then(|ready| ready.then(event::read).transpose());
            if event.transpose().is_some_and(|event| sender.send((Instant::now(), event)).is_err()) {
                break;
            }
        }
    });
    events
}

fn run(player: &mut Player, signal: &AtomicUsize) -> io::Result<()> {
    let depth = match (env::var_os("NO_COLOR"), env::var("COLORTERM").as_deref()) {
        (Some(value), _) if !value.is_empty() => Depth::None,
        (_, Ok("truecolor" | "24bit")) => Depth::Full,
        _ => Depth::Indexed,
    };
    // Dropping it would only show the cursor, as `hand_back` does, and panic if the terminal has hung up.
    let mut terminal = ManuallyDrop::new(ratatui::Terminal::new(CrosstermBackend::new(stdout()))?);
    let (events, start, mut counted, mut changed) = (listen(), Instant::now(), 0, true);
    let mut catch_up = |player: &mut Player, moment: Instant| {
        let ms = moment.duration_since(start).as_millis().saturating_sub(counted);
        counted += ms;
        player.pass(u32::try_from(ms).unwrap_or(u32::MAX))
    };
    while !player.has_left() && signal.load(Relaxed) == 0 && TAKEN.load(Relaxed) {
        if changed {
            terminal.draw(|frame| {
                player.draw(frame.buffer_mut());
                depth.apply(frame.buffer_mut());
            })?;
        }
        changed = false;
        for (moment, event) in events.recv_timeout(FRAME).into_iter().chain(events.try_iter().take(256)) {
            catch_up(player, moment);
            player.handle(&event?);
            changed = true;
        }
        changed |= catch_up(player, Instant::now());
    }
    Ok(())
}
