//! What an arena's own file gives it: waves, exclusions, light and a price.

use crate::world::*;
use gv_rules::{content::Role, layout::Layout, run::Cheat};

fn themed(lines: &str) -> Fixture {
    let mut fixture = extended().with("arenas/forest", format!("name = 'Forest'\n{lines}"));
    fixture.arena.spawners = vec![spawner(Role::Melee, 60.0, 0.0)];
    fixture.copy(
        "monsters/slime",
        "monsters/imp",
        "xp = 1",
        "xp = 1\nspawn = { from = 20, until = 30 }",
    )
}

/// Returns the share of imps among the monsters that spawn in five seconds from this one.
fn imps_from(fixture: &Fixture, second: u32) -> f32 {
    let mut world = fixture.world("spawners = true\ninvulnerable = true");
    world.run.cheat(Cheat::Skip(second * 60)).unwrap();
    world.wait(299).all("imp").len() as f32 / world.monsters().len() as f32
}

#[test]
fn a_kind_is_drawn_between_its_times_and_a_wave_makes_it_the_main_kind_until_the_next() {
    let waves = "waves = [{ from = 5, monster = 'imp', share = 0.8 }, { from = 10, monster = 'cactus', share = 1 }]";
    for (second, share) in [(0, 0.0), (5, 0.8), (10, 0.0), (20, 0.5), (30, 0.0)] {
        assert_near(imps_from(&themed(waves), second), share, 0.08);
    }
}

#[test]
fn what_an_arena_leaves_out_still_appears_in_the_others() {
    let without = "without = { monsters = ['imp', 'golem'], props = ['rock'], events = ['pack', 'ring', 'stampede'] }";
    let met = |arena: &str| {
        let mut fixture = themed(without);
        fixture.arena.id = arena.into();
        let (content, mut world) = (fixture.content(), fixture.world("spawners = true"));
        let props = Layout::scatter(&content, &fixture.arena, 1).props;
        world.run.cheat(Cheat::Skip(3_600)).unwrap();
        [
            imps_from(&fixture, 20) > 0.0,
            world.next_boss().is_some(),
            props.iter().any(|it| content.props.name(it.kind) == "rock"),
            world.wait(1).count(is!(MinuteEvent { .. })) > 0,
        ]
    };
    assert_eq!([met("Forest"), met("meadow")], [[false; 4], [true; 4]]);
}

#[test]
fn an_event_comes_only_in_its_arenas() {
    let events = |arena: &str| {
        let fixture = extended().without("events/pack").without("events/stampede");
        let mut world = fixture
            .edit("events/ring", "formation", &format!("arenas = ['{arena}']\nformation"))
            .world("spawners = true");
        world.run.cheat(Cheat::Skip(3_600)).unwrap();
        world.wait(1).count(is!(MinuteEvent { .. }))
    };
    assert_eq!([events("forest"), events("swamp")], [1, 0]);
}

#[test]
fn rules_that_name_an_arena_come_before_its_own_file_as_in_mods_of_the_first_release() {
    let own =
        "price = 7\nlight = [{ at = 1 }]\nground = [{ tag = 'biome.toxic', colour = '#000000' }]";
    let values = |rules: &str| {
        let fixture = themed(own);
        let text = format!("{}\n{rules}", fixture.text("rules"));
        let content = fixture.with("rules", text).content();
        assert!(content.rules.ground_of("biome.toxic").unwrap().harmful);
        (
            content.arena_price("forest"),
            content.light_of("forest")[0].at,
            content.light_of("meadow")[0].at,
        )
    };
    assert_eq!(values("[[light]]\nat = 2"), (7, 1.0, 2.0));
    let named = "[[light]]\nat = 2\n[[light]]\nat = 3\narenas = ['forest']\n[[arena_prices]]\narena = 'forest'\nprice = 9";
    assert_eq!(values(named), (9, 3.0, 2.0));
}

#[test]
fn waves_out_of_order_and_a_wave_of_bosses_are_refused() {
    let message =
        |waves: &str| themed(&format!("waves = [{waves}]")).diagnostics().remove(0).message;
    let wave = |from: u32, id: &str| format!("{{ from = {from}, monster = '{id}', share = 1 }},");
    assert_eq!(
        message(&(wave(9, "imp") + &wave(9, "imp"))),
        "each `from` must be later than the last"
    );
    assert_eq!(message(&wave(0, "golem")), "`golem` is a boss");
}
