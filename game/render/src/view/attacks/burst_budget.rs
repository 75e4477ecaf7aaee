//! The bursts that one owner shows. A late build makes hundreds in a second, so only some are drawn.

use super::burst::{self, BURST_SECONDS};
use crate::view::{context::ViewContext, effects::timed::TimedEffects};
use gv_rules::{geometry::Shape, run::AttackSource};

/// The bursts that all owners together may show at once, and the least and the most for one of them.
const BUDGET: usize = 8;
const SHARE: (usize, usize) = (1, 5);
/// A bolt is thin, so this many of them count as one burst.
const BOLTS_IN_A_BURST: usize = 2;
/// A burst is left out if a fresh one lies within this share of its radius.
const MIN_SPACING: f32 = 0.9;

#[derive(Default)]
pub(super) struct Bursts(TimedEffects<(AttackSource, Shape)>);

impl Bursts {
    /// Returns the shapes of those that are still more than a stain.
    fn fresh(&self) -> impl Iterator<Item = Shape> {
        self.0.younger_than(BURST_SECONDS).map(|it| it.1)
    }

    pub(super) fn is_busy(&self) -> bool {
        self.fresh().next().is_some()
    }

    /// Shows a burst if there is room for it, while so many owners show any.
    pub(super) fn add(
        &mut self,
        source: AttackSource,
        shape: Shape,
        busy_owners: usize,
        ctx: &mut ViewContext,
    ) {
        let share = (BUDGET / busy_owners.max(1)).clamp(SHARE.0, SHARE.1);
        let has_room = match shape {
            Shape::Lane { start, length, .. } => {
                ctx.camera.sees(start, length, 2.0)
                    && self.fresh().count() < share * BOLTS_IN_A_BURST
            }
            Shape::Circle { centre, radius } => {
                let is_alike = |other| {
                    matches!(other, Shape::Circle { centre: at, radius: size }
                    if at.distance(centre) + (size - radius).abs() < MIN_SPACING * radius)
                };
                ctx.camera.sees(centre, radius, 2.0)
                    && self.fresh().count() < share
                    && !self.fresh().any(is_alike)
            }
            Shape::Fan { .. } => self.fresh().count() < share,
        };
        // A chain or a set of fans is shown whole or not at all.
        let is_of_shown_cast = !matches!(shape, Shape::Circle { .. })
            && self.0.younger_than(BURST_SECONDS).any(|it| it.0 == source);
        if has_room || is_of_shown_cast {
            burst::begin(source, shape, ctx);
            self.0.add((source, shape));
        }
    }

    pub(super) fn draw(&mut self, ctx: &mut ViewContext) {
        self.0.draw(ctx, burst::draw);
    }
}
