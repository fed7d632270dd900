//! The foundation of the app: the stack of screens, the order of a frame, and waking the loop.

mod files;
mod job;
mod keeping;
mod stack;
mod state;
mod steps;
mod waker;
mod wall_clock;

use bevy::prelude::*;

pub(crate) use self::{
    files::{FileAction, FileOpened, FilePurpose, FileRequest, FileSaved, shown_name},
    job::Job,
    keeping::{Keep, KeepChanges},
    stack::{Arrival, Arrived, Navigate, Opened, Part, Restored, Route, Stack},
    state::{Activity, CannotQuit, Dialog, NewScene, OnBoard, Phase, QuitRequested, Screen},
    steps::{Layer, Step},
    waker::{WakeAfter, Waker},
    wall_clock::WallClock,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WallClock>().add_message::<WakeAfter>();
    app.add_plugins((files::plugin, state::plugin, stack::plugin, steps::plugin));
}
