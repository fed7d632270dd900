//! Holds each claim of a story to the plain rules and the solver.

use super::{
    four::PlainFour,
    four_search::{Spot, other},
};
use crate::{
    coach::four::{
        Line, Threat,
        effect::Effect,
        moments::MomentKind,
        story::{End, Event, Harm, LastChance, Step, Win},
    },
    rules::{
        Game,
        four::{Cell, Color, Column, Position, Score},
    },
    solver::{Cancel, four::Solver},
    words::{self, four::Voice},
};

fn spot(cell: Cell) -> Spot {
    (cell.column().index(), cell.row())
}

fn letter(color: Color) -> char {
    if color == Color::Red { 'R' } else { 'Y' }
}

fn disc(board: &PlainFour, cell: Cell) -> Option<char> {
    board.columns[cell.column().index()].get(cell.row()).copied()
}

fn stands(board: &PlainFour, threat: &Threat) -> bool {
    board.is_threat(spot(threat.cell), letter(threat.owner))
}

pub(super) struct Judge<'a> {
    pub(super) game: &'a Game<Position>,
    pub(super) solver: &'a mut Solver,
}

impl Judge<'_> {
    fn board(&self, ply: usize) -> PlainFour {
        let board = self.game.start().board();
        let empty = PlainFour::new(board.width(), board.height(), board.connect());
        let play = |plain: PlainFour, column: &Column| plain.with(column.index(), plain.to_move());
        self.game.moves()[..ply].iter().try_fold(empty, play).unwrap()
    }

    fn score(&mut self, ply: usize, column: Column) -> Score {
        let position = &self.game.positions()[ply];
        self.solver.column_score(position, column, &Cancel::default()).unwrap().unwrap()
    }

    fn landing(&self, number: usize) -> Spot {
        let x = self.game.moves()[number - 1].index();
        (x, self.board(number - 1).columns[x].len())
    }

    fn is_block(&self, number: usize, against: Color) -> bool {
        let board = self.board(number - 1);
        board.to_move() != letter(against) && board.is_threat(self.landing(number), letter(against))
    }

    fn is_new_at(&self, ply: usize, threat: &Threat) -> bool {
        (0..=ply).position(|at| stands(&self.board(at), threat)) == Some(ply)
    }

    pub(super) fn check_win(&mut self, win: &Win) {
        let winner = letter(win.winner);
        assert_eq!(spot(win.cell), self.landing(self.game.moves().len()));
        let first = (0..).find(|&ply| self.board(ply).is_threat(spot(win.cell), winner));
        assert_eq!(first, Some(win.made));
        let held = win.line.iter().filter(|&&it| disc(&self.board(win.made), it) == Some(winner));
        assert!(
            held.count() + 1 == self.game.start().board().connect() && win.line.contains(&win.cell)
        );

        let breaking = |ply: usize| -> Vec<usize> {
            let mut board = self.board(ply);
            let mut cells = board.landings();
            cells.retain(|&(x, y)| {
                win.line.iter().any(|&cell| spot(cell) == (x, y))
                    && !board.loses_by(x, other(winner), 1)
            });
            cells.iter().filter(|_| board.to_move() != winner).map(|&(x, _)| x).collect()
        };
        let latest = (0..win.made).rev().find(|&ply| !breaking(ply).is_empty());
        assert_eq!(latest.map(|ply| ply + 1), win.last_chance.map(|chance| chance.number));
        if let Some(LastChance { number, column, saves }) = win.last_chance {
            assert!(breaking(number - 1).contains(&column.index()));
            assert_eq!(saves, Some(self.score(number - 1, column) >= Score::DRAW));
        }
    }

    pub(super) fn check_step(&mut self, step: &Step, win: Option<&Win>) {
        let (board, end) = (self.board(step.ply), self.board(self.game.moves().len()));
        assert!(step.picture.moves.is_empty());
        assert!(step.picture.threats.iter().all(|threat| stands(&board, threat)));
        assert!(step.shares.iter().all(|&(cell, color)| disc(&end, cell) == Some(letter(color))));
        match &step.event {
            Event::Move { harm } => self.check_move(step, *harm, win),
            Event::Built { winner, blocks, .. } => {
                assert!(blocks.iter().all(|&number| self.is_block(number, *winner)));
            }
            Event::Threat(waiting) => {
                let threat = &waiting.threat;
                assert!(self.is_new_at(step.ply, threat));
                assert!(!board.landings().contains(&spot(threat.cell)));
                let position = self.game.positions()[step.ply];
                let score = self.solver.score(&position, &Cancel::default()).unwrap();
                let own = if position.to_move() == threat.owner { score } else { -score };
                assert_eq!(waiting.is_winning, Some(own > Score::DRAW));
                let gets = |cell: Cell| if cell.row().is_multiple_of(2) { 'R' } else { 'Y' };
                let owner = letter(threat.owner);
                assert!(
                    !waiting.follows_row_rule || (own > Score::DRAW && gets(threat.cell) == owner)
                );
                let has_rule = self.game.start().board().height().is_multiple_of(2);
                assert!(has_rule || !waiting.follows_row_rule);
                let opposes = |cell| {
                    has_rule && gets(cell) != owner && board.is_threat(spot(cell), gets(cell))
                };
                assert_eq!(waiting.is_unopposed, !self.game.start().board().cells().any(opposes));
            }
            Event::Held { threat, made, .. } => {
                assert!(self.is_new_at(*made, threat) && self.is_block(step.ply, threat.owner));
                assert_eq!(self.landing(step.ply), spot(threat.cell));
            }
            Event::End(end) => self.check_end(end, board),
            Event::LeftOpening { .. } => unreachable!("no opening was given"),
        }
    }

    fn check_move(&mut self, step: &Step, harm: Option<Harm>, win: Option<&Win>) {
        let (ply, moment) = (step.ply - 1, step.moment.unwrap());
        let (played, mut before) = (self.game.moves()[ply], self.board(ply));
        let score = self.score(ply, played);
        let (x, y) = self.landing(step.ply);
        match harm {
            Some(Harm::GaveCell(cell)) => {
                assert_eq!([spot(cell), self.landing(step.ply + 1)], [(x, y + 1); 2]);
                assert!(win.unwrap().line.contains(&cell));
            }
            Some(Harm::SpoiltThreat(_)) => assert!(before.is_threat((x, y + 1), before.to_move())),
            None => {}
        }
        if moment.is_praise() {
            for (x, _) in before.landings().into_iter().filter(|&(other, _)| other != x) {
                assert!(self.score(ply, Column::ALL[x]).get().signum() < score.get().signum());
            }
            return;
        }
        if let MomentKind::Oversight(oversight) = moment.kind {
            assert_eq!(serde_json::json!(oversight), serde_json::json!(before.oversight(x)));
        }
        let better = step.better.as_ref().unwrap();
        let floor = better.floor.unwrap();
        assert!(self.score(ply, better.column) >= floor && floor > score);
        assert!(is_true(&better.effect, &before, better.column), "{better:?}");
        let named = format!("column {}", better.column);
        let detail = words::four::step_detail(step, &Voice::default()).to_lowercase();
        assert_eq!(detail.contains(&named), step.retry.is_none(), "{detail}");
        let cell = self.game.positions()[ply].landing(better.column).unwrap();
        assert!(step.picture.threats.iter().all(|threat| threat.cell != cell));
    }

    fn check_end(&mut self, end: &End, mut board: PlainFour) {
        let moves = self.game.moves().len();
        let loser = board.to_move();
        let is_lost = |board: &mut PlainFour| {
            board.landings().into_iter().all(|(x, _)| board.loses_by(x, loser, 1))
        };
        match end {
            End::Four(threat) => {
                assert_eq!(spot(threat.cell), self.landing(moves));
                assert!(!is_lost(&mut self.board(moves - 2)));
            }
            End::Trap { threats, blocks } => {
                assert!(is_lost(&mut board) && threats.iter().all(|threat| stands(&board, threat)));
                let [(x, y), second] = [0, 1].map(|index| spot(threats[index].cell));
                assert!(board.landings().contains(&(x, y)));
                assert!(board.landings().contains(&second) || second == (x, y + 1));
                assert!(blocks.iter().all(|&number| self.is_block(number, threats[0].owner)));
            }
            End::NoSafeMove { threat, gave_up } => {
                assert!(is_lost(&mut board) && board.playable_threats(other(loser)).is_empty());
                assert_eq!(spot(threat.cell), self.landing(moves));
                if let Some((number, cell)) = *gave_up {
                    assert_eq!(self.landing(number), (cell.column().index(), cell.row() - 1));
                    assert!(self.is_block(number + 1, threat.owner.other()));
                }
            }
            End::Full { blocks, closed, .. } => {
                let count = |color: Color| {
                    (1..=moves).filter(|&it| self.is_block(it, color.other())).count()
                };
                assert_eq!(*blocks, Color::ALL.map(count));
                let Some(closed) = closed else { return };
                let height = self.game.start().board().height();
                let has_room = |ply, disc| {
                    let mut filled = self.board(ply);
                    filled.columns.iter_mut().for_each(|column| column.resize(height, disc));
                    !filled.cells_in_lines().is_empty()
                };
                assert!(!has_room(*closed, 'R') && !has_room(*closed, 'Y'));
                assert!(has_room(closed - 1, 'R') || has_room(closed - 1, 'Y'));
            }
            End::Unfinished { .. } => assert!(!board.is_over()),
        }
    }
}

fn is_true(effect: &Effect, before: &PlainFour, column: Column) -> bool {
    let (own, x) = (before.to_move(), column.index());
    let landing = Cell::new(column, before.columns[x].len()).unwrap();
    let next = before.with(x, own).unwrap();
    let is_made = |threat: &Threat| stands(&next, threat) && !stands(before, threat);
    let is_only_of = |line: &Line, side: char| {
        line.contains(&landing) && line.iter().all(|&it| disc(before, it) != Some(other(side)))
    };
    match effect {
        Effect::Blocks(_) => before.is_threat(spot(landing), other(own)),
        Effect::BreaksWinningLine(line) => is_only_of(line, other(own)),
        Effect::Undercuts { own, above } => {
            let ((x, lower), (other_x, upper)) = (spot(own.cell), spot(above.cell));
            is_made(own) && stands(&next, above) && x == other_x && lower < upper
        }
        Effect::MakesThreat(threat) => is_made(threat),
        Effect::ForcesBlock(threat) => {
            is_made(threat) && next.landings().contains(&spot(threat.cell))
        }
        Effect::StopsThreat(threat) => {
            stands(&before.with(x, other(own)).unwrap(), threat) && !stands(&next, threat)
        }
        Effect::Waits { .. } => {
            ['R', 'Y'].iter().all(|&it| !before.is_threat((x, landing.row() + 1), it))
        }
        Effect::Joins { disc: cell, line } => {
            is_only_of(line, own) && disc(before, *cell).is_some()
        }
        Effect::Cuts { disc: cell, line } => {
            is_only_of(line, other(own)) && disc(before, *cell).is_some()
        }
        Effect::OpensLines { count, .. } => *count == lines_open_to(before, landing, own),
        Effect::ShutsLines { count } => *count == lines_open_to(before, landing, other(own)),
    }
}

fn lines_open_to(board: &PlainFour, cell: Cell, side: char) -> usize {
    let is_open = |x: i32, y: i32| {
        (0..board.columns.len() as i32).contains(&x)
            && (0..board.height as i32).contains(&y)
            && board.columns[x as usize].get(y as usize) != Some(&other(side))
    };
    let (x, y) = (cell.column().index() as i32, cell.row() as i32);
    let length = board.connect as i32;
    let from = |(dx, dy): (i32, i32)| {
        (1 - length..=0)
            .filter(|&first| {
                (first..first + length).all(|step| is_open(x + step * dx, y + step * dy))
            })
            .count()
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().map(from).sum()
}
