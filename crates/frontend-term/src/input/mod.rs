//! What is remembered of keys and the mouse: the focus, which keys repeat, and what was seen in time.

mod attention;
mod intent;
mod repeats;

pub(crate) use attention::Attention;
pub(crate) use intent::{Gesture, Intent};
pub(crate) use repeats::Repeats;
