//! Tests of what follows from a player's progress: reveals, the name and outfits.

use super::{tests::*, *};
use crate::state::Earnings;
use gv_rules::{
    career::Progress,
    content::{Content, Counter, Scenario, Unlock},
    run::Setup,
    time::TICK,
};
use gv_storage::{home::League, settings::Preference};
use tempfile::TempDir;

/// A folder with the profile of a player of the first release.
fn veteran() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let sample = include_bytes!("../../../../tests/samples/format-1.gvprofile");
    std::fs::write(folder.path().join("profile.gvprofile"), sample).unwrap();
    folder
}

fn at_title(folder: &TempDir, files: GameFiles) -> Flow {
    let Flow { plan, user, files, .. } = start_in(folder, files, &["forest"], Setup::default());
    let mut flow = Flow::new(StartState::Title, plan, user, files, None).unwrap();
    flow.update(TICK, |_| Input::default()).unwrap();
    flow
}

fn shown(flow: &Flow) -> Vec<String> {
    assert_eq!(flow.screen(), Screen::Reveal);
    let moment = flow.user.reveals.as_ref().unwrap().current().unwrap();
    moment.iter().map(|it| it.what.to_string()).collect()
}

#[test]
fn a_first_run_reveals_what_it_opened_and_asks_for_a_name_before_its_results() {
    let folder = tempfile::tempdir().unwrap();
    let mut flow = start(&folder);
    end_run(&mut flow);
    assert_eq!(
        (shown(&flow), flow.cue),
        (vec!["mutations/porcupine_coat".into()], Some(Cue::Reveal))
    );
    send(&mut flow, [Command::NextReveal]);
    assert_eq!(flow.screen(), Screen::Name);
    send(&mut flow, [Command::Rename("Ada".into())]);
    assert_eq!(flow.screens, [Screen::Results]);
    assert_eq!(flow.user.earnings.feats, ["first_morning"]);
    let nearest = &flow.user.nearest_feats;
    assert!(nearest[0] == "the_same_morning" && !nearest.contains(&"back_on_your_feet".into()));
    let mut home = UserState::open(Some(folder.path().into())).home;
    assert_eq!(home.profile().tables[0].rows[0].name, "Ada");
    let replays = home.replays();
    assert_eq!(Vec::from_iter(replays.iter().map(|it| &it.header.label.player)), ["Ada"]);
}

#[test]
fn a_name_that_is_skipped_is_not_asked_for_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut flow = start(&folder);
    end_run(&mut flow);
    send(&mut flow, [Command::Back, Command::Back, Command::Start]);
    play(&mut flow, 10);
    end_run(&mut flow);
    assert_eq!(flow.screens, [Screen::Results, Screen::Reveal]);
    assert_eq!(flow.user.earnings.feats, ["the_same_morning"]);
}

#[test]
fn a_reveal_that_a_kill_cut_short_is_shown_at_the_title_and_only_once() {
    let folder = tempfile::tempdir().unwrap();
    end_run(&mut start(&folder));
    let mut flow = at_title(&folder, built_in());
    assert_eq!(shown(&flow), ["mutations/porcupine_coat"]);
    send(&mut flow, [Command::NextReveal]);
    drop(flow);
    assert_eq!(at_title(&folder, built_in()).screens, [Screen::Title]);
}

#[test]
fn an_old_profile_is_shown_its_mutations_together() {
    let folder = veteran();
    let mut flow = at_title(&folder, built_in());
    let mut moments = Vec::new();
    while flow.screen() == Screen::Reveal {
        moments.push(shown(&flow));
        send(&mut flow, [Command::NextReveal]);
    }
    let of_mutations = Vec::from_iter(moments.iter().filter(|it| it[0].starts_with("mutations/")));
    assert!(matches!(of_mutations[..], [all] if all.len() > 1), "{moments:?}");
}

#[test]
fn with_mods_on_the_menus_change_no_progress() {
    let (folder, mut files) = (veteran(), built_in());
    let feat = "name = 'Extra'\ngoal.count = 'kills'\nlifetime = true";
    let _mod = files.write_in(tempfile::tempdir().unwrap(), "content/feats/extra.toml", feat);
    let before =
        UserState::open_read_only(Some(folder.path().into())).home.profile().ordinary.clone();
    let mut flow = at_title(&folder, files);
    assert!(flow.plan.is_modded());
    for screen in [Screen::Feats, Screen::Codex, Screen::Setup] {
        send(&mut flow, [Command::Open(screen), Command::TryOutfit(None), Command::Back]);
        flow.update(TICK, |_| Input::default()).unwrap();
    }
    let profile = flow.user.home.profile();
    assert!(
        flow.screens == [Screen::Title] && profile.modded.is_none() && profile.ordinary == before
    );
}

#[test]
fn what_another_feat_or_gold_has_opened_is_not_revealed_again() {
    let content = Content::load(&built_in()).unwrap();
    let opened = |progress: &Progress| {
        Vec::from_iter(
            Earnings::unannounced(progress, &content).opened.iter().map(|it| it.what.to_string()),
        )
    };
    let mut progress = Progress::default();
    progress.award(&["clear_water", "the_long_road", "never_there"].map(String::from));
    assert_eq!(opened(&progress), ["heroes/trickster", "arenas/citadel"]);
    progress.mark_announced(&["clear_water".into()]);
    progress.buy(&Unlock::Hero("trickster".into()), 0);
    assert!(opened(&progress).is_empty());
}

#[test]
fn an_outfit_that_is_bought_has_its_moment_and_is_worn() {
    let folder = tempfile::tempdir().unwrap();
    let mut flow = start(&folder);
    let outfit = flow.plan.content().outfits.find("ranger_autumn");
    let buy = Command::Unlock(Unlock::Outfit("ranger_autumn".into()));
    send(&mut flow, [Command::NewRun, Command::TryOutfit(outfit), buy.clone()]);
    assert_eq!(flow.screen(), Screen::Setup, "there is no gold");

    let mut files = built_in();
    let path = "content/outfits/ranger_autumn.toml";
    let source = String::from_utf8(files.open(path, Ok).unwrap()).unwrap();
    let _mod = files.write_in(
        tempfile::tempdir().unwrap(),
        path,
        source.replace("price = 300", "price = 1"),
    );
    let folder = veteran();
    let mut flow = at_title(&folder, files);
    send(&mut flow, [Command::NewRun, Command::TryOutfit(outfit), buy]);
    assert_eq!(shown(&flow), ["outfits/ranger_autumn"]);
    send(&mut flow, [Command::NextReveal, Command::Start]);
    assert_eq!(flow.session.run().outfit().unwrap().name, "Autumn Cloak");
    send(&mut flow, [Command::NewRun, Command::TryOutfit(None), Command::Start]);
    assert!(flow.session.run().outfit().is_none());
}

#[test]
fn the_tutorial_leads_straight_into_a_real_run_unless_the_chosen_hero_is_locked() {
    for (hero, expected) in [("ranger", Screen::Cards), ("dancer", Screen::Setup)] {
        let folder = tempfile::tempdir().unwrap();
        let tutorial = Setup { trial: Some("first_steps".into()), ..Setup::default() };
        let mut flow = start_in(&folder, built_in(), &["forest"], tutorial);
        flow.plan.select_hero(flow.plan.content().heroes.find(hero).unwrap());
        end_run(&mut flow);
        send(&mut flow, [Command::StartRealRun]);
        assert!(flow.session.run().trial().is_none() && flow.screen() == expected);
    }
}

#[test]
fn an_assisted_run_has_a_helped_score_and_still_earns() {
    let folder = tempfile::tempdir().unwrap();
    let mut flow = start(&folder);
    send(&mut flow, [Command::Adjust(Preference::DamageTaken, false)]);
    play(&mut flow, 5);
    assert_eq!(end_run(&mut flow), League::Helped);
    assert_eq!(shown(&flow), ["mutations/porcupine_coat"]);
}

#[test]
fn a_helped_run_goes_straight_to_its_results() {
    let folder = tempfile::tempdir().unwrap();
    let setup = Setup { scenario: Some(Scenario::default()), ..Setup::default() };
    let mut flow = start_in(&folder, built_in(), &["forest"], setup);
    end_run(&mut flow);
    assert!(flow.screens == [Screen::Results] && flow.user.earnings.feats.is_empty());
}

#[test]
fn the_codex_and_the_feats_count_the_paused_run_and_not_the_one_behind_the_title() {
    let folder = tempfile::tempdir().unwrap();
    let mut flow = start(&folder);
    play(&mut flow, 120);
    send(&mut flow, [Command::Open(Screen::Pause), Command::Open(Screen::Feats)]);
    let (so_far, content) = (flow.user.run_so_far.as_ref().unwrap(), flow.plan.content());
    let dusk = so_far.progress.feat_status(content.feats.find("see_the_dusk").unwrap(), content);
    assert_eq!((so_far.counts.total(Counter::Seconds), dusk.amount), (2, 2));
    send(&mut flow, [Command::Title, Command::Open(Screen::Codex)]);
    assert!(flow.user.run_so_far.is_none());
}
