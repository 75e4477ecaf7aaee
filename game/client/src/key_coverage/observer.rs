//! Plays a context with no window, and hashes everything that a player would see and hear. The
//! run's private state is left out, since a value that is only stored has no effect.

use super::{
    baked::BakedModels,
    career::Career,
    context::{Context, Script},
    menus::Menus,
    player::Player,
};
use crate::{audio::Sounds, ui::Screen};
use fyrox::fxhash::FxHasher64;
use glam::Vec2;
use gv_render::{Clock, FrameInput, Renderer, Shaders, Viewpoint};
use gv_resources::files::GameFiles;
use gv_rules::{
    arena::{Arena, Draw, Fixture, Spawner, TaggedGround},
    content::{AssetKind, Content, Role},
    run::{Cheat, Event, OfferKind, Run, Setup},
    terrain::{Bridge, Footprint, Heightmap, Terrain, Wall, Water},
    time::{TICK, Tick},
};
use std::{
    fmt::Debug,
    hash::{Hash, Hasher},
    ops::ControlFlow,
    sync::Arc,
};

const TICKS_PER_FRAME: Tick = 6;
pub(super) const FRAME: f32 = TICKS_PER_FRAME as f32 * TICK;
const CLOCK: Clock = Clock { blend: 1.0, seconds: FRAME, real_seconds: FRAME };
pub(super) const SIZE: Vec2 = Vec2::new(1280.0, 720.0);

/// A hash of each frame.
pub(super) type Trace = Vec<u64>;
/// Takes the hash of a frame, and says whether to go on.
pub(super) type OnFrame<'a> = &'a mut dyn FnMut(u64) -> ControlFlow<()>;

pub(super) struct Observer {
    /// Every context names the same assets in the same order, so these are loaded once.
    assets: Vec<(AssetKind, String)>,
    shaders: Shaders,
    models: BakedModels,
    sounds: Sounds,
    menus: Menus,
}

impl Observer {
    pub(super) fn new(content: &Content) -> Self {
        let files = GameFiles::shipped();
        Self {
            assets: content.assets.clone(),
            shaders: Shaders::load(&files).unwrap(),
            models: BakedModels::new(files.clone()),
            sounds: Sounds::load(&files, content).unwrap(),
            menus: Menus::new(files, content),
        }
    }

    pub(super) fn record(
        &mut self,
        context: &Context,
        content: &Arc<Content>,
        has_menus: bool,
    ) -> Trace {
        let mut trace = Vec::new();
        let _ = self.play(&context.script, content, has_menus, &mut |frame| {
            trace.push(frame);
            ControlFlow::Continue(())
        });
        trace
    }

    /// Whether the run differs from `trace`. It stops at the first frame that differs.
    pub(super) fn differs(
        &mut self,
        context: &Context,
        content: &Arc<Content>,
        has_menus: bool,
        trace: &Trace,
    ) -> bool {
        let mut frames = trace.iter();
        let played = self.play(&context.script, content, has_menus, &mut |frame| {
            if frames.next() == Some(&frame) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        played.is_break() || frames.next().is_some()
    }

    fn play(
        &mut self,
        script: &Script,
        content: &Arc<Content>,
        has_menus: bool,
        on_frame: OnFrame,
    ) -> ControlFlow<()> {
        assert_eq!(content.assets, self.assets);
        let mut career = Career::default();
        for hero in &script.earlier_runs {
            career.end_run(&start(script, Some(hero), content));
        }
        let mut run = start(script, None, content);
        let (models, model_hashes) = self.models.of(content);
        let mut renderer = Renderer::new(self.shaders.clone(), models);
        if has_menus {
            self.menus.browse(script, &run, &career.progress, on_frame)?;
        }
        let mut player = Player::new(script);
        let mut events = run.events().to_vec();
        for frame in 0..script.ticks / TICKS_PER_FRAME {
            let (mut hasher, until) = (FxHasher64::default(), run.now() + TICKS_PER_FRAME);
            while run.now() < until && !run.is_over() {
                if let Some(offer) = run.offer() {
                    hash_debug(offer, &mut hasher);
                    let screen = match offer.kind {
                        OfferKind::Ending => Some(Screen::Cards),
                        OfferKind::Talk => Some(Screen::Talk),
                        _ => None,
                    };
                    if let Some(screen) = screen.filter(|_| has_menus) {
                        self.menus.show(screen, &run, &[], false).hash(&mut hasher);
                    }
                }
                events.extend_from_slice(player.play(&mut run));
            }
            for event in &events {
                self.sounds.played_for(event, &run).hash(&mut hasher);
                hash_debug(event.describe(content), &mut hasher);
                // An event's `source` holds an attack's strength even when it deals no damage.
                match event {
                    Event::Fire { .. } | Event::Burst { .. } => {}
                    Event::AllyHit { is_fatal, .. } => is_fatal.hash(&mut hasher),
                    _ => hash_debug(event, &mut hasher),
                }
            }
            self.sounds.music_for(&run).hash(&mut hasher);
            hash_hud_values(&run, &mut hasher);
            career.follow(&run);
            career.standing(content).hash(&mut hasher);
            let input = FrameInput {
                run: &run,
                events: &events,
                clock: CLOCK,
                is_new_run: frame == 0,
                viewpoint: Viewpoint::Hero,
                size: SIZE,
            };
            let draw_list = renderer.build_frame(&input);
            draw_list.hash(&mut hasher);
            draw_list.models_drawn().for_each(|index| model_hashes[index].hash(&mut hasher));
            hash_debug(renderer.light(), &mut hasher);
            if has_menus {
                self.menus.camera = renderer.camera().clone();
                self.menus.show(Screen::Hud, &run, &events, frame == 0).hash(&mut hasher);
            }
            on_frame(hasher.finish())?;
            events.clear();
        }
        career.end_run(&run);
        on_frame(career.standing(content))?;
        if has_menus && run.is_over() {
            self.menus.conclude(&run, &career.progress, on_frame)?;
        }
        ControlFlow::Continue(())
    }
}

fn hash_debug(value: impl Debug, hasher: &mut impl Hasher) {
    format!("{value:?}").hash(hasher);
}

/// Hashes the numbers that the HUD shows, and the monsters' HP.
fn hash_hud_values(run: &Run, hasher: &mut impl Hasher) {
    let (hero, score) = (run.hero(), run.score());
    let levels = [hero.hp, hero.shield, hero.mana].into_iter();
    levels.chain(run.monsters().iter().map(|it| it.hp)).for_each(|it| it.to_bits().hash(hasher));
    (hero.gold, hero.focus.stacks, score.points(), score.bounty as u64, run.next_boss())
        .hash(hasher);
    hash_debug((run.experience(), run.bag(), run.contract(), run.outcome()), hasher);
    for owned in run.artifacts() {
        (owned.artifact.index(), owned.level).hash(hasher);
    }
    if let Some(trial) = run.trial() {
        (trial.index, trial.is_cueing, trial.ticks_left).hash(hasher);
        for it in &trial.objectives {
            hash_debug((it.progress, it.ticks_left, it.status, it.objective.optional), hasher);
        }
    }
}

/// `hero` takes the place of the rules' default.
fn start(script: &Script, hero: Option<&String>, content: &Arc<Content>) -> Run {
    let trial = script.trial.as_ref().and_then(|id| content.trials.find(id));
    let spawner = |role| Spawner { draws: Draw::Role(role), rate: 2.0, ..Spawner::default() };
    let pool = |tag: &String| TaggedGround { tag: tag.clone(), position: Vec2::ZERO, radius: 15.0 };
    let fixture = |(id, &at): (&String, &[f32; 2])| Fixture::new(id, at.into());
    let arena = Arena {
        id: trial.map_or(&content.rules.defaults.arena, |id| &content.trials[id].arena).clone(),
        radius: 20.0,
        spawners: [Role::Melee, Role::Bomber, Role::Ranged].map(spawner).into(),
        altars: vec![Vec2::new(6.0, 0.0), Vec2::new(0.0, -9.0)],
        ground: script.ground.iter().map(pool).collect(),
        terrain: if script.shaped { shaped_terrain() } else { Terrain::default() },
        props: script.props.iter().map(fixture).collect(),
        traps: script.traps.iter().map(fixture).collect(),
        ..Arena::default()
    };
    let setup = Setup {
        seed: 1,
        hero: hero.cloned(),
        tier: script.tier,
        scenario: script.scenario.clone(),
        trial: script.trial.clone(),
        outfit: script.outfit.clone(),
        ..Setup::default()
    };
    let mut run = Run::new(content.clone(), arena, &setup).unwrap();
    if script.start > 0 {
        run.cheat(Cheat::Skip(script.start)).unwrap();
    }
    run
}

/// Returns a wall above the hero's start, and to its left a pond with sloping banks and a bridge.
fn shaped_terrain() -> Terrain {
    let pond = Vec2::new(-7.0, 0.0);
    let wall = Footprint::strip(Vec2::new(-3.0, -4.0), Vec2::new(3.0, -4.0), 1.0);
    let deck = Footprint::strip(pond - Vec2::X * 4.0, pond + Vec2::X * 4.0, 3.0);
    Terrain {
        heights: Some(Heightmap::sample(20, |at| (at.distance(pond) / 2.0 - 2.0).min(0.0))),
        walls: vec![Wall { footprint: wall, height: 1.5, is_drawn: true }],
        bridges: vec![Bridge { footprint: deck, height: 0.0 }],
        water: Some(Water { level: -0.2, tide: None }),
    }
}
