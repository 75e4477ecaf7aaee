use super::{Kit, widget::Widget};
use gv_rules::run::Run;

pub(super) fn fill(root: Widget, kit: &Kit, run: &Run) {
    let (text, content, tally, score) = (&kit.text, run.content(), run.tally(), run.score());
    let killer = run
        .hero()
        .last_hit
        .filter(|_| run.is_over())
        .map(|(_, monster)| kit.monster_name(monster, content));
    root.child("heading").set_text(match killer {
        Some(monster) => text.with("results-killed-by", &[("monster", monster.into())]),
        None => text.get("results-heading"),
    });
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
        ],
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
