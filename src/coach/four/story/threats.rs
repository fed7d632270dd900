//! The steps about threats: how the winning line was built, what decided, and what held.

use super::{
    step::{Event, Step, WaitingThreat},
    win::{Win, first_threat},
};
use crate::{
    coach::four::{Picture, ReasonKind, Threat, review::Review},
    rules::{
        Game,
        four::{Cell, Color, Position, Score},
    },
    solver::four::{FillPlan, Guarantee},
};

/// A step lists no more forced blocks than this.
pub(super) const MOST_BLOCKS: usize = 3;
/// Blocks from further before the winning threat than this have little to do with it.
const MOVES_OF_BUILDING: usize = 10;
/// A threat in a drawn game is told if it stood for at least this many moves.
const FEWEST_MOVES_HELD: usize = 3;

/// The cell of the move with that `number`, if it blocked a threat.
pub(super) fn block_at(game: &Game<Position>, number: usize) -> Option<Cell> {
    let before = game.positions().get(number.checked_sub(1)?)?;
    let cell = before.landing(*game.moves().get(number - 1)?)?;
    Threat::at(before, cell, before.to_move().other()).map(|_| cell)
}

/// The loser's last chance to break the line, and the blocks that kept them busy after it.
pub(super) fn built(game: &Game<Position>, win: &Win) -> Option<Step> {
    // A threat that only had to be blocked needs no history.
    let (_, threat) = first_threat(game, win.cell, win.winner)?;
    if win.finish == ReasonKind::Four && threat.is_playable(&game.positions()[win.made]) {
        return None;
    }
    let since = win.last_chance.map_or(0, |chance| chance.number);
    let since = since.max(win.made.saturating_sub(MOVES_OF_BUILDING));
    let is_losers = |&number: &usize| game.positions()[number].to_move() == win.winner;
    let mut blocks: Vec<usize> = (since + 1..win.made).filter(is_losers).collect();
    blocks.retain(|&number| block_at(game, number).is_some());
    blocks.drain(..blocks.len().saturating_sub(MOST_BLOCKS));

    let ply = blocks.last().copied().or(win.last_chance.map(|chance| chance.number))?;
    let mut picture = Picture::of_lines(&game.positions()[ply], vec![win.line]);
    picture.discs.extend(blocks.iter().filter_map(|&number| block_at(game, number)));
    let event =
        Event::Built { winner: win.winner, line: win.line, blocks, last_chance: win.last_chance };
    Some(Step { watch: game.moves()[ply..win.made].to_vec(), ..Step::new(ply, event, picture) })
}

/// The threat that won, if it had to wait. Otherwise the oldest other threat of the finish that did.
pub(super) fn deciding(game: &Game<Position>, review: &Review, win: &Win) -> Option<Step> {
    let waiting = |cell| {
        let (ply, threat) = first_threat(game, cell, win.winner)?;
        let has_waited = ply + 2 < game.moves().len() || win.finish == ReasonKind::Four;
        (has_waited && !threat.is_playable(&game.positions()[ply])).then_some((ply, threat))
    };
    let others = win.threats.iter().filter_map(|threat| waiting(threat.cell));
    let (ply, threat) = waiting(win.cell).or_else(|| others.min_by_key(|&(ply, _)| ply))?;

    let position = &game.positions()[ply];
    let is_winning = review.of_exact_move(ply).map(|next| match next.mover() == win.winner {
        true => next.best_score > Score::DRAW,
        false => next.best_score < Score::DRAW,
    });
    let is_on_owners_row = |threat: &Threat| threat.is_on_owners_row(position.board());
    let follows_row_rule =
        is_winning == Some(true) && win.is_by_waiting(game) && is_on_owners_row(&threat);
    let second = Threat::of(position, win.winner)
        .into_iter()
        .find(|other| other.cell.column() != threat.cell.column() && !other.is_playable(position));
    let above = threat.rival_above(position);
    let is_unopposed = !Threat::of(position, win.winner.other()).iter().any(is_on_owners_row);

    let drawn = [Some(&threat), second.as_ref(), above.as_ref()];
    let picture = Picture::of_threats(Vec::new(), drawn.into_iter().flatten().cloned().collect());
    let shares = if follows_row_rule { shares(game, position, threat.cell) } else { Vec::new() };
    let plan = FillPlan::of(position)
        .filter(|plan| plan.follower == win.winner && plan.guarantee == Guarantee::Win);
    let event = Event::Threat(WaitingThreat {
        threat,
        second,
        above,
        is_winning,
        follows_row_rule,
        is_unopposed,
    });
    Some(Step {
        shares,
        plan,
        watch: game.moves()[ply..].to_vec(),
        ..Step::new(ply, event, picture)
    })
}

/// Who got the cells up to `top` in its column that are empty in `position`.
fn shares(game: &Game<Position>, position: &Position, top: Cell) -> Vec<(Cell, Color)> {
    (0..=top.row())
        .filter_map(|row| Cell::new(top.column(), row))
        .filter(|&cell| position.disc(cell).is_none())
        .filter_map(|cell| Some((cell, game.position().disc(cell)?)))
        .collect()
}

/// The block of the threat that had stood longest.
pub(super) fn held(game: &Game<Position>, review: &Review) -> Option<Step> {
    let blocked = (1..=game.moves().len()).filter_map(|number| {
        let owner = game.positions()[number].to_move();
        let (made, threat) = first_threat(game, block_at(game, number)?, owner)?;
        (number >= made + FEWEST_MOVES_HELD).then_some((made, number, threat))
    });
    let (made, number, threat) = blocked.max_by_key(|&(made, number, _)| number - made)?;
    // The rule is named only if its owner played under it, and had no better move than that.
    let board = game.start().board();
    let follows_row_rule = board.has_row_rule()
        && !threat.is_on_owners_row(board)
        && review.of_exact_move(number - 2).is_some_and(|under| {
            under.column == threat.cell.column() && under.best_score == Score::DRAW
        });
    let picture = Picture::of_lines(&game.positions()[number], threat.lines.clone());
    Some(Step::new(number, Event::Held { threat, made, follows_row_rule }, picture))
}
