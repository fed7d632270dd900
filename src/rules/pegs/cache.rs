//! Keeps what was worked out from a shape, for the last few shapes.

use std::sync::{Arc, Mutex, PoisonError};

use super::Shape;

/// Enough for every named board, and a few custom ones.
const SHAPES_KEPT: usize = 24;

/// A value for each shape, from the least recently used to the most.
pub(crate) struct ShapeCache<T>(Mutex<Vec<(Shape, Arc<T>)>>);

impl<T> ShapeCache<T> {
    pub(crate) const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    /// `make` must not use this same cache.
    pub(crate) fn get(&self, shape: Shape, make: fn(Shape) -> T) -> Arc<T> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        match kept.iter().rposition(|(other, _)| *other == shape) {
            Some(index) => kept[index..].rotate_left(1),
            None => {
                if kept.len() == SHAPES_KEPT {
                    kept.remove(0);
                }
                kept.push((shape, Arc::new(make(shape))));
            }
        }
        Arc::clone(&kept[kept.len() - 1].1)
    }
}
