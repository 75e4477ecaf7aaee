//! Pathfinding for a crowd. One search outward from a goal (Dijkstra's, with a bucket queue) gives
//! the way there from every place.

use super::distance_field::DistanceField;
use glam::{IVec2, Vec2};
use std::sync::{Mutex, PoisonError};

/// The directions of a node's links: the four straight ones, and then the diagonals.
const STEPS: [[i32; 2]; 8] = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]];
/// The costs are whole numbers, so that the queue needs no sorting.
const STRAIGHT: u32 = 5;
const DIAGONAL: u32 = 7;
/// Added for a node beside a wall, so that paths take corners wide.
const CRAMPED: u32 = 2;
/// More than the cost of any one link.
const BUCKETS: usize = 16;
const UNREACHED: u32 = u32::MAX;
/// The metres of room that a node needs, and those below which it is cramped.
const NODE_ROOM: f32 = 0.5;
const AMPLE_ROOM: f32 = 1.5;
/// The number of goals whose fields are kept.
const CACHED_FIELDS: usize = 24;

/// A search outward from one goal. It goes only as far as it has been asked to, and resumes from
/// there. The costs that it has settled never depend on where it paused.
struct Search {
    goal: usize,
    /// The cost from each node to the goal. Those below `frontier` are settled.
    costs: Vec<u32>,
    frontier: u32,
    buckets: [Vec<u32>; BUCKETS],
    waiting: usize,
}

impl Search {
    fn new(goal: usize, grid: &NavigationGrid) -> Self {
        let (mut costs, mut buckets) =
            (vec![UNREACHED; grid.links.len()], <[Vec<u32>; BUCKETS]>::default());
        costs[goal] = 0;
        buckets[0].push(goal as u32);
        Self { goal, costs, frontier: 0, buckets, waiting: 1 }
    }

    /// Searches until a node's cost is settled, and returns that cost.
    fn settle(&mut self, node: usize, grid: &NavigationGrid) -> u32 {
        while self.costs[node] >= self.frontier && self.waiting > 0 {
            let mut bucket = std::mem::take(&mut self.buckets[self.frontier as usize % BUCKETS]);
            self.waiting -= bucket.len();
            bucket.drain(..).for_each(|node| self.expand(node as usize, grid));
            self.buckets[self.frontier as usize % BUCKETS] = bucket;
            self.frontier += 1;
        }
        self.costs[node]
    }

    #[inline]
    fn expand(&mut self, node: usize, grid: &NavigationGrid) {
        if self.costs[node] < self.frontier {
            return;
        }
        let here = self.frontier + CRAMPED * u32::from(grid.is_cramped[node]);
        for (neighbour, step) in grid.neighbours(node) {
            if here + step < self.costs[neighbour] {
                self.costs[neighbour] = here + step;
                self.buckets[(here + step) as usize % BUCKETS].push(neighbour as u32);
                self.waiting += 1;
            }
        }
    }
}

/// A graph with a node at each whole metre of ground that can be reached from the start.
pub(super) struct NavigationGrid {
    half_side: i32,
    side: usize,
    /// For each node, one bit for each of the `STEPS` that is open.
    links: Vec<u8>,
    is_cramped: Vec<bool>,
    /// The difference in index that each of the `STEPS` makes.
    offsets: [isize; 8],
    /// The latest fields by their goals, the newest first. A field depends on nothing but its goal,
    /// so the cache never changes a run.
    cache: Mutex<Vec<Search>>,
}

/// The way from one place to a goal.
pub(super) struct Route {
    pub(super) waypoint: Vec2,
    /// Roughly the metres of walking.
    pub(super) length: f32,
}

impl NavigationGrid {
    /// The field must be blocked along its border.
    pub(super) fn new(field: &DistanceField, start: Vec2) -> Self {
        let half_side = field.half_side() as i32;
        let side = 2 * half_side as usize + 1;
        let (links, is_cramped, cache) = Default::default();
        let offsets = STEPS.map(|[x, y]| y as isize * side as isize + x as isize);
        let mut grid = Self { half_side, side, links, is_cramped, offsets, cache };
        for node in 0..side * side {
            let place = grid.position(node);
            let is_open = |bit: &usize| {
                let step = IVec2::from(STEPS[*bit]).as_vec2();
                [0.0, 0.5, 1.0].iter().all(|share| field.at(place + step * *share) >= NODE_ROOM)
            };
            grid.links.push((0..STEPS.len()).filter(is_open).map(|bit| 1 << bit).sum());
            grid.is_cramped.push(field.at(place) < AMPLE_ROOM);
        }
        if let Some(mut search) = grid.nearest_node(start).map(|start| Search::new(start, &grid)) {
            let mut links =
                |node| if search.settle(node, &grid) == UNREACHED { 0 } else { grid.links[node] };
            grid.links = (0..side * side).map(&mut links).collect();
        }
        grid
    }

    fn position(&self, node: usize) -> Vec2 {
        (IVec2::new((node % self.side) as i32, (node / self.side) as i32) - self.half_side)
            .as_vec2()
    }

    /// Returns the node at whole coordinates, if it is part of the graph.
    fn node(&self, at: IVec2) -> Option<usize> {
        let at = at + self.half_side;
        let node = (at.min_element() >= 0 && at.max_element() < self.side as i32)
            .then(|| at.y as usize * self.side + at.x as usize)?;
        (self.links[node] != 0).then_some(node)
    }

    fn cell(&self, place: Vec2) -> IVec2 {
        // Truncation is much cheaper than `floor`, and the same for a positive number.
        let last = Vec2::splat(self.side as f32);
        (place + self.half_side as f32).max(Vec2::ZERO).min(last).as_ivec2() - self.half_side
    }

    /// Returns the nodes at the corners of a place's cell.
    fn corners(&self, place: Vec2) -> impl Iterator<Item = usize> {
        let cell = self.cell(place);
        [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE]
            .into_iter()
            .filter_map(move |it| self.node(cell + it))
    }

    /// Returns the nearest node in the square that reaches `rings` metres beyond a place's own cell.
    fn nearest_within(&self, place: Vec2, rings: i32) -> Option<usize> {
        let (cell, mut nearest) = (self.cell(place), (f32::MAX, None));
        for y in -rings..rings + 2 {
            for at in (-rings..rings + 2).map(|x| cell + IVec2::new(x, y)) {
                let distance = at.as_vec2().distance_squared(place).min(1e30);
                if let Some(node) = self.node(at).filter(|_| distance < nearest.0) {
                    nearest = (distance, Some(node));
                }
            }
        }
        nearest.1
    }

    fn nearest_node(&self, place: Vec2) -> Option<usize> {
        let growing = std::iter::successors(Some(0), |rings| Some(rings * 2 + 1));
        let mut growing = growing.take_while(|rings| *rings <= 2 * self.side as i32);
        growing.find_map(|rings| self.nearest_within(place, rings))
    }

    /// Returns the position of a node near a place, however far that is, unless the graph is empty.
    pub(super) fn nearest(&self, place: Vec2) -> Option<Vec2> {
        self.nearest_node(place).map(|node| self.position(node))
    }

    /// Returns the distance to the nearest node, or `limit` if that is less. It is at most 2 m.
    pub(super) fn distance_to_graph(&self, place: Vec2, limit: f32) -> f32 {
        let node = self.nearest_within(place, 0).or_else(|| self.nearest_within(place, 1));
        node.map_or(limit, |node| self.position(node).distance(place).min(limit))
    }

    #[inline]
    fn neighbours(&self, node: usize) -> impl Iterator<Item = (usize, u32)> {
        let links = self.links[node];
        let open = self.offsets.iter().enumerate().filter(move |(bit, _)| links >> bit & 1 == 1);
        open.map(move |(bit, &offset)| {
            (node.wrapping_add_signed(offset), if bit < 4 { STRAIGHT } else { DIAGONAL })
        })
    }

    /// Returns the way from one place toward another, or `None` if the graph is empty.
    pub(super) fn route(&self, from: Vec2, goal: Vec2) -> Option<Route> {
        let goal_node = self.nearest_node(goal)?;
        let mut cache = self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        let found = cache.iter().position(|it| it.goal == goal_node).unwrap_or_else(|| {
            cache.truncate(CACHED_FIELDS - 1);
            cache.push(Search::new(goal_node, self));
            cache.len() - 1
        });
        cache[..=found].rotate_right(1);
        let mut length = |node: usize| {
            (
                node,
                cache[0].settle(node, self) as f32 / STRAIGHT as f32
                    + self.position(node).distance(from),
            )
        };
        let (first, length) =
            (self.corners(from).map(&mut length).min_by(|a, b| a.1.total_cmp(&b.1)))
                .or_else(|| self.nearest_node(from).map(length))?;
        // Each step toward the goal leads to a cheaper node, and all of those are settled.
        let costs = &cache[0].costs;
        let next = |node: usize| {
            let through = |(next, step): &(usize, u32)| {
                costs[*next].saturating_add(step + CRAMPED * u32::from(self.is_cramped[*next]))
            };
            let best = self.neighbours(node).min_by_key(through).filter(|_| node != goal_node);
            best.map_or(node, |(next, _)| next)
        };
        // Looking further ahead smooths the path, but beside a wall it would cut the corner.
        let ahead = match self.is_cramped[first] {
            false => next(next(first)),
            true if self.position(first).distance(from) < 0.8 => next(first),
            true => first,
        };
        let waypoint = if first == goal_node { goal } else { self.position(ahead) };
        Some(Route { waypoint, length })
    }
}
