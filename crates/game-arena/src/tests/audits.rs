//! The audits pass on the built-in content, and each fails on a pack that breaks it.

use super::{BUILT_IN, content_with};
use crate::audit;

#[test]
fn the_built_in_content_passes_every_audit() {
    let failures: Vec<_> = audit::all(&BUILT_IN).into_iter().flat_map(|audit| audit.failures).collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

/// The loader refuses odds that do not sum to 100, so the pack that breaks that audit has too few levels.
#[test]
fn each_audit_fails_on_a_pack_that_breaks_it() {
    let idle = "{ reactions: [{ on: { timer: 60s }, do: { effects: [{ heal: 5 }] } }] }";
    let changes = [
        "units.cinder_squire.cost=2",
        "rules.shop.copies.4=9",
        "synergies.ember.tiers.2.at=7",
        "items.twinstring.basics=[bow, vest]",
        "rules.xp.to_leave.8=null",
        "rules.shop.odds.9=null",
        "bosses.reliquary.phases.3=null",
        "units.glyph_student.skill={ name: Copy, area: { chain: 1 }, effects: [{ damage: { kind: pure, amount: 5 } }] }",
        "rules.rounds.count=99",
        "units.dawn_novice.skill.effects=[{ heal: 90 }, { execute: { below: 0% } }]",
        &format!("synergies.void.tiers.0.members={idle}"),
        &format!("items.wellspring.effect={idle}"),
        "relics.beggars_bowl.perks={}",
        "bosses.hydra.phases.1.at=0%",
        "statuses.chill.grants.boost.speed=1",
    ];
    let audits = audit::all(&content_with(&changes));
    assert!(audits.iter().all(|audit| !audit.failures.is_empty()));
    let found =
        |claim: &str| audits.iter().find(|audit| audit.claim.starts_with(claim)).unwrap().failures.join("\n");
    for (claim, culprit) in [
        ("60 units", "[13, 14,"),
        ("the pool", "night_regent"),
        ("10 origins", "ember"),
        ("8, 20 and 100", "of bow"),
        ("the odds", "levels"),
        ("12 monster roles", "reliquary"),
        ("no two skills", "coil_wright and glyph_student"),
        ("100 rounds", "found 99"),
        ("every clause of every skill", "unit.dawn_novice: clause 2"),
        ("every clause of every synergy", "synergy.void.2"),
        ("every item's", "item.wellspring"),
        ("every relic", "beggars_bowl"),
        ("every clause of every monster", "monster.hydra.phase.2"),
        ("every clause of every status", "status.chill: clause 2"),
    ] {
        assert!(found(claim).contains(culprit), "{claim}: {}", found(claim));
    }
}
