//! Every shipped definition, through every control of its form.

use crate::fixture::Fixture;
use gv_forms::{Change, Control, Edit, PathSegment, Playtest, damage_table};
use gv_rules::content::Scenario;
use toml_edit::{DocumentMut, Item};

fn at<'a>(document: &'a DocumentMut, path: &[PathSegment]) -> Option<&'a Item> {
    path.iter().try_fold(document.as_item(), |item, step| match step {
        PathSegment::Key(key) => item.get(key),
        PathSegment::Index(index) => item.get(*index),
    })
}

fn values(item: &Item) -> usize {
    let fields = item.as_table_like().into_iter().flat_map(|it| it.iter().map(|(_, item)| item));
    let parts = fields.chain((0..).map_while(|index: usize| item.get(index)));
    let is_leaf = item.is_value() && !item.is_array() && !item.is_table_like();
    usize::from(is_leaf) + parts.map(values).sum::<usize>()
}

#[test]
fn every_value_has_a_row_and_saving_it_loses_nothing() {
    let mut fixture = Fixture::new();
    let definitions = fixture.store.definitions();
    assert_eq!(definitions.len(), fixture.store.content().unwrap().definitions().len() + 1);
    for definition in definitions {
        fixture.store.select(definition.clone());
        let (text, mut shown) = (fixture.text(), 0);
        let document: DocumentMut = text.parse().unwrap();
        for row in fixture.store.rows() {
            assert!(!row.has_error && !row.help.is_empty(), "{}: {row:?}", definition.path);
            let Some(value) = at(&document, &row.path).and_then(Item::as_value) else { continue };
            if matches!(row.control, Control::Heading(_)) || value.is_inline_table() {
                continue;
            }
            shown += 1;
            let same = Edit { path: row.path.clone(), change: Change::Set(value.clone()) };
            assert_eq!(same.apply(&text).unwrap(), text, "{}", definition.path);
            if let Control::Entry(entry, _) = &row.control {
                assert!(row.enter(entry).is_ok(), "{}: {row:?}", definition.path);
            }
        }
        assert_eq!(shown, values(document.as_item()), "{}", definition.path);
    }
}

/// One file of each kind stands for the rest, to keep this quick.
#[test]
fn every_button_and_keyword_leaves_a_file_whose_other_values_are_as_they_were() {
    let mut fixture = Fixture::new();
    let mut definitions = fixture.store.definitions();
    definitions.dedup_by_key(|it| it.kind);
    for definition in definitions {
        fixture.store.select(definition.clone());
        let (text, rows) = (fixture.text(), fixture.store.rows());
        let before: DocumentMut = text.parse().unwrap();
        for row in &rows {
            let menu =
                if let Control::Menu(_, options) = &row.control { &options[..] } else { &[] };
            for option in row.buttons.iter().chain(&row.additions).chain(menu.iter().take(12)) {
                let Edit { path, change } = &option.edit;
                let edited = option.edit.apply(&text).expect(&option.label);
                let after: DocumentMut = edited.parse().expect(&edited);
                let moves_others =
                    *change == Change::Remove && matches!(path.last(), Some(PathSegment::Index(_)));
                let touched = &path[..path.len() - usize::from(moves_others)];
                let leaf = |document, path| {
                    let value = at(document, path)?.as_value()?.clone();
                    (!value.is_array() && !value.is_inline_table())
                        .then(|| value.decorated("", "").to_string())
                };
                for other in rows.iter().filter(|other| !other.path.starts_with(touched)) {
                    assert_eq!(leaf(&before, &other.path), leaf(&after, &other.path), "{edited}");
                }
                assert!(*change == Change::Remove || at(&after, path).is_some(), "{edited}");
            }
        }
    }
}

#[test]
fn everything_can_be_playtested() {
    let fixture = Fixture::new();
    let content = fixture.store.content().unwrap();
    for definition in fixture.store.definitions() {
        let Playtest { flags, scenario, .. } = Playtest::of(&definition, content);
        let loaded = scenario.as_ref().map(|it| Scenario::load("tryout", it.as_bytes(), content));
        let is_level_fixed = loaded.is_some_and(|it| it.unwrap().fixed_level);
        assert_eq!(is_level_fixed, definition.kind.name != "trials", "{}", definition.path);
        let is_named = flags.contains(&definition.id)
            || scenario.is_some_and(|it| it.contains(&definition.id));
        let must_be = [
            "artifacts",
            "masteries",
            "mutations",
            "monsters",
            "bosses",
            "heroes",
            "modes",
            "arenas",
            "sites",
        ]
        .contains(&definition.kind.name);
        assert!(is_named || !must_be, "{}", definition.path);
    }
}

#[test]
fn a_trap_is_tried_in_an_arena_that_places_it() {
    let fixture = Fixture::new();
    let (store, content) = (&fixture.store, fixture.store.content().unwrap());
    let mut trap = store.definitions().into_iter().find(|it| it.id == "spike_trap").unwrap();
    assert_eq!(store.playtest(&trap, content).unwrap().flags, ["--arena", "citadel"]);
    trap.id = "pitfall".into();
    assert!(store.playtest(&trap, content).unwrap_err().contains("Place it"));
}

#[test]
fn the_measured_damage_follows_an_edit() {
    let attack = "trigger.timer.period = 1\ntarget = 'self'\ndelivery.ring.radius = 20\npayload.damage = 100";
    let mut fixture = Fixture::with(format!("name = 'Ring'\n[[attacks]]\n{attack}\n"));
    let crowd = |fixture: &Fixture| {
        let table =
            damage_table(fixture.store.content().unwrap(), fixture.store.selected().unwrap())
                .unwrap();
        table.lines().nth(1).unwrap().split_whitespace().nth(2).unwrap().parse::<f32>().unwrap()
    };
    let before = crowd(&fixture);
    fixture.enter("attacks.0.payload.damage", "200").unwrap();
    assert!(before > 2_500.0 && (crowd(&fixture) / before - 2.0).abs() < 0.05);
}
