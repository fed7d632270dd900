//! Every kind of question as one [`Request`], and every kind of answer as one [`Answer`].

use serde::{Deserialize, Serialize};

use super::{
    four, pegs,
    question::{HasSolver, Question, Solvers},
    tasks::{Judge, MistakesIn, Puzzle, Solution},
};
use crate::{
    coach::{four::story::Check, pegs::Chance},
    rules::{four::Position as Four, pegs::Position as Pegs},
    solver::Slice,
};

/// A request that knows the type of its answer. Every [`Question`] converts into one.
pub(crate) struct Query<A> {
    pub(crate) request: Request,
    read: fn(&Answer) -> Option<&A>,
}

impl<A> Query<A> {
    pub(crate) fn read<'a>(&self, answer: &'a Answer) -> Option<&'a A> {
        (self.read)(answer)
    }
}

/// Gives `Request` and `Answer` a variant for each question.
macro_rules! questions {
    ($($variant:ident($question:ty),)*) => {
        #[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub(crate) enum Request {
            $($variant($question),)*
        }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub(crate) enum Answer {
            $($variant(Box<<$question as Question>::Answer>),)*
        }

        impl Request {
            pub(super) const fn outlasts_its_slice(&self) -> bool {
                match self {
                    $(Self::$variant(_) => <$question>::OUTLASTS_ITS_SLICE,)*
                }
            }
            pub(super) fn work(&self, solvers: &mut Solvers, slice: &Slice) -> Option<Answer> {
                match self {
                    $(Self::$variant(question) => {
                        question.work(solvers, slice).map(Box::new).map(Answer::$variant)
                    })*
                }
            }
        }

        $(impl From<$question> for Request {
            fn from(question: $question) -> Self {
                Self::$variant(question)
            }
        })*

        $(impl From<$question> for Query<<$question as Question>::Answer> {
            fn from(question: $question) -> Self {
                Self {
                    request: question.into(),
                    read: |answer| match answer {
                        Answer::$variant(found) => Some(found),
                        _ => None,
                    },
                }
            }
        })*
    };
}

questions! {
    FourMove(four::ComputerMove),
    FourFirstMoves(four::FirstMoves),
    FourColor(four::ColorChoice),
    FourScore(four::ScoreOf),
    FourBestLine(four::BestLine),
    FourAdvice(four::AdviceFor),
    FourReason(four::ReasonFor),
    FourReasonAfter(four::ReasonAfter),
    FourCheck(Check),
    FourCause(four::CauseOf),
    FourJudge(Judge<Four>),
    FourSolution(Solution<Four>),
    FourPuzzle(Puzzle<Four>),
    FourMistakes(MistakesIn<Four>),

    PegsJump(pegs::ComputerJump),
    PegsChance(pegs::ChanceOf),
    PegsBest(pegs::BestScore),
    PegsQuickBest(pegs::QuickBestScore),
    PegsPar(pegs::ParOf),
    PegsProblem(pegs::NewProblem),
    PegsSolvableStart(pegs::SolvableStart),
    PegsTarget(pegs::TargetOf),
    PegsFinishes(pegs::Finishes),
    PegsHint(pegs::HintFor),
    PegsPlan(pegs::PlanFor),
    PegsReason(pegs::ReasonFor),
    PegsLoss(pegs::LossOf),
    PegsJudge(Judge<Pegs>),
    PegsSolution(Solution<Pegs>),
    PegsPuzzle(Puzzle<Pegs>),
    PegsMistakes(MistakesIn<Pegs>),
}

impl Answer {
    /// Whether longer thought could give a better one.
    #[cfg(feature = "gui")]
    pub(crate) fn is_a_guess(&self) -> bool {
        match self {
            Self::FourAdvice(advice) => !advice.is_proved,
            Self::PegsChance(chance) => **chance == Chance::Unknown,
            Self::PegsFinishes(holes) => holes.iter().any(|&(_, it)| it == Chance::Unknown),
            _ => false,
        }
    }
}

/// Turns a question into its query.
type Ask<Q> = fn(Q) -> Query<<Q as Question>::Answer>;

/// Lets code that is written for any game ask the questions in `tasks.rs`.
pub(crate) trait TaskQueries: HasSolver {
    const JUDGE: Ask<Judge<Self>>;
    const SOLUTION: Ask<Solution<Self>>;
    const PUZZLE: Ask<Puzzle<Self>>;
    const MISTAKES: Ask<MistakesIn<Self>>;
}

macro_rules! task_queries {
    ($($game:ty),*) => {$(
        impl TaskQueries for $game {
            const JUDGE: Ask<Judge<Self>> = Query::from;
            const SOLUTION: Ask<Solution<Self>> = Query::from;
            const PUZZLE: Ask<Puzzle<Self>> = Query::from;
            const MISTAKES: Ask<MistakesIn<Self>> = Query::from;
        }
    )*};
}
task_queries!(Four, Pegs);
