//! The setup screen, which selects the next run's hero, arena, mode, danger and seed, and sells
//! unlocks.

use crate::{
    state::{SetupOption, cycle_index},
    ui::{
        Command, Screen,
        colours::SILHOUETTE,
        map,
        menu::builder::{Action, MenuBuilder},
        names::show_pairs,
        widgets::{entry::main_stats, widget::Widget},
    },
};
use fyrox::core::color::Color;
use gv_rules::{
    content::{Hero, Id, Owner},
    time::ticks,
};
use gv_storage::home::{Board, League, Progress, TableKey, Unlock};

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (root, assets, plan) = (menu.root, menu.assets, menu.ctx.plan);
    let (content, profile, text) = (plan.content(), menu.ctx.user.home.profile(), &assets.text);
    let is_daily = plan.daily().is_some();
    let mut heroes: Vec<_> = content.heroes.iter().map(|(id, _)| id).collect();
    heroes.sort_by_key(|&id| content.heroes[id].price);
    let chosen = heroes.iter().position(|&id| id == plan.hero()).unwrap_or(0);
    let capacity = root.child("heroes").items().count().max(1);
    let first = chosen / capacity * capacity;
    root.child("heroes").list(&heroes[first..], |card, &hero| fill_hero(card, hero, menu));
    if let Some(strip) = root.find("summary") {
        fill_summary(strip, plan.hero(), menu);
    }
    let select_hero =
        |is_forward| Command::SelectHero(heroes[cycle_index(chosen, heroes.len(), is_forward)]);
    if !is_daily {
        menu.add(root.child("cast"), select_hero(true)).back = Some(select_hero(false).into());
        menu.end_row();
        for (card, &hero) in root.child("heroes").items().zip(&heroes[first..]) {
            menu.add_for_mouse(card, Command::SelectHero(hero));
        }
    } else {
        // The row stays as an inactive target, so that the focus doesn't move.
        menu.add(root.child("cast"), Action::FocusOnly);
        menu.end_row();
    }

    let (mode_id, arena) = (content.modes.name(plan.mode()), &plan.arena().id);
    let progress = progress(menu);
    let (mode, about) = match plan.daily() {
        Some(date) => (
            text.get("setup-daily"),
            text.with("setup-daily-about", &[("date", date.to_string().into())]),
        ),
        None => {
            let about = &content.modes[plan.mode()].description;
            (assets.mode_name(mode_id, content), text.of("modes", mode_id, "description", about))
        }
    };
    let bonus = (content.rules.danger.score_bonus * plan.tier() as f32 * 100.0).round();
    let tier = [
        ("tier", plan.tier().into()),
        ("bonus", bonus.into()),
        ("open", progress.highest_tier.into()),
    ];
    let selectors = [
        (SetupOption::Mode, "setup-mode", mode, about.clone()),
        (
            SetupOption::Arena,
            "setup-arena",
            assets.arena_name(arena, content),
            assets.arena_description(arena, content),
        ),
        (SetupOption::Tier, "setup-danger", text.with("setup-tier", &tier), tier_description(menu)),
    ];
    let selectors = selectors.into_iter().take(if is_daily { 1 } else { 3 });
    root.child("dials").list(selectors, |row, (option, label, value, description)| {
        row.child("note").set_text(description);
        let selector = row.find("control").unwrap_or(row);
        menu.selector(selector, text.get(label), value, |is_forward| {
            Command::Cycle(option, is_forward)
        })
    });
    let seed =
        plan.fixed_seed().map_or_else(|| text.get("setup-any-seed"), |seed| seed.to_string());
    menu.button("seed", (!is_daily).then_some(Command::Open(Screen::Seed)))
        .child("value")
        .set_text(seed);
    menu.end_row();

    // A mod's older layout has no notes under its selectors, and describes the mode here.
    let has_notes = root.find("note").is_some();
    root.child("about").set_text(if has_notes { goal(menu) } else { about });
    fill_map(root.optional("map"), menu);
    let hero = content.heroes.name(plan.hero());
    let board = match plan.daily() {
        Some(date) => Board::Daily { date },
        None => Board::Mode {
            mode: mode_id.into(),
            hero: hero.into(),
            tier: plan.tier(),
            arena: arena.clone(),
        },
    };
    let best =
        profile.rows(&TableKey { league: League::unhelped(plan.is_modded()), board }).first();
    root.child("best").show_with(best, |line, row| {
        line.set_text(text.with("setup-best", &[("score", text.number(row.score).into())]))
    });
    root.child("gold").set_text(banked_gold(menu));
    let wanted = [
        (Unlock::Hero(hero.into()), assets.hero_name(hero, content)),
        (Unlock::Arena(arena.clone()), assets.arena_name(arena, content)),
    ];
    // The daily run's hero needs no unlocking.
    let locked = wanted.into_iter().find(|(what, _)| !is_daily && !progress.has(what, content));
    fill_start(locked, menu);
    let page_count = if is_daily { 1 } else { heroes.len().div_ceil(capacity) };
    menu.footer_at(chosen / capacity, page_count, |page| {
        Command::SelectHero(heroes[page * capacity]).into()
    });
}

/// Returns the progress, ordinary or modded, that the next run would use.
fn progress<'a>(menu: &MenuBuilder<'a>) -> &'a Progress {
    menu.ctx.user.home.profile().progress(menu.ctx.plan.is_modded())
}

pub(super) fn banked_gold(menu: &MenuBuilder) -> String {
    let gold = menu.assets.gold(progress(menu).gold);
    if menu.ctx.plan.is_modded() {
        menu.assets.text.with("setup-modded-gold", &[("gold", gold.into())])
    } else {
        gold
    }
}

/// Shows the selected arena's shape, and its price while it is locked.
fn fill_map(widget: Widget, menu: &MenuBuilder) {
    let (plan, content) = (menu.ctx.plan, menu.ctx.plan.content());
    map::show_arena(widget, menu.assets, plan.arena(), content);
    let arena = Unlock::Arena(plan.arena().id.clone());
    let is_locked = plan.daily().is_none() && !progress(menu).has(&arena, content);
    fill_price(widget.child("locked"), is_locked.then(|| arena.price(content)), menu);
}

fn fill_price(tag: Widget, price: Option<u32>, menu: &MenuBuilder) {
    tag.show_with(price, |tag, price| {
        tag.child("lock").set_icon(Some(menu.assets.icons.lock()));
        tag.child("price").set_text(menu.assets.gold(price.into()));
    });
}

/// Describes how a run in the selected arena is won.
fn goal(menu: &MenuBuilder) -> String {
    let (assets, plan, content) = (menu.assets, menu.ctx.plan, menu.ctx.plan.content());
    let Some((id, boss)) = content.final_boss(&plan.arena().id) else {
        return assets.text.get("setup-no-goal");
    };
    let (name, time) = (assets.monster_name(id, content), assets.text.clock(ticks(boss.appears)));
    assets.text.with("setup-goal", &[("boss", name.into()), ("time", time.into())])
}

/// Describes the combined effect of the selected tier and those below it, and what a win unlocks.
fn tier_description(menu: &MenuBuilder) -> String {
    let (text, plan) = (&menu.assets.text, menu.ctx.plan);
    let (danger, tier) = (&plan.content().rules.danger, plan.tier());
    let factors = danger.up_to(tier);
    let factors = [
        ("setup-tier-hp", factors.hp),
        ("setup-tier-numbers", factors.spawn_rate),
        ("setup-tier-damage", factors.damage),
        ("setup-tier-speed", factors.speed),
    ];
    let changes = factors.into_iter().filter_map(|(id, factor)| {
        let percent = ((factor - 1.0) * 100.0).round();
        let change = format!("{percent:+}").replace('-', "−");
        (percent != 0.0).then(|| text.with(id, &[("change", change.into())]))
    });
    let monsters = match Vec::from_iter(changes).join(", ") {
        changes if changes.is_empty() => text.get("setup-tier-usual"),
        changes => text.with("setup-tier-monsters", &[("changes", changes.into())]),
    };
    if tier < progress(menu).highest_tier || tier as usize >= danger.tiers.len() {
        return monsters;
    }
    format!("{monsters} {}", text.with("setup-tier-next", &[("tier", (tier + 1).into())]))
}

fn fill_start(locked: Option<(Unlock, String)>, menu: &mut MenuBuilder) {
    let (text, ctx, button) = (&menu.assets.text, menu.ctx, menu.root.child("start"));
    let (label, action) = match locked {
        None => (text.get("setup-start"), Command::Start.into()),
        Some((what, name)) => {
            let price = what.price(ctx.plan.content());
            let terms = [("name", name.into()), ("gold", price.into())];
            if u64::from(price) <= progress(menu).gold {
                (text.with("setup-unlock", &terms), Command::Unlock(what).into())
            } else {
                (text.with("setup-locked", &terms), Action::FocusOnly)
            }
        }
    };
    button.set_opacity(if action == Action::FocusOnly { 0.55 } else { 1.0 });
    button.child("label").set_text(label);
    menu.start_at_next();
    menu.add(button, action);
}

fn fill_hero(card: Widget, id: Id<Hero>, menu: &MenuBuilder) {
    let (assets, plan) = (menu.assets, menu.ctx.plan);
    let (content, progress) = (plan.content(), progress(menu));
    let (hero, name, is_chosen) = (&content.heroes[id], content.heroes.name(id), id == plan.hero());
    card.child("chosen").show(is_chosen);
    assets.show_hero(card, id, content);
    card.child("name").set_text(assets.hero_name(name, content));
    let figures = Owner::Hero(id).figures(1, content);
    card.optional("dodge").set_text(assets.dodge_description(id, &figures, content));
    card.optional("rule").set_text(assets.description(Owner::Hero(id), &figures, content));
    let is_locked = plan.daily().is_none() && !progress.has(&Unlock::Hero(name.into()), content);
    for picture in ["figure", "portrait"].map(|name| card.child(name)) {
        picture.set_tint(if is_locked && !is_chosen { SILHOUETTE } else { Color::WHITE });
    }
    fill_price(card.child("locked"), is_locked.then_some(hero.price), menu);
    // A mod's older layout has the summary on each card.
    if card.find("stats").is_some() {
        fill_summary(card, id, menu);
    }
}

/// Shows the hero's description, main stats and signature artifact.
fn fill_summary(widget: Widget, id: Id<Hero>, menu: &MenuBuilder) {
    let (assets, text, content) = (menu.assets, &menu.assets.text, menu.ctx.plan.content());
    let (hero, name) = (&content.heroes[id], content.heroes.name(id));
    widget.child("description").set_text(text.of("heroes", name, "description", &hero.description));
    show_pairs(
        widget.child("stats"),
        main_stats(hero).map(|it| (assets.figure_name(it), text.figure(it))),
    );
    widget.child("signature").show_with(hero.signature.as_ref(), |row, signature| {
        row.child("icon").set_icon(assets.icons.of(&content.artifacts[signature.id()].icon));
        row.child("artifact").set_text(assets.artifact_name(signature.id(), content));
    });
}
