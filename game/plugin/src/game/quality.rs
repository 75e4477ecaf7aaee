//! How much the picture may cost.

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub(crate) enum Quality {
    Low,
    High,
}

/// The first frames compile shaders, and say nothing of the machine.
const WARM_UP: usize = 3;
const SAMPLE: usize = 11;
/// Seconds.
const SLOW_FRAME: f32 = 0.04;

/// The quality that was asked for, or else the best that the machine's first frames allow.
pub(super) struct QualityChoice {
    pub(super) quality: Quality,
    /// The frames seen so far, until the choice is made.
    frames: Option<Vec<f32>>,
}

impl QualityChoice {
    pub(super) fn new(asked: Option<Quality>) -> Self {
        Self { quality: asked.unwrap_or(Quality::High), frames: asked.is_none().then(Vec::new) }
    }

    pub(super) fn observe(&mut self, frame_seconds: f32) {
        let Some(frames) = &mut self.frames else { return };
        frames.push(frame_seconds);
        if frames.len() == WARM_UP + SAMPLE {
            if frames[WARM_UP..].iter().filter(|&&it| it > SLOW_FRAME).count() > SAMPLE / 2 {
                self.quality = Quality::Low;
            }
            self.frames = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slow_frames_lower_the_quality_unless_one_was_asked_for() {
        let after = |asked, seconds| {
            let mut choice = QualityChoice::new(asked);
            (0..30).for_each(|_| choice.observe(seconds));
            choice.quality
        };
        assert_eq!(after(None, 0.1), Quality::Low);
        assert_eq!(after(None, 0.016), Quality::High);
        assert_eq!(after(Some(Quality::High), 0.1), Quality::High);
    }
}
