//! A talk with a character: what it says, its keywords, and its wares and contracts.

use crate::{
    input::Press,
    ui::{
        Command,
        colours::{CREAM, GOLD, MUTED},
        menu::builder::{Action, MenuBuilder},
        widgets::{motion, widget::Widget},
    },
};
use gv_rules::{
    content::{Contract, Counter, Id},
    run::{Choice, Talk},
    time::{Tick, ticks},
};
use gv_storage::settings::Control;

/// The opacity of what the hero can't pay for.
const FADED: f32 = 0.55;

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (root, assets, run) = (menu.root, menu.assets, menu.ctx.run);
    let (Some(talk), content) = (run.talk(), run.content()) else { return };
    let character = &content.characters[talk.character];
    let picture = assets.icons.of(&character.figure).or(assets.icons.of(&character.icon));
    root.child("figure").set_icon(picture);
    motion::bob(root.child("figure"), 2.0, menu.ctx.screen_age);
    root.child("heading").set_text(assets.character_name(talk.character, content));
    root.child("gold").set_text(assets.gold(run.hero().gold.into()));

    let shown_contract = fill_business(talk, menu);
    fill_keywords(talk, menu);
    let speech = match talk.topic {
        Some(topic) => Some(assets.answer(talk.character, topic, content)),
        None => run.greeting(talk.character).map(|it| assets.greeting(talk.character, it, content)),
    };
    root.child("speech").show(shown_contract.is_none()).set_text(speech.unwrap_or_default());
    root.child("terms").show_with(shown_contract, |widget, id| {
        widget.child("icon").set_icon(assets.icons.of(&content.contracts[id].icon));
        widget.child("description").set_text(assets.contract_description(id, content));
        assets.show_facts(
            widget.child("facts"),
            assets.contract_terms(&content.contracts[id], content),
        );
    });
    root.child("note").set_text(note(talk, menu));
}

/// Fills the row of wares and contracts, and returns the contract that has the focus.
fn fill_business(talk: Talk, menu: &mut MenuBuilder) -> Option<Id<Contract>> {
    let (assets, run, content) = (menu.assets, menu.ctx.run, menu.ctx.run.content());
    let has_wares = run.allows(Choice::Browse);
    if has_wares {
        menu.start_at_next();
    }
    menu.button("wares", has_wares.then_some(Command::Choose(Choice::Browse)));
    let mut in_focus = None;
    let offered = run.contracts_offered(talk.character);
    menu.root.child("contracts").list(offered.into_iter().enumerate(), |button, (index, id)| {
        button.child("icon").set_icon(assets.icons.of(&content.contracts[id].icon));
        button.child("label").set_text(assets.contract_name(id, content));
        button.set_opacity(if run.allows(Choice::Sign(index)) { 1.0 } else { FADED });
        in_focus = in_focus.or(menu.is_next_in_focus().then_some(id));
        menu.add(button, Command::Choose(Choice::Sign(index)));
    });
    menu.end_row();
    in_focus
}

fn fill_keywords(talk: Talk, menu: &mut MenuBuilder) {
    let (root, grid) = (menu.root, menu.root.child("keywords"));
    let topics = menu.ctx.run.topics(talk.character);
    let columns = grid.items().next().map_or(1, |row| row.items().count().max(1));
    let capacity = (columns * grid.items().count()).max(1);
    // A press that comes too soon must not sign a contract, so the focus starts below them.
    menu.start_at_next();
    grid.list(topics[menu.page_range(topics.len(), capacity)].chunks(columns), |row, topics| {
        row.list(topics, |button, &topic| fill_keyword(button, talk, topic, menu));
        menu.end_row();
    });
    let leave = menu.add(root.child("leave"), Command::Choose(Choice::Skip));
    leave.shortcut = Some(Press::Control(Control::Skip));
    menu.pager(
        root.child("leaves"),
        menu.state.page,
        topics.len().div_ceil(capacity),
        Action::Page,
    );
}

/// A keyword is bright until it is asked in this run, and is starred until it is asked in any.
fn fill_keyword<'a>(
    button: Widget<'a>,
    Talk { character, .. }: Talk,
    topic: usize,
    menu: &mut MenuBuilder<'a>,
) {
    let (assets, run, content) = (menu.assets, menu.ctx.run, menu.ctx.run.content());
    let (is_asked, price) = (run.has_asked(character, topic), run.topic_price(character, topic));
    let totals = &menu.ctx.user.home.profile().progress(menu.ctx.plan.is_modded()).totals;
    let is_new = !is_asked
        && totals.of(Counter::Topics, ("topics", content.topic_id(character, topic).as_str())) == 0;
    let keyword = assets.keyword(character, topic, content);
    let label = button.child("label");
    label.set_text(if price > 0 {
        format!("{keyword} · {}", assets.gold(price.into()))
    } else {
        keyword
    });
    label.set_text_colour(if is_asked {
        MUTED
    } else if price > 0 {
        GOLD
    } else {
        CREAM
    });
    button.child("new").show(is_new);
    button.set_opacity(if price <= run.hero().gold { 1.0 } else { FADED });
    menu.add(button, Command::Choose(Choice::Ask(topic)));
}

/// Says why no contract is offered, or else when the wares change or the character leaves.
fn note(talk: Talk, menu: &MenuBuilder) -> String {
    let (assets, run) = (menu.assets, menu.ctx.run);
    let character = &run.content().characters[talk.character];
    let until = |id, tick: Tick| {
        assets.text.with(id, &[("time", assets.countdown(tick.saturating_sub(run.now())).into())])
    };
    let has_contracts = !character.contracts.is_empty();
    let restock = run.merchant_in_reach().and_then(|it| it.next_stock(run.content()));
    let leaves = character.until.map(ticks).filter(|&it| it > run.now());
    if has_contracts && run.contract().is_some() {
        assets.text.get("talk-signed")
    } else if has_contracts && run.now() < run.next_contract() {
        until("talk-next-contract", run.next_contract())
    } else {
        (restock.map(|it| until("talk-restock", it)))
            .or(leaves.map(|it| until("talk-leaves", it)))
            .unwrap_or_default()
    }
}
