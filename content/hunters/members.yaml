# `look` dresses both the portrait and the `figure`. `joins` is the rank that must be open. `talk` has a list of
# lines for each of the four tiers of trust, and `bond` is what the last tier opens.
oda:
  name: Oda Brannoch
  guild: lamplighters
  class: tank
  role: Captain of the night watch
  figure: knight
  look: steel amber black braid scar skin4 stern hammer
  joins: e
  trust: 20
  bond: { joint: hold_the_bridge }
  cry: Behind me. That is the whole plan.
  won: Four in, four out. That is the only sum I care for.
  lost: We are breathing. Everything else is a lesson.
  talk:
    - - New, are you? Watch their bars, not their teeth. The teeth are no surprise.
      - When your bar fills, the world does not stop to admire you. Choose, and be quick.
    - - You did not run. I have had captains who ran.
      - I kept Tollman's Bridge for eleven years. A gate opened on it. I still have the key, and there is no bridge.
    - - There were thirty people on that bridge. I got twenty-six across. I know the other four by heart.
      - I count the party at every corner. You have noticed, and not said. Thank you.
    - - I lost count today, for a whole minute. I knew that you had them.
      - When this is over they will build a new bridge. I would like to be the second one across. You go first.
pell:
  name: Pell Wick
  guild: lamplighters
  class: healer
  role: Medic, and formerly a baker
  figure: healer
  look: white amber orange curly skin1 smile
  joins: e
  trust: 14
  bond: { skill: rise_and_shine }
  cry: I brought sandwiches! In case we live!
  won: Is it over? I had my eyes shut for some of the healing.
  lost: That was my fault. Was it? I will make a pie, in case it was.
  talk:
    - - Hello! I am not brave, I should say that now. I am just awake very early.
      - Whoever I shield stays Blessed for a while, and then everything else I do helps them too. Like yeast.
    - - I found out that I could heal when I dropped a loaf and it un-dropped. The crust closed right up.
      - I am sick before every gate. Oda holds my hat. She says that it counts as a warm-up.
    - - Mum thinks that I do the guild's catering. It is not a lie. I do also do the catering.
      - It is not the monsters. It is the half second when two of you are hurt and I have to pick.
    - - I told Mum. She went very quiet, and then she sent a bigger lunch tin. There is a bun in it with your name on.
      - Dough looks dead too, you know. You keep it warm and you refuse to believe it. That is all that the spell is.
juno:
  name: Juno Tarrow
  guild: lamplighters
  class: warrior
  role: Rookie, and your self-appointed rival
  figure: vanguard
  look: orange steel crimson spiky skin3 smirk sword
  joins: e
  trust: 8
  bond: { joint: race_you }
  cry: Last one to the boss buys supper!
  won: I got more than you. I was not counting, but it was more.
  lost: That one did not count. The floor was uneven.
  talk:
    - - So you are the other new one. I got my licence nine minutes before you, so that is seniority.
      - Double Strike cracks them, Heavy Attack breaks them. Even stops the big swings. I invented that. Probably.
    - - I keep a chart of the two of us. It is a very fair chart. You get points for effort.
      - Five brothers, all hunters, all rank B. At dinner they call me Small Change.
    - - I failed the licence three times. The nine minutes is true, though. I need the nine minutes.
      - My brothers have stopped teasing. They just look worried now. I liked the teasing better.
    - - I ran out of room on the chart, so I joined the two lines up. It is neater. Do not make it a thing.
      - First to the summit wins. And if it is a tie, well. I could stand a tie.
sable:
  name: Sable Ketch
  guild: thorn_and_tally
  class: assassin
  role: Scout, paid by the minute
  figure: rogue
  look: black crimson black ponytail eyepatch skin2 smirk
  joins: e
  trust: 0
  bond: { gate: counting_house }
  cry: The meter is running.
  won: A pleasure. The invoice will say so, under sundries.
  lost: No result, no fee. I hate this clause.
  talk:
    - - Conversation is two coppers. That was one of them.
      - Dash past them, then the knife goes in from behind. That advice was a free sample.
    - - You pay on time and you do not make speeches. I am thinking of offering you a loyalty card.
      - No, I do not spend it. Have you seen these boots? These are my grandmother's boots.
    - - My great-grandfather borrowed one copper from something in a gate. We are up to nine hundred thousand.
      - The eye was a late fee. Do not look like that. It was a bad month.
    - - I found the door to the place where the ledger is kept. I have never asked anyone for a favour. How does it go?
      - I did not bill you for last week. I sat down to, and it seemed a strange thing to charge a friend.
isaude:
  name: Isaude Venn
  guild: quiet_archive
  class: mage
  role: Reader in Applied Combustion
  figure: mage
  look: azure violet silver bun glasses skin5 calm
  joins: e
  trust: 4
  bond: { gate: unwritten_stacks }
  cry: Do try to leave one intact for the appendix.
  won: As predicted. See my earlier remarks.
  lost: A negative result is still a result. It is merely also on fire.
  talk:
    - - "You will be the fieldwork. Stand anywhere, except there. Footnote: or there."
      - A burning subject responds far better to Mana Burst. I have replicated this more than was strictly needed.
    - - I have cited you. Only as "a bystander", but it is a good journal.
      - All my papers say "we". It is a convention. It used also to be accurate.
    - - My sister Maud wrote the second half of everything. She went into a gate to check a reference, six years ago.
      - I still leave the even-numbered pages blank. The editors think that it is a style.
    - - Last night there was a correction in my margin, in green ink. Only Maud uses green. I know where she is.
      - "Acknowledgements: you. I had a longer draft, but for once the short one is more precise."
dov:
  name: Dov Harrowell
  guild: thorn_and_tally
  class: warrior
  role: Duellist, and regrettably a poet
  figure: duelist
  look: crimson gold white long_hair beard skin2 smile rapier
  joins: d
  trust: 10
  bond: { skill: final_stanza }
  cry: O gate! O thing! O large and open door!
  won: They came, they fell, they lay upon the ground. I shall fix the rest later.
  lost: At last, some material.
  talk:
    - - Sixty-one duels, and never beaten. Forty were with critics.
      - Do you know a rhyme for "gargoyle"? No? Then we must go and kill something else.
    - - "\"My love is like a sword, in that she's long.\" You wince! Good. Art should wound."
      - My wife was the poet. I only carried the books, and stood near people who coughed during readings.
    - - She left one unfinished. Three stanzas, and a blank. I write the bad ones to get them out of the way.
      - I know that they are dreadful, friend. But when people groan, it sounds just as she did.
    - - I finished it. Four plain words, and they do not even rhyme. She would have said, there, was that so hard.
      - I have written one about you. I have also burnt it. That is how much I value you.
emeric:
  name: Emeric Sallow
  guild: quiet_archive
  class: necromancer
  role: Keeper of the late collection
  figure: warlock
  look: indigo bone black short_hair skin1 calm lantern
  joins: d
  trust: 6
  bond: { joint: last_rites }
  cry: Good evening, all. I shall be with you shortly.
  won: Thank you, everyone. Those who are staying on, do follow me.
  lost: How embarrassing. I very nearly became a colleague.
  talk:
    - - One asks twice, and politely. If a shadow says no a second time, one does not press.
      - Mark them before they pass, and they are far more likely to stay. It is simply nice to be expected.
    - - The rat is called Gerald. He did not have a name before, and he is being rather smug about it.
      - I was an undertaker. The clients began to follow me home, and it seemed rude not to find them work.
    - - I find the living difficult. You all keep changing your minds, and your faces move so.
      - I asked my father, at the end. Twice. He patted my hand and said no thank you. I am very proud of him.
    - - Should the worst happen, I shall not ask you. I should want you to say yes far too much.
      - I laughed yesterday, at something that you said. Gerald came to see what the noise was.
ansa:
  name: Ansa Okoro
  guild: thorn_and_tally
  class: healer
  role: Field surgeon
  figure: cleric
  look: teal crimson silver turban skin4 stern mace
  joins: c
  trust: 12
  bond: { skill: triage }
  cry: Anyone who dies will be hearing from me.
  won: Sit down. That is not a scratch, I can see your lunch.
  lost: I have sewn up better plans than that one.
  talk:
    - - They call me Mother. I am nobody's mother. It is what they shout when I set the bone.
      - Tonics are for drinking. I have buried a great many people with full pockets.
    - - You favour your left side. Stop it, or favour both.
      - I left the temple when they told me to pray first and stop the bleeding second.
    - - Four thousand and six patients. They send me pictures of their children. I use them as bookmarks. I read a lot.
      - My hands have begun to shake in the mornings. By noon it is gone. You will tell me when it is not.
    - - I am teaching the baker boy all that I know. He cries, but his stitches are lovely.
      - Wear a scarf on that mountain. Do not argue. I knitted it, so it is medical equipment.
nine:
  name: Nine
  guild: quiet_archive
  class: tank
  role: Exhibit, and lately staff
  figure: guardian
  look: slate teal greathelm rune
  joins: c
  trust: 2
  bond: { gate: the_cradle }
  cry: I will break a leg. I have chosen whose.
  won: That was a piece of cake. I am told that there is no actual cake.
  lost: We have bitten the dust. I do not recommend it.
  talk:
    - - Hello. I came out of a gate. I am not angry. This is only the shape of my head.
      - First I insult them. Then I Guard. Then they hurt themselves on me. Isaude says that this is called politics.
    - - I am collecting sayings. Today I have "hold your horses". I will need horses.
      - They kept me in a glass case for a year. I did not like to say anything. They had made a label.
    - - There were eight before me. Each was asked to guard, and asked "what?", and was melted. I asked "whom?"
      - I have a geranium. It does nothing, and I would fight the whole mountain for it. Is this usual?
    - - The one who made me is still making. I wish to go home and tell it that it may stop. Will you hold my horses?
      - I have learned "a heart of gold". Mine is mostly tin. But I keep you in it.
