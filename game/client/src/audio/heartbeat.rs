//! The heartbeat that warns of low HP, and speeds up as HP falls.

use gv_rules::run::Hero;

/// The seconds between beats as HP become low. They shrink to `FASTEST` at the last point of HP.
const SLOWEST: f32 = 1.0;
const FASTEST: f32 = 0.55;

#[derive(Default)]
pub(super) struct Heartbeat {
    seconds_to_beat: f32,
}

impl Heartbeat {
    /// Advances by `seconds` and returns whether a beat is due. `health` is a fraction of maximum
    /// HP.
    pub(super) fn update(&mut self, health: f32, seconds: f32) -> bool {
        self.seconds_to_beat -= seconds;
        let is_due = self.seconds_to_beat <= 0.0 && health > 0.0 && health < Hero::LOW_SHARE;
        if is_due {
            self.seconds_to_beat = FASTEST + (SLOWEST - FASTEST) * health / Hero::LOW_SHARE;
        }
        is_due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_heartbeat_speeds_up_as_hp_falls_and_is_silent_at_high_hp_and_in_death() {
        let in_ten_seconds = |health| {
            let mut heartbeat = Heartbeat::default();
            (0..600).filter(|_| heartbeat.update(health, 1.0 / 60.0)).count()
        };
        assert_eq!([1.0, 0.3, 0.25, 0.05, 0.0].map(in_ten_seconds), [0, 0, 11, 16, 0]);
    }
}
