//! The results screen: the run's outcome, score breakdown and statistics.

use super::{
    earnings,
    outcome::{self, is_won},
};
use crate::ui::{
    Command, UiAssets,
    layouts::icons::StockIcon,
    menu::builder::MenuBuilder,
    names::show_pairs,
    widgets::{chart, motion, perks, widget::Widget},
};
use gv_rules::{content::Owner, run::Run};
use gv_storage::home::{FinishedRun, League};

const TABS: [&str; 2] = ["title-feats", "results-details"];

/// Describes what the run earned: its rank, league, bonus objectives, gold and unlocked tier.
fn rewards_text(finish: &FinishedRun, menu: &MenuBuilder) -> String {
    let (text, placing) = (&menu.assets.text, finish.last_placing());
    let run = menu.ctx.run;
    let rank = placing.rank.map(|rank| match rank {
        0 if run.trial().is_some() && !is_won(run) => text.get("results-best-try"),
        _ => text.with("results-rank", &[("rank", (rank + 1).into())]),
    });
    let league = match placing.table.league {
        League::Ordinary => None,
        League::Modded => Some(text.get("results-modded")),
        League::Helped if finish.earned_in != League::Helped => Some(text.get("results-assisted")),
        League::Helped => Some(text.get("results-helped")),
    };
    let gold =
        (finish.gold > 0).then(|| text.with("results-banked", &[("gold", finish.gold.into())]));
    let tier = finish.opened_tier.map(|tier| text.with("results-tier", &[("tier", tier.into())]));
    let bonuses = run.trial().map(|trial| trial.bonuses).filter(|(_, all)| *all > 0);
    let bonuses = bonuses.map(|(done, all)| {
        text.with("results-bonuses", &[("done", done.into()), ("all", all.into())])
    });
    let lines: Vec<_> = [rank, league, bonuses, gold, tier].into_iter().flatten().collect();
    lines.join("\n")
}

/// Shows a score that counts up.
fn fill_podium(menu: &MenuBuilder) {
    const COUNT_UP_SECONDS: f32 = 1.2;
    let (root, run, age) = (menu.root, menu.ctx.run, menu.ctx.screen_age);
    motion::spin(root.child("rays"), age);
    motion::twinkle(root.child("sparkles"), age);
    let points = run.score().points();
    let uncounted = points as f64 * f64::from(1.0 - motion::ease_out(age, COUNT_UP_SECONDS));
    root.child("score").set_text(menu.assets.text.number(points.saturating_sub(uncounted as u64)));
}

/// The tutorial leads on to a real run. Any other run offers another like it.
fn fill_buttons(menu: &mut MenuBuilder) {
    let (text, run) = (&menu.assets.text, menu.ctx.run);
    let trials = &run.content().trials;
    let trial = run.setup().trial.as_ref().and_then(|id| trials.find(id));
    let is_tutorial = trial.is_some_and(|id| trials[id].tutorial);
    let (label, command) = match trial {
        _ if is_tutorial => ("results-real-run", Command::StartRealRun),
        Some(_) if !is_won(run) => ("results-retry", Command::Start),
        _ => ("results-again", Command::Start),
    };
    menu.start_at_next();
    menu.button("again", Some(command)).child("label").set_text(text.get(label));
    fill_retry(is_tutorial && !is_won(run), menu);
    menu.optional_button("setup", trial.is_none().then_some(Command::NewRun));
    let replay = menu.ctx.user.finish.as_ref().and_then(|it| it.replay.clone());
    menu.button("watch", replay.map(Command::Watch));
    menu.button("title", Some(Command::Title));
}

/// The button starts a lost tutorial again, or goes back to before the last boss.
fn fill_retry(is_lost_tutorial: bool, menu: &mut MenuBuilder) {
    let (assets, text) = (menu.assets, &menu.assets.text);
    let time = menu.ctx.retry_time.filter(|_| !is_lost_tutorial);
    let command = time.map(|_| Command::Retry).or(is_lost_tutorial.then_some(Command::Start));
    let button = menu.optional_button("retry", command);
    button.optional("retry_icon").set_icon(assets.icons.stock(StockIcon::Retry));
    // A mod's older layout has only one line on the button.
    let has_caveat = button.optional("caveat").show(time.is_some()).exists();
    let message = if has_caveat { "results-retry-from" } else { "results-retry-helped" };
    button.child("label").set_text(match time {
        Some(time) => text.with(message, &[("time", text.clock(time).into())]),
        None => text.get("results-retry"),
    });
}

/// One tab has the feats, and the other the kills and the chart. A mod's older layout has only those.
fn fill_tabs(menu: &mut MenuBuilder) {
    let root = menu.root;
    if root.find("tabs").is_some() {
        let feats = (menu.tabs(&TABS) == 0).then_some(&*menu);
        root.child("earned").show_with(feats, earnings::fill_earned);
        root.child("ahead").show_with(feats, earnings::fill_nearest);
        root.child("slain").show(feats.is_none());
        root.child("history").show(feats.is_none());
    }
}

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (root, assets, run) = (menu.root, menu.assets, menu.ctx.run);
    let finish = menu.ctx.user.finish.as_ref();
    fill_tabs(menu);
    fill_buttons(menu);
    root.child("honours").set_text(finish.map(|it| rewards_text(it, menu)).unwrap_or_default());
    let (text, content, tally, score) = (&assets.text, run.content(), run.tally(), run.score());
    outcome::fill(menu);
    chart::fill(root.child("chart"), assets, run);
    let mut kill_counts: Vec<_> = content
        .monsters
        .iter()
        .map(|(id, _)| (id, tally.kills(id)))
        .filter(|it| it.1 > 0)
        .collect();
    kill_counts.sort_by_key(|&(_, kills)| std::cmp::Reverse(kills));
    show_pairs(
        root.child("kills"),
        kill_counts
            .into_iter()
            .map(|(id, kills)| (assets.monster_name(id, content), text.number(kills))),
    );
    fill_podium(menu);
    root.child("seed").set_text(text.with("seed", &[("seed", run.seed().to_string().into())]));

    let kills = |is_boss| {
        content
            .monsters
            .iter()
            .filter(|(_, it)| it.boss.is_some() == is_boss)
            .map(|(id, _)| tally.kills(id))
            .sum()
    };
    let dodges = [("perfect", tally.perfect_dodges.into()), ("all", tally.dodges.into())];
    assets.show_facts(
        root.child("facts"),
        [
            ("results-time", text.clock(run.now())),
            ("results-level", text.number(run.experience().level.into())),
            ("results-kills", text.number(kills(false))),
            ("results-bosses", text.number(kills(true))),
            ("results-perfect", text.with("results-dodges", &dodges)),
        ]
        .into_iter()
        .chain(score.at_victory.map(|it| ("results-won-with", text.number(it)))),
    );
    let [from_kills, from_focus, from_bosses, lost] = rounded_to_their_sum([
        score.from_kills,
        score.from_focus,
        score.from_bosses,
        -(score.lost + score.bounty),
    ]);
    let points = |id, points: i64| match points.unsigned_abs() {
        0 => text.number(0),
        points => text.with(id, &[("points", text.number(points).into())]),
    };
    assets.show_facts(
        root.child("sources"),
        [
            ("results-from-kills", points("results-gained", from_kills)),
            ("results-from-focus", points("results-gained", from_focus)),
            ("results-from-bosses", points("results-gained", from_bosses)),
            ("results-lost", points("results-taken", lost)),
        ]
        .into_iter()
        .chain(
            (score.site_bonus > 0.0)
                .then(|| ("results-site-bonus", assets.bonus(score.site_bonus))),
        ),
    );

    fill_damage(root.child("damage"), assets, run);
    assets.show_artifacts(root.optional("build"), run);
    perks::fill(root.optional("perks"), perks::gained(run), assets, run, |_, _| {});
}

/// Rounds the running total and not each part, so that the parts add up to the rounded whole.
fn rounded_to_their_sum<const N: usize>(parts: [f64; N]) -> [i64; N] {
    let mut total = 0.0_f64;
    parts.map(|part| {
        let before = total.round();
        total += part;
        (total.round() - before) as i64
    })
}

/// Lists what dealt the most damage. If there are too few rows, the last one sums the rest.
fn fill_damage(list: Widget, assets: &UiAssets, run: &Run) {
    let (tally, rows) = (run.tally(), list.items().count());
    let of_artifacts =
        run.content().artifacts.iter().map(|(id, _)| (Owner::Artifact(id), tally.damage(id)));
    let all = of_artifacts.chain(tally.other_damage.iter().copied()).filter(|it| it.1 > 0.0);
    let mut dealt: Vec<_> = all.map(|(owner, damage)| (Some(owner), damage)).collect();
    dealt.sort_by(|a, b| b.1.total_cmp(&a.1));
    if dealt.len() > rows {
        let rest = dealt.drain(rows.saturating_sub(1)..).map(|it| it.1).sum();
        dealt.push((None, rest));
    }
    let most = dealt.iter().map(|it| it.1).fold(0.0, f64::max);
    list.list(dealt, |row, (owner, damage)| {
        if let Some(owner) = owner {
            assets.show_owner(row, owner, run);
        } else {
            row.child("icon").set_icon(None);
            row.child("name").set_text(assets.text.get("results-other-damage"));
            row.child("level").set_text("");
            row.optional("mark").show(false);
        }
        row.child("value").set_text(assets.text.number(damage as u64));
        row.child("fill").set_fill((damage / most) as f32);
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lines_of_the_score_add_up_to_it_and_nothing_stays_nothing() {
        assert_eq!(rounded_to_their_sum([10.4, 20.4, 0.0, -5.0]), [10, 21, 0, -5]);
    }
}
