//! The table of all definitions of a kind.

use crate::{fixture::Fixture, workshop::Workshop};
use gv_forms::{Cell, Control, DefinitionTable, OpenCell, Tone};
use gv_rules::content::Kind;
use std::fs;

const DAMAGE: &str = "attacks.0.payload.damage.base";
const PULSE: &str = "name = \"Pulse\" # Kept.\n\n[[attacks]]\ntrigger.timer.period = 1\n\
    target = \"self\"\ndelivery.ring.radius = 9\npayload.Damage = 10\n";

/// The table of the selected definition's kind, with only these columns after the id.
fn table_of(fixture: &Fixture, paths: &[&str]) -> DefinitionTable {
    let mut table = DefinitionTable::new(fixture.store.selected().unwrap().kind, &fixture.store);
    while table.remove_column(1).is_ok() {}
    paths.iter().rev().for_each(|path| table.add_column(path, 0).unwrap());
    table
}

fn column(table: &DefinitionTable, column: usize) -> Vec<Cell> {
    table.sheet().rows.iter().map(|row| row[column].clone()).collect()
}

/// The text and the tone of the selected definition's cells.
fn row(table: &mut DefinitionTable, fixture: &Fixture) -> Vec<(String, Tone)> {
    table.refresh(&fixture.store);
    let row = table.row_of(fixture.store.selected().unwrap()).unwrap();
    table.sheet().rows[row].iter().map(|it| (it.text.clone(), it.tone)).collect()
}

fn open(fixture: &Fixture, path: &str) -> Result<OpenCell, String> {
    let table = table_of(fixture, &[path]);
    table.open([table.row_of(fixture.store.selected().unwrap()).unwrap(), 1], &fixture.store)
}

fn enter(fixture: &mut Fixture, path: &str, typed: &str) -> Result<(), String> {
    open(fixture, path)?.enter(typed, &mut fixture.store)
}

fn paths(table: &DefinitionTable) -> Vec<&str> {
    table.sheet().headings[1..].iter().map(|it| it.help.lines().next().unwrap()).collect()
}

#[test]
fn each_kind_has_a_row_for_each_definition_and_columns_that_tell_them_apart() {
    let fixture = Fixture::new();
    let all = fixture.store.definitions();
    for &kind in Kind::DEFINITIONS {
        let table = DefinitionTable::new(kind, &fixture.store);
        let (sheet, name) = (table.sheet(), kind.name);
        assert_eq!(sheet.rows.len(), all.iter().filter(|it| it.kind == kind).count(), "{name}");
        assert!((2..=13).contains(&sheet.headings.len()), "{name}: {:?}", paths(&table));
        for (nth, heading) in sheet.headings.iter().enumerate() {
            let is_same =
                |it: &&gv_forms::Heading| it.group == heading.group && it.title == heading.title;
            assert_eq!(sheet.headings.iter().filter(is_same).count(), 1, "{name}: {heading:?}");
            assert!(
                column(&table, nth).iter().any(|it| !it.text.is_empty()),
                "{name}: {heading:?}"
            );
        }
        let wanted: &[_] = match name {
            "artifacts" => &["name", "grade", DAMAGE, "attacks.0.trigger.timer.period.base"],
            "monsters" => &["name", "role", "hp", "speed"],
            "heroes" => &["name", "stats.max_hp"],
            _ => &[],
        };
        assert!(wanted.iter().all(|it| paths(&table).contains(it)), "{:?}", paths(&table));
        assert!(paths(&table).iter().all(|it| !it.contains("look.")), "{:?}", paths(&table));
    }
}

#[test]
fn a_cell_shows_its_value_or_a_faint_default_or_nothing() {
    let fixture = Fixture::with(PULSE);
    let add = "attacks.0.payload.damage.add";
    let paths = [DAMAGE, add, "slot", "attacks.0.delivery", "attacks.0.delivery.projectile.speed"];
    let expected = [
        ("mine", Tone::Plain),
        ("10", Tone::Plain),
        ("0", Tone::Faint),
        ("attack", Tone::Faint),
        ("ring", Tone::Plain),
        ("", Tone::Plain),
    ];
    let mut table = table_of(&fixture, &paths);
    assert_eq!(row(&mut table, &fixture), expected.map(|(text, tone)| (text.into(), tone)));
    assert!(open(&fixture, paths[4]).err().unwrap().contains("has no place for this"));
    assert!(table.add_column("attacks.0.nothing", 0).unwrap_err().contains("attacks.0.nothing"));
}

#[test]
fn an_edit_changes_only_its_value_and_is_undone_like_one_in_the_form() {
    let mut fixture = Fixture::with(PULSE);
    let cell = open(&fixture, DAMAGE).unwrap();
    fixture.select("heroes", "ranger");
    cell.enter("12,5", &mut fixture.store).unwrap();
    assert_eq!(fixture.text(), PULSE.replace("= 10", "= 12.5"));
    enter(&mut fixture, "attacks.0.payload.damage.add", "2").unwrap();
    assert_eq!(fixture.text(), PULSE.replace("= 10", "= { base = 12.5, add = 2 }"));
    fixture.store.undo().unwrap();
    fixture.store.undo().unwrap();
    for typed in ["many", "-1", "1,000", ""] {
        let in_form = fixture.enter("attacks.0.payload.Damage", typed).unwrap_err();
        let in_table = enter(&mut fixture, DAMAGE, typed).unwrap_err();
        assert_eq!(in_table, in_form.replace("`Damage`", &format!("`{DAMAGE}`")));
    }
    assert_eq!(fixture.text(), PULSE);
}

#[test]
fn an_absent_key_is_written_with_the_tables_that_hold_it_and_can_be_taken_out() {
    let mut fixture = Fixture::with(PULSE);
    enter(&mut fixture, "attacks.0.if.still_for", "2").unwrap();
    assert!(fixture.text().contains("if = { still_for = 2 }"), "{}", fixture.text());
    fixture.store.undo().unwrap();

    let slot = open(&fixture, "slot").unwrap();
    let Control::Menu(_, options) = &slot.row.control else { panic!("{:?}", slot.row) };
    let passive = options.iter().find(|it| it.label == "passive").unwrap();
    slot.save(passive.edit.change.clone(), &mut fixture.store).unwrap();
    // An item with a comma of its own needs TOML, both ways.
    enter(&mut fixture, "tags", "[\"a, b\"]").unwrap();
    let control = open(&fixture, "tags").unwrap().row.control;
    assert!(matches!(control, Control::Entry(text, _) if text == "[\"a, b\"]"));
    enter(&mut fixture, "tags", " fire,ice, ").unwrap();
    assert!(fixture.text().contains("tags = [\"fire\", \"ice\"]"), "{}", fixture.text());
    let cells = row(&mut table_of(&fixture, &["slot", "tags"]), &fixture);
    assert_eq!(cells[1..], [("passive".into(), Tone::Plain), ("fire, ice".into(), Tone::Plain)]);
    assert_eq!(fixture.diagnostics(), [""; 0]);

    let mut remove = |path| open(&fixture, path).unwrap().remove(&mut fixture.store);
    assert_eq!([remove("slot"), remove("tags")], [Ok(()), Ok(())]);
    assert_eq!(remove("slot").unwrap_err(), "`slot` is not set.");
    assert_eq!(remove("name").unwrap_err(), "`name` is required.");
    assert_eq!(fixture.text(), PULSE);
}

#[test]
fn writing_a_default_out_changes_no_other_cell() {
    let mut fixture = Fixture::new();
    fixture.select("heroes", "ranger");
    let all = table_of(&fixture, &[]).addable_columns();
    let all =
        Vec::from_iter(all.iter().map(|it| it.0.as_str()).filter(|it| it.starts_with("stats.")));
    let mut table = table_of(&fixture, &all);
    let before = row(&mut table, &fixture);
    let faint = before.iter().position(|it| it.1 == Tone::Faint && !it.0.is_empty()).unwrap();
    enter(&mut fixture, all[faint - 1], &before[faint].0).unwrap();
    let mut expected = before;
    expected[faint].1 = Tone::Plain;
    assert_eq!(row(&mut table, &fixture), expected);
}

#[test]
fn a_fault_marks_its_cell_and_its_id_and_a_broken_file_keeps_its_row() {
    let mut fixture = Fixture::with(format!("tags = []\nslot = \"passiv\"\n{PULSE}"));
    let mut table = table_of(&fixture, &["name", "slot"]);
    let tones = Vec::from_iter(row(&mut table, &fixture).into_iter().map(|it| it.1));
    assert_eq!(tones, [Tone::Alert, Tone::Plain, Tone::Alert]);
    assert_eq!(column(&table, 0).iter().filter(|it| it.tone == Tone::Alert).count(), 1);

    fs::write(fixture.file(), "name = \"Pulse").unwrap();
    let revision = fixture.store.revision();
    assert!(fixture.store.refresh() && fixture.store.revision() != revision);
    assert_eq!(row(&mut table, &fixture)[..2], [("mine".into(), Tone::Alert), Default::default()]);
    assert!(open(&fixture, "name").err().unwrap().contains("not valid TOML"));
}

#[test]
fn under_a_mod_an_edit_becomes_a_patch_and_its_cell_is_marked() {
    let mut workshop = Workshop::new();
    workshop.select("monsters", "slime");
    let mut table = table_of(&workshop, &["hp", "speed", "race"]);
    let mut tones = |workshop: &Workshop| {
        Vec::from_iter(row(&mut table, workshop).into_iter().map(|(_, tone)| tone))
    };
    assert_eq!(tones(&workshop), [Tone::Plain; 4]);
    enter(&mut workshop, "hp", "12345").unwrap();
    assert_eq!(workshop.patch(), "hp = 12345\n");
    assert_eq!(tones(&workshop), [Tone::Changed, Tone::Changed, Tone::Plain, Tone::Plain]);
    workshop.write("frost/content/monsters/slime.patch.toml", "hp = 12345\nrace = 'none'");
    assert_eq!(tones(&workshop), [Tone::Alert, Tone::Changed, Tone::Plain, Tone::Alert]);
    workshop.store.revert().unwrap();
    workshop.store.duplicate("mine").unwrap();
    assert_eq!(tones(&workshop), [Tone::Added, Tone::Plain, Tone::Plain, Tone::Plain]);
}

#[test]
fn numbers_sort_by_size_with_empty_cells_last_and_an_edit_moves_no_row() {
    let mut fixture = Fixture::with(PULSE.replace("= 10", "= 100000"));
    let mut table = table_of(&fixture, &["name", DAMAGE]);
    let numbers =
        |table: &DefinitionTable, at| Vec::from_iter(column(table, at).iter().map(|it| it.number));
    table.sort_by(2);
    assert!(numbers(&table, 2).is_sorted_by(|a, b| a >= b) && numbers(&table, 2).contains(&None));
    assert_eq!(table.definition(0).unwrap().id, "mine");

    table.open([0, 2], &fixture.store).unwrap().enter("0.001", &mut fixture.store).unwrap();
    table.refresh(&fixture.store);
    assert_eq!(numbers(&table, 2)[0], Some(0.001));

    // The order follows its column when another is removed.
    table.sort_by(2);
    table.remove_column(1).unwrap();
    let rising = Vec::from_iter(numbers(&table, 1).iter().map(|it| it.unwrap_or(f64::MAX)));
    assert!(rising.is_sorted() && rising.contains(&f64::MAX), "{rising:?}");
}

#[test]
fn the_filter_needs_each_word_and_new_and_deleted_files_show() {
    let mut fixture = Fixture::with(PULSE.replace("Pulse", "Über Pulse"));
    let mut table = table_of(&fixture, &["name", "attacks.0.delivery"]);
    let (count, ids) = (table.count(), |table: &DefinitionTable| {
        Vec::from_iter(column(table, 0).into_iter().map(|it| it.text))
    });
    table.set_filter(" RING  über ");
    assert_eq!((ids(&table), table.count()), (vec!["mine".into()], count));
    table.set_filter("mine");
    fixture.store.duplicate("mine too").unwrap();
    table.refresh(&fixture.store);
    assert!(ids(&table).contains(&"mine_too".into()) && table.count() == count + 1);
    fixture.store.undo().unwrap();
    table.refresh(&fixture.store);
    assert!(!ids(&table).contains(&"mine_too".into()) && table.count() == count);
}

#[test]
fn a_saved_table_has_what_is_shown_and_a_name_stays_text() {
    let fixture = Fixture::with(PULSE.replace("Pulse", "=SUM(1,2) 상어"));
    let mut table = table_of(&fixture, &["name", DAMAGE, "slot"]);
    table.set_filter("상어");
    let file = fixture.file().with_extension("csv");
    table.save_csv(&file).unwrap();
    let rows = format!(
        "\"id\",\"name\",\"{DAMAGE}\",\"slot\"\n\"mine\",\"'=SUM(1,2) 상어\",10,\"attack\"\n"
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), format!("\u{feff}{rows}"));
    assert!(table.save_csv(&file.join("inside.csv")).unwrap_err().contains("inside.csv"));
}
