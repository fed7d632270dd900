//! Words for the steps about lines and threats, and for the end.

use crate::{
    catalogue::say,
    coach::four::{
        Direction, Line, Threat,
        story::{End, LastChance, WaitingThreat},
    },
    rules::four::{Color, Forecast},
    words::{four::Voice, sentences},
};

/// The numbers of moves, with commas between them.
pub(super) fn list(numbers: &[usize]) -> String {
    numbers.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

/// `ply` is how many moves are on the board that the step is drawn on.
pub(super) fn built(
    winner: Color,
    line: &Line,
    last_chance: Option<LastChance>,
    ply: usize,
    voice: &Voice,
) -> String {
    let [first, last] = line.ends();
    let place = say!(
        "story-line",
        who = voice.who(winner),
        name = voice.name(winner),
        direction = Direction::of(line),
        column = voice.number(first.column()),
        row = first.row() + 1,
        other_column = voice.number(last.column()),
        other_row = last.row() + 1
    );
    let Some(LastChance { number, column, saves }) = last_chance else {
        return sentences([place, say!("story-no-chance")]);
    };
    let id = if number == ply { "story-chance-here" } else { "story-chance" };
    let chance = say!(id, number = number, column = voice.number(column));
    let verdict = saves
        .map(|saves| if saves { say!("story-chance-saves") } else { say!("story-chance-fails") });
    sentences([Some(place), Some(chance), verdict])
}

pub(super) fn waiting(waiting: &WaitingThreat, voice: &Voice) -> String {
    let owner = waiting.threat.owner;
    let is_by_rule = waiting.follows_row_rule;
    let rivalry = match (owner, waiting.is_unopposed) {
        _ if !is_by_rule || waiting.above.is_some() => None,
        (Color::Yellow, true) => Some(say!("story-no-odd-threat")),
        (Color::Red, false) => Some(say!("story-odd-beats-even")),
        _ => None,
    };
    sentences([
        Some(about("story-threat-place", &waiting.threat, voice)),
        Some(if is_by_rule { say!("row-rule", color = owner) } else { say!("story-keep-out") }),
        waiting.above.as_ref().map(|above| about("story-above", above, voice)),
        waiting.second.as_ref().map(|second| about("story-second-threat", second, voice)),
        rivalry,
        (waiting.is_winning == Some(false)).then(|| say!("story-not-enough")),
    ])
}

pub(super) fn held(threat: &Threat, made: usize, follows_row_rule: bool, voice: &Voice) -> String {
    let stood = say!(
        "story-held-detail",
        number = made,
        column = voice.number(threat.cell.column()),
        row = threat.cell.row() + 1,
        color = threat.owner
    );
    sentences([
        Some(stood),
        follows_row_rule.then(|| say!("row-rule", color = threat.owner.other())),
    ])
}

/// `ply` is how many moves are on the board that the end is drawn on.
pub(super) fn end(end: &End, ply: usize, voice: &Voice) -> String {
    match end {
        End::Four(threat) => about("story-four", threat, voice),
        End::Trap { threats: [one, other], blocks } => {
            let is_stack = one.cell.column() == other.cell.column();
            let id = if is_stack { "story-stacked-threats" } else { "story-two-threats" };
            let closed = say!(
                id,
                number = ply,
                column = voice.number(one.cell.column()),
                row = one.cell.row() + 1,
                other_column = voice.number(other.cell.column()),
                other_row = other.cell.row() + 1
            );
            let forced = (!blocks.is_empty())
                .then(|| say!("story-forced", count = blocks.len(), numbers = list(blocks)));
            sentences([forced, Some(closed)])
        }
        End::NoSafeMove { threat, gave_up } => {
            let loser = threat.owner.other();
            let gave_up = gave_up.map(|(number, cell)| {
                let (who, name) = (voice.who(loser), voice.name(loser));
                let column = voice.number(cell.column());
                say!("story-gave-up", who = who, name = name, number = number, column = column)
            });
            let ran_out = say!(
                "story-ran-out",
                number = ply + 1,
                column = voice.number(threat.cell.column()),
                row = threat.cell.row() + 1
            );
            sentences([gave_up, Some(ran_out)])
        }
        End::Full { blocks: [red, yellow], closed, board } => sentences([
            Some(say!("story-blocks-made", red = red, yellow = yellow)),
            closed.map(|number| say!("story-no-room", number = number, length = board.connect())),
        ]),
        End::Unfinished { to_move, forecast: Some(forecast), .. } => {
            standing(*to_move, *forecast, voice)
        }
        End::Unfinished { is_final: true, .. } => say!("story-standing-unknown"),
        End::Unfinished { .. } => say!("review-working"),
    }
}

/// A message about the owner, the cell and the direction of `threat`.
fn about(id: &str, threat: &Threat, voice: &Voice) -> String {
    say!(
        id,
        color = threat.owner,
        column = voice.number(threat.cell.column()),
        row = threat.cell.row() + 1,
        direction = threat.direction(),
        length = threat.length()
    )
}

/// Who can force a win, by the `forecast` of the side that is `to_move`.
pub(crate) fn standing(to_move: Color, forecast: Forecast, voice: &Voice) -> String {
    let (winner, discs) = match forecast {
        Forecast::WinIn(discs) => (to_move, discs),
        Forecast::LoseIn(discs) => (to_move.other(), discs),
        Forecast::Draw => return say!("story-standing-draw"),
    };
    say!("story-standing", who = voice.who(winner), name = voice.name(winner), discs = discs)
}
