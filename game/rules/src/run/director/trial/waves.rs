//! Spawning a stage's waves, and tracking which monster belongs to which.

use super::TrialState;
use crate::{
    content::{self, Content, TargetKind, Trial, Wave},
    geometry::{sunflower, turned},
    run::{
        Hero, Monster,
        monsters::{Horde, MAX_BOSSES, monster::Removal},
        tick::TickContext,
        world::obstacles::Obstacles,
    },
    time::{Tick, at_least_one_tick, ticks},
};
use glam::Vec2;
use std::f32::consts::TAU;

/// This limit is far above real play. It keeps a runaway trial from hanging the game.
const MAX_ALIVE: usize = 3_000;

/// The spawn distance from the hero, in metres, for a wave that gives no position or distance.
const DEFAULT_DISTANCE: f32 = 12.0;

#[derive(Clone, Default)]
pub(crate) struct Waves {
    /// The state of each of the stage's waves.
    pub(crate) states: Vec<WaveState>,
    /// The living monsters from the waves of any stage, sorted by serial.
    pub(crate) members: Vec<Member>,
}

#[derive(Clone, Default)]
pub(crate) struct WaveState {
    /// The number of the wave's monsters that are alive or have been killed.
    pub(crate) sent: u32,
    /// The tick at which the next group is due, or `None` until the wave wakes.
    pub(crate) next: Option<Tick>,
}

#[derive(Clone)]
pub(crate) struct Member {
    pub(crate) serial: u32,
    pub(crate) stage: usize,
    pub(crate) wave: usize,
}

impl Member {
    fn fits(&self, trial: &Trial, stage: usize) -> bool {
        self.stage <= stage && self.wave < trial.stages[self.stage].waves.len()
    }
}

impl Waves {
    pub(super) fn begin(&mut self, stage: &content::Stage) {
        self.states = vec![WaveState::default(); stage.waves.len()];
    }

    pub(super) fn hot_reload(&mut self, trial: &Trial, stage: usize, now: Tick) {
        let waves = &trial.stages[stage].waves;
        self.members.retain(|member| member.fits(trial, stage));
        self.states.resize(waves.len(), WaveState::default());
        for (state, wave) in self.states.iter_mut().zip(waves) {
            let latest = now + at_least_one_tick(wave.delay.max(wave.every));
            state.next = state.next.map(|next| next.min(latest));
        }
    }

    /// Whether every wave and member exists in the trial, which is at this `stage`.
    pub(super) fn is_valid(&self, trial: &Trial, stage: usize) -> bool {
        let living =
            |wave| self.members.iter().filter(|it| (it.stage, it.wave) == (stage, wave)).count();
        self.states.len() == trial.stages[stage].waves.len()
            && self.members.iter().all(|member| member.fits(trial, stage))
            && self.states.iter().enumerate().all(|(wave, it)| living(wave) <= it.sent as usize)
    }
}

impl TrialState {
    /// Returns the serials of the living monsters of one of this stage's waves.
    pub(super) fn members(&self, wave: usize) -> impl Iterator<Item = u32> {
        let own =
            self.waves.members.iter().filter(move |it| (it.stage, it.wave) == (self.stage, wave));
        own.map(|member| member.serial)
    }

    /// Returns how many monsters a wave has yet to spawn.
    pub(super) fn unsent(&self, index: usize, wave: &Wave) -> u32 {
        if wave.is_endless() {
            u32::MAX
        } else {
            wave.count.saturating_sub(self.waves.states[index].sent)
        }
    }

    /// Returns the kills and the total number of monsters of the waves with this id.
    pub(super) fn cleared(&self, id: &str, content: &Content) -> (u32, u32) {
        let waves = self.definition(content).waves.iter().enumerate();
        waves.filter(|(_, wave)| wave.is_called(id)).fold((0, 0), |(killed, all), (index, wave)| {
            let left = self.unsent(index, wave) + self.members(index).count() as u32;
            (killed + wave.count.saturating_sub(left), all + wave.count)
        })
    }

    /// Returns the targets that a monster's wave gives it, if the wave sets any.
    pub(crate) fn wave_targets<'a>(
        &self,
        serial: u32,
        content: &'a Content,
    ) -> Option<&'a [TargetKind]> {
        let members = &self.waves.members;
        let member = &members[members.binary_search_by_key(&serial, |it| it.serial).ok()?];
        content.trials[self.trial].stages[member.stage].waves[member.wave].targets.as_deref()
    }

    pub(super) fn send_waves(
        &mut self,
        hero: &Hero,
        horde: &mut Horde,
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) {
        self.remove_members(|serial| {
            horde.find(serial).map_or(Some(Removal::Despawned), |it| it.removal)
        });
        horde.spawn_unscaled_broods(MAX_ALIVE, obstacles, ctx);
        for (index, wave) in self.definition(ctx.content).waves.iter().enumerate() {
            let centre = wave.at.map_or(hero.position, |at| self.place(at, hero, obstacles));
            let next = &mut self.waves.states[index].next;
            if wave.wakes.is_none_or(|metres| centre.distance(hero.position) <= metres) {
                next.get_or_insert(ctx.now + ticks(wave.delay));
            }
            if next.is_some_and(|next| ctx.now >= next) {
                self.send_group(index, centre, hero, horde, obstacles, ctx);
            }
        }
    }

    /// Drops the members that are being removed. One that wasn't killed will be spawned again.
    fn remove_members(&mut self, removal: impl Fn(u32) -> Option<Removal>) {
        let Waves { states, members } = &mut self.waves;
        members.retain(|member| {
            let removal = removal(member.serial);
            if member.stage == self.stage && matches!(removal, Some(Removal::Despawned)) {
                states[member.wave].sent -= 1;
            }
            removal.is_none()
        });
    }

    fn send_group(
        &mut self,
        index: usize,
        centre: Vec2,
        hero: &Hero,
        horde: &mut Horde,
        obstacles: &Obstacles,
        ctx: &mut TickContext,
    ) {
        let wave = &self.definition(ctx.content).waves[index];
        let room = match ctx.content.monsters[wave.monster.id()].boss {
            Some(_) => MAX_BOSSES.saturating_sub(horde.bosses().count()),
            None => MAX_ALIVE.saturating_sub(horde.monsters.len()),
        };
        let vacant = wave.most_alive.saturating_sub(self.members(index).count() as u32);
        let count = wave.group.min(self.unsent(index, wave)).min(vacant).min(room as u32);
        if count == 0 {
            return;
        }
        let distance =
            wave.distance.unwrap_or(if wave.at.is_some() { 0.0 } else { DEFAULT_DISTANCE });
        let side = ctx.rng.direction();
        for nth in 0..count {
            let mut monster = Monster::of_wave(wave, ctx);
            let offset = if distance > 0.0 {
                turned(side, TAU * nth as f32 / count as f32) * distance
            } else {
                sunflower(nth, 2.2 * monster.radius)
            };
            monster.put_at(obstacles.nearest_free(centre + offset, monster.body()));
            monster.facing = (hero.position - monster.position).normalize_or(Vec2::Y);
            horde.spawn(monster, ctx);
            let spawned = horde.monsters.last().map(|monster| monster.serial);
            (self.waves.members).extend(spawned.map(|serial| Member {
                serial,
                stage: self.stage,
                wave: index,
            }));
        }
        let state = &mut self.waves.states[index];
        state.sent += count;
        state.next = Some(ctx.now + at_least_one_tick(wave.every));
    }
}
