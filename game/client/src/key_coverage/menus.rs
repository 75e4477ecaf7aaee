//! Fills in the real screens with no window, and hashes their text and their pictures.

use super::{
    context::Script,
    observer::{FRAME, OnFrame, SIZE},
};
use crate::{
    input::Press,
    state::{Earnings, GameData, Plan, Reveals, RunSoFar, UserState},
    ui::{Icons, Interface, Layouts, Screen, UiContext},
};
use fyrox::{
    fxhash::FxHasher64,
    graph::SceneGraph,
    gui::{UiContainer, image::Image, text},
};
use glam::Vec2;
use gv_render::Camera;
use gv_resources::{files::GameFiles, level::Level, text::Text};
use gv_rules::{
    career::Progress,
    content::{Content, Counter},
    run::{Event, Run, Setup},
    statistics::Statistics,
};
use std::{
    hash::{Hash, Hasher},
    ops::ControlFlow,
    sync::Arc,
};

const CODEX_TABS: usize = 11;
const MAP_WIDGET: &str = "shape";

pub(super) struct Menus {
    interface: Interface,
    uis: UiContainer,
    plan: Plan,
    user: UserState,
    pub(super) camera: Camera,
}

impl Menus {
    pub(super) fn new(files: GameFiles, content: &Content) -> Self {
        let (engine, mut uis) = (crate::ui::test_engine(&files), UiContainer::new());
        let (layouts, icons) = (Layouts::load(&files, &engine), Icons::load(&files, content));
        let text = Text::load(&files).unwrap();
        let interface = Interface::new(&mut uis, layouts.unwrap(), icons.unwrap(), text);
        let content = Arc::new(Content::load(&files).unwrap());
        let levels = vec![Level::load("forest", &engine, &files, &content).ok().unwrap()];
        let plan = Plan::new(&GameData { files, content, engine, levels }, Setup::default(), None);
        Self { interface, uis, plan, user: UserState::open(None), camera: Camera::default() }
    }

    /// Shows the menus that list definitions, including each tab of the codex.
    pub(super) fn browse(
        &mut self,
        script: &Script,
        run: &Run,
        progress: &Progress,
        on_frame: OnFrame,
    ) -> ControlFlow<()> {
        let (content, progress) = (run.shared_content(), progress.clone());
        self.user.run_so_far = Some(RunSoFar { counts: knowledge(script, content), progress });
        self.plan.set_content(content.clone());
        self.plan.try_outfit(run.setup().outfit.as_ref().and_then(|id| content.outfits.find(id)));
        self.interface.set_language(Some("en"), &self.uis);
        for screen in [Screen::Setup, Screen::Trials, Screen::Feats, Screen::Codex] {
            on_frame(self.show(screen, run, &[], false))?;
        }
        let through_tab =
            [&[Press::Down][..], &[Press::Right; 4], &[Press::Up, Press::Right]].concat();
        for &press in through_tab.iter().cycle().take(CODEX_TABS * through_tab.len()) {
            self.with(Screen::Codex, run, &[], false, |interface, uis, ctx| {
                interface.handle_press(press, uis, ctx);
            });
            on_frame(self.show(Screen::Codex, run, &[], false))?;
        }
        ControlFlow::Continue(())
    }

    /// Shows the moment of each thing that the run has opened, and then its results.
    pub(super) fn conclude(
        &mut self,
        run: &Run,
        progress: &Progress,
        on_frame: OnFrame,
    ) -> ControlFlow<()> {
        let reveals = || Reveals::new(Earnings::unannounced(progress, run.content()), false);
        for at in 0..reveals().moments().count() {
            self.user.reveals = Some(Reveals { at, ..reveals() });
            on_frame(self.show(Screen::Reveal, run, &[], false))?;
        }
        on_frame(self.show(Screen::Results, run, &[], false))
    }

    /// Returns a hash of the text and images on a screen.
    pub(super) fn show(
        &mut self,
        screen: Screen,
        run: &Run,
        events: &[Event],
        is_new_run: bool,
    ) -> u64 {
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
            feats: &[],
            retry_time: None,
            is_modded: false,
            is_new_run,
            screens: &[screen],
            screen_age: 3.0,
            question: None,
            is_on_pad: false,
            seconds: FRAME,
            camera: &self.camera,
            elites: &Vec::from_iter(affixes.map(|affix| (affix, Vec2::X * 0.4))),
            size: SIZE,
        };
        work(&mut self.interface, &mut self.uis, &ctx)
    }
}

/// Returns the counts of a player who has met everything, since the codex hides the rest.
fn knowledge(script: &Script, content: &Content) -> Statistics {
    let mut counts = Statistics::default();
    for (kind, id) in content.definitions() {
        counts.meet((if kind == "bosses" { "monsters" } else { kind }, id));
    }
    for topic in &script.heard {
        counts.add(Counter::Topics, &[("topics", topic.as_str()).into()], 1);
    }
    counts
}
