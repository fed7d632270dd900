//! The steps about one move: a fault with its better move, an only move, or leaving the opening.

use super::{
    check::Checks,
    step::{Better, Event, Harm, Step},
    win::Win,
};
use crate::{
    coach::four::{
        Oversight, Picture, Threat,
        effect::Effect,
        goal::Goal,
        grade::Graded,
        line::open_lines,
        moments::{Moment, MomentKind},
        near,
        review::Review,
    },
    rules::{
        Game,
        four::{Cell, Color, Column, Position, Score},
    },
};

pub(super) fn fault(game: &Game<Position>, moment: Moment, win: Option<&Win>) -> Step {
    let Graded { ply, before, column, .. } = moment.graded;
    let after = &game.positions()[ply + 1];
    // Only the discs of a near threat are lit, since its empty cell is often the better move.
    let threats = moment.near_reason().map(|reason| reason.threats).unwrap_or_default();
    let in_lines = threats.iter().flat_map(|threat| &threat.lines).copied().flatten();
    let mut discs: Vec<Cell> = in_lines.filter(|&cell| after.disc(cell).is_some()).collect();
    discs.extend(before.landing(column));
    let mut picture = Picture { discs, ..Picture::default() };
    if moment.kind == MomentKind::Oversight(Oversight::PlayedUnder) {
        picture.threats = threats;
    }
    let event = Event::Move { harm: harm(game, &moment.graded, win) };
    Step { moment: Some(moment), ..Step::new(ply + 1, event, picture) }
}

fn harm(game: &Game<Position>, graded: &Graded, win: Option<&Win>) -> Option<Harm> {
    let above = game.positions()[graded.ply + 1].landing(graded.column)?;
    if graded.oversight().is_some() {
        return None;
    }
    if Threat::at(&graded.before, above, graded.mover()).is_some() {
        return Some(Harm::SpoiltThreat(above));
    }
    let is_taken = game.moves().get(graded.ply + 1) == Some(&graded.column);
    let is_in_line =
        win.is_some_and(|win| win.winner != graded.mover() && win.line.contains(&above));
    (is_taken && is_in_line).then_some(Harm::GaveCell(above))
}

/// The oversight that let the winning disc in. It is known before any score is.
pub(super) fn last_oversight(game: &Game<Position>, review: &Review) -> Option<Moment> {
    let ply = game.moves().len().checked_sub(2)?;
    let graded = review.of_move(ply).or_else(|| Graded::of_oversight(game, ply))?;
    Some(Moment { graded, kind: MomentKind::Oversight(graded.oversight()?) })
}

/// Of the columns that avoid the fault, the one whose effect tells most.
pub(super) fn better(graded: &Graded, win: Option<&Win>, checks: &mut Checks) -> Option<Better> {
    let before = &graded.before;
    let is_missed_chance = graded.oversight().is_some_and(Oversight::is_missed_chance);
    let floor = if !graded.is_exact && !is_missed_chance {
        Goal::survive(graded.depth(), before).floor
    } else if is_missed_chance || graded.slip().is_none() {
        graded.best_score
    } else {
        graded.best_score.min(Score::SLOWEST_WIN)
    };
    let winning_line = win.filter(|win| win.winner != graded.mover()).map(|win| win.line);
    let effect_of = |column| {
        let cell = before.landing(column)?;
        let broken = winning_line.filter(|line| line.contains(&cell));
        let effects = Effect::all(before, column).into_iter();
        effects.chain(broken.map(Effect::BreaksWinningLine)).min_by_key(Effect::rank)
    };
    let mut candidates: Vec<(Column, Effect)> = near::safe_columns(before)
        .filter(|&column| column != graded.column)
        .filter_map(|column| Some((column, effect_of(column)?)))
        .collect();
    candidates.sort_by_key(|(_, effect)| effect.rank());

    // One of them gets the floor, so the last needs no proof.
    let mut chosen = candidates.pop()?;
    for candidate in candidates {
        if checks.reaches(before, candidate.0, floor)? {
            chosen = candidate;
            break;
        }
    }
    let (column, effect) = chosen;
    let lines = (open_lines(before, column), open_lines(before, graded.column));
    Some(Better {
        board: before.board(),
        column,
        floor: Some(floor),
        more_lines: (lines.0 > lines.1).then_some(lines),
        picture: effect.picture(before, column),
        effect,
    })
}

/// The latest move of `whose` that is not told already, and was the only one to keep its outcome.
pub(super) fn only_move(
    review: &Review,
    whose: Option<Color>,
    told: &[Step],
    checks: &mut Checks,
) -> Option<Step> {
    for graded in review.praise_candidates(whose) {
        if told.iter().all(|step| step.ply != graded.ply + 1) && is_only_move(&graded, checks)? {
            let kind = if graded.score > Score::DRAW {
                MomentKind::OnlyWinningMove
            } else {
                MomentKind::OnlyDrawingMove
            };
            let step = Step::new(graded.ply + 1, Event::Move { harm: None }, played(&graded));
            return Some(Step { moment: Some(Moment { graded, kind }), ..step });
        }
    }
    None
}

fn played(graded: &Graded) -> Picture {
    Picture { discs: Vec::from_iter(graded.before.landing(graded.column)), ..Picture::default() }
}

fn is_only_move(graded: &Graded, checks: &mut Checks) -> Option<bool> {
    let floor = graded.score.min(Score::SLOWEST_WIN);
    for other in near::safe_columns(&graded.before).filter(|&other| other != graded.column) {
        if checks.reaches(&graded.before, other, floor)? {
            return Some(false);
        }
    }
    Some(true)
}

/// The move after `ply` others, where the opening has `planned` instead.
pub(super) fn left_opening(
    game: &Game<Position>,
    review: &Review,
    (ply, planned): (usize, Column),
) -> Option<Step> {
    let played = *game.moves().get(ply).filter(|&&played| played != planned)?;
    let before = &game.positions()[ply];
    let event = Event::LeftOpening { mover: before.to_move(), played, planned };
    let picture = Picture { discs: vec![before.landing(played)?], ..Picture::default() };
    let moment = review.of_move(ply).as_ref().and_then(Moment::of_fault);
    let better = Effect::all(before, planned).into_iter().next().map(|effect| Better {
        board: before.board(),
        column: planned,
        floor: None,
        more_lines: None,
        picture: effect.picture(before, planned),
        effect,
    });
    Some(Step { moment, better, ..Step::new(ply + 1, event, picture) })
}
