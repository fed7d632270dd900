//! Move ordering: guesses which move will cause a cut-off. It cannot change a score, but a good
//! guess makes the tree many times smaller.

use super::{
    bits,
    children::{Children, Expansion},
    geometry::Geometry,
    lanes::Lanes,
    lines::{self, Lines},
    node::Node,
    weights::{self, Feature, Feature::*},
    word::{HIGH_HALVES, Word},
};

/// Keeps every sum of weights above zero.
const BIAS: u64 = 1 << 20;
const COLUMN_BITS: u32 = 4;

/// The rank of a move in each column, before anything is weighed.
const BARE_RANKS: [u64; 2 * HIGH_HALVES] = {
    let mut ranks = [0; _];
    let mut column = 0;
    while column < HIGH_HALVES {
        ranks[column] = BIAS << COLUMN_BITS | column as u64;
        column += 1;
    }
    ranks
};

/// For each column, a sort key that is higher for a better move and encodes the column, or 0 for no
/// move.
pub(super) type Ranks = [u32; 1 << COLUMN_BITS];

/// Whether ranking is so quick that it is best done for all moves, before any is ruled out.
pub(super) const fn ranks_every_move<G: Geometry, L: Lanes<G::Word>>() -> bool {
    G::IS_CLASSIC && L::HOLDS_EVERY_COLUMN
}

/// The ranks of `moves`, which are some of those of `node`.
#[cfg_attr(optimized, inline(always))]
pub(super) fn rank<G: Geometry, L: Lanes<G::Word>>(
    board: &G,
    node: Node<G::Word>,
    expansion: &Expansion<G>,
    moves: G::Word,
    threshold: i32,
) -> Ranks {
    if !ranks_every_move::<G, L>() && moves.count() <= 1 {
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

/// The lines that each side can still make after a move, since the other has no disc in them.
struct OpenLines<L> {
    /// The mover's that hold a disc.
    own_begun: Lines<L>,
    /// The mover's that hold two.
    own_half: Lines<L>,
    theirs: Lines<L>,
    their_half: Lines<L>,
    /// All lines through the cell above the move, open or not.
    opened: Lines<L>,
}

impl<L> OpenLines<L> {
    #[cfg_attr(optimized, inline(always))]
    fn of<G: Geometry>(board: &G, node: Node<G::Word>, children: &Children<L>) -> Self
    where
        L: Lanes<G::Word>,
    {
        let [own_one, own_two] = lines::holding(board, children.own);
        let [their_one, their_two] = lines::holding(board, node.opponent);
        let own = (their_one ^ lines::all(board)).splat();
        let theirs = own_one ^ lines::all(board).splat();
        let [opened, _] = lines::holding(board, (children.cell << 1) & board.all);
        Self {
            own_begun: own & own_one,
            own_half: own & own_two,
            theirs,
            their_half: theirs & their_two.splat(),
            opened,
        }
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
        let mut table = G::PerColumn::default();
        for group in L::groups(board, moves) {
            let children = expansion.children::<L>(board, node, moves, group);
            let nearness = L::load(&board.nearness, group);
            let sum = self.weigh(old_threats, &children)
                + nearness.times(self.weight(NearnessToTheMiddle));
            let rank = (L::total(sum) << COLUMN_BITS) + L::load(&BARE_RANKS, group);
            rank.only_if(children.cell).store(table.as_mut(), group);
        }
        let mut ranks = Ranks::default();
        for (rank, &word) in ranks[..G::SLOTS].iter_mut().zip(table.as_ref()) {
            *rank = word as u32;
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

    /// `old_threats` are the mover's, before the move.
    #[cfg_attr(optimized, inline(always))]
    fn weigh<L: Lanes<G::Word>>(&self, old_threats: G::Word, children: &Children<L>) -> L::Sum {
        let &Self { board, node, .. } = self;
        let &Children { cell, playable, threats, replies, .. } = children;
        // A threat is lasting unless it can be blocked at once or lies right above an opponent's.
        let lasting = threats & !playable & !(node.opponent_threats << 1);
        let above = cell.above(board);
        let sum = lasting.weigh(self.weight(LastingThreat))
            + (lasting & self.own_rows()).weigh(self.weight(LastingThreatOnOwnRow))
            + (lasting & (threats >> 1)).weigh(self.weight(StackedThreat))
            + (threats & playable).weigh(self.weight(ForcingThreat))
            + replies.weigh(self.weight(SafeReply))
            + (cell & (old_threats >> 1)).weigh_one(self.weight(SpentThreat))
            + (cell & (node.own << 1)).weigh_one(self.weight(OnOwnDisc))
            + above.weigh(self.weight(CellAbove))
            + (above & old_threats).weigh(self.weight(OwnThreatAbove));
        let lines = OpenLines::of(board, node, children);
        let sum = sum
            + self.each(lines.own_half, OwnHalfLine)
            + self.each(lines.theirs, TheirLine)
            + self.each(lines.their_half, TheirHalfLine)
            + self.each(lines.theirs & lines.opened, TheirOpenedLine);
        if !board.weighs_details() {
            return sum;
        }
        sum + lasting.only_if(threats & playable).weigh(self.weight(LastingThreatWithTempo))
            + self.weigh_cell_details(children)
            + self.weigh_line_details(children, &lines)
    }

    /// Where the disc lands, and what lies above and below it.
    #[cfg_attr(optimized, inline(always))]
    fn weigh_cell_details<L: Lanes<G::Word>>(&self, children: &Children<L>) -> L::Sum {
        let &Self { board, node, .. } = self;
        let &Children { cell, playable, .. } = children;
        (cell & self.own_rows()).weigh_one(self.weight(OnOwnRow))
            + (cell & board.top_two_rows).weigh_one(self.weight(InTheTopTwoRows))
            + (cell & (node.opponent << 1)).weigh_one(self.weight(OnTheirDisc))
            + (playable & board.last_rows).weigh(self.weight(OddColumn))
            + (cell.above(board) & node.opponent_threats).weigh(self.weight(TheirThreatAbove))
    }

    /// A line is likely if its side would get its free cells when the board fills up in pairs.
    #[cfg_attr(optimized, inline(always))]
    fn weigh_line_details<L: Lanes<G::Word>>(
        &self,
        children: &Children<L>,
        lines: &OpenLines<L>,
    ) -> L::Sum {
        let board = self.board;
        let &Children { own, free, playable, .. } = children;
        let own_likely_cells = own | (free & self.own_rows() & !playable);
        let own_likely = lines::within(board, own_likely_cells);
        let their_likely = lines::within(board, own_likely_cells ^ board.all);
        self.each(lines.own_begun, OwnBegunLine)
            + lines::level(board, lines.own_half).weigh(self.weight(OwnHalfRow))
            + self.each(own_likely, OwnLikelyLine)
            + self.each(own_likely & lines.own_half, OwnLikelyHalfLine)
            + lines::level(board, lines.their_half).weigh(self.weight(TheirHalfRow))
            + self.each(their_likely, TheirLikelyLine)
            + self.each(their_likely & lines.their_half, TheirLikelyHalfLine)
            + self.each(lines.their_half & lines.opened, TheirOpenedHalfLine)
    }

    #[cfg_attr(optimized, inline(always))]
    fn each<L: Lanes<G::Word>>(&self, lines: Lines<L>, feature: Feature) -> L::Sum {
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
