//! How much the picture may cost.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Quality {
    Low,
    Medium,
    High,
}

/// The first frames at each quality compile shaders, and say nothing of the machine.
const WARM_UP: usize = 2;
const SAMPLE: usize = 11;
/// Seconds: too slow for a screen of 50 Hz.
const SLOW_FRAME: f32 = 0.025;
/// Seconds: two such frames are proof enough, and nobody should sit through more.
const CRAWLING_FRAME: f32 = 0.2;

/// The quality that was asked for, or else the best that the machine's first frames allow.
pub(super) struct QualityChoice {
    pub(super) quality: Quality,
    /// The frames seen at this quality, until the choice is made.
    frames: Option<Vec<f32>>,
}

impl QualityChoice {
    pub(super) fn new(asked: Option<Quality>) -> Self {
        Self { quality: asked.unwrap_or(Quality::High), frames: asked.is_none().then(Vec::new) }
    }

    /// Whether the quality will change no more.
    pub(super) fn is_settled(&self) -> bool {
        self.frames.is_none()
    }

    pub(super) fn observe(&mut self, frame_seconds: f32) {
        let Some(frames) = &mut self.frames else { return };
        frames.push(frame_seconds);
        let longer_than = |limit| frames.iter().skip(WARM_UP).filter(|&&it| it > limit).count();
        if longer_than(SLOW_FRAME) > SAMPLE / 2 || longer_than(CRAWLING_FRAME) >= 2 {
            *self = match self.quality {
                Quality::High => Self { quality: Quality::Medium, frames: Some(Vec::new()) },
                _ => Self::new(Some(Quality::Low)),
            };
        } else if frames.len() == WARM_UP + SAMPLE {
            self.frames = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays on a machine whose frames take so long at low, medium and high quality.
    fn settle(asked: Option<Quality>, seconds: [f32; 3]) -> (Quality, usize) {
        let (mut choice, mut frames) = (QualityChoice::new(asked), 0);
        while !choice.is_settled() {
            choice.observe(seconds[choice.quality as usize]);
            frames += 1;
        }
        (choice.quality, frames)
    }

    #[test]
    fn the_quality_steps_down_until_frames_are_quick() {
        assert_eq!(settle(None, [0.004, 0.008, 0.017]).0, Quality::High);
        assert_eq!(settle(None, [0.008, 0.017, 0.034]).0, Quality::Medium);
        assert_eq!(settle(None, [0.05, 0.1, 0.15]).0, Quality::Low);
    }

    #[test]
    fn a_machine_without_a_gpu_is_known_in_a_few_frames() {
        assert_eq!(settle(None, [0.08, 0.4, 2.0]), (Quality::Low, 8));
    }

    #[test]
    fn a_quality_that_was_asked_for_stays() {
        let mut choice = QualityChoice::new(Some(Quality::High));
        (0..30).for_each(|_| choice.observe(1.0));
        assert_eq!(choice.quality, Quality::High);
    }
}
