//! The daily run: the same for every player on one UTC date.

use crate::content::{Content, Hero, Id};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A day in UTC, written `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(time::Date);

impl Date {
    pub fn from_unix_time(seconds: u64) -> Self {
        let moment = time::UtcDateTime::from_unix_timestamp(seconds.try_into().unwrap_or(i64::MAX));
        Self(moment.map_or(time::Date::MAX, time::UtcDateTime::date))
    }

    /// Returns the date's digits as a seed, so that anyone can type in a past day's seed.
    pub fn seed(self) -> u64 {
        let (year, month, day) = self.0.to_calendar_date();
        u64::from(year.unsigned_abs()) * 10_000 + month as u64 * 100 + u64::from(day)
    }

    /// Returns the day's hero. The heroes rotate daily.
    pub fn hero(self, content: &Content) -> Id<Hero> {
        let mut heroes = content.heroes.iter();
        let turn = self.0.to_julian_day().unsigned_abs() as usize % heroes.len();
        heroes.nth(turn).map_or(content.rules.defaults.hero.id(), |(id, _)| id)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let read = || {
            let mut parts = text.splitn(3, '-');
            let year = parts.next()?.parse().ok()?;
            let month = parts.next()?.parse::<u8>().ok()?.try_into().ok()?;
            time::Date::from_calendar_date(year, month, parts.next()?.parse().ok()?).ok()
        };
        read().map(Self).ok_or("a date must be like 2026-12-25")
    }
}
