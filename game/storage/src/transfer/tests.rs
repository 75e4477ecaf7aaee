//! Tests exporting a player's folder, and importing what a player may pick.

use super::*;
use std::fs;
use tempfile::TempDir;
use walkdir::WalkDir;

const MANIFEST: &[u8] = b"name = 'Tea'";
const RESTART: Result<Imported, String> = Ok(Imported::Files { skipped: Vec::new() });

fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/samples").join(name)).unwrap()
}

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn contents(folder: &TempDir) -> BTreeMap<String, Vec<u8>> {
    let files = WalkDir::new(folder).into_iter().flatten().filter(|it| it.file_type().is_file());
    let name =
        |path: &Path| path.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
    files.map(|file| (name(file.path()), fs::read(file.path()).unwrap())).collect()
}

fn filled() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in
        ["format-3.gvprofile", "settings-3.toml", "rules-1/shop.gvsave", "rules-1/daily.gvreplay"]
    {
        import(folder.path(), name, &sample(name)).unwrap();
    }
    import(folder.path(), "tea.zip", &zip_of(&[("mod.toml", MANIFEST)])).unwrap();
    folder
}

#[test]
fn an_export_brings_every_file_to_another_folder_but_no_lock_or_backup() {
    let (from, to) = (filled(), tempfile::tempdir().unwrap());
    let wanted = contents(&from);
    let names = [
        "mods/tea.zip",
        "profile.gvprofile",
        "replays/daily.gvreplay",
        "saves/shop.gvsave",
        "settings.toml",
    ];
    assert_eq!(Vec::from_iter(wanted.keys()), names);
    for name in ["lock", "saves/shop.gvsave.lock", "settings.toml.bak"] {
        fs::write(from.path().join(name), "").unwrap();
    }
    assert_eq!(import(to.path(), "export.zip", &export(from.path()).unwrap()), RESTART);
    assert!(contents(&to) == wanted);
}

#[test]
fn what_an_import_replaces_is_kept_and_the_same_file_makes_no_copy() {
    let folder = filled();
    let before = contents(&folder);
    for (name, other) in [
        ("profile (1).GVPROFILE", "format-2.gvprofile"),
        ("settings.toml", "settings-2.toml"),
        ("shop.gvsave", "rules-1/totem.gvsave"),
        ("daily.gvreplay", "rules-1/swarm.gvreplay"),
    ] {
        (0..2).for_each(|_| _ = import(folder.path(), name, &sample(other)).unwrap());
    }
    let after = contents(&folder);
    assert_eq!(after.len(), before.len() + 4);
    assert!(before.values().all(|old| after.values().any(|it| it == old)));
    assert!(after["profile.gvprofile"] == sample("format-2.gvprofile"));
}

#[test]
fn a_bad_file_is_refused_by_name_and_changes_nothing() {
    let (folder, replay) = (filled(), sample("rules-1/daily.gvreplay"));
    let before = contents(&folder);
    for (name, bytes) in [
        ("profile.gvprofile", &replay[..]),
        ("shop.gvsave", b""),
        ("daily.gvreplay", &replay[..replay.len() / 2]),
        ("settings.toml", b"format = 999"),
        ("holiday.jpg", b"\xff\xd8"),
        ("tea.zip", b"PK"),
        ("tea.zip", &zip_of(&[("mod.toml", b"name = ")])),
    ] {
        let error = import(folder.path(), name, bytes).unwrap_err();
        assert!(error.starts_with(name) && !error.contains(".importing"), "{error}");
        assert!(contents(&folder) == before, "{name}");
    }
}

#[test]
fn a_zip_of_a_desktop_folder_is_read_as_people_make_it() {
    let (folder, profile) = (tempfile::tempdir().unwrap(), sample("format-1.gvprofile"));
    let zip = zip_of(&[
        ("project-gv\\data\\profile.gvprofile", &profile),
        ("project-gv/data/project-gv.log", b"log"),
        ("project-gv/data/replays/.DS_Store", b""),
        ("project-gv/data/replays/torn.gvreplay", b"torn"),
        ("project-gv/data/mods/tea/mod.toml", MANIFEST),
        ("project-gv/data/mods/../../outside/mod.toml", MANIFEST),
        ("__MACOSX/project-gv/data/._profile.gvprofile", b""),
    ]);
    let Ok(Imported::Files { skipped }) = import(folder.path(), "mine.ZIP", &zip) else { panic!() };
    assert!(skipped.len() == 1 && skipped[0].contains("torn.gvreplay"), "{skipped:?}");
    assert_eq!(Vec::from_iter(contents(&folder).keys()), ["mods/tea.zip", "profile.gvprofile"]);
}

#[test]
fn only_a_mod_that_replaces_another_needs_a_restart() {
    let (folder, zip) = (tempfile::tempdir().unwrap(), zip_of(&[("mod.toml", MANIFEST)]));
    assert_eq!(import(folder.path(), "tea.zip", &zip), Ok(Imported::Mod));
    assert_eq!(import(folder.path(), "tea.zip", &zip), RESTART);
}
