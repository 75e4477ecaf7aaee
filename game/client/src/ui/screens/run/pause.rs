//! The pause menu, with the map, the hero's stats and build and the run's log.

use crate::ui::{
    Command, Screen, UiAssets, map,
    menu::builder::{Action, MenuBuilder},
    names::show_pairs,
    widgets::{entry, perks, widget::Widget},
};
use gv_rules::{
    content::{Figure, Owner, Unit},
    run::{Milestone, Run},
};

const TABS: [&str; 4] = ["pause-map", "pause-artifacts", "pause-mutations", "pause-blessings"];

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (root, assets, run) = (menu.root, menu.assets, menu.ctx.run);
    let has_sandbox = menu.ctx.user.has_sandbox && run.offer().is_none();
    menu.column([
        ("resume", Some(Command::Back)),
        ("restart", Some(Command::Start)),
        ("settings", Some(Command::Open(Screen::Settings))),
        ("codex", Some(Command::Open(Screen::Codex))),
    ]);
    menu.optional_button("feats", Some(Command::Open(Screen::Feats)));
    menu.end_row();
    menu.column([
        ("sandbox", has_sandbox.then_some(Command::Open(Screen::Sandbox))),
        ("give_up", Some(Command::GiveUp)),
        ("title", Some(Command::Title)),
    ]);
    let open = fill_build(menu);
    root.optional("record").show(open.is_none());
    root.optional("entry")
        .show_with(open, |page, owner| entry::show_held(page, owner, assets, run));
    root.child("seed")
        .set_text(assets.text.with("seed", &[("seed", run.seed().to_string().into())]));
    fill_stats(root.child("stats"), assets, run);
    perks::fill(root.optional("perks"), perks::gained(run), assets, run, |_, _| {});
    // A mod's older layout has this row in place of the perks.
    root.optional("blessings").list(run.blessings(), |icon, &it| {
        icon.set_icon(assets.icons.of(&run.content().effects[it].icon))
    });
    root.child("log_heading").show(!run.tally().milestones.is_empty());
    let latest_first = run.tally().milestones.iter().rev();
    show_pairs(
        root.child("log"),
        latest_first
            .map(|&(tick, milestone)| (line(milestone, assets, run), assets.text.clock(tick))),
    );
}

/// Shows the map or lists one tab of the build, and returns the part of that which has the focus.
fn fill_build(menu: &mut MenuBuilder) -> Option<Owner> {
    let (root, assets, run, list) =
        (menu.root, menu.assets, menu.ctx.run, menu.root.child("build"));
    // A mod's older layout has no map and no tabs, and its rows can't take the focus.
    let has_tabs = root.find("tabs").is_some();
    menu.end_pane();
    let first = usize::from(root.find("map").is_none());
    let tab = if has_tabs { first + menu.tabs(&TABS[first..]) } else { 1 };
    root.optional("map")
        .show_with((tab == 0).then_some(run), |it, run| map::show_run(it, assets, run));
    let held: Vec<_> = match tab {
        0 => Vec::new(),
        1 => run.artifacts().iter().map(|owned| owned.owner()).collect(),
        2 => run.mutations().iter().map(|&id| Owner::Mutation(id)).collect(),
        _ => std::iter::once(Owner::Hero(run.hero().kind))
            .chain(run.blessings().iter().map(|&id| Owner::Effect(id)))
            .collect(),
    };
    root.child("empty").show(tab > 0 && held.is_empty());
    let (capacity, mut open) = (list.items().count().max(1), None);
    list.list(&held[menu.page_range(held.len(), capacity)], |row, &owner| {
        fill_row(row, owner, assets, run);
        if has_tabs {
            open = open.or(menu.is_next_in_focus().then_some(owner));
            menu.add(row, Action::FocusOnly);
            menu.end_row();
        }
    });
    if has_tabs {
        menu.pager(
            root.child("leaves"),
            menu.state.page,
            held.len().div_ceil(capacity),
            Action::Page,
        );
    }
    open
}

/// An artifact with a mastery is described by the mastery, which may have replaced what it did.
fn fill_row(row: Widget, owner: Owner, assets: &UiAssets, run: &Run) {
    let owned = run.artifacts().iter().find(|owned| owned.owner() == owner);
    assets.show_owner(row, owner, run);
    row.child("description").set_text(assets.description_in(
        run,
        owner,
        owned.map_or(1, |it| it.level),
    ));
}

fn fill_stats(list: Widget, assets: &UiAssets, run: &Run) {
    let stats = &run.hero().stats;
    let bonus = |key, share: f32| (key, share * 100.0, Unit::PercentBonus);
    let usual = [
        // The HUD rounds HP up, so that a living hero never has 0.
        ("max_hp", stats.max_hp.ceil(), Unit::Plain),
        ("regeneration", stats.regeneration, Unit::Plain),
        ("mana_regeneration", stats.mana_regeneration, Unit::Plain),
        ("dodge_cost", stats.dodge_cost, Unit::Plain),
        ("speed", stats.speed, Unit::Plain),
        ("pickup_radius", stats.pickup_radius, Unit::Metres),
        bonus("power", stats.power - 1.0),
        ("critical_chance", stats.critical_chance * 100.0, Unit::Percent),
        ("evasion", stats.evasion * 100.0, Unit::Percent),
        ("defence", stats.defence, Unit::Plain),
    ];
    let if_changed = [
        bonus("site_bonus", run.score().site_bonus),
        bonus("damage_taken", stats.damage_taken - 1.0),
        bonus("healing", stats.healing - 1.0),
        bonus("fire_rate", stats.fire_rate - 1.0),
        bonus("area", stats.area - 1.0),
        bonus("luck", stats.luck - 1.0),
        bonus("score_gain", stats.score_gain - 1.0),
        bonus("xp_gain", stats.xp_gain - 1.0),
        bonus("gold_gain", stats.gold_gain - 1.0),
    ];
    let figures = usual.into_iter().chain(if_changed.into_iter().filter(|it| it.1 != 0.0));
    show_pairs(
        list,
        figures.map(|(key, value, unit)| {
            let figure = Figure { key, value, unit };
            (assets.figure_name(figure), assets.text.figure(figure))
        }),
    );
}

fn line(milestone: Milestone, assets: &UiAssets, run: &Run) -> String {
    let content = run.content();
    match milestone {
        Milestone::BossSpawn(boss) => assets
            .text
            .with("log-boss-spawn", &[("boss", assets.monster_name(boss, content).into())]),
        Milestone::BossDefeat(boss) => assets
            .text
            .with("log-boss-defeat", &[("boss", assets.monster_name(boss, content).into())]),
        Milestone::Combo(combo) => {
            assets.text.with("log-combo", &[("combo", assets.artifact_name(combo, content).into())])
        }
        Milestone::Site(site) => {
            assets.text.with("log-site", &[("site", assets.site_name(site, content).into())])
        }
        Milestone::MinuteEvent(minute_event) => assets.minute_event_name(minute_event, content),
    }
}
