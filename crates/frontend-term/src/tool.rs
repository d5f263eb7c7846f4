//! The controls that every game shares.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tool {
    Pause,
    Slower,
    Faster,
    Back,
    Hint,
    FollowHint,
    Undo,
    Autoplay,
    Codex,
    Menu,
    Help,
    Quit,
}

impl Tool {
    /// The id of its place on the bottom line.
    pub(crate) fn id(self) -> String {
        format!("tool {self:?}")
    }
}
