//! A list of short-lived visual effects.

use crate::view::context::ViewContext;

/// Effects that play once and are then removed, each with its age in seconds.
pub(crate) struct TimedEffects<T>(Vec<(T, f32)>);

impl<T> Default for TimedEffects<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> TimedEffects<T> {
    const CAPACITY: usize = 256;

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn younger_than(&self, seconds: f32) -> impl Iterator<Item = &T> {
        self.0.iter().filter(move |(_, age)| *age < seconds).map(|(item, _)| item)
    }

    /// Whether another effect is due, if `most` are to be spread evenly over their `seconds` of life.
    pub(crate) fn has_turn(&self, most: usize, seconds: f32) -> bool {
        self.0.last().is_none_or(|(_, age)| *age >= seconds / most as f32)
    }

    pub(crate) fn add(&mut self, item: T) {
        if self.0.len() < Self::CAPACITY {
            self.0.push((item, 0.0));
        }
    }

    /// Ages and draws each effect, and removes those for which `show` returns false.
    pub(crate) fn draw(
        &mut self,
        ctx: &mut ViewContext,
        mut show: impl FnMut(&T, f32, &mut ViewContext) -> bool,
    ) {
        self.0.retain_mut(|(item, age)| {
            *age += ctx.clock.seconds;
            show(item, *age, ctx)
        });
    }
}
