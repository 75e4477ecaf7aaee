//! The real feats, characters and contracts.

use crate::world::*;
use gv_rules::{
    career::{Career, Progress},
    content::Unlock,
};

#[test]
fn feats_open_three_heroes_an_arena_half_the_mutations_and_outfits() {
    let content = shipped().content();
    let mut locked = content.unlocks();
    locked.retain(|what| content.feats_opening(what).next().is_some());
    let count = |kind| locked.iter().filter(|it| it.kind_and_id().0 == kind).count();
    assert_eq!(["heroes", "arenas", "mutations", "outfits"].map(count), [3, 1, 24, 6]);
    assert!(content.feats.iter().len() >= 60 && content.contracts.iter().len() >= 8);
    assert!(locked.iter().all(|what| what.price(&content) == 0));
    assert!(Progress::default().has(&Unlock::Hero("ranger".into()), &content));
}

#[test]
fn each_of_the_first_five_runs_opens_something_even_for_a_hero_who_stands_still() {
    let fixture = shipped();
    let arenas = [fixture.arena.clone()];
    let mut career = Career::new(fixture.content(), &arenas, "idle", 1);
    let mut runs = std::iter::repeat_with(|| career.play_run().unwrap())
        .take(40)
        .filter(|it| it.trial.is_none());
    assert!((0..5).all(|_| !runs.next().unwrap().opened.is_empty()));
}
