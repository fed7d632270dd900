//! The sound of a disc.

use crate::{
    app::sound::{
        Sound,
        synthesis::{PLASTIC, Strike},
    },
    rules::four::Board,
};

const ROWS: usize = *Board::SIDES.end();

static CLACKS: [Strike; ROWS] = {
    let mut clacks = [strike(0); ROWS];
    let mut row = 0;
    while row < ROWS {
        clacks[row] = strike(row);
        row += 1;
    }
    clacks
};

const fn strike(row: usize) -> Strike {
    Strike::new(0.0, 430.0 + 28.0 * row as f32, 0.45, PLASTIC)
}

/// A disc that lands in `row`. A fuller column rings higher.
pub(crate) fn clack(row: usize) -> Sound {
    Sound(&CLACKS[row..=row])
}
