use super::{Kit, chart, names::show_pairs, widget::Widget};
use gv_rules::run::{Harm, Outcome, Run};

pub(super) fn fill(root: Widget, kit: &Kit, run: &Run) {
    let (text, content, tally, score) = (&kit.text, run.content(), run.tally(), run.score());
    root.child("heading").set_text(match (run.outcome(), run.hero().last_harm) {
        (Outcome::Victory, _) => text.get("results-victory"),
        (Outcome::Running, _) | (_, None) => text.get("results-heading"),
        (_, Some(Harm::Monster(monster))) => text
            .with("results-killed-by", &[("monster", kit.monster_name(monster, content).into())]),
        (_, Some(Harm::Ailment)) => text.get("results-poisoned"),
        (_, Some(Harm::Night)) => text.get("results-night"),
    });
    chart::fill(root.child("chart"), kit, run);
    let mut slain: Vec<_> = content
        .monsters
        .iter()
        .map(|(id, _)| (id, tally.kills(id)))
        .filter(|it| it.1 > 0)
        .collect();
    slain.sort_by_key(|&(_, kills)| std::cmp::Reverse(kills));
    show_pairs(
        root.child("kills"),
        slain.into_iter().map(|(id, kills)| (kit.monster_name(id, content), text.number(kills))),
    );
    root.child("score").set_text(text.number(score.points()));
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
    kit.show_facts(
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
    let points =
        |id, points: f64| text.with(id, &[("points", text.number(points.round() as u64).into())]);
    kit.show_facts(
        root.child("sources"),
        [
            ("results-from-kills", points("results-gained", score.from_kills)),
            ("results-from-focus", points("results-gained", score.from_focus)),
            ("results-from-bosses", points("results-gained", score.from_bosses)),
            ("results-lost", points("results-taken", score.lost + score.bounty)),
        ],
    );

    let mut dealt: Vec<_> = content
        .artifacts
        .iter()
        .map(|(id, _)| (id, tally.damage(id)))
        .filter(|it| it.1 > 0.0)
        .collect();
    dealt.sort_by(|a, b| b.1.total_cmp(&a.1));
    root.child("damage").list(&dealt, |row, &(artifact, damage)| {
        kit.show_artifact(
            row,
            artifact,
            run.artifacts().iter().find(|owned| owned.artifact == artifact),
            content,
        );
        row.child("value").set_text(text.number(damage as u64));
        row.child("fill").set_fill((damage / dealt[0].1) as f32);
    });
}
