# In a fight, using one takes the turn. Those that restore HP or mana also work between fights.
healing_draught:
  name: Healing Draught
  art: potion crimson
  lore: Tastes of pennies and second chances.
  price: 40
  action:
    target: self
    effects:
      - heal: { max_hp: 35% }

mana_tonic:
  name: Mana Tonic
  art: potion azure
  lore: Like swallowing a cold, clear idea.
  price: 20
  action:
    target: self
    effects:
      - mana: 40

bitter_root:
  name: Bitter Root
  art: herb tan
  lore: Whatever ails you would rather leave than share.
  price: 20
  action:
    target: self
    effects:
      - cleanse
      - heal: { max_hp: 15% }

fire_flask:
  name: Fire Flask
  art: bomb orange
  lore: Shake well. Then throw well.
  price: 35
  action:
    effects:
      - damage: { kind: pure, amount: { base: 25, target_max_hp: 8% } }

battle_brew:
  name: Battle Brew
  art: elixir amber
  lore: Brewed for armies, by the people who sell coffins.
  price: 35
  action:
    target: self
    effects:
      - apply: { status: bloodlust, for: 4 turns, size: 45% }
