//! Saving, undoing, and files that are broken or changed by others.

use crate::bench::Bench;
use std::fs;

const PLAIN: &str = "name = \"Plain\"\ngauge = 0\n";

#[test]
fn undo_and_redo_reach_the_file_whichever_is_selected() {
    let mut bench = Bench::with(PLAIN);
    bench.enter("name", "Fancy").unwrap();
    bench.select("rules", "rules");
    bench.workshop.undo().unwrap();
    assert_eq!(bench.text(), PLAIN);
    assert!(bench.workshop.undo().is_err());
    bench.workshop.redo().unwrap();
    assert_eq!(bench.text(), PLAIN.replace("Plain", "Fancy"));
}

#[test]
fn a_change_from_outside_shows_and_is_never_written_over() {
    let mut bench = Bench::with(PLAIN);
    bench.enter("name", "Fancy").unwrap();
    let theirs = "name = 'Theirs'\nslot = 'passive'\n";
    fs::write(bench.file(), theirs).unwrap();
    assert!(bench.enter("name", "Mine").unwrap_err().contains("changed on disk"));
    assert_eq!(bench.row("slot").label, "slot");
    bench.workshop.undo().unwrap();
    bench.workshop.redo().unwrap();
    assert_eq!(bench.text(), theirs);
    fs::write(bench.file(), PLAIN).unwrap();
    assert!(bench.workshop.refresh() && !bench.workshop.refresh());
    assert_eq!(bench.row("gauge").label, "gauge");
}

#[test]
fn a_file_from_notepad_is_edited_like_any_and_undone_to_the_byte() {
    let text = "\u{feff}NAME = \"Plain\"\r\nSlot = \"Passive\"\r\n";
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut bench = Bench::with(&bytes);
    assert!(bench.workshop.rows().iter().all(|row| !row.is_faulty));
    bench.enter("NAME", "Fancy").unwrap();
    assert_eq!(bench.text(), "NAME = \"Fancy\"\r\nSlot = \"Passive\"\r\n");
    bench.workshop.duplicate("twin").unwrap();
    assert_eq!(bench.faults(), [""; 0]);
    (0..2).for_each(|_| bench.workshop.undo().unwrap());
    assert_eq!(fs::read(bench.file()).unwrap(), bytes);
}

#[test]
fn a_fault_marks_its_row_and_can_be_mended_there() {
    let mut bench = Bench::with("name = 'A'\ncolor = 1\ngauge = 'full'\nicon = 'none.png'\n");
    let faulty: Vec<_> = bench.workshop.rows().into_iter().filter(|row| row.is_faulty).collect();
    assert_eq!(faulty.iter().map(|row| &row.label).collect::<Vec<_>>(), ["icon", "gauge", "color"]);
    assert!(bench.faults()[0].starts_with("content/artifacts/mine.toml:2: unknown key `color`"));
    bench.pick("color", "×");
    bench.pick("icon", "×");
    bench.enter("gauge", "0").unwrap();
    assert_eq!(bench.faults(), [""; 0]);
}

#[test]
fn a_file_that_is_no_toml_shows_the_line_to_mend() {
    let mut bench = Bench::with("name = 'A'\nslot = passive\n");
    assert!(bench.row("1").is_faulty && !bench.row("0").is_faulty);
    bench.enter("1", "slot = 'passive'").unwrap();
    assert_eq!((bench.row("slot").is_faulty, bench.faults().len()), (false, 0));
}

#[test]
fn a_duplicate_is_a_new_thing_with_its_own_name() {
    let mut bench = Bench::new();
    bench.select("monsters", "slime");
    for taken_or_no_id in ["Aux", "com1", "Slime", "golem", "", "../slime", "a.b"] {
        assert!(bench.workshop.duplicate(taken_or_no_id).is_err(), "{taken_or_no_id}");
    }
    bench.workshop.duplicate(" Ice slime").unwrap();
    let monsters = &bench.workshop.content().unwrap().monsters;
    assert_eq!(monsters[monsters.find("ice_slime").unwrap()].name, "Ice Slime");
    bench.workshop.delete().unwrap();
    assert!(!bench.file().exists());
    bench.workshop.undo().unwrap();
    assert!(bench.text().contains("Ice Slime"));
}

#[test]
fn a_read_only_file_is_left_alone() {
    let mut bench = Bench::with(PLAIN);
    let mut permissions = fs::metadata(bench.file()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(bench.file(), permissions).unwrap();
    assert!(bench.enter("name", "B").unwrap_err().contains("mine.toml can't be written"));
    assert_eq!(bench.text(), PLAIN);
}

#[cfg(unix)]
#[test]
fn a_link_that_the_game_refuses_is_a_fault_until_it_is_removed() {
    let mut bench = Bench::with(PLAIN);
    let (outside, link) = (tempfile::tempdir().unwrap(), bench.file().with_file_name("shared"));
    std::os::unix::fs::symlink(outside.path(), &link).unwrap();
    assert!(bench.workshop.refresh());
    assert!(bench.faults()[0].contains("shared: the link leads outside"));
    bench.enter("name", "Fancy").unwrap();
    fs::remove_file(link).unwrap();
    assert!(bench.workshop.refresh());
    assert!(bench.faults().iter().all(|fault| !fault.contains("the link")));
    assert!(bench.text().contains("Fancy"));
}
