# `purpose` tells allies when a skill is wanted, and says whom `target` may be. A `cooldown` counts the hunter's
# other actions.

# Warrior
light_attack:
  name: Light Attack
  art: sword steel
  purpose: strike
  action:
    effects:
      - damage: { kind: physical, amount: { attack: 100% } }
      - then: { target: self, effects: [{ special: { stamina: 5 } }] }
heavy_attack:
  name: Heavy Attack
  art: hammer crimson
  purpose: strike
  stamina: 16
  cooldown: 1
  action:
    effects:
      - when:
          if: { target_has: sundered }
          effects:
            - damage: { kind: physical, amount: { attack: 240% } }
            - special: interrupt
            - remove: { status: sundered }
          otherwise: [{ damage: { kind: physical, amount: { attack: 170% } } }]
double_strike:
  name: Double Strike
  art: swords amber
  purpose: strike
  stamina: 9
  action:
    effects:
      - repeat: { times: 2, effects: [{ damage: { kind: physical, amount: { attack: 65% } } }] }
      - apply: { status: sundered, for: 10s }
guard:
  name: Guard
  art: shield crimson
  purpose: brace
  cooldown: 2
  action:
    target: self
    effects: [{ apply: { status: riposte, for: 6s } }, { special: { stamina: 14 } }, { special: { bar: 30% } }]

# Assassin
quick_cut:
  name: Quick Cut
  art: slash silver
  purpose: strike
  action:
    effects:
      - damage: { kind: physical, amount: { attack: 90% } }
      - then: { target: self, effects: [{ special: { stamina: 6 } }] }
backstab:
  name: Backstab
  art: dagger crimson
  purpose: strike
  stamina: 12
  action:
    effects:
      - when:
          if: { has: flanking }
          effects:
            - damage: { kind: pure, amount: { attack: 220% } }
            - then: { target: self, effects: [{ remove: { status: flanking } }] }
          otherwise: [{ damage: { kind: physical, amount: { attack: 140% } } }]
dash_strike:
  name: Dash Strike
  art: haste cyan
  purpose: strike
  stamina: 8
  cooldown: 2
  action:
    effects:
      - damage: { kind: physical, amount: { attack: 95% } }
      - special: { bar: -25% }
      - then: { target: self, effects: [{ apply: { status: flanking, for: 8s } }, { special: { bar: 30% } }] }
critical_boost:
  name: Critical Boost
  art: target scarlet
  purpose: buff
  stamina: 6
  cooldown: 6
  action:
    target: self
    effects: [{ apply: { status: keen, for: 14s } }, { special: { bar: 60% } }]
evade:
  name: Evade
  art: ghostly cyan
  purpose: brace
  cooldown: 3
  action:
    target: self
    effects:
      - apply: { status: evading, for: 5s }
      - apply: { status: flanking, for: 8s }
      - special: { stamina: 12 }

# Mage
spark:
  name: Spark
  art: bolt sky
  purpose: strike
  action:
    effects:
      - damage: { kind: magic, amount: { magic: 65% } }
      - then: { target: self, effects: [{ mana: 7 }] }
fireball:
  name: Fireball
  art: fireball orange
  purpose: strike
  mana: 9
  action:
    effects:
      - damage: { kind: magic, amount: { magic: 105% } }
      - apply: { status: burning, for: 8s, size: { magic: 10% } }
aoe_blast:
  name: AoE Blast
  art: nova orange
  purpose: sweep
  mana: 20
  cooldown: 2
  action:
    target: all_enemies
    effects:
      - when:
          if: { target_has: burning }
          effects: [{ damage: { kind: magic, amount: { magic: 130% } } }]
          otherwise: [{ damage: { kind: magic, amount: { magic: 70% } } }]
mana_burst:
  name: Mana Burst
  art: beam violet
  purpose: strike
  mana: 22
  cooldown: 2
  action:
    effects:
      - when:
          if: { target_has: burning }
          effects: [{ damage: { kind: magic, amount: { magic: 250% } } }, { remove: { status: burning } }]
          otherwise: [{ damage: { kind: magic, amount: { magic: 170% } } }]
elemental_control:
  name: Elemental Control
  art: icicle cyan
  purpose: counter
  cooldown: 4
  action:
    effects:
      - special: interrupt
      - then: { target: all_enemies, effects: [{ apply: { status: chilled, for: 5s } }] }
      - then: { target: self, effects: [{ mana: 14 }] }

# Healer
healer_light_attack:
  name: Light Attack
  art: sun gold
  purpose: strike
  action:
    effects:
      - damage: { kind: magic, amount: { magic: 55% } }
      - then:
          target: all_allies
          effects: [{ when: { if: { target_has: blessed }, effects: [{ heal: { magic: 35% } }] } }]
      - then: { target: self, effects: [{ mana: 5 }] }
self_heal:
  name: Self Heal
  art: heart rose
  purpose: heal
  mana: 10
  action:
    target: self
    effects:
      - heal: { magic: 170% }
      - then:
          target: all_allies
          effects: [{ when: { if: { target_has: blessed }, effects: [{ heal: { magic: 120% } }] } }]
team_heal:
  name: Team Heal
  art: cross emerald
  purpose: heal
  mana: 20
  cooldown: 1
  action: { target: all_allies, effects: [{ heal: { magic: 115% } }] }
shield:
  name: Shield
  art: barrier gold
  purpose: protect
  mana: 11
  cooldown: 1
  action:
    effects: [{ shield: { magic: 130% } }, cleanse, { apply: { status: blessed, for: 16s } }]

# Tank
shield_bash:
  name: Shield Bash
  art: fist steel
  purpose: strike
  action:
    effects:
      - damage: { kind: physical, amount: { attack: 75%, defence: 30% } }
      - then: { target: self, effects: [{ special: { stamina: 5 } }] }
taunt:
  name: Taunt
  art: taunt scarlet
  purpose: protect
  stamina: 9
  cooldown: 3
  action:
    target: all_enemies
    effects:
      - apply: { status: taunted, for: 7s }
      - then: { target: self, effects: [{ apply: { status: defiant, for: 8s } }] }
shield_wall:
  name: Shield Wall
  art: barrier azure
  purpose: protect
  stamina: 24
  cooldown: 4
  action: { target: all_allies, effects: [{ shield: { max_hp: 8% } }] }
damage_reduction:
  name: Damage Reduction
  art: armour steel
  purpose: protect
  stamina: 8
  cooldown: 3
  action: { effects: [{ apply: { status: fortified, for: 9s } }, { then: { target: self, effects: [{ special: { bar: 40% } }] } }] }
tank_guard:
  name: Guard
  art: shield azure
  purpose: brace
  cooldown: 2
  action:
    target: self
    effects:
      - when:
          if: { has: defiant }
          effects: [{ apply: { status: anvil, for: 6s } }]
      - apply: { status: guarding, for: 6s }
      - special: { stamina: 12 }

# Necromancer
basic_magic_attack:
  name: Basic Magic Attack
  art: skull violet
  purpose: strike
  action:
    effects:
      - apply: { status: grave_mark, for: 9s }
      - damage: { kind: magic, amount: { magic: 85% } }
      - then: { target: self, effects: [{ mana: 3 }] }
summon_stored_shadow:
  name: Summon Stored Shadow
  art: ghostly indigo
  purpose: summon
  mana: 20
  cooldown: 1
  action: { target: self, effects: [{ special: raise }] }
shadow_extraction:
  name: Shadow Extraction
  art: vortex violet
  purpose: extract
  mana: 6
  action:
    effects: [{ special: extract }, { then: { target: self, effects: [{ special: { bar: 50% } }] } }]
shadow_army_support:
  name: Shadow Army Support
  art: banner indigo violet
  purpose: rally
  mana: 16
  cooldown: 3
  action:
    effects:
      - then:
          target: all_allies
          effects:
            - when:
                if: { target_has: shade }
                effects: [{ heal: { magic: 60% } }, { apply: { status: emboldened, for: 10s } }]
      - when: { if: { target_has: grave_mark }, effects: [{ special: swarm }] }

# Special skills, which members learn at the last tier of trust
rise_and_shine:
  name: Rise and Shine
  art: wings gold rank3
  purpose: revive
  mana: 24
  cooldown: 6
  action: { target: fallen_ally, effects: [{ revive: { hp: 45% } }] }
final_stanza:
  name: Final Stanza
  art: rapier gold rank3
  purpose: sweep
  stamina: 20
  cooldown: 4
  action:
    target: all_enemies
    effects: [{ damage: { kind: physical, amount: { attack: 110% } } }, { apply: { status: sundered, for: 10s } }]
triage:
  name: Triage
  art: cross crimson rank3
  purpose: heal
  mana: 21
  cooldown: 3
  action: { effects: [{ heal: { magic: 150%, target_missing_hp: 40% } }, { special: { bar: 50% } }] }

# Joint abilities, which the hero uses with a member. They spend both bars, and `partner` is the member's half.
hold_the_bridge:
  name: Hold the Bridge
  art: shield amber rank4
  purpose: protect
  cooldown: 9
  action: { target: all_allies, effects: [{ apply: { status: fortified, for: 7s } }] }
  partner: { target: all_enemies, effects: [{ damage: { kind: physical, amount: { defence: 70% } } }, { special: interrupt }] }
race_you:
  name: Race You
  art: swords orange rank4
  purpose: strike
  stamina: 14
  cooldown: 7
  action: { effects: [{ damage: { kind: physical, amount: { attack: 130%, magic: 130% } } }] }
  partner:
    effects:
      - damage: { kind: physical, amount: { attack: 220% } }
      - then: { target: all_allies, effects: [{ apply: { status: quickened, for: 6s } }] }
last_rites:
  name: Last Rites
  art: bell violet rank4
  purpose: strike
  mana: 14
  cooldown: 7
  action: { effects: [{ damage: { kind: pure, amount: { attack: 110%, magic: 110% } } }] }
  partner:
    target: all_enemies
    effects: [{ apply: { status: grave_mark, for: 12s } }, { damage: { kind: magic, amount: { magic: 110% } } }]
