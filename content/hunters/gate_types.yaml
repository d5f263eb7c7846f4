# The types of gate. `stats` multiplies each monster's HP, attack and defence.
# The advised level is the gate's own, times `level_times`, plus `level_plus`.
normal: { name: Normal, role: primary, enemies: 1, stats: 1, reward: 1, loot_rolls: 1, rare: false, level_times: 1, level_plus: 0 }
double: { name: Double, role: epic, tint: violet, enemies: 1.5, stats: 1.5, reward: 1.6, loot_rolls: 2, rare: false, level_times: 1.5, level_plus: 3 }
red: { name: Red, role: bad, tint: crimson, enemies: 1, stats: 2, reward: 2.2, loot_rolls: 1, rare: true, level_times: 1.5, level_plus: 4 }
