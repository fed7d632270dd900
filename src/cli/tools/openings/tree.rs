//! Grows a tree of the likeliest positions, and cuts it down to those most worth learning.

use std::collections::BTreeMap;

use super::choice::{Choice, Chooser, after};
use crate::{
    players::PlayError,
    rules::{
        Rules,
        four::{Board, Color, Column, Position},
    },
    solver::four::book::Key,
};

/// Every position with up to this many discs is answered, however unlikely.
const ALWAYS_ANSWERED: usize = 4;
/// How many positions are grown for each number of discs.
const WIDTH: usize = 150;

/// A position with our side to move.
struct Node {
    position: Position,
    /// The likeliest way here. The other orders of moves add to `chance`.
    moves: Vec<Column>,
    parent: Option<usize>,
    chance: f64,
}

/// A parent comes before its children.
pub(super) struct Tree(Vec<(Node, Choice)>);

impl Tree {
    /// Answers positions with up to `most_discs`.
    pub(super) fn grow(side: Color, most_discs: usize) -> Result<Self, PlayError> {
        let mut chooser = Chooser::new();
        let mut tree = Self(Vec::new());
        let start =
            Node { position: Position::default(), moves: Vec::new(), parent: None, chance: 1.0 };
        let mut layer = match side {
            Color::Red => vec![start],
            Color::Yellow => replies(&start, &mut chooser)?,
        };
        while !layer.is_empty() {
            let mut next_layer = Vec::new();
            for node in likeliest(layer) {
                let choice = chooser.choose(&node.position, &tree.moves_after(node.parent))?;
                let answered = Node {
                    position: after(&node.position, choice.column),
                    moves: [&node.moves[..], &[choice.column]].concat(),
                    parent: Some(tree.0.len()),
                    chance: node.chance,
                };
                if answered.moves.len() < most_discs {
                    next_layer.extend(replies(&answered, &mut chooser)?);
                }
                tree.0.push((node, choice));
            }
            layer = next_layer;
        }
        Ok(tree)
    }

    fn moves_after(&self, parent: Option<usize>) -> Vec<Column> {
        let children = self.0.iter().filter(|(node, _)| node.parent == parent);
        children.map(|(_, choice)| choice.column).collect()
    }

    /// The lines of the best `most_positions` or fewer, in order.
    pub(super) fn lines(&self, most_positions: usize) -> Vec<Vec<Column>> {
        let mut is_kept = vec![true; self.0.len()];
        while is_kept.iter().filter(|&&is_kept| is_kept).count() > most_positions
            && let Some(poorest) = self.poorest_branch(&is_kept)
        {
            is_kept[poorest] = false;
            for (index, (node, _)) in self.0.iter().enumerate() {
                is_kept[index] &= node.parent.is_none_or(|parent| is_kept[parent]);
            }
        }
        let kept = || self.0.iter().enumerate().filter(|&(index, _)| is_kept[index]);
        let mut lines: Vec<_> = kept()
            .filter(|&(index, _)| kept().all(|(_, (other, _))| other.parent != Some(index)))
            .map(|(_, (node, choice))| [&node.moves[..], &[choice.column]].concat())
            .collect();
        let from_the_middle =
            |column: &Column| Board::CLASSIC.center_first().position(|it| it == *column);
        lines.sort_by_cached_key(|line| line.iter().map(from_the_middle).collect::<Vec<_>>());
        lines
    }

    /// The root of the branch that saves a learner least for each position in it.
    fn poorest_branch(&self, is_kept: &[bool]) -> Option<usize> {
        let mut savings = vec![0.0; self.0.len()];
        let mut sizes = vec![0.0; self.0.len()];
        let mut branches = Vec::new();
        for (index, (node, choice)) in self.0.iter().enumerate().rev() {
            if !is_kept[index] {
                continue;
            }
            savings[index] += node.chance * choice.risk;
            sizes[index] += 1.0;
            if let Some(parent) = node.parent {
                savings[parent] += savings[index];
                sizes[parent] += sizes[index];
            }
            if node.moves.len() > ALWAYS_ANSWERED {
                branches.push((index, savings[index] / sizes[index]));
            }
        }
        branches.into_iter().min_by(|one, other| f64::total_cmp(&one.1, &other.1)).map(|it| it.0)
    }
}

/// The positions after the opponent's moves in `before`, as children of its `parent`.
fn replies(before: &Node, chooser: &mut Chooser) -> Result<Vec<Node>, PlayError> {
    let shares = chooser.model.replies(&before.position)?;
    let is_symmetric = before.position == before.position.mirrored();
    let mut nodes = Vec::new();
    for column in before.position.legal_moves() {
        let chance = before.chance * shares[column.index()];
        let column = if is_symmetric { column.min(Board::CLASSIC.mirror(column)) } else { column };
        let position = after(&before.position, column);
        let is_decided =
            position.is_over() || !position.winning_columns(position.to_move()).is_empty();
        if position.disc_count() <= ALWAYS_ANSWERED || (chance > 0.0 && !is_decided) {
            let moves = [&before.moves[..], &[column]].concat();
            nodes.push(Node { position, moves, parent: before.parent, chance });
        }
    }
    Ok(nodes)
}

/// Merges mirror images and transpositions, and keeps the likeliest, which comes first.
fn likeliest(mut layer: Vec<Node>) -> Vec<Node> {
    let by_chance = |one: &Node, other: &Node| other.chance.total_cmp(&one.chance);
    layer.sort_by(by_chance);
    let mut merged: BTreeMap<Key, Node> = BTreeMap::new();
    for node in layer {
        let chance = node.chance;
        merged.entry(Key::of(&node.position)).and_modify(|it| it.chance += chance).or_insert(node);
    }
    let mut layer: Vec<Node> = merged.into_values().collect();
    layer.sort_by(by_chance);
    layer.truncate(WIDTH);
    layer
}
