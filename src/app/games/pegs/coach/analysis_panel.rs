//! The panel of the analysis board for pegs.

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, Res, ResMut, Update, in_state};

use super::{
    Coach,
    board::sign,
    moments::{Moment, Story},
};
use crate::{
    app::games::pegs::{panel::count_pegs, setup::Form},
    app::{
        base::Step,
        learn::{Attempt, Lessons},
        play::{
            Analysed, GamePlugin, GameRequest, Round, Strip, TableRequest,
            analysis::{
                FollowAnalysis, Frame, LinePlayer, Page,
                parts::{self, Bar},
            },
        },
        ui::prelude::*,
    },
    coach::pegs::{Chance, review::Review},
    rules::{Rules, pegs::Position},
};

pub(super) fn plugin(app: &mut App) {
    let open = open_on_first_moment.after(FollowAnalysis).in_set(Step::Show);
    app.add_systems(Update, open.run_if(in_state(Position::ANALYSIS)))
        .add_screen(Position::ANALYSIS, draw_panel);
}

/// A review goes to its first key moment as soon as that is known, unless the player has moved on.
fn open_on_first_moment(
    coach: Coach,
    analysed: Res<Analysed<Position>>,
    mut requests: MessageWriter<TableRequest<Position>>,
) {
    if analysed.is_untouched
        && let Some(story) = coach.story(&analysed.original)
    {
        requests.write(analysed.revisit(story.ply_of(story.moments()[0])));
    }
}

fn draw_panel(
    mut canvas: Canvas,
    (coach, analysed, mut frame): (Coach, Res<Analysed<Position>>, Frame<Position>),
    (lessons, mut form): (Res<Lessons<Position>>, ResMut<Form>),
    mut player: ResMut<LinePlayer<Position>>,
) {
    let (ui, table) = (&mut canvas.ui("pegs analysis"), &*coach.table);
    let review = coach.review(&analysed.original);
    let story = coach.story(&analysed.original);
    let is_par_replay = coach.is_par_replay();
    let header =
        if is_par_replay { page::Header::new(say!("par-replay")) } else { frame.header(ui) };
    page::beside_board(ui, &header, |ui, footer| {
        if coach.is_showing_line() {
            coach.explain_review().remark.show(ui);
            let ui = footer.begin(ui);
            // A par counts moves, so the jumps' numbers would only confuse.
            Strip::stepping(table).numbered(!is_par_replay).show(ui);
            return parts::line_buttons(ui, &mut player, table);
        }
        frame.show_pages(ui);
        if *coach.page == Page::Moves {
            frame.show_tree(ui, &|ui, center, path| {
                if analysed.original.moves().starts_with(path) {
                    mark_jump(ui, center, &review, path.len() - 1);
                }
            });
            let ui = footer.begin(ui);
            show_strip(ui, &coach, &review);
            return frame.show_tools(ui);
        }
        if coach.is_exploring() {
            count_pegs(ui, table.game());
        }
        coach.explain_review().remark.show(ui);
        coach.offer_longer_thought(ui, review.has_unknown());
        frame.show_note(ui);
        if coach.original().is_none() {
            return show_strip(footer.begin(ui), &coach, &review);
        }
        if let Some(story) = story {
            show_links(ui, &coach, &analysed, story, &lessons);
        }
        let bars: Vec<_> =
            (0..=analysed.original.moves().len()).map(|ply| bar(ui, &review, ply)).collect();
        let rect = flow::space(ui, 48.0);
        parts::graph(ui, rect, &bars, &analysed, table);
        let ui = footer.begin(ui);
        show_strip(ui, &coach, &review);
        let retry = story.and(coach.target()).and_then(|it| review.retry(&analysed.original, it));
        if let Some(ply) = coach.branch() {
            button!("review-back-to-game").inviting().sends(analysed.revisit(ply)).show(ui);
        } else if let Some(attempt) =
            retry.and_then(|it| Attempt::retrying(table.round(), vec![it]))
        {
            button!("find-better-jump").inviting().opens(attempt).show(ui);
        }
    });
    frame.show_more(ui, || {
        let Round { game, options, .. } = table.round();
        let set_up = button!("set-up-position").icon(Icon::Grid).on_press(|ui| {
            *form = Form::editing(*game.position(), *options);
            ui.open(Position::SETUP);
        });
        let onward = Round::resumed(game.up_to(table.ply()), Position::people(), *options);
        let play =
            button!("play-on-from-here").icon(Icon::Play).enabled(!game.position().is_over());
        vec![set_up, play.sends(GameRequest::Start(onward))]
    });
}

fn show_strip(ui: &mut Ui, coach: &Coach, of_original: &Review) {
    let of_tried = coach.branch().map(|_| coach.review(coach.table.game()));
    let listed = of_tried.as_ref().unwrap_or(of_original);
    Strip::stepping(&coach.table)
        .marked(|ui, center, index| mark_jump(ui, center, listed, index))
        .show(ui);
}

/// After the losing jump there is nothing left to judge.
fn mark_jump(ui: &Ui, center: egui::Pos2, review: &Review, index: usize) {
    let was_open = review.chance(index).is_some_and(|chance| chance != Chance::Gone);
    if was_open && review.chance(index + 1).is_some() {
        let (sign, color, _) = sign(review.chance(index + 1), ui.palette());
        widgets::badge(ui, center, 8.0, sign, color, ui.palette());
    }
}

/// A lost game's line to watch, its lesson and its key moments.
fn show_links(
    ui: &mut Ui,
    coach: &Coach,
    analysed: &Analysed<Position>,
    story: Story,
    lessons: &Lessons<Position>,
) {
    let is_at_better = matches!(coach.moment_on_board(story), Some(Moment::Better(_)));
    let (watch, line) = match story.best_try() {
        Some(line) if !is_at_better => (button!("show-best-try"), Some(line)),
        _ => (button!("show-better-way"), story.better_way()),
    };
    let watch = line.map(|line| {
        let as_played = Round { game: analysed.original.clone(), ..coach.table.round().clone() };
        watch
            .id("show-line")
            .on_press(move |ui| ui.open(analysed.line_route(&as_played, story.ply, &line)))
    });
    let lesson = button!("lesson").icon(Icon::Book).link();
    let lesson =
        lesson.on_press(|ui| lessons.visit(story.lesson()).into_iter().for_each(|it| ui.open(it)));
    row::show(ui, watch.into_iter().chain([lesson]));
    text::CAPTION.show(ui, &say!("key-moments"));
    for moment in story.moments() {
        let (id, headline, note) = match moment {
            Moment::Trouble(_) => ("trouble", story.headline(moment), say!("moment-trouble-role")),
            Moment::Cause => ("cause", story.headline(moment), say!("moment-cause-role")),
            Moment::Proof => ("proof", story.headline(moment), say!("moment-proof-role")),
            // The jump is not named beside the button that asks for it.
            Moment::Better(_) => ("better", say!("moment-better-role"), say!("show-answer")),
        };
        let ply = story.ply_of(moment);
        let tile = parts::moment(format!("moment-{id}"), story.number_of(moment), headline, note);
        tile.chosen(coach.is_at(ply)).on_press(|ui| ui.send(analysed.revisit(ply))).show(ui);
    }
}

fn bar(ui: &Ui, review: &Review, ply: usize) -> Option<Bar> {
    let chance = review.chance(ply)?;
    let height = match chance {
        Chance::Open => 0.9,
        Chance::Gone => -0.9,
        Chance::Unknown => 0.0,
    };
    let is_marked = review.losing_ply().is_some_and(|losing| losing + 1 == ply);
    Some(Bar { height, color: sign(Some(chance), ui.palette()).1, is_marked })
}
