# `signature` is the skill card that a hero starts with. Attack speed is attacks in a second.
warrior:
  name: Warrior
  blurb: Wades in, cleaves the front rank and outlasts the rest.
  art: warrior crimson steel rank3
  stats: { hp: 300, attack: 25, defence: 5, attack_speed: 1.1, range: 2, speed: 210, crit_damage: 200% }
  signature: whirlwind
  knack:
    name: Cleave
    grants:
      reactions:
        - on: attack
          do: { target: nearest_enemy, count: 3, within: 2, effects: [damage: { kind: physical, amount: { attack: 30% } }] }
        - on: kill
          do: { target: self, effects: [heal: { max_hp: 0.5% }] }

mage:
  name: Mage
  blurb: Frail, and burns whole crowds from the middle distance.
  art: mage violet cyan rank3
  shot: fireball
  stats: { hp: 150, attack: 40, attack_speed: 0.75, range: 5, speed: 200, crit_damage: 200% }
  signature: frost_nova
  knack:
    name: Spellburst
    grants:
      reactions:
        - on: attack
          do: { area: { chain: 2 }, effects: [damage: { kind: magic, amount: { attack: 20% } }] }

archer:
  name: Archer
  blurb: Quick on her feet, and kills from across the field.
  art: archer green amber rank3
  shot: arrows
  stats: { hp: 180, attack: 30, attack_speed: 1, range: 7.5, speed: 220, crit_damage: 200% }
  signature: piercing_shot
  knack:
    name: Long Shot
    grants:
      add: { crit_chance: 10% }
      reactions:
        - on: attack
          if: { target_beyond: 4 }
          do: { effects: [damage: { kind: physical, amount: { attack: 25% } }] }
