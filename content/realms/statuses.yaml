# A status is multiplied by the `size` that a move, an item or an environment gives it.
emboldened: { name: Emboldened, art: sword up amber, grants: { boost: { attack: 100% } } }
weakened: { name: Weakened, art: sword down violet, harmful: true, grants: { boost: { attack: -100% } } }
guarded: { name: Guarded, art: shield up azure, grants: { add: { defense: 1 } } }
exposed: { name: Exposed, art: broken_shield orange, harmful: true, grants: { add: { defense: -1 } } }
attuned: { name: Attuned, art: orb up cyan, grants: { boost: { magic: 100% } } }
muddled: { name: Muddled, art: orb down violet, harmful: true, grants: { boost: { magic: -100% } } }
warded: { name: Warded, art: barrier sky, grants: { add: { damage_taken: -100% } } }
marked: { name: Marked, art: target crimson, harmful: true, grants: { add: { damage_taken: 100% } } }
bloodlust: { name: Bloodthirsty, art: fang crimson, grants: { add: { damage_dealt: 100% } } }
enraged: { name: Enraged, art: taunt scarlet, grants: { add: { damage_dealt: 100% } } }
chilled: { name: Chilled, art: snow sky, harmful: true, grants: { add: { damage_dealt: -100% } } }
stunned: { name: Stunned, art: stun gold, harmful: true, grants: { flags: [stunned] } }
wary: { name: Wary, art: eye_icon silver, grants: { flags: [unstoppable] } }
thorny:
  name: Thorny
  art: root green
  grants:
    reactions:
      - on: struck
        do:
          effects:
            - damage: { kind: pure, amount: { size: 1 } }
bleeding:
  name: Bleeding
  art: drop crimson
  harmful: true
  pulse: &wound
    every: 1 turn
    effects:
      - damage: { kind: pure, amount: { size: 1 } }
poisoned: { name: Poisoned, art: poison lime, harmful: true, pulse: *wound }
burning: { name: Burning, art: flame orange, harmful: true, pulse: *wound }
mending:
  name: Mending
  art: herb emerald
  pulse:
    every: 1 turn
    effects:
      - heal: { size: 1 }
inspired:
  name: Inspired
  art: tear azure
  pulse:
    every: 1 turn
    effects:
      - mana: 4
doomed:
  name: Doomed
  art: hourglass purple
  harmful: true
  stacking: separate
  ending:
    - damage: { kind: magic, amount: { size: 1 } }
