//! What the analysis boards of all games have: the header, the pages, the tree and the menu.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Analysed, AnalysisView, Page, dialogs, start_again, tree};
use crate::{
    app::{
        play::{GamePlugin, Table, TableRequest, panel},
        storage::{GameList, Stored},
        ui::prelude::*,
    },
    rules::Study,
    store::MyBoards,
};

#[derive(SystemParam)]
pub(crate) struct Frame<'w, 's, G: GamePlugin> {
    table: Res<'w, Table<G>>,
    analysed: Res<'w, Analysed<G>>,
    page: Res<'w, Page>,
    games: Res<'w, GameList>,
    boards: Res<'w, Stored<MyBoards>>,
    commands: Commands<'w, 's>,
    /// The study before a deletion, the deleted move's place, and the study after it.
    deletion: Local<'s, Option<(Study<G>, Vec<<G as crate::rules::Rules>::Move>, Study<G>)>>,
}

impl<G: GamePlugin> Frame<'_, '_, G> {
    pub(crate) fn header(&self, ui: &Ui) -> page::Header {
        // ← and → step through the moves, so they must not move the focus as well.
        if ui.input(|it| {
            it.key_pressed(egui::Key::ArrowLeft) || it.key_pressed(egui::Key::ArrowRight)
        }) {
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        let round = self.table.round();
        let stored = round.id.as_ref().and_then(|id| self.games.get(id));
        let title = match stored.and_then(|listed| listed.title.clone()) {
            Some(title) => title,
            None if round.is_kept => say!("study"),
            None if self.analysed.reviewed.is_some() => say!("review"),
            None => say!("analyse"),
        };
        let mut played = round.with_game(self.analysed.original.clone());
        for (seat, ended) in played.seats.iter_mut().zip(self.analysed.reviewed.iter().flatten()) {
            (seat.has_resigned, seat.clock) = (ended.has_resigned, ended.clock);
        }
        let summary = G::summary(&played, &self.boards);
        let is_forfeit = played.forfeited_seat().is_some();
        let subtitle = if is_forfeit { summary.standing } else { summary.title };
        page::Header::new(title).subtitle(subtitle).with_more()
    }

    pub(crate) fn show_pages(&mut self, ui: &mut Ui) {
        let pages = [
            ("page-story", Page::Story),
            ("page-moves", Page::Moves),
            ("page-values", Page::Values),
        ];
        let buttons =
            pages.map(|(id, page)| (button!(id).quiet().chosen(*self.page == page), page));
        if let Some(page) = row::choose(ui, buttons) {
            self.commands.insert_resource(page);
            ui.ctx().request_repaint();
        }
    }

    /// The note on the move on the board, if it has one.
    pub(crate) fn show_note(&self, ui: &mut Ui) {
        let study = self.table.round().study.as_ref();
        let note = study.map_or("", |study| study.note(self.table.game().moves()));
        if !note.is_empty() {
            flow::tinted_card(ui, ui.palette().raised, |ui| text::BODY.show(ui, note));
        }
    }

    /// `mark` draws a small sign for the last of some moves, round a point.
    pub(crate) fn show_tree(&self, ui: &mut Ui, mark: &dyn Fn(&Ui, egui::Pos2, &[G::Move])) {
        if let Some(study) = &self.table.round().study {
            tree::show(ui, study, self.table.game().moves(), mark);
        }
    }

    /// The tools that change the tree at the move on the board.
    pub(crate) fn show_tools(&mut self, ui: &mut Ui) {
        let Some(study) = &self.table.round().study else { return };
        let path = self.table.game().moves();
        let edit = |change: fn(&mut Study<G>, &[G::Move])| {
            let mut changed = study.clone();
            change(&mut changed, path);
            changed
        };
        let note = button!("edit-note").tool(Icon::Edit).opens_dialog(dialogs::NOTE);
        let promote = button!("promote").tool(Icon::Stairs).enabled(!study.is_on_main_line(path));
        let promote =
            promote.on_press(|ui| ui.send(TableRequest::Edit(edit(Study::promote), path.to_vec())));
        let undo =
            self.deletion.as_ref().filter(|(.., after)| after == study).map(|(before, path, _)| {
                let request = TableRequest::Edit(before.clone(), path.clone());
                button!("undo").id("undo-deletion").tool(Icon::Undo).sends(request)
            });
        let delete = button!("delete-from-here").tool(Icon::Trash).enabled(!path.is_empty());
        let delete = delete.on_press(|ui| {
            let after = edit(Study::delete);
            ui.send(TableRequest::Edit(after.clone(), path[..path.len() - 1].to_vec()));
            *self.deletion = Some((study.clone(), path.to_vec(), after));
        });
        row::show(ui, [note, promote, delete].into_iter().chain(undo));
    }

    /// The menu, with the game's `own` actions first.
    pub(crate) fn show_more<'a>(&self, ui: &Ui, own: impl FnOnce() -> Vec<Button<'a>>) {
        panel::more(ui, || {
            if self.analysed.view != AnalysisView::Browsing {
                return Vec::new();
            }
            let mut buttons = own();
            buttons.extend([
                button!("name-study").icon(Icon::Edit).opens_dialog(dialogs::NAMES),
                button!("new-analysis").icon(Icon::Plus).sends(start_again(&self.table)),
            ]);
            buttons
        });
    }
}
