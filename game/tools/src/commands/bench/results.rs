//! The results that `bench` prints.

use super::{mutations::MutationResults, terrain::TerrainResults};
use gv_client::app::{Measurements, TimedFrame};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Results {
    pub(super) monsters: u32,
    #[serde(flatten)]
    pub(super) ticks: TickResults,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) mutations: Option<MutationResults>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) terrain: Option<TerrainResults>,
    #[serde(flatten)]
    pub(super) frames: Option<FrameResults>,
}

#[derive(Serialize)]
pub(super) struct TickResults {
    pub(super) tick_ms: Distribution,
    pub(super) mass_death: MassDeath,
    /// The time to copy the run, which is the only part of an autosave that blocks a frame.
    pub(super) autosave_ms: f64,
    /// The time to hash the run, which a replay does every ten seconds.
    pub(super) hash_ms: f64,
}

/// The medians over the ticks in which an item clears the screen.
#[derive(Serialize)]
pub(super) struct MassDeath {
    pub(super) deaths: usize,
    pub(super) tick_ms: f64,
}

#[derive(Serialize)]
pub(super) struct FrameResults {
    update_ms: Distribution,
    frame_ms: Distribution,
    draw_calls: usize,
    /// The draw calls of the 3D scene, without the interface.
    scene_draw_calls: usize,
    /// This is `None` on a system that doesn't report memory use.
    memory_mb: Option<Memory>,
}

#[derive(Serialize)]
struct Memory {
    first: f64,
    last: f64,
    max: f64,
}

#[derive(Serialize)]
pub(super) struct Distribution {
    pub(super) median: f64,
    p99: f64,
    pub(super) max: f64,
}

impl Distribution {
    pub(super) fn of(samples: impl IntoIterator<Item = f64>) -> Self {
        let mut samples: Vec<_> = samples.into_iter().collect();
        samples.sort_by(f64::total_cmp);
        let max = samples.last().copied().unwrap_or(0.0);
        let at = |fraction: f64| {
            samples.get((samples.len() as f64 * fraction) as usize).copied().unwrap_or(max)
        };
        Self { median: at(0.5), p99: at(0.99), max }
    }

    fn to_text(&self) -> String {
        let Self { median, p99, max } = self;
        format!("{median:.3} ms (99th percentile {p99:.3}, slowest {max:.3})")
    }
}

impl FrameResults {
    pub(super) fn of(Measurements { frames, megabytes, peak_megabytes }: &Measurements) -> Self {
        let max_of = |calls: fn(&TimedFrame) -> usize| frames.iter().map(calls).max().unwrap_or(0);

        let ends = megabytes.first().zip(megabytes.last());
        Self {
            update_ms: Distribution::of(frames.iter().map(|frame| frame.update_ms)),
            frame_ms: Distribution::of(frames.iter().map(|frame| frame.frame_ms)),
            draw_calls: max_of(|frame| frame.draw_calls),
            scene_draw_calls: max_of(|frame| frame.scene_draw_calls),
            memory_mb: ends.map(|(&first, &last)| Memory { first, last, max: *peak_megabytes }),
        }
    }
}

impl Results {
    pub(super) fn to_text(&self) -> String {
        let TickResults { tick_ms, mass_death, autosave_ms, hash_ms } = &self.ticks;
        let mut lines = vec![
            format!("{} monsters", self.monsters),
            format!("a tick: {}", tick_ms.to_text()),
            format!("{} deaths in one tick: {:.3} ms", mass_death.deaths, mass_death.tick_ms),
            format!("the autosave: {autosave_ms:.3} ms; a replay's hash: {hash_ms:.3} ms"),
        ];
        lines.extend(self.mutations.iter().flat_map(MutationResults::lines));
        lines.extend(self.terrain.iter().map(TerrainResults::line));
        if let Some(frames) = &self.frames {
            let (calls, scene_calls) = (frames.draw_calls, frames.scene_draw_calls);
            lines.push(format!("an update: {}", frames.update_ms.to_text()));
            lines.push(format!("a frame: {}", frames.frame_ms.to_text()));
            lines.push(format!("draw calls: {calls}, of which {scene_calls} for the 3D scene"));
            lines.extend(frames.memory_mb.iter().map(|Memory { first, last, max }| {
                format!("memory: {first:.0} MB at first, {last:.0} at last, {max:.0} at most")
            }));
        }
        lines.join("\n")
    }
}
