//! What `zugzwang.rs` and `fill_plan.rs` claim without a search.

use std::collections::{HashMap, HashSet};

use super::support::{board, endings, minimax, minimax_up_to};
use crate::{
    rules::{
        Rules,
        four::{Board, Cell, Color, Outcome, Position},
    },
    solver::four::{
        children::Expansion,
        fill_plan::{FillPlan, Guarantee},
        geometry::{Geometry, with_geometry},
        instructions::Portable,
        node::Node,
        zugzwang::{HIGHEST_THRESHOLD, has_plan},
    },
};

/// Odd and even rows and cell counts, in each geometry, and each length of line.
fn boards() -> Vec<Board> {
    let sizes = [(7, 6, 4), (6, 7, 4), (7, 7, 4), (9, 5, 4), (10, 6, 4), (9, 7, 4)];
    let lengths = [(4, 5, 3), (4, 6, 3), (9, 6, 5), (9, 9, 6)];
    let all = sizes.into_iter().chain(lengths);
    all.map(|(width, height, connect)| board(width, height, connect)).collect()
}

/// The thresholds for which one of the moves of `position` has a plan.
fn claimed_thresholds<G: Geometry>(board: &G, position: &Position) -> Vec<i32> {
    let Ok(node) = Node::new(board, position) else { return Vec::new() };
    let mut expansion = Expansion::empty();
    expansion.make_moves::<G::Lanes<Portable>>(board, node);
    let is_claimed =
        |&threshold: &i32| has_plan::<G, G::Lanes<Portable>>(board, node, &expansion, threshold);
    (-1..=HIGHEST_THRESHOLD).filter(is_claimed).collect()
}

/// Whether the rows are odd, whether the cells are, and a colour.
fn parities(board: Board, color: Color) -> (bool, bool, Color) {
    (board.height() % 2 == 1, board.cell_count() % 2 == 1, color)
}

#[test]
fn plain_search_confirms_every_score_that_a_plan_claims() {
    let mut claims = HashMap::<_, usize>::new();
    for board in boards() {
        for position in (3..24).flat_map(|free| endings(board, free, 80)) {
            let claimed = with_geometry!(board, |board| claimed_thresholds(board, &position));
            let Some(&highest) = claimed.last() else { continue };
            let last_disc = board.cell_count() + 2 - 2 * highest.max(0) as usize;
            if last_disc > position.disc_count() + 13 {
                continue;
            }
            let score = minimax_up_to(position, last_disc, &mut HashMap::new());
            assert!(score >= highest.max(0), "{position:?} scores {score}, not {highest}");
            for threshold in claimed {
                *claims.entry((parities(board, position.to_move()), threshold)).or_default() += 1;
            }
        }
    }
    assert!(claims.values().sum::<usize>() > 10_000, "{claims:?}");
    assert_eq!(claims.len(), 3 * 2 * 6, "each parity and colour claims each threshold: {claims:?}");
}

/// Plays `plan` against every move of the opponent, and checks what it says of cells and outcome.
fn assert_holds(plan: &FillPlan, position: Position, seen: &mut HashSet<Position>) {
    if let Some(outcome) = position.outcome() {
        let is_enough = outcome == Outcome::Win(plan.follower)
            || (outcome, plan.guarantee) == (Outcome::Draw, Guarantee::AtLeastDraw);
        assert!(is_enough, "{plan:?} ends in {position:?}");
        return;
    }
    if !seen.insert(position) {
        return;
    }
    for column in position.legal_moves() {
        let cell = position.landing(column).unwrap();
        let next = position.play(column).unwrap();
        assert!(!next.is_over(), "{plan:?} lets the opponent end the game: {next:?}");
        let answer = match plan.pairs.iter().find(|pair| pair.contains(&cell)) {
            Some(pair) => *pair.iter().find(|&&other| other != cell).unwrap(),
            None => {
                let above = next.landing(column).unwrap();
                assert!(plan.opponent_cells.contains(&cell), "{plan:?} {cell:?}");
                assert!(plan.follower_cells.contains(&above), "{plan:?} {above:?}");
                above
            }
        };
        assert_eq!(next.landing(answer.column()), Some(answer));
        assert_holds(plan, next.play(answer.column()).unwrap(), seen);
    }
}

#[test]
fn a_fill_plan_holds_against_every_defence() {
    let mut kinds = HashMap::<_, usize>::new();
    let of_board = |board| (1..26).flat_map(move |free| endings(board, free, 60));
    for position in boards().into_iter().flat_map(of_board) {
        let Some(plan) = FillPlan::of(&position) else { continue };
        assert_eq!(plan.follower, position.to_move().other());
        let listed = [&plan.follower_cells, &plan.opponent_cells, plan.pairs.as_flattened()];
        let listed: Vec<Cell> = listed.concat();
        assert!(listed.iter().all(|&cell| position.disc(cell).is_none()));
        assert_eq!(listed.iter().collect::<HashSet<_>>().len(), listed.len());
        assert_holds(&plan, position, &mut HashSet::new());
        if position.disc_count() + 12 >= position.board().cell_count() {
            let least = i32::from(plan.guarantee == Guarantee::Win);
            assert!(-minimax(position, &mut HashMap::new()) >= least, "{position:?}");
        }
        if !plan.pairs.is_empty() {
            let kind =
                (parities(position.board(), plan.follower), plan.guarantee == Guarantee::Win);
            *kinds.entry(kind).or_default() += 1;
        }
    }
    // The side with the last move has plans to win and to draw, and the other only to win.
    assert_eq!(kinds.len(), 3 * 3, "{kinds:?}");
    assert!(kinds.values().all(|&count| count >= 20), "{kinds:?}");
}

#[test]
fn there_is_no_fill_plan_at_the_start_or_after_the_end() {
    for moves in ["-", "4", "1212121"] {
        assert_eq!(FillPlan::of(&moves.parse().unwrap()), None, "{moves}");
    }
}
