//! The Peg Solitaire lessons' goals and marks, as `assets/lessons/pegs.json` writes them.

use serde::Deserialize;

use super::{
    BoardCourse, Stage,
    goal::{Goal, MOST_JUMPS_TO_A_PATTERN},
};
use crate::{
    coach::lesson::{Lesson, LessonSource},
    rules::pegs::{Hole, Position},
};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Aim {
    OnePeg,
    OnePegOn(String),
    /// These holes emptied, and every other as it was.
    Clear(String),
    /// So many jumps, whichever they are.
    Jumps(usize),
}

impl LessonSource for Position {
    const LESSONS: &str = include_str!("../../../assets/lessons/pegs.json");
    type Aim = Aim;

    fn goal(aim: &Aim, start: &Self) -> Result<Goal, String> {
        let hole = |name: &str| {
            name.parse()
                .and_then(|hole| start.shape().require(hole))
                .map_err(|error| error.to_string())
        };
        match aim {
            Aim::OnePeg => Ok(Goal::OnePeg { finish: None, until: 1 }),
            Aim::OnePegOn(name) => Ok(Goal::OnePeg { finish: Some(hole(name)?), until: 1 }),
            Aim::Jumps(count) => {
                Ok(Goal::AnyJumps { until: start.peg_count().saturating_sub(*count) })
            }
            Aim::Clear(names) if names.split_whitespace().count() > MOST_JUMPS_TO_A_PATTERN => {
                Err(format!("a step can clear {MOST_JUMPS_TO_A_PATTERN} pegs at most"))
            }
            Aim::Clear(names) => {
                let take = |pattern: Self, name| {
                    let hole = hole(name)?;
                    pattern
                        .toggled(hole)
                        .filter(|_| pattern.has_peg(hole))
                        .ok_or(format!("{hole} cannot be cleared"))
                };
                names.split_whitespace().try_fold(*start, take).map(Goal::Pattern)
            }
        }
    }

    fn read_mark(name: &str) -> Option<Hole> {
        name.parse().ok()
    }

    fn generated_lessons() -> Vec<Lesson<Self>> {
        let stages = |course: &BoardCourse| Stage::ALL.map(|stage| course.lesson(stage).clone());
        BoardCourse::all().iter().flat_map(stages).collect()
    }
}
