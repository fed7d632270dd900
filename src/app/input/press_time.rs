//! When a press or a release happened, which may be long before the frame that sees it.
//!
//! A browser timestamps each event. winit does not, so a desktop uses the frame clock, with each
//! slow frame capped at `LONGEST_FRAME`.

use std::{collections::VecDeque, time::Duration};

use bevy::{prelude::*, time::TimeSystems, window::RequestRedraw};

/// A frame that follows another at once counts for no more than this.
const LONGEST_FRAME: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PressTime>().add_systems(First, advance.after(TimeSystems));
}

#[derive(Resource, Default)]
pub(crate) struct PressTime {
    /// The time of the latest press or release that was passed on. Only differences mean anything.
    pub(crate) latest: Duration,
    /// A platform that knows them adds the times of the presses and releases that the queue has not seen yet.
    pub(crate) own_times: VecDeque<Duration>,
    stand_in: Duration,
}

impl PressTime {
    pub(super) fn of_next_event(&mut self) -> Duration {
        self.own_times.pop_front().unwrap_or(self.stand_in)
    }
}

fn advance(
    time: Res<Time<Real>>,
    mut redraws: MessageReader<RequestRedraw>,
    mut presses: ResMut<PressTime>,
) {
    let has_slept = redraws.read().count() == 0;
    presses.stand_in += if has_slept { time.delta() } else { time.delta().min(LONGEST_FRAME) };
}
