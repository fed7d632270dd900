//! Moments, accuracy, retries and refutations.

use std::time::Duration;

use super::{
    Advice, Oversight, Reason, ReasonKind, Story,
    goal::Goal,
    grade::ShownGrade,
    moments::{Moment, MomentKind},
    review::Review,
};
use crate::{
    coach::{
        lesson,
        puzzle::{PuzzleGenerator, PuzzleIdea},
        task::{Judgement, TaskRules},
    },
    rules::{
        Game, Rules,
        four::{Color, Column, Position},
    },
    solver::{Cancel, Slice, four::Solver},
};

/// Between them they have every oversight and every slip.
const GAMES: [&str; 5] =
    ["414142524", "44444435327353557251", "33447", "6745465544", "245542435427"];

fn reviewed(moves: &str, solver: &mut Solver) -> (Game<Position>, Review) {
    let game: Game<Position> = moves.parse().unwrap();
    let review = Review::find(&game, solver, Duration::MAX).unwrap().0;
    (game, review)
}

fn told_moments(moves: &str, whose: Option<Color>, solver: &mut Solver) -> Vec<Moment> {
    let (game, review) = reviewed(moves, solver);
    let story = Story::find(&game, &review, whose, solver, Duration::MAX).unwrap();
    story.steps.iter().filter_map(|step| step.moment).collect()
}

fn judge(
    position: &Position,
    played: Column,
    goal: Goal,
    solver: &mut Solver,
) -> Judgement<Position> {
    position.judge(played, goal, solver, &Slice::whole()).unwrap()
}

#[test]
fn a_trap_that_could_be_seen_is_told_with_its_lesson() {
    let moments = told_moments(GAMES[1], Some(Color::Red), &mut Solver::new());
    let trap = moments.iter().find(|moment| moment.graded.ply + 1 == 17).unwrap();
    assert_eq!(trap.kind, MomentKind::Oversight(Oversight::AllowedTrap));
    assert_eq!(trap.near_reason().unwrap().kind, ReasonKind::TwoThreats);
    assert_eq!(trap.lesson(None), Some("four-two-threats"));
}

#[test]
fn accuracy_counts_only_the_moves_with_something_at_stake() {
    let solver = &mut Solver::new();
    // Red's first two moves keep the win, the third loses, and the rest cannot bring it back.
    let (_, review) = reviewed("4444534376733565455131115317177766", solver);
    assert_eq!(review.accuracy(Color::Red), Some(200 / 3));
    assert_eq!(review.of_move(8).unwrap().shown_grade(), ShownGrade::Defence);
    assert_eq!(reviewed("44444", solver).1.accuracy(Color::Yellow), None);
    // An oversight counts even in a lost game.
    assert_eq!(reviewed("414142", solver).1.accuracy(Color::Yellow), Some(25));
}

#[test]
fn the_same_oversight_is_told_once_but_each_can_be_retried() {
    let solver = &mut Solver::new();
    let (_, review) = reviewed(GAMES[0], solver);
    let missed_blocks = |moments: Vec<Moment>| {
        let missed_block = MomentKind::Oversight(Oversight::MissedBlock);
        moments.iter().filter(|moment| moment.kind == missed_block).count()
    };
    assert_eq!(missed_blocks(told_moments(GAMES[0], None, solver)), 1);
    assert_eq!(missed_blocks(review.mistakes(None)), 2);
}

#[test]
fn a_retry_accepts_exactly_the_moves_that_avoid_its_mistake() {
    let solver = &mut Solver::new();
    let mut kinds = Vec::new();
    for moves in GAMES {
        let (game, review) = reviewed(moves, solver);
        let mistakes = review.mistakes(None);
        assert!(mistakes.is_sorted_by_key(|mistake| mistake.graded.depth()));
        // Judging the first moves of a game would take long.
        for mistake in mistakes.iter().filter(|mistake| mistake.graded.depth() <= 12) {
            let before = mistake.graded.before;
            let goal = mistake.graded.retry(&game).goal;
            let scores = solver.column_scores(&before, &Cancel::default()).unwrap();
            for column in before.legal_moves() {
                let score = scores[column.index()].unwrap();
                let avoids_it = match mistake.kind {
                    MomentKind::Oversight(missed) if missed.is_missed_chance() => {
                        score == mistake.graded.best_score
                    }
                    MomentKind::Oversight(_) => score > mistake.graded.score,
                    _ => super::Slip::of(mistake.graded.best_score, score).is_none(),
                };
                let judgement = judge(&before, column, goal, solver);
                assert_eq!(matches!(judgement, Judgement::Right { .. }), avoids_it, "{moves}");
            }
            if !kinds.contains(&mistake.kind) {
                kinds.push(mistake.kind);
            }
        }
    }
    assert!(kinds.len() > 5, "{kinds:?}");
}

#[test]
fn every_fault_leads_to_a_lesson_that_exists() {
    let solver = &mut Solver::new();
    let lessons = lesson::lessons::<Position>();
    let mut reached = std::collections::HashSet::new();
    for moves in GAMES {
        for mistake in reviewed(moves, solver).1.mistakes(None) {
            let reason = mistake.graded.reason(solver, &Cancel::default()).unwrap();
            reached.insert(mistake.lesson(reason.as_ref()).unwrap());
        }
    }
    // The lessons on strategy are reached from their puzzles.
    let is_strategy = |idea: &&_| !matches!(idea, PuzzleIdea::Win(_) | PuzzleIdea::OnlyDefence);
    reached.extend(Position::IDEAS.iter().filter(is_strategy).map(|idea| idea.lesson()));
    assert_eq!(reached, lessons.iter().map(|lesson| lesson.id.as_str()).collect());
}

#[test]
fn a_wrong_move_is_refuted_without_giving_the_solution_away() {
    let solver = &mut Solver::new();
    let column = |number: &str| number.parse::<Column>().unwrap();
    let position: Position = "443".parse().unwrap();
    let judgement = judge(&position, column("7"), Goal::survive(2, &position), solver);
    let Judgement::Wrong { why, answer, marks } = judgement else { panic!("{judgement:?}") };
    let reason = why.reason.unwrap();
    assert_eq!((reason.kind, reason.winner), (ReasonKind::TwoThreats, Color::Red));
    assert_eq!((answer.len(), marks), (3, reason.cells()));

    let position: Position = "3344".parse().unwrap();
    let judgement = judge(&position, column("4"), Goal::win_in(2, &position), solver);
    let Judgement::Wrong { why, .. } = judgement else { panic!("{judgement:?}") };
    assert!(why.reason.is_none_or(|reason| reason.winner == Color::Yellow));
}

#[test]
fn a_solved_puzzle_names_the_ending_that_was_played() {
    let kind = |moves: &str, ply| Reason::of_solution(&moves.parse().unwrap(), ply).unwrap().kind;
    assert_eq!(kind("3344526", 4), ReasonKind::TwoThreats);
    assert_eq!(kind("445443355334766", 12), ReasonKind::StackedThreats);
}

#[test]
fn a_plan_is_offered_for_the_side_that_wins_by_waiting() {
    let position: Position = "26344632554373445566533524262261".parse().unwrap();
    let advice = Advice::find(&position, &mut Solver::new(), &Cancel::default()).unwrap();
    let reason = advice.reason().unwrap();
    assert!(reason.follows_row_rule());
    let drawn = reason.plan().unwrap();
    assert_eq!(drawn.plan.follower, Color::Red);
    assert!(drawn.plan.follower_cells.contains(&reason.threats[0].cell));
    assert_eq!(advice.plan(), Some(drawn));
}

#[test]
fn a_game_that_was_lost_all_along_still_has_a_moment() {
    let solver = &mut Solver::new();
    let (_, review) = reviewed("41414", solver);
    let moments = told_moments("41414", Some(Color::Yellow), solver);
    assert!(review.mistakes(Some(Color::Yellow)).is_empty());
    assert_eq!(moments.first().map(|moment| moment.kind), Some(MomentKind::QuickerLoss));
}
