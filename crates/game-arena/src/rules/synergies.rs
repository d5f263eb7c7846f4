//! Which synergies a team has, and the turrets that they give.

use reliquary_pack::Id;
use reliquary_traits::{Counts, Kinship, Synergies};

use super::{Held, relics::perks};
use crate::content::{Content, TraitKind};

/// How teams are counted with these relics: by the roster, with kinship for the largest origin.
pub(crate) fn synergies_with<'a>(content: &'a Content, relics: &[Held]) -> impl Synergies + use<'a> {
    Kinship {
        plain: &content.roster,
        favours: move |synergy| content.synergy_at(synergy).1.kind == TraitKind::Origin,
        more: perks(content, relics).kinship.into(),
    }
}

/// The traits of a team of these kinds of unit.
pub(crate) fn count_synergies(
    content: &Content,
    synergies: &impl Synergies,
    kinds: impl IntoIterator<Item = Id>,
) -> Counts {
    synergies.count(kinds.into_iter().map(|kind| content.unit_index(kind)))
}

/// The creature and the star of each turret that these synergies give.
pub(crate) fn turrets(content: &Content, counts: &Counts) -> impl Iterator<Item = (Id, u8)> {
    let given = counts.iter().filter_map(|count| {
        let turrets = content.tier_reached(count)?.turrets.as_ref()?;
        Some(std::iter::repeat_n((turrets.creature, count.tier as u8), turrets.count.into()))
    });
    given.flatten()
}
