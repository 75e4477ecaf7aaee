//! Tests of what is drawn, read back from real frames.

use crate::{
    desktop::Desktop,
    sandbox::{json_of, shipped, stderr_of},
};
use image::RgbImage;

fn screenshot(desktop: &Desktop, arguments: &str) -> RgbImage {
    json_of(
        &desktop
            .command(&format!("screenshot --out shot.png --quality low --json {arguments}"))
            .output()
            .unwrap(),
    );
    image::open(desktop.sandbox.path("shot.png")).unwrap().into_rgb8()
}

#[test]
fn each_screen_is_a_picture_of_its_own_at_the_size_asked_for() {
    let desktop = Desktop::new();
    let screens = ["hud", "title", "cards", "pause", "results", "codex"];
    let pictures = screens
        .map(|screen| screenshot(&desktop, &format!("--at 3 --size 1000x420 --screen {screen}")));
    for (index, picture) in pictures.iter().enumerate() {
        assert_eq!(picture.dimensions(), (1000, 420));
        assert!(!pictures[..index].contains(picture), "{} repeats another screen", screens[index]);
    }
}

#[test]
fn a_sequence_shows_the_offer_that_is_asked_for_as_it_opens() {
    let desktop = Desktop::new();
    let duel = "give = ['shark_shot']\n[[monsters]]\nid = 'golem'\nat = [6, 0]";
    desktop.sandbox.write("duel.toml", duel);
    let run = |more: &str| {
        let usual = "screenshot --scenario duel.toml --set bosses.golem.hp=1 --at 0 --out shot.png";
        desktop.command(&format!("{usual} --size 320x180 --quality low {more}")).output().unwrap()
    };
    json_of(&run("--screen cards --offer blessing --frames 12 --json"));
    let [first, last] = ["shot-001.png", "shot-012.png"].map(|name| {
        let picture = image::open(desktop.sandbox.path(name)).unwrap().into_rgb8();
        picture.pixels().map(|pixel| u32::from(pixel[2])).sum::<u32>() / (320 * 180)
    });
    assert!(last > first + 40, "a blessing's sky raised the blue from {first} to {last}");
    assert!(stderr_of(&run("--offer blessing"), 2).contains("needs --screen cards"));
}

#[test]
fn the_players_own_effects_hide_none_of_a_telegraph() {
    const OUTLINE: [u8; 3] = [255, 230, 178];
    let desktop = Desktop::new();
    desktop
        .sandbox
        .write("duel.toml", "invulnerable = true\n[[monsters]]\nid = \"golem\"\nat = [3, 1]\n");
    let outline = |picture: RgbImage| {
        let is_outline =
            |pixel: &image::Rgb<u8>| pixel.0.iter().zip(OUTLINE).all(|(a, b)| a.abs_diff(b) < 3);
        picture.pixels().filter(|pixel| is_outline(pixel)).count() as f64
    };
    let plain = outline(screenshot(&desktop, "--scenario duel.toml --at 3"));
    let armed = "--give crow_storm,crow_feathers,owl_judgement,mole_quake,tiger_claw";
    let under_effects =
        outline(screenshot(&desktop, &format!("--scenario duel.toml --at 3 {armed}")));
    assert!(plain > 500.0, "the telegraph has only {plain} pixels of outline");
    assert!(under_effects > 0.95 * plain, "{under_effects} of its {plain} pixels are left");
}

#[test]
fn an_authors_own_mesh_stands_where_it_was_put() {
    let desktop = Desktop::new();
    // This scene is the forest, with a white 2 m cube to the right of the hero.
    let scene = std::fs::read(shipped("tests/scenes/cube.rgs")).unwrap();
    desktop.sandbox.write("mod/scenes/forest.rgs", scene).write("empty.toml", "");
    let is_grey = ["", "--mod mod"].map(|flag| {
        let line = format!("--scenario empty.toml --at 1 --size 800x450 {flag}");
        let pixel = screenshot(&desktop, &line).get_pixel(495, 225).0;
        pixel[2] > 100 && pixel[1].abs_diff(pixel[2]) < 12
    });
    assert_eq!(is_grey, [false, true]);
}

#[test]
fn draw_calls_dont_grow_with_the_crowd() {
    let desktop = Desktop::new();
    let [few, many] = [300, 3000].map(|monsters| {
        let line =
            format!("bench --render --size 320x180 --quality low --json --monsters {monsters}");
        json_of(&desktop.command(&line).output().unwrap())["draw_calls"].as_u64().unwrap()
    });
    // Which kinds of monster and effect are in view may differ by a few.
    assert!(few > 20 && many <= few + 5, "{few} calls grew to {many}");
}

#[test]
fn bench_measures_memory_through_long_play_and_restarts() {
    let line =
        "bench --render --size 160x90 --quality low --json --monsters 20 --minutes 1 --restarts 2";
    let figures = json_of(&Desktop::new().command(line).output().unwrap());
    let [first, last, most] =
        ["first", "last", "max"].map(|key| figures["memory_mb"][key].as_f64().unwrap());
    assert!(first > 0.0 && last > 0.0 && most >= first.max(last), "{figures}");
}
