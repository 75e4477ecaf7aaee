//! The interface without a window, and a reader of what it shows.

use crate::{
    state::{Desk, Plan, World, fast_forward},
    ui::{
        Question,
        menu::page::{self, Spot},
        situation::DESIGN_SIZE,
        *,
    },
};
use fyrox::{core::math::Rect, graph::SceneGraph, gui::text};
use gv_render::Camera;
use gv_resources::{files::GameFiles, level::Level, text::Text};
use gv_rules::{
    bot::Bot,
    content::{Content, Scenario},
    replay::Recording,
    run::Setup,
    time::ticks,
};
use std::{collections::BTreeSet, sync::Arc};

/// Pixels by which a glyph's padding may pass an edge, at the design's size.
const SLACK: f32 = 2.5;

pub(super) struct Bench {
    pub(super) interface: Interface,
    pub(super) all: UiContainer,
    pub(super) plan: Plan,
    pub(super) desk: Desk,
    pub(super) question: (Question, Command),
    pub(super) run: Recording,
    pub(super) size: Vec2,
    /// The screens that are open under the one that is shown.
    pub(super) beneath: Vec<Screen>,
    complaints: BTreeSet<String>,
    _home: tempfile::TempDir,
}

impl Bench {
    /// Late in a run with a full build, for a player with a long name, scores, replays and a mod.
    pub(super) fn new() -> Self {
        let files = GameFiles::shipped();
        let content = Arc::new(Content::load(&files).unwrap());
        let engine = crate::ui::test_engine(&files);
        let levels = vec![Level::load("forest", &engine, &files, &content).ok().unwrap()];
        let (mut all, layouts) = (UiContainer::new(), Layouts::load(&files, &engine).unwrap());
        let (icons, text) = (Icons::load(&files, &content).unwrap(), Text::load(&files).unwrap());
        let interface = Interface::new(&mut all, layouts, icons, text);
        let scenario = Scenario {
            spawners: true,
            invulnerable: true,
            score: 8e7,
            gold: 9999,
            xp: 9000,
            ..Default::default()
        };
        let world = World { files, content, engine, levels };
        let plan = Plan::new(&world, Setup { scenario: Some(scenario), ..Setup::default() }, None);
        let mut run = plan.start(1).unwrap();
        fast_forward(&mut run, &mut Bot::named("expert", 1).unwrap(), ticks(182.0));
        let home = tempfile::tempdir().unwrap();
        std::fs::create_dir_all(home.path().join("mods").join("a mod ".repeat(12))).unwrap();
        let mut desk = Desk::open(Some(home.path().into()));
        desk.home.rename("뷁뷁힘힘힘힘힘힘힘힘힘힘");
        let mut ticket = desk.home.begin_run(&run, &world.files);
        desk.finish = Some(desk.home.finish_run(&mut ticket, &run));
        [Screen::Scores, Screen::Replays]
            .into_iter()
            .for_each(|screen| screen.load_lists(&mut desk));
        desk.saves = desk.home.replays();
        let question = (Question::DropRun, Command::DropRun(desk.saves[0].path.clone()));
        desk.has_sandbox = true;
        Self {
            interface,
            all,
            plan,
            desk,
            question,
            run,
            size: DESIGN_SIZE,
            beneath: Vec::new(),
            complaints: BTreeSet::new(),
            _home: home,
        }
    }

    pub(super) fn with<T>(
        &mut self,
        screen: Screen,
        work: impl FnOnce(&mut Interface, &mut UiContainer, &Situation) -> T,
    ) -> T {
        let situation = Situation {
            plan: &self.plan,
            desk: &self.desk,
            run: &self.run,
            viewing: None,
            events: &[],
            is_new_run: false,
            screens: &[&self.beneath[..], &[screen]].concat(),
            screen_age: 3.0,
            question: Some(&self.question),
            is_on_pad: false,
            seconds: 0.0,
            camera: &Camera::default(),
            elites: &[],
            size: self.size,
        };
        work(&mut self.interface, &mut self.all, &situation)
    }

    pub(super) fn lay_out(&mut self) {
        let ui = &mut self.all[self.interface.ui];
        while ui.poll_message().is_some() {}
        ui.update(self.size.to_array().into(), 0.0, &Default::default());
    }

    pub(super) fn show(&mut self, screen: Screen) {
        self.with(screen, |interface, all, situation| interface.update(all, situation));
        self.lay_out();
    }

    pub(super) fn shows(&self, screen: Screen, widget: &str) -> bool {
        let root = self.interface.assembly.screens[screen as usize];
        self.all[self.interface.ui].find_by_name(root, widget).unwrap().1.is_globally_visible()
    }

    /// Each target's spot, its middle in pixels, and what it does.
    pub(super) fn targets(&mut self, screen: Screen) -> Vec<(Spot, Vec2, page::Action)> {
        let targets = self.with(screen, |interface, all, situation| {
            interface.with_page(&all[interface.ui], situation, |_, _, page| {
                page.targets
                    .iter()
                    .map(|it| (it.spot, it.widget.middle(), it.action.clone()))
                    .collect()
            })
        });
        targets.unwrap_or_default()
    }

    /// Shows each tab and leaf of a screen in turn.
    pub(super) fn each_view(&mut self, screen: Screen, mut visit: impl FnMut(&mut Self)) {
        self.show(screen);
        let tabs =
            self.targets(screen).iter().filter(|it| matches!(it.2, page::Action::Tab(_))).count();
        for (tab, leaf) in (0..tabs.max(1)).flat_map(|tab| [(tab, 0), (tab, 1)]) {
            let place = &mut self.interface.places[screen as usize];
            (place.tab, place.leaf, place.focus) = (tab, leaf, None);
            self.show(screen);
            if leaf == 0
                || self.targets(screen).iter().any(|it| matches!(it.2, page::Action::Leaf(_)))
            {
                visit(self);
            }
        }
    }

    pub(super) fn read(&mut self, screen: Screen) {
        let ui = &self.all[self.interface.ui];
        let slack = SLACK * (self.size / DESIGN_SIZE).min_element();
        let mut inks: Vec<(String, Rect<f32>)> = Vec::new();
        for (_, node) in ui.traverse_iter(self.interface.assembly.screens[screen as usize]) {
            let Some(label) =
                node.query_component::<text::Text>().filter(|_| node.is_globally_visible())
            else {
                continue;
            };
            let (words, formatted) = (label.text(), label.formatted_text.borrow());
            let glyphs =
                formatted.get_glyphs().iter().map(|it| it.bounds).filter(|it| it.w() > 0.0);
            let Some(ink) = glyphs.reduce(|mut all, glyph| {
                all.extend_to_contain(glyph);
                all
            }) else {
                continue;
            };
            let ink = ink.transform(node.visual_transform()).deflate(slack, slack);
            let holds = |room: Rect<f32>| {
                room.contains(ink.left_top_corner()) && room.contains(ink.right_bottom_corner())
            };
            if !holds(node.screen_bounds()) || !holds(Rect::new(0.0, 0.0, self.size.x, self.size.y))
            {
                self.complaints.insert(format!("{screen:?}: `{words}` is clipped"));
            }
            for (other, _) in inks.iter().filter(|(_, other)| other.intersects(ink)) {
                self.complaints.insert(format!("{screen:?}: `{words}` overlaps `{other}`"));
            }
            inks.push((words, ink));
        }
    }

    pub(super) fn read_every_screen(&mut self, with_each_focus: bool) {
        for &screen in Screen::VARIANTS.iter().filter(|it| **it != Screen::Cards) {
            self.each_view(screen, |bench| {
                bench.read(screen);
                let has_details =
                    with_each_focus && matches!(screen, Screen::Codex | Screen::Settings);
                for (spot, ..) in bench.targets(screen).into_iter().filter(|_| has_details) {
                    bench.interface.places[screen as usize].focus = Some(spot);
                    bench.show(screen);
                    bench.read(screen);
                }
            });
        }
    }

    pub(super) fn in_each_language(&mut self, mut work: impl FnMut(&mut Self)) {
        for language in self.interface.kit.text.languages().map(String::from).collect::<Vec<_>>() {
            self.interface.speak(Some(&language), &self.all);
            work(self);
        }
    }

    pub(super) fn assert_clean(&self) {
        assert!(self.complaints.is_empty(), "{:#?}", self.complaints);
    }
}
