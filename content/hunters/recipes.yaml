# What can be crafted. A recipe with a `blueprint` needs that in the inventory, and does not use it up.

# Weapons
cellar_blade: { makes: cellar_blade, gold: 25, materials: { scrap_iron: 3 } }
thornwood_axe: { makes: thornwood_axe, gold: 60, materials: { ironwood: 3 }, blueprint: bp_thorn }
belfry_hammer: { makes: belfry_hammer, gold: 120, materials: { bell_bronze: 3 }, blueprint: bp_bell }
regents_sabre: { makes: regents_sabre, gold: 210, materials: { grave_silver: 3 }, blueprint: bp_regent }
cinder_greatsword: { makes: cinder_greatsword, gold: 330, materials: { ember_glass: 3 }, blueprint: bp_furnace }
daybreak: { makes: daybreak, gold: 500, materials: { night_ore: 3 }, blueprint: bp_dawn }
taper_wand: { makes: taper_wand, gold: 25, materials: { scrap_iron: 2, tough_hide: 1 } }
briar_staff: { makes: briar_staff, gold: 60, materials: { ironwood: 2, tough_hide: 1 }, blueprint: bp_thorn }
tide_orb: { makes: tide_orb, gold: 120, materials: { bell_bronze: 2, eel_silk: 1 }, blueprint: bp_bell }
book_of_heirs: { makes: book_of_heirs, gold: 210, materials: { grave_silver: 2, eel_silk: 1 }, blueprint: bp_regent }
ember_lantern: { makes: ember_lantern, gold: 330, materials: { ember_glass: 2, drake_scale: 1 }, blueprint: bp_furnace }
morning_star: { makes: morning_star, gold: 500, materials: { night_ore: 2, drake_scale: 1 }, blueprint: bp_dawn }

# Armour
patched_jerkin: { makes: patched_jerkin, gold: 25, materials: { scrap_iron: 1, tough_hide: 3 } }
bark_mail: { makes: bark_mail, gold: 60, materials: { ironwood: 1, tough_hide: 3 }, blueprint: bp_thorn }
divers_coat: { makes: divers_coat, gold: 120, materials: { bell_bronze: 1, eel_silk: 3 }, blueprint: bp_bell }
funeral_plate: { makes: funeral_plate, gold: 210, materials: { grave_silver: 1, eel_silk: 3 }, blueprint: bp_regent }
drakeskin_harness: { makes: drakeskin_harness, gold: 330, materials: { ember_glass: 1, drake_scale: 3 }, blueprint: bp_furnace }
mantle_of_dawn: { makes: mantle_of_dawn, gold: 500, materials: { night_ore: 1, drake_scale: 3 }, blueprint: bp_dawn }

# Accessories
runners_boots: { makes: runners_boots, gold: 20, materials: { tough_hide: 2 } }
wax_charm: { makes: wax_charm, gold: 35, materials: { queens_wax: 1, scrap_iron: 1 }, blueprint: bp_lamp }
thorn_ring: { makes: thorn_ring, gold: 70, materials: { thorn_crown: 1, ironwood: 1 }, blueprint: bp_thorn }
owl_feather: { makes: owl_feather, gold: 55, materials: { ironwood: 1, lampwort: 2 } }
hour_bell: { makes: hour_bell, gold: 130, materials: { sunken_clapper: 1, bell_bronze: 2 }, blueprint: bp_bell }
tide_pearl: { makes: tide_pearl, gold: 130, materials: { sunken_clapper: 1, eel_silk: 2 }, blueprint: bp_bell }
kings_signet: { makes: kings_signet, gold: 220, materials: { regents_seal: 1, grave_silver: 2 }, blueprint: bp_regent }
furnace_belt: { makes: furnace_belt, gold: 340, materials: { furnace_heart: 1, drake_scale: 2 }, blueprint: bp_furnace }
relit_crown: { makes: relit_crown, gold: 600, materials: { unlit_crown: 1, night_ore: 3 }, blueprint: bp_dawn }
red_fang: { makes: red_fang, gold: 110, materials: { red_shard: 2 } }
red_hourglass: { makes: red_hourglass, gold: 380, materials: { red_heart: 2 } }
last_copper: { makes: last_copper, gold: 150, materials: { cancelled_debt: 1, bell_bronze: 2 } }
second_edition: { makes: second_edition, gold: 250, materials: { missing_page: 1, grave_silver: 2 } }
tenth_heart: { makes: tenth_heart, gold: 380, materials: { makers_mark: 1, ember_glass: 2 } }

# Consumables
tonic: { makes: tonic, gold: 12, materials: { lampwort: 2 } }
black_tea: { makes: black_tea, gold: 12, materials: { lampwort: 1 } }
waking_salts: { makes: waking_salts, gold: 60, materials: { lampwort: 3 } }
flash_powder: { makes: flash_powder, gold: 30, materials: { lampwort: 1, scrap_iron: 1 } }
