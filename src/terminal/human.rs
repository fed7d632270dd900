use std::{collections::VecDeque, time::Duration};

use super::{Console, four::Wording, hints};
use crate::{
    catalogue::say,
    coach::{four::Advice, pegs::Hint},
    players::{Action, Context, PlayError, Player},
    rules::{
        Rules,
        four::{self, Column},
        pegs::{self, Jump, JumpError, JumpsError},
        text,
    },
    solver::{self, Slice, four::Solver},
    words,
};

/// A person who types moves at a [`Console`], in either game. A wrong answer gets its reason and
/// the same question again.
pub struct Human {
    name: String,
    symbol: char,
    console: Console,
    wording: Wording,
    four_solver: Solver,
    pegs_solver: solver::pegs::Solver,
    last_pegs_hint: Option<Hint>,
    /// The rest of a chain of jumps, each with the position that it was typed for.
    typed_ahead: VecDeque<(pegs::Position, Jump)>,
}

impl Human {
    /// A person who is asked by name.
    pub fn new(name: impl Into<String>, symbol: char, console: &Console) -> Self {
        Self {
            name: name.into(),
            symbol,
            console: console.clone(),
            wording: Wording::default(),
            four_solver: Solver::new(),
            pegs_solver: solver::pegs::Solver::new(),
            last_pegs_hint: None,
            typed_ahead: VecDeque::new(),
        }
    }

    pub(crate) fn with_wording(self, wording: Wording) -> Self {
        Self { wording, ..self }
    }

    /// Asks until the answer is a command or a move. The error of `read_move` is what to say
    /// before asking again, be it a reason or a hint.
    fn ask<M>(
        console: &Console,
        question: &str,
        help: &str,
        mut read_move: impl FnMut(&str) -> Result<M, String>,
    ) -> Result<Action<M>, PlayError> {
        let action = console.ask(question, |answer| match answer {
            "undo" => Ok(Action::Undo),
            "help" | "?" => Err(help.to_owned()),
            "" => Err(say!("answer-empty")),
            _ => read_move(answer).map(Action::Move),
        })?;
        Ok(action.unwrap_or(Action::Quit))
    }
}

impl Player<four::Position> for Human {
    fn name(&self) -> &str {
        &self.name
    }

    fn symbol(&self) -> char {
        self.symbol
    }

    fn is_human(&self) -> bool {
        true
    }

    fn act(
        &mut self,
        position: &four::Position,
        context: &Context,
    ) -> Result<Action<Column>, PlayError> {
        if position.is_over() {
            return Err(PlayError::GameOver);
        }
        let name = &self.name;
        let wording = self.wording;
        let first = wording.first_column;
        let board = position.board();
        let last = wording.last_column(board);
        let question = if wording.by_name {
            self.console.say(say!("terminal-turn", name = name))?;
            say!("ask-named-column", name = name)
        } else {
            say!("ask-column", color = position.to_move(), first = first, last = last)
        };
        let help = say!("prompt-help-four", first = first, last = last, length = board.connect());
        let solver = &mut self.four_solver;
        let mut given: Option<Advice> = None;
        let mut has_column = false;
        Self::ask(&self.console, &question, &help, |answer| {
            if answer != "hint" {
                return wording.read_column(answer, position);
            }
            if let Some(advice) = &given {
                let wants_more = std::mem::replace(&mut has_column, true);
                return Err(hints::four_column(advice, wording, wants_more));
            }
            let slice = Slice::new(context.cancel().clone(), None, Duration::ZERO);
            let advice = Advice::find_in_time(position, solver, &slice).map_err(text::sentence)?;
            Err(hints::four_idea(given.insert(advice), wording))
        })
    }
}

impl Player<pegs::Position> for Human {
    fn name(&self) -> &str {
        &self.name
    }

    fn symbol(&self) -> char {
        self.symbol
    }

    fn is_human(&self) -> bool {
        true
    }

    fn act(
        &mut self,
        position: &pegs::Position,
        context: &Context,
    ) -> Result<Action<Jump>, PlayError> {
        if let Some((_, jump)) =
            self.typed_ahead.pop_front_if(|(typed_for, _)| typed_for == position)
        {
            return Ok(Action::Move(jump));
        }
        self.typed_ahead.clear();
        if position.is_over() {
            return Err(PlayError::GameOver);
        }
        let mut hinted: Option<Jump> = None;
        Self::ask(&self.console, &say!("ask-jump"), &pegs_help(position), |answer| {
            if answer == "hint" {
                if let Some(jump) = hinted {
                    return Err(say!("prompt-hint-jump", jump = jump.to_string()));
                }
                let last = self.last_pegs_hint.as_ref();
                let solver = &mut self.pegs_solver;
                let hint = hints::find_for_pegs(position, last, solver, context.cancel());
                let hint = hint.ok_or_else(|| say!("game-already-over"))?;
                hinted = Some(hint.jump());
                return Err(hints::pegs_idea(self.last_pegs_hint.insert(hint)));
            }
            let mut before = *position;
            for jump in position.read_jumps(answer).map_err(explain)? {
                self.typed_ahead.push_back((before, jump));
                before = before.play(jump).map_err(words::pegs::refusal)?;
            }
            let first = self.typed_ahead.pop_front().map(|(_, jump)| jump);
            first.ok_or_else(|| say!("answer-no-jump", answer = text::excerpt(answer)))
        })
    }
}

fn explain(error: JumpsError) -> String {
    match (error.number, error.reason) {
        (1, JumpError::Unreadable(answer)) => say!("answer-not-a-jump", answer = answer),
        (1, JumpError::Refused(refusal)) => words::pegs::refusal(refusal),
        (number, reason) => say!("answer-bad-chain", number = number, reason = reason.to_string()),
    }
}

fn pegs_help(position: &pegs::Position) -> String {
    let directions: Vec<String> =
        position.shape().directions().iter().map(ToString::to_string).collect();
    let jumps: Vec<String> = position.legal_moves().iter().map(Jump::to_string).collect();
    say!("prompt-help-pegs", directions = directions.join(", "), jumps = jumps.join(" "))
}
