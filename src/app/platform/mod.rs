//! All that differs between a desktop and a browser. The folders before this one declare a trait or
//! a message, and each platform supplies it.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod keyboard;
mod waking;

#[cfg(target_family = "wasm")]
pub(super) use self::browser::run;
#[cfg(not(target_family = "wasm"))]
pub(super) use self::desktop::run;
#[cfg(test)]
pub(crate) use self::desktop::{catalogues, files, graphics_failure, network, system_fonts};
