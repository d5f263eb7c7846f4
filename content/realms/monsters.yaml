# Stats are those of level 1. `wears` is the chance that it wears one piece of equipment from its loot.
goblin_warrior:
  name: Goblin Warrior
  art: goblin green brown sword
  lore: Promoted for surviving. Nobody else applied.
  temper: fierce
  stats: { hp: 80, attack: 12, defense: 3, magic: 4, mana: 20 }
  moves: [rusty_blade, dirty_kick, frenzy, headbutt]
  wears: 25%
  loot:
    - { item: notched_axe, chance: 20% }
    - { item: leather_jerkin, chance: 15% }
    - { item: healing_draught, chance: 25% }

goblin_mage:
  name: Goblin Mage
  art: goblin_mage green purple
  lore: Has read one book, and set fire to the rest.
  temper: cunning
  stats: { hp: 68, attack: 6, defense: 2, magic: 12, mana: 40 }
  moves: [firebolt, arcane_surge, mana_drain, hex_shield]
  wears: 25%
  loot:
    - { item: ember_wand, chance: 20% }
    - { item: scholars_ring, chance: 15% }
    - { item: mana_tonic, chance: 35% }

dire_wolf:
  name: Dire Wolf
  art: wolf slate
  lore: It has been behind you since the last milestone.
  temper: fierce
  stats: { hp: 76, attack: 12, defense: 2, magic: 4, mana: 25 }
  moves: [bite, rend, howl, pounce]
  wears: 25%
  loot:
    - { item: wolf_tooth, chance: 22% }
    - { item: healing_draught, chance: 25% }

bog_slime:
  name: Bog Slime
  art: slime lime
  lore: Contains a little of everyone who has underestimated it.
  temper: stubborn
  stats: { hp: 92, attack: 11, defense: 1, magic: 11, mana: 30 }
  moves: [slam, acid_spit, knit_flesh, spore_cloud]
  wears: 25%
  loot:
    - { item: troll_charm, chance: 15% }
    - { item: healing_draught, chance: 35% }
    - { item: bitter_root, chance: 25% }

giant_spider:
  name: Giant Spider
  art: spider black crimson
  lore: Patient, tidy, and always expecting company.
  temper: cunning
  stats: { hp: 72, attack: 13, defense: 3, magic: 4, mana: 30 }
  moves: [bite, web_throw, pounce, skitter]
  wears: 25%
  loot:
    - { item: silk_mantle, chance: 20% }
    - { item: venom_fang, chance: 12% }
    - { item: bitter_root, chance: 25% }

sporecap:
  name: Sporecap
  art: mushroom crimson
  lore: The part that walks is only the fruit.
  temper: cunning
  stats: { hp: 84, attack: 10, defense: 2, magic: 12, mana: 40 }
  moves: [slam, spore_cloud, bramble_coat, knit_flesh]
  wears: 25%
  loot:
    - { item: briar_mail, chance: 18% }
    - { item: healing_draught, chance: 35% }

skeleton:
  name: Skeleton
  art: skeleton sword
  lore: Still on watch. Nobody came to relieve it.
  temper: stubborn
  stats: { hp: 68, attack: 13, defense: 6, magic: 5, mana: 30 }
  moves: [rusty_blade, shield_bash, shield_up, rend]
  wears: 25%
  loot:
    - { item: chain_hauberk, chance: 20% }
    - { item: duelling_sabre, chance: 12% }
    - { item: fire_flask, chance: 20% }

cinder_imp:
  name: Cinder Imp
  art: imp scarlet
  lore: Somebody left a candle burning, and it grew legs.
  temper: fierce
  stats: { hp: 68, attack: 10, defense: 2, magic: 12, mana: 40 }
  moves: [claw_swipe, cinder, firebolt, skitter]
  wears: 25%
  loot:
    - { item: ember_wand, chance: 20% }
    - { item: fire_flask, chance: 40% }

harpy:
  name: Harpy
  art: harpy violet
  lore: She sings beautifully, just never for you.
  temper: cunning
  stats: { hp: 72, attack: 13, defense: 2, magic: 6, mana: 35 }
  moves: [claw_swipe, talon_flurry, shriek, howl]
  wears: 25%
  loot:
    - { item: hawk_feather, chance: 22% }
    - { item: duelling_sabre, chance: 12% }
    - { item: mana_tonic, chance: 20% }

witch:
  name: Witch
  art: witch purple
  lore: Her prices are fair. It is the small print that kills.
  temper: cunning
  stats: { hp: 76, attack: 6, defense: 2, magic: 12, mana: 55 }
  moves: [shadow_bolt, drain_life, curse, dark_pact]
  wears: 25%
  loot:
    - { item: hexwood_staff, chance: 18% }
    - { item: starlit_robe, chance: 12% }
    - { item: mana_tonic, chance: 30% }

cultist:
  name: Cultist
  art: cultist crimson
  lore: Has given everything to the cause, and is now collecting.
  temper: fierce
  stats: { hp: 88, attack: 11, defense: 3, magic: 11, mana: 40 }
  moves: [stab, blood_rite, dark_pact, shriek]
  wears: 25%
  loot:
    - { item: leech_knife, chance: 15% }
    - { item: blood_garnet, chance: 18% }
    - { item: battle_brew, chance: 25% }

wraith:
  name: Wraith
  art: ghost teal
  lore: It has forgotten everything but the grudge.
  temper: cunning
  stats: { hp: 68, attack: 9, defense: 5, magic: 13, mana: 45 }
  moves: [curse, chill_touch, soul_siphon, fade]
  wears: 25%
  loot:
    - { item: starlit_robe, chance: 18% }
    - { item: moon_pearl, chance: 18% }
    - { item: mana_tonic, chance: 30% }

troll:
  name: Troll
  art: troll teal
  lore: Cut it, and it merely takes offence.
  temper: stubborn
  stats: { hp: 102, attack: 12, defense: 2, magic: 4, mana: 35 }
  moves: [slam, crush, wind_up, knit_flesh]
  wears: 25%
  loot:
    - { item: troll_charm, chance: 25% }
    - { item: giants_maul, chance: 15% }
    - { item: healing_draught, chance: 35% }

stone_golem:
  name: Stone Golem
  art: golem slate
  lore: Told to guard a door. The door has been gone for centuries.
  temper: stubborn
  stats: { hp: 78, attack: 11, defense: 7, magic: 6, mana: 30 }
  moves: [slam, rockslide, shield_bash, wind_up]
  wears: 25%
  loot:
    - { item: granite_plate, chance: 20% }
    - { item: giants_maul, chance: 12% }
    - { item: battle_brew, chance: 25% }

dragon:
  name: Dragon
  art: dragon crimson amber
  lore: Young, as dragons go, and with everything to prove.
  temper: fierce
  stats: { hp: 96, attack: 12, defense: 4, magic: 12, mana: 45 }
  moves: [flame_breath, claw_swipe, intimidate, dragon_scales]
  wears: 25%
  loot:
    - { item: dragonhide, chance: 35% }
    - { item: phoenix_plume, chance: 20% }
    - { item: healing_draught, chance: 50% }
