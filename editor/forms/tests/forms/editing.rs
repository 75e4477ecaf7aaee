//! What an edit does to the text.

use crate::bench::Bench;
use gv_forms::Control;

const BOLT: &str = r#"# Mine.
name = "Bolt"   # for now

[[attacks]]
# Slow, on purpose.
trigger.timer = { period = 1.50 } # really
reach = 13 # metres
payload = { damage = 12, push = 0.3 }

# How it flies.
[attacks.delivery.projectile]
radius = 0.45
range = 16
speed = 17
"#;

#[test]
fn a_number_changes_only_its_own_digits() {
    let mut bench = Bench::with(BOLT);
    bench.enter("attacks.0.reach", " 1,2 ").unwrap();
    bench.enter("attacks.0.payload.push", "2.0").unwrap();
    assert_eq!(bench.text(), BOLT.replace("reach = 13", "reach = 1.2").replace("0.3", "2"));
}

#[test]
fn a_number_that_the_game_would_refuse_is_not_saved() {
    let mut bench = Bench::with(BOLT);
    for typed in ["", "far", "NaN", "inf", "-1", "0", "1e30", "1,000"] {
        assert!(
            bench.enter("attacks.0.reach", typed).unwrap_err().starts_with("`reach` "),
            "{typed}"
        );
    }
    assert_eq!(bench.text(), BOLT);
}

#[test]
fn text_stays_text() {
    let mut bench = Bench::with(BOLT);
    let name = "번개 \"A\\B\" # [x]";
    bench.enter("name", name).unwrap();
    assert!(matches!(bench.row("name").control, Control::Entry(shown, _) if shown == name));
    assert!(bench.text().contains("# for now") && bench.faults().is_empty());
}

#[test]
fn a_field_comes_with_its_default_and_goes_without_a_trace() {
    let mut bench = Bench::with(BOLT);
    bench.pick("attacks.0.payload", "heal");
    bench.pick("attacks.0.delivery", "homing");
    let expected = BOLT.replace("0.3 }", "0.3, heal = 0 }") + "homing = true\n";
    assert_eq!(bench.text(), expected);
    bench.pick("attacks.0.payload.heal", "×");
    bench.pick("attacks.0.delivery.projectile.homing", "×");
    assert_eq!(bench.text(), BOLT);
    assert!(bench.row("name").buttons.is_empty(), "a required field can't be removed");
}

#[test]
fn a_number_can_grow_and_be_flat_again() {
    let mut bench = Bench::with(BOLT);
    bench.pick("attacks.0.payload.damage", "grow");
    bench.enter("attacks.0.payload.damage.add", "-0.5").unwrap();
    assert_eq!(bench.text(), BOLT.replace("= 12,", "= { base = 12, add = -0.5 },"));
    bench.pick("attacks.0.payload.damage", "flat");
    assert_eq!(bench.text(), BOLT);
}

#[test]
fn another_variant_keeps_the_shared_fields_and_the_comments() {
    let mut bench = Bench::with(BOLT);
    bench.pick("attacks.0.trigger", "dodging");
    bench.pick("attacks.0.delivery", "ring");
    let attack = "[[attacks]]\n# Slow, on purpose.\n# really\ntrigger.dodging = { period = 1.5 }\n\
        reach = 13 # metres\npayload = { damage = 12, push = 0.3 }\n\
        # How it flies.\ndelivery.ring = { radius = 0.45 }\n";
    assert!(bench.text().ends_with(attack), "{}", bench.text());
    bench.pick("attacks.0.trigger", "dodge");
    assert!(bench.text().contains("# really\ntrigger = \"dodge\"\nreach"), "{}", bench.text());
    assert_eq!(bench.faults(), [""; 0]);
}

#[test]
fn a_copied_attack_takes_its_own_tables_along() {
    let mut bench = Bench::with(BOLT);
    bench.pick("attacks.0", "copy");
    bench.enter("attacks.1.delivery.projectile.speed", "5").unwrap();
    let text = bench.text();
    assert!(text.starts_with(BOLT) && text.ends_with("speed = 5\n"), "{text}");
    assert_eq!(bench.faults(), [""; 0]);
    bench.pick("attacks.1", "×");
    assert_eq!(bench.text(), BOLT);
}

#[test]
fn a_list_keeps_its_lines_and_their_comments() {
    let list = |items: &str| format!("name = 'Boots'\nmodifiers = [\n{items}]\n");
    let [first, second] =
        ["speed", "area"].map(|it| format!("    {{ stat = '{it}', op = 'add', value = 1 }},"));
    let mut bench = Bench::with(list(&format!("{first} # one\n{second} # two\n")));
    bench.pick("modifiers.0", "copy");
    assert_eq!(bench.text(), list(&format!("{first} # one\n{second} # two\n{first}\n")));
    bench.pick("modifiers.0", "×");
    assert_eq!(bench.text(), list(&format!("{second} # two\n{first}\n")));
    bench.pick("modifiers.1", "×");
    assert_eq!(bench.text(), list(&format!("{second} # two\n")));
}

#[test]
fn menus_offer_what_the_data_has() {
    let mut bench = Bench::with(BOLT);
    bench.pick("attacks.0.payload", "effects");
    bench.pick("attacks.0.payload.effects.0", "poison");
    bench.pick("", "icon");
    let Control::Menu(_, icons) = bench.row("icon").control else { panic!("it is no menu") };
    assert!(icons.len() > 10 && icons.iter().all(|it| it.label.ends_with(".png")));
    assert!(bench.text().contains(r#"effects = ["poison"]"#) && bench.faults().is_empty());
}
