# What monsters do. `time` stretches the bar that leads up to a move. A `heavy` move is announced on the field, and
# can be interrupted.
bite: { name: Bite, art: fang bone, action: { effects: [{ damage: { kind: physical, amount: { attack: 100% } } }] } }
rend: { name: Rend, art: claw crimson, action: { effects: [{ damage: { kind: physical, amount: { attack: 100% } } }] } }
hack: { name: Hack, art: axe steel, action: { effects: [{ damage: { kind: physical, amount: { attack: 100% } } }] } }
slam: { name: Slam, art: fist slate, action: { effects: [{ damage: { kind: physical, amount: { attack: 100% } } }] } }
hex: { name: Hex, art: rune violet, action: { effects: [{ damage: { kind: magic, amount: { attack: 90% } } }] } }
snipe:
  name: Snipe
  art: arrows bone
  action: { target: weakest_enemy, effects: [{ damage: { kind: physical, amount: { attack: 100% } } }] }
siphon:
  name: Siphon
  art: drop crimson
  action:
    effects: [{ damage: { kind: physical, amount: { attack: 90% } } }, { then: { target: self, effects: [{ heal: { dealt: 60% } }] } }]
venom:
  name: Venom
  art: poison lime
  action:
    effects: [{ damage: { kind: physical, amount: { attack: 50% } } }, { apply: { status: poisoned, for: 8s, size: { attack: 20% } } }]
scorch:
  name: Scorch
  art: fireball scarlet
  action:
    effects: [{ damage: { kind: magic, amount: { attack: 60% } } }, { apply: { status: burning, for: 6s, size: { attack: 20% } } }]
web:
  name: Wax Web
  art: root bone
  action: { effects: [{ damage: { kind: physical, amount: { attack: 60% } } }, { apply: { status: webbed, for: 5s } }] }
hush:
  name: Hush
  art: silence violet
  action: { effects: [{ damage: { kind: magic, amount: { attack: 70% } } }, { apply: { status: hushed, for: 4s } }] }
wither:
  name: Wither
  art: down purple
  action: { effects: [{ damage: { kind: magic, amount: { attack: 80% } } }, { apply: { status: withered, for: 8s } }] }
mend: { name: Mend, art: herb green, action: { target: weakest_ally, effects: [{ heal: { attack: 170% } }] } }
ward: { name: Ward, art: barrier violet, action: { target: weakest_ally, effects: [{ shield: { attack: 170% } }] } }
harden: { name: Harden, art: armour slate, time: 60%, action: { target: self, effects: [{ apply: { status: fortified, for: 5s } }] } }
howl: { name: Howl, art: horn crimson, time: 70%, action: { target: all_allies, effects: [{ apply: { status: enraged, for: 7s } }] } }
pounce:
  name: Pounce
  art: paw scarlet
  time: 150%
  heavy: true
  action: { effects: [{ damage: { kind: physical, amount: { attack: 220% } } }] }
crush:
  name: Crush
  art: hammer scarlet
  time: 160%
  heavy: true
  action: { effects: [{ damage: { kind: physical, amount: { attack: 220% } } }, { apply: { status: stunned, for: 2s } }] }
gaze:
  name: Unmaking Gaze
  art: beam magenta
  time: 160%
  heavy: true
  action: { effects: [dispel, { damage: { kind: magic, amount: { attack: 210% } } }] }
burst:
  name: Burst
  art: nova scarlet
  time: 170%
  heavy: true
  action: { target: all_enemies, effects: [{ damage: { kind: magic, amount: { attack: 75% } } }] }
whirlwind:
  name: Whirlwind
  art: vortex scarlet
  time: 160%
  heavy: true
  action: { target: all_enemies, effects: [{ damage: { kind: physical, amount: { attack: 95% } } }] }
toll:
  name: Drowning Toll
  art: bell teal
  time: 170%
  heavy: true
  action:
    target: all_enemies
    effects: [{ damage: { kind: magic, amount: { attack: 80% } } }, { special: { bar: -30% } }]
whiteout:
  name: Whiteout
  art: snow white
  time: 170%
  heavy: true
  action:
    target: all_enemies
    effects: [{ damage: { kind: magic, amount: { attack: 80% } } }, { apply: { status: chilled, for: 4s } }]
inferno:
  name: Inferno
  art: meteor scarlet
  time: 180%
  heavy: true
  action:
    target: all_enemies
    effects: [{ damage: { kind: magic, amount: { attack: 80% } } }, { apply: { status: burning, for: 6s, size: { attack: 10% } } }]
last_light:
  name: Last Light
  art: rift magenta
  time: 200%
  heavy: true
  action:
    target: all_enemies
    effects: [{ damage: { kind: magic, amount: { attack: 115% } } }, { apply: { status: withered, for: 5s } }]
muster:
  name: Muster the Dead
  art: bone_shard bone
  time: 130%
  heavy: true
  action: { target: self, effects: [{ summon: { creature: tomb_guard } }] }
