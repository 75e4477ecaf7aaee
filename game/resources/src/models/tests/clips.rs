use super::*;

fn raised(by: f32) -> [[f32; 3]; 3] {
    TRIANGLE.map(|[x, y, z]| [x, y + by, z])
}

#[test]
fn only_the_clips_in_use_are_baked_and_the_report_tells_which() {
    let mut file = Builder::new(&TRIANGLE);
    for (nth, name) in
        ["Rig|Dance", "Rig|Walk", "Rig|Idle", "Rig|Fall_Over"].into_iter().enumerate()
    {
        file.moving_clip(name, [0.0, nth as f32, 0.0]);
    }
    let plain = baked(&file);
    plain.assert_positions(plain.model.pose("move", 1.0), &raised(1.0));
    plain.assert_positions(plain.model.pose("death", 1.0), &raised(2.0));
    assert_eq!(plain.model.atlas_region.first_corner, 3 * (1 + 2 * 31));
    assert_eq!(json!(plain.report.clips), json!({ "idle": "Rig|Idle", "move": "Rig|Walk" }));
    assert_eq!(plain.report.missing_clips, ["dodge", "hit", "death"]);
    assert_eq!(plain.report.unused_clips, ["Rig|Dance", "Rig|Fall_Over"]);

    let clip_names = [("death", "fall_over".into()), ("hit", "Walk".into())].into();
    let named = fitted(&file, Fit { clip_names, ..Fit::default() }).unwrap();
    named.assert_positions(named.model.pose("death", 1.0), &raised(3.0));
    assert_eq!(named.model.pose("hit", 0.5), named.model.pose("move", 0.5));
}

#[test]
fn a_walk_stays_in_place_and_a_death_does_not() {
    let mut file = Builder::new(&TRIANGLE);
    file.moving_clip("Walk", [0.0, 0.0, 3.0]);
    file.moving_clip("Death", [0.0, 0.0, -2.0]);
    let baked = baked(&file);
    baked.assert_positions(baked.model.pose("move", 0.5), &TRIANGLE);
    baked.assert_positions(baked.model.pose("death", 1.0), &TRIANGLE.map(|[x, y, _]| [x, y, -2.0]));
}

#[test]
fn a_clip_that_was_cut_from_a_timeline_starts_at_its_first_key() {
    let mut file = Builder::new(&TRIANGLE);
    file.clip("Death", "translation", [7.0, 8.0], &[[0.0; 3], [0.0, 2.0, 0.0]]);
    let baked = baked(&file);
    assert_eq!(baked.model.seconds("death"), 1.0);
    baked.assert_positions(baked.model.pose("death", 0.5), &raised(1.0));
}

#[test]
fn morph_targets_follow_their_default_weights_and_their_clips() {
    let mut file = Builder::new(&TRIANGLE);
    let targets = [[0.0, 2.0, 0.0], [0.0, 0.0, 1.0]]
        .map(|tip| json!({ "POSITION": file.floats(&[[0.0; 3], [0.0; 3], tip]) }));
    file.primitive()["targets"] = json!(targets);
    file.json["meshes"][0]["weights"] = json!([0.5, 0.0]);
    file.clip("Death", "weights", [0.0, 1.0], &[[0.0], [0.0], [0.0], [1.0]]);
    let baked = baked(&file);
    let with_tip = |tip| [TRIANGLE[0], TRIANGLE[1], tip];
    baked.assert_positions(Pose::default(), &with_tip([0.0, 2.0, 0.0]));
    baked.assert_positions(baked.model.pose("death", 0.5), &with_tip([0.0, 1.0, 0.5]));
}

#[test]
fn a_large_model_is_skinned_by_the_shader_unless_a_clip_morphs_it() {
    let positions = TRIANGLE.repeat(3_000);
    let mut file = Builder::new(&positions);
    file.primitive()["targets"] = json!([{ "POSITION": file.floats(&positions) }]);
    file.moving_clip("Idle", [0.0, 1.0, 0.0]);
    assert!(baked(&file).model.atlas_region.is_skinned);
    file.clip("Hit", "weights", [0.0, 0.1], &[[0.0], [1.0]]);
    assert!(!baked(&file).model.atlas_region.is_skinned);
}
