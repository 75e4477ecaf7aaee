//! The rows that set the bots' results beside the game's targets.

use super::{
    arena,
    row::{Row, about, median, median_score, percent, percent_where, row},
    runs::{Runs, Start},
    sample::{CHECKPOINTS, Sample},
    variety,
};

pub(super) fn rows(runs: &Runs) -> Vec<Row> {
    let of_arena = arena::rows(&runs.arena, runs.of_bot("expert"), runs.of_bot("homebody"));
    if runs.counts.only_arena {
        return of_arena;
    }
    let won: Vec<_> = runs.of_expert().filter(|it| it.is_won()).map(|it| &it.draft).collect();
    let of_variety = variety::rows(&won, runs.of_expert().count(), &runs.content);
    [bot_rows(runs), opening_rows(runs), hero_rows(runs), of_variety, of_arena]
        .into_iter()
        .flatten()
        .collect()
}

fn perfect_dodge_percent(samples: &[Sample]) -> Option<f64> {
    let total =
        |count: fn(&Sample) -> u32| samples.iter().map(|sample| f64::from(count(sample))).sum();
    percent(total(|it| it.report.perfect_dodges), total(|it| it.report.dodges))
}

fn bot_rows(runs: &Runs) -> Vec<Row> {
    let [idle, novice, masher, coward, expert] =
        ["idle", "novice", "masher", "coward", "expert"].map(|bot| runs.of_bot(bot));
    let mut rows = vec![
        row(
            "idle.life",
            "idle: longest life, minutes",
            idle.iter().map(Sample::minutes).reduce(f64::max),
            0.0,
            2.0,
        ),
        row(
            "novice.life",
            "novice: median life, minutes",
            median(novice.iter().map(Sample::minutes)),
            4.0,
            9.0,
        ),
        row(
            "masher.perfect",
            "masher: perfect dodges, %",
            perfect_dodge_percent(masher),
            0.0,
            40.0,
        ),
        row(
            "masher.score",
            "masher: median score, % of expert's",
            percent(median_score(masher), median_score(expert)),
            0.0,
            60.0,
        ),
        row(
            "coward.score",
            "coward: median score, % of expert's",
            percent(median_score(coward), median_score(expert)),
            0.0,
            33.3,
        ),
        row("expert.wins", "expert: wins, %", percent_where(expert, Sample::is_won), 50.0, 85.0),
        row(
            "expert.perfect",
            "expert: perfect dodges, %",
            perfect_dodge_percent(expert),
            60.0,
            100.0,
        ),
        row(
            "expert.combo",
            "expert: a combo by 6:00, %",
            percent_where(expert, |it| it.first_combo.is_some_and(|at| at <= 360.0)),
            70.0,
            100.0,
        ),
    ];
    for (nth, &(minute, alive, level)) in CHECKPOINTS.iter().enumerate() {
        let reached = || expert.iter().filter_map(|sample| sample.checkpoints.get(nth));
        rows.extend(alive.map(|it| {
            about(
                format!("expert.alive.{minute}"),
                format!("expert: median alive at {minute}:00"),
                median(reached().map(|it| it.0)),
                it,
            )
        }));
        rows.extend(level.map(|it| {
            about(
                format!("expert.level.{minute}"),
                format!("expert: median level at {minute}:00"),
                median(reached().map(|it| it.1)),
                it,
            )
        }));
    }
    let (monsters, arena) = (&runs.content.monsters, &runs.arena);
    for (boss, _) in monsters.iter().filter(|(_, it)| it.is_boss() && it.spawn.arenas.allows(arena))
    {
        let fights =
            expert.iter().flat_map(|sample| &sample.fights).filter(|fight| fight.0 == boss);
        rows.push(about(
            format!("expert.fight.{}", monsters.name(boss)),
            format!("expert: median fight with {}, seconds", monsters.name(boss)),
            median(fights.map(|it| it.1)),
            35.0,
        ));
    }
    rows
}

fn hero_rows(runs: &Runs) -> Vec<Row> {
    let seeds = runs.counts.heroes;
    let heroes = runs.content.heroes.names().filter(|_| seeds > 0);
    let rows = heroes.map(|id| {
        let wins = percent_where(&runs.of_hero(id)[..seeds as usize], Sample::is_won);
        row(&format!("hero.{id}.wins"), &format!("expert as {id}: wins, %"), wins, 40.0, 85.0)
    });
    rows.collect()
}

fn opening_rows(runs: &Runs) -> Vec<Row> {
    let openings = || {
        runs.groups.iter().filter_map(|group| match &group.start {
            Start::Opening(id) => Some((id, &group.samples)),
            _ => None,
        })
    };
    let scores = openings().flat_map(|(_, samples)| samples).map(|it| it.report.score as f64);
    let all = median(scores).unwrap_or(0.0);
    let rows = openings().map(|(id, samples)| {
        about(
            format!("opening.{id}"),
            format!("opening with {id}: median score, % of all"),
            percent(median_score(samples), all),
            100.0,
        )
    });
    rows.collect()
}
