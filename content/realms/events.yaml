# Each choice changes the hero's stats for good. No event comes twice until all have come.
smith:
  name: The Blind Smith
  art: anvil
  story: >-
    She runs a thumb along your gear and sighs. "I have coal for one job. Edge or plate?"
  choices:
    - label: The edge
      stats: { attack: 4 }
      result: It now cuts the light a little.
    - label: The plate
      stats: { defense: 3 }
      result: She knocks on your chest, and nods at the note.
    - label: Ask about the runes on her anvil
      stats: { magic: 3, mana: 6 }
      result: She talks until dawn. Some of it sticks.

well:
  name: The Moon in the Well
  art: fountain
  story: >-
    It is noon, but the moon is down there, full and close enough to drink.
  choices:
    - label: Drink
      stats: { magic: 5, hp: -8 }
      result: It is very cold, and it does not stop going down.
    - label: Bathe
      stats: { hp: 22 }
      result: Old scars rinse off like dust.

duellist:
  name: The Old Duellist
  art: swords
  story: >-
    He has waited forty years for a rival who is, he now suspects, not coming. You will do.
  choices:
    - label: Fight in earnest
      stats: { attack: 6, hp: -12 }
      result: You lose, and lose, and lose, and then understand.
    - label: Only parry
      stats: { defense: 2, hp: 10 }
      result: By evening he cannot touch you. He seems delighted.

library:
  name: The Drowned Library
  art: book teal
  story: >-
    The water is at the second shelf and rising. You can save one book.
  choices:
    - label: On Thunder
      stats: { magic: 4 }
      result: The margins are scorched with corrections.
    - label: A Treatise on Breathing
      stats: { mana: 20, hp: 8 }
      result: You had been doing it wrong.
    - label: Where Things Bleed
      stats: { attack: 3, magic: 1 }
      result: It is illustrated.

feast:
  name: The Empty Feast
  art: chalice gold
  story: >-
    A table is laid for thirty, the food is hot, and one place card has your name on it.
  choices:
    - label: Eat everything
      stats: { hp: 32, mana: -8 }
      result: You have never been so well, or so slow of thought.
    - label: Toast the absent hosts
      stats: { attack: 2, magic: 2 }
      result: Twenty-nine glasses rise in answer.

shrine:
  name: The Hungry Shrine
  art: shrine crimson
  story: >-
    The bowl is stained, the knife is clean, and the instructions are a single arrow.
  choices:
    - label: Give blood
      stats: { attack: 5, magic: 5, hp: -18 }
      result: Something enormous thinks well of you.
    - label: Kick it over
      stats: { defense: 2, attack: 1 }
      result: Nothing happens. You stand a little taller.

pedlar:
  name: The Shadow Pedlar
  art: merchant black violet
  story: >-
    "You hardly use it," he says, looking at your shadow. "I would pay in kind."
  choices:
    - label: Sell it
      stats: { magic: 4, mana: 15, defense: -2 }
      result: Noon feels draughty now.
    - label: Have it mended instead
      stats: { defense: 2, hp: 8 }
      result: It fits much better across the shoulders.

oak:
  name: The Lightning Oak
  art: bolt amber
  story: >-
    It has been struck every night for a century, and is the healthiest tree that you ever saw. Clouds gather.
  choices:
    - label: Hold on to the trunk
      stats: { attack: 3, mana: 14 }
      result: Your hair will never lie flat again.
    - label: Sleep under the roots
      stats: { hp: 14, defense: 1 }
      result: You wake with bark in your dreams.

camp:
  name: Another Hero's Camp
  art: campfire
  story: >-
    The fire is still warm. The diary ends in the middle of a word.
  choices:
    - label: Read the diary
      stats: { defense: 3, mana: 5 }
      result: You will not make that mistake, at least.
    - label: Take the whetstone
      stats: { attack: 4 }
      result: They would have wanted it used.
    - label: Finish the stew
      stats: { hp: 20 }
      result: It needed salt.

mirror:
  name: The Honest Mirror
  art: mirror silver
  story: >-
    Your reflection is the person that you would have been, had you chosen otherwise. It holds out a hand.
  choices:
    - label: Trade it your strength
      stats: { magic: 7, attack: -3 }
      result: It walks off flexing.
    - label: Trade it your learning
      stats: { attack: 7, magic: -3 }
      result: It walks off reading.
    - label: Wish it well
      stats: { hp: 12 }
      result: You had needed to hear that.
