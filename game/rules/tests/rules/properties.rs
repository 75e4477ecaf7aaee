//! Property tests: what holds for any build and any input.

use crate::world::*;
use glam::Vec2;
use gv_rules::{
    content::{Content, Grade, Slot},
    run::{Card, Choice, Event, Input, OfferKind, Setup},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select, subsequence},
    test_runner::RngSeed,
};

/// The characters that a typo might put into a file.
const SYNTAX: &[u8] = b"a0=.,\"[]{} \n-";

pub(crate) fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(7);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 20,
        ..Default::default()
    }
}

/// Generates a scenario's `give` line.
fn build() -> impl Strategy<Value = String> {
    let attacks = vec!["bolt", "ram", "slash", "quake", "meteor", "blades", "wasp", "storm"];
    let ids = (subsequence(attacks, 0..=5), subsequence(vec!["boots", "shell"], 0..=2));
    (ids, vec(1..=5_u32, 7)).prop_map(|((attacks, passives), levels)| {
        let grant = |(id, level): (&&str, u32)| {
            format!("{id}:{}", if *id == "storm" { level.min(3) } else { level })
        };
        let grants = attacks.iter().chain(&passives).zip(levels).map(grant);
        format!("give = {:?}\n", Vec::from_iter(grants))
    })
}

fn input() -> impl Strategy<Value = Input> {
    let axis = || prop_oneof![20 => -1.5_f32..1.5, 1 => proptest::num::f32::ANY];
    let stick = move || (axis(), axis()).prop_map(Vec2::from);
    (stick(), proptest::option::weighted(0.3, stick()), any::<bool>())
        .prop_map(|(movement, aim, dodge)| Input { movement, aim, dodge })
}

fn choice() -> impl Strategy<Value = Choice> {
    prop_oneof![
        8 => (0..5_usize).prop_map(Choice::Pick),
        1 => (0..5_usize).prop_map(Choice::Banish),
        1 => Just(Choice::Reroll),
        1 => Just(Choice::Skip),
    ]
}

/// Generates any choice, including those of the shop and the bag.
fn any_choice() -> impl Strategy<Value = Choice> {
    prop_oneof![
        6 => choice(),
        2 => Just(Choice::Skip),
        1 => (0..4_usize).prop_map(Choice::Sell),
        2 => (0..4_usize).prop_map(Choice::Use),
    ]
}

/// Returns a fixture in which every feature appears early, around altars that the hero keeps
/// passing.
pub(crate) fn busy_fixture(seed: u64, tier: u32) -> Fixture {
    let mut fixture = (extended().seed(seed).setup(Setup { tier, ..Setup::default() }))
        .edit("rules", "from = 90\nevery = 40", "from = 1\nevery = 3")
        .edit("rules", "every = 15", "every = 1")
        .edit("rules", "warning = 10", "warning = 1")
        .edit("rules", "most_orbs = 400", "most_orbs = 8")
        .edit("bosses/golem", "hp = 1000", "hp = 60")
        .edit(
            "bosses/golem",
            "appears = 180\nreturns = 180",
            "appears = 2\nreturns = 14\npairs = 1.25",
        )
        .edit("bosses/golem", "thrown = true }", &format!("blinks = true }}\n{LITTER}"))
        .copy("bosses/golem", "bosses/last", "appears = 2", "final = true\nappears = 20");
    fixture.arena.altars.iter_mut().for_each(|altar| *altar *= 0.2);
    fixture.arena.radius = 40.0;
    fixture
}

const LITTER: &str =
    "copies = 3\ncopies_apart = 90\naftermath.brood = { monster = 'slime', count = 2 }
    aftermath.puddle = { tag = 'biome.toxic', radius = 2, duration = 5 }";

#[track_caller]
fn assert_legal(kind: OfferKind, world: &World) {
    let cards = &world.offer().unwrap().cards;
    assert!((0..cards.len()).all(|nth| !cards[..nth].contains(&cards[nth])), "{cards:?}");
    let is_fallback = |card: &Card| matches!(card, Card::Heal | Card::Gold | Card::Score);
    let suits = |card: &Card| match (kind, *card) {
        (OfferKind::Shop, _) => card.price(world.content()).is_some(),
        (OfferKind::Ending, _) => matches!(card, Card::Finish | Card::KeepGoing),
        (OfferKind::Blessing, Card::Blessing { effect }) => !world.blessings().contains(&effect),
        (OfferKind::Chest, Card::Artifact { level, .. }) => {
            level > 1 || card.is_golden(world.content())
        }
        (OfferKind::Level, Card::Artifact { .. }) => true,
        _ => is_fallback(card),
    };
    assert!(cards.iter().all(suits), "{kind:?} offers {cards:?}");
    if matches!(kind, OfferKind::Level | OfferKind::Chest) {
        assert_legal_offer(world);
    }
}

/// Plays 70 seconds, toward a merchant when there is one, and checks every step.
fn play_and_check(fixture: &Fixture, give: &str, inputs: &[Input], choices: &[Choice]) -> World {
    let scenario = "spawners = true\nprops = true\ninvulnerable = true\ngold = 400";
    let (mut world, mut choices) =
        (fixture.world(&format!("{scenario}\n{give}")), choices.iter().cycle());
    while world.now() < 70 * 60 && !world.is_over() {
        for _ in 0..8 {
            let Some(kind) = world.offer_kind() else { break };
            assert_legal(kind, &world);
            let choice = *choices.next().unwrap();
            let before = (!world.allows(choice)).then(|| world.state_hash());
            world.choose(if kind == OfferKind::Ending { Choice::Pick(1) } else { choice });
            assert!(kind == OfferKind::Ending || before.is_none_or(|it| it == world.state_hash()));
        }
        world.skip_offers();
        let mut input = inputs[world.now() as usize / 40 % inputs.len()];
        if world.now() % 40 == 0 {
            world.choose(*choices.next().unwrap());
        } else if let Some(merchant) = world.merchants().first().filter(|_| world.now() % 400 < 200)
        {
            input = walk(merchant.position - world.hero().position);
        }
        let (seen, lying) = (world.log.len(), world.xp_on_the_ground());
        world.hold(input, 1).assert_invariants();
        let collected = world.log[seen..].iter().map(|(_, event)| match event {
            Event::OrbCollected { xp } => *xp,
            _ => 0,
        });
        assert!(world.xp_on_the_ground() + collected.sum::<u64>() >= lying, "XP has vanished");
        assert!(world.bag().len() <= 3);
    }
    world
}

proptest! {
    #![proptest_config(config(16))]

    #[test]
    fn with_elites_bosses_shops_and_the_bag_any_play_is_valid_keeps_its_xp_and_repeats(
        seed: u64,
        tier in 0..=5_u32,
        give in build(),
        inputs in vec(input(), 30),
        choices in vec(any_choice(), 61),
    ) {
        let fixture = busy_fixture(seed, tier);
        let world = play_and_check(&fixture, &give, &inputs, &choices);
        prop_assert_eq!(world.state_hash(), play_and_check(&fixture, &give, &inputs, &choices).state_hash());
        let spent: u64 = (1..u64::from(world.experience().level)).map(|it| 10 * it - 5).sum();
        prop_assert_eq!(world.xp_collected(), spent + world.experience().xp);
    }
}

fn assert_legal_offer(world: &World) {
    let (cards, content) = (&world.offer().unwrap().cards, world.content());
    let owned = world.artifacts();
    let held = |slot| owned.iter().filter(|it| content.artifacts[it.artifact].slot == slot).count();
    let level_of = |id| owned.iter().find(|it| it.artifact == id).map_or(0, |it| it.level);
    assert!(held(Slot::Attack) <= 5 && held(Slot::Passive) <= 4);
    assert_eq!(cards.iter().filter(|card| !card.is_golden(content)).count(), 3);
    for (index, card) in cards.iter().enumerate() {
        assert!(!cards[..index].contains(card), "{cards:?}");
        let Card::Artifact { artifact, level } = *card else { continue };
        let definition = &content.artifacts[artifact];
        assert!(level == level_of(artifact) + 1 && !world.is_retired(artifact));
        assert!(level <= if definition.grade == Grade::Combo { 3 } else { 5 });
        if card.is_golden(content) {
            assert!(definition.recipe.iter().all(|it| level_of(it.artifact.id()) >= it.level));
        } else if level == 1 {
            assert!(definition.slot == Slot::Passive || held(Slot::Attack) < 5);
        }
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn any_build_and_inputs_keep_the_world_valid_and_every_point_of_xp(
        seed: u64,
        give in build(),
        (angle, from_centre) in (0.0_f32..6.3, 0.0_f32..70.0),
        inputs in vec((input(), 1..60_u32), 30),
    ) {
        let fixture = small().edit("rules", "most_orbs = 400", "most_orbs = 8").seed(seed);
        let mut world = fixture.start_at(Vec2::from_angle(angle) * from_centre).world(&format!(
            "props = true\ninvulnerable = true\ncrowd = 60\n{give}{}",
            place(&[("golem", 9.0, 0.0)])
        ));
        for (input, ticks) in inputs {
            for _ in 0..ticks {
                world.choose(Choice::Pick(0)).hold(input, 1).assert_invariants();
            }
        }
        let xp = |(_, event): &(u32, Event)| match event {
            Event::Kill { monster, .. } => u64::from(world.content().monsters[*monster].xp),
            _ => 0,
        };
        let shed: f32 = world.bosses().map(|it| 20.0 * (1.0 - it.hp / it.max_hp)).sum();
        let found = world.xp_collected() + world.xp_on_the_ground();
        let beyond_kills = found.checked_sub(world.log.iter().map(xp).sum()).unwrap() as f32;
        // A living boss sheds in portions of 2.
        prop_assert!(beyond_kills <= shed + 0.01 && beyond_kills > shed - 2.01);
        let spent: u64 = (1..u64::from(world.experience().level)).map(|it| 10 * it - 5).sum();
        prop_assert_eq!(world.xp_collected(), spent + world.experience().xp);
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn any_choices_leave_every_offer_distinct_and_legal(
        seed: u64,
        give in build(),
        choices in vec(choice(), 60),
    ) {
        let mut world = small().seed(seed).world(&format!("xp = 30000\n{give}"));
        world.hold(Input::default(), 1);
        for choice in choices {
            assert_legal_offer(&world);
            world.choose(choice);
        }
    }

    #[test]
    fn a_damaged_file_loads_or_is_refused_with_a_cause(
        file: Index,
        cuts in vec((any::<Index>(), 0..12_usize, vec(select(SYNTAX), 0..3)), 1..4),
    ) {
        let mut files = small().files;
        let nth = file.index(files.len());
        let bytes = files.values_mut().nth(nth).unwrap();
        for (at, length, patch) in cuts {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..(at + length).min(bytes.len()), patch);
        }
        if let Err(diagnostics) = Content::load(&files) {
            prop_assert!(!diagnostics.is_empty() && diagnostics.iter().all(|diagnostic| diagnostic.line.is_some()));
        }
    }
}
