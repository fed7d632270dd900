//! Paints large pictures in the background, so that no frame waits.

use std::{collections::HashMap, sync::Arc};

use bevy::{prelude::*, tasks::AsyncComputeTaskPool};
use parking_lot::Mutex;

use super::Picture;
use crate::app::base::{Job, Waker};

/// A picture of up to this many pixels is painted at once, in a small part of a millisecond.
const MOST_PIXELS_IN_A_FRAME: u32 = 64 * 64;

/// Clones share their jobs.
#[derive(Resource, Clone)]
pub(crate) struct Painter {
    waker: Waker,
    /// For each picture, the sizes that are being painted or wait to be taken.
    jobs: Arc<Mutex<HashMap<(Picture, UVec2), Job<Vec<u8>>>>>,
}

impl FromWorld for Painter {
    fn from_world(world: &mut World) -> Self {
        Self { waker: world.resource::<Waker>().clone(), jobs: Arc::default() }
    }
}

impl Painter {
    /// The pixels of `picture`, if they are ready. Otherwise the loop is woken when they are.
    pub(crate) fn take(&self, picture: Picture, size: UVec2) -> Option<Vec<u8>> {
        if size.element_product() <= MOST_PIXELS_IN_A_FRAME {
            return Some(picture.paint(size));
        }
        let mut jobs = self.jobs.lock();
        let job = jobs.entry((picture, size)).or_insert_with(|| {
            let (job, delivery) = Job::new(&self.waker);
            let work = async move { delivery.run(|| picture.paint(size)) };
            AsyncComputeTaskPool::get().spawn(work).detach();
            job
        });
        let pixels = job.take()?;
        jobs.remove(&(picture, size));
        Some(pixels)
    }

    /// Drops all jobs, since a resized window needs other sizes.
    pub(super) fn clear(&self) {
        self.jobs.lock().clear();
    }

    /// A size that [`take`](Self::take) paints at once, to stand in until the right one is ready.
    pub(crate) fn preview_size(picture: Picture) -> UVec2 {
        let width = (MOST_PIXELS_IN_A_FRAME as f32 / picture.aspect()).sqrt();
        // `size_for` rounds up by as much as an eighth.
        picture.size_for(0.85 * width)
    }
}
