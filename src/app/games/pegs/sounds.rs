//! The sounds of a marble.

use crate::app::sound::{
    Sound,
    synthesis::{GLASS, Strike, WOOD},
};

pub(crate) const LIFT: Sound =
    Sound(&[Strike::new(0.0, 1500.0, 0.1, GLASS), Strike::new(0.03, 2000.0, 0.07, GLASS)]);
pub(crate) const LAND: Sound =
    Sound(&[Strike::new(0.0, 390.0, 0.42, WOOD), Strike::new(0.0, 2500.0, 0.09, GLASS)]);
/// A jumped peg reaches the groove.
pub(crate) const RIM: Sound = Sound(&[Strike::new(0.0, 2900.0, 0.09, GLASS)]);
