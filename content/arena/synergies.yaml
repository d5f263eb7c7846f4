# Origins and classes. Only different units on the board count, and only the highest tier reached applies.
# `members` is given to the units that have the trait, and `team` to every unit.
# `dress` is the art that the trait gives to its units.

ember:
  name: Ember
  kind: origin
  art: flame
  dress: { art: flame crimson amber }
  tiers:
    - at: 2
      members:
        reactions:
          - on: attack
            do:
              effects:
                - apply: { status: burn, for: 3s, size: { attack: 22% } }
          - on: skill_hit
            do:
              effects:
                - apply: { status: burn, for: 3s, size: { magic: 20% } }
    - at: 4
      members:
        reactions:
          - on: attack
            do:
              effects:
                - apply: { status: burn, for: 3s, size: { attack: 55% } }
          - on: skill_hit
            do:
              effects:
                - apply: { status: burn, for: 3s, size: { magic: 55% } }
    - at: 6
      members:
        add: { omnivamp: 8% }
        reactions:
          - on: attack
            do:
              effects:
                - apply: { status: burn, for: 3s, size: { attack: 110% } }
          - on: skill_hit
            do:
              effects:
                - apply: { status: burn, for: 3s, size: { magic: 115% } }
          - on: kill
            do:
              target: all_enemies
              within: 2
              effects:
                - apply: { status: burn, for: 3s, size: { magic: 115% } }

frost:
  name: Frost
  kind: origin
  art: snow
  dress: { art: snow azure white }
  tiers:
    - at: 2
      members:
        reactions:
          - on: attack
            do:
              effects:
                - apply: { status: chill, for: 3s, size: 20% }
          - on: attack
            every: 7
            do:
              effects:
                - apply: { status: freeze, for: 1s }
                - damage: { kind: magic, amount: { magic: 60% } }
    - at: 4
      members:
        reactions:
          - on: attack
            do:
              effects:
                - apply: { status: chill, for: 3s, size: 30% }
          - on: attack
            every: 5
            do:
              effects:
                - apply: { status: freeze, for: 1.2s }
                - damage: { kind: magic, amount: { magic: 160% } }
    - at: 6
      members:
        reactions:
          - on: attack
            do:
              effects:
                - apply: { status: chill, for: 3s, size: 40% }
          - on: attack
            every: 4
            do:
              effects:
                - apply: { status: freeze, for: 1.5s }
                - damage: { kind: magic, amount: { magic: 330% } }

verdant:
  name: Verdant
  kind: origin
  art: leaf
  dress: { art: leaf green lime }
  tiers:
    - at: 2
      members:
        boost: { hp: 8% }
        reactions:
          - on: { timer: 2s }
            do:
              target: self
              effects:
                - heal: { missing_hp: 7% }
    - at: 4
      members:
        boost: { hp: 18% }
        reactions:
          - on: { timer: 2s }
            do:
              target: self
              effects:
                - heal: { missing_hp: 12% }
    - at: 6
      team:
        boost: { hp: 28% }
        reactions:
          - on: { timer: 2s }
            do:
              target: self
              effects:
                - heal: { missing_hp: 13% }

storm:
  name: Storm
  kind: origin
  art: bolt
  dress: { art: bolt navy gold }
  tiers:
    - at: 2
      members:
        reactions:
          - on: attack
            every: 3
            do:
              area: { chain: 1 }
              effects:
                - damage: { kind: magic, amount: { magic: 60% } }
    - at: 4
      members:
        reactions:
          - on: attack
            every: 3
            do:
              area: { chain: 2 }
              effects:
                - damage: { kind: magic, amount: { magic: 130% } }
                - then: { target: self, effects: [{ shield: { dealt: 40% } }] }
    - at: 6
      members:
        reactions:
          - on: attack
            every: 3
            do:
              area: { chain: 4 }
              effects:
                - damage: { kind: magic, amount: { magic: 180% } }
                - then: { target: self, effects: [{ shield: { dealt: 40% } }] }

iron:
  name: Iron
  kind: origin
  art: gear
  dress: { art: gear steel orange }
  tiers:
    - at: 2
      members:
        add: { armour: 20, magic_resist: 20 }
        reactions:
          - on: struck
            do:
              effects:
                - damage: { kind: magic, amount: { armour: 20% } }
    - at: 4
      members:
        add: { armour: 45, magic_resist: 45 }
        reactions:
          - on: struck
            do:
              effects:
                - damage: { kind: magic, amount: { armour: 35% } }
    - at: 6
      members:
        add: { armour: 85, magic_resist: 85 }
        reactions:
          - on: struck
            do:
              effects:
                - damage: { kind: magic, amount: { armour: 55% } }

void:
  name: Void
  kind: origin
  art: rift
  dress: { art: rift purple magenta }
  tiers:
    - at: 2
      members:
        add: { pierce: 40%, damage_dealt: 6% }
    - at: 4
      members:
        add: { pierce: 70%, damage_dealt: 30%, damage_taken: -10% }
    - at: 6
      members:
        add: { pierce: 100%, damage_dealt: 60%, damage_taken: -20% }

celestial:
  name: Celestial
  kind: origin
  art: sun
  dress: { art: sun white gold }
  tiers:
    - at: 2
      members:
        add: { omnivamp: 15% }
        flags: [overheal]
    - at: 4
      members:
        add: { omnivamp: 32% }
        flags: [overheal]
    - at: 6
      team:
        add: { omnivamp: 36% }
        flags: [overheal]

tidal:
  name: Tidal
  kind: origin
  art: wave
  dress: { art: wave teal cyan }
  tiers:
    - at: 2
      members:
        add: { mana_on_attack: 3, control_dealt: 20% }
    - at: 4
      members:
        add: { mana_on_attack: 7, control_dealt: 40% }
    - at: 6
      members:
        add: { mana_on_attack: 17, control_dealt: 70% }

shadow:
  name: Shadow
  kind: origin
  art: moon
  dress: { art: moon slate violet }
  tiers:
    - at: 2
      members:
        add: { crit_chance: 15% }
        reactions:
          - on: attack
            do:
              effects:
                - execute: { below: 8% }
    - at: 4
      members:
        add: { crit_chance: 30% }
        flags: [skills_crit]
        reactions:
          - on: attack
            do:
              effects:
                - execute: { below: 14% }
    - at: 6
      members:
        add: { crit_chance: 55% }
        flags: [skills_crit]
        reactions:
          - on: attack
            do:
              effects:
                - execute: { below: 22% }

arcane:
  name: Arcane
  kind: origin
  art: rune
  dress: { art: rune indigo rose }
  tiers:
    - at: 2
      members:
        add: { spell_power: 15 }
        reactions:
          - on: cast
            every: 3
            do:
              target: self
              effects:
                - recast: 50%
    - at: 4
      members:
        add: { spell_power: 35 }
        reactions:
          - on: cast
            every: 2
            do:
              target: self
              effects:
                - recast: 60%
    - at: 6
      members:
        add: { spell_power: 45 }
        reactions:
          - on: cast
            every: 2
            do:
              target: self
              effects:
                - recast: 75%

vanguard:
  name: Vanguard
  kind: class
  art: armour
  dress: { art: vanguard }
  tiers:
    - at: 2
      members:
        add: { armour: 20 }
        boost: { hp: 12% }
    - at: 4
      members:
        add: { armour: 40 }
        boost: { hp: 28% }
    - at: 6
      members:
        add: { armour: 70 }
        boost: { hp: 50% }
    - at: 8
      members:
        add: { armour: 110 }
        boost: { hp: 85% }

duelist:
  name: Duelist
  kind: class
  art: rapier
  dress: { art: duelist }
  tiers:
    - at: 2
      members:
        reactions:
          - on: attack
            do:
              target: self
              effects:
                - apply: { status: haste, size: 4%, up_to: 10 }
    - at: 4
      members:
        reactions:
          - on: attack
            do:
              target: self
              effects:
                - apply: { status: haste, size: 7%, up_to: 10 }
    - at: 6
      members:
        reactions:
          - on: attack
            do:
              target: self
              effects:
                - apply: { status: haste, size: 11%, up_to: 10 }
    - at: 8
      members:
        reactions:
          - on: attack
            do:
              target: self
              effects:
                - apply: { status: haste, size: 17%, up_to: 10 }

ranger:
  name: Ranger
  kind: class
  art: bow
  dress: { art: ranger }
  tiers:
    - at: 2
      members:
        add: { range: 1 }
        reactions:
          - on: { timer: 4s }
            do:
              target: self
              effects:
                - apply: { status: fury, for: 3s, size: 30% }
    - at: 4
      members:
        add: { range: 1 }
        reactions:
          - on: { timer: 4s }
            do:
              target: self
              effects:
                - apply: { status: fury, for: 3s, size: 65% }
    - at: 6
      members:
        add: { range: 2 }
        reactions:
          - on: { timer: 4s }
            do:
              target: self
              effects:
                - apply: { status: fury, for: 3s, size: 120% }

mage:
  name: Mage
  kind: class
  art: staff
  dress: { art: mage }
  tiers:
    - at: 2
      members:
        add: { spell_power: 15 }
        reactions:
          - on: cast
            if: { chance: 20% }
            do:
              target: self
              effects:
                - recast: 60%
    - at: 4
      members:
        add: { spell_power: 35 }
        reactions:
          - on: cast
            if: { chance: 35% }
            do:
              target: self
              effects:
                - recast: 60%
    - at: 6
      members:
        add: { spell_power: 60 }
        reactions:
          - on: cast
            if: { chance: 50% }
            do:
              target: self
              effects:
                - recast: 60%
    - at: 8
      members:
        add: { spell_power: 90 }
        reactions:
          - on: cast
            if: { chance: 75% }
            do:
              target: self
              effects:
                - recast: 60%

assassin:
  name: Assassin
  kind: class
  art: dagger
  dress: { art: assassin }
  tiers:
    - at: 2
      members:
        add: { crit_chance: 10%, crit_damage: 25% }
        reactions:
          - on: start
            do:
              target: farthest_enemy
              effects:
                - dash
                - then:
                    target: self
                    effects:
                      - apply: { status: veil, for: 1.5s }
    - at: 4
      members:
        add: { crit_chance: 25%, crit_damage: 55% }
        reactions:
          - on: start
            do:
              target: farthest_enemy
              effects:
                - dash
                - then:
                    target: self
                    effects:
                      - apply: { status: veil, for: 2s }
    - at: 6
      members:
        add: { crit_chance: 45%, crit_damage: 100% }
        reactions:
          - on: start
            do:
              target: farthest_enemy
              effects:
                - dash
                - then:
                    target: self
                    effects:
                      - apply: { status: veil, for: 3s }

cleric:
  name: Cleric
  kind: class
  art: cross
  dress: { art: cleric }
  tiers:
    - at: 2
      members:
        add: { healing_given: 15% }
        reactions:
          - on: { timer: 3s }
            do:
              target: weakest_ally
              effects:
                - heal: { magic: 45% }
    - at: 4
      members:
        add: { healing_given: 30% }
        reactions:
          - on: { timer: 3s }
            do:
              target: weakest_ally
              effects:
                - heal: { magic: 80% }
    - at: 6
      members:
        add: { healing_given: 55% }
        reactions:
          - on: { timer: 3s }
            do:
              target: weakest_ally
              effects:
                - heal: { magic: 130% }

engineer:
  name: Engineer
  kind: class
  art: wrench
  dress: { art: engineer }
  tiers:
    - at: 2
      turrets: { creature: turret, count: 1 }
    - at: 4
      turrets: { creature: turret, count: 2 }
    - at: 6
      turrets: { creature: turret, count: 3 }

summoner:
  name: Summoner
  kind: class
  art: paw
  dress: { art: summoner }
  tiers:
    - at: 2
      members:
        add: { summon_power: 25%, start_mana: 10 }
    - at: 4
      members:
        add: { summon_power: 65%, start_mana: 20 }
    - at: 6
      members:
        add: { summon_power: 130%, start_mana: 30 }

guardian:
  name: Guardian
  kind: class
  art: shield
  dress: { art: guardian }
  tiers:
    - at: 2
      members:
        reactions:
          - on: start
            do:
              target: self
              effects:
                - shield: { max_hp: 20% }
          - on: start
            do:
              target: nearest_ally
              count: 2
              effects:
                - shield: { max_hp: 6% }
    - at: 4
      members:
        reactions:
          - on: start
            do:
              target: self
              effects:
                - shield: { max_hp: 35% }
          - on: start
            do:
              target: nearest_ally
              count: 2
              effects:
                - shield: { max_hp: 12% }
    - at: 6
      members:
        reactions:
          - on: start
            do:
              target: self
              effects:
                - shield: { max_hp: 55% }
          - on: start
            do:
              target: nearest_ally
              count: 2
              effects:
                - shield: { max_hp: 20% }

warlock:
  name: Warlock
  kind: class
  art: tome
  dress: { art: warlock }
  tiers:
    - at: 2
      members:
        add: { spell_vamp: 20%, spell_power: 10 }
    - at: 4
      members:
        add: { spell_vamp: 35%, spell_power: 35 }
    - at: 6
      members:
        add: { spell_vamp: 55%, spell_power: 75 }
