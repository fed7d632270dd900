//! The panel during a task.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Attempt, Course, feedback,
    lessons::Lessons,
    onward::{self, Onward},
    puzzle_queue::{PuzzleChoice, PuzzleQueue},
    standing::Standing,
    tutor::Tutor,
};
use super::{CardWanted, NextLineWanted};
use crate::{
    app::{
        base::Step,
        play::{GamePlugin, GameRequest, Table, TableRequest, ToShare, panel},
        ui::prelude::*,
    },
    coach::puzzle::{Difficulty, PuzzleIdea, PuzzleKind},
    progress::Setback,
    words::{self, names},
};

pub(super) fn plugin<G: GamePlugin>(app: &mut App) {
    app.add_screen(G::TASK, draw_panel::<G>);
    app.add_systems(
        Update,
        (share_daily_result::<G>.in_set(Step::Animate), onward::run_on::<G>.in_set(Step::Paint))
            .run_if(in_state(G::TASK)),
    );
}

/// A daily puzzle's moves are never shared.
fn share_daily_result<G: GamePlugin>(
    attempt: Res<Attempt<G>>,
    standing: Standing,
    mut shared: ResMut<ToShare>,
) {
    if let Course::Daily { date, .. } = attempt.course {
        let daily = standing.progress.daily(G::KIND, date).unwrap_or_default();
        shared.line = Some(attempt.task.line().into());
        shared.result =
            Some(words::career::shared_daily(&G::title(), date, daily, standing.streak_days()));
    }
}

#[derive(SystemParam)]
struct TaskPanel<'w, G: GamePlugin> {
    table: Res<'w, Table<G>>,
    attempt: Res<'w, Attempt<G>>,
    tutor: ResMut<'w, Tutor<G>>,
    queue: ResMut<'w, PuzzleQueue<G>>,
    standing: Standing<'w>,
    lessons: Res<'w, Lessons<G>>,
    shared: Res<'w, ToShare>,
}

fn draw_panel<G: GamePlugin>(mut canvas: Canvas, mut task: TaskPanel<G>) {
    let ui = &mut canvas.ui("task");
    let header = task.header(ui).with_more();
    page::beside_board(ui, &header, |ui, footer| {
        if let Course::Lesson { id, .. } = &task.attempt.course {
            task.table.position().show_lesson_aid(ui, id);
        }
        task.show_cards(ui);
        task.show_course(ui);
        let ui = footer.begin(ui);
        if task.attempt.is_finished() { task.show_onward(ui) } else { task.show_tools(ui) }
    });
    // The values give the solution away.
    let is_help = !task.attempt.is_solved;
    let analyse =
        button!("analyse").icon(Icon::Search).cost(task.cost_of_help(ui).filter(|_| is_help));
    let analyse = analyse.on_press(|ui| {
        task.tutor.setbacks.extend(is_help.then_some(Setback::Solution));
        task.tutor.wants_analysis = true;
        ui.ctx().request_repaint();
    });
    panel::more(ui, || vec![analyse]);
}

impl<G: GamePlugin> TaskPanel<'_, G> {
    /// The index of the task in its course, and the course's length.
    fn place(&self) -> Option<(usize, usize)> {
        match self.attempt.course {
            Course::Retry { ref tasks, index, .. } => Some((index, tasks.len())),
            Course::Lesson { ref id, step, .. } => Some((step, self.lessons.find(id)?.steps.len())),
            Course::Mistakes { ref due, index } => Some((index, due.len())),
            Course::Puzzle { .. } | Course::Daily { .. } | Course::Opening { .. } => None,
        }
    }

    fn header(&self, ui: &Ui) -> page::Header {
        let (index, count) = self.place().unwrap_or_default();
        let numbered = |id| say!(id, number = index + 1, count = count);
        let (title, subtitle) = match self.attempt.course {
            Course::Retry { .. } => (say!("retry-mistakes"), numbered("mistake-of")),
            Course::Mistakes { .. } => (say!("your-mistakes"), numbered("mistake-of")),
            Course::Lesson { ref id, .. } if count == 1 => {
                (words::task::lesson_title(id), String::new())
            }
            Course::Lesson { ref id, .. } => (words::task::lesson_title(id), numbered("step-of")),
            Course::Opening { ref family, .. } => (
                say!("openings"),
                family.as_deref().map(words::task::opening_title).unwrap_or_default(),
            ),
            Course::Daily { date, .. } => (say!("daily-puzzle"), self.standing.daily_caption(date)),
            Course::Puzzle { kind, follows_rating } => {
                let shows_rating = follows_rating && !ui.is_for_child();
                (say!("puzzle"), self.standing.puzzle_caption(G::KIND, kind, shows_rating))
            }
        };
        page::Header::new(title).subtitle(subtitle)
    }

    /// The difficulty to go on to, once those of this one have become easy.
    fn harder(&self) -> Option<Difficulty> {
        let Course::Puzzle { kind: PuzzleKind::Of(difficulty), follows_rating: false } =
            self.attempt.course
        else {
            return None;
        };
        let puzzles = &self.standing.progress.practice(G::KIND).puzzles;
        puzzles.harder_than(difficulty).filter(|_| self.attempt.is_solved)
    }

    /// The tutor's latest word comes first, so that it is in sight on a phone.
    fn show_cards(&self, ui: &mut Ui) {
        let attempt = &*self.attempt;
        let briefing = words::task::briefing(&attempt.task);
        if attempt.is_finished() {
            let is_puzzle = match attempt.course {
                // A puzzle about strategy has a closing sentence of its own.
                Course::Puzzle { kind: PuzzleKind::About(idea), .. } => {
                    matches!(idea, PuzzleIdea::Win(_))
                }
                ref course => matches!(course, Course::Puzzle { .. } | Course::Daily { .. }),
            };
            let idea = is_puzzle.then(|| G::name_idea(self.table.game(), attempt.base())).flatten();
            self.standing
                .praise(attempt, idea.unwrap_or(briefing.praise), !ui.is_for_child())
                .show(ui);
            self.harder().into_iter().for_each(|harder| feedback::suggest_harder(harder).show(ui));
        } else {
            feedback::remark(&self.tutor, &self.table, attempt)
                .into_iter()
                .for_each(|it| it.show(ui));
            Remark::new(Tone::Neutral, briefing.headline, briefing.prompt).show(ui);
        }
    }

    /// How far the course has come: a lesson's steps, or the week of daily puzzles.
    fn show_course(&self, ui: &mut Ui) {
        let attempt = &self.attempt;
        let Some((current, count)) = self.place() else {
            if matches!(attempt.course, Course::Daily { .. }) {
                let week = self.standing.week();
                let rect = flow::space(ui, week.height());
                week.draw(ui, rect);
            }
            return;
        };
        if attempt.tested_course().is_some() {
            return;
        }
        let is_done = |index: usize| {
            (index < current && !attempt.skipped.contains(&index))
                || (index == current && attempt.is_solved)
        };
        let bar = flow::space(ui, 6.0);
        widgets::steps(ui, bar, count, is_done);
        let Course::Lesson { id, .. } = &attempt.course else { return };
        if ui.window_layout().upright {
            return;
        }
        let steps = self.lessons.find(id).into_iter().flat_map(|lesson| &lesson.steps);
        for (index, step) in steps.enumerate() {
            let colors = ui.palette();
            let style = if index == current { text::STRONG } else { text::DETAIL.size(15.0) };
            let headline = words::task::briefing(step).headline;
            let row =
                flow::space(ui, style.height(ui, ui.available_width() - 34.0, &headline) + 4.0);
            let (sign, color) = match is_done(index) {
                true => ("✓".to_owned(), colors.accent),
                false => (
                    (index + 1).to_string(),
                    if index == current { colors.text } else { colors.muted },
                ),
            };
            widgets::badge(
                ui,
                row.left_center() + egui::vec2(12.0, 0.0),
                10.0,
                &sign,
                color,
                colors,
            );
            style.paint(ui, row.with_min_x(row.left() + 34.0), Align2::LEFT_CENTER, &headline);
        }
    }

    /// What a hint or the solution would cost, while that is still to lose.
    fn cost_of_help(&self, ui: &Ui) -> Option<String> {
        match self.attempt.course {
            _ if !self.attempt.is_first_try => None,
            Course::Daily { date, .. } if !self.standing.is_daily_solved(G::KIND, date) => {
                Some(say!("cost-stars"))
            }
            Course::Puzzle { kind: PuzzleKind::Of(_), .. } if !ui.is_for_child() => {
                Some(say!("cost-points"))
            }
            _ => None,
        }
    }

    fn show_tools(&mut self, ui: &mut Ui) {
        let is_shown = self.table.is_held_by_tutor();
        let cost = self.cost_of_help(ui);
        let can_restart = self.table.ply() > self.attempt.base() || is_shown;
        let again = button!("try-again").cost(cost.clone()).enabled(can_restart);
        let (label, next) = onward::next(&self.attempt, self.table.game(), &self.lessons);
        let mut tools: Vec<(Button, fn(&mut Self, &Ui))> = vec![
            (button!("hint").tool(Icon::Hint).cost(cost.clone()).enabled(!is_shown), |task, _| {
                task.tutor.ask_for_hint(&task.table)
            }),
            (button!("solution").tool(Icon::Eye).cost(cost.clone()), |task, _| {
                task.tutor.ask_for_solution()
            }),
        ];
        if !self.attempt.task.is_strict {
            let undo = button!("undo").tool(Icon::Undo).cost(cost).enabled(self.table.can_undo());
            tools.push((undo, |_, ui| ui.send(TableRequest::<G>::Undo)));
        }
        if feedback::is_stuck(&self.table, &self.attempt) {
            self.tutor.wants_restart |= again.inviting().show(ui);
        } else {
            tools.push((again.tool(Icon::Redo), |task, _| task.tutor.wants_restart = true));
        }
        let icon = if matches!(next, Onward::Back) { Icon::Back } else { Icon::Next };
        tools.push((Button::new("skip", label).tool(icon), Self::go_on));
        if let Some(action) = row::choose(ui, tools) {
            action(self, ui);
        }
    }

    fn show_onward(&mut self, ui: &mut Ui) {
        let (label, _) = onward::next(&self.attempt, self.table.game(), &self.lessons);
        if Button::new("next", label).main(true).show(ui) {
            self.go_on(ui);
        }
        let (harder, game) = (self.harder(), self.table.game());
        let other = match &self.attempt.course {
            _ if let Some(harder) = harder => {
                let button = button!("go-harder", difficulty = names::difficulty(harder));
                let wanted = &mut self.queue.wanted;
                Some(button.on_press(move |_| *wanted = Some(PuzzleChoice::Of(harder.into()))))
            }
            Course::Retry { players, .. } if !game.position().is_over() => {
                let round = onward::play_on(&self.attempt, game, players);
                Some(button!("play-on-from-here").sends(GameRequest::Start(round)))
            }
            Course::Daily { .. } => self
                .shared
                .request()
                .map(|request| button!("share-result").icon(Icon::Share).sends(request)),
            _ => None,
        };
        let again = button!("try-again").on_press(|_| self.tutor.wants_restart = true);
        row::show(ui, other.into_iter().chain([again]).map(Button::link));
    }

    fn go_on(&mut self, ui: &Ui) {
        match onward::next(&self.attempt, self.table.game(), &self.lessons).1 {
            Onward::Task(next) => ui.send(Navigate::Replace((*next).into())),
            Onward::Puzzle { after, follows_rating } => {
                self.queue.let_go(after);
                self.queue.wanted = Some(if follows_rating {
                    PuzzleChoice::ByRating
                } else {
                    PuzzleChoice::Of(after)
                });
            }
            Onward::Line => ui.send(NextLineWanted),
            Onward::Card => ui.send(CardWanted),
            Onward::Back => ui.send(Navigate::Back),
        }
    }
}
