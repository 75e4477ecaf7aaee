//! The settings and the bindings. A change shows at once, since each is a command.

use crate::{
    state::turned,
    ui::{
        Command, Kit,
        menu::page::{Action, Page},
        widgets::widget::Widget,
    },
};
use clap::ValueEnum;
use gv_storage::settings::{
    Control, Displaced,
    Preference::{self, *},
    Socket, Source, Value,
};
use strum::VariantArray;

const TABS: [&str; 4] =
    ["settings-general", "settings-picture", "settings-sound", "settings-controls"];
/// What each tab but the last holds.
const GROUPS: [&[Preference]; 3] = [
    &[UiScale, PotionThreshold, SwapSticks, StickDeadZone],
    &[FullScreen, FrameCap, Quality, Shake, Flashes, DamageNumbers, EffectOpacity, Scanlines],
    &[MasterVolume, MusicVolume, EffectsVolume, InterfaceVolume],
];

pub(crate) fn fill(page: &mut Page) {
    let (root, tab) = (page.root, page.tabs(&TABS));
    let (mut help, bindings) = (page.kit.text.get("settings-help"), root.child("bindings"));
    root.child("dials").show_with(GROUPS.get(tab), |list, group| {
        // The language leads the first tab, where someone who can't read the rest finds it.
        let language = (tab == 0).then_some(None);
        list.list(
            language.into_iter().chain(group.iter().copied().map(Some)),
            |row, preference| {
                let key = preference.as_ref().map_or("language", AsRef::as_ref);
                if page.is_next_in_focus() {
                    help = page.kit.text.get(&format!("setting-{key}-help"));
                }
                add_dial(row, page.kit.text.get(&format!("setting-{key}")), preference, page);
            },
        );
    });
    let (controls, room) =
        (if tab < GROUPS.len() { 0 } else { Control::VARIANTS.len() }, bindings.items().count());
    root.child("controls").show(controls > 0);
    bindings.list(&Control::VARIANTS[page.leaf(controls, room)], |row, &control| {
        add_binding(row, control, page)
    });
    if controls > 0 {
        help = match &page.place.clash {
            Some((source, displaced)) => clash_in_words(*source, displaced, page.kit),
            None if page.place.awaited.is_some() => page.kit.text.get("settings-press-help"),
            None => page.kit.text.get("settings-controls-help"),
        };
    }
    page.button("reset", (controls > 0).then_some(Command::ResetBindings));
    root.child("help").set_text(help);
    page.footer(controls, room);
}

fn add_dial<'a>(
    row: Widget<'a>,
    label: String,
    preference: Option<Preference>,
    page: &mut Page<'a>,
) {
    let text = &page.kit.text;
    let Some(preference) = preference else {
        let all: Vec<_> = text.languages().collect();
        let at = all.iter().position(|it| *it == text.language()).unwrap_or(0);
        return page.dial(row, label, text.get("language-name"), |is_forward| {
            Command::Speak(all[turned(at, all.len(), is_forward)].into())
        });
    };
    let value = in_words(page.situation.desk.settings.value(preference), page.kit);
    page.dial(row, label, value, |is_forward| Command::Adjust(preference, is_forward));
}

fn in_words(value: Value, kit: &Kit) -> String {
    let level = |quality: gv_resources::quality::Quality| {
        let level = quality.to_possible_value();
        let level = level.as_ref().map_or("", |it| it.get_name());
        kit.text.with("setting-level", &[("level", level.into())])
    };
    match value {
        Value::Switch(is_on) => kit.on_or_off(is_on),
        Value::Percent(percent) => kit.text.with("unit-percent", &[("value", percent.into())]),
        Value::Frames(frames) => kit.text.with("setting-frames", &[("frames", frames.into())]),
        Value::Quality(quality) => level(quality),
        Value::AutomaticQuality(gv_resources::quality::Quality::High) => {
            kit.text.with("setting-level", &[("level", "automatic".into())])
        }
        Value::AutomaticQuality(most) => {
            kit.text.with("setting-level-at-most", &[("name", level(most).into())])
        }
    }
}

fn control_name(control: Control, kit: &Kit) -> String {
    kit.text.get(&format!("control-{}", control.as_ref()))
}

fn clash_in_words(source: Source, displaced: &[Displaced], kit: &Kit) -> String {
    let changes = displaced.iter().map(|it| {
        let control = ("control", control_name(it.control, kit).into());
        match it.replacement {
            Some(key) => kit.text.with("settings-swapped", &[control, ("key", key.name().into())]),
            None => kit.text.with("settings-unbound", &[control]),
        }
    });
    let heading = kit.text.with("settings-clash", &[("key", source.name().into())]);
    std::iter::once(heading).chain(changes).collect::<Vec<_>>().join("\n")
}

fn add_binding<'a>(row: Widget<'a>, control: Control, page: &mut Page<'a>) {
    let (text, bindings) = (&page.kit.text, &page.situation.desk.settings.controls);
    row.child("control").set_text(control_name(control, page.kit));
    row.child("sockets").list(Socket::VARIANTS, |button, &socket| {
        button.child("label").set_text(match bindings.source(control, socket) {
            _ if page.place.awaited == Some((control, socket)) => text.get("settings-press"),
            Some(source) => source.name(),
            None => "–".into(),
        });
        page.add(button, Action::Await(control, socket));
    });
    page.end_row();
}
