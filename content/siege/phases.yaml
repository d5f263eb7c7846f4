# Every `every`, the budget is spent on `spawns` by weight. It grows by `more` for each minute of the phase.
# A spawn's `from` and `until` are minutes of the run.
- name: The Swarm
  caption: Rabble in droves. Turn them into gold.
  from: "0:00"
  art: rampart_dawn
  every: 8s
  budget: { first: 8, more: 3 }
  spawns:
    - { monster: goblin, weight: 10, cost: 2 }

- name: The Vanguard
  caption: Wolves to test your guard, ogres to test your arm.
  from: "3:00"
  art: rampart_day
  every: 8s
  budget: { first: 19, more: 4 }
  spawns:
    - { monster: goblin, weight: 10, cost: 2 }
    - { monster: wolf, weight: 8, cost: 2 }
    - { monster: ogre, weight: 5, cost: 5 }
    - { monster: bone_archer, weight: 3, cost: 3, at_most: 2, from: 5 }

- name: The Warhost
  caption: Elites, and tricks. Kill the casters, and mind the ground.
  from: "8:00"
  art: rampart_dusk
  every: 8s
  budget: { first: 36, more: 3 }
  opens_with: [ravager]
  spawns:
    - { monster: goblin, weight: 17, cost: 2 }
    - { monster: wolf, weight: 12, cost: 2 }
    - { monster: ogre, weight: 10, cost: 5 }
    - { monster: bone_archer, weight: 5, cost: 3, at_most: 2 }
    - { monster: bomber, weight: 9, cost: 2, at_most: 3 }
    - { monster: shaman, weight: 5, cost: 4, at_most: 1 }
    - { monster: shieldbearer, weight: 6, cost: 4, at_most: 2, from: 9 }
    - { monster: gravecaller, weight: 4, cost: 5, at_most: 1, from: 10 }
    - { monster: ravager, weight: 3, cost: 12, at_most: 1 }

- name: The Long Night
  caption: Their champions come. Some come from behind.
  from: "11:00"
  art: rampart_night
  every: 8s
  budget: { first: 45, more: 4 }
  opens_with: [pyre_witch]
  spawns:
    - { monster: goblin, weight: 17, cost: 2 }
    - { monster: wolf, weight: 9, cost: 2 }
    - { monster: ogre, weight: 10, cost: 5 }
    - { monster: bomber, weight: 9, cost: 2, at_most: 3 }
    - { monster: harpy, weight: 9, cost: 3, at_most: 3 }
    - { monster: shaman, weight: 5, cost: 4, at_most: 1 }
    - { monster: shieldbearer, weight: 6, cost: 4, at_most: 2 }
    - { monster: gravecaller, weight: 4, cost: 5, at_most: 1 }
    - { monster: ravager, weight: 2, cost: 12, at_most: 1 }
    - { monster: pyre_witch, weight: 2, cost: 12, at_most: 1 }
    - { monster: breaker, weight: 2, cost: 14, at_most: 1, from: 12 }

- name: The Lull
  caption: The Ash Tyrant comes in one minute. Heal, and spend your gold.
  from: "14:00"
  art: rampart_blood
  alarm: true
  every: 15s
  budget: { first: 6 }
  spawns:
    - { monster: goblin, cost: 2 }

- name: The Ash Tyrant
  caption: Step out of the marked ground, and kill it before it rages.
  from: "15:00"
  art: rampart_blood
  alarm: true
  every: 15s
  opens_with: [ash_tyrant]
