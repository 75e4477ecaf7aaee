//! Keeps every body, and the screen, from flashing more than three times a second.

use crate::view::context::ViewContext;
use fyrox::fxhash::FxHashMap;
use gv_rules::run::Event;

/// The minimum time between the starts of two flashes, in real seconds.
const MIN_INTERVAL: f32 = 0.35;
/// The duration of a monster's hit flash, in real seconds.
const HIT_FLASH_SECONDS: f32 = 0.14;
/// When more monsters than this flash together, each flash is fainter.
const FULL_STRENGTH_COUNT: f32 = 3.0;

/// A rate-limited flash. It holds the real seconds since it last started.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flash(f32);

impl Default for Flash {
    fn default() -> Self {
        Self(f32::INFINITY)
    }
}

impl Flash {
    /// Restarts the flash unless that would be too soon, and returns whether it did.
    pub(crate) fn trigger(&mut self) -> bool {
        let is_ready = self.is_ready();
        if is_ready {
            self.0 = 0.0;
        }
        is_ready
    }

    fn is_ready(self) -> bool {
        self.0 >= MIN_INTERVAL
    }

    pub(crate) fn advance(&mut self, real_seconds: f32) {
        self.0 += real_seconds;
    }

    /// Returns the strength, which falls from 1 to 0 over `length` seconds.
    pub(crate) fn strength(self, length: f32) -> f32 {
        (1.0 - self.0 / length).max(0.0)
    }
}

/// The monsters that have flashed recently, by their serial numbers.
#[derive(Default)]
pub(crate) struct HitFlashes(FxHashMap<u32, Flash>);

impl HitFlashes {
    fn advance(&mut self, real_seconds: f32, hit: impl Iterator<Item = u32>) {
        self.0.retain(|_, flash| {
            flash.advance(real_seconds);
            !flash.is_ready()
        });
        for serial in hit {
            self.0.entry(serial).or_default().trigger();
        }
    }

    /// Returns the cap on every flash, so that a hit on a whole crowd doesn't light up the screen.
    pub(super) fn max_strength(&self) -> f32 {
        (FULL_STRENGTH_COUNT / (self.0.len() as f32).max(FULL_STRENGTH_COUNT)).sqrt().max(0.25)
    }

    /// Returns the strength of a monster's flash, from 0 to 1.
    #[inline]
    pub(crate) fn of(&self, serial: u32) -> f32 {
        self.0
            .get(&serial)
            .map_or(0.0, |flash| flash.strength(HIT_FLASH_SECONDS) * self.max_strength())
    }
}

pub(crate) fn update(ctx: &mut ViewContext) {
    let hit = ctx.events.iter().filter_map(|event| match *event {
        Event::MonsterHit { serial, .. } if ctx.accessibility.flashes => Some(serial),
        _ => None,
    });
    ctx.flashes.advance(ctx.clock.real_seconds, hit);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_monster_that_is_hit_every_frame_flashes_at_most_three_times_in_any_second() {
        for rate in [24, 60, 144, 240] {
            let mut flashes = HitFlashes::default();
            let strengths: Vec<_> = (0..5 * rate)
                .map(|_| {
                    flashes.advance(1.0 / rate as f32, [7].into_iter());
                    flashes.of(7)
                })
                .collect();
            for second in strengths.windows(rate + 1) {
                let rises = second.windows(2).filter(|pair| pair[1] > pair[0]).count();
                assert!((2..=3).contains(&rises), "{rises} flashes at {rate} frames a second");
            }
        }
    }

    #[test]
    fn a_crowd_flashes_more_faintly_than_one_and_is_then_forgotten() {
        let mut flashes = HitFlashes::default();
        flashes.advance(0.0, 0..1);
        assert_eq!((flashes.of(0), flashes.of(1)), (1.0, 0.0));
        flashes.advance(0.0, 0..200);
        assert_eq!(flashes.of(0), 0.25);
        flashes.advance(1.0, 0..0);
        assert!(flashes.0.is_empty());
    }
}
