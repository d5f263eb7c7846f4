name: Hunter's Ascent
blurb: Lead a party of guild hunters up six ranks of gates, in fights that do not wait while you think.
theme: { background: "0a0e1c", panel: "141c33", accent: "5fd4ff", art: city navy cyan }
cast: [tank steel amber rank3, assassin black cyan rank3, necromancer indigo violet rank4, wolf shade]
