//! Tests of what the HUD shows for a moment, and of what makes way for it.

use super::{harness::Harness, worlds::placed, *};
use gv_render::{Clock, FrameInput, Renderer, Shaders, Viewpoint};
use gv_resources::models::Models;
use gv_rules::{
    arena::Arena,
    content::Scenario,
    run::{Event, Input},
};

impl Harness {
    /// Starts a run in a bare arena.
    fn start_bare(&mut self, scenario: Scenario) {
        self.start_in(Arena { radius: 90.0, ..Arena::default() }, scenario);
    }

    /// Gives the interface the camera that the game has in this run.
    fn frame_the_hero(&mut self) {
        let files = GameFiles::shipped();
        let models = Models::load(&files, self.run.content()).unwrap();
        let mut renderer = Renderer::new(Shaders::load(&files).unwrap(), models.into());
        renderer.build_frame(&FrameInput {
            run: &self.run,
            events: &[],
            clock: Clock::default(),
            is_new_run: true,
            viewpoint: Viewpoint::Hero,
            size: self.size,
        });
        self.camera = renderer.camera().clone();
    }

    fn pass(&mut self, seconds: f32) {
        self.seconds = seconds;
        self.show(Screen::Hud);
        self.seconds = 0.0;
    }
}

#[test]
fn the_final_bosss_fall_takes_the_huds_place_and_no_boss_is_counted_down() {
    let mut harness = Harness::in_english();
    harness.win_in("forest");
    harness.assert_reads(Screen::Hud, "The Mountain Golem has fallen");
    assert!(!harness.shows(Screen::Hud, "gauges"));
    harness.show(Screen::Sandbox);
    let shown = ["gauges", "triumph", "countdown"].map(|it| harness.shows(Screen::Hud, it));
    assert_eq!(shown, [true, false, false]);
    harness.run.choose(Choice::Pick(1));
    harness.show(Screen::Hud);
    assert!(harness.shows(Screen::Hud, "gauges") && !harness.shows(Screen::Hud, "triumph"));
}

#[test]
fn the_pointer_keeps_off_each_panel_from_the_frame_in_which_that_appears() {
    let mut harness = Harness::in_english();
    let monster = harness.plan.content().monsters.find("golem").unwrap();
    let position = Vec2::ZERO;
    harness.start_bare(Scenario::default());
    harness.frame_the_hero();
    for at in [[0.0, -60.0], [14.0, -60.0], [0.0, 60.0]] {
        harness.start_bare(Scenario::default());
        harness.interface.announcements = Default::default();
        harness.show(Screen::Hud);
        harness.start_bare(Scenario { monsters: vec![placed("golem", at)], ..Default::default() });
        harness.announce(vec![Event::BossSpawn { monster, position }, Event::TideWarning]);
        let centre = harness.bounds(Screen::Hud, "pointer").unwrap().position;
        assert!(centre.norm().is_finite());
        for panel in ["banner", "emblem", "news", "bosses"] {
            let bounds = harness.bounds(Screen::Hud, panel).expect(panel);
            assert!(!bounds.inflate(60.0, 60.0).contains(centre), "it covers {panel} for {at:?}");
        }
    }
}

#[test]
fn a_combos_ingredients_fly_together_and_become_it() {
    let mut harness = Harness::in_english();
    let content = harness.plan.content().clone();
    let artifact = content.artifacts.find("thunder_tiger").unwrap();
    harness.announce(vec![Event::Combo { artifact }]);
    harness.pass(0.3);
    harness.assert_reads(Screen::Hud, "Combo! Thunder Tiger");
    let shown = |harness: &Harness| {
        ["ingredient", "likeness"].map(|it| harness.count_shown(Screen::Hud, "emblem", it))
    };
    assert_eq!(shown(&harness), [content.artifacts[artifact].recipe.len(), 0]);
    let distance = |harness: &Harness| {
        let [part, whole] =
            ["ingredient", "emblem"].map(|it| harness.bounds(Screen::Hud, it).unwrap().center());
        (part - whole).norm()
    };
    let apart = distance(&harness);
    harness.pass(0.45);
    assert!(distance(&harness) < apart / 2.0);
    harness.pass(0.1);
    assert_eq!(shown(&harness), [0, 1]);
}

#[test]
fn a_shield_leaves_full_hp_full() {
    let mut harness = Harness::in_english();
    let mut lengths = |give: &[&str]| {
        let give = give.iter().map(|it| it.parse().unwrap()).collect();
        harness.start_bare(Scenario { give, ..Scenario::default() });
        harness.wait(20.0);
        (0..2).for_each(|_| harness.show(Screen::Hud));
        ["hp_fill", "shield_fill"].map(|it| harness.bounds(Screen::Hud, it).map(|it| it.w()))
    };
    let ([bare, none], [shielded, shield]) = (lengths(&[]), lengths(&["hermit_shell"]));
    assert!(bare == shielded && none.is_none() && shield.is_some());
}

#[test]
fn praise_stands_briefly_over_the_hero_and_a_riposte_has_its_own_colour() {
    let mut harness = Harness::in_english();
    harness.start_bare(Scenario::default());
    harness.frame_the_hero();
    (0..30).for_each(|_| _ = harness.run.step(Input { movement: Vec2::ONE, ..Input::default() }));
    let [perfect, riposte] = [false, true].map(|riposte| {
        harness.announce(vec![Event::PerfectDodge { riposte }]);
        let feet = harness.camera.project(harness.run.hero().position);
        let feet = (feet + 1.0) * harness.size / 2.0;
        let centre = harness.bounds(Screen::Hud, "praise").unwrap().center();
        assert!(Vec2::new(centre.x, centre.y + 140.0).distance(feet) < 2.0);
        harness.widget(Screen::Hud, ["praise", "line"]).foreground()
    });
    assert_ne!(perfect, riposte);
    harness.pass(0.8);
    assert!(!harness.shows(Screen::Hud, "praise"));
}

#[test]
fn the_prompt_to_talk_waits_until_a_boss_has_fallen() {
    let mut harness = Harness::in_english();
    let give = ["eye_of_the_storm", "wingmen"].map(|it| it.parse().unwrap()).into();
    let monsters = vec![placed("golem", [1.0, 0.0])];
    harness.start_bare(Scenario { give, monsters, fixed_level: true, ..Scenario::default() });
    while harness.run.bosses().next().is_some() || harness.run.offer().is_some() {
        assert!(harness.run.now() < 36_000, "the boss never fell");
        harness.run.step(Input::default());
        harness.run.choose(Choice::Skip);
    }
    for (seconds, is_shown) in [(2.0, false), (0.6, true)] {
        for _ in 0..gv_rules::time::ticks(seconds) {
            let movement = harness.run.merchants()[0].position - harness.run.hero().position;
            harness.run.step(Input { movement, ..Input::default() });
            harness.run.choose(Choice::Skip);
        }
        harness.show(Screen::Hud);
        assert!(harness.run.allows(Choice::Interact) && harness.run.is_anyone_in_reach());
        assert_eq!(harness.shows(Screen::Hud, "prompt"), is_shown);
    }
}

#[test]
fn a_sites_panel_keeps_a_count_on_one_line() {
    let mut harness = Harness::in_english();
    harness.in_each_language(|harness| {
        harness.start_by_site("nerve_shrine", 3.0, Scenario::default());
        harness.show(Screen::Hud);
        assert!(harness.bounds(Screen::Hud, "state").unwrap().h() < 24.0);
    });
}

#[test]
fn the_pause_menu_and_the_hud_agree_on_max_hp() {
    let mut harness = Harness::in_english();
    let give = vec!["hermit_shell".parse().unwrap()];
    harness.start_bare(Scenario { give, xp: 50, ..Scenario::default() });
    let max_hp = harness.run.hero().stats.max_hp;
    assert!(max_hp.fract() > 0.0);
    harness.assert_reads(Screen::Hud, &format!(" / {}", max_hp.ceil()));
    harness.assert_reads(Screen::Pause, &format!("\n{}\nMax HP", max_hp.ceil()));
}
