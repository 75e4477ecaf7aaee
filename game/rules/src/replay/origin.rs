//! What a run began with.

use super::Refusal;
use crate::{
    arena::Arena,
    content::{Content, DataFiles, Fault, Sources},
    run::{Run, Setup, audit_numbers},
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Serialize, Deserialize)]
pub(super) struct Origin {
    setup: Setup,
    arena: Arena,
    pub(super) content: Sources,
}

impl Origin {
    pub(super) fn of(run: &Run) -> Self {
        let content = run.content().sources.clone();
        Self { setup: run.setup().clone(), arena: run.arena().clone(), content }
    }

    /// The run at its first tick, once all that it carries has passed the usual checks.
    pub(super) fn start(
        self,
        files: &dyn DataFiles,
        current: Option<&Arc<Content>>,
    ) -> Result<Run, Refusal> {
        let Self { setup, arena, content } = self;
        let faulty =
            |fault: &Fault| Refusal::damaged(format!("what it carries is faulty: {fault}"));
        let content = content.content(files, current).map_err(|faults| faulty(&faults[0]))?;
        audit_numbers(&(&setup, &arena), 0, &content).map_err(Refusal::damaged)?;
        let scenario_faults = (setup.scenario.iter().flat_map(|it| it.faults(&content)))
            .map(|(_, cause)| Fault::in_file("the scenario", cause));
        match arena.faults("the arena", &content).into_iter().chain(scenario_faults).next() {
            Some(fault) => Err(faulty(&fault)),
            None => Run::new(content, arena, &setup).map_err(Refusal::damaged),
        }
    }
}
