//! Masteries: when they are offered, and what they do to their artifact.

use crate::{trade, world::*};
use gv_rules::run::{Choice, OfferKind, Run, Setup};

const DUMMY: (&str, f32, f32) = ("dummy", 3.0, 0.0);

/// Adds the artifact `drum`, whose mastery `heavy` replaces its attack, and `echo` follows it.
pub(crate) fn drummer(fixture: Fixture, chance: f32) -> Fixture {
    let mastery = |lines: &str| format!("name = 'Mastery'\nartifact = 'drum'\n{lines}");
    let heavy = format!(
        "replaces = ['beat']\n[[attacks]]\n{}",
        PULSE.replace("= 10", "= { base = 50, add = 1 }")
    );
    let echo = "tags = ['loud']\n[[attacks]]\ntrigger.hit.by = 'beat'\ndelivery = 'victim'\npayload.damage = 3";
    (fixture.edit("rules", "score = 500", &format!("score = 500\nmastery_chance = {chance}")))
        .with("artifacts/drum", format!("name = 'Drum'\n[[attacks]]\nid = 'beat'\n{PULSE}"))
        .with("masteries/heavy", mastery(&heavy))
        .with("masteries/echo", mastery(echo))
}

fn masteries_on_offer(world: &World) -> Vec<String> {
    let mut cards = world.cards();
    cards.retain(|id| world.content().masteries.find(id).is_some());
    cards.sort();
    cards
}

fn levelling(fixture: &Fixture, give: &str) -> World {
    let mut world = fixture.world(&format!("xp = 2000000\ngive = [{give}]\n{}", place(&[DUMMY])));
    world.wait(1);
    world
}

#[test]
fn both_are_offered_side_by_side_at_the_top_level_until_one_is_taken() {
    let fixture = drummer(small(), 1.0);
    assert_eq!(masteries_on_offer(&levelling(&fixture, "'drum:4'")), [""; 0]);
    let mut world = levelling(&fixture, "'drum:5'");
    assert_eq!(
        (masteries_on_offer(&world), world.cards().len()),
        (vec!["echo".into(), "heavy".into()], 3)
    );
    assert_eq!([0, 1, 2].map(|index| world.allows(Choice::Banish(index))), [false, false, true]);
    assert_eq!(masteries_on_offer(world.choose(Choice::Banish(2))).len(), 2);
    assert_eq!(masteries_on_offer(world.pick("echo")), [""; 0]);
    assert_eq!(world.report().masteries, ["echo"]);
}

#[test]
fn a_level_offers_them_by_chance_and_a_chest_or_a_level_with_few_cards_always() {
    let mut world = levelling(&drummer(small(), 0.25), "'drum:5'");
    let with_masteries =
        (0..390).filter(|_| masteries_on_offer(world.choose(Choice::Skip)).len() == 2);
    assert_near(with_masteries.count() as f32 / 390.0, 0.25, 0.06);

    let few = drummer(small().without("artifacts/"), 0.0);
    assert_eq!(masteries_on_offer(&levelling(&few, "'drum:5'")).len(), 2);

    let fixture = drummer(trade::market(), 0.0);
    let mut world = fixture.fight(&["drum:5", "boots", "shell", "bolt"], &[("golem", 0.0, 5.0)]);
    assert_eq!(world.wait(200).offer_kind(), Some(OfferKind::Chest));
    assert_eq!(masteries_on_offer(&world).len(), 2);
}

#[test]
fn a_mastery_replaces_or_follows_attacks_at_the_artifacts_level_and_for_its_tally() {
    let after = |mastery| {
        let mut world = drummer(small(), 1.0).fight(&[mastery], &[DUMMY]);
        let report = world.wait(61).report();
        assert_eq!((report.artifacts["drum"], report.other_damage.len()), (5, 0));
        (world.hits_of(mastery), report.damage["drum"])
    };
    assert_eq!(after("heavy"), (vec![54.0; 2], 108.0));
    assert_eq!(after("echo"), (vec![10.0, 3.0, 10.0, 3.0], 26.0));
}

#[test]
fn an_artifact_gains_its_masterys_tags() {
    let fixture = drummer(small(), 1.0)
        .modifier("stat = 'power', op = 'add', value = 1, if.source_tags = ['loud']");
    let lost = |give| fixture.fight(&[give, "gene"], &[DUMMY]).wait(1).hp_lost()[0];
    assert_eq!([lost("drum:5"), lost("echo")], [10.0, 26.0]);
}

#[test]
fn a_mastery_that_does_not_fit_is_a_warning_and_is_never_offered() {
    let fixture = drummer(small(), 1.0).edit("artifacts/drum", "'beat'", "'beats'");
    let warnings = Vec::from_iter(fixture.content().warnings.iter().map(ToString::to_string));
    for expected in [
        "content/masteries/heavy.toml:3: it is never offered: `drum` has no attack `beat`; did you mean `beats`?",
        "content/masteries/echo.toml:5: it is never offered: this artifact has no attack `beat`; did you mean `beats`?",
    ] {
        assert!(warnings.iter().any(|it| it == expected), "{warnings:#?}");
    }
    assert_eq!(masteries_on_offer(&levelling(&fixture, "'drum:5'")), [""; 0]);
}

#[test]
fn a_combo_has_masteries_at_its_own_top_level() {
    let fixture = drummer(small(), 1.0).with("masteries/gale", "name = 'Gale'\nartifact = 'storm'");
    assert_eq!(masteries_on_offer(&levelling(&fixture, "'storm:2'")), [""; 0]);
    assert_eq!(masteries_on_offer(&levelling(&fixture, "'storm:3'")), ["gale"]);
}

#[test]
fn a_mastery_is_lost_in_a_combo_and_counts_as_a_surplus_level() {
    let combo = format!(
        "name = 'Band'\ngrade = 'combo'\nrecipe = [{{ artifact = 'drum', level = 4 }}]\n[[attacks]]\n{PULSE}"
    );
    let fixture = drummer(small(), 0.0).with("artifacts/band", combo);
    let damage = |give| {
        let mut world = fixture.world(&format!("xp = 5\ngive = ['{give}']\n{}", place(&[DUMMY])));
        assert_eq!(world.wait(1).pick("band").wait(1).report().masteries, [""; 0]);
        world.hits_of("band")[0] / 1.01
    };
    assert_near(damage("drum:5"), 11.0, 1e-4);
    assert_near(damage("echo"), 12.0, 1e-4);
}

#[test]
fn a_gift_of_masteries_that_no_run_could_hold_is_refused() {
    let error = |fixture: Fixture, give: &[&str]| {
        let setup = Setup {
            give: Some(give.iter().map(|it| it.parse().unwrap()).collect()),
            ..Setup::default()
        };
        Run::new(fixture.content(), arena(), &setup).err()
    };
    let fixture = || drummer(small(), 1.0);
    assert_eq!(error(fixture(), &["drum:2", "echo"]), None);
    assert_eq!(error(fixture(), &["echo", "heavy"]).unwrap(), "`drum` can take only one mastery");
    assert_eq!(error(fixture(), &["echo:2"]).unwrap(), "`echo` has no levels");
    assert!(error(fixture(), &["eho"]).unwrap().ends_with("`eho`; did you mean `echo`?"));
    let crowded = ["bolt", "ram", "slash", "quake", "wasp", "echo"];
    assert_eq!(error(fixture(), &crowded).unwrap(), "6 attack artifacts don't fit in 5 slots");
    let misfit = fixture().edit("artifacts/drum", "id = 'beat'", "");
    assert!(error(misfit, &["echo"]).unwrap().starts_with("`echo` doesn't fit its artifact"));
}
