//! Sets egui up, and gives screens a surface to draw on.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContext, EguiPreUpdateSet, EguiPrimaryContextPass,
    egui::{self, Id, LayerId, Stroke, Ui, UiBuilder},
};

use super::{button, palette, text};
use crate::app::{
    flow::{Layer, Screen, Step},
    layout::Layout,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, apply_style.after(EguiPreUpdateSet::InitContexts));
    app.add_systems(Update, forget_focus.run_if(state_changed::<Screen>).before(Step::ReadInput));
    app.add_systems(EguiPrimaryContextPass, prepare_pass.in_set(Layer::Prepare));
}

#[derive(SystemParam)]
pub(in crate::app) struct Canvas<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    pub(in crate::app) layout: Res<'w, Layout>,
}

impl Canvas<'_, '_> {
    /// The whole window. `name` keeps the widgets on it apart from those of other callers.
    pub(in crate::app) fn ui(&mut self, name: &str) -> Ui {
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(self.layout.window);
        Ui::new(self.context.get_mut().clone(), Id::new(name), builder)
    }
}

fn apply_style(mut context: Single<&mut EguiContext, Added<EguiContext>>) {
    let context = context.get_mut();
    context.set_fonts(text::fonts());
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(|style| {
        style.spacing.item_spacing = egui::Vec2::ZERO;
        style.spacing.scroll = egui::style::ScrollStyle {
            dormant_handle_opacity: 0.25,
            ..egui::style::ScrollStyle::floating()
        };
        style.visuals.extreme_bg_color = palette::PANEL;
        style.visuals.weak_text_color = Some(palette::MUTED);
        style.visuals.selection.bg_fill = palette::ACCENT;
        style.visuals.selection.stroke = Stroke::new(1.0, palette::BACKGROUND);
        style.visuals.text_cursor.stroke = Stroke::new(2.0, palette::ACCENT);
        // A blinking cursor would keep the loop awake.
        style.visuals.text_cursor.blink = false;
    });
}

fn forget_focus(mut context: Single<&mut EguiContext>) {
    context.get_mut().memory_mut(egui::Memory::stop_text_input);
}

fn prepare_pass(mut canvas: Canvas) {
    let context = canvas.context.get_mut();
    context.set_zoom_factor(canvas.layout.zoom);
    button::note_input_device(context);
}
