//! What an edit does to the text.

use crate::fixture::Fixture;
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
    let mut fixture = Fixture::with(BOLT);
    fixture.enter("attacks.0.reach", " 1,2 ").unwrap();
    fixture.enter("attacks.0.payload.push", "2.0").unwrap();
    assert_eq!(fixture.text(), BOLT.replace("reach = 13", "reach = 1.2").replace("0.3", "2"));
}

#[test]
fn a_number_that_the_game_would_refuse_is_not_saved() {
    let mut fixture = Fixture::with(BOLT);
    for typed in ["", "far", "NaN", "inf", "-1", "0", "1e30", "1,000"] {
        assert!(
            fixture.enter("attacks.0.reach", typed).unwrap_err().starts_with("`reach` "),
            "{typed}"
        );
    }
    assert_eq!(fixture.text(), BOLT);
}

#[test]
fn text_stays_text() {
    let mut fixture = Fixture::with(BOLT);
    let name = "번개 \"A\\B\" # [x]";
    fixture.enter("name", name).unwrap();
    assert!(matches!(fixture.row("name").control, Control::Entry(shown, _) if shown == name));
    assert!(fixture.text().contains("# for now") && fixture.diagnostics().is_empty());
}

#[test]
fn a_field_comes_with_its_default_and_goes_without_a_trace() {
    let mut fixture = Fixture::with(BOLT);
    fixture.pick("attacks.0.payload", "heal");
    fixture.pick("attacks.0.delivery", "homing");
    let expected = BOLT.replace("0.3 }", "0.3, heal = 0 }") + "homing = true\n";
    assert_eq!(fixture.text(), expected);
    fixture.pick("attacks.0.payload.heal", "×");
    fixture.pick("attacks.0.delivery.projectile.homing", "×");
    assert_eq!(fixture.text(), BOLT);
    assert!(fixture.row("name").buttons.is_empty(), "a required field can't be removed");
}

#[test]
fn a_number_can_grow_and_be_flat_again() {
    let mut fixture = Fixture::with(BOLT);
    fixture.pick("attacks.0.payload.damage", "grow");
    fixture.enter("attacks.0.payload.damage.add", "-0.5").unwrap();
    assert_eq!(fixture.text(), BOLT.replace("= 12,", "= { base = 12, add = -0.5 },"));
    fixture.pick("attacks.0.payload.damage", "flat");
    assert_eq!(fixture.text(), BOLT);
}

#[test]
fn another_variant_keeps_the_shared_fields_and_the_comments() {
    let mut fixture = Fixture::with(BOLT);
    fixture.pick("attacks.0.trigger", "dodging");
    fixture.pick("attacks.0.delivery", "ring");
    let attack = "[[attacks]]\n# Slow, on purpose.\n# really\ntrigger.dodging = { period = 1.5 }\n\
        reach = 13 # metres\npayload = { damage = 12, push = 0.3 }\n\
        # How it flies.\ndelivery.ring = { radius = 0.45 }\n";
    assert!(fixture.text().ends_with(attack), "{}", fixture.text());
    fixture.pick("attacks.0.trigger", "dodge");
    assert!(fixture.text().contains("# really\ntrigger = \"dodge\"\nreach"), "{}", fixture.text());
    assert_eq!(fixture.diagnostics(), [""; 0]);
}

#[test]
fn a_copied_attack_takes_its_own_tables_along() {
    let mut fixture = Fixture::with(BOLT);
    fixture.pick("attacks.0", "copy");
    fixture.enter("attacks.1.delivery.projectile.speed", "5").unwrap();
    let text = fixture.text();
    assert!(text.starts_with(BOLT) && text.ends_with("speed = 5\n"), "{text}");
    assert_eq!(fixture.diagnostics(), [""; 0]);
    fixture.pick("attacks.1", "×");
    assert_eq!(fixture.text(), BOLT);
}

#[test]
fn a_list_keeps_its_lines_and_their_comments() {
    let list = |items: &str| format!("name = 'Boots'\nmodifiers = [\n{items}]\n");
    let [first, second] =
        ["speed", "area"].map(|it| format!("    {{ stat = '{it}', op = 'add', value = 1 }},"));
    let mut fixture = Fixture::with(list(&format!("{first} # one\n{second} # two\n")));
    fixture.pick("modifiers.0", "copy");
    assert_eq!(fixture.text(), list(&format!("{first} # one\n{second} # two\n{first}\n")));
    fixture.pick("modifiers.0", "×");
    assert_eq!(fixture.text(), list(&format!("{second} # two\n{first}\n")));
    fixture.pick("modifiers.1", "×");
    assert_eq!(fixture.text(), list(&format!("{second} # two\n")));
}

#[test]
fn menus_offer_what_the_data_has() {
    let mut fixture = Fixture::with(BOLT);
    fixture.pick("attacks.0.payload", "effects");
    fixture.pick("attacks.0.payload.effects.0", "poison");
    fixture.pick("", "icon");
    let Control::Menu(_, icons) = fixture.row("icon").control else { panic!("it is no menu") };
    assert!(icons.len() > 10 && icons.iter().all(|it| it.label.ends_with(".png")));
    assert!(fixture.text().contains(r#"effects = ["poison"]"#) && fixture.diagnostics().is_empty());
}
