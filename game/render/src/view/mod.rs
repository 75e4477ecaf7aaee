//! Turns a run into a [`DrawList`], which is rebuilt in every frame.

mod actors;
mod attacks;
mod context;
mod effects;
mod hit_shapes;
mod posed_look;
mod world;

pub use posed_look::PosedLook;
pub(crate) use world::{light::Light, terrain::Terrain};

use crate::{
    accessibility::Accessibility,
    camera::{Camera, FollowCamera, Framing},
    draw_list::DrawList,
    frame_input::{FrameInput, Viewpoint},
    relief::Relief,
};
use actors::{
    boss, deaths, dodge,
    fall::Fall,
    flashes::{self, HitFlashes},
    hero,
    horde::{self, VisibleMonsters},
    monster_attacks, reactions, traits, vitals,
};
use context::ViewContext;
use effects::{
    ambient_particles, damage_numbers, hero_effects,
    particles::{self, Particles},
    perks,
    screen_effects::ScreenEffects,
    weather,
};
use glam::{FloatExt, Vec2};
use gv_resources::models::Models;
use gv_rules::{
    arena::Arena,
    content::{Effect, Id},
    layout::RIM_WIDTH,
    run::{Event, OfferKind},
};
use std::rc::Rc;
use world::{
    altar, characters, ground, light::Sky, loot, masonry, orbs, scenery, sites, traps, trial,
};

/// The player's effects get this share of their usual budget while a boss needs the attention.
const BOSS_GLARE_SHARE: f32 = 0.55;
/// How long the camera keeps its framing after a boss has fallen, in real seconds.
const BOSS_FALL_SECONDS: f32 = 2.2;

pub(crate) struct View {
    models: Rc<Models>,
    accessibility: Accessibility,

    draw_list: DrawList,
    /// The arena that the relief was built for.
    arena: Option<Arena>,
    relief: Relief,
    state: ViewState,
}

/// The view's state for one run, which is reset when another begins.
#[derive(Default)]
struct ViewState {
    time: f32,
    real_time: f32,
    fall: Fall,
    victory: Option<f32>,
    /// The real seconds that remain of `BOSS_FALL_SECONDS`.
    framing_held: f32,
    /// How far the crowd has dimmed for a boss in view, from 0 to 1.
    spotlight: f32,
    hero: Vec2,
    has_depth_of_field: bool,
    sky: Sky,
    follow_camera: FollowCamera,
    camera: Camera,
    light: Light,
    screen_effects: ScreenEffects,
    glare_scale: Option<f32>,
    particles: Particles,
    flashes: HitFlashes,
    visible: VisibleMonsters,
    views: Views,
}

/// The views that keep state between frames.
#[derive(Default)]
struct Views {
    deaths: deaths::DeathView,
    monster_attacks: monster_attacks::MonsterAttackView,
    hero_effects: hero_effects::HeroEffects,
    damage_numbers: damage_numbers::DamageNumbers,
    scenery: scenery::Scenery,
    masonry: masonry::Masonry,
    characters: characters::CharacterViews,
    sites: sites::SiteViews,
    traits: traits::TraitView,
    trial: trial::TrialView,
    hero: hero::HeroView,
    vitals: vitals::VitalsView,
    altars: altar::AltarViews,
    attacks: attacks::AttackViews,
    perks: perks::PerkView,
    reactions: reactions::ReactionView,
    bosses: boss::BossViews,
}

impl View {
    pub(crate) fn new(models: Rc<Models>) -> Self {
        let (accessibility, draw_list, arena, relief, state) = Default::default();
        Self { models, accessibility, draw_list, arena, relief, state }
    }

    pub(crate) fn set_accessibility(&mut self, accessibility: Accessibility) {
        self.accessibility = accessibility;
    }

    /// Replaces the models after the content has changed. The next frame must set `is_new_run`.
    pub(crate) fn set_models(&mut self, models: Rc<Models>) {
        self.models = models;
    }

    pub(crate) fn accessibility(&self) -> Accessibility {
        self.accessibility
    }

    pub(crate) fn camera(&self) -> &Camera {
        &self.state.camera
    }

    /// Returns the affix of each visible elite, with the place of its name on the screen.
    pub(crate) fn elites(&self) -> &[(Id<Effect>, Vec2)] {
        &self.state.visible.elites
    }

    /// Returns how far the crowd fades into shade, from 0 to 1. It does so when packed, and more for a boss.
    pub(crate) fn crowd_shade(&self) -> f32 {
        0.55 * self.state.visible.packing * (1.0 + 0.55 * self.state.spotlight)
    }

    /// An author's free camera shows everything sharply.
    pub(crate) fn has_depth_of_field(&self) -> bool {
        self.state.has_depth_of_field
    }

    pub(crate) fn time(&self) -> f32 {
        self.state.time
    }

    pub(crate) fn hero(&self) -> Vec2 {
        self.state.hero
    }

    /// Returns the height of the ground under the hero, smoothed as the camera follows it.
    pub(crate) fn hero_height(&self) -> f32 {
        self.state.follow_camera.height()
    }

    pub(crate) fn light(&self) -> &Light {
        &self.state.light
    }

    pub(crate) fn screen_effects(&self) -> &ScreenEffects {
        &self.state.screen_effects
    }

    pub(crate) fn swap_draw_list(&mut self, other: &mut DrawList) {
        std::mem::swap(&mut self.draw_list, other);
    }

    /// Replaces the draw list with this frame's.
    pub(crate) fn draw(&mut self, frame: &FrameInput) -> &DrawList {
        self.advance(frame);
        self.draw_list.clear(self.models.all().count());
        let ViewState {
            time,
            real_time,
            hero,
            fall,
            victory,
            camera,
            light,
            sky,
            glare_scale,
            particles,
            flashes,
            visible,
            views,
            ..
        } = &mut self.state;
        self.draw_list.set_camera(camera, *hero);
        let ctx = &mut ViewContext {
            run: frame.run,
            events: frame.events,
            clock: frame.clock,
            viewpoint: frame.viewpoint,
            time: *time,
            real_time: *real_time,
            fall: *fall,
            victory: *victory,
            accessibility: self.accessibility,
            light: *light,
            dawn: sky.dawn(),
            glare_scale: glare_scale.unwrap_or(1.0),
            models: &self.models,
            camera,
            relief: &self.relief,
            draw_list: &mut self.draw_list,
            particles,
            flashes,
            visible,
        };
        flashes::update(ctx);
        ground::draw(ctx);
        views.scenery.draw(ctx);
        views.masonry.draw(ctx);
        views.sites.draw(ctx);
        traps::draw(ctx);
        ambient_particles::draw(ctx);
        weather::draw(ctx);
        orbs::draw(ctx);
        loot::draw(ctx);
        views.characters.draw(ctx);
        horde::draw(ctx);
        views.trial.draw(ctx);
        views.deaths.draw(ctx);
        views.monster_attacks.draw(ctx);
        views.reactions.draw(ctx);
        views.traits.draw(ctx);
        views.hero_effects.draw(ctx);
        views.damage_numbers.draw(ctx);
        particles::draw(ctx);
        if ctx.accessibility.hit_shapes {
            hit_shapes::draw(ctx);
        }
        views.hero.draw(ctx);
        views.vitals.draw(ctx);
        views.altars.draw(ctx);
        views.attacks.draw(ctx);
        views.perks.draw(ctx);
        views.bosses.draw(ctx);
        &self.draw_list
    }

    /// Advances the time, the camera and the light to this frame.
    fn advance(&mut self, frame: &FrameInput) {
        let FrameInput { run, events, clock, is_new_run, viewpoint, size } = *frame;
        let hero = run.hero().previous.lerp(run.hero().position, clock.blend);
        if self.arena.as_ref() != Some(run.arena()) {
            (self.arena, self.relief) = (Some(run.arena().clone()), Relief::new(run.arena()));
            self.state.views = Views::default();
        }
        self.relief.set_tide(&run.arena().terrain, run.now());
        let (relief, size) = (&self.relief, size.max(Vec2::ONE));
        let framing = Framing::of(run, &self.models, relief, size);
        if is_new_run {
            let follow_camera = FollowCamera::over(relief.above(hero, 0.0), framing);
            self.state = ViewState { follow_camera, sky: Sky::of(run), ..ViewState::default() };
        }
        let (state, real_seconds) = (&mut self.state, clock.real_seconds);
        state.fall.advance(run, clock.seconds);
        let hero = hero + state.fall.offset();
        (state.time, state.hero) = (state.time + clock.seconds, hero);
        state.real_time += real_seconds;
        state.follow_camera.update_shake(events, self.accessibility.shake, real_seconds);
        let has_boss_fallen = events.iter().any(|it| matches!(it, Event::BossDefeat { .. }));
        let is_ending = run.offer().is_some_and(|it| it.kind == OfferKind::Ending);
        state.victory = is_ending.then(|| state.victory.map_or(0.0, |it| it + real_seconds));
        state.framing_held =
            if has_boss_fallen { BOSS_FALL_SECONDS } else { state.framing_held - real_seconds };
        let framing =
            if state.framing_held > 0.0 { state.follow_camera.framing() } else { framing };
        let target = dodge::camera_target(hero, run, clock.blend);
        state.follow_camera.follow(relief.above(target, 0.0), framing, real_seconds);
        state.camera = match viewpoint {
            Viewpoint::Hero => state.follow_camera.camera(size, relief),
            Viewpoint::Title => state.follow_camera.title_camera(size, relief),
            Viewpoint::Free { eye, target, lens } => {
                Camera::looking_at(eye, target, lens, size, relief)
                    .limited_to(run.arena().radius + RIM_WIDTH)
            }
        };
        state.has_depth_of_field = !matches!(viewpoint, Viewpoint::Free { .. });
        state.screen_effects.update(events, hero, self.accessibility, real_seconds);
        let (is_low, is_dead) = (run.hero().is_low(), run.hero().is_dead());
        state.screen_effects.follow_health(is_low, is_dead, real_seconds);
        state.sky.advance(run, real_seconds);
        state.light = state.screen_effects.apply_to(state.sky.light(run));
        // The draw list still holds an earlier frame, whose glare is a good estimate of this one's.
        let (glare_scale, lag) = (state.glare_scale.unwrap_or(1.0), (-3.0 * clock.seconds).exp());
        let is_boss_in_view = run.bosses().any(|it| state.camera.sees(it.position, 0.0, 0.0));
        state.spotlight = f32::from(is_boss_in_view).lerp(state.spotlight, lag);
        let share = if is_boss_in_view { BOSS_GLARE_SHARE } else { 1.0 };
        state.glare_scale = Some(self.draw_list.glare_scale(share).lerp(glare_scale, lag));
    }
}
