//! Tells a key that is held down from one that is pressed again.
//!
//! Most terminals send a repeat exactly as they send a press, so only its timing gives it away. Repeats follow each
//! other faster than anybody taps. The first of them comes after a longer wait, like a second tap, so a key that
//! comes again is put off for a moment, to see whether more follow.

use ratatui::crossterm::event::{KeyEvent, KeyEventKind};

/// Longer than the time between two repeats, and shorter than that between two taps.
const REPEAT_MS: u64 = 110;
/// The longest that a keyboard waits before it starts to repeat.
const LONGEST_WAIT_MS: u64 = 1100;

#[derive(Default)]
pub(crate) struct Repeats {
    /// The key that came last and may still be down, and when it came.
    last: Option<(KeyEvent, u64)>,
    /// Whether that is a press which has been put off.
    is_put_off: bool,
}

impl Repeats {
    /// Notes a key, and says whether it is surely a press.
    pub(crate) fn admit(&mut self, key: KeyEvent, now: u64) -> bool {
        let gap = self.last.filter(|(last, _)| last.code == key.code).map(|(_, then)| now - then);
        let could_be_held = gap.filter(|gap| *gap <= LONGEST_WAIT_MS);
        let is_repeat = key.kind == KeyEventKind::Repeat || could_be_held.is_some_and(|gap| gap < REPEAT_MS);
        self.last = Some((key, now));
        self.is_put_off = could_be_held.is_some() && !is_repeat;
        could_be_held.is_none() && !is_repeat
    }

    /// The terminal says that the key is up, so it was down until now, and what comes next is a press.
    pub(crate) fn release(&mut self, key: KeyEvent) {
        if self.last.is_some_and(|(last, _)| last.code == key.code) {
            *self = Self::default();
        }
    }

    /// The press that was put off, once no repeat has followed it.
    pub(crate) fn due(&mut self, now: u64) -> Option<KeyEvent> {
        let (key, _) = self.last.filter(|(_, then)| now - then >= REPEAT_MS)?;
        std::mem::take(&mut self.is_put_off).then_some(key)
    }

    /// The press that was put off, if another key has come, which ends any repeating.
    pub(crate) fn interrupted_by(&mut self, other: KeyEvent) -> Option<KeyEvent> {
        let (key, _) = self.last.take_if(|(last, _)| last.code != other.code)?;
        std::mem::take(&mut self.is_put_off).then_some(key)
    }
}
