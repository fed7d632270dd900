//! A game's daily puzzle and its five difficulties.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::EguiPrimaryContextPass;

use super::page::{Card, Page};
use crate::{
    app::{
        base::{Layer, Screen},
        learn::{PuzzleChoice, PuzzleQueue},
        play::GamePlugin,
        storage::Stored,
    },
    catalogue::say,
    coach::puzzle::Difficulty,
    store::{LocalTime, Progress},
    words::{self, names},
};

pub(super) fn plugin<G: GamePlugin>(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_puzzles::<G>.in_set(Layer::Screen).run_if(in_state(Screen::Puzzles(G::KIND))),
    );
}

fn draw_puzzles<G: GamePlugin>(
    mut page: Page,
    mut queue: ResMut<PuzzleQueue<G>>,
    progress: Res<Stored<Progress>>,
) {
    let puzzles = progress.puzzles(G::KIND);
    let now = LocalTime::now();
    let is_daily_done = puzzles.streak.is_some_and(|streak| streak.is_done_at(now));
    let choices: Vec<PuzzleChoice> =
        [PuzzleChoice::Daily].into_iter().chain(Difficulty::ALL.map(PuzzleChoice::Of)).collect();
    let card = |&choice: &PuzzleChoice| {
        let (title, lines) = match choice {
            PuzzleChoice::Daily => {
                let days = puzzles.streak.map_or(0, |streak| streak.days_at(now));
                let today = if is_daily_done {
                    say!("daily-solved")
                } else {
                    words::dates::day(now.date())
                };
                (say!("daily-puzzle"), [today, say!("streak", days = days)])
            }
            PuzzleChoice::Of(difficulty) => {
                let standing = if queue.has_waiting(difficulty) {
                    say!("puzzle-waits")
                } else {
                    say!("puzzles-solved", solved = puzzles.solved(difficulty))
                };
                (names::difficulty(difficulty), [G::describe_puzzles(difficulty), standing])
            }
        };
        let suggested = if is_daily_done || puzzles.recent().is_empty() {
            PuzzleChoice::Of(puzzles.suggested())
        } else {
            PuzzleChoice::Daily
        };
        let position = queue.ready(choice).map(|puzzle| *puzzle.game.position());
        Card {
            title,
            detail: lines.join("\n"),
            position,
            progress: None,
            is_suggested: choice == suggested,
        }
    };
    if let Some(index) =
        page.gallery(&say!("puzzles"), Screen::Puzzles, choices.iter().map(card).collect())
    {
        queue.wanted = Some(choices[index]);
    }
}
