//! Chooses how the ground and the water look in this frame, and draws tagged ground.

use crate::{
    draw_list::{GroundStyle, Stain},
    maths::ramp,
    view::context::ViewContext,
};
use glam::Vec3;
use gv_rules::{content::Scenery, run::Run, time::seconds};
use std::sync::LazyLock;

/// Returns the scenery of a run's arena, which need have no theme.
pub(crate) fn scenery_of(run: &Run) -> &Scenery {
    static PLAIN: LazyLock<Scenery> = LazyLock::new(Scenery::default);
    run.content().theme(&run.arena().id).map_or(&PLAIN, |theme| &theme.scenery)
}

pub(crate) fn draw(ctx: &mut ViewContext) {
    let (run, scenery) = (ctx.run, scenery_of(ctx.run));
    // Any water runs clear at dawn.
    let water = Vec3::from(scenery.water.0).lerp(Scenery::default().water.0.into(), 0.7 * ctx.dawn);
    ctx.draw_list.ground_style = GroundStyle {
        water: water.into(),
        water_level: ctx.relief.water_level(),
        rock: scenery.rock.0,
        vegetation: scenery.vegetation,
        paving: scenery.paved.into(),
        rainfall: scenery.rainfall,
        leaf_fall: scenery.leaf_fall,
    };
    for patch in run.patches().iter().filter(|it| ctx.camera.sees(it.centre, it.radius + 2.0, 0.0))
    {
        let rule = &run.content().rules.ground[patch.rule];
        let colour = rule.colour.0.into();
        let left =
            patch.ends.map_or(1.0, |ends| ramp(-0.3, 0.5, seconds(ends.saturating_sub(run.now()))));
        if rule.slide > 0.0 && !rule.harmful {
            ctx.draw_list.ice(patch.centre, patch.radius, colour, 1.0 - left);
        } else {
            let stain = if rule.harmful { Stain::Mire } else { Stain::Spring };
            ctx.draw_list.stain(patch.centre, patch.radius, stain, colour, 1.0 - left);
            ctx.draw_list.point_light(patch.centre, patch.radius * 1.3 + 2.0, colour, 0.5 * left);
        }
    }
}
