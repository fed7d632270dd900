//! Plays the cues, on a thread of its own.
//!
//! Bevy's audio opens the device before the first frame and keeps it mixing silence for ever. This
//! opens it when the player stirs, and closes it again when they rest.

use std::{
    num::NonZero,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use bevy::{prelude::*, window::WindowEvent};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source, buffer::SamplesBuffer};

use super::{Cue, synthesis::SAMPLE_RATE};
use crate::{
    app::{storage::Stored, third_party::quiet_alsa},
    store::Settings,
};

/// Longer than any cue and its sound together.
const REST: Duration = Duration::from_secs(4);

pub(in crate::app) fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || play(&receiver));
    app.insert_resource(Speaker(sender)).add_systems(PostUpdate, pass_on_cues);
}

/// `None` only says that a sound may be wanted soon.
#[derive(Resource)]
struct Speaker(Sender<Option<Cue>>);

fn pass_on_cues(
    mut cues: MessageReader<Cue>,
    mut events: MessageReader<WindowEvent>,
    speaker: Res<Speaker>,
    settings: Res<Stored<Settings>>,
) {
    let stirs = |event: &&WindowEvent| {
        matches!(
            event,
            WindowEvent::CursorMoved(_)
                | WindowEvent::KeyboardInput(_)
                | WindowEvent::TouchInput(_)
        )
    };
    // The ear hears equal steps of the setting as equal when they are squared.
    let gain = settings.loudness().powi(2);
    let scaled = cues.read().map(|&cue| Some(Cue { strength: gain * cue.strength, ..cue }));
    for cue in events
        .read()
        .filter(stirs)
        .last()
        .map(|_| None)
        .into_iter()
        .chain(scaled)
        .filter(|_| gain > 0.0)
    {
        // With no sound device the thread has ended, and the game is silent.
        let _ = speaker.0.send(cue);
    }
}

fn play(cues: &Receiver<Option<Cue>>) {
    let mut has_worked = false;
    while let Ok(first) = cues.recv() {
        let device = open_device();
        // A device that was there may come back. One that never was is not asked for again.
        has_worked |= device.is_some();
        if !has_worked {
            return;
        }
        let until_rest =
            [first].into_iter().chain(std::iter::from_fn(|| cues.recv_timeout(REST).ok()));
        for cue in until_rest.flatten() {
            let rate = const { NonZero::new(SAMPLE_RATE).unwrap() };
            let sound = SamplesBuffer::new(NonZero::<u16>::MIN, rate, cue.sound.samples());
            let timed =
                sound.amplify(cue.strength).delay(Duration::from_secs_f32(cue.after_seconds));
            if let Some(device) = &device {
                device.mixer().add(timed);
            }
        }
    }
}

fn open_device() -> Option<MixerDeviceSink> {
    quiet_alsa::hush_this_thread();
    let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(|_| {});
    // About 20 ms. The default would put a clack visibly after its disc.
    let mut device = builder
        .with_buffer_size(rodio::cpal::BufferSize::Fixed(1024))
        .open_sink_or_fallback()
        .ok()?;
    device.log_on_drop(false);
    Some(device)
}
