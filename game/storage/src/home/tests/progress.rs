//! Tests that ordinary and modded progress stay separate.

use super::*;

/// The tiny game, with a mod that makes its hero cheaper.
fn modded_game() -> (Game, TempDir) {
    let mut files = Game::new().files;
    let folder = files.write_in(
        tempfile::tempdir().unwrap(),
        "content/heroes/ranger.toml",
        HERO.replace("price = 40", "price = 1"),
    );
    (Game::of(files), folder)
}

#[test]
fn modded_play_starts_from_a_copy_and_changes_nothing_ordinary() {
    let ((game, folder, mut home), (modded, _mod)) = (fresh(), modded_game());
    game.win(&mut home, Setup::default());
    let ordinary = home.profile().ordinary.clone();
    assert_eq!((home.profile().progress(true), &home.profile().modded), (&ordinary, &None));

    let finish = modded.win(&mut home, Setup { tier: 1, ..Setup::default() });
    assert_eq!((finish.gold, finish.opened_tier), (GOLD, Some(2)));
    let hero = Unlock::Hero("ranger".into());
    assert!(home.unlock(&hero, &modded.content, true));
    let profile = open(&folder).profile().clone();
    assert_eq!(profile.ordinary, ordinary);
    let Progress { gold, highest_tier, totals, .. } = profile.progress(true);
    assert_eq!(
        (*gold, *highest_tier, totals.total(Counter::Wins)),
        (u64::from(2 * GOLD - 1), 2, 2)
    );

    game.give_up(&mut home);
    assert_eq!(home.profile().modded, profile.modded);
}

#[test]
fn a_helped_run_with_mods_makes_no_copy() {
    let (mut home, (modded, _mod)) = (PlayerFolder::open(None), modded_game());
    modded.win(&mut home, Setup { give: Some(Vec::new()), ..Setup::default() });
    assert_eq!(home.profile().modded, None);
}
