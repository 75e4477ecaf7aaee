//! The setup, arena and content that a run began with.

use super::LoadError;
use crate::{
    arena::{Arena, Draw, Exclusion, ExclusionKind, Fixture, Scatter, Spawner, TaggedGround},
    content::{Content, DataFiles, Diagnostic, Grant, Role, Sources},
    daily::Date,
    run::{Run, Setup},
    stored::*,
    terrain::SavedTerrain,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Serialize, Deserialize)]
pub(super) struct Origin {
    setup: SavedSetup,
    arena: SavedArena,
    pub(super) content: Sources,
}

impl Origin {
    pub(super) fn of(run: &Run) -> Self {
        let content = run.content().sources.clone();
        Self { setup: Stored::store(run.setup()), arena: Stored::store(run.arena()), content }
    }

    /// Validates everything that the file embeds, and returns the run at its first tick.
    pub(super) fn start(
        self,
        files: &dyn DataFiles,
        current: Option<&Arc<Content>>,
    ) -> Result<Run, LoadError> {
        let Self { setup, arena, content } = self;
        let invalid = |diagnostic: &Diagnostic| {
            LoadError::damaged(format!("what it carries is faulty: {diagnostic}"))
        };
        let content =
            content.content(files, current).map_err(|diagnostics| invalid(&diagnostics[0]))?;
        let (setup, arena) = (setup, arena)
            .load(&Limits { content: &content, now: 0 })
            .map_err(LoadError::damaged)?;
        let scenario_errors = (setup.scenario.iter().flat_map(|it| it.errors(&content)))
            .map(|(_, cause)| Diagnostic::in_file("the scenario", cause));
        match arena.validate("the arena", &content).into_iter().chain(scenario_errors).next() {
            Some(diagnostic) => Err(invalid(&diagnostic)),
            None => Run::new(content, arena, &setup).map_err(LoadError::damaged),
        }
    }
}

stored_struct! {
    struct SavedSetup for Setup {
        seed: u64,
        hero: Option<Text>,
        mode: Option<Text>,
        tier: Count,
        give: Option<List<Grant>>,
        scenario: Option<SavedScenario>,
        daily: Option<Date>,
        trial: Option<Text>,
        #[serde(default)]
        locked_mutations: List<Text>,
        #[serde(default)]
        outfit: Option<Text>,
    }

    struct SavedArena for Arena {
        id: Text,
        radius: NonNegative,
        start: Vector,
        grants: List<Grant, 2_000>,
        spawners: List<SavedSpawner, 2_000>,
        altars: List<Vector, 2_000>,
        exclusions: List<SavedExclusion, 2_000>,
        ground: List<SavedTaggedGround, 2_000>,
        scatter: SavedScatter,
        #[serde(default)]
        terrain: SavedTerrain,
        #[serde(default)]
        props: List<SavedFixture, 2_000>,
        #[serde(default)]
        sites: List<SavedFixture, 2_000>,
        #[serde(default)]
        traps: List<SavedFixture, 2_000>,
    }

    struct SavedFixture for Fixture {
        name: Text,
        id: Text,
        position: Vector,
        rotation: Real,
        scale: Real,
    }

    struct SavedSpawner for Spawner {
        name: Text,
        draws: SavedDraw,
        from: Real,
        until: Option<Real>,
        rate: Real,
        burrow: Option<Vector>,
    }

    struct SavedExclusion for Exclusion {
        kind: SavedExclusionKind,
        position: Vector,
        radius: NonNegative,
    }

    struct SavedTaggedGround for TaggedGround {
        tag: Text,
        position: Vector,
        radius: NonNegative,
    }

    struct SavedScatter for Scatter {
        centre_spacing: Real,
        edge_spacing: Real,
        rim_spacing: Real,
    }
}

stored_enum! {
    enum SavedDraw for Draw {
        Role(role: Role),
        Monster(id: Text),
    }

    #[serde(rename_all = "snake_case")]
    enum SavedExclusionKind for ExclusionKind { Player, Burrow, Altar, Zone, Pool, }
}
