//! The scattering of props.

use crate::world::*;
use gv_rules::{
    content::Collision,
    layout::{Layout, RIM_WIDTH},
};

fn layout(fixture: &Fixture) -> Layout {
    Layout::scatter(&fixture.content(), &fixture.arena, fixture.seed)
}

#[test]
fn a_seed_always_gives_the_same_props_and_another_seed_others() {
    assert_eq!(layout(&small()), *small().ordinary().layout());
    assert_ne!(layout(&small()), layout(&small().seed(2)));
}

#[test]
fn props_never_overlap_and_leave_gaps_for_the_hero_and_for_bosses_however_close_their_spacing() {
    let packed = (small().edit("props/rock", "spacing = 8", "spacing = 3"))
        .edit("props/stump", "spacing = 9", "spacing = 2")
        .edit("props/grass", "spacing = 5", "spacing = 2");
    for fixture in [small(), small().seed(2), packed] {
        let props = layout(&fixture).props;
        assert!(props.len() > 150);
        for (index, first) in props.iter().enumerate() {
            for second in &props[..index] {
                let needed = match (first.collision, second.collision) {
                    (Collision::None, _) | (_, Collision::None) => 0.0,
                    (Collision::Large, Collision::Large) => 3.5,
                    _ => 2.0 * 0.45,
                };
                let gap = first.position.distance(second.position) - first.radius - second.radius;
                assert!(gap >= needed - 0.001, "{first:?} and {second:?}");
            }
        }
    }
}

#[test]
fn props_keep_out_of_exclusions_and_on_their_side_of_the_edge() {
    for seed in 0..5 {
        let Layout { props, rim, .. } = layout(&small().seed(seed));
        for prop in &props {
            assert!(prop.position.length() + prop.radius <= 70.0);
            for zone in arena().exclusions {
                assert!(prop.position.distance(zone.position) >= zone.radius + prop.radius);
            }
        }
        assert!(!rim.is_empty());
        for prop in &rim {
            assert!((70.0 + prop.radius..=70.01 + RIM_WIDTH).contains(&prop.position.length()));
            assert_eq!(prop.collision, Collision::Large, "only the rock grows on the rim");
        }
    }
}

#[test]
fn props_keep_their_spacing_and_are_denser_toward_the_centre() {
    let mut fixture = small().without("props/rock").without("props/stump");
    fixture.arena.exclusions.clear();
    let props = layout(&fixture).props;
    for (index, first) in props.iter().enumerate() {
        assert!(props[..index].iter().all(|it| it.position.distance(first.position) >= 5.0));
    }
    let density = |inner: f32, outer: f32| {
        let within = props.iter().filter(|it| (inner..outer).contains(&it.position.length()));
        within.count() as f32 / (outer * outer - inner * inner)
    };
    assert!(density(0.0, 25.0) > 1.3 * density(50.0, 68.0));
}

#[test]
fn a_props_file_sets_its_weight_arenas_scale_and_rotation() {
    let fixture = small()
        .edit("props/grass", "spacing", "rotation = { min = -10, max = 20 }\nspacing")
        .copy(
            "props/grass",
            "props/weed",
            "spacing",
            "weight = 3\nscale = { min = 2, max = 3 }\nspacing",
        )
        .copy("props/grass", "props/reed", "spacing", "arenas = ['swamp']\nspacing");
    let (content, props) = (fixture.content(), layout(&fixture).props);
    let all = |id| Vec::from_iter(props.iter().filter(|it| content.props.name(it.kind) == id));
    assert!(all("reed").is_empty());
    assert_near(all("weed").len() as f64 / all("grass").len() as f64, 3.0, 1.0);
    for weed in all("weed") {
        assert!((2.0..=3.0).contains(&weed.scale) && weed.radius == 0.3 * weed.scale);
        assert!((-10.0..=20.0).contains(&weed.rotation.to_degrees()));
    }
}
