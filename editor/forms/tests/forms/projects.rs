//! A mod as a whole: its manifest and needs, imported files, arenas, and its mirror.

use crate::workshop::Workshop;
use gv_forms::{ContentStore, Control, Mirror, Project, create_mod, mod_folder};
use std::{collections::BTreeSet, fs};

/// A model with no mesh, whose data and picture are at these URIs.
fn gltf(data: &str, picture: &str) -> String {
    format!(
        r#"{{"asset": {{"version": "2.0"}}, "buffers": [{{"uri": "{data}", "byteLength": 4}}],
            "images": [{{"uri": "{picture}"}}]}}"#
    )
}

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

#[test]
fn an_imported_model_brings_its_files_and_is_offered_first() {
    let mut shop = Workshop::new();
    let model = shop.write("download/Big Wolf.GLTF", gltf("wolf%20data.bin", "textures/fur.png"));
    assert!(shop.store.import(&model).unwrap_err().contains("no such file beside it"));
    shop.write("download/wolf data.bin", "1234");
    shop.write("download/Textures/Fur.png", "fur");
    shop.write("download/notes.txt", "");
    let path = "models/frost-big_wolf/model.gltf";
    for _ in 0..2 {
        assert_eq!(shop.store.import(&model).unwrap(), path);
    }
    let beside =
        ["textures/fur.png", "wolf data.bin"].map(|it| format!("models/frost-big_wolf/{it}"));
    assert_eq!(shop.files(), [path, &beside[0], &beside[1]]);
    shop.select("monsters", "slime");
    let Control::Menu(_, models) = shop.row("look.model").control else { panic!() };
    assert_eq!(models[0].label, path);
    shop.store.undo().unwrap();
    assert_eq!(shop.files(), [""; 0]);
}

#[test]
fn an_import_replaces_nothing_and_takes_nothing_from_outside_the_download() {
    let mut shop = Workshop::new();
    for (bytes, path) in [("a", "icons/frost-ice.png"), ("b", "icons/frost-ice-2.png")] {
        let icon = shop.write("download/ice.png", bytes);
        assert_eq!(shop.store.import(&icon).unwrap(), path);
    }
    shop.write("private.bin", "1234");
    for (name, bytes, cause) in [
        ("a.gltf", gltf("../private.bin", ""), "outside the mod"),
        ("a.glb", "no model".into(), "not a glTF 2 model"),
        ("a.fbx", String::new(), "only .glb"),
    ] {
        let file = shop.write(&format!("download/{name}"), bytes);
        let refusal = shop.store.import(&file).unwrap_err();
        assert!(refusal.starts_with(name) && refusal.contains(cause), "{refusal}");
    }
    assert_eq!(shop.files().len(), 2);
}

#[test]
fn a_copied_arena_has_the_theme_and_the_props_of_its_original() {
    let mut shop = Workshop::new();
    assert!(shop.store.copy_arena("forest", "Swamp").is_err());
    assert_eq!(shop.store.copy_arena("forest", "Deep Wood").unwrap(), "scenes/deep_wood.rgs");
    assert_eq!(shop.diagnostics(), [""; 0]);
    let content = shop.store.content().unwrap();
    assert_eq!(content.arenas.get("deep_wood").unwrap().name, "Deep Wood");
    let props = |arena: &str| {
        let props = content.props.iter().filter(|(_, it)| it.arenas.allows(arena));
        Vec::from_iter(props.map(|(id, _)| content.props.name(id)))
    };
    assert!(props("deep_wood") == props("forest") && !props("forest").is_empty());
    let patches = shop.files().into_iter().filter(|path| path.ends_with(".patch.toml"));
    let texts = BTreeSet::from_iter(patches.map(|path| shop.read(&path)));
    let added = "arenas.add = [\"deep_wood\"]\n";
    assert_eq!(texts, BTreeSet::from([added.into(), format!("spawn.{added}")]));
    let files = shop.files();
    shop.store.remove_arena("deep_wood").unwrap();
    assert_eq!((shop.files(), shop.diagnostics()), (vec![], vec![]));
    shop.store.undo().unwrap();
    assert_eq!(shop.files(), files);
    shop.store.undo().unwrap();
    assert_eq!(shop.files(), ["scenes/deep_wood.rgs"]);
}

#[test]
fn the_mod_gets_what_is_edited_in_its_mirror_and_only_the_metas_that_a_scene_needs() {
    let mut shop = Workshop::new();
    shop.write("frost/models/a.glb", "a");
    let root = shop.mods.path().join("mirror");
    let mut mirror = Mirror::new(root.clone(), &shop.store).unwrap();
    assert!(root.join("models/slime.glb").exists() && !root.join("content").exists());

    let ids = ["1", "2", "3"].map(|it| format!("{}-1111-4111-8111-111111111111", it.repeat(8)));
    let save = |path: &str, text: &str| fs::write(root.join(path), text).unwrap();
    for (file, id) in ["models/a.glb", "models/slime.glb", "scenes/keep.rgs"].into_iter().zip(&ids)
    {
        save(&format!("{file}.meta"), &format!("(resource_id: \"{id}\")"));
    }
    save("scenes/keep.rgs", &format!("FTAX:0;a[A<uuid:{}>B<uuid:{}>]{{}}", ids[0], ids[1]));
    for path in ["scenes/forest.rgs", "scenes/swamp.rgs", "resources.registry"] {
        save(path, "saved");
    }
    let unedited = BTreeSet::from(["scenes/forest.rgs", "scenes/keep.rgs"].map(String::from));
    assert_eq!(mirror.save_to_mod(&shop.store, &unedited).unwrap(), ["scenes/swamp.rgs"]);
    let expected = ["models/a.glb", "models/a.glb.meta", "scenes/keep.rgs", "scenes/swamp.rgs"];
    assert_eq!(shop.files(), expected);

    shop.store.refresh();
    mirror.update(&shop.store).unwrap();
    fs::remove_file(root.join("models/a.glb")).unwrap();
    for arena in ["keep", "swamp"] {
        shop.store.remove_arena(arena).unwrap();
    }
    mirror.update(&shop.store).unwrap();
    assert_eq!(mirror.save_to_mod(&shop.store, &BTreeSet::new()).unwrap(), [""; 0]);
    assert!(root.join("models/a.glb").exists() && !root.join("scenes/keep.rgs").exists());
    assert!(fs::read_to_string(root.join("scenes/swamp.rgs")).unwrap().starts_with("FTAX"));
    assert_eq!(shop.files(), expected[..2]);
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
