use super::*;

/// Returns the direction that each triangle's front faces, by its winding.
fn fronts(baked: &Baked) -> Vec<Vec3> {
    let vertices = baked.vertices(Pose::default());
    let front = |triangle: &[u32; 3]| {
        let [a, b, c] = triangle.map(|it| vertices[it as usize].position);
        (b - a).cross(c - a).normalize().round()
    };
    baked.model.triangles.iter().map(front).collect()
}

fn normals(baked: &Baked) -> Vec<Vec3> {
    baked.vertices(Pose::default()).iter().map(|it| it.normal.round()).collect()
}

#[test]
fn a_mesh_with_no_normals_is_shaded_flat() {
    let mut file = Builder::new(&[TRIANGLE[0], TRIANGLE[1], TRIANGLE[2], [0.0, 0.0, 1.0]]);
    file.indices(&[0, 1, 2, 0, 2, 3]);
    assert_eq!(normals(&baked(&file)), [[Vec3::Z; 3], [Vec3::X; 3]].concat());
}

#[test]
fn a_mirrored_node_still_shows_its_front() {
    let mut file = Builder::new(&TRIANGLE);
    file.push("nodes", json!({ "mesh": 0 }));
    file.push("nodes", json!({ "children": [1], "scale": [-1, 1, 1] }));
    let baked = baked(&file);
    assert_eq!(fronts(&baked), [Vec3::Z; 2]);
    assert_eq!(normals(&baked), [Vec3::Z; 6]);
}

#[test]
fn strips_and_fans_are_triangles_too() {
    let corner = [1.0, 1.0, 0.0];
    for (mode, indices) in [(5, [0, 1, 2, 3]), (6, [0, 1, 3, 2])] {
        let mut file = Builder::new(&[TRIANGLE[0], TRIANGLE[1], TRIANGLE[2], corner]);
        file.indices(&indices);
        file.primitive()["mode"] = mode.into();
        assert_eq!(fronts(&baked(&file)), [Vec3::Z; 2]);
    }
}

#[test]
fn a_look_turns_and_tilts_a_model() {
    let turned = |turn, tilt| {
        fitted(&Builder::new(&TRIANGLE), Fit { turn, tilt, ..Fit::default() }).unwrap()
    };
    assert_eq!(fronts(&turned(90.0, 0.0)), [Vec3::X]);
    assert_eq!(normals(&turned(180.0, 0.0)), [Vec3::NEG_Z; 3]);
    turned(90.0, 90.0)
        .assert_positions(Pose::default(), &[[0.0; 3], [0.0, 0.0, -1.0], [1.0, 0.0, 0.0]]);
}

#[test]
fn a_model_is_fitted_to_a_height_as_it_idles_and_stood_on_the_origin() {
    let mut file = Builder::new(&TRIANGLE);
    file.json["nodes"][0]["translation"] = json!([500, -30, 70]);
    file.clip("Idle", "scale", [0.0, 1.0], &[[100.0; 3]; 2]);
    let baked =
        fitted(&file, Fit { height: Some(2.0), is_grounded: true, ..Fit::default() }).unwrap();
    let expected = [[-1.0, 0.0, 0.0], [1.0, 0.0, 0.0], [-1.0, 2.0, 0.0]];
    baked.assert_positions(baked.model.pose("idle", 0.5), &expected);
    assert!((baked.model.height - 2.0).abs() < 1e-3 && !baked.model.is_centred);
}

#[test]
fn a_part_is_hidden_by_the_name_of_its_node_its_parent_its_mesh_or_its_material() {
    let mut file = Builder::new(&TRIANGLE);
    let material = file.push("materials", json!({ "name": "Steel" }));
    let blade = json!({ "attributes": { "POSITION": 0 }, "material": material });
    file.push("meshes", json!({ "name": "Cube.001", "primitives": [blade] }));
    file.push("nodes", json!({ "name": "Sword", "mesh": 1 }));
    file.push("nodes", json!({ "name": "Hand", "children": [1] }));
    let without = |names: &[&str]| {
        fitted(&file, Fit { hide: names.iter().map(|&it| it.into()).collect(), ..Fit::default() })
    };
    assert_eq!(json!(without(&[]).unwrap().report.parts), json!(["Body", "Sword"]));
    for name in ["sword", "Hand", "Cube.001", "Steel"] {
        assert_eq!(without(&[name]).unwrap().model.triangles.len(), 1, "{name}");
    }
    assert!(without(&["Body", "Hand"]).err().unwrap().contains("`hide` leaves nothing"));
}

#[test]
fn what_is_in_another_scene_is_left_out() {
    let mut file = Builder::new(&TRIANGLE);
    file.push("nodes", json!({ "name": "Backdrop", "mesh": 0 }));
    file.json["scenes"] = json!([{ "nodes": [1] }, { "nodes": [0] }]);
    file.json["scene"] = 1.into();
    assert_eq!(json!(baked(&file).report.parts), json!(["Body"]));
}

#[test]
fn a_heavy_model_is_simplified_and_keeps_its_shape_and_its_colours() {
    const SIDE: usize = 100;
    // A ball of loose triangles with no normals, whose upper half is red.
    let point = |column: usize, row: usize| {
        let (azimuth, polar) =
            ((column % SIDE) as f32 * TAU / SIDE as f32, row as f32 * PI / SIDE as f32);
        [polar.sin() * azimuth.cos(), polar.cos(), polar.sin() * azimuth.sin()]
    };
    let corners = [(0, 0), (1, 0), (0, 1), (1, 0), (1, 1), (0, 1)];
    let quad = |nth| corners.map(|(right, down)| point(nth % SIDE + right, nth / SIDE + down));
    let positions = Vec::from_iter((0..SIDE * SIDE).flat_map(quad));
    let mut file = Builder::new(&positions);
    let half = positions.len() / 2;
    file.attribute("COLOR_0", &[[[1.0, 0.0, 0.0]].repeat(half), [[0.0; 3]].repeat(half)].concat());

    let baked =
        bake_mod(&[("models/a.glb", file.glb())], Fit::default(), ModelUse::thing()).unwrap();
    assert_eq!(baked.report.simplified_from, Some(2 * SIDE * SIDE));
    assert!((7_000..=bake::CROWD_TRIANGLES).contains(&baked.model.triangles.len()));
    let vertices = baked.vertices(Pose::default());
    let volume = |it: &[u32; 3]| {
        let [a, b, c] = it.map(|it| vertices[it as usize].position);
        a.dot(b.cross(c)) / 6.0
    };
    let volume: f32 = baked.model.triangles.iter().map(volume).sum();
    assert!((volume / (4.0 / 3.0 * PI) - 1.0).abs() < 0.02, "{volume}");
    for (vertex, [red, ..]) in vertices.iter().zip(&baked.model.vertex_colours) {
        assert!(vertex.position.y.abs() < 0.05 || (*red == 1.0) == (vertex.position.y > 0.0));
    }
}
