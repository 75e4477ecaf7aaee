//! Bosses that a brood or an event spawns.

use crate::world::*;

fn with_second_boss(fixture: Fixture) -> Fixture {
    fixture.still_golem("").copy("bosses/golem", "bosses/heir", "appears = 180", "appears = 9999")
}

#[test]
fn a_boss_rises_from_a_brood_even_in_a_full_crowd_and_pays_no_chest() {
    let fixture = with_second_boss(extended().damaging_dodge(1_000)).edit(
        "modes/standard",
        "most_alive = ",
        "most_alive = 1 #",
    );
    let fixture = fixture.edit(
        "bosses/golem",
        "hp = 1000",
        "hp = 1\naftermath.brood = { monster = 'heir', count = 1 }",
    );
    let mut world = fixture.world(&format!(
        "give = ['probe']\n{}",
        place(&[("golem", 6.0, 0.0), ("dummy", 0.0, 9.0)])
    ));
    assert!(!world.wait(200).damage_all().skip_offers().is_empty());
    assert_eq!((world.count(is!(BossSpawn { .. })), world.all("heir")[0].hp), (1, 1_000.0));
    let points = world.wait(200).score().from_bosses;
    assert_eq!((world.damage_all().count(is!(BossDefeat { .. })), world.offer_kind()), (2, None));
    assert_eq!(world.score().from_bosses, points);
}

#[test]
fn an_event_spawns_a_boss_at_its_own_strength_and_no_more_than_sixteen() {
    let event = "name = 'Heirs'\nmonster = 'heir'\ncount = 40\nformation = 'ring'\ndistance = 20";
    let fixture =
        with_second_boss(extended().without("events").idle_spawners()).with("events/heirs", event);
    let mut world = fixture.world("spawners = true");
    assert_eq!(Vec::from_iter(world.wait(3_601).bosses().map(|boss| boss.hp)), [1_000.0; 16]);
}
