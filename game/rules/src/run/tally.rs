//! Totals for the results, counted from events.

use super::Event;
use crate::content::{Artifact, Content, Id, Monster};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub struct Tally {
    kills: Vec<u64>,
    damage: Vec<f64>,
    pub dodges: u32,
    pub perfect_dodges: u32,
    pub peak_monsters: usize,
}

impl Tally {
    pub(super) fn new(content: &Content) -> Self {
        Self {
            kills: vec![0; content.monsters.iter().len()],
            damage: vec![0.0; content.artifacts.iter().len()],
            dodges: 0,
            perfect_dodges: 0,
            peak_monsters: 0,
        }
    }

    pub fn kills(&self, monster: Id<Monster>) -> u64 {
        self.kills[monster.index()]
    }

    pub fn damage(&self, artifact: Id<Artifact>) -> f64 {
        self.damage[artifact.index()]
    }

    pub(super) fn record(&mut self, events: &[Event], alive: usize) {
        self.peak_monsters = self.peak_monsters.max(alive);
        for event in events {
            match *event {
                Event::Dodge => self.dodges += 1,
                Event::PerfectDodge { .. } => self.perfect_dodges += 1,
                Event::Kill { monster, .. } => self.kills[monster.index()] += 1,
                Event::MonsterHit { artifact: Some(artifact), taken, .. } => {
                    self.damage[artifact.index()] += f64::from(taken);
                }
                _ => {}
            }
        }
    }
}
