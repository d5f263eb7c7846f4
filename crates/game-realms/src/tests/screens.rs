//! What the screens say and offer.

use reliquary_effects::Stat;
use reliquary_frontend_api::{Action, Widget};

use super::{TestRun, id};
use crate::{
    content::Attribute,
    rules::{Command, Phase},
};

fn leads_home(widgets: &[Widget]) -> bool {
    let mut leads = false;
    widgets.iter().for_each(|widget| widget.walk(&mut |widget| leads |= widget.action == Some(Action::Home)));
    leads
}

fn victorious(overrides: &[&str]) -> TestRun {
    let mut run =
        TestRun::plain(&[&["monsters.goblin_warrior.stats.hp=1"], overrides].concat()).against_goblin();
    run.act("slash");
    run
}

#[test]
fn a_victorys_dialog_has_the_way_out_that_it_covers() {
    let mut run = victorious(&[]);
    let rewards = run.scene();
    run.journey().phase = Phase::Triumph { wins: true };
    for scene in [rewards, run.scene()] {
        assert!(leads_home(&scene.dialog) && !leads_home(&scene.top));
    }
}

#[test]
fn a_point_promises_what_it_gives_with_the_equipment_worn() {
    let mut run = victorious(&["equipment.squires_sword.grants={ boost: { attack: 100% } }"]);
    let content = run.content.clone();
    run.hero().bag.add(id("squires_sword"), 1);
    run.hero().wear(&content, id("squires_sword"));
    run.play(Command::Continue {});
    let (screen, mut promise) = (run.scene(), "");
    screen.walk(&mut |widget| promise = if widget.key == "train-attack" { &widget.value } else { promise });
    let before = run.hero().stats(&content)[Stat::Attack].floor();
    run.play(Command::Train { stat: Attribute::Attack });
    assert_eq!(run.hero().stats(&content)[Stat::Attack].floor(), before + 4);
    assert_eq!(promise, format!("{before} → {}", before + 4));
}
