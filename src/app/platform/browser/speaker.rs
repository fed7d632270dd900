//! Plays the cues through Web Audio.

use bevy::prelude::*;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    app::{
        sound::{self, Cue, Sound, synthesis::SAMPLE_RATE},
        storage::Stored,
    },
    store::Settings,
};

#[wasm_bindgen(raw_module = "./speaker.js")]
extern "C" {
    /// The sounds are numbered from 0, in the order in which they are added.
    #[wasm_bindgen(js_name = addSound)]
    fn add_sound(samples: &[f32], sample_rate: u32);
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(number: usize, gain: f32, after_seconds: f32);
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, play_cues);
}

fn play_cues(
    mut cues: MessageReader<Cue>,
    settings: Res<Stored<Settings>>,
    mut added: Local<Vec<Sound>>,
) {
    let gain = sound::gain(&settings);
    for cue in cues.read().filter(|_| gain > 0.0) {
        let number = added.iter().position(|&sound| sound == cue.sound).unwrap_or_else(|| {
            add_sound(&cue.sound.samples(), SAMPLE_RATE);
            added.push(cue.sound);
            added.len() - 1
        });
        play_sound(number, gain * cue.strength, cue.after_seconds);
    }
}
