# An amount such as `attack: 120%` is the move's base value: light is about 80, medium 120 and heavy 180.
# rules.yaml multiplies amounts and status sizes by the scaling factor and by the move's level.

# Knight
slash:
  name: Slash
  art: slash steel
  lore: The first cut that a squire learns, and the last that most foes see.
  tags: [damage]
  action:
    effects:
      - damage: { kind: physical, amount: { attack: 120% } }
shield_up:
  name: Shield Up
  art: shield azure
  lore: Oak, iron, and a refusal to be moved.
  tags: [buff]
  cost: { mana: 10 }
  action:
    target: self
    effects:
      - apply: { status: guarded, for: 2 turns, size: { base: 4, attack: 50% } }
battle_cry:
  name: Battle Cry
  art: horn amber
  lore: Mostly vowels. It works.
  tags: [buff]
  cost: { mana: 8 }
  action:
    target: self
    effects:
      - apply: { status: emboldened, for: 2 turns, size: 70% }
second_wind:
  name: Second Wind
  art: heart emerald
  lore: Spit, breathe, stand up again.
  tags: [heal]
  cost: { mana: 18 }
  action:
    target: self
    effects:
      - heal: { magic: 220% }

# Wizard
staff_strike:
  name: Staff Strike
  art: staff brown
  lore: Not in any grimoire, but it clears the head.
  tags: [damage]
  action:
    effects:
      - damage: { kind: physical, amount: { attack: 100% } }
      - then: { target: self, effects: [{ mana: 6 }] }
arcane_darts:
  name: Arcane Darts
  art: arrows violet
  lore: Three small arguments, none of which can be answered.
  tags: [damage]
  cost: { mana: 12 }
  action:
    effects:
      - repeat: { times: 3, effects: [{ damage: { kind: magic, amount: { magic: 45% } } }] }
frost_ward:
  name: Frost Ward
  art: barrier sky snow
  lore: The air sets hard, a hand's breadth from the skin.
  tags: [buff]
  cost: { mana: 10 }
  action:
    target: self
    effects:
      - apply: { status: warded, for: 2 turns, size: 50% }
falling_star:
  name: Falling Star
  art: meteor orange
  lore: It is already on its way. It has been for a thousand years.
  tags: [damage]
  cost: { mana: 22 }
  action:
    effects:
      - apply: { status: doomed, for: 2 turns, size: { magic: 240% } }

# Rogue
stab:
  name: Stab
  art: dagger silver
  lore: Brief, and to the point.
  tags: [damage]
  action:
    effects:
      - damage: { kind: physical, amount: { attack: 110% } }
envenom:
  name: Envenom
  art: dagger poison lime
  lore: The cut is only the delivery.
  tags: [damage, debuff]
  cost: { mana: 10 }
  action:
    effects:
      - damage: { kind: physical, amount: { attack: 60% } }
      - apply: { status: poisoned, for: 3 turns, size: { attack: 35% } }
smoke_veil:
  name: Smoke Veil
  art: cloak slate
  lore: Be elsewhere, then be behind them.
  tags: [buff]
  cost: { mana: 12 }
  action:
    target: self
    effects:
      - apply: { status: warded, for: 1 turn, size: 55% }
      - apply: { status: bloodlust, for: 1 turn, size: 50% }
twist_the_knife:
  name: Twist the Knife
  art: dagger drop crimson
  lore: Best saved for those who already feel unwell.
  tags: [damage]
  cost: { mana: 14 }
  action:
    effects:
      - when:
          if: { target_has: poisoned }
          effects: [{ damage: { kind: physical, amount: { attack: 190% } } }]
          otherwise: [{ damage: { kind: physical, amount: { attack: 120% } } }]

# Witch
shadow_bolt:
  name: Shadow Bolt
  art: rift purple
  lore: A splinter of the dark between the stars.
  tags: [damage]
  cost: { mana: 20 }
  action:
    effects:
      - damage: { kind: magic, amount: { magic: 180% } }
drain_life:
  name: Drain Life
  art: chalice crimson
  lore: What is yours is hers.
  tags: [damage, heal]
  cost: { mana: 14 }
  action:
    effects:
      - damage: { kind: magic, amount: { magic: 80% } }
      - then: { target: self, effects: [{ heal: { dealt: 100% } }] }
curse:
  name: Curse
  art: skull violet
  lore: May your arm remember every year of its age.
  tags: [debuff]
  action:
    effects:
      - apply: { status: weakened, for: 2 turns, size: 40% }
dark_pact:
  name: Dark Pact
  art: candle purple
  lore: Something lends you its strength, and takes a deposit.
  tags: [buff]
  cost: { hp: 8 }
  action:
    target: self
    effects:
      - apply: { status: attuned, for: 2 turns, size: 90% }

# Giant Spider
bite:
  name: Bite
  art: fang bone
  lore: Older than swords, and never out of reach.
  tags: [damage]
  action:
    effects:
      - damage: { kind: physical, amount: { attack: 120% } }
web_throw:
  name: Web Throw
  art: vortex white
  lore: It is hard to parry with your elbows tied.
  tags: [damage, debuff]
  cost: { mana: 5 }
  action:
    effects:
      - damage: { kind: physical, amount: { attack: 80% } }
      - apply: { status: exposed, for: 2 turns, size: { attack: 40% } }
pounce:
  name: Pounce
  art: paw tan
  lore: All of its weight, all at once.
  tags: [damage]
  cost: { mana: 16 }
  action:
    effects:
      - damage: { kind: physical, amount: { attack: 180% } }
skitter:
  name: Skitter
  art: haste tan
  lore: Never quite where the blade comes down.
  tags: [buff]
  cost: { mana: 5 }
  action:
    target: self
    effects:
      - apply: { status: guarded, for: 2 turns, size: { base: 3, attack: 45% } }

# Dragon
flame_breath:
  name: Flame Breath
  art: flame scarlet
  lore: Armour only keeps the heat in.
  tags: [damage]
  cost: { mana: 24 }
  action:
    effects:
      - damage: { kind: magic, amount: { magic: 195% } }
claw_swipe:
  name: Claw Swipe
  art: claw crimson
  lore: Four swords, swung as one.
  tags: [damage]
  action:
    effects:
      - damage: { kind: physical, amount: { attack: 130% } }
intimidate:
  name: Intimidate
  art: eye_icon amber
  lore: A look that has ended sieges.
  tags: [debuff]
  cost: { mana: 6 }
  action:
    effects:
      - apply: { status: weakened, for: 2 turns, size: 50% }
dragon_scales:
  name: Dragon Scales
  art: hide crimson
  lore: Each one a shield, and there are thousands.
  tags: [buff]
  cost: { mana: 10 }
  action:
    target: self
    effects:
      - apply: { status: guarded, for: 2 turns, size: { base: 6, magic: 70% } }

# Goblin Warrior
rusty_blade:
  name: Rusty Blade
  art: sword brown
  lore: The rust is the only thing that holds it together.
  tags: [damage]
  action:
    effects:
      - damage: { kind: physical, amount: { attack: 120% } }
dirty_kick:
  name: Dirty Kick
  art: boots brown
  lore: Goblins know of no other kind.
  tags: [damage, debuff]
  action:
    effects:
      - damage: { kind: physical, amount: { attack: 85% } }
      - apply: { status: exposed, for: 2 turns, size: 6 }
frenzy:
  name: Frenzy
  art: taunt orange
  lore: No plan, no guard, no stopping.
  tags: [buff]
  cost: { mana: 10 }
  action:
    target: self
    effects:
      - apply: { status: emboldened, for: 2 turns, size: 80% }
headbutt:
  name: Headbutt
  art: stun orange
  lore: The best use that a goblin has found for its head.
  tags: [damage]
  cost: { hp: 5 }
  action:
    effects:
      - damage: { kind: physical, amount: { attack: 175% } }

# Goblin Mage
firebolt:
  name: Firebolt
  art: fireball orange
  lore: Stolen from a wizard, along with his hat.
  tags: [damage]
  cost: { mana: 10 }
  action:
    effects:
      - damage: { kind: magic, amount: { magic: 125% } }
arcane_surge:
  name: Arcane Surge
  art: nova cyan
  lore: More power than is wise, for as long as it holds.
  tags: [buff]
  cost: { mana: 6 }
  action:
    target: self
    effects:
      - apply: { status: attuned, for: 2 turns, size: 75% }
mana_drain:
  name: Mana Drain
  art: tear violet
  lore: It drinks the spell off the tip of your tongue.
  tags: [damage, debuff]
  cost: { mana: 8 }
  action:
    effects:
      - damage: { kind: magic, amount: { magic: 80% } }
      - apply: { status: muddled, for: 2 turns, size: 35% }
hex_shield:
  name: Hex Shield
  art: rune teal
  lore: Badly spelt, but it holds.
  tags: [buff]
  action:
    target: self
    effects:
      - apply: { status: guarded, for: 2 turns, size: { base: 3, magic: 55% } }

# Beasts and wild things
rend:
  name: Rend
  art: claw drop crimson
  lore: The wound goes on working after the teeth have left.
  tags: [damage, debuff]
  cost: { mana: 10 }
  action:
    effects:
      - damage: { kind: physical, amount: { attack: 80% } }
      - apply: { status: bleeding, for: 3 turns, size: { attack: 28% } }
howl:
  name: Howl
  art: moon silver
  lore: Every hunt has a first note.
  tags: [buff]
  cost: { mana: 8 }
  action:
    target: self
    effects:
      - apply: { status: bloodlust, for: 3 turns, size: 45% }
slam:
  name: Slam
  art: fist tan
  lore: What it lacks in art it makes up in mass.
  tags: [damage]
  action:
    effects:
      - damage: { kind: physical, amount: { attack: 115% } }
acid_spit:
  name: Acid Spit
  art: drop lime
  lore: It eats the buckles first.
  tags: [damage, debuff]
  cost: { mana: 10 }
  action:
    effects:
      - damage: { kind: magic, amount: { magic: 95% } }
      - apply: { status: exposed, for: 3 turns, size: { magic: 35% } }
knit_flesh:
  name: Knit Flesh
  art: herb lime
  lore: The edges find each other.
  tags: [heal]
  cost: { mana: 18 }
  action:
    target: self
    effects:
      - apply: { status: mending, for: 3 turns, size: { base: 4, max_hp: 4% } }
spore_cloud:
  name: Spore Cloud
  art: poison teal
  lore: You feel nothing at all. Not yet.
  tags: [debuff]
  cost: { mana: 12 }
  action:
    effects:
      - apply: { status: poisoned, for: 3 turns, after: 1 turn, size: { magic: 65% } }
bramble_coat:
  name: Bramble Coat
  art: root green
  lore: By all means, take hold.
  tags: [buff]
  cost: { mana: 10 }
  action:
    target: self
    effects:
      - apply: { status: thorny, for: 3 turns, size: { base: 2, magic: 45% } }
talon_flurry:
  name: Talon Flurry
  art: feather slash
  lore: Twice as cruel to the lightly armoured.
  tags: [damage]
  cost: { mana: 12 }
  action:
    effects:
      - repeat: { times: 2, effects: [{ damage: { kind: physical, amount: { attack: 90% } } }] }
shriek:
  name: Shriek
  art: music magenta
  lore: It finds the crack in you, and widens it.
  tags: [debuff]
  cost: { mana: 8 }
  action:
    effects:
      - apply: { status: marked, for: 3 turns, size: 45% }

# The dead and the damned
shield_bash:
  name: Shield Bash
  art: shield stun steel
  lore: A wall, delivered by hand.
  tags: [damage, debuff]
  cost: { mana: 20 }
  action:
    effects:
      - damage: { kind: physical, amount: { attack: 70% } }
      - apply: { status: stunned, for: 1 turn }
      - apply: { status: wary, for: 4 turns }
cinder:
  name: Cinder
  art: flame amber
  lore: One spark, well placed.
  tags: [damage, debuff]
  cost: { mana: 10 }
  action:
    effects:
      - damage: { kind: magic, amount: { magic: 60% } }
      - apply: { status: burning, for: 3 turns, size: { magic: 32% } }
blood_rite:
  name: Blood Rite
  art: drop rune crimson
  lore: The altar is wherever you are standing.
  tags: [damage]
  cost: { mana: 8, hp: 9 }
  action:
    effects:
      - damage: { kind: magic, amount: { magic: 190% } }
chill_touch:
  name: Chill Touch
  art: icicle sky
  lore: The cold of a room where somebody has just died.
  tags: [damage, debuff]
  cost: { mana: 12 }
  action:
    effects:
      - damage: { kind: magic, amount: { magic: 95% } }
      - apply: { status: chilled, for: 2 turns, size: 20% }
soul_siphon:
  name: Soul Siphon
  art: ghostly teal
  lore: A thin, cold straw.
  tags: [damage]
  cost: { hp: 3 }
  action:
    effects:
      - damage: { kind: pure, amount: { magic: 55% } }
      - mana: -8
      - then: { target: self, effects: [{ mana: 8 }] }
fade:
  name: Fade
  art: ghostly white
  lore: Half here, and only the half that does not bleed.
  tags: [buff]
  cost: { mana: 12 }
  action:
    target: self
    effects:
      - cleanse
      - apply: { status: warded, for: 2 turns, size: 45% }

# Giants
wind_up:
  name: Wind Up
  art: hourglass amber
  lore: You can see it coming. That is not the same as stopping it.
  tags: [buff]
  cost: { mana: 8 }
  action:
    target: self
    effects:
      - apply: { status: emboldened, for: 2 turns, after: 1 turn, size: 110% }
crush:
  name: Crush
  art: hammer slate
  lore: For finishing what was started.
  tags: [damage]
  cost: { mana: 16 }
  action:
    effects:
      - when:
          if: { target_hp_below: 50% }
          effects: [{ damage: { kind: physical, amount: { attack: 210% } } }]
          otherwise: [{ damage: { kind: physical, amount: { attack: 150% } } }]
rockslide:
  name: Rockslide
  art: ore slate
  lore: The thicker the hide, the more there is to throw.
  tags: [damage]
  cost: { mana: 14 }
  action:
    effects:
      - damage: { kind: physical, amount: { attack: 100%, defense: 110% } }

# Bosses
death_knell:
  name: Death Knell
  art: bell purple
  lore: It tolls twice. You will not hear a third.
  tags: [damage]
  cost: { mana: 24 }
  action:
    effects:
      - apply: { status: doomed, for: 2 turns, size: { magic: 230% } }
many_jaws:
  name: Many Jaws
  art: fang emerald
  lore: They do not take turns.
  tags: [damage]
  cost: { mana: 18 }
  action:
    effects:
      - repeat: { times: 3, effects: [{ damage: { kind: physical, amount: { attack: 70% } } }] }
furnace_heart:
  name: Furnace Heart
  art: anvil flame orange
  lore: The doors of its chest swing open.
  tags: [damage, debuff]
  cost: { mana: 22 }
  action:
    effects:
      - damage: { kind: magic, amount: { magic: 110% } }
      - apply: { status: burning, for: 2 turns, size: { magic: 40% } }
