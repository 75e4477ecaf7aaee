//! Whole frames, built with no window, engine, scene or plugin.

mod attacks;
mod camera;
mod colours;
mod displacement;
mod dodges;
mod ground;
mod hero;
mod monsters;
mod sites;
mod stage;

use crate::{Clock, FrameInput, Renderer, Shaders, Viewpoint, draw_list::Layer};
use glam::{Vec2, Vec3};
use gv_resources::{
    files::GameFiles,
    models::{Models, StockModel},
};
use gv_rules::{
    arena::Arena,
    content::{Content, Scenario},
    run::{Input, Motion, Run, Setup},
    time::TICK,
};
use std::{rc::Rc, sync::Arc};

const ALTAR: Vec2 = Vec2::new(-6.0, 4.0);
/// This altar is out of the game camera's view.
const FAR_ALTAR: Vec2 = Vec2::new(-60.0, 0.0);
const DUEL: &str =
    "invulnerable = true\ngive = ['shark_shot']\n[[monsters]]\nid = 'golem'\nat = [8, 0]";

/// A fight with a boss, at the moment when the hero's first shot is in the air.
fn duel(content: &Arc<Content>) -> Run {
    let scenario = Scenario::load("duel.toml", DUEL.as_bytes(), content).unwrap();
    let altars = vec![ALTAR, FAR_ALTAR];
    let arena = Arena { id: "forest".into(), radius: 70.0, altars, ..Arena::default() };
    let setup = Setup { scenario: Some(scenario), ..Setup::default() };
    let mut run = Run::new(content.clone(), arena, &setup).unwrap();
    while !run.shots().iter().any(|shot| matches!(shot.motion, Motion::Flying { .. })) {
        assert!(run.now() < 1200, "the hero never fires");
        run.step(Input::default());
    }
    run
}

#[test]
fn a_frame_from_any_camera_has_the_hero_the_boss_the_altars_in_view_and_the_shots() {
    let files = GameFiles::shipped();
    let content = Arc::new(Content::load(&files).unwrap());
    let (run, models) = (duel(&content), Rc::new(Models::load(&files, &content).unwrap()));
    let (hero, boss) = (run.hero(), run.bosses().next().unwrap());
    let hero_model = models.of(&content.heroes[hero.kind].look, 1.0).0;
    let boss_model = models.of(&content.monsters[boss.kind].look, 1.0).0;
    let mut renderer = Renderer::new(Shaders::load(&files).unwrap(), models.clone());

    // This camera is low in the east, where the game's camera never is.
    let free = Viewpoint::Free {
        eye: Vec3::new(45.0, 14.0, -3.0),
        target: Vec3::ZERO,
        lens: crate::Lens::GAME,
    };
    for (viewpoint, altars) in [(free, &[ALTAR, FAR_ALTAR][..]), (Viewpoint::Hero, &[ALTAR])] {
        let list = renderer.build_frame(&FrameInput {
            run: &run,
            events: &[],
            clock: Clock { blend: 1.0, seconds: TICK, real_seconds: TICK },
            is_new_run: true,
            viewpoint,
            size: Vec2::new(640.0, 480.0),
        });
        let places = |layer, model: usize| {
            Vec::from_iter(list.layer(layer)[model].iter().map(|it| it.ground()))
        };
        let has = |layer, model, place: Vec2| {
            places(layer, model).iter().any(|it| it.distance(place) < 0.01)
        };
        assert!(has(Layer::Hero, hero_model, hero.position));
        // A boss gives way to the hero by less than a metre, unless the hero is behind it.
        let shifts = Vec::from_iter(
            places(Layer::Outlined, boss_model).iter().map(|it| *it - boss.position),
        );
        assert!(matches!(shifts[..], [Vec2 { x: 0.0..=0.9, y: -0.01..=0.01 }]), "{shifts:?}");
        assert_eq!(places(Layer::ShadowCaster, StockModel::Altar as usize), altars);
        for shot in run.shots() {
            let model = models.or_ball(&shot.source.attack(&content).look.model, 1.0, 1.0).0;
            assert!([Layer::Spirit, Layer::Plain].into_iter().any(|it| has(
                it,
                model,
                shot.position
            )));
        }
    }
}
