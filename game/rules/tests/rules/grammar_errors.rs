//! A condition, a scaling or an outcome that can't work is refused with its file, line and cause.

use crate::{content_errors::assert_errors, reactions::shaman, world::*};

/// Asserts one error, on the last of the lines.
#[track_caller]
fn assert_last_line(fixture: Fixture, name: &str, lines: &str, cause: &str) {
    assert_errors(&fixture, &[(name, lines.lines().last().unwrap(), cause)]);
}

#[track_caller]
fn assert_attacks(start: &str, cases: &[(&str, &str)]) {
    for (line, cause) in cases {
        assert_last_line(small().gene(&format!("{start}\n{line}")), "mutations/gene", line, cause);
    }
}

#[test]
fn a_condition_or_a_scaling_that_names_something_missing_gets_the_nearest() {
    assert_attacks(
        "trigger = 'any_hit'\ndelivery = 'victim'",
        &[
            ("if.tags = ['slowd']", "has the tag `slowd`; did you mean `slowed`?"),
            ("if.unless = ['oze']", "has the tag `oze`; did you mean `ooze`?"),
            ("if.victim_tags = ['rangd']", "has the tag `rangd`; did you mean `ranged`?"),
            (
                "if.source_tags = ['ooze']",
                "no artifact, mastery, mutation, hero or effect has the tag `ooze`",
            ),
            ("if.hp_belo = 0.5", "unknown key `hp_belo`; did you mean `hp_below`?"),
            ("scaling = [{ per = 'focsu', bonus = 1 }]", "did you mean `focus`?"),
            ("scaling = [{ per.stat.of = 'sped', bonus = 1 }]", "did you mean `speed`?"),
            (
                "scaling = [{ per.stacks.of = 'poisn', bonus = 1 }]",
                "no effect `poisn`; did you mean `poison`?",
            ),
            ("payload.casts = ['blot']", "no artifact `blot`; did you mean `bolt`?"),
            ("payload.bearer_effects = ['slw']", "no effect `slw`; did you mean `slow`?"),
            ("payload.drops = ['coins']", "there is no item `coins`"),
            ("payload.summons = { monster = 'slim', count = 1 }", "did you mean `slime`?"),
        ],
    );
}

#[test]
fn the_same_is_found_in_modifiers_needs_reactions_and_masteries() {
    for (keys, cause) in [
        ("if.victim_tags = ['slowd']", "did you mean `slowed`?"),
        ("per.stacks.of = 'poisn'", "did you mean `poison`?"),
        ("per = 'golds'", "did you mean `gold`?"),
    ] {
        let fixture = small().modifier(&format!("stat = 'power', op = 'add', value = 1, {keys}"));
        assert_last_line(fixture, "mutations/gene", keys, cause);
    }
    let lines = "tags = ['burn']\nneeds = ['bunr']";
    assert_last_line(
        small().mutation("gene", lines),
        "mutations/gene",
        lines,
        "did you mean `burn`?",
    );
    let lines = "trigger = 'start'\npayload = {}\nif.tags = ['slowd']";
    assert_last_line(shaman(small(), &[lines]), "monsters/shaman", lines, "did you mean `slowed`?");
    let lines = "name = 'Mastery'\nartifact = 'blot'";
    assert_last_line(
        small().with("masteries/m", lines),
        "masteries/m",
        lines,
        "did you mean `bolt`?",
    );
    let lines = "name = 'Mastery'\nartifact = 'bolt'\ndescription = 'For {damage}.'";
    assert_last_line(
        small().with("masteries/m", lines),
        "masteries/m",
        lines,
        "no value `damage` to quote",
    );
}

#[test]
fn a_part_that_needs_what_the_trigger_does_not_give_is_refused() {
    let no_victim = "needs a victim, and this trigger names no monster";
    assert_attacks(
        "trigger = 'dodge'\ndelivery.ring.radius = 1",
        &[
            ("if.within = 3", no_victim),
            ("target = 'victim'", no_victim),
            ("scaling = [{ per = 'ailments', bonus = 1 }]", no_victim),
            ("payload.spreads_ailments = true", no_victim),
            (
                "if.source_tags = ['slowed']",
                "only `any_hit`, `any_kill` and `critical_hit` have a source",
            ),
            ("payload.summons.count = 1", "`summons` needs a `monster`"),
        ],
    );
    assert_attacks(
        "trigger = 'dodge'",
        &[
            ("delivery = 'victim'", no_victim),
            ("delivery.aura = { radius = 1, interval = 1 }", "it needs a `duration`"),
        ],
    );
    assert_attacks(
        "delivery = 'hero'",
        &[
            ("trigger = 'always'", "`always` needs a delivery that lasts"),
            ("trigger = 'full_gauge'", "this mutation has no `gauge`"),
        ],
    );
}

#[test]
fn bounds_that_nothing_can_meet_are_refused() {
    assert_attacks(
        "trigger = 'hurt'\ndelivery = 'victim'",
        &[
            ("if.hp_below = 50", "`hp_below` (50) is above `all of the HP` (1)"),
            ("if = { min_focus = 3, max_focus = 2 }", "`min_focus` (3) is above `max_focus` (2)"),
            ("if = { after = 9, before = 8 }", "`after` (9) is above `before` (8)"),
            ("if = { beyond = 9, within = 8 }", "`beyond` (9) is above `within` (8)"),
            ("chance = 50", "at most 1"),
            ("payload.revive = 2", "`revive` must be at most 1"),
        ],
    );
}

#[test]
fn a_modifier_can_be_limited_only_where_the_stat_is_read_for_each_attack() {
    for (keys, cause) in [
        ("stat = 'area', if.within = 3", "`area` is not read at a hit"),
        ("stat = 'speed', if.source_tags = ['slowed']", "`speed` is the same for all attacks"),
    ] {
        assert_last_line(
            small().modifier(&format!("op = 'add', value = 1, {keys}")),
            "mutations/gene",
            keys,
            cause,
        );
    }
    for (keys, cause) in [
        ("stat = 'speed'", "the same for all artifacts"),
        ("stat = 'power', per = 'gold'", "a gain has no"),
    ] {
        let gains = format!("score = 500\ngains = [{{ op = 'add', value = 1, {keys} }}]");
        assert_last_line(small().edit("rules", "score = 500", &gains), "rules", keys, cause);
    }
}

#[test]
fn monsters_and_items_have_only_some_triggers() {
    for (lines, cause) in [
        ("payload = {}\ntrigger = 'dodge'", "a monster reacts to `timer`"),
        ("payload = {}\ntrigger = 'hurt'\nif.victim_is_elite = true", "no victim and no source"),
    ] {
        assert_last_line(shaman(small(), &[lines]), "monsters/shaman", lines, cause);
    }
    let lines = "name = 'Item'\n[[attacks]]\ndelivery = 'hero'\ntrigger = 'hurt'";
    assert_last_line(
        small().with("items/item", lines),
        "items/item",
        lines,
        "has the trigger `start`",
    );
}
