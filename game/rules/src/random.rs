//! Seeded random number generators.

use glam::Vec2;
use rand::{Rng as _, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// Each purpose draws from its own stream, so that how one player fights doesn't change the props
/// or cards that the same seed gives to another.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Layout,
    Spawns,
    Offers,
    Combat,
    Bot,
    Loot,
    Plan,
    Sites,
    Characters,
    Contracts,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Rng(ChaCha8Rng);

impl Rng {
    pub(crate) fn new(seed: u64, stream: Stream) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(stream as u64);
        Self(generator)
    }

    /// Returns the generator's position in its stream.
    pub(crate) fn position(&self) -> u128 {
        self.0.get_word_pos()
    }

    pub(crate) fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    pub(crate) fn chance(&mut self, probability: f32) -> bool {
        probability > 0.0 && self.0.random::<f32>() < probability
    }

    pub(crate) fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, TAU))
    }

    /// Returns a uniformly distributed point between two circles about the origin.
    pub(crate) fn in_ring(&mut self, inner: f32, outer: f32) -> Vec2 {
        self.direction() * self.between(inner * inner, outer * outer).sqrt()
    }

    /// Returns a normally distributed number, by the Box–Muller transform.
    pub(crate) fn normal(&mut self, mean: f32, deviation: f32) -> f32 {
        let length = (-2.0 * libm::logf(1.0 - self.0.random::<f32>())).sqrt();
        mean + deviation * length * self.direction().x
    }

    /// Picks a choice with a probability proportional to its weight, or `None` if no weight is
    /// positive.
    pub(crate) fn weighted<T>(
        &mut self,
        choices: impl Iterator<Item = (T, f32)> + Clone,
    ) -> Option<T> {
        let choices = choices.filter(|(_, weight)| *weight > 0.0);
        let total: f32 = choices.clone().map(|(_, weight)| weight).sum();
        if total <= 0.0 {
            return None;
        }
        let mut left = self.between(0.0, total);
        let mut chosen = None;
        for (choice, weight) in choices {
            chosen = Some(choice);
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        chosen
    }
}
