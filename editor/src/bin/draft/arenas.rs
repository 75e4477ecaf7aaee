use fyrox::{
    core::{color::Color, visitor::VisitResult},
    scene::Scene,
};
use gv_plugin::scripts::{ExclusionZone, Ground, GroundTag, Sketch, Spawner, SpawnerRole};
use std::path::Path;

pub(crate) fn save(path: &Path, (ground, furnish): (Ground, fn(&mut Sketch))) -> VisitResult {
    let mut scene = Scene::new();
    let root = scene.graph.get_root();
    let mut sketch = Sketch::new(&mut scene, root, ground);
    furnish(&mut sketch);
    sketch.save(path)
}

fn spawners(sketch: &mut Sketch, [slimes, cacti, beholders]: [f32; 3]) {
    for (name, role, from, rate) in [
        ("Slimes", SpawnerRole::Melee, 0.0, slimes),
        ("Cacti", SpawnerRole::Ranged, 30.0, cacti),
        ("Beholders", SpawnerRole::Bomber, 45.0, beholders),
    ] {
        sketch.place(name, [0.0; 2], Spawner { role, from, rate, ..Spawner::default() });
    }
}

fn burrow(sketch: &mut Sketch, place: [f32; 2]) {
    sketch.place(
        "Slime Burrow",
        place,
        Spawner { rate: 0.15, is_burrow: true, ..Spawner::default() },
    );
}

pub(crate) fn forest() -> (Ground, fn(&mut Sketch)) {
    (Ground::default(), |sketch| {
        spawners(sketch, [1.2, 0.1, 0.12]);
        burrow(sketch, [-14.0, -13.0]);
        sketch.place("Glade", [0.0, 30.0], ExclusionZone { radius: 7.0, ..Default::default() });
    })
}

pub(crate) fn swamp() -> (Ground, fn(&mut Sketch)) {
    let ground = Ground {
        grass: Color::opaque(72, 124, 96),
        meadow: Color::opaque(100, 146, 92),
        earth: Color::opaque(150, 132, 100),
        rim: Color::opaque(38, 76, 74),
        ..Ground::default()
    };
    (ground, |sketch| {
        spawners(sketch, [1.1, 0.08, 0.2]);
        burrow(sketch, [0.0, 24.0]);
        sketch.place(
            "Spring",
            [-5.0, 7.0],
            GroundTag { tag: "biome.spring".into(), radius: 2.5, ..Default::default() },
        );
        let pools = [
            ([11.0, -6.0], 4.0),
            ([-13.0, -9.0], 5.0),
            ([9.0, 16.0], 3.5),
            ([-14.0, 28.0], 5.5),
            ([14.0, 38.0], 6.0),
            ([27.0, -14.0], 6.0),
            ([-33.0, -16.0], 6.5),
            ([-20.0, -44.0], 5.0),
            ([22.0, -46.0], 6.0),
            ([50.0, -2.0], 5.5),
            ([-52.0, 2.0], 5.0),
            ([-8.0, 52.0], 6.0),
            ([38.0, 42.0], 4.5),
            ([-38.0, 42.0], 5.0),
        ];
        for (place, radius) in pools {
            sketch.place(
                "Toxic Pool",
                place,
                GroundTag { tag: "biome.toxic".into(), radius, ..Default::default() },
            );
        }
    })
}
