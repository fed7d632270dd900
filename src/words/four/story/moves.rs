//! Words for the steps about one move.

use crate::{
    catalogue::say,
    coach::four::{
        Oversight,
        effect::Effect,
        moments::{Moment, MomentKind},
        story::{Better, Harm, Step},
    },
    rules::four::{Forecast, Score},
    words::{
        four::{Voice, effect, moments, reason},
        sentences,
    },
};

/// What the move did. It names no other column.
pub(super) fn moment(moment: &Moment, harm: Option<Harm>, voice: &Voice) -> String {
    if let Some(praise) = moments::moment_praise(moment, voice) {
        return praise;
    }
    let graded = &moment.graded;
    let (played, discs) = (voice.number(graded.column), graded.depth());
    let threat = moment.near_reason().and_then(|reason| reason.winning_threat().cloned());
    let result = match (moment.kind, threat) {
        (MomentKind::Oversight(Oversight::MissedBlock), Some(threat)) => {
            say!("story-left-open", played = played, direction = threat.direction())
        }
        (MomentKind::Oversight(Oversight::PlayedUnder), Some(threat)) => say!(
            "story-went-under",
            played = played,
            row = threat.cell.row() + 1,
            direction = threat.direction(),
            length = threat.length()
        ),
        _ if graded.reason_is_movers_own() => say!("story-missed", played = played, discs = discs),
        _ => reason::allowed_win(graded.mover().other(), graded.column, discs, voice),
    };
    let harm = harm.map(|harm| match harm {
        Harm::GaveCell(cell) => say!("story-gave-cell", row = cell.row() + 1),
        Harm::SpoiltThreat(cell) => say!("story-spoilt-threat", row = cell.row() + 1),
    });
    let longest = match graded.best_score.forecast(&graded.before) {
        Forecast::LoseIn(discs) if moment.kind == MomentKind::QuickerLoss => {
            Some(say!("story-best-defence", discs = discs))
        }
        _ => None,
    };
    sentences([Some(result), longest, harm])
}

/// The step's better move, and what it does.
pub(super) fn answer(step: &Step, voice: &Voice) -> Option<String> {
    let &Better { ref column, ref floor, ref effect, ref more_lines, board, .. } =
        step.better.as_ref()?;
    let best = voice.number(*column);
    let value = match floor {
        None => say!("story-opening-plays", best = best),
        Some(floor)
            if *floor < Score::DRAW && step.moment.is_some_and(|it| !it.graded.is_exact) =>
        {
            say!("story-avoids-it", best = best)
        }
        Some(Score::DRAW) => say!("answer-holds-draw", best = best),
        Some(floor) if *floor > Score::DRAW => say!("story-keeps-win", best = best),
        Some(_) => say!("answer-holds-out", best = best),
    };
    let own_win = step.moment.and_then(|moment| moment.near_reason());
    let own_win = own_win.filter(|win| win.is_movers_own() && win.line.first() == Some(column));
    if let Some(win) = own_win {
        return Some(reason::reason(&win, voice));
    }

    let does = match (effect, more_lines) {
        (Effect::Joins { .. } | Effect::Cuts { .. } | Effect::OpensLines { .. }, Some(lines)) => {
            let compared = say!(
                "effect-more-lines",
                lines = lines.0,
                fewer = lines.1,
                length = board.connect()
            );
            let is_counted = matches!(effect, Effect::OpensLines { .. });
            sentences([(!is_counted).then(|| effect::effect(effect, board, voice)), Some(compared)])
        }
        _ => effect::effect(effect, board, voice),
    };
    Some(sentences([value, does]))
}
