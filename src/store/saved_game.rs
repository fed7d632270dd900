//! A game as it is stored, and who plays it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    players::{Controller, Level, rating::RatedAs},
    rules::{
        GameLine, StudyLine,
        four::{Color, Outcome, Position, Start, Terms},
        text,
        time_control::GameClock,
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedGame {
    /// With the moves that wait for redo.
    pub(crate) line: GameLine,
    /// Its side lines and notes, if it has any. `line` is then its main line.
    pub(crate) study: Option<StudyLine>,
    /// One for each side, in the order in which they move.
    pub(crate) seats: Vec<Seat>,
    pub(crate) help: BTreeSet<Help>,
    /// It is a study from the analysis board, and counts for no record.
    pub(crate) is_analysis: bool,
    /// After a swap or a fair start, `line` is set up with their discs.
    pub(crate) start: Start,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    /// The name that the player typed, if they typed one.
    pub(crate) name: Option<String>,
    /// 1 or 2, for a person with no name who plays another person. It stays with them when the
    /// colours are swapped.
    pub(crate) number: Option<u8>,
    pub(crate) controller: Controller,
    /// The games won against the same opponent before this one.
    pub(crate) wins: u32,
    pub(crate) coaching: Coaching,
    /// Only a game with a friend can end that way.
    pub(crate) has_resigned: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) clock: Option<GameClock>,
}

/// How much help a person gets without asking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Coaching {
    #[default]
    Off,
    /// A word after an oversight, or a move that loses within three more.
    NearDangers,
    /// A word when the outcome changes.
    Warnings,
    /// What every move is worth.
    Values,
}

impl Coaching {
    /// Whether this setting counts as help by itself. `NearDangers` counts only once it has warned.
    pub(crate) const fn is_help(self) -> bool {
        matches!(self, Self::Warnings | Self::Values)
    }
}

/// What keeps a result from being the player's own unaided work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Help {
    Undo,
    Hint,
    Coach,
    /// The computer made some of a person's moves.
    Computer,
    /// Its first moves were pasted or came from a file.
    Opened,
}

/// A game of Connect Four that one person has played from its start against a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Duel {
    pub(crate) level: Level,
    pub(crate) person: Color,
    pub(crate) position: Position,
    pub(crate) is_aided: bool,
    start: Start,
}

impl Duel {
    pub(crate) const fn terms(&self) -> Terms {
        Terms { board: self.position.board(), start: self.start }
    }
    /// How it has ended for the person, if it has.
    pub(crate) fn result(&self) -> Option<RatedAs> {
        Some(match self.position.outcome()? {
            Outcome::Win(color) if color == self.person => RatedAs::Win,
            Outcome::Win(_) => RatedAs::Loss,
            Outcome::Draw => RatedAs::Draw,
        })
    }
}

impl SavedGame {
    /// A study from the analysis board. Its title is the file's, and its players are the `seats`.
    pub(crate) fn of_study(study: StudyLine, seats: Vec<Seat>) -> Self {
        let study = study.with_title(None).with_players(&[]);
        Self {
            line: study.main_line(),
            study: Some(study).filter(|study| !study.is_plain()),
            seats,
            help: BTreeSet::new(),
            is_analysis: true,
            start: Start::Usual,
        }
    }

    /// All of its moves and notes, with the moves that wait for redo in the main line.
    pub(crate) fn to_study(&self) -> StudyLine {
        self.study.clone().unwrap_or_else(|| self.line.clone().into())
    }

    pub(crate) fn was_with_friend(&self) -> bool {
        self.seats.iter().any(|seat| seat.controller == Controller::Remote)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.line.is_over() || self.is_forfeited()
    }

    pub(super) fn is_forfeited(&self) -> bool {
        self.seats.iter().any(Seat::has_forfeited)
    }

    /// Whether it is a game, not a study, and can be continued.
    pub(crate) fn is_unfinished(&self) -> bool {
        !self.is_over() && !self.is_analysis
    }

    /// The seat of the only person in it, if they have made all of its moves themselves.
    pub(crate) fn own_seat(&self) -> Option<usize> {
        let is_person = |seat: &Seat| seat.controller == Controller::Person;
        let is_own = !self.is_analysis
            && self.seats.iter().filter(|seat| is_person(seat)).count() == 1
            && !self.help.contains(&Help::Opened)
            && !self.help.contains(&Help::Computer);
        self.seats.iter().position(is_person).filter(|_| is_own)
    }

    /// The game against a level, if the person has made all of their moves themselves.
    pub(crate) fn duel(&self) -> Option<Duel> {
        self.own_seat().and(self.against_level())
    }

    pub(super) fn against_level(&self) -> Option<Duel> {
        let start = self.start;
        let game =
            self.line.as_four().filter(|game| !game.has_set_up_start() || !start.is_usual())?;
        let seat = self.seats.iter().position(|seat| seat.controller == Controller::Person)?;
        let person = Color::ALL[seat];
        let Controller::Computer(level) = self.seats.get(person.other().seat())?.controller else {
            return None;
        };
        let is_aided = !self.help.is_empty();
        Some(Duel { level, person, position: *game.position(), is_aided, start })
    }
}

impl Seat {
    pub(crate) const fn unnamed(controller: Controller) -> Self {
        Self {
            name: None,
            number: None,
            controller,
            wins: 0,
            coaching: Coaching::Off,
            has_resigned: false,
            clock: None,
        }
    }

    pub(crate) fn named(name: &str, controller: Controller) -> Self {
        Self { name: Some(text::printable(name)), ..Self::unnamed(controller) }
    }

    /// Whether it has lost by resigning or on time.
    pub(crate) fn has_forfeited(&self) -> bool {
        self.has_resigned || self.clock.is_some_and(GameClock::has_run_out)
    }
}
