//! A hint: first its idea, drawn without the column, and then the column.

use crate::{
    app::{
        engine::Engine,
        games::four::{
            analysis::Analysis,
            drawing::Drawing,
            explanation::{self, Explanation},
        },
        play::HintStep,
        ui::{Remark, Tone},
    },
    catalogue::say,
    coach::four::{Advice, Outlook, Theme},
    engine::{Priority, four::AdviceFor},
    rules::{
        Rules,
        four::{Forecast, Position, Score},
    },
    words::{self, four::Voice},
};

/// The window counts columns from 1.
const FIRST_COLUMN: usize = 1;

pub(super) fn want(engine: &mut Engine, position: &Position) {
    if Advice::urgent(position).is_none() {
        engine.want(Priority::Coach, AdviceFor(*position));
    }
}

fn advice(engine: &Engine, position: &Position) -> Option<Advice> {
    Advice::urgent(position).or_else(|| engine.answer(AdviceFor(*position)).cloned())
}

/// What there is to say after the second step.
pub(super) fn more(engine: &Engine, position: &Position) -> Option<String> {
    words::four::advice_more(&advice(engine, position)?, FIRST_COLUMN)
}

pub(super) fn is_a_guess(engine: &Engine, position: &Position) -> bool {
    advice(engine, position).is_some_and(|advice| !advice.is_proved)
}

pub(super) fn explain(
    engine: &Engine,
    position: &Position,
    step: HintStep,
    wants_more: bool,
) -> Explanation {
    let mut explanation = match (advice(engine, position), step) {
        (None, _) => Explanation::plain(Remark::thinking()),
        (Some(advice), HintStep::First) => clue(&advice),
        (Some(advice), HintStep::Second) => answer(&advice),
    };
    if let Some(more) = more(engine, position).filter(|_| wants_more) {
        explanation.remark = explanation.remark.adding(more);
    }
    explanation
}

fn clue(advice: &Advice) -> Explanation {
    let tone = match advice.theme {
        Theme::WinNow(_) | Theme::Trap(_) | Theme::WinningThreat(_) => Tone::Good,
        Theme::Block(_)
        | Theme::BlockIsNotEnough(_)
        | Theme::NoSafeMove(_)
        | Theme::TrapComing(_)
        | Theme::StopsTrap(_)
        | Theme::NotUnder(_) => Tone::Caution,
        _ => Tone::Neutral,
    };
    let remark = Remark::new(
        tone,
        words::four::advice_headline(advice),
        words::four::advice_clue(advice, FIRST_COLUMN),
    );
    let picture = match advice.theme {
        // No column saves the game, so the hint need not hide the column.
        Theme::BlockIsNotEnough(_) | Theme::NoSafeMove(_) => advice.picture(),
        _ => advice.clue(),
    };
    Explanation {
        remark,
        drawing: Drawing::of_picture(&advice.position, &advice.position, picture),
    }
}

fn answer(advice: &Advice) -> Explanation {
    let position = &advice.position;
    let picture = advice.picture();
    // A plan is for the position after the move, so it is drawn only if nothing further is.
    let is_next_position =
        picture.moves.iter().all(|&column| column == advice.column) && picture.moves.len() <= 1;
    let drawing = Drawing {
        pointer: position.landing(advice.column),
        plan: advice.plan().filter(|_| is_next_position).map(|shown| shown.plan),
        ..Drawing::of_picture(position, position, picture)
    };
    let voice = &Voice { listener: Some(position.to_move()), ..Voice::default() };
    let headline = say!("play-column", column = advice.column);
    Explanation::new(
        Tone::Good,
        headline,
        words::four::advice_answer(advice, FIRST_COLUMN),
        drawing,
        voice,
    )
}

/// How the game stands for the side to move, from the columns' values.
pub(super) fn outlook(engine: &Engine, position: &Position, voice: &Voice) -> Explanation {
    let scores = Analysis(engine).column_scores(position);
    let outlook = scores.and_then(|scores| Outlook::of(position, &scores));
    let analysis = Analysis(engine);
    let wins = |column| analysis.column_score(position, column) > Some(Score::DRAW);
    let without = || {
        if !position.board().is_classic() && position.legal_moves().into_iter().any(wins) {
            let headline = say!("proved-win", color = position.to_move());
            Remark::new(Tone::Neutral, headline, say!("values-unknown-detail"))
        } else if analysis.has_unknown_columns(position) {
            explanation::unknown(say!("values-unknown-detail"))
        } else {
            Remark::thinking()
        }
    };
    let remark = outlook.map_or_else(without, |outlook| {
        if voice.listener == Some(position.to_move().other()) {
            let standing = words::four::standing(position.to_move(), outlook.forecast, voice);
            return Remark::new(Tone::Neutral, standing, String::new());
        }
        let is_won = matches!(outlook.forecast, Forecast::WinIn(_));
        let tone = if is_won { Tone::Good } else { Tone::Neutral };
        Remark::new(
            tone,
            words::four::outlook_headline(outlook),
            words::four::outlook_detail(outlook),
        )
    });
    Explanation::plain(remark).caption(say!("to-move-caption", color = position.to_move()))
}
