//! Collision with solid props and the arena's edge.
//!
//! The hero, bosses and projectiles use rapier's shape casts. Those are too slow for the crowd,
//! which uses a uniform grid of nearby props. Props are circles that never touch, so there is no
//! dead end: following tangents reaches any goal, and no flow field has to be rebuilt as the hero
//! moves.

use crate::{
    content::{Collision, Id, Prop, ScatterRules},
    layout::Layout,
    run::{Event, tick::TickContext},
    time::TICK,
};
use glam::{Vec2, Vec3};
use rapier3d::{
    control::{CharacterLength, KinematicCharacterController},
    parry::{
        partitioning::{Bvh, BvhBuildStrategy},
        query::{DefaultQueryDispatcher, ShapeCastOptions},
    },
    prelude::{
        Ball, Collider, ColliderBuilder, ColliderHandle, ColliderSet, Pose, QueryFilter,
        QueryPipeline, RigidBodySet,
    },
};

const CELL: f32 = 2.0;
/// The distance at which a walker starts to steer around a prop, in metres.
const LOOKAHEAD: f32 = 1.0;
/// The skin width that the character controller leaves between a body and a prop, in metres.
const SKIN: f32 = 0.01;

/// Something that moves among the props.
#[derive(Clone, Copy)]
pub(crate) struct Body {
    pub(crate) radius: f32,
    /// Whether only large props block the body.
    pub(crate) passes_small: bool,
}

#[derive(Clone)]
struct Solid {
    /// The prop's index in the layout.
    index: usize,
    kind: Id<Prop>,
    position: Vec2,
    radius: f32,
    is_large: bool,
}

#[derive(Clone)]
pub(crate) struct Obstacles {
    arena_radius: f32,
    /// The largest radius that fits every gap between solid props, and the same between large
    /// props.
    widest: (f32, f32),
    solids: Vec<Solid>,
    /// Whether each prop of the layout has been smashed.
    smashed: Vec<bool>,
    /// For each cell in turn, the solids that a body in it may touch or must steer around.
    listed: Vec<u32>,
    /// The start of each cell's list, followed by the total.
    starts: Vec<u32>,
    side: usize,
    colliders: ColliderSet,
    no_bodies: RigidBodySet,
    tree: Bvh,
}

impl Obstacles {
    pub(crate) fn new(layout: &Layout, arena_radius: f32, rules: &ScatterRules) -> Self {
        let solids: Vec<_> = (layout.props.iter().enumerate())
            .filter(|(_, prop)| prop.collision != Collision::None)
            .map(|(index, prop)| Solid {
                index,
                kind: prop.kind,
                position: prop.position,
                radius: prop.radius,
                is_large: prop.collision == Collision::Large,
            })
            .collect();
        let widest = (rules.gap * 0.48, rules.large_gap.max(rules.gap) * 0.48);
        let side = (2.0 * arena_radius / CELL) as usize + 1;
        let mut cells = vec![Vec::new(); side * side];
        let mut colliders = ColliderSet::new();
        for (number, solid) in solids.iter().enumerate() {
            let reach = solid.radius + widest.1.max(widest.0 + LOOKAHEAD);
            let [low, high] =
                [-reach, reach].map(|it| cell(solid.position + it, arena_radius, side));
            for row in low.1..=high.1 {
                (low.0..=high.0).for_each(|column| cells[row * side + column].push(number as u32));
            }
            let ball = ColliderBuilder::ball(solid.radius).translation(to_3d(solid.position));
            colliders.insert(ball.user_data(number as u128));
        }
        let ends = cells.iter().scan(0, |end, list| {
            *end += list.len() as u32;
            Some(*end)
        });
        let (starts, listed) = (std::iter::once(0).chain(ends).collect(), cells.concat());
        let boxes: Vec<_> = colliders.iter().map(|(_, collider)| collider.compute_aabb()).collect();
        let tree = Bvh::from_leaves(BvhBuildStrategy::Binned, &boxes);
        let (smashed, no_bodies) = (vec![false; layout.props.len()], RigidBodySet::new());
        Self {
            arena_radius,
            widest,
            solids,
            smashed,
            listed,
            starts,
            side,
            colliders,
            no_bodies,
            tree,
        }
    }

    pub(crate) fn smashed(&self) -> &[bool] {
        &self.smashed
    }

    pub(crate) fn smashed_indices(&self) -> Vec<usize> {
        (0..self.smashed.len()).filter(|&place| self.smashed[place]).collect()
    }

    /// Sets the smashed props. Indices beyond the layout are ignored, since newer rules may scatter
    /// fewer props.
    pub(crate) fn set_smashed(&mut self, places: &[usize]) {
        self.smashed.fill(false);
        for &place in places {
            if let Some(is_smashed) = self.smashed.get_mut(place) {
                *is_smashed = true;
            }
        }
    }

    pub(crate) fn arena_radius(&self) -> f32 {
        self.arena_radius
    }

    /// Returns the radius used for collision. It is clamped to fit the gaps, so that nothing is
    /// ever walled off.
    fn collision_radius(&self, body: Body) -> f32 {
        body.radius.min(if body.passes_small { self.widest.1 } else { self.widest.0 })
    }

    fn stops(&self, solid: &Solid, body: Body) -> bool {
        solid.is_large || !(body.passes_small || self.smashed[solid.index])
    }

    fn near(&self, position: Vec2, body: Body) -> impl Iterator<Item = &Solid> {
        let (column, row) = cell(position, self.arena_radius, self.side);
        let cell = row * self.side + column;
        (self.listed[self.starts[cell] as usize..self.starts[cell + 1] as usize].iter())
            .map(|&number| &self.solids[number as usize])
            .filter(move |solid| self.stops(solid, body))
    }

    pub(crate) fn is_free(&self, position: Vec2, body: Body) -> bool {
        self.nearest_free(position, body) == position
    }

    /// Returns a distance that a body can move in any direction without touching a prop or the
    /// edge.
    pub(crate) fn room(&self, position: Vec2, body: Body) -> f32 {
        let radius = self.collision_radius(body);
        // Beyond this distance, the cell's list of solids is incomplete.
        let sight = self.widest.1.max(self.widest.0 + LOOKAHEAD);
        let gaps = self.near(position, body).map(|it| it.position.distance(position) - it.radius);
        (gaps.fold(sight.min(self.arena_radius - position.length()), f32::min) - radius).max(0.0)
    }

    /// Returns the position if it is free, or else the closest one inside the arena and outside
    /// every prop.
    pub(crate) fn nearest_free(&self, position: Vec2, body: Body) -> Vec2 {
        let radius = self.collision_radius(body);
        let inside = position.clamp_length_max(self.arena_radius - radius);
        self.near(inside, body).fold(inside, |position, solid| {
            let (offset, clearance) = (position - solid.position, solid.radius + radius);
            if offset.length_squared() >= clearance * clearance {
                return position;
            }
            solid.position + offset.normalize_or(Vec2::X) * clearance
        })
    }

    /// Moves a body that is well inside a prop or past the edge to the nearest free place.
    pub(crate) fn depenetrate(&self, position: &mut Vec2, body: Body) {
        let free = self.nearest_free(*position, body);
        if free.distance(*position) > SKIN / 2.0 {
            *position = free;
        }
    }

    /// Returns the direction to walk toward a goal: straight, or along the tangent of the nearest
    /// prop in the way.
    pub(crate) fn steer_around(&self, position: Vec2, goal: Vec2, body: Body) -> Vec2 {
        let (straight, distance) = (goal - position).normalize_and_length();
        let radius = self.collision_radius(body);
        let mut nearest = (LOOKAHEAD, straight);
        for solid in self.near(position, body) {
            let (offset, clearance) = (solid.position - position, solid.radius + radius);
            let (ahead, aside) = (offset.dot(straight), straight.perp_dot(offset));
            if ahead <= 0.0 || ahead >= distance || aside.abs() >= clearance {
                continue;
            }
            let (toward, apart) = offset.normalize_and_length();
            if apart - clearance < nearest.0 {
                let sine = (clearance / apart).min(1.0);
                let turn = Vec2::new((1.0 - sine * sine).sqrt(), -sine.copysign(aside));
                nearest = (apart - clearance, turn.rotate(toward));
            }
        }
        nearest.1
    }

    fn query<T>(&self, body: Body, ask: impl FnOnce(&QueryPipeline) -> T) -> T {
        let stops = |_: ColliderHandle, it: &Collider| {
            self.stops(&self.solids[it.user_data as usize], body)
        };
        ask(&QueryPipeline {
            dispatcher: &DefaultQueryDispatcher,
            bvh: &self.tree,
            bodies: &self.no_bodies,
            colliders: &self.colliders,
            filter: QueryFilter::new().predicate(&stops),
        })
    }

    /// Moves a body with the character controller, sliding along props, and returns where it ends
    /// up.
    pub(crate) fn slide(&self, position: Vec2, movement: Vec2, body: Body) -> Vec2 {
        if movement.length() + SKIN < self.room(position, body) {
            return position + movement;
        }
        let controller = KinematicCharacterController {
            offset: CharacterLength::Absolute(SKIN),
            snap_to_ground: None,
            ..Default::default()
        };
        let (ball, pose) =
            (Ball::new(self.collision_radius(body)), Pose::from_translation(to_3d(position)));
        let moved = self.query(body, |props| {
            controller.move_shape(TICK, props, &ball, &pose, to_3d(movement), |_| {}).translation
        });
        // The controller doesn't know the arena's edge, and doesn't resolve an existing overlap.
        self.nearest_free(position + Vec2::new(moved.x, moved.z), body)
    }

    /// Returns how far a body can travel straight before a prop stops it, up to `length`.
    pub(crate) fn cast_body(&self, from: Vec2, direction: Vec2, length: f32, body: Body) -> f32 {
        let (ball, pose) =
            (Ball::new(self.collision_radius(body)), Pose::from_translation(to_3d(from)));
        let options = ShapeCastOptions {
            max_time_of_impact: length,
            stop_at_penetration: false,
            ..Default::default()
        };
        let hit =
            self.query(body, |props| props.cast_shape(&pose, to_3d(direction), &ball, options));
        hit.map_or(length, |(_, hit)| hit.time_of_impact)
    }

    /// Returns how far a shot or a beam travels. Only large props stop those.
    pub(crate) fn cast_shot(&self, from: Vec2, direction: Vec2, length: f32) -> f32 {
        self.cast_body(from, direction, length, Body { radius: 0.05, passes_small: true })
    }

    /// Smashes the small props under a boss.
    pub(crate) fn smash_small_props(&mut self, position: Vec2, radius: f32, ctx: &mut TickContext) {
        let touched: Vec<_> = (self.near(position, Body { radius, passes_small: false }))
            .filter(|solid| {
                !solid.is_large && solid.position.distance(position) < solid.radius + radius
            })
            .map(|solid| {
                (solid.index, Event::PropSmash { prop: solid.kind, position: solid.position })
            })
            .collect();
        for (index, event) in touched {
            self.smashed[index] = true;
            ctx.events.push(event);
        }
    }
}

fn cell(position: Vec2, arena_radius: f32, side: usize) -> (usize, usize) {
    let cell = (position + arena_radius) / CELL;
    (usize::from(cell.x as u16).min(side - 1), usize::from(cell.y as u16).min(side - 1))
}

fn to_3d(ground: Vec2) -> Vec3 {
    Vec3::new(ground.x, 0.0, ground.y)
}
