name: Standoff
blurb: One knight, one ogre and two potions.
theme: { background: "14181f", panel: "232a36", accent: "f0b94a", art: forest }
cast: [knight azure sword, ogre]
