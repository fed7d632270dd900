//! The surface that screens draw on, and what any widget can find out from it.

use bevy::{
    ecs::system::{ScheduleSystem, SystemParam},
    prelude::*,
};
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{Id, LayerId, Order, Ui, UiBuilder},
};

use super::{focus, textures::Textures};
use crate::{
    app::{
        base::{Dialog, Layer, Opened, Screen},
        scene::Layout,
        storage::Stored,
    },
    store::Profile,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, prepare_pass.in_set(Layer::Prepare));
}

pub(crate) trait AddScreen {
    /// `draw` runs while `screen` is on top.
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;

    /// `draw` runs while `dialog` is open, over any screen.
    fn add_dialog<M>(
        &mut self,
        dialog: Dialog,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddScreen for App {
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Layer::Screen).run_if(in_state(screen)),
        )
    }

    fn add_dialog<M>(
        &mut self,
        dialog: Dialog,
        draw: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Layer::Overlay).run_if(in_state(dialog)),
        )
    }
}

#[derive(SystemParam)]
pub(crate) struct Canvas<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    pub(crate) layout: Res<'w, Layout>,
}

impl Canvas<'_, '_> {
    /// A `Ui` over the whole window. `name` keeps its scroll positions apart from other callers'.
    pub(crate) fn ui(&mut self, name: &str) -> Ui {
        self.ui_on(name, Order::Background)
    }

    pub(crate) fn ui_on(&mut self, name: &str, order: Order) -> Ui {
        let layer = LayerId { order, ..LayerId::background() };
        let builder = UiBuilder::new().layer_id(layer).max_rect(self.layout.window);
        Ui::new(self.context.get_mut().clone(), Id::new(name), builder)
    }
}

#[derive(Clone, Copy)]
struct Pass {
    layout: Layout,
    dialog: Dialog,
    is_for_child: bool,
    is_new_screen: bool,
}

fn prepare_pass(
    mut canvas: Canvas,
    dialog: Res<State<Dialog>>,
    profile: Res<Stored<Profile>>,
    mut opened: MessageReader<Opened>,
    textures: Local<Textures>,
) {
    let pass = Pass {
        layout: *canvas.layout,
        dialog: **dialog,
        is_for_child: profile.child,
        is_new_screen: opened.read().count() > 0,
    };
    let context = canvas.context.get_mut();
    context.set_zoom_factor(pass.layout.zoom);
    focus::note_input_device(context);
    textures.begin_pass(context);
    context.data_mut(|data| data.insert_temp(Id::NULL, pass));
}

fn pass_of(ui: &Ui) -> Pass {
    ui.data(|data| data.get_temp(Id::NULL)).expect("every pass begins by storing it")
}

/// Whether this is the first frame of a screen that was just opened.
pub(super) fn is_new_screen(ui: &Ui) -> bool {
    pass_of(ui).is_new_screen
}

pub(crate) trait Surroundings {
    fn window_layout(&self) -> Layout;
    fn is_open(&self, dialog: Dialog) -> bool;
    /// Whether the profile is a child's, which gets pictures, few words and no rating.
    fn is_for_child(&self) -> bool;
}

impl Surroundings for Ui {
    fn window_layout(&self) -> Layout {
        pass_of(self).layout
    }

    fn is_open(&self, dialog: Dialog) -> bool {
        pass_of(self).dialog == dialog
    }

    fn is_for_child(&self) -> bool {
        pass_of(self).is_for_child
    }
}
