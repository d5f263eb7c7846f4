# The items that monsters drop. Two of them make a tier-1 item.

blade: { name: Blade, art: sword, stats: { boost: { attack: 12% } } }
rod: { name: Rod, art: rod, stats: { add: { spell_power: 12 } } }
vest: { name: Vest, art: vest, stats: { add: { armour: 18 } } }
cloak: { name: Cloak, art: cloak, stats: { add: { magic_resist: 18 } } }
tear: { name: Tear, art: tear, stats: { add: { start_mana: 10 } } }
belt: { name: Belt, art: belt, stats: { add: { hp: 150 } } }
bow: { name: Bow, art: bow, stats: { boost: { attack_speed: 10% } } }
glove: { name: Glove, art: glove, stats: { add: { crit_chance: 10% } } }
