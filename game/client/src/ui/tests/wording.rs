//! Tests that the menus' text, pictures and default choices match the state of the game.

use super::harness::Harness;
use crate::ui::{Question, *};
use fyrox::{graph::SceneGraph, gui::image::Image};
use gv_resources::files::GameFiles;
use gv_rules::{
    bot::Bot,
    content::Scenario,
    run::{Outcome, Setup},
};

impl Harness {
    /// Lets a bot play the planned run to its end, and records it.
    pub(super) fn play_out(&mut self, bot: &str) {
        let mut bot = Bot::named(bot, 0).unwrap();
        self.run = self.plan.start(0).unwrap();
        while !self.run.is_over() {
            bot.play(&mut self.run);
        }
        self.record();
    }

    pub(super) fn record(&mut self) {
        let mut run_handle = self.user.home.begin_run(&self.run, &GameFiles::shipped());
        self.user.finish = Some(self.user.home.finish_run(&mut run_handle, &self.run));
        Screen::Replays.load_lists(&mut self.user);
    }

    /// Returns whether the results show the wreath and the rays, and whether the hero is shown
    /// fallen.
    fn pose(&mut self) -> ([bool; 2], bool) {
        self.show(Screen::Results);
        let root = self.interface.tree.screens[Screen::Results as usize];
        let figure = self.uis[self.interface.ui].find_by_name(root, "figure").unwrap().1;
        let hero = self.run.content().heroes.name(self.run.hero().kind);
        let fallen = self.interface.assets.icons.fallen_figure(hero).unwrap();
        let is_fallen = figure.cast::<Image>().unwrap().texture.as_ref() == Some(fallen);
        (["wreath", "rays"].map(|name| self.shows(Screen::Results, name)), is_fallen)
    }
}

#[test]
fn every_question_fits_and_enter_alone_answers_no() {
    let mut harness = Harness::new();
    for &question in Question::VARIANTS {
        harness.question.0 = question;
        harness.in_each_language(|harness| {
            assert!(!harness.words(Screen::Question).contains("question-"));
            harness.check_text(Screen::Question);
        });
        for press in [Press::Accept, Press::Back] {
            assert_eq!(harness.command_of(Screen::Question, press), Some(Command::Back));
        }
    }
    harness.assert_clean();
}

#[test]
fn the_setup_describes_each_tier_and_arena_and_says_how_to_win() {
    let mut harness = Harness::in_english();
    let cases = [
        ("forest", 0, ["The usual monsters. A win opens tier 1: HP +25%.", "Rolling glades"]),
        ("swamp", 2, ["HP +25%, numbers +25%.", "Islands and boardwalks"]),
        (
            "swamp",
            4,
            [
                "damage +30%, speed +15%. A win opens tier 5: HP +30%, damage +20%.",
                "Islands and boardwalks",
            ],
        ),
        ("forest", 5, ["HP +63%, numbers +25%, damage +56%, speed +15%.\n", "Rolling glades"]),
    ];
    for (arena, tier, expected) in cases {
        harness.plan(arena, Setup { tier, ..Setup::default() });
        harness.interface.set_language(Some("en"), &harness.uis);
        let words = harness.words(Screen::Setup);
        assert!(expected.iter().all(|it| words.contains(it)), "{words}");
        let boss = if arena == "forest" { "Mountain Golem" } else { "Hydra" };
        assert!(words.contains(&format!("defeat the {boss}, which rises at 15:00")), "{words}");
        harness.in_each_language(|harness| {
            harness.show(Screen::Setup);
            harness.check_text(Screen::Setup);
        });
    }
    harness.assert_clean();
}

#[test]
fn a_best_score_shows_only_in_the_arena_where_it_was_made() {
    let mut harness = Harness::new();
    harness.plan("forest", Setup::default());
    harness.run = harness.plan.start(0).unwrap();
    harness.record();
    for (arena, has_best) in [("forest", true), ("swamp", false)] {
        harness.plan(arena, Setup::default());
        harness.show(Screen::Setup);
        assert_eq!(harness.shows(Screen::Setup, "best"), has_best);
    }
}

#[test]
fn only_a_win_has_the_wreath_and_only_a_death_the_fallen_hero() {
    let mut harness = Harness::in_english();
    assert!(harness.words(Screen::Results).contains("You ended the run"));
    assert_eq!(harness.pose(), ([false; 2], false));

    let crowd = Scenario { spawners: true, crowd: 200, score: 9e7, ..Scenario::default() };
    harness.plan("forest", Setup { scenario: Some(crowd), ..Setup::default() });
    harness.play_out("idle");
    assert!(harness.words(Screen::Results).contains("Your best score!"));
    assert_eq!(harness.pose(), ([false; 2], true));

    harness.plan("forest", Setup { trial: Some("first_steps".into()), ..Setup::default() });
    harness.play_out("expert");
    assert_eq!((harness.run.outcome(), harness.pose()), (Outcome::Victory, ([true; 2], false)));
    assert_eq!(harness.command_of(Screen::Results, Press::Accept), Some(Command::StartRealRun));
    assert!(!harness.words(Screen::Results).contains("again"));
}

#[test]
fn a_lost_trial_is_called_failed_in_the_replays_and_the_scores() {
    let mut harness = Harness::in_english();
    let trial = "totem_watch";
    let trials = &harness.plan.content().trials;
    let arena = trials[trials.find(trial).unwrap()].arena.clone();
    let safe = Scenario { invulnerable: true, ..Scenario::default() };
    harness.plan(
        &arena,
        Setup { trial: Some(trial.into()), scenario: Some(safe), ..Setup::default() },
    );
    harness.run = harness.plan.start(0).unwrap();
    crate::state::fast_forward(&mut harness.run, &mut Bot::named("idle", 0).unwrap(), 60_000);
    assert!(harness.run.outcome() == Outcome::Dead && !harness.run.hero().is_dead());
    harness.record();
    assert_eq!(harness.pose(), ([false; 2], false));
    assert!(!harness.words(Screen::Results).contains("best score"));

    harness.show(Screen::Scores);
    let state = &mut harness.interface.states[Screen::Scores as usize];
    (state.tab, state.selectors[0]) = (2, 1);
    for screen in [Screen::Scores, Screen::Replays] {
        let words = harness.words(screen);
        assert!(words.contains("Failed") && !words.contains("Fell"), "{words}");
    }
}

#[test]
fn esc_and_back_leave_the_shop_and_pause_at_other_cards() {
    let (mut harness, mut bot) = (Harness::new(), Bot::named("expert", 1).unwrap());
    let pause = Press::Control(Control::Pause);
    let mut answers = Vec::new();
    while answers.len() < 2 {
        assert!(harness.run.now() < 36_000, "the bot met no merchant");
        let is_shop = harness.run.offer().map(|offer| offer.kind == OfferKind::Shop);
        if is_shop == Some(answers.len() == 1) {
            answers.push(
                [pause, Press::Back].map(|it| harness.command_of(Screen::Cards, it).unwrap()),
            );
        } else {
            bot.play(&mut harness.run);
        }
    }
    let expected = [Command::Open(Screen::Pause), Command::Choose(Choice::Skip)];
    assert_eq!(answers, expected.map(|it| [it.clone(), it]));
    let on_pad = harness.with(Screen::Cards, |interface, uis, ctx| {
        interface.handle_press(pause, uis, &UiContext { is_on_pad: true, ..*ctx })
    });
    assert_eq!(on_pad.0, Some(Command::Open(Screen::Pause)));
}

#[test]
fn the_mods_screen_lists_the_warnings_on_its_second_tab() {
    let mut harness = Harness::new();
    let warning = gv_rules::content::Diagnostic::in_file("a/b.toml", "not read");
    harness.user.mods.warnings.major.push(warning);
    for tab in [0, 1, 1, 0] {
        harness.show(Screen::Mods);
        harness.interface.states[Screen::Mods as usize].tab = tab;
        harness.show(Screen::Mods);
        let root = harness.interface.tree.screens[Screen::Mods as usize];
        let (_, list) = harness.uis[harness.interface.ui].find_by_name(root, "warnings").unwrap();
        assert_eq!(list.visibility(), tab == 1);
    }
}
