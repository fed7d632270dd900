//! The rating, the stars, what games are lost to, and the results against each level and by opening.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Local, Res},
};

use super::graph;
use crate::{
    app::{
        games::four::portrait,
        learn::{Lessons, Standing, lesson_step},
        ui::{pen::Mood, prelude::*},
    },
    app::{
        games::four::{
            losses::Remedies,
            openings::{
                self,
                results::{self, ByFamily},
            },
        },
        play::GameView,
        storage::GameList,
    },
    coach::four::openings::Repertoire,
    players::Level,
    progress::{ByHelp, Stars, Tally},
    rules::{
        GameKind,
        four::{Position, Terms},
    },
    words::{self, names},
};

#[derive(SystemParam)]
pub(super) struct FourProgress<'w, 's> {
    remedies: Remedies<'w>,
    games: Res<'w, GameList>,
    by_family: Local<'s, ByFamily>,
    standing: Standing<'w>,
    lessons: Res<'w, Lessons<Position>>,
}

impl FourProgress<'_, '_> {
    pub(super) fn show(&mut self, ui: &mut Ui) {
        let is_for_child = ui.is_for_child();
        if !is_for_child {
            flow::cards(ui, 340.0, 2, |ui, index| {
                if index == 0 { self.show_rating(ui) } else { self.show_facts(ui) }
            });
            self.show_causes(ui);
        }
        let records = &self.standing.progress.records;
        flow::section(ui, &say!("records"));
        tile::grid(
            ui,
            240.0,
            Level::ALL.iter().map(|&level| {
                let tile = record_of(level, Terms::default(), records.against(level), is_for_child);
                tile.stars(Some(Stars::against(level, records)))
            }),
        );
        if !is_for_child {
            text::DETAIL.show(ui, &say!("records-four-note"));
            self.show_other_boards(ui);
            self.show_openings(ui);
        }
    }

    fn show_other_boards(&self, ui: &mut Ui) {
        for (&terms, results) in &self.standing.progress.records.other_results {
            flow::section(ui, &say!("records-on", board = words::four::terms(terms)));
            let tiles = Level::ALL.iter().filter_map(|&level| {
                Some(record_of(level, terms, *results.get(level.id())?, false))
            });
            tile::grid(ui, 240.0, tiles);
        }
    }

    fn show_causes(&mut self, ui: &mut Ui) {
        for (index, (cause, games)) in self.standing.progress.causes().into_iter().enumerate() {
            if index == 0 {
                flow::section(ui, &words::four::commonest_cause(cause));
            }
            self.remedies.show(
                ui,
                &say!("games-lost", games = games),
                &words::four::cause(cause),
                cause,
            );
        }
    }

    fn show_openings(&mut self, ui: &mut Ui) {
        let tiles = Repertoire::all_families().filter_map(|family| {
            let tally = self.by_family.of(family, &self.games)?;
            let tile = Tile::new(family.id).picture(52.0, |ui, rect| family.picture.draw(ui, rect));
            let tile = tile
                .title(words::four::openings::name(family))
                .detail(say!("as-color", color = family.side));
            Some(
                tile.detail(results::word(tally))
                    .on_press(|ui| ui.open(openings::route_of(family))),
            )
        });
        let tiles: Vec<Tile> = tiles.collect();
        if !tiles.is_empty() {
            flow::section(ui, &say!("results-by-opening"));
            tile::grid(ui, 280.0, tiles);
        }
    }

    fn show_rating(&self, ui: &mut Ui) {
        let curve = &self.standing.progress.rating;
        text::HEADING.show(ui, &words::career::rating(curve.latest()));
        if curve.latest().is_some() {
            let rect = flow::space(ui, 130.0);
            graph::show(ui, rect, curve);
        } else {
            text::BODY.show(ui, &say!("rating-graph-empty"));
        }
        text::DETAIL.show(ui, &say!("rating-note"));
    }

    fn show_facts(&self, ui: &mut Ui) {
        let progress = &self.standing.progress;
        let stars: usize =
            Level::ALL.iter().map(|&level| Stars::against(level, &progress.records).count()).sum();
        widgets::fact(
            ui,
            &say!("fact-stars"),
            &say!("stars-of", stars = stars, count = Stars::MOST * Level::ALL.len()),
        );
        widgets::fact(ui, &say!("puzzles"), &self.standing.puzzle_rating(GameKind::Four));
        let commonest = progress.practice(GameKind::Four).mistakes.commonest_oversight();
        let (habit, lesson) = match commonest {
            Some((oversight, times)) => (
                say!("habit-and-times", habit = words::career::habit(oversight), times = times),
                self.lessons.find(oversight.lesson()),
            ),
            None => (say!("records-none"), self.lessons.next_to_take(progress)),
        };
        widgets::fact(ui, &say!("fact-oversight"), &habit);
        if let Some(lesson) = lesson {
            let link = button!("lesson-link", title = words::task::lesson_title(&lesson.id))
                .icon(Icon::Book)
                .link();
            link.on_press(|ui| ui.open(lesson_step(lesson, 0, None, false))).show(ui);
        }
    }
}

fn record_of(
    level: Level,
    terms: Terms,
    tallies: ByHelp<Tally>,
    is_for_child: bool,
) -> Tile<'static> {
    let line = |id, tally @ Tally { wins, draws, losses }: Tally| match tally == Tally::default()
        || is_for_child
    {
        true => String::new(),
        false => {
            say!(id, result = say!("records-tally", wins = wins, draws = draws, losses = losses))
        }
    };

    let tile = Tile::new(format!("{level} {} {}", terms.board, terms.start.id()))
        .inert()
        .picture(52.0, move |ui, rect| portrait::draw(ui, rect, level, Mood::Calm));
    let tile = tile.title(say!(
        "character-and-level",
        name = names::character(level),
        level = names::level_on(level, terms.board)
    ));
    tile.detail(line("records-unaided", tallies.unaided))
        .detail(line("records-aided", tallies.aided))
}
