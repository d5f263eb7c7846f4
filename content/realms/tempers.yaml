# How monsters weigh their moves by tag. The last mood whose `hp` is at or over the monster's share of HP counts.
# A move with two tags gets the greater weight.
fierce:
  name: Fierce
  moods:
    - { hp: 100%, damage: 6, heal: 0, buff: 4, debuff: 4 }
    - { hp: 40%, damage: 9, heal: 5, buff: 1, debuff: 1 }
cunning:
  name: Cunning
  moods:
    - { hp: 100%, damage: 4, heal: 0, buff: 5, debuff: 7 }
    - { hp: 65%, damage: 6, heal: 4, buff: 3, debuff: 4 }
    - { hp: 30%, damage: 6, heal: 10, buff: 1, debuff: 1 }
stubborn:
  name: Stubborn
  moods:
    - { hp: 100%, damage: 7, heal: 0, buff: 2, debuff: 4 }
    - { hp: 55%, damage: 5, heal: 8, buff: 6, debuff: 2 }
