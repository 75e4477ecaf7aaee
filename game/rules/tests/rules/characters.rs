//! Characters: their hours and places, and talk by keywords.

use crate::{content_errors::assert_errors, stored::*, trade, world::*};
use glam::Vec2;
use gv_rules::{
    content::Collision,
    run::{Choice, OfferKind},
};

const TOPICS: &str = "
[[topics]]
id = 'day'
keyword = 'Day'
answer = 'It repeats.'
[[topics]]
id = 'why'
keyword = 'Why'
answer = 'A dragon.'
needs.asked = ['day']
[[topics]]
id = 'late'
keyword = 'Late'
answer = 'It is.'
needs.if.after = 5
[[topics]]
id = 'brave'
keyword = 'Brave'
answer = 'You are.'
needs.counts = [{ count = 'dodges', amount = 2 }]
[[topics]]
id = 'tip'
keyword = 'Tip'
answer = 'Here.'
price = 30
outcomes = [{ score_bonus.share = 0.5 }]
[[topics]]
id = 'snow'
keyword = 'Snow'
answer = 'Cold.'
needs.arenas = ['citadel']
";

pub(crate) fn with_owl(fixture: Fixture, lines: &str) -> Fixture {
    fixture.with("characters/owl", format!("name = 'Owl'\n{lines}"))
}

/// A world in which the hero has begun to talk to the owl.
pub(crate) fn talking(fixture: &Fixture, lines: &str) -> World {
    let mut world =
        fixture.world(&format!("characters = [{{ id = 'owl', at = [0, -1] }}]\n{lines}"));
    assert_eq!(world.choose(Choice::Interact).offer_kind(), Some(OfferKind::Talk));
    world
}

fn talker() -> Fixture {
    with_owl(extended(), &format!("place = 'start'\n{TOPICS}"))
}

fn keywords(world: &World) -> Vec<&str> {
    let character = world.talk().unwrap().character;
    let topics = &world.content().characters[character].topics;
    world.topics(character).into_iter().map(|index| topics[index].id.as_str()).collect()
}

#[test]
fn a_talk_stops_the_clock_until_the_hero_leaves_it() {
    let mut world = talking(&talker(), "");
    assert_eq!(world.wait(60).now(), 0);
    assert!(!world.allows(Choice::Pick(0)) && !world.allows(Choice::Browse));
    assert_eq!((world.choose(Choice::Skip).wait(60).now(), world.talk()), (60, None));
    assert!(!world.hold(walk(Vec2::Y), 40).allows(Choice::Interact));
}

#[test]
fn earlier_answers_the_clock_and_counts_open_keywords_and_the_arena_limits_them() {
    let mut world = talking(&talker(), "");
    assert_eq!(keywords(&world), ["day", "tip"]);
    assert!(!world.allows(Choice::Ask(1)) && !world.allows(Choice::Ask(99)));
    assert_eq!(keywords(world.choose(Choice::Ask(0))), ["day", "why", "tip"]);
    world.choose(Choice::Skip).wait(300).choose(Choice::Interact);
    assert_eq!(keywords(&world), ["day", "why", "late", "tip"]);
    world
        .choose(Choice::Skip)
        .hold(dodge(Vec2::X), 1)
        .wait(30)
        .hold(dodge(Vec2::NEG_X), 1)
        .wait(30);
    assert_eq!(keywords(world.choose(Choice::Interact)), ["day", "why", "late", "brave", "tip"]);
}

#[test]
fn one_characters_answer_opens_anothers_keyword() {
    let mole = "name = 'Mole'\nplace = 'start'\n[[topics]]\nid = 'gossip'\nkeyword = 'Owl'\nanswer = 'Her!'\nneeds.asked = ['owl.day']";
    let mut world = talking(&talker().with("characters/mole", mole), "");
    let mole = world.content().characters.find("mole").unwrap();
    assert!(world.topics(mole).is_empty());
    assert_eq!(world.choose(Choice::Ask(0)).topics(mole), [0]);
}

#[test]
fn an_answer_is_paid_for_and_gives_its_outcomes_only_once() {
    assert!(!talking(&talker(), "gold = 29").allows(Choice::Ask(4)));
    let mut world = talking(&talker(), "gold = 40");
    world.choose(Choice::Ask(4)).choose(Choice::Ask(4));
    assert_eq!((world.hero().gold, world.score().site_bonus), (10, 0.5));
    assert_eq!(world.count(is!(Talk { topic: Some(4), .. })), 2);
}

#[test]
fn a_character_comes_and_goes_by_its_hours() {
    let fixture = with_owl(extended().idle_spawners(), "place = 'start'\nfrom = 2\nuntil = 4");
    let mut world = fixture.world("spawners = true\nprops = true");
    let about = [(); 5].map(|()| world.wait(60).characters().count());
    assert_eq!(about, [0, 1, 1, 0, 0]);
    assert_eq!(world.ticks_of(is!(CharacterHours { .. })), [119, 239]);
}

#[test]
fn a_character_stands_in_the_open_beside_its_site_and_stays_away_without_one() {
    let fixture = with_owl(extended(), "place.site = 'spot'")
        .with("sites/spot", "name = 'Spot'\nuse = 'interact'\noutcomes = [{ heal.share = 1 }]");
    for seed in 0..12 {
        let world = fixture.clone().seed(seed).ordinary();
        let place = world.characters().next().unwrap().position;
        assert_near(place.distance(world.sites()[0].position), 5.3, 0.1);
        let solid = world.standing_props().filter(|it| it.collision != Collision::None);
        assert!(
            solid.into_iter().all(|it| it.position.distance(place) > it.radius + 1.0),
            "seed {seed}"
        );
    }
    assert_eq!(
        fixture.edit("sites/spot", "use", "count = 0\nuse").ordinary().characters().count(),
        0
    );
}

#[test]
fn an_answer_can_put_the_secrets_or_the_other_sites_on_the_map() {
    let topic = |id, secrets| {
        format!(
            "[[topics]]\nid = '{id}'\nkeyword = 'K'\nanswer = 'A'\noutcomes = [{{ reveal.secrets = {secrets} }}]\n"
        )
    };
    let site = "name = 'Spot'\nuse = 'interact'\noutcomes = [{ heal.share = 1 }]";
    let fixture = with_owl(
        extended(),
        &format!("place = 'start'\n{}{}", topic("map", false), topic("secret", true)),
    )
    .with("sites/plain", site)
    .with("sites/hidden", format!("secret = true\n{site}"));
    let sites = "sites = [{ id = 'plain', at = [50, 0] }, { id = 'hidden', at = [-50, 0] }]";
    let seen = |topic| {
        Vec::from_iter(
            talking(&fixture, sites).choose(Choice::Ask(topic)).sites().iter().map(|it| it.is_seen),
        )
    };
    assert_eq!([seen(0), seen(1)], [[true, false], [false, true]]);
}

#[test]
fn a_named_merchant_talks_first_and_keeps_its_hours() {
    let fixture = with_owl(trade::market(), "place = 'altar'\nuntil = 20");
    let mut world = fixture.world(&format!("give = ['probe']\n{}", place(&[("golem", 0.0, 5.0)])));
    world.wait(155).damage_all().skip_offers();
    assert_eq!(
        world.walk_to(Vec2::Y * 5.0).choose(Choice::Interact).offer_kind(),
        Some(OfferKind::Talk)
    );
    assert_eq!(
        (world.choose(Choice::Browse).offer_kind(), world.talk()),
        (Some(OfferKind::Shop), None)
    );
    assert_eq!(world.choose(Choice::Skip).wait(1_200).merchants().len(), 0);
}

#[test]
fn a_talk_is_saved_and_replayed() {
    let fixture = talker();
    let mut world = talking(&fixture, "gold = 30");
    world.choose(Choice::Ask(0)).suspend_and_resume(&fixture);
    assert_eq!(world.talk().unwrap().topic, Some(0));
    world.choose(Choice::Ask(1)).choose(Choice::Ask(4)).choose(Choice::Skip).wait(10);
    assert_eq!(mismatch(played(&replay_of(&world), &fixture).unwrap()), None);
}

#[test]
fn a_live_edit_ends_a_talk_whose_character_is_gone() {
    let mut world = talking(&talker(), "");
    world.choose(Choice::Ask(0)).run.hot_reload(extended().content()).unwrap();
    assert_eq!((world.wait(5).now(), world.characters().count()), (5, 0));
}

#[test]
fn a_bot_walks_over_and_asks_all_that_is_free() {
    let mut world =
        talker().idle_spawners().world("spawners = true\nprops = true").played_by("expert");
    assert_eq!(world.play(900).count(is!(Talk { topic: Some(0..=2), .. })), 3);
}

#[test]
fn keywords_that_name_nothing_or_wait_for_each_other_are_refused() {
    let owl = "characters/owl";
    let line = "needs.asked = ['dey']";
    assert_errors(
        &talker().edit(owl, "needs.asked = ['day']", line),
        &[(owl, line, "did you mean `owl.day`?")],
    );
    let line = "needs.asked = ['why']";
    assert_errors(
        &talker().edit(owl, "needs.asked = ['day']", line),
        &[(owl, line, "can never be asked")],
    );
    assert_errors(
        &talker().edit(owl, "id = 'snow'", "id = 'TIP'"),
        &[(owl, "id = 'TIP'", "an earlier topic has the id `tip`")],
    );
    let line = "needs.counts = [{ count = 'wins' }]";
    assert_errors(&talker().edit(owl, "needs.if.after = 5", line), &[(owl, line, "has no `wins`")]);
    let line = "needs.if.within = 5";
    assert_errors(&talker().edit(owl, "needs.if.after = 5", line), &[(owl, line, "no victim")]);
    let line = "needs.if.tags = ['slowd']";
    assert_errors(
        &talker().edit(owl, "needs.if.after = 5", line),
        &[(owl, line, "did you mean `slowed`?")],
    );
}
