//! Buttons side by side. Those that do not fit go on to further rows.

use bevy_egui::egui::{Align2, Rect, Ui, Vec2, vec2};

use super::{Button, Icon, text};
use crate::{app::scene::TARGET, catalogue::say};

const GAP: f32 = 6.0;

/// For buttons that carry their own actions.
pub(crate) fn show<'a>(ui: &mut Ui, buttons: impl IntoIterator<Item = Button<'a>>) {
    choose(ui, buttons.into_iter().map(|button| (button, ())));
}

/// Returns the value of the button that was pressed.
pub(crate) fn choose<'a, T>(
    ui: &mut Ui,
    buttons: impl IntoIterator<Item = (Button<'a>, T)>,
) -> Option<T> {
    let mut buttons: Vec<_> = buttons.into_iter().collect();
    let width = ui.available_width();
    let fits = |count: usize| buttons.chunks(count).all(|row| widths(ui, row, width).is_some());
    // Rows of about the same length look better than a full one and a short one.
    let lengths = (1..=buttons.len()).map(|rows| buttons.len().div_ceil(rows));
    let per_row = lengths.into_iter().find(|&count| fits(count)).unwrap_or(1);
    let mut chosen = None;
    while !buttons.is_empty() {
        let row: Vec<_> = buttons.drain(..per_row.min(buttons.len())).collect();
        let widths = widths(ui, &row, width).unwrap_or_else(|| vec![width]);
        let heights = row.iter().zip(&widths).map(|((button, _), &width)| button.height(ui, width));
        let (_, rect) = ui.allocate_space(vec2(width, heights.fold(0.0, f32::max)));
        let mut corner = rect.min;
        for ((button, value), width) in row.into_iter().zip(widths) {
            if button.show_in(ui, Rect::from_min_size(corner, vec2(width, rect.height()))) {
                chosen = Some(value);
            }
            corner.x += width + GAP;
        }
    }
    chosen
}

/// Equal widths if that suits every label, and else each in proportion to its need. An icon among
/// labels stays square. `None` if the buttons need more than `width`.
fn widths<T>(ui: &Ui, row: &[(Button, T)], width: f32) -> Option<Vec<f32>> {
    let has_labels = row.iter().any(|(button, _)| !button.is_icon_alone());
    let is_square = |button: &Button| has_labels && button.is_icon_alone();
    let needs: Vec<f32> = row
        .iter()
        .filter(|(button, _)| !is_square(button))
        .map(|(button, _)| button.least_width(ui))
        .collect();
    let room = width - GAP * (row.len() - 1) as f32 - TARGET * (row.len() - needs.len()) as f32;
    let (needed, equal) = (needs.iter().sum::<f32>(), room / needs.len() as f32);
    let are_equal = needs.iter().all(|&need| need <= equal);
    let width_of = |(button, _): &(Button, T)| match button {
        _ if is_square(button) => TARGET,
        _ if are_equal => equal,
        _ => button.least_width(ui) * room / needed,
    };
    (needed <= room).then(|| row.iter().map(width_of).collect())
}

/// A `title` between previous and next buttons, which have those `names`. Returns the one of the
/// `neighbours` that was chosen.
pub(crate) fn pager<T>(
    ui: &mut Ui,
    title: &str,
    names: [String; 2],
    neighbours: [Option<T>; 2],
) -> Option<T> {
    let style = text::HEADING.size(18.0).centered();
    let width = ui.available_width();
    // A word that does not fit between the buttons goes above them.
    let is_above = style.longest_word(ui, title) > width - 2.0 * TARGET;
    let (above, title) = if is_above { (title, "") } else { ("", title) };
    style.show(ui, above);
    let height = style.height(ui, width - 2.0 * TARGET, title).max(TARGET);
    let (_, rect) = ui.allocate_space(vec2(width, height));
    style.paint(ui, rect.shrink2(vec2(TARGET, 0.0)), Align2::CENTER_CENTER, title);
    let places = [
        ("page-before", Icon::Back, rect.with_max_x(rect.left() + TARGET)),
        ("page-after", Icon::Next, rect.with_min_x(rect.right() - TARGET)),
    ];
    let mut chosen = None;
    for (((id, icon, place), name), page) in places.into_iter().zip(names).zip(neighbours) {
        if Button::new(id, name).icon_alone(icon).enabled(page.is_some()).show_in(ui, place) {
            chosen = page;
        }
    }
    chosen
}

/// The number `value` after the label `id`, between buttons for less and for more. Returns the
/// `neighbour` whose button was pressed.
pub(crate) fn stepper<T>(
    ui: &mut Ui,
    id: &str,
    value: usize,
    neighbours: [Option<T>; 2],
) -> Option<T> {
    let label = say!(id);
    let width = ui.available_width();
    let label_width = width - 3.0 * TARGET - GAP;
    // A word that does not fit beside the buttons goes above them.
    let is_above = text::BODY.longest_word(ui, &label) > label_width;
    let (above, beside) = if is_above { (label.as_str(), "") } else { ("", label.as_str()) };
    text::BODY.show(ui, above);
    let height = text::BODY.height(ui, label_width, beside).max(TARGET);
    let (_, rect) = ui.allocate_space(vec2(width, height));
    text::BODY.paint(ui, rect.with_max_x(rect.left() + label_width), Align2::LEFT_CENTER, beside);
    let place = |from_right: f32| {
        Rect::from_center_size(
            rect.right_center() - vec2(from_right * TARGET, 0.0),
            Vec2::splat(TARGET),
        )
    };
    text::HEADING.paint(ui, place(1.5), Align2::CENTER_CENTER, &value.to_string());
    let buttons = [("less", Icon::Minus, place(2.5)), ("more", Icon::Plus, place(0.5))];
    let mut chosen = None;
    for ((way, icon, place), neighbour) in buttons.into_iter().zip(neighbours) {
        let button =
            Button::new(format!("{id}-{way}"), say!("step-number", way = way, what = label));
        if button.icon_alone(icon).enabled(neighbour.is_some()).show_in(ui, place) {
            chosen = neighbour;
        }
    }
    chosen
}
