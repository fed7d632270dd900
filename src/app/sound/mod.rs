//! Sounds. Systems ask for one with a [`Cue`], whether or not anything can play it.

pub(super) mod speaker;
mod synthesis;

use bevy::prelude::*;

pub(super) use self::synthesis::Sound;
use super::{flow::Step, input::Shortcut, notice::Notice, storage::Stored};
use crate::store::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>();
    app.add_systems(Update, toggle_mute.in_set(Step::Choose).run_if(Shortcut::Mute.pressed()));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) struct Cue {
    pub(super) sound: Sound,
    /// The speaker keeps this time itself, so a slow frame does not make a sound late.
    pub(super) after_seconds: f32,
    /// From 0 to 1.
    pub(super) strength: f32,
}

impl Sound {
    pub(super) const fn now(self) -> Cue {
        self.after(0.0)
    }

    pub(super) const fn after(self, seconds: f32) -> Cue {
        Cue { sound: self, after_seconds: seconds, strength: 1.0 }
    }
}

fn toggle_mute(mut settings: ResMut<Stored<Settings>>, mut notice: ResMut<Notice>) {
    let muted = !settings.muted;
    settings.change(move |settings| settings.muted = muted);
    notice.show(if muted { "Sound is off. M turns it on again." } else { "Sound is on." });
}
