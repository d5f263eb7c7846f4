squires_sword:
  name: Squire's Sword
  art: sword silver
  lore: Somebody else's initials are on the hilt.
  price: 30
  slot: weapon
  grants: { add: { attack: 2 } }

ash_staff:
  name: Ash Staff
  art: staff brown
  lore: Good for walking, too.
  price: 30
  slot: weapon
  grants: { add: { magic: 2 } }

boot_knife:
  name: Boot Knife
  art: dagger steel
  lore: For bread, rope and disagreements.
  price: 30
  slot: weapon
  grants: { add: { attack: 2 } }

notched_axe:
  name: Notched Axe
  art: axe brown
  lore: One notch for each owner.
  price: 65
  slot: weapon
  grants: { add: { attack: 5 } }

ember_wand:
  name: Ember Wand
  art: wand orange
  lore: Warm to the touch, and to everything it points at.
  price: 65
  slot: weapon
  grants: { add: { magic: 5 } }

duelling_sabre:
  name: Duelling Sabre
  art: rapier gold
  lore: Half of its work is keeping the other blade busy.
  price: 95
  slot: weapon
  grants: { add: { attack: 6, defense: 2 } }

venom_fang:
  name: Venom Fang
  art: fang lime
  lore: It has not stopped dripping since it was pulled.
  price: 105
  slot: weapon
  grants:
    add: { attack: 4 }
    reactions:
      - on: attack
        do:
          effects:
            - apply: { status: poisoned, for: 2 turns, size: 4 }

leech_knife:
  name: Leech Knife
  art: dagger crimson
  lore: It shares.
  price: 110
  slot: weapon
  grants: { add: { attack: 4, magic: 4, omnivamp: 12% } }

hexwood_staff:
  name: Hexwood Staff
  art: staff purple
  lore: Cut from a gallows tree that had started to talk.
  price: 120
  slot: weapon
  grants: { add: { magic: 8, mana: 10 } }

giants_maul:
  name: Giant's Maul
  art: hammer slate
  lore: Leaves no breath for anything clever.
  price: 115
  slot: weapon
  grants: { add: { attack: 11, mana: -10 } }

tyrants_edge:
  name: Tyrant's Edge
  art: greatsword orange
  lore: Still cooling.
  price: 220
  slot: weapon
  grants: { add: { attack: 9, magic: 6, pierce: 50% } }

leather_jerkin:
  name: Leather Jerkin
  art: vest brown
  lore: It has stopped worse than rain, once.
  price: 45
  slot: armour
  grants: { add: { defense: 2, hp: 8 } }

silk_mantle:
  name: Silk Mantle
  art: cloak white
  lore: Spun to hold things in. It keeps them out as well.
  price: 65
  slot: armour
  grants: { add: { hp: 18, mana: 12 } }

chain_hauberk:
  name: Chain Hauberk
  art: armour steel
  lore: Twenty thousand rings, each a small no.
  price: 80
  slot: armour
  grants: { add: { defense: 5 } }

briar_mail:
  name: Briar Mail
  art: armour green leaf
  lore: Needs watering.
  price: 90
  slot: armour
  grants:
    add: { defense: 2, hp: 10 }
    reactions:
      - on: struck
        do:
          effects:
            - damage: { kind: pure, amount: 4 }

starlit_robe:
  name: Starlit Robe
  art: cloak navy star
  lore: The constellations on it are next year's.
  price: 100
  slot: armour
  grants: { add: { magic: 3, damage_taken: -12% } }

granite_plate:
  name: Granite Plate
  art: armour slate
  lore: You do not wear it so much as move in.
  price: 125
  slot: armour
  grants: { add: { defense: 8, hp: 15, damage_dealt: -8% } }

dragonhide:
  name: Dragonhide
  art: hide scarlet
  lore: Its first owner never felt a thing.
  price: 160
  slot: armour
  grants: { add: { defense: 4, hp: 20, damage_taken: -10% } }

scholars_ring:
  name: Scholar's Ring
  art: ring azure
  lore: Awarded for attendance.
  price: 55
  slot: trinket
  grants: { add: { magic: 2, mana: 15 } }

wolf_tooth:
  name: Wolf Tooth
  art: amulet bone fang
  lore: It still pulls toward the nearest throat.
  price: 60
  slot: trinket
  grants: { add: { attack: 3, hp: 6 } }

hawk_feather:
  name: Hawk Feather
  art: feather tan
  lore: Strike first. Be gone.
  price: 70
  slot: trinket
  grants:
    reactions:
      - on: start
        do:
          target: self
          effects:
            - apply: { status: bloodlust, for: 2 turns, size: 35% }

troll_charm:
  name: Troll Charm
  art: idol teal
  lore: Do not ask which part of the troll.
  price: 85
  slot: trinket
  grants:
    reactions:
      - on: { timer: 1 turn }
        do:
          target: self
          effects:
            - heal: 3

moon_pearl:
  name: Moon Pearl
  art: gem white moon
  lore: It fills and empties, but mostly fills.
  price: 85
  slot: trinket
  grants:
    reactions:
      - on: { timer: 1 turn }
        do:
          target: self
          effects:
            - mana: 4

blood_garnet:
  name: Blood Garnet
  art: gem crimson
  lore: It beats, faintly.
  price: 90
  slot: trinket
  grants: { add: { damage_dealt: 18%, hp: -10 } }

phoenix_plume:
  name: Phoenix Plume
  art: feather flame scarlet
  lore: It has been through this before.
  price: 150
  slot: trinket
  grants:
    reactions:
      - on: hurt
        if: { hp_below: 30% }
        limit: 1
        do:
          target: self
          effects:
            - heal: { max_hp: 25% }

hollow_crown:
  name: Hollow Crown
  art: crown_icon purple
  lore: It whispers advice. Annoyingly, the advice is good.
  price: 220
  slot: trinket
  grants: { add: { magic: 5, attack: 3, mana: 25 } }

hydra_heart:
  name: Hydra Heart
  art: heart emerald
  lore: It has not noticed yet.
  price: 220
  slot: trinket
  grants:
    add: { hp: 25 }
    reactions:
      - on: { timer: 1 turn }
        do:
          target: self
          effects:
            - heal: 3
