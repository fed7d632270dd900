//! Words for the story of a game.

mod moves;
#[cfg(test)]
mod tests;
mod threats;

pub(crate) use self::threats::standing;
use super::{Voice, effect, moments};
use crate::{
    catalogue::say,
    coach::four::{
        Cause, Story,
        story::{End, Event, Step},
    },
    rules::four::Color,
    words::sentences,
};

/// Which moves the step is about: "Moves 13 and 15".
pub(crate) fn step_caption(step: &Step) -> String {
    match &step.event {
        Event::End(_) => say!("story-end"),
        Event::Built { blocks, .. } if blocks.len() > 1 => {
            let earlier = threats::list(&blocks[..blocks.len() - 1]);
            say!("story-moves", earlier = earlier, last = step.ply)
        }
        _ if step.ply == 0 => say!("story-start"),
        _ => say!("move-caption", number = step.ply),
    }
}

/// A few words, with no full stop.
pub(crate) fn step_headline(step: &Step, voice: &Voice) -> String {
    let about = |id: &str, color: Color| {
        say!(id, who = voice.who(color), name = voice.name(color), color = color)
    };
    match &step.event {
        Event::LeftOpening { mover, .. } => about("story-left-opening", *mover),
        Event::Move { .. } => sentences(step.moment.map(|it| moments::moment_title(&it, voice))),
        Event::Built { blocks, .. } if blocks.is_empty() => say!("story-last-chance"),
        Event::Built { winner, .. } => about("story-blocks", winner.other()),
        Event::Threat(_) if step.ply == 0 => say!("story-threat-at-start"),
        Event::Threat(it) if it.above.is_some() => about("story-undercuts", it.threat.owner),
        Event::Threat(it) if it.follows_row_rule => about("story-row-threat", it.threat.owner),
        Event::Threat(it) => about("story-threat", it.threat.owner),
        Event::Held { .. } => say!("story-held"),
        Event::End(End::Four(threat)) => say!("reason-title-four", length = threat.length()),
        Event::End(End::Trap { threats: [one, other], .. }) => {
            if one.cell.column() == other.cell.column() {
                say!("reason-title-stacked-threats")
            } else {
                say!("reason-title-two-threats")
            }
        }
        Event::End(End::NoSafeMove { threat, .. }) => {
            about("story-no-safe-move", threat.owner.other())
        }
        Event::End(End::Full { .. }) => say!("story-full"),
        Event::End(End::Unfinished { .. }) => say!("story-unfinished"),
    }
}

/// What happened. Where the move can be retried, it ends with a clue, and keeps the better move back.
pub(crate) fn step_detail(step: &Step, voice: &Voice) -> String {
    let rest = match (step.retry, &step.better) {
        (Some(graded), Some(better)) if graded.oversight().is_none() => {
            Some(effect::clue(&better.effect, better.board))
        }
        (Some(_), _) => None,
        (None, _) => moves::answer(step, voice),
    };
    sentences([what_happened(step, voice), rest])
}

/// The better move and what it does, where the detail keeps that back.
pub(crate) fn step_answer(step: &Step, voice: &Voice) -> Option<String> {
    step.retry.and_then(|_| moves::answer(step, voice))
}

/// The whole story for a terminal: each step with its better move, and then the cause.
pub(crate) fn story_paragraphs(story: &Story, voice: &Voice) -> Vec<String> {
    let paragraph = |step: &Step| {
        let detail = sentences([what_happened(step, voice), moves::answer(step, voice)]);
        let headline = step_headline(step, voice);
        say!("story-entry", caption = step_caption(step), headline = headline, detail = detail)
    };
    let last = story.cause.map(|it| say!("story-cause", cause = cause(it).to_lowercase()));
    story.steps.iter().map(paragraph).chain(last).collect()
}

/// A label: "An even threat".
pub(crate) fn cause(cause: Cause) -> String {
    say!("loss-cause", cause = cause.id())
}

/// "You lose most to even threats."
pub(crate) fn commonest_cause(cause: Cause) -> String {
    say!("loss-cause-commonest", cause = cause.id())
}

fn what_happened(step: &Step, voice: &Voice) -> Option<String> {
    Some(match &step.event {
        Event::LeftOpening { played, .. } => match &step.moment {
            Some(moment) => moves::moment(moment, None, voice),
            None => say!("story-not-the-opening", played = voice.number(*played)),
        },
        Event::Move { harm } => moves::moment(step.moment.as_ref()?, *harm, voice),
        Event::Built { winner, line, last_chance, .. } => {
            threats::built(*winner, line, *last_chance, step.ply, voice)
        }
        Event::Threat(waiting) => threats::waiting(waiting, voice),
        Event::Held { threat, made, follows_row_rule } => {
            threats::held(threat, *made, *follows_row_rule, voice)
        }
        Event::End(end) => threats::end(end, step.ply, voice),
    })
}
