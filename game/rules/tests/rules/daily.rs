//! The daily run.

use crate::world::*;
use gv_rules::{
    daily::Date,
    run::{Run, Setup},
};
use std::collections::BTreeSet;

const DAY: u64 = 86_400;
const LEAP_DAY_2028: u64 = 1_835_395_200;

#[test]
fn the_date_and_the_seed_change_at_midnight_utc() {
    let dates = [0, LEAP_DAY_2028 - 1, LEAP_DAY_2028, LEAP_DAY_2028 + DAY - 1, LEAP_DAY_2028 + DAY];
    assert_eq!(
        dates.map(Date::from_unix_time).map(|date| format!("{date} {}", date.seed())),
        [
            "1970-01-01 19700101",
            "2028-02-28 20280228",
            "2028-02-29 20280229",
            "2028-02-29 20280229",
            "2028-03-01 20280301"
        ]
    );
    assert_eq!(Date::from_unix_time(u64::MAX).to_string(), "9999-12-31");
}

#[test]
fn a_date_is_read_as_it_is_written_and_an_impossible_one_is_not() {
    assert_eq!(Date::try_from("2028-02-29".to_owned()), Ok(Date::from_unix_time(LEAP_DAY_2028)));
    for text in ["2027-02-29", "2028-13-01", "2028-01", "", "99999999-01-01"] {
        assert!(Date::try_from(text.to_owned()).is_err(), "{text}");
    }
}

#[test]
fn the_heroes_take_turns() {
    let content = shipped().content();
    let days = 0..content.heroes.iter().len() as u64;
    let heroes = days.map(|day| Date::from_unix_time(LEAP_DAY_2028 + day * DAY).hero(&content));
    let names: BTreeSet<_> = heroes.map(|hero| content.heroes.name(hero)).collect();
    assert!(names.into_iter().eq(content.heroes.names()));
}

#[test]
fn everyone_gets_the_same_daily_run_whatever_else_they_chose() {
    let (content, date) = (shipped().content(), Date::from_unix_time(LEAP_DAY_2028));
    let start = |arena, setup: Setup| {
        Run::new(content.clone(), arena, &Setup { daily: Some(date), ..setup })
    };
    let plain = start(arena(), Setup::default()).unwrap();
    assert_eq!((plain.seed(), plain.hero().kind), (date.seed(), date.hero(&content)));
    for hero in content.heroes.names() {
        let (hero, mode) = (Some(hero.into()), Some("swarm".into()));
        let own = Setup { seed: 5, hero, mode, tier: 2, ..Setup::default() };
        assert_eq!(start(arena(), own).unwrap().state_hash(), plain.state_hash());
    }
    let swamp = gv_rules::arena::Arena { id: "swamp".into(), ..arena() };
    assert!(start(swamp, Setup::default()).err().unwrap().contains("`forest`"));
}
