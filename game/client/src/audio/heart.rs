//! The heartbeat that warns of low HP, and quickens as it falls.

/// The share of maximum HP below which it beats.
const LOW: f32 = 0.3;
/// Seconds between beats: at `LOW`, and at the last point of HP.
const SLOWEST: f32 = 1.0;
const FASTEST: f32 = 0.55;

#[derive(Default)]
pub(super) struct Heart {
    seconds_to_beat: f32,
}

impl Heart {
    /// Lets `seconds` pass at a share `health` of maximum HP, and says whether a beat falls now.
    pub(super) fn beats(&mut self, health: f32, seconds: f32) -> bool {
        self.seconds_to_beat -= seconds;
        let is_due = self.seconds_to_beat <= 0.0 && health > 0.0 && health < LOW;
        if is_due {
            self.seconds_to_beat = FASTEST + (SLOWEST - FASTEST) * health / LOW;
        }
        is_due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_quickens_as_hp_falls_and_is_still_in_health_and_in_death() {
        let in_ten_seconds = |health| {
            let mut heart = Heart::default();
            (0..600).filter(|_| heart.beats(health, 1.0 / 60.0)).count()
        };
        assert_eq!([1.0, 0.3, 0.25, 0.05, 0.0].map(in_ten_seconds), [0, 0, 11, 16, 0]);
    }
}
