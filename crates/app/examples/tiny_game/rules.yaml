hp: 30
strike: 4
potions: 2
potion_heals: 10
ogre_hp: 40
# The ogre's blow is from 1 to this.
ogre_blow: 8
