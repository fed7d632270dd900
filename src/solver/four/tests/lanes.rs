//! The portable lanes, the layouts and the sets of lines, against plain words and plain counting.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::support::{board, every_board, quiet_positions};
use crate::{
    rules::four::{Board, Cell, Position, bits as rules_bits},
    solver::four::{
        bits,
        children::Expansion,
        geometry::{Classic, Geometry, Narrow, Wide, with_geometry},
        instructions::Portable,
        lanes::Lanes,
        lines::{self, Lines},
        node::Node,
        ordering::{self, Ranks},
        word::Word,
    },
};

const GROUP: [usize; 2] = [1, 4];

/// Sets of cells from empty to full, with every single cell among them, as the rules lay them out.
fn cell_sets(board: Board) -> Vec<u128> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let all = rules_bits::all(board);
    let mut sets: Vec<u128> = board.cells().map(rules_bits::cell).chain([0, all]).collect();
    for _ in 0..30 {
        let [one, other]: [u128; 2] = random.random();
        sets.extend([one & other, one, one | other].map(|set| set & all));
    }
    sets
}

fn assert_lanes_are_like_words<G: Geometry>(geometry: &G, board: Board) {
    let lanes = |pair: [G::Word; 2]| {
        let mut table = G::PerColumn::default();
        pair[0].write(table.as_mut(), GROUP[0]);
        pair[1].write(table.as_mut(), GROUP[1]);
        let moves = geometry.bottom & (geometry.column(GROUP[0]) | geometry.column(GROUP[1]));
        let group = G::Lanes::<Portable>::groups(geometry, moves).next().unwrap();
        (G::Lanes::<Portable>::load(table.as_ref(), group), group)
    };
    let sets: Vec<_> = cell_sets(board).into_iter().map(|set| geometry.import(set)).collect();
    for pair in sets.iter().flat_map(|&first| sets.iter().map(move |&second| [first, second])) {
        let (both, group) = lanes(pair);
        let words = |lanes: G::Lanes<Portable>| {
            let mut table = G::PerColumn::default();
            lanes.store(table.as_mut(), group);
            GROUP.map(|column| G::Word::read(table.as_ref(), column).into())
        };
        let plain: [u128; 2] = pair.map(Into::into);
        assert_eq!(both.any(), plain != [0, 0]);
        let columns = u32::from(plain[0] != 0) << GROUP[0] | u32::from(plain[1] != 0) << GROUP[1];
        assert_eq!(both.nonzero_columns(group), columns);
        let kept = plain.map(|word| if word == 0 { geometry.all.into() } else { 0 });
        assert_eq!(words(G::Lanes::<Portable>::splat(geometry.all).unless(both)), kept);
        assert_eq!(words(both.without_lowest()), plain.map(|word| word & word.wrapping_sub(1)));
        assert_eq!(words(both << 13), pair.map(|word| (word << 13).into()));
        assert_eq!(words(both >> 13), plain.map(|word| word >> 13));

        assert_eq!(words(both.count_ones()), plain.map(|word| word.count_ones().into()));

        let sum = both.weigh(-263) + both.lowest().weigh_one(1000);
        let bits = |word: u128| (word as u64 | (word >> 64) as u64).count_ones();
        let weight = |word| -263 * i64::from(bits(word)) + 1000 * i64::from(word != 0);
        assert_eq!(words(Lanes::total(sum)), plain.map(|word| u128::from(weight(word) as u64)));
    }
}

#[test]
fn each_portable_lane_is_tested_shifted_and_weighed_like_a_plain_word() {
    for board in [Board::CLASSIC, board(8, 7, 4), board(10, 10, 4)] {
        with_geometry!(board, |geometry| assert_lanes_are_like_words(geometry, board));
    }
}

#[test]
fn portable_groups_hold_each_move_once_in_as_few_as_can_be() {
    for board in every_board().filter(|board| board.connect() == 4) {
        for chosen in 0..1 << board.width() {
            let expected: Vec<_> =
                (0..board.width()).filter(|index| chosen >> index & 1 == 1).collect();
            let cell = |&index| board.cell(board.column(index)?, (index + chosen) % board.height());
            let moves = expected.iter().filter_map(cell).map(rules_bits::cell).sum();
            let groups: Vec<_> = with_geometry!(board, |geometry| {
                Portable::groups(geometry, geometry.import(moves)).collect()
            });
            let mut columns = groups.concat();
            if expected.len() % 2 == 1 {
                assert!(columns.pop() >= Some(board.width()), "the spare lane is in no column");
            }
            assert_eq!(columns, expected, "{board:?}");
        }
    }
}

#[test]
fn every_layout_finds_the_lines_threats_and_mirror_images_that_the_rules_do() {
    fn check<G: Geometry>(geometry: &G, board: Board) {
        for set in cell_sets(board) {
            let cells = geometry.import(set);
            assert_eq!(geometry.export(cells), set);
            assert_eq!(geometry.export(geometry.mirror(cells)), rules_bits::mirror(board, set));
            let has_line = bits::any_line(geometry, cells) != Word::NONE;
            assert_eq!(has_line, rules_bits::in_a_line(board, set) != 0, "{board:?} {set:x}");
            let threats = bits::threats(geometry, cells, cells ^ geometry.all);
            let expected = rules_bits::threats(board, set, set);
            assert_eq!(geometry.export(threats), expected, "{board:?} {set:x}");
        }
    }
    for board in every_board() {
        with_geometry!(board, |geometry| check(geometry, board));
    }
}

/// The cells of each line that rises by `slope` rows a column.
fn plain_lines(board: Board, slope: isize) -> Vec<u128> {
    let line = |first: Cell| {
        let along = |distance: usize| {
            let column = board.column(first.column().index() + distance)?;
            board.cell(column, first.row().checked_add_signed(slope * distance as isize)?)
        };
        (0..board.connect()).map(|distance| along(distance).map(rules_bits::cell)).sum()
    };
    board.cells().filter_map(line).collect()
}

#[test]
fn each_line_has_a_bit_of_its_own_that_tells_how_many_of_its_cells_are_held() {
    fn check<G: Geometry>(geometry: &G, board: Board) {
        let count = |lines: Lines<G::Word>| (lines.slanted.count() + lines.level.count()) as usize;
        let all = [-1, 0, 1].map(|slope| plain_lines(board, slope)).concat();
        assert_eq!(count(lines::all(geometry)), all.len());
        for set in cell_sets(board) {
            let cells = geometry.import(set);
            let [one, two] = lines::holding(geometry, cells);
            let whole = lines::within(geometry, cells);
            for &line in &all {
                let bit = lines::within(geometry, geometry.import(line));
                let held = (line & set).count_ones() as usize;
                let expected = [1, 2, board.connect()].map(|least| usize::from(held >= least));
                assert_eq!([one, two, whole].map(|lines| count(lines & bit)), expected);
            }
        }
    }
    for board in [Board::CLASSIC, board(8, 7, 4), board(10, 6, 4), board(9, 6, 5), board(5, 5, 3)] {
        with_geometry!(board, |geometry| check(geometry, board));
    }
}

/// The coach and the tuner rank the classic board's moves through the other geometries.
#[test]
fn every_geometry_ranks_the_moves_of_the_classic_board_alike() {
    fn ranks<G: Geometry>(board: &G, position: &Position) -> Option<[Ranks; 2]> {
        let node = Node::new(board, position).ok()?;
        let mut expansion = Expansion::empty();
        expansion.make_moves::<G::Lanes<Portable>>(board, node);
        let rank = ordering::rank::<G, G::Lanes<Portable>>;
        Some([0, 1].map(|threshold| rank(board, node, &expansion, node.moves, threshold)))
    }
    let narrow = Narrow::of(Board::CLASSIC).unwrap();
    for position in (0..30).flat_map(|discs| quiet_positions(Board::CLASSIC, discs, 20)) {
        let expected = ranks(&Classic, &position);
        assert_eq!(ranks(&narrow, &position), expected, "{position:?}");
        assert_eq!(ranks(&Wide::of(Board::CLASSIC), &position), expected, "{position:?}");
    }
}
