//! Measures the game, through the shipped binary's `bench` command.

use serde::Deserialize;
use std::{
    path::PathBuf,
    process::{Command, Stdio},
};

pub(crate) struct Game(pub(crate) PathBuf);

/// The command's JSON output. A figure that was not measured is zero.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Figures {
    pub(crate) monsters: u32,
    pub(crate) tick_ms: Distribution,
    pub(crate) mass_death: MassDeath,
    pub(crate) autosave_ms: f64,
    pub(crate) hash_ms: f64,
    pub(crate) mutations: Mutations,
    pub(crate) terrain: Terrain,
    pub(crate) update_ms: Distribution,
    pub(crate) frame_ms: Distribution,
    pub(crate) draw_calls: f64,
    pub(crate) scene_draw_calls: f64,
    pub(crate) memory_mb: Memory,
}

#[derive(Default, Deserialize)]
pub(crate) struct Distribution {
    pub(crate) median: f64,
    pub(crate) p99: f64,
    pub(crate) max: f64,
}

#[derive(Default, Deserialize)]
pub(crate) struct MassDeath {
    pub(crate) deaths: f64,
    pub(crate) tick_ms: f64,
}

#[derive(Default, Deserialize)]
pub(crate) struct Mutations {
    pub(crate) sets: Vec<MutationSet>,
}

#[derive(Deserialize)]
pub(crate) struct MutationSet {
    pub(crate) tick_ms: f64,
    pub(crate) plain_tick_ms: f64,
    pub(crate) ratio: f64,
}

#[derive(Default, Deserialize)]
pub(crate) struct Terrain {
    pub(crate) tick_ms: f64,
    pub(crate) open_tick_ms: f64,
}

#[derive(Default, Deserialize)]
pub(crate) struct Memory {
    pub(crate) first: f64,
    pub(crate) max: f64,
}

impl Game {
    pub(crate) fn bench(&self, monsters: u32, options: &str) -> Result<Figures, String> {
        self.run(&format!("--monsters {monsters} {options}"))
    }

    pub(crate) fn run(&self, options: &str) -> Result<Figures, String> {
        let line = format!("bench --json {options}");
        eprintln!("project-gv {line}");
        let output = Command::new(&self.0)
            .args(line.split_whitespace())
            // Shaders cached by an earlier start would hide a compilation hitch.
            .env("MESA_SHADER_CACHE_DISABLE", "true")
            .stderr(Stdio::inherit())
            .output()
            .map_err(|error| format!("{} can't be started: {error}", self.0.display()))?;
        if !output.status.success() {
            return Err(format!("`{line}` failed"));
        }
        serde_json::from_slice(&output.stdout).map_err(|_| format!("`{line}` gave no figures"))
    }
}
