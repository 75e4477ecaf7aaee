//! The moments of rewards, the endings, and the pictures that tell arenas and outcomes apart.

use super::{harness::Harness, *};
use crate::state::SetupOption;
use gv_rules::{arena::Arena, content::Scenario, run::Input};
use std::collections::BTreeSet;

pub(super) const REWARDS: [OfferKind; 5] = [
    OfferKind::Chest,
    OfferKind::Mutation,
    OfferKind::Blessing,
    OfferKind::Shop,
    OfferKind::Ending,
];

impl Harness {
    /// Starts a run in a bare arena with this id, beside a boss.
    fn start_duel(&mut self, arena: &str, boss: &str, more: &str) {
        let scenario = format!("monsters = [{{ id = '{boss}', at = [4, 0] }}]\n{more}");
        let scenario: Scenario = toml::from_str(&scenario).unwrap();
        let arena = Arena { id: arena.into(), radius: 20.0, ..Arena::default() };
        let setup = Setup { scenario: Some(scenario), ..Setup::default() };
        self.run = Recording::new(self.plan.content().clone(), arena, &setup).unwrap();
    }

    fn play_until(&mut self, kind: OfferKind) {
        let mut bot = Bot::named("expert", 1).unwrap();
        while self.run.offer().is_none_or(|offer| offer.kind != kind) {
            assert!(self.run.now() < 90_000 && !self.run.is_over(), "there was no {kind:?}");
            bot.play(&mut self.run);
        }
    }

    pub(super) fn win_in(&mut self, arena: &str) {
        let more = "invulnerable = true\ngive = ['eye_of_the_storm', 'wingmen', 'buried_hoard']";
        self.start_duel(arena, "mountain_golem", more);
        self.play_until(OfferKind::Ending);
    }

    /// Plays the run on to an offer. Only an ending comes from a new run.
    pub(super) fn reach_offer(&mut self, kind: OfferKind) {
        if kind == OfferKind::Ending {
            return self.win_in("forest");
        }
        self.play_until(kind);
    }

    /// Shows the cards at this age, and returns how opaque the first one is.
    fn first_card_at(&mut self, age: f32) -> f32 {
        self.screen_age = age;
        self.show(Screen::Cards);
        self.opacity(Screen::Cards, ["cards", "body"])
    }
}

#[test]
fn each_reward_has_its_own_scenery_and_its_text_fits_at_every_size() {
    let (mut harness, mut seen) = (Harness::new(), BTreeSet::new());
    for kind in REWARDS {
        harness.reach_offer(kind);
        harness.in_each_language(|harness| {
            for size in [[1280.0, 720.0], [1280.0, 800.0], [3840.0, 2160.0]] {
                harness.size = size.into();
                harness.show(Screen::Cards);
                harness.check_text(Screen::Cards);
            }
        });
        let stages = ["chest", "amber", "heavens", "stall", "dawn"];
        let shown =
            Vec::from_iter(stages.into_iter().filter(|it| harness.shows(Screen::Cards, it)));
        assert!(shown.len() == 1 && seen.insert(shown[0]), "{kind:?} shows {shown:?}");
    }
    harness.assert_clean();
}

#[test]
fn a_key_or_a_click_picks_the_same_card_during_a_moment_as_after_it() {
    let mut harness = Harness::new();
    for kind in REWARDS {
        harness.reach_offer(kind);
        let [during, after] = [INPUT_GUARD_SECONDS, 5.0].map(|age| {
            harness.screen_age = age;
            harness.show(Screen::Cards);
            let second = harness.targets(Screen::Cards)[1].1;
            [Press::Accept, Press::Control(Control::CARDS[1]), Press::Click(second)].map(|press| {
                harness.interface.reveal_clock = RevealClock::default();
                harness.command_of(Screen::Cards, press)
            })
        });
        assert_eq!(during, after, "{kind:?}");
        assert_eq!(during[2], Some(Command::Choose(Choice::Pick(1))), "{kind:?}");
    }
}

#[test]
fn a_chest_opens_within_a_second_and_only_once_and_a_key_skips_it() {
    let mut harness = Harness::new();
    harness.reach_offer(OfferKind::Chest);
    assert_eq!([0.0, 0.3, 0.8].map(|age| harness.first_card_at(age)), [0.0, 0.0, 1.0]);
    // The screen's age starts again with each new hand.
    assert_eq!(harness.first_card_at(0.1), 1.0);
    for (press, opacity) in [(Press::Point(Vec2::ZERO), 0.0), (Press::Right, 1.0)] {
        harness.interface.reveal_clock = RevealClock::default();
        harness.first_card_at(0.3);
        harness.command_of(Screen::Cards, press);
        assert_eq!(harness.first_card_at(0.31), opacity, "{press:?}");
    }
}

#[test]
fn a_chests_card_narrows_to_its_edge_and_widens_face_up() {
    let mut harness = Harness::new();
    harness.reach_offer(OfferKind::Chest);
    let sides = [(0.52, "backs"), (0.62, "backs"), (0.68, "body"), (0.8, "body")];
    let [back, narrow_back, narrow_face, face] = sides.map(|(age, side)| {
        assert_eq!(harness.first_card_at(age) == 1.0, side == "body");
        harness.widget(Screen::Cards, ["cards", side]).screen_bounds().w()
    });
    assert!(narrow_back < back / 2.0 && narrow_face < face / 2.0 && (back - face).abs() < 1.0);
}

#[test]
fn an_ending_shows_the_sunrise_and_then_the_story_the_score_and_the_choice() {
    let mut harness = Harness::new();
    harness.win_in("forest");
    for (count, age) in [1.0, 2.05, 2.65, 3.0].into_iter().enumerate() {
        harness.screen_age = age;
        harness.show(Screen::Cards);
        let parts = [["ending", "line"], ["screen", "banner"], ["choices", "body"]];
        let opacities = parts.map(|it| harness.opacity(Screen::Cards, it));
        assert_eq!(opacities, [0, 1, 2].map(|nth| f32::from(nth < count)), "at {age} s");
    }
}

#[test]
fn each_arena_has_its_own_ending_and_one_without_a_picture_stays_in_view() {
    let mut harness = Harness::in_english();
    let icons = &harness.interface.assets.icons;
    let arenas = harness.plan.content().arenas.names();
    let pictures = BTreeSet::from_iter(arenas.map(|id| icons.ending(id).unwrap().key()));
    assert_eq!(pictures.len(), 3);
    for (arena, has_picture) in [("forest", true), ("a-meadow", false)] {
        harness.win_in(arena);
        for screen in [Screen::Cards, Screen::Results] {
            harness.show(screen);
            let shown = ["land", "daybreak"].map(|name| harness.shows(screen, name));
            assert_eq!(shown, [has_picture, !has_picture], "{arena}");
        }
        harness.show(Screen::Cards);
        assert!(!harness.shows(Screen::Cards, "vignette"));
    }
}

#[test]
fn every_credit_takes_its_turn_over_the_ending() {
    let mut harness = Harness::in_english();
    let (page, mut shown) = (harness.words(Screen::Credits), String::new());
    harness.win_in("forest");
    for turn in 0..7 {
        harness.screen_age = 6.0 + 4.0 * turn as f32;
        harness.assert_reads(Screen::Cards, "Keep Going");
        shown += &harness.words(Screen::Cards);
    }
    for name in ["contributors", "Blender", "Fyrox", "Rapier", "Noto Sans KR", "MIT"] {
        assert!(page.contains(name) && shown.contains(name), "{name}");
    }
    assert!(harness.offers(Screen::Title, Command::Open(Screen::Credits)));
}

#[test]
fn the_results_of_a_death_show_the_killer_and_the_bosses_and_no_dawn() {
    let mut harness = Harness::in_english();
    let parts = ["dawn", "wreath", "dusk", "killer", "bosses"];
    harness.win_in("forest");
    harness.show(Screen::Results);
    assert_eq!(
        parts.map(|it| harness.shows(Screen::Results, it)),
        [true, true, false, false, false]
    );
    harness.start_duel("forest", "mountain_golem", "");
    while !harness.run.is_over() {
        assert!(harness.run.now() < 36_000, "the hero never fell");
        harness.run.step(Input::default());
    }
    harness.assert_reads(Screen::Results, "0 of 5 bosses beaten");
    assert_eq!(
        parts.map(|it| harness.shows(Screen::Results, it)),
        [false, false, true, true, true]
    );
}

#[test]
fn setup_pictures_each_arena_and_sketches_one_that_has_no_picture() {
    let mut harness = Harness::in_english();
    harness.plan("forest swamp citadel", Setup::default());
    let pictures = [(); 3].map(|()| {
        harness.plan.cycle(SetupOption::Arena, true, 0);
        harness.picture(Screen::Setup, "view").unwrap().key()
    });
    assert!(BTreeSet::from(pictures).len() == 3 && !harness.shows(Screen::Setup, "sketch"));
    let arenas = vec![Arena { id: "a-meadow".into(), radius: 20.0, ..Arena::default() }];
    let content = harness.plan.content().clone();
    harness.plan = crate::state::Plan::from_parts(
        &GameFiles::shipped(),
        content,
        arenas,
        Setup::default(),
        None,
    );
    harness.show(Screen::Setup);
    let shown = ["view", "hills", "ruler", "shape"].map(|it| harness.shows(Screen::Setup, it));
    assert_eq!(shown, [false, true, true, true]);
}

#[test]
fn setup_lists_what_each_tier_adds_while_the_tier_is_being_chosen() {
    let mut harness = Harness::in_english();
    harness.plan("forest", Setup { tier: 2, ..Setup::default() });
    assert!(!harness.words(Screen::Setup).contains("Tier 5"));
    for press in [Press::Up, Press::Up] {
        harness.command_of(Screen::Setup, press);
    }
    for expected in ["Tier 5\n", "numbers +25%\n", "HP +30%, damage +20%\n"] {
        harness.assert_reads(Screen::Setup, expected);
    }
    assert_eq!(harness.count_shown(Screen::Setup, "ladder", "lit"), 2);
}
