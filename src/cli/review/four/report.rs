//! The review of a Connect Four game as JSON.

use serde::Serialize;

use super::Reviewer;
use crate::{
    coach::four::{Line, Oversight, Reason, ReasonKind, Story, review::Scores},
    rules::{
        GameKind,
        four::{Board, Cell, Color, Column, Outcome, Score},
    },
    solver::four::SolveError,
    words::{self, four::Voice},
};

#[derive(Serialize)]
pub(super) struct ReviewJson {
    game: GameKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    size: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    connect: Option<usize>,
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
    column: char,
    saves: Option<bool>,
}

impl StoryJson {
    fn new(story: &Story, board: Board) -> Option<Self> {
        let win = story.win.as_ref()?;
        Some(Self {
            winner: win.winner,
            cell: win.cell,
            line: win.line,
            made: win.made,
            last_chance: win.last_chance.map(|chance| LastChanceJson {
                r#move: chance.number,
                column: board.symbol(chance.column),
                saves: chance.saves,
            }),
            text: words::four::story_paragraphs(story, &Voice::default()).join(" "),
        })
    }
}

#[derive(Serialize)]
struct MoveJson {
    r#move: char,
    score: Option<Score>,
    best_score: Option<Score>,
    grade: Option<&'static str>,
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
        let symbol = |&column| reason.start.board().symbol(column);
        Self {
            kind: reason.kind,
            winner: reason.winner.id(),
            line: moves_before.iter().chain(&reason.line).map(symbol).collect(),
            key: reason.key,
            cells: reason.cells(),
            text: reason.to_string(),
        }
    }
}

impl Reviewer<'_> {
    pub(super) fn json(&mut self, scores: &Scores) -> Result<ReviewJson, SolveError> {
        let (game, start) = (self.game, self.game.start());
        let mut moves = Vec::new();
        for (ply, &column) in game.moves().iter().enumerate() {
            let reason = self.reason_for_fault(ply)?;
            moves.push(MoveJson {
                r#move: start.board().symbol(column),
                score: scores.get(&game.positions()[ply + 1]).map(|&opponents| -opponents),
                best_score: scores.get(&game.positions()[ply]).copied(),
                grade: self.review.of_exact_move(ply).map(|graded| graded.grade().id()),
                oversight: self.review.of_move(ply).and_then(|graded| graded.oversight()),
                reason: reason.map(|reason| ReasonJson::new(&game.moves()[..ply], &reason)),
            });
        }
        let story = match game.position().outcome() {
            Some(Outcome::Win(_)) => StoryJson::new(&self.story()?, start.board()),
            _ => None,
        };
        let board = Some(start.board()).filter(|board| !board.is_classic());
        Ok(ReviewJson {
            game: GameKind::Four,
            size: board.map(Board::size),
            connect: board.map(Board::connect),
            position: game.has_set_up_start().then(|| start.rows()),
            story,
            moves,
        })
    }
}
