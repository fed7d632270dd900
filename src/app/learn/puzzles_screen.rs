//! A game's daily puzzle and its five difficulties.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::EguiPrimaryContextPass;
use jiff::Timestamp;

use super::supply::{Choice, Supply};
use crate::{
    app::{
        flow::{Layer, Screen},
        play::Playable,
        screens::{Card, Page},
        storage::Stored,
    },
    coach::puzzle::Difficulty,
    store::{LocalTime, Progress},
};

pub(super) fn plugin<G: Playable>(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_puzzles::<G>.in_set(Layer::Screen).run_if(in_state(Screen::Puzzles(G::KIND))),
    );
}

fn draw_puzzles<G: Playable>(
    mut page: Page,
    mut supply: ResMut<Supply<G>>,
    progress: Res<Stored<Progress>>,
) {
    let (puzzles, now) = (progress.puzzles(G::KIND), LocalTime::at(Timestamp::now()));
    let is_daily_done = puzzles.streak.is_some_and(|streak| streak.covers(now.date()));
    let choices: Vec<Choice> =
        [Choice::Daily].into_iter().chain(Difficulty::ALL.map(Choice::Of)).collect();
    let card = |&choice: &Choice| {
        let (title, detail) = match choice {
            Choice::Daily => {
                let streak = match puzzles.streak.map_or(0, |streak| streak.days_at(now)) {
                    0 => "Start a streak".to_owned(),
                    1 => "Streak: 1 day".to_owned(),
                    days => format!("Streak: {days} days"),
                };
                let today = if is_daily_done {
                    "✓ Solved today".to_owned()
                } else {
                    now.date().strftime("%-d %B").to_string()
                };
                ("Daily puzzle", format!("{today}\n{streak}"))
            }
            Choice::Of(difficulty) => (
                difficulty.title(),
                format!("{}\n{} solved", G::describe(difficulty), puzzles.solved(difficulty)),
            ),
        };
        let suggested = if is_daily_done || puzzles.recent().is_empty() {
            Choice::Of(puzzles.suggested())
        } else {
            Choice::Daily
        };
        let position = supply.ready(choice).map(|puzzle| *puzzle.game.position());
        Card {
            title: title.to_owned(),
            detail,
            position,
            progress: None,
            is_suggested: choice == suggested,
        }
    };
    if let Some(index) =
        page.gallery("Puzzles", Screen::Puzzles, choices.iter().map(card).collect())
    {
        supply.wanted = Some(choices[index]);
    }
}
