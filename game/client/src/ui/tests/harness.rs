//! A test harness that lays the interface out without a window and inspects what it shows.

use crate::{
    state::{Earnings, GameData, Plan, ReplayViewer, Reveals, UserState, fast_forward},
    ui::{
        Question,
        context::REFERENCE_SIZE,
        menu::builder::{self, GridCell},
        widgets::card,
        *,
    },
};
use fyrox::{
    core::math::Rect,
    graph::SceneGraph,
    gui::{UiNode, image::Image, text},
    resource::texture::TextureResource,
};
use gv_render::Camera;
use gv_resources::{files::GameFiles, level::Level, text::Text};
use gv_rules::{
    bot::Bot,
    content::{Content, Scenario, Unlock},
    replay::Recording,
    run::{Card, Event, Setup},
    time::ticks,
};
use std::{collections::BTreeSet, sync::Arc};

/// The pixels by which a glyph's padding may overflow, at the reference resolution.
const OVERFLOW_TOLERANCE: f32 = 2.5;

/// No list has more pages than this.
const MAX_PAGES: usize = 6;

pub(super) struct Harness {
    pub(super) interface: Interface,
    pub(super) uis: UiContainer,
    pub(super) plan: Plan,
    pub(super) user: UserState,
    pub(super) question: (Question, Command),
    pub(super) run: Recording,
    pub(super) viewer: Option<ReplayViewer>,
    pub(super) size: Vec2,
    /// The screens that are open under the one that is shown.
    pub(super) beneath: Vec<Screen>,
    pub(super) screen_age: f32,
    /// The events of the frame.
    pub(super) events: Vec<Event>,
    /// The frame's duration.
    pub(super) seconds: f32,
    pub(super) camera: Camera,
    problems: BTreeSet<String>,
    home: tempfile::TempDir,
}

impl Harness {
    /// Sets up a late run with a full build, for a player with a long name, scores, replays and a
    /// mod.
    pub(super) fn new() -> Self {
        Self::with_files(GameFiles::shipped())
    }

    pub(super) fn with_files(files: GameFiles) -> Self {
        let content = Arc::new(Content::load(&files).unwrap());
        let engine = crate::ui::test_engine(&files);
        let levels = vec![Level::load("forest", &engine, &files, &content).ok().unwrap()];
        let (mut uis, layouts) = (UiContainer::new(), Layouts::load(&files, &engine).unwrap());
        let (icons, text) = (Icons::load(&files, &content).unwrap(), Text::load(&files).unwrap());
        let interface = Interface::new(&mut uis, layouts, icons, text);
        let scenario = Scenario {
            spawners: true,
            invulnerable: true,
            score: 8e7,
            gold: 9999,
            xp: 9000,
            ..Default::default()
        };
        let game_data = GameData { files, content, engine, levels };
        let plan =
            Plan::new(&game_data, Setup { scenario: Some(scenario), ..Setup::default() }, None);
        let mut run = plan.start(1).unwrap();
        fast_forward(&mut run, &mut Bot::named("expert", 1).unwrap(), ticks(182.0));
        let home = tempfile::tempdir().unwrap();
        std::fs::create_dir_all(home.path().join("mods").join("a mod ".repeat(12))).unwrap();
        let mut user = UserState::open(Some(home.path().into()));
        user.home.rename("뷁뷁힘힘힘힘힘힘힘힘힘힘");
        let mut run_handle = user.home.begin_run(&run, &game_data.files);
        user.finish = Some(user.home.finish_run(&mut run_handle, &run));
        [Screen::Scores, Screen::Replays]
            .into_iter()
            .for_each(|screen| screen.load_lists(&mut user));
        user.saves = user.home.replays();
        let question = (Question::DropRun, Command::DropRun(user.saves[0].path.clone()));
        user.has_sandbox = true;
        let bought = Earnings::of_purchase(Unlock::Hero("dancer".into()));
        user.reveals = Some(Reveals::new(bought, false));
        Self {
            interface,
            uis,
            plan,
            user,
            question,
            run,
            viewer: None,
            size: REFERENCE_SIZE,
            beneath: Vec::new(),
            screen_age: 3.0,
            events: Vec::new(),
            seconds: 0.0,
            camera: Camera::default(),
            problems: BTreeSet::new(),
            home,
        }
    }

    pub(super) fn in_english() -> Self {
        let mut harness = Self::new();
        harness.interface.set_language(Some("en"), &harness.uis);
        harness
    }

    /// Returns all the text that a screen shows.
    pub(super) fn words(&mut self, screen: Screen) -> String {
        self.show(screen);
        self.shown_words(screen)
    }

    /// Like [`words`](Self::words), without filling the screen in again.
    pub(super) fn shown_words(&self, screen: Screen) -> String {
        let nodes =
            self.uis[self.interface.ui].traverse_iter(self.interface.tree.screens[screen as usize]);
        let shown = nodes.filter(|(_, node)| node.is_globally_visible());
        shown
            .filter_map(|(_, node)| Some(node.query_component::<text::Text>()?.text() + "\n"))
            .collect()
    }

    pub(super) fn command_of(&mut self, screen: Screen, press: Press) -> Option<Command> {
        self.show(screen);
        self.with(screen, |interface, uis, ctx| interface.handle_press(press, uis, ctx)).0
    }

    /// `arenas` are ids with spaces between them, of which the first is selected.
    pub(super) fn plan(&mut self, arenas: &str, setup: Setup) {
        let (files, content) = (GameFiles::shipped(), self.plan.content().clone());
        let engine = crate::ui::test_engine(&files);
        let load = |arena| Level::load(arena, &engine, &files, &content).ok().unwrap();
        let levels = arenas.split(' ').map(load).collect();
        self.plan = Plan::new(&GameData { files, content, engine, levels }, setup, None);
    }

    pub(super) fn with<T>(
        &mut self,
        screen: Screen,
        work: impl FnOnce(&mut Interface, &mut UiContainer, &UiContext) -> T,
    ) -> T {
        let ctx = UiContext {
            plan: &self.plan,
            user: &self.user,
            run: &self.run,
            viewer: self.viewer.as_ref(),
            events: &self.events,
            feats: &[],
            retry_time: self.run.retry_time(),
            is_modded: self.plan.is_modded(),
            is_new_run: false,
            screens: &[&self.beneath[..], &[screen]].concat(),
            screen_age: self.screen_age,
            question: Some(&self.question),
            is_on_pad: false,
            seconds: self.seconds,
            camera: &self.camera,
            elites: &[],
            size: self.size,
        };
        work(&mut self.interface, &mut self.uis, &ctx)
    }

    pub(super) fn lay_out(&mut self) {
        let ui = &mut self.uis[self.interface.ui];
        while ui.poll_message().is_some() {}
        ui.update(self.size.to_array().into(), 0.0, &Default::default());
    }

    pub(super) fn show(&mut self, screen: Screen) {
        self.with(screen, |interface, uis, ctx| interface.update(uis, ctx));
        self.lay_out();
    }

    pub(super) fn shows(&self, screen: Screen, widget: &str) -> bool {
        let root = self.interface.tree.screens[screen as usize];
        self.uis[self.interface.ui].find_by_name(root, widget).unwrap().1.is_globally_visible()
    }

    /// Returns a widget's bounds in pixels, if it is shown.
    pub(super) fn bounds(&self, screen: Screen, widget: &str) -> Option<Rect<f32>> {
        let root = self.interface.tree.screens[screen as usize];
        let (_, node) = self.uis[self.interface.ui].find_by_name(root, widget).unwrap();
        node.is_globally_visible().then(|| node.screen_bounds())
    }

    /// Returns the first widget with the second name inside the one with the first.
    pub(super) fn widget(&self, screen: Screen, [outer, inner]: [&str; 2]) -> &UiNode {
        let ui = &self.uis[self.interface.ui];
        let root = self.interface.tree.screens[screen as usize];
        ui.find_by_name(ui.find_by_name(root, outer).unwrap().0, inner).unwrap().1
    }

    pub(super) fn opacity(&self, screen: Screen, path: [&str; 2]) -> f32 {
        self.widget(screen, path).opacity().unwrap_or(1.0)
    }

    /// Returns each target's cell, its centre in pixels, and its action.
    pub(super) fn targets(&mut self, screen: Screen) -> Vec<(GridCell, Vec2, builder::Action)> {
        let targets = self.with(screen, |interface, uis, ctx| {
            interface.with_menu(&uis[interface.ui], ctx, |_, _, menu| {
                menu.targets
                    .iter()
                    .map(|it| (it.cell, it.widget.centre(), it.action.clone()))
                    .collect()
            })
        });
        targets.unwrap_or_default()
    }

    pub(super) fn open_tab(&mut self, screen: Screen, tab: usize) {
        self.show(screen);
        self.interface.states[screen as usize].tab = tab;
        self.show(screen);
    }

    /// Whether a target of the screen sends this command.
    pub(super) fn offers(&mut self, screen: Screen, command: Command) -> bool {
        self.show(screen);
        self.targets(screen).iter().any(|it| it.2 == command.clone().into())
    }

    /// Replaces the player's folder with one that holds a profile of the first release.
    pub(super) fn open_old_profile(&mut self) {
        let folder = self.home.path().join("old");
        let sample = include_bytes!("../../../../../tests/samples/format-1.gvprofile");
        std::fs::create_dir(&folder).unwrap();
        std::fs::write(folder.join("profile.gvprofile"), sample).unwrap();
        self.user = UserState::open(Some(folder));
    }

    /// Shows each tab and page of a screen in turn.
    pub(super) fn each_view(&mut self, screen: Screen, mut visit: impl FnMut(&mut Self)) {
        self.show(screen);
        let tabs = self
            .targets(screen)
            .iter()
            .filter(|it| matches!(it.2, builder::Action::Tab(_)))
            .count();
        for (tab, page) in (0..tabs.max(1)).flat_map(|tab| (0..MAX_PAGES).map(move |it| (tab, it)))
        {
            let state = &mut self.interface.states[screen as usize];
            (state.tab, state.page, state.focus) = (tab, page, None);
            self.show(screen);
            // A page exists if the one that is shown in its place leads back to the page before it.
            let is_back = |it: &builder::Action| *it == builder::Action::Page(page.wrapping_sub(1));
            let turns = self.targets(screen).into_iter().map(|it| it.2);
            if page == 0
                || turns
                    .filter(|it| matches!(it, builder::Action::Page(_)))
                    .take(1)
                    .any(|it| is_back(&it))
            {
                visit(self);
            }
        }
    }

    pub(super) fn picture(&mut self, screen: Screen, widget: &str) -> Option<TextureResource> {
        self.show(screen);
        let root = self.interface.tree.screens[screen as usize];
        self.uis[self.interface.ui]
            .find_by_name(root, widget)?
            .1
            .cast::<Image>()?
            .texture
            .clone_inner()
    }

    pub(super) fn check_text(&mut self, screen: Screen) {
        let ui = &self.uis[self.interface.ui];
        let tolerance = OVERFLOW_TOLERANCE * (self.size / REFERENCE_SIZE).min_element();
        let mut all_text_bounds: Vec<(String, Rect<f32>)> = Vec::new();
        for (_, node) in ui.traverse_iter(self.interface.tree.screens[screen as usize]) {
            let Some(label) =
                node.query_component::<text::Text>().filter(|_| node.is_globally_visible())
            else {
                continue;
            };
            let (words, formatted) = (label.text(), label.formatted_text.borrow());
            let glyphs =
                formatted.get_glyphs().iter().map(|it| it.bounds).filter(|it| it.w() > 0.0);
            let Some(text_bounds) = glyphs.reduce(|mut union, glyph| {
                union.extend_to_contain(glyph);
                union
            }) else {
                continue;
            };
            let text_bounds =
                text_bounds.transform(node.visual_transform()).deflate(tolerance, tolerance);
            let holds = |bounds: Rect<f32>| {
                bounds.contains(text_bounds.left_top_corner())
                    && bounds.contains(text_bounds.right_bottom_corner())
            };
            if !holds(node.screen_bounds()) || !holds(Rect::new(0.0, 0.0, self.size.x, self.size.y))
            {
                self.problems.insert(format!("{screen:?}: `{words}` is clipped"));
            }
            for (other, _) in
                all_text_bounds.iter().filter(|(_, other)| other.intersects(text_bounds))
            {
                self.problems.insert(format!("{screen:?}: `{words}` overlaps `{other}`"));
            }
            let is_message_id = |prefix: &&str| words.contains(prefix);
            if [
                "{", "codex-", "feats-", "reveal-", "results-", "figure-", "when-", "if-", "per-",
                "does-", "term-",
            ]
            .iter()
            .any(is_message_id)
            {
                self.problems.insert(format!("{screen:?}: `{words}` lacks a message or a value"));
            }
            all_text_bounds.push((words, text_bounds));
        }
    }

    /// Shows these cards in place of those of the run's offer.
    pub(super) fn deal(&mut self, hand: &[Card]) {
        self.deal_as("cards", hand);
    }

    /// `look` is `cards`, `blessings` or `counter`, whatever the kind of the run's offer.
    fn deal_as(&mut self, look: &str, hand: &[Card]) {
        self.show(Screen::Cards);
        self.with(Screen::Cards, |interface, uis, ctx| {
            let root = interface.tree.screen(&uis[interface.ui], Screen::Cards);
            for name in ["cards", "blessings", "counter", "epilogue", "merchant"] {
                root.optional(name).show(name == look);
            }
            let list = root.child(look).find("wares").unwrap_or(root.child(look));
            list.list(hand, |widget, &card| {
                card::show(widget, card, 0, &interface.assets, ctx.run)
            });
        });
        self.lay_out();
    }

    /// Checks each card in every look that it can have.
    pub(super) fn check_cards(&mut self, cards: &[Card]) {
        for look in ["cards", "blessings", "counter"] {
            let has_look = |card: &&Card| match card {
                Card::Blessing { .. } => look != "counter",
                Card::Item { .. } | Card::Mutation { .. } | Card::Contract => look != "blessings",
                _ => look == "cards",
            };
            for hand in Vec::from_iter(cards.iter().filter(has_look).copied()).chunks(5) {
                self.deal_as(look, hand);
                self.check_text(Screen::Cards);
            }
        }
    }

    pub(super) fn check_every_screen(&mut self, with_each_focus: bool) {
        for &screen in Screen::VARIANTS.iter().filter(|it| **it != Screen::Cards) {
            self.each_view(screen, |harness| {
                harness.check_text(screen);
                if with_each_focus
                    && matches!(screen, Screen::Codex | Screen::Pause | Screen::Settings)
                {
                    harness.check_each_focus(screen);
                }
            });
        }
    }

    /// Checks the text with the focus on each target in turn, since that may show details.
    pub(super) fn check_each_focus(&mut self, screen: Screen) {
        self.check_text(screen);
        for (cell, ..) in self.targets(screen) {
            self.interface.states[screen as usize].focus = Some(cell);
            self.show(screen);
            self.check_text(screen);
        }
    }

    pub(super) fn in_each_language(&mut self, mut work: impl FnMut(&mut Self)) {
        for language in self.interface.assets.text.languages().map(String::from).collect::<Vec<_>>()
        {
            self.interface.set_language(Some(&language), &self.uis);
            work(self);
        }
    }

    pub(super) fn assert_clean(&self) {
        assert!(self.problems.is_empty(), "{:#?}", self.problems);
    }
}
