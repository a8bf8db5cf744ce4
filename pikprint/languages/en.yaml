# Words in {braces} are filled in, and **stars** make bold type.
# A string with `one` and `other` follows the language's plural rules for {count}.
format: 1
language: en
name: English
text:
  notation:
    times: "×"
    divide: "÷"

  # Words that may be typed in a list of cards. Other forms of a word follow it, after commas.
  lists:
    red: red
    yellow: yellow
    green: green
    blue: blue
    odd: odd
    even: even
    joker: joker

  card:
    or_eleven: or 11
    any_odd: any odd number here
    any_even: any even number here
    joker: joker
    spare: blank spare
    reminder: Reminder card
    not_in_play: Do not shuffle in

  common:
    players: "{range} players"
    cards:
      one: "{count} card"
      other: "{count} cards"
    points:
      one: "{count} point"
      other: "{count} points"
    set: Set {number}
    table: On the table
    hand: In your hand
    name: Name
    date: Date

  sheet:
    number: Sheet {number} of {total}
    backs: backs
    scale: print at 100%
    flip_long: flip on long edge
    flip_short: flip on short edge
    fold: fold on the dashed line, glue, then cut
    bar: 50 mm

  rulebook:
    title: How to play
    contents: What's in the box
    setup: Getting ready
    take_out: Take out any reminder cards and blank cards.
    turn: Your turn
    example: An example
    special: Special cards
    easier: An easier game
    credits: This edition's pictures and wording come from pikprint.
    spares:
      one: "{count} spare card: keep it out of the game."
      other: "{count} spare cards: keep them out of the game."

  pik:
    title: PIK
    tagline: Add, subtract, multiply, divide. Clear the table!
    plain_tagline: Calculate a number in your hand. Clear the table!
    ages: Ages 8–12
    goal: >-
      Use the cards on the table to calculate a number that you hold in your hand.
      The cards you use become yours, and the ones with a star score points.
    plain_goal: >-
      Use the cards on the table to calculate a number that you hold in your hand.
      The cards you use become yours. Collect the most points to win.
    number_cards:
      one: "**{count} number card:** {numbers}."
      other: "**{count} number cards:** {numbers}."
    copies:
      one: Each number comes once.
      other: Each number comes in {count} colours. Colours do not matter in the game.
    own_copies:
      one: Each number comes once.
      other: Each number is on {count} cards.
    wild_cards:
      one: "**{count} wild card**, which can stand for a number."
      other: "**{count} wild cards**, which can stand for numbers."
    dot_cards:
      one: "**{count} dot card**, with no number."
      other: "**{count} dot cards**, with no number."
    deal:
      one: Shuffle. Deal **{count} card** to each player, and keep yours hidden.
      other: Shuffle. Deal **{count} cards** to each player, and keep yours hidden.
    deal_short:
      one: Shuffle. Keep back the table's cards, and deal each player **{count} card** if you can.
      other: >-
        Shuffle. Keep back the table's cards. Deal the others one at a time, as far as they go:
        **at most {count} cards** each. Keep yours hidden.
    lay_out:
      one: Lay **{count} card** face up on the table.
      other: Lay **{count} cards** face up on the table.
    start: Put any cards left over aside, face down. Choose who starts, then take turns to the left.
    turn_intro: >-
      Play one card from your hand. Do the **first** of these that you can.
    calculate: >-
      **Calculate.** Use one of the signs {signs} on two table cards. You may carry on with the
      answer, one more table card at a time. If you end on a number in your hand, put that card
      and all the table cards you used on your own pile.
    one_step: >-
      **Calculate.** Use one of the signs {signs} on two table cards. If the answer is a number in
      your hand, put that card and both table cards on your own pile.
    one_sign: >-
      **Calculate.** Use the sign {signs} on two table cards. If the answer is a number in your
      hand, put that card and both table cards on your own pile.
    same_number: >-
      **Match.** If you find no calculation, take one table card with a hand card of the
      same number. Put both on your pile.
    lay_down: "**Lay down.** If you can do neither, lay one of your cards face up on the table."
    turn_over: Then your turn is over. You do not draw a new card.
    calculating_heading: How to calculate
    any_order: >-
      Use the signs **in any order**, but each sign and each card **only once** in a turn.
      One sign is enough.
    most_signs:
      one: You may use **at most {count} sign**.
      other: You may use **at most {count} signs**.
    one_chain: >-
      Always **go on from your last answer**, however big it is. You may not work out two answers
      and then join them.
    subtracting: "**Subtract** either way round, but never go below 0."
    dividing: "**Divide** either way round, but with no remainder, and never by 0."
    pik_heading: PIK!
    pik: >-
      If you take all the cards that are on the table, call **“PIK!”** Turn one card of your pile
      sideways to remember it. The next player has to lay a card down.
    example_steps: "You calculate:"
    example_take: You put your {hand} on your pile, with the {cards} from the table.
    example_stays: Cards that you did not use stay where they are.
    example_passing: >-
      The {number} card stays on the table: {number} was only an answer on the way.
    example_points:
      one: "Each star card is a point, so you win **{count} point**."
      other: "Each star card is a point, so you win **{count} points**."
    example_score:
      one: "You win **{count} point**."
      other: "You win **{count} points**."
    one: "**A 1 may be used as 11.** You choose, each time."
    odd: "**One dot** may be any odd number of the game: {numbers}."
    even: "**Two dots** may be any even number of the game: {numbers}."
    wild_odd: "**This wild card** may be any odd number of the game: {numbers}."
    wild_even: "**This wild card** may be any even number of the game: {numbers}."
    special_where: Special cards work in your hand and on the table, to calculate or to match.
    never_eleven: A dot card is never 11.
    end_heading: Empty hands?
    new_deal:
      one: >-
        When all hands are empty, deal **{count} more card** to each player, but none to the
        table. Go on until every card has been played.
      other: >-
        When all hands are empty, deal **{count} more cards** to each player, but none to the
        table. Go on until every card has been played.
    short_deal: If there are too few for the last deal, deal one at a time as far as they go.
    one_deal: There is only one deal. Play until all hands are empty.
    leftovers: >-
      Then the round is over. The last player who took cards gets those left on the table. That is
      not a PIK.
    scoring_heading: Scoring
    score_stars: "Each card with a star in your pile scores **1 point**: {numbers}."
    score_total:
      one: The deck has {count} star card.
      other: The deck has {count} star cards.
    score_primes: The star cards are the primes. A prime can be divided only by 1 and by itself.
    score_primes_and_one: >-
      The star cards are the primes, and 1. A prime can be divided only by 1 and by itself.
      In maths 1 is not a prime, but here it scores too.
    score_numbers: "Each of these cards in your pile scores **1 point**: {numbers}."
    primes: They are the primes. A prime can be divided only by 1 and by itself.
    primes_and_one: >-
      They are the primes, and 1. A prime can be divided only by 1 and by itself.
      In maths 1 is not a prime, but here it scores too.
    score_others: Other cards score nothing.
    score_dots: A dot card never scores, whatever number it stood for.
    score_wild: A wild card never scores, whatever number it stood for.
    score_only_piks: In this deck the cards themselves score nothing.
    match_heading: Who wins?
    score_pik: Each PIK scores **2 points**.
    match: >-
      Write down your scores and shuffle all the cards. The next player to the left starts a new
      round. Play until everyone has started once, or for a longer game twice or more.
      **The highest total wins.** If you tie, you share the win.
    easier: >-
      Allow only one sign in a turn, so that every calculation takes just two table cards.
      This suits players under ten.
    open_hands: Play with your cards face up, and help each other to find a calculation.
    credits: PIK was invented by Alexandru Russin. The original's pictures were by Stela Crețu.
    # The two reminder cards. Keep these very short.
    short_calculate: "**Calculate** a number in your hand from table cards. Each sign only once."
    short_one_step: "**Calculate** a number in your hand from two table cards: {signs}"
    short_steps:
      one: "**Calculate** a number in your hand from {count} table card. Each sign once: {signs}"
      other: >-
        **Calculate** a number in your hand from 2 to {count} table cards. Each sign once: {signs}
    short_same_number: "No calculation? **Match** a table card of the same number."
    short_lay_down: "No match? **Lay down** a card."
    short_star: "**1 point** for each star card:"
    short_numbers: "**1 point** for each of these cards:"
    short_pik: "**2 points** for each PIK: you cleared the table."
    short_leftovers: Leftover cards go to the last player who took any.

  pi:
    title: Pi
    tagline: Lay out the decimals. Don't be the last one holding cards!
    ages: Ages 7+
    about_pi: >-
      Measure round any circle, then straight across it. The way round is always a little more
      than 3 times as long. That number is called **π** (“pi”). Its decimals, the digits after the
      point, never end.
    goal:
      one: "Together you lay out {count} decimal, and each of you tries to get rid of their cards:"
      other: >-
        Together you lay out these {count} decimals in order, and each of you tries to
        get rid of their cards:
    digit_cards:
      one: "**{count} digit card**"
      other: "**{count} digit cards**"
    jokers:
      one: "**{count} joker**"
      other: "**{count} jokers**"
    lives:
      one: Each player takes **{count} token** as a life. A coin or a button will do.
      other: Each player takes **{count} tokens**, one for each life. Coins or buttons will do.
    deal:
      one: Shuffle. Deal **{count} card** to each player.
      other: Shuffle. Deal **{count} cards** to each player.
    reserve: Any cards left over lie face down. They are the **reserve**.
    start: >-
      The player to the dealer's left starts, and turns go to the left. The table starts empty,
      and the first card laid must be **{digit}**.
    lay: >-
      **If you hold the next decimal, you must lay it** at the end of the row. You may go on
      with more cards, as long as each one is the next decimal.
    draw: >-
      **If you do not, draw one card** from the reserve. Your turn is over, even if the new card
      fits. No reserve? Just pass.
    example_row: The row so far
    example_run: "The next decimals are **{digits}**, so you may lay these cards in one turn."
    example_one: The next decimal is **{digit}**, so you lay that card.
    example_stop: Then comes {digit}. You have none, so your turn ends.
    ring: >-
      **No need to know the decimals by heart.** Every card shows them all, with its own
      places marked.
    look_up: "**No need to know the decimals by heart.** Keep them where everyone can see them."
    joker: "**A joker counts as {digit}**, and nothing else."
    this_joker: "**This joker counts as {digit}**, and nothing else."
    some_spare:
      one: Leave out {count} joker like this. It is a spare.
      other: Leave out {count} jokers like this. They are spares.
    spare_joker: "**The jokers are spares.** Leave them out, or swap each one for a card with {digit}."
    end_heading: Who loses?
    round_end: >-
      Once your hand is empty, you are safe. When only one player still holds cards, stop: that
      player **loses a life** and gives up a token. Gather all the cards. The player to the
      dealer's left deals the next round.
    game_end: The first player with no lives left loses the game. Everyone else wins.
    easier: Play with your cards face up, and say each decimal aloud together.
    credits: Pi was contributed to pagat.com by Paul Wright.
    decimals: The decimals

  # A quarter of a page in all. Keep these short.
  rulecard:
    pik_turn: Your turn. Do the first that you can.
    pik_start: Take turns to the left.
    pik_one_step: >-
      **Calculate** a number in your hand from two table cards, with {signs}.
      Win all three cards.
    pik_steps:
      one: "**Calculate** a number in your hand from {count} table card, with {signs}. Win both."
      other: >-
        **Calculate** a number in your hand from 2 to {count} table cards. Go on from each answer.
        Use {signs} in any order, each only once. Win those cards and the hand card.
    pik_not_below: Never go below 0.
    pik_no_remainder: No remainders.
    pik_match: "**Match** a hand card with a table card of the same number. Win both."
    pik_lay_down: "**Lay down** a hand card, face up on the table."
    pik_one: A **1** may be 11.
    pik_odd: "**One dot** is any odd number in the deck."
    pik_even: "**Two dots** are any even number in the deck."
    pik_new_deal:
      one: All hands empty? Deal {count} more each, until the deck is used up.
      other: All hands empty? Deal {count} more each, until the deck is used up.
    pik_leftovers: The last player to win cards gets those left on the table.
    pik_match_end: Each player starts one round. The highest total wins.
    pi_goal: Lay out these decimals in order, and get rid of your cards.
    pi_start: Start on the dealer's left, and take turns to the left.
    pi_end: >-
      An empty hand is safe. The last player with cards **loses a life**. The player to the dealer's
      left deals next. The first with no lives left loses the game.

  solve:
    take: Play {hand}, take {cards}
    same_number: the same number
    stands_for: "{card} stands for {number}"
    one: the 1
    odd: the one-dot card
    even: the two-dot card
    nothing: Nothing can be taken. Lay a card on the table.
    more:
      one: There is {count} more take. Add --all to see it.
      other: There are {count} more takes. Add --all to see them.
    more_ways:
      one: and {count} more way
      other: and {count} more ways

  box:
    cut: cut
    fold: fold
    glue: glue
    join: glue under the other half

  band:
    how: Cut the bands apart, fold each round its cards, and glue its tab under the other end.

  booklet:
    how: cut out, stack in page order, fold and staple

  tokens:
    title: Lives and decimals
    lives: "Lives: cut them out and share them among the players."
    strip: "The decimals: cut out the strips and glue them into one, to follow along."

  scoresheet:
    title: Score sheet
    round: Round
    cards: Cards
    piks: PIKs × 2
    sum: Points
    total: Total
    game: Game {number}
    pik_how: Write the names in the order you sit. The arrow shows who starts each round.
    pi_how: Cross out a heart for each life lost. Whoever has none left loses the game.

  checklist:
    title: Checklist
    how: Tick each card that you have. Those without a tick are the ones to print again.

  worksheets:
    title: Worksheet {number}
    level: Level {number}
    answers: Answers
    take: Take as much as you can.
    find_pik: "Find the PIK: take every card on the table."
    one_step: Use **two table cards and one sign** to make a number in your hand.
    chain: >-
      Start with two table cards and a sign. **Each next step uses your last answer and one more
      table card**, either way round. End on a number in your hand.
    once: Use each sign and each card only once. No fractions, no remainders, nothing below 0.
    most_steps:
      one: Make only {count} step.
      other: Make at most {count} steps.
    ring: Circle the cards that you use, in your hand too.
    most_stars: Win as many **star cards** as you can. If two ways tie, more cards are better.
    most_stars_one_step: Win as many **star cards** as you can.
    most_cards: Use as many cards as you can.
    one: "**A 1** may be used as 11."
    dots: "**One dot** may be any odd number and **two dots** any even number from {numbers}."
    odd: odd
    even: even
    signs:
      one: Your sign
      other: Your signs
    seed: seed {seed}
    example: Example
    example_stars:
      one: "Example: this wins {count} star card, and no other way wins more."
      other: "Example: this wins {count} star cards, and no other way wins more."
    marking_takes: >-
      Each answer is the best take. Another calculation with the same cards is right too,
      if it keeps the rules.
    others:
      one: "{count} other take is as good."
      other: "{count} other takes are as good."
    continue: Continue the decimals. Fill in the empty boxes.
    look_up: Each row is a piece of the number below. **Find its place** to see what comes next.
    in_order: >-
      Lay cards from your hand **in that order**, each card only once. Stop at the first digit
      that you do not have, and leave the other boxes empty.
    row: The row so far
    lay: Lay as many cards as you can. Circle them, and write them in the boxes.
    example_stop: "Example: next comes {digit}. No card is left for it, so you stop."
    marking_rows: The answers are in the bold boxes.

  guide:
    title: For the teacher
    practises: What it practises
    lesson: A first lesson (45 minutes)
    easier: Easier
    harder: Harder
    note: A note on 1
    pik_practises: >-
      Mental arithmetic with all four operations, working backwards from a target, and
      explaining a calculation to others. The picture on a card shows equal groups that make
      its number; a prime has none to show.
    pik_show: >-
      **5 minutes.** Hand round some cards. Ask why some pictures fall into equal groups
      and others do not, and which cards have a star.
    pik_model: >-
      **10 minutes.** Put the example below on the board. Collect every way the class
      finds to make the hand card.
    pik_play: >-
      **20 minutes.** Play in groups, at first with one operation a turn. Players say each
      step aloud and the others check it.
    pik_talk: >-
      **10 minutes.** Count the points. Ask for the longest calculation, and which numbers
      were easiest to make.
    pik_easier: >-
      Allow one operation a turn, or only + and −. Play with open hands, in pairs, with
      paper to calculate on.
    pik_harder: >-
      Ask for at least two operations in each take. Have pupils write a take as one
      expression with brackets. Let the next player claim a better take that was missed.
    one_note: >-
      In PIK the 1 has a star and scores like the primes, but **1 is not a prime**: a prime has
      exactly two divisors, and 1 has only one. Say “the primes, and 1”.
    # For other signs, themes and cards than the usual ones.
    pik_plain_practises: >-
      Mental arithmetic with {signs}, working backwards from a target, and explaining a
      calculation to others.
    pik_plain_show: >-
      **5 minutes.** Hand round some cards. Ask pupils to find two whose numbers make the number
      on a third.
    pik_plain_model: >-
      **10 minutes.** Play a few turns with open hands, where everyone can see the cards.
    pik_plain_play: >-
      **20 minutes.** Play in groups. Players say each calculation aloud and the others check it.
    pik_plain_talk: "**10 minutes.** Count the points. Ask which numbers were easiest to make."
    pik_plain_easier: Play with open hands, in pairs, with counters or paper to calculate with.
    pik_plain_harder: >-
      Have pupils write down each calculation. Let the next player claim one that was missed.
    plain_one_note: >-
      In PIK the 1 scores like the primes, but **1 is not a prime**: a prime has exactly two
      divisors, and 1 has only one. Say “the primes, and 1”.
    pi_plain_practises: >-
      Reading decimals in order, keeping one's place in a sequence, memory, and planning a few
      turns ahead.
    pi_practises: >-
      Reading decimals in order, keeping one's place in a long sequence, memory, and planning
      a few turns ahead. It opens a talk about numbers whose decimals never end.
    pi_show: "**5 minutes.** Write the number on the board and read its decimals aloud together."
    pi_model: >-
      **10 minutes.** Each group lays out its whole deck in order, face up. Which digits come
      most often? Is any missing?
    pi_play: "**20 minutes.** Play in groups. Players say each decimal as they lay it."
    pi_talk: >-
      **10 minutes.** Who can say the most decimals without looking? Can it pay to hold a
      card back?
    pi_easier: Play with open hands and one life, with the decimals written out on the table.
    pi_harder: >-
      Before laying a card, a player looks away and says all the decimals so far from memory.
    sets: Checking in
    sets_how: Tick a box each time a set comes back whole. Blanks and reminders do not count.
    cutting: Cutting
    cutting_stack:
      one: Cut **{count} sheet** at a time, face up.
      other: Stack up to **{count} sheets** face up, with the first on top. Knock them level.
    cutting_strips: Make cuts **1–{last}**, which give strips.
    cutting_cards: Keep the strips side by side, and make cuts **{first}–{last}**.
    cutting_sets: Never mix sets in a stack. Pack each set before you start the next.

  calibrate:
    title: Printer test sheet
    print: >-
      Print on both sides at 100% (“Actual size”), just as you will print the cards. Hold this side
      towards you against a light, so that the lines on the back show in the gaps.
    flip: Which circle has the dot behind it?
    long: long edge
    short: short edge
    across: Which **letter** has the straightest line?
    down: Which **number** has the straightest line?
    checks: Three quick checks
    margin: >-
      At each edge, find the smallest number whose line was printed. Write the larger of top and
      bottom, then the larger of left and right.
    rulers: >-
      Measure the two rulers with a real one, in mm. They should be 150 across and 200 down.
    save: >-
      Type your answers into pikprint studio, or after this command. NAME is any name for your
      printer.
    save_again: Type your answers into pikprint studio, or after this command.
    corrected: This sheet is corrected for “{printer}”. If all is well, you read L and 11.
    back: This is the back. Read the sheet from the other side.

  # The sheet that shows what was made from photos.
  proof:
    title: Cards from photos
    how: >-
      Each card is shown as it was photographed, and beside that as it will print. Check its name,
      and that it is the right way up.
    lost: Lost cards
    photos: Where each card lies
    found: Before and after
    all_missing:
      one: "{count} card is missing. It prints in pikprint's own design."
      other: "{count} cards are missing. They print in pikprint's own design."
    rebuilt: Rebuilt, with the drawing of {card}.
    missing: Missing. It prints in pikprint's own design.
    back: The back
    one_back:
      one: Made from {count} back.
      other: Made from {count} backs.
    doubt_cut_off: Cut off by the photo's edge.
    doubt_overlapped: Lies under another card.
    doubt_unsure: Its outline is unsure.
    doubt_glare: Glare.
    doubt_blur: Blurred.
    doubt_few_pixels: Too few pixels.
    doubt_colour: Its colour does not fit its name.

  # How to print, shown after a build.
  advice:
    scale: Print at 100% (“Actual size”), never “Fit to page”.
    paper: Choose {paper} paper in the print window.
    every_set: The files for the game already hold every set, so print one copy of each.
    stock_cards: Print the cards on card of 200–300 g/m².
    stock_folded: Print the cards on paper of about 160 g/m². Folding makes it twice as thick.
    margin: The margin is {ends} mm at the top and bottom, and {sides} mm at the sides.
    reprinted:
      one: "This file holds {count} card: {cards}."
      other: "This file holds {count} cards: {cards}."
    rules_long: Print the rules of {title} on both sides of plain paper, flipping on the long edge.
    rules_short: Print the rules of {title} on both sides of plain paper, flipping on the short edge.
    rules_one_side: Print the rules of {title} on one side of plain paper.
    band: Print the bands on one side of plain paper.
    original_backs: >-
      These backs differ from those that pikprint 1.0 printed, and another back marks a card. If
      your deck is that old, use {option}.
    yellowed: To make these cards pass among the old ones, use {option}.
    worksheets: Copy the worksheets once for each pupil, on plain paper. The answers are for you.
    test_long: Print the test sheet on both sides, flipping on the long edge.
    test_short: Print the test sheet on both sides, flipping on the short edge.
    test_manual: Print the test sheet's front first (page {fronts}), then its back (page {backs}).
    cutter: >-
      In {file} the outlines together measure {width} × {height} mm, and start {left} mm from the
      sheet's left edge and {top} mm from its top. Set that in your cutter's program, which may
      have changed it.
    duplex_long: Print the cards on both sides, flipping on the long edge.
    duplex_short: Print the cards on both sides, flipping on the short edge.
    manual:
      one: Print the cards' fronts first (page {fronts}), then their backs (page {backs}).
      other: Print the cards' fronts first (pages {fronts}), then their backs (pages {backs}).
    refeed_long: >-
      In between, put the sheets back in the tray so that the blank side is printed,
      with the same edge going in first.
    refeed_short: >-
      In between, put the sheets back in the tray so that the blank side is printed,
      with the opposite edge going in first.
    refeed_order: Try two plain sheets first. If their backs are swapped, reverse the backs.
    refeed_reversed: The backs come in reverse order, so the last sheet goes in first.
    fronts: Print the cards on one side only.
    fold: Print the cards on one side. Fold each sheet on the dashed line, glue it, then cut.
    shop: Each page is one side of a card, face then back, with {bleed} mm of bleed.
    booklet_long: Print the booklet on both sides of plain paper, flipping on the long edge.
    booklet_short: Print the booklet on both sides of plain paper, flipping on the short edge.
    booklet_manual:
      one: "Print the booklet on plain paper: first page {fronts}, then page {backs} on its back."
      other: "Print the booklet on plain paper: first pages {fronts}, then pages {backs} on their backs."
    booklet_folded: Print the booklet on one side. Fold each sheet on the dashed line and glue it before you cut.
    box: >-
      Print the box of {title} on one side of stiff card. It holds a stack of {stack} mm. Cut the cards first:
      if their stack is higher, give its height as {option}.
    tight_ends: >-
      The cards come within {length} mm of the paper's ends. Many HP inkjets need 12.7 mm;
      on those, set the margin to 12.7,3.
    costs:
      one: "{option} costs {count} more sheet."
      other: "{option} costs {count} more sheets."
    cost: "Sheets: {sheets}. Straight cuts: {cuts}, or {stacked} on a guillotine."
    cost_time: >-
      Cutting and making up takes about {minutes} min sheet by sheet, or {stacked} min with a
      guillotine.
    cheaper: >-
      Cheaper with {option}. Sheets: {sheets}. Cuts: {cuts}, or {stacked} on a guillotine
      (about {minutes} min).
    cutting_order:
      one: >-
        On a guillotine, cut {count} sheet into strips, then cut across the strips side by side.
        Pack each set before you start the next.
      other: >-
        On a guillotine, stack up to {count} sheets of one set. Cut them into strips, then cut
        across the strips side by side. Pack each set before you start the next.
    rulecard: Print the rule cards on one side of card or plain paper.
    groups: "Group sizes: {sizes}."
    sheets:
      one: "{count} sheet"
      other: "{count} sheets"

  studio:
    tagline: Maths games to print at home
    page_language: Language of this page
    tasks: What would you like to do?
    print: Print a game
    replace: Replace lost cards
    mine: Make it mine
    calibrate: Line up my printer
    game: Game
    my_deck: My deck
    language: Language of the cards
    paper: Paper
    ink: Ink
    ink_colour: Full colour
    ink_low: Save ink
    ink_mono: Black only
    theme: Look
    theme_garden: Garden
    theme_classic: Classic
    theme_bold: Bold
    sides: How does your printer do two sides?
    sides_duplex_long: By itself (long edge)
    sides_duplex_short: By itself (short edge)
    sides_manual_long: I turn the paper over
    sides_manual_short: I turn the paper over, end to end
    sides_fold: It doesn't. I'll fold and glue
    sides_fronts: I only need the fronts
    sides_shop: A print shop will do it
    pupils: How many players or pupils?
    pupils_help: Leave this empty for one set.
    sets: How many sets?
    more: More options
    size: Card size
    size_help: Measure an old card and type its width and height, like 57x89, or leave this empty.
    margin: Unprintable margin (mm)
    bleed: Bleed (mm)
    gap: Gap between cards (mm)
    reverse_backs: Reverse the backs
    printer: Saved printer
    none: None
    set: Number on the backs, if any
    parts: What to print
    part_cards: Cards
    part_rulebook: Rules
    part_box: Box
    part_booklet: Booklet
    part_scoresheet: Score sheet
    part_checklist: Checklist
    part_tokens: Tokens
    part_rulecard: Rule cards
    part_guide: Teacher's page
    part_worksheets: Worksheets
    part_answers: Answers
    part_reprint: Replacement cards
    level: Level
    count: Different worksheets
    other_puzzles: Other puzzles
    preview: Preview
    previous: Previous sheet
    next: Next sheet
    turn_over: Turn over
    download: Download this PDF
    download_all: Download all (zip)
    total: "In all: {sheets}"
    how_to_print: How to print it
    pick: Click the cards that are missing or torn.
    picked: "Chosen: {number}"
    pick_none: Choose a card to see its sheet.
    clear: Clear
    title: Title
    colours: Colours and motifs
    colour_of: Colour for {name}
    motif_of: Motif for {name}
    motif_heart: Heart
    motif_sun: Sun
    motif_leaf: Leaf
    motif_drop: Drop
    motif_flower: Flower
    motif_moon: Moon
    motif_diamond: Diamond
    motif_club: Club
    motif_spade: Spade
    motif_fish: Fish
    motif_apple: Apple
    motif_bolt: Lightning
    motif_picture: My picture
    back: Back
    back_colour: Colour of the back
    pictures: Pictures
    pictures_help: >-
      Drop a picture on a card or on the back, or click one to choose a file. Drop many at once,
      and each goes to the card of its name.
    picture_for: Choose a picture for {name}
    remove_picture: Remove the picture from {name}
    whole_card: New pictures cover the whole card
    save_deck: Download my deck
    open_deck: Open a deck
    upload_limit: A deck file, or a zip with its pictures, up to {size} MB.
    start_again: Start again
    confirm_reset: Throw away your changes to this deck?
    problem: This needs a change.
    offline: The studio has stopped. Start it again, then reload this page.
    test_step: Print the test sheet
    test_help: Print it on both sides at 100%, on the card you will use.
    test_download: Download the test sheet
    read_step: Hold it up to the light
    margin_ends: Top and bottom edges, the larger number
    margin_sides: Left and right edges, the larger number
    ruler_across: The 150 mm ruler measures
    ruler_down: The 200 mm ruler measures
    save_step: Save your printer
    printer_name: A name for this printer
    save_printer: Save
    saved: Saved. Your cards now use “{printer}”.
    close: Close
    working: Working
    enlarge: Enlarge
    parts_none: Tick something to print.
    decks_own: As the deck says
    first_set: Number of the first set
    stack: Height of the stack (mm)
    no_marks: No cut marks (for perforated card)
    no_extras: No reminder cards or blank spares
    original_backs: The backs of version 1.0, to match older cards
    size_poker: Poker
    size_poker-us: US poker
    size_bridge: Bridge
    size_mini: Mini
    size_tarot: Tarot
    size_jumbo: Jumbo
    size_class: Small, for a class
    size_landscape: Landscape
    size_index: Index card
    size_a7: A7
    part_band: Paper band
    printer_in_use: Corrected for the printer “{printer}”.
    printer_none: No saved printer is in use, so the backs are not corrected.
    new_printer: Line up another printer
    check_printer: Check or adjust
    test_by_hand: Print page 1, put the sheet back in as you will for the cards, then print page 2.
    confirm_printer: There is already a printer called “{printer}”. Replace it?
    confirm_forget: Remove the printer “{printer}”?
    remove: Remove
    many_pictures: Choose several
    turn_picture: Turn the picture on {name}
    unmatched: >-
      No card has the name of these files: {names}. Name each like its card, such as
      “{example}”, or drop it on the card.
    too_large: “{name}” is larger than the limit of {size} MB.
    deck_full: With “{name}” the deck would pass the limit of {size} MB. Use smaller pictures.
    font: My own font
    box_text: Words on the box
    box_image: Picture on the box
    credits: Who made the pictures?
    face_bleed: Bleed in my pictures (mm)
    undo: Undo
    confirm_undo: Undo this, and what you have changed since?
    did_file: Added.
    did_remove: Removed.
    did_reset: Started again.
    did_rows: Cards added.
    kept: My work
    kept_help: >-
      This browser keeps your decks, pictures and choices on this device. Clearing its site data
      deletes them, so download what you care about.
    kept_files: "Files: {number} ({size} MB)"
    kept_nothing: You have not changed or made a deck yet.
    take_out: Download
    delete: Delete
    delete_all: Delete all my work and choices
    confirm_delete: Delete “{name}”? This cannot be undone.
    storage_full: >-
      This browser has no room for your work, or will not keep it. Download your deck before you
      close the page.
    storage_no_files: >-
      This browser could not keep your pictures. Download your deck before you close the page.
    storage_no_printers: >-
      This browser cannot keep your printers. Take them out under My work before you close this page.
    web_private: Your words and photos never leave this device.
    web_loading: "Loading: {done} of {size} MB"
    web_starting: Getting ready. You can choose meanwhile.
    web_load: >-
      Part of pikprint could not be loaded. Check your connection and try again, or reload this
      page. Your work is kept.
    web_crash: >-
      pikprint has stopped, perhaps for lack of memory. Try again, with fewer or smaller pictures
      if you have many. Your work is kept.
    web_stuck: >-
      pikprint has not started. Check your connection and reload this page. It needs a browser from
      2023 or later, with JavaScript on.
    web_try_again: Try again
    web_no_pictures: Pictures and photos are off on this site. Everything else works.
    web_no_photos: Photos of cards are off on this site. Everything else works.
    web_keep: Keep everything for use offline ({size} MB)
    web_kept: Everything is on this device, and works offline.
    web_no_room: This browser has no room to keep everything.
    web_install: Install as an app
    web_licences: Licences
    web_printers_out: Take printers out
    web_printers_in: Bring printers in
    web_printers: "Saved printers: {printers}"
    storage_newer: >-
      Your work here was saved by a newer pikprint, and is left as it is. What you do now is not
      kept.
    cards: My own cards
    cards_none: Type a card, paste a list or drop some files, and you will see it here.
    list: Paste a list, with one card on each line
    list_example: "dog - Hund\ncat - Katze"
    use_list: Use this list
    choose_files: Choose files
    new_cards: Start a new deck
    drop_help: Or drop a spreadsheet or pictures here. A picture goes to the card of its name.
    finished_cards: My pictures are finished cards
    row: Row {number}
    remove_row: Remove row {number}
    more_columns: More columns
    rows_where: "{first}–{last} of {total}"
    rows_previous: Earlier rows
    rows_next: Later rows
    waiting: "These cards print without their pictures until you drop the files: {names}"
    columns: Which column goes where?
    sheet: Sheet
    header: The first row has headings
    rows_found: "Rows: {number}"
    use_columns: Make the cards
    columns_no_front: Choose a column for the front.
    column_none: Not printed
    column_title: Front
    column_back: Back
    column_text: Small text on the front
    column_back_text: Small text on the back
    column_number: Large number
    column_image: Picture
    column_back_image: Picture on the back
    column_face: Finished card
    column_colour: Colour
    column_count: Copies
    template: Layout
    template_none: Framed
    template_plain: Plain
    template_banner: Banner
    template_photo: Photo
    template_notes: Notes
    template_own: My own
    hide_answers: A pale pattern, so that answers do not show through
    markup: Set maths and bold type
    markup_help: "You can type:"
    scan: Cards from photos
    poster: "{deck}, poster design"
    language_font: If the language file names a font, choose that file here too.
    show_problem: Show what needs a change
    size_typed: Or width and height (mm)
    language_file: My own language file
    cost_now: As chosen
    cost_sheets: Sheets
    cost_cuts: Cuts
    cost_minutes: Minutes
    cost_help: In brackets is the figure with a guillotine. Click a cheaper choice to take it.
    did_move: Moved.
    scan_twice: >-
      Too many cards have this name. Check the name and the colours, or remove a card that is in
      two photos.
    year: Year level
    year_adding: Only adding
    year_subtracting: Adding and taking away
    year_multiplying: With times tables
    year_everything: All four operations
    year_ages: "{level} (ages {ages})"
    numbers: Numbers on the cards
    class_kit: The cheap class kit
    class_kit_help: Small cards, a paper band and a short rule card for each set.
    yellowed: In the old cards' yellowed colours
    scan_step_photos: Photos
    scan_step_outlines: Outlines
    scan_step_names: Names
    scan_step_result: Print
    scan_intro: Bring back your own worn deck, with its own pictures, and its lost cards too.
    scan_lay: Lay about 12 cards on a plain table of another colour, with a finger's width between them.
    scan_light: Use daylight and no flash, and keep your shadow off the cards.
    scan_take: Hold the phone straight above them, with some table showing all round.
    scan_backs: Go on until you have every card. Then take one photo of a few backs.
    scan_game: Which game is it?
    scan_other: Another game
    scan_size_help: Measure an old card in mm, like 57x89. A scanner's pictures need no size.
    scan_drop: Drop the photos here, or
    scan_choose: Choose photos
    scan_camera: Take a photo
    scan_found: "Cards: {number}"
    scan_none_found: No card was found. Take it again on a plain table, or draw the outlines in the next step.
    scan_are_backs: These are backs
    scan_outlines_help: >-
      Each card should have an outline, with the thick line along its top. Click a card's number
      to choose it. Then drag a corner, or go to it with Tab and use the arrow keys.
    scan_photo: Photo {number} of {total}
    scan_card: Card {number}
    scan_corner: Card {number}, corner {corner}
    scan_add: Add a card
    scan_turn: Turn
    scan_retake: If it looks wrong at the end, take that photo again.
    scan_names_help: >-
      Cards with the same drawing are together. Say once which card each row is, and check the
      colours.
    scan_names_other: Check that each card is the right way up.
    scan_which: Which card is this?
    scan_apart: Not this one
    scan_unnamed: Say which card each marked row is.
    scan_clean: Clean the cards
    scan_wait: This takes about half a minute.
    scan_result_help: Each card is shown as it was, and as it will print. They are {size}.
    scan_print_all: Print the whole deck
    scan_print_lost: Print only the lost cards
    scan_proof: Download the proof sheet
    scan_before: Before
    scan_after: After
    go_on: Next
    go_back: Back
