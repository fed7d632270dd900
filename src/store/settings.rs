//! The settings of the device, which all profiles share.

use serde::{Deserialize, Serialize};

use super::{Document, ProfileId, backend::Area};

/// A number in a file may be anything, so each is read through a method that bounds it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// This and the other numbers are percentages.
    pub(crate) volume: u16,
    pub(crate) muted: bool,
    pub(crate) theme: ColorTheme,
    pub(crate) animation_speed: u16,
    pub(crate) reduced_motion: bool,
    pub(crate) interface_size: u16,
    /// The width and height in logical pixels.
    pub(crate) window: [u32; 2],
    /// Whether the window fills the screen. `window` is its size when it does not.
    pub(crate) maximised: bool,
    /// The profile that was used last.
    pub(crate) profile: ProfileId,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ColorTheme {
    Dark,
    Light,
    HighContrast,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 70,
            muted: false,
            theme: ColorTheme::Dark,
            animation_speed: 100,
            reduced_motion: false,
            interface_size: 100,
            window: [1280, 800],
            maximised: false,
            profile: ProfileId::FIRST,
        }
    }
}

impl Document for Settings {
    const FILE: &str = "settings.json";

    fn area(_: ProfileId) -> Area {
        Area::Settings
    }
}

impl Settings {
    /// Copies from `other` each setting of the dialog that still has its default.
    pub(super) fn fill_in(&mut self, other: &Self) {
        fn fill<T: PartialEq>(own: &mut T, default: T, other: T) {
            if *own == default {
                *own = other;
            }
        }
        let default = Self::default();
        fill(&mut self.volume, default.volume, other.volume);
        fill(&mut self.muted, default.muted, other.muted);
        fill(&mut self.theme, default.theme, other.theme);
        fill(&mut self.animation_speed, default.animation_speed, other.animation_speed);
        fill(&mut self.reduced_motion, default.reduced_motion, other.reduced_motion);
        fill(&mut self.interface_size, default.interface_size, other.interface_size);
    }

    /// From 0 to 1.
    pub(crate) fn loudness(&self) -> f32 {
        if self.muted { 0.0 } else { fraction(self.volume.min(100)) }
    }

    pub(crate) fn pace(&self) -> f32 {
        fraction(self.animation_speed.clamp(25, 400))
    }

    pub(crate) fn magnification(&self) -> f32 {
        fraction(self.interface_size.clamp(50, 200))
    }

    /// Never so small that the window could be missed, nor larger than a graphics adapter draws.
    pub(crate) fn window_size(&self) -> [u32; 2] {
        self.window.map(|side| side.clamp(320, 4096))
    }
}

fn fraction(percent: u16) -> f32 {
    f32::from(percent) / 100.0
}
