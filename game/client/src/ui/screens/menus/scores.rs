//! The profile's score tables, one at a time, and its lifetime statistics.

use crate::{
    state::cycle_index,
    ui::{
        Command, UiAssets,
        menu::builder::{Action, MenuBuilder},
        names::show_pairs,
        widgets::widget::Widget,
    },
};
use gv_rules::{
    career::Progress,
    content::{Content, Counter, Owner},
    replay::{Header, RULES_VERSION},
    run::Outcome,
};
use gv_storage::home::{Board, League, Row};

const LEAGUES: [League; 3] = [League::Ordinary, League::Modded, League::Helped];
/// The last tab is shown only once modded play has its own progress.
const TABS: [&str; 5] = [
    "scores-ordinary",
    "scores-modded",
    "scores-helped",
    "scores-lifetime",
    "scores-lifetime-modded",
];

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (root, profile) = (menu.root, menu.ctx.user.home.profile());
    let lifetimes = Vec::from_iter([&profile.ordinary].into_iter().chain(&profile.modded));
    let tab = menu.tabs(&TABS[..LEAGUES.len() + lifetimes.len()]);
    root.child("tables")
        .show_with(LEAGUES.get(tab), |widget, league| fill_tables(widget, league, menu));
    let progress = tab.checked_sub(LEAGUES.len()).and_then(|nth| lifetimes.get(nth));
    root.child("lifetime").show_with(progress, |widget, it| fill_lifetime(widget, it, menu));
    menu.footer(0, 1);
}

fn fill_tables<'a>(widget: Widget<'a>, league: &League, menu: &mut MenuBuilder<'a>) {
    let (assets, home, content) = (menu.assets, &menu.ctx.user.home, menu.ctx.run.content());
    let mut tables: Vec<_> =
        home.profile().tables.iter().filter(|it| it.key.league == *league).collect();
    // The most recently played table comes first.
    tables.sort_by_key(|table| std::cmp::Reverse(table.rows.iter().map(|row| row.date).max()));
    let at = menu.state.selectors[0].min(tables.len().saturating_sub(1));
    widget.child("empty").show(tables.is_empty());
    widget.child("table").show_with(tables.get(at), |selector, table| {
        let count = [("leaf", (at + 1).into()), ("leaves", tables.len().into())];
        let label = assets.text.with("scores-table", &count);
        menu.selector(
            selector,
            label,
            board_name(&table.key.board, assets, content),
            |is_forward| Action::Selector(0, cycle_index(at, tables.len(), is_forward)),
        );
    });
    let rows = tables
        .get(at)
        .into_iter()
        .flat_map(|table| table.rows.iter().map(|row| (&table.key.board, row)));
    widget.child("rows").list((1..).zip(rows), |line, (rank, (board, row))| {
        line.child("rank").set_text(assets.text.number(rank));
        line.child("outcome").set_text(outcome_name(row.outcome, board, assets));
        fill_row(line, row, assets, content);
        let replay = home.replay_of(row);
        line.child("play").show(replay.is_some());
        menu.add(line, replay.map_or(Action::FocusOnly, |path| Command::Watch(path).into()));
        menu.end_row();
    });
}

pub(super) fn board_name(board: &Board, assets: &UiAssets, content: &Content) -> String {
    let of_mode = |id, mode: &str, hero: &str, tier: u32, arena: &str| {
        let (mode, hero) = (assets.mode_name(mode, content), assets.hero_name(hero, content));
        let board = assets
            .text
            .with(id, &[("mode", mode.into()), ("hero", hero.into()), ("tier", tier.into())]);
        assets.text.with(
            "board-arena",
            &[("board", board.into()), ("arena", assets.arena_name(arena, content).into())],
        )
    };
    match board {
        Board::Mode { mode, hero, tier, arena } => of_mode("board-mode", mode, hero, *tier, arena),
        Board::Endless { mode, hero, tier, arena } => {
            of_mode("board-endless", mode, hero, *tier, arena)
        }
        Board::Daily { date } => {
            assets.text.with("board-daily", &[("date", date.to_string().into())])
        }
        Board::Trial { trial } => {
            assets.text.with("board-trial", &[("trial", assets.trial_name(trial, content).into())])
        }
    }
}

/// Returns the endless board for a run that continued after its win, and otherwise the run's own.
pub(super) fn board_reached(header: &Header, content: &Content) -> Board {
    let is_beaten = |(boss, _)| header.results.kills.contains_key(content.monsters.name(boss));
    let has_won =
        header.trial.is_none() && content.final_boss(&header.arena).is_some_and(is_beaten);
    if has_won && header.results.outcome != Outcome::Victory {
        Board::endless(header)
    } else {
        Board::of(header)
    }
}

/// Says why a run is not in the ordinary tables, if it isn't.
pub(super) fn league_name(header: &Header, assets: &UiAssets) -> Option<String> {
    Some(assets.text.get(match League::of(header) {
        League::Ordinary => return None,
        League::Modded => "scores-modded",
        League::Helped if header.is_helped => "scores-helped",
        League::Helped => "scores-assisted",
    }))
}

pub(super) fn outcome_name(outcome: Outcome, board: &Board, assets: &UiAssets) -> String {
    assets.text.get(match outcome {
        Outcome::Running => "outcome-running",
        // A trial can also be lost with the hero alive, when time runs out or the totem falls.
        Outcome::Dead if matches!(board, Board::Trial { .. }) => "outcome-failed",
        Outcome::Dead => "outcome-dead",
        Outcome::Victory => "outcome-victory",
    })
}

fn fill_row(line: Widget, row: &Row, assets: &UiAssets, content: &Content) {
    line.child("portrait").set_icon(assets.icons.of_hero(&row.hero, content));
    line.child("name").set_text(assets.player_name(&row.name));
    line.child("score").set_text(assets.text.number(row.score));
    line.child("time").set_text(assets.text.clock(row.ticks));
    line.child("date").set_text(row.date.to_string());
    line.optional("rules").show_with(
        (row.rules < RULES_VERSION).then_some(row.rules),
        |mark, version| {
            mark.set_text(assets.text.with("scores-older-rules", &[("version", version.into())]))
        },
    );
    let held = Vec::from_iter(row.build.iter().filter_map(|grant| grant.find(content).ok()));
    let show = |icon: Widget, owner| icon.set_icon(assets.icons.of_owner(owner, content));
    // An artifact that took a mastery is shown by the mastery's icon.
    let as_held = |artifact: Owner| {
        let is_of_it = |it: &&Owner| it.artifact(content) == artifact.artifact(content);
        held.iter().rfind(is_of_it).copied().unwrap_or(artifact)
    };
    let artifacts = held.iter().copied().filter(|it| matches!(it, Owner::Artifact(_)));
    line.child("build").list(artifacts.map(as_held), show);
    let mutations = held.iter().copied().filter(|it| matches!(it, Owner::Mutation(_)));
    line.optional("mutations").list(mutations, show);
}

fn fill_lifetime(widget: Widget, progress: &Progress, menu: &MenuBuilder) {
    let (assets, text, content) = (menu.assets, &menu.assets.text, menu.ctx.run.content());
    let life = &progress.totals;
    let total = |counter| text.number(life.total(counter));
    let minutes = life.total(Counter::Seconds) / 60;
    let played = [("hours", (minutes / 60).into()), ("minutes", (minutes % 60).into())];
    let dodges =
        [("perfect", total(Counter::PerfectDodges).into()), ("all", total(Counter::Dodges).into())];
    let feats = content.feats.iter().filter(|(id, _)| progress.has_feat(*id, content)).count();
    assets.show_facts(
        widget.child("totals"),
        [
            ("lifetime-runs", total(Counter::Runs)),
            ("lifetime-wins", total(Counter::Wins)),
            ("lifetime-time", text.with("lifetime-hours", &played)),
            ("lifetime-gold", total(Counter::Gold)),
            ("results-kills", total(Counter::Kills)),
            ("results-perfect", text.with("results-dodges", &dodges)),
            ("lifetime-feats", assets.fraction(feats, content.feats.iter().len())),
            ("lifetime-score", total(Counter::Score)),
            ("lifetime-level", total(Counter::Level)),
            ("lifetime-streak", total(Counter::Streak)),
            ("lifetime-sites", total(Counter::Sites)),
            ("lifetime-contracts", total(Counter::Contracts)),
        ],
    );
    let largest_first = |mut tallies: Vec<(String, u64)>| {
        tallies.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        tallies.into_iter().map(|(name, count)| (name, text.number(count)))
    };
    let kills = life.each(Counter::Kills, "monsters").filter_map(|(id, count)| {
        Some((assets.monster_name(content.monsters.find(id)?, content), count))
    });
    show_pairs(widget.child("kills"), largest_first(kills.collect()));
    let held = life.each(Counter::Artifacts, "artifacts").filter_map(|(id, count)| {
        Some((assets.artifact_name(content.artifacts.find(id)?, content), count))
    });
    show_pairs(widget.child("favourites"), largest_first(held.collect()));
}
