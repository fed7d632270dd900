//! What `zugzwang.rs` and `fill_plan.rs` claim without a search.

use std::collections::{HashMap, HashSet};

use super::support::{minimax, quiet_positions};
use crate::{
    rules::{
        Rules,
        four::{Cell, Color, Outcome, Position},
    },
    solver::four::{
        children::Expansion,
        fill_plan::{FillPlan, Guarantee},
        instructions::Portable,
        node::Node,
        zugzwang::{HIGHEST_THRESHOLD, has_plan},
    },
};

#[test]
fn plain_search_confirms_every_score_that_a_plan_claims() {
    let mut claims = HashMap::<(Color, i32), usize>::new();
    for position in (24..40).flat_map(|discs| quiet_positions(discs, 600)) {
        let Ok(node) = Node::new(&position) else { continue };
        let mut expansion = Expansion::default();
        expansion.make_moves::<Portable>(node);
        let mut known = HashMap::new();
        for threshold in -1..=HIGHEST_THRESHOLD {
            if has_plan::<Portable>(node, &expansion, threshold) {
                let score = minimax(position, &mut known);
                assert!(score >= threshold.max(0), "{position:?} scores {score}, not {threshold}");
                *claims.entry((position.to_move(), threshold)).or_default() += 1;
            }
        }
    }
    assert!(claims.values().sum::<usize>() > 10_000, "{claims:?}");
    assert_eq!(claims.len(), 12, "both colours claim every threshold");
    assert!(claims.values().all(|&count| count >= 5), "{claims:?}");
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
    let mut plans = Vec::new();
    for position in (14..42).flat_map(|discs| quiet_positions(discs, 300)) {
        let Some(plan) = FillPlan::of(&position) else { continue };
        assert_eq!(plan.follower, position.to_move().other());
        let listed = [&plan.follower_cells, &plan.opponent_cells, plan.pairs.as_flattened()];
        let listed: Vec<Cell> = listed.concat();
        assert!(listed.iter().all(|&cell| position.disc(cell).is_none()));
        assert_eq!(listed.iter().collect::<HashSet<_>>().len(), listed.len());
        assert_holds(&plan, position, &mut HashSet::new());
        if position.disc_count() >= 28 {
            let least = i32::from(plan.guarantee == Guarantee::Win);
            assert!(-minimax(position, &mut HashMap::new()) >= least, "{position:?}");
        }
        plans.push(plan);
    }
    for kind in [
        (Color::Red, Guarantee::Win),
        (Color::Yellow, Guarantee::Win),
        (Color::Yellow, Guarantee::AtLeastDraw),
    ] {
        let of_kind = plans.iter().filter(|plan| (plan.follower, plan.guarantee) == kind);
        let count = of_kind.filter(|plan| !plan.pairs.is_empty()).count();
        assert!(count >= 200, "{count} of {kind:?}");
    }
}

#[test]
fn there_is_no_fill_plan_at_the_start_or_after_the_end() {
    for moves in ["-", "4", "1212121"] {
        assert_eq!(FillPlan::of(&moves.parse().unwrap()), None, "{moves}");
    }
}
