//! Paints pictures and keeps them. A large one is painted in the background, so that no frame waits.

use std::collections::{HashMap, HashSet};

use bevy::{prelude::*, tasks::AsyncComputeTaskPool};
use lru::LruCache;

use super::Picture;
use crate::app::base::{Job, Waker};

/// A picture of up to this many pixels is painted at once, in a small part of a millisecond.
const MOST_PIXELS_IN_A_FRAME: u32 = 64 * 64;
/// How much is kept of what is off the screen, so that going back is quick: a board on a 4K display.
const SPARE_PIXELS: u32 = 2048 * 2048;

/// A picture, and its size in pixels.
type Key = (Picture, UVec2);

/// `T` is the handle by which a renderer draws a picture.
pub(crate) struct PictureCache<T> {
    waker: Waker,
    painting: HashMap<Key, Job<Vec<u8>>>,
    painted: LruCache<Key, T>,
    /// What was asked for since the last [`trim`](Self::trim).
    on_screen: HashSet<Key>,
}

impl<T> FromWorld for PictureCache<T> {
    fn from_world(world: &mut World) -> Self {
        Self {
            waker: world.resource::<Waker>().clone(),
            painting: HashMap::new(),
            painted: LruCache::unbounded(),
            on_screen: HashSet::new(),
        }
    }
}

impl<T: Clone> PictureCache<T> {
    /// `picture` for a width of `pixels`. While that is painted, another size stands in, and the
    /// loop is woken when it is ready. `upload` turns new pixels into a handle.
    pub(crate) fn get(
        &mut self,
        picture: Picture,
        pixels: f32,
        mut upload: impl FnMut(UVec2, Vec<u8>) -> T,
    ) -> Option<T> {
        self.of_size(picture, picture.size_for(pixels), &mut upload)
            .or_else(|| self.of_size(picture, self.stand_in_size(picture), &mut upload))
    }

    pub(crate) fn is_painting(&self) -> bool {
        !self.painting.is_empty()
    }

    /// To be called when all that is on the screen has been asked for. Of the rest, this cancels
    /// what is being painted, and keeps only what was used most recently.
    pub(crate) fn trim(&mut self) {
        let on_screen = std::mem::take(&mut self.on_screen);
        self.painting.retain(|key, _| on_screen.contains(key));
        let off_screen = self.painted.iter().filter(|(key, _)| !on_screen.contains(key));
        let mut spare: u32 = off_screen.map(|((_, size), _)| size.element_product()).sum();
        while spare > SPARE_PIXELS
            && let Some(((_, size), _)) = self.painted.pop_lru()
        {
            spare -= size.element_product();
        }
    }

    fn of_size(
        &mut self,
        picture: Picture,
        size: UVec2,
        upload: impl FnOnce(UVec2, Vec<u8>) -> T,
    ) -> Option<T> {
        self.on_screen.insert((picture, size));
        if !self.painted.contains(&(picture, size)) {
            let pixels = self.paint(picture, size)?;
            self.painted.put((picture, size), upload(size, pixels));
        }
        self.painted.get(&(picture, size)).cloned()
    }

    /// The pixels of `picture`, if they are ready.
    fn paint(&mut self, picture: Picture, size: UVec2) -> Option<Vec<u8>> {
        if size.element_product() <= MOST_PIXELS_IN_A_FRAME {
            return Some(picture.paint(size));
        }
        let job = self.painting.entry((picture, size)).or_insert_with(|| {
            let (job, delivery) = Job::new(&self.waker);
            let work = async move { delivery.run(|| picture.paint(size)) };
            AsyncComputeTaskPool::get().spawn(work).detach();
            job
        });
        let pixels = job.take()?;
        self.painting.remove(&(picture, size));
        Some(pixels)
    }

    /// The largest size that there is of `picture`, or else one that is painted at once.
    fn stand_in_size(&self, picture: Picture) -> UVec2 {
        let kept = self.painted.iter().filter(|((other, _), _)| *other == picture);
        kept.map(|(&(_, size), _)| size).max_by_key(|size| size.x).unwrap_or_else(|| {
            let width = (MOST_PIXELS_IN_A_FRAME as f32 / picture.aspect()).sqrt();
            // `size_for` rounds up by as much as an eighth.
            picture.size_for(0.85 * width)
        })
    }
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use bevy::tasks::TaskPool;

    use super::*;
    use crate::app::scene::brush::WHITE;

    /// How many pictures of 64 by 64 pixels may be kept off the screen.
    const SPARE: u32 = SPARE_PIXELS / (64 * 64);

    fn cache() -> PictureCache<UVec2> {
        AsyncComputeTaskPool::get_or_init(TaskPool::new);
        let mut world = World::new();
        world.insert_resource(Waker::new(|| {}));
        PictureCache::from_world(&mut world)
    }

    fn picture(number: u32) -> Picture {
        Picture::square("plain", |_| WHITE).with_size(Vec2::splat(1.0 + number as f32))
    }

    /// Shows these pictures for one frame, and counts those that had to be painted.
    fn show(cache: &mut PictureCache<UVec2>, numbers: Range<u32>) -> u32 {
        let mut painted = 0;
        for number in numbers {
            cache.get(picture(number), 64.0, |size, _| {
                painted += 1;
                size
            });
        }
        cache.trim();
        painted
    }

    #[test]
    fn all_that_is_on_the_screen_is_kept_and_of_the_rest_only_the_latest() {
        let mut cache = cache();
        assert_eq!(show(&mut cache, 0..SPARE + 10), SPARE + 10);
        assert_eq!(show(&mut cache, 0..SPARE + 10), 0);
        show(&mut cache, 0..0);
        assert_eq!(show(&mut cache, 10..SPARE + 10), 0);
        assert_eq!(show(&mut cache, 0..10), 10);
    }

    #[test]
    fn a_large_picture_has_a_stand_in_and_is_given_up_when_it_leaves_the_screen() {
        let mut cache = cache();
        let width_for = |cache: &mut PictureCache<UVec2>, pixels| {
            let size = cache.get(picture(0), pixels, |size, _| size);
            cache.trim();
            size.unwrap().x
        };
        while width_for(&mut cache, 128.0) != 128 {
            std::thread::yield_now();
        }
        // A job that never ends takes the place of a slow one.
        cache.painting.insert((picture(0), UVec2::splat(256)), Job::new(&cache.waker).0);
        assert_eq!(width_for(&mut cache, 256.0), 128);
        assert!(cache.is_painting());
        cache.trim();
        assert!(!cache.is_painting());
    }
}
