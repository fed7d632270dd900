//! Words for Connect Four's puzzles and mistakes to retry.

use super::{Voice, forecast, ideas, openings, reason};
use crate::{
    catalogue::say,
    coach::{
        four::{Oversight, goal::Refutation},
        puzzle::{Difficulty, PuzzleGenerator},
        task::{Source, Task},
    },
    rules::four::{Column, Forecast, Position, Score},
    words::{
        sentences,
        task::{Briefing, TaskWords},
    },
};

impl TaskWords for Position {
    fn brief_puzzle(task: &Task<Self>) -> Briefing {
        let start = task.game.position();
        if let Source::Idea(idea) = task.source
            && let Some(briefing) = ideas::briefing(idea, start.to_move())
        {
            return briefing;
        }
        if task.goal.floor <= Score::DRAW {
            return Briefing {
                headline: say!("four-defence"),
                prompt: say!("four-defence-prompt", color = start.to_move()),
                praise: say!("four-defence-praise"),
            };
        }
        let goal = task.goal.floor.forecast(start);
        // Where four can be made at once, other columns may well win later.
        let prompt = if goal == Forecast::WinIn(1) {
            "four-puzzle-prompt-at-once"
        } else {
            "four-puzzle-prompt"
        };
        Briefing {
            headline: forecast(goal),
            prompt: say!(prompt, color = start.to_move()),
            praise: say!("four-puzzle-praise"),
        }
    }

    fn brief_mistake(task: &Task<Self>, played: Column) -> Briefing {
        let start = task.game.position();
        let (headline, praise) = match Oversight::of(start, played) {
            Some(Oversight::MissedWin) => ("four-retry-four", "four-retry-four-praise"),
            Some(Oversight::MissedBlock) => ("four-retry-block", "four-retry-block-praise"),
            Some(Oversight::PlayedUnder) => ("four-retry-under", "four-retry-under-praise"),
            Some(Oversight::MissedTrap) => ("four-retry-trap", "four-puzzle-praise"),
            Some(Oversight::AllowedTrap) => ("four-retry-escape", "four-retry-escape-praise"),
            None => match task.goal.floor.forecast(start) {
                Forecast::WinIn(_) => ("four-retry-win", "four-retry-win-praise"),
                Forecast::Draw => ("four-retry-draw", "four-retry-draw-praise"),
                Forecast::LoseIn(_) => ("four-retry-last", "four-retry-last-praise"),
            },
        };
        let prompt = say!(
            "four-retry-prompt",
            color = start.to_move(),
            column = played,
            number = task.game.moves().len() + 1
        );
        let length = start.board().connect();
        Briefing {
            headline: say!(headline, length = length),
            prompt,
            praise: say!(praise, length = length),
        }
    }

    fn brief_opening(task: &Task<Self>, left_with: Option<Column>) -> Briefing {
        openings::briefing(task, left_with)
    }

    fn refute(why: &Refutation) -> String {
        let Some(forecast) = why.forecast else {
            return say!("refutation-unknown", played = why.played);
        };
        if why.is_sound {
            return openings::other_move(why.played, forecast);
        }
        let Some(reply) = why.reply else {
            return say!("refutation-board-full", played = why.played);
        };
        let (id, discs) = match forecast {
            Forecast::LoseIn(discs) => ("refutation-loss", discs),
            Forecast::Draw => ("refutation-draw", 0),
            Forecast::WinIn(discs) => ("refutation-slow-win", discs),
        };
        let answer =
            say!(id, played = why.played, color = why.opponent, reply = reply, discs = discs);
        let voice = Voice { listener: Some(why.opponent.other()), ..Voice::default() };
        let ending = why.reason.as_ref().and_then(|reason| reason::ending(reason, &voice));
        sentences([Some(answer), ending])
    }

    fn describe_puzzles(difficulty: Difficulty) -> String {
        match Self::sizes(difficulty).into_inner() {
            (least, most) if least == most => forecast(Forecast::WinIn(least)),
            (least, most) => say!("four-puzzle-range", least = least, most = most),
        }
    }
}
