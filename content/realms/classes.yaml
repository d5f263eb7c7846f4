knight:
  name: Knight
  art: knight steel azure sword rank3
  lore: Outlasts what cannot be outfought. Steel turns claws, but not spells.
  stats: { hp: 100, attack: 15, defense: 4, magic: 10, mana: 30 }
  growth: { hp: 10, attack: 2, defense: 1, magic: 1, mana: 2 }
  moves: [slash, shield_up, battle_cry, second_wind]
  items: [squires_sword, leather_jerkin, healing_draught]
  gold: 20

wizard:
  name: Wizard
  art: wizard indigo gold staff beard rank3
  lore: Ignores armour, and wears none worth the name. Every fight is a sum in mana.
  stats: { hp: 85, attack: 10, defense: 3, magic: 17, mana: 60 }
  growth: { hp: 8, attack: 1, magic: 2, mana: 5 }
  moves: [staff_strike, arcane_darts, frost_ward, falling_star]
  items: [ash_staff, healing_draught, mana_tonic]
  gold: 35

rogue:
  name: Rogue
  art: rogue emerald black dagger rank3
  lore: Poisons first and explains later. Ends fights quickly, because long ones go badly.
  stats: { hp: 100, attack: 19, defense: 4, magic: 10, mana: 40 }
  growth: { hp: 8, attack: 2, magic: 1, mana: 3 }
  moves: [stab, envenom, smoke_veil, twist_the_knife]
  items: [boot_knife, healing_draught, fire_flask]
  gold: 55
