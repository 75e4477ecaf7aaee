//! Tests of the codex, before and after its entries have been met.

use super::{harness::Harness, *};
use crate::state::RunSoFar;
use gv_rules::{content::Counter, statistics::Statistics};

const ARENAS: &str = "forest swamp citadel";

impl Harness {
    fn set_counts(&mut self, counts: Statistics) {
        self.user.run_so_far = Some(RunSoFar { counts, progress: Default::default() });
    }

    /// Makes every entry known, with large figures.
    fn meet_everything(&mut self) {
        let (content, mut counts) = (self.plan.content().clone(), Statistics::default());
        for (kind, id) in content.definitions() {
            let subject = (if kind == "bosses" { "monsters" } else { kind }, id);
            counts.meet(subject);
            Counter::VARIANTS.iter().for_each(|&it| counts.add(it, &[subject.into()], 123_456));
        }
        for (id, character) in content.characters.iter() {
            for topic in 0..character.topics.len() {
                counts.add(
                    Counter::Topics,
                    &[("topics", content.topic_id(id, topic).as_str()).into()],
                    1,
                );
            }
        }
        self.set_counts(counts);
    }

    /// Returns the words of the page of each entry on a tab, and checks that they fit.
    fn codex_pages(&mut self, tabs: &[usize]) -> Vec<String> {
        let mut pages = Vec::new();
        self.each_view(Screen::Codex, |harness| {
            if !tabs.contains(&harness.interface.states[Screen::Codex as usize].tab) {
                return;
            }
            let targets = harness.targets(Screen::Codex).into_iter();
            for (cell, ..) in targets.filter(|it| it.2 == builder::Action::FocusOnly) {
                harness.interface.states[Screen::Codex as usize].focus = Some(cell);
                pages.push(harness.words(Screen::Codex));
                harness.check_text(Screen::Codex);
            }
        });
        self.assert_clean();
        pages
    }
}

#[track_caller]
fn assert_one_has(pages: &[String], words: &[&str]) {
    assert!(
        pages.iter().any(|page| words.iter().all(|it| page.contains(it))),
        "no page has {words:?}"
    );
}

#[test]
fn what_has_not_been_met_has_only_a_hint_but_artifacts_keep_their_names_and_recipes() {
    let mut harness = Harness::in_english();
    harness.plan(ARENAS, Setup::default());
    let (pages, content) = (harness.codex_pages(&[0, 2, 5, 9]), harness.plan.content().clone());
    let hidden = (content.monsters.iter().map(|it| &it.1.name))
        .chain(content.mutations.iter().map(|it| &it.1.name))
        .chain(content.characters.iter().flat_map(|it| &it.1.topics).map(|it| &it.answer));
    for words in hidden {
        assert!(
            pages.iter().all(|page| page.lines().all(|line| line != words)),
            "{words} is shown"
        );
    }
    assert_one_has(&pages, &["Acorn Bombardment", "Oak Meteor", "when you level up"]);
    assert_one_has(&pages, &["???", "FINAL BOSS · AT 15:00", "Swamp"]);
    assert_one_has(&pages, &["The feat “First Morning” opens it", "Finish a run", "0 / 1"]);
    assert_one_has(&pages, &["???", "From 10:00", "Beside the Shrine of Nerve"]);
}

#[test]
fn an_entry_that_has_been_met_is_counted_on_its_tab_and_has_its_figures() {
    let mut harness = Harness::in_english();
    let (golem, mut counts) = (("monsters", "golem"), Statistics::default());
    counts.meet(golem);
    for (counter, amount) in
        [(Counter::Kills, 7), (Counter::FlawlessBosses, 2), (Counter::Deaths, 3)]
    {
        counts.add(counter, &[golem.into()], amount);
    }
    harness.set_counts(counts);
    let tally = format!("\n1 / {}\n", harness.plan.content().monsters.iter().len());
    let figures = "Slain: 7  ·  Flawless: 2  ·  Deaths to it: 3";
    assert_one_has(&harness.codex_pages(&[2]), &["Golem", "Max HP", figures, &tally]);
}

#[test]
fn every_page_of_a_full_codex_fits_and_every_answer_can_be_read_again() {
    let mut harness = Harness::new();
    harness.meet_everything();
    let mut pages = Vec::new();
    harness.in_each_language(|harness| {
        pages.extend(harness.codex_pages(&[0, 1, 3, 4, 5, 6, 7, 9, 10]))
    });
    for topic in harness.plan.content().characters.iter().flat_map(|it| &it.1.topics) {
        assert_one_has(&pages, &[&topic.answer]);
    }
    assert_one_has(&pages, &["Marl", "0:00 to 6:00", "Near your start"]);
    assert_one_has(&pages, &["Thin the Herd", "Offered by", "Kept: 123,456"]);
    assert!(pages.iter().all(|page| !page.contains("???")));
}

#[test]
fn the_codex_says_where_each_monster_site_and_trap_is_found() {
    let mut harness = Harness::in_english();
    harness.plan(ARENAS, Setup::default());
    harness.meet_everything();
    let mut pages = Vec::new();
    harness.in_each_language(|harness| pages.extend(harness.codex_pages(&[2, 8])));
    let page =
        |name: &str| pages.iter().find(|it| it.lines().any(|line| line == name)).expect(name);
    let content = harness.plan.content();
    let names = (content.monsters.iter().map(|it| &it.1.name))
        .chain(content.sites.iter().map(|it| &it.1.name))
        .chain(content.traps.iter().map(|it| &it.1.name));
    for name in names {
        assert!(page(name).contains("Found in") && !page(name).contains("No arena"), "{name}");
    }
    for (name, words) in [
        ("Gargoyle", ["Citadel", "Flies over"]),
        ("Bog Crab", ["Swamp", "from the front"]),
        ("Hydra", ["FINAL BOSS", "Phase 3"]),
        ("Spring", ["Every arena", "HP +"]),
    ] {
        assert!(words.iter().all(|it| page(name).contains(it)), "{}", page(name));
    }
}
