//! Connect Four against a friend, as a dialogue that the friend can interrupt.

mod answer;
mod input;
mod report;

use std::sync::Arc;

use parking_lot::Mutex;

use self::{
    answer::{Question, read_action},
    input::Input,
};
use super::{Console, console::is_quit, four};
use crate::{
    catalogue::say,
    net::{Action, Connection, Duty, Failure, News, OfferKind, Session, Standing, Status, View},
    players::{PlayError, fair_start},
    rules::{Game, four::Position},
    solver::{Cancel, four::Solver},
    words,
};

pub(crate) enum FriendError {
    Host(Failure),
    Play(PlayError),
}

impl<E: Into<PlayError>> From<E> for FriendError {
    fn from(error: E) -> Self {
        Self::Play(error.into())
    }
}

pub(crate) struct Dialogue<'a> {
    style: four::View<'a>,
    session: Arc<Mutex<Session>>,
    connection: Connection,
    input: Input,
    asks_for_rematch: bool,
    /// What has been printed so far.
    shown: Standing,
    /// The question that is the last thing printed.
    open_question: Option<Question>,
    /// Either player has declined a rematch.
    is_done: bool,
    /// The player has asked the host to remove their invitation.
    has_cancelled: bool,
}

impl<'a> Dialogue<'a> {
    /// Without `asks_for_rematch`, it ends with the first game.
    pub(crate) fn open(
        style: four::View<'a>,
        session: Session,
        asks_for_rematch: bool,
    ) -> Result<Self, PlayError> {
        let session = Arc::new(Mutex::new(session));
        let input = Input::of_stdin();
        let connection = Connection::open(session.clone(), input.waker())?;
        Ok(Self {
            style,
            session,
            connection,
            input,
            asks_for_rematch,
            shown: Standing::default(),
            open_question: None,
            is_done: false,
            has_cancelled: false,
        })
    }

    /// Plays until the game is over or the player leaves. `on_change` gets each confirmed game.
    pub(crate) fn play(&mut self, on_change: impl Fn(&Game<Position>)) -> Result<(), FriendError> {
        loop {
            let standing = self.session.lock().standing().clone();
            standing.view.iter().for_each(|view| on_change(&view.board.game));
            self.report(standing)?;
            if self.is_finished() {
                return Ok(self.close_question()?);
            }
            if let Status::Failed(failure) = self.shown.status.clone() {
                self.close_question()?;
                if self.has_cancelled && failure.is_game_gone() {
                    return Ok(self.console().say(say!("refused-game-cancelled"))?);
                }
                return Err(FriendError::Host(failure));
            }
            self.draw_fair_start()?;
            let question = self.question();
            self.ask(question)?;
            if self.declines_for_script(question) {
                self.act(Action::Decline);
            } else if let Some(line) = self.take_line(question) {
                self.open_question = None;
                if is_quit(&line) {
                    if self.session.lock().standing().unsent().is_some() {
                        self.console().say(say!("terminal-left-unsent"))?;
                    }
                    return Ok(());
                }
                self.answer(&line, question)?;
            } else if self.input.has_ended() && question.is_some() {
                self.close_question()?;
                return if self.is_over() { Ok(()) } else { Err(PlayError::InputEnded.into()) };
            } else {
                self.input.wait()?;
            }
        }
    }

    fn console(&self) -> &Console {
        self.style.console
    }

    fn is_over(&self) -> bool {
        self.shown.view.as_ref().is_some_and(|view| view.board.outcome().is_some())
    }

    fn is_finished(&self) -> bool {
        let is_friend_away = self.shown.view.as_ref().is_some_and(View::is_friend_away);
        let waits_in_vain = is_friend_away && self.input.has_ended();
        let is_rematch_off = self.shown.pending().is_none() && (self.is_done || waits_in_vain);
        self.is_over() && (!self.asks_for_rematch || is_rematch_off)
    }

    fn report(&mut self, standing: Standing) -> Result<(), PlayError> {
        let mut lines = Vec::new();
        if let (None, Some(view)) = (&self.shown.view, &standing.view) {
            let session = self.session.lock();
            // Scripts read these two.
            let invitation = view.invitation.map(|token| session.invitation_link(token));
            lines.extend(invitation.map(|link| format!("Invitation: {link}")));
            lines.push(format!("Rejoin: {}", session.rejoin_link()));
        }
        lines.extend(report::lines(&self.shown, &standing, &self.style));
        if let (Some(seen), Some(view)) = (&self.shown.view, &standing.view) {
            let declined = News::FriendDeclined(OfferKind::Rematch);
            self.is_done |= News::between(seen, view).contains(&declined);
        }
        self.shown = standing;
        if !lines.is_empty() {
            self.close_question()?;
        }
        lines.iter().try_for_each(|line| self.console().say(line))
    }

    fn draw_fair_start(&mut self) -> Result<(), PlayError> {
        let view = self.shown.view.as_ref().filter(|_| self.shown.pending().is_none());
        let Some(view) = view.filter(|view| view.duty() == Some(Duty::Draw)) else { return Ok(()) };
        let board = view.board.terms().board;
        let drawn =
            fair_start::draw(board, rand::random(), &mut Solver::new(), &Cancel::default())?;
        self.act(Action::Start { columns: drawn.unwrap_or_default() });
        Ok(())
    }

    fn question(&self) -> Option<Question> {
        let view = self.shown.view.as_ref().filter(|_| self.shown.pending().is_none())?;
        match (view.friends_offer(), view.your_offer()) {
            (Some(kind), _) => Some(Question::Answer(kind)),
            (None, Some(_)) => None,
            (None, None) if self.is_over() => Some(Question::AskForRematch),
            (None, None) => match view.duty()? {
                Duty::Move | Duty::Place => Some(Question::Column),
                Duty::Choose => Some(Question::Color),
                Duty::Draw => None,
            },
        }
    }

    fn ask(&mut self, question: Option<Question>) -> Result<(), PlayError> {
        if question == self.open_question {
            return Ok(());
        }
        self.close_question()?;
        let (Some(question), Some(view)) = (question, &self.shown.view) else { return Ok(()) };
        let name = words::friend::name(view);
        let wording = self.style.wording;
        self.console().put_question(&match question {
            Question::Column => say!(
                "ask-column",
                color = view.board.game.position().to_move(),
                first = wording.first_column,
                last = wording.last_column(view.board.game.position().board())
            ),
            Question::Answer(OfferKind::Takeback) => {
                say!("ask-allow-takeback", name = name, moves = view.board.moves_to_take_back())
            }
            Question::Answer(OfferKind::Rematch) => say!("ask-accept-rematch", name = name),
            Question::Color => say!("ask-color"),
            Question::AskForRematch => say!("ask-for-rematch"),
        })?;
        self.open_question = Some(question);
        Ok(())
    }

    /// Ends the line of a question that was not answered.
    fn close_question(&mut self) -> Result<(), PlayError> {
        if self.open_question.take().is_some() && self.console().is_typed_at() {
            self.console().say("")?;
        }
        Ok(())
    }

    /// A script whose next line is a move has no answer for a takeback, and keeps that move.
    fn declines_for_script(&self, question: Option<Question>) -> bool {
        question == Some(Question::Answer(OfferKind::Takeback))
            && !self.console().is_typed_at()
            && self.input.peek().is_some_and(|line| {
                line.parse::<usize>().is_ok() || matches!(line.as_bytes(), [b'a'..=b'j'])
            })
    }

    /// A person is answered at once. A script's line waits until it is asked for, unless it is a
    /// command such as `undo`.
    fn take_line(&mut self, question: Option<Question>) -> Option<String> {
        let is_typed = self.console().is_typed_at();
        let is_settled = self.shown.view.as_ref().is_some_and(|view| view.your_offer().is_none())
            && self.shown.pending().is_none();
        let has_friend = self.shown.view.as_ref().is_some_and(|view| view.friend.is_some());
        self.input.take_if(|line| match line {
            _ if question.is_some() => true,
            _ if is_quit(line) => is_typed || is_settled,
            "cancel" => self.shown.view.is_some() && self.shown.pending().is_none(),
            "undo" | "resign" if is_settled && has_friend => true,
            _ => is_typed && self.shown.pending().is_none(),
        })
    }

    fn answer(&mut self, line: &str, question: Option<Question>) -> Result<(), PlayError> {
        let Some(view) = &self.shown.view else { return Ok(()) };
        let is_no = matches!(line, "n" | "no");
        self.is_done |= is_no && self.is_over();
        if is_no && question == Some(Question::AskForRematch) {
            return Ok(());
        }
        match read_action(line, question, view, self.style.wording) {
            Ok(action) => {
                self.has_cancelled = action == Action::Withdraw && view.friend.is_none();
                self.act(action);
                Ok(())
            }
            Err(reason) => self.console().say(reason),
        }
    }

    fn act(&mut self, action: Action) {
        if let Some(seen) = &self.shown.view {
            self.session.lock().act(seen, action);
        }
        self.connection.flush();
        // If this act is refused for the same reason, that must be printed again.
        self.shown.refusal = None;
    }
}
