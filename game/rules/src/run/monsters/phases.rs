//! The moment at which a boss passes into its next phase.

use super::{Horde, attacks::MonsterAttacks};
use crate::{
    run::{Event, tick::TickContext},
    time::ticks,
};

impl Horde {
    /// Moves each boss on to the phase that its HP call for. A hit that crosses two thresholds skips
    /// the phase between them.
    pub(crate) fn advance_phases(&mut self, attacks: &mut MonsterAttacks, ctx: &mut TickContext) {
        for monster in self.bosses_mut().filter(|it| it.removal.is_none()) {
            let Some(boss) = &ctx.content.monsters[monster.kind].boss else { continue };
            let number = boss.phase_at(monster.hp / monster.max_hp);
            let state = monster.boss_state.as_mut().filter(|state| state.phase < number);
            let Some((state, phase)) = state.zip(boss.phase(number)) else { continue };
            (state.phase, state.phase_began) = (number, ctx.now);
            // A boss that can't be hurt must not hurt either, so all that it has begun ends.
            (state.second_lands, state.shots_end, monster.attack) = (None, 0, None);
            attacks.missiles.retain(|missile| missile.thrower != Some(monster.serial));
            monster.risen = ctx.now + ticks(phase.entrance.duration);
            monster.ready.clear();
            let (kind, position) = (monster.kind, monster.position);
            ctx.events.push(Event::BossPhase { monster: kind, phase: number, position });
        }
    }
}
