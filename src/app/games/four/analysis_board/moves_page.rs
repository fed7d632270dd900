//! The page of moves: the tree with each move's grade, the graph, and each player's accuracy.

use super::{Context, graph, marks, subject};
use crate::{
    app::{
        games::four::{analysis::Analysis, art, view},
        play::{Strip, analysis::Frame},
        ui::prelude::*,
    },
    rules::four::{Color, Column, Position},
    words::{self, names},
};

pub(super) fn show(ui: &mut Ui, context: &Context, frame: &Frame<Position>) {
    let Context { table, findings, analysed, engine, .. } = *context;
    frame.show_tree(ui, &|ui, center, path| mark_move(ui, center, context, path));
    if let Some(subject) = &findings.subject {
        subject::rate(&subject.graded).show(ui);
        if let Some(line) = Analysis(engine).better_line(&subject.graded) {
            let route = analysed.line_route(table.round(), subject.graded.ply, &line);
            button!("show-better-line").icon(Icon::Eye).link().opens(route).show(ui);
        }
    }
    let Some(review) = findings.review.as_ref().filter(|_| !analysed.original.moves().is_empty())
    else {
        return;
    };
    context.show_unknown_moves(ui);
    graph::show(ui, context);
    for color in Color::ALL {
        let figure = match review.is_complete() {
            true => words::four::accuracy(review, color),
            false => "…".to_owned(),
        };
        let label =
            match names::is_you(&table.round().seats[color.seat()]) && findings.whose.is_some() {
                true => say!("your-accuracy"),
                false => say!("accuracy-of", name = view::player(table.round(), color)),
            };
        widgets::fact(ui, &label, &figure);
    }
}

/// The grade of the last move of `path` if that is in the main line, and else its disc.
fn mark_move(ui: &Ui, center: egui::Pos2, context: &Context, path: &[Column]) {
    let (game, index) = (&context.analysed.original, path.len() - 1);
    let review = context.findings.review.as_ref().filter(|_| game.moves().starts_with(path));
    match review.and_then(|review| review.of_move(index)) {
        Some(graded) => marks::show_grade(ui, center, 9.0, &graded, ui.palette()),
        None => {
            let first = game.start().to_move();
            let color = if index.is_multiple_of(2) { first } else { first.other() };
            widgets::picture(ui, art::disc(color), center, 17.0);
        }
    }
}

pub(super) fn show_strip(ui: &mut Ui, context: &Context) {
    let game = context.table.game();
    let line = [game.moves(), game.undone_moves()].concat();
    let mark = |ui: &Ui, center, index| mark_move(ui, center, context, &line[..=index]);
    Strip::stepping(context.table).marked(mark).show(ui);
}

pub(super) fn retry_button<'a>(context: &'a Context) -> Button<'a> {
    let can_retry = context.findings.is_complete() && context.findings.has_mistakes();
    let button = button!("retry-mistakes").icon(Icon::Puzzle).enabled(can_retry);
    button.on_press(|ui| context.retries(None).into_iter().for_each(|attempt| ui.open(attempt)))
}
