//! Collision with solid props, shaped ground and the arena's edge.
//!
//! Among props, the hero, bosses and projectiles use rapier's shape casts. Those are too slow for
//! the crowd, which uses a uniform grid of nearby props. Scattered props are circles that never
//! touch each other or a wall, so following tangents gets round them. All else is left to the
//! terrain's map and its flow field.

use crate::{
    content::{Collision, Content, Id, Prop},
    layout::Layout,
    run::{Event, tick::TickContext},
    terrain::{CLEARANCE, TerrainMap, TerrainMaps},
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
    /// Whether only the arena's outer circle blocks it.
    pub(crate) flies: bool,
}

impl Body {
    pub(crate) fn walker(radius: f32) -> Self {
        Self { radius, passes_small: false, flies: false }
    }
}

#[derive(Clone)]
struct Solid {
    position: Vec2,
    radius: f32,
    /// For a small prop, its index in the layout and its kind. All else is large.
    small: Option<(usize, Id<Prop>)>,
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
    maps: Option<TerrainMaps>,
    is_high_tide: bool,
}

impl Obstacles {
    pub(crate) fn new(
        layout: &Layout,
        maps: Option<TerrainMaps>,
        arena_radius: f32,
        content: &Content,
    ) -> Self {
        let props = (layout.props.iter().enumerate())
            .filter(|(_, prop)| prop.collision != Collision::None && !prop.is_authored)
            .map(|(index, prop)| Solid {
                position: prop.position,
                radius: prop.radius,
                small: (prop.collision == Collision::Small).then_some((index, prop.kind)),
            });
        let sites = (layout.sites.iter().filter(|site| !site.is_authored)).map(|it| Solid {
            position: it.position,
            radius: content.sites[it.kind].radius,
            small: None,
        });
        let (solids, rules) = (Vec::from_iter(props.chain(sites)), &content.rules.scatter);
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
            maps,
            is_high_tide: false,
        }
    }

    /// Returns the map for the present tide, or `None` on open ground.
    #[inline]
    pub(crate) fn map(&self) -> Option<&TerrainMap> {
        let maps = self.maps.as_ref()?;
        Some(if self.is_high_tide { &maps.high_tide } else { &maps.low_tide })
    }

    pub(crate) fn maps(&self) -> Option<&TerrainMaps> {
        self.maps.as_ref()
    }

    #[inline]
    fn map_for(&self, body: Body) -> Option<&TerrainMap> {
        self.map().filter(|_| !body.flies)
    }

    /// Returns whether this changes the tide.
    pub(crate) fn set_tide(&mut self, is_high: bool) -> bool {
        std::mem::replace(&mut self.is_high_tide, is_high) != is_high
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
        !body.flies
            && solid.small.is_none_or(|(index, _)| !(body.passes_small || self.smashed[index]))
    }

    fn near(&self, position: Vec2, body: Body) -> impl Iterator<Item = &Solid> {
        let (column, row) = cell(position, self.arena_radius, self.side);
        let cell = row * self.side + column;
        (self.listed[self.starts[cell] as usize..self.starts[cell + 1] as usize].iter())
            .map(|&number| &self.solids[number as usize])
            .filter(move |solid| self.stops(solid, body))
    }

    pub(crate) fn is_free(&self, position: Vec2, body: Body) -> bool {
        self.map_for(body).is_none_or(|map| map.is_open(position))
            && self.nearest_free(position, body) == position
    }

    /// Returns a distance that a body can move in any direction without touching anything.
    pub(crate) fn room(&self, position: Vec2, body: Body) -> f32 {
        let radius = self.collision_radius(body);
        // Beyond this distance, the cell's list of solids is incomplete.
        let sight = self.widest.1.max(self.widest.0 + LOOKAHEAD);
        let gaps = self.near(position, body).map(|it| it.position.distance(position) - it.radius);
        let to_props =
            gaps.fold(sight.min(self.arena_radius - position.length()), f32::min) - radius;
        // An interpolated distance can change faster than the position does, by up to √2.
        let to_walls =
            self.map_for(body).map_or(f32::MAX, |map| (map.room(position) - CLEARANCE) * 0.7);
        to_props.min(to_walls).max(0.0)
    }

    /// Returns the position if it is free, or else the closest one on open ground and outside
    /// every prop.
    pub(crate) fn nearest_free(&self, position: Vec2, body: Body) -> Vec2 {
        let radius = self.collision_radius(body);
        let inside = match self.map_for(body) {
            Some(map) => map.nearest_open(position),
            None => position.clamp_length_max(self.arena_radius - radius),
        };
        let beside_props = self.near(inside, body).fold(inside, |position, solid| {
            let (offset, clearance) = (position - solid.position, solid.radius + radius);
            if offset.length_squared() >= clearance * clearance {
                return position;
            }
            solid.position + offset.normalize_or(Vec2::X) * clearance
        });
        // A scenario may put a site right beside a wall, and the wall then wins.
        match self.map_for(body).filter(|_| beside_props != inside) {
            Some(map) => map.nearest_open(beside_props),
            None => beside_props,
        }
    }

    /// Moves a body that is well inside a prop or past the edge to the nearest free place.
    pub(crate) fn depenetrate(&self, position: &mut Vec2, body: Body) {
        let free = self.nearest_free(*position, body);
        if free.distance(*position) > SKIN / 2.0 {
            *position = free;
        }
    }

    /// Whether nothing but props lies between two places for a body.
    pub(crate) fn is_straight(&self, from: Vec2, to: Vec2, body: Body) -> bool {
        self.map_for(body).is_none_or(|map| map.is_straight(from, to))
    }

    /// Whether no wall and no cliff lies between two places.
    pub(crate) fn is_in_sight(&self, from: Vec2, to: Vec2) -> bool {
        self.map().is_none_or(|map| map.is_in_sight(from, to))
    }

    /// Returns the direction of the flow field, if more than props lies between a body and its goal.
    #[inline]
    pub(crate) fn detour(&self, position: Vec2, goal: Vec2, body: Body) -> Option<Vec2> {
        /// Props are looked for this many metres along the flow.
        const AHEAD: f32 = 3.0;
        let flow = self.map_for(body)?.detour(position, goal)?;
        Some(self.steer_around(position, position + flow * AHEAD, body))
    }

    /// Returns the direction to walk toward a goal, round walls and props.
    pub(crate) fn way_to(&self, position: Vec2, goal: Vec2, body: Body) -> Vec2 {
        self.detour(position, goal, body).unwrap_or_else(|| self.steer_around(position, goal, body))
    }

    /// Returns the direction to walk toward a goal among props: straight, or along the tangent of the nearest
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

    /// Moves a body with the character controller, sliding along props and walls, and returns where it ends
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
        let moved = Vec2::new(moved.x, moved.z);
        self.nearest_free(
            self.map_for(body).map_or(position + moved, |map| map.slide(position, moved)),
            body,
        )
    }

    /// Returns how far a body can travel straight before something stops it, up to `length`.
    pub(crate) fn cast_body(&self, from: Vec2, direction: Vec2, length: f32, body: Body) -> f32 {
        let length = self
            .map_for(body)
            .map_or(length, |map| map.cast_body(from, direction, length, body.radius));
        self.cast_at_props(from, direction, length, body)
    }

    fn cast_at_props(&self, from: Vec2, direction: Vec2, length: f32, body: Body) -> f32 {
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

    /// Returns how far a shot or a beam travels. Only large props, walls and cliffs stop those.
    pub(crate) fn cast_shot(&self, from: Vec2, direction: Vec2, length: f32) -> f32 {
        let body = Body { passes_small: true, ..Body::walker(0.05) };
        self.cast_at_props(from, direction, self.cast_at_walls(from, direction, length), body)
    }

    /// Returns how far a line goes before a wall or a cliff, up to `length`.
    pub(crate) fn cast_at_walls(&self, from: Vec2, direction: Vec2, length: f32) -> f32 {
        self.map().map_or(length, |map| map.cast_shot(from, direction, length))
    }

    /// Smashes the small props under a boss.
    pub(crate) fn smash_small_props(&mut self, position: Vec2, radius: f32, ctx: &mut TickContext) {
        let touched: Vec<_> = (self.near(position, Body::walker(radius)))
            .filter(|solid| solid.position.distance(position) < solid.radius + radius)
            .filter_map(|&Solid { position, small, .. }| {
                small.map(|(index, prop)| (index, Event::PropSmash { prop, position }))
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
