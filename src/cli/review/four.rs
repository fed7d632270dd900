//! The review of a Connect Four game.

use std::io::Write;

use serde::Serialize;

use super::json;
use crate::{
    catalogue::say,
    cli::Failure,
    coach::four::{
        Line, Oversight, Reason, ReasonKind, Story,
        review::{Grade, Graded, MOVES_OF_A_LINE, Review},
    },
    rules::{
        Game, GameKind,
        four::{Cell, Color, Column, Outcome, Position, Score},
    },
    solver::{
        Cancel,
        four::{SolveError, Solver},
    },
    words::{self, four::Voice},
};

#[derive(Serialize)]
struct ReviewJson {
    game: GameKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    story: Option<StoryJson>,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct StoryJson {
    winner: Color,
    cell: Cell,
    line: Line,
    made: usize,
    last_chance: Option<LastChanceJson>,
    text: String,
}

#[derive(Serialize)]
struct LastChanceJson {
    r#move: usize,
    column: Column,
    saves: Option<bool>,
}

impl StoryJson {
    fn new(story: &Story) -> Option<Self> {
        let win = story.win.as_ref()?;
        Some(Self {
            winner: win.winner,
            cell: win.cell,
            line: win.line,
            made: win.made,
            last_chance: win.last_chance.map(|chance| LastChanceJson {
                r#move: chance.number,
                column: chance.column,
                saves: chance.saves,
            }),
            text: words::four::story_paragraphs(story, &Voice::default()).join(" "),
        })
    }
}

#[derive(Serialize)]
struct MoveJson {
    r#move: Column,
    score: Score,
    best_score: Score,
    grade: &'static str,
    oversight: Option<Oversight>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<ReasonJson>,
}

#[derive(Serialize)]
struct ReasonJson {
    kind: ReasonKind,
    winner: &'static str,
    /// The whole game from its start.
    line: String,
    key: usize,
    cells: Vec<Cell>,
    text: String,
}

impl ReasonJson {
    fn new(moves_before: &[Column], reason: &Reason) -> Self {
        Self {
            kind: reason.kind,
            winner: reason.winner.id(),
            line: moves_before.iter().chain(&reason.line).map(ToString::to_string).collect(),
            key: reason.key,
            cells: reason.cells(),
            text: reason.to_string(),
        }
    }
}

pub(super) fn review(
    game: &Game<Position>,
    as_json: bool,
    first_column: usize,
    output: &mut impl Write,
) -> Result<(), Failure> {
    let mut solver = Solver::new().with_small_table();
    let review = Review::find(game, &mut solver)?;
    if as_json {
        return json::print(&to_json(game, &review, &mut solver)?, output);
    }
    let voice = Voice { first_column, ..Voice::default() };
    for graded in review.moves() {
        print_move(graded, &voice, &mut solver, output)?;
    }
    for color in Color::ALL {
        match review.accuracy(color) {
            Some(percent) => {
                writeln!(output, "{}", say!("color-accuracy", color = color, percent = percent))?;
            }
            None if review.moves_of(Some(color)).next().is_none() => {}
            None => writeln!(output, "{}", say!("color-nothing-at-stake", color = color))?,
        }
    }
    let story = Story::find(game, &review, None, &mut solver)?;
    if !story.steps.is_empty() {
        writeln!(output, "{}", say!("story-heading"))?;
    }
    for paragraph in words::four::story_paragraphs(&story, &voice) {
        writeln!(output, "    {paragraph}")?;
    }
    Ok(writeln!(output, "{}", words::four::summary(&review, first_column).unwrap_or_default())?)
}

/// The reason for an oversight or a slip.
fn reason_for_fault(graded: &Graded, solver: &mut Solver) -> Result<Option<Reason>, SolveError> {
    if graded.is_fault() { graded.reason(solver, &Cancel::default()) } else { Ok(None) }
}

fn to_json(
    game: &Game<Position>,
    review: &Review,
    solver: &mut Solver,
) -> Result<ReviewJson, SolveError> {
    let mut moves = Vec::new();
    for graded in review.moves() {
        let reason = reason_for_fault(graded, solver)?;
        moves.push(MoveJson {
            r#move: graded.column,
            score: graded.score,
            best_score: graded.best_score,
            grade: graded.grade().id(),
            oversight: graded.oversight(),
            reason: reason.map(|reason| ReasonJson::new(&game.moves()[..graded.ply], &reason)),
        });
    }
    let position = (game.start().disc_count() > 0).then(|| game.start().rows());
    let story = match game.position().outcome() {
        Some(Outcome::Win(_)) => StoryJson::new(&Story::find(game, review, None, solver)?),
        _ => None,
    };
    Ok(ReviewJson { game: GameKind::Four, position, story, moves })
}

fn print_move(
    graded: &Graded,
    voice: &Voice,
    solver: &mut Solver,
    output: &mut impl Write,
) -> Result<(), Failure> {
    let column = graded.column.index() + voice.first_column;
    let number = graded.ply + 1;
    let mover = say!("color-title", color = graded.mover());
    let rating = words::four::rating(graded);
    let comment = words::four::graded(graded);
    write!(output, "{number:2}. {mover:6} {column}  {rating:8} {comment}")?;
    if graded.grade() != Grade::Best {
        let line = solver.best_line(&graded.before, MOVES_OF_A_LINE, &Cancel::default())?;
        write!(output, " {}", words::four::better_line(&line, voice.first_column))?;
    }
    writeln!(output)?;
    if let Some(reason) = reason_for_fault(graded, solver)? {
        let detail = words::four::reason(&reason, voice);
        let text = match graded.oversight() {
            Some(oversight) => {
                let headline = words::four::oversight(oversight, graded.mover(), voice);
                say!("remark", headline = headline, detail = detail)
            }
            None => detail,
        };
        writeln!(output, "    {text}")?;
    }
    Ok(())
}
