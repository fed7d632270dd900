//! Move ordering: guesses which move will cause a cut-off. It cannot change a score, but a good
//! guess makes the tree many times smaller.

use super::{
    bits,
    children::{Children, Expansion},
    geometry::Geometry,
    lanes::Lanes,
    lines,
    node::Node,
    weights::{self, Feature, Feature::*},
    word::Word,
};

/// Keeps every sum of weights above zero.
const BIAS: u32 = 1 << 20;
const COLUMN_BITS: u32 = 4;

/// For each column, a sort key that is higher for a better move and encodes the column, or 0 for no
/// move.
pub(super) type Ranks = [u32; 1 << COLUMN_BITS];

/// The ranks of `moves`, which are some of those of `node`.
#[cfg_attr(optimized, inline(always))]
pub(super) fn rank<G: Geometry, L: Lanes<G::Word>>(
    board: &G,
    node: Node<G::Word>,
    expansion: &Expansion<G>,
    moves: G::Word,
    threshold: i32,
) -> Ranks {
    if !(G::IS_CLASSIC && L::HOLDS_EVERY_COLUMN) && moves.count() <= 1 {
        let mut ranks = Ranks::default();
        if moves != Word::NONE {
            let column = board.first_column(moves);
            ranks[column] = last(column);
        }
        return ranks;
    }
    let scale = |aim| Scale { board, node, aim };
    // On the classic board each aim is compiled separately, so that its weights are constants.
    match weights::aim(node.moves_last(board), threshold) {
        0 if G::IS_CLASSIC => scale(0).rank::<L>(expansion, moves),
        1 if G::IS_CLASSIC => scale(1).rank::<L>(expansion, moves),
        2 if G::IS_CLASSIC => scale(2).rank::<L>(expansion, moves),
        _ if G::IS_CLASSIC => scale(3).rank::<L>(expansion, moves),
        aim => scale(aim).rank::<L>(expansion, moves),
    }
}

/// Weighs the moves of one node.
struct Scale<'a, G: Geometry> {
    board: &'a G,
    node: Node<G::Word>,
    aim: usize,
}

impl<G: Geometry> Scale<'_, G> {
    #[cfg_attr(optimized, inline(always))]
    fn rank<L: Lanes<G::Word>>(&self, expansion: &Expansion<G>, moves: G::Word) -> Ranks {
        let &Self { board, node, .. } = self;
        let old_threats = bits::threats(board, node.own, node.occupied() ^ board.all);
        let mut sums = G::PerColumn::default();
        for group in L::groups(board, moves) {
            let children = expansion.children::<L>(board, node, moves, group);
            let sum = self.weigh_threats(&children)
                + self.weigh_cell(old_threats, &children)
                + self.weigh_lines(&children);
            let biased = L::total(sum) + G::Word::truncate(BIAS.into());
            biased.only_if(children.cell).store(sums.as_mut(), group);
        }
        let mut ranks = Ranks::default();
        for (column, rank) in ranks[..G::SLOTS].iter_mut().enumerate() {
            let sum = sums.as_ref()[column] as i32;
            let nearness = board.nearness[column] * self.weight(NearnessToTheMiddle);
            let worth = (sum + nearness) as u32;
            *rank = if sum == 0 { 0 } else { worth << COLUMN_BITS | column as u32 };
        }
        ranks
    }

    #[cfg_attr(optimized, inline(always))]
    fn weight(&self, feature: Feature) -> i32 {
        self.board.weights()[feature as usize][self.aim]
    }

    /// The rows that the mover gets when the board fills up in pairs of moves.
    #[cfg_attr(optimized, inline(always))]
    fn own_rows(&self) -> G::Word {
        if self.aim % 2 == 1 { self.board.last_rows } else { self.board.first_rows }
    }

    /// The mover's threats, and the replies that they leave.
    #[cfg_attr(optimized, inline(always))]
    fn weigh_threats<L: Lanes<G::Word>>(&self, children: &Children<L>) -> L::Sum {
        let &Children { playable, threats, replies, .. } = children;
        // A threat is lasting unless it can be blocked at once or lies right above an opponent's.
        let lasting = threats & !playable & !(self.node.opponent_threats << 1);
        let forcing = threats & playable;
        lasting.weigh(self.weight(LastingThreat))
            + (lasting & self.own_rows()).weigh(self.weight(LastingThreatOnOwnRow))
            + (lasting & (threats >> 1)).weigh(self.weight(StackedThreat))
            + forcing.weigh(self.weight(ForcingThreat))
            + lasting.only_if(forcing).weigh(self.weight(LastingThreatWithTempo))
            + replies.weigh(self.weight(SafeReply))
    }

    /// Where the disc lands, and what lies above and below it. `old_threats` are the mover's.
    #[cfg_attr(optimized, inline(always))]
    fn weigh_cell<L: Lanes<G::Word>>(
        &self,
        old_threats: G::Word,
        children: &Children<L>,
    ) -> L::Sum {
        let &Self { board, node, .. } = self;
        let &Children { cell, playable, .. } = children;
        let above = cell.above(board);
        (cell & (old_threats >> 1)).weigh_one(self.weight(SpentThreat))
            + (cell & self.own_rows()).weigh_one(self.weight(OnOwnRow))
            + (cell & board.top_two_rows).weigh_one(self.weight(InTheTopTwoRows))
            + (cell & (node.own << 1)).weigh_one(self.weight(OnOwnDisc))
            + (cell & (node.opponent << 1)).weigh_one(self.weight(OnTheirDisc))
            + (playable & board.last_rows).weigh(self.weight(OddColumn))
            + above.weigh(self.weight(CellAbove))
            + (above & old_threats).weigh(self.weight(OwnThreatAbove))
            + (above & node.opponent_threats).weigh(self.weight(TheirThreatAbove))
    }

    /// The lines that each side can still make. A line is open for a side while the other has no
    /// disc in it, and likely if the side would also get its free cells when the board fills up in
    /// pairs.
    #[cfg_attr(optimized, inline(always))]
    fn weigh_lines<L: Lanes<G::Word>>(&self, children: &Children<L>) -> L::Sum {
        let &Self { board, node, .. } = self;
        let &Children { cell, own, free, playable, .. } = children;
        let own_likely_cells = own | (free & self.own_rows() & !playable);
        let own_likely = lines::within(board, own_likely_cells);
        let their_likely = lines::within(board, own_likely_cells ^ board.all);
        let [own_begun, own_two] = lines::holding(board, own);
        let [their_begun, their_two] = lines::holding(board, node.opponent);
        let own_open = (their_begun ^ lines::all(board)).splat();
        let their_open = own_begun ^ lines::all(board).splat();
        let own_half = own_two & own_open;
        let their_half = their_open & their_two.splat();
        let [opened, _] = lines::holding(board, (cell << 1) & board.all);
        self.each(own_begun & own_open, OwnBegunLine)
            + lines::weigh_by_slope(
                board,
                own_half,
                self.weight(OwnHalfLine),
                self.weight(OwnHalfRow),
            )
            + self.each(own_likely, OwnLikelyLine)
            + self.each(own_likely & own_half, OwnLikelyHalfLine)
            + self.each(their_open, TheirLine)
            + lines::weigh_by_slope(
                board,
                their_half,
                self.weight(TheirHalfLine),
                self.weight(TheirHalfRow),
            )
            + self.each(their_likely, TheirLikelyLine)
            + self.each(their_likely & their_half, TheirLikelyHalfLine)
            + self.each(their_open & opened, TheirOpenedLine)
            + self.each(their_half & opened, TheirOpenedHalfLine)
    }

    #[cfg_attr(optimized, inline(always))]
    fn each<L: Lanes<G::Word>>(&self, lines: lines::Lines<L>, feature: Feature) -> L::Sum {
        lines::weigh(self.board, lines, self.weight(feature))
    }
}

#[cfg_attr(optimized, inline(always))]
pub(super) const fn column(rank: u32) -> usize {
    (rank % (1 << COLUMN_BITS)) as usize
}

/// A rank for `column` that comes after that of every move that was weighed.
#[cfg_attr(optimized, inline(always))]
pub(super) const fn last(column: usize) -> u32 {
    (1 << COLUMN_BITS) | column as u32
}
