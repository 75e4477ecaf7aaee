//! Tests of how maps, sites, phases and arenas are shown.

use super::{harness::Harness, *};
use crate::state::SetupOption;
use gv_rules::{
    arena::Arena,
    content::{Placement, Scenario, SitePlacement},
    run::{Event, Input},
    time::ticks,
};

const ARENAS: &str = "forest swamp citadel";

pub(super) fn placed(id: &str, at: [f32; 2]) -> Placement {
    Placement { id: id.into(), at, count: 1, dummy: false }
}

impl Harness {
    pub(super) fn start_in(&mut self, arena: Arena, scenario: Scenario) {
        let scenario = Some(Scenario { invulnerable: true, ..scenario });
        let setup = Setup { scenario, ..Setup::default() };
        self.run = Recording::new(self.plan.content().clone(), arena, &setup).unwrap();
        self.wait(0.1);
    }

    /// Starts a run with a site so many metres to the hero's right.
    pub(super) fn start_by_site(&mut self, id: &str, metres: f32, scenario: Scenario) {
        let sites = vec![SitePlacement { id: id.into(), at: [metres, 0.0] }];
        self.start_in(self.plan.arena().clone(), Scenario { sites, ..scenario });
    }

    pub(super) fn wait(&mut self, seconds: f32) {
        (0..ticks(seconds)).for_each(|_| _ = self.run.step(Input::default()));
    }

    /// Presses the interact control, and shows what comes of it.
    pub(super) fn interact(&mut self) -> Response {
        self.show(Screen::Hud);
        let press = Press::Control(Control::Interact);
        let response = self.with(Screen::Hud, |it, uis, ctx| it.handle_press(press, uis, ctx));
        if let (Some(Command::Choose(choice)), _) = response {
            let events = self.run.choose(choice).to_vec();
            self.announce(events);
        }
        response
    }

    pub(super) fn announce(&mut self, events: Vec<Event>) {
        self.events = events;
        self.show(Screen::Hud);
        self.events.clear();
    }

    /// Checks that the screen fits in each language, and that in English it has these words.
    #[track_caller]
    pub(super) fn assert_reads(&mut self, screen: Screen, expected: &str) {
        self.in_each_language(|harness| {
            harness.show(screen);
            harness.check_text(screen);
        });
        self.assert_clean();
        self.interface.set_language(Some("en"), &self.uis);
        let words = self.words(screen);
        assert!(words.contains(expected), "`{expected}` is not in {words}");
    }

    /// Checks that each language has its own words for the events, which fit. English has these.
    #[track_caller]
    fn assert_announces(&mut self, event: Event, expected: &str) {
        let mut read = Vec::new();
        self.in_each_language(|harness| {
            harness.interface.announcements = Default::default();
            harness.announce(vec![event.clone()]);
            harness.check_text(Screen::Hud);
            assert!(harness.shows(Screen::Hud, "banner") || harness.shows(Screen::Hud, "news"));
            read.push(harness.shown_words(Screen::Hud).contains(expected));
        });
        self.assert_clean();
        assert_eq!(read, [true, false], "{expected}");
    }
}

#[test]
fn every_site_is_named_and_described_when_the_hero_is_near_and_only_then() {
    let mut harness = Harness::in_english();
    let content = harness.plan.content().clone();
    for (id, site) in content.sites.iter() {
        harness.start_by_site(content.sites.name(id), 2.5, Scenario::default());
        harness.assert_reads(Screen::Hud, &site.name);
        assert!(harness.words(Screen::Hud).contains(&site.description));
        assert!(!harness.shows(Screen::Hud, "prompt"), "there is no merchant");
        harness.start_by_site(content.sites.name(id), 12.0, Scenario::default());
        assert_eq!(harness.interact(), (None, None));
        assert!(!harness.shows(Screen::Hud, "site_panel"));
        let markers = harness.count_shown(Screen::Hud, "minimap", "site");
        assert_eq!(markers, usize::from(!site.secret), "{}", site.name);
    }
}

#[test]
fn a_site_says_what_it_asks_now() {
    let mut harness = Harness::in_english();
    for (site, metres, expected) in [
        ("shrine", 6.0, "0% · Stand in its ring"),
        ("shrine", 3.0, "0% · Needs more monsters near"),
        ("nerve_shrine", 3.0, "Perfect dodges in its ring: 0/"),
        ("spring", 4.5, "Come closer"),
        ("war_horn", 2.0, "No boss can be called now"),
        ("cage", 2.0, "% · Stay in its ring"),
        ("guarded_chest", 2.0, "Wake its guards"),
    ] {
        harness.start_by_site(site, metres, Scenario::default());
        harness.assert_reads(Screen::Hud, expected);
    }
    harness.interact();
    harness.assert_reads(Screen::Hud, &format!("Guards left: {}", harness.run.monsters().len()));
    harness.start_by_site("spring", 2.0, Scenario::default());
    harness.interact();
    harness.assert_reads(Screen::Hud, "Ready again in");
}

#[test]
fn beaten_guards_leave_a_reward_to_claim() {
    let mut harness = Harness::in_english();
    let give = ["eye_of_the_storm", "wingmen"].map(|it| it.parse().unwrap()).into();
    harness.start_by_site("guarded_chest", 2.0, Scenario { give, ..Scenario::default() });
    harness.interact();
    harness.wait(40.0);
    harness.assert_reads(Screen::Hud, "Claim your reward");
}

#[test]
fn a_price_is_paid_with_the_interact_control_or_refused_aloud() {
    let mut harness = Harness::in_english();
    harness.start_by_site("paid_chest", 2.0, Scenario { gold: 3, ..Scenario::default() });
    harness.assert_reads(Screen::Hud, "gold, and you have 3");
    assert_eq!(harness.interact(), (None, Some(Cue::SiteRefused)));
    harness.start_by_site("paid_chest", 2.0, Scenario { gold: 999, ..Scenario::default() });
    harness.assert_reads(Screen::Hud, "Pay ");
    assert!(harness.words(Screen::Hud).lines().any(|line| line == "F"));
    harness.interact();
    assert!(harness.run.hero().gold < 999);
}

#[test]
fn a_sites_score_bonus_is_shown_on_the_hud_the_pause_screen_and_the_results() {
    let mut harness = Harness::in_english();
    harness.start_by_site("cursed_idol", 2.0, Scenario::default());
    harness.interact();
    let bonus = harness.interface.assets.bonus(harness.run.score().site_bonus);
    harness.assert_reads(Screen::Hud, &format!("The horde grows stronger · All points {bonus}"));
    assert!(harness.shows(Screen::Hud, "site_bonus"));
    for screen in [Screen::Pause, Screen::Results] {
        harness.assert_reads(screen, &bonus);
    }
    harness.assert_reads(Screen::Pause, "Cursed Idol used");
}

#[test]
fn the_minimap_and_the_sites_panel_overlap_nothing_at_any_size() {
    let mut harness = Harness::in_english();
    let content = harness.plan.content().clone();
    let give = content.mutations.names().map(|it| it.parse().unwrap()).collect();
    let monsters = vec![placed("golem", [-40.0, -22.0])];
    harness.start_by_site("spring", 2.0, Scenario { give, monsters, ..Scenario::default() });

    harness.interact();
    harness.announce(vec![Event::TideWarning, Event::DodgeRefused]);
    assert!(!harness.shows(Screen::Hud, "hint"));
    let parts = "minimap site_panel news perks vitals scoring bosses banner pause clock";
    for size in
        [[1280.0, 720.0], [800.0, 600.0], [720.0, 1280.0], [2560.0, 1080.0], [3840.0, 2160.0]]
    {
        for scale in [80, 100, 110] {
            (harness.size, harness.user.settings.ui_scale) = (size.into(), scale);
            (0..2).for_each(|_| harness.show(Screen::Hud));
            let bounds = |name| harness.bounds(Screen::Hud, name).expect(name).deflate(1.0, 1.0);
            for (nth, part) in parts.split(' ').enumerate().take(3) {
                for other in parts.split(' ').skip(nth + 1) {
                    let overlaps = bounds(part).intersects(bounds(other));
                    assert!(!overlaps, "{part} overlaps {other} at {size:?}, {scale}%");
                }
            }
        }
    }
}

#[test]
fn markers_lie_on_the_map_where_things_lie_in_the_arena() {
    let mut harness = Harness::in_english();
    let arena = Arena { radius: 40.0, start: Vec2::new(20.0, -10.0), ..Arena::default() };
    let monsters = vec![placed("golem", [-20.0, 30.0])];
    harness.start_in(arena, Scenario { monsters, ..Scenario::default() });
    let sides = [Screen::Hud, Screen::Pause].map(|screen| {
        harness.show(screen);
        let shape = harness.bounds(screen, "shape").unwrap();
        for (marker, expected) in [("you", [0.734, 0.383]), ("foe", [0.5, 0.734])] {
            let at =
                (harness.bounds(screen, marker).unwrap().position - shape.position) / shape.w();
            assert!(Vec2::new(at.x, at.y).distance(expected.into()) < 0.02, "{marker} is at {at}");
        }
        shape.w()
    });
    assert!(sides[1] > 2.0 * sides[0]);
}

#[test]
fn each_phase_has_its_banner_and_a_mark_on_the_bar() {
    let mut harness = Harness::in_english();
    let content = harness.plan.content().clone();
    for (monster, boss) in
        content.monsters.iter().filter_map(|(id, it)| Some((id, it.boss.as_ref()?)))
    {
        let monsters = vec![placed(content.monsters.name(monster), [8.0, 0.0])];
        harness
            .start_in(harness.plan.arena().clone(), Scenario { monsters, ..Scenario::default() });
        (0..2).for_each(|_| harness.show(Screen::Hud));
        assert_eq!(harness.count_shown(Screen::Hud, "bosses", "phase"), boss.phases.len());
        for (phase, it) in (2..).zip(&boss.phases) {
            let event = Event::BossPhase { monster, phase, position: Vec2::ZERO };
            harness.assert_announces(event, &it.entrance.banner);
        }
    }
}

#[test]
fn the_finale_the_tide_and_a_secret_are_announced() {
    let mut harness = Harness::in_english();
    let (content, position) = (harness.plan.content().clone(), Vec2::ZERO);
    let (monster, site) =
        (content.monsters.find("hydra").unwrap(), content.sites.find("fairy_ring").unwrap());
    harness.assert_announces(Event::Finale { monster }, "the Hydra is coming");
    harness.assert_announces(Event::TideWarning, "The tide is rising");
    harness.assert_announces(Event::Tide { is_high: false }, "the fords are open");
    harness.assert_announces(Event::SiteFound { site, position }, "a secret: Fairy Ring");
    harness.assert_announces(Event::SiteReady { site, position }, "your reward is waiting");
    harness.interface.set_language(Some("en"), &harness.uis);
    harness.announce(vec![Event::Finale { monster }, Event::TideWarning]);
    let words = harness.shown_words(Screen::Hud);
    assert!(words.contains("Hydra") && words.contains("tide"), "one hides the other: {words}");
}

#[test]
fn a_wave_is_announced_as_it_begins() {
    let mut harness = Harness::in_english();
    let late = std::mem::replace(&mut harness.run, harness.plan.start(1).unwrap());
    assert!(!harness.words(Screen::Hud).contains("A new wave"));
    harness.run = late;
    harness.assert_reads(Screen::Hud, "A new wave: ");
}

#[test]
fn a_win_tells_the_arenas_own_ending() {
    let mut harness = Harness::in_english();
    let content = harness.plan.content().clone();
    for id in ARENAS.split(' ') {
        let (boss, _) = content.final_boss(id).unwrap();
        let give =
            ["eye_of_the_storm", "wingmen", "buried_hoard"].map(|it| it.parse().unwrap()).into();
        let monsters = vec![placed(content.monsters.name(boss), [4.0, 0.0])];
        let arena = Arena { id: id.into(), radius: 20.0, ..Arena::default() };
        harness.start_in(arena, Scenario { give, monsters, ..Scenario::default() });
        harness.show(Screen::Results);
        assert!(!harness.shows(Screen::Results, "ending"));
        let mut bot = Bot::named("expert", 1).unwrap();
        while harness.run.offer().is_none_or(|offer| offer.kind != OfferKind::Ending) {
            assert!(harness.run.now() < ticks(1500.0), "the boss of {id} never fell");
            bot.play(&mut harness.run);
        }
        for screen in [Screen::Cards, Screen::Results] {
            harness.assert_reads(screen, &content.theme(id).unwrap().ending);
        }
    }
}

#[test]
fn a_death_by_a_trap_is_named() {
    let mut harness = Harness::in_english();
    let traps = vec![gv_rules::arena::Fixture::new("spike_trap", Vec2::ZERO)];
    let arena = Arena { radius: 20.0, traps, ..Arena::default() };
    let setup = Setup {
        scenario: Some(Scenario { props: true, ..Scenario::default() }),
        ..Setup::default()
    };
    harness.run = Recording::new(harness.plan.content().clone(), arena, &setup).unwrap();
    harness.wait(120.0);
    harness.assert_reads(Screen::Results, "Caught by the Spike Trap");
}

#[test]
fn setup_names_describes_and_prices_each_arena() {
    let mut harness = Harness::in_english();
    harness.plan(ARENAS, Setup::default());
    let content = harness.plan.content().clone();
    for id in ARENAS.split(' ') {
        let (theme, price) = (content.theme(id).unwrap(), content.arena_price(id));
        harness.assert_reads(Screen::Setup, &theme.description);
        let words = harness.words(Screen::Setup);
        assert!(words.lines().any(|line| line == theme.name), "{words}");
        assert!(harness.shows(Screen::Setup, "shape"));
        assert_eq!(
            harness.count_shown(Screen::Setup, "map", "price"),
            usize::from(price > 0 || id == "citadel")
        );
        harness.plan.cycle(SetupOption::Arena, true, 0);
    }
}
