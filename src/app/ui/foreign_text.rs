//! Letters that our fonts lack, as in the names 李明 and محمد, where the platform draws them for us.
//!
//! A browser does not expose its fonts. So each run of such letters is laid out as transparent
//! filler of the same width, and the platform's picture of the run is drawn over it.

use std::{ops::Range, sync::Arc};

use bevy_egui::egui::{
    Color32, ColorImage, FontId, Galley, Id, Pos2, Rect, TextFormat, TextureOptions, Ui, pos2,
    text::{CCursor, LayoutJob},
    vec2,
};

/// Our fonts have every letter of the game's own languages, and those all come before this one.
const FIRST_FOREIGN: char = '\u{530}';
const FILLER: char = 'i';

/// The platform puts this in egui's memory, under `Id::NULL`.
#[derive(Clone)]
pub(crate) struct PlatformText(pub(crate) Arc<dyn DrawText>);

pub(crate) trait DrawText: Send + Sync {
    /// The width of `text` in a font of `size`, in the same unit.
    fn width(&self, text: &str, size: f32, is_bold: bool) -> f32;

    /// `text` in white, in a font of `size` pixels, in the middle of the picture.
    fn draw(&self, text: &str, size: f32, is_bold: bool) -> ColorImage;
}

#[derive(Default)]
pub(super) struct ForeignRuns {
    /// Each run, and the characters of the job that stand in for it.
    runs: Vec<(String, Range<usize>)>,
    size: f32,
    is_bold: bool,
}

impl ForeignRuns {
    pub(super) fn lay_out(ui: &Ui, text: &str, font: FontId, is_bold: bool) -> (LayoutJob, Self) {
        let ours = TextFormat::simple(font.clone(), Color32::PLACEHOLDER);
        let platform =
            text.chars().any(|letter| letter >= FIRST_FOREIGN).then(|| platform_text(ui));
        let Some(PlatformText(platform)) = platform.flatten() else {
            return (LayoutJob::single_section(text.to_owned(), ours), Self::default());
        };
        // egui's `has_glyph` denies every letter of a font that has no fallback, as in the browser.
        let is_foreign = |letter: char| {
            letter >= FIRST_FOREIGN && ui.fonts_mut(|fonts| fonts.glyph_width(&font, letter)) == 0.0
        };
        let mut job = LayoutJob::default();
        let mut runs = Vec::new();
        let mut rest = text;
        while let Some(start) = rest.find(is_foreign) {
            job.append(&rest[..start], 0.0, ours.clone());
            // Words that are read from the right must be drawn together, to keep their order.
            let after = &rest[start..];
            let end = after.find(|letter: char| letter != ' ' && !is_foreign(letter));
            let run = after[..end.unwrap_or(after.len())].trim_end();
            let pitch = ui.fonts_mut(|fonts| fonts.glyph_width(&font, FILLER));
            let count = (platform.width(run, font.size, is_bold) / pitch).ceil() as usize;
            let first = job.text.chars().count();
            let unseen = TextFormat::simple(font.clone(), Color32::TRANSPARENT);
            job.append(&FILLER.to_string().repeat(count), 0.0, unseen);
            runs.push((run.to_owned(), first..first + count));
            rest = &after[run.len()..];
        }
        job.append(rest, 0.0, ours);
        (job, Self { runs, size: font.size, is_bold })
    }

    pub(super) fn paint(&self, ui: &Ui, galley: &Galley, origin: Pos2, ink: Color32) {
        for (run, places) in &self.runs {
            let Some(PlatformText(platform)) = platform_text(ui) else { return };
            let pixels = self.size * ui.pixels_per_point();
            let id = Id::new((run, pixels.to_bits(), self.is_bold));
            let texture = ui.data(|data| data.get_temp(id)).unwrap_or_else(|| {
                let picture = platform.draw(run, pixels, self.is_bold);
                let texture =
                    ui.ctx().load_texture("foreign text", picture, TextureOptions::LINEAR);
                ui.data_mut(|data| data.insert_temp(id, texture.clone()));
                texture
            });
            let start = galley
                .pos_from_cursor(CCursor { prefer_next_row: true, ..CCursor::new(places.start) });
            let mut size = texture.size_vec2() / ui.pixels_per_point();
            // A run that is wider than its line is drawn narrower.
            size.x = size.x.min(galley.rect.right() - start.left() + 2.0);
            let corner = origin + vec2(start.left(), start.center().y - size.y / 2.0);
            let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
            ui.painter().image(texture.id(), Rect::from_min_size(corner, size), whole, ink);
        }
    }
}

fn platform_text(ui: &Ui) -> Option<PlatformText> {
    ui.data(|data| data.get_temp(Id::NULL))
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Context, RawInput};

    use super::*;
    use crate::app::ui::text;

    struct Blank;

    impl DrawText for Blank {
        fn width(&self, _: &str, size: f32, _: bool) -> f32 {
            size
        }

        fn draw(&self, _: &str, _: f32, _: bool) -> ColorImage {
            ColorImage::default()
        }
    }

    #[test]
    fn with_no_fallback_font_the_platform_draws_only_what_ours_lacks() {
        let mut fonts = text::fonts();
        fonts.families.values_mut().for_each(|family| family.truncate(1));
        let context = Context::default();
        context.set_fonts(fonts);
        context.data_mut(|data| data.insert_temp(Id::NULL, PlatformText(Arc::new(Blank))));
        let mut output = context.run_ui(RawInput::default(), |ui| {
            let words = "“Red’s” — ✓ ★ 李明 thinks…";
            let (_, foreign) = ForeignRuns::lay_out(ui, words, text::BODY.font(), false);
            assert_eq!(foreign.runs.iter().map(|(run, _)| run).collect::<Vec<_>>(), ["李明"]);
        });
        output.textures_delta.clear();
    }
}
