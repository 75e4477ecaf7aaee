//! Saving, undoing, and files that are invalid or changed outside the editor.

use crate::fixture::Fixture;
use std::fs;

const PLAIN: &str = "name = \"Plain\"\ngauge = 0\n";

#[test]
fn undo_and_redo_reach_the_file_whichever_is_selected() {
    let mut fixture = Fixture::with(PLAIN);
    fixture.enter("name", "Fancy").unwrap();
    fixture.select("rules", "rules");
    fixture.store.undo().unwrap();
    assert_eq!(fixture.text(), PLAIN);
    assert!(fixture.store.undo().is_err());
    fixture.store.redo().unwrap();
    assert_eq!(fixture.text(), PLAIN.replace("Plain", "Fancy"));
}

#[test]
fn a_change_from_outside_shows_and_is_never_written_over() {
    let mut fixture = Fixture::with(PLAIN);
    fixture.enter("name", "Fancy").unwrap();
    let theirs = "name = 'Theirs'\nslot = 'passive'\n";
    fs::write(fixture.file(), theirs).unwrap();
    assert!(fixture.enter("name", "Mine").unwrap_err().contains("changed on disk"));
    assert_eq!(fixture.row("slot").label, "slot");
    fixture.store.undo().unwrap();
    fixture.store.redo().unwrap();
    assert_eq!(fixture.text(), theirs);
    fs::write(fixture.file(), PLAIN).unwrap();
    assert!(fixture.store.refresh() && !fixture.store.refresh());
    assert_eq!(fixture.row("gauge").label, "gauge");
}

#[test]
fn a_file_from_notepad_is_edited_like_any_and_undone_to_the_byte() {
    let text = "\u{feff}NAME = \"Plain\"\r\nSlot = \"Passive\"\r\n";
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut fixture = Fixture::with(&bytes);
    assert!(fixture.store.rows().iter().all(|row| !row.has_error));
    fixture.enter("NAME", "Fancy").unwrap();
    assert_eq!(fixture.text(), "NAME = \"Fancy\"\r\nSlot = \"Passive\"\r\n");
    fixture.store.duplicate("twin").unwrap();
    assert_eq!(fixture.diagnostics(), [""; 0]);
    (0..2).for_each(|_| fixture.store.undo().unwrap());
    assert_eq!(fs::read(fixture.file()).unwrap(), bytes);
}

#[test]
fn an_error_marks_its_row_and_can_be_fixed_there() {
    let mut fixture = Fixture::with("name = 'A'\ncolor = 1\ngauge = 'full'\nicon = 'none.png'\n");
    let invalid: Vec<_> = fixture.store.rows().into_iter().filter(|row| row.has_error).collect();
    assert_eq!(
        invalid.iter().map(|row| &row.label).collect::<Vec<_>>(),
        ["icon", "gauge", "color"]
    );
    assert!(
        fixture.diagnostics()[0].starts_with("content/artifacts/mine.toml:2: unknown key `color`")
    );
    fixture.pick("color", "×");
    fixture.pick("icon", "×");
    fixture.enter("gauge", "0").unwrap();
    assert_eq!(fixture.diagnostics(), [""; 0]);
}

#[test]
fn a_file_that_is_not_toml_shows_the_line_to_fix() {
    let mut fixture = Fixture::with("name = 'A'\nslot = passive\n");
    assert!(fixture.row("1").has_error && !fixture.row("0").has_error);
    fixture.enter("1", "slot = 'passive'").unwrap();
    assert_eq!((fixture.row("slot").has_error, fixture.diagnostics().len()), (false, 0));
}

#[test]
fn a_duplicate_is_a_new_thing_with_its_own_name() {
    let mut fixture = Fixture::new();
    fixture.select("monsters", "slime");
    for taken_or_no_id in ["Aux", "com1", "Slime", "golem", "", "../slime", "a.b"] {
        assert!(fixture.store.duplicate(taken_or_no_id).is_err(), "{taken_or_no_id}");
    }
    fixture.store.duplicate(" Ice slime").unwrap();
    let monsters = &fixture.store.content().unwrap().monsters;
    assert_eq!(monsters[monsters.find("ice_slime").unwrap()].name, "Ice Slime");
    fixture.store.delete().unwrap();
    assert!(!fixture.file().exists());
    fixture.store.undo().unwrap();
    assert!(fixture.text().contains("Ice Slime"));
}

#[test]
fn a_read_only_file_is_left_alone() {
    let mut fixture = Fixture::with(PLAIN);
    let mut permissions = fs::metadata(fixture.file()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(fixture.file(), permissions).unwrap();
    assert!(fixture.enter("name", "B").unwrap_err().contains("mine.toml can't be written"));
    assert_eq!(fixture.text(), PLAIN);
}

#[cfg(unix)]
#[test]
fn a_link_that_the_game_refuses_is_an_error_until_it_is_removed() {
    let mut fixture = Fixture::with(PLAIN);
    let (outside, link) = (tempfile::tempdir().unwrap(), fixture.file().with_file_name("shared"));
    std::os::unix::fs::symlink(outside.path(), &link).unwrap();
    assert!(fixture.store.refresh());
    assert!(fixture.diagnostics()[0].contains("shared: the link leads outside"));
    fixture.enter("name", "Fancy").unwrap();
    fs::remove_file(link).unwrap();
    assert!(fixture.store.refresh());
    assert!(fixture.diagnostics().iter().all(|diagnostic| !diagnostic.contains("the link")));
    assert!(fixture.text().contains("Fancy"));
}
