//! Edits to the game's definitions, which become the open mod's patches.

use crate::workshop::Workshop;
use gv_forms::{ContentStore, Control, Edit, Origin, Project, Row, Syntax};
use gv_rules::content::{Content, DataFiles, patched_text};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use std::fs;
use toml::Value;

const PATCH: &str = "frost/content/artifacts/lance.patch.toml";
const LANCE: &str = r#"# A lance.
name = "Lance"
description = "It stabs."
tags = ["cold", "sharp"]

[[attacks]]
id = "stab"
trigger.timer.period = 1
target = "self"
delivery.ring.radius = 3
payload.damage = 10

[[attacks]]
trigger.timer.period = 2
target = "self"
delivery.ring.radius = 5
payload.damage = 20

[[attacks]]
trigger.timer.period = 3
target = "self"
delivery.ring.radius = 7
payload.damage = 30
"#;

/// Opens a mod that needs another, whose artifact is selected. Tuning the game changes none of this.
fn over_lance() -> Workshop {
    let mut shop = Workshop::new();
    shop.write("arms/content/artifacts/lance.toml", LANCE);
    shop.write("frost/mod.toml", "needs = ['Arms']");
    shop.select("artifacts", "lance");
    assert_eq!(shop.diagnostics(), [""; 0]);
    shop
}

fn origin(shop: &Workshop) -> Origin {
    shop.store.origin(shop.store.selected().unwrap())
}

fn labels(shop: &Workshop, is_wanted: fn(&Row) -> bool) -> Vec<String> {
    shop.store.rows().into_iter().filter(is_wanted).map(|row| row.label).collect()
}

fn has_revert(row: &Row) -> bool {
    row.buttons.iter().any(|it| it.label == "revert")
}

#[test]
fn an_edit_is_saved_as_its_one_key_and_the_patch_goes_when_nothing_differs() {
    let mut shop = over_lance();
    assert_eq!(origin(&shop), Origin::Beneath);
    shop.enter("attacks.0.payload.damage", "15").unwrap();
    assert_eq!(shop.patch(), "attacks.stab.payload.damage = 15\n");
    assert_eq!(origin(&shop), Origin::Patched);
    assert_eq!(labels(&shop, |row| row.is_patched), ["attacks", "1", "payload", "damage"]);
    assert_eq!(labels(&shop, has_revert), ["damage"]);
    shop.enter("attacks.0.payload.damage", "10.0").unwrap();
    assert_eq!((origin(&shop), shop.files()), (Origin::Beneath, vec![]));
    shop.store.undo().unwrap();
    assert_eq!(shop.patch(), "attacks.stab.payload.damage = 15\n");
    shop.store.redo().unwrap();
    assert_eq!(shop.files(), [""; 0]);
}

#[test]
fn each_kind_of_edit_has_its_shortest_patch_and_a_button_that_takes_it_back() {
    let mut shop = over_lance();
    for (path, button, patch, marked) in [
        ("description", "×", "remove = [\"description\"]\n", "description"),
        ("attacks.0.id", "×", "attacks.0.remove = [\"id\"]\n", "attacks.0.id"),
        ("tags.0", "×", "tags.remove = [\"cold\"]\n", "tags"),
        ("attacks.0", "×", "attacks.remove = [\"stab\"]\n", "attacks"),
        ("attacks.1", "×", "attacks.remove = [1]\n", "attacks"),
        ("tags", "+", "tags.add = [\"\"]\n", "tags.2"),
        (
            "attacks.1.payload.damage",
            "grow",
            "attacks.1.payload.damage.add = 0\n",
            "attacks.1.payload.damage",
        ),
    ] {
        shop.pick(path, button);
        assert_eq!(shop.patch(), patch);
        shop.pick(marked, "revert");
        assert_eq!(shop.files(), [""; 0], "{patch}");
    }
    shop.pick("attacks.2", "copy");
    assert!(shop.patch().starts_with("[[attacks.add]]\n") && !shop.patch().contains("stab"));
    shop.store.revert().unwrap();
    assert_eq!(shop.files(), [""; 0]);
}

#[test]
fn what_an_author_wrote_in_a_patch_stays_as_it_was_written() {
    let mut shop = over_lance();
    let written = "# For the frost.\nNAME = 'Icicle'  # Short.\ntags = ['cold']\n\n\
        [attacks.0]\n# Too weak before.\npayload.damage = 12  # Was 10.\ndelivery.ring.radius = 4\n";
    shop.write(PATCH, written.replace('\n', "\r\n"));
    shop.enter("attacks.0.payload.damage", "14").unwrap();
    assert_eq!(shop.patch(), written.replace("12", "14").replace('\n', "\r\n"));
    shop.pick("attacks.0.payload.damage", "revert");
    shop.pick("name", "revert");
    for kept in ["# For the frost.", "# Short.", "# Too weak before.", "# Was 10.", "radius = 4"] {
        assert!(shop.patch().contains(kept), "{kept} is not in {}", shop.patch());
    }
    assert!(!shop.patch().contains("Icicle") && !shop.patch().contains("damage"));
}

#[test]
fn an_edit_reaches_the_right_entry_after_a_needed_mod_has_removed_one() {
    let mut shop = over_lance();
    shop.write("trim/content/artifacts/lance.patch.toml", "attacks.remove = ['stab']");
    shop.write("trim/mod.toml", "needs = ['arms']");
    shop.write("frost/mod.toml", "needs = ['trim']");
    let layers = shop.store.layers();
    let names = Vec::from_iter(layers[1..].iter().map(|it| it.file_name().unwrap()));
    assert_eq!(names, ["arms", "trim", "frost"]);
    shop.enter("attacks.1.payload.damage", "99").unwrap();
    let damage = |index| shop.row(&format!("attacks.{index}.payload.damage")).control;
    assert!(
        matches!([damage(0), damage(1)], [Control::Entry(a, _), Control::Entry(b, _)] if a == "20" && b == "99")
    );
    assert_eq!(labels(&shop, has_revert), ["damage"]);
}

#[test]
fn a_fault_in_a_patch_marks_its_row_or_shows_its_line() {
    let mut shop = over_lance();
    shop.write(PATCH, "icon = 'icons/none.png'");
    assert!(shop.row("icon").has_error && shop.store.has_fault(shop.store.selected().unwrap()));
    for broken in ["attacks.jab.reach = 2", "name = Icicle"] {
        shop.write(PATCH, format!("# Mine.\n{broken}\n"));
        assert!(shop.row("1").has_error && !shop.row("0").has_error);
        shop.enter("1", "name = 'Icicle'").unwrap();
        assert_eq!((shop.row("name").is_patched, shop.diagnostics().len()), (true, 0));
    }
}

#[test]
fn a_duplicate_is_the_mods_own_with_the_patch_worked_in() {
    let mut shop = over_lance();
    shop.enter("attacks.1.payload.damage", "25").unwrap();
    assert!(shop.store.delete().unwrap_err().contains("can't remove it"));
    shop.store.duplicate("Pike").unwrap();
    let expected = LANCE.replace("\"Lance\"", "\"Pike\"").replace("= 20", "= 25");
    assert_eq!((shop.read("content/artifacts/pike.toml"), origin(&shop)), (expected, Origin::Own));
    shop.enter("name", "Long Pike").unwrap();
    assert_eq!(shop.files(), ["content/artifacts/lance.patch.toml", "content/artifacts/pike.toml"]);
}

#[test]
fn a_replacement_is_edited_in_place_until_it_is_reverted() {
    let mut shop = over_lance();
    shop.write("frost/content/artifacts/Lance.toml", "name = 'Mine'\n");
    shop.enter("name", "Ours").unwrap();
    assert_eq!(shop.read("content/artifacts/Lance.toml"), "name = \"Ours\"\n");
    assert_eq!(origin(&shop), Origin::Replaced);
    shop.store.revert().unwrap();
    assert_eq!((origin(&shop), shop.row("tags.1").label.as_str()), (Origin::Beneath, "2"));
}

#[test]
fn the_rules_are_patched_too() {
    let mut shop = Workshop::new();
    shop.select("rules", "rules");
    shop.enter("dodge.buffer_ticks", "13").unwrap();
    assert_eq!(shop.read("content/rules.patch.toml"), "dodge.buffer_ticks = 13\n");
    assert_eq!(Content::load(shop.store.files()).unwrap().rules.dodge.buffer_ticks, 13);
}

/// Returns what a user might do to a random row: press a button, pick from a menu or type.
fn random_edit(rows: &[Row], rng: &mut ChaCha8Rng) -> Option<Edit> {
    let row = rows.choose(rng)?;
    let mut options = Vec::from_iter(row.buttons.iter().chain(row.additions.choose(rng)));
    let typed = match &row.control {
        Control::Menu(_, menu) => {
            options.extend(menu.choose(rng));
            None
        }
        Control::Flag(is_set) => Some((!is_set).to_string()),
        Control::Entry(_, Syntax::Text) => {
            ["a \"b\"", "add", "0", "shark"].choose(rng).map(|it| it.to_string())
        }
        Control::Entry(..) => Some(rng.random_range(0..4).to_string()),
        Control::Heading(_) => None,
    };
    let edits = options.into_iter().map(|it| it.edit.clone());
    Vec::from_iter(edits.chain(typed.and_then(|it| row.enter(&it).ok()))).choose(rng).cloned()
}

/// Under headers, a list that loses its last entry would lose its key too.
fn without_headers(text: &str) -> String {
    let keys: toml::Table = text.parse().expect(text);
    keys.iter().map(|(key, value)| format!("{key} = {value}\n")).collect()
}

fn as_floats(value: Value) -> Value {
    match value {
        Value::Integer(number) => Value::Float(number as f64),
        Value::Array(items) => Value::Array(items.into_iter().map(as_floats).collect()),
        Value::Table(table) => {
            Value::Table(table.into_iter().map(|(k, v)| (k, as_floats(v))).collect())
        }
        other => other,
    }
}

/// Each definition gets a data folder with little else, so that reloading is quick.
#[test]
fn random_edits_of_shipped_definitions_give_a_patch_that_reproduces_them() {
    let (shop, mut rng) = (Workshop::new(), ChaCha8Rng::seed_from_u64(7));
    let parse = |text: &str| as_floats(Value::Table(text.parse().expect(text)));
    let (definitions, mut count) = (shop.store.definitions(), 0);
    for group in definitions.chunk_by(|a, b| a.kind == b.kind) {
        for definition in group.choose_multiple(&mut rng, 6) {
            let folder = tempfile::tempdir().unwrap();
            let [data, open_mod] = ["data", "mod"].map(|it| folder.path().join(it));
            let mut expected = shop.store.text_of(definition).unwrap();
            let original = parse(&expected);
            fs::create_dir_all(data.join(&definition.path).parent().unwrap()).unwrap();
            fs::create_dir(&open_mod).unwrap();
            fs::write(data.join(&definition.path), &expected).unwrap();
            let mut store =
                ContentStore::open(Project { open_mod: Some(open_mod), ..Project::of_data(data) });
            store.select(definition.clone());
            for _ in 0..12 {
                let Some(edit) = random_edit(&store.rows(), &mut rng) else { continue };
                let context = format!("{}: {edit:?}\n{expected}", definition.path);
                expected = edit.apply(&without_headers(&expected)).expect(&context);
                store.edit(&edit).expect(&context);
                let played = patched_text(store.files(), &definition.path).expect(&context);
                assert_eq!(parse(&played), parse(&expected), "{context}");
                let has_patch = store.files().paths().len() > 1;
                assert_eq!(has_patch, parse(&expected) != original, "{context}");
                count += 1;
            }
        }
    }
    assert!(count > 500, "{count}");
}

#[test]
fn a_definition_that_the_mod_both_holds_and_patches_is_shown_and_edited_as_it_plays() {
    let mut shop = Workshop::new();
    shop.select("monsters", "slime");
    let slime = shop.store.text_of(shop.store.selected().unwrap()).unwrap();
    for id in ["goo", "slime"] {
        let path = format!("frost/content/monsters/{id}");
        shop.write(&format!("{path}.toml"), &slime);
        shop.write(&format!("{path}.patch.toml"), "name = 'Patched'\n");
        shop.select("monsters", id);
        let row = shop.row("name");
        assert!(row.is_patched && matches!(row.control, Control::Entry(it, _) if it == "Patched"));
        shop.enter("name", "Edited").unwrap();
        assert_eq!(shop.store.content().unwrap().monsters.get(id).unwrap().name, "Edited");

        shop.write(&format!("{path}.toml"), "name = Goo");
        let mended = shop.store.rows()[0].enter("name = 'Goo'").unwrap();
        shop.store.edit(&mended).unwrap();
        assert_eq!(shop.read(&format!("content/monsters/{id}.toml")).trim(), "name = 'Goo'");
        if id == "goo" { shop.store.delete() } else { shop.store.revert() }.unwrap();
        assert_eq!((shop.files(), shop.diagnostics()), (vec![], vec![]));
    }
}

#[test]
fn reverting_the_base_of_a_number_that_now_grows_gives_that_number_back() {
    let mut shop = Workshop::new();
    shop.select("effects", "miasma");
    shop.pick("damage", "grow");
    let grown = shop.patch();
    shop.enter("damage.base", "99").unwrap();
    shop.pick("damage.base", "revert");
    assert_eq!(shop.patch(), grown);
}
