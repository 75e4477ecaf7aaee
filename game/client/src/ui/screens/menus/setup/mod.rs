//! The setup screen, which selects the next run's hero, outfit, arena, mode, danger and seed, and
//! sells unlocks.

mod arena;
mod tiers;

use crate::{
    state::{SetupOption, cycle_index},
    ui::{
        Command, Screen,
        colours::SILHOUETTE,
        layouts::icons::StockIcon,
        map,
        menu::builder::{Action, MenuBuilder},
        names::show_pairs,
        widgets::{entry::main_stats, feat, widget::Widget},
    },
};
use fyrox::core::color::Color;
use gv_rules::{
    career::{Access, Progress},
    content::{Hero, Id, Outfit, Owner, Unlock},
};
use gv_storage::home::{Board, League, TableKey};

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (root, assets, plan) = (menu.root, menu.assets, menu.ctx.plan);
    let (content, profile, text) = (plan.content(), menu.ctx.user.home.profile(), &assets.text);
    let is_daily = plan.daily().is_some();
    let mut heroes: Vec<_> = content.heroes.iter().map(|(id, _)| id).collect();
    heroes.sort_by_cached_key(|&id| {
        content.unlock_order(&Unlock::Hero(content.heroes.name(id).into()))
    });
    let chosen = heroes.iter().position(|&id| id == plan.hero()).unwrap_or(0);
    let capacity = root.child("heroes").items().count().max(1);
    let first = chosen / capacity * capacity;
    root.child("heroes").list(&heroes[first..], |card, &hero| fill_hero(card, hero, menu));
    if let Some(strip) = root.find("summary") {
        fill_summary(strip, plan.hero(), menu);
    }
    fill_outfits(root.optional("outfit"), menu);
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
        (
            SetupOption::Tier,
            "setup-danger",
            text.with("setup-tier", &tier),
            tiers::description(menu),
        ),
    ];
    let selectors = selectors.into_iter().take(if is_daily { 1 } else { 3 });
    let mut is_choosing_tier = false;
    root.child("dials").list(selectors, |row, (option, label, value, description)| {
        is_choosing_tier |= option == SetupOption::Tier && menu.is_next_in_focus();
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
    root.child("about").set_text(if has_notes { assets.arena_goal(arena, content) } else { about });
    fill_map(root.optional("map"), menu);
    let has_tiers = is_choosing_tier && !content.rules.danger.tiers.is_empty();
    root.optional("tiers").show_with(has_tiers.then_some(&*menu), tiers::fill_ladder);
    root.optional("arena").show_with((!has_tiers).then_some(&*menu), arena::fill_picture);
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
    fill_start(plan.first_locked(progress), menu);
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

/// Adds the selector of the hero's outfits, in the order in which they open.
fn fill_outfits<'a>(selector: Widget<'a>, menu: &mut MenuBuilder<'a>) {
    let (assets, plan, content) = (menu.assets, menu.ctx.plan, menu.ctx.plan.content());
    let unlock = |id: Id<Outfit>| Unlock::Outfit(content.outfits.name(id).into());
    let own = content.outfits.iter().filter(|(_, it)| it.hero.id() == plan.hero());
    let mut outfits = Vec::from_iter(std::iter::once(None).chain(own.map(|(id, _)| Some(id))));
    outfits.sort_by_cached_key(|outfit| outfit.map(|id| content.unlock_order(&unlock(id))));
    if !selector.exists() {
        return;
    }
    let chosen = plan.outfit(progress(menu));
    let at = outfits.iter().position(|it| *it == chosen).unwrap_or(0);
    let count = [("nth", (at + 1).into()), ("all", outfits.len().into())];
    let name = chosen.map_or_else(
        || assets.text.get("setup-own-look"),
        |id| assets.unlock_name(&unlock(id), content),
    );
    // It stays for a hero with no outfits too, so that the focus doesn't move.
    menu.selector(selector, assets.text.with("setup-outfit", &count), name, |is_forward| {
        Command::TryOutfit(outfits[cycle_index(at, outfits.len(), is_forward)])
    });
    let about = chosen.map(|id| assets.outfit_description(content.outfits.name(id), content));
    menu.root.child("outfit_note").set_text(about.unwrap_or_default());
}

/// Shows the selected arena's shape, and what it takes while it is locked.
fn fill_map(widget: Widget, menu: &MenuBuilder) {
    let plan = menu.ctx.plan;
    map::show_arena(widget, menu.assets, plan.arena(), plan.content());
    let arena = plan.daily().is_none().then(|| Unlock::Arena(plan.arena().id.clone()));
    fill_lock(widget.child("locked"), arena.as_ref(), menu);
}

/// Shows the price of something that is locked, or how far the feat is that opens it.
fn fill_lock(tag: Widget, what: Option<&Unlock>, menu: &MenuBuilder) {
    let (assets, content, progress) = (menu.assets, menu.ctx.plan.content(), progress(menu));
    let terms = what.and_then(|what| match progress.access(what, content) {
        Access::Open => None,
        Access::NeedsGold(price) => Some((StockIcon::Lock, assets.gold(price.into()))),
        Access::NeedsFeat(id) => {
            let status = progress.feat_status(id, content);
            // The tag has no room for large numbers.
            let figures = match status.goal < 100 {
                true => assets.feat_figures(&content.feats[id], status),
                false => assets.percentage(status.share().min(0.99)),
            };
            Some((StockIcon::FeatLocked, figures))
        }
    });
    tag.show_with(terms, |tag, (icon, words)| {
        tag.child("lock").set_icon(assets.icons.stock(icon));
        tag.child("price").set_text(words);
    });
}

/// The button starts the run, or buys what is locked. The feat that is needed takes its place.
fn fill_start(locked: Option<Unlock>, menu: &mut MenuBuilder) {
    let (root, assets, progress) = (menu.root, menu.assets, progress(menu));
    let (text, content) = (&assets.text, menu.ctx.plan.content());
    let access = locked.as_ref().map_or(Access::Open, |what| progress.access(what, content));
    let name = locked.as_ref().map(|what| assets.unlock_name(what, content)).unwrap_or_default();
    let (label, action) = match (locked, access) {
        (Some(what), Access::NeedsGold(price)) => {
            let terms = [("name", name.into()), ("gold", price.into())];
            if u64::from(price) <= progress.gold {
                (text.with("setup-unlock", &terms), Command::Unlock(what).into())
            } else {
                (text.with("setup-locked", &terms), Action::FocusOnly)
            }
        }
        (_, Access::NeedsFeat(id)) => {
            let terms = [("name", name.into()), ("feat", assets.feat_name(id, content).into())];
            (text.with("setup-needs-feat", &terms), Action::FocusOnly)
        }
        _ => (text.get("setup-start"), Command::Start.into()),
    };
    // A mod's older layout has no card, and names the feat on the button.
    let card = root.optional("needed");
    let needed =
        if let (Access::NeedsFeat(id), true) = (access, card.exists()) { Some(id) } else { None };
    card.show_with(needed, |card, id| {
        card.child("why").set_text(&label);
        feat::fill(card, id, progress, assets, content);
    });
    let button = root.child("start").show(needed.is_none());
    root.optional("purse").show(needed.is_none());
    button.set_opacity(if action == Action::FocusOnly { 0.55 } else { 1.0 });
    button.child("label").set_text(label);
    menu.start_at_next();
    menu.add(if needed.is_some() { card } else { button }, action);
}

fn fill_hero(card: Widget, id: Id<Hero>, menu: &MenuBuilder) {
    let (assets, plan) = (menu.assets, menu.ctx.plan);
    let (content, progress) = (plan.content(), progress(menu));
    let (name, is_chosen) = (content.heroes.name(id), id == plan.hero());
    card.child("chosen").show(is_chosen);
    let outfit = if is_chosen { plan.outfit(progress) } else { progress.outfit(id, content) };
    assets.show_hero(card, id, outfit.map(|id| &content.outfits[id]), content);
    card.child("name").set_text(assets.hero_name(name, content));
    let figures = Owner::Hero(id).figures(1, content);
    card.optional("dodge").set_text(assets.dodge_description(id, &figures, content));
    card.optional("rule").set_text(assets.description(Owner::Hero(id), &figures, content));
    let hero = plan.daily().is_none().then(|| Unlock::Hero(name.into()));
    let outfit = outfit.map(|id| Unlock::Outfit(content.outfits.name(id).into()));
    let locked = hero.into_iter().chain(outfit).find(|what| !progress.has(what, content));
    for picture in ["figure", "portrait"].map(|name| card.child(name)) {
        picture.set_tint(if locked.is_some() && !is_chosen { SILHOUETTE } else { Color::WHITE });
    }
    fill_lock(card.child("locked"), locked.as_ref(), menu);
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
