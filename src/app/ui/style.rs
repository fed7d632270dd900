//! Sets egui up.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPreUpdateSet,
    egui::{self, Stroke},
};

use super::{Palette, text};
use crate::{
    app::{
        base::{NewScene, Step},
        scene::GAP,
        storage::Stored,
    },
    store::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, apply_style.after(EguiPreUpdateSet::InitContexts));
    app.add_systems(
        Update,
        (
            forget_focus.run_if(on_message::<NewScene>),
            apply_theme.run_if(resource_changed::<Stored<Settings>>),
        )
            .in_set(Step::Measure),
    );
}

fn apply_style(mut context: Single<&mut EguiContext, Added<EguiContext>>) {
    let context = context.get_mut();
    context.set_fonts(text::fonts());
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // egui times a press by the frames that see it, so a slow frame would make a tap into a long
        // press. Nothing here uses a long press, and a finger may rest before it drags.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    context.all_styles_mut(|style| {
        style.spacing.item_spacing = egui::Vec2::splat(GAP);
        style.spacing.scroll = egui::style::ScrollStyle {
            dormant_handle_opacity: 0.5,
            bar_width: 6.0,
            floating_width: 3.0,
            ..egui::style::ScrollStyle::floating()
        };
        // A blinking cursor would keep the loop awake.
        style.visuals.text_cursor.blink = false;
    });
}

fn forget_focus(mut context: Single<&mut EguiContext>) {
    context.get_mut().memory_mut(egui::Memory::stop_text_input);
}

fn apply_theme(mut context: Single<&mut EguiContext>, settings: Res<Stored<Settings>>) {
    let context = context.get_mut();
    let colors = Palette::of(settings.theme);
    colors.install(context);
    context.all_styles_mut(|style| {
        let visuals = &mut style.visuals;
        visuals.extreme_bg_color = colors.panel;
        visuals.weak_text_color = Some(colors.muted);
        visuals.selection.bg_fill = colors.accent;
        visuals.selection.stroke = Stroke::new(1.0, colors.background);
        visuals.text_cursor.stroke = Stroke::new(2.0, colors.accent);
        // These are the handle of a scroll bar.
        let widgets = &mut visuals.widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            state.fg_stroke.color = colors.muted;
        }
        style.scroll_animation =
            if settings.reduced_motion { egui::style::ScrollAnimation::none() } else { default() };
    });
}
