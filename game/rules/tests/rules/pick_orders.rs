//! Builds that are made card by card, outside a run.

use crate::{masteries::drummer, world::*};
use gv_rules::{
    content::{Content, Grant},
    dps::{Targets, measure, measure_picks},
    run::PickOrder,
};

pub(crate) fn list(text: &str) -> Vec<Grant> {
    text.split_terminator(',').map(|it| it.parse().unwrap()).collect()
}

pub(crate) fn order(content: &Content, give: &str, picks: &str) -> Result<PickOrder, String> {
    PickOrder::starting_with(&list(give), content)?.followed_by(&list(picks), content)
}

#[test]
fn a_combo_uses_its_ingredients_up_and_gains_from_their_surplus() {
    let content = small().content();
    let measured = |picks| {
        measure_picks(&content, &order(&content, "", picks).unwrap(), Targets::Boss, 600).unwrap()
    };
    let plain = measure(&content, &list("boots,storm"), Targets::Boss, 600).unwrap();
    assert_eq!(measured("bolt:4,quake:4,boots,storm"), plain);
    assert_near(measured("bolt:5,quake:4,boots,quake,storm").total / plain.total, 1.2, 1e-3);
}

#[test]
fn a_card_that_no_offer_could_hold_is_refused_with_its_cause() {
    let fixture = drummer(small(), 1.0).edit("rules", "attack_slots = 5", "attack_slots = 2");
    let content = fixture.mutation("gene", "").content();
    for (picks, cause) in [
        ("boots", "pick 1 can't be `boots`: a run opens with an attack artifact"),
        ("bolt:6", "pick 6 can't be `bolt`: it is at its top level"),
        ("bolt:3,bolt:2", "`bolt` is at level 3 already"),
        ("bolt,quake,ram", "pick 3 can't be `ram`: no attack slot is free"),
        ("bolt:4,quake:3,boots,storm", "its recipe isn't met"),
        ("bolt:4,quake:4,boots,storm,bolt", "it has gone into a combo"),
        ("drum:4,echo", "a mastery needs its artifact at the top level"),
        ("drum:5,echo,heavy", "pick 7 can't be `heavy`"),
        ("gene", "`gene` is a mutation"),
        ("blot", "did you mean `bolt`?"),
    ] {
        let message = order(&content, "", picks).unwrap_err();
        assert!(message.contains(cause), "{picks}: {message}");
    }
    // A given artifact replaces the opening choice, and a given mutation doesn't.
    assert!(order(&content, "bolt", "boots").is_ok() && order(&content, "gene", "boots").is_err());
}
