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
    jack: jack, knave
    queen: queen
    king: king
    ace: ace
    under: under
    over: over
    knight: knight
    hearts: hearts
    diamonds: diamonds
    clubs: clubs
    spades: spades
    acorns: acorns
    leaves: leaves
    german_hearts: hearts
    bells: bells
    coins: coins
    cups: cups
    swords: swords
    latin_clubs: clubs, batons
    of: of, the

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
    factors_heading: The pictures
    factors: >-
      A card shows its number in equal groups, which are its **factors**: {sum}. A prime has no
      such groups.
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

  # The small pictures of turns in PIK's rulebook. {sum} is like 3 + 4 = 7.
  turns:
    title: Your first turns
    match: A match
    how_match: You find no calculation, so your {number} takes the {number} on the table.
    step: One sign
    how_step: "**{sum}**. Your {number} takes those two cards."
    dots: A dot card
    wild: A wild card
    how_dots: "Here it stands for {number}: **{sum}**."
    how_pik: "**{sum}**, and the table is empty. Call “PIK!”"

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
    long_row: The row gets long. Let the cards overlap, or turn a corner at the table's edge.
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

  drawsheet:
    title: Drawing sheet
    count: Draw {number} of something
    figure: Draw a big {number}, and decorate it
    word: "Draw: {word}"
    how: Fill the frame, and use strong colours. Do not draw on the four square codes.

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

  slides:
    title: Slides
    pik: What can you take?
    pi: "{number} … Which cards can you lay?"
    more:
      one: There is {count} more take.
      other: There are {count} more takes.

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
      **10 minutes.** Show the slides, and collect the class's ideas before you turn to the
      answers. The last one is the example below.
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
    materials: Slides and worksheets
    materials_how: >-
      Each **slide** shows a position, and the next one its answers. The **worksheets** set the
      same kind of puzzle: use level 1 after this lesson, and levels 2 and 3 later.
    replace: A lost card
    replace_how: >-
      Keep the cards' PDF. In the studio, open **Lost cards**, give it that PDF, and click the
      card. Or type a line like this, where a number after @ is the set's:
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
    bottom: And which **letter** down here?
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

  key:
    title: Teacher's key
    end: The end
    reprint: "This is deal {seed}. To reprint a lost card, keep the list as it is, and use: {options}"

  pairs:
    title: Pairs
    goal: Find the two cards that belong together.
    setup: Shuffle the cards. Lay them face down in rows.
    step_1: On your turn, turn two cards over. A pair has one plain frame and one frame with stars.
    step_2: Do they belong together? Then keep them, and go again.
    step_3: If not, turn them back, and try to remember them. The next player goes.
    end: When no cards are left, the player with the most pairs wins.

  loop:
    title: I have, who has?
    have: I have
    who: Who has …?
    goal: Listen well, and get round the whole class together.
    setup: Hand out all the cards. If some are left over, some of you take two.
    step_1: Anyone may start. Read out the question at the bottom of your card.
    step_2: Is the answer at the top of your card? Then call it out.
    step_3: Now read out your own question, and turn your card face down.
    end: You have all won when the one who started gives the last answer. Can you do it faster?

  dominoes:
    title: Dominoes
    goal: Lay each answer next to its question.
    setup: Shuffle the tiles. Lay one face up on the table, and share out the rest.
    step_1: On your turn, look at both ends of the row.
    step_2: Do you have the answer for one end, or the question for the other? Then lay that tile there.
    step_3: If none of your tiles fits, the next player goes.
    end: The first player with no tiles left wins. Lay the rest too. If all is right, the two ends fit.

  bingo:
    title: Bingo
    goal: Be the first to cover a full line on your board.
    setup: Everyone takes a board and some counters. The caller puts the calling cards in order.
    step_1: The caller reads out or shows the next card.
    step_2: Is its answer on your board? Then cover that square.
    step_3: When a whole row, column or diagonal is covered, shout “Bingo!”
    end: The caller checks the line with the key. If it is right, you win. Shuffle the calling cards to play again.
    first: In this order, board {board} is first to a full line, at call {call}.

  spot:
    title: Find the match
    goal: Any two cards have exactly one thing in common. Be the first to find it.
    setup: Deal one card to each player. Put the rest in a pile, face up.
    step_1: Everyone looks at their own card and at the top card of the pile, all at once.
    step_2: Have you found what is on both? Call it out, and take the card from the pile.
    step_3: Lay it on top of yours. It is your new card.
    end: When the pile is gone, the player with the most cards wins.

  families:
    title: Families
    goal: Collect whole families.
    setup: Shuffle the cards, and deal them all out. Let no one see yours.
    step_1: On your turn, ask one player for a card that is listed at the bottom of one of yours.
    step_2: If they have it, they give it to you, and you ask again. If not, it is their turn.
    step_3: When you have a whole family, lay it on the table.
    end: When all the families are on the table, the player with the most wins.

  # Ordinary packs. The letters stand in the cards' corners.
  pack:
    title: Playing cards
    card: "{rank} of {suit}"
    jack: J
    queen: Q
    king: K
    ace: A
    under: U
    over: O
