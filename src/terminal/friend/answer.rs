//! Reads what a player types in a game with a friend.

use crate::{
    catalogue::say,
    net::{Action, OfferKind, View},
    rules::four::Color,
    terminal::four::Wording,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Question {
    Column,
    /// The choice in a swap.
    Color,
    Answer(OfferKind),
    AskForRematch,
}

/// The action that `line` asks for, or what to say about it.
pub(super) fn read_action(
    line: &str,
    question: Option<Question>,
    view: &View,
    wording: Wording,
) -> Result<Action, String> {
    match (line, question) {
        ("help" | "?", _) => Err(say!(
            "prompt-help-friend",
            first = wording.first_column,
            last = wording.last_column(view.board.game.position().board())
        )),
        ("cancel", _) if view.friend.is_none() || view.your_offer().is_some() => {
            Ok(Action::Withdraw)
        }
        ("cancel", _) => Err(say!("answer-nothing-to-cancel")),
        _ if view.friend.is_none() => Err(say!("terminal-waiting-for-friend")),
        ("y" | "yes", Some(Question::Answer(OfferKind::Takeback))) => Ok(Action::Accept),
        ("y" | "yes", Some(Question::Answer(OfferKind::Rematch) | Question::AskForRematch)) => {
            Ok(Action::AskRematch)
        }
        ("n" | "no", Some(Question::Answer(_))) => Ok(Action::Decline),
        ("resign", _) if view.board.outcome().is_none() => Ok(Action::Resign),
        (_, Some(Question::Answer(_) | Question::AskForRematch)) => {
            Err(say!("answer-not-yes-or-no"))
        }
        ("r" | "red", Some(Question::Color)) => Ok(Action::Choose { color: Color::Red }),
        ("y" | "yellow", Some(Question::Color)) => Ok(Action::Choose { color: Color::Yellow }),
        (_, Some(Question::Color)) => Err(say!("answer-not-a-color")),
        _ if view.board.outcome().is_some() => Err(say!("rematch-sent")),
        ("hint", _) => Err(say!("terminal-no-hints")),
        ("undo", _) if view.board.takeback_ply(view.color).is_some() => Ok(Action::AskTakeback),
        ("undo", _) => Err(say!("answer-nothing-to-undo")),
        _ if !view.is_your_turn() => Err(say!("refused-not-your-turn")),
        ("", _) => Err(say!("answer-empty")),
        _ => {
            let column = wording.read_column(line, view.board.game.position())?;
            Ok(Action::Move { column })
        }
    }
}
