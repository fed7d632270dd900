//! Pictures as egui's textures.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{ColorImage, Context, Id, TextureHandle, TextureOptions};
use parking_lot::Mutex;

use crate::app::scene::{Picture, PictureCache};

#[derive(Clone)]
pub(super) struct Textures(Arc<Mutex<PictureCache<TextureHandle>>>);

impl FromWorld for Textures {
    fn from_world(world: &mut World) -> Self {
        Self(Arc::new(Mutex::new(PictureCache::from_world(world))))
    }
}

impl Textures {
    pub(super) fn begin_pass(&self, context: &Context) {
        self.0.lock().trim();
        context.data_mut(|data| data.insert_temp(Id::NULL, self.clone()));
    }
}

/// The texture of `picture` for a width of `pixels`.
pub(super) fn get(context: &Context, picture: Picture, pixels: f32) -> Option<TextureHandle> {
    let Textures(cache) = context.data(|data| data.get_temp(Id::NULL))?;
    cache.lock().get(picture, pixels, |size, pixels| {
        let image = ColorImage::from_rgba_unmultiplied([size.x as usize, size.y as usize], &pixels);
        context.load_texture(picture.id, image, TextureOptions::LINEAR)
    })
}
