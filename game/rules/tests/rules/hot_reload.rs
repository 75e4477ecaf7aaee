//! Hot reloading of content into a run in progress.

use crate::{extremes::numbers, properties::*, trials::*, world::*};
use gv_rules::{
    content::Content,
    run::{Cheat, ObjectiveStatus},
};
use proptest::{collection::vec, prelude::*, sample::Index};
use std::sync::Arc;

const FIGHT: &str = "spawners = true\nprops = true\ninvulnerable = true\ngold = 400
    give = ['bolt:4', 'blades:5', 'wasp:2', 'storm:3', 'ram', 'shell:5', 'boots:2']";

fn hot_reload(world: &mut World, fixture: &Fixture) {
    world.run.hot_reload(fixture.content()).unwrap();
}

#[test]
fn definitions_that_only_shift_the_ids_change_nothing_in_the_run() {
    let fixture = busy_fixture(3, 2);
    let shifted = (fixture.clone().copy("monsters/dummy", "monsters/aaa", "Dummy", "A"))
        .with("artifacts/aaa", "name = 'A'\ngrade = 'combo'\nrecipe = [{ artifact = 'meteor' }]")
        .copy("heroes/ranger", "heroes/aaa", "Ranger", "A")
        .copy("modes/standard", "modes/aaa", "Standard", "A")
        .with("effects/aaa", "name = 'A'")
        .with("items/aaa", "name = 'A'")
        .with("events/aaa", "name = 'A'\nweight = 0\nmonster = 'slime'\ncount = 1\nformation = 'ring'\ndistance = 20");
    let contents = [shifted.content(), fixture.content()];
    let [mut plain, mut edited] = [0, 1].map(|_| fixture.world(FIGHT).played_by("expert"));
    for content in contents.iter().cycle().take(60) {
        edited.run.hot_reload(content.clone()).unwrap();
        plain.play(37);
        edited.play(37);
        assert_eq!(edited.report().damage, plain.report().damage);
    }
    // A hot reload resets only the monsters' cached clearance from props.
    edited.run.hot_reload(fixture.content()).unwrap();
    plain.run.hot_reload(fixture.content()).unwrap();
    assert_eq!(edited.report(), plain.report());
    assert!(plain.count(is!(BossDefeat { .. })) > 0);
}

#[test]
fn new_numbers_act_at_once_on_what_is_in_flight() {
    let fixture = small().probe(
        "trigger.timer.period = 500\npayload.damage = 7\ndelivery.projectile = { radius = 0.3, range = 12, speed = 10 }",
    );
    let mut world = fixture.world(&format!("give = ['probe']\n{}", place(&[("dummy", 10.0, 0.0)])));
    world.wait(30);
    let tuned = (fixture.edit("artifacts/probe", "damage = 7", "damage = 40"))
        .edit("artifacts/probe", "period = 500", "period = 1")
        .edit("monsters/dummy", "hp = 10000", "hp = 500")
        .edit("heroes/ranger", "max_hp = 100", "max_hp = 60")
        .edit("rules", "first = 5", "first = 8");
    hot_reload(&mut world, &tuned);
    assert_eq!((world.hero().hp, world.experience().needed), (60.0, 8));
    assert_eq!(world.wait(40).monster(0).hp, 460.0);
    assert_eq!(world.wait(21).ticks_of(is!(Fire { .. })), [0, 90]);
}

#[test]
fn what_is_gone_or_reshaped_is_dropped_and_the_rest_goes_on() {
    let fixture =
        small().probe("trigger.timer.period = 9\ntarget = 'self'\ndelivery.tower.duration = 60");
    let monsters = place(&[("cactus", 8.0, 0.0), ("mortar", -30.0, 0.0), ("dummy", 0.0, 30.0)]);
    let mut world = fixture.world(&format!("give = ['probe', 'boots']\n{monsters}"));
    assert_eq!((world.wait(45).shots().len(), world.missiles().len()), (1, 1));
    let reshaped =
        (fixture.without("monsters/cactus").without("artifacts/boots").without("artifacts/storm"))
            .edit("artifacts/probe", "tower.duration", "ring.radius")
            .edit(
                "monsters/mortar",
                "blast = { radius = 1, centre = \"hero\" }",
                "fan = { radius = 1, angle = 9 }",
            );
    hot_reload(&mut world, &reshaped);
    assert_eq!((world.shots().len(), world.missiles().len(), world.artifacts().len()), (0, 0, 1));
    assert!(world.monster(1).attack.is_none() && world.all("dummy")[0].serial == 2);
    assert_eq!((world.monsters().len(), world.hero().stats.speed), (2, 5.0));
}

#[test]
fn a_boss_comes_at_its_new_time_and_a_new_one_joins() {
    let fixture = small().idle_spawners();
    let mut world = fixture.world("spawners = true\ninvulnerable = true");
    world.wait(600);
    let earlier = fixture.edit("bosses/golem", "appears = 180", "appears = 30");
    hot_reload(
        &mut world,
        &earlier.copy("bosses/golem", "bosses/twin", "appears = 30", "appears = 40"),
    );
    assert_eq!(world.wait(12_000).ticks_of(is!(BossSpawn { .. }))[..2], [1_800, 2_400]);
}

#[test]
fn a_trial_keeps_its_progress_and_its_totems_hp() {
    let keys = "totem = { at = [20, 0], hp = 80 }\nwaves = [{ monster = 'slime', count = 1, at = [16, 0] }]";
    let fixture = lethal_dodge_trial(&stage(keys, &["goal.dodge.count = 5", "goal.protect = {}"]));
    let mut world = fixture.world("");
    world.until(is!(TotemHit { .. }), 600);
    world.damage_all();
    hot_reload(
        &mut world,
        &fixture.edit("trials/test", "hp = 80", "hp = 160").edit(
            "trials/test",
            "count = 5",
            "count = 2",
        ),
    );
    assert_eq!(
        progress(&world),
        [(ObjectiveStatus::Open, 1, 2), (ObjectiveStatus::Open, 144, 160)]
    );
}

#[test]
fn a_run_whose_hero_or_stage_is_gone_refuses_and_stays_as_it_was() {
    let first = stage("", &["goal.dodge.count = 1"]);
    let fixture = lethal_dodge_trial(&(first.clone() + &stage("", &[FOR_EVER])));
    let mut world = fixture.ordinary();
    let before = world.damage_all().state_hash();
    let mut error = |fixture: Fixture| world.run.hot_reload(fixture.content()).unwrap_err();
    assert_eq!(
        error(fixture.clone().without("trials")),
        "the run can't go on without its trial `test`"
    );
    assert_eq!(
        error(lethal_dodge_trial(&first)),
        "the run can't go on without stage 2 of its trial"
    );
    let other = (small().copy("heroes/ranger", "heroes/other", "Ranger", "Other"))
        .without("heroes/ranger")
        .edit("rules", "\"ranger\"", "'other'");
    assert_eq!(error(other), "the run can't go on without its hero `ranger`");
    assert!(world.state_hash() == before && !world.is_helped());
    hot_reload(&mut world, &fixture);
    assert!(world.is_helped());
}

#[derive(Clone, Debug)]
enum Edit {
    Remove,
    /// Copies the file under a name that sorts first.
    Copy,
    /// Replaces the file's text with that of another file in its folder.
    Replace(Index),
    /// Deletes a table, or the lines between two empty ones.
    DropParagraph(Index),
    Scale(Index, f32),
}

fn edit() -> impl Strategy<Value = Edit> {
    let factor = proptest::sample::select(&[0.0_f32, 0.2, 0.5, 2.0, 5.0][..]);
    prop_oneof![
        2 => Just(Edit::Remove),
        1 => Just(Edit::Copy),
        3 => any::<Index>().prop_map(Edit::Replace),
        3 => any::<Index>().prop_map(Edit::DropParagraph),
        4 => (any::<Index>(), factor).prop_map(|(nth, factor)| Edit::Scale(nth, factor)),
    ]
}

fn edited(mut fixture: Fixture, file: Index, edit: &Edit) -> Fixture {
    let names =
        fixture.files.keys().filter_map(|it| it.strip_prefix("content/")?.strip_suffix(".toml"));
    let mut names = Vec::from_iter(names.map(String::from));
    // The files that most of the state depends on come up more often.
    names
        .extend(["rules", "rules", "rules", "trials/test"].repeat(4).into_iter().map(String::from));
    let name = file.get(&names);
    if !fixture.files.contains_key(&format!("content/{name}.toml")) {
        return fixture;
    }
    let (text, folder) = (fixture.text(name), name.split('/').next().unwrap());
    match *edit {
        Edit::Remove => {
            fixture.files.remove(&format!("content/{name}.toml"));
            fixture
        }
        Edit::Copy => fixture.with(&name.replace('/', "/a"), text),
        Edit::Replace(other) => {
            let others = Vec::from_iter(names.iter().filter(|it| it.starts_with(folder)));
            let text = fixture.text(others[other.index(others.len())]);
            fixture.with(name, text)
        }
        Edit::DropParagraph(nth) => {
            let mut paragraphs = Vec::from_iter(text.split("\n\n"));
            paragraphs.remove(nth.index(paragraphs.len()));
            fixture.with(name, paragraphs.join("\n\n"))
        }
        Edit::Scale(nth, factor) => {
            let Some(range) = Some(numbers(&text))
                .filter(|all| !all.is_empty())
                .map(|all| nth.get(&all).1.clone())
            else {
                return fixture;
            };
            let value = text[range.clone()].parse().unwrap_or(1.0) * factor;
            fixture.with(name, format!("{}{value}{}", &text[..range.start], &text[range.end..]))
        }
    }
}

fn cheat(nth: Index, which: Index, content: &Content) -> Cheat {
    let monster = which.get(&Vec::from_iter(content.monsters.iter())).0;
    let cheats = [
        Cheat::Grant(which.get(&Vec::from_iter(content.artifacts.iter())).0),
        Cheat::Spawn { monster, count: 3, dummy: false },
        Cheat::Spawn { monster, count: 1, dummy: true },
        Cheat::Skip(which.index(4_000) as u32),
        [Cheat::ClearBuild, Cheat::ClearMonsters, Cheat::ToggleSpawning, Cheat::Heal]
            [which.index(4)],
    ];
    *nth.get(&cheats)
}

const SIEGE: &str = "
[[stages]]
name = 'Siege'
totem = { at = [3, 0], hp = 90, returns = 1 }
objectives = [{ text = 'Do', goal.survive.seconds = 8 }, { text = 'Do', goal.protect = {}, optional = true }]

[[stages.waves]]
monster = 'cactus'
count = 0
targets = ['totem']

[[stages]]
name = 'Duel'
offers = 1

[[stages.objectives]]
text = 'Do'
goal.survive.seconds = 5000

[[stages.objectives]]
text = 'Do'
goal.kill.count = 900
optional = true

[[stages.waves]]
monster = 'golem'
count = 9
every = 4

[[stages.waves]]
monster = 'slime'
count = 0
group = 4
elite = 'toxic'
";

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn after_any_edits_and_cheats_in_mid_run_the_world_is_valid_and_can_be_saved(
        seed: u64,
        is_trial in proptest::bool::weighted(0.3),
        rounds in vec((1..150_u32, vec((any::<Index>(), edit()), 3), any::<[Index; 2]>()), 16),
    ) {
        let mut fixture = busy_fixture(seed, 0);
        fixture.arena.radius = 26.0;
        if is_trial {
            fixture = with_trial(fixture, SIEGE);
        }
        let mut world = fixture.world(FIGHT).played_by("expert");
        for (ticks, edits, [nth, which]) in rounds {
            // Play can stop with cards on offer, and those too must be carried over.
            let _ = world.run.cheat(cheat(nth, which, &world.shared_content().clone()));
            world.play(ticks).assert_invariants();
            for (file, edit) in edits {
                let next = edited(fixture.clone(), file, &edit);
                if Content::load(&next.files).is_ok_and(|it| world.run.hot_reload(Arc::new(it)).is_ok()) {
                    fixture = next;
                    world.assert_invariants();
                    drop(world.trial());
                }
            }
        }
        world.suspend_and_resume(&fixture).play(300).assert_invariants();
    }
}
