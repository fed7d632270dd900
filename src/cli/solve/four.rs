//! `dropjump solve four`

use std::num::NonZeroUsize;

use clap::Args;

use crate::{
    cli::{
        Failure,
        lines::{self, Line},
        numbers,
    },
    rules::{
        Game, GameLine, Rules,
        four::{Position, Score},
        line::{
            could_be_the_score, is_solver_output, refuse_a_rounded_number, tidy, without_decimals,
        },
        text,
    },
    solver::{
        Cancel,
        four::{SolveError, Solver},
    },
};

const POSITION_OPTION: &str = "position=";

#[derive(Args)]
pub(in crate::cli) struct Options {
    /// Print the score of each column, with - for a full one
    #[arg(long)]
    all_moves: bool,
    /// Search even the positions that the opening book has
    #[arg(long)]
    no_book: bool,
    /// How many threads search each position
    #[arg(long, value_name = "N", default_value = "1", value_parser = numbers::threads)]
    threads: NonZeroUsize,
}

/// What one line asks.
pub(in crate::cli) struct Question {
    pub(in crate::cli) position: Position,
    /// The position as the answer repeats it.
    name: String,
    /// The word after the position.
    ignored: Option<String>,
}

pub(super) fn run(options: &Options) -> Result<(), Failure> {
    let solver = Solver::new().with_threads(options.threads);
    let mut solver = if options.no_book { solver.without_book() } else { solver };
    let never = Cancel::default();
    super::answer_each(|line| {
        let question = Question::read(line)?;
        let scores = if options.all_moves {
            solver.column_scores(&question.position, &never)?.to_vec()
        } else {
            vec![Some(solver.score(&question.position, &never)?)]
        };
        if let Some(doubt) = question.doubt(scores.iter().flatten().max().copied()) {
            line.warn(doubt);
        }
        let write = |score: &Option<Score>| score.map_or("-".to_owned(), |score| score.to_string());
        let scores: Vec<String> = scores.iter().map(write).collect();
        Ok(format!("{} {}", question.name, scores.join(" ")))
    })
}

impl Question {
    pub(in crate::cli) fn read(line: &Line) -> Result<Self, Failure> {
        let question = match line.game()? {
            Some(game) => Self::of_game(&game, line)?,
            None => Self::of_plain_line(line)?,
        };
        if question.position.is_over() { Err(SolveError::GameOver.into()) } else { Ok(question) }
    }

    fn of_game(game: &GameLine, line: &Line) -> Result<Self, Failure> {
        let game = game.as_four().ok_or_else(|| Failure::input("this is a game for solve pegs"))?;
        let has_rows =
            game.start().disc_count() > 0 || line.tidy.to_lowercase().contains(POSITION_OPTION);
        let position = *game.position();
        let name = if has_rows { Game::new(position).with_its_start() } else { game.to_string() };
        Ok(Self { position, name, ignored: None })
    }

    /// A line is read as it is written. Only if that fails is it a spreadsheet's row, since commas
    /// may also stand between the moves.
    fn of_plain_line(line: &Line) -> Result<Self, Failure> {
        let cells: Vec<String> = tidy::cells(&line.tidy).map(without_decimals).collect();
        let cells: Vec<&str> = cells.iter().map(String::as_str).collect();
        if matches!(cells[..], [moves, score] if is_solver_output(moves, score)) {
            return Self::of_words(&cells);
        }
        Self::of_words(&line.words()).or_else(|_| {
            let is_one_word = line.tidy.split_whitespace().count() == 1;
            if is_one_word && has_a_move_in_each_cell(&cells) {
                Self::of_words(&[&cells.join(",")])
            } else {
                Self::of_words(&cells)
            }
        })
    }

    fn of_words(words: &[&str]) -> Result<Self, Failure> {
        let [written] = lines::position_words(words, "the moves, with no spaces between them,")?;
        let ignored = words.get(1).map(|&word| word.to_owned());
        let Some(rows) = lines::option_value(written, POSITION_OPTION) else {
            refuse_a_rounded_number(written).map_err(Failure::input)?;
            let position = written.parse().map_err(Failure::input)?;
            return Ok(Self { position, name: written.to_owned(), ignored });
        };
        let position = Position::from_rows(rows).map_err(Failure::input)?;
        Ok(Self { position, name: Game::new(position).with_its_start(), ignored })
    }

    /// Why the line may mean another position than the one that was answered with `score`.
    fn doubt(&self, score: Option<Score>) -> Option<String> {
        if let [moves, last] = tidy::cells(&self.name).collect::<Vec<_>>()[..]
            && moves.len() > 2
            && could_be_the_score(last, moves)
        {
            return Some(format!("\"{last}\" was read as part of the moves, and not as a score"));
        }
        let ignored = self.ignored.as_deref()?;
        // The cells after the first are a spreadsheet's other columns, unless they could be moves.
        let mut columns = tidy::cells(ignored).take_while(|cell| is_columns(cell));
        let first = columns.next()?;
        let is_the_score = score.is_some_and(|score| first == score.to_string());
        (!is_the_score || columns.next().is_some()).then(|| {
            format!(
                "\"{}\" was ignored; if it is more moves, begin the line with \"four\"",
                text::excerpt(ignored)
            )
        })
    }
}

fn is_columns(word: &str) -> bool {
    word.chars().all(|c| ('1'..='7').contains(&c))
}

/// Whether a spreadsheet's row is moves alone, and not a position with other words after it.
fn has_a_move_in_each_cell(cells: &[&str]) -> bool {
    let [position, last] = cells else { return cells.iter().all(|cell| cell.len() == 1) };
    let is_one_move = position.len() == 1 && is_columns(position);
    let could_be_an_answer = is_columns(last) || could_be_the_score(last, "");
    last.starts_with(|c: char| c.is_ascii_digit()) && (is_one_move || !could_be_an_answer)
}
