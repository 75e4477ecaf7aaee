//! Every screen laid out without a window, in every language: no text is clipped or overlaps, and
//! all that can be chosen is reached by keys, and by the mouse.

mod bench;
mod bindings;
mod wording;

use super::{
    menu::page::{self, Spot},
    situation::DESIGN_SIZE,
    widgets::card,
    *,
};
use crate::state::{Notice, fast_forward_to_offer};
use bench::Bench;
use fyrox::{graph::SceneGraph, gui::text};
use gv_resources::{files::GameFiles, level::Level};
use gv_rules::{
    bot::Bot,
    content::{DataFiles, Fault},
    replay::Recording,
    run::{Card, OfferKind, Setup},
};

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
                    card::show(widget, card, 0, &interface.kit, situation.run)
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
    let engine = crate::ui::test_engine(&files);
    for (id, trial) in content.trials.iter() {
        let arena = Level::load(&trial.arena, &engine, &files, &content).ok().unwrap().arena;
        let setup = Setup { trial: Some(content.trials.name(id).into()), ..Setup::default() };
        bench.run = Recording::new(content.clone(), arena, &setup).unwrap();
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

#[test]
fn a_screen_is_whole_on_its_first_frame() {
    let mut bench = Bench::new();
    fast_forward_to_offer(&mut bench.run, &mut Bot::named("expert", 1).unwrap(), 0).unwrap();
    for &screen in Screen::VARIANTS {
        let [first, second] = [(); 2].map(|()| {
            bench.show(screen);
            let drawing = bench.interface.drawing(&mut bench.all, bench.size);
            drawing.get_vertices().iter().map(|it| (it.pos, it.color)).collect::<Vec<_>>()
        });
        assert!(first == second, "{screen:?} changed on its second frame");
    }
}

#[test]
fn the_hud_of_a_full_build_takes_few_draw_calls() {
    let mut bench = Bench::new();
    bench.show(Screen::Hud);
    let calls = bench.interface.drawing(&mut bench.all, bench.size).get_commands().len();
    // Each artifact's icon is a texture of its own.
    assert!((10..=32).contains(&(calls - bench.run.artifacts().len())), "{calls} calls");
}

#[test]
fn the_title_keeps_its_picture_but_not_its_buttons_behind_a_notice() {
    let mut bench = Bench::new();
    bench.desk.notices.push_back(Notice::Refusal("no".into()));
    bench.beneath = vec![Screen::Title];
    for (top, expected) in [(Screen::Notice, [true, false]), (Screen::Codex, [false, false])] {
        bench.show(top);
        assert_eq!(["logo", "play"].map(|name| bench.shows(Screen::Title, name)), expected);
    }
}

#[test]
fn a_hero_without_a_figure_shows_the_portrait() {
    let mut bench = Bench::new();
    let content = bench.plan.content().clone();
    let mut pictures = |icons| {
        bench.interface.set_icons(icons);
        bench.show(Screen::Results);
        ["figure", "portrait"].map(|name| bench.shows(Screen::Results, name))
    };
    let files = GameFiles::shipped();
    assert_eq!(pictures(Icons::load(&files, &content).unwrap()), [true, false]);
    let (mut icons_alone, folder) = (GameFiles::default(), env!("CARGO_MANIFEST_DIR"));
    for path in files.paths().into_iter().filter(|path| path.starts_with("icons/")) {
        icons_alone.insert(path.into(), format!("{folder}/../../data/{path}").into());
    }
    assert_eq!(pictures(Icons::load(&icons_alone, &content).unwrap()), [false, true]);
}

#[test]
fn a_fourth_hero_is_on_a_leaf_that_the_footer_turns_to() {
    let (mut bench, mut files) = (Bench::new(), GameFiles::shipped());
    let ranger = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/content/heroes/ranger.toml");
    files.insert("content/heroes/twin.toml".into(), ranger.into());
    let content = std::sync::Arc::new(gv_rules::content::Content::load(&files).unwrap());
    let (dearest, _) = content.heroes.iter().max_by_key(|(_, hero)| hero.price).unwrap();
    bench.plan.retune(content);
    bench.show(Screen::Setup);
    let (.., last) = bench.targets(Screen::Setup).pop().unwrap();
    assert!(last == Command::Cast(dearest).into() && bench.shows(Screen::Setup, "next"));
}

#[test]
fn each_ware_shows_its_price_and_the_purse_what_the_hero_has() {
    let mut bench = Bench::new();
    let mut bot = Bot::named("expert", 1).unwrap();
    while bench.run.offer().is_none_or(|offer| offer.kind != OfferKind::Shop) {
        assert!(bench.run.now() < 36_000, "the bot met no merchant");
        bot.play(&mut bench.run);
    }
    bench.show(Screen::Cards);
    let (run, ui) = (&bench.run, &bench.all[bench.interface.ui]);
    let prices = run.offer().unwrap().cards.iter().filter_map(|card| card.price(run.content()));
    let gold = |amount: u32| bench.interface.kit.gold(amount.into());
    let mut expected = Vec::from_iter(prices.chain([run.hero().gold]).map(gold));
    let root = bench.interface.assembly.screens[Screen::Cards as usize];
    let labels =
        ui.traverse_iter(root).filter(|(_, it)| it.name() == "gold" && it.is_globally_visible());
    let mut shown =
        Vec::from_iter(labels.map(|(_, it)| it.query_component::<text::Text>().unwrap().text()));
    [&mut shown, &mut expected].into_iter().for_each(|it| it.sort());
    assert_eq!(shown, expected);
}

#[test]
fn the_hud_follows_both_the_run_and_the_language() {
    let mut bench = Bench::new();
    bench.interface.speak(Some("en"), &bench.all);
    let read = |bench: &mut Bench, name| {
        bench.show(Screen::Hud);
        let (ui, root) = (
            &bench.all[bench.interface.ui],
            bench.interface.assembly.screens[Screen::Hud as usize],
        );
        ui.find_by_name(root, name).unwrap().1.query_component::<text::Text>().unwrap().text()
    };
    assert_eq!(read(&mut bench, "clock"), "3:02");
    let english = read(&mut bench, "countdown");
    bench.interface.speak(Some("ko"), &bench.all);
    assert_ne!(read(&mut bench, "countdown"), english);
    crate::state::fast_forward(&mut bench.run, &mut Bot::named("expert", 1).unwrap(), 183 * 60);
    assert_eq!(read(&mut bench, "clock"), "3:03");
}
