//! What the coach says in the side panel, and its buttons.

use bevy_egui::egui::{Rect, Ui};

use super::{Coach, Coaching, HintStep, button_label};
use crate::{
    app::{
        layout::{Cut, GAP, TARGET},
        theme::{Remark, Tone, button::Button},
    },
    coach::four::{Idea, Slip},
    rules::four::Forecast,
};

/// A pressed button that the coach cannot act on by itself.
#[derive(Clone, Copy)]
pub(in crate::app::four) enum Pressed {
    TakeBack,
    Settings,
    PlayOn,
}

pub(in crate::app::four) fn buttons(ui: &Ui, mut rect: Rect, coach: &mut Coach) -> Option<Pressed> {
    let hint_rect = rect.cut_right(0.36 * rect.width(), GAP);
    let people = (0..2).filter(|&seat| coach.table.round().is_person(seat));
    let label = match people.map(|seat| coach.coaching(seat)).collect::<Vec<_>>()[..] {
        [first, second] if first != second => "Coach: on",
        [first, ..] => button_label(first),
        [] => return None,
    };
    let wants_settings = Button::new(label).named("Coach").show(ui, rect);
    if coach.asked.hint.button(ui, hint_rect, &coach.table) {
        coach.give_hint();
    }
    wants_settings.then_some(Pressed::Settings)
}

pub(in crate::app::four) fn speak(
    ui: &Ui,
    room: &mut Rect,
    coach: &mut Coach,
    is_moving: bool,
) -> Option<Pressed> {
    if let Some((_, slip)) = coach.slip() {
        // The disc lands first. That also keeps a second press of Enter from answering the warning.
        return (!is_moving).then(|| warn(ui, room, coach, slip))?;
    }
    let position = coach.table.position();
    let outlook = || Idea::outlook(position, &coach.analysis.column_scores(position)?);
    let remark = match coach.hint() {
        Some((HintStep::First, hint)) => words(hint.idea),
        Some((HintStep::Second, hint)) => {
            Remark::new(Tone::Good, format!("Play column {}", hint.column), hint.idea.explain(1))
        }
        None if coach.hint_step().is_none() && coach.coaching_now() != Coaching::Values => {
            return None;
        }
        None => outlook().map_or_else(Remark::thinking, words),
    };
    remark.show(ui, room);
    None
}

fn words(idea: Idea) -> Remark {
    let tone = match idea {
        Idea::WinNow | Idea::TwoThreats | Idea::Outlook { forecast: Forecast::WinIn(_), .. } => {
            Tone::Good
        }
        Idea::Block | Idea::StopTwoThreats | Idea::NotUnder(_) => Tone::Caution,
        Idea::Outlook { .. } => Tone::Neutral,
    };
    Remark::new(tone, idea.headline(), idea.explain(1))
}

fn warn(ui: &Ui, room: &mut Rect, coach: &mut Coach, slip: Slip) -> Option<Pressed> {
    let headline =
        if slip == Slip::DrawToLoss { "That gives away a draw" } else { "That gives away a win" };
    Remark::new(Tone::Caution, headline, slip.to_string()).show(ui, room);
    let [back, on] = room.cut_top(TARGET, GAP).columns(GAP);
    // While another person is to move, the keys stay with the board.
    let takes_back = Button::new("Take it back").main(!coach.table.awaits_person()).show(ui, back);
    if Button::new("Play on").show(ui, on) {
        coach.forgive();
    }
    takes_back.then_some(Pressed::TakeBack)
}
