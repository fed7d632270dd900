//! A sentence that shows for a moment: why a move was refused, or that a game was copied.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Stroke, StrokeKind},
};

use crate::app::{
    clock::Clock,
    flow::{Layer, Step},
    job::Jobs,
    theme::{Canvas, palette, text},
};

const TIME_TO_NOTICE: Duration = Duration::from_millis(1500);
const TIME_TO_READ_A_LETTER: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notice>();
    app.add_systems(Update, expire_notice.in_set(Step::Conclude));
    app.add_systems(EguiPrimaryContextPass, draw_notice.in_set(Layer::Overlay));
}

#[derive(Resource, Default)]
pub(in crate::app) struct Notice {
    text: Option<String>,
    expires: Option<Duration>,
}

impl Notice {
    pub(in crate::app) fn show(&mut self, text: impl Into<String>) {
        *self = Self { text: Some(text.into()), expires: None };
    }

    #[cfg(test)]
    pub(in crate::app) fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    pub(in crate::app) fn clear(&mut self) {
        *self = Self::default();
    }
}

fn expire_notice(mut notice: ResMut<Notice>, clock: Clock, jobs: Jobs) {
    match (&notice.text, notice.expires) {
        (Some(text), None) => {
            let lifetime = TIME_TO_NOTICE + TIME_TO_READ_A_LETTER * text.len() as u32;
            notice.expires = Some(clock.now() + lifetime);
            jobs.wake_after(lifetime);
        }
        (_, Some(expires)) if clock.now() >= expires => notice.clear(),
        _ => {}
    }
}

fn draw_notice(mut canvas: Canvas, notice: Res<Notice>) {
    let Some(sentence) = &notice.text else { return };
    let (ui, room) = (canvas.ui("notice"), canvas.layout.board);
    let padding = egui::vec2(18.0, 10.0);
    let width = (text::BODY.width(&ui, sentence) + 1.0).min(room.width() - 2.0 * padding.x);
    let size = egui::vec2(width, text::BODY.height(&ui, width, sentence));
    let card = Align2::CENTER_BOTTOM.align_size_within_rect(size + 2.0 * padding, room);
    ui.painter().rect(
        card,
        19.0,
        palette::CONTROL,
        Stroke::new(1.0, palette::DISABLED),
        StrokeKind::Inside,
    );
    text::BODY.paragraph(&ui, card.shrink2(padding), Align2::CENTER_CENTER, sentence);
}
