//! One tick of the simulation, as a list of phases.

use super::{
    Event, Input, PlacedCharacter, QuantizedInput, Run, Tally,
    combat::{
        hits::{HitOutcome, resolve_hits},
        structures::{self, Structures},
        weapons::Battlefield,
    },
    director::{Director, DirectorContext},
    monsters::{Horde, attacks::MonsterAttacks, spawning::Spawning},
    player::{Player, defence::DodgeOutcome},
    progression::rewards,
    state::State,
    world::{World, obstacles::Obstacles, traps::spring_traps},
};
use crate::{
    arena::Arena,
    content::{Content, Id, Item},
    layout::Layout,
    random::Rng,
    time::Tick,
};
use glam::Vec2;

/// What every system needs during a tick.
pub(crate) struct TickContext<'a> {
    pub(crate) now: Tick,
    pub(crate) content: &'a Content,
    /// Random numbers for combat: evasion, critical hits and the monsters' choice of attack.
    pub(crate) rng: &'a mut Rng,
    pub(crate) events: &'a mut Vec<Event>,
}

/// The parts of a run, borrowed separately so that one system can be given several of them.
pub(crate) struct Simulation<'a> {
    pub(crate) arena: &'a Arena,
    pub(crate) layout: &'a Layout,
    pub(crate) obstacles: &'a mut Obstacles,
    pub(crate) characters: &'a [PlacedCharacter],
    /// Whether merchants are present at this hour.
    pub(crate) is_trade_open: bool,
    /// Whether the scenario withholds the XP of orbs.
    is_level_fixed: bool,
    pub(crate) player: &'a mut Player,
    pub(crate) horde: &'a mut Horde,
    pub(crate) attacks: &'a mut MonsterAttacks,
    pub(crate) spawning: &'a mut Spawning,
    pub(crate) world: &'a mut World,
    pub(crate) director: &'a mut Director,
    pub(crate) tally: &'a mut Tally,
    pub(crate) is_won: &'a mut bool,
    pub(crate) ctx: TickContext<'a>,
}

impl Run {
    /// Plays one tick, and returns what happened in it. Nothing happens while cards are on offer,
    /// or once the run is over.
    pub fn step(&mut self, input: Input) -> &[Event] {
        self.step_quantized(QuantizedInput::of(input))
    }

    pub(crate) fn step_quantized(&mut self, input: QuantizedInput) -> &[Event] {
        self.events.clear();
        if self.is_clock_running() {
            self.simulation().tick(input.input());
            self.state.now += 1;
        }
        &self.events
    }

    pub(super) fn simulation(&mut self) -> Simulation<'_> {
        let is_trade_open = self.merchant_character().is_some()
            || self.content.merchants_of(&self.arena.id).next().is_none();
        let is_level_fixed = self.setup.scenario.as_ref().is_some_and(|it| it.fixed_level);
        let Self { content, arena, layout, obstacles, characters, state, events, .. } = self;
        let State { now, rng, player, horde, attacks, spawning, world, director, tally, is_won } =
            state;
        let ctx = TickContext { now: *now, content, rng, events };
        Simulation {
            arena,
            layout,
            obstacles,
            characters,
            is_trade_open,
            is_level_fixed,
            player,
            horde,
            attacks,
            spawning,
            world,
            director,
            tally,
            is_won,
            ctx,
        }
    }
}

impl<'a> Simulation<'a> {
    /// Replays depend on this order, since it decides who acts first and who draws which random
    /// number.
    fn tick(&mut self, input: Input) {
        self.turn_tide();
        self.horde.rebuild_grid(self.ctx.content.rules.horde.spacing);
        self.move_hero(input);
        let outcome = self.resolve_monster_attacks();
        self.fire_weapons(input.aim, outcome.dodge);
        self.use_items(outcome.charm);
        self.apply_status_effects();
        self.react();
        self.move_monsters();
        self.remove_dead_monsters();
        self.spawn_monsters();
        self.advance_progression();
        self.record_events();
        self.tally.sample(self.ctx.now, self.player.score.points(), &self.player.hero);
    }

    /// The hero's effects and regeneration act, and then the hero walks or dodges.
    fn move_hero(&mut self, input: Input) {
        let (Player { hero, build, experience, weapons, .. }, ctx) =
            (&mut *self.player, &mut self.ctx);
        hero.look_around(self.horde, &weapons.shots);
        hero.recover(build, experience.level, ctx);
        hero.apply_night_drain(
            self.director.night_drain(self.spawning.difficulty, ctx.now, ctx.content),
            ctx,
        );
        let slide = self.world.ground.slide_at(hero.position, ctx.content);
        hero.act(input, slide, self.horde, self.obstacles, ctx);
    }

    /// Monsters and traps wind up and strike. Their hits land, or are evaded or dodged.
    fn resolve_monster_attacks(&mut self) -> HitOutcome {
        let (player, director, ctx) = (&mut *self.player, &mut *self.director, &mut self.ctx);
        let targets = Structures::find(director.trial(), &player.weapons.shots, ctx);
        let mut hits = self.attacks.advance(self.horde, &player.hero, targets, self.obstacles, ctx);
        hits.extend(spring_traps(self.layout, &player.hero, self.horde, ctx));
        let totem = director.trial_mut().and_then(|trial| trial.totem.as_mut());
        let outcome = resolve_hits(hits, player, totem, ctx);
        structures::choose_targets(
            self.horde,
            director.trial(),
            &player.hero,
            &player.weapons.shots,
            ctx,
        );
        outcome
    }

    fn fire_weapons(&mut self, aim: Option<Vec2>, dodge: DodgeOutcome) {
        let field =
            Battlefield { aim, horde: self.horde, obstacles: self.obstacles, ctx: &mut self.ctx };
        let drops = self.player.fire_weapons(dodge, field);
        self.place_drops(drops);
    }

    fn place_drops(&mut self, drops: Vec<(Id<Item>, Vec2)>) {
        for (item, place) in drops {
            // A flier may drop something over a wall.
            let place = self.obstacles.map().map_or(place, |map| map.nearest_open(place));
            self.world.loot.place(item, place, &self.ctx);
        }
    }

    /// Pots break, and items act: those picked up, a spent `charm` and a potion that is needed.
    fn use_items(&mut self, charm: Option<Id<Item>>) {
        let (Player { hero, weapons, trade, .. }, ctx) = (&mut *self.player, &mut self.ctx);
        self.world.loot.update_pots(hero, &weapons.shots, self.obstacles, ctx);
        let picked_up = self.world.loot.pick_up(hero, ctx);
        ctx.events.extend(picked_up.iter().map(|_| Event::Pickup));
        for item in
            picked_up.into_iter().chain(charm).chain(trade.take_needed_potion(hero, ctx.content))
        {
            self.world.use_item(item, self.player, self.horde, ctx);
        }
    }

    /// Tagged ground acts, and then the monsters' effects.
    fn apply_status_effects(&mut self) {
        self.world.ground.advance(&mut self.player.hero, self.horde, &self.ctx);
        self.horde.update_status_effects(&mut self.ctx);
    }

    /// The hero's attacks answer what has happened, and then the monsters do. The dead are still in
    /// the horde, and the hero can still be revived.
    fn react(&mut self) {
        let field = Battlefield {
            aim: None,
            horde: self.horde,
            obstacles: self.obstacles,
            ctx: &mut self.ctx,
        };
        let mut drops = self.player.react(field);
        drops.extend(self.horde.react(
            &self.player.hero,
            self.player.experience.level,
            &mut self.ctx,
        ));
        self.place_drops(drops);
    }

    /// Bosses change phase, thieves choose their course, and all walk.
    fn move_monsters(&mut self) {
        self.horde.advance_phases(self.attacks, &mut self.ctx);
        self.horde.steal(&self.player.hero, &mut self.world.orbs, self.obstacles, &mut self.ctx);
        self.horde.walk(&self.player.hero, self.obstacles, &mut self.ctx);
    }

    /// Killed monsters pay their rewards, sites count their guards, and the dead and the despawned
    /// leave the horde.
    fn remove_dead_monsters(&mut self) {
        self.direct(Director::before_rewards);
        rewards::reward_kills(self.horde, self.player, self.world, self.obstacles, &mut self.ctx);
        rewards::reward_bosses(
            self.horde,
            self.player,
            self.director.is_won_by_final_boss(),
            &mut self.ctx,
        );
        self.direct(Director::after_rewards);
        self.advance_sites();
        self.horde.remove_dead();
    }

    fn spawn_monsters(&mut self) {
        let factor = self
            .director
            .boss_schedule()
            .map_or(1.0, |it| it.spawn_factor(self.horde, self.ctx.content));
        self.spawning.advance(
            factor,
            self.arena,
            &self.player.hero,
            self.horde,
            self.obstacles,
            &mut self.ctx,
        );
        self.direct(Director::after_spawning);
    }

    /// The score drains, orbs arrive, the run is won or lost, and levels open offers.
    fn advance_progression(&mut self) {
        self.player.score.drain(self.horde, &self.ctx);
        let xp = self.world.orbs.fly(&self.player.hero, &mut self.ctx);
        if !self.is_level_fixed {
            self.player.experience.gain(xp, self.player.hero.stats.xp_gain);
        }
        *self.is_won = self.direct(Director::judge);
        // Death comes first, so a level or a victory in the same tick opens no menu.
        if self.player.hero.is_dead() {
            self.ctx.events.push(Event::HeroDeath);
        } else if !*self.is_won && !self.director.is_lost() {
            self.open_offers();
        }
    }

    /// Takes the levels that the XP pays for, moves the characters and the contract on, and opens
    /// the next offer that is owed.
    fn open_offers(&mut self) {
        let Player { hero, experience, build, offers, trade, .. } = &mut *self.player;
        experience.level_up(hero, build, offers, &mut self.ctx);
        trade.advance(self.is_trade_open, hero, build, &mut self.ctx);
        self.announce_characters();
        self.settle_contract();
        self.player.deal(&mut self.ctx);
        if self.ctx.content.rules.compatibility.shop_opens_on_approach {
            let Player { hero, build, offers, trade, .. } = &mut *self.player;
            trade.open_shop_on_approach(hero, build, offers, &mut self.ctx);
        }
    }

    pub(super) fn record_events(&mut self) {
        self.tally.record(self.horde.monsters.len(), &self.player.hero, &self.ctx);
        self.player.triggers.note(self.ctx.events);
    }

    /// Calls the director with the parts of the run that it may change.
    pub(super) fn direct<T>(
        &mut self,
        call: impl FnOnce(&mut Director, &mut DirectorContext, &mut TickContext<'a>) -> T,
    ) -> T {
        let Self { arena, obstacles, player, horde, spawning, director, ctx, .. } = self;
        call(director, &mut DirectorContext { arena, obstacles, player, horde, spawning }, ctx)
    }
}
