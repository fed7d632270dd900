//! What the coach says of the position on the board during a review.

use super::{
    Coach,
    explanation::Explanation,
    moments::{Moment, Story},
};
use crate::{
    app::ui::{Remark, Tone},
    catalogue::say,
    coach::pegs::Chance,
    rules::{
        Game,
        pegs::{Jump, Position},
    },
    words::{self, pegs::Notation},
};

impl Coach<'_> {
    /// Whether the board shows the game under review after `ply` of its jumps.
    pub(super) fn is_at(&self, ply: usize) -> bool {
        self.branch().is_none() && self.table.ply() == ply
    }

    pub(super) fn moment_on_board<'a>(&self, story: Story<'a>) -> Option<Moment<'a>> {
        story.moments().into_iter().find(|&moment| self.is_at(story.ply_of(moment)))
    }

    pub(super) fn explain_review(&self) -> Explanation {
        let Some(original) = self.original() else { return self.explain_standing() };
        match self.story(original) {
            Some(story) if self.is_showing_line() => story.explain_line(self.table.game()),
            Some(story) => match self.moment_on_board(story) {
                Some(moment) => story.explain(moment),
                None => self.explain_standing(),
            },
            None if self.is_par_replay() => Explanation::new(self.explain_par(original)),
            None if self.is_showing_line() => Explanation::new(Remark::thinking()),
            None if self.is_at(original.moves().len()) => Explanation::new(self.sum_up(original)),
            None => self.explain_standing(),
        }
    }

    /// A game with no story has only one line to show: itself, as a solution at par.
    fn explain_par(&self, solution: &Game<Position>) -> Remark {
        let moves = Jump::moves(solution.moves()).count();
        let headline = match Jump::moves(self.table.game().moves()).count() {
            0 => say!("par-replay"),
            number => say!("par-replay-move", number = number, moves = moves),
        };
        Remark::new(Tone::Neutral, headline, say!("par-replay-detail", moves = moves))
    }

    /// The whole game in a sentence, where it has no story or that is still being worked out.
    fn sum_up(&self, game: &Game<Position>) -> Remark {
        let review = self.review(game);
        let summary = self
            .target()
            .and_then(|target| words::pegs::summary(&review, game, target, Notation::FromTo));
        let Some(summary) = summary else {
            return Remark::new(Tone::Neutral, say!("thinking"), say!("review-every-jump"));
        };
        match (review.chance(game.moves().len()), review.last_not_lost()) {
            (Some(Chance::Open), _) => Remark::new(Tone::Good, say!("review-no-mistake"), summary),
            (_, Some(_)) => Remark::new(Tone::Neutral, say!("working-out-why"), summary),
            (_, None) => Remark::new(Tone::Neutral, say!("could-not-tell"), summary),
        }
    }
}
