//! The portable lanes and the sets of lines, against plain words and plain counting.

use crate::solver::four::bits::{self, BOARD};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    rules::four::{COLUMNS, Cell, Column},
    solver::four::{
        instructions::Portable,
        lanes::{Lanes, PerColumn},
        lines,
    },
};

const GROUP: [usize; 2] = [1, 4];

/// Sets of cells from empty to full, with every single cell among them.
fn cell_sets() -> Vec<u64> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut sets: Vec<u64> = Cell::all().map(bits::cell).chain([0, BOARD]).collect();
    for _ in 0..60 {
        let [one, other]: [u64; 2] = random.random();
        sets.extend([one & other, one, one | other].map(|set| set & BOARD));
    }
    sets
}

fn lanes([first, second]: [u64; 2]) -> Portable {
    Portable::load(&[0, first, 0, 0, second, 0, 0, 0], GROUP)
}

fn words(lanes: Portable) -> [u64; 2] {
    let mut words = PerColumn::default();
    lanes.store(&mut words, GROUP);
    GROUP.map(|column| words[column])
}

#[test]
fn each_portable_lane_is_tested_and_weighed_like_a_plain_word() {
    let sets = cell_sets();
    for pair in sets.iter().flat_map(|&first| sets.iter().map(move |&second| [first, second])) {
        let both = lanes(pair);
        assert_eq!(both.any(), pair != [0, 0]);
        let columns = u8::from(pair[0] != 0) << GROUP[0] | u8::from(pair[1] != 0) << GROUP[1];
        assert_eq!(both.nonzero_columns(GROUP), columns);
        let kept = pair.map(|word| if word == 0 { BOARD } else { 0 });
        assert_eq!(words(Portable::splat(BOARD).unless(both)), kept);

        let sum = both.weigh(-663) + both.lowest().weigh_one(1000);
        let plain = |word: u64| -663 * i64::from(word.count_ones()) + 1000 * i64::from(word != 0);
        assert_eq!(words(Portable::total(sum)), pair.map(|word| plain(word) as u64));
    }
}

#[test]
fn portable_groups_hold_each_move_once_in_as_few_as_can_be() {
    for chosen in 0..1 << COLUMNS {
        let expected: Vec<_> = (0..COLUMNS).filter(|index| chosen >> index & 1 == 1).collect();
        let cell = |&index: &usize| Cell::new(Column::from_index(index)?, (index + chosen) % 6);
        let moves = expected.iter().filter_map(cell).map(bits::cell).sum();
        let groups: Vec<_> = Portable::groups(moves).collect();
        assert_eq!(groups.len(), expected.len().div_ceil(2));
        let columns: Vec<_> = groups.concat().into_iter().filter(|&at| at < COLUMNS).collect();
        assert_eq!(columns, expected);
    }
}

/// The cells of each line that rises by `slope` rows a column.
fn plain_lines(slope: isize) -> Vec<u64> {
    let line = |first: Cell| {
        let along = |distance: usize| {
            let column = Column::from_index(first.column().index() + distance)?;
            Cell::new(column, first.row().checked_add_signed(slope * distance as isize)?)
        };
        (0..4).map(|distance| along(distance).map(bits::cell)).sum::<Option<u64>>()
    };
    Cell::all().filter_map(line).collect()
}

#[test]
fn each_line_has_a_bit_of_its_own_that_tells_how_many_of_its_cells_are_held() {
    let all = [-1, 0, 1].map(plain_lines).concat();
    let bit_of = lines::with_four::<u64>;
    assert_eq!(all.len(), lines::ALL.count_ones() as usize);
    assert_eq!(all.iter().copied().map(bit_of).sum::<u64>(), lines::ALL);
    assert_eq!(plain_lines(0).into_iter().map(bit_of).sum::<u64>(), lines::ACROSS);
    for cells in cell_sets() {
        let holding = |least: u32| -> u64 {
            let held = all.iter().filter(|&line| (line & cells).count_ones() >= least);
            held.copied().map(bit_of).sum()
        };
        assert_eq!(lines::with_one(cells), holding(1), "{cells:x}");
        assert_eq!(lines::with_two(cells), holding(2), "{cells:x}");
        assert_eq!(lines::with_four(cells), holding(4), "{cells:x}");
    }
}
