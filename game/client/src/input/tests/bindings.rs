//! Tests of rebinding, binding conflicts and the upgrade of old bindings.

use super::*;
use strum::VariantArray;

const INTERACT: Press = Press::Control(Control::Interact);

fn click(controls: &mut Controls, button: MouseButton) {
    controls.on_mouse(button, ElementState::Pressed);
    controls.on_mouse(button, ElementState::Released);
}

fn upgraded(toml: &str) -> Bindings {
    let mut bindings: Bindings = toml::from_str(toml).unwrap();
    bindings.upgrade_from_format_1();
    bindings
}

fn names(bindings: &Bindings, control: Control) -> Vec<String> {
    let sources = BindingSlot::VARIANTS.iter().filter_map(|&slot| bindings.source(control, slot));
    sources.map(InputSource::name).collect()
}

#[test]
fn pressing_interact_again_and_again_neither_rerolls_nor_buys() {
    let west = InputSource::Button(PadButton(Button::West));
    let reroll = Press::Control(Control::Reroll);
    for (source, over_cards) in [(key(KeyCode::KeyF), reroll), (west, Press::Accept)] {
        let mut controls = Controls::default();
        let mut press_after = |seconds, input_mode| {
            controls.advance_clock(seconds);
            controls.on_source(source, true, None);
            controls.on_source(source, false, None);
            presses(&mut controls, input_mode)
        };
        assert_eq!(press_after(0.0, InputMode::Fight), [INTERACT]);
        for _ in 0..10 {
            assert_eq!(press_after(0.4, InputMode::Cards), []);
        }
        assert_eq!(press_after(0.7, InputMode::Cards), [over_cards]);
        assert_eq!(press_after(0.1, InputMode::Cards), [over_cards]);
    }
}

#[test]
fn holding_interact_does_nothing_more_and_leaves_the_other_keys_working() {
    let mut controls = Controls::default();
    controls.on_key(KeyCode::KeyF, true, None);
    assert_eq!(presses(&mut controls, InputMode::Fight), [INTERACT]);
    tap(&mut controls, KeyCode::ArrowRight);
    assert_eq!(presses(&mut controls, InputMode::Cards), [Press::Right]);
    controls.advance_clock(5.0);
    controls.on_key(KeyCode::KeyF, true, None);
    assert_eq!(presses(&mut controls, InputMode::Cards), []);
}

#[test]
fn left_and_right_work_in_any_dialogue_however_the_arrows_are_bound() {
    let mut controls = Controls::default();
    controls.bindings.bind(Control::Dodge, BindingSlot::Key, key(KeyCode::ArrowLeft));
    controls.bindings.bind(Control::Skip, BindingSlot::Key, key(KeyCode::ArrowRight));
    for input_mode in [InputMode::Menu, InputMode::Typing] {
        tap(&mut controls, KeyCode::ArrowLeft);
        tap(&mut controls, KeyCode::ArrowRight);
        assert_eq!(presses(&mut controls, input_mode), [Press::Left, Press::Right]);
    }
}

#[test]
fn shift_does_nothing_by_default() {
    let mut controls = Controls::default();
    tap(&mut controls, KeyCode::ShiftLeft);
    assert!(!controls.take_dodge());
    assert_eq!(presses(&mut controls, InputMode::Fight), []);
}

#[test]
fn a_bound_mouse_button_does_only_that_in_a_fight_and_still_clicks_elsewhere() {
    let mut controls = Controls::default();
    controls.bindings.bind(
        Control::Dodge,
        BindingSlot::OtherKey,
        InputSource::Mouse(MouseButton::Right),
    );
    controls.bindings.bind(Control::Item1, BindingSlot::OtherKey, InputSource::LEFT_CLICK);
    controls.on_mouse(MouseButton::Right, ElementState::Pressed);
    assert!(controls.take_dodge() && controls.movement_pointer().is_none());
    controls.on_mouse(MouseButton::Left, ElementState::Pressed);
    assert!(controls.aiming_pointer().is_none());
    assert_eq!(presses(&mut controls, InputMode::Fight), [Press::Control(Control::Item1)]);
    for input_mode in [InputMode::Cards, InputMode::Menu] {
        click(&mut controls, MouseButton::Left);
        assert_eq!(presses(&mut controls, input_mode), [Press::Click(Vec2::ZERO)]);
    }
}

#[test]
fn the_back_button_goes_back_unless_a_binding_waits_for_it() {
    let mut controls = Controls::default();
    let back = Press::InputSource(InputSource::Mouse(MouseButton::Back));
    for (input_mode, expected) in [(InputMode::Menu, Press::Back), (InputMode::Binding, back)] {
        click(&mut controls, MouseButton::Back);
        assert_eq!(presses(&mut controls, input_mode), [expected]);
    }
}

#[test]
fn a_binding_conflict_reports_each_control_that_changed() {
    let changed = |control, code| Bindings::default().bind(control, BindingSlot::Key, key(code));
    let now = |control, code: Option<_>| Displaced { control, replacement: code.map(key) };
    assert_eq!(changed(Control::Dodge, KeyCode::KeyJ), []);
    assert_eq!(changed(Control::Dodge, KeyCode::Space), []);
    assert_eq!(changed(Control::Interact, KeyCode::KeyB), [], "it may share with the cards");
    assert_eq!(
        changed(Control::Dodge, KeyCode::KeyF),
        [Control::Interact, Control::Reroll].map(|it| now(it, Some(KeyCode::Space)))
    );
    // A swap would make F both use the item and reroll.
    assert_eq!(changed(Control::Interact, KeyCode::KeyE), [now(Control::Item2, None)]);
}

#[test]
fn first_format_bindings_keep_shift_unless_they_had_changed_it() {
    assert_eq!(names(&upgraded(""), Control::Dodge), ["Space", "Shift", "A"]);
    assert_eq!(names(&upgraded("dodge.other_key = ''"), Control::Dodge), ["Space", "A"]);
    let moved = upgraded("item1.key = 'Shift'");
    assert_eq!(moved.control(key(KeyCode::ShiftLeft), true), Some(Control::Item1));
}

#[test]
fn first_format_bindings_that_use_f_or_x_in_a_fight_keep_them_and_can_still_interact() {
    let swapped =
        upgraded("dodge = { key = 'F', button = 'X' }\nreroll.key = 'Space'\nchoose.button = 'A'");
    assert_eq!(names(&swapped, Control::Dodge), ["F", "Shift", "X"]);
    assert_eq!(names(&swapped, Control::Interact), ["Space", "A"]);
    assert_eq!(names(&upgraded("dodge.key = 'F'"), Control::Interact), ["Enter", "X"]);
}
