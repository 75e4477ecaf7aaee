//! Mutations and masteries: their forms, their playtests and their measurements.

use crate::fixture::Fixture;
use gv_forms::{Control, Playtest, damage_table};
use gv_rules::content::Scenario;

const GLOW: &str = "name = 'Glow'
modifiers = [{ stat = 'power', op = 'multiply', value = 2 }]

[[attacks]]
trigger = 'any_hit'
target = 'self'
delivery.ring = { radius = 2 }
payload = { damage = 5 }
";

fn labels(fixture: &Fixture, path: &str) -> Vec<String> {
    let row = fixture.row(path);
    let options = if let Control::Menu(_, options) = row.control { options } else { row.additions };
    options.into_iter().map(|option| option.label).collect()
}

fn table(fixture: &Fixture) -> Result<String, String> {
    damage_table(fixture.store.content().unwrap(), fixture.store.selected().unwrap())
}

/// Returns the damage to the crowd without the selected definition, and with it.
fn without_and_with(fixture: &Fixture) -> [f32; 2] {
    let table = table(fixture).unwrap();
    let figure = |line: &str| line.split_once(":  ")?.1.split(' ').next()?.parse().ok();
    [1, 2].map(|nth| table.lines().nth(nth).and_then(figure).expect(&table))
}

fn scenario(fixture: &Fixture) -> Scenario {
    let content = fixture.store.content().unwrap();
    let text = Playtest::of(fixture.store.selected().unwrap(), content).scenario.unwrap();
    Scenario::load("tryout", text.as_bytes(), content).unwrap()
}

#[test]
fn a_condition_is_made_of_optional_numbers_and_flags() {
    let mut fixture = Fixture::with_kind("mutations", GLOW);
    fixture.pick("modifiers.0", "if");
    fixture.pick("modifiers.0.if", "hp_below");
    fixture.enter("modifiers.0.if.hp_below", "0,5").unwrap();
    fixture.pick("modifiers.0.if", "moving");
    assert_eq!(fixture.row("modifiers.0.if.moving").control, Control::Flag(true));
    fixture.enter("modifiers.0.if.moving", "false").unwrap();
    let expected =
        GLOW.replace("value = 2 }", "value = 2, if = { hp_below = 0.5, moving = false } }");
    assert_eq!((fixture.text(), fixture.diagnostics()), (expected, vec![]));
    fixture.pick("modifiers.0.if", "×");
    assert_eq!(fixture.text(), GLOW);
}

#[test]
fn every_key_of_a_condition_starts_with_a_value_that_loads_or_with_a_tag_to_type() {
    let mut fixture = Fixture::with_kind("mutations", GLOW);
    fixture.pick("attacks.0", "if");
    let keys = labels(&fixture, "attacks.0.if");
    assert!(keys.len() > 20);
    for key in keys {
        fixture.pick("attacks.0.if", &key);
        if let Control::Heading(_) = fixture.row(&format!("attacks.0.if.{key}")).control {
            fixture.enter(&format!("attacks.0.if.{key}.0"), "burning").unwrap();
        }
        assert_eq!(fixture.diagnostics(), [""; 0], "{key}");
        fixture.pick(&format!("attacks.0.if.{key}"), "×");
    }
}

#[test]
fn a_scaling_counts_any_quantity_with_or_without_a_payload() {
    let mut fixture = Fixture::with_kind("mutations", GLOW);
    fixture.pick("attacks.0", "scaling");
    for quantity in labels(&fixture, "attacks.0.scaling.0.per") {
        fixture.pick("attacks.0.scaling.0.per", &quantity);
        assert_eq!(fixture.diagnostics(), [""; 0], "{}", fixture.text());
    }
    fixture.pick("attacks.0.scaling", "+");
    fixture.pick("attacks.0.scaling.1.per", "stacks");
    fixture.pick("attacks.0.scaling.1.per.stacks.of", "coiled");
    fixture.pick("attacks.0.scaling.0", "×");
    let content = fixture.store.content().unwrap();
    assert_eq!(
        content.mutations[content.mutations.find("mine").unwrap()].attacks[0].scaling.len(),
        1
    );
    assert!(fixture.text().contains("coiled") && fixture.diagnostics().is_empty());
}

#[test]
fn a_copy_is_a_new_definition_whose_id_no_other_grant_has() {
    let mut fixture = Fixture::new();
    fixture.select("mutations", "wolf_pack");
    assert_eq!(fixture.store.duplicate("Shark Shot").unwrap_err(), "`shark_shot` exists already.");
    fixture.store.duplicate("Dog Pack").unwrap();
    assert!(fixture.store.content().unwrap().mutations.find("dog_pack").is_some());

    fixture.select("masteries", "great_white");
    fixture.store.duplicate("Great Eel").unwrap();
    fixture.pick("replaces", "×");
    fixture.pick("artifact", "eel_spark");
    assert_eq!(fixture.diagnostics(), [""; 0]);
    let [without, with] = without_and_with(&fixture);
    assert!(without > 0.0 && with > without);
    assert!(table(&fixture).unwrap().starts_with("Damage a second of Eel Spark at level 5"));
    assert_eq!(scenario(&fixture).give[0].id, "great_eel");
}

#[test]
fn a_grant_may_be_of_any_of_the_three_kinds_and_only_an_artifact_has_levels() {
    let mut fixture = Fixture::new();
    fixture.select("heroes", "ranger");
    fixture.pick("", "grants");
    for (id, has_levels) in [("shark_shot", true), ("great_white", false), ("wolf_pack", false)] {
        fixture.pick("grants.0", id);
        assert_eq!(fixture.diagnostics(), [""; 0]);
        assert_eq!(
            fixture.row("grants.0").buttons.iter().any(|it| it.label == "level"),
            has_levels
        );
    }
}

#[test]
fn a_mutation_is_measured_by_what_it_adds_and_says_what_dummies_dont_show() {
    let mut fixture = Fixture::with_kind("mutations", GLOW);
    fixture.pick("attacks.0.trigger", "dodge");
    let [without, with] = without_and_with(&fixture);
    assert!((with / without - 2.0).abs() < 0.1, "{without} became {with}");
    assert!(table(&fixture).unwrap().ends_with("mine: attack 1 never fired: it waits for a dodge"));
    fixture.select("heroes", "ranger");
    assert!(
        table(&fixture).unwrap_err().starts_with("Select an artifact, a mastery or a mutation")
    );
}

#[test]
fn a_mutation_is_tried_with_a_weapon_and_with_what_it_needs() {
    let fixture = Fixture::with_kind("mutations", format!("needs = ['poison']\n{GLOW}"));
    let (Scenario { give, invulnerable, .. }, content) =
        (scenario(&fixture), fixture.store.content().unwrap());
    let [weapon, partner, own] = &give[..] else { panic!("{give:?}") };
    assert_eq!((weapon.id.as_str(), own.id.as_str(), invulnerable), ("shark_shot", "mine", false));
    let partner = &content.artifacts[content.artifacts.find(&partner.id).unwrap()];
    assert!(partner.tags.names().any(|tag| tag == "poison"));
}
