//! A mod's arenas, and the mirror in which their scenes are saved.

use crate::workshop::Workshop;
use gv_forms::{ContentStore, Mirror, advice_if_no_arena};
use std::{collections::BTreeSet, fs};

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

#[test]
fn a_copied_arena_has_the_pictures_and_the_music_of_its_original_until_it_is_removed() {
    let mut shop = Workshop::new();
    shop.write("frost/ui/arenas/swamp.png", "by day");
    shop.write("frost/ui/arenas/endings/swamp.png", "at dawn");
    shop.store.copy_arena("forest", "Wood").unwrap();
    assert!(!shop.store.has_own("sounds/music.toml"), "the Forest's piece is any arena's");
    let before = shop.files();
    shop.store.copy_arena("swamp", "Bog").unwrap();
    let pictures = ["bog", "endings/bog"].map(|it| shop.read(&format!("ui/arenas/{it}.png")));
    assert_eq!(pictures, ["by day", "at dawn"]);
    let music: toml::Table = shop.read("sounds/music.toml").parse().unwrap();
    assert_eq!(music["arenas"]["bog"], music["arenas"]["swamp"]);
    shop.write("frost/content/arenas/bog.patch.toml", "name = 'Mire'");
    shop.store.remove_arena("bog").unwrap();
    assert_eq!((shop.files(), shop.diagnostics()), (before, vec![]));
}

#[test]
fn undo_and_redo_leave_a_scene_alone_that_was_saved_since() {
    let mut shop = Workshop::new();
    shop.select("monsters", "slime");
    shop.enter("name", "Goo").unwrap();
    shop.write("frost/scenes/keep.rgs", "first");
    shop.store.remove_arena("keep").unwrap();
    shop.write("frost/scenes/keep.rgs", "rebuilt");
    assert!(shop.store.undo().unwrap_err().starts_with("scenes/keep.rgs has changed"));
    shop.store.undo().unwrap();
    assert_eq!(shop.files(), ["scenes/keep.rgs"], "the step before it is still undone");
    assert_eq!(shop.read("scenes/keep.rgs"), "rebuilt");

    shop.store.remove_arena("keep").unwrap();
    shop.store.undo().unwrap();
    shop.write("frost/scenes/keep.rgs", "improved");
    assert!(shop.store.redo().unwrap_err().starts_with("scenes/keep.rgs has changed"));
    assert_eq!(shop.read("scenes/keep.rgs"), "improved");
}

#[test]
fn a_mod_that_the_game_refuses_shows_its_own_files_and_loses_none() {
    let mut shop = Workshop::new();
    shop.write("frost/Scenes/Forest.rgs", "my forest");
    shop.write("frost/Scenes/keep.rgs", "my keep");
    shop.write("frost/content/monsters/goo.toml", "# Mine.");
    shop.write("frost/mod.toml", "name = Frost");
    shop.store = ContentStore::open(shop.store.project().clone());
    let root = shop.mods.path().join("mirror");
    let mut mirror = Mirror::new(root.clone(), &shop.store).unwrap();
    assert_eq!(fs::read_to_string(root.join("scenes/forest.rgs")).unwrap(), "my forest");
    assert!(shop.store.copy_arena("swamp", "Keep").unwrap_err().contains("exists already"));
    shop.select("monsters", "slime");
    shop.store.duplicate("Ooze").unwrap();
    for taken in ["Goo", "Ooze"] {
        assert!(shop.store.duplicate(taken).unwrap_err().contains("exists already"));
    }
    fs::write(root.join("scenes/forest.rgs"), "my wider forest").unwrap();
    mirror.save_to_mod(&shop.store, &BTreeSet::new()).unwrap();
    assert_eq!(shop.read("Scenes/Forest.rgs"), "my wider forest");
    assert_eq!(shop.files().len(), 4);
}

#[test]
fn a_save_that_failed_is_tried_again_even_if_the_scene_is_opened_anew() {
    let mut shop = Workshop::new();
    let locked = shop.write("frost/scenes/keep.rgs", "old");
    let writable = fs::metadata(&locked).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&locked, read_only).unwrap();
    let root = shop.mods.path().join("mirror");
    let mut mirror = Mirror::new(root.clone(), &shop.store).unwrap();
    let scenes = ["scenes/keep.rgs", "scenes/swamp.rgs"].map(String::from);
    scenes.iter().for_each(|path| fs::write(root.join(path), "edited").unwrap());

    let reopened = BTreeSet::from(scenes.clone());
    for unedited in [&BTreeSet::new(), &reopened] {
        assert!(mirror.save_to_mod(&shop.store, unedited).unwrap_err().contains("read-only"));
    }
    fs::set_permissions(&locked, writable).unwrap();
    mirror.save_to_mod(&shop.store, &reopened).unwrap();
    assert_eq!(scenes.map(|path| shop.read(&path)), ["edited"; 2]);
}

#[test]
fn a_scene_that_is_saved_where_it_is_no_arena_gets_advice() {
    for path in ["unnamed.rgs", "models/keep.rgs", "scenes/mine/keep.rgs"] {
        assert!(advice_if_no_arena(path).unwrap().contains(path));
    }
    assert_eq!(["scenes/keep.rgs", "ui/hud.ui"].map(advice_if_no_arena), [None, None]);
}

#[test]
fn a_new_arena_is_named_as_it_was_typed_and_no_theme_is_replaced() {
    let mut shop = Workshop::new();
    for name in [" Old Keep ", "Swamp"] {
        shop.store.name_arena(name).unwrap();
    }
    assert_eq!(shop.store.content().unwrap().arenas.get("old_keep").unwrap().name, "Old Keep");
    assert!(!shop.store.has_own("content/arenas/swamp.toml"));
}
