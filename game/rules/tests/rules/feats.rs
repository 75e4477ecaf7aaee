//! Feats: what is counted, when one is earned, and what it opens.

use crate::{mutations::mutating, stored::*, world::*};
use glam::Vec2;
use gv_rules::{
    career::{Access, FeatTracker, Progress, RunRecord},
    content::{Counter, Unlock},
    daily::Date,
    run::{Choice, Setup},
};

pub(crate) fn with_feat(fixture: Fixture, id: &str, lines: &str) -> Fixture {
    fixture.with(&format!("feats/{id}"), format!("name = 'Feat'\n{lines}"))
}

fn hunting(lines: &str) -> Fixture {
    with_feat(extended().damaging_dodge(2_000), "feat", lines)
}

/// A world in which one dodge kills these monsters.
fn prey(fixture: &Fixture, ids: &[&str]) -> World {
    let monsters =
        Vec::from_iter((0_u8..).zip(ids).map(|(nth, &id)| (id, 20.0, f32::from(nth) * 4.0)));
    fixture.world(&format!("give = ['probe']\n{}", place(&monsters)))
}

/// Ends the run as the game does.
pub(crate) fn finish(world: &World, tracker: &mut FeatTracker, progress: &mut Progress) {
    let earned = tracker.check(world, progress, true);
    progress.award(&earned);
    progress.record_attempts(tracker);
    let record = RunRecord::of(world);
    if record.is_won() {
        progress.record_win(&record, false, world.content());
    }
    progress.bank(&record, world.content());
}

/// Returns how far the feat is after each of these runs, and whether it is earned after the last.
fn after_hunts(lines: &str, runs: &[&[&str]]) -> (Vec<u64>, bool) {
    let (fixture, mut progress) = (hunting(lines), Progress::default());
    let (content, mut amounts) = (fixture.content(), Vec::new());
    let feat = content.feats.find("feat").unwrap();
    for ids in runs {
        finish(
            prey(&fixture, ids).wait(160).damage_all(),
            &mut FeatTracker::default(),
            &mut progress,
        );
        amounts.push(progress.feat_status(feat, &content).amount);
    }
    (amounts, progress.has_feat(feat, &content))
}

#[test]
fn a_feat_of_one_run_keeps_the_best_and_a_lifetime_feat_adds_up() {
    let runs: [&[&str]; 2] = [&["slime", "slime"], &["slime"]];
    let goal = "goal = { count = 'kills', amount = 3 }";
    assert_eq!(after_hunts(goal, &runs), (vec![2, 2], false));
    assert_eq!(after_hunts(&format!("{goal}\nlifetime = true"), &runs), (vec![2, 3], true));
}

#[test]
fn a_count_can_be_of_one_kind_of_a_set_or_of_different_kinds() {
    let runs: [&[&str]; 2] = [&["slime", "slime", "golem"], &["slime", "cactus"]];
    let amounts = |keys| {
        after_hunts(
            &format!("lifetime = true\ngoal = {{ count = 'kills', amount = 9, {keys} }}"),
            &runs,
        )
        .0
    };
    assert_eq!(amounts("of.monster = 'slime'"), [2, 3]);
    assert_eq!(amounts("of = 'bosses'"), [1, 1]);
    assert_eq!(amounts("of.race = 'stone'"), [1, 1]);
    assert_eq!(amounts("different = true"), [2, 3]);
}

#[test]
fn the_records_of_different_runs_never_add_up_to_a_feat_of_one_run() {
    let runs: [&[&str]; 2] = [&["slime"], &["cactus"]];
    assert_eq!(
        after_hunts("goal = { count = 'kills', different = true, amount = 2 }", &runs),
        (vec![1, 1], false)
    );
}

#[test]
fn only_runs_that_pass_the_filter_count() {
    let is_earned = |only: &str, setup: Setup| {
        let mut fixture = hunting(&format!("goal = {{ count = 'dodges' }}\nonly.{only}"))
            .copy("heroes/ranger", "heroes/monk", "Ranger", "Monk")
            .setup(setup);
        fixture
            .files
            .extend(["forest", "swamp"].map(|id| (format!("scenes/{id}.rgs"), Vec::new())));
        !FeatTracker::default()
            .check(prey(&fixture, &[]).damage_all(), &Progress::default(), false)
            .is_empty()
    };
    let usual = Setup::default;
    for (only, setup) in [
        ("hero = 'monk'", Setup { hero: Some("monk".into()), ..usual() }),
        ("mode = 'swarm'", Setup { mode: Some("swarm".into()), ..usual() }),
        ("tier = 2", Setup { tier: 3, ..usual() }),
        ("daily = true", Setup { daily: Some(Date::from_unix_time(0)), ..usual() }),
    ] {
        assert!(is_earned(only, setup) && !is_earned(only, usual()), "{only}");
    }
    assert!(is_earned("arena = 'forest'", usual()) && !is_earned("arena = 'swamp'", usual()));
}

#[test]
fn a_feat_with_a_limit_is_earned_in_mid_run_though_the_limit_is_passed_later() {
    for only in ["before = 3", "at_most = [{ count = 'hits', amount = 1 }]"] {
        let is_earned = |wait| {
            let fixture = hunting(&format!("goal = {{ count = 'kills' }}\nonly.{only}"));
            let (mut world, mut tracker) =
                (prey(&fixture, &["cactus", "mortar"]), FeatTracker::default());
            world.wait(wait).damage_all();
            (0..600).any(|_| !tracker.update(world.wait(1), &Progress::default()).is_empty())
        };
        assert!(is_earned(10) && !is_earned(200), "{only}");
    }
}

#[test]
fn a_boss_is_flawless_only_with_no_hit_since_it_rose() {
    let flawless = |ids| {
        let mut world = prey(&hunting("goal.count = 'kills'").still_golem(""), ids);
        world.wait(160).damage_all().statistics().of(Counter::FlawlessBosses, ("monsters", "golem"))
    };
    assert_eq!([flawless(&["golem"]), flawless(&["golem", "mortar"])], [1, 0]);
}

#[test]
fn a_hit_ends_a_streak_and_the_time_unhurt_and_a_save_keeps_both() {
    let fixture = small().edit("heroes/ranger", "dodge_cost = 30", "dodge_cost = 1");
    let mut world = fixture.world(&place(&[("mortar", 30.0, 0.0)]));
    world
        .dodge_before_strike(3, Vec2::X)
        .suspend_and_resume(&fixture)
        .dodge_before_strike(3, Vec2::X);
    world.wait(130).dodge_before_strike(3, Vec2::X);
    let counts = world.statistics();
    let wanted =
        [Counter::PerfectDodges, Counter::Streak, Counter::Hits, Counter::Unhurt, Counter::Focus];
    assert_eq!(wanted.map(|it| counts.total(it)), [3, 2, 1, 5, 2]);
}

#[test]
fn peaks_do_not_add_up_over_runs() {
    let fixture = hunting("goal = { count = 'level', amount = 2 }\nlifetime = true");
    let mut progress = Progress::default();
    (0..3).for_each(|_| {
        finish(prey(&fixture, &[]).wait(60), &mut FeatTracker::default(), &mut progress)
    });
    assert_eq!(
        [Counter::Level, Counter::Seconds, Counter::Runs].map(|it| progress.totals.total(it)),
        [1, 3, 3]
    );
}

#[test]
fn a_feat_that_is_added_later_is_earned_at_once_and_one_that_is_raised_stays_earned() {
    let mut progress = Progress::default();
    let asking = |amount| hunting(&format!("goal = {{ count = 'kills', amount = {amount} }}"));
    finish(
        prey(&asking(2), &["slime", "slime"]).damage_all(),
        &mut FeatTracker::default(),
        &mut progress,
    );
    let later = with_feat(
        with_feat(asking(50), "new", "goal.count = 'dodges'"),
        "far",
        "goal.count = 'ripostes'",
    )
    .content();
    let earned = Vec::from_iter(
        progress.unannounced_feats(&later).into_iter().map(|id| later.feats.name(id)),
    );
    assert_eq!(earned, ["feat", "new"]);
}

fn guarded() -> Fixture {
    let fixture = mutating(
        hunting(
            "goal.count = 'kills'\nopens = { heroes = ['monk'], mutations = ['b'], outfits = ['robe'] }",
        ),
        &[("a", ""), ("b", "")],
    );
    fixture
        .copy("heroes/ranger", "heroes/monk", "radius", "price = 10\nradius")
        .with("outfits/robe", "name = 'Robe'\nhero = 'ranger'\nlook.tint = '#ff0000'")
}

#[test]
fn what_a_feat_names_is_locked_until_it_is_earned_and_may_have_a_price_too() {
    let (fixture, mut progress, monk) =
        (guarded(), Progress::default(), Unlock::Hero("monk".into()));
    let content = fixture.content();
    assert_eq!(
        progress.access(&monk, &content),
        Access::NeedsFeat(content.feats.find("feat").unwrap())
    );
    assert!(progress.has(&Unlock::Mutation("a".into()), &content));
    finish(prey(&fixture, &["slime"]).damage_all(), &mut FeatTracker::default(), &mut progress);
    assert_eq!(progress.access(&monk, &content), Access::NeedsGold(10));
    assert!(progress.has(&Unlock::Mutation("b".into()), &content));
}

#[test]
fn a_locked_mutation_is_never_offered_but_in_the_daily_run_and_a_replay_needs_no_profile() {
    let (fixture, content) = (guarded(), guarded().content());
    let mut setup = Setup::default();
    Progress::default().apply_to(&mut setup, content.rules.defaults.hero.id(), &content);
    let offered = |setup: &Setup| {
        let mut world = fixture.clone().setup(setup.clone()).world("");
        world.suspend_and_resume(&fixture).use_item("amber").wait(1).cards().len()
    };
    assert_eq!([offered(&setup), offered(&Setup::default())], [1, 2]);
    assert_eq!(offered(&Setup { daily: Some(Date::from_unix_time(0)), ..setup.clone() }), 2);

    let mut world = fixture.clone().setup(setup).ordinary();
    assert!(Progress::default().allows(&world) && !Progress::default().allows(&fixture.ordinary()));
    let replay = replay_of(world.choose(Choice::Pick(0)).wait(5));
    assert_eq!(played(&replay, &fixture).unwrap().run().setup().locked_mutations, ["b"]);
}

#[test]
fn an_outfit_is_worn_only_once_it_is_open_and_only_by_its_hero() {
    let (fixture, mut progress, mut setup) = (guarded(), Progress::default(), Setup::default());
    let content = fixture.content();
    progress.wear("ranger", Some("robe"));
    progress.apply_to(&mut setup, content.rules.defaults.hero.id(), &content);
    assert_eq!(setup.outfit, None);
    progress.award(&["feat".into()]);
    progress.apply_to(&mut setup, content.rules.defaults.hero.id(), &content);
    let wears = |setup: Setup| fixture.clone().setup(setup).ordinary().outfit().is_some();
    assert!(wears(setup.clone()) && !wears(Setup { hero: Some("monk".into()), ..setup }));
}

#[test]
fn the_nearest_feats_come_first_and_those_that_need_something_locked_are_left_out() {
    let lines = |amount| format!("goal = {{ count = 'dodges', amount = {amount} }}");
    let fixture =
        [("far", lines(50)), ("near", lines(2)), ("monks", lines(2) + "\nonly.hero = 'monk'")]
            .iter()
            .fold(guarded(), |it, (id, lines)| with_feat(it, id, lines));
    let (content, mut progress) = (fixture.content(), Progress::default());
    finish(prey(&fixture, &[]).damage_all(), &mut FeatTracker::default(), &mut progress);
    let nearest = progress.nearest_feats(&content).into_iter().map(|id| content.feats.name(id));
    assert_eq!(Vec::from_iter(nearest), ["near", "far", "feat"]);
}

#[test]
fn what_is_fought_or_offered_has_been_met_and_nothing_else() {
    let mut world = prey(&guarded(), &["slime", "dummy"]);
    let counts = world.damage_all().use_item("amber").wait(1).statistics();
    let met = [
        ("monsters", "slime"),
        ("mutations", "a"),
        ("artifacts", "probe"),
        ("monsters", "golem"),
        ("artifacts", "bolt"),
    ];
    assert_eq!(met.map(|it| counts.times_met(it)), [1, 1, 1, 0, 0]);
}
