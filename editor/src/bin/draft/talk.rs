//! A talk with a character, along the bottom of the screen, so that the place stays in view.

use crate::{
    element::{Align::*, Element, column, label, layers, row},
    menus::pager,
    theme::*,
};

const WIDTH: f32 = 780.0;

pub(crate) fn talk() -> Element {
    let speech =
        label("", 19.0, INK, Start).wrapping().named("speech").margin(22.0, 12.0, 22.0, 12.0);
    let page =
        parchment().with_children([speech, terms()]).height(140.0).margin(3.0, 0.0, 3.0, 6.0);
    let contract = button_with(
        "contract*2",
        layers([
            icon("icon", 40.0).at(Start, Middle).margin(8.0, 0.0, 0.0, 2.0),
            column([
                label("@card-contract", 12.0, GOLD, Start).outlined().height(15.0),
                label("", 16.0, CREAM, Start).outlined().named("label").height(21.0),
            ])
            .at(Stretch, Middle)
            .margin(54.0, 0.0, 10.0, 3.0),
        ]),
    );
    let business = row([
        primary_button("wares", "@talk-wares", 248.0, 52.0),
        row([contract.size(248.0, 52.0)]).named("contracts"),
    ]);
    let keyword = layers([
        well(),
        focus_highlight(),
        label("", 15.0, CREAM, Middle).named("label").margin(22.0, 0.0, 8.0, 0.0),
        picture("sparkle", 22.0, 22.0)
            .tinted(GOLD)
            .named("new")
            .at(Start, Middle)
            .margin(3.0, 0.0, 0.0, 0.0),
    ]);
    let keywords =
        column([row([keyword.named("keyword*5").size(150.0, 36.0).inset(3.0)]).named("row*2")]);
    let footer = layers([
        row([button("leave", "@cards-leave", 150.0, 38.0), pager()]),
        row([
            label("", 14.0, MUTED, End).named("note").size(290.0, 50.0).margin(0.0, 0.0, 14.0, 0.0),
            gold_counter(15.0).at(Start, Middle).margin(0.0, 0.0, 6.0, 0.0),
        ])
        .at(End, Start),
    ]);
    // The rows keep their room when they are empty, so that nothing moves under the mouse.
    let content = column([
        page,
        business.height(64.0),
        keywords.named("keywords").height(84.0),
        footer.height(52.0),
    ]);
    let panel = panel().with_children([
        content.width(WIDTH).margin(26.0, 44.0, 26.0, 16.0),
        ribbon("").at(Start, Start).margin(10.0, -24.0, 0.0, 0.0),
    ]);
    let scene = row([
        icon("figure", 400.0).at(Start, End).margin(0.0, 0.0, -16.0, 0.0),
        panel.at(Start, End),
    ]);
    layers([vignette(), scene.at(Middle, End).margin(0.0, 0.0, 20.0, 20.0)])
}

/// A contract's terms, which take the place of the speech while the contract has the focus.
fn terms() -> Element {
    row([
        icon("icon", 96.0).at(Start, Middle).margin(16.0, 0.0, 12.0, 0.0),
        label("", 19.0, INK, Start)
            .wrapping()
            .named("description")
            .size(290.0, 112.0)
            .at(Start, Middle),
        column([parchment_stat_line(16.0).named("fact*4")])
            .named("facts")
            .width(320.0)
            .at(Start, Middle)
            .margin(16.0, 0.0, 0.0, 0.0),
    ])
    .named("terms")
}
