//! Tests of mods in zips, and of `pack`, which writes them.

use crate::sandbox::{Sandbox, json_of, shipped, stderr_of};
use serde_json::json;
use std::{
    fs,
    io::{Cursor, Write},
};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

const PATCH: &str = "content/heroes/ranger.patch.toml";

fn zip_with(fill: impl FnOnce(&mut ZipWriter<Cursor<Vec<u8>>>)) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    fill(&mut writer);
    writer.finish().unwrap().into_inner()
}

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    zip_with(|writer| {
        for (name, text) in files {
            writer.start_file(name, SimpleFileOptions::default()).unwrap();
            writer.write_all(text.as_bytes()).unwrap();
        }
    })
}

/// Overwrites bytes at an offset in the first entry of the zip's central directory.
fn with_header(mut zip: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
    let at = offset + zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    zip[at..at + bytes.len()].copy_from_slice(bytes);
    zip
}

const FLAGS: usize = 8;
const METHOD: usize = 10;
const SIZE: usize = 24;
const NAME: usize = 46;

#[test]
fn a_zip_is_a_mod_however_it_was_made() {
    let (sandbox, text) = (Sandbox::new(), "stats.max_hp = 7");
    let from_a_mac = [
        ("내 모드/content/heroes/ranger.patch.toml", text),
        ("내 모드/.DS_Store", "\0"),
        ("__MACOSX/내 모드/content/heroes/._ranger.patch.toml", "\0"),
    ];
    for zip in [
        zip_of(&[(PATCH, text)]),
        zip_of(&[("./", ""), ("./content/heroes/ranger.patch.toml", text)]),
        zip_of(&[
            ("a\\Content\\", ""),
            ("a\\Content\\Heroes\\Ranger.Patch.TOML", text),
            ("a.txt", ""),
        ]),
        // macOS doesn't set the flag that says that a name is in UTF-8.
        with_header(zip_of(&from_a_mac), FLAGS, &[0, 0]),
    ] {
        let output = sandbox.write("Mod.ZIP", zip).run("simulate --seconds 0 --json --mod Mod.ZIP");
        assert_eq!(json_of(&output)["hero"]["hp"], 7.0);
        assert_eq!(stderr_of(&output, 0), "");
    }
}

#[test]
fn a_zip_that_is_past_a_limit_or_leads_outside_is_refused_with_its_cause() {
    let (sandbox, plain) = (Sandbox::new(), zip_of(&[(PATCH, "name = 'Archer'")]));
    let claiming = |size: u32| with_header(plain.clone(), SIZE, &size.to_le_bytes());
    let link = zip_with(|it| it.add_symlink(PATCH, "../a", SimpleFileOptions::default()).unwrap());
    for (zip, cause) in [
        (claiming(513 << 20), "mod.zip: it unpacks to more than the limit of 512 MiB"),
        (claiming(65 << 20), "ranger.patch.toml: the file is larger than the limit of 64 MiB"),
        (claiming(3), "ranger.patch.toml: the zip is damaged"),
        (plain[..plain.len() - 30].into(), "mod.zip: it is not a zip, or it is cut short"),
        (Vec::new(), "mod.zip: it is not a zip"),
        (with_header(plain.clone(), FLAGS, &[1]), "needs a password"),
        (with_header(plain.clone(), METHOD, &[14]), "is not compressed with Deflate"),
        (with_header(plain.clone(), NAME + 15, &[0xb0]), "its name is not in UTF-8"),
        (link, "is a link"),
        (zip_of(&[("content/../../a.toml", "")]), "leads outside the zip"),
        (zip_of(&[("..\\a.toml", "")]), "leads outside the zip"),
        (zip_of(&[("/content/a.toml", "")]), "leads outside the zip"),
        (zip_of(&[("C:\\content\\a.toml", "")]), "leads outside the zip"),
        (zip_of(&[("shaders/a.vert", "")]), "a mod can't replace shaders"),
        (zip_of(&[("a/text/a", ""), ("b/text/b", "")]), "several mods, such as `a` and `b`"),
        (zip_of(&[(PATCH, "\nnam = 1")]), "ranger.patch.toml:2: unknown key `nam`"),
    ] {
        let message = stderr_of(&sandbox.write("mod.zip", zip).run("simulate --mod mod.zip"), 1);
        assert!(message.contains(cause), "{cause}: {message}");
    }
    let message = stderr_of(&sandbox.write("mod.rar", "").run("simulate --mod mod.rar"), 2);
    assert!(message.contains("mod.rar is neither a folder nor a .zip"), "{message}");
}

#[test]
fn a_scene_in_a_zip_has_the_limits_of_one_in_a_folder() {
    let (sandbox, deep) = (Sandbox::new(), format!("FTAX:0;{}", "a[]{".repeat(500)));
    sandbox.write("mod.zip", zip_of(&[("scenes/a.rgs", &deep)]));
    let message = stderr_of(&sandbox.run("arena --arena a --mod mod.zip"), 1);
    assert!(message.contains("a.rgs") && message.contains("128 deep"), "{message}");
}

#[test]
fn the_packed_example_plays_as_its_folder_does() {
    let sandbox = Sandbox::new();
    let with_folder =
        |line: &str| json_of(&sandbox.command(line).arg(shipped("mods/picnic")).output().unwrap());
    assert_eq!(with_folder("pack --json --out picnic.zip")["warnings"], json!([]));
    let line = "simulate --arena picnic-meadow --give picnic-bee:5,bear_heart --seconds 10";
    let expected = with_folder(&format!("{line} --json --mod"));
    assert_eq!(sandbox.json(&format!("{line} --mod picnic.zip")), expected);
}

#[test]
fn pack_writes_only_a_sound_mod_and_replaces_only_its_own_zip() {
    let sandbox = Sandbox::new();
    let others = zip_of(&[("letter.txt", "Dear Ann")]);
    sandbox.write("letters.zip", &others).write(&format!("mod/{PATCH}"), "nam = 'A'");
    assert!(stderr_of(&sandbox.run("pack mod --out letters.zip"), 1).contains("is not a zip that"));
    assert_eq!(fs::read(sandbox.path("letters.zip")).unwrap(), others);
    assert!(stderr_of(&sandbox.run("pack mod --out mod/a.zip"), 1).contains("unknown key `nam`"));
    assert!(!sandbox.path("mod/a.zip").exists());

    sandbox.write(&format!("mod/{PATCH}"), "name = 'A'").write(&format!("mod/{PATCH}.bak"), "");
    sandbox.write("mod/.git/index", "").write("mod/README.md", "").write("mod/a.zip", "");
    let ids = ["1", "2"].map(|it| format!("{}-1111-4111-8111-111111111111", it.repeat(8)));
    for (name, id) in ["held", "unheld"].into_iter().zip(&ids) {
        sandbox.write(&format!("mod/art/{name}.meta"), format!("(resource_id: \"{id}\")"));
    }
    sandbox.write("mod/art/a.txt", format!("FTAX:0;a[Uuid<uuid:{}>]{{}}", ids[0]));
    sandbox.write("mod/settings.ron", "").write("mod/fyrox.log", "");
    let packed = || {
        sandbox.json("pack mod --out mod/a.zip");
        fs::read(sandbox.path("mod/a.zip")).unwrap()
    };
    let first = packed();
    assert_eq!(packed(), first);
    let zip = ZipArchive::new(Cursor::new(first)).unwrap();
    assert_eq!(
        Vec::from_iter(zip.file_names()),
        ["README.md", "art/a.txt", "art/held.meta", PATCH]
    );
}
