//! Finds lines and threats in sets of cells. Four in a line has shorter formulas than other lengths.

use super::{
    layout::Layout,
    word::{Cells, Word},
};

/// The lowest free cell of every column that has one.
#[cfg_attr(optimized, inline(always))]
pub(super) fn playable<W: Word, C: Cells<W>>(board: &Layout<W>, occupied: C) -> C {
    (occupied + board.bottom) & board.all
}

/// The first cell of each line along `step` that lies wholly in `cells`.
#[cfg_attr(optimized, inline(always))]
pub(super) fn lines_within<W: Word, C: Cells<W>>(board: &Layout<W>, cells: C, step: u32) -> C {
    let pairs = cells & (cells >> step);
    if board.connect == 4 {
        return pairs & (pairs >> (2 * step));
    }
    // Three pairs, which may overlap, cover a line of up to six.
    let last = board.connect - 2;
    pairs & (pairs >> (last.min(2) * step)) & (pairs >> (last * step))
}

/// Not empty if `cells` hold a line.
#[cfg_attr(optimized, inline(always))]
pub(super) fn any_line<W: Word, C: Cells<W>>(board: &Layout<W>, cells: C) -> C {
    let [up, across, falling, rising] = board.steps();
    lines_within(board, cells, up)
        | lines_within(board, cells, across)
        | lines_within(board, cells, falling)
        | lines_within(board, cells, rising)
}

/// All the cells of the lines along `step` that begin at `starts`.
#[cfg_attr(optimized, inline(always))]
pub(super) fn cells_of_lines<W: Word, C: Cells<W>>(board: &Layout<W>, starts: C, step: u32) -> C {
    let pairs = starts | (starts << step);
    if board.connect == 4 {
        return pairs | (pairs << (2 * step));
    }
    // Three pairs, which may overlap, cover a line of up to six.
    let last = board.connect - 2;
    pairs | (pairs << (last.min(2) * step)) | (pairs << (last * step))
}

/// Those of the `free` cells in which one more disc would give `discs` a line.
#[cfg_attr(optimized, inline(always))]
pub(super) fn threats<W: Word, C: Cells<W>>(board: &Layout<W>, discs: C, free: C) -> C {
    let [up, others @ ..] = board.steps();
    if board.connect != 4 {
        // An upright line can only be completed at its top.
        let mut found = discs << up;
        for below in 2..board.connect {
            found = found & (discs << (below * up));
        }
        for step in others {
            found = found | cells_of_lines(board, lacking_one(board, discs, step), step);
        }
        return found & free;
    }
    let mut found = (discs << up) & (discs << (2 * up)) & (discs << (3 * up));
    for step in others {
        let before = discs << step;
        let after = discs >> step;
        found = found | (before & (discs << (2 * step)) & (after | (discs << (3 * step))));
        found = found | (after & (discs >> (2 * step)) & (before | (discs >> (3 * step))));
    }
    found & free
}

/// The first bit of each line along `step` of which `discs` lack one bit at most.
#[cfg_attr(optimized, inline(always))]
fn lacking_one<W: Word, C: Cells<W>>(board: &Layout<W>, discs: C, step: u32) -> C {
    let mut next = discs >> step;
    let mut lacking_none = discs & next;
    let mut lacking_one = discs | next;
    for _ in 2..board.connect {
        next = next >> step;
        lacking_one = (lacking_one & next) | lacking_none;
        lacking_none = lacking_none & next;
    }
    lacking_one
}
