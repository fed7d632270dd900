//! The journey's chapters, and the problems of one of them.

use bevy::{
    ecs::system::SystemParam,
    prelude::{App, Res, ResMut, Resource},
};
use bevy_egui::egui::{Rect, Stroke};
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        base::{Keep, Part},
        games::pegs::{self, look::Look, thumbnail},
        play::{GameRequest, LastRound, OpenGame},
        storage::{GameList, ListedGame, Stored},
        ui::{ON_BOARD, prelude::*},
    },
    coach::pegs::journey::{self, Chapter, JourneyProblem},
    progress::{Progress, Records, Stars},
    rules::pegs::Position,
    words::{career::chapter_title, names, pegs::famous, sentences},
};

const CHAPTERS: Dialog = Dialog::named("chapters");

pub(super) fn plugin(app: &mut App) {
    app.init_part::<OpenChapter>().add_screen(Screen::Journey, draw_journey);
}

/// The number of the chapter that the player has turned to. Until then, that of the next problem is shown.
#[derive(Resource, Default, PartialEq, Serialize, Deserialize)]
struct OpenChapter(Option<usize>);

impl Part for OpenChapter {
    fn key() -> String {
        "chapter".to_owned()
    }
}

#[derive(SystemParam)]
pub(super) struct Problems<'w> {
    games: Res<'w, GameList>,
    last: Res<'w, LastRound<Position>>,
}

impl Problems<'_> {
    /// Continues the problem if it was left unfinished, and else starts it.
    pub(super) fn open(&self, ui: &Ui, problem: &'static JourneyProblem) {
        let is_under_way = |listed: &&ListedGame| {
            let unfinished = listed.game.line.to_pegs().filter(|_| listed.game.is_unfinished());
            unfinished.is_some_and(|(game, finish)| (*game.start(), finish) == problem.start())
        };
        match self.games.all().find(is_under_way) {
            Some(listed) => ui.send(OpenGame::Continue(listed.clone())),
            None => ui.send(GameRequest::Start(pegs::journey::round_of(problem, &self.last))),
        }
    }
}

fn draw_journey(
    mut canvas: Canvas,
    mut open: ResMut<OpenChapter>,
    progress: Res<Stored<Progress>>,
    problems: Problems,
) {
    let ui = &mut canvas.ui("journey");
    let records = &progress.records;
    let numbered = |number| journey::chapters().find(|chapter| chapter.number == number);
    let chapter = open.0.and_then(numbered).unwrap_or_else(|| records.next_problem().chapter());
    let stars = say!("star-count", stars = records.stars_for(journey::problems()));
    page::show(ui, &page::Header::new(say!("journey")).subtitle(stars), page::WIDE, |ui, _| {
        let names = [say!("previous-chapter"), say!("next-chapter")];
        let neighbours =
            [chapter.number - 1, chapter.number + 1].map(|number| numbered(number).map(|_| number));
        open.0 = row::pager(ui, &chapter_title(chapter), names, neighbours).or(open.0);
        if !ui.is_for_child() {
            text::DETAIL.centered().show(
                ui,
                &sentences([names::chapter_idea(chapter.id), say!("journey-star-rules")]),
            );
        }
        if let Some(problem) = show_problems(ui, chapter, records) {
            problems.open(ui, problem);
        }
        button!("all-chapters").icon(Icon::Book).link().opens_dialog(CHAPTERS).show(ui);
    });
    sheet::show(ui, CHAPTERS, &say!("all-chapters"), |ui, _| {
        let tiles = journey::chapters().map(|other| {
            let (solved, count) = (records.problems_solved(other.problems), other.problems.len());
            let tile = Tile::new(other.id)
                .picture(52.0, move |ui, rect| draw_problem(ui, rect, &other.problems[count - 1]));
            let tile = tile.title(chapter_title(other)).detail(say!(
                "problems-solved",
                solved = solved,
                count = count
            ));
            tile.progress(solved, count).chosen(other == chapter)
        });
        if let Some(index) = tile::grid(ui, 220.0, tiles) {
            open.0 = Some(index + 1);
            ui.send(Navigate::Dialog(Dialog::CLOSED));
        }
    });
}

fn show_problems(
    ui: &mut Ui,
    chapter: Chapter,
    records: &Records,
) -> Option<&'static JourneyProblem> {
    let next =
        chapter.problems.iter().find(|problem| !Stars::of_problem(problem, records).is_any());
    let side = if ui.window_layout().roomy { 138.0 } else { 84.0 };
    let tiles = chapter.problems.iter().map(|problem| {
        let tile = Tile::new(format!("problem-{}", problem.number))
            .named(say!("problem-number", number = problem.number))
            .upright(true)
            .picture(side, |ui, rect| draw_problem(ui, rect, problem))
            .title(problem.number.to_string())
            .line(text::STRONG.size(14.0), famous::name(problem).unwrap_or_default())
            .detail(say!("problem-par", moves = problem.par));
        tile.stars(Some(Stars::of_problem(problem, records))).suggested(next == Some(problem))
    });
    tile::grid(ui, side + 20.0, tiles).map(|index| &chapter.problems[index])
}

fn draw_problem(ui: &Ui, rect: Rect, problem: &JourneyProblem) {
    let (start, finish) = problem.start();
    let squares = thumbnail::draw_in_look(ui, rect, &start, Look::of(problem));
    for (_, square) in squares.into_iter().filter(|&(hole, _)| finish == Some(hole)) {
        ui.painter().circle_stroke(
            square.center(),
            0.45 * square.width(),
            Stroke::new(1.5, ON_BOARD.caution),
        );
    }
}
