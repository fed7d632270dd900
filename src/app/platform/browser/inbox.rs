//! The way from the page's callbacks, which run between frames, into the app.

use std::mem;

use bevy::{prelude::*, window::RequestRedraw};

use crate::{app::base::Waker, solver::Shared};

type Change = Box<dyn FnOnce(&mut World) + Send>;

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Inbox { changes: Shared::default(), waker });
    app.add_systems(First, apply_changes);
}

/// Its clones share it.
#[derive(Resource, Clone)]
pub(super) struct Inbox {
    changes: Shared<Vec<Change>>,
    waker: Waker,
}

impl Inbox {
    /// Has `change` made at the start of the next frame.
    pub(super) fn send(&self, change: impl FnOnce(&mut World) + Send + 'static) {
        self.changes.lock().push(Box::new(change));
        self.waker.wake();
    }

    pub(super) fn write(&self, message: impl Message) {
        self.send(|world| _ = world.write_message(message));
    }
}

fn apply_changes(world: &mut World) {
    let changes = mem::take(&mut *world.resource::<Inbox>().changes.lock());
    for change in changes {
        // What it sets off may be taken up only in the next frame.
        world.write_message(RequestRedraw);
        change(world);
    }
}
