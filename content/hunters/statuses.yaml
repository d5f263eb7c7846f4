sundered: { name: Sundered, art: broken_shield amber, harmful: true, stacking: strongest, grants: { boost: { defence: -40% } } }
riposte:
  name: Riposte
  art: shield crimson
  grants:
    multiply: { damage_taken: 0.5 }
    reactions: [{ on: struck, do: { effects: [{ damage: { kind: physical, amount: { attack: 70% } } }] } }]
flanking: { name: Flanking, art: eye_icon cyan, stacking: strongest, grants: { add: { dodge: 10% } } }
keen: { name: Keen, art: target scarlet, grants: { add: { crit_chance: 40%, crit_damage: 25% } } }
evading: { name: Evading, art: ghostly cyan, grants: { add: { dodge: 75% } } }
burning:
  name: Burning
  art: flame orange
  harmful: true
  stacking: strongest
  pulse: { every: 2s, effects: [{ damage: { kind: magic, amount: { size: 100% } } }] }
chilled: { name: Chilled, art: snow cyan, harmful: true, stacking: strongest, grants: { boost: { speed: -30% } } }
blessed: { name: Blessed, art: sun gold, stacking: strongest, grants: { boost: { defence: 15% } } }
taunted: { name: Taunted, art: taunt scarlet, harmful: true, stacking: strongest, grants: { flags: [taunted] } }
defiant: { name: Defiant, art: flag azure, stacking: strongest, grants: { boost: { defence: 40% } } }
fortified: { name: Fortified, art: armour steel, stacking: strongest, grants: { multiply: { damage_taken: 0.6 } } }
guarding: { name: Guarding, art: shield azure, grants: { multiply: { damage_taken: 0.5 } } }
anvil:
  name: Anvil
  art: anvil steel
  grants:
    reactions:
      - on: struck
        do: { effects: [{ damage: { kind: physical, amount: { defence: 110% } } }, { apply: { status: dazed, for: 4s } }] }
dazed: { name: Dazed, art: slow amber, harmful: true, stacking: strongest, grants: { boost: { speed: -20% } } }
grave_mark: { name: Grave Mark, art: skull violet, harmful: true, stacking: strongest, grants: { multiply: { damage_taken: 1.08 } } }
shade: { name: Shade, art: moon indigo, grants: { add: { dodge: 10% } } }
emboldened: { name: Emboldened, art: up violet, stacking: strongest, grants: { boost: { attack: 35% } } }
quickened: { name: Quickened, art: haste amber, stacking: strongest, grants: { boost: { speed: 25% } } }
poisoned:
  name: Poisoned
  art: poison lime
  harmful: true
  stacking: strongest
  pulse: { every: 2s, effects: [{ damage: { kind: pure, amount: { size: 100% } } }] }
stunned: { name: Stunned, art: stun gold, harmful: true, stacking: strongest, grants: { flags: [stunned] } }
hushed: { name: Hushed, art: silence violet, harmful: true, stacking: strongest, grants: { flags: [silenced] } }
webbed: { name: Webbed, art: root bone, harmful: true, stacking: strongest, grants: { boost: { speed: -35% } } }
withered: { name: Withered, art: down purple, harmful: true, stacking: strongest, grants: { multiply: { healing_taken: 0.5 } } }
enraged: { name: Enraged, art: up crimson, stacking: strongest, grants: { boost: { attack: 25% } } }
