//! The moment of a hero, an arena, an outfit or mutations that a feat has opened or gold has bought.

use crate::{
    state::Opening,
    ui::{
        Command, UiAssets, map,
        menu::builder::MenuBuilder,
        widgets::{
            entry::{Page, main_stats},
            feat, motion,
            widget::Widget,
        },
        wording::lines::{Comparison, Lines},
    },
};
use gv_rules::{
    career::Access,
    content::{Clause, Content, Owner, Unlock},
};

/// The seconds by which each of several mutations is revealed after the last.
const STAGGER: f32 = 0.08;

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (root, assets) = (menu.root, menu.assets);
    let Some(reveals) = &menu.ctx.user.reveals else { return };
    let Some(all @ [first, others @ ..]) = reveals.current() else { return };
    root.child("heading").set_text(match others {
        [] => assets.of_unlock_kind("reveal-heading", &first.what),
        _ => assets.text.with("reveal-mutations", &[("count", all.len().into())]),
    });
    let is_alone = others.is_empty();
    root.child("single").show_with(is_alone.then_some(first), |it, one| fill_single(it, one, menu));
    root.child("group").show_with((!is_alone).then_some(all), |it, all| fill_group(it, all, menu));

    root.child("group_light").show_with(
        (!is_alone).then_some(menu.ctx.screen_age),
        |light, age| {
            motion::spin(light.child("rays"), age);
            motion::follow_reveal(light, age);
        },
    );

    let count = reveals.moments().count();
    menu.button("continue", Some(Command::NextReveal));
    menu.button("skip", (reveals.at + 1 < count).then_some(Command::Back));
    root.child("count").show(count > 1).set_text(assets.fraction(reveals.at + 1, count));
    menu.add_for_mouse(root.child("stage"), Command::NextReveal);
}

fn fill_single(widget: Widget, opening: &Opening, menu: &MenuBuilder) {
    let (assets, ctx, what) = (menu.assets, menu.ctx, &opening.what);
    let (content, age) = (ctx.run.content(), ctx.screen_age);
    fill_picture(widget.child("pictures"), what, menu);
    motion::spin(widget.child("rays"), age);
    motion::twinkle(widget.child("sparkles"), age);
    for part in ["light", "sparkles", "words"] {
        motion::follow_reveal(widget.child(part), age);
    }
    page(what, assets, content).show(widget.child("page"), usize::MAX, assets);
    widget.child("where").set_text(match ctx.progress().access(what, content) {
        Access::NeedsGold(price) => assets.text.with("reveal-for-sale", &[("gold", price.into())]),
        _ => assets.of_unlock_kind("reveal-where", what),
    });
    let feat = opening.feat.as_ref().and_then(|id| content.feats.find(id));
    widget
        .child("cause")
        .show_with(feat, |card, id| feat::fill(card, id, ctx.progress(), assets, content));
}

/// Shows a hero or an outfit as its figure, an arena as its map, and a mutation on a medal.
fn fill_picture(pictures: Widget, what: &Unlock, menu: &MenuBuilder) {
    let (assets, ctx, content) = (menu.assets, menu.ctx, menu.ctx.run.content());
    let wearer = match what {
        Unlock::Hero(id) => content.heroes.find(id).map(|hero| (hero, None)),
        Unlock::Outfit(id) => content.outfits.get(id).map(|it| (it.hero.id(), Some(it))),
        _ => None,
    };
    let arena = ctx
        .plan
        .arenas()
        .into_iter()
        .find(|it| matches!(what, Unlock::Arena(id) if id.eq_ignore_ascii_case(&it.id)));
    let shown = if let Some((hero, outfit)) = wearer {
        assets.show_hero(pictures, hero, outfit, content);
        "hero"
    } else if let Some(arena) = arena {
        map::show_arena(pictures.child("map"), assets, arena, ctx.plan.content());
        "map"
    } else {
        pictures.child("icon").set_icon(assets.icons.of_unlock(what, content));
        "emblem"
    };
    pictures.show_only_child(shown);
    pictures.child(shown).items().for_each(|layer| motion::reveal(layer, ctx.screen_age));
}

fn page(what: &Unlock, assets: &UiAssets, content: &Content) -> Page {
    match content.owners().find(|owner| owner.kind_and_id(content) == what.kind_and_id()) {
        // A hero's dodge and rule are said in words, so its other figures are left to the codex.
        Some(owner @ Owner::Hero(hero)) => {
            let stats = [Clause::of_figures(main_stats(&content.heroes[hero]))];
            let lines = assets.lines(&stats, Comparison::None, content);
            return Page { lines, ..Page::of(owner, assets, content) };
        }
        Some(owner) => return Page::of(owner, assets, content),
        None => {}
    }
    let (kind, description) = match what {
        Unlock::Arena(id) => {
            let lines = [assets.arena_description(id, content), assets.arena_goal(id, content)];
            (assets.text.get("reveal-arena"), lines.join("\n").trim().into())
        }
        Unlock::Outfit(id) => {
            let hero = content.outfits.get(id).map_or("", |it| content.heroes.name(it.hero.id()));
            let hero = [("hero", assets.hero_name(hero, content).into())];
            (assets.text.with("reveal-outfit", &hero), assets.outfit_description(id, content))
        }
        _ => Default::default(),
    };
    Page { name: assets.unlock_name(what, content), kind, description, lines: Lines::default() }
}

fn fill_group(grid: Widget, all: &[Opening], menu: &MenuBuilder) {
    let (assets, content) = (menu.assets, menu.ctx.run.content());
    // The rows are made even, so that four cards lie in a square.
    let columns = all.len().div_ceil(all.len().div_ceil(grid.columns()));
    let mut age = menu.ctx.screen_age;
    grid.list(all.chunks(columns), |row, openings| {
        row.list(openings, |card, Opening { what, feat }| {
            let Page { name, kind, description, .. } = page(what, assets, content);
            card.child("icon").set_icon(assets.icons.of_unlock(what, content));
            card.child("kind").set_text(kind);
            card.child("name").set_text(name);
            card.child("description").set_text(description);
            card.child("cause").show_with(
                feat.as_ref().and_then(|id| content.feats.find(id)),
                |line, id| {
                    let feat = [("feat", assets.feat_name(id, content).into())];
                    line.set_text(assets.text.with("reveal-by-feat", &feat))
                },
            );
            motion::reveal(card.child("icon"), age);
            motion::follow_reveal(card.child("words"), age);
            age -= STAGGER;
        });
    });
}
