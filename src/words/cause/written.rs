//! Why a text is not a game.

use crate::{
    catalogue::say,
    rules::{
        Ambiguity, LineError, StudyError, StudyFault, four,
        pegs::{self, Board, Shape},
        text,
    },
    words::names,
};

pub(crate) fn line(error: &LineError) -> String {
    match error {
        LineError::Empty => say!("cause-empty-text"),
        LineError::UnknownGame(word) => say!("cause-unknown-game", word = word),
        LineError::UnknownOption(word) => say!("cause-unknown-option", word = word),
        LineError::Repeated(what) => say!("cause-repeated", what = what),
        LineError::Four(four::MovesError::NotAColumn { number, reason }) => {
            in_move(*number, say!("cause-not-a-column", word = reason.text, last = reason.width))
        }
        LineError::Four(four::MovesError::Board(error)) => board(error),
        LineError::Four(four::MovesError::Refused { number, reason }) => {
            in_move(*number, refused_drop(*reason))
        }
        LineError::Setup(error) => peg_setup(error),
        LineError::Jumps(error) => in_move(error.number, jump(&error.reason)),
        LineError::FourSetup(error) => four_setup(*error),
        LineError::NotText => say!("cause-not-text"),
        LineError::TwoGames(line) => say!("cause-two-games", line = line),
        LineError::SeveralLines => say!("cause-several-lines"),
        LineError::Title(word) => say!("cause-title", word = word),
        LineError::Score(word) => say!("cause-score", word = text::excerpt(word)),
        LineError::ColumnZero(number, board) => {
            in_move(*number, say!("cause-column-zero", last = board.width()))
        }
        LineError::NotAColumnFromZero(number, found, board) => {
            let last = board.width() - 1;
            in_move(
                *number,
                say!("cause-not-a-column-from-zero", symbol = symbol(*found), last = last),
            )
        }
        LineError::FullColumnFromZero(number, column) => {
            in_move(*number, say!("cause-column-full", column = column))
        }
        LineError::Rounded(word) => say!("cause-rounded", word = word),
        LineError::DigitAmongLetters(number, board) => say!(
            "cause-digit-among-letters",
            number = number,
            letter = board.last_letter().to_string(),
            last = board.width()
        ),
        LineError::WrongRow { number, row, landing } => {
            in_move(*number, say!("cause-wrong-row", cell = landing.name(), row = row))
        }
        LineError::Misnumbered { expected, found } => {
            say!("cause-misnumbered", expected = expected, found = found.to_string())
        }
        LineError::PartlyNumbered => say!("cause-partly-numbered"),
        LineError::UnevenList(number) => say!("cause-uneven-list", number = number),
        LineError::EmptyCell(line) => say!("cause-empty-cell", line = line),
        LineError::NotARowNumber { line, cell } => {
            say!("cause-not-a-row-number", line = line, word = cell)
        }
        LineError::UnclearHeader => say!("cause-unclear-header"),
        LineError::TwoReadings(ambiguity) => {
            say!("cause-ambiguous", readings = readings(ambiguity))
        }
        LineError::UnknownFirstMover(first, second) => {
            say!("cause-unknown-first-mover", first = first, second = second)
        }
        LineError::WrongTurn(symbol) => say!("cause-wrong-turn", symbol = symbol),
        LineError::CommentInBoard => say!("cause-comment-in-board"),
        LineError::CellCount(found, board) => {
            say!("cause-cell-count", expected = board.cell_count(), found = found)
        }
        LineError::OtherSize { width, height, error } => {
            say!("cause-other-size", cause = line(error), columns = width, rows = height)
        }
        LineError::LateSetting(name) => say!("cause-late-setting", word = name),
        LineError::ThirdPegSymbol(symbol) => say!("cause-third-peg-symbol", symbol = symbol),
        LineError::Misaligned => say!("cause-misaligned"),
        LineError::NoBoard(board) => say!("cause-no-board", board = board),
        LineError::NoStart(hole) => say!("cause-no-start", hole = hole),
        LineError::ThirdSymbol(symbol) => say!("cause-third-symbol", symbol = symbol),
        LineError::BoardDiffers => say!("cause-board-differs"),
        LineError::NoSuchHoleNumber(word) => say!("cause-no-such-hole-number", word = word),
        LineError::LinkWithoutGame => say!("cause-link-without-game"),
        LineError::InLink(error) => say!("cause-in-link", cause = line(error)),
        LineError::MovesAfterLink(word) => say!("cause-moves-after-link", word = word),
        LineError::Study(error) => study(*error),
        LineError::StudyTooLong => say!("cause-study-too-long", most = StudyFault::MOST_BYTES),
        LineError::InStudy { line, character, fault } => {
            say!("cause-in-study", line = line, character = character, cause = bracket(*fault))
        }
        LineError::InSideLine { line: number, character, error } => {
            say!("cause-in-side-line", line = number, character = character, cause = line(error))
        }
    }
}

/// Why a study cannot be changed.
pub(crate) fn study(error: StudyError) -> String {
    match error {
        StudyError::IllegalMove(number) => say!("cause-study-illegal-move", number = number),
        StudyError::NoSuchMove => say!("cause-study-no-such-move"),
        StudyError::TooManyMoves => say!("cause-study-moves", most = StudyError::MOST_MOVES),
        StudyError::NotesTooLong => say!("cause-study-notes", most = StudyError::MOST_CHARACTERS),
    }
}

fn bracket(fault: StudyFault) -> String {
    match fault {
        StudyFault::UnclosedSideLine => say!("cause-unclosed-side-line"),
        StudyFault::UnclosedNote => say!("cause-unclosed-note"),
        StudyFault::NothingToClose => say!("cause-nothing-to-close"),
        StudyFault::NotAfterAMove => say!("cause-not-after-a-move"),
        StudyFault::EmptySideLine => say!("cause-empty-side-line"),
        StudyFault::SameMove => say!("cause-same-move"),
        StudyFault::TooDeep => say!("cause-too-deep", most = StudyFault::MOST_NESTING),
    }
}

fn in_move(number: usize, cause: String) -> String {
    say!("cause-in-move", number = number, cause = cause)
}

/// A character that cannot be seen is given by its code.
fn symbol(found: char) -> String {
    match found {
        '"' | '\'' | '\\' => found.to_string(),
        _ => found.escape_debug().to_string(),
    }
}

fn readings(ambiguity: &Ambiguity) -> String {
    match ambiguity {
        Ambiguity::LabelledMoves => say!("cause-either-labelled-moves"),
        Ambiguity::DrawnColumns(board) => {
            say!("cause-either-drawn-columns", letter = board.last_letter().to_string())
        }
        Ambiguity::Ten => say!("cause-either-ten"),
        Ambiguity::FirstMover => say!("cause-either-first-mover"),
        Ambiguity::TurnAfterMoves => say!("cause-either-turn"),
        Ambiguity::Margins(board) => say!("cause-either-margins", columns = board.width()),
        Ambiguity::EmptyCell(first, second) => {
            say!("cause-either-empty-cell", first = first, second = second)
        }
        Ambiguity::Peg(first, second) => say!("cause-either-peg", first = first, second = second),
        Ambiguity::DrawnRows => say!("cause-either-drawn-rows"),
        Ambiguity::PresetOrCustom(shape) => say!("cause-either-board", board = shape.to_string()),
    }
}

fn refused_drop(refusal: four::Refusal) -> String {
    match refusal {
        four::Refusal::NoSuchColumn(column) => say!("cause-no-such-column", column = column),
        four::Refusal::ColumnFull(column) => say!("cause-column-full", column = column),
        four::Refusal::GameOver => say!("cause-game-over"),
    }
}

fn board(error: &four::BoardError) -> String {
    match error {
        four::BoardError::Size(word) => say!("cause-not-a-size", word = word),
        four::BoardError::Connect(word) => say!("cause-not-a-length", word = word),
        four::BoardError::LineTooLong { width, height, connect } => {
            say!("cause-line-too-long", columns = *width, rows = *height, connect = *connect)
        }
        four::BoardError::Repeated(name) => say!("cause-setting-repeated", word = name),
    }
}

fn four_setup(error: four::SetupError) -> String {
    use four::SetupError;
    match error {
        SetupError::UnknownSymbol(found) => say!("cause-disc-symbol", symbol = symbol(found)),
        SetupError::RowCount { expected, found } => {
            say!("cause-row-count", expected = expected, found = found)
        }
        SetupError::RowLength { row, expected, found } => {
            say!("cause-row-cells", row = row, expected = expected, found = found)
        }
        SetupError::Floating(cell) => {
            say!("cause-floating", cell = cell.name(), column = cell.column(), row = cell.row() + 1)
        }
        SetupError::Counts { red, yellow } => say!("cause-disc-counts", red = red, yellow = yellow),
        SetupError::BothHaveALine(length) => say!("cause-both-have-a-line", length = length),
        SetupError::PlayAfterWin(color) => say!("cause-play-after-win", color = color),
        SetupError::Unreachable => say!("cause-not-by-turns"),
    }
}

fn peg_setup(error: &pegs::SetupError) -> String {
    use pegs::SetupError;
    match error {
        SetupError::UnknownBoard(word) => say!("cause-unknown-board", word = word),
        SetupError::NotAHole(word) => say!("cause-not-a-hole", word = word),
        SetupError::NoSuchHole(shape, hole) => match shape.board() {
            Some(board) if Board::NUMBERED.contains(&board) => {
                say!("cause-no-hole-on", hole = hole, board = names::board(*shape))
            }
            _ => say!("cause-no-hole", hole = hole),
        },
        SetupError::UnknownSymbol(found) => say!("cause-peg-symbol", symbol = symbol(*found)),
        SetupError::RowCount { expected, found } => {
            say!("cause-row-count", expected = expected, found = found)
        }
        SetupError::RowLength { row, expected, found } => {
            say!("cause-row-holes", row = row, expected = expected, found = found)
        }
        SetupError::NoPegs => say!("cause-no-pegs"),
        SetupError::CustomWithoutRows => say!("cause-custom-without-rows"),
        SetupError::UnknownCustomSymbol(found) => {
            say!("cause-custom-symbol", symbol = symbol(*found))
        }
        SetupError::TooManyHoles(found) => {
            say!("cause-too-many-holes", found = found, most = Shape::MOST_HOLES)
        }
        SetupError::TooLarge { columns, rows } => {
            let most = Shape::LONGEST_SIDE;
            say!("cause-board-too-large", columns = columns, rows = rows, most = most)
        }
    }
}

fn jump(error: &pegs::JumpError) -> String {
    use pegs::Refusal;
    let refusal = match error {
        pegs::JumpError::Unreadable(word) => return say!("cause-unreadable-jump", word = word),
        pegs::JumpError::Refused(refusal) => refusal,
    };
    match refusal {
        Refusal::NoSuchHole(hole) => say!("cause-no-hole", hole = hole),
        Refusal::NoSuchDirection(direction) => say!("cause-no-direction", direction = direction),
        Refusal::NoPeg(hole) => say!("cause-no-peg", hole = hole),
        Refusal::NothingToJumpOver(hole) => say!("cause-nothing-to-jump", hole = hole),
        Refusal::LandingTaken(hole) => say!("cause-landing-taken", hole = hole),
        Refusal::OffTheBoard(hole) => say!("cause-off-the-board", hole = hole),
        Refusal::NotAJump(from, to) => say!("cause-not-a-jump", from = from, to = to),
    }
}
