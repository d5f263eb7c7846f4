use super::BUILT_IN;
use crate::audit;

#[test]
fn the_built_in_content_passes_every_audit() {
    let failures: Vec<_> = audit::all(&BUILT_IN).into_iter().flat_map(|audit| audit.failures).collect();
    assert!(failures.is_empty(), "{failures:#?}");
}
