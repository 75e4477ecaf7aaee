//! Tests of how mutations, masteries, gains and the heroes' dodges are shown.

use super::{harness::Harness, *};
use gv_rules::{
    content::{Condition, Content, Owner, Quantity, Scenario, Stats},
    run::{Event, Input},
};

/// Five mastered attacks with long names, and four passives.
const ARTIFACTS: &str = "wingmen returning_feathers thundering_hooves eye_of_the_storm buried_hoard \
    squirrel_pouch:5 turtle_shell:5 crane_breath:5 cheetah_paw:5";

impl Harness {
    /// Starts a run with these grants, among a crowd.
    fn start(&mut self, hero: &str, give: &str) {
        let give = give.split_whitespace().map(|it| it.parse().unwrap()).collect();
        let scenario =
            Scenario { give, crowd: 60, gold: 9999, invulnerable: true, ..Scenario::default() };
        let setup = Setup { hero: Some(hero.into()), scenario: Some(scenario), ..Setup::default() };
        self.run =
            Recording::new(self.plan.content().clone(), self.plan.arena().clone(), &setup).unwrap();
    }

    /// Plays up to the first offer with a build that holds every mutation.
    pub(super) fn play_fullest_build(&mut self, hero: &str) {
        let mutations = Vec::from_iter(self.plan.content().mutations.names()).join(" ");
        self.start(hero, &format!("{ARTIFACTS} {mutations}"));
        self.play_to_offer();
    }

    fn play_to_offer(&mut self) {
        fast_forward_to_offer(&mut self.run, &mut Bot::named("expert", 1).unwrap(), 240, false)
            .unwrap();
    }

    /// Returns the words of one card, with a `|` after each label.
    fn card_words(&mut self, card: Card) -> String {
        self.deal(&[card]);
        // The tree is walked from its last widget to its first.
        let words = self.shown_words(Screen::Cards);
        words.lines().rev().filter(|it| !it.is_empty()).flat_map(|it| [it, "|"]).collect()
    }

    pub(super) fn count_shown(&self, screen: Screen, within: &str, name: &str) -> usize {
        let ui = &self.uis[self.interface.ui];
        let (root, _) =
            ui.find_by_name(self.interface.tree.screens[screen as usize], within).unwrap();
        ui.traverse_iter(root)
            .filter(|(_, it)| it.name() == name && it.is_globally_visible())
            .count()
    }
}

fn mutation(id: &str, content: &Content) -> Card {
    Card::Mutation { mutation: content.mutations.find(id).unwrap() }
}

#[test]
fn the_fullest_build_fits_on_every_screen_and_card() {
    let mut harness = Harness::new();
    harness.play_fullest_build("dancer");
    harness.record();
    harness.user.settings.ui_scale = 110;
    let content = harness.plan.content().clone();
    let gains = harness.run.artifacts().iter().flat_map(|owned| {
        (0..content.rules.cards.gains.len())
            .map(|gain| Card::Gain { artifact: owned.artifact, gain })
    });
    let cards: Vec<_> = gains
        .chain(content.mutations.iter().map(|(mutation, _)| Card::Mutation { mutation }))
        .chain(content.masteries.iter().map(|(mastery, _)| Card::Mastery { mastery }))
        .collect();
    harness.in_each_language(|harness| {
        harness.check_cards(&cards);
        harness.check_every_screen(false);
        harness.each_view(Screen::Pause, |harness| harness.check_each_focus(Screen::Pause));
    });
    harness.assert_clean();
}

#[test]
fn each_heros_card_hud_and_page_fit() {
    let mut harness = Harness::new();
    let content = harness.plan.content().clone();
    for (id, hero) in content.heroes.iter() {
        harness.start(content.heroes.name(id), "shark_shot flea_legs");
        harness.plan(
            "forest",
            Setup { hero: Some(content.heroes.name(id).into()), ..Setup::default() },
        );
        harness.interface.set_language(Some("en"), &harness.uis);
        let words = harness.words(Screen::Setup);
        for text in [&hero.rule, &hero.dodge.description, &hero.description] {
            let mut pieces = text.split(['{', '}']).step_by(2);
            assert!(pieces.all(|piece| words.contains(piece)), "{text} is not in {words}");
        }
        harness.in_each_language(|harness| {
            for screen in [Screen::Setup, Screen::Hud, Screen::Pause] {
                harness.each_view(screen, |harness| harness.check_each_focus(screen));
            }
        });
    }
    harness.assert_clean();
}

/// A short card leaves lines out, but never one without which the rest would mislead.
#[test]
fn every_mutations_card_keeps_its_costs_conditions_and_scalings() {
    let mut harness = Harness::in_english();
    harness.play_fullest_build("ranger");
    let content = harness.plan.content().clone();
    for (mutation, definition) in content.mutations.iter() {
        let (words, assets) =
            (harness.card_words(Card::Mutation { mutation }), &harness.interface.assets);
        let (modifiers, attacks) = (definition.modifiers.iter(), definition.attacks.iter());
        let conditions =
            modifiers.clone().map(|it| &it.condition).chain(attacks.map(|it| &it.condition));
        let expected =
            (conditions.flatten().flat_map(|it| assets.condition_phrases(it)))
                .chain(modifiers.clone().filter_map(|it| {
                    Some(assets.scaling_phrase(it.per.as_ref()?, it.most, &content))
                }))
                .chain(
                    modifiers
                        .map(|it| it.figure(1))
                        .filter(|it| it.is_loss(None))
                        .map(|it| assets.figure_name(it)),
                );
        for phrase in expected {
            assert!(words.contains(&phrase), "`{phrase}` is not in {words}");
        }
    }
}

#[test]
fn a_card_names_its_rarity_its_plan_and_what_it_rules_out() {
    let mut harness = Harness::in_english();
    harness.start("ranger", "shark_shot:5 mole_quake salamander_skin");
    harness.play_to_offer();
    let content = harness.plan.content().clone();
    let words = harness.card_words(mutation("phoenix_down", &content));
    for expected in ["EPIC MUTATION|", "Burn · 1 held|", "When you would die|", "Times in a run|"]
    {
        assert!(words.contains(expected), "`{expected}` is not in {words}");
    }
    assert_eq!(
        harness.count_shown(Screen::Cards, "cards", "price"),
        0,
        "only a merchant asks for gold"
    );

    let mastery = content.masteries.find("great_white").unwrap();
    let words = harness.card_words(Card::Mastery { mastery });
    assert!(words.contains("Shark Shot|Rules out Circling Sharks|"), "{words}");

    let artifact = content.artifacts.find("shark_shot").unwrap();
    let (before, after) = harness.run.changes_by_gain(artifact, 0)[1];
    let [before, after] = [before, after].map(|it| it.value.round());
    assert!(before > 10.0, "such a damage has no decimals");
    let words = harness.card_words(Card::Gain { artifact, gain: 0 });
    assert!(before != after && words.contains(&format!("Damage|{before} →|{after}|")), "{words}");
}

#[test]
fn a_card_crosses_out_the_attacks_that_it_does_not_affect() {
    let mut harness = Harness::in_english();
    harness.start("ranger", "fox_fire shark_shot mole_quake");
    harness.play_to_offer();
    let attacks = harness.run.artifacts().len();
    let card = mutation("fire_ant_blood", harness.plan.content());
    assert_eq!(harness.run.affected_by(card).unwrap(), [harness.run.artifacts()[0].artifact]);
    harness.deal(&[card]);
    assert!((2..attacks).contains(&harness.count_shown(Screen::Cards, "affected", "cross")));
}

#[test]
fn every_condition_scaling_and_stat_has_words_in_each_language() {
    let condition: Condition = serde_json::from_value(serde_json::json!({
        "tags": ["a", "b"], "unless": ["c"], "hp_below": 0.5, "hp_above": 0.1, "shielded": true,
        "moving": false, "still_for": 1, "min_focus": 1, "max_focus": 2, "min_gold": 3,
        "boss_alive": false, "after": 60, "before": 120, "source_tags": ["burn", "frost"],
        "victim_tags": ["slowed"], "victim_hp_below": 0.5, "victim_hp_above": 0.1,
        "victim_is_elite": true, "victim_faces_away": false, "within": 5, "beyond": 1,
    }))
    .unwrap();
    let mut harness = Harness::new();
    let content = harness.plan.content().clone();
    let stats: Stats = harness.run.hero().stats;
    let stats = serde_json::to_value(stats).unwrap();
    let of_stats =
        stats.as_object().unwrap().keys().map(|it| serde_json::json!({ "stat": { "of": it } }));
    let plain = "focus missing_hp shield gold level stillness nearby companions ailments";
    let quantities: Vec<Quantity> = (plain.split(' ').map(Into::into).chain(of_stats))
        .map(|it| serde_json::from_value(it).unwrap())
        .collect();
    harness.in_each_language(|harness| {
        let assets = &harness.interface.assets;
        let mut phrases = assets.condition_phrases(&condition);
        assert_eq!(phrases.len(), 21);
        phrases.extend(quantities.iter().map(|it| assets.scaling_phrase(it, Some(3.0), &content)));
        for (index, phrase) in phrases.iter().enumerate() {
            assert!(!phrase.contains(['-', '{']) && !phrases[..index].contains(phrase), "{phrase}");
        }
    });
}

#[test]
fn the_hud_counts_the_perks_that_it_has_no_room_for_and_flashes_one_that_acts() {
    let mut harness = Harness::in_english();
    harness.play_fullest_build("ranger");
    let words = harness.words(Screen::Hud);
    let [shown, flashing] =
        ["held", "flash"].map(|it| harness.count_shown(Screen::Hud, "perks", it));
    let hidden = widgets::perks::gained(&harness.run).count() - shown;
    assert!(shown > 12 && flashing == 0 && words.contains(&format!("\n+{hidden}\n")), "{words}");
    assert_eq!(harness.count_shown(Screen::Hud, "artifacts", "mark"), 5);

    harness.events = vec![Event::Revive { owner: Owner::Mutation(harness.run.mutations()[0]) }];
    assert!(harness.words(Screen::Hud).contains("brings you back"));
    assert_eq!(harness.count_shown(Screen::Hud, "perks", "flash"), 1);
}

#[test]
fn the_hud_shows_what_each_dodge_has_left() {
    let mut harness = Harness::in_english();
    for (hero, word) in [("dancer", "Steps"), ("alchemist", "Flasks")] {
        harness.start(hero, "shark_shot");
        let lit = [false, true].map(|dodge| {
            harness.run.step(Input { dodge, ..Input::default() });
            assert!(harness.words(Screen::Hud).contains(word));
            harness.count_shown(Screen::Hud, "supplies", "lit")
        });
        assert_eq!(lit[0], lit[1] + 1, "{hero}");
        let most = harness.run.hero().most_focus(harness.run.content()) as usize;
        assert_eq!(harness.count_shown(Screen::Hud, "scoring", "pip"), most);
    }
}

#[test]
fn the_results_and_the_scores_show_mutations() {
    let mut harness = Harness::in_english();
    harness.start("ranger", "great_white wolf_pack honey_badger");
    crate::state::fast_forward(&mut harness.run, &mut Bot::named("idle", 1).unwrap(), 600);
    harness.user.home = gv_storage::home::PlayerFolder::open(None);
    harness.record();
    assert!(harness.words(Screen::Results).contains("Wolf Pack"));
    harness.open_tab(Screen::Results, 1);
    assert!(harness.count_shown(Screen::Results, "perks", "held") >= 2);
    harness.show(Screen::Scores);
    harness.interface.states[Screen::Scores as usize].tab = 2;
    harness.show(Screen::Scores);
    assert_eq!(
        harness.count_shown(Screen::Scores, "rows", "mutation"),
        harness.run.mutations().len()
    );
}

#[test]
fn the_pause_menus_buttons_stay_a_ring_and_the_build_lies_to_their_right() {
    let mut harness = Harness::in_english();
    harness.start("ranger", "shark_shot honey_badger");
    let mut press = |presses: &[Press]| {
        let commands =
            Vec::from_iter(presses.iter().map(|&it| harness.command_of(Screen::Pause, it)));
        (commands.last().cloned().flatten(), harness.words(Screen::Pause))
    };
    assert_eq!(press(&[Press::Up, Press::Accept]).0, Some(Command::Title));
    let (_, words) = press(&[Press::Down, Press::Right, Press::Right, Press::Right, Press::Down]);
    assert!(words.contains("per 1% of HP missing"), "{words}");
    assert_eq!(press(&[Press::Left, Press::Up, Press::Accept]).0, Some(Command::Back));
}
