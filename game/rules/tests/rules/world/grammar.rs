//! Short ways to write the grammar into a fixture, and to ask what came of it.

use super::{Fixture, World, place};
use glam::Vec2;
use gv_rules::{
    content::Owner,
    run::{Cheat, Event},
    time::Tick,
};

/// The rest of an attack that needs no monster, and acts on the hero.
pub(crate) const ON_HERO: &str = "target = 'self'\ndelivery = 'hero'";
/// An attack that deals 10 to all within 9 m, on tick 0 and every second.
pub(crate) const PULSE: &str =
    "trigger.timer.period = 1\ntarget = 'self'\ndelivery.ring.radius = 9\npayload.damage = 10";
/// It strikes the hero for 10 on tick 60, and every 120 ticks after.
pub(crate) const MORTAR: (&str, f32, f32) = ("mortar", 0.0, 9.0);

impl Fixture {
    pub(crate) fn mutation(self, id: &str, lines: &str) -> Self {
        self.with(&format!("mutations/{id}"), format!("name = 'Mutation'\n{lines}"))
    }

    /// Adds the mutation `gene`, with one attack of these lines.
    pub(crate) fn gene(self, attack: &str) -> Self {
        self.mutation("gene", &format!("[[attacks]]\n{attack}"))
    }

    /// Adds the mutation `gene`, with one modifier of these keys.
    pub(crate) fn modifier(self, keys: &str) -> Self {
        self.mutation("gene", &format!("modifiers = [{{ {keys} }}]"))
    }

    /// Adds the mutation `gift`, which gives the hero a payload on tick 0.
    pub(crate) fn gift(self, payload: &str) -> Self {
        let attack =
            format!("[[attacks]]\ntrigger = 'start'\n{ON_HERO}\npayload = {{ {payload} }}");
        self.mutation("gift", &attack)
    }

    /// Adds lines to the hero's `[stats]`, which may go on with further tables.
    pub(crate) fn hero_with(self, lines: &str) -> Self {
        let text = self.text("heroes/ranger");
        self.with("heroes/ranger", format!("{text}{lines}\n"))
    }

    /// Adds a `sniper`: a mortar whose shot covers 10 m in the tick in which it leaves.
    pub(crate) fn sniper(self) -> Self {
        let blast = "blast = { radius = 1, centre = \"hero\" }";
        let shot = "shot = { radius = 0.45, length = 20, speed = 600 }";
        self.copy("monsters/mortar", "monsters/sniper", blast, shot)
    }

    /// A world with this build and these monsters.
    #[track_caller]
    pub(crate) fn fight(&self, give: &[&str], monsters: &[(&str, f32, f32)]) -> World {
        self.world(&format!("give = {give:?}\n{}", place(monsters)))
    }
}

impl World {
    pub(crate) fn is_called(&self, owner: Owner, id: &str) -> bool {
        owner.kind_and_id(self.content()).1 == id
    }

    /// The ticks on which the attacks of the definition with this id fired.
    pub(crate) fn fired(&self, id: &str) -> Vec<Tick> {
        self.ticks_of(is!(Fire { source, .. } if self.is_called(source.owner, id)))
    }

    /// The damage of each hit and dose of the definition with this id.
    pub(crate) fn hits_of(&self, id: &str) -> Vec<f32> {
        let damage = |(_, event): &(Tick, Event)| match *event {
            Event::MonsterHit { cause, damage, .. } => {
                cause.owner().is_some_and(|it| self.is_called(it, id)).then_some(damage)
            }
            _ => None,
        };
        self.log.iter().filter_map(damage).collect()
    }

    /// Dodges the next strikes perfectly, to the right and to the left in turn.
    #[track_caller]
    pub(crate) fn dodge_strikes(&mut self, strikes: usize) -> &mut Self {
        for direction in [Vec2::X, Vec2::NEG_X].into_iter().cycle().take(strikes) {
            self.dodge_before_strike(5, direction);
        }
        self
    }

    #[track_caller]
    pub(crate) fn use_item(&mut self, id: &str) -> &mut Self {
        self.run.cheat(Cheat::Use(self.content().items.find(id).unwrap())).unwrap();
        self
    }

    #[track_caller]
    pub(crate) fn reload(&mut self, fixture: &Fixture) -> &mut Self {
        self.run.hot_reload(fixture.content()).unwrap();
        self
    }
}
