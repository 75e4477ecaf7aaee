//! An offer: each card with its exact change. A merchant's wares and the ending are cards too.

use crate::{
    input::Press,
    ui::{
        Command, Kit, Screen, hud,
        menu::page::{Action, Page},
        widgets::{card, motion, widget::Widget},
    },
};
use gv_rules::run::{Choice, Offer, OfferKind, Run};
use gv_storage::settings::Control;

/// The key cap on a card or a button, if something is bound to its control.
fn fill_badge(widget: Widget, control: Option<Control>, page: &Page) {
    let key = control.map(|it| page.situation.key(it)).filter(|key| !key.is_empty());
    widget.child("badge").show_with(key, |badge, key| badge.child("key").set_text(key));
}

fn fill_buttons(page: &mut Page, offer: &Offer) {
    let (kit, run, root) = (page.kit, page.situation.run, page.root);
    let sales = run.bag().iter().enumerate().filter(|(slot, _)| run.allows(Choice::Sell(*slot)));
    root.child("sales").list(sales, |button, (slot, &item)| {
        let arguments = [
            ("item", kit.item_name(item, run.content()).into()),
            ("gold", run.content().items[item].resale(run.content()).into()),
        ];
        button.child("label").set_text(kit.text.with("cards-sell", &arguments));
        page.add(button, Command::Choose(Choice::Sell(slot)));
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
            button.child("label").set_text(kit.text.with(id, &[("left", left.into())]));
            fill_badge(button, Some(control), page);
            page.add(button, action).shortcut = Some(Press::Control(control));
        });
    }
}

pub(crate) fn fill(page: &mut Page) {
    let (root, kit, run, is_banishing) =
        (page.root, page.kit, page.situation.run, page.place.is_banishing);
    let (Some(offer), text, content) = (run.offer(), &kit.text, run.content()) else { return };
    let age = page.situation.screen_age;
    let heading = match offer.kind {
        _ if is_banishing => "cards-banishing",
        OfferKind::Level => "cards-level-up",
        OfferKind::Chest => "cards-chest",
        OfferKind::Blessing => "cards-blessing",
        OfferKind::Shop => "cards-shop",
        OfferKind::Ending => "cards-ending",
        _ => "cards-opening",
    };
    root.child("heading").set_text(text.with(
        heading,
        &[
            ("arena", kit.arena_name(&run.arena().id).into()),
            ("gold", run.hero().gold.into()),
            ("score", text.number(run.score().points()).into()),
        ],
    ));
    root.child("cards").list(offer.cards.iter().enumerate(), |widget, (index, &card)| {
        if card.is_golden(content) {
            page.start_at_next();
        }
        let number = Control::CARDS.get(index).copied();
        page.add(widget, Action::Card(index)).shortcut = number.map(Press::Control);
        let is_focused = page.place.focus == page.targets.last().map(|target| target.spot);
        let control =
            if page.situation.is_on_pad && is_focused { Some(Control::Choose) } else { number };
        fill_badge(widget, control, page);
        card::show(widget, card, index, kit, run);
        motion::deal(widget.child("body"), index, is_focused, age);
        motion::bob(widget.child("icon"), if is_focused { 3.0 } else { 0.0 }, age);
        widget.child("sparkles").show_with(card.is_golden(content).then_some(age), motion::twinkle);
    });
    root.child("auras").list(&offer.cards, |aura, card| {
        aura.child("light").show_with(card.is_golden(content).then_some(age), |light, age| {
            motion::turn(light.child("rays"), age)
        });
    });
    page.end_row();
    fill_buttons(page, offer);
    fill_belongings(root.child("belongings"), kit, run);
    page.add_for_mouse(root.child("pause"), Command::Open(Screen::Pause));
}

/// What the hero has now, since the cards hide the HUD.
fn fill_belongings(root: Widget, kit: &Kit, run: &Run) {
    hud::fill_health(root, kit, run);
    root.child("gold").set_text(kit.gold(run.hero().gold.into()));
    root.child("build").list(run.artifacts(), |socket, owned| {
        kit.show_icon_or_initial(socket, owned.artifact, run.content());
        socket.child("level").set_text(kit.text.number(owned.level.into()));
    });
}
