//! Finds pagodas, by linear programming.
//!
//! Forget the order of the jumps, and allow fractions of them: is there a mix whose net effect
//! turns a position into an ending? If not, Farkas's lemma says that a pagoda shows it. This is the
//! dual simplex method, which can start from its last basis, so a similar position takes few pivots.

use super::pagoda::{HEAVIEST, Pagoda};
use crate::rules::{bit_set::indexes, pegs::layout::Layout};

const EPSILON: f64 = 1e-9;
/// A smaller entry may be only a rounding error, and dividing by it would ruin the tableau.
const SMALLEST_PIVOT: f64 = 1e-5;
/// Rounding errors grow with the pivots, so the tableau is set up afresh after this many. A
/// question counts as one too, since a ruined tableau may never pivot again.
const PIVOTS_PER_TABLEAU: usize = 1000;
const MOST_PIVOTS_PER_QUESTION: usize = 500;

pub(super) enum Finding {
    /// A mix of jumps leads to the ending, so there is no pagoda to find.
    Mix,
    /// By this the pegs are lighter than the ending.
    Pagoda(Pagoda),
    /// The pivots or the rounding failed.
    Nothing,
}

pub(super) struct Relaxation {
    layout: &'static Layout,
    /// A row for each hole. The first columns are the jumps, and the others hold the inverse of the
    /// basis: read as weights, they say what each jump of the row loses.
    rows: Vec<Vec<f64>>,
    /// The jumps' reduced costs. Any costs would do; uneven ones keep the pivots from cycling.
    costs: Vec<f64>,
    pivots: usize,
}

impl Relaxation {
    pub(super) fn new(layout: &'static Layout) -> Self {
        let (holes, jumps) = (layout.holes.len(), layout.jumps.len());
        let row = |hole: usize| {
            let has = |pegs: u64| (pegs >> hole & 1) as f64;
            let effects = layout.jumps.iter().map(|jump| has(jump.needed) - has(jump.landing()));
            effects.chain((0..holes).map(|other| has(1 << other))).collect()
        };
        let mut relaxation = Self {
            layout,
            rows: (0..holes).map(row).collect(),
            costs: vec![0.0; jumps],
            pivots: 0,
        };
        let mut basis = Vec::new();
        for row in 0..holes {
            let entries = &relaxation.rows[row];
            let largest = (0..jumps).max_by(|&a, &b| entries[a].abs().total_cmp(&entries[b].abs()));
            let column = largest
                .filter(|&column| entries[column].abs() > EPSILON)
                .expect("every board's jumps span its holes");
            relaxation.pivot(row, column, &mut []);
            basis.push(column);
        }
        for column in (0..jumps).filter(|column| !basis.contains(column)) {
            relaxation.costs[column] = 1.0 + (column as f64 * 0.618_034).fract();
        }
        relaxation
    }

    pub(super) fn ask(&mut self, pegs: u64, ending: u64) -> Finding {
        if self.pivots > PIVOTS_PER_TABLEAU {
            *self = Self::new(self.layout);
        }
        self.pivots += 1;
        let jumps = self.costs.len();
        let weigh = |row: &[f64], pegs| indexes(pegs).map(|hole| row[jumps + hole]).sum::<f64>();
        // How often the basis plays each of its jumps. The aim is that none is negative.
        let mut amounts: Vec<f64> =
            self.rows.iter().map(|row| weigh(row, pegs) - weigh(row, ending)).collect();
        for _ in 0..MOST_PIVOTS_PER_QUESTION {
            let lowest = (0..amounts.len()).min_by(|&a, &b| amounts[a].total_cmp(&amounts[b]));
            let Some(row) = lowest.filter(|&row| amounts[row] < -SMALLEST_PIVOT) else {
                return Finding::Mix;
            };
            let entries = &self.rows[row];
            let ratios = (0..jumps)
                .filter(|&column| entries[column] < -SMALLEST_PIVOT)
                .map(|column| (column, self.costs[column].max(EPSILON) / -entries[column]));
            match ratios.min_by(|a, b| a.1.total_cmp(&b.1)) {
                Some((column, _)) => self.pivot(row, column, &mut amounts),
                // No jump gains weight, and yet the ending is the heavier.
                None => {
                    let mut pagodas = roundings(&entries[jumps..])
                        .filter_map(|weights| Pagoda::new(self.layout, weights));
                    let pagoda = pagodas.find(|pagoda| pagoda.weigh(pegs) < pagoda.weigh(ending));
                    return pagoda.map_or(Finding::Nothing, Finding::Pagoda);
                }
            }
        }
        Finding::Nothing
    }

    /// `amounts` may be empty.
    fn pivot(&mut self, row: usize, column: usize, amounts: &mut [f64]) {
        self.pivots += 1;
        let mut lead = std::mem::take(&mut self.rows[row]);
        let scale = lead[column].recip();
        lead.iter_mut().for_each(|entry| *entry *= scale);
        let lead_amount = amounts.get(row).map_or(0.0, |amount| amount * scale);
        let eliminate = |other: &mut [f64]| {
            let factor =
                other.get(column).copied().filter(|factor| factor.abs() > EPSILON).unwrap_or(0.0);
            if factor != 0.0 {
                other.iter_mut().zip(&lead).for_each(|(entry, lead)| *entry -= factor * lead);
            }
            factor
        };
        eliminate(&mut self.costs);
        for (index, other) in self.rows.iter_mut().enumerate() {
            let factor = eliminate(other);
            if let Some(amount) = amounts.get_mut(index) {
                *amount = if index == row { lead_amount } else { *amount - factor * lead_amount };
            }
        }
        self.rows[row] = lead;
    }
}

/// Whole numbers in about the proportions of `fractions`: exactly, if small ones will do. Otherwise
/// they are rounded, and a little weight in every hole, which every jump loses, covers the error.
fn roundings(fractions: &[f64]) -> impl Iterator<Item = Vec<i16>> {
    let largest = fractions.iter().fold(EPSILON, |largest, fraction| fraction.abs().max(largest));
    let scaled =
        move |top: i16| fractions.iter().map(move |fraction| fraction / largest * f64::from(top));
    let top =
        (1..=HEAVIEST).find(|&top| scaled(top).all(|value| (value - value.round()).abs() < 1e-4));
    (0..=2).map(move |extra| {
        scaled(top.unwrap_or(HEAVIEST - 2)).map(|value| value.round() as i16 + extra).collect()
    })
}
