//! The page of the story: its steps, each drawn on the position of its own move, and what to practise.

use super::{Context, graph, lines, reading::Reading, subject::Subject};
use crate::{
    app::{
        games::four::{
            analysis::Analysis,
            drawing::Drawing,
            explanation::{self, Explanation},
            losses::Remedies,
            openings, view,
        },
        learn::Attempt,
        ui::prelude::*,
    },
    coach::four::{
        grade::Graded,
        story::{Event, Step},
    },
    rules::four::Position,
    words::{self, four::Voice},
};

impl Context<'_> {
    fn step_index(&self) -> Option<usize> {
        self.reading.index(&self.findings.story.steps, self.table, self.analysed)
    }

    /// The step that is on the board.
    pub(super) fn step(&self) -> Option<&Step> {
        Some(&self.findings.story.steps[self.step_index()?])
    }

    fn shows_answer(&self) -> bool {
        self.reading.shows_answer && self.reading.ply == self.table.ply()
    }

    /// The mistakes as tasks, from the easiest to find. The move `first` comes before them all.
    pub(super) fn retries(&self, first: Option<Graded>) -> Option<Attempt<Position>> {
        let mistakes = self.findings.review.as_ref()?.mistakes(self.findings.whose);
        let others = mistakes.iter().map(|moment| moment.graded).filter(|&it| Some(it) != first);
        let tasks = first.into_iter().chain(others).map(|it| it.retry(&self.analysed.original));
        Attempt::retrying(self.table.round(), tasks.collect())
    }

    /// The faulty move of the main line that is on the board, unless a step tells something else of it.
    fn fault(&self) -> Option<&Subject> {
        let is_in_game = self.analysed.is_reading_main_line(self.table);
        let is_told = self.step().is_none_or(|step| step.moment.is_some());
        self.findings.subject.as_ref().filter(|it| is_in_game && is_told && it.is_fault())
    }
}

pub(super) fn explain(context: &Context) -> Explanation {
    let Context { table, findings, analysed, .. } = *context;
    let remark =
        |headline, detail| Explanation::plain(Remark::new(Tone::Neutral, headline, detail));
    let voice = &view::voice(table.round());
    match (context.step(), &findings.subject) {
        (Some(step), _) => explain_step(context, step, voice),
        _ if table.ply() == 0 => remark(say!("review-start"), say!("review-start-detail")),
        _ if analysed.is_untouched => remark(say!("review-working"), say!("review-working-detail")),
        (None, Some(subject)) => subject.explain(table.position(), voice),
        (None, None) if Analysis(context.engine).is_last_move_unknown(table.game()) => {
            let caption = say!("move-caption", number = table.ply());
            Explanation::plain(explanation::unknown(say!("move-unknown-detail"))).caption(caption)
        }
        (None, None) => Explanation::plain(Remark::thinking()),
    }
}

fn explain_step(context: &Context, step: &Step, voice: &Voice) -> Explanation {
    let board = context.table.position();
    let (headline, caption) =
        (words::four::step_headline(step, voice), words::four::step_caption(step));
    let answer = words::four::step_answer(step, voice).filter(|_| context.shows_answer());
    if let Some((answer, (better, graded))) = answer.zip(step.better.as_ref().zip(step.retry)) {
        let drawing = Drawing::of_picture(board, &graded.before, better.picture.clone());
        return Explanation::new(Tone::Good, headline, answer, drawing, voice).caption(caption);
    }
    let tone = match step.event {
        _ if step.moment.is_some_and(|moment| moment.is_praise()) => Tone::Good,
        Event::LeftOpening { .. } if step.moment.is_none() => Tone::Neutral,
        Event::LeftOpening { .. } | Event::Move { .. } => Tone::Caution,
        _ => Tone::Neutral,
    };
    let drawing = Drawing {
        shares: step.shares.clone(),
        plan: step.plan.clone(),
        names_rows: matches!(&step.event, Event::Threat(waiting) if waiting.follows_row_rule),
        ..Drawing::of_picture(board, board, step.picture.clone())
    };
    let detail = words::sentences([
        aside(context, step, voice),
        Some(words::four::step_detail(step, voice)),
    ]);
    let explanation = Explanation::new(tone, headline, detail, drawing, voice).caption(caption);
    match context.fault().and_then(Subject::near_reason) {
        Some(reason) => explanation.note(explanation::habit(reason)),
        None => explanation,
    }
}

/// An extra sentence for a step: that leaving the opening did no harm, or that the missed chance came
/// from an opponent's slip that has no step.
fn aside(context: &Context, step: &Step, voice: &Voice) -> Option<String> {
    let review = context.findings.review.as_ref()?;
    let graded = review.of_move(step.ply.checked_sub(1)?)?;
    match step.event {
        Event::LeftOpening { .. } if !graded.is_fault() => Some(say!("story-no-harm")),
        Event::Move { .. } if graded.slip().is_some() => {
            let slip = review.moves().rfind(|it| it.ply < graded.ply && it.slip().is_some())?;
            let is_told = context.findings.story.steps.iter().any(|it| it.ply == slip.ply + 1);
            let name = &voice.names[slip.mover().seat()];
            let is_others = slip.mover() != graded.mover() && voice.listener != Some(slip.mover());
            (is_others && !is_told)
                .then(|| say!("story-had-slipped", name = name, number = slip.ply + 1))
        }
        _ => None,
    }
}

/// The steps, with the one on the board told in full. On a phone that one comes first, to be in sight.
pub(super) fn show(
    ui: &mut Ui,
    context: &Context,
    remedies: &mut Remedies,
    below_card: impl Fn(&mut Ui),
) {
    let story = &context.findings.story;
    let show_card = |ui: &mut Ui, remedies: &mut Remedies| {
        explain(context).remark.show(ui);
        below_card(ui);
        show_links(ui, context, remedies);
    };
    let in_list =
        context.step_index().filter(|_| ui.window_layout().roomy && !ui.window_layout().upright);
    if in_list.is_none() {
        show_card(ui, remedies);
    }
    let voice = &view::voice(context.table.round());
    for (index, step) in story.steps.iter().enumerate() {
        if in_list == Some(index) {
            show_card(ui, remedies);
            continue;
        }
        let tile =
            Tile::new(format!("step-{}", index + 1)).caption(&words::four::step_caption(step));
        let tile = tile.line(text::STRONG.size(14.5), words::four::step_headline(step, voice));
        if tile.chosen(context.step_index() == Some(index)).show(ui) {
            Reading::of(&story.steps, index).into_iter().for_each(|reading| ui.send(reading));
        }
    }
    let has_lost = story.win.as_ref().is_some_and(|win| Some(win.winner) != context.findings.whose);
    if let Some(cause) = story.cause.filter(|_| has_lost) {
        remedies.show(ui, &say!("lost-to"), &words::four::cause(cause), cause);
    }
    context.show_unknown_moves(ui);
    if !story.steps.is_empty() {
        graph::show(ui, context);
    }
}

/// The ways to see what a step tells of, and its lesson.
fn show_links(ui: &mut Ui, context: &Context, remedies: &Remedies) {
    let Context { table, analysed, .. } = *context;
    let mut links = Vec::new();
    if let Some(step) = context.step() {
        if step.retry.is_some() && step.better.is_some() && !context.shows_answer() {
            let reading =
                context.step_index().and_then(|it| Reading::of(&context.findings.story.steps, it));
            let reading = Reading { shows_answer: true, ..reading.unwrap_or_default() };
            links.push(button!("show-answer").sends(reading));
        }
        if !step.watch.is_empty() {
            let route = analysed.line_route(table.round(), step.ply, &step.watch);
            links.push(button!("watch-it-happen").icon(Icon::Play).opens(route));
        }
    }
    let fault = context.fault();
    let routes = [
        (button!("show-me"), fault.and_then(|fault| lines::line_route(context, fault))),
        (button!("try-to-defend"), fault.and_then(|fault| lines::defence_route(context, fault))),
    ];
    links.extend(routes.into_iter().filter_map(|(button, route)| Some(button.opens(route?))));
    row::show(ui, links.into_iter().map(Button::link));
    if let Some(id) = fault.and_then(|fault| fault.moment?.lesson(Some(fault.near_reason()?))) {
        remedies.lesson_link(id).id("lesson").show(ui);
    }
}

/// What there is to do at this step, and the way to the next.
pub(super) fn show_buttons(ui: &mut Ui, context: &Context) {
    let Context { table, findings, analysed, .. } = *context;
    let steps = &findings.story.steps;
    let has_left_opening =
        matches!(context.step().map(|it| &it.event), Some(Event::LeftOpening { .. }));
    let retry = context.step().map_or(context.fault().map(|it| it.graded), |step| step.retry);
    let action = match (analysed.branch(table), findings.departure, retry) {
        (Some(ply), ..) => Some(button!("review-back-to-game").sends(analysed.revisit(ply))),
        (_, Some(departure), _) if has_left_opening => Some(openings::practise_button(&departure)),
        (.., Some(graded)) => {
            context.retries(Some(graded)).map(|it| button!("find-better-move").opens(it))
        }
        _ => None,
    };
    let later = steps.iter().filter(|step| step.ply <= table.ply()).count();
    let next = Reading::of(steps, context.step_index().map_or(later, |index| index + 1));
    let next = next.map(|reading| button!("next").id("next-step").icon(Icon::Next).sends(reading));
    let mut buttons = action.into_iter().chain(next);
    row::show(ui, buttons.next().map(Button::inviting).into_iter().chain(buttons));
}
