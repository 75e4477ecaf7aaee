//! The shipped looks keep the player's attacks apart from each other, and from danger.

use super::*;
use crate::palette::DANGER;
use gv_rules::content::Delivery;

/// Returns the angle of a colour's hue as a vector, whose length grows with its saturation.
fn chroma(colour: Vec3) -> Vec2 {
    Vec2::new(colour.x - (colour.y + colour.z) / 2.0, (colour.y - colour.z) * 0.75_f32.sqrt())
}

fn content() -> Content {
    Content::load(&GameFiles::shipped()).unwrap()
}

#[test]
fn no_attack_or_dodge_of_the_players_has_a_hue_near_that_of_danger() {
    let content = content();
    let attacks = content.owners().flat_map(|owner| {
        let id = owner.kind_and_id(&content).1;
        owner.attacks(&content).iter().map(move |it| (id, it.look.colour))
    });
    let dodges = content.heroes.iter().map(|(_, it)| (it.name.as_str(), it.dodge.colour));
    for (id, colour) in attacks.chain(dodges) {
        let chroma = chroma(colour.0.into());
        let degrees = chroma.angle_to(self::chroma(DANGER)).abs().to_degrees();
        assert!(chroma.length() < 0.25 || degrees > 35.0, "{id} is {degrees}° from danger");
    }
}

#[test]
fn no_two_attack_artifacts_have_one_colour() {
    let content = content();
    let firsts =
        content.artifacts.iter().filter_map(|(_, it)| Some((&it.name, it.attacks.first()?)));
    let firsts = Vec::from_iter(firsts.filter(|(_, it)| !matches!(it.delivery, Delivery::Hero)));
    assert!(firsts.len() >= 25);
    for (nth, (name, attack)) in firsts.iter().enumerate() {
        for (other_name, other) in &firsts[..nth] {
            let apart = Vec3::from(attack.look.colour.0).distance(other.look.colour.0.into());
            assert!(apart > 0.08, "{name} and {other_name} are {apart} apart");
        }
    }
}
