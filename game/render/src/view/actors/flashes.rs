//! Keeps every body, and the screen, from flashing more than three times a second.

use crate::view::stage::Stage;
use fyrox::fxhash::FxHashMap;
use gv_rules::run::Event;

/// Real seconds from the start of one flash to that of the next, at least.
const INTERVAL: f32 = 0.35;
/// Real seconds for which a monster's flash lasts.
const LENGTH: f32 = 0.14;
/// With more monsters than this flashing together, each flashes less.
const FEW: f32 = 6.0;

/// The real seconds since one thing last flashed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flash(f32);

impl Default for Flash {
    fn default() -> Self {
        Self(f32::INFINITY)
    }
}

impl Flash {
    /// Starts it anew unless that would be too soon, and returns whether it did.
    pub(crate) fn strike(&mut self) -> bool {
        let is_ready = self.is_ready();
        if is_ready {
            self.0 = 0.0;
        }
        is_ready
    }

    fn is_ready(self) -> bool {
        self.0 >= INTERVAL
    }

    pub(crate) fn pass(&mut self, real_seconds: f32) {
        self.0 += real_seconds;
    }

    /// From 1 at its start to 0 after `length` seconds.
    pub(crate) fn strength(self, length: f32) -> f32 {
        (1.0 - self.0 / length).max(0.0)
    }
}

/// The monsters that have flashed lately, by their serial numbers.
#[derive(Default)]
pub(crate) struct HitFlashes(FxHashMap<u32, Flash>);

impl HitFlashes {
    fn advance(&mut self, real_seconds: f32, hit: impl Iterator<Item = u32>) {
        self.0.retain(|_, flash| {
            flash.pass(real_seconds);
            !flash.is_ready()
        });
        for serial in hit {
            self.0.entry(serial).or_default().strike();
        }
    }

    /// How strong any flash may be, so that a blow on a whole crowd doesn't light up the screen.
    pub(super) fn brightest(&self) -> f32 {
        (FEW / (self.0.len() as f32).max(FEW)).sqrt().max(0.25)
    }

    /// From 0 to 1.
    #[inline]
    pub(crate) fn of(&self, serial: u32) -> f32 {
        self.0.get(&serial).map_or(0.0, |flash| flash.strength(LENGTH) * self.brightest())
    }
}

pub(crate) fn follow(stage: &mut Stage) {
    let hit = stage.events.iter().filter_map(|event| match *event {
        Event::MonsterHit { serial, .. } if stage.comfort.flashes => Some(serial),
        _ => None,
    });
    stage.flashes.advance(stage.clock.real_seconds, hit);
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
