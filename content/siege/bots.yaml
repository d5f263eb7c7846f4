# How long each bot takes to notice a warning, and between two orders.
reaction: { expert: 300ms, casual: 700ms }
temper: { boldness: 60%, caution: 6, level_worth: 100, level_worth_per_draw: 8 }
# Each hero's builds. `cards` are what the build is about, best first.
builds:
  berserker:
    hero: warrior
    cards: [headsman, bloodthirst, rampage, war_leap, whirlwind, quick_hands]
  bulwark:
    hero: warrior
    cards: [aftershock, spiked_plate, shield_bash, iron_stance, whirlwind, stout_heart, chainmail]
  pyromancer:
    hero: mage
    cards: [meteor, fire_wall, kindling, combustion, frost_nova]
  stormcaller:
    hero: mage
    cards: [chain_lightning, blizzard, shatter, arcane_flow, frost_nova]
  sharpshooter:
    hero: archer
    cards: [arrow_rain, split_arrow, hawk_eye, deadeye, piercing_shot, quick_hands]
  trapper:
    hero: archer
    cards: [venom, ballista, caltrops, beastmaster, piercing_shot, whelp, hound]
# What any build takes next, best first.
staples:
  [kings_crown, whelp, hound, judgement, storm_charm, whetstone, falcon, acolyte, quick_hands, sandglass,
   phoenix_feather, stout_heart, troll_blood, healing_spring, healing_draught, shockwave, battle_brew, stoneskin]
