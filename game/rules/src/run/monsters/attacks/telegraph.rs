//! Telegraphs: the area on the ground that a monster's attack will hit.

use crate::{
    content::{Action, Centre},
    geometry::{Shape, distance_to_leave},
    run::{
        Monster,
        tick::TickContext,
        world::obstacles::{Body, Obstacles},
    },
};
use glam::Vec2;

/// The length of the telegraph that shows a shot's direction, in metres.
const SHOT_HINT: f32 = 3.0;
/// The radius that a lunge needs clear, in metres. It is tiny, so a lunge slides past props that
/// its body brushes. Otherwise a hero who hugs a prop or the edge could never be attacked.
const LUNGE_CLEARANCE: f32 = 0.05;

impl Monster {
    /// Returns the shape of an action along the monster's facing, against a hero at `target`.
    pub(crate) fn telegraph(
        &self,
        action: &Action,
        target: Vec2,
        obstacles: &Obstacles,
        ctx: &TickContext,
    ) -> Shape {
        let (start, direction) = (self.position, self.facing);
        let lane = |length, half_width| Shape::Lane { start, direction, length, half_width };
        match *action {
            Action::Lunge { length, radius, .. } | Action::Charge { length, radius, .. } => {
                let (travel, _) = self.run_up(action, length, obstacles, ctx);
                lane((travel + self.radius).min(length), radius)
            }
            Action::Line { length, radius } => {
                lane(obstacles.cast_at_walls(start, direction, length), radius)
            }
            Action::Fan { radius, angle } => {
                Shape::Fan { apex: start, direction, radius, half_angle: angle.to_radians() / 2.0 }
            }
            Action::Blast { radius, centre: Centre::Own, .. } => {
                Shape::Circle { centre: start, radius }
            }
            Action::Blast { radius, centre: Centre::Hero, .. } => {
                Shape::Circle { centre: target, radius }
            }
            Action::Shot { radius, length, .. } => lane(length.min(SHOT_HINT), radius),
            Action::Beam { length, radius, .. } => {
                lane(obstacles.cast_shot(start, direction, length), radius)
            }
        }
    }

    /// Returns how far the monster can rush along its facing for its front to cover `length`, and
    /// whether a prop or a wall stops it.
    pub(crate) fn run_up(
        &self,
        action: &Action,
        length: f32,
        obstacles: &Obstacles,
        ctx: &TickContext,
    ) -> (f32, bool) {
        let body = match action {
            Action::Lunge { .. } => Body { radius: LUNGE_CLEARANCE, ..self.body() },
            _ => self.body(),
        };
        let within = |centre, radius| distance_to_leave(self.position, self.facing, centre, radius);
        let mut open = (length - self.radius)
            .max(0.0)
            .min(within(Vec2::ZERO, obstacles.arena_radius() - body.radius));
        if let Some(boss_state) = &self.boss_state {
            open = open.min(within(boss_state.altar, ctx.content.rules.bosses.leash));
        }
        let clear = obstacles.cast_body(self.position, self.facing, open, body);
        (clear, clear < open)
    }
}
