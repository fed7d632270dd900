//! One game, and who plays it. It is a plain value, and part of a board's route.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::GamePlugin;
use crate::{
    app::base::{Activity, Part, Route, Screen},
    players::{Controller, Level},
    rules::{Game, GameLine, Study, StudyLine, four::Start, time_control::UNTIMED_MOVES},
    store::{Coaching, GameId, Help, SavedGame, Seat},
};

/// Who makes the moves for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mover {
    /// A person at this screen.
    Person,
    /// A friend at another screen, whose moves the host has confirmed.
    Remote,
    Computer(Level),
    Tutor,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Round<G: GamePlugin> {
    pub(crate) activity: Activity,
    pub(crate) game: Game<G>,
    /// One for each of `G::SEATS`.
    pub(crate) seats: Vec<Seat>,
    pub(crate) options: G::Options,
    pub(crate) help: BTreeSet<Help>,
    /// The name of its file. The referee gives it one when there is something to store.
    pub(crate) id: Option<GameId>,
    /// Who moves for each seat, where that is not the seat's own player.
    pub(crate) stand_ins: Option<Vec<Mover>>,
    /// Undo goes back no further than this ply.
    pub(crate) first_ply: usize,
    /// Nobody is to move once this is reached.
    pub(crate) goal: Option<G::Goal>,
    /// On the analysis board, every move and note. `game` is then the line through the board's position.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) study: Option<Study<G>>,
    /// Whether the study is to be stored. One that only repeats a game is not.
    #[serde(default)]
    pub(crate) is_kept: bool,
    /// Connect Four only: whether the game began as usual, with a swap or with a fair start.
    #[serde(default, skip_serializing_if = "Start::is_usual")]
    pub(crate) start: Start,
    /// In a swap, the chooser took red, so the seats were exchanged.
    #[serde(default)]
    pub(crate) is_traded: bool,
}

impl<G: GamePlugin> Part for Round<G> {
    fn key() -> String {
        "round".to_owned()
    }

    fn is_valid(&self) -> bool {
        self.seats.len() == G::SEATS
            && self.stand_ins.as_ref().is_none_or(|movers| movers.len() == G::SEATS)
            && self.study.as_ref().is_none_or(|study| {
                study.start() == self.game.start() && study.contains(self.game.moves())
            })
            && self.first_ply <= self.game.moves().len()
            && G::are_options_valid(self.game.start(), self.options)
    }
}

impl<G: GamePlugin> From<Round<G>> for Route {
    fn from(round: Round<G>) -> Self {
        Self::from(Screen::Board(G::KIND, round.activity)).with(&round)
    }
}

/// Constructors.
impl<G: GamePlugin> Round<G> {
    pub(crate) const fn new(game: Game<G>, seats: Vec<Seat>, options: G::Options) -> Self {
        Self {
            activity: Activity::Game,
            game,
            seats,
            options,
            help: BTreeSet::new(),
            is_traded: false,
            id: None,
            stand_ins: None,
            first_ply: 0,
            goal: None,
            study: None,
            is_kept: false,
            start: Start::Usual,
        }
    }

    /// Continues a game whose moves so far were not made by these players.
    pub(crate) fn resumed(game: Game<G>, seats: Vec<Seat>, options: G::Options) -> Self {
        let mut round = Self::new(game, seats, options);
        round.help.extend(round.has_begun().then_some(Help::Opened));
        round
    }

    /// With the coach set to `coaching` for every person.
    pub(crate) fn with_coaching(mut self, coaching: Coaching) -> Self {
        for seat in self.seats.iter_mut().filter(|seat| seat.controller == Controller::Person) {
            seat.coaching = coaching;
        }
        self
    }

    /// `line` with people to move, if it is of this game.
    pub(super) fn of_line(line: &GameLine) -> Option<Self> {
        Some(Self::resumed(G::game_in(line)?, G::people(), G::options_in(line)))
    }

    pub(crate) fn of_stored(id: &GameId, game: &SavedGame) -> Option<Self> {
        let (seats, id) = (game.seats.clone(), Some(id.clone()));
        let round = Self {
            seats,
            id,
            help: game.help.clone(),
            start: game.start,
            ..Self::of_line(&game.line)?
        };
        if !game.is_analysis {
            return Some(round);
        }
        let study = game.to_study().study::<G>()?.clone();
        let game = line_through(&study, round.game.moves());
        Some(Self {
            study: Some(study),
            is_kept: true,
            id: round.id.clone(),
            ..round.with_game(game)
        })
    }

    /// A study that was pasted or opened, at the end of its main line. It is kept at once.
    pub(super) fn of_study(line: &StudyLine) -> Option<Self> {
        let mut round = Self::of_line(&line.main_line())?.studied();
        for (seat, name) in round.seats.iter_mut().zip(line.players()) {
            name.iter().for_each(|name| *seat = Seat::named(name, Controller::Person));
        }
        Some(Self { study: Some(line.study::<G>()?.clone()), is_kept: true, ..round })
    }

    /// A new study of `game`.
    pub(crate) fn analysis(game: Game<G>, options: G::Options) -> Self {
        Self::new(game, G::people(), options).studied()
    }

    /// A study of the moves on this round's board, with its players.
    pub(crate) fn studied(&self) -> Self {
        let game = self.game.up_to(self.game.moves().len());
        Self { study: Some(Study::of_game(&game)), ..self.with_game(game) }
    }

    /// `game` on the analysis board with this round's players, where a person moves for every seat.
    pub(super) fn with_game(&self, game: Game<G>) -> Self {
        let in_play = |seat: &Seat| Seat { has_resigned: false, clock: None, ..seat.clone() };
        let seats = self.seats.iter().map(in_play).collect();
        let stand_ins = Some(vec![Mover::Person; G::SEATS]);
        Self { activity: Activity::Analysis, stand_ins, ..Self::new(game, seats, self.options) }
    }
}

impl<G: GamePlugin> Round<G> {
    /// The round as it is stored, or `None` if it is not stored.
    pub(crate) fn saved(&self) -> Option<SavedGame> {
        self.is_stored().then(|| match self.study {
            Some(_) => SavedGame::of_study(self.study_line(), self.seats.clone()),
            None => SavedGame {
                line: G::line(self),
                study: None,
                seats: self.seats.clone(),
                help: self.help.clone(),
                is_analysis: false,
                start: self.start,
            },
        })
    }

    /// Its whole study, or else the moves on the board.
    pub(super) fn study_line(&self) -> StudyLine {
        let on_board =
            G::line(&Self::new(self.game.up_to(self.game.moves().len()), Vec::new(), self.options));
        let whole = self.study.as_ref().and_then(|study| StudyLine::new(&on_board, study));
        whole.unwrap_or_else(|| on_board.into())
    }

    pub(super) fn is_stored(&self) -> bool {
        let is_played = self.activity == Activity::Game && self.has_begun() && !self.is_starting();
        (is_played && !self.is_rewound_attempt()) || (self.is_kept && self.study.is_some())
    }

    /// Whether the game was finished and then undone. Its file then keeps the ending.
    pub(super) fn is_rewound_attempt(&self) -> bool {
        let undone = self.game.undone_moves().len();
        let end = self.game.position_at(self.game.moves().len() + undone);
        G::KEEPS_ATTEMPTS
            && self.activity == Activity::Game
            && undone > 0
            && end.is_some_and(G::is_over)
    }

    /// Whether the discs of a swap or a fair start are being placed, or the colours chosen.
    pub(crate) fn is_starting(&self) -> bool {
        !self.start.is_usual() && self.stand_ins.is_some()
    }

    /// Whether a move has been made, even if it was undone.
    pub(crate) fn has_begun(&self) -> bool {
        self.game.position_at(1).is_some()
    }

    /// Whether it is played for a result, at this screen or through a host.
    pub(crate) const fn is_contest(&self) -> bool {
        matches!(self.activity, Activity::Game | Activity::Friend)
    }

    /// The seat that has resigned or run out of time.
    pub(crate) fn forfeited_seat(&self) -> Option<usize> {
        self.seats.iter().position(Seat::has_forfeited)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.position().is_over() || self.forfeited_seat().is_some()
    }

    /// The seat whose clock is running.
    pub(crate) fn timed_seat(&self) -> Option<usize> {
        let seat = self.game.position().seat_to_move();
        let has_started = self.game.moves().len() >= UNTIMED_MOVES && !self.is_starting();
        (self.seats[seat].clock.is_some() && has_started && !self.is_over()).then_some(seat)
    }

    pub(crate) fn is_watched(&self) -> bool {
        !(0..G::SEATS).any(|seat| self.is_person(seat))
    }

    /// Who moves for `seat` now.
    pub(crate) fn mover(&self, seat: usize) -> Mover {
        match (&self.stand_ins, self.seats[seat].controller) {
            (Some(movers), _) => movers[seat],
            (None, Controller::Person) => Mover::Person,
            (None, Controller::Remote) => Mover::Remote,
            (None, Controller::Computer(level)) => Mover::Computer(level),
        }
    }

    /// Whether `seat` belongs to a person at this screen, even while the tutor shows something.
    pub(crate) fn is_person(&self, seat: usize) -> bool {
        match self.mover(seat) {
            Mover::Person => true,
            Mover::Remote | Mover::Computer(_) => false,
            Mover::Tutor => self.seats[seat].controller == Controller::Person,
        }
    }

    /// Whether the game is paused on this seat's turn. Undo and redo stop only at such turns,
    /// or the computer would move again at once.
    pub(super) fn is_paused_for(&self, seat: usize) -> bool {
        self.is_person(seat) || self.is_watched()
    }

    /// The ply that undo goes back to.
    pub(crate) fn previous_turn(&self) -> Option<usize> {
        self.game
            .previous_turn(|seat| self.is_paused_for(seat))
            .filter(|&ply| ply >= self.first_ply && !self.is_starting())
            .filter(|_| self.forfeited_seat().is_none())
    }
}

/// The game that has the moves of `path` on its board, and the rest of their line to redo.
pub(crate) fn line_through<G: GamePlugin>(study: &Study<G>, path: &[G::Move]) -> Game<G> {
    let mut game = Game::new(*study.start());
    let _ = [path, &study.continuation(path)].concat().into_iter().try_for_each(|it| game.play(it));
    game.go_to(path.len());
    game
}
