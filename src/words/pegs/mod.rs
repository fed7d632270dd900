//! Words for what the Peg Solitaire coach knows.

pub(crate) mod course;
pub(crate) mod famous;
pub(crate) mod hint;
mod notation;
pub(crate) mod reason;
pub(crate) mod steps;
mod tasks;
#[cfg(test)]
mod tests;

pub(crate) use self::notation::Notation;
use crate::{
    catalogue::say,
    coach::pegs::{Chance, Idea, Package, Target, review::Review},
    rules::{
        Game, Rules,
        pegs::{Hole, Position, Refusal},
    },
    solver::pegs::{Best, Par},
};

pub(crate) fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NoSuchHole(hole) => say!("no-such-hole", hole = hole),
        Refusal::NoSuchDirection(direction) => say!("no-such-direction", direction = direction),
        Refusal::NoPeg(hole) => say!("no-peg", hole = hole),
        Refusal::NothingToJumpOver(hole) => say!("nothing-to-jump-over", hole = hole),
        Refusal::LandingTaken(hole) => say!("landing-taken", hole = hole),
        Refusal::OffTheBoard(hole) => say!("off-the-board", hole = hole),
        Refusal::NotAJump(from, to) => say!("not-a-jump", from = from, to = to),
    }
}

/// Messages say "best possible" only where that is proved, and otherwise "best known".
const fn proof(is_exact: bool) -> &'static str {
    if is_exact { "proved" } else { "known" }
}

/// What to tell a player before the first jump, unless one peg can be reached.
pub(crate) fn start_warning(best: &Best) -> Option<String> {
    match (best.pegs, best.floor) {
        (1, _) => None,
        (pegs, 1) => Some(say!("start-not-known-to-win", pegs = pegs)),
        (pegs, _) => Some(say!("start-cannot-win", pegs = pegs, proof = proof(best.is_exact()))),
    }
}

/// What to tell a player who ended with `score` pegs, from a start that allows `best`.
pub(crate) fn final_score(best: &Best, score: usize) -> String {
    match score {
        1 => say!("score-one-peg"),
        _ if score < best.pegs => say!("score-beats-best"),
        _ if score == best.pegs => say!("score-is-best", proof = proof(best.is_exact())),
        _ => say!("score-misses-best", pegs = best.pegs, proof = proof(best.is_exact())),
    }
}

pub(crate) fn par(par: &Par) -> String {
    say!(if par.is_exact { "par-exact" } else { "par-fewest-found" }, moves = par.moves)
}

/// What the jump with this `number`, counted from 1, did to the chance of meeting `target`.
pub(crate) fn jump_verdict(review: &Review, number: usize, target: Target) -> String {
    let goal = goal_of(target);
    let pegs = target.pegs();
    match (review.chance(number - 1), review.chance(number)) {
        (_, Some(Chance::Open)) => say!("jump-keeps-win", goal = goal, pegs = pegs),
        (Some(Chance::Open), Some(Chance::Gone)) => {
            say!("jump-loses-game", goal = goal, pegs = pegs)
        }
        (Some(Chance::Gone), Some(Chance::Gone)) => say!("jump-already-lost"),
        (_, Some(Chance::Gone)) => say!("jump-lost-by-now"),
        (_, Some(Chance::Unknown) | None) => say!("jump-unknown"),
    }
}

/// The review of `game` in one sentence, once it is complete.
pub(crate) fn summary(
    review: &Review,
    game: &Game<Position>,
    target: Target,
    notation: Notation,
) -> Option<String> {
    if review.next_question().is_some() {
        return None;
    }
    let goal = goal_of(target);
    let pegs = target.pegs();
    let hole = hole_of(target);
    Some(match (review.losing_ply(), review.last_winnable()) {
        (Some(ply), _) => {
            let jump = notation.write(game.moves()[ply]);
            say!("pegs-summary-lost", number = ply + 1, jump = jump, goal = goal, pegs = pegs)
        }
        (_, Some(ply)) if ply < game.moves().len() => match review.last_not_lost() {
            Some(last) => say!("pegs-summary-lost-between", first = ply + 1, last = last + 1),
            None => say!("pegs-summary-too-hard", number = ply + 1),
        },
        (_, Some(_)) if game.position().is_over() => {
            say!("pegs-summary-solved", goal = goal, hole = hole, pegs = pegs)
        }
        (_, Some(_)) => say!("pegs-summary-open", goal = goal, hole = hole, pegs = pegs),
        _ if review.chance(0) == Some(Chance::Gone) => {
            say!("pegs-summary-start-lost", goal = goal, hole = hole)
        }
        _ => say!("pegs-summary-start-unknown", goal = goal, hole = hole),
    })
}

/// Why a game is measured against `target`, and not against the `finish` or the one peg that it asks for.
pub(crate) fn other_target(target: Target, finish: Option<Hole>) -> String {
    match (target, finish) {
        (Target::OnePeg, Some(hole)) => say!("pegs-goal-anywhere", hole = hole),
        // Only the hole is ruled out for certain. One peg elsewhere may just not have been found.
        (_, Some(hole)) => say!("pegs-goal-score-anywhere", hole = hole, pegs = target.pegs()),
        (_, None) => say!("pegs-goal-score", pegs = target.pegs()),
    }
}

/// The idea of a solved puzzle.
pub(crate) fn idea(idea: &Idea) -> String {
    match idea {
        Idea::Package(package, holes) => {
            say!("pegs-idea-package", package = package_id(*package), holes = list(holes))
        }
        Idea::Fetch(hole) => say!("pegs-idea-fetch", hole = hole),
        Idea::Sweep { from, jumps } => say!("pegs-idea-sweep", hole = from, jumps = jumps),
        Idea::OutsideFirst(hole) => say!("pegs-idea-outside-first", hole = hole),
        Idea::Anchor(hole) => say!("pegs-idea-anchor", hole = hole),
    }
}

/// The `$goal` selector of a message.
pub(crate) const fn goal_of(target: Target) -> &'static str {
    match target {
        Target::OnePeg => "one",
        Target::OnePegOn(_) => "hole",
        Target::Pegs(_) => "score",
    }
}

const fn package_id(package: Package) -> &'static str {
    match package {
        Package::Three => "three",
        Package::Six => "six",
        Package::L => "l",
    }
}

/// "a3, a4 and a5".
pub(crate) fn list(items: &[impl ToString]) -> String {
    join(items, |others, last| say!("pegs-list", others = others, last = last))
}

/// "a3, a4 or a5".
pub(crate) fn alternatives(items: &[impl ToString]) -> String {
    join(items, |others, last| say!("pegs-list-or", others = others, last = last))
}

fn join(items: &[impl ToString], conjoin: fn(String, String) -> String) -> String {
    let mut names: Vec<String> = items.iter().map(ToString::to_string).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { conjoin(names.join(", "), last) }
}

/// The target's finishing hole as `$hole`, which only the wording for that goal shows.
pub(crate) fn hole_of(target: Target) -> String {
    target.finish().map(|hole| hole.to_string()).unwrap_or_default()
}
