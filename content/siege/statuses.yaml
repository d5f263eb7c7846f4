stunned: { name: Stunned, art: stun, harmful: true, stacking: strongest, grants: { flags: [stunned] } }
frozen: { name: Frozen, art: icicle, harmful: true, stacking: strongest, grants: { flags: [stunned] } }
chilled:
  name: Chilled
  art: snow
  harmful: true
  stacking: strongest
  grants: { boost: { speed: -35%, attack_speed: -25% } }
hobbled: { name: Hobbled, art: slow, harmful: true, stacking: strongest, grants: { boost: { speed: -55% } } }
marked: { name: Marked, art: target, harmful: true, stacking: strongest, grants: { add: { damage_taken: 1% } } }
burning:
  name: Burning
  art: flame
  harmful: true
  pulse: { every: 1s, effects: [damage: { kind: magic, amount: { size: 100% } }] }
poisoned:
  name: Poisoned
  art: poison
  harmful: true
  pulse: { every: 1s, effects: [damage: { kind: pure, amount: { size: 100% } }] }

rallied: { name: Rallied, art: flag, grants: { add: { damage_dealt: 25% } } }
hasted: { name: Haste, art: haste, grants: { boost: { attack_speed: 1% } } }
mighty: { name: Might, art: up, grants: { add: { damage_dealt: 1% } } }
guarded: { name: Guard, art: armour, grants: { add: { defence: 1 } } }
untouchable: { name: Untouchable, art: barrier, stacking: strongest, grants: { flags: [invulnerable] } }

enraged:
  name: Enraged
  art: fang crimson
  grants:
    boost: { attack: 100%, attack_speed: 100%, speed: 100% }
    reactions:
      - on: { timer: 3s }
        do: { target: self, effects: [apply: { status: mighty, size: 20, up_to: 100 }] }
