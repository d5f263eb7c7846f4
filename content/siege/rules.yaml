# Distances are in paces. A speed of 100 is one pace a second.
tick: 100ms
lane: { length: 18, rows: 5, hero_starts: 8 }
# A run that is still undecided by then is lost.
overrun_at: "20:00"

start_gold: 100
level:
  price: { first: 50, more: 50, top: 60 }
  adds: { hp: 30, attack: 5, defence: 1 }
# A hero attacks at this share of its speed while it walks.
walking_attack_speed: 60%
# Damage is multiplied by this / (this + Defence), so that this much Defence halves it.
defence_scale: 30

monsters:
  hp_growth: 1.15
  level_every: 240s
  at_most: 400
  # Each monster on the lane beyond this many adds to the damage of all.
  courage: { beyond: 12, each: 5% }
kill_pays: 5

draw:
  price: 100
  offers: 3
  odds: { common: 10, uncommon: 8, rare: 5, epic: 3, legendary: 1 }
  # A card that is already held is this many times as likely.
  held_odds: 2
  top_rank: 5
  most_doses: 4
  slots: { skill: 4, passive: 6, companion: 2, potion: 3 }

# Ground that lies on the lane for the whole run.
posts:
  - { ground: wall_ward, at: 1.5 }
  - { ground: war_banner, at: 8 }
