//! Tests of the settings menu, and of rebinding in it.

use super::*;
use gv_storage::settings::{BindingSlot, InputSource, Preference};

fn send(harness: &mut Harness, press: Press) -> Option<Command> {
    harness.show(Screen::Settings);
    harness.with(Screen::Settings, |interface, uis, ctx| interface.handle_press(press, uis, ctx)).0
}

/// Moves the pointer to a binding's box, and returns the box's centre.
fn point_at(harness: &mut Harness, control: Control, slot: BindingSlot) -> Vec2 {
    harness.show(Screen::Settings);
    harness.interface.states[Screen::Settings as usize].tab = 3;
    harness.show(Screen::Settings);
    let mut targets = harness.targets(Screen::Settings).into_iter();
    let (_, centre, _) =
        targets.find(|it| it.2 == builder::Action::AwaitBinding(control, slot)).unwrap();
    send(harness, Press::Point(centre));
    centre
}

fn help(harness: &mut Harness) -> String {
    harness.show(Screen::Settings);
    harness.check_text(Screen::Settings);
    let root = harness.interface.tree.screens[Screen::Settings as usize];
    let (_, help) = harness.uis[harness.interface.ui].find_by_name(root, "help").unwrap();
    help.query_component::<text::Text>().unwrap().text()
}

#[test]
fn a_binding_conflict_says_what_was_swapped_and_what_was_left_with_nothing() {
    let mut harness = Harness::new();
    let f = harness.user.settings.controls.source(Control::Reroll, BindingSlot::Key).unwrap();
    let mut messages = Vec::new();
    harness.in_each_language(|harness| {
        for slot in [BindingSlot::Key, BindingSlot::OtherKey] {
            point_at(harness, Control::Dodge, slot);
            send(harness, Press::Accept);
            help(harness);
            let command = send(harness, Press::InputSource(f));
            assert_eq!(command, Some(Command::Bind(Control::Dodge, slot, f)));
            messages.push(help(harness));
        }
    });
    assert_eq!(messages[0], "F was in use.\n“Interact” is now Space.\n“Reroll” is now Space.");
    assert!(messages[1].ends_with("“Reroll” has lost it, and needs another."), "{}", messages[1]);
    harness.assert_clean();
}

#[test]
fn a_second_click_on_the_box_binds_the_left_button_and_one_elsewhere_cancels() {
    let mut harness = Harness::new();
    let (control, slot) = (Control::Dodge, BindingSlot::OtherKey);
    let centre = point_at(&mut harness, control, slot);
    let clicks =
        [centre, Vec2::ZERO, centre, centre].map(|it| send(&mut harness, Press::Click(it)));
    assert_eq!(
        clicks,
        [None, None, None, Some(Command::Bind(control, slot, InputSource::LEFT_CLICK))]
    );
    assert_eq!(send(&mut harness, Press::Erase), Some(Command::Unbind(control, slot)));
    point_at(&mut harness, Control::Pause, BindingSlot::Key);
    assert_eq!(send(&mut harness, Press::Erase), None);
}

/// A list silently leaves out the items for which its layout has no row.
#[test]
fn every_preference_has_a_row_on_some_tab() {
    let (mut harness, mut actions) = (Harness::new(), Vec::new());
    for tab in 0..5 {
        harness.show(Screen::Settings);
        harness.interface.states[Screen::Settings as usize].tab = tab;
        harness.show(Screen::Settings);
        actions.extend(harness.targets(Screen::Settings).into_iter().map(|target| target.2));
    }
    for &preference in Preference::VARIANTS {
        assert!(actions.contains(&Command::Adjust(preference, true).into()), "{preference:?}");
    }
}

#[test]
fn the_assists_say_what_they_cost_and_what_they_leave() {
    let mut harness = Harness::in_english();
    harness.open_tab(Screen::Settings, 4);
    harness.assert_reads(Screen::Settings, "Perfect dodge window");
    harness.assert_reads(Screen::Settings, "helped tables. Feats, unlocks and gold still count.");
}

#[test]
fn the_minimap_can_be_hidden() {
    let mut harness = Harness::new();
    for is_shown in [true, false] {
        harness.show(Screen::Hud);
        assert_eq!(harness.shows(Screen::Hud, "minimap"), is_shown);
        harness.user.settings.adjust(Preference::Minimap, true);
    }
}
