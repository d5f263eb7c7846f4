# `free` costs nothing and is always ready. `interaction` names the status that one of the class's skills gives and
# another looks for. `notice` is how likely monsters are to pick the class, relative to the others.
warrior:
  name: Warrior
  blurb: Cracks armour open, then ends the argument.
  art: warrior crimson steel greatsword
  look: crimson steel horned
  attributes: { strength: 15, endurance: 13, speed: 9, magic: 3, senses: 8 }
  growth: { strength: 2.3, endurance: 1.7, speed: 0.7, magic: 0.3, senses: 0.8 }
  skills: [light_attack, heavy_attack, double_strike, guard]
  free: light_attack
  interaction: { name: Break the Line, status: sundered }
  mode: aggressive
  notice: 2
assassin:
  name: Assassin
  blurb: Acts twice before the room has noticed once.
  art: assassin black cyan dagger
  look: black cyan mask
  attributes: { strength: 11, endurance: 7, speed: 17, magic: 5, senses: 16 }
  growth: { strength: 1.7, endurance: 1.1, speed: 1.6, magic: 0.4, senses: 1.5 }
  skills: [backstab, dash_strike, critical_boost, evade]
  free: quick_cut
  interaction: { name: Blind Side, status: flanking }
  mode: aggressive
  notice: 1
mage:
  name: Mage
  blurb: Lights small fires, then makes them one large one.
  art: mage azure orange staff flame
  look: azure orange hat flame
  attributes: { strength: 3, endurance: 8, speed: 10, magic: 17, senses: 10 }
  growth: { strength: 0.4, endurance: 1.1, speed: 0.8, magic: 2.2, senses: 0.9 }
  skills: [fireball, aoe_blast, mana_burst, elemental_control]
  free: spark
  interaction: { name: Flashpoint, status: burning }
  mode: aggressive
  notice: 1
healer:
  name: Healer
  blurb: Whoever they shield shares in every mercy after.
  art: healer white gold sun
  look: white gold halo sun
  attributes: { strength: 4, endurance: 9, speed: 10, magic: 14, senses: 14 }
  growth: { strength: 0.6, endurance: 1.2, speed: 0.8, magic: 2, senses: 1.3 }
  skills: [self_heal, team_heal, shield, healer_light_attack]
  free: healer_light_attack
  interaction: { name: Shared Grace, status: blessed }
  mode: support
  notice: 1
tank:
  name: Tank
  blurb: Asks to be hit, and makes them sorry that they did.
  art: tank steel azure
  look: steel azure helm beard
  attributes: { strength: 11, endurance: 21, speed: 4, magic: 5, senses: 6 }
  growth: { strength: 1.5, endurance: 2.8, speed: 0.3, magic: 0.5, senses: 0.5 }
  skills: [taunt, shield_wall, damage_reduction, tank_guard]
  free: shield_bash
  interaction: { name: Anvil, status: defiant }
  mode: defensive
  notice: 3
necromancer:
  name: Necromancer
  blurb: Every enemy is a recruit who has not died yet.
  art: necromancer indigo violet
  look: indigo violet hood moon
  attributes: { strength: 8, endurance: 9, speed: 9, magic: 15, senses: 9 }
  growth: { strength: 0.9, endurance: 1.2, speed: 0.8, magic: 2, senses: 0.8 }
  skills: [basic_magic_attack, summon_stored_shadow, shadow_extraction, shadow_army_support]
  free: basic_magic_attack
  interaction: { name: Marked for the Grave, status: grave_mark }
  mode: aggressive
  notice: 1
