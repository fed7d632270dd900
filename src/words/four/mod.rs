//! Words for what the Connect Four coach knows.

mod advice;
mod effect;
mod ideas;
mod moments;
pub(crate) mod openings;
mod reason;
mod story;
mod tasks;
mod terms;
mod voice;

use std::fmt;

#[cfg_attr(not(feature = "gui"), allow(unused_imports))]
pub(crate) use self::{
    advice::{advice, advice_answer, advice_clue, advice_headline, advice_more},
    moments::{danger_title, moment_title, oversight},
    reason::{plan, puzzle_idea, reason, reason_title, threat},
    story::{
        cause, commonest_cause, standing, step_answer, step_caption, step_detail, step_headline,
        story_paragraphs,
    },
    terms::{best_play, board_size, start, terms},
    voice::Voice,
};
use crate::{
    catalogue::say,
    coach::four::{
        Advice, Outlook, Oversight, Reason, Slip,
        grade::{Graded, ShownGrade},
        moments::MomentKind,
        review::Review,
    },
    rules::four::{Color, Column, Forecast, Refusal},
};

pub(crate) fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NoSuchColumn(column) => say!("no-such-column", column = column),
        Refusal::ColumnFull(column) => say!("column-full", column = column),
        Refusal::GameOver => say!("game-already-over"),
    }
}

pub(crate) fn forecast(forecast: Forecast) -> String {
    match forecast {
        Forecast::WinIn(discs) => say!("forecast-win", discs = discs),
        Forecast::Draw => say!("forecast-draw"),
        Forecast::LoseIn(discs) => say!("forecast-loss", discs = discs),
    }
}

/// A few words, with no full stop.
pub(crate) fn outlook_headline(outlook: Outlook) -> String {
    match outlook.forecast {
        Forecast::WinIn(_) => say!("idea-win"),
        Forecast::Draw => say!("idea-draw"),
        Forecast::LoseIn(_) => say!("idea-loss"),
    }
}

/// A sentence to follow the headline.
pub(crate) fn outlook_detail(outlook: Outlook) -> String {
    match outlook.forecast {
        Forecast::WinIn(discs) => say!("idea-win-detail", columns = outlook, discs = discs),
        Forecast::Draw => say!("idea-draw-detail", columns = outlook),
        Forecast::LoseIn(discs) => say!("idea-loss-detail", discs = discs),
    }
}

/// Writes the first step of the advice, with columns counted from 1. The alternate form, `{:#}`,
/// writes the second, which names the column.
impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !f.alternate() {
            return f.write_str(&advice(self, 1));
        }
        f.write_str(&advice_answer(self, 1))
    }
}

/// Writes how the win comes about, with the sides called by their colours.
impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&reason(self, &Voice::default()))
    }
}

pub(crate) fn slip(slip: Slip) -> String {
    match slip {
        Slip::WinToDraw => say!("slip-win-to-draw"),
        Slip::WinToLoss => say!("slip-win-to-loss"),
        Slip::DrawToLoss => say!("slip-draw-to-loss"),
    }
}

/// The word that people are shown for a move. It goes with [`ShownGrade::sign`].
pub(crate) fn grade_name(graded: &Graded) -> String {
    match graded.shown_grade() {
        ShownGrade::Best => say!("grade-best"),
        ShownGrade::Good => say!("grade-good"),
        ShownGrade::Defence => say!("grade-defence"),
        ShownGrade::Oversight => say!("grade-oversight"),
        ShownGrade::Mistake => say!("grade-mistake"),
        ShownGrade::Blunder => say!("grade-blunder"),
    }
}

/// A player's accuracy in a complete review.
pub(crate) fn accuracy(review: &Review, color: Color) -> String {
    match review.accuracy(color) {
        _ if review.last_unknown().is_some() => say!("value-unknown"),
        Some(percent) => say!("percent", percent = percent),
        None => say!("nothing-at-stake"),
    }
}

/// How the game stands after the move, and how it stood before if that was better.
pub(crate) fn graded(graded: &Graded) -> String {
    use Forecast::{Draw, LoseIn, WinIn};
    let played = graded.score.forecast(&graded.before);
    let best = graded.best_score.forecast(&graded.before);
    match (played, best) {
        (LoseIn(discs), Draw) if !graded.is_exact => say!("graded-loss", discs = discs),
        (Draw, WinIn(best)) if !graded.is_exact => say!("graded-missed-win", best = best),
        (WinIn(played), WinIn(best)) if played != best => {
            say!("graded-slower-win", played = played, best = best)
        }
        (LoseIn(played), LoseIn(best)) if played != best => {
            say!("graded-faster-loss", played = played, best = best)
        }
        (Draw, WinIn(best)) => say!("graded-win-to-draw", best = best),
        (LoseIn(played), WinIn(best)) => say!("graded-win-to-loss", played = played, best = best),
        (LoseIn(played), Draw) => say!("graded-draw-to-loss", played = played),
        (WinIn(discs), _) => say!("graded-win", discs = discs),
        (Draw, _) => say!("graded-draw"),
        (LoseIn(discs), _) => say!("graded-loss", discs = discs),
    }
}

/// What should have been played: "Better: 4, then 5 3 3."
pub(crate) fn better_line(line: &[Column], first_column: usize) -> String {
    let columns: Vec<String> =
        line.iter().map(|it| (it.index() + first_column).to_string()).collect();
    match &columns[..] {
        [first, rest @ ..] if !rest.is_empty() => {
            say!("better-line", column = first, rest = rest.join(" "))
        }
        _ => say!("better-move", column = columns.concat()),
    }
}

/// The turning point in one sentence, or else the plainest oversight, once every move is graded.
pub(crate) fn summary(review: &Review, first_column: usize) -> Option<String> {
    if !review.is_complete() {
        return None;
    }
    let Some(graded) = review.turning_point() else {
        if let Some(ply) = review.last_unknown() {
            return Some(say!("summary-unknown", number = ply + 1));
        }
        return Some(summary_without_slip(review, first_column));
    };
    let id = match graded.slip()? {
        Slip::WinToDraw => "summary-win-to-draw",
        Slip::WinToLoss => "summary-win-to-loss",
        Slip::DrawToLoss => "summary-draw-to-loss",
    };
    let column = graded.column.index() + first_column;
    Some(say!(id, number = graded.ply + 1, color = graded.mover(), column = column))
}

fn summary_without_slip(review: &Review, first_column: usize) -> String {
    let plainest = review.mistakes(None).into_iter().find_map(|moment| match moment.kind {
        MomentKind::Oversight(oversight) => Some((oversight, moment.graded)),
        _ => None,
    });
    let Some((oversight, graded)) = plainest else {
        let Some(first) = review.moves().next() else { return say!("summary-no-moves") };
        return match first.best_score.forecast(&first.before) {
            Forecast::WinIn(_) => say!("summary-kept-win", color = first.mover()),
            Forecast::LoseIn(_) => say!("summary-kept-win", color = first.mover().other()),
            Forecast::Draw => say!("summary-no-slip"),
        };
    };
    let id = match oversight {
        Oversight::MissedWin => "summary-missed-win",
        Oversight::MissedBlock => "summary-missed-block",
        Oversight::PlayedUnder => "summary-played-under",
        Oversight::MissedTrap => "summary-missed-trap",
        Oversight::AllowedTrap => "summary-allowed-trap",
    };
    let column = graded.column.index() + first_column;
    say!(id, number = graded.ply + 1, color = graded.mover(), column = column)
}
