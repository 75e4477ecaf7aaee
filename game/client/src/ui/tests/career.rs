//! Tests of the screens that show a player's progress: feats, reveals, results, setup and hints.

use super::{harness::Harness, *};
use crate::state::{Earnings, Reveals, fast_forward};
use gv_rules::{
    bot::Playable,
    career::Progress,
    content::Unlock,
    run::{Assists, Event, Input, Run},
    time::ticks,
};

/// Lets a bot stand in for a player, whose run earns progress.
struct AsPlayer<'a>(&'a mut Recording);

impl Playable for AsPlayer<'_> {
    fn run(&self) -> &Run {
        self.0
    }

    fn step(&mut self, input: Input) -> &[Event] {
        self.0.step(input)
    }

    fn choose(&mut self, choice: Choice) -> &[Event] {
        self.0.choose(choice)
    }

    fn mark_helped(&mut self) {}
}

impl Harness {
    /// Plays the run for so many seconds, and then ends it.
    fn play_as_player(&mut self, bot: &str, seconds: f32) {
        let mut bot = Bot::named(bot, 0).unwrap();
        while self.run.now() < ticks(seconds) && !self.run.is_over() {
            bot.play(&mut AsPlayer(&mut self.run));
        }
        self.run.leave();
        self.record();
    }

    fn earn(&mut self, feat: &str) {
        self.user.home.mark_announced(vec![feat.into()], false);
    }

    /// Returns what a player would be shown who had earned every feat at once.
    fn all_earnings(&self) -> Earnings {
        let (content, mut progress) = (self.plan.content(), Progress::default());
        progress.award(&Vec::from_iter(content.feats.names().map(String::from)));
        Earnings::unannounced(&progress, content)
    }

    fn plan_hero(&mut self, hero: &str) {
        self.plan("forest", Setup { hero: Some(hero.into()), ..Setup::default() });
    }
}

#[test]
fn the_feats_screen_lists_every_feat_with_its_progress_and_what_it_opens() {
    let mut harness = Harness::in_english();
    harness.earn("first_morning");
    let (content, mut words) = (harness.plan.content().clone(), String::new());
    harness.each_view(Screen::Feats, |harness| words += &harness.shown_words(Screen::Feats));
    for (_, feat) in content.feats.iter() {
        assert!(words.contains(&feat.name) && words.contains(&feat.description), "{}", feat.name);
    }
    let total = format!("1 / {}", content.feats.iter().len());
    for expected in
        [&total, "Earned", "0 / 1,000,000", "0:00 / 6:00", "OPENS AN ARENA", "Trickster"]
    {
        assert!(words.lines().any(|line| line == expected), "{expected}");
    }
    for screen in [Screen::Title, Screen::Pause] {
        assert!(harness.offers(screen, Command::Open(Screen::Feats)));
    }
}

#[test]
fn everything_that_feats_open_is_revealed_in_few_moments_that_fit() {
    let mut harness = Harness::in_english();
    harness.plan("forest citadel", Setup::default());
    let (earnings, content) = (harness.all_earnings(), harness.plan.content().clone());
    let reveals = Reveals::new(earnings.clone(), false);
    let moments = Vec::from_iter(reveals.moments().map(<[_]>::to_vec));
    assert!(moments.len() * 2 < earnings.opened.len());
    harness.user.reveals = Some(reveals);
    for (at, openings) in moments.iter().enumerate() {
        harness.user.reveals.as_mut().unwrap().at = at;
        for opening in openings {
            let name = harness.interface.assets.unlock_name(&opening.what, &content);
            harness.assert_reads(Screen::Reveal, &name);
            let feat = content.feats.get(opening.feat.as_ref().unwrap()).unwrap();
            assert!(harness.shown_words(Screen::Reveal).contains(&feat.name));
        }
        assert_eq!(harness.shows(Screen::Reveal, "skip"), at + 1 < moments.len());
    }
    let commands = [Press::Accept, Press::Click(REFERENCE_SIZE / 2.0), Press::Back];
    assert_eq!(
        commands.map(|it| harness.command_of(Screen::Reveal, it).unwrap()),
        [Command::NextReveal, Command::NextReveal, Command::Back]
    );
}

#[test]
fn the_results_list_what_was_earned_and_the_three_nearest_feats() {
    let mut harness = Harness::in_english();
    harness.user.earnings = harness.all_earnings();
    harness.user.nearest_feats =
        ["back_on_your_feet", "chimera", "encore", "swatter"].map(String::from).into();
    for expected in
        ["Alchemist", "Apprentice", " more", "Back on Your Feet", "0 / 3", "OPENS A HERO"]
    {
        harness.assert_reads(Screen::Results, expected);
    }
    assert_eq!(harness.count_shown(Screen::Results, "nearest", "feat"), 3);
    assert_eq!(harness.count_shown(Screen::Results, "earned", "item"), 8);
    assert_eq!(harness.command_of(Screen::Results, Press::Accept), Some(Command::Start));
    let content = harness.plan.content().clone();
    harness.in_each_language(|harness| {
        for three in Vec::from_iter(content.feats.names().map(String::from)).chunks(3) {
            harness.user.nearest_feats = three.into();
            harness.show(Screen::Results);
            harness.check_text(Screen::Results);
        }
    });
    harness.open_tab(Screen::Results, 1);
    harness.assert_reads(Screen::Results, "SCORE OVER TIME");
}

#[test]
fn a_death_after_a_boss_has_risen_offers_a_retry_and_says_what_it_costs() {
    let mut harness = Harness::in_english();
    assert!(!harness.offers(Screen::Results, Command::Retry));
    harness.plan("forest", Setup::default());
    harness.run = harness.plan.start(1).unwrap();
    fast_forward(&mut harness.run, &mut Bot::named("expert", 1).unwrap(), ticks(182.0));
    fast_forward(&mut harness.run, &mut Bot::named("idle", 1).unwrap(), ticks(1000.0));
    let time = harness.interface.assets.text.clock(harness.run.retry_time().unwrap());
    harness.assert_reads(Screen::Results, &format!("Retry from {time}"));
    harness.assert_reads(Screen::Results, "then counts as helped");
    assert!(harness.offers(Screen::Results, Command::Retry));
}

#[test]
fn an_assisted_run_is_called_so_in_the_results_and_the_lists() {
    let mut harness = Harness::in_english();
    harness.plan("forest", Setup::default());
    harness.run = harness.plan.start(0).unwrap();
    harness.run.choose(Choice::Pick(0));
    harness.run.choose(Choice::Assist(Assists { damage: 50, ..Assists::NONE }));
    harness.run.step(Input::default());
    harness.record();
    harness.user.saves = harness.user.replays.clone();
    harness.assert_reads(Screen::Results, "a helped score, but feats count");
    for screen in [Screen::Saves, Screen::Replays] {
        harness.assert_reads(screen, "Assisted");
    }
}

#[test]
fn setup_shows_the_feat_that_a_hero_or_an_arena_needs_in_place_of_the_start() {
    let mut harness = Harness::in_english();
    for (arena, hero, feat, expected) in [
        (
            "forest",
            "trickster",
            "never_there",
            ["Trickster needs the feat “Never There”", "no hit between them"],
        ),
        ("citadel", "ranger", "clear_water", ["Citadel needs the feat", "0 / "]),
    ] {
        harness.plan(arena, Setup { hero: Some(hero.into()), ..Setup::default() });
        expected.iter().for_each(|it| harness.assert_reads(Screen::Setup, it));
        assert!(!harness.offers(Screen::Setup, Command::Start));
        harness.earn(feat);
        assert!(harness.offers(Screen::Setup, Command::Start));
    }
    let words = harness.words(Screen::Setup);
    let places = ["Trickster", "Wrestler", "Dancer", "Guardian", "Ranger"]
        .map(|name| words.lines().position(|line| line == name).unwrap());
    assert!(places.is_sorted(), "the tree is walked backward, and has {places:?}");
}

#[test]
fn an_outfit_is_seen_on_the_hero_in_the_setup_and_in_the_results() {
    let mut harness = Harness::in_english();
    harness.plan_hero("ranger");
    let content = harness.plan.content().clone();
    let id = content.outfits.find("ranger_autumn").unwrap();
    let [standing, fallen] = [&content.outfits[id].figure, &content.outfits[id].fallen_figure]
        .map(|it| harness.interface.assets.icons.of(it).cloned());
    assert!(harness.offers(Screen::Setup, Command::TryOutfit(Some(id))));
    assert!(harness.picture(Screen::Setup, "figure") != standing);
    harness.plan.try_outfit(Some(id));
    assert!(harness.picture(Screen::Setup, "figure") == standing);
    harness.assert_reads(Screen::Setup, "Autumn Cloak costs 300 gold");
    assert!(
        !harness.offers(Screen::Setup, Command::Unlock(Unlock::Outfit("ranger_autumn".into())))
    );

    harness.plan("forest", Setup { outfit: Some("ranger_autumn".into()), ..Setup::default() });
    harness.run = harness.plan.start(0).unwrap();
    assert!(harness.picture(Screen::Results, "figure") == standing);
    harness.play_out("idle");
    assert!(harness.picture(Screen::Results, "figure") == fallen);
}

#[test]
fn the_controls_and_each_heros_dodge_are_explained_until_they_have_been_learned() {
    let mut harness = Harness::in_english();
    let hints = |harness: &mut Harness, hero| {
        harness.plan_hero(hero);
        harness.run = harness.plan.start(0).unwrap();
        let words = harness.words(Screen::Hud);
        [words.contains("Move with"), harness.shows(Screen::Hud, "hint")]
    };
    assert_eq!(hints(&mut harness, "ranger"), [true, true]);
    harness.play_as_player("idle", 20.0);
    assert_eq!(hints(&mut harness, "ranger"), [true, true], "a run with no dodge taught nothing");
    harness.play_as_player("expert", 90.0);
    assert_eq!(hints(&mut harness, "ranger"), [false, false]);
    assert_eq!(hints(&mut harness, "guardian"), [false, true]);
    harness.assert_reads(Screen::Hud, "press Space as it strikes to parry");
}

#[test]
fn a_reveal_that_has_faded_in_is_drawn_like_one_that_was_never_faint() {
    let mut harness = Harness::new();
    let [settled, faint, faded_in] = [3.0, 0.0, 3.0].map(|screen_age| {
        harness
            .with(Screen::Reveal, |it, uis, ctx| it.update(uis, &UiContext { screen_age, ..*ctx }));
        harness.lay_out();
        let drawing = harness.interface.drawing(&mut harness.uis, harness.size);
        Vec::from_iter(drawing.get_vertices().iter().map(|it| it.color))
    });
    assert!(faint != settled && faded_in == settled);
}
