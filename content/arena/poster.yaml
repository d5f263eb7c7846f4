name: Relic Arena
blurb: Draft a team, forge its gear and hold the arena for a hundred rounds.
theme: { background: 0d0b17, panel: 1c1830, accent: e9b95c, art: sanctum }
cast:
  - ranger leaf green lime rank3
  - vanguard flame crimson amber greatsword rank5
  - mage snow azure white crown rank4
