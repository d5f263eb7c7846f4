//! The terminal frontend, on scenes made for the purpose.

mod controls;
#[cfg(target_os = "linux")]
mod exits;
mod looks;
mod rig;
mod slips;
mod time;
