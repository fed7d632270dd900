//! Threats, near dangers and the hints' ideas, against the plain rules and plain search.

use std::{collections::HashSet, mem::discriminant};

use dropjump::{
    coach::four::{Advice, Danger, Outlook, Oversight, Reason, Theme, Threat},
    rules::{
        Rules,
        four::{Board, Cell, Color, Column, Forecast, Position},
    },
    solver::{Cancel, four::Solver},
};
use serde_json::json;

use crate::{
    plain::{
        four::PlainFour,
        four_search::{Spot, other},
    },
    support::{after, four, quiet_games, run, seeded_games, successors},
};

/// The moves to each unfinished position of `games`.
fn positions_of(games: &[String]) -> impl Iterator<Item = &str> {
    games.iter().flat_map(|game| (0..game.len()).map(|ply| &game[..ply]))
}

fn spot(cell: Cell) -> Spot {
    (cell.column().index(), cell.row())
}

fn letter(color: Color) -> char {
    if color == Color::Red { 'R' } else { 'Y' }
}

fn is_movers_own(reason: &Reason) -> bool {
    reason.winner == reason.start.to_move()
}

fn digits(moves: &[Column]) -> String {
    moves.iter().map(ToString::to_string).collect()
}

#[test]
fn threats_and_their_lines_are_those_of_the_plain_board() {
    for moves in positions_of(&seeded_games(30)) {
        let position = four(moves);
        let board = PlainFour::after(moves);
        let expected = Color::ALL
            .into_iter()
            .flat_map(|color| Board::CLASSIC.cells().map(move |c| (c, color)));
        let expected: Vec<_> =
            expected.filter(|&(cell, color)| board.is_threat(spot(cell), letter(color))).collect();
        let threats = Threat::all(&position);
        let found: Vec<_> = threats.iter().map(|threat| (threat.cell, threat.owner)).collect();
        assert_eq!(found, expected, "{moves}");
        for threat in threats {
            // Each gap under the threat gets a letter of its own, so that it makes no line.
            let mut filled = board.clone();
            let (x, y) = spot(threat.cell);
            filled.columns[x].extend("abcde".chars().take(y - board.columns[x].len()));
            filled.columns[x].push(letter(threat.owner));
            let drawn = threat.lines.iter().copied().flatten().map(spot).collect();
            assert_eq!(filled.cells_in_lines(), drawn, "{moves}");
        }
    }
}

#[test]
fn a_danger_is_an_oversight_or_a_needless_loss_within_three_moves() {
    let mut spoken = 0;
    for moves in positions_of(&seeded_games(25)) {
        let position = four(moves);
        let mut board = PlainFour::after(moves);
        for column in position.legal_moves() {
            let oversight = board.oversight(column.index());
            assert_eq!(
                json!(Oversight::of(&position, column)),
                json!(oversight),
                "{moves}{column}"
            );
            let is_danger = oversight.is_some() || board.loses_needlessly(column.index(), 3);
            let danger = Danger::of(&position, column);
            assert_eq!(danger.is_some(), is_danger, "{moves}{column}");
            if let Some(danger) = danger {
                let reason =
                    Reason::of_move(&position, column, &mut Solver::new(), &Cancel::default());
                assert_eq!(Some(danger.reason), reason.unwrap(), "{moves}{column}");
                spoken += 1;
            }
        }
    }
    assert!(spoken > 100);
}

/// Whether each defence that does not lose at once can be led to a trap with just these threats.
fn always_ends_with(position: &Position, reason: &Reason, discs: usize) -> bool {
    let wins_now = |position: &Position| !position.winning_columns(reason.winner).is_empty();
    if position.is_over() || !position.winning_columns(reason.winner.other()).is_empty() {
        return false;
    }
    let defences: Vec<_> = successors(position).filter(|next| !wins_now(next)).collect();
    if defences.is_empty() {
        let threats = Threat::all(position);
        let stands = |cell| threats.iter().any(|it| it.cell == cell && it.owner == reason.winner);
        return reason.threats.iter().all(|threat| stands(threat.cell));
    }
    discs > 1
        && defences
            .iter()
            .all(|next| successors(next).any(|then| always_ends_with(&then, reason, discs - 1)))
}

#[test]
fn only_an_ending_that_meets_every_defence_is_told_without_the_best_defence() {
    let mut solver = Solver::new();
    let mut seen = HashSet::new();
    for position in quiet_games(26, 60).iter().map(|moves| four(moves)) {
        for column in position.legal_moves() {
            let reason = Reason::after(&position, column, &mut solver, &Cancel::default()).unwrap();
            let Some(reason) = reason.filter(|reason| (3..=5).contains(&reason.length())) else {
                continue;
            };
            let begun = after(position, &reason.line[..if is_movers_own(&reason) { 1 } else { 2 }]);
            let is_proved = reason.meets_every_defence;
            assert!(!is_proved || always_ends_with(&begun, &reason, reason.length() - 1));
            assert_eq!(reason.to_string().contains("With the best defence"), !is_proved);
            seen.insert(is_proved);
        }
    }
    assert_eq!(seen.len(), 2);
}

fn theme_holds(advice: &Advice, moves: &str, solver: &mut Solver) -> bool {
    let position = advice.position;
    let mut board = PlainFour::after(moves);
    let own = board.to_move();
    let x = advice.column.index();
    let next = board.with(x, own).unwrap();
    let mut forecast = |column: Column| {
        let scores = solver.column_scores(&position, &Cancel::default()).unwrap();
        scores[column.index()].unwrap().forecast(&position)
    };
    let is_over_a_landing = |threat: &Threat| {
        position
            .landing(threat.cell.column())
            .is_some_and(|cell| cell.row() + 1 == threat.cell.row())
    };
    let is_made = |threat: &Threat| {
        next.is_threat(spot(threat.cell), own) && !board.is_threat(spot(threat.cell), own)
    };
    match &advice.theme {
        Theme::WinNow(_) => board.wins_by(x, own, 1),
        Theme::Block(_) => !board.wins_within(own, 1) && !board.loses_by(x, own, 1),
        Theme::BlockIsNotEnough(_) | Theme::NoSafeMove(_) => board.loses_by(x, own, 1),
        Theme::Trap(reason) => board.wins_by(x, own, reason.length()),
        Theme::TrapComing(reason) => board.loses_by(x, own, reason.length()),
        Theme::StopsTrap(reason) => {
            board.loses_by(reason.line[0].index(), own, reason.length())
                && !board.loses_by(x, own, reason.length())
        }
        Theme::ForcesBlock(threat) => {
            is_made(threat)
                && next.playable_threats(own) == [spot(threat.cell)]
                && next.playable_threats(other(own)).is_empty()
        }
        Theme::MakesThreat(threat) => {
            is_made(threat) && !next.landings().contains(&spot(threat.cell))
        }
        Theme::StopsThreat(threat) => {
            board.with(x, other(own)).unwrap().is_threat(spot(threat.cell), other(own))
                && !next.is_threat(spot(threat.cell), other(own))
        }
        Theme::NotUnder(threat) => {
            is_over_a_landing(threat) && forecast(threat.cell.column()) == Forecast::LoseIn(1)
        }
        Theme::KeepsThreat(threat) => {
            is_over_a_landing(threat) && forecast(threat.cell.column()) != forecast(advice.column)
        }
        Theme::WinningThreat(reason) => {
            forecast(advice.column) == Forecast::WinIn(reason.length())
                && reason.threats.iter().any(|threat| next.is_threat(spot(threat.cell), own))
        }
        Theme::LongLine(reason) if is_movers_own(reason) => {
            forecast(advice.column) == Forecast::WinIn(reason.length())
        }
        Theme::LongLine(reason) => forecast(advice.column) == Forecast::LoseIn(reason.length()),
        Theme::AvoidsLoss(reason) => {
            forecast(advice.column) == Forecast::Draw
                && forecast(reason.line[0]) == Forecast::LoseIn(reason.length())
        }
        _ => position.legal_moves().into_iter().all(|column| forecast(column) == Forecast::Draw),
    }
}

#[test]
fn every_idea_is_true_can_be_drawn_and_keeps_its_column_for_the_second_step() {
    let mut solver = Solver::new();
    let never = Cancel::default();
    let games = [seeded_games(25), quiet_games(40, 10)].concat();
    let mut themes = HashSet::new();
    for moves in positions_of(&games).filter(|moves| moves.len() >= 14) {
        let position = four(moves);
        let advice = Advice::find(&position, &mut solver, &never).unwrap();
        assert!(theme_holds(&advice, moves, &mut solver), "{moves}: {advice:?}");
        themes.insert(discriminant(&advice.theme));

        let picture = advice.picture();
        let is_blank = picture.threats.is_empty() && picture.moves.is_empty();
        assert_eq!(is_blank, advice.theme == Theme::OnlyValue, "{moves}");
        assert!(picture.moves.len() <= 6, "{moves}");
        let shown = PlainFour::after(&format!("{moves}{}", digits(&picture.moves)));
        for threat in picture.threats {
            let is_there = shown.is_threat(spot(threat.cell), letter(threat.owner));
            assert_eq!(is_there, !matches!(advice.theme, Theme::StopsThreat(_)), "{moves}");
        }

        let named = format!("column {}", advice.column);
        assert!(!advice.to_string().to_lowercase().contains(&named), "{moves}: {advice}");
        assert!(format!("{advice:#}").to_lowercase().contains(&named), "{moves}: {advice:#}");
        if let Some(Outlook { columns, .. }) = advice.outlook {
            let untrue = if columns == 1 { "wins soonest" } else { "the only win" };
            assert!(!format!("{advice:#}").contains(untrue), "{moves}: {advice:#}");
        }
        assert!(advice.clue().threats.iter().all(|threat| threat.cell.column() != advice.column));
    }
    assert_eq!(themes.len(), 16);
}

#[test]
fn a_hint_admits_a_double_threat() {
    let advice = Advice::find(&four("444444353273535572"), &mut Solver::new(), &Cancel::default());
    assert!(advice.unwrap().to_string().starts_with("One block is not enough."));
}

#[test]
fn a_deep_hint_says_what_the_move_does_on_this_board() {
    let advice = Advice::find(&four("-"), &mut Solver::new(), &Cancel::default()).unwrap();
    // The bottom of the middle column is in four lines across, two on a slant and one upward.
    assert!(advice.to_string().contains("Here that is 7 lines."), "{advice}");
    assert_eq!((advice.picture().moves, advice.picture().lines.len()), (vec![Column::CENTER], 7));
}

#[test]
fn quiet_hints_are_short_and_three_in_a_row_are_not_alike() {
    let mut solver = Solver::new();
    for game in ["44444333", "43443334", "14443535", "4444534376733565455131115317"] {
        let hint = |ply| Advice::find(&four(&game[..ply]), &mut solver, &Cancel::default());
        let hints: Vec<Advice> = (1..game.len()).map(hint).map(Result::unwrap).collect();
        for advice in &hints {
            assert!(advice.picture().moves.len() <= 6);
            assert!(format!("{advice:#}").matches('.').count() <= 3, "{advice:#}");
        }
        for turns in hints.windows(5) {
            let [first, second, third] = [0, 2, 4].map(|turn| turns[turn].to_string());
            assert!(first != second || second != third, "{game}: {first}");
        }
    }
}

#[test]
fn the_rest_of_a_hint_comes_on_request() {
    let said = run("four --moves 73", "hint\nhint\nhint\nquit\n").out;
    let (before, more) = said.split_once("Type hint again for more.").unwrap();
    assert!(!before.contains("turns of best play") && more.contains("turns of best play"));
}

#[test]
fn the_only_win_is_not_called_the_soonest() {
    let mut solver = Solver::new();
    let position = four("444442");
    let scores = solver.column_scores(&position, &Cancel::default()).unwrap();
    assert_eq!(scores.iter().flatten().filter(|score| score.get() > 0).count(), 1);
    let advice = Advice::find(&position, &mut solver, &Cancel::default()).unwrap();
    let only_win = format!("Column {} is the only win. ", advice.column);
    assert!(format!("{advice:#}").starts_with(&only_win), "{advice:#}");
}
