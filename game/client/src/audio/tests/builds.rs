//! Tests of the sounds of heroes, mutations and masteries.

use super::*;
use gv_rules::{content::Owner, run::Card};

impl Harness {
    /// Plays on, dodging whenever it can, and returns the first event that fits.
    fn first_event(&mut self, fits: impl Fn(&Event) -> bool) -> Event {
        let input = Input { dodge: true, ..Input::default() };
        (0..1200).find_map(|_| self.run.step(input).iter().find(|it| fits(it)).cloned()).unwrap()
    }
}

fn assert_heard_and_distinct(recordings: &[Vec<f32>], what: &str) {
    for (nth, recording) in recordings.iter().enumerate() {
        assert!(level(recording) > 0.004, "{what} {nth} is at {}", level(recording));
        for (other, earlier) in recordings[..nth].iter().enumerate() {
            let difference = difference_level(recording, earlier) / level(recording);
            assert!(difference > 0.2, "{what} {nth} differs from {other} by {difference}");
        }
    }
}

#[test]
fn each_hero_has_its_own_dodge_hit_and_death() {
    let mut harness = Harness::new();
    let (content, monster) = (harness.run.shared_content().clone(), harness.slime());
    let hit = Event::HeroHit {
        cause: gv_rules::run::DamageCause::Monster(monster),
        attacker: None,
        damage: 1.0,
        shielded: false,
    };
    for event in [Event::Dodge, hit, Event::HeroDeath] {
        let record = |(hero, _)| {
            harness.restart(content.heroes.name(hero), "");
            harness.record(once(&event))
        };
        let recordings: Vec<_> = content.heroes.iter().map(record).collect();
        assert_heard_and_distinct(&recordings, &format!("{event:?} of hero"));
    }
}

#[test]
fn a_mutation_a_mastery_a_broken_shield_and_a_revival_each_have_their_own_sound() {
    let mut harness = Harness::new();
    harness.restart("ranger", "");
    let content = harness.run.content();
    let mutation = content.mutations.iter().next().unwrap().0;
    let mastery = content.masteries.iter().next().unwrap().0;
    let events = [
        Event::Pick { card: Card::Gold },
        Event::Pick { card: Card::Mutation { mutation } },
        Event::Pick { card: Card::Mastery { mastery } },
        Event::ShieldBreak,
        Event::Revive { owner: Owner::Mutation(mutation) },
    ];
    assert_heard_and_distinct(&events.map(|event| harness.record(once(&event))), "event");
}

#[test]
fn a_bite_a_bounce_and_a_mine_are_heard() {
    let mut harness = Harness::new();
    let recordings = ["wolf_pack", "archerfish_aim", "hornet_stripes"].map(|id| {
        let dummy = "[[monsters]]\nid = 'slime'\nat = [3, 0]\ndummy = true";
        harness.restart("guardian", &format!("give = ['{id}']\n{dummy}"));
        let burst = harness.first_event(|it| matches!(it, Event::Burst { .. }));
        harness.record(once(&burst))
    });
    assert_heard_and_distinct(&recordings, "impact");
}

#[test]
fn a_howl_in_every_frame_is_heard_as_one_until_it_dies_away() {
    let mut harness = Harness::new();
    harness.restart("ranger", "give = ['wolf_pack']");
    let howl = harness.first_event(|it| matches!(it, Event::Fire { .. }));
    let (one, many) = (harness.record(once(&howl)), harness.record(|_| vec![howl.clone()]));
    assert!(level(&one) > 0.004);
    assert_eq!(difference_level(&many[..SECOND / 2], &one[..SECOND / 2]), 0.0);
    assert!(difference_level(&many, &one) > 0.0, "it never howls again");
}
