//! Words for reasons and threats.

use super::Voice;
use crate::{
    catalogue::say,
    coach::four::{Parity, Reason, ReasonKind, Threat},
    rules::four::{Color, Column},
    solver::four::{FillPlan, Guarantee},
    words::sentences,
};

/// The idea in the lessons' words, with no full stop.
pub(crate) fn reason_title(reason: &Reason) -> String {
    let idea = match reason.kind {
        ReasonKind::Four if reason.is_played_under() => say!("reason-title-under"),
        ReasonKind::Four if reason.is_movers_own() => {
            say!("reason-title-four", length = reason.start.board().connect())
        }
        ReasonKind::Four => say!("reason-title-unblocked"),
        ReasonKind::TwoThreats => say!("reason-title-two-threats"),
        ReasonKind::StackedThreats => say!("reason-title-stacked-threats"),
        ReasonKind::Zugzwang => say!("reason-title-zugzwang"),
    };
    if reason.is_deep() { say!("reason-title-deep", idea = idea) } else { idea }
}

/// How the win comes about, in two or three sentences.
pub(crate) fn reason(reason: &Reason, voice: &Voice) -> String {
    if reason.kind == ReasonKind::Four {
        return win_at_once(reason, voice).unwrap_or_default();
    }
    sentences([beginning(reason, voice), key_threat(reason, voice), ending(reason, voice)])
}

/// What a solved puzzle was about.
pub(crate) fn puzzle_idea(kind: ReasonKind) -> String {
    match kind {
        ReasonKind::Four => say!("puzzle-idea-four"),
        ReasonKind::TwoThreats => say!("puzzle-idea-two-threats"),
        ReasonKind::StackedThreats => say!("puzzle-idea-stacked-threats"),
        ReasonKind::Zugzwang => say!("puzzle-idea-zugzwang"),
    }
}

/// A threat's owner and place, and whether its row is odd or even.
pub(crate) fn threat(threat: &Threat, voice: &Voice) -> String {
    let parity = match threat.parity() {
        Parity::Odd => "odd",
        Parity::Even => "even",
    };
    say!(
        "threat-description",
        color = threat.owner,
        column = voice.number(threat.cell.column()),
        row = threat.cell.row() + 1,
        parity = parity
    )
}

/// How a plan that fills the board is played, and what it brings.
pub(crate) fn plan(plan: &FillPlan, voice: &Voice) -> String {
    let id = match plan.guarantee {
        Guarantee::Win => "plan-wins",
        Guarantee::AtLeastDraw => "plan-draws",
    };
    let promise = say!(id, who = voice.who(plan.follower), name = voice.name(plan.follower));
    sentences([Some(promise), (!plan.pairs.is_empty()).then(|| say!("plan-pairs"))])
}

fn win_at_once(reason: &Reason, voice: &Voice) -> Option<String> {
    let threat = reason.winning_threat()?;
    let id = if reason.is_movers_own() {
        "reason-four"
    } else if reason.is_played_under() {
        "reason-under"
    } else {
        "reason-unblocked"
    };
    Some(say!(
        id,
        who = voice.who(reason.winner),
        name = voice.name(reason.winner),
        played = voice.number(*reason.line.first()?),
        column = voice.number(threat.cell.column()),
        row = threat.cell.row() + 1,
        direction = threat.direction(),
        length = threat.length()
    ))
}

/// The winner's first move, and how long the win is.
pub(super) fn beginning(reason: &Reason, voice: &Voice) -> Option<String> {
    let id = match (reason.is_movers_own(), reason.length()) {
        (true, 2) => "reason-trap-open",
        (false, 2) => "reason-trap-allowed",
        (true, _) if reason.is_deep() => "reason-deep-win-open",
        (false, _) if reason.is_deep() => "reason-deep-win-allowed",
        (true, _) => "reason-win-open",
        (false, _) => "reason-win-allowed",
    };
    let winners_first = reason.line.get(usize::from(!reason.is_movers_own()))?;
    Some(say!(
        id,
        who = voice.who(reason.winner),
        name = voice.name(reason.winner),
        played = voice.number(*reason.line.first()?),
        first = voice.number(*winners_first),
        discs = reason.length()
    ))
}

/// That `winner` can force a win in `discs` after the other side has `played`.
pub(super) fn allowed_win(winner: Color, played: Column, discs: usize, voice: &Voice) -> String {
    let (who, name) = (voice.who(winner), voice.name(winner));
    say!("story-now-loses", who = who, name = name, played = voice.number(played), discs = discs)
}

/// When the deciding threat appears, in a win that is too long to follow to its end.
fn key_threat(reason: &Reason, voice: &Voice) -> Option<String> {
    let picture = reason.picture();
    let threat = picture.threats.first().filter(|_| reason.is_deep())?;
    let is_there_after_the_move = picture.moves.len() <= 1;
    Some(say!(
        "reason-key-threat",
        turns = if is_there_after_the_move { 0 } else { reason.turns_to_key() },
        column = voice.number(threat.cell.column()),
        row = threat.cell.row() + 1
    ))
}

/// The threats that end the game, unless it ends at once.
pub(super) fn ending(reason: &Reason, voice: &Voice) -> Option<String> {
    let when = match reason.length() {
        2 => "now",
        _ if reason.meets_every_defence => "always",
        _ => "best-defence",
    };
    let winning = reason.winning_threat()?;
    let column = voice.number(winning.cell.column());
    let row = winning.cell.row() + 1;
    Some(match reason.kind {
        ReasonKind::Four => return None,
        ReasonKind::TwoThreats => {
            let [left, right, ..] = &reason.threats[..] else { return None };
            say!(
                "ending-two-threats",
                when = when,
                column = voice.number(left.cell.column()),
                row = left.cell.row() + 1,
                other_column = voice.number(right.cell.column()),
                other_row = right.cell.row() + 1
            )
        }
        ReasonKind::StackedThreats => {
            say!(
                "ending-stacked-threats",
                when = when,
                column = column,
                lower = row - 1,
                upper = row
            )
        }
        ReasonKind::Zugzwang => {
            let loser = reason.winner.other();
            let trapped = say!(
                "ending-zugzwang",
                when = when,
                who = voice.who(loser),
                name = voice.name(loser),
                column = column,
                row = row
            );
            let rule = reason.follows_row_rule().then(|| say!("row-rule", color = reason.winner));
            sentences([Some(trapped), rule])
        }
    })
}
