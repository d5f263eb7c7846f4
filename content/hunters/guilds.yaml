lamplighters: { name: The Lamplighters, art: lantern amber, motto: Somebody has to go in first. }
thorn_and_tally: { name: Thorn & Tally, art: coin crimson, motto: "Gates closed, terms agreed in advance." }
quiet_archive: { name: The Quiet Archive, art: book violet, motto: Everything can be understood. Some things must be hit first. }
