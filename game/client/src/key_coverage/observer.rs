//! Plays a context with no window, and hashes everything that a player would see and hear. The
//! run's private state is left out, since a value that is only stored has no effect.

use super::{
    baked::BakedModels,
    context::{Context, Script},
};
use crate::{
    audio::Sounds,
    input::Press,
    state::{GameData, Plan, UserState},
    ui::{Icons, Interface, Layouts, Screen, UiContext},
};
use fyrox::{
    fxhash::FxHasher64,
    graph::SceneGraph,
    gui::{UiContainer, image::Image, text},
};
use glam::Vec2;
use gv_render::{Camera, Clock, FrameInput, Renderer, Shaders, Viewpoint};
use gv_resources::{files::GameFiles, level::Level, text::Text};
use gv_rules::{
    arena::{Arena, Draw, Fixture, Spawner, TaggedGround},
    bot::Bot,
    content::{AssetKind, Content, Role},
    run::{Cheat, Choice, Event, Input, OfferKind, Run, Setup},
    terrain::{Bridge, Footprint, Heightmap, Terrain, Wall, Water},
    time::{TICK, TICKS_PER_SECOND, Tick},
};
use std::{
    fmt::Debug,
    hash::{Hash, Hasher},
    iter::Cycle,
    ops::ControlFlow,
    slice::Iter,
    sync::Arc,
};

const TICKS_PER_FRAME: Tick = 6;
const FRAME: f32 = TICKS_PER_FRAME as f32 * TICK;
const CLOCK: Clock = Clock { blend: 1.0, seconds: FRAME, real_seconds: FRAME };
const SIZE: Vec2 = Vec2::new(1280.0, 720.0);
const CODEX_TABS: usize = 9;
const MAP_WIDGET: &str = "shape";

/// A hash of each frame.
pub(super) type Trace = Vec<u64>;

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
        on_frame: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        assert_eq!(content.assets, self.assets);
        let mut run = start(script, content);
        let (models, model_hashes) = self.models.of(content);
        let mut renderer = Renderer::new(self.shaders.clone(), models);
        if has_menus {
            on_frame(self.menus.hash_menus(&run))?;
        }
        let mut player = Player::new(script);
        let mut events = run.events().to_vec();
        for frame in 0..script.ticks / TICKS_PER_FRAME {
            let (mut hasher, until) = (FxHasher64::default(), run.now() + TICKS_PER_FRAME);
            while run.now() < until && !run.is_over() {
                if let Some(offer) = run.offer() {
                    hash_debug(offer, &mut hasher);
                    if has_menus && offer.kind == OfferKind::Ending {
                        self.menus.show(Screen::Cards, &run, &[], false).hash(&mut hasher);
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

fn start(script: &Script, content: &Arc<Content>) -> Run {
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
    let (scenario, trial) = (script.scenario.clone(), script.trial.clone());
    let setup = Setup { seed: 1, tier: script.tier, scenario, trial, ..Setup::default() };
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

struct Player<'a> {
    script: &'a Script,
    bot: Option<Bot>,
    picks: Cycle<Iter<'a, usize>>,
    shopping: Iter<'a, Choice>,
    has_shopped: bool,
}

impl<'a> Player<'a> {
    fn new(script: &'a Script) -> Self {
        let bot = script.bot.as_ref().map(|name| Bot::named(name, 1).unwrap());
        Self {
            script,
            bot,
            picks: script.picks.iter().cycle(),
            shopping: script.shopping.iter(),
            has_shopped: false,
        }
    }

    /// Makes one choice or plays one tick.
    fn play<'r>(&mut self, run: &'r mut Run) -> &'r [Event] {
        let (Script { walk, dodge_every, .. }, now) = (self.script, run.now());
        if run.allows(Choice::Interact) && !std::mem::replace(&mut self.has_shopped, true) {
            return run.choose(Choice::Interact);
        }
        match (run.offer(), &mut self.bot) {
            (Some(offer), _) if offer.kind == OfferKind::Shop => {
                run.choose(self.shopping.next().copied().unwrap_or(Choice::Skip))
            }
            (Some(offer), _) => {
                let last = offer.cards.len() - 1;
                run.choose(Choice::Pick(self.picks.next().map_or(last, |&card| card.min(last))))
            }
            (None, Some(bot)) => bot.play(run),
            (None, None) => {
                let direction = walk.iter().cycle().nth((now / TICKS_PER_SECOND) as usize);
                let movement = direction.copied().unwrap_or_default().into();
                let dodge = (now + 1).is_multiple_of(*dodge_every);
                run.step(Input { movement, dodge, ..Input::default() })
            }
        }
    }
}

struct Menus {
    interface: Interface,
    uis: UiContainer,
    plan: Plan,
    user: UserState,
    camera: Camera,
}

impl Menus {
    fn new(files: GameFiles, content: &Content) -> Self {
        let (engine, mut uis) = (crate::ui::test_engine(&files), UiContainer::new());
        let (layouts, icons) = (Layouts::load(&files, &engine), Icons::load(&files, content));
        let text = Text::load(&files).unwrap();
        let interface = Interface::new(&mut uis, layouts.unwrap(), icons.unwrap(), text);
        let content = Arc::new(Content::load(&files).unwrap());
        let levels = vec![Level::load("forest", &engine, &files, &content).ok().unwrap()];
        let plan = Plan::new(&GameData { files, content, engine, levels }, Setup::default(), None);
        Self { interface, uis, plan, user: UserState::open(None), camera: Camera::default() }
    }

    /// Returns a hash of the menus that list definitions, including each tab of the codex.
    fn hash_menus(&mut self, run: &Run) -> u64 {
        let mut hasher = FxHasher64::default();
        self.plan.set_content(run.shared_content().clone());
        self.interface.set_language(Some("en"), &self.uis);
        for screen in [Screen::Setup, Screen::Trials, Screen::Codex] {
            self.show(screen, run, &[], false).hash(&mut hasher);
        }
        let through_tab =
            [&[Press::Down][..], &[Press::Right; 4], &[Press::Up, Press::Right]].concat();
        for &press in through_tab.iter().cycle().take(CODEX_TABS * through_tab.len()) {
            self.with(Screen::Codex, run, &[], false, |interface, uis, ctx| {
                interface.handle_press(press, uis, ctx);
            });
            self.show(Screen::Codex, run, &[], false).hash(&mut hasher);
        }
        hasher.finish()
    }

    /// Returns a hash of the text and images on a screen.
    fn show(&mut self, screen: Screen, run: &Run, events: &[Event], is_new_run: bool) -> u64 {
        self.with(screen, run, events, is_new_run, |interface, uis, it| interface.update(uis, it));
        let (mut hasher, ui) = (FxHasher64::default(), self.uis.iter().last().unwrap());
        let mut waiting = vec![ui.root()];
        while let Some(node) = waiting.pop().map(|handle| ui.node(handle)) {
            if node.visibility() {
                waiting.extend(node.children());
                node.query_component::<text::Text>().map(|it| it.text()).hash(&mut hasher);
                let picture = node.cast::<Image>().and_then(|it| it.texture.as_ref());
                match picture {
                    // A map is painted anew for each content, so only its pixels can be compared.
                    Some(map) if node.name() == MAP_WIDGET => hasher.write(map.data_ref().data()),
                    _ => picture.map(|it| it.key()).hash(&mut hasher),
                }
            }
        }
        hasher.finish()
    }

    fn with(
        &mut self,
        screen: Screen,
        run: &Run,
        events: &[Event],
        is_new_run: bool,
        work: impl FnOnce(&mut Interface, &mut UiContainer, &UiContext),
    ) {
        let affixes = run.monsters().iter().filter_map(|it| it.affix_effect(run.content()));
        let ctx = UiContext {
            plan: &self.plan,
            user: &self.user,
            run,
            viewer: None,
            events,
            is_new_run,
            screens: &[screen],
            screen_age: 3.0,
            question: None,
            is_on_pad: false,
            seconds: FRAME,
            camera: &self.camera,
            elites: &Vec::from_iter(
                affixes.map(|affix| (affix, run.hero().position + Vec2::X * 5.0)),
            ),
            size: SIZE,
        };
        work(&mut self.interface, &mut self.uis, &ctx)
    }
}
