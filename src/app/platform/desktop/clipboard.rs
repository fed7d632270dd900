//! Copies and pastes a game's line.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use crate::{
    app::{
        play::{ClipboardAccess, Pasted, Share},
        ui::Notice,
    },
    catalogue::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, use_clipboard.in_set(ClipboardAccess));
}

fn use_clipboard(
    mut requests: MessageReader<Share>,
    mut clipboard: ResMut<EguiClipboard>,
    mut pasted: MessageWriter<Pasted>,
    mut notice: ResMut<Notice>,
) {
    for request in requests.read() {
        match request {
            Share::Copy(line) => {
                clipboard.set_text(&line.to_string());
                notice.show(say!("game-copied"));
            }
            Share::CopyResult(text) => {
                clipboard.set_text(text);
                notice.show(say!("result-copied"));
            }
            Share::CopyLink(link) => {
                clipboard.set_text(link);
                notice.show(say!("invitation-copied"));
            }
            Share::Paste => _ = pasted.write(Pasted(clipboard.get_text().unwrap_or_default())),
        }
    }
}
