//! What the hero's attacks and perks show.

use super::{stage::*, *};
use crate::draw_list::Sprite;
use gv_rules::{content::Owner, geometry::Shape, run::Event};

const DUMMIES: &str = "[[monsters]]\nid = 'slime'\nat = [3, 0]\ncount = 6\ndummy = true";

#[test]
fn every_shot_of_every_mutation_and_mastery_is_drawn() {
    let mut stage = Stage::new("ranger", "");
    let content = stage.run.shared_content().clone();
    let models = Models::load(&GameFiles::shipped(), &content).unwrap();
    let (owners, mut checked) = (content.owners(), 0);
    for owner in owners.filter(|it| matches!(it, Owner::Mutation(_) | Owner::Mastery(_))) {
        let id = owner.kind_and_id(&content).1;
        stage.restart("ranger", &format!("give = ['{id}']\n{DUMMIES}"));
        for tick in 0..150 {
            let input = Input { dodge: tick == 30, ..Input::default() };
            let list = stage.step(input);
            let drawn = [Layer::Spirit, Layer::Ally, Layer::Plain, Layer::Ghost]
                .map(|layer| Vec::from_iter(list.layer(layer).iter().map(Vec::len)));
            for shot in stage.run.shots() {
                if let Some((model, _)) = models.find(&shot.source.attack(&content).look.model) {
                    assert!(drawn.iter().any(|it| it[model] > 0), "{id}: {:?}", shot.motion);
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 1000, "{checked}");
}

#[test]
fn a_companion_with_feet_runs_on_the_ground_and_one_without_hovers() {
    let mut stage = Stage::new("ranger", "");
    for (id, heights) in [("wolf_pack", 0.0..=0.0), ("wingmen", 1.0..=2.5)] {
        stage.restart("ranger", &format!("give = ['{id}']"));
        stage.wait(60);
        let model = stage.shot_model();
        let companions = stage.wait(1).layer(Layer::Ally)[model].clone();
        assert_eq!(companions.len(), stage.run.shots().len());
        assert!(companions.iter().all(|it| heights.contains(&it.height())), "{id}");
    }
}

#[test]
fn an_ally_that_is_gone_fades_where_it_stood_and_is_then_forgotten() {
    let mut stage = Stage::new("trickster", "");
    stage.step(dodge_east());
    let model = stage.shot_model();
    while !stage.run.shots().is_empty() {
        stage.wait(1);
    }
    let fading = &stage.wait(5).layer(Layer::Ghost)[model];
    assert_eq!(Vec::from_iter(fading.iter().map(|it| it.ground())), [Vec2::ZERO]);
    assert!(stage.wait(60).layer(Layer::Ghost)[model].is_empty());
}

#[test]
fn auras_companions_mines_and_decoys_have_hit_shapes() {
    let mut stage = Stage::new("trickster", "give = ['polar_pelt', 'wolf_pack', 'hornet_stripes']");
    stage.step(dodge_east());
    let without = stage.wait(10).overlay_decals.len();
    stage.show_hit_shapes(true);
    let (with, shots) = (stage.draw(&[]).overlay_decals.len(), stage.run.shots().len());
    assert!(shots >= 4);
    // The one more is the hero's.
    assert_eq!(with - without, shots + 1);
}

#[test]
fn a_varying_modifier_has_a_mote_only_while_it_counts() {
    let mut stage = Stage::new("ranger", "");
    let [poor, rich] = [0, 100].map(|gold| {
        stage.restart("ranger", &format!("give = ['magpie_greed']\ngold = {gold}"));
        stage.wait(30).overlay_billboards.len()
    });
    assert!(rich > poor, "{rich} {poor}");
}

#[test]
fn a_bonus_in_every_tick_marks_only_a_few_victims_at_a_time() {
    let mut stage = Stage::new("ranger", "");
    let bonus = Event::BonusHit { owner: Owner::Hero(stage.run.hero().kind), position: Vec2::X };
    let at_rest = stage.wait(1).overlay_billboards.len();
    for _ in 0..60 {
        let marks = stage.draw(&[bonus.clone(), bonus.clone()]).overlay_billboards.len() - at_rest;
        assert!((1..=5).contains(&marks), "{marks}");
    }
}

#[test]
fn each_family_sheds_its_own_particles_and_no_others() {
    let mut stage = Stage::new("ranger", "");
    let families = [
        ("fox_fire", Sprite::Flame),
        ("owl_judgement", Sprite::Flake),
        ("toad_flask", Sprite::Bubble),
        ("eel_spark", Sprite::Bolt),
        ("crow_feathers", Sprite::Gust),
        ("mantis_blades", Sprite::Leaf),
    ];
    for (id, own) in families {
        // The Forest has leaves in its air.
        let arena = Arena { id: "plain".into(), ..open_arena() };
        stage.restart_in(arena, "ranger", &format!("give = ['{id}']\n{DUMMIES}"));
        let billboards = Vec::from_iter((0..60).flat_map(|_| stage.wait(5).billboards.clone()));
        for (_, sprite) in families {
            assert_eq!(billboards.iter().any(|it| it.is(sprite)), sprite == own, "{id}");
        }
    }
}

#[test]
fn a_full_build_shows_only_two_spirits_at_a_time() {
    let build = "['hedgehog_quills', 'owl_judgement', 'toad_flask', 'fox_fire', 'eel_spark']";
    let mut stage = Stage::new("ranger", &format!("give = {build}\n{DUMMIES}"));
    let most = (0..400).map(|_| instances(stage.wait(1), Layer::Ghost).len()).max();
    assert_eq!(most, Some(2));
}

#[test]
fn of_many_bursts_at_once_a_few_are_drawn_and_none_twice_in_one_place() {
    let mut stage = Stage::new("ranger", &format!("give = ['mole_quake']\n{DUMMIES}"));
    let is_burst = |event: &Event| matches!(event, Event::Burst { .. });
    stage.wait_for(is_burst);
    let Some(&Event::Burst { source, .. }) = stage.run.events().iter().find(|it| is_burst(it))
    else {
        unreachable!()
    };
    let [stacked, spread] = [0.0, 0.5].map(|step| {
        stage.restart("ranger", "");
        let at_rest = stage.draw(&[]).decals.len();
        let bursts = (0..20).map(|nth| {
            let centre = Vec2::X * step * nth as f32;
            Event::Burst { source, shape: Shape::Circle { centre, radius: 0.5 } }
        });
        stage.draw(&Vec::from_iter(bursts)).decals.len() - at_rest
    });
    assert_eq!([stacked, spread], [1, 5]);
}

#[test]
fn of_a_trail_of_areas_that_overlap_only_some_are_drawn() {
    let mut stage = Stage::new("ranger", "give = ['salamander_skin']");
    stage.step(dodge_east());
    let centres = Vec::from_iter(stage.wait(60).decals.iter().map(|it| it.origin()));
    let shots = stage.run.shots();
    let (areas, drawn) =
        (shots.len(), shots.iter().filter(|it| centres.contains(&it.position)).count());
    assert!(areas >= 2 && (1..areas).contains(&drawn), "{drawn} of {areas}");
}

#[test]
fn a_swarm_of_shots_is_a_few_models_and_for_the_rest_darts() {
    let mut stage = Stage::new("ranger", &format!("give = ['hedgehog_quills:5']\n{DUMMIES}"));
    while stage.run.shots().len() <= 8 {
        assert!(stage.run.now() < 600, "there is no swarm");
        stage.wait(1);
    }
    let (model, shots) = (stage.shot_model(), stage.run.shots().len());
    let darts = stage.draw(&[]).billboards.iter().filter(|it| it.is(Sprite::Dart)).count();
    assert_eq!([stage.drawn_at(model).len(), darts], [4, shots - 4]);
}
