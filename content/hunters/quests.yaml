# A member's quests come in the order of this file, one at a time. A `clear` objective counts higher ranks too.

a_second_look:
  name: A Second Look
  giver: oda
  tier: simple
  objective: { clear: { rank: e, count: 1 } }
  rewards: { xp: 90, gold: 30, trust: 20, items: { tonic: 1 } }
  offer: Once can be luck. Clear another gate, the Cellars will do, and I will see how you work.
  thanks: Tidy. You can call me Oda.
the_long_watch:
  name: The Long Watch
  giver: oda
  tier: advanced
  objective: { clear: { rank: c, count: 1 } }
  rewards: { xp: 340, gold: 120, trust: 14, items: { bell_bronze: 3 } }
  offer: The Belfry's tide is a street higher every night. I want it shut before it reaches the school.
  thanks: The school is dry. The children are furious.
four_names:
  name: Four Names
  giver: oda
  tier: advanced
  objective: { slay: { monster: tomb_guard, count: 8 } }
  rewards: { xp: 880, gold: 260, trust: 20, items: { waking_salts: 1 } }
  offer: Whatever is lost in a gate ends up in the Ossuary, standing guard. I would like some people relieved of duty.
  thanks: That is them off watch, then. I will take it from here.

flour_thieves:
  name: Flour Thieves
  giver: pell
  tier: simple
  objective: { slay: { monster: hedge_raider, count: 3 } }
  rewards: { xp: 160, gold: 40, trust: 14, items: { black_tea: 2 } }
  offer: Raiders took the flour cart. I would not mind, but they are wearing it.
  thanks: You got the sieve back! It was being a hat!
proving:
  name: Proving
  giver: pell
  tier: advanced
  objective: { clear: { rank: d, count: 1, gate_type: double } }
  rewards: { xp: 420, gold: 130, trust: 14, items: { tonic: 3 } }
  offer: I want to try a Double gate. No, I do not. But I want to be someone who has.
  thanks: I was sick twice, which is only proportional.
a_proper_oven:
  name: A Proper Oven
  giver: pell
  tier: advanced
  objective: { slay: { monster: stair_imp, count: 6 } }
  rewards: { xp: 1360, gold: 380, trust: 20, items: { waking_salts: 2 } }
  offer: They say that a coal from the Cinder Stair never goes out. The imps have them. Think of the crusts.
  thanks: First loaf is yours. Careful, it is still slightly alive.

best_of_five:
  name: Best of Five
  giver: juno
  tier: simple
  objective: { slay: { monster: briar_wolf, count: 5 } }
  rewards: { xp: 170, gold: 40, trust: 14, items: { ironwood: 2 } }
  offer: Five wolves. Whoever gets the most wins. No, I have not decided what.
  thanks: We will call it a draw. A draw that I won.
seeing_red:
  name: Seeing Red
  giver: juno
  tier: advanced
  objective: { clear: { rank: e, count: 1, gate_type: red } }
  rewards: { xp: 300, gold: 110, trust: 14, items: { red_shard: 1 } }
  offer: My brothers say that nobody does a Red gate in their first year. So obviously.
  thanks: I am going to mention this at every meal until I die.
small_change:
  name: Small Change
  giver: juno
  tier: advanced
  objective: { clear: { rank: b, count: 2 } }
  rewards: { xp: 960, gold: 280, trust: 20, items: { grave_silver: 3 } }
  offer: Rank B is where all five of them stopped. I want to do it twice, so that it is not luck.
  thanks: Huh. There is nobody ahead of me now. Stay close, all right?

buttons:
  name: Buttons
  giver: sable
  tier: simple
  objective: { slay: { monster: hedge_raider, count: 4 } }
  rewards: { xp: 180, gold: 90, trust: 18, items: { flash_powder: 1 } }
  offer: Hedge raiders sew coins on as buttons. I call that idle capital.
  thanks: Your cut. I rounded in your favour. Tell no one.
salvage_rights:
  name: Salvage Rights
  giver: sable
  tier: advanced
  objective: { slay: { monster: bell_crab, count: 6 } }
  rewards: { xp: 380, gold: 240, trust: 16, items: { bell_bronze: 3 } }
  offer: Each of those crabs is wearing a month's interest in bronze.
  thanks: That buys me until spring. I have never had until spring.
closing_the_account:
  name: Closing the Account
  giver: sable
  tier: advanced
  objective: { slay: { monster: the_creditor, count: 1 } }
  rewards: { xp: 960, gold: 600, trust: 20, items: { red_shard: 2 } }
  offer: One day I will show you a door, and we will kill what is behind it. I cannot pay you.
  thanks: Nothing. I owe nothing. What do people do all day?

a_sample_of_moss:
  name: A Sample of Moss
  giver: isaude
  tier: simple
  objective: { slay: { monster: moss_shaman, count: 2 } }
  rewards: { xp: 190, gold: 50, trust: 18, items: { black_tea: 2 } }
  offer: I need two shamans' worth of moss. They are attached to it, in both senses.
  thanks: Excellent. Hardly screaming at all.
peer_review:
  name: Peer Review
  giver: isaude
  tier: advanced
  objective: { slay: { monster: drowned_chorister, count: 4 } }
  rewards: { xp: 400, gold: 130, trust: 16, items: { eel_silk: 3 } }
  offer: Professor Ould claims that the drowned cannot burn. I should like to be thorough about how wrong he is.
  thanks: He has retracted. I have had it framed.
the_even_pages:
  name: The Even Pages
  giver: isaude
  tier: advanced
  objective: { slay: { monster: the_redactor, count: 1 } }
  rewards: { xp: 1440, gold: 360, trust: 20, items: { red_heart: 1 } }
  offer: Something has been striking my sister out of the catalogue. When I find the way in, I want you there.
  thanks: Maud says that my third chapter is flabby. I have never been so happy.

a_rhyme_for_wolf:
  name: A Rhyme for Wolf
  giver: dov
  tier: simple
  objective: { slay: { monster: briar_wolf, count: 4 } }
  rewards: { xp: 200, gold: 60, trust: 16, items: { tough_hide: 3 } }
  offer: There is no rhyme for wolf. I see only one remedy.
  thanks: Fewer wolves, less need. Thus literature advances.
ode_to_a_bell:
  name: Ode to a Bell
  giver: dov
  tier: advanced
  objective: { slay: { monster: sexton_below, count: 1 } }
  rewards: { xp: 450, gold: 150, trust: 16, items: { sunken_clapper: 1 } }
  offer: That creature has rung the same eight notes for a century. One bad artist to another, it is time.
  thanks: It died on the beat. I was moved.
the_blank:
  name: The Blank
  giver: dov
  tier: advanced
  objective: { clear: { rank: a, count: 1 } }
  rewards: { xp: 1520, gold: 400, trust: 20, items: { ember_glass: 3 } }
  offer: She always meant to see the view from the Stair. I think that the last line is up there.
  thanks: Yes. There it was. Give me a moment, friend; it is the smoke.

company_for_gerald:
  name: Company for Gerald
  giver: emeric
  tier: simple
  objective: { slay: { monster: soot_bat, count: 2 } }
  rewards: { xp: 170, gold: 50, trust: 18, items: { lampwort: 3 } }
  offer: Gerald is lonely. I wondered about a bat or two.
  thanks: They have not hit it off, but it gives him something to complain of.
unpaid_overtime:
  name: Unpaid Overtime
  giver: emeric
  tier: advanced
  objective: { slay: { monster: pale_archer, count: 4 } }
  rewards: { xp: 720, gold: 220, trust: 16, items: { grave_silver: 2 } }
  offer: Those archers have been on duty for nine centuries, and nobody asked them even once.
  thanks: They were so grateful. One of them had had an itch since the second dynasty.
a_word_with_the_regent:
  name: A Word with the Regent
  giver: emeric
  tier: advanced
  objective: { slay: { monster: last_regent, count: 2 } }
  rewards: { xp: 1120, gold: 320, trust: 20, items: { regents_seal: 1 } }
  offer: He gives the profession a bad name. We shall have to tell him twice; it is only manners.
  thanks: He has accepted the position. The position is lying down.

sutures:
  name: Sutures
  giver: ansa
  tier: simple
  objective: { slay: { monster: rope_eel, count: 4 } }
  rewards: { xp: 340, gold: 110, trust: 16, items: { tonic: 3 } }
  offer: Eel gut makes the best thread, and the way you fight I shall need plenty.
  thanks: Good. Now hold this end and do not faint.
malpractice:
  name: Malpractice
  giver: ansa
  tier: advanced
  objective: { slay: { monster: dust_priest, count: 3 } }
  rewards: { xp: 760, gold: 230, trust: 16, items: { waking_salts: 1 } }
  offer: There are priests in the Ossuary who keep wounds open on purpose. I would like to offer a second opinion.
  thanks: The opinion was a mace. They have come round to it.
steady_hands:
  name: Steady Hands
  giver: ansa
  tier: advanced
  objective: { clear: { rank: a, count: 2 } }
  rewards: { xp: 1600, gold: 420, trust: 20, items: { waking_salts: 2 } }
  offer: Two trips up the Stair. If I drop nothing, I carry on another year. You will be the judge.
  thanks: Not a tremor. And you would have told me. I saw you getting ready to.

out_of_their_shells:
  name: Out of Their Shells
  giver: nine
  tier: simple
  objective: { slay: { monster: bell_crab, count: 4 } }
  rewards: { xp: 340, gold: 110, trust: 20, items: { bell_bronze: 2 } }
  offer: I am told that I should come out of my shell. I wish to watch someone else try first.
  thanks: I have decided against it.
two_birds:
  name: Two Birds
  giver: nine
  tier: advanced
  objective: { clear: { rank: c, count: 1, gate_type: double } }
  rewards: { xp: 800, gold: 240, trust: 18, items: { grave_silver: 2 } }
  offer: A Double gate is two birds. I am one stone. I believe that this is what the saying is for.
  thanks: There were no birds. But I feel that I have understood it.
you_may_stop_now:
  name: You May Stop Now
  giver: nine
  tier: advanced
  objective: { slay: { monster: the_first, count: 1 } }
  rewards: { xp: 2080, gold: 520, trust: 20, items: { red_heart: 1 } }
  offer: When I am ready, I will show you where I was made. There is someone there who has never been told well done.
  thanks: I said it. It put down the hammer. It asked about the geranium.
