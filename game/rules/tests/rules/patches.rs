//! Patches and overrides: what they change, how they stack, and where their faults are reported.

use crate::{stored::*, world::*};
use gv_rules::content::{Content, DataFiles, Diagnostic, Override, diagnostic_at_key};

const SLIME: &str = "monsters/slime";
const GOLEM: &str = "bosses/golem";
const BOLT: &str = "artifacts/bolt";

/// The small content, with one patch from each of several mods, and overrides.
struct Modded {
    fixture: Fixture,
    patches: Vec<String>,
    overrides: Vec<Override>,
}

impl DataFiles for Modded {
    fn paths(&self) -> Vec<&str> {
        self.fixture.files.paths()
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        self.fixture.files.read(path)
    }

    fn read_layers(&self, _: &str) -> Vec<(String, Result<Vec<u8>, String>)> {
        let layers = ["a", "b", "c"].into_iter().zip(&self.patches);
        layers.map(|(name, text)| (name.into(), Ok(text.clone().into()))).collect()
    }

    fn overrides(&self) -> &[Override] {
        &self.overrides
    }
}

fn patched(name: &str, patches: &[&str]) -> Modded {
    let fixture = small().with(&format!("{name}.patch"), "");
    Modded {
        fixture,
        patches: patches.iter().map(|it| it.to_string()).collect(),
        overrides: vec![],
    }
}

fn set(overrides: &[&str]) -> Modded {
    Modded { fixture: small(), patches: Vec::new(), overrides: Vec::new() }.set(overrides)
}

fn lines(diagnostics: &[Diagnostic]) -> Vec<String> {
    diagnostics.iter().map(ToString::to_string).collect()
}

impl Modded {
    fn set(self, overrides: &[&str]) -> Self {
        Self { overrides: overrides.iter().map(|it| it.parse().unwrap()).collect(), ..self }
    }

    /// Asserts that the content is that of the `edited` files, and returns its warnings.
    #[track_caller]
    fn equals(&self, edited: Fixture) -> Vec<String> {
        let [mut own, mut other] =
            [Content::load(self).unwrap(), Content::load(&edited.files).unwrap()];
        let warnings = std::mem::take(&mut own.warnings);
        other.warnings.clear();
        // These only name the patches, for a later diagnostic.
        own.names_in_models.iter_mut().for_each(|it| it.place.message.clear());
        assert!(format!("{own:?}") == format!("{other:?}"), "{:?}", self.patches);
        lines(&warnings)
    }

    #[track_caller]
    fn errors(&self) -> Vec<String> {
        lines(&Content::load(self).map(drop).expect_err("the content was accepted"))
    }
}

/// The golem's file without its attack of this id.
fn golem_without(fixture: Fixture, id: &str) -> Fixture {
    let text = fixture.text(GOLEM);
    let kept = text.split("[[attacks]]").filter(|part| !part.contains(&format!("id = \"{id}\"")));
    fixture.with(GOLEM, Vec::from_iter(kept).join("[[attacks]]"))
}

#[test]
fn a_patch_changes_only_the_keys_that_it_holds() {
    let second = "[[attacks]]\ntrigger = 'dodge'\ndelivery = 'hero'\npayload.heal = 1\n";
    for (name, patch, old, new) in [
        (SLIME, "", "hp = 10", "hp = 10"),
        (SLIME, "HP = 0x10", "hp = 10", "hp = 16"),
        (SLIME, "name = '''A \"b\"\nc\\'''", "\"Slime\"", "\"A \\\"b\\\"\\nc\\\\\""),
        (SLIME, "spawn.weight = 2", "xp", "spawn.weight = 2\nxp"),
        (SLIME, "remove = ['focus_limit']", "focus_limit = 3", ""),
        (SLIME, "attacks.0.damage = 9", "damage = 8", "damage = 9"),
        (SLIME, "[attacks.Attack.action.lunge]\nspeed = 9", "speed = 22", "speed = 9"),
        (SLIME, "attacks.0.remove = 'aims'", "aims = 0.3", ""),
        (SLIME, "tags.add = ['wet']", "xp", "tags = ['wet']\nxp"),
        (SLIME, "targets.remove = ['totem']", "xp", "targets = ['hero']\nxp"),
        (SLIME, "targets = ['hero']", "xp", "targets = ['hero']\nxp"),
        (BOLT, "attacks.0.payload.damage.base = 20", "base = 12", "base = 20"),
        (BOLT, "attacks.0.payload.damage = 20", "{ base = 12, add = 4 }", "20"),
        (BOLT, "attacks.0.trigger.timer.period.add = 1", "d = 1", "d = { base = 1, add = 1 }"),
        (
            BOLT,
            "attacks.0.delivery.projectile.count.add = 1",
            "20",
            "20, count.base = 1, count.add = 1",
        ),
        (
            BOLT,
            "attacks.0.delivery.ring.radius = 2",
            "projectile = { radius = 0.3, range = 16, speed = 20 }",
            "ring.radius = 2",
        ),
        (BOLT, &second.replace("attacks", "attacks.add"), "4 } }\n", &format!("4 }} }}\n{second}")),
        ("rules", "levels.first = 7", "first = 5", "first = 7"),
    ] {
        patched(name, &[patch]).equals(small().edit(name, old, new));
    }
}

#[test]
fn an_entry_is_removed_by_its_id_its_position_or_some_of_its_keys() {
    for picked in ["'Ground_Slam'", "1", "{ id = 'ground_slam' }"] {
        let modded = patched(GOLEM, &[&format!("attacks.remove = [{picked}]")]);
        assert_eq!(modded.equals(golem_without(small(), "ground_slam")), [""; 0]);
    }
}

#[test]
fn patches_stack_and_one_that_removes_an_entry_shifts_none_for_the_next() {
    let patches = [
        "tags.add = ['a']\nattacks.remove = ['swipe']",
        "tags.add = ['b']\nattacks.1.id = 'slam'",
        "speed = 3\nattacks.remove = ['swipe']",
    ];
    let edited = golem_without(small(), "swipe").edit(GOLEM, "\"ground_slam\"", "'slam'");
    let edited = edited.edit(GOLEM, "speed = 2.8", "speed = 3\ntags = ['a', 'b']");
    assert_eq!(patched(GOLEM, &patches).equals(edited), [""; 0]);
}

#[test]
fn a_clash_names_both_lines_and_the_later_patch_wins() {
    for (first, second, key, old, new) in [
        ("hp = 20", "hp = 30", "hp", "hp = 10", "hp = 30"),
        ("attacks.attack.aims = 0", "attacks.0.aims = 0.1", "attacks.0.aims", "0.3", "0.1"),
        ("tags.add = ['a']", "tags = ['b']", "tags", "xp", "tags = ['b']\nxp"),
        ("focus_limit = 1", "remove = ['focus_limit']", "focus_limit", "focus_limit = 3", ""),
        ("remove = ['focus_limit']", "focus_limit = 1", "focus_limit", "limit = 3", "limit = 1"),
        ("attacks.remove = [0]", "attacks.0.aims = 0.1", "attacks.0", "0.3", "0.1"),
    ] {
        let modded = patched(SLIME, &[first, &format!("# The second mod.\n{second}")]);
        let expected = format!("a:1: b:2 also changes `{key}`, and the later mod wins");
        assert_eq!(modded.equals(small().edit(SLIME, old, new)), [expected]);
    }
    let agreeing = patched(SLIME, &["hp = 20", "hp = 20.0"]);
    assert_eq!(agreeing.equals(small().edit(SLIME, "hp = 10", "hp = 20")), [""; 0]);
}

#[test]
fn a_fault_is_reported_on_its_own_line_of_its_own_patch() {
    for (patch, expected) in [
        ("hp = = 1", "not valid TOML"),
        ("hp = 'many'", "`hp` has the wrong type"),
        ("sped = 1", "unknown key `sped`; did you mean `speed`?"),
        ("race = 'oze'", "there is no race `oze`; did you mean `ooze`?"),
        ("attacks.0.action.lunge.speed = -1", "`speed` can't be negative"),
        ("attacks.0.action.fan.radius = 1", "`angle` is missing"),
        ("attacks.0.aims = 9", "`aims` (9) is above `windup` (0.5)"),
        ("attacks.1.aims = 0", "`attacks` has no entry `1`; its only entry is 0, or by id attack"),
        ("attacks.atack.aims = 0", "`attacks` has no entry `atack`; did you mean `attack`?"),
        ("remove = ['hp']", "`hp` is required, and can't be removed"),
        ("remove = ['icn']", "unknown key `icn` to remove; did you mean `icon`?"),
        ("remove = [1]", "`remove` takes the names of keys"),
        (
            &format!("tags.remove = [{}]", "'a',".repeat(65)),
            "a patch changes or removes at most 64",
        ),
    ] {
        let errors = patched(SLIME, &["xp = 2", &format!("\n\n{patch}"), "score = 1"]).errors();
        assert!(
            errors.len() == 1 && errors[0].starts_with(&format!("b:3: {expected}")),
            "{errors:?}"
        );
    }
}

#[test]
fn a_fault_that_a_patch_causes_in_the_definition_names_both() {
    let expected =
        "content/monsters/slime.toml:16: `aims` (0.3) is above `windup` (0.1) (as changed by a)";
    assert_eq!(patched(SLIME, &["attacks.0.windup = 0.1"]).errors(), [expected]);
}

#[test]
fn warnings_name_the_patch_too() {
    let modded =
        patched(SLIME, &["name = 'Goo'\nlook.scale = 2\nremove = 'icon'\ntargets.remove = 'hro'"]);
    let mut warnings = lines(&Content::load(&modded).unwrap().warnings);
    warnings.sort();
    assert!(warnings[0].starts_with("a:2: `look.scale` has no effect"), "{warnings:?}");
    assert_eq!(
        warnings[1..],
        [
            "a:3: `icon` is not set, so nothing is removed",
            "a:4: `targets` has no such entry, so nothing is removed; did you mean `hero`?"
        ]
    );
    let at_name = diagnostic_at_key(&modded, "content/monsters/slime.toml", "name", "long".into());
    assert_eq!(at_name.to_string(), "a:1: long");
}

#[test]
fn a_patch_of_a_missing_definition_is_an_error() {
    for (name, expected) in [
        (
            "monsters/slim",
            "there is no `slim` among the `monsters` to change; did you mean `slime`?",
        ),
        (
            "monsters/golem",
            "there is no `golem` among the `monsters` to change; it is among the `bosses`",
        ),
    ] {
        let errors = patched(name, &["hp = 1"]).errors();
        assert_eq!(errors, [format!("content/{name}.patch.toml: {expected}")]);
    }
}

#[test]
fn a_misplaced_patch_says_where_it_belongs() {
    let fixture = small().with("monster/slime.patch", "hp = 1").with("a/rules.patch", "");
    let warnings = lines(&fixture.content().warnings);
    assert!(warnings[0].ends_with("belongs at `content/rules.patch.toml`"), "{warnings:?}");
    assert!(
        warnings[1].ends_with("belongs at `content/monsters/slime.patch.toml`"),
        "{warnings:?}"
    );
}

#[test]
fn an_empty_patch_of_every_shipped_file_changes_nothing_and_says_so() {
    let mut fixture = shipped();
    let names =
        fixture.files.keys().filter_map(|it| it.strip_prefix("content/")?.strip_suffix(".toml"));
    for name in Vec::from_iter(names.map(String::from)) {
        fixture = fixture.with(&format!("{name}.patch"), "");
    }
    let modded = Modded { fixture, patches: vec![String::new()], overrides: Vec::new() };
    let mut warnings = modded.equals(shipped());
    warnings.dedup();
    assert_eq!(warnings, ["a:1: the patch is empty, and changes nothing"]);
}

#[test]
fn a_replay_carries_what_was_patched_and_plays_without_the_patch() {
    let modded = small().with("monsters/slime.patch", "hp = 1\nspeed = 6");
    let (mut world, mut plain) = (modded.ordinary(), small().ordinary());
    let replay = replay_of(world.play(900));
    assert_ne!(world.report(), plain.play(900).report());
    assert_eq!(mismatch(played(&replay, &small()).unwrap()), None);
    let sources = &modded.content().sources;
    assert!(sources.matches(&modded.files) && !sources.matches(&small().files));
}

#[test]
fn an_override_sets_one_value_however_it_is_typed() {
    for (written, name, old, new) in [
        ("artifacts.bolt.attacks.0.payload.damage.base=20", BOLT, "base = 12", "base = 20"),
        (" Artifacts.Bolt.attacks[0].payload.damage = .5 ", BOLT, "{ base = 12, add = 4 }", "0.5"),
        ("artifacts.bolt.attacks.0.target=farthest", BOLT, "nearest", "farthest"),
        ("artifacts.bolt.name=Big # Bolt = 2", BOLT, "Bolt", "Big # Bolt = 2"),
        ("artifacts.bolt.name=1\nslot = 2", BOLT, "Bolt", "1\\nslot = 2"),
        ("artifacts.bolt.name='12'", BOLT, "Bolt", "12"),
        ("monsters.slime.tags.add=wet", SLIME, "xp", "tags = ['wet']\nxp"),
        ("rules.levels={ first = 7 }", "rules", "first = 5", "first = 7"),
    ] {
        set(&[written]).equals(small().edit(name, old, new));
    }
}

#[test]
fn overrides_win_in_silence_and_count_entries_as_they_are_played() {
    let overrides =
        ["bosses.golem.speed=4", "bosses.golem.speed=5", "bosses.golem.attacks.0.id=slam"];
    let modded = patched(GOLEM, &["speed = 3\nattacks.remove = [0]"]).set(&overrides);
    let edited = golem_without(small(), "swipe").edit(GOLEM, "\"ground_slam\"", "'slam'");
    assert_eq!(modded.equals(edited.edit(GOLEM, "speed = 2.8", "speed = 5")), [""; 0]);
}

#[test]
fn a_bad_override_is_named_with_its_cause() {
    for (written, expected) in [
        ("rules.dodge.distance", "it must be PATH=VALUE"),
        ("rules.dodge.distance=", "there is no value"),
        ("rules..distance=1", "an empty step"),
        ("artifact.bolt.name=A", "`artifact` is no kind of content; did you mean `artifacts`?"),
        ("bolt.name=A", "`bolt` is no kind of content; known: artifacts, "),
        ("artifacts.bolt=1", "must be KIND.ID.KEY"),
        ("monsters.slime.tags=[a]", "not valid TOML"),
    ] {
        let error = written.parse::<Override>().unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
    for (written, expected) in [
        ("monsters.slim.hp=1", "there is no `slim` among the `monsters`"),
        ("monsters.slime.sped=1", "unknown key `sped`; did you mean `speed`?"),
        ("monsters.slime.hp=1,5", "`hp` has the wrong type: found the text \"1,5\""),
        ("monsters.slime.hp.base=1", "`hp` has the wrong type: found a table"),
        ("monsters.slime.hp=nan", "`hp` must be a finite number"),
        ("monsters.slime.attacks.3.damage=1", "`attacks` has no entry `3`"),
    ] {
        let errors = set(&[written]).errors();
        let start = format!("--set {written}: {expected}");
        assert!(errors.len() == 1 && errors[0].starts_with(&start), "{errors:?}");
    }
}
