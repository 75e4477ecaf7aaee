//! The sunrise over an arena that has been won.

use super::{motion, particles, widget::Widget};
use crate::ui::{UiAssets, UiContext, context::REFERENCE_SIZE};
use fyrox::core::color::Color;
use glam::Vec2;

/// The seconds from night to full day.
pub(crate) const SECONDS: f32 = 3.0;

/// The seconds in which the fight fades to black. The picture then takes twice as long to fade in.
const BLACKOUT_SECONDS: f32 = 0.3;

const NIGHT: Color = Color::opaque(44, 54, 112);
const SUNLIGHT: Color = Color::opaque(255, 222, 170);
const LIT_CLOUD: Color = Color::opaque(255, 216, 204);

/// An arena with no picture of its ending stays in view, since the renderer brings the dawn to it too.
pub(crate) fn fill(scene: Widget, assets: &UiAssets, ctx: &UiContext, age: f32) {
    let (run, day) = (ctx.run, motion::ease_in_out(age, SECONDS));
    let picture = assets.icons.ending(&run.arena().id);
    scene.child("daybreak").show_with(picture.is_none().then_some(day), |light, day| {
        light.set_opacity(0.5 * day);
        motion::spin(light.child("beams"), age / 4.0);
    });
    // Layers that faded in one by one would show through each other, so a veil lifts off them all.
    let share = age / BLACKOUT_SECONDS;
    let darkness = if picture.is_some() { share.min(1.5 - share / 2.0) } else { 0.0 };
    let veil = scene.optional("veil").show(darkness > 0.0);
    veil.set_opacity(darkness);
    scene.optional("foot").set_opacity(share);
    scene.child("vista").show_with(picture, |vista, picture| {
        vista.set_opacity(if veil.exists() { share.floor() } else { share });
        vista.child("land").set_icon(Some(picture));
        fill_vista(vista, assets, ctx, age);
    });
    let theme = run.content().theme(&run.arena().id);
    let is_snowy = theme.is_some_and(|it| it.scenery.snowfall > 0.0);
    let snow = if is_snowy { 1.0 - day * day } else { 0.0 };
    particles::drift(scene.child("snow"), Vec2::new(-50.0, 130.0), snow, age);
    particles::drift(scene.child("motes"), Vec2::new(-8.0, -12.0), day, age);
}

fn fill_vista(vista: Widget, assets: &UiAssets, ctx: &UiContext, age: f32) {
    let (run, day) = (ctx.run, motion::ease_in_out(age, SECONDS));
    let cover = (ctx.menu_size() / REFERENCE_SIZE).max_element();
    // The view draws back as the day comes.
    vista.set_rotation_and_scale(0.0, cover * (1.1 - 0.095 * motion::ease_out(age, SECONDS)));
    let light = NIGHT.lerp(Color::WHITE, day);
    vista.child("sky").set_tint(light);
    vista.optional("low_sky").set_tint(light);
    vista.child("land").set_tint(light);
    vista.child("haze").set_tint(SUNLIGHT.with_new_alpha((110.0 * day) as u8));
    let clouds = vista.child("clouds");
    clouds.items().for_each(|cloud| cloud.set_tint(NIGHT.lerp(LIT_CLOUD, day)));
    motion::sway(clouds, Vec2::X * 40.0, 50.0, age);
    let sun = vista.child("sun");
    sun.set_offset(Vec2::Y * 130.0 * (1.0 - day), 0.0);
    motion::spin(sun.child("beams"), age / 4.0);
    particles::fly(vista.child("birds"), day * day, age);
    if let Some(victor) = vista.find("victor") {
        assets.show_hero(victor, run.hero().kind, run.outfit(), run.content());
        let (figure, breath) = (victor.child("figure"), 0.008 * motion::wave(age, 3.2));
        figure.set_tint(light.lerp(SUNLIGHT, 0.3));
        let lift = Vec2::NEG_Y * breath * figure.size().y / 2.0;
        figure.set_pose(lift, 0.0, Vec2::new(1.0, 1.0 + breath));
    }
}
