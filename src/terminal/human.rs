use std::collections::VecDeque;

use super::{Console, four::Wording};
use crate::{
    coach::{
        four::Hint,
        pegs::{PATIENCE, standing},
    },
    players::{Action, Context, PerfectJumper, PlayError, Player},
    rules::{
        Rules,
        four::{self, Column},
        pegs::{self, Board, Jump},
        text,
    },
    solver::{self, Limit, Shared, four::Solver},
};

const COMMANDS: &str =
    "Type undo to take back your last move, help for this text, or quit to leave.";

/// A person who types moves at a [`Console`], in either game. A wrong answer gets its reason and
/// the same question again.
pub struct Human {
    name: String,
    symbol: char,
    console: Console,
    wording: Wording,
    four_solver: Solver,
    pegs_solver: Shared<solver::pegs::Solver>,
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
            pegs_solver: Shared::default(),
            typed_ahead: VecDeque::new(),
        }
    }

    pub(crate) fn with_wording(self, wording: Wording) -> Self {
        Self { wording, ..self }
    }

    fn ask<M>(
        console: &Console,
        question: &str,
        help: &str,
        mut read_move: impl FnMut(&str) -> Result<M, String>,
    ) -> Result<Action<M>, PlayError> {
        let action = console.ask(question, |answer| match answer {
            "undo" => Ok(Action::Undo),
            "help" | "?" => Err(format!("{help}\n{COMMANDS}")),
            "" => Err("Please type a move, or help.".to_owned()),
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
        let (name, wording) = (&self.name, self.wording);
        let range = wording.range();
        let question = if wording.by_name {
            self.console.say(format_args!("It is {name}'s turn."))?;
            format!("{name}, please input your move: ")
        } else {
            format!("Drop a {} disc at column ({range}): ", position.to_move())
        };
        let help = format!(
            "Type a column ({range}). Four discs in a row, a column or a diagonal win.\n\
 Type hint for an idea, and again for the column."
        );
        let (solver, mut hints_given) = (&mut self.four_solver, 0);
        Self::ask(&self.console, &question, &help, |answer| {
            if answer != "hint" {
                return wording.read_column(answer, position);
            }
            let hint = Hint::find(position, solver, context.cancel()).map_err(text::sentence)?;
            hints_given += 1;
            Err(match hints_given {
                1 => format!("{} Type hint again for the column.", wording.idea(hint.idea)),
                _ => format!("Play column {}.", wording.number(hint.column)),
            })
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
        Self::ask(&self.console, "Your move (such as B4-R): ", &pegs_help(position), |answer| {
            if answer == "hint" {
                if let Some(jump) = hinted {
                    return Err(format!("Play {jump}."));
                }
                let (headline, detail) =
                    standing(&self.pegs_solver.lock().best(position, &Limit::time(PATIENCE)));
                let jump = PerfectJumper::new(None)
                    .with_solver(&self.pegs_solver)
                    .choose(position, context)
                    .map_err(text::sentence)?;
                hinted = Some(jump);
                return Err(format!(
                    "{headline}. {detail}\nMove the peg on {}. Type hint again for its jump.",
                    jump.from
                ));
            }
            let jumps = position.read_jumps(answer).map_err(|error| match error.number {
                1 => text::sentence(error.reason),
                number => format!("Jump {number}: {}. None of them was played.", error.reason),
            })?;
            let mut before = *position;
            for jump in jumps {
                self.typed_ahead.push_back((before, jump));
                before = before.play(jump).map_err(text::sentence)?;
            }
            let first = self.typed_ahead.pop_front().map(|(_, jump)| jump);
            first.ok_or_else(|| format!("\"{}\" is not a move.", text::excerpt(answer)))
        })
    }
}

fn pegs_help(position: &pegs::Position) -> String {
    let directions =
        if position.board() == Board::Triangle { "L, R, UL, UR, DL, DR" } else { "L, R, U, D" };
    let jumps: Vec<String> = position.legal_moves().iter().map(Jump::to_string).collect();
    format!(
        "A peg jumps over its neighbour into the empty hole behind it. Leave as few pegs as you can.\n\
         Type the peg's hole and a direction ({directions}), or its hole and the landing hole.\n\
         Type hint for the peg to move, and again for its jump. You can play: {}",
        jumps.join(" ")
    )
}
