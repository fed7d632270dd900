//! The side panel during a task.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Ui},
};

use super::{
    course::{Syllabus, lesson_round},
    supply::{Choice, Supply},
    tutor::Tutor,
};
use crate::{
    app::{
        flow::Layer,
        layout::{Cut, GAP, TARGET},
        play::{Attempt, Course, Panel, Playable, Round, Table, TableRequest},
        storage::Stored,
        theme::{Remark, Themed, Tone, button::Button, text, widgets},
    },
    coach::lesson::Lesson,
    store::Progress,
};

pub(super) fn plugin<G: Playable>(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_panel::<G>.in_set(Layer::Screen).run_if(in_state(G::SCREEN)),
    );
}

fn draw_panel<G: Playable>(
    mut panel: Panel<G>,
    table: Res<Table<G>>,
    mut tutor: ResMut<Tutor<G>>,
    mut supply: ResMut<Supply<G>>,
    progress: Res<Stored<Progress>>,
    syllabus: Res<Syllabus<G>>,
) {
    let Some(attempt) = table.round().attempt() else { return };
    let ((ui, mut rooms), is_large) = (panel.open(), panel.is_tall());
    let Attempt { task, course, is_shown } = attempt;
    show_course(&ui, rooms.first(), course, tutor.is_solved, &progress);
    let (said, is_stuck) =
        (tutor.is_solved.then_some(&task.praise), table.position().is_over() && !task.is_strict);
    match said {
        Some(praise) => Remark::new(Tone::Good, "Well done", praise),
        None => Remark::new(Tone::Neutral, &task.headline, &task.prompt),
    }
    .large(is_large)
    .show(&ui, rooms.first());

    let harder = match *course {
        Course::Puzzle { difficulty, daily: None } if tutor.is_solved => {
            progress.puzzles(G::KIND).harder_than(difficulty)
        }
        _ => None,
    };
    let hint = tutor.suggestion(&table).filter(|_| tutor.is_hinting(&table));
    let feedback = match (harder, hint, tutor.correction()) {
        (Some(harder), ..) => Some(Remark::new(
            Tone::Neutral,
            "These have become easy",
            format!("Try {} next?", harder.title()),
        )),
        (_, Some(chosen), why) => Some(Remark::new(
            Tone::Good,
            G::suggest(chosen),
            why.filter(|_| !task.is_strict).unwrap_or("It is marked on the board."),
        )),
        (_, _, Some(why)) => Some(Remark::new(
            Tone::Caution,
            if *is_shown { "Not that one" } else { "Try another move" },
            why,
        )),
        _ if *is_shown => {
            Some(Remark::new(Tone::Neutral, "The solution", "Watch, and then try it yourself."))
        }
        _ if is_stuck && !table.position().has_reached(task.goal) => {
            Some(Remark::new(Tone::Caution, "No move is left", "Undo, or try again."))
        }
        _ => None,
    };
    if let Some(feedback) = feedback {
        feedback.large(is_large).show(&ui, &mut rooms.last);
    }

    let [again, next] = rooms.last.cut_bottom(TARGET, GAP).columns(GAP);
    let row = rooms.last.cut_bottom(TARGET, GAP);
    if let Some(harder) = harder {
        if Button::new(&format!("Go on to {}", harder.title())).show(&ui, row) {
            supply.wanted = Some(Choice::Of(harder));
        }
    } else if !tutor.is_solved {
        let count = if task.is_strict { 2 } else { 3 };
        let [hint, solution, undo] = [0, 1, 2].map(|index| row.cell(count, 1, GAP, index));
        if Button::new("Hint").enabled(!is_shown).show(&ui, hint) {
            tutor.ask_for_hint(&table);
        }
        if Button::new("Solution").show(&ui, solution) {
            tutor.ask_for_solution();
        }
        if !task.is_strict && Button::new("Undo").enabled(table.can_undo()).show(&ui, undo) {
            panel.requests.write(TableRequest::Undo);
        }
    }
    if Button::new("Try again").enabled(table.ply() > attempt.base() || *is_shown).show(&ui, again)
    {
        panel.requests.write(TableRequest::NewGame);
    }
    let (label, onward) = onward(course, &table, &syllabus, tutor.is_solved);
    if Button::new(label).named("Next").main(tutor.is_solved).show(&ui, next) {
        match (onward(), course) {
            (Some(round), _) => _ = panel.requests.write(TableRequest::Begin(round)),
            (None, &Course::Puzzle { difficulty, daily: None }) => {
                supply.wanted = Some(Choice::Of(difficulty))
            }
            (None, _) => _ = panel.requests.write(TableRequest::Back),
        }
    }
    if let Course::Lesson { lesson, step } = course {
        list_steps(&ui, rooms.last, lesson, step + usize::from(tutor.is_solved));
    }
    let title = match course {
        Course::Retry { .. } => "Retry my mistakes",
        Course::Lesson { lesson, .. } => &lesson.title,
        Course::Puzzle { daily: Some(_), .. } => "Daily puzzle",
        Course::Puzzle { .. } => "Puzzle",
    };
    panel.header(&ui, title, G::TITLE);
}

/// Where this task stands in its course, from the top of `room`.
fn show_course<G: Playable>(
    ui: &Ui,
    room: &mut Rect,
    course: &Course<G>,
    is_solved: bool,
    progress: &Progress,
) {
    let mut line = room.cut_top(18.0, GAP).shrink2((4.0, 0.0).into());
    let (name, index, count) = match course {
        Course::Retry { tasks, index, .. } => ("MISTAKE", *index, tasks.len()),
        Course::Lesson { lesson, step } => ("STEP", *step, lesson.steps.len()),
        Course::Puzzle { difficulty, daily } => {
            let puzzles = progress.puzzles(G::KIND);
            let words = match daily {
                Some(opened) => {
                    let streak = puzzles.streak.map_or(0, |streak| streak.days_at(*opened));
                    format!("{} · streak {streak}", opened.date().strftime("%-d %B"))
                }
                None => format!("{} · {} solved", difficulty.title(), puzzles.solved(*difficulty)),
            };
            text::CAPTION.line(ui, line, Align2::LEFT_CENTER, &words.to_uppercase());
            return;
        }
    };
    let caption = text::CAPTION.line(
        ui,
        line,
        Align2::LEFT_CENTER,
        &format!("{name} {} OF {count}", index + 1),
    );
    line.cut_left(caption.width(), 12.0);
    widgets::progress(ui, line.shrink2((0.0, 6.0).into()), index + usize::from(is_solved), count);
}

/// The whole lesson at the foot of `room`, if there is room, with the first `done` steps ticked.
fn list_steps<G: Playable>(ui: &Ui, mut room: Rect, lesson: &Lesson<G>, done: usize) {
    let (colors, height) = (ui.palette(), 32.0 * lesson.steps.len() as f32);
    if room.height() < height + 2.0 * GAP {
        return;
    }
    let list = room.cut_bottom(height + GAP, 0.0).shrink2((6.0, GAP / 2.0).into());
    for (index, step) in lesson.steps.iter().enumerate() {
        let mut row = list.cell(1, lesson.steps.len(), 0.0, index);
        let (sign, color) = if index < done {
            ("✓".to_owned(), colors.accent)
        } else {
            ((index + 1).to_string(), if index == done { colors.text } else { colors.muted })
        };
        widgets::badge(ui, row.cut_left(20.0, 12.0).center(), 10.0, &sign, color, colors);
        let style = if index == done { text::STRONG } else { text::DETAIL.size(15.0) };
        style.fitted(ui, row.width(), &step.headline).line(
            ui,
            row,
            Align2::LEFT_CENTER,
            &step.headline,
        );
    }
}

/// The label of the button that leads on, and a way to make the round that it leads to, if there is one.
fn onward<'a, G: Playable>(
    course: &'a Course<G>,
    table: &'a Table<G>,
    syllabus: &'a Syllabus<G>,
    is_solved: bool,
) -> (&'static str, Box<dyn FnOnce() -> Option<Round<G>> + 'a>) {
    let next = if is_solved { "Next" } else { "Skip" };
    match course {
        Course::Retry { review, tasks, index } if index + 1 < tasks.len() => {
            let course = move || Course::Retry {
                review: review.clone(),
                tasks: tasks.clone(),
                index: index + 1,
            };
            (next, Box::new(move || Some(Round::of_task(tasks[index + 1].clone(), course()))))
        }
        Course::Lesson { lesson, step } if step + 1 < lesson.steps.len() => {
            (next, Box::new(move || Some(lesson_round(lesson, step + 1, Some(table.game())))))
        }
        Course::Lesson { lesson, .. } if let Some(following) = syllabus.after(lesson) => (
            if is_solved { "Next lesson" } else { next },
            Box::new(move || Some(lesson_round(following, 0, None))),
        ),
        Course::Puzzle { daily: None, .. } => (next, Box::new(|| None)),
        _ => (if is_solved { "Done" } else { "Leave" }, Box::new(|| None)),
    }
}
