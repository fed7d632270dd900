//! The sound of a disc.

use crate::{
    app::sound::{
        Sound,
        synthesis::{PLASTIC, Strike},
    },
    rules::four::ROWS,
};

const fn strike(row: usize) -> Strike {
    Strike::new(0.0, 430.0 + 28.0 * row as f32, 0.45, PLASTIC)
}

static CLACKS: [Strike; ROWS] = [strike(0), strike(1), strike(2), strike(3), strike(4), strike(5)];

/// A disc that lands in `row`. A fuller column rings higher.
pub(crate) fn clack(row: usize) -> Sound {
    Sound(&CLACKS[row..=row])
}
