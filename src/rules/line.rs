use std::{fmt, str::FromStr};

use super::{
    Game, Rules, four,
    pegs::{self, Board, Hole},
    text,
};

/// A game of either kind, read from and written as one line.
///
/// ```
/// use dropjump::rules::GameLine;
///
/// let line: GameLine = "PEGS English b4-d4 e4 left".parse()?;
/// assert_eq!(line.to_string(), "pegs english B4-R E4-L");
/// assert_eq!("4, 4, 5, 3".parse::<GameLine>()?.to_string(), "four 4453");
/// # Ok::<(), dropjump::rules::LineError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameLine {
    /// Connect Four: `four 3344251`.
    Four(Game<four::Position>),
    /// Peg Solitaire: `pegs french start=c1 E1-L`.
    Pegs {
        /// The start and the jumps.
        game: Game<pegs::Position>,
        /// The hole in which the last peg is meant to stand.
        finish: Option<Hole>,
    },
}

/// Why a text is not a game's line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// The text is blank.
    #[error("the text is empty; a game looks like \"four 4453\" or \"pegs english B4-R\"")]
    Empty,
    /// The first word names no game.
    #[error("\"{0}\" is not a game; a game looks like \"four 4453\" or \"pegs english B4-R\"")]
    UnknownGame(String),
    /// A `name=value` word has a name that is not known.
    #[error("\"{0}=\" is not known; use start=, position= or finish=")]
    UnknownOption(String),
    /// The start or the finish is given twice.
    #[error("the {0} is given twice")]
    Repeated(&'static str),
    /// A Connect Four move is wrong.
    #[error(transparent)]
    Four(#[from] four::MovesError),
    /// The board, the start or the finish of a peg game is wrong.
    #[error(transparent)]
    Setup(#[from] pegs::SetupError),
    /// A jump is wrong.
    #[error(transparent)]
    Jumps(#[from] pegs::JumpsError),
}

impl GameLine {
    /// The line's first word, which also names its game in the stored files.
    pub(crate) const fn kind(&self) -> &'static str {
        match self {
            Self::Four(_) => four::KIND,
            Self::Pegs { .. } => pegs::KIND,
        }
    }

    pub(crate) const fn seats(&self) -> usize {
        match self {
            Self::Four(_) => four::Position::SEATS,
            Self::Pegs { .. } => pegs::Position::SEATS,
        }
    }

    #[cfg(feature = "gui")]
    pub(crate) fn is_over(&self) -> bool {
        match self {
            Self::Four(game) => game.position().is_over(),
            Self::Pegs { game, .. } => game.position().is_over(),
        }
    }

    /// The moves that wait for redo, which the line itself leaves out.
    pub(crate) fn undone_moves(&self) -> Vec<String> {
        match self {
            Self::Four(game) => game.undone_moves().iter().map(ToString::to_string).collect(),
            Self::Pegs { game, .. } => {
                game.undone_moves().iter().map(ToString::to_string).collect()
            }
        }
    }

    pub(crate) fn with_undone_moves(self, undone: &[String]) -> Result<Self, LineError> {
        let mut longer: Self = format!("{self} {}", undone.join(" ")).parse()?;
        match (&mut longer, &self) {
            (Self::Four(longer), Self::Four(game)) => longer.go_to(game.moves().len()),
            (Self::Pegs { game: longer, .. }, Self::Pegs { game, .. }) => {
                longer.go_to(game.moves().len())
            }
            _ => {}
        }
        Ok(longer)
    }
}

impl FromStr for GameLine {
    type Err = LineError;

    fn from_str(line: &str) -> Result<Self, LineError> {
        let line = text::trim(line).to_ascii_lowercase();
        let four = |moves: &str| Ok(Self::Four(moves.parse()?));
        match text::first_word(&line) {
            ("", _) => Err(LineError::Empty),
            (four::KIND, moves) => four(moves),
            (pegs::KIND, rest) => read_pegs(rest),
            (word, _) => match word.split_once("?pos=").or_else(|| word.split_once("&pos=")) {
                Some((_, query)) if word == line => {
                    four(query.split(['&', '#']).next().unwrap_or(""))
                }
                _ if line == "-" || word.starts_with(|c: char| c.is_ascii_digit()) => four(&line),
                _ => Err(LineError::UnknownGame(text::excerpt(word))),
            },
        }
    }
}

fn read_pegs(line: &str) -> Result<GameLine, LineError> {
    let (board, mut rest) = text::first_word(line);
    let board: Board = board.parse()?;
    let (mut start, mut finish) = (None, None);
    while let Some((name, after)) = rest.split_once('=') {
        let (value, after) = text::first_word(after);
        let (what, repeated) = match name.trim() {
            "start" => {
                let position = pegs::Position::with_empty_hole(board, value.parse()?)?;
                ("start", start.replace(position).is_some())
            }
            "position" => {
                ("start", start.replace(pegs::Position::from_rows(board, value)?).is_some())
            }
            "finish" => ("finish", finish.replace(board.require(value.parse()?)?).is_some()),
            other => return Err(LineError::UnknownOption(text::excerpt(other))),
        };
        if repeated {
            return Err(LineError::Repeated(what));
        }
        rest = after;
    }
    let mut game = Game::new(start.unwrap_or_else(|| pegs::Position::new(board)));
    for jump in game.position().read_jumps(rest)? {
        game.play(jump).expect("read_jumps returns legal jumps");
    }
    Ok(GameLine::Pegs { game, finish })
}

impl fmt::Display for GameLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Four(game) if game.position().disc_count() == 0 => f.write_str("four"),
            Self::Four(game) => write!(f, "four {game}"),
            Self::Pegs { game, finish } => {
                let start = game.start();
                write!(f, "pegs {}", start.board())?;
                match start.only_empty_hole() {
                    Some(hole) if hole == start.board().usual_start() => {}
                    Some(hole) => write!(f, " start={hole}")?,
                    None => write!(f, " position={start}")?,
                }
                if let Some(hole) = finish {
                    write!(f, " finish={hole}")?;
                }
                game.moves().iter().try_for_each(|jump| write!(f, " {jump}"))
            }
        }
    }
}
