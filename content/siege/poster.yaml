name: Siege
blurb: Hold the lane for fifteen minutes, turn kills into cards and levels, then bring down the Ash Tyrant.
theme: { background: "15101a", panel: "261d2b", accent: "f59a3c", art: rampart_dusk }
cast: [warrior crimson steel rank3, mage violet cyan rank3, archer green amber rank3, demon]
