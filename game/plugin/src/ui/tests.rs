//! Every screen laid out without a window, in every language: no text is clipped or overlaps, and
//! all that can be chosen is reached by keys, and by the mouse.

use super::{page::Spot, *};
use crate::{
    files::GameFiles,
    game::{Notice, World, fast_forward, fast_forward_to_offer},
    level::Level,
    text::Text,
};
use fyrox::{core::math::Rect, graph::SceneGraph, gui::text};
use gv_rules::{
    bot::Bot,
    content::{Content, Fault},
    run::{Card, Setup},
    scenario::Scenario,
    time::ticks,
};
use std::{collections::BTreeSet, sync::Arc};

/// Pixels by which a glyph's padding may pass an edge, at the design's size.
const SLACK: f32 = 2.5;

struct Bench {
    interface: Interface,
    all: UiContainer,
    plan: Plan,
    desk: Desk,
    run: Run,
    size: Vec2,
    complaints: BTreeSet<String>,
    _home: tempfile::TempDir,
}

impl Bench {
    /// Late in a run with a full build, for a player with a long name, scores, replays and a mod.
    fn new() -> Self {
        let files = GameFiles::shipped();
        let content = Arc::new(Content::load(&files).unwrap());
        let engine = crate::engine::start(&files, None).unwrap();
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
        [Screen::Scores, Screen::Replays].into_iter().for_each(|screen| desk.list_for(screen));
        desk.saves = desk.home.replays();
        desk.has_sandbox = true;
        Self {
            interface,
            all,
            plan,
            desk,
            run,
            size: DESIGN_SIZE,
            complaints: BTreeSet::new(),
            _home: home,
        }
    }

    fn with<T>(
        &mut self,
        screen: Screen,
        work: impl FnOnce(&mut Interface, &UiContainer, &Situation) -> T,
    ) -> T {
        let situation = Situation {
            plan: &self.plan,
            desk: &self.desk,
            run: &self.run,
            viewing: None,
            events: &[],
            is_new_run: false,
            screens: &[screen],
            screen_age: 1.0,
            is_on_pad: false,
            seconds: 0.0,
            camera: &Camera::default(),
            size: self.size,
        };
        work(&mut self.interface, &self.all, &situation)
    }

    fn lay_out(&mut self) {
        let ui = &mut self.all[self.interface.ui];
        while ui.poll_message().is_some() {}
        ui.update(self.size.to_array().into(), 0.0, &Default::default());
    }

    fn show(&mut self, screen: Screen) {
        // The first finds where the focus is.
        for _ in 0..2 {
            self.with(screen, |interface, all, situation| interface.update(all, situation));
            self.lay_out();
        }
    }

    /// Each target's spot, its middle in pixels, and what it does.
    fn targets(&mut self, screen: Screen) -> Vec<(Spot, Vec2, page::Action)> {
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
    fn each_view(&mut self, screen: Screen, mut visit: impl FnMut(&mut Self)) {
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

    fn read(&mut self, screen: Screen) {
        let ui = &self.all[self.interface.ui];
        let slack = SLACK * (self.size / DESIGN_SIZE).min_element();
        let mut inks: Vec<(String, Rect<f32>)> = Vec::new();
        for (_, node) in ui.traverse_iter(self.interface.assembly.screens[screen as usize]) {
            let Some(label) = node.cast::<text::Text>().filter(|_| node.is_globally_visible())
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

    fn read_every_screen(&mut self, with_each_focus: bool) {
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

    fn in_each_language(&mut self, mut work: impl FnMut(&mut Self)) {
        for language in self.interface.kit.text.languages().map(String::from).collect::<Vec<_>>() {
            self.interface.speak(Some(&language), &self.all);
            work(self);
        }
    }

    fn assert_clean(&self) {
        assert!(self.complaints.is_empty(), "{:#?}", self.complaints);
    }
}

#[test]
fn no_text_is_clipped_or_overlaps_on_any_screen_from_720p_to_4k_and_21_to_9() {
    let mut bench = Bench::new();
    let faults =
        vec![
            Fault::in_file("mods/a/content/artifacts/shark_shot.toml", "a long cause ".repeat(30));
            20
        ];
    bench.desk.notices.push_back(Notice::BrokenMods(faults.clone()));
    (bench.desk.live_faults, bench.desk.settings.ui_scale) = (faults, 110);
    bench.in_each_language(|bench| {
        for size in [[1280.0, 720.0], [3840.0, 2160.0], [2560.0, 1080.0]].map(Vec2::from) {
            bench.size = size;
            bench.read_every_screen(size == DESIGN_SIZE);
        }
    });
    bench.assert_clean();
}

#[test]
fn the_text_of_every_card_at_every_level_fits() {
    let mut bench = Bench::new();
    fast_forward_to_offer(&mut bench.run, &mut Bot::named("expert", 1).unwrap(), 0).unwrap();
    let content = bench.plan.content().clone();
    let artifacts = content.artifacts.iter().flat_map(|(artifact, it)| {
        (1..=content.rules.cards.top_level(it)).map(move |level| Card::Artifact { artifact, level })
    });
    let blessings = content
        .effects
        .iter()
        .filter(|it| it.1.blessing)
        .map(|(effect, _)| Card::Blessing { effect });
    let cards: Vec<_> = (artifacts.chain(blessings))
        .chain(content.items.iter().map(|(item, _)| Card::Item { item }))
        .chain([Card::Heal, Card::Gold, Card::Score, Card::Contract, Card::Finish, Card::KeepGoing])
        .collect();
    bench.in_each_language(|bench| {
        bench.show(Screen::Cards);
        for hand in cards.chunks(5) {
            bench.with(Screen::Cards, |interface, all, situation| {
                let list =
                    interface.assembly.screen(&all[interface.ui], Screen::Cards).child("cards");
                list.list(hand, |widget, &card| {
                    cards::show(widget, card, 0, &interface.kit, situation.run)
                });
            });
            bench.lay_out();
            bench.read(Screen::Cards);
        }
    });
    bench.assert_clean();
}

#[test]
fn the_text_of_every_stage_of_every_trial_fits() {
    let mut bench = Bench::new();
    let (content, files) = (bench.plan.content().clone(), GameFiles::shipped());
    let engine = crate::engine::start(&files, None).unwrap();
    for (id, trial) in content.trials.iter() {
        let arena = Level::load(&trial.arena, &engine, &files, &content).ok().unwrap().arena;
        let setup = Setup { trial: Some(content.trials.name(id).into()), ..Setup::default() };
        bench.run = Run::new(content.clone(), arena, &setup).unwrap();
        let (mut bot, mut stages_read) = (Bot::named("expert", 0).unwrap(), 0);
        while !bench.run.is_over() {
            if bench.run.trial().unwrap().index == stages_read {
                stages_read += 1;
                bench.in_each_language(|bench| {
                    bench.show(Screen::Hud);
                    bench.read(Screen::Hud);
                });
            }
            bot.play(&mut bench.run);
        }
        assert_eq!(stages_read, trial.stages.len());
    }
    bench.assert_clean();
}

/// A pad's d-pad and stick give the same presses as the arrows.
#[test]
fn every_target_is_reached_by_the_arrows_and_by_the_mouse() {
    let mut bench = Bench::new();
    bench.desk.notices.push_back(Notice::Refusal("no".into()));
    fast_forward_to_offer(&mut bench.run, &mut Bot::named("expert", 1).unwrap(), 0).unwrap();
    let menus = Screen::VARIANTS
        .iter()
        .filter(|it| !matches!(it, Screen::Hud | Screen::Watch | Screen::Status));
    for &screen in menus {
        bench.each_view(screen, |bench| {
            let (targets, start) =
                (bench.targets(screen), bench.interface.places[screen as usize].clone());
            let mut after = |from: Option<Spot>, press| {
                bench.interface.places[screen as usize] = Place { focus: from, ..start.clone() };
                bench.with(screen, |interface, all, situation| {
                    interface.answer(press, all, situation)
                });
                bench.interface.places[screen as usize].focus.unwrap()
            };
            let (mut reached, mut next) = (vec![start.focus.unwrap()], 0);
            while let Some(&from) = reached.get(next) {
                for press in [Press::Up, Press::Down, Press::Left, Press::Right] {
                    reached
                        .extend(Some(after(Some(from), press)).filter(|it| !reached.contains(it)));
                }
                next += 1;
            }
            assert!(!targets.is_empty(), "{screen:?} has nothing to choose");
            for (spot, middle, action) in targets {
                assert!(reached.contains(&spot), "{screen:?}: no keys lead to {action:?}");
                assert_eq!(
                    after(start.focus, Press::Point(middle)),
                    spot,
                    "{screen:?}: {action:?}"
                );
            }
        });
    }
}
