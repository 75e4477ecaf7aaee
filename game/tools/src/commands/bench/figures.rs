//! What `bench` prints.

use gv_client::app::{Readings, TimedFrame};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Figures {
    pub(super) monsters: u32,
    #[serde(flatten)]
    pub(super) ticks: TickFigures,
    #[serde(flatten)]
    pub(super) frames: Option<FrameFigures>,
}

#[derive(Serialize)]
pub(super) struct TickFigures {
    pub(super) tick_ms: Spread,
    pub(super) mass_death: MassDeath,
    /// The copy, which is all that a frame waits for.
    pub(super) autosave_ms: f64,
    /// A replay takes one every ten seconds.
    pub(super) hash_ms: f64,
}

/// Medians.
#[derive(Serialize)]
pub(super) struct MassDeath {
    pub(super) deaths: usize,
    pub(super) tick_ms: f64,
}

#[derive(Serialize)]
pub(super) struct FrameFigures {
    update_ms: Spread,
    frame_ms: Spread,
    draw_calls: usize,
    /// Those of the 3D scene, without the interface.
    scene_draw_calls: usize,
    /// None on a system that doesn't tell.
    memory_mb: Option<Memory>,
}

#[derive(Serialize)]
struct Memory {
    first: f64,
    last: f64,
    max: f64,
}

#[derive(Serialize)]
pub(super) struct Spread {
    pub(super) median: f64,
    p99: f64,
    max: f64,
}

impl Spread {
    pub(super) fn of(samples: impl IntoIterator<Item = f64>) -> Self {
        let mut samples: Vec<_> = samples.into_iter().collect();
        samples.sort_by(f64::total_cmp);
        let max = samples.last().copied().unwrap_or(0.0);
        let at = |share: f64| {
            samples.get((samples.len() as f64 * share) as usize).copied().unwrap_or(max)
        };
        Self { median: at(0.5), p99: at(0.99), max }
    }

    fn in_words(&self) -> String {
        let Self { median, p99, max } = self;
        format!("{median:.3} ms (99th percentile {p99:.3}, slowest {max:.3})")
    }
}

impl FrameFigures {
    pub(super) fn of(Readings { frames, megabytes, most_megabytes }: &Readings) -> Self {
        let most = |calls: fn(&TimedFrame) -> usize| frames.iter().map(calls).max().unwrap_or(0);

        let ends = megabytes.first().zip(megabytes.last());
        Self {
            update_ms: Spread::of(frames.iter().map(|frame| frame.update_ms)),
            frame_ms: Spread::of(frames.iter().map(|frame| frame.frame_ms)),
            draw_calls: most(|frame| frame.draw_calls),
            scene_draw_calls: most(|frame| frame.scene_draw_calls),
            memory_mb: ends.map(|(&first, &last)| Memory { first, last, max: *most_megabytes }),
        }
    }
}

impl Figures {
    pub(super) fn in_words(&self) -> String {
        let TickFigures { tick_ms, mass_death, autosave_ms, hash_ms } = &self.ticks;
        let mut lines = vec![
            format!("{} monsters", self.monsters),
            format!("a tick: {}", tick_ms.in_words()),
            format!("{} deaths in one tick: {:.3} ms", mass_death.deaths, mass_death.tick_ms),
            format!("the autosave: {autosave_ms:.3} ms; a replay's hash: {hash_ms:.3} ms"),
        ];
        if let Some(frames) = &self.frames {
            let (calls, scene_calls) = (frames.draw_calls, frames.scene_draw_calls);
            lines.push(format!("an update: {}", frames.update_ms.in_words()));
            lines.push(format!("a frame: {}", frames.frame_ms.in_words()));
            lines.push(format!("draw calls: {calls}, of which {scene_calls} for the 3D scene"));
            lines.extend(frames.memory_mb.iter().map(|Memory { first, last, max }| {
                format!("memory: {first:.0} MB at first, {last:.0} at last, {max:.0} at most")
            }));
        }
        lines.join("\n")
    }
}
