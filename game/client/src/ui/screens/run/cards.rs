//! The screen for an offer of cards. The merchant's wares and the ending's choices are cards too.

use super::{reveal_clock::RevealClock, stage::Stage};
use crate::{
    input::Press,
    ui::{
        Command, Screen, UiAssets, hud,
        menu::builder::{Action, MenuBuilder},
        widgets::{card, motion, perks, widget::Widget},
    },
};
use gv_rules::run::{Card, Choice, Offer, OfferKind, Run};
use gv_storage::settings::Control;

/// Shows the key cap on a card or a button, if something is bound to its control.
fn fill_badge(widget: Widget, control: Option<Control>, menu: &MenuBuilder) {
    let key = control.map(|it| menu.ctx.key(it)).filter(|key| !key.is_empty());
    widget.child("badge").show_with(key, |badge, key| badge.child("key").set_text(key));
}

fn fill_buttons(menu: &mut MenuBuilder, offer: &Offer) {
    let (assets, run, root) = (menu.assets, menu.ctx.run, menu.root);
    let sales = run.bag().iter().enumerate().filter(|(slot, _)| run.allows(Choice::Sell(*slot)));
    root.child("sales").list(sales, |button, (slot, &item)| {
        let arguments = [
            ("item", assets.item_name(item, run.content()).into()),
            ("gold", run.content().items[item].resale(run.content()).into()),
        ];
        button.child("label").set_text(assets.text.with("cards-sell", &arguments));
        menu.add(button, Command::Choose(Choice::Sell(slot)));
    });
    let choose = |choice| run.allows(choice).then(|| Command::Choose(choice).into());
    let skip = if offer.kind == OfferKind::Shop { "cards-leave" } else { "cards-skip" };
    let banish = (offer.banishes > 0).then_some(Action::ToggleBanishing);
    for (control, id, left, action) in [
        (Control::Reroll, "cards-reroll", offer.rerolls, choose(Choice::Reroll)),
        (Control::Banish, "cards-banish", offer.banishes, banish),
        (Control::Skip, skip, 0, choose(Choice::Skip)),
    ] {
        root.child(control.as_ref()).show_with(action, |button, action| {
            button.child("label").set_text(assets.text.with(id, &[("left", left.into())]));
            fill_badge(button, Some(control), menu);
            menu.add(button, action).shortcut = Some(Press::Control(control));
        });
    }
}

pub(crate) fn fill(menu: &mut MenuBuilder, clock: RevealClock) {
    let (root, assets, run, is_banishing) =
        (menu.root, menu.assets, menu.ctx.run, menu.state.is_banishing);
    let (Some(offer), text, content) = (run.offer(), &assets.text, run.content()) else { return };
    let (age, stage) = (menu.ctx.screen_age, Stage::of(offer.kind, root));
    stage.fill(menu, clock.age, offer.cards.len());
    let heading = match offer.kind {
        _ if is_banishing => "cards-banishing",
        OfferKind::Level => "cards-level-up",
        OfferKind::Chest => "cards-chest",
        OfferKind::Blessing => "cards-blessing",
        OfferKind::Mutation => "cards-mutation",
        OfferKind::Shop | OfferKind::Talk => "cards-shop",
        OfferKind::Ending => "cards-ending",
        OfferKind::Opening => "cards-opening",
    };
    root.child("heading").set_text(text.with(
        heading,
        &[
            ("arena", assets.arena_name(&run.arena().id, content).into()),
            ("gold", run.hero().gold.into()),
            ("score", text.number(run.score().points()).into()),
        ],
    ));
    assets.show_ending(root.optional("ending"), offer.kind == OfferKind::Ending, run);
    stage.hand(root).list(offer.cards.iter().enumerate(), |widget, (index, &card)| {
        if card.is_golden(content) {
            menu.start_at_next();
        }
        let number = Control::CARDS.get(index).copied();
        menu.add(widget, Action::Card(index)).shortcut = number.map(Press::Control);
        let is_focused = menu.state.focus == menu.targets.last().map(|target| target.cell);
        let control = if menu.ctx.is_on_pad && is_focused { Some(Control::Choose) } else { number };
        fill_badge(widget, control, menu);
        let show = if stage == Stage::Dawn { card::show_briefly } else { card::show };
        show(widget, card, index, assets, run);
        let follows_rival = index > 0 && are_rivals(offer.cards[index - 1], card, run);
        widget.optional("either").show(follows_rival);
        stage.deal(widget, (index, offer.cards.len()), is_focused, clock);
        widget
            .optional("sparkles")
            .show_with(card.is_golden(content).then_some(age), motion::twinkle);
    });
    root.child("auras").show(stage.has_face_up_cards(clock)).list(&offer.cards, |aura, card| {
        aura.child("light").show_with(card.is_golden(content).then_some(age), |light, age| {
            motion::spin(light.child("rays"), age)
        });
    });
    menu.end_row();
    fill_buttons(menu, offer);
    // Nothing is bought or weighed after a win, so the picture is left clear.
    root.child("belongings").show_with((stage != Stage::Dawn).then_some(run), |bar, run| {
        fill_inventory(bar, assets, run);
        menu.add_for_mouse(root.child("pause"), Command::Open(Screen::Pause));
    });
}

/// Whether the cards are masteries of the same artifact, so that taking one rules the other out.
fn are_rivals(a: Card, b: Card, run: &Run) -> bool {
    let (Card::Mastery { mastery: a }, Card::Mastery { mastery: b }) = (a, b) else { return false };
    let masteries = &run.content().masteries;
    masteries[a].artifact.id() == masteries[b].artifact.id()
}

/// Shows the hero's HP, gold and build, since the cards hide the HUD.
fn fill_inventory(root: Widget, assets: &UiAssets, run: &Run) {
    hud::fill_health(root, assets, run);
    root.child("gold").set_text(assets.gold(run.hero().gold.into()));
    assets.show_artifacts(root.child("build"), run);
    perks::fill(root.optional("perks"), perks::gained(run), assets, run, |_, _| {});
}
