//! A sentence that shows for a moment: why a move was refused, or that a game was copied.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Stroke, StrokeKind},
};

use super::{Canvas, Themed, access, text};
use crate::app::{
    base::{Layer, Screen, Step, WakeAfter},
    scene::Clock,
};

const TIME_TO_NOTICE: Duration = Duration::from_millis(1500);
const TIME_TO_READ_A_LETTER: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>();
    app.add_systems(Update, expire_notice.in_set(Step::Conclude));
    app.add_systems(EguiPrimaryContextPass, draw_notice.in_set(Layer::Overlay));
}

#[derive(Resource, Default)]
pub(crate) struct Notice {
    text: Option<String>,
    expires: Option<Duration>,
    /// It stays while play goes on.
    is_warning: bool,
}

impl Notice {
    pub(crate) fn show(&mut self, text: String) {
        *self = Self { text: Some(text), ..default() };
    }

    pub(crate) fn warn(&mut self, text: String) {
        *self = Self { text: Some(text), expires: None, is_warning: true };
    }

    #[cfg(test)]
    pub(crate) fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    /// Takes away what was said about the game as it stood.
    pub(crate) fn clear(&mut self) {
        if !self.is_warning {
            *self = Self::default();
        }
    }
}

fn expire_notice(mut notice: ResMut<Notice>, clock: Clock, mut wake: MessageWriter<WakeAfter>) {
    match (&notice.text, notice.expires) {
        (Some(text), None) => {
            let lifetime = TIME_TO_NOTICE + TIME_TO_READ_A_LETTER * text.len() as u32;
            notice.expires = Some(clock.now() + lifetime);
            wake.write(WakeAfter(lifetime));
        }
        (_, Some(expires)) if clock.now() >= expires => *notice = Notice::default(),
        _ => {}
    }
}

fn draw_notice(mut canvas: Canvas, notice: Res<Notice>, screen: Res<State<Screen>>) {
    let Some(sentence) = &notice.text else { return };
    let ui = canvas.ui_on("notice", egui::Order::Tooltip);
    // Beside a board the page ends in a panel, whose buttons must stay in sight.
    let room = match **screen {
        Screen::Board(_) | Screen::Editor(_) => canvas.layout.board,
        _ => canvas.layout.page,
    };
    let padding = egui::vec2(18.0, 10.0);
    let width =
        (text::BODY.width(&ui, sentence) + 1.0).min(room.width().min(720.0) - 2.0 * padding.x);
    let size = egui::vec2(width, text::BODY.height(&ui, width, sentence));
    let card = Align2::CENTER_BOTTOM.align_size_within_rect(size + 2.0 * padding, room);
    ui.painter().rect(
        card,
        19.0,
        ui.palette().control,
        Stroke::new(1.0, if notice.is_warning { ui.palette().caution } else { ui.palette().muted }),
        StrokeKind::Inside,
    );
    access::announce(&ui, card, "notice", sentence);
    text::BODY.silent().paragraph(&ui, card.shrink2(padding), Align2::CENTER_CENTER, sentence);
}
