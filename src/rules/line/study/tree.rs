//! Adds the side lines and the notes of an outline to its main line.

use super::{
    outline::{self, Insertion, Outline},
    tokens::{Kind, Token},
};
use crate::rules::{
    Game, Rules, Study,
    line::{
        Conventions, GameLine, LineError, StudyFault, StudyLine, fault, four, pegs, tidy,
        words::{self, Word},
    },
};

/// Notes may also stand between a title, a label and options. Each costs a reading of the text.
const MOST_INSERTIONS_WITHOUT_A_MOVE: usize = 8;

pub(super) fn grow(
    outline: Outline,
    body: &str,
    conventions: Conventions,
) -> Result<StudyLine, LineError> {
    Ok(match outline::read(&outline.main_line, conventions)? {
        GameLine::Four(game) => {
            let read_moves = |start, words| four::read_moves(start, words, conventions.numbering);
            StudyLine::of_four(Builder::new(&game, body, &read_moves).build(&outline, conventions)?)
        }
        GameLine::Pegs { game, finish } => {
            let builder = Builder::new(&game, body, &pegs::read_side_line);
            StudyLine::of_pegs(builder.build(&outline, conventions)?, finish)
        }
    })
}

type ReadMoves<'a, R> = &'a dyn Fn(R, Vec<Word>) -> Result<Game<R>, LineError>;

struct Builder<'a, R: Rules> {
    study: Study<R>,
    main_line: &'a Game<R>,
    /// The text that an error's place refers to.
    body: &'a str,
    read_moves: ReadMoves<'a, R>,
}

/// A line, as far as it has been read.
struct Branch<R: Rules> {
    /// The byte of its opening bracket.
    offset: usize,
    /// The moves before its first.
    stem: Vec<R::Move>,
    words: Vec<String>,
    /// Its own moves.
    game: Game<R>,
    /// The notes before its first move, which go on that move.
    early_notes: Vec<String>,
}

impl<R: Rules> Branch<R> {
    fn new(offset: usize, stem: Vec<R::Move>, game: Game<R>) -> Self {
        Self { offset, stem, words: Vec::new(), game, early_notes: Vec::new() }
    }

    fn path(&self) -> Vec<R::Move> {
        [&self.stem, self.game.moves()].concat()
    }

    /// An alternative to its last move, if it has a move.
    fn alternative(&self, offset: usize) -> Option<Self> {
        let before = self.game.position_at(self.game.moves().len().checked_sub(1)?)?;
        let mut stem = self.path();
        stem.pop();
        Some(Self::new(offset, stem, Game::new(*before)))
    }
}

impl<'a, R: Rules> Builder<'a, R> {
    fn new(main_line: &'a Game<R>, body: &'a str, read_moves: ReadMoves<'a, R>) -> Self {
        Self { study: Study::of_game(main_line), main_line, body, read_moves }
    }

    fn build(mut self, outline: &Outline, conventions: Conventions) -> Result<Study<R>, LineError> {
        let length = self.main_line.moves().len();
        for (count, Insertion { after, tokens }) in outline.insertions.iter().enumerate() {
            let ply = outline::count_moves(moves_before(&outline.main_line, *after), conventions)
                .filter(|&ply| ply <= length && count <= ply + MOST_INSERTIONS_WITHOUT_A_MOVE)
                .ok_or_else(|| StudyFault::NotAfterAMove.at(self.body, tokens[0].offset))?;
            self.insert(tokens, ply)?;
        }
        Ok(self.study)
    }

    /// Adds the `tokens` that stand after `ply` moves of the main line.
    fn insert(&mut self, tokens: &[Token], ply: usize) -> Result<(), LineError> {
        let mut current = Branch::new(0, Vec::new(), self.main_line.up_to(ply));
        let mut outer = Vec::new();
        for Token { offset, kind } in tokens {
            match kind {
                Kind::Note(note) if !outer.is_empty() && current.game.moves().is_empty() => {
                    current.early_notes.push(note.clone());
                }
                Kind::Note(note) => self.add_note(&current.path(), note)?,
                Kind::Text(text) => self.extend(&mut current, text)?,
                Kind::Open => {
                    let inner = current.alternative(*offset);
                    let inner =
                        inner.ok_or_else(|| StudyFault::NotAfterAMove.at(self.body, *offset))?;
                    outer.push(std::mem::replace(&mut current, inner));
                }
                Kind::Close if current.game.moves().is_empty() => {
                    return Err(StudyFault::EmptySideLine.at(self.body, current.offset));
                }
                Kind::Close => current = outer.pop().expect("an insertion's brackets match"),
            }
        }
        Ok(())
    }

    /// Adds the moves in `text` to a side line. All of it is read again, so that an error counts
    /// its moves from the bracket.
    fn extend(&mut self, branch: &mut Branch<R>, text: &str) -> Result<(), LineError> {
        let more = words_of(text);
        if more.is_empty() {
            return Ok(());
        }
        branch.words.extend(more);
        let words = branch.words.iter().map(|text| Word { line: 1, text: text.clone() });
        let game = (self.read_moves)(*branch.game.start(), words.collect()).map_err(|error| {
            let (line, character) = fault::place(self.body, branch.offset);
            LineError::InSideLine { line, character, error: Box::new(error) }
        })?;
        if game.moves().len() <= branch.game.moves().len() {
            return Err(StudyFault::EmptySideLine.at(self.body, branch.offset));
        }
        branch.game = game;
        let path = branch.path();
        let main_line = self.main_line.moves();
        if path.len() > main_line.len() && path.starts_with(main_line) {
            return Err(StudyFault::SameMove.at(self.body, branch.offset));
        }
        self.study.add(&path)?;
        let first_move = &path[..=branch.stem.len()];
        branch.early_notes.drain(..).try_for_each(|note| self.add_note(first_move, &note))
    }

    /// Several notes on one move become one.
    fn add_note(&mut self, path: &[R::Move], note: &str) -> Result<(), LineError> {
        if note.is_empty() {
            return Ok(());
        }
        let joined = match self.study.note(path) {
            "" => note.to_owned(),
            earlier => format!("{earlier} {note}"),
        };
        Ok(self.study.set_note(path, &joined)?)
    }
}

/// The main line's text before byte `after`, without a list's number whose move is still to come.
fn moves_before(main_line: &str, after: usize) -> &str {
    let (before, rest) = main_line.split_at(after);
    let before = before.trim_end();
    let last = before.rsplit(tidy::is_separator).next().unwrap_or_default();
    let is_a_number = words::split_number(last).is_some_and(|(_, moves)| moves.is_empty());
    if is_a_number && tidy::cells(rest).next().is_some() {
        &before[..before.len() - last.len()]
    } else {
        before
    }
}

/// The words of a side line, without the numbers of its moves. A number that no move follows stays,
/// and is refused: it could be a column with a full stop.
fn words_of(text: &str) -> Vec<String> {
    let lines = tidy::lines(text);
    let cells: Vec<&str> = lines.iter().flat_map(|line| tidy::cells(&line.text)).collect();
    let without_number = |(count, &cell): (usize, &&str)| match words::split_number(cell) {
        Some((_, "")) if count < cells.len() => None,
        Some((_, moves)) if !moves.is_empty() => Some(moves.to_owned()),
        _ => Some(cell.to_owned()),
    };
    (1..).zip(&cells).filter_map(without_number).collect()
}
