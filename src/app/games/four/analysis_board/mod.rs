//! The analysis board of Connect Four. It explains whichever move is the last on the board.

mod findings;
mod graph;
mod lines;
mod marks;
mod moves_page;
mod reading;
mod story_page;
mod subject;
mod values_page;

use bevy::{ecs::system::SystemParam, prelude::*};

use self::{findings::Findings, reading::Reading, values_page::ValuesPage};
use super::{
    coach::Coach,
    drawing::{ChooseDrawing, Drawing, Easel},
    editor::{self, Editor},
    friend::{self, Remote},
    losses::Remedies,
    panel::mark_mover,
    play_on,
};
use crate::{
    app::{
        engine::Engine,
        play::{
            Analysed, AnalysisView, GamePlugin, Strip, Table,
            analysis::{Frame, LinePlayer, Page, parts},
            think_longer,
        },
        ui::prelude::*,
    },
    coach::four::TIME_FOR_A_QUESTION,
    rules::{Rules, four::Position},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((findings::plugin, marks::plugin, reading::plugin));
    app.add_systems(
        Update,
        draw_explanation.in_set(ChooseDrawing).run_if(in_state(Position::ANALYSIS)),
    );
    app.add_screen(Position::ANALYSIS, draw_panel);
}

/// What the pages are drawn from.
struct Context<'a> {
    table: &'a Table<Position>,
    analysed: &'a Analysed<Position>,
    findings: &'a Findings,
    engine: &'a Engine,
    reading: &'a Reading,
}

impl Context<'_> {
    /// Says up to which move the game could not be graded, and offers to go on.
    fn show_unknown_moves(&self, ui: &mut Ui) {
        if let Some(ply) = self.findings.last_unknown() {
            text::DETAIL.show(ui, &say!("summary-unknown", number = ply + 1));
            think_longer::show_button(ui, self.engine, TIME_FOR_A_QUESTION);
        } else if !self.findings.is_complete() && !self.table.position().board().is_classic() {
            text::DETAIL.show(ui, &say!("thinking"));
        }
    }
}

#[derive(SystemParam)]
struct Sources<'w> {
    coach: Coach<'w>,
    analysed: Res<'w, Analysed<Position>>,
    findings: Res<'w, Findings>,
    reading: Res<'w, Reading>,
    page: Res<'w, Page>,
}

impl Sources<'_> {
    fn context(&self) -> Context<'_> {
        Context {
            table: &self.coach.table,
            analysed: &self.analysed,
            findings: &self.findings,
            engine: &self.coach.engine,
            reading: &self.reading,
        }
    }
}

fn draw_explanation(mut easel: Easel, sources: Sources) {
    let context = &sources.context();
    let explanation = match (sources.analysed.view, *sources.page) {
        (AnalysisView::Line { ply }, _) => Some(lines::explain_line(context, ply)),
        (AnalysisView::Defence { attacker, .. }, _) => {
            Some(lines::explain_defence(context, attacker))
        }
        (AnalysisView::Browsing, Page::Story) => Some(story_page::explain(context)),
        (AnalysisView::Browsing, Page::Moves) => None,
        (AnalysisView::Browsing, Page::Values) => sources.coach.explanation(),
    };
    easel.show(explanation.map(|explanation| explanation.drawing));
}

fn draw_panel(
    mut canvas: Canvas,
    (sources, mut frame): (Sources, Frame<Position>),
    (mut values, mut remedies): (ValuesPage, Remedies),
    (mut player, mut editor): (ResMut<LinePlayer<Position>>, ResMut<Editor>),
    (drawing, remote): (Res<Drawing>, Res<Remote>),
) {
    let (ui, context) = (&mut canvas.ui("four analysis"), &sources.context());
    let table = context.table;
    let strip = Strip::stepping(table)
        .marked(|ui, center, index| mark_mover(ui, center, table.game(), index));
    let header = frame.header(ui);
    page::beside_board(ui, &header, |ui, footer| {
        friend::show_rematch_request(ui, &remote);
        match (context.analysed.view, *sources.page) {
            (AnalysisView::Line { ply }, _) => {
                lines::explain_line(context, ply).remark.show(ui);
                let ui = footer.begin(ui);
                strip.show(ui);
                parts::line_buttons(ui, &mut player, table);
            }
            (AnalysisView::Defence { attacker, .. }, _) => {
                lines::explain_defence(context, attacker).remark.show(ui);
                let ui = footer.begin(ui);
                strip.show(ui);
                lines::show_defence_buttons(ui, context);
            }
            (AnalysisView::Browsing, Page::Story) => {
                frame.show_pages(ui);
                story_page::show(ui, context, &mut remedies, |ui| {
                    drawing.show_overflow(ui);
                    frame.show_note(ui);
                });
                let ui = footer.begin(ui);
                // A phone has no room for both a step and the strip. The other pages show the strip.
                if !ui.window_layout().upright || context.step().is_none() {
                    strip.show(ui);
                }
                story_page::show_buttons(ui, context);
            }
            (AnalysisView::Browsing, Page::Moves) => {
                frame.show_pages(ui);
                moves_page::show(ui, context, &frame);
                let ui = footer.begin(ui);
                moves_page::show_strip(ui, context);
                frame.show_tools(ui);
            }
            (AnalysisView::Browsing, Page::Values) => {
                frame.show_pages(ui);
                values.show(ui, context, &sources.coach);
                frame.show_note(ui);
                strip.show(footer.begin(ui));
            }
        }
    });
    frame.show_more(ui, || {
        let set_up = button!("set-up-position").icon(Icon::Grid).on_press(|ui| {
            editor.begin_with(table.position());
            ui.open(editor::SCREEN);
        });
        let play =
            button!("play-on-from-here").icon(Icon::Play).enabled(!table.position().is_over());
        vec![moves_page::retry_button(context), set_up, play.opens_dialog(play_on::DIALOG)]
    });
}
