moves:
  slots: 4
  top_level: 5
  per_level: 10%
  # A move's power is its stat × this factor × the share that moves.yaml gives.
  scaling: { attack: 1, magic: 1 }

fight:
  least_damage: 1
  mana_per_turn: 5
  # A hero who has not won after this many turns collapses.
  turn_limit: 60
  # Every monster has this, so that no fight can be stalled for healing.
  impatience:
    reactions:
      - on: { timer: 7 turns }
        do:
          target: self
          effects:
            - apply: { status: enraged, size: 35%, up_to: 99 }

# What returns after each win, as shares of the maximum.
rest: { hp: 20%, mana: 30% }

levels:
  # The XP that it takes to leave each level.
  thresholds: [35, 65, 95, 125, 160, 220, 290, 370, 460, 560, 670, 790, 920, 1060, 1210, 1370, 1540, 1720, 1910,
    2110, 2320, 2540, 2770, 3010, 3260, 3520, 3790, 4070, 4360]
  points_by_hand: 2
  points_at_random: 3
  # What one point adds.
  point: { hp: 9, attack: 2, defense: 2, magic: 2, mana: 12 }

rewards:
  xp_per_level: 35
  gold: [15, 50]
  boss_gold: 200%

monsters:
  # Health, Attack, Defense and Magic rise by this share of their level-1 figure with each level,
  per_level: 12%
  # and are multiplied by this in each realm after the first.
  per_realm: 1.15

rematch:
  rise_chance: 20%
  # Each rematch multiplies the Health, Attack and Magic of the realm's boss by this.
  boss_growth: 1.12

shop:
  offers: 4
  resale: { share: 60% }

map:
  floors: 6
  rooms: [2, 4]
  branching: 55%
  monster_chance: 70%
  bosses_to_win: 1
  realms:
    - { name: The Greenmarch, art: meadow }
    - { name: The Sunken Shires, art: swamp }
    - { name: The Pale Reach, art: tundra }
    - { name: The Cinder Wastes, art: volcano }
    - { name: The Last Dark, art: abyss }
  # The floors on which each monster lives, counted on through later realms.
  encounters:
    - { monster: goblin_warrior }
    - { monster: goblin_mage }
    - { monster: dire_wolf }
    - { monster: bog_slime }
    - { monster: giant_spider }
    - { monster: sporecap, from: 2 }
    - { monster: skeleton, from: 2 }
    - { monster: cinder_imp, from: 2 }
    - { monster: harpy, from: 2 }
    - { monster: witch, from: 3, weight: 2 }
    - { monster: cultist, from: 3, weight: 2 }
    - { monster: wraith, from: 3, weight: 2 }
    - { monster: troll, from: 4, weight: 3 }
    - { monster: stone_golem, from: 4, weight: 3 }
    - { monster: dragon, from: 5, weight: 4 }
