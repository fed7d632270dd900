//! Threats and short forced wins on the plain board. Cells are `(column, row)`, counted from 0.

use super::four::PlainFour;

pub type Spot = (usize, usize);

pub fn other(disc: char) -> char {
    if disc == 'R' { 'Y' } else { 'R' }
}

impl PlainFour {
    /// The board after `moves`, written as columns from 1. Each must be legal.
    pub fn after(moves: &str) -> Self {
        moves.bytes().filter(u8::is_ascii_digit).fold(Self::default(), |board, digit| {
            board.with(usize::from(digit - b'1'), board.to_move()).unwrap()
        })
    }

    /// The cells on which a disc can land.
    pub fn landings(&self) -> Vec<Spot> {
        self.columns.iter().map(Vec::len).enumerate().filter(|&(_, y)| y < self.height).collect()
    }

    pub fn is_threat(&self, (x, y): Spot, disc: char) -> bool {
        let holds = |x: i32, y: i32| {
            self.columns.get(x as usize).and_then(|column| column.get(y as usize)) == Some(&disc)
        };
        let run = |dx: i32, dy: i32| {
            (1..).take_while(|step| holds(x as i32 + step * dx, y as i32 + step * dy)).count()
        };
        (self.columns[x].len()..self.height).contains(&y)
            && [(1, 0), (0, 1), (1, 1), (1, -1)]
                .iter()
                .any(|&(dx, dy)| run(dx, dy) + run(-dx, -dy) + 1 >= self.connect)
    }

    pub fn playable_threats(&self, disc: char) -> Vec<Spot> {
        self.landings().into_iter().filter(|&cell| self.is_threat(cell, disc)).collect()
    }

    /// Whether `disc`, which is to move, can force a line with at most `most` more.
    pub fn wins_within(&mut self, disc: char, most: usize) -> bool {
        most > 0
            && (!self.playable_threats(disc).is_empty()
                || self.landings().into_iter().any(|(x, _)| self.wins_by(x, disc, most)))
    }

    /// The same, beginning in `column`.
    pub fn wins_by(&mut self, column: usize, disc: char, most: usize) -> bool {
        if self.is_threat((column, self.columns[column].len()), disc) {
            return most > 0;
        }
        if most <= 1 {
            return false;
        }
        self.columns[column].push(disc);
        let replies = self.landings();
        let wins = !replies.is_empty()
            && replies.into_iter().all(|(x, _)| self.loses_by(x, other(disc), most - 1));
        self.columns[column].pop();
        wins
    }

    /// Whether the opponent can force a line with at most `most` discs after `disc` goes in `column`.
    pub fn loses_by(&mut self, column: usize, disc: char, most: usize) -> bool {
        if self.is_threat((column, self.columns[column].len()), disc) {
            return false;
        }
        self.columns[column].push(disc);
        let loses = self.wins_within(other(disc), most);
        self.columns[column].pop();
        loses
    }

    /// Whether `column` loses within `most` discs, and some other column does not.
    pub fn loses_needlessly(&mut self, column: usize, most: usize) -> bool {
        let disc = self.to_move();
        self.loses_by(column, disc, most)
            && self.landings().into_iter().any(|(x, _)| !self.loses_by(x, disc, most))
    }

    /// The name of what `column` overlooks.
    pub fn oversight(&mut self, column: usize) -> Option<&'static str> {
        let disc = self.to_move();
        if self.wins_within(disc, 1) && !self.wins_by(column, disc, 1) {
            Some("missed_win")
        } else if self.loses_needlessly(column, 1) {
            let had_to_block = !self.playable_threats(other(disc)).is_empty();
            Some(if had_to_block { "missed_block" } else { "played_under" })
        } else if self.wins_within(disc, 2) && !self.wins_by(column, disc, 2) {
            Some("missed_trap")
        } else {
            self.loses_needlessly(column, 2).then_some("allowed_trap")
        }
    }
}
