//! A mod as a whole: its folder, its manifest and its needs.

use crate::workshop::Workshop;
use gv_forms::{ContentStore, Project, create_mod, mod_folder};

#[test]
fn only_a_folder_that_can_be_a_mod_is_made_or_opened() {
    let mut shop = Workshop::new();
    let mods = shop.mods.path().canonicalize().unwrap();
    assert_eq!(shop.store.mod_name().unwrap(), "Frost!");
    for name in ["frost", "", "../..", "con"] {
        assert!(create_mod(&mods, name).is_err(), "{name}");
    }
    shop.write("deep/deep/content/items/a.toml", "");
    assert_eq!(mod_folder(&mods.join("deep")), Ok(mods.join("deep/deep")));
    let (zip, photo) = (shop.write("a.zip", ""), shop.write("home/photos/a.png", ""));
    for (path, cause) in [
        (zip.as_path(), "unpack it"),
        (photo.ancestors().nth(2).unwrap(), "the game reads nothing here"),
        (&mods.join("none"), "there is no folder"),
        (&shop.store.project().data, "only the game's own data"),
    ] {
        assert!(mod_folder(path).unwrap_err().contains(cause), "{cause}");
    }
}

#[test]
fn a_need_that_is_typed_into_the_manifest_is_laid_beneath_and_given_to_the_game() {
    let mut shop = Workshop::new();
    shop.write("x/mod.toml", "name = 'Big Arms'");
    shop.write("x/content/artifacts/lance.toml", "name = 'Lance'");
    let add = shop.store.manifest_rows()[0].additions[0].edit.clone();
    shop.store.edit_manifest(&add).unwrap();
    for (typed, faults) in [("Big Legs", 1), ("big arms", 0)] {
        let edit = shop.store.manifest_rows().last().unwrap().enter(typed).unwrap();
        shop.store.edit_manifest(&edit).unwrap();
        assert_eq!(shop.store.manifest_diagnostics().len(), faults);
    }
    shop.select("artifacts", "lance");
    assert_eq!(shop.store.mod_beneath(shop.store.selected().unwrap()), Some("Big Arms"));
    let flags = shop.store.game_flags();
    assert_eq!(Vec::from_iter(flags.iter().step_by(2)), ["--data", "--mod", "--mod", "--home"]);
    assert!(flags[3].ends_with('x') && flags[5].ends_with("frost"));
}

#[test]
fn a_mod_with_a_broken_manifest_opens_so_that_it_can_be_mended() {
    let mut shop = Workshop::new();
    shop.write("frost/mod.toml", "name = Frost");
    let mut store = ContentStore::open(shop.store.project().clone());
    assert!(store.manifest_diagnostics().len() == 1 && !store.definitions().is_empty());
    store.edit_manifest(&store.manifest_rows()[0].enter("name = 'Ice'").unwrap()).unwrap();
    assert_eq!((store.mod_name().unwrap().as_str(), store.diagnostics().len()), ("Ice", 0));
}

#[cfg(unix)]
#[test]
fn a_link_in_the_mod_never_leads_a_write_to_the_games_files() {
    let mut shop = Workshop::new();
    let Project { data, open_mod, .. } = shop.store.project().clone();
    std::os::unix::fs::symlink(data.join("content"), open_mod.unwrap().join("content")).unwrap();
    shop.store.refresh();
    shop.select("monsters", "slime");
    assert!(shop.enter("name", "Goo").unwrap_err().contains("a link leads outside"));
}
