//! The terminal frontend, on scenes made for the purpose.

mod controls;
mod looks;
mod rig;
mod time;
