//! A mod of the first release may replace a layout, which then lacks the widgets that came later.

use super::{harness::Harness, *};

/// The outermost widgets that each layout has gained since the first release.
const ADDED: [(&str, &str); 13] = [
    (
        "hud",
        "perks supplies mark focus_row minimap site_panel site_bonus news phases gauges epitaph triumph emblem over_hero shield_strip",
    ),
    (
        "cards",
        "ending perks mark tags forms cross mastered either mastery mutation_common mutation_rare mutation_epic stages cloths blessings counter epilogue backs banner shield_strip",
    ),
    ("pause", "map tabs leaves entry record perks mark feats"),
    (
        "results",
        "build perks ending tabs earned ahead slain history setup caveat retry_icon cloths dusk dawn bosses killer",
    ),
    ("setup", "summary dodge rule map outfit outfit_note needed purse arena tiers"),
    ("scores", "mutations rules"),
    ("replays", "league"),
    ("title", "feats credits foliage fireflies falling"),
    ("watch", "marks"),
    ("codex", "mark tags forms cast mist tally lock lifetime needed figure answer"),
    ("mods", "details order_note"),
    ("saves", "order_note"),
    ("sandbox", "mastery mutation master mutate"),
];

/// In a test, a widget that is needed and missing is a panic.
#[test]
fn every_screen_works_without_the_widgets_of_builds() {
    let mut files = GameFiles::shipped();
    let _folders = ADDED.map(|(layout, names)| {
        let path = format!("ui/{layout}.ui");
        let mut source = String::from_utf8(files.open(&path, Ok).unwrap().to_vec()).unwrap();
        for name in names.split(' ') {
            assert!(source.contains(&format!("\"{name}\"")), "{layout} has no {name}");
            source = source.replace(&format!("\"{name}\""), &format!("\"other_{name}\""));
        }
        files.write_in(tempfile::tempdir().unwrap(), &path, source)
    });
    let mut harness = Harness::with_files(files);
    harness.interface.set_language(Some("en"), &harness.uis);
    for kind in moments::REWARDS {
        harness.reach_offer(kind);
        harness.show(Screen::Cards);
        let count = harness.run.offer().unwrap().cards.len();
        assert_eq!(harness.count_shown(Screen::Cards, "cards", "card"), count, "{kind:?}");
    }
    harness.play_fullest_build("dancer");
    for &screen in Screen::VARIANTS {
        harness.each_view(screen, |_| {});
    }
    // What isn't drawn takes no focus.
    assert!(
        harness.targets(Screen::Pause).iter().all(|it| matches!(it.2, builder::Action::Command(_)))
    );
    let opens_feats = |it: &(_, _, builder::Action)| it.2 == Command::Open(Screen::Feats).into();
    assert!(
        ![Screen::Pause, Screen::Title]
            .iter()
            .any(|&it| harness.targets(it).iter().any(opens_feats))
    );
    harness.plan("forest", Setup { hero: Some("trickster".into()), ..Setup::default() });
    assert!(harness.words(Screen::Setup).contains("Trickster needs the feat “Never There”"));
    harness.start_by_site("spring", 2.0, Default::default());
    assert_eq!(harness.interact().0, Some(Command::Choose(Choice::Interact)));
    harness.play_fullest_build("dancer");
    let mutation = harness.plan.content().mutations.find("honey_badger").unwrap();
    harness.deal(&[Card::Mutation { mutation }]);
    assert!(harness.shown_words(Screen::Cards).contains("per 1% of HP missing"));
    assert!(harness.shows(Screen::Cards, "rare"), "the card has a background");
}
