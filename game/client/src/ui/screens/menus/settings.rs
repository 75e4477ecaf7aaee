//! The settings and key bindings. Each change is a command, so it takes effect at once.

use crate::{
    state::cycle_index,
    ui::{
        Command, UiAssets,
        menu::builder::{Action, MenuBuilder},
        widgets::widget::Widget,
    },
};
use clap::ValueEnum;
use gv_storage::settings::{
    BindingSlot, Control, Displaced, InputSource,
    Preference::{self, *},
    Value,
};
use strum::VariantArray;

const TABS: [&str; 5] = [
    "settings-general",
    "settings-picture",
    "settings-sound",
    "settings-controls",
    "settings-assists",
];
/// The preferences on each tab. The tab that has none holds the bindings.
const GROUPS: [&[Preference]; 5] = [
    &[UiScale, PotionThreshold, SwapSticks, StickDeadZone, Minimap, HighContrast],
    &[FullScreen, FrameCap, Quality, Shake, Flashes, DamageNumbers, EffectOpacity, Scanlines],
    &[MasterVolume, MusicVolume, EffectsVolume, InterfaceVolume],
    &[],
    ASSISTS,
];
const ASSISTS: &[Preference] = &[GameSpeed, PerfectWindow, DamageTaken];

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (root, tab) = (menu.root, menu.tabs(&TABS));
    let (mut help, bindings) = (menu.assets.text.get("settings-help"), root.child("bindings"));
    let group = Some(GROUPS[tab]).filter(|group| !group.is_empty());
    root.child("dials").show_with(group, |list, group| {
        // The language is first on the first tab, where someone who can't read the rest will find
        // it.
        let language = (tab == 0).then_some(None);
        list.list(
            language.into_iter().chain(group.iter().copied().map(Some)),
            |row, preference| {
                let key = preference.as_ref().map_or("language", AsRef::as_ref);
                if menu.is_next_in_focus() {
                    help = menu.assets.text.get(&format!("setting-{key}-help"));
                }
                add_selector(
                    row,
                    menu.assets.text.get(&format!("setting-{key}")),
                    preference,
                    menu,
                );
            },
        );
    });
    let (controls, capacity) =
        (if group.is_some() { 0 } else { Control::VARIANTS.len() }, bindings.items().count());
    root.child("controls").show(controls > 0);
    bindings.list(&Control::VARIANTS[menu.page_range(controls, capacity)], |row, &control| {
        add_binding(row, control, menu)
    });
    if controls > 0 {
        help = match &menu.state.conflict {
            Some((source, displaced)) => describe_conflict(*source, displaced, menu.assets),
            None if menu.state.awaited_binding.is_some() => {
                menu.assets.text.get("settings-press-help")
            }
            None => menu.assets.text.get("settings-controls-help"),
        };
    }
    if group == Some(ASSISTS) {
        help = format!("{help}\n\n{}", menu.assets.text.get("settings-assists-help"));
    }
    menu.button("reset", (controls > 0).then_some(Command::ResetBindings));
    root.child("help").set_text(help);
    menu.footer(controls, capacity);
}

fn add_selector<'a>(
    row: Widget<'a>,
    label: String,
    preference: Option<Preference>,
    menu: &mut MenuBuilder<'a>,
) {
    let text = &menu.assets.text;
    let Some(preference) = preference else {
        let all: Vec<_> = text.languages().collect();
        let at = all.iter().position(|it| *it == text.language()).unwrap_or(0);
        return menu.selector(row, label, text.get("language-name"), |is_forward| {
            Command::SetLanguage(all[cycle_index(at, all.len(), is_forward)].into())
        });
    };
    let value = describe_value(menu.ctx.user.settings.value(preference), menu.assets);
    menu.selector(row, label, value, |is_forward| Command::Adjust(preference, is_forward));
}

fn describe_value(value: Value, assets: &UiAssets) -> String {
    let level = |quality: gv_resources::quality::Quality| {
        let level = quality.to_possible_value();
        let level = level.as_ref().map_or("", |it| it.get_name());
        assets.text.with("setting-level", &[("level", level.into())])
    };
    match value {
        Value::Switch(is_on) => assets.on_or_off(is_on),
        Value::Percent(percent) => assets.text.with("unit-percent", &[("value", percent.into())]),
        Value::Frames(frames) => assets.text.with("setting-frames", &[("frames", frames.into())]),
        Value::Quality(quality) => level(quality),
        Value::AutomaticQuality(gv_resources::quality::Quality::High) => {
            assets.text.with("setting-level", &[("level", "automatic".into())])
        }
        Value::AutomaticQuality(highest) => {
            assets.text.with("setting-level-at-most", &[("name", level(highest).into())])
        }
    }
}

fn control_name(control: Control, assets: &UiAssets) -> String {
    assets.text.get(&format!("control-{}", control.as_ref()))
}

fn describe_conflict(source: InputSource, displaced: &[Displaced], assets: &UiAssets) -> String {
    let changes = displaced.iter().map(|it| {
        let control = ("control", control_name(it.control, assets).into());
        match it.replacement {
            Some(key) => {
                assets.text.with("settings-swapped", &[control, ("key", key.name().into())])
            }
            None => assets.text.with("settings-unbound", &[control]),
        }
    });
    let heading = assets.text.with("settings-clash", &[("key", source.name().into())]);
    std::iter::once(heading).chain(changes).collect::<Vec<_>>().join("\n")
}

fn add_binding<'a>(row: Widget<'a>, control: Control, menu: &mut MenuBuilder<'a>) {
    let (text, bindings) = (&menu.assets.text, &menu.ctx.user.settings.controls);
    row.child("control").set_text(control_name(control, menu.assets));
    row.child("sockets").list(BindingSlot::VARIANTS, |button, &slot| {
        button.child("label").set_text(match bindings.source(control, slot) {
            _ if menu.state.awaited_binding == Some((control, slot)) => text.get("settings-press"),
            Some(source) => source.name(),
            None => "–".into(),
        });
        menu.add(button, Action::AwaitBinding(control, slot));
    });
    menu.end_row();
}
