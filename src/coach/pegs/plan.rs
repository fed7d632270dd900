//! Turns a win into steps that a person could learn: a package where one fits, and else one side
//! of the board at a time.

use std::{cmp::Reverse, collections::HashSet};

use serde::{Deserialize, Serialize};

use super::{
    Analyst, Package, Side, Target,
    package::Placement,
    taught::plans_taught,
    way::{Clearing, after},
};
use crate::rules::pegs::{Hole, Jump, Position};

/// So few jumps are not worth dividing into steps.
const JUMPS_OF_AN_ENDING: usize = 3;
/// A step with more jumps is hard to keep in mind.
pub(super) const MOST_JUMPS_OF_A_STEP: usize = 7;
/// Limits on the search for a solution that is all packages, except for its last few pegs.
const MOST_CHAINS: usize = 20_000;
const MOST_PEGS_AFTER_A_CHAIN: usize = 6;
const MOST_CHAINS_TRIED: usize = 24;
const MOST_PACKAGES_TRIED: usize = 8;

/// What a step of a plan does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum StepKind {
    Package(Package),
    Side(Side),
    /// The last jumps of the game.
    Ending,
}

/// A sequence of jumps that reaches a target, and what its first step does.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Plan {
    /// To the end of the game.
    pub(crate) jumps: Vec<Jump>,
    /// How many of them the first step takes.
    pub(crate) step_length: usize,
    pub(crate) step_kind: StepKind,
    /// The holes that the step empties, to be drawn. An ending has none.
    pub(crate) holes: Vec<Hole>,
}

impl Plan {
    /// `way` leads from `position` to `target`. The plan does too, by other jumps if they are
    /// easier to learn.
    pub(crate) fn new(
        position: &Position,
        way: Vec<Jump>,
        target: Target,
        analyst: &mut Analyst,
    ) -> Self {
        if way.len() > JUMPS_OF_AN_ENDING
            && let Some(plan) = Self::by_package(position, target, analyst)
                .or_else(|| Self::by_side(position, &way))
        {
            return plan;
        }
        Self { step_length: way.len(), jumps: way, step_kind: StepKind::Ending, holes: Vec::new() }
    }

    fn by_package(position: &Position, target: Target, analyst: &mut Analyst) -> Option<Self> {
        let placements = Placement::all_on(position.shape());
        let openings = openings(position, &placements);
        let alone = |opening| (opening, Opening::jumps(opening).to_vec());
        // Prefer the package that a lesson teaches here, and then one that more packages can
        // follow.
        let taught = openings.iter().filter(|opening| opening.is_taught).map(alone);
        let chains = chains(position, &openings, &placements);
        let others = openings.iter().take(MOST_PACKAGES_TRIED).map(alone);
        let mut candidates = taught.chain(chains).chain(others);
        candidates.find_map(|(opening, mut jumps)| {
            jumps.extend(analyst.try_for(&after(position, &jumps), target)?);
            Some(Self {
                jumps,
                step_length: opening.jumps().len(),
                step_kind: StepKind::Package(opening.placement.package),
                holes: opening.placement.holes(position.shape()),
            })
        })
    }

    /// Reorders `way` to clear the most pegs of one side in a step, or else to clear one side
    /// soonest.
    fn by_side(position: &Position, way: &[Jump]) -> Option<Self> {
        let plan_for = |side: Side, lines| {
            let mut holes = side.region(position, lines);
            let Clearing { jumps, length } = Clearing::of(position, way, &holes)?;
            holes.retain(|&hole| position.has_peg(hole));
            Some(Self { jumps, step_length: length, step_kind: StepKind::Side(side), holes })
        };
        let sides = Side::all_of(position.shape()).iter();
        let plans = sides.flat_map(|&side| [1, 2].map(|lines| plan_for(side, lines))).flatten();
        plans.min_by_key(|plan| {
            let excess = plan.step_length.saturating_sub(MOST_JUMPS_OF_A_STEP);
            (excess, Reverse(plan.holes.len()), plan.step_length)
        })
    }
}

/// A package that can be begun or finished now.
struct Opening<'a> {
    placement: &'a Placement,
    /// How many of its jumps have been played.
    done: usize,
    /// A lesson plays it from this very position.
    is_taught: bool,
}

impl Opening<'_> {
    fn jumps(&self) -> &[Jump] {
        &self.placement.jumps[self.done..]
    }
}

/// The packages that can be played, one per resulting position. A lesson's package comes first, and
/// then the whole ones.
fn openings<'a>(position: &Position, placements: &'a [Placement]) -> Vec<Opening<'a>> {
    let taught = plans_taught(position);
    let mut openings: Vec<Opening> = placements
        .iter()
        .filter_map(|placement| {
            let done = placement.progress(position)?;
            Some(Opening { placement, done, is_taught: taught.contains(&&placement.jumps[..]) })
        })
        // Nearly any single jump looks like the last of some package.
        .filter(|opening| opening.jumps().len() > 1)
        .collect();
    openings.sort_by_key(|opening| (!opening.is_taught, opening.done));
    let mut seen = HashSet::new();
    openings.retain(|opening| seen.insert(after(position, opening.jumps())));
    openings
}

/// Runs of packages that leave only a few pegs, the fewest first: each with its opening and all its
/// jumps.
fn chains<'a>(
    position: &Position,
    openings: &'a [Opening<'a>],
    placements: &'a [Placement],
) -> Vec<(&'a Opening<'a>, Vec<Jump>)> {
    struct Link<'a> {
        pegs: u64,
        opening: &'a Opening<'a>,
        /// The index of the previous link, and the package that led from it.
        before: Option<(usize, &'a Placement)>,
    }
    let first_link = |opening: &'a Opening| Link {
        pegs: after(position, opening.jumps()).bits(),
        opening,
        before: None,
    };
    let mut links: Vec<Link> = openings.iter().map(first_link).collect();
    let mut seen: HashSet<u64> = links.iter().map(|link| link.pegs).collect();
    let mut index = 0;
    while index < links.len() && links.len() < MOST_CHAINS {
        let Link { pegs, opening, .. } = links[index];
        for placement in placements.iter().filter(|placement| placement.fits(pegs)) {
            let pegs = pegs ^ placement.cleared;
            if seen.insert(pegs) {
                links.push(Link { pegs, opening, before: Some((index, placement)) });
            }
        }
        index += 1;
    }

    let pegs_left = |link: &Link| link.pegs.count_ones() as usize;
    let mut ends: Vec<&Link> =
        links.iter().filter(|link| pegs_left(link) <= MOST_PEGS_AFTER_A_CHAIN).collect();
    ends.sort_by_key(|link| pegs_left(link));
    let jumps_to = |end: &Link<'a>| {
        let mut parts = Vec::new();
        let mut before = end.before;
        while let Some((index, placement)) = before {
            parts.push(placement.jumps.as_slice());
            before = links[index].before;
        }
        parts.push(end.opening.jumps());
        parts.reverse();
        parts.concat()
    };
    ends.into_iter().take(MOST_CHAINS_TRIED).map(|end| (end.opening, jumps_to(end))).collect()
}
