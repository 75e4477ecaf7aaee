//! Every key of every definition either changes the game, or is reported by `check`.
//!
//! The keys come from the JSON Schemas. Each is changed in each of the contexts in `contexts/`, and
//! the run is played, drawn and heard again. A key that is added later is changed in the same way,
//! and fails here until it has an effect, a warning, or a context in which its effect shows. A type
//! that several kinds share is covered once for all of them; `keys.rs` lists those types.

mod baked;
mod career;
mod context;
mod keys;
mod menus;
mod observer;
mod player;

use context::Context;
use gv_rules::content::{Content, Kind};
use keys::Key;
use observer::{Observer, Trace};
use std::{collections::BTreeSet, sync::Arc};

/// Keys whose effect lies outside any run or menu, each with the reason.
const EXEMPT: [(&str, &str); 4] = [
    ("Grade = combo", "`check` refuses it without a recipe, and a recipe without it"),
    ("Prop.name", "it is required, and names the file for its author"),
    ("Race.name", "it is required, and names the file for its author"),
    ("Trial.tutorial", "it acts at a player's first start, which the tests of the window cover"),
];

#[test]
fn each_key_of_each_definition_changes_the_game_or_is_reported() {
    let contexts = context::all();
    let observer = Observer::new(&contexts[0].load(&contexts[0].definition).unwrap());
    let mut test = Test { observer, covered: BTreeSet::new(), failures: Vec::new() };
    for context in &contexts {
        test.run(context);
    }
    test.covered.extend(EXEMPT.map(|(id, _)| id.into()));
    let kinds = Kind::DEFINITIONS.iter().chain([&Kind::RULES]);
    let all: BTreeSet<_> = kinds.flat_map(|kind| keys::all_ids(&kind.table())).collect();
    let uncovered = all.difference(&test.covered).map(|id| format!("no context covers `{id}`"));
    test.failures.extend(uncovered);
    assert!(test.failures.is_empty(), "\n{}", test.failures.join("\n"));
}

struct Test {
    observer: Observer,
    /// The ids of the keys and keywords that have shown an effect, or been reported, somewhere.
    covered: BTreeSet<String>,
    failures: Vec<String>,
}

/// An unchanged context, against which each change is compared.
struct Baseline<'a> {
    context: &'a Context,
    content: Arc<Content>,
    /// The traces without and with the menus. Each is recorded when it is first needed.
    traces: [Option<Trace>; 2],
}

impl Test {
    fn run(&mut self, context: &Context) {
        let content = match context.load(&context.definition) {
            Ok(content) => content,
            Err(faults) => return self.failures.push(format!("{}: {faults:?}", context.name)),
        };
        let mut baseline = Baseline { context, content, traces: [None, None] };
        let keys = context.keys();
        assert!(!keys.is_empty(), "{} changes no key", context.name);
        for key in keys.iter().filter(|key| EXEMPT.iter().all(|(id, _)| *id != key.place.id)) {
            if let Err(cause) = self.change(key, &mut baseline) {
                self.failures.push(format!("{}: `{}` {cause}", context.name, key.name()));
            }
        }
    }

    /// Tries other values until one shows the key's effect. For an enum, every keyword is tried.
    fn change(&mut self, key: &Key, baseline: &mut Baseline) -> Result<(), String> {
        let (context, has_menus) = (baseline.context, baseline.context.is_shown_in_menus(key));
        let trace = baseline.traces[usize::from(has_menus)]
            .get_or_insert_with(|| self.observer.record(context, &baseline.content, has_menus));
        let was_reported = context.reported(key, &baseline.content).is_some();
        let was_in_effect =
            |name: &str| !was_reported && keys::is_written(name, &context.definition);
        let (mut is_ignored, mut is_explained) = (false, false);
        for value in context.other_values(key) {
            // A value that fails to load gets a diagnostic, so it isn't silently ignored.
            let Ok(content) = context.load(&key.with(&context.definition, &value)) else {
                continue;
            };
            let has_effect = self.observer.differs(context, &content, has_menus, trace);
            let reported = context.reported(key, &content);
            // A value may switch off what acted before, and that is rightly reported.
            if has_effect && reported.is_some_and(|name| !was_in_effect(name)) {
                return Err(format!("is said to have no effect, but {value} has one"));
            } else if !has_effect && reported.is_none() {
                is_ignored = true;
                continue;
            }
            is_explained = true;
            self.covered.insert(key.place.id.clone());
            if has_effect {
                self.covered.extend(key.place.holders.iter().cloned());
            }
            let keywords = key.keyword_ids(&value);
            if keywords.is_empty() {
                break;
            }
            self.covered.extend(keywords);
        }
        if is_ignored && !is_explained { Err("is silently ignored".into()) } else { Ok(()) }
    }
}
