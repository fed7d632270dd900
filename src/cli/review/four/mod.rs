//! The review of a Connect Four game.

mod report;

use std::{io::Write, time::Duration};

use super::json;
use crate::{
    catalogue::say,
    cli::Failure,
    coach::four::{
        Reason, Story,
        grade::{Grade, Graded},
        review::{MOVES_OF_A_LINE, Review},
        within,
    },
    rules::{
        Game,
        four::{Color, Position},
    },
    solver::four::{SolveError, Solver},
    words::{self, four::Voice},
};

pub(super) fn review(
    game: &Game<Position>,
    time: Duration,
    as_json: bool,
    first_column: usize,
    output: &mut impl Write,
) -> Result<(), Failure> {
    // Only the classic board has a book to keep the searches small.
    let is_classic = game.start().board().is_classic();
    let mut solver = if is_classic { Solver::new().with_small_table() } else { Solver::new() };
    let (review, scores) = Review::find(game, &mut solver, time)?;
    let mut reviewer = Reviewer { game, review: &review, solver, time };
    if as_json {
        return json::print(&reviewer.json(&scores)?, output);
    }
    reviewer.print(&Voice { first_column, ..Voice::default() }, output)
}

struct Reviewer<'a> {
    game: &'a Game<Position>,
    review: &'a Review,
    solver: Solver,
    /// For each search, on a board other than the classic one.
    time: Duration,
}

impl Reviewer<'_> {
    fn story(&mut self) -> Result<Story, SolveError> {
        Story::find(self.game, self.review, None, &mut self.solver, self.time)
    }

    /// The reason for an oversight or a slip.
    fn reason_for_fault(&mut self, ply: usize) -> Result<Option<Reason>, SolveError> {
        let Some(graded) = self.review.of_move(ply).filter(Graded::is_fault) else {
            return Ok(None);
        };
        let search = |limit: &_| graded.reason(&mut self.solver, limit);
        Ok(within(self.time, &graded.before, search)?.flatten())
    }

    fn print(&mut self, voice: &Voice, output: &mut impl Write) -> Result<(), Failure> {
        let review = self.review;
        for ply in 0..self.game.moves().len() {
            self.print_move(ply, voice, output)?;
        }
        for color in Color::ALL.into_iter().filter(|_| review.last_unknown().is_none()) {
            match review.accuracy(color) {
                Some(percent) => {
                    writeln!(
                        output,
                        "{}",
                        say!("color-accuracy", color = color, percent = percent)
                    )?;
                }
                None if review.moves_of(Some(color)).next().is_none() => {}
                None => writeln!(output, "{}", say!("color-nothing-at-stake", color = color))?,
            }
        }
        let story = self.story()?;
        if !story.steps.is_empty() {
            writeln!(output, "{}", say!("story-heading"))?;
        }
        for paragraph in words::four::story_paragraphs(&story, voice) {
            writeln!(output, "    {paragraph}")?;
        }
        let summary = words::four::summary(review, voice.first_column);
        Ok(writeln!(output, "{}", summary.unwrap_or_default())?)
    }

    fn print_move(
        &mut self,
        ply: usize,
        voice: &Voice,
        output: &mut impl Write,
    ) -> Result<(), Failure> {
        let before = &self.game.positions()[ply];
        let column = self.game.moves()[ply].index() + voice.first_column;
        let mover = say!("color-title", color = before.to_move());
        write!(output, "{:2}. {mover:6} {column}  ", ply + 1)?;
        let Some(graded) = self.review.of_move(ply) else {
            return Ok(writeln!(output, "{}", say!("value-unknown"))?);
        };
        write!(output, "{:8} {}", words::four::grade_name(&graded), words::four::graded(&graded))?;
        let best_line = |limit: &_| self.solver.best_line(before, MOVES_OF_A_LINE, limit);
        if graded.is_exact
            && graded.grade() != Grade::Best
            && let Some(line) = within(self.time, before, best_line)?
        {
            write!(output, " {}", words::four::better_line(&line, voice.first_column))?;
        }
        writeln!(output)?;
        if let Some(reason) = self.reason_for_fault(ply)? {
            let detail = words::four::reason(&reason, voice);
            let text = match graded.oversight() {
                Some(oversight) => {
                    let headline = words::four::oversight(oversight, graded.mover(), voice);
                    say!("remark", headline = headline, detail = detail)
                }
                None => detail,
            };
            writeln!(output, "    {text}")?;
        }
        Ok(())
    }
}
