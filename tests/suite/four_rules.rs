use dropjump::rules::{
    Rules,
    four::{Board, Color, Column, Forecast, Outcome, Position, Refusal, Score},
};
use proptest::prelude::*;

use crate::{
    plain::four::PlainFour,
    support::{DRAWN_GAME, any_board, choices, four, game_from, layers, seeded},
};

/// The winning discs as column and row, both from 1.
fn winning(moves: &str) -> String {
    let cells = four(moves).winning_cells().into_iter();
    cells.map(|cell| format!("{}{}", cell.column(), cell.row() + 1)).collect::<Vec<_>>().join(" ")
}

#[test]
fn distinct_positions_match_oeis_a212693() {
    let published = [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184_275, 558_186, 1_662_623];
    let counted: Vec<usize> =
        layers(Position::default()).take(published.len()).map(|layer| layer.len()).collect();
    assert_eq!(counted, published);
}

#[test]
fn small_boards_have_as_many_positions_as_markus_boeck_counted() {
    for (width, height, published) in [(4, 4, 161_029), (5, 4, 3_945_711), (4, 5, 1_706_255)] {
        let start = Position::new(Board::new(width, height, 4).unwrap());
        let counted: usize = layers(start).take(width * height + 1).map(|layer| layer.len()).sum();
        assert_eq!(counted, published, "{width}x{height}");
    }
}

#[test]
fn a_row_and_a_column_win() {
    assert_eq!(four("3344251").outcome(), Some(Outcome::Win(Color::Red)));
    assert_eq!(winning("3344251"), "11 21 31 41");
    assert_eq!(four("17271727").outcome(), Some(Outcome::Win(Color::Yellow)));
    assert_eq!(winning("17271727"), "71 72 73 74");
}

#[test]
fn diagonals_win_in_the_outer_columns_and_the_top_row() {
    assert_eq!(winning("12233434474"), "11 22 33 44");
    assert_eq!(winning("76655454414"), "44 53 62 71");
    assert_eq!(winning("4372362761142374634775643655376125"), "43 54 65 76");
    assert_eq!(winning("4516526127746514254113245233512763"), "16 25 34 43");
}

#[test]
fn a_line_does_not_run_on_from_one_column_into_the_next() {
    // Red has the top two cells of column 1 and the bottom two of column 2.
    assert_eq!(four("212111171").outcome(), None);
}

#[test]
fn five_in_a_row_and_two_lines_at_once_show_every_disc() {
    assert_eq!(winning("112244553"), "11 21 31 41 51");
    assert_eq!(winning("5412423661231544257472143"), "13 23 24 33 42 43 51");
}

#[test]
fn the_last_disc_can_win() {
    let position = four("211131416572345677654327654322345677654321");
    assert_eq!(
        (position.disc_count(), position.outcome()),
        (42, Some(Outcome::Win(Color::Yellow)))
    );
}

#[test]
fn a_full_board_without_a_line_is_a_draw() {
    let position = four(DRAWN_GAME);
    assert_eq!((position.disc_count(), position.outcome()), (42, Some(Outcome::Draw)));
}

#[test]
fn a_full_column_and_a_finished_game_are_refused() {
    assert_eq!(four("444444").play(Column::CENTER), Err(Refusal::ColumnFull(Column::CENTER)));
    assert_eq!(four("3344251").play(Column::CENTER), Err(Refusal::GameOver));
}

#[test]
fn a_column_that_the_board_lacks_is_refused() {
    let eighth = Column::from_index(7).unwrap();
    assert_eq!(Position::default().play(eighth), Err(Refusal::NoSuchColumn(eighth)));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn agrees_with_the_plain_implementation(
        board in any_board(),
        tries in prop::collection::vec(0..10usize, 130),
    ) {
        let mut position = Position::new(board);
        let mut plain = PlainFour::new(board.width(), board.height(), board.connect());
        let letter = |color| if color == Color::Red { 'R' } else { 'Y' };
        let indexes = |columns: Vec<Column>| columns.into_iter().map(Column::index).collect::<Vec<_>>();
        for index in tries.into_iter().map(|index| index % board.width()) {
            let legal: Vec<usize> = (0..board.width()).filter(|&column| plain.with(column, 'R').is_some()).collect();
            prop_assert_eq!(indexes(position.legal_moves()), legal);
            for color in Color::ALL {
                prop_assert_eq!(indexes(position.winning_columns(color)), plain.winning_columns(letter(color)));
            }
            match (position.play(board.column(index).unwrap()), plain.with(index, plain.to_move())) {
                (Ok(next), Some(plain_next)) => (position, plain) = (next, plain_next),
                (ours, theirs) => prop_assert!(ours.is_err() && theirs.is_none()),
            }
            for cell in board.cells() {
                let disc = plain.columns[cell.column().index()].get(cell.row()).copied();
                prop_assert_eq!(position.disc(cell).map(letter), disc);
            }
            let lit = position.winning_cells().into_iter().map(|cell| (cell.column().index(), cell.row()));
            prop_assert!(lit.eq(plain.cells_in_lines()));
            prop_assert_eq!(position.is_over(), plain.is_over());
        }
    }

    #[test]
    fn a_forecast_counts_the_winners_discs(board in any_board(), choices in choices(100)) {
        let position = *game_from(Position::new(board), &choices).position();
        let (played, cells) = (position.disc_count(), board.cell_count());
        for last_disc in (played + 1).max(2 * board.connect() - 1)..=cells {
            let score = Score::new(((cells + 2 - last_disc) / 2) as i8).unwrap();
            let discs = (played + 1..=last_disc).rev().step_by(2).count();
            if (last_disc - played) % 2 == 1 {
                prop_assert_eq!(score.forecast(&position), Forecast::WinIn(discs));
            } else {
                prop_assert_eq!((-score).forecast(&position), Forecast::LoseIn(discs));
            }
        }
    }
}
