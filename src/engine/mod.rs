//! All of the window's thinking, as requests and answers that pass through serde.
//!
//! A [`Queue`](queue::Queue) owns the solvers and works through an [`Agenda`], a slice at a time. It needs no
//! thread and no Bevy, so anything that can pass messages can run it. On a desktop that is an
//! [`EngineThread`], and in a browser a web worker.

// Only the window asks; a build without it just tests the engine.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

pub(crate) mod four;
pub(crate) mod pegs;
mod question;
mod queue;
mod request;
pub(crate) mod tasks;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
mod thread;
// The worker's module is this crate without the window.
#[cfg(all(target_family = "wasm", not(feature = "gui")))]
mod web_worker;

#[cfg(test)]
pub(crate) use self::queue::Queue;
#[cfg(not(target_family = "wasm"))]
pub(crate) use self::thread::EngineThread;
pub(crate) use self::{
    queue::{Agenda, Priority, Reply},
    request::{Answer, Query, Request, TaskQueries},
};
