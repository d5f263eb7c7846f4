name: Realms
blurb: Climb a branching map alone, and take your best moves from the monsters that you beat.
theme: { background: "12161a", panel: "1d252b", accent: "e8b04a", art: forest }
cast: [knight steel azure sword, wizard indigo gold staff, rogue emerald black dagger, dragon crimson amber]
