//! Putting text on the screen.

pub(crate) mod art;
pub(crate) mod block;
pub(crate) mod palette;
pub(crate) mod spot;
