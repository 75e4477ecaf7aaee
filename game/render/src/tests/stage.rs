//! A small run on open ground, drawn one frame a tick.

use super::*;
use crate::{Accessibility, DrawList, draw_list::ModelInstance};
use gv_rules::run::Event;

pub(super) struct Stage {
    pub(super) run: Run,
    pub(super) renderer: Renderer,
    models: Rc<Models>,
    is_new_run: bool,
}

impl Stage {
    pub(super) fn new(hero: &str, scenario: &str) -> Self {
        let files = GameFiles::shipped();
        let content = Arc::new(Content::load(&files).unwrap());
        let models = Rc::new(Models::load(&files, &content).unwrap());
        let renderer = Renderer::new(Shaders::load(&files).unwrap(), models.clone());
        Self { run: start(content, hero, scenario), renderer, models, is_new_run: true }
    }

    /// Begins another run, without loading the data again.
    pub(super) fn restart(&mut self, hero: &str, scenario: &str) {
        self.run = start(self.run.shared_content().clone(), hero, scenario);
        self.is_new_run = true;
    }

    pub(super) fn show_hit_shapes(&mut self, hit_shapes: bool) {
        self.renderer.set_accessibility(Accessibility { hit_shapes, ..Accessibility::default() });
    }

    /// Plays a tick, and returns its frame.
    pub(super) fn step(&mut self, input: Input) -> &DrawList {
        let events = self.run.step(input).to_vec();
        self.draw(&events)
    }

    pub(super) fn wait(&mut self, ticks: u32) -> &DrawList {
        for _ in 1..ticks {
            self.step(Input::default());
        }
        self.step(Input::default())
    }

    /// Returns a frame with these events, while the run stands still.
    pub(super) fn draw(&mut self, events: &[Event]) -> &DrawList {
        self.renderer.build_frame(&FrameInput {
            run: &self.run,
            events,
            clock: Clock { blend: 1.0, seconds: TICK, real_seconds: TICK },
            is_new_run: std::mem::take(&mut self.is_new_run),
            viewpoint: Viewpoint::Hero,
            size: Vec2::new(640.0, 360.0),
        })
    }

    /// Returns the index of the model of the first shot.
    pub(super) fn shot_model(&self) -> usize {
        let look = &self.run.shots()[0].source.attack(self.run.content()).look;
        self.models.find(&look.model).unwrap().0
    }
}

fn start(content: Arc<Content>, hero: &str, scenario: &str) -> Run {
    let scenario = Scenario::load("stage.toml", scenario.as_bytes(), &content).unwrap();
    let setup = Setup { hero: Some(hero.into()), scenario: Some(scenario), ..Setup::default() };
    Run::new(content, Arena { id: "forest".into(), radius: 70.0, ..Arena::default() }, &setup)
        .unwrap()
}

pub(super) fn dodge_east() -> Input {
    Input { movement: Vec2::X, dodge: true, ..Input::default() }
}

/// Returns a layer's instances of every model.
pub(super) fn instances(list: &DrawList, layer: Layer) -> Vec<ModelInstance> {
    list.layer(layer).concat()
}
