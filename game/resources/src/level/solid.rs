//! The space that a collider or a mesh takes up, and its outline from above.

use super::nodes::transform_of;
use fyrox::scene::{
    collider::{Collider, ColliderShape},
    mesh::{
        Mesh,
        buffer::{VertexAttributeUsage, VertexReadTrait},
    },
};
use glam::{Vec2, Vec3, Vec3Swizzles};
use gv_rules::terrain::Footprint;
use std::f32::consts::TAU;

/// The number of points that stand for a circle which is not seen as one from above.
const RING_POINTS: usize = 16;

/// The convex hull of some points in the world, with a margin.
pub(super) struct Solid {
    points: Vec<Vec3>,
    /// How far it reaches beyond the points, sideways.
    radius: f32,
    /// The same, up and down.
    cap: f32,
}

impl Solid {
    pub(super) fn of_points(points: Vec<Vec3>) -> Self {
        Self { points, radius: 0.0, cap: 0.0 }
    }

    /// Returns a collider's solid, or `None` if its shape comes from other nodes. Unlike Fyrox's
    /// physics this applies the node's scale, so that the editor's scale tool sizes a wall.
    pub(super) fn of_collider(collider: &Collider) -> Option<Self> {
        let transform = transform_of(collider);
        let [x, y, z] = [Vec3::X, Vec3::Y, Vec3::Z].map(|it| transform.transform_vector3(it));
        let is_round = y.normalize().y.abs() > 0.999 && (x.length() - z.length()).abs() < 0.001;
        let solid = |local: Vec<Vec3>, radius: f32, cap: f32| Self {
            points: local.into_iter().map(|it| transform.transform_point3(it)).collect(),
            radius: radius * x.length().max(z.length()),
            cap: cap * y.length(),
        };
        let column = |half_height: f32, base: f32, top: f32| {
            if is_round {
                return solid(vec![Vec3::Y * -half_height, Vec3::Y * half_height], base, 0.0);
            }
            solid(ring(base, -half_height).chain(ring(top, half_height)).collect(), 0.0, 0.0)
        };
        Some(match collider.shape() {
            ColliderShape::Ball(it) if is_round => solid(vec![Vec3::ZERO], it.radius, it.radius),
            ColliderShape::Ball(it) => column(it.radius, it.radius, it.radius),
            ColliderShape::Cylinder(it) => column(it.half_height, it.radius, it.radius),
            ColliderShape::Cone(it) => column(it.half_height, it.radius, 0.0),
            ColliderShape::Cuboid(it) => solid(box_corners(vector(it.half_extents)), 0.0, 0.0),
            ColliderShape::Capsule(it) => {
                solid(vec![vector(it.begin), vector(it.end)], it.radius, it.radius)
            }
            ColliderShape::Segment(it) => solid(vec![vector(it.begin), vector(it.end)], 0.0, 0.0),
            ColliderShape::Triangle(it) => solid([it.a, it.b, it.c].map(vector).into(), 0.0, 0.0),
            ColliderShape::Trimesh(_)
            | ColliderShape::Heightfield(_)
            | ColliderShape::Polyhedron(_) => {
                return None;
            }
        })
    }

    /// Returns the solid of a mesh's bounding box, turned as the mesh is.
    pub(super) fn of_bounds(mesh: &Mesh) -> Self {
        let corners = fyrox::scene::node::NodeTrait::local_bounding_box(mesh).corners();
        Self::of_points(corners.map(|it| transform_of(mesh).transform_point3(vector(it))).into())
    }

    /// Whether it has a place and a size that the rules can hold.
    pub(super) fn is_valid(&self) -> bool {
        const MAX_METRES: f32 = 1_000.0;
        !self.points.is_empty()
            && self.points.iter().all(|point| point.length() <= MAX_METRES)
            && (0.0..=MAX_METRES).contains(&self.radius)
    }

    pub(super) fn centre(&self) -> Vec2 {
        self.points.iter().sum::<Vec3>().xz() / self.points.len() as f32
    }

    pub(super) fn top(&self) -> f32 {
        self.points.iter().map(|point| point.y).fold(f32::MIN, f32::max) + self.cap
    }

    pub(super) fn bottom(&self) -> f32 {
        self.points.iter().map(|point| point.y).fold(f32::MAX, f32::min) - self.cap
    }

    pub(super) fn footprint(&self) -> Footprint {
        // Whole millimetres make the top and the bottom of an upright shape coincide.
        let points = self.points.iter().map(|point| (point.xz() * 1_000.0).round() / 1_000.0);
        let hull = convex_hull(points.collect());
        let stride = hull.len().div_ceil(Footprint::MAX_CORNERS).max(1);
        Footprint { corners: hull.into_iter().step_by(stride).collect(), radius: self.radius }
    }
}

/// Returns a mesh's triangles, in the world.
pub(super) fn triangles(mesh: &Mesh) -> Vec<[Vec3; 3]> {
    let (transform, mut triangles) = (transform_of(mesh), Vec::new());
    for surface in mesh.surfaces().iter().filter(|it| it.data_ref().is_ok()) {
        let data = surface.data_ref().data_ref();
        let corner = |index: u32| {
            let vertex = data.vertex_buffer.get(index as usize)?;
            let position = vertex.read_3_f32(VertexAttributeUsage::Position).ok()?;
            Some(transform.transform_point3(vector(position)))
        };
        let all = data.geometry_buffer.iter();
        triangles
            .extend(all.filter_map(|it| Some([corner(it[0])?, corner(it[1])?, corner(it[2])?])));
    }
    triangles
}

fn vector(vector: fyrox::core::algebra::Vector3<f32>) -> Vec3 {
    Vec3::new(vector.x, vector.y, vector.z)
}

fn ring(radius: f32, height: f32) -> impl Iterator<Item = Vec3> {
    (0..RING_POINTS).map(move |nth| {
        let point = Vec2::from_angle(TAU * nth as f32 / RING_POINTS as f32) * radius;
        Vec3::new(point.x, height, point.y)
    })
}

fn box_corners(half_extents: Vec3) -> Vec<Vec3> {
    let sign = |corner: u8, axis: u8| if corner >> axis & 1 == 0 { -1.0 } else { 1.0 };
    (0..8).map(|it| half_extents * Vec3::new(sign(it, 0), sign(it, 1), sign(it, 2))).collect()
}

/// Andrew's monotone chain. Parry's hull panics on a point or a line, and both are common here.
fn convex_hull(mut points: Vec<Vec2>) -> Vec<Vec2> {
    points.sort_by(|a, b| (a.x + 0.0).total_cmp(&(b.x + 0.0)).then(a.y.total_cmp(&b.y)));
    points.dedup();
    if points.len() < 3 {
        return points;
    }
    let chain = |points: &mut dyn Iterator<Item = &Vec2>| {
        let mut chain: Vec<Vec2> = Vec::new();
        for &point in points {
            while matches!(chain[..], [.., a, b] if (b - a).perp_dot(point - a) <= 0.0) {
                chain.pop();
            }
            chain.push(point);
        }
        chain.pop();
        chain
    };
    [chain(&mut points.iter()), chain(&mut points.iter().rev())].concat()
}
