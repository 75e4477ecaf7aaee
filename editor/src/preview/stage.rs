//! The Preview panel's 3D view, which plays a demo in a scene of its own.

use super::Choices;
use crate::{
    rendering::{Assets, GameView},
    widgets::Widget,
};
use fyrox::{
    core::{algebra::Vector2, math::Rect, pool::Handle},
    engine::Engine,
    gui::{
        BuildContext,
        image::{ImageBuilder, ImageMessage},
        message::{ButtonState, UiMessage},
        widget::{WidgetBuilder, WidgetMessage},
    },
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{Scene, base::BaseBuilder, camera::CameraBuilder},
};
use glam::{Quat, UVec2, Vec2, Vec3};
use gv_forms::{Definition, Demo, Staging, Subject};
use gv_render::{Clock, FrameInput, Lens, PosedLook, Viewpoint};
use gv_resources::scripts::Ground;
use gv_rules::{content::Content, run::Event, timestep::FixedTimestep};
use std::{sync::Arc, time::Instant};

/// A longer frame counts as this many seconds, so that a demo doesn't jump after a pause.
const MAX_FRAME_SECONDS: f32 = 0.25;
/// How much of a fight is in view, in metres from the hero.
const FIGHT_RADIUS: f32 = 7.0;
/// A model is seen from lower than a fight.
const MODEL_PITCH: f32 = 22.0_f32.to_radians();
const RADIANS_PER_PIXEL: f32 = 0.01;
/// The room that the hero takes beside a model: the radius and the height, in metres.
const HERO_SIZE: Vec2 = Vec2::new(0.9, 2.2);

pub(super) struct Stage {
    pub(super) widget: Widget,
    view: GameView,
    scene: Handle<Scene>,
    size: UVec2,
    playback: Option<Playback>,
    /// How far the user has turned the camera, round and up, and zoomed it out.
    turn: Vec2,
    zoom: f32,
    cursor: Vector2<f32>,
    last_frame: Instant,
}

struct Playback {
    source: (Definition, Staging, u32),
    content: Arc<Content>,
    demo: Demo,
    timestep: FixedTimestep,
    seconds: f32,
    /// The point that the camera looks at in a fight, which trails the hero.
    focus: Vec2,
}

impl Stage {
    pub(super) fn new(ctx: &mut BuildContext) -> Self {
        let image = ImageBuilder::new(WidgetBuilder::new())
            .with_flip(true)
            .with_sync_with_texture_size(false);
        let (view, scene, size, playback, turn, zoom, cursor) = Default::default();
        let (widget, last_frame) = (image.build(ctx).to_base(), Instant::now());
        Self { widget, view, scene, size, playback, turn, zoom, cursor, last_frame }
    }

    /// A drag turns the camera, and the wheel zooms.
    pub(super) fn handle(&mut self, message: &UiMessage) {
        match message.data_from(self.widget) {
            Some(&WidgetMessage::MouseDown { pos, .. }) => self.cursor = pos,
            Some(&WidgetMessage::MouseMove { pos, state }) => {
                let moved = pos - std::mem::replace(&mut self.cursor, pos);
                if state.left == ButtonState::Pressed {
                    self.turn += Vec2::new(-moved.x, moved.y) * RADIANS_PER_PIXEL;
                    self.turn.y = self.turn.y.clamp(-1.0, 1.2);
                }
            }
            Some(WidgetMessage::MouseWheel { amount, .. }) => {
                self.zoom = (self.zoom - 0.15 * amount).clamp(-1.5, 1.5)
            }
            _ => {}
        }
    }

    pub(super) fn hide(&mut self, engine: &mut Engine) {
        if let Ok(scene) = engine.scenes.try_get_mut(self.scene) {
            scene.enabled.set_value_silent(false);
        }
    }

    pub(super) fn draw(
        &mut self,
        definition: &Definition,
        choices: &Choices,
        assets: &Assets,
        engine: &mut Engine,
    ) -> Result<(), String> {
        self.hide(engine);
        let visibility = WidgetMessage::Visibility(choices.staging.is_some());
        let ui = engine.user_interfaces.first();
        if ui[self.widget].visibility() != choices.staging.is_some() {
            ui.send(self.widget, visibility);
        }
        let Some(staging) = choices.staging else { return Ok(()) };
        let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
        let real_seconds =
            if choices.is_paused { 0.0 } else { elapsed.as_secs_f32().min(MAX_FRAME_SECONDS) };
        let is_new_run =
            self.restart_if_stale((definition.clone(), staging, choices.level), &assets.content)?;
        self.fit_scene(engine);
        let Some(playback) = &mut self.playback else { return Ok(()) };
        let (events, clock) = playback.advance(real_seconds, staging);

        let (run, size) = (&playback.demo.run, self.size.as_vec2());
        let look =
            Subject::of(definition, &assets.content).look.filter(|_| staging == Staging::Model);
        let mut framing = Framing {
            centre: Vec3::new(playback.focus.x, 0.5, playback.focus.y),
            radius: FIGHT_RADIUS,
            pitch: gv_render::Camera::PITCH,
        };
        let posed = look.map(|(look, radius)| {
            let (_, model, scale) = assets.models.of(look, radius);
            let height = model.height * if model.is_centred { 2.0 } else { 1.0 };
            let position;
            (framing, position) = Framing::beside_hero(Vec2::new(model.radius, height) * scale);
            PosedLook { look, radius, position, clip: &choices.clip, seconds: playback.seconds }
        });
        let viewpoint = framing.viewpoint(self.turn, self.zoom, size);
        let quality = self.view.default_quality();
        let renderer = self.view.renderer(assets, self.scene, engine);
        renderer.build_frame(&FrameInput {
            run,
            events: &events,
            clock,
            is_new_run,
            viewpoint,
            size,
        });
        posed.inspect(|posed| renderer.add_look(posed));
        renderer.submit(run, &Ground::default(), quality);
        renderer.take_failure().map_err(|failure| failure.to_string())
    }

    /// Returns whether a demo has started.
    fn restart_if_stale(
        &mut self,
        source: (Definition, Staging, u32),
        content: &Arc<Content>,
    ) -> Result<bool, String> {
        let old = self.playback.as_ref();
        if old.is_some_and(|it| {
            it.source == source && Arc::ptr_eq(&it.content, content) && !it.demo.is_over()
        }) {
            return Ok(false);
        }
        if old.is_some_and(|it| (&it.source.0, it.source.1) != (&source.0, source.1)) {
            (self.turn, self.zoom) = (Vec2::ZERO, 0.0);
        }
        self.playback = None;
        let demo = Demo::new(&source.0, content, source.1, source.2)?;
        let (timestep, seconds, focus) = Default::default();
        self.playback =
            Some(Playback { source, content: content.clone(), demo, timestep, seconds, focus });
        Ok(true)
    }

    /// Makes the scene if there is none, and gives it a target as large as the widget.
    fn fit_scene(&mut self, engine: &mut Engine) {
        if self.scene.is_none() {
            let mut scene = Scene::new();
            scene.set_skybox(None);
            // Fyrox has nothing to draw here, so its own passes get one pixel.
            CameraBuilder::new(BaseBuilder::new())
                .with_viewport(Rect::new(0.0, 0.0, 0.0, 0.0))
                .build(&mut scene.graph);
            self.scene = engine.scenes.add(scene);
        }
        let (scene, ui) = (&mut engine.scenes[self.scene], engine.user_interfaces.first());
        scene.enabled.set_value_silent(true);
        let bounds = ui[self.widget].screen_bounds();
        let size = Vec2::new(bounds.w(), bounds.h()).as_uvec2().max(UVec2::splat(8));
        if std::mem::replace(&mut self.size, size) != size {
            let target = Some(TextureResource::new_render_target(size.x, size.y));
            scene.rendering_options.render_target = target.clone();
            ui.send(self.widget, ImageMessage::Texture(target));
        }
    }
}

impl Playback {
    /// Plays the ticks that are due, and returns their events and the frame's clock.
    fn advance(&mut self, real_seconds: f32, staging: Staging) -> (Vec<Event>, Clock) {
        let (mut events, seconds) = (Vec::new(), real_seconds * self.timestep.speed());
        self.seconds += seconds;
        if staging != Staging::Model {
            self.timestep.accumulate(real_seconds.into());
        }
        while self.timestep.take_tick() {
            for event in self.demo.step() {
                self.timestep.handle_event(event);
                events.push(event.clone());
            }
        }
        self.focus = self.demo.run.hero().position.lerp(self.focus, (-2.0 * seconds).exp());
        (events, Clock { blend: self.timestep.alpha(), seconds, real_seconds })
    }
}

/// A sphere that the camera keeps in view, and the angle at which it looks down.
struct Framing {
    centre: Vec3,
    radius: f32,
    pitch: f32,
}

impl Framing {
    /// Returns the framing of the hero and a model of this radius and height, and the model's place.
    fn beside_hero(size: Vec2) -> (Self, Vec2) {
        let extent = Vec2::new(HERO_SIZE.x + size.x, size.y.max(HERO_SIZE.y) / 2.0);
        let centre = Vec3::new(size.x, extent.y, 0.0);
        (Self { centre, radius: extent.length() * 1.1, pitch: MODEL_PITCH }, Vec2::X * extent.x)
    }

    fn viewpoint(&self, turn: Vec2, zoom: f32, size: Vec2) -> Viewpoint {
        let lens = Lens::GAME;
        let half_angle = (lens.field_of_view / 2.0).tan() * (size.x / size.y).min(1.0);
        let distance = self.radius / half_angle * zoom.exp();
        let pitch = (self.pitch + turn.y).clamp(0.2, 1.5);
        let back = Quat::from_rotation_y(turn.x) * Quat::from_rotation_x(-pitch) * Vec3::Z;
        let lens = Lens { near: distance / 10.0, far: distance + lens.far, ..lens };
        Viewpoint::Free { eye: self.centre + back * distance, target: self.centre, lens }
    }
}
