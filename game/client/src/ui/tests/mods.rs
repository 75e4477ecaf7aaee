//! Tests of the Mods screen: manifests, needs and the order.

use super::*;
use std::fs;

/// Installs mods, each given as its folder's name and its manifest, in place of any others.
fn with_mods(mods: &[(&str, &str)]) -> Harness {
    let mut harness = Harness::in_english();
    let folder = harness.user.mods.folder.clone().unwrap();
    fs::remove_dir_all(&folder).unwrap();
    for (name, manifest) in mods {
        fs::create_dir_all(folder.join(name)).unwrap();
        fs::write(folder.join(name).join("mod.toml"), manifest).unwrap();
    }
    harness.user.mods.rescan();
    harness
}

/// Carries out the presses, and returns the enabled mods.
fn press(harness: &mut Harness, presses: &[Press]) -> String {
    for &press in presses {
        if let Some(Command::SetMods(mods)) = harness.command_of(Screen::Mods, press) {
            harness.user.settings.mods = mods;
        }
    }
    harness.user.settings.mods.join(" ")
}

#[test]
fn the_focused_mod_is_described_and_what_keeps_it_from_loading_is_told() {
    let full = format!(
        "name = 'Big Picnic'\nversion = '1.2'\nauthor = 'Ann'\nneeds = ['B']\ndescription = '{}'",
        "Bees and jam. ".repeat(14)
    );
    let mut harness = with_mods(&[
        ("a", &full),
        ("b", "needs = ['a']"),
        ("c", "needs = ['gone']"),
        ("d", "\nversion = 1.0"),
        ("e", "name = '鮫'\ndescription = '鮫の弾'"),
        ("f", "needs = ['e']"),
    ]);
    harness.user.settings.mods = ["a", "b", "f"].map(String::from).into();
    for expected in [
        "Big Picnic\nVersion\n1.2\nAuthor\nAnn\nNeeds\nB\nFile\na\nBees and jam.",
        "It needs a, which in turn needs it.",
        "It needs gone, which isn't installed.",
        "mod.toml:2: `version` has the wrong type",
        "e\nFile\ne\nSwitch the mod on to read its description",
        "It needs e, which is switched off.",
    ] {
        // The labels are listed from the last to the first.
        let words = Vec::from_iter(harness.words(Screen::Mods).lines().rev()).join("\n");
        assert!(words.contains(expected), "{words}");
        harness.in_each_language(|harness| {
            harness.show(Screen::Mods);
            harness.check_text(Screen::Mods);
        });
        harness.interface.set_language(Some("en"), &harness.uis);
        press(&mut harness, &[Press::Down]);
    }
    harness.in_each_language(|it| it.each_view(Screen::Mods, |it| it.check_text(Screen::Mods)));
    harness.assert_clean();
}

#[test]
fn switching_a_mod_on_brings_its_needs_and_moving_it_never_passes_them() {
    use Press::{Accept, Down, Left, Right, Up};
    let mut harness = with_mods(&[("a", "needs = ['Base']"), ("b", "name = 'Base'"), ("c", "")]);
    assert_eq!(press(&mut harness, &[Accept, Down, Down, Accept]), "a b c");
    assert_eq!(harness.user.mods.chosen(&harness.user.settings.mods), ["b", "a", "c"]);
    // On the second tab, the focus follows the last mod to the top.
    assert_eq!(press(&mut harness, &[Up, Up, Up, Right, Down, Down, Down, Left]), "b c a");
    assert_eq!(press(&mut harness, &[Left, Left]), "c b a");
    assert_eq!(press(&mut harness, &[Down, Down, Left]), "c b a");
}

#[test]
fn the_focus_follows_a_mod_to_the_next_page() {
    let names = ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j"];
    let mut harness = with_mods(&names.map(|name| (name, "")));
    harness.user.settings.mods = names.iter().chain(&["gone"]).map(|it| it.to_string()).collect();
    press(&mut harness, &[Press::Up, Press::Right, Press::Down]);
    assert_eq!(press(&mut harness, &[Press::Right; 10]), "b c d e f g h i j a gone");
    assert_eq!(press(&mut harness, &[Press::Left; 3]), "b c d e f g a h i j gone");
}
