//! Lays out every screen in every language, without a window. No text may be clipped or overlap,
//! and every target must be reachable by keyboard and by mouse.

mod builds;
mod career;
mod codex;
mod harness;
mod hud;
mod lists;
mod mods;
mod moments;
mod older_layouts;
mod settings;
mod wording;
mod worlds;

use super::{
    context::REFERENCE_SIZE,
    menu::builder::{self, GridCell},
    *,
};
use crate::state::{Notice, fast_forward_to_offer};
use fyrox::{graph::SceneGraph, gui::text};
use gv_resources::{files::GameFiles, level::Level};
use gv_rules::{
    bot::Bot,
    content::{DataFiles, Diagnostic},
    replay::Recording,
    run::{Card, OfferKind, Setup},
};
use harness::Harness;

#[test]
fn no_text_is_clipped_or_overlaps_on_any_screen_from_720p_to_4k_and_21_to_9() {
    let mut harness = Harness::new();
    let faults = vec![
        Diagnostic::in_file(
            "mods/a/content/artifacts/shark_shot.toml",
            "a long cause ".repeat(30)
        );
        20
    ];
    harness.user.notices.push_back(Notice::BrokenMods(faults.clone()));
    (harness.user.reload_faults, harness.user.settings.ui_scale) = (faults, 110);
    harness.in_each_language(|harness| {
        for size in [[1280.0, 720.0], [3840.0, 2160.0], [2560.0, 1080.0]].map(Vec2::from) {
            harness.size = size;
            harness.check_every_screen(size == REFERENCE_SIZE);
        }
    });
    harness.assert_clean();
}

#[test]
fn the_text_of_every_card_at_every_level_fits() {
    let mut harness = Harness::new();
    fast_forward_to_offer(&mut harness.run, &mut Bot::named("expert", 1).unwrap(), 0, false)
        .unwrap();
    let content = harness.plan.content().clone();
    let artifacts = content.artifacts.iter().flat_map(|(artifact, it)| {
        (1..=content.rules.cards.top_level(it)).map(move |level| Card::Artifact { artifact, level })
    });
    let blessings = content
        .effects
        .iter()
        .filter(|it| it.1.blessing)
        .map(|(effect, _)| Card::Blessing { effect });
    let cards: Vec<_> = (artifacts.chain(blessings))
        .chain(content.mutations.iter().map(|(mutation, _)| Card::Mutation { mutation }))
        .chain(content.masteries.iter().map(|(mastery, _)| Card::Mastery { mastery }))
        .chain(content.items.iter().map(|(item, _)| Card::Item { item }))
        .chain([Card::Heal, Card::Gold, Card::Score, Card::Finish, Card::KeepGoing])
        .chain(content.contract_terms(None).map(|_| Card::Contract))
        .collect();
    harness.in_each_language(|harness| harness.check_cards(&cards));
    harness.assert_clean();
}

#[test]
fn the_text_of_every_stage_of_every_trial_fits() {
    let mut harness = Harness::new();
    let (content, files) = (harness.plan.content().clone(), GameFiles::shipped());
    let engine = crate::ui::test_engine(&files);
    for (id, trial) in content.trials.iter() {
        let arena = Level::load(&trial.arena, &engine, &files, &content).ok().unwrap().arena;
        let setup = Setup { trial: Some(content.trials.name(id).into()), ..Setup::default() };
        harness.run = Recording::new(content.clone(), arena, &setup).unwrap();
        let (mut bot, mut stages_read) = (Bot::named("expert", 0).unwrap(), 0);
        while !harness.run.is_over() {
            if harness.run.trial().unwrap().index == stages_read {
                stages_read += 1;
                harness.in_each_language(|harness| {
                    harness.show(Screen::Hud);
                    harness.check_text(Screen::Hud);
                });
            }
            bot.play(&mut harness.run);
        }
        assert_eq!(stages_read, trial.stages.len());
    }
    harness.assert_clean();
}

/// A pad's d-pad and stick give the same presses as the arrows.
#[test]
fn every_target_is_reached_by_the_arrows_and_by_the_mouse() {
    let mut harness = Harness::new();
    harness.user.notices.push_back(Notice::Rejected("no".into()));
    fast_forward_to_offer(&mut harness.run, &mut Bot::named("expert", 1).unwrap(), 0, false)
        .unwrap();
    let menus = Screen::VARIANTS
        .iter()
        .filter(|it| !matches!(it, Screen::Hud | Screen::Talk | Screen::Watch | Screen::Status));
    for &screen in menus {
        harness.each_view(screen, |harness| {
            let (targets, start) =
                (harness.targets(screen), harness.interface.states[screen as usize].clone());
            let mut after = |from: Option<GridCell>, press| {
                harness.interface.states[screen as usize] =
                    MenuState { focus: from, ..start.clone() };
                harness.with(screen, |interface, uis, ctx| interface.handle_press(press, uis, ctx));
                harness.interface.states[screen as usize].focus.unwrap()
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
            for (cell, centre, action) in targets {
                assert!(reached.contains(&cell), "{screen:?}: no keys lead to {action:?}");
                assert_eq!(
                    after(start.focus, Press::Point(centre)),
                    cell,
                    "{screen:?}: {action:?}"
                );
            }
        });
    }
}

#[test]
fn a_screen_is_complete_on_its_first_frame() {
    let mut harness = Harness::new();
    fast_forward_to_offer(&mut harness.run, &mut Bot::named("expert", 1).unwrap(), 0, false)
        .unwrap();
    for &screen in Screen::VARIANTS {
        let [first, second] = [(); 2].map(|()| {
            harness.show(screen);
            let drawing = harness.interface.drawing(&mut harness.uis, harness.size);
            drawing.get_vertices().iter().map(|it| (it.pos, it.color)).collect::<Vec<_>>()
        });
        assert!(first == second, "{screen:?} changed on its second frame");
    }
}

#[test]
fn the_hud_of_a_full_build_takes_few_draw_calls() {
    let mut harness = Harness::new();
    harness.show(Screen::Hud);
    let calls = harness.interface.drawing(&mut harness.uis, harness.size).get_commands().len();
    // The icon of each artifact, mastery, perk and kind of site is a texture of its own.
    let artifacts = harness.run.artifacts().iter().map(|it| 1 + usize::from(it.mastery.is_some()));
    let sites = harness.run.sites().iter().filter(|it| it.is_seen).map(|it| it.kind.index());
    let sites = std::collections::BTreeSet::from_iter(sites).len();
    let icons = artifacts.sum::<usize>() + sites + widgets::perks::gained(&harness.run).count();
    assert!((10..=32).contains(&(calls - icons)), "{calls} calls with {icons} icons");
}

#[test]
fn the_title_keeps_its_picture_but_not_its_buttons_behind_a_notice() {
    let mut harness = Harness::new();
    harness.user.notices.push_back(Notice::Rejected("no".into()));
    harness.beneath = vec![Screen::Title];
    for (top, expected) in [(Screen::Notice, [true, false]), (Screen::Codex, [false, false])] {
        harness.show(top);
        assert_eq!(["logo", "play"].map(|name| harness.shows(Screen::Title, name)), expected);
    }
}

#[test]
fn a_hero_without_a_figure_shows_the_portrait() {
    let mut harness = Harness::new();
    let content = harness.plan.content().clone();
    let mut pictures = |icons| {
        harness.interface.set_icons(icons);
        harness.show(Screen::Results);
        ["figure", "portrait"].map(|name| harness.shows(Screen::Results, name))
    };
    let files = GameFiles::shipped();
    assert_eq!(pictures(Icons::load(&files, &content).unwrap()), [true, false]);
    let (mut icons_alone, folder) = (GameFiles::default(), env!("CARGO_MANIFEST_DIR"));
    let is_named = |path: &str| content.assets.iter().any(|(_, named)| named == path);
    for path in files.paths().into_iter().filter(|it| it.starts_with("icons/") || is_named(it)) {
        icons_alone.insert(path.into(), format!("{folder}/../../data/{path}").into());
    }
    assert_eq!(pictures(Icons::load(&icons_alone, &content).unwrap()), [false, true]);
}

#[test]
fn a_seventh_hero_is_on_a_page_that_the_footer_turns_to() {
    let (mut harness, mut files) = (Harness::new(), GameFiles::shipped());
    let ranger = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/content/heroes/ranger.toml");
    files.insert("content/heroes/twin.toml".into(), ranger.into());
    let content = std::sync::Arc::new(gv_rules::content::Content::load(&files).unwrap());
    let order = |id: &&str| content.unlock_order(&gv_rules::content::Unlock::Hero((*id).into()));
    let last_to_open =
        content.heroes.find(content.heroes.names().max_by_key(order).unwrap()).unwrap();
    harness.plan.set_content(content);
    harness.show(Screen::Setup);
    let (.., last) = harness.targets(Screen::Setup).pop().unwrap();
    assert!(
        last == Command::SelectHero(last_to_open).into() && harness.shows(Screen::Setup, "next")
    );
}

#[test]
fn each_ware_shows_its_price_and_the_heros_gold_is_shown() {
    let mut harness = Harness::new();
    let mut bot = Bot::named("expert", 1).unwrap();
    while harness.run.offer().is_none_or(|offer| offer.kind != OfferKind::Shop) {
        assert!(harness.run.now() < 36_000, "the bot met no merchant");
        bot.play(&mut harness.run);
    }
    harness.show(Screen::Cards);
    let (run, ui) = (&harness.run, &harness.uis[harness.interface.ui]);
    let prices = run.offer().unwrap().cards.iter().filter_map(|card| run.price_of(*card));
    let gold = |amount: u32| harness.interface.assets.gold(amount.into());
    let mut expected = Vec::from_iter(prices.chain([run.hero().gold]).map(gold));
    let root = harness.interface.tree.screens[Screen::Cards as usize];
    let labels =
        ui.traverse_iter(root).filter(|(_, it)| it.name() == "gold" && it.is_globally_visible());
    let mut shown =
        Vec::from_iter(labels.map(|(_, it)| it.query_component::<text::Text>().unwrap().text()));
    [&mut shown, &mut expected].into_iter().for_each(|it| it.sort());
    assert_eq!(shown, expected);
}

#[test]
fn the_hud_follows_both_the_run_and_the_language() {
    let mut harness = Harness::new();
    harness.interface.set_language(Some("en"), &harness.uis);
    let text_of = |harness: &mut Harness, name| {
        harness.show(Screen::Hud);
        let (ui, root) = (
            &harness.uis[harness.interface.ui],
            harness.interface.tree.screens[Screen::Hud as usize],
        );
        ui.find_by_name(root, name).unwrap().1.query_component::<text::Text>().unwrap().text()
    };
    assert_eq!(text_of(&mut harness, "clock"), "3:02");
    let english = text_of(&mut harness, "countdown");
    harness.interface.set_language(Some("ko"), &harness.uis);
    assert_ne!(text_of(&mut harness, "countdown"), english);
    crate::state::fast_forward(&mut harness.run, &mut Bot::named("expert", 1).unwrap(), 183 * 60);
    assert_eq!(text_of(&mut harness, "clock"), "3:03");
}
