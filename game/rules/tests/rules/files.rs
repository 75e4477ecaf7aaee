//! Content files in the encodings, letter cases and folders that people save them in.

use crate::world::*;
use gv_rules::content::read_toml;
use schemars::JsonSchema;
use serde::Deserialize;
use std::collections::BTreeMap;

/// The loaded definitions in full, to compare two spellings of the same content.
fn meaning(fixture: &Fixture) -> String {
    format!("{:?}", fixture.content())
}

fn rewritten(change: impl Fn(&str) -> Vec<u8>) -> Fixture {
    let mut fixture = small();
    for bytes in fixture.files.values_mut() {
        *bytes = change(std::str::from_utf8(bytes).unwrap());
    }
    fixture
}

#[test]
fn a_byte_order_mark_any_line_end_and_utf_16_read_the_same() {
    let expected = meaning(&small());
    for mark in ["", "\u{feff}"] {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = |text: &str| format!("{mark}{text}# 슬라임\n").replace('\n', line_end);
            assert_eq!(meaning(&rewritten(|it| text(it).into_bytes())), expected);
        }
    }
    for line_end in ["\n", "\r\n", "\r"] {
        let text = |text: &str| format!("\u{feff}{text}# 슬라임\n").replace('\n', line_end);
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let fixture = rewritten(|it| text(it).encode_utf16().flat_map(order).collect());
            assert_eq!(meaning(&fixture), expected);
        }
    }
}

#[test]
fn utf_16_with_no_byte_order_mark_is_refused_with_advice() {
    let expected = "content/races/ooze.toml:1: this is not text, or it is UTF-16 with no \
        byte-order mark; save the file as UTF-8";
    for text in ["name = 'Ooze'", "name = '슬라임'"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            let diagnostics = small().with("races/ooze", bytes).diagnostics();
            assert_eq!(Vec::from_iter(diagnostics.iter().map(ToString::to_string)), [expected]);
        }
    }
}

#[test]
fn an_error_in_a_utf_16_file_with_crlf_has_its_true_line() {
    let text = format!("\u{feff}{}", "name = '돌'\r\n\r\nradius = -1\r\nspacing = 1\r\n");
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(small().with("props/rock", bytes).diagnostics()[0].line, Some(3));
}

#[test]
fn keys_keywords_ids_and_file_names_are_read_in_any_letter_case() {
    let mut fixture = rewritten(|text| text.to_uppercase().replace("TRUE", "true").into());
    fixture.files =
        fixture.files.into_iter().map(|(path, bytes)| (path.to_uppercase(), bytes)).collect();
    let hash = |fixture: Fixture| fixture.ordinary().played_by("expert").play(3_600).state_hash();
    assert_eq!(hash(fixture), hash(small()));
}

#[test]
fn whole_numbers_and_decimals_stand_for_each_other() {
    let fixture = (small().edit("monsters/slime", "hp = 10", "hp = 10.0"))
        .edit("monsters/slime", "xp = 1", "xp = 1.0")
        .edit("artifacts/blades", "count = 2", "count = 2.0")
        .edit("rules", "rerolls = 3", "rerolls = 3.0");
    assert_eq!(meaning(&fixture), meaning(&small()));
}

#[test]
fn the_undocumented_forms_that_stored_replays_may_hold_keep_their_meaning() {
    let attack =
        |delivery: &str| meaning(&small().probe(&format!("trigger = 'dodge'\n{delivery}")));
    for (usual, other) in [
        ("delivery = 'hero'", "delivery = ' Hero '"),
        ("delivery = 'hero'", "delivery.hero = {}"),
        ("delivery = 'hero'", "delivery.hero = []"),
        ("delivery.fan = { count = 2, radius = 3, angle = 90 }", "delivery.fan = [2, 3, 90]"),
        (
            "delivery = 'hero'\npayload = { damage = 1, push = 2 }",
            "delivery = 'hero'\npayload = [1, 2]",
        ),
    ] {
        let without_warnings = |text: String| text.split("warnings:").next().unwrap().to_owned();
        assert_eq!(without_warnings(attack(usual)), without_warnings(attack(other)), "{other}");
    }
    let listed = "name = 'Probe'\nattacks = [['', 'dodge', 'farthest', 7, [], 'hero']]";
    let listed = small().with("artifacts/probe", listed).content();
    let probe = &listed.artifacts[listed.artifacts.find("probe").unwrap()];
    assert_eq!(probe.attacks[0].reach, 7.0);
    let world = small().world("monsters = [{ id = 'dummy', at = [3, 4, 5] }]");
    assert_eq!(world.monster(0).position.to_array(), [3.0, 4.0]);
}

#[test]
fn stray_backup_and_system_files_are_ignored() {
    let mut fixture = small();
    for name in
        ["slime.toml.bak", "slime.toml~", ".DS_Store", "._slime.toml", "~$slime.toml", "Thumbs.db"]
    {
        fixture.files.insert(format!("content/monsters/{name}"), vec![0, 255, 7]);
    }
    assert_eq!(meaning(&fixture), meaning(&small()));
}

#[test]
fn a_file_named_in_hangul_with_spaces_is_a_definition() {
    let fixture = small().copy("monsters/slime", "monsters/큰 슬라임", "hp = 10", "hp = 77");
    assert!(fixture.content().definitions().contains(&("monsters", "큰 슬라임")));
    assert_eq!(fixture.world(&place(&[("큰 슬라임", 5.0, 0.0)])).monster(0).hp, 77.0);
}

#[test]
fn an_asset_is_found_in_any_letter_case_and_with_either_slash() {
    let mut fixture = small().edit("monsters/slime", "xp", "icon = 'Icons\\Slime.PNG'\nxp");
    fixture.files.insert("icons/slime.png".into(), Vec::new());
    assert_eq!(fixture.content().assets[0].1, "icons/slime.png");
}

#[test]
fn what_can_never_appear_is_a_warning_and_the_content_still_loads() {
    assert_eq!(small().content().warnings, []);
    let fixture = (small().with("monster/ghost", "name = 'Ghost'")).edit(
        "monsters/slime",
        "xp",
        "spawn.weight = 0\nxp",
    );
    let warnings = Vec::from_iter(fixture.content().warnings.iter().map(ToString::to_string));
    assert_eq!(warnings.len(), 2, "{warnings:?}");
    assert!(
        warnings[0].ends_with("ghost.toml: not read: it belongs at `content/monsters/ghost.toml`")
    );
    assert!(warnings[1].starts_with("content/monsters/slime.toml:7: can never appear"));
}

#[test]
fn content_knows_its_own_text_however_it_is_saved_and_no_other() {
    let content = small().content();
    let is_own = |fixture: Fixture| content.sources.matches(&fixture.files);
    assert!(is_own(small().with("rules", small().text("rules").replace('\n', "\r\n"))));
    assert!(!is_own(small().edit("monsters/slime", "xp = 1", "xp = 2")));
    assert!(!is_own(small().with("races/imp", "name = 'Imp'")));
    assert!(!is_own(small().without("monsters/slime")));
}

#[test]
fn a_file_that_is_not_content_is_validated_against_the_schema_of_its_type() {
    #[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
    #[serde(rename_all = "snake_case")]
    enum Side {
        Left,
        Right,
    }
    /// Unlike a definition, this allows unknown keys, and has a map and a plain integer.
    #[derive(Debug, PartialEq, Deserialize, JsonSchema)]
    struct Options {
        volume: u32,
        #[serde(default)]
        swaps: BTreeMap<Side, Option<Side>>,
    }
    let read = |text: &str| {
        read_toml::<Options>("a.toml", text.as_bytes(), |_| Vec::new())
            .map_err(|diagnostics| Vec::from_iter(diagnostics.iter().map(ToString::to_string)))
    };
    let swaps = BTreeMap::from([(Side::Left, Some(Side::Right))]);
    assert_eq!(
        read("Volume = 3.0\nhats = -1\nswaps.Left = 'RIGHT'"),
        Ok(Options { volume: 3, swaps })
    );
    assert_eq!(
        read("volume = 0.5\nswaps.lefft = 'up'").unwrap_err(),
        [
            "a.toml:1: `volume` must be a whole number from 0 to 1000000000, not 0.5",
            "a.toml:2: unknown key `lefft`; did you mean `left`?",
            "a.toml:2: unknown keyword `up`; known here: left, right",
        ]
    );
    assert_eq!(
        read("swaps = ['left']").unwrap_err(),
        [
            "a.toml:1: `swaps` has the wrong type: found a list, expected a table",
            "a.toml:1: `volume` is missing",
        ]
    );
}
