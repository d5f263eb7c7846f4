//! Putting text on the screen.

pub(crate) mod art;
pub(crate) mod block;
mod footer;
pub(crate) mod palette;
pub(crate) mod screen;
pub(crate) mod spot;
