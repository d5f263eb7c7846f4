# What the named heroes and monsters gain on entering. A monster is found in the environments that name it.
whispering_wood:
  name: Whispering Wood
  art: forest
  lore: The trees pass word of you from one to the next.
  effects:
    - who: [rogue]
      gain:
        - apply: { status: bloodlust, for: 2 turns, size: 25% }
    - who: [dire_wolf, giant_spider, sporecap]
      gain:
        - apply: { status: emboldened, size: 15% }

sunken_fen:
  name: Sunken Fen
  art: swamp
  lore: The path is a rumour, and the water is warm.
  effects:
    - who: [knight]
      gain:
        - apply: { status: weakened, for: 2 turns, size: 20% }
    - who: [bog_slime, witch, troll, fen_mother]
      gain:
        - apply: { status: mending, for: 4 turns, size: 3 }

glass_desert:
  name: Glass Desert
  art: desert
  lore: Nothing here casts a shadow, or keeps a secret.
  effects:
    - who: [wizard]
      gain:
        - apply: { status: attuned, size: 15% }
    - who: [rogue, harpy, skeleton]
      gain:
        - apply: { status: exposed, size: 3 }

frozen_pass:
  name: Frozen Pass
  art: tundra
  lore: Fingers go first, then plans.
  effects:
    - who: [wizard, rogue]
      gain:
        - apply: { status: chilled, for: 2 turns, size: 15% }
    - who: [dire_wolf, wraith, troll]
      gain:
        - apply: { status: guarded, size: 2 }

ember_caldera:
  name: Ember Caldera
  art: volcano
  lore: The ground ticks like a cooling stove.
  effects:
    - who: [knight]
      gain:
        - apply: { status: burning, for: 3 turns, size: 3 }
    - who: [cinder_imp, dragon, iron_tyrant]
      gain:
        - apply: { status: attuned, size: 15% }

crystal_hollow:
  name: Crystal Hollow
  art: cavern
  lore: Every whisper comes back as a chord.
  effects:
    - who: [wizard, goblin_mage]
      gain:
        - apply: { status: inspired }
    - who: [giant_spider, stone_golem, bog_slime]
      gain:
        - apply: { status: guarded, size: 2 }

toppled_temple:
  name: Toppled Temple
  art: ruins
  lore: The god has left, but the blessing lingers.
  effects:
    - who: [knight]
      gain:
        - apply: { status: mending, for: 4 turns, size: 4 }
    - who: [goblin_warrior, cultist, stone_golem]
      gain:
        - apply: { status: warded, for: 2 turns, size: 20% }

barrow_field:
  name: Barrow Field
  art: graveyard
  lore: The residents are light sleepers.
  effects:
    - who: [knight, wizard]
      gain:
        - apply: { status: muddled, for: 2 turns, size: 20% }
    - who: [skeleton, wraith, witch, hollow_king]
      gain:
        - apply: { status: bloodlust, for: 3 turns, size: 15% }

broken_keep:
  name: Broken Keep
  art: castle
  lore: Good walls, for whoever has their back to them.
  effects:
    - who: [knight]
      gain:
        - apply: { status: guarded, size: 3 }
    - who: [goblin_warrior, goblin_mage, iron_tyrant]
      gain:
        - apply: { status: guarded, size: 2 }

wreckers_coast:
  name: Wreckers' Coast
  art: coast
  lore: Salt spray, slick rocks and false lights.
  effects:
    - who: [rogue]
      gain:
        - apply: { status: emboldened, size: 15% }
    - who: [cinder_imp, bog_slime, fen_mother]
      gain:
        - apply: { status: marked, for: 3 turns, size: 15% }

storm_peaks:
  name: Storm Peaks
  art: peaks
  lore: The lightning is not fussy.
  effects:
    - who: [knight, wizard, rogue]
      gain:
        - apply: { status: marked, for: 2 turns, size: 15% }
    - who: [harpy, dragon]
      gain:
        - apply: { status: marked, for: 4 turns, size: 15% }

candle_crypt:
  name: Candle Crypt
  art: crypt
  lore: Somebody still lights them.
  effects:
    - who: [rogue, wizard]
      gain:
        - apply: { status: warded, for: 2 turns, size: 25% }
    - who: [cultist, sporecap, hollow_king]
      gain:
        - apply: { status: inspired }
