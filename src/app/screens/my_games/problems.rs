//! What is wrong with the stored files, above the list of games.

use bevy_egui::egui::{Rect, ScrollArea, Ui, vec2};

use crate::{
    app::{
        scene::{Cut, GAP},
        ui::{Remark, Tone, widgets},
    },
    catalogue::say,
    store::Problem,
    words,
};

/// The problems scroll once they would take more of the page than this.
const MOST_OF_THE_PAGE: f32 = 0.4;

/// Cuts a card for each problem off the top of `sheet`.
pub(super) fn show(ui: &mut Ui, sheet: &mut Rect, problems: &[Problem]) {
    if problems.is_empty() {
        return;
    }
    let most = sheet.with_max_y(sheet.top() + MOST_OF_THE_PAGE * sheet.height());
    let list = ScrollArea::vertical().show(&mut widgets::part(ui, "problems", most), |ui| {
        let top_left = ui.cursor().min;
        let mut room = Rect::from_min_size(top_left, vec2(most.width() - 10.0, f32::INFINITY));
        for (index, problem) in problems.iter().enumerate() {
            let headline =
                say!("file-problem-headline", number = index + 1, count = problems.len());
            Remark::new(Tone::Caution, headline, words::store::problem(problem))
                .show(ui, &mut room);
        }
        ui.allocate_space(vec2(most.width(), room.top() - top_left.y - GAP));
    });
    sheet.cut_top(list.inner_rect.height(), GAP);
}
