//! Reads typed content out of a pack.

/// The files of one game's content.
#[derive(Debug, Clone, Default)]
pub struct Pack;

/// Reads typed content out of a pack.
#[derive(Debug)]
pub struct Reader;
