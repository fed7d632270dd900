//! Hints: the step of a plan with its holes, then the peg, and then its jump.

use bevy::prelude::*;

use super::{
    Asked, Coach,
    explanation::{Explanation, Meaning},
};
use crate::{
    app::{
        base::Step,
        games::pegs::BOARD,
        input::Shortcut,
        play::{Cause, GamePlugin, HintStep, TableChanged, TableRequest},
        ui::{Remark, Tone},
    },
    catalogue::say,
    coach::pegs::{Hint, Outlook},
    engine::pegs::HintFor,
    rules::pegs::Position,
    words::{pegs::hint as words, sentences},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            give_hint
                .run_if(Shortcut::Hint.pressed())
                .run_if(in_state(Position::GAME))
                .in_set(Step::Choose),
            (forget_other_rounds_hint, keep_hint.run_if(in_state(BOARD)))
                .chain()
                .in_set(Step::Show),
        ),
    );
}

fn give_hint(mut coach: Coach) {
    coach.give_hint();
}

fn forget_other_rounds_hint(
    mut asked: ResMut<Asked>,
    mut changes: MessageReader<TableChanged<Position>>,
) {
    for change in changes.read() {
        if change.cause == Cause::Arrived {
            asked.last_hint = None;
        }
    }
}

fn keep_hint(mut coach: Coach, mut requests: MessageWriter<TableRequest<Position>>) {
    requests.write_batch(coach.asked.hint.record_use(&coach.table));
    let answer = coach.hint_question().and_then(|question| coach.engine.answer(question)).cloned();
    if answer.is_some() {
        coach.asked.last_hint = answer;
    }
}

impl Coach<'_> {
    /// The last hint, if the board is still within its step.
    fn hint(&self) -> Option<Hint> {
        self.asked.last_hint.as_ref()?.continued(self.table.position())
    }

    /// The question, if a hint was asked for and a new step must be found.
    pub(super) fn hint_question(&self) -> Option<HintFor> {
        self.asked.hint.step(&self.table).filter(|_| self.hint().is_none())?;
        let last = self.asked.last_hint.clone();
        Some(HintFor { position: *self.table.position(), target: self.target()?, last })
    }

    pub(super) fn explain_hint(&self) -> Option<Explanation> {
        let asked_for = self.asked.hint.step(&self.table);
        let Some(hint) = self.hint().filter(|_| self.table.awaits_person()) else {
            return asked_for.map(|_| Explanation::new(Remark::thinking()));
        };
        let jump = hint.jump();
        let next = match asked_for {
            None => say!("hint-keep-going"),
            Some(HintStep::First) => say!("hint-peg", hole = jump.from),
            Some(HintStep::Second) => say!("hint-jump", from = jump.from, to = jump.landing()?),
        };
        let (tone, background) = match hint.outlook {
            Outlook::Wins => (Tone::Good, words::step(&hint)),
            Outlook::Settles { .. } | Outlook::Guess { .. } => {
                (Tone::Caution, words::outlook(&hint))
            }
        };
        let remark = Remark::new(tone, words::headline(&hint), sentences([next, background]));
        let step = Explanation::new(remark).rings(&hint.plan.holes, Meaning::Attention);
        Some(match asked_for {
            None => step,
            Some(HintStep::First) => step.rings(&[jump.from], Meaning::Advice),
            Some(HintStep::Second) => {
                step.rings(&[jump.from], Meaning::Advice).arrow(jump, Meaning::Advice)
            }
        })
    }
}
