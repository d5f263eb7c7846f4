# Stats are as in the first wave of a gate of might 1. Moves are used in order, over and over. A monster with phases
# is a boss.

# The Tallow Cellars
cellar_rat: { name: Cellar Rat, art: rat slate rose, lore: Fat on candle ends., stats: { hp: 70, attack: 15, speed: 105 }, moves: [bite], xp: 10 }
tallow_ooze: { name: Tallow Ooze, art: slime tan amber, lore: "A century of drippings, with opinions.", stats: { hp: 95, attack: 15, defence: 10, speed: 80 }, moves: [slam, web], xp: 10 }
soot_bat: { name: Soot Bat, art: bat black orange, lore: It nests in cold chimneys., stats: { hp: 55, attack: 13, speed: 125, dodge: 10% }, moves: [bite, siphon], xp: 10 }
larder_queen:
  name: The Larder Queen
  art: broodmother tan amber
  lore: She has wrapped the whole street's winter stores in wax, and is saving the grocer for later.
  stats: { hp: 520, attack: 27, defence: 10, speed: 100, control_taken: 60% }
  moves: [bite, web, pounce]
  xp: 60
  phases:
    - name: The Brood Stirs
      at: 50%
      grants: { reactions: [{ on: start, do: { target: self, effects: [{ summon: { creature: cellar_rat } }] } }] }

# Thornwake Wood
briar_wolf: { name: Briar Wolf, art: wolf green brown leaf, lore: The thorns grow from the inside., stats: { hp: 80, attack: 16, defence: 5, speed: 110 }, moves: [bite, bite, pounce], xp: 10 }
hedge_raider: { name: Hedge Raider, art: goblin green brown axe, lore: It wears other people's buttons., stats: { hp: 90, attack: 16, defence: 20, speed: 95 }, moves: [hack, hack, howl], xp: 10 }
moss_shaman: { name: Moss Shaman, art: shaman emerald bone, lore: Nothing stays wounded near it., stats: { hp: 65, attack: 15, speed: 95 }, moves: [hex, mend], xp: 10 }
bramble_king:
  name: The Bramble King
  art: warlord green brown leaf
  lore: He crowned himself with a hedge, and the hedge took it seriously.
  stats: { hp: 560, attack: 29, defence: 25, speed: 100, control_taken: 60% }
  moves: [hack, howl, hack, whirlwind]
  xp: 60
  phases:
    - name: Crown of Thorns
      at: 50%
      grants: { reactions: [{ on: struck, do: { effects: [{ damage: { kind: physical, amount: { attack: 12% } } }] } }] }

# The Drowned Belfry
bell_crab: { name: Bell Crab, art: crab teal gold, lore: It lives in a handbell. Magic gets in where swords do not., stats: { hp: 80, attack: 17, defence: 60, speed: 85 }, moves: [rend, harden, crush], xp: 10 }
rope_eel: { name: Rope Eel, art: serpent teal bone, lore: Do not pull it., stats: { hp: 80, attack: 17, defence: 5, speed: 110 }, moves: [venom, bite], xp: 10 }
drowned_chorister: { name: Drowned Chorister, art: ghost cyan teal, lore: Still holding the last note., stats: { hp: 70, attack: 18, speed: 100, dodge: 15% }, moves: [hex, hush], xp: 10 }
sexton_below:
  name: The Sexton Below
  art: kraken teal gold
  lore: Eight arms, eight bells, and one tune that ends with the tide coming in.
  stats: { hp: 640, attack: 30, defence: 20, speed: 100, control_taken: 60% }
  moves: [slam, crush, slam, toll]
  xp: 60
  phases:
    - { name: Full Peal, at: 40%, grants: { boost: { speed: 30% } } }

# The Ossuary of Kings
tomb_guard: { name: Tomb Guard, art: skeleton bone violet sword, lore: Nobody came to relieve it., stats: { hp: 90, attack: 17, defence: 35, speed: 95 }, moves: [hack, hack, crush], xp: 10 }
pale_archer: { name: Pale Archer, art: skeleton_archer bone indigo, lore: It always finds the weakest. No taunt turns it., stats: { hp: 65, attack: 17, defence: 5, speed: 105 }, moves: [snipe], xp: 10 }
dust_priest: { name: Dust Priest, art: cultist purple bone, lore: It preaches that wounds should be left open., stats: { hp: 75, attack: 18, defence: 10, speed: 100 }, moves: [wither, ward], xp: 10 }
last_regent:
  name: The Last Regent
  art: lich purple gold
  lore: He is minding the throne until the heir comes of age. The heir has been dust for nine hundred years.
  stats: { hp: 620, attack: 31, defence: 20, speed: 105, control_taken: 60% }
  moves: [hex, muster, wither, burst]
  xp: 60
  phases:
    - name: Right of Kings
      at: 45%
      grants:
        add: { omnivamp: 30% }
        reactions: [{ on: start, do: { target: self, effects: [{ shield: { max_hp: 12% } }] } }]

# The Cinder Stair
stair_imp: { name: Stair Imp, art: imp scarlet amber, lore: It sets fire to the step behind you., stats: { hp: 70, attack: 17, defence: 5, speed: 125, dodge: 12% }, moves: [scorch, rend], xp: 10 }
slag_golem: { name: Slag Golem, art: golem black orange flame, lore: What the mountain could not digest., stats: { hp: 115, attack: 20, defence: 55, speed: 80 }, moves: [slam, crush], xp: 10 }
ash_drake: { name: Ash Drake, art: drake crimson amber, lore: "Young, and showing off.", stats: { hp: 90, attack: 19, defence: 20, speed: 105 }, moves: [bite, rend, burst], xp: 10 }
old_furnace:
  name: Old Furnace
  art: dragon crimson amber flame
  lore: The city's hot springs are her breath. Nobody has asked what happens to the baths if you win.
  stats: { hp: 700, attack: 33, defence: 35, speed: 100, control_taken: 60% }
  moves: [bite, scorch, pounce, inferno]
  xp: 60
  phases:
    - { name: Stoked, at: 60%, grants: { boost: { attack: 15% } } }
    - { name: White Heat, at: 25%, grants: { boost: { attack: 30%, speed: 20%, defence: -50% } } }

# The Hollow Crown
watcher: { name: Watcher, art: eye violet magenta, lore: What it looks at has never had a shield., stats: { hp: 85, attack: 19, defence: 10, speed: 105 }, moves: [hex, gaze], xp: 10 }
night_sentry: { name: Night Sentry, art: gargoyle navy magenta, lore: Carved from the gap between two stars., stats: { hp: 110, attack: 19, defence: 45, speed: 100 }, moves: [rend, rend, whirlwind], xp: 10 }
stolen_lamp: { name: Stolen Lamp, art: wisp amber white, lore: It used to light somebody's doorstep., stats: { hp: 70, attack: 18, speed: 120, dodge: 20% }, moves: [scorch, mend, hush], xp: 10 }
unlit_king:
  name: The Unlit King
  art: void_king navy magenta
  lore: He opened every gate on the mountain, looking for the one lamp that would stay alight in his hands.
  stats: { hp: 820, attack: 34, defence: 30, speed: 105, control_taken: 50% }
  moves: [hex, gaze, rend, last_light]
  xp: 60
  phases:
    - name: Dusk
      at: 65%
      grants: { reactions: [{ on: start, do: { target: self, effects: [{ summon: { creature: stolen_lamp } }] } }] }
    - name: Midnight
      at: 30%
      grants:
        boost: { speed: 30% }
        reactions: [{ on: start, do: { target: self, effects: [cleanse, { summon: { creature: watcher } }] } }]

# The exclusive gates
strongbox: { name: Strongbox, art: mimic brown gold, lore: It accepts deposits., stats: { hp: 95, attack: 18, defence: 40, speed: 90 }, moves: [bite, siphon, pounce], xp: 14 }
the_creditor:
  name: The Creditor
  art: demon gold black
  lore: It bought the Ketch family's debt for a copper, and has enjoyed it ever since.
  stats: { hp: 680, attack: 31, defence: 30, speed: 100, control_taken: 60% }
  moves: [siphon, rend, crush]
  xp: 90
  phases:
    - name: Compound Interest
      at: 50%
      grants: { reactions: [{ on: { timer: 6s }, do: { target: self, effects: [{ shield: { attack: 100% } }] } }] }
erratum: { name: Erratum, art: elemental white azure snow, lore: A mistake that was never corrected., stats: { hp: 80, attack: 18, defence: 15, speed: 110 }, moves: [hush, hex, burst], xp: 14 }
the_redactor:
  name: The Redactor
  art: frost_queen white azure
  lore: She has struck out every book that mentions her, and most of the authors.
  stats: { hp: 660, attack: 32, defence: 20, speed: 105, control_taken: 60% }
  moves: [hush, hex, gaze, whiteout]
  xp: 90
  phases:
    - { name: Blank Page, at: 40%, grants: { add: { dodge: 25% } } }
unnumbered: { name: Unnumbered, art: shieldbearer slate teal, lore: Nine's face with nobody behind it., stats: { hp: 105, attack: 18, defence: 50, speed: 90 }, moves: [slam, ward, crush], xp: 14 }
the_first:
  name: The First
  art: colossus slate teal rune
  lore: It was told to make guardians until one of them was good. It has never checked.
  stats: { hp: 760, attack: 35, defence: 55, speed: 90, control_taken: 60% }
  moves: [slam, crush, harden, whirlwind]
  xp: 90
  phases:
    - name: Another Attempt
      at: 50%
      grants: { reactions: [{ on: start, do: { target: self, effects: [{ summon: { creature: unnumbered } }] } }] }
