//! Where the next run's hero, arena, mode, danger and seed are chosen, and what is locked is bought.

use crate::{
    state::{Setting, turned},
    ui::{
        Command, Screen,
        colours::SILHOUETTE,
        menu::page::{Action, Page},
        widgets::widget::Widget,
    },
};
use fyrox::core::color::Color;
use gv_rules::{
    content::{Figure, Hero, Id, Unit},
    time::ticks,
};
use gv_storage::home::{Board, League, Progress, TableKey, Unlock};

pub(crate) fn fill(page: &mut Page) {
    let (root, kit, plan) = (page.root, page.kit, page.situation.plan);
    let (content, profile, text) = (plan.content(), page.situation.desk.home.profile(), &kit.text);
    let is_daily = plan.daily().is_some();
    let mut heroes: Vec<_> = content.heroes.iter().map(|(id, _)| id).collect();
    heroes.sort_by_key(|&id| content.heroes[id].price);
    let chosen = heroes.iter().position(|&id| id == plan.hero()).unwrap_or(0);
    let room = root.child("heroes").items().count().max(1);
    let first = chosen / room * room;
    root.child("heroes").list(&heroes[first..], |card, &hero| fill_hero(card, hero, page));
    let cast = |is_forward| Command::Cast(heroes[turned(chosen, heroes.len(), is_forward)]);
    if !is_daily {
        page.add(root.child("cast"), cast(true)).back = Some(cast(false).into());
        page.end_row();
        for (card, &hero) in root.child("heroes").items().zip(&heroes[first..]) {
            page.add_for_mouse(card, Command::Cast(hero));
        }
    } else {
        // The row stays, so that the focus does.
        page.add(root.child("cast"), Action::Look);
        page.end_row();
    }

    let (mode_id, arena) = (content.modes.name(plan.mode()), &plan.arena().id);
    let progress = progress(page);
    let (mode, about) = match plan.daily() {
        Some(date) => (
            text.get("setup-daily"),
            text.with("setup-daily-about", &[("date", date.to_string().into())]),
        ),
        None => {
            let about = &content.modes[plan.mode()].description;
            (kit.mode_name(mode_id, content), text.of("modes", mode_id, "description", about))
        }
    };
    let bonus = (content.rules.danger.score_bonus * plan.tier() as f32 * 100.0).round();
    let tier = [
        ("tier", plan.tier().into()),
        ("bonus", bonus.into()),
        ("open", progress.highest_tier.into()),
    ];
    let dials = [
        (Setting::Mode, "setup-mode", mode, about.clone()),
        (
            Setting::Arena,
            "setup-arena",
            kit.arena_name(arena),
            text.of("scenes", arena, "description", ""),
        ),
        (Setting::Tier, "setup-danger", text.with("setup-tier", &tier), tier_description(page)),
    ];
    let dials = dials.into_iter().take(if is_daily { 1 } else { 3 });
    root.child("dials").list(dials, |row, (setting, label, value, description)| {
        row.child("note").set_text(description);
        let dial = row.find("control").unwrap_or(row);
        page.dial(dial, text.get(label), value, |is_forward| Command::Cycle(setting, is_forward))
    });
    let seed =
        plan.fixed_seed().map_or_else(|| text.get("setup-any-seed"), |seed| seed.to_string());
    page.button("seed", (!is_daily).then_some(Command::Open(Screen::Seed)))
        .child("value")
        .set_text(seed);
    page.end_row();

    // A mod's older layout has no notes under its dials, and describes the mode here.
    let has_notes = root.find("note").is_some();
    root.child("about").set_text(if has_notes { goal(page) } else { about });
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
    root.child("gold").set_text(banked_gold(page));
    let wanted = [
        (Unlock::Hero(hero.into()), kit.hero_name(hero, content)),
        (Unlock::Arena(arena.clone()), kit.arena_name(arena)),
    ];
    // The day's hero is lent to everyone.
    let locked = wanted.into_iter().find(|(what, _)| !is_daily && !progress.has(what, content));
    fill_start(locked, page);
    let leaves = if is_daily { 1 } else { heroes.len().div_ceil(room) };
    page.footer_at(chosen / room, leaves, |leaf| Command::Cast(heroes[leaf * room]).into());
}

/// The progress that the next run would draw on and add to.
fn progress<'a>(page: &Page<'a>) -> &'a Progress {
    page.situation.desk.home.profile().progress(page.situation.plan.is_modded())
}

pub(super) fn banked_gold(page: &Page) -> String {
    let gold = page.kit.gold(progress(page).gold);
    if page.situation.plan.is_modded() {
        page.kit.text.with("setup-modded-gold", &[("gold", gold.into())])
    } else {
        gold
    }
}

/// How a run in the chosen arena is won.
fn goal(page: &Page) -> String {
    let (kit, plan, content) = (page.kit, page.situation.plan, page.situation.plan.content());
    let Some((id, boss)) = content.final_boss(&plan.arena().id) else {
        return kit.text.get("setup-no-goal");
    };
    let (name, time) = (kit.monster_name(id, content), kit.text.clock(ticks(boss.appears)));
    kit.text.with("setup-goal", &[("boss", name.into()), ("time", time.into())])
}

/// All that the chosen tier and those below it do to monsters, and what a win would open.
fn tier_description(page: &Page) -> String {
    let (text, plan) = (&page.kit.text, page.situation.plan);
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
    if tier < progress(page).highest_tier || tier as usize >= danger.tiers.len() {
        return monsters;
    }
    format!("{monsters} {}", text.with("setup-tier-next", &[("tier", (tier + 1).into())]))
}

fn fill_start(locked: Option<(Unlock, String)>, page: &mut Page) {
    let (text, situation, button) = (&page.kit.text, page.situation, page.root.child("start"));
    let (label, action) = match locked {
        None => (text.get("setup-start"), Command::Start.into()),
        Some((what, name)) => {
            let price = what.price(situation.plan.content());
            let terms = [("name", name.into()), ("gold", price.into())];
            if u64::from(price) <= progress(page).gold {
                (text.with("setup-unlock", &terms), Command::Unlock(what).into())
            } else {
                (text.with("setup-locked", &terms), Action::Look)
            }
        }
    };
    button.set_opacity(if action == Action::Look { 0.55 } else { 1.0 });
    button.child("label").set_text(label);
    page.start_at_next();
    page.add(button, action);
}

fn fill_hero(card: Widget, id: Id<Hero>, page: &Page) {
    let (kit, plan, text) = (page.kit, page.situation.plan, &page.kit.text);
    let (content, progress) = (plan.content(), progress(page));
    let (hero, name, is_chosen) = (&content.heroes[id], content.heroes.name(id), id == plan.hero());
    card.child("chosen").show(is_chosen);
    kit.show_hero(card, id, content);
    card.child("name").set_text(kit.hero_name(name, content));
    card.child("description").set_text(text.of("heroes", name, "description", &hero.description));
    let is_locked = plan.daily().is_none() && !progress.has(&Unlock::Hero(name.into()), content);
    for picture in ["figure", "portrait"].map(|name| card.child(name)) {
        picture.set_tint(if is_locked && !is_chosen { SILHOUETTE } else { Color::WHITE });
    }
    card.child("locked").show_with(is_locked.then_some(hero.price), |tag, price| {
        tag.child("lock").set_icon(Some(kit.icons.lock()));
        tag.child("price").set_text(kit.gold(price.into()));
    });
    let stats = [
        ("max_hp", hero.stats.max_hp),
        ("max_mana", hero.stats.max_mana),
        ("speed", hero.stats.speed),
    ];
    let stats = stats.map(|(key, value)| Figure { key, value, unit: Unit::Plain });
    crate::ui::names::show_pairs(
        card.child("stats"),
        stats.map(|it| (kit.figure_name(it), text.figure(it))),
    );
    card.child("signature").show_with(hero.signature.as_ref(), |row, signature| {
        row.child("icon").set_icon(kit.icons.of(&content.artifacts[signature.id()].icon));
        row.child("artifact").set_text(kit.artifact_name(signature.id(), content));
    });
}
