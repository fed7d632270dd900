//! Every sound in the game, as something that is struck and rings out.

use std::f32::consts::TAU;

pub(super) const SAMPLE_RATE: u32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Sound {
    /// A disc that lands in this row. A fuller column rings higher.
    Clack(usize),
    Lift,
    Land,
    /// A jumped peg reaches the groove.
    Rim,
    Refusal,
    /// A step of a lesson is done.
    Chime,
    Win,
    /// Any other end of a game.
    End,
}

/// Each way in which a thing rings: a multiple of its pitch, a loudness, and the seconds in which
/// that falls to a third.
type Material = [[f32; 3]; 4];

const PLASTIC: Material =
    [[1.0, 0.5, 0.022], [3.7, 0.6, 0.009], [5.9, 0.45, 0.006], [9.3, 0.3, 0.003]];
const WOOD: Material =
    [[1.0, 0.9, 0.028], [2.3, 0.4, 0.014], [4.6, 0.3, 0.007], [8.2, 0.15, 0.004]];
const GLASS: Material = [[1.0, 0.7, 0.03], [1.5, 0.3, 0.02], [2.4, 0.2, 0.012], [3.1, 0.1, 0.008]];
const MARIMBA: Material =
    [[1.0, 0.9, 0.24], [2.0, 0.08, 0.15], [4.0, 0.2, 0.05], [9.2, 0.04, 0.012]];

struct Strike {
    at_seconds: f32,
    hertz: f32,
    loudness: f32,
    material: Material,
}

impl Sound {
    fn strikes(self) -> Vec<Strike> {
        let strike = |at_seconds, hertz, loudness, material| Strike {
            at_seconds,
            hertz,
            loudness,
            material,
        };
        let tune = |notes: &[f32], apart: f32, loudness| {
            (0_u8..)
                .zip(notes)
                .map(|(index, &hertz)| strike(f32::from(index) * apart, hertz, loudness, MARIMBA))
                .collect()
        };
        match self {
            Self::Clack(row) => vec![strike(0.0, 430.0 + 28.0 * row as f32, 0.45, PLASTIC)],
            Self::Lift => vec![strike(0.0, 1500.0, 0.1, GLASS), strike(0.03, 2000.0, 0.07, GLASS)],
            Self::Land => vec![strike(0.0, 390.0, 0.42, WOOD), strike(0.0, 2500.0, 0.09, GLASS)],
            Self::Rim => vec![strike(0.0, 2900.0, 0.09, GLASS)],
            Self::Refusal => vec![strike(0.0, 190.0, 0.42, WOOD), strike(0.11, 160.0, 0.42, WOOD)],
            Self::Chime => tune(&[659.3, 987.8], 0.09, 0.24),
            Self::Win => tune(&[523.3, 659.3, 784.0, 1046.5, 1318.5], 0.095, 0.26),
            Self::End => tune(&[392.0, 329.6], 0.16, 0.2),
        }
    }

    /// One channel, between −1 and 1.
    pub(super) fn samples(self) -> Vec<f32> {
        let (rate, mut samples) = (SAMPLE_RATE as f32, Vec::new());
        for strike in self.strikes() {
            let first = (strike.at_seconds * rate) as usize;
            for [multiple, loudness, decay] in strike.material {
                let length = (7.0 * decay * rate) as usize;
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

#[cfg(test)]
mod tests {
    use super::{Sound::*, *};

    #[test]
    fn every_sound_is_audible_starts_at_once_never_clips_and_ends_in_silence() {
        for sound in (0..6).map(Clack).chain([Lift, Land, Rim, Refusal, Chime, Win, End]) {
            let samples = sound.samples();
            let peak = |samples: &[f32]| {
                samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()))
            };
            assert!(peak(&samples[..SAMPLE_RATE as usize / 200]) > 0.05, "{sound:?}");
            assert!(peak(&samples) < 1.0, "{sound:?}");
            assert!(peak(&samples[samples.len() - 50..]) < 0.002, "{sound:?}");
        }
    }
}
