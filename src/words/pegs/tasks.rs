//! Words for the lessons, puzzles and mistakes of Peg Solitaire.

use super::{Notation, course, list, reason, steps};
use crate::{
    catalogue::say,
    coach::{
        pegs::{
            BoardCourse,
            goal::{Goal, Refutation},
            package_taught,
        },
        puzzle::{Difficulty, PuzzleGenerator},
        task::Task,
    },
    rules::pegs::{Jump, Position},
    words::{
        names, sentences,
        task::{Briefing, TaskWords, written_step},
    },
};

impl TaskWords for Position {
    fn brief_lesson(id: &str, step: usize) -> Briefing {
        if let Some((course, stage)) = BoardCourse::of_lesson(id) {
            return course::brief(course, stage, step);
        }
        let written = written_step(id, step);
        let package = package_taught(id, step).map(steps::introduce);
        Briefing { prompt: sentences([Some(written.prompt), package]), ..written }
    }

    fn brief_puzzle(task: &Task<Self>) -> Briefing {
        let start = task.game.position();
        let board = names::board(start.shape());
        Briefing {
            headline: say!("leave-one-peg"),
            prompt: say!("pegs-puzzle-prompt", pegs = start.peg_count(), board = board),
            praise: say!("pegs-puzzle-praise"),
        }
    }

    fn brief_mistake(task: &Task<Self>, played: Jump) -> Briefing {
        let number = task.game.moves().len() + 1;
        let played = Notation::FromTo.write(played);
        match task.goal {
            Goal::Score { pegs, .. } => Briefing {
                headline: say!("pegs-retry-score"),
                prompt: say!(
                    "pegs-retry-score-prompt",
                    number = number,
                    jump = played,
                    pegs = pegs
                ),
                praise: say!("pegs-retry-score-praise", pegs = pegs),
            },
            Goal::OnePeg { .. } | Goal::Pattern(_) | Goal::AnyJumps { .. } => Briefing {
                headline: say!("pegs-retry"),
                prompt: say!("pegs-retry-prompt", number = number, jump = played),
                praise: say!("pegs-retry-praise"),
            },
        }
    }

    fn refute(why: &Refutation) -> String {
        match why {
            Refutation::NotFound => say!("pegs-refutation-not-found"),
            Refutation::Lost(why) => say!("pegs-refutation-lost", reason = reason::explain(why)),
            Refutation::PatternOutOfReach { extra, missing } if extra.is_empty() => {
                say!(
                    "pegs-refutation-pattern-missing",
                    holes = list(missing),
                    count = missing.len()
                )
            }
            Refutation::PatternOutOfReach { extra, .. } => {
                say!("pegs-refutation-pattern-extra", holes = list(extra), count = extra.len())
            }
        }
    }

    fn describe_puzzles(difficulty: Difficulty) -> String {
        say!("pegs-puzzle-range", pegs = Self::sizes(difficulty).into_inner().1)
    }
}
