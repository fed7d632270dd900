//! The interface's colours.

use bevy::color::Color;
use bevy_egui::egui::Color32;

pub(in crate::app) const BACKGROUND: Color32 = rgb(0x141a28);
pub(in crate::app) const PANEL: Color32 = rgb(0x1b2232);
/// A card that lies on a panel.
pub(in crate::app) const RAISED: Color32 = rgb(0x222b3f);
pub(in crate::app) const CONTROL: Color32 = rgb(0x2a344a);
pub(in crate::app) const ACCENT: Color32 = rgb(0x5fd0b5);
/// Behind text in the accent colour.
pub(in crate::app) const ACCENT_WASH: Color32 = rgb(0x1d3a3c);
pub(in crate::app) const CAUTION: Color32 = rgb(0xf5c661);
pub(in crate::app) const CAUTION_WASH: Color32 = rgb(0x383226);
pub(in crate::app) const LOSS: Color32 = rgb(0xff8f85);
pub(in crate::app) const TEXT: Color32 = rgb(0xeef1f8);
pub(in crate::app) const MUTED: Color32 = rgb(0x9ca7bf);
pub(in crate::app) const DISABLED: Color32 = rgb(0x5c6780);

pub(in crate::app) const TINY_MARBLE: Color32 = rgb(0x9fe0fa);
/// Text on wood.
pub(in crate::app) const ENGRAVING: Color32 = rgb(0xfff0d8);

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// The same colour for a sprite.
pub(in crate::app) fn tint(color: Color32) -> Color {
    Color::srgb_u8(color.r(), color.g(), color.b())
}
