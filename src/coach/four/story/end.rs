//! The last step of a story.

use super::{
    step::{End, Event, Step},
    threats::{MOST_BLOCKS, block_at},
    win::Win,
};
use crate::{
    coach::four::{Picture, ReasonKind, Threat, line::has_room_for_a_line, review::Review},
    rules::{
        Game,
        four::{Cell, Color, Outcome, Position},
    },
};

/// There is none for a game with no move.
pub(super) fn step(game: &Game<Position>, review: &Review, win: Option<&Win>) -> Option<Step> {
    let last = game.moves().len().checked_sub(1)?;
    let position = game.position();
    if let Some(win) = win {
        return won(game, win);
    }
    if position.outcome() == Some(Outcome::Draw) {
        let closed = game.positions().iter().position(|at| !has_room_for_a_line(at))?;
        let blocks = Color::ALL.map(|color| {
            let own = (1..=last + 1).filter(|&number| game.positions()[number].to_move() != color);
            own.filter_map(|number| block_at(game, number)).count()
        });
        let end = End::Full {
            blocks,
            closed: (closed < last).then_some(closed),
            board: position.board(),
        };
        return Some(Step::new(last + 1, Event::End(end), Picture::default()));
    }
    let forecast = review.of_exact_move(last).map(|graded| (-graded.score).forecast(position));
    let end =
        End::Unfinished { to_move: position.to_move(), forecast, is_final: review.is_complete() };
    Some(Step::new(last + 1, Event::End(end), Picture::default()))
}

fn won(game: &Game<Position>, win: &Win) -> Option<Step> {
    let moves = game.moves().len();
    let threat = Threat::at(&game.positions()[moves - 1], win.cell, win.winner)?;
    let threats = win.threats.clone();
    let end = match win.finish {
        ReasonKind::Four => {
            let picture = Picture::of_lines(game.position(), threat.lines.clone());
            return Some(Step::new(moves, Event::End(End::Four(threat)), picture));
        }
        ReasonKind::TwoThreats | ReasonKind::StackedThreats => {
            // Blocks before the winning threat was made belong to the step about its line.
            let earlier = (win.made..moves - 2).rev().step_by(2);
            let forced = earlier.take_while(|&number| block_at(game, number).is_some());
            let mut blocks: Vec<usize> = forced.take(MOST_BLOCKS).collect();
            blocks.reverse();
            End::Trap { threats: threats.first_chunk()?.clone(), blocks }
        }
        ReasonKind::Zugzwang => End::NoSafeMove { threat, gave_up: gave_up(game, win) },
    };
    let step = Step::new(moves - 2, Event::End(end), Picture::of_threats(Vec::new(), threats));
    Some(Step { watch: game.moves()[moves - 2..].to_vec(), ..step })
}

/// The loser's latest move under a waiting threat of their own, which was then blocked.
fn gave_up(game: &Game<Position>, win: &Win) -> Option<(usize, Cell)> {
    (win.made + 1..game.moves().len() - 1).rev().find_map(|number| {
        let cell = block_at(game, number + 1)?;
        let before = &game.positions()[number - 1];
        let threat = Threat::at(before, cell, win.winner.other())?;
        (!threat.is_playable(before)).then_some((number, cell))
    })
}
