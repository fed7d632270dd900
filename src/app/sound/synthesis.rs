//! Modal synthesis: a sound is a few strikes, each a sum of decaying sine waves.

use std::f32::consts::TAU;

pub(crate) const SAMPLE_RATE: u32 = 44_100;
/// After this many decay times, a partial has fallen to a thousandth and is cut off.
const DECAYS_TO_SILENCE: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sound(pub(crate) &'static [Strike]);

/// The partials: a frequency ratio, an amplitude, and the seconds in which that falls to a third.
pub(crate) type Material = [[f32; 3]; 4];

pub(crate) const PLASTIC: Material =
    [[1.0, 0.5, 0.022], [3.7, 0.6, 0.009], [5.9, 0.45, 0.006], [9.3, 0.3, 0.003]];
pub(crate) const WOOD: Material =
    [[1.0, 0.9, 0.028], [2.3, 0.4, 0.014], [4.6, 0.3, 0.007], [8.2, 0.15, 0.004]];
pub(crate) const GLASS: Material =
    [[1.0, 0.7, 0.03], [1.5, 0.3, 0.02], [2.4, 0.2, 0.012], [3.1, 0.1, 0.008]];
const MARIMBA: Material =
    [[1.0, 0.9, 0.24], [2.0, 0.08, 0.15], [4.0, 0.2, 0.05], [9.2, 0.04, 0.012]];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Strike {
    at_seconds: f32,
    hertz: f32,
    loudness: f32,
    material: Material,
}

impl Strike {
    pub(crate) const fn new(
        at_seconds: f32,
        hertz: f32,
        loudness: f32,
        material: Material,
    ) -> Self {
        Self { at_seconds, hertz, loudness, material }
    }
}

/// The sounds that belong to no one game.
impl Sound {
    pub(crate) const REFUSAL: Self =
        Self(&[Strike::new(0.0, 190.0, 0.42, WOOD), Strike::new(0.11, 160.0, 0.42, WOOD)]);
    /// A step of a lesson is done.
    pub(crate) const CHIME: Self =
        Self(&[Strike::new(0.0, 659.3, 0.24, MARIMBA), Strike::new(0.09, 987.8, 0.24, MARIMBA)]);
    pub(crate) const WIN: Self = Self(&[
        Strike::new(0.0, 523.3, 0.26, MARIMBA),
        Strike::new(0.095, 659.3, 0.26, MARIMBA),
        Strike::new(0.19, 784.0, 0.26, MARIMBA),
        Strike::new(0.285, 1046.5, 0.26, MARIMBA),
        Strike::new(0.38, 1318.5, 0.26, MARIMBA),
    ]);
    /// Any other end of a game.
    pub(crate) const END: Self =
        Self(&[Strike::new(0.0, 392.0, 0.2, MARIMBA), Strike::new(0.16, 329.6, 0.2, MARIMBA)]);
}

impl Sound {
    /// Mono samples, between −1 and 1.
    pub(crate) fn samples(self) -> Vec<f32> {
        let rate = SAMPLE_RATE as f32;
        let mut samples = Vec::new();
        for strike in self.0 {
            let first = (strike.at_seconds * rate) as usize;
            for [multiple, loudness, decay] in strike.material {
                let length = (DECAYS_TO_SILENCE * decay * rate) as usize;
                samples.resize(samples.len().max(first + length), 0.0);
                for (index, sample) in samples[first..first + length].iter_mut().enumerate() {
                    let seconds = index as f32 / rate;
                    let wave = (TAU * strike.hertz * multiple * seconds).sin();
                    *sample += strike.loudness * loudness * wave * (-seconds / decay).exp();
                }
            }
        }
        samples
    }
}
