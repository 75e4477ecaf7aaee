//! What monsters, their missiles and the phases of a boss show.

use super::{stage::*, *};
use crate::draw_list::Sprite;
use gv_rules::{content::DataFiles, run::Event};

/// The shipped data, with bosses that one artifact kills in seconds.
struct WeakBosses(GameFiles);

impl DataFiles for WeakBosses {
    fn paths(&self) -> Vec<&str> {
        self.0.paths()
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        let bytes = self.0.read(path)?;
        if !path.starts_with("content/bosses/") {
            return Ok(bytes);
        }
        let text = String::from_utf8(bytes).unwrap();
        let lines =
            text.lines().map(|line| if line.starts_with("hp = ") { "hp = 1500" } else { line });
        Ok(Vec::from_iter(lines).join("\n").into())
    }
}

#[test]
fn a_burrower_is_a_mound_until_it_strikes() {
    let mut stage =
        Stage::new("ranger", "invulnerable = true\n[[monsters]]\nid = 'grub'\nat = [7, 0]");
    let shown = |stage: &mut Stage| {
        [stage.drawn_at(StockModel::Mound as usize).len(), stage.drawn("grub").len()]
    };
    stage.wait(30);
    assert_eq!(shown(&mut stage), [1, 0]);
    stage.wait_for(|event| matches!(event, Event::Release { .. }));
    stage.wait(3);
    assert_eq!(shown(&mut stage), [0, 1]);
}

#[test]
fn a_boss_changes_its_model_with_its_phase_and_dies_in_the_last_and_then_the_day_breaks() {
    let build = "give = ['shark_shot:5', 'wolf_pack']";
    let mut stage = Stage::new("ranger", "");
    let scenario = format!("invulnerable = true\n{build}\n[[monsters]]\nid = 'hydra'\nat = [5, 0]");
    let content = Content::load(&WeakBosses(GameFiles::shipped())).unwrap();
    stage.run = start(Arc::new(content), "ranger", &scenario, open_arena());
    let shown =
        |stage: &mut Stage| ["hydra", "hydra_five", "hydra_seven"].map(|it| stage.drawn(it).len());
    stage.wait(1);
    assert_eq!(shown(&mut stage), [1, 0, 0]);
    stage.wait_for(|event| matches!(event, Event::BossPhase { phase: 2, .. }));
    assert_eq!(shown(&mut stage), [0, 1, 0]);
    // The rise from the altar cracks the ground, and is not played again.
    assert!(stage.draw(&[]).stains.iter().all(|it| it.shape().origin() != Vec2::X * 5.0));
    stage.wait_for(|event| matches!(event, Event::BossDefeat { .. }));
    assert_eq!(shown(&mut stage), [0, 0, 1]);
    assert!(stage.renderer.light().toward_sun.x < 0.0);
    for _ in 0..300 {
        stage.draw(&[]);
    }
    assert!(stage.renderer.light().toward_sun.x > 0.7);
}

#[test]
fn a_shielded_crowd_has_only_a_few_bubbles() {
    let place = |id, count| format!("[[monsters]]\nid = '{id}'\nat = [7, 0]\ncount = {count}\n");
    let crowd = format!("invulnerable = true\n{}{}", place("slime", 200), place("cultist", 12));
    let mut stage = Stage::new("ranger", &crowd);
    let shielded =
        |stage: &Stage| stage.run.monsters().iter().filter(|it| it.shield() > 0.0).count();
    while shielded(&stage) < 50 {
        assert!(stage.run.now() < 2_000, "only {} have a shield", shielded(&stage));
        stage.wait(1);
    }
    let bubbles = stage.draw(&[]).billboards.iter().filter(|it| it.is(Sprite::Bubble)).count();
    assert!((1..20).contains(&bubbles), "{bubbles}");
}

#[test]
fn a_hit_squashes_a_monster_which_then_springs_back() {
    let slime = "give = ['shark_shot']\n[[monsters]]\nid = 'slime'\nat = [6, 0]\ndummy = true";
    let mut stage = Stage::new("ranger", slime);
    stage.wait_for(|event| matches!(event, Event::MonsterHit { .. }));
    let struck = stage.drawn("slime")[0].size();
    stage.wait(16);
    let rested = stage.drawn("slime")[0].size();
    assert!(struck.y < 0.8 * rested.y && struck.x > 1.1 * rested.x, "{struck} {rested}");
}

#[test]
fn each_missile_has_a_comet_that_nothing_else_has() {
    let cactus = "invulnerable = true\n[[monsters]]\nid = 'spread_cactus'\nat = [7, 0]";
    let (mut stage, mut most) = (Stage::new("ranger", cactus), 0);
    for _ in 0..400 {
        let comets = stage.wait(1).overlay_billboards.iter().filter(|it| it.is(Sprite::Missile));
        let comets = comets.count();
        assert_eq!(comets, stage.run.missiles().len());
        most = most.max(comets);
    }
    assert!(most > 1);
}

#[test]
fn only_a_large_crowds_far_monsters_get_the_simpler_mesh() {
    let mut stage = Stage::new("ranger", "");
    let [few, many] = [40, 300].map(|count| {
        let crowd =
            format!("[[monsters]]\nid = 'slime'\nat = [0, 0]\ncount = {count}\ndummy = true");
        stage.restart("ranger", &crowd);
        instances(stage.wait(1), Layer::FarCrowd)
    });
    assert!(few.is_empty() && many.len() > 50, "{} and {}", few.len(), many.len());
    assert!(many.iter().all(|it| it.ground().length() > 4.0));
    let slime = stage.run.content().monsters.get("slime").unwrap();
    let (_, model, _) = stage.models.of(&slime.look, slime.radius);
    assert!((1..=model.triangles.len() / 2).contains(&model.far_triangles.len()));
}

#[test]
fn a_mass_kill_leaves_only_a_few_corpses_and_soon_none() {
    let mut stage =
        Stage::new("ranger", "give = ['shark_shot:5']\n[[monsters]]\nid = 'slime'\nat = [5, 0]");
    let is_kill = |event: &Event| matches!(event, Event::Kill { .. });
    stage.wait_for(is_kill);
    let kill = stage.run.events().iter().find(|it| is_kill(it)).unwrap().clone();
    stage.restart("ranger", "");
    assert_eq!(instances(stage.draw(&vec![kill; 100]), Layer::Crowd).len(), 6);
    assert!(instances(stage.wait(30), Layer::Crowd).is_empty());
}

#[test]
fn a_circle_that_is_aimed_from_afar_is_linked_to_its_caster() {
    let mut stage = Stage::new("ranger", "[[monsters]]\nid = 'mortar_cactus'\nat = [9, 0]");
    let dots = |list: &crate::DrawList| {
        list.overlay_billboards.iter().filter(|it| it.is(Sprite::Drop)).count()
    };
    assert_eq!(dots(stage.draw(&[])), 0);
    stage.wait_for(|event| matches!(event, Event::WindUp { .. }));
    assert!(dots(stage.wait(10)) >= 5);
}

#[test]
fn at_a_victory_the_horde_and_the_attacks_are_gone_until_the_player_goes_on() {
    let place = |id, x| format!("[[monsters]]\nid = '{id}'\nat = [{x}, 0]\n");
    let scenario = format!(
        "invulnerable = true\ngive = ['shark_shot:5', 'wolf_pack']\n{}{}dummy = true",
        place("hydra", 5),
        place("slime", -9)
    );
    let mut stage = Stage::new("ranger", "");
    let content = Content::load(&WeakBosses(GameFiles::shipped())).unwrap();
    stage.run = start(Arc::new(content), "ranger", &scenario, open_arena());
    stage.wait_for(|event| matches!(event, Event::BossDefeat { .. }));
    (0..120).for_each(|_| _ = stage.draw(&[]));
    let shown = |stage: &mut Stage| ["slime", "wolf"].map(|it| !stage.drawn(it).is_empty());
    assert_eq!(shown(&mut stage), [false; 2]);
    while stage.run.offer().is_some() {
        let last = stage.run.offer().unwrap().cards.len() - 1;
        stage.run.choose(gv_rules::run::Choice::Pick(last));
    }
    assert_eq!(shown(&mut stage), [true; 2]);
}
