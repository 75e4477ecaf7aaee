//! Rebinding in the settings menu.

use super::*;
use gv_storage::settings::{Socket, Source};

fn answer(bench: &mut Bench, press: Press) -> Option<Command> {
    bench.show(Screen::Settings);
    bench
        .with(Screen::Settings, |interface, all, situation| interface.answer(press, all, situation))
        .0
}

/// Points at a binding's box, and returns its middle.
fn point_at(bench: &mut Bench, control: Control, socket: Socket) -> Vec2 {
    bench.show(Screen::Settings);
    bench.interface.places[Screen::Settings as usize].tab = 3;
    bench.show(Screen::Settings);
    let mut targets = bench.targets(Screen::Settings).into_iter();
    let (_, middle, _) = targets.find(|it| it.2 == page::Action::Await(control, socket)).unwrap();
    answer(bench, Press::Point(middle));
    middle
}

fn help(bench: &mut Bench) -> String {
    bench.show(Screen::Settings);
    bench.read(Screen::Settings);
    let root = bench.interface.assembly.screens[Screen::Settings as usize];
    let (_, help) = bench.all[bench.interface.ui].find_by_name(root, "help").unwrap();
    help.query_component::<text::Text>().unwrap().text()
}

#[test]
fn a_clash_says_what_was_swapped_and_what_was_left_with_nothing() {
    let mut bench = Bench::new();
    let f = bench.desk.settings.controls.source(Control::Reroll, Socket::Key).unwrap();
    let mut said = Vec::new();
    bench.in_each_language(|bench| {
        for socket in [Socket::Key, Socket::OtherKey] {
            point_at(bench, Control::Dodge, socket);
            answer(bench, Press::Accept);
            help(bench);
            let command = answer(bench, Press::Source(f));
            assert_eq!(command, Some(Command::Bind(Control::Dodge, socket, f)));
            said.push(help(bench));
        }
    });
    assert_eq!(said[0], "F was in use.\n“Interact” is now Space.\n“Reroll” is now Space.");
    assert!(said[1].ends_with("“Reroll” has lost it, and needs another."), "{}", said[1]);
    bench.assert_clean();
}

#[test]
fn a_second_click_on_the_box_binds_the_left_button_and_one_elsewhere_cancels() {
    let mut bench = Bench::new();
    let (control, socket) = (Control::Dodge, Socket::OtherKey);
    let middle = point_at(&mut bench, control, socket);
    let clicks =
        [middle, Vec2::ZERO, middle, middle].map(|it| answer(&mut bench, Press::Click(it)));
    assert_eq!(
        clicks,
        [None, None, None, Some(Command::Bind(control, socket, Source::LEFT_CLICK))]
    );
    assert_eq!(answer(&mut bench, Press::Erase), Some(Command::Unbind(control, socket)));
    point_at(&mut bench, Control::Pause, Socket::Key);
    assert_eq!(answer(&mut bench, Press::Erase), None);
}
