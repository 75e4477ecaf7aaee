//! Invalid content never starts a run, and its author is told every error and its location.

use crate::world::*;

/// Asserts exactly these errors. Each is a file's name, a text on the offending line, and a part of
/// the message.
#[track_caller]
pub(crate) fn assert_errors(fixture: &Fixture, expected: &[(&str, &str, &str)]) {
    let diagnostics = fixture.diagnostics();
    for (name, on_line, cause) in expected {
        let line = fixture.text(name).lines().position(|line| line.contains(on_line)).unwrap() + 1;
        let place = format!("content/{name}.toml:{line}: ");
        let mut messages = diagnostics.iter().map(ToString::to_string);
        assert!(
            messages.any(|it| it.starts_with(&place) && it.contains(cause)),
            "no {place}{cause} in {diagnostics:#?}"
        );
    }
    assert_eq!(diagnostics.len(), expected.len(), "{diagnostics:#?}");
}

/// Asserts that each edit `(old, new, cause)` alone gives one error, on the edited line.
#[track_caller]
fn assert_each(name: &str, edits: &[(&str, &str, &str)]) {
    for (old, new, cause) in edits {
        let on_line = new.lines().next().unwrap();
        assert_errors(&small().edit(name, old, new), &[(name, on_line, cause)]);
    }
}

#[test]
fn an_unknown_key_or_keyword_gets_the_nearest_known_one() {
    assert_each(
        "monsters/slime",
        &[
            ("speed = 2.6", "sped = 2.6", "unknown key `sped`; did you mean `speed`?"),
            ("cooldown", "coldown", "did you mean `cooldown`?"),
            ("\"melee\"", "'mele'", "unknown keyword `mele`; did you mean `melee`?"),
            ("\"melee\"", "'xyz'", "melee, bomber, ranged"),
            ("action.lunge", "action.lung", "did you mean `lunge`?"),
            ("action.lunge", "action.xyz", "lunge, charge"),
            ("length", "lenght", "did you mean `length`?"),
        ],
    );
    assert_each("artifacts/bolt", &[("add = 4", "ad = 4", "did you mean `add`?")]);
    assert_each("rules", &[("[scatter]", "[scater]", "did you mean `scatter`?")]);
}

#[test]
fn every_unknown_keyword_or_id_is_reported_even_on_one_line() {
    let assert_all_named = |name: &str, text: &str| {
        let diagnostics = small().with(name, text).diagnostics();
        let is_named = |word| diagnostics.iter().any(|it| it.message.contains(word));
        assert!(["`xx`", "`yy`", "`zz`"].into_iter().all(is_named), "{diagnostics:#?}");
        assert_eq!(diagnostics.len(), 3, "{diagnostics:#?}");
    };
    let three = |item: &str| ["xx", "yy", "zz"].map(|word| item.replace('@', word)).join(", ");
    let modifiers = three("{ stat = '@', op = 'add', value = 1 }");
    assert_all_named("artifacts/a", &format!("name = 'A'\nmodifiers = [{modifiers}]"));
    for attack in [
        "{ trigger = '@', delivery = 'hero' }",
        "{ trigger = 'dodge', delivery.@ = { radius = 1 } }",
        "{ trigger = 'dodge', delivery.ring = { radius = 1, @ = 1 } }",
    ] {
        assert_all_named("artifacts/a", &format!("name = 'A'\nattacks = [{}]", three(attack)));
    }
    let (slime, ranger) = (small().text("monsters/slime"), small().text("heroes/ranger"));
    assert_all_named("monsters/slime", &format!("targets = [{}]\n{slime}", three("'@'")));
    assert_all_named("heroes/ranger", &format!("grants = [{}]\n{ranger}", three("'@'")));
}

#[test]
fn a_missing_reference_or_asset_gets_the_nearest_that_exists() {
    assert_each("monsters/slime", &[("\"ooze\"", "'oze'", "no race `oze`; did you mean `ooze`?")]);
    assert_each("artifacts/meteor", &[("poison", "poisn", "did you mean `poison`?")]);
    assert_each("artifacts/storm", &[("boots", "boot", "did you mean `boots`?")]);
    assert_each("artifacts/bolt", &[("{damage}", "{damag}", "did you mean `damage`?")]);
    assert_each("rules", &[("\"ranger\"", "'rangr'", "did you mean `ranger`?")]);
    let mut fixture = small().edit("props/rock", "radius", "look.model = 'models/rok.glb'\nradius");
    fixture.files.insert("models/rock.glb".into(), Vec::new());
    assert_errors(&fixture, &[("props/rock", "rok.glb", "did you mean `models/rock.glb`?")]);
}

#[test]
fn an_invalid_number_is_refused() {
    assert_each(
        "monsters/slime",
        &[
            ("hp = 10", "hp = -10", "`hp` can't be negative"),
            ("hp = 10", "hp = 0", "`hp` must be at least"),
            ("hp = 10", "hp = inf", "finite"),
            ("hp = 10", "hp = nan", "finite"),
            ("hp = 10", "hp = 1e30", "limit"),
            ("hp = 10", "hp = 99999999999999999999", "limit"),
            ("hp = 10", "hp = 'ten'", "expected a number"),
            ("xp = 1", "xp = 1.5", "whole number"),
            ("aims = 0.3", "aims = 0.9", "above `windup`"),
        ],
    );
    assert_each(
        "artifacts/bolt",
        &[
            ("period = 1", "period = 0", "`period` must be at least"),
            ("period = 1", "period = { base = 1, add = -0.25 }", "is 0 at level 5"),
            ("range = 16", "range = 16, count = 100000", "`count` must be at most"),
        ],
    );
    assert_each("effects/poison", &[("damage", "period = 0\ndamage", "`period` must be at least")]);
    assert_each(
        "artifacts/boots",
        &[("\"multiply\", value = { base = 1.2", "'divide', value = { base = 0", "at least")],
    );
    assert_each("props/rock", &[("min = 0.5", "min = -0.5", "`scale` must lie between")]);
}

#[test]
fn a_combos_numbers_must_be_valid_only_at_its_three_levels() {
    let shrinking = |add| {
        small().edit(
            "artifacts/storm",
            "period = 5",
            &format!("period = {{ base = 5, add = {add} }}"),
        )
    };
    shrinking(-2.0).content();
    assert_errors(&shrinking(-2.5), &[("artifacts/storm", "period", "at level 3")]);
}

#[test]
fn a_trigger_loop_or_a_leader_that_is_not_there_is_refused() {
    let causes = |attacks: &[(&str, &str)]| {
        let attack = |(id, trigger): &(&str, &str)| {
            format!("id = '{id}'\ntrigger = {trigger}\ndelivery.ring.radius = 1\n")
        };
        let text = Vec::from_iter(attacks.iter().map(attack)).join("[[attacks]]\n");
        format!("{:?}", small().probe(&text).diagnostics())
    };
    assert!(causes(&[("a", "{ hit.by = 'a' }")]).contains("loop"));
    assert!(causes(&[("a", "{ hit.by = 'b' }"), ("b", "{ kill.by = 'a' }")]).contains("loop"));
    assert!(causes(&[("bite", "'dodge'"), ("", "{ hit.by = 'bit' }")]).contains("mean `bite`?"));
    assert!(causes(&[("a", "'dodge'"), ("A", "{ hit.by = 'a' }")]).contains("also"));
    assert!(causes(&[("", "'dodge'"), ("", "{ hit.by = '' }")]).contains("no attack"));
}

#[test]
fn a_recipe_that_cannot_be_met_is_refused() {
    assert_each(
        "artifacts/storm",
        &[
            ("level = 4", "level = 6", "`bolt` has only 5 levels"),
            ("\"quake\"", "'bolt'", "`bolt` is in it twice"),
            ("\"boots\"", "'storm'", "a combo itself"),
        ],
    );
    let fixture = small().edit("rules", "attack_slots = 5", "attack_slots = 1");
    assert_errors(&fixture, &[("artifacts/storm", "recipe", "don't fit in the slots")]);
}

#[test]
fn a_hero_who_could_not_play_is_refused() {
    assert_each(
        "heroes/ranger",
        &[
            ("radius", "signature = 'boots'\nradius", "must be an attack artifact"),
            ("radius", "grants = ['bolt:6']\nradius", "levels 1 to 5"),
            ("radius = 0.45", "radius = 0.7", "wouldn't fit"),
        ],
    );
}

#[test]
fn several_errors_in_one_file_come_together() {
    let name = "monsters/slime";
    let fixture = (small().edit(name, "hp = 10", "hp = -10"))
        .edit(name, "\"ooze\"", "'oze'")
        .edit(name, "speed = 2.6", "sped = 2.6")
        .edit(name, "xp = 1", "xp = 'one'")
        .edit(name, "score = 10\n", "")
        .edit(name, "damage = 8\n", "")
        .edit(name, "range = 2.5\n", "")
        .edit(name, "action.lunge", "action.lung")
        .edit(name, "speed = 22", "speed = 0");
    assert_errors(
        &fixture,
        &[
            (name, "hp", "negative"),
            (name, "oze", "no race"),
            (name, "sped", "`speed`?"),
            (name, "xp", "wrong type"),
            (name, "name", "`score` is missing"),
            (name, "[[attacks]]", "`damage` is missing"),
            (name, "[[attacks]]", "`range` is missing"),
            (name, "lung", "`lunge`?"),
            (name, "lung", "`speed` must be at least"),
        ],
    );
}

#[test]
fn errors_of_every_kind_across_files_come_together() {
    let fixture = (small().edit("monsters/cactus", "hp = 20", "hp = 0"))
        .edit("artifacts/meteor", "poison", "poisn")
        .edit("artifacts/storm", "level = 4", "level = 6")
        .edit("props/rock", "spacing", "spacin");
    let mut expected = vec![
        ("monsters/cactus", "hp", "at least"),
        ("artifacts/meteor", "poisn", "no effect"),
        ("props/rock", "spacin", "unknown key"),
        ("artifacts/storm", "recipe", "can't be met"),
    ];
    assert_errors(&fixture, &expected);

    // Recipes are checked only once every file can be read.
    expected[3] = ("races/ooze", "tags", "not valid TOML");
    assert_errors(&fixture.edit("races/ooze", "tags =", "tags = ="), &expected);
}

#[test]
fn one_error_is_reported_once_and_causes_no_others() {
    assert_each("monsters/slime", &[("\"ooze\"", "7", "wrong type")]);
    assert_each("bosses/golem", &[("range = 22", "range = -22", "negative")]);
    assert_each("artifacts/storm", &[("\"combo\"", "'xyz'", "unknown keyword")]);
    assert_each("artifacts/boots", &[("\"passive\"", "7", "`slot`")]);
    assert_each("rules", &[("spawn_far = 30", "spawn_far = nan", "finite")]);
    assert_each("rules", &[("levels = 5", "levels = 0", "whole number")]);
    let fixture = small().edit("heroes/ranger", "[stats]", "[xyz]");
    assert_errors(
        &fixture,
        &[("heroes/ranger", "xyz", "unknown key"), ("heroes/ranger", "name", "`stats` is missing")],
    );
}

#[test]
fn a_value_of_the_wrong_form_is_told_the_right_one() {
    let lunge = "action.lunge = { length = 3.5, radius = 0.8, speed = 22 }";
    assert_each(
        "monsters/slime",
        &[
            ("xp = 1", "xp = true", "`xp` has the wrong type: found true, expected a number"),
            ("xp", "look = [7]\nxp", "`look` has the wrong type: found a list, expected a table"),
            ("xp", "tags = ['a', 7]\nxp", "`tags` has the wrong type: found the number 7"),
            ("xp", "look.tint = 'red'\nxp", "`tint` must be a colour such as"),
            ("role = \"melee\"", "role.melee = 1", "`role` must be written \"melee\""),
            (lunge, "action = 'lunge'", "`action` needs the values of `lunge`"),
            (lunge, "action = 'lung'", "did you mean `lunge`?"),
            (lunge, "action = {}\ncopies = 2", "`action` must have exactly one key, not 0"),
            (
                lunge,
                "action = { fan = {}, line = {} }",
                "`action` must have exactly one key, not 2",
            ),
            ("xp", "aftermath.puddle = { radius = 1, duration = 1 }\nxp", "`tag` is missing"),
        ],
    );
    assert_each("heroes/ranger", &[("radius", "grants = ['bolt:x']\nradius", "id:level")]);
}

#[test]
fn a_link_is_checked_beside_an_attack_whose_action_is_unusable() {
    let name = "monsters/slime";
    let fixture = small().edit(name, "action.lunge", "action.xyz").edit(name, "\"ooze\"", "'oze'");
    assert_errors(&fixture, &[(name, "xyz", "unknown keyword"), (name, "oze", "no race")]);
}

#[test]
fn a_file_that_is_missing_doubled_or_not_text_is_named() {
    let only = |fixture: Fixture| {
        Vec::from_iter(fixture.diagnostics().iter().map(ToString::to_string)).join("\n")
    };
    assert_eq!(only(small().without("rules")), "content/rules.toml: the file is missing");
    let doubled = small().copy("monsters/slime", "monsters/Slime", "hp", "hp");
    assert!(only(doubled).contains("is also that of content/monsters/Slime.toml"));
    let damaged = only(small().with("races/ooze", b"# a\nname = '\xbd\xbd\xb6\xf3'"));
    assert!(damaged.starts_with("content/races/ooze.toml:2: ") && damaged.contains("UTF-8"));
    assert_each("races/ooze", &[("tags", "NAME = 'Twin'\ntags", "written twice")]);
}

#[test]
fn content_past_the_stated_limits_is_refused() {
    let cause = |fixture: Fixture| fixture.diagnostics().remove(0).message;
    assert!(cause(small().with("races/ooze", "#".repeat(1 << 21))).contains("1 MiB"));
    let many = (0..10_001).fold(small(), |fixture, nth| fixture.with(&format!("races/{nth}"), ""));
    assert!(cause(many).contains("more than 10000 definitions"));
    let tags = Vec::from_iter((0..200).map(|nth| nth.to_string()));
    assert!(
        cause(small().with("races/ooze", format!("name = ''\ntags = {tags:?}")))
            .contains("128 tags")
    );
    let attack = "trigger = 'Dodge'\ntarget = 'Self'\ndelivery = 'Hero'\n";
    assert!(cause(small().probe(&[attack; 2_000].join("[[attacks]]\n"))).contains("16 attacks"));
    let nested = format!("name = {}{}", "[".repeat(50_000), "]".repeat(50_000));
    assert!(cause(small().with("races/ooze", nested)).contains("not valid TOML"));
    let unknown: String = (0..5_000).map(|nth| format!("key_{nth} = -1\n")).collect();
    assert!(small().with("races/ooze", unknown).diagnostics().len() <= 100);
}

#[test]
fn a_mode_cant_take_the_daily_runs_id() {
    let diagnostics = small().with("modes/daily", small().text("modes/standard")).diagnostics();
    let expected = "content/modes/daily.toml: the game keeps the id `daily` for itself";
    assert_eq!(Vec::from_iter(diagnostics.iter().map(ToString::to_string)), [expected]);
}

#[test]
fn curly_quotes_are_named_as_the_cause() {
    for name in ["“Ooze”", "‘Ooze’", "“Big ooze”", "[“Ooze”]"] {
        let faults = small().with("races/ooze", format!("name = {name}")).diagnostics();
        assert!(faults.iter().any(|it| it.to_string().contains("is curly")), "{faults:?}");
    }
}
