use super::{
    Ambiguity,
    fault::{self, StudyFault},
};
use crate::rules::{StudyError, four, pegs, text};

/// Why a text is not a game's line. Lines and moves are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// The text is blank.
    #[error("the text is empty; a game looks like \"four 4453\" or \"pegs english b4-d4\"")]
    Empty,
    /// The first word names no game.
    #[error("\"{0}\" is not a game; a game looks like \"four 4453\" or \"pegs english b4-d4\"")]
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
    /// The position from which a Connect Four game starts is wrong.
    #[error(transparent)]
    FourSetup(#[from] four::SetupError),
    /// The text came from bytes in another encoding, or from a file that holds no text.
    #[error("it is not valid text in UTF-8 or UTF-16; save it as plain text, encoded in UTF-8")]
    NotText,
    /// A second game begins on this line.
    #[error("the text holds two games or more, the second on line {0}; give one game at a time")]
    TwoGames(usize),
    /// Bare columns run over several lines, and one of those has more than one.
    #[error(
        "moves over several lines, with more than one on a line, are ambiguous: two games, or a \
         numbered list? Write the game on one line, or one move a line, or number it as \
         \"1. 4 2. 4\""
    )]
    SeveralLines,
    /// These words stand above bare columns, where they could be a title or a mistyped move.
    #[error(
        "\"{0}\" is not a game or a move; if it is a title, begin the game below it with \"four\""
    )]
    Title(String),
    /// This number follows the moves as a score does in the output of a solver.
    #[error(
        "\"{0}\" after the moves looks like a score; give the moves alone, as one run of columns \
         that count from 1"
    )]
    Score(String),
    /// The move with this number is a `0`.
    #[error(
        "move {0}: \"0\" is not a column; the columns count from 1, so they are 1 to {last}",
        last = .1.width()
    )]
    ColumnZero(usize, four::Board),
    /// The columns count from 0, and the move with this number is this character.
    #[error(
        "move {0}: {1:?} is not a column; the columns count from 0, so they are 0 to {last}",
        last = .2.width() - 1
    )]
    NotAColumnFromZero(usize, char, four::Board),
    /// The columns count from 0, and the move with this number goes into this one, which is full.
    #[error("move {0}: column {1} is full")]
    FullColumnFromZero(usize, usize),
    /// A spreadsheet has put this number in place of a game's digits.
    #[error(
        "\"{0}\" is a number that a spreadsheet has rounded, so moves are missing; format the \
         cell as text, and enter the game again"
    )]
    Rounded(String),
    /// The move with this number is a digit, in a game that is written in letters.
    #[error(
        "move {0} is a digit among letters; write the columns as a to {letter}, or as 1 to {last}",
        letter = .1.last_letter(),
        last = .1.width()
    )]
    DigitAmongLetters(usize, four::Board),
    /// A move such as `d2` names a row in which its disc does not land.
    #[error("move {number}: the disc lands on {}, not in row {row}", .landing.name())]
    WrongRow {
        /// Which move.
        number: usize,
        /// The row that it names, counted from 1 at the bottom.
        row: usize,
        /// Where its disc lands.
        landing: four::Cell,
    },
    /// The numbers of a numbered list do not count up.
    #[error("the list of moves has the number {found} where {expected} should come")]
    Misnumbered {
        /// The number that should come next.
        expected: usize,
        /// The number that does.
        found: usize,
    },
    /// Moves stand before the first number of a numbered list.
    #[error("some moves are numbered, but the first is not")]
    PartlyNumbered,
    /// This number of a numbered list has too many moves or too few.
    #[error(
        "number {0} in the list has too many moves or too few; give every number one move, or \
         in Connect Four one for each side"
    )]
    UnevenList(usize),
    /// The row of a table on this line lacks a move or its number.
    #[error("line {0} of the table has an empty cell where a move or its number should be")]
    EmptyCell(usize),
    /// A row of a table has something else where its number should be.
    #[error("line {line} of the table has \"{cell}\" where the number of a move should be")]
    NotARowNumber {
        /// Which line.
        line: usize,
        /// What stands there.
        cell: String,
    },
    /// A table has a column for only one side, or has yellow's before red's.
    #[error(
        "the table does not show the order of the moves; give it a column Red for the side that \
         moved first, and after that a column Yellow"
    )]
    UnclearHeader,
    /// The text can be read in two ways.
    #[error("it is ambiguous: {0}")]
    TwoReadings(Ambiguity),
    /// A drawn board has as many discs of these two kinds, and nothing says who moved first.
    #[error(
        "the board does not say who moved first: either \"{0}\" or \"{1}\" could be to move; add \
         one line such as \"{0} to move\""
    )]
    UnknownFirstMover(String, String),
    /// The text gives the turn to the side with these discs, which has one disc more.
    #[error("the stated turn contradicts the board: \"{0}\" has a disc more, so it moved last")]
    WrongTurn(String),
    /// A drawn board has `#` among its cells.
    #[error(
        "the board has \"#\" in its cells, which begins a comment; draw it with another symbol"
    )]
    CommentInBoard,
    /// A board is written as one list of this many cells.
    #[error("a board has {cells} cells, but the list has {0}", cells = .1.cell_count())]
    CellCount(usize, four::Board),
    /// A drawn board is refused, but would be a position if this size were stated.
    #[error("{error}; if the board is {width}x{height}, put size={width}x{height} before it")]
    OtherSize {
        /// How many columns the drawing has.
        width: usize,
        /// How many rows it has.
        height: usize,
        /// Why it is refused as it stands.
        error: Box<LineError>,
    },
    /// The setting with this name comes after a move.
    #[error("{0}= must stand before the moves")]
    LateSetting(&'static str),
    /// A drawn peg board has this symbol besides those for a peg and an empty hole.
    #[error("the peg board has \"{0}\" besides its symbols for a peg and for an empty hole")]
    ThirdPegSymbol(String),
    /// The holes of a drawn peg board lie on no lattice.
    #[error("the holes of the peg board do not line up in columns; check each row's indentation")]
    Misaligned,
    /// The text is jumps with no board. They may be meant for the board with this name.
    #[error(
        "these are jumps of Peg Solitaire with no board; put \"pegs {0}\" first, or another board"
    )]
    NoBoard(&'static str),
    /// A peg game names no start, and its first jump needs this hole to be the empty one.
    #[error(
        "move 1 cannot be played from the usual start; if {0} was the empty hole, add start={0}"
    )]
    NoStart(pegs::Hole),
    /// A drawn board has more than two kinds of disc.
    #[error("the board has more than two kinds of disc: \"{0}\" is a third")]
    ThirdSymbol(String),
    /// A drawn board is not a position of the game that is written with it.
    #[error("the text holds two games: the drawn board does not come from the moves beside it")]
    BoardDiffers,
    /// The triangle has no hole with this number.
    #[error("there is no hole {0} on the triangle; its holes are numbered 1 to 15")]
    NoSuchHoleNumber(String),
    /// The text is a web address with no game in it.
    #[error("the link has no game in it; a game's link ends like \"?game=four+4453\"")]
    LinkWithoutGame,
    /// The game in a link is wrong.
    #[error("the game in the link cannot be read: {0}")]
    InLink(Box<LineError>),
    /// This word follows a link, and could be more of its moves.
    #[error(
        "\"{0}\" after the link could be more moves; give the link alone, with + for each space \
         in its game"
    )]
    MovesAfterLink(String),
    /// A study is past one of its limits.
    #[error(transparent)]
    Study(#[from] StudyError),
    /// A study's text is too long, even without its notes.
    #[error("a study can have at most {} bytes outside its notes", StudyFault::MOST_BYTES)]
    StudyTooLong,
    /// A bracket or a brace of a study is wrong.
    #[error("line {line}, character {character}: {fault}")]
    InStudy {
        /// Which line.
        line: usize,
        /// Which character of that line.
        character: usize,
        /// What is wrong with it.
        fault: StudyFault,
    },
    /// A move of a side line is wrong.
    #[error("in the side line at line {line}, character {character}: {error}")]
    InSideLine {
        /// The line of its opening bracket.
        line: usize,
        /// Which character of that line the bracket is.
        character: usize,
        /// What is wrong, with the moves counted from the bracket.
        error: Box<LineError>,
    },
}

impl From<four::BoardError> for LineError {
    fn from(error: four::BoardError) -> Self {
        Self::Four(error.into())
    }
}

impl StudyFault {
    /// The error for this fault at byte `offset` of `text`.
    pub(super) fn at(self, text: &str, offset: usize) -> LineError {
        let (line, character) = fault::place(text, offset);
        LineError::InStudy { line, character, fault: self }
    }
}

impl LineError {
    /// A peg position in which either of two symbols could be the peg.
    pub(super) fn unclear_pegs(a: &str, b: &str) -> Self {
        Self::TwoReadings(Ambiguity::Peg(text::excerpt(a), text::excerpt(b)))
    }

    /// [`NotText`](Self::NotText) in place of an error that quotes bytes that could not be decoded.
    pub(super) fn or_not_text(self, text: &str) -> Self {
        let message = self.to_string();
        let is_undecoded = message.contains(char::REPLACEMENT_CHARACTER)
            || (text.contains('\0') && message.contains("\\0"));
        if is_undecoded && !matches!(self, Self::InLink(_)) { Self::NotText } else { self }
    }
}
