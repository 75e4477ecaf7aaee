//! Effects that last a few frames.

use crate::view::stage::Stage;

/// Things that play out once and are gone, each with its age in seconds.
pub(crate) struct Fleeting<T>(Vec<(T, f32)>);

impl<T> Default for Fleeting<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Fleeting<T> {
    const MOST: usize = 256;

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn add(&mut self, item: T) {
        if self.0.len() < Self::MOST {
            self.0.push((item, 0.0));
        }
    }

    /// Shows each at its age, for as long as `show` says that it lasts.
    pub(crate) fn play(
        &mut self,
        stage: &mut Stage,
        mut show: impl FnMut(&T, f32, &mut Stage) -> bool,
    ) {
        self.0.retain_mut(|(item, age)| {
            *age += stage.clock.seconds;
            show(item, *age, stage)
        });
    }
}
