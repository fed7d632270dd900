//! A study of either kind, and how it is printed.

use std::{any::Any, fmt};

use super::{GameLine, note};
use crate::rules::{
    Game, GameKind, Rules, Study, four,
    pegs::{self, Hole, Jump},
    text,
};

pub(super) const TITLE: &str = "Title";
pub(super) const FOUR_PLAYERS: [&str; 2] = ["Red", "Yellow"];
pub(super) const PEGS_PLAYERS: [&str; 1] = ["Player"];
/// The most characters of a title or a name.
const LONGEST_NAME: usize = 200;

/// A study of either kind, read from and written as text. It reads all that a [`GameLine`] does.
///
/// Round brackets hold an alternative to the move before them, and braces a note on it. A title and
/// the players' names each have a line above the moves. With `{:#}` a jump is written as `b4-d4`.
///
/// ```
/// use dropjump::rules::{StudyLine, four::Position};
///
/// let line: StudyLine = "Red: Ann\nfour 44445(4{the only win}2)34".parse()?;
/// assert_eq!(line.to_string(), "Red: Ann\nfour 4444 5 (4 {the only win} 2) 34");
/// assert_eq!(line.main_line().to_string(), "four 4444534");
/// assert_eq!(line.study::<Position>().map(|study| study.entries().len()), Some(9));
/// # Ok::<(), dropjump::rules::LineError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyLine {
    tree: Tree,
    title: Option<String>,
    /// One for each seat.
    players: Vec<Option<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Tree {
    Four(Study<four::Position>),
    Pegs { study: Study<pegs::Position>, finish: Option<Hole> },
}

impl StudyLine {
    /// `study` with the finishing hole of `line`, if it has one. `None` unless both have the same
    /// start.
    pub fn new<R: Rules>(line: &GameLine, study: &Study<R>) -> Option<Self> {
        let mut whole = Self::from(line.clone());
        let own: &mut dyn Any = match &mut whole.tree {
            Tree::Four(study) => study,
            Tree::Pegs { study, .. } => study,
        };
        *own.downcast_mut::<Study<R>>().filter(|own| own.start() == study.start())? = study.clone();
        Some(whole)
    }

    pub(super) fn of_four(study: Study<four::Position>) -> Self {
        Self { tree: Tree::Four(study), title: None, players: vec![None; four::Position::SEATS] }
    }

    pub(super) fn of_pegs(study: Study<pegs::Position>, finish: Option<Hole>) -> Self {
        let players = vec![None; pegs::Position::SEATS];
        Self { tree: Tree::Pegs { study, finish }, title: None, players }
    }

    /// Its moves and notes, if it is a study of the game `R`.
    pub fn study<R: Rules>(&self) -> Option<&Study<R>> {
        let study: &dyn Any = match &self.tree {
            Tree::Four(study) => study,
            Tree::Pegs { study, .. } => study,
        };
        study.downcast_ref()
    }

    /// The main line, played to its end.
    pub fn main_line(&self) -> GameLine {
        match &self.tree {
            Tree::Four(study) => GameLine::Four(study.main_line()),
            Tree::Pegs { study, finish } => GameLine::of_pegs(study.main_line(), *finish),
        }
    }

    /// Whether it has no side line and no note.
    pub fn is_plain(&self) -> bool {
        match &self.tree {
            Tree::Four(study) => study.is_plain(),
            Tree::Pegs { study, .. } => study.is_plain(),
        }
    }

    /// Its title.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The name of each side's player, in the order in which they move.
    pub fn players(&self) -> &[Option<String>] {
        &self.players
    }

    /// With this title, as one printable line of at most 200 characters.
    pub fn with_title(self, title: Option<&str>) -> Self {
        Self { title: title.and_then(as_a_name), ..self }
    }

    /// With these players, each named as in [`with_title`](Self::with_title).
    pub fn with_players(mut self, names: &[Option<String>]) -> Self {
        for (seat, player) in self.players.iter_mut().enumerate() {
            *player = names.get(seat).and_then(|name| as_a_name(name.as_deref()?));
        }
        self
    }

    pub(crate) const fn kind(&self) -> GameKind {
        match self.tree {
            Tree::Four(_) => GameKind::Four,
            Tree::Pegs { .. } => GameKind::Pegs,
        }
    }

    /// Whether it has the start, the finish, every move and every note of `other`.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        match (&self.tree, &other.tree) {
            (Tree::Four(study), Tree::Four(other)) => study.includes(other),
            (Tree::Pegs { study, finish }, Tree::Pegs { study: other, finish: other_finish }) => {
                finish == other_finish && study.includes(other)
            }
            _ => false,
        }
    }
}

fn as_a_name(typed: &str) -> Option<String> {
    let name: String = text::trim(typed).chars().take(LONGEST_NAME).collect();
    Some(text::printable(text::trim(&name))).filter(|name| !name.is_empty())
}

/// The moves that were undone become part of the main line.
impl From<GameLine> for StudyLine {
    fn from(line: GameLine) -> Self {
        match line {
            GameLine::Four(game) => Self::of_four(Study::of_game(&game)),
            GameLine::Pegs { game, finish } => Self::of_pegs(Study::of_game(&game), finish),
        }
    }
}

impl fmt::Display for StudyLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seats: &[&str] = match self.kind() {
            GameKind::Four => &FOUR_PLAYERS,
            GameKind::Pegs => &PEGS_PLAYERS,
        };
        for (label, name) in
            [(&TITLE, &self.title)].into_iter().chain(seats.iter().zip(&self.players))
        {
            if let Some(name) = name {
                writeln!(f, "{label}: {name}")?;
            }
        }
        match &self.tree {
            Tree::Four(study) => {
                GameLine::Four(Game::new(*study.start())).fmt(f)?;
                write_moves(f, study, "", |column| study.start().board().symbol(column).into())
            }
            Tree::Pegs { study, finish } => {
                GameLine::of_pegs(Game::new(*study.start()), *finish).fmt(f)?;
                let is_from_to = f.alternate();
                let name =
                    |jump: Jump| if is_from_to { format!("{jump:#}") } else { jump.to_string() };
                write_moves(f, study, " ", name)
            }
        }
    }
}

/// Writes `between` two moves that follow each other, but a space before one with alternatives.
fn write_moves<R: Rules>(
    f: &mut fmt::Formatter<'_>,
    study: &Study<R>,
    between: &str,
    name: impl Fn(R::Move) -> String,
) -> fmt::Result {
    write_note(f, study.note(&[]))?;
    let entries = study.entries();
    let mut gap = " ";
    for (index, entry) in entries.iter().enumerate() {
        let next = entries.get(index + 1);
        let has_alternatives = next.is_some_and(|next| next.depth > entry.depth);
        f.write_str(match (entry.opens_line, has_alternatives) {
            (true, _) => " (",
            (false, true) => " ",
            (false, false) => gap,
        })?;
        entry.path.last().map_or(Ok(()), |&played| f.write_str(&name(played)))?;
        write_note(f, entry.note)?;
        let still_open = next.map_or(0, |next| next.depth - usize::from(next.opens_line));
        let closed = entry.depth - still_open;
        f.write_str(&")".repeat(closed))?;
        gap = if closed == 0 && entry.note.is_empty() { between } else { " " };
    }
    Ok(())
}

fn write_note(f: &mut fmt::Formatter<'_>, text: &str) -> fmt::Result {
    if text.is_empty() {
        return Ok(());
    }
    f.write_str(" ")?;
    note::write(f, text)
}
