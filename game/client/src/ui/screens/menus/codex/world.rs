//! The codex's pages about what is met in an arena: monsters, sites and traps.

use crate::ui::{
    UiAssets,
    widgets::entry::Page,
    wording::lines::{Comparison, Line, Lines},
};
use gv_rules::{
    arena::{Arena, Fixture},
    content::{Clause, Content, Figure, Id, Locomotion, Monster, Role, Site, Trap, Unit, Usage},
    time::ticks,
};

/// Returns the run time at which the monster first appears, in seconds.
pub(super) fn first_appearance(monster: &Monster) -> f32 {
    monster.boss.as_ref().map_or(monster.spawn.from, |boss| boss.appears)
}

pub(super) fn monster_page(
    id: Id<Monster>,
    arenas: &[&Arena],
    assets: &UiAssets,
    content: &Content,
) -> Page {
    let (monster, text) = (&content.monsters[id], &assets.text);
    let figures = [
        ("max_hp", monster.hp),
        ("damage", monster.attacks.iter().map(|attack| attack.damage).fold(0.0, f32::max)),
        ("speed", monster.speed),
        ("defence", monster.defence),
        ("score", monster.score),
    ];
    let figures = (figures.into_iter().filter(|it| it.1 > 0.0)).map(|(key, value)| Figure {
        key,
        value,
        unit: Unit::Plain,
    });
    let mut lines = assets.lines(&[Clause::of_figures(figures)], Comparison::None, content);
    lines.push(monster_homes(id, arenas, assets, content));
    behaviour(monster, assets).into_iter().for_each(|it| lines.push(remark(it)));
    let kind = match &monster.boss {
        Some(boss) if boss.is_final => "codex-final-boss",
        Some(_) => "codex-boss",
        None => "codex-monster",
    };
    Page {
        name: assets.monster_name(id, content),
        kind: text.with(kind, &[("time", text.clock(ticks(first_appearance(monster))).into())]),
        description: text.of(
            monster.kind(),
            content.monsters.name(id),
            "description",
            &monster.description,
        ),
        lines,
    }
}

/// Returns a line for each way in which a monster differs from one that just walks up.
fn behaviour(monster: &Monster, assets: &UiAssets) -> Vec<String> {
    let text = &assets.text;
    let traits = [
        ("codex-rushes", monster.role == Role::Bomber),
        ("codex-keeps-distance", monster.role == Role::Ranged),
        ("codex-flies", monster.movement == Locomotion::Fly),
        ("codex-burrows", monster.movement == Locomotion::Burrow),
        ("codex-flanks", monster.flanks > 0.0),
        ("codex-steals", monster.steals.is_some()),
    ];
    let guard = (monster.guard.iter())
        .map(|it| text.with("codex-guards", &[("share", assets.percentage(it.blocks).into())]));
    let phases =
        (2_u32..).zip(monster.boss.iter().flat_map(|boss| &boss.phases)).map(|(nth, it)| {
            let share = assets.percentage(it.hp_below);
            text.with("codex-phase", &[("phase", nth.into()), ("share", share.into())])
        });
    let traits = traits.into_iter().filter(|it| it.1).map(|(id, _)| text.get(id));
    traits.chain(guard).chain(phases).collect()
}

pub(super) fn site_page(
    id: Id<Site>,
    arenas: &[&Arena],
    assets: &UiAssets,
    content: &Content,
) -> Page {
    let (site, text, mut lines) = (&content.sites[id], &assets.text, Lines::default());
    lines.push(site_homes(id, arenas, assets, content));
    if site.recharge > 0.0 {
        lines.push(fact("codex-recharge", text.clock(ticks(site.recharge)), assets));
    }
    let (usage, amount) = match site.usage {
        Usage::Interact => ("codex-use-interact", 0.0),
        Usage::Pay { gold } => ("codex-use-pay", gold as f32),
        Usage::Stand { seconds, .. } => ("codex-use-stand", seconds),
        Usage::PerfectDodges { count, .. } => ("codex-use-dodges", count as f32),
        Usage::Guards { count, .. } => ("codex-use-guards", count as f32),
    };
    lines.push(Line::When(text.with(usage, &[("amount", amount.to_string().into())])));
    site.outcomes.iter().for_each(|it| lines.push(remark(assets.site_outcome(it, content))));
    Page {
        name: assets.site_name(id, content),
        kind: text.get(if site.secret { "codex-secret" } else { "codex-site" }),
        description: assets.site_description(id, content),
        lines,
    }
}

pub(super) fn trap_page(
    id: Id<Trap>,
    arenas: &[&Arena],
    assets: &UiAssets,
    content: &Content,
) -> Page {
    let (trap, name, text) = (&content.traps[id], content.traps.name(id), &assets.text);
    let figures = [
        Figure { key: "radius", value: trap.radius, unit: Unit::Metres },
        Figure { key: "period", value: trap.period, unit: Unit::Seconds },
    ];
    let mut lines = assets.lines(&[Clause::of_figures(figures)], Comparison::None, content);
    lines.push(fact("codex-trap-damage", assets.percentage(trap.damage), assets));
    lines.push(fact("codex-trap-monster-damage", assets.percentage(trap.monster_damage), assets));
    lines.push(trap_homes(id, arenas, assets, content));
    Page {
        name: assets.trap_name(id, content),
        kind: text.get("codex-trap"),
        description: text.of("traps", name, "description", &trap.description),
        lines,
    }
}

pub(super) fn monster_homes(
    id: Id<Monster>,
    arenas: &[&Arena],
    assets: &UiAssets,
    content: &Content,
) -> Line {
    homes(arenas, |it| content.monsters[id].spawn.arenas.allows(&it.id), assets, content)
}

pub(super) fn site_homes(
    id: Id<Site>,
    arenas: &[&Arena],
    assets: &UiAssets,
    content: &Content,
) -> Line {
    let site = &content.sites[id];
    let is_in = |arena: &Arena| {
        (site.count > 0 && site.arenas.allows(&arena.id))
            || has(&arena.sites, content.sites.name(id))
    };
    homes(arenas, is_in, assets, content)
}

pub(super) fn trap_homes(
    id: Id<Trap>,
    arenas: &[&Arena],
    assets: &UiAssets,
    content: &Content,
) -> Line {
    homes(arenas, |it| has(&it.traps, content.traps.name(id)), assets, content)
}

fn has(fixtures: &[Fixture], id: &str) -> bool {
    fixtures.iter().any(|it| it.id.eq_ignore_ascii_case(id))
}

/// Returns the line that names the arenas in which something is found.
pub(super) fn homes(
    arenas: &[&Arena],
    is_home: impl Fn(&Arena) -> bool,
    assets: &UiAssets,
    content: &Content,
) -> Line {
    let homes = arenas.iter().filter(|it| is_home(it));
    let names = Vec::from_iter(homes.map(|it| assets.arena_name(&it.id, content)));
    let words = match names.len() {
        0 => assets.text.get("codex-nowhere"),
        count if count > 1 && count == arenas.len() => assets.text.get("codex-everywhere"),
        _ => names.join(", "),
    };
    fact("codex-found-in", words, assets)
}

fn fact(label: &str, value: String, assets: &UiAssets) -> Line {
    Line::fact(assets.text.get(label), value)
}

fn remark(label: String) -> Line {
    Line::fact(label, String::new())
}
