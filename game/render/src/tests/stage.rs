//! A small run on open ground, drawn one frame a tick.

use super::*;
use crate::{Accessibility, DrawList, draw_list::ModelInstance};
use gv_rules::run::{Choice, Event};
use strum::VariantNames;

pub(super) struct Stage {
    pub(super) run: Run,
    pub(super) renderer: Renderer,
    pub(super) models: Rc<Models>,
    /// The size of the frame, in pixels.
    pub(super) size: Vec2,
    /// The seconds of game time that a frame shows for each real second.
    pub(super) speed: f32,
    is_new_run: bool,
}

impl Stage {
    pub(super) fn new(hero: &str, scenario: &str) -> Self {
        let files = GameFiles::shipped();
        let content = Arc::new(Content::load(&files).unwrap());
        let models = Rc::new(Models::load(&files, &content).unwrap());
        let renderer = Renderer::new(Shaders::load(&files).unwrap(), models.clone());
        Self {
            run: start(content, hero, scenario, open_arena()),
            renderer,
            models,
            size: Vec2::new(640.0, 360.0),
            speed: 1.0,
            is_new_run: true,
        }
    }

    /// Begins another run, without loading the data again.
    pub(super) fn restart(&mut self, hero: &str, scenario: &str) {
        self.restart_in(open_arena(), hero, scenario);
    }

    pub(super) fn restart_in(&mut self, arena: Arena, hero: &str, scenario: &str) {
        self.run = start(self.run.shared_content().clone(), hero, scenario, arena);
        self.is_new_run = true;
    }

    /// Plays until a tick has an event that is wanted.
    pub(super) fn wait_for(&mut self, is_wanted: impl Fn(&Event) -> bool) {
        while !self.run.events().iter().any(&is_wanted) {
            assert!(self.run.now() < 20_000 && !self.run.is_over(), "the event never comes");
            while self.run.offer().is_some() {
                self.run.choose(Choice::Skip);
            }
            self.wait(1);
        }
    }

    /// Returns the instances of a model in the present frame, in all layers but those of outlines.
    pub(super) fn drawn(&mut self, model: &str) -> Vec<ModelInstance> {
        let path = format!("models/{model}.glb");
        let named = self.run.content().models.iter().position(|it| it.path == path);
        self.drawn_at(StockModel::VARIANTS.len() + named.unwrap())
    }

    pub(super) fn drawn_at(&mut self, model_index: usize) -> Vec<ModelInstance> {
        use Layer::*;
        let list = self.draw(&[]);
        [Plain, Spirit, Ally, ShadowCaster, Crowd, FarCrowd, Outlined, Faded, Threat]
            .map(|it| list.layer(it)[model_index].clone())
            .concat()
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
            clock: Clock { blend: 1.0, seconds: TICK * self.speed, real_seconds: TICK },
            is_new_run: std::mem::take(&mut self.is_new_run),
            viewpoint: Viewpoint::Hero,
            size: self.size,
        })
    }

    /// Returns the index of the model of the first shot.
    pub(super) fn shot_model(&self) -> usize {
        let look = &self.run.shots()[0].source.attack(self.run.content()).look;
        self.models.find(&look.model).unwrap().0
    }
}

pub(super) fn open_arena() -> Arena {
    Arena { id: "forest".into(), radius: 70.0, ..Arena::default() }
}

pub(super) fn start(content: Arc<Content>, hero: &str, scenario: &str, arena: Arena) -> Run {
    let scenario = Scenario::load("stage.toml", scenario.as_bytes(), &content).unwrap();
    let setup = Setup { hero: Some(hero.into()), scenario: Some(scenario), ..Setup::default() };
    Run::new(content, arena, &setup).unwrap()
}

pub(super) fn dodge_east() -> Input {
    Input { movement: Vec2::X, dodge: true, ..Input::default() }
}

/// Returns a layer's instances of every model.
pub(super) fn instances(list: &DrawList, layer: Layer) -> Vec<ModelInstance> {
    list.layer(layer).concat()
}
