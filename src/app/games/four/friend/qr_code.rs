//! A link as a QR code.

use bevy_egui::egui::{Color32, Mesh, Rect, Ui, Vec2, emath::GuiRounding, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::{
    app::ui::{
        access,
        occupied::{self, Importance},
    },
    catalogue::say,
};

/// The white border that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

/// Draws it as large as `room` allows, black on white in every theme, as scanners expect.
pub(super) fn draw(ui: &Ui, room: Rect, link: &str) {
    // The longest address is far below what a code can hold.
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Medium) else { return };
    let modules = (code.size() + 2 * QUIET_ZONE) as f32;
    // Whole pixels keep every module the same size.
    let scale = ui.pixels_per_point();
    let module = (room.size().min_elem() * scale / modules).floor() / scale;
    let corner = (room.center() - Vec2::splat(modules * module / 2.0)).round_to_pixels(scale);
    let card = Rect::from_min_size(corner, Vec2::splat(modules * module));
    ui.painter().rect_filled(card, 2.0 * module, Color32::WHITE);

    let mut mesh = Mesh::default();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let place = corner + module * vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32);
            mesh.add_colored_rect(Rect::from_min_size(place, Vec2::splat(module)), Color32::BLACK);
        }
    }
    ui.painter().add(mesh);
    occupied::note(ui, card, Importance::Vital);
    access::describe(ui, card, &say!("spoken-qr-code"));
}
