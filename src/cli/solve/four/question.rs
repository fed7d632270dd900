//! Reads a line of `solve four`.

use crate::{
    cli::{
        Failure,
        lines::{GAME_HEADINGS, Line},
    },
    rules::{
        GameLine, LineError, Rules,
        four::{Board, Position, Score},
        line::{
            Conventions, label,
            numbers::without_decimals,
            settings::{self, Statement},
            tidy,
        },
    },
    solver::four::SolveError,
};

/// What one line asks.
pub(in crate::cli) struct Question {
    pub(in crate::cli) position: Position,
    /// The position as the answer repeats it.
    pub(super) name: String,
    /// A number after the position that is either its score or one or two more moves.
    pub(in crate::cli) claimed: Option<Score>,
}

impl Question {
    pub(in crate::cli) fn read(
        line: &Line,
        conventions: impl Into<Conventions>,
    ) -> Result<Self, Failure> {
        let conventions = conventions.into();
        let question = match line.cell(GAME_HEADINGS)? {
            _ if let Some(main_line) = line.main_line_of_study(conventions) => {
                let settings = Statement::of(&line.tidy()).map(|it| it.written_settings());
                Self::of(&main_line, &settings.unwrap_or_default(), conventions.board)?
            }
            Some(cell) if cell.is_empty() => {
                return Err(Failure::input("the cell of the moves is empty"));
            }
            // In `four 4453`, the moves are not in a cell of their own.
            Some(cell) if label::is_introduction(&cell.to_lowercase()) => {
                Self::of_game(&line.tidy(), conventions)?
            }
            Some(cell) => Self::of_game(&cell, conventions)?,
            None if line.is_in_a_table(conventions.board) => {
                return Err(Failure::input(
                    "the header names no column of moves; call it \"moves\"",
                ));
            }
            None => Self::of_line(&line.tidy().to_lowercase(), conventions)?,
        };
        if question.position.is_over() { Err(SolveError::GameOver.into()) } else { Ok(question) }
    }

    fn of_game(text: &str, conventions: Conventions) -> Result<Self, Failure> {
        let line = GameLine::read(text, conventions).map_err(Failure::input)?;
        Self::of(&line, text, conventions.board)
    }

    /// The question of `line`. Its name repeats any settings or `position=` that `text` has.
    fn of(line: &GameLine, text: &str, flags_board: Board) -> Result<Self, Failure> {
        let game = line.as_four().ok_or_else(|| Failure::input("this is a game for solve pegs"))?;
        let text = text.to_lowercase();
        let position = *game.position();
        let mut words = repeated_settings(position.board(), &text, flags_board);
        let has_rows = game.has_set_up_start() || text.contains("position=");
        words.push(if has_rows { format!("position={}", position.rows()) } else { game.columns() });
        Ok(Self { position, name: words.join(" "), claimed: None })
    }

    /// A game, or a position and a known answer. Settings do not count as words.
    fn of_line(text: &str, conventions: Conventions) -> Result<Self, Failure> {
        let whole = || Self::of_game(text, conventions);
        let statement = Statement::of(text).filter(|it| it.label.is_none());
        let settings = statement.as_ref().map(Statement::written_settings).unwrap_or_default();
        let Some([first, second]) = two_words(statement.as_ref().map_or(text, |it| &it.rest))
        else {
            return whole();
        };
        let alone = Self::of_game(&format!("{settings}{first}"), conventions);
        let Some(alone) = alone.ok().filter(|_| !label::is_introduction(&first)) else {
            return whole();
        };
        if let Some(name) = settings::name_at(&second) {
            return Err(Failure::input(LineError::LateSetting(name)));
        }
        let board = alone.position.board();
        let columns_in = |word| Conventions { board, ..conventions }.columns(word);
        let second = second.trim_end_matches('.');
        if let Some((columns, score)) = columns_in(second).zip(read_score(second, board)) {
            let played = columns.into_iter().try_fold(alone.position, |it, column| it.play(column));
            return Ok(Self { claimed: played.is_ok().then_some(score), ..alone });
        }
        let is_moves = tidy::cells(second)
            .next()
            .is_some_and(|it| columns_in(it).is_some() || label::is_in_letters(it, board));
        match whole() {
            // A spreadsheet may write -2 as `2-`.
            Ok(_) if second.ends_with('-') => Ok(alone),
            Err(_) if !is_moves => Ok(alone),
            whole => whole,
        }
    }

    /// Fails if the number after the position is ambiguous: it is not the `score`, or that is unknown.
    pub(in crate::cli) fn check(&self, score: Option<Score>) -> Result<(), Failure> {
        let Some(claimed) = self.claimed.filter(|&claimed| score != Some(claimed)) else {
            return Ok(());
        };
        let reading =
            if score.is_some() { "a wrong score" } else { "a score that was not found in time" };
        Err(Failure::input(format!(
            "\"{claimed}\" is ambiguous: either {reading}, or more moves; leave it out, or begin the \
             line with \"four\""
        )))
    }
}

/// The settings of `board` that the line `text` states. The usual ones are left out, unless they
/// override `flags_board`.
fn repeated_settings(board: Board, text: &str, flags_board: Board) -> Vec<String> {
    let values = |it: Board| [format!("size={}", it.size()), format!("connect={}", it.connect())];
    let is_stated = |setting: &String| {
        let name = setting.split('=').next().unwrap_or_default();
        !values(flags_board).contains(setting)
            || text.contains(name) && !values(Board::CLASSIC).contains(setting)
    };
    values(board).into_iter().filter(is_stated).collect()
}

/// `word` as a score that `board` allows, if it is written as we would print that.
fn read_score(word: &str, board: Board) -> Option<Score> {
    let score = Score::new(word.parse().ok()?)?;
    let is_possible = i32::from(score.get()).abs() <= Score::limit(board);
    (is_possible && score.to_string() == word).then_some(score)
}

/// The words of a line that has two, or else its cells if it has two of those.
fn two_words(text: &str) -> Option<[String; 2]> {
    let words = text.split_whitespace().map(|word| word.trim_matches(tidy::is_separator));
    let pair =
        |words: Vec<&str>| <[&str; 2]>::try_from(words).ok().map(|it| it.map(without_decimals));
    pair(words.filter(|word| !word.is_empty()).collect())
        .or_else(|| pair(tidy::cells(text).collect()))
}
