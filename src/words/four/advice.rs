//! Words for a hint in its two steps. They are spoken to the side to move.

use super::{Voice, effect, reason};
use crate::{
    catalogue::say,
    coach::four::{Advice, Outlook, Reason, ReasonKind, Theme, Threat},
    rules::four::Forecast,
    words::sentences,
};

/// A few words, with no full stop.
pub(crate) fn advice_headline(advice: &Advice) -> String {
    if let Some(effect) = advice.effect() {
        return effect::headline(&effect);
    }
    match &advice.theme {
        Theme::WinNow(_) => say!("idea-win-now"),
        Theme::BlockIsNotEnough(_) => say!("advice-block-is-not-enough"),
        Theme::Block(_) => say!("idea-block"),
        Theme::NoSafeMove(_) => say!("advice-no-safe-move"),
        Theme::Trap(reason) if reason.length() == 2 && reason.kind != ReasonKind::Zugzwang => {
            say!("idea-two-threats")
        }
        Theme::Trap(_) => say!("advice-trap"),
        Theme::TrapComing(_) => say!("advice-trap-coming"),
        Theme::StopsTrap(_) => say!("idea-stop-two-threats"),
        Theme::WinningThreat(_) if makes_its_threat(advice) => say!("advice-make-winning-threat"),
        Theme::WinningThreat(_) | Theme::KeepsThreat(_) => say!("advice-keeps-threat"),
        Theme::ForcesBlock(_) => say!("advice-forces-block"),
        Theme::MakesThreat(_) => say!("advice-makes-threat"),
        Theme::StopsThreat(_) => say!("advice-stops-threat"),
        Theme::NotUnder(_) => say!("idea-not-under"),
        Theme::LongLine(reason) if reason.is_movers_own() => say!("advice-builds-threat"),
        Theme::LongLine(_) => say!("advice-their-threat"),
        Theme::AvoidsLoss(_) | Theme::OnlyValue => say!("idea-draw"),
        Theme::Unproved => say!("advice-waits"),
    }
}

/// The first step: what to look for. It does not name the column.
pub(crate) fn advice_clue(advice: &Advice, first_column: usize) -> String {
    match advice.effect() {
        Some(effect) => effect::clue(&effect, advice.position.board()),
        None => sentences([what_to_look_for(advice, &voice_for(advice, first_column))]),
    }
}

/// The headline and the first step together.
pub(crate) fn advice(advice: &Advice, first_column: usize) -> String {
    say!("remark", headline = advice_headline(advice), detail = advice_clue(advice, first_column))
}

/// The second step: the column, and what it does.
pub(crate) fn advice_answer(advice: &Advice, first_column: usize) -> String {
    let answer = what_the_column_does(advice, &voice_for(advice, first_column));
    sentences([Some(answer), (!advice.is_proved).then(|| say!("answer-unproved"))])
}

fn what_the_column_does(advice: &Advice, voice: &Voice) -> String {
    let best = voice.number(advice.column);
    let about = |id: &str| about_threat(id, advice, voice);
    let wins = || Some(say!("answer-wins", best = best, columns = advice.outlook?.columns));
    let allows = |reason: &Reason| {
        Some(reason::allowed_win(reason.winner, *reason.line.first()?, reason.length(), voice))
    };
    if let Some(effect) = advice.effect() {
        let value = match advice.outlook.map(|outlook| outlook.forecast) {
            Some(Forecast::WinIn(_)) => wins(),
            Some(Forecast::LoseIn(_)) => Some(say!("answer-holds-out", best = best)),
            Some(Forecast::Draw) => Some(say!("answer-holds-draw", best = best)),
            None => Some(say!("answer-try", best = best)),
        };
        return sentences([value, Some(effect::effect(&effect, advice.position.board(), voice))]);
    }
    match &advice.theme {
        Theme::WinNow(_) => sentences([about("answer-win-now")]),
        Theme::Block(_) => sentences([about("answer-block")]),
        Theme::BlockIsNotEnough(_) => sentences([about("answer-block-is-not-enough")]),
        Theme::NoSafeMove(_) => say!("answer-no-safe-move", best = best),
        Theme::Trap(reason) if reason.length() == 2 => reason::reason(reason, voice),
        Theme::Trap(reason) => sentences([reason::beginning(reason, voice)]),
        Theme::TrapComing(reason) => {
            sentences([Some(say!("answer-holds-out", best = best)), allows(reason)])
        }
        Theme::StopsTrap(reason) => sentences([
            allows(reason),
            Some(say!("answer-stops-trap", best = best, discs = reason.length())),
        ]),
        Theme::WinningThreat(_) if makes_its_threat(advice) => {
            sentences([about("answer-makes-winning-threat")])
        }
        Theme::WinningThreat(_) => sentences([wins(), about("answer-keeps-winning-threat")]),
        Theme::ForcesBlock(_) => sentences([about("answer-forces-block")]),
        Theme::MakesThreat(_) => sentences([about("answer-makes-threat")]),
        Theme::StopsThreat(_) => sentences([about("answer-stops-threat")]),
        Theme::NotUnder(_) => sentences([about("answer-not-under")]),
        Theme::KeepsThreat(_) => sentences([about("answer-keeps-threat")]),
        Theme::LongLine(reason) if reason.is_movers_own() => {
            sentences([wins(), about("answer-near-win")])
        }
        Theme::LongLine(_) => sentences([about("answer-near-loss")]),
        Theme::AvoidsLoss(reason) => {
            sentences([Some(say!("answer-holds-draw", best = best)), allows(reason)])
        }
        Theme::OnlyValue => say!("answer-holds-draw", best = best),
        Theme::Unproved => say!("answer-try", best = best),
    }
}

/// The rest, on request after the second step: how the game stands, and how best play goes on.
pub(crate) fn advice_more(advice: &Advice, first_column: usize) -> Option<String> {
    let voice = &voice_for(advice, first_column);
    let is_far = !advice.theme_picture().is_near();
    let about = |id: &str| about_threat(id, advice, voice).filter(|_| is_far);
    let proof = match &advice.theme {
        Theme::Trap(reason) if reason.length() == 2 => None,
        Theme::StopsTrap(reason) | Theme::TrapComing(reason) | Theme::AvoidsLoss(reason) => {
            Some(reason::reason(reason, voice))
        }
        Theme::LongLine(reason) => {
            let id = if reason.is_movers_own() { "answer-long-win" } else { "answer-long-loss" };
            Some(sentences([about(id), about("answer-line"), reason::ending(reason, voice)]))
        }
        _ => advice.reason().and_then(|reason| reason::ending(reason, voice)),
    };
    Some(sentences([Some(outlook(advice.outlook?)), proof]))
}

fn voice_for(advice: &Advice, first_column: usize) -> Voice {
    Voice { listener: Some(advice.position.to_move()), first_column, ..Voice::default() }
}

/// Whether the threat in the picture is not on the board yet.
fn makes_its_threat(advice: &Advice) -> bool {
    let is_new =
        |threat: &Threat| Threat::at(&advice.position, threat.cell, threat.owner).is_none();
    advice.theme_picture().threats.first().is_some_and(is_new)
}

fn what_to_look_for(advice: &Advice, voice: &Voice) -> Option<String> {
    let id = match &advice.theme {
        Theme::WinNow(_) => "clue-win-now",
        Theme::Block(_) => "clue-block",
        Theme::BlockIsNotEnough(threats) => match &threats[..] {
            [lower, upper] if lower.cell.column() == upper.cell.column() => "clue-facing-stack",
            _ => "clue-facing-two-threats",
        },
        Theme::NoSafeMove(_) => "clue-no-safe-move",
        Theme::Trap(reason) => trap_clue(reason),
        Theme::TrapComing(_) => "clue-trap-coming",
        Theme::StopsTrap(_) => "clue-stops-trap",
        Theme::WinningThreat(_) if makes_its_threat(advice) => "clue-make-winning-threat",
        Theme::WinningThreat(_) => "clue-keep-winning-threat",
        Theme::ForcesBlock(_) => "clue-forces-block",
        Theme::MakesThreat(_) => "clue-makes-threat",
        Theme::StopsThreat(_) => "clue-stops-threat",
        Theme::NotUnder(_) => "clue-not-under",
        Theme::KeepsThreat(_) => "clue-keeps-threat",
        Theme::LongLine(reason) if reason.is_movers_own() => "clue-long-win",
        Theme::LongLine(_) => "clue-long-loss",
        Theme::AvoidsLoss(_) => "clue-avoids-loss",
        Theme::OnlyValue => return Some(say!("clue-only-value")),
        Theme::Unproved => return None,
    };
    about_threat(id, advice, voice)
}

fn trap_clue(reason: &Reason) -> &'static str {
    match (reason.length(), reason.kind) {
        (2, ReasonKind::StackedThreats) => "clue-stack",
        (2, ReasonKind::Zugzwang) => "clue-zugzwang",
        (2, _) => "clue-two-threats",
        (_, ReasonKind::Zugzwang) => "clue-waiting-trap",
        _ if reason.begins_with_threat() => "clue-forcing-trap",
        _ => "clue-quiet-trap",
    }
}

/// A message about the first threat in the advice's picture.
fn about_threat(id: &str, advice: &Advice, voice: &Voice) -> Option<String> {
    let picture = advice.theme_picture();
    let threat = picture.threats.first()?;
    let line: Vec<_> = picture.moves.iter().map(|&next| voice.number(next).to_string()).collect();
    Some(say!(
        id,
        best = voice.number(advice.column),
        column = voice.number(threat.cell.column()),
        row = threat.cell.row() + 1,
        direction = threat.direction(),
        length = threat.length(),
        discs = advice.reason().map_or(0, Reason::length),
        turns = advice.reason().map_or(0, Reason::turns_to_key),
        line = line.join(" ")
    ))
}

fn outlook(outlook: Outlook) -> String {
    match outlook.forecast {
        Forecast::WinIn(discs) => say!("outlook-win", columns = outlook, discs = discs),
        Forecast::Draw => say!("outlook-draw", columns = outlook),
        Forecast::LoseIn(discs) => say!("outlook-loss", discs = discs),
    }
}
