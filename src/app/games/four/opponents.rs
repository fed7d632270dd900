//! The choice of an opponent among the computer's levels.

use bevy::prelude::{App, Res, ResMut, Resource};
use serde::{Deserialize, Serialize};

use super::{
    coach, portrait, round_against,
    setup::Form,
    terms::{self, ChosenTerms},
};
use crate::{
    app::{
        base::{Keep, Part},
        engine::Engine,
        play::{GamePlugin, GameRequest, LastRound},
        storage::Stored,
        ui::{pen::Mood, prelude::*},
    },
    players::Level,
    progress::{Progress, Stars},
    rules::four::{Board, Color, Position, Start, Terms},
    store::{Coaching, Preferences},
    words::{self, names},
};

const COACH: Dialog = Dialog::named("coach of a new game");

pub(super) fn plugin(app: &mut App) {
    app.init_part::<Choice>().add_screen(Screen::Opponents, draw_opponents);
}

#[derive(Resource, Default, PartialEq, Serialize, Deserialize)]
struct Choice {
    /// `None` until the player picks another than the one that is suggested.
    level: Option<Level>,
    moves_second: bool,
}

impl Part for Choice {
    fn key() -> String {
        "choice".to_owned()
    }
}

fn draw_opponents(
    mut canvas: Canvas,
    (mut choice, mut form): (ResMut<Choice>, ResMut<Form>),
    (progress, last): (Res<Stored<Progress>>, Res<LastRound<Position>>),
    mut preferences: ResMut<Stored<Preferences>>,
    (mut chosen, mut engine): (ResMut<ChosenTerms>, ResMut<Engine>),
) {
    let ui = &mut canvas.ui("opponents");
    let terms = **chosen;
    let next = progress.records.next_opponent(ui.is_for_child());
    let level = choice.level.unwrap_or(next);
    let coaching = Position::coaching(&preferences);
    let rating = if ui.is_for_child() || !terms.are_classic() {
        String::new()
    } else {
        words::career::rating(progress.rating.latest())
    };
    page::show(
        ui,
        &page::Header::new(say!("who-will-you-play")).subtitle(rating),
        page::WIDE,
        |ui, footer| {
            let tiles = Level::ALL.iter().map(|&other| {
                let stars = terms.are_classic().then(|| Stars::against(other, &progress.records));
                let is_next = other == next && terms.are_classic();
                tile_of(ui, other, terms.board, other == level, is_next).stars(stars)
            });
            let (tiles, width) =
                (tiles.collect::<Vec<_>>(), if ui.window_layout().roomy { 220.0 } else { 160.0 });
            if let Some(index) = tile::grid(ui, width, tiles) {
                choice.level = Some(Level::ALL[index]);
            }
            if !ui.is_for_child() {
                text::DETAIL.show(ui, &stakes(level, terms, coaching));
            }
            show_other_ways(ui, &mut form, level);
            let ui = footer.begin(ui);
            let name = names::character(level);
            let color = if choice.moves_second { Color::Yellow } else { Color::Red };
            let order = match (terms.start, choice.moves_second) {
                (Start::Swap, true) => say!("swap-places", who = "other", name = name),
                (Start::Swap, false) => say!("swap-places", who = "you", name = name),
                (_, true) => say!("opponent-starts", name = name),
                (_, false) => say!("you-start"),
            };
            let order = Button::new("order", order).on_press(|_| choice.moves_second ^= true);
            let coach =
                Button::new("coach", coach_label(coaching)).icon(Icon::Coach).opens_dialog(COACH);
            let play = button!("play-opponent", name = name).id("play").icon(Icon::Play).main(true);
            let play = play.on_press(|ui| {
                ui.send(GameRequest::Start(
                    round_against(level, color, terms, &last).with_coaching(coaching),
                ))
            });
            let board = terms::button(terms);
            if ui.available_width() >= page::NARROW {
                row::show(ui, [board, order, coach, play]);
            } else {
                row::show(ui, [board, order, coach]);
                play.show(ui);
            }
        },
    );
    terms::choose_terms(ui, &mut chosen, &mut engine);
    sheet::show(ui, COACH, &say!("coach"), |ui, footer| {
        let cost = if ui.is_for_child() { say!("cost-star") } else { say!("cost-rating") };
        if let Some(coaching) =
            coach::choose_coaching(ui, Color::Red, coaching, terms.are_classic().then_some(cost))
        {
            preferences
                .change(move |preferences| preferences.set_coaching(Position::KIND, coaching));
        }
        button!("done").main(true).closing().show(footer.begin(ui));
    });
}

fn tile_of(ui: &Ui, level: Level, board: Board, is_chosen: bool, is_next: bool) -> Tile<'static> {
    let is_roomy = ui.window_layout().roomy;
    let mood = if is_chosen { Mood::Glad } else { Mood::Calm };
    let tile = Tile::new(level.id()).chosen(is_chosen).upright(is_roomy);
    let tile = tile.picture(if is_roomy { 118.0 } else { 60.0 }, move |ui, rect| {
        portrait::draw(ui, rect, level, mood)
    });
    let tag = if is_next { say!("next-opponent-tag") } else { String::new() };
    let tile = tile.title(names::character(level));
    let tile = if ui.is_for_child() { tile } else { tile.detail(names::level_on(level, board)) };
    let tile = if is_roomy && !ui.is_for_child() {
        tile.detail(names::level_description(level, board))
    } else {
        tile
    };
    tile.line(text::CAPTION.color(ui.palette().accent), tag)
}

/// Who the opponent is, how its stars are earned, and whether the game will be rated.
fn stakes(level: Level, terms: Terms, coaching: Coaching) -> String {
    let description = names::level_description(level, terms.board);
    if !terms.are_classic() {
        return words::sentences([description, say!("rated-only-classic")]);
    }
    let rated = match coaching {
        Coaching::Off => say!("rated-coach-off"),
        Coaching::NearDangers => say!("rated-near-dangers"),
        Coaching::Warnings | Coaching::Values => say!("rated-not"),
    };
    let strength = say!("opponent-rating", name = names::character(level), points = level.rating());
    words::sentences([strength, description, words::career::star_rules(level), rated])
}

fn coach_label(coaching: Coaching) -> String {
    match coaching {
        Coaching::Off => say!("coach-off"),
        Coaching::NearDangers => say!("coach-near-dangers"),
        Coaching::Warnings => say!("coach-warnings"),
        Coaching::Values => say!("coach-values"),
    }
}

fn show_other_ways(ui: &mut Ui, form: &mut Form, level: Level) {
    let ways = [
        (button!("two-at-this-screen").icon(Icon::People).link(), None),
        (button!("watch").icon(Icon::Eye).link(), Some(level)),
    ];
    if let Some(level) = row::choose(ui, ways) {
        form.seat_both(level);
        ui.open(Position::SETUP);
    }
}
