//! A feat that names something missing, or that waits for itself, is refused.

use crate::{content_errors::assert_errors, feats::with_feat, mutations::mutating, world::*};
use gv_rules::content::{ArenaContents, Feasibility};

/// Two heroes, two arenas, a monster that only the swamp has and what it hatches, and two mutations.
fn world() -> Fixture {
    let mut fixture = mutating(extended(), &[("a", "tags = ['burn']"), ("b", "tags = ['burn']")])
        .copy("heroes/ranger", "heroes/monk", "[stats]", "dodge.style = 'grab'\n[stats]")
        .copy(
            "monsters/dummy",
            "monsters/toad",
            "[\"nowhere\"]",
            "['swamp']\naftermath.brood = { monster = 'dummy', count = 1 }",
        )
        .with(
            "sites/bell",
            "name = 'Bell'\ncount = 0\nuse = 'interact'\noutcomes = [{ heal.share = 1 }]",
        );
    fixture.files.extend(["forest", "swamp"].map(|id| (format!("scenes/{id}.rgs"), Vec::new())));
    fixture
}

#[test]
fn a_feat_that_names_something_missing_is_refused_with_the_nearest() {
    const GOAL: &str = "goal.count = 'kills'\n";
    for (start, line, cause) in [
        ("", "goal = { count = 'kils' }", "did you mean `kills`?"),
        ("", "goal = { count = 'kills', of.monster = 'slim' }", "did you mean `slime`?"),
        ("", "goal = { count = 'mutations', of.tag = 'brun' }", "did you mean `burn`?"),
        ("", "goal = { count = 'wins', of.arena = 'swmp' }", "did you mean `swamp`?"),
        ("", "goal = { count = 'gold', different = true }", "`gold` has no different kinds"),
        ("", "goal = { count = 'wins', amount = 2 }", "needs `lifetime = true`"),
        (GOAL, "only.hero = 'monc'", "did you mean `monk`?"),
        (GOAL, "only.at_most = [{ count = 'kills', amount = 0 }]", "below the goal"),
        (GOAL, "opens.heroes = ['monc']", "did you mean `monk`?"),
        (GOAL, "opens.arenas = ['moon']", "there is no arena `moon`"),
        (GOAL, "opens.mutations = ['zebra']", "there is no mutation `zebra`"),
        (GOAL, "opens.outfits = ['robe']", "there is no outfit `robe`"),
        ("goal.count = 'kills'\nlifetime = true\n", "only.tier = 1", "all runs count"),
    ] {
        assert_errors(
            &with_feat(world(), "x", &format!("{start}{line}")),
            &[("feats/x", line, cause)],
        );
    }
}

#[test]
fn a_feat_that_needs_what_it_opens_is_refused() {
    for (goal, opens, lack) in [
        ("goal.count = 'kills'\nonly.hero = 'monk'", "opens.heroes = ['monk']", "`monk`"),
        ("goal = { count = 'wins', of.hero = 'monk' }", "opens.heroes = ['monk']", "`monk`"),
        (
            "lifetime = true\ngoal = { count = 'wins', of = 'heroes', different = true, amount = 2 }",
            "opens.heroes = ['monk']",
            "`monk`",
        ),
        ("goal.count = 'grabs'", "opens.heroes = ['monk']", "`monk`"),
        ("goal.count = 'dodges'", "opens.heroes = ['monk', 'ranger']", "`monk`"),
        ("goal.count = 'kills'\nonly.arena = 'swamp'", "opens.arenas = ['swamp']", "`swamp`"),
        ("goal = { count = 'kills', of.monster = 'toad' }", "opens.arenas = ['swamp']", "`swamp`"),
        ("goal = { count = 'kills', of.monster = 'dummy' }", "opens.arenas = ['swamp']", "`swamp`"),
        ("goal = { count = 'mutations', of.mutation = 'a' }", "opens.mutations = ['a']", "`a`"),
        (
            "goal = { count = 'mutations', of.tag = 'burn', amount = 2 }",
            "opens.mutations = ['b']",
            "`b`",
        ),
    ] {
        let cause = format!("it can never be earned: it needs {lack}");
        let fixture = with_feat(world(), "x", &format!("{goal}\n{opens}"));
        assert_errors(&fixture, &[("feats/x", opens, &cause)]);
        // Another feat that opens the same thing breaks the circle.
        if !opens.contains("ranger") {
            with_feat(fixture, "y", &format!("goal.count = 'dodges'\n{opens}")).content();
        }
    }
}

#[test]
fn feats_that_wait_for_each_other_are_both_refused_and_a_chain_is_not() {
    let (to_swamp, to_monk) = ("opens.arenas = ['swamp']", "opens.heroes = ['monk']");
    let first =
        with_feat(world(), "x", &format!("goal.count = 'kills'\nonly.hero = 'monk'\n{to_swamp}"));
    with_feat(first.clone(), "y", &format!("goal.count = 'kills'\n{to_monk}")).content();
    let circle =
        with_feat(first, "y", &format!("goal.count = 'kills'\nonly.arena = 'swamp'\n{to_monk}"));
    assert_errors(
        &circle,
        &[("feats/x", to_swamp, "needs `monk`"), ("feats/y", to_monk, "needs `swamp`")],
    );
}

#[test]
fn a_site_that_only_a_locked_scene_has_is_found_once_the_scenes_are_read() {
    let content = with_feat(
        world(),
        "x",
        "goal = { count = 'sites', of.site = 'bell' }\nopens.arenas = ['swamp']",
    )
    .content();
    let circular = |home: &str| {
        let scene = |id: &str| {
            let sites = Some(Vec::from_iter((id == home).then(|| "bell".into())));
            ArenaContents { id: id.into(), sites, monsters: Vec::new() }
        };
        Feasibility::with_scenes(&content, ["forest", "swamp"].map(scene).into()).circular().len()
    };
    assert_eq!([circular("forest"), circular("swamp")], [0, 1]);
}

#[test]
fn a_feat_that_no_run_could_earn_gets_a_warning() {
    for goal in [
        "count = 'tier', amount = 6",
        "count = 'mutations', amount = 3",
        "count = 'kills', of.monster = 'mortar'",
    ] {
        let warnings = &with_feat(world(), "x", &format!("goal = {{ {goal} }}")).content().warnings;
        assert!(
            warnings
                .iter()
                .any(|it| it.file.ends_with("x.toml") && it.message.contains("never be earned")),
            "{goal}"
        );
    }
}
