# Model-translated from en.yaml.
# Words in {braces} are filled in, and **stars** make bold type.
# A string with `one` and `other` follows the language's plural rules for {count}.
format: 1
language: fr
name: Français
text:
  notation:
    times: ×
    divide: ÷

  # Words that may be typed in a list of cards. Other forms of a word follow it, after commas.
  lists:
    red: rouge
    yellow: jaune
    green: vert, verte
    blue: bleu, bleue
    odd: impair, impaire
    even: pair, paire
    joker: joker

  card:
    or_eleven: ou 11
    any_odd: un de ces nombres impairs
    any_even: un de ces nombres pairs
    joker: joker
    spare: carte vierge
    reminder: Aide-mémoire
    not_in_play: À garder hors du jeu

  common:
    players: "{range} joueurs"
    cards:
      one: "{count} carte"
      other: "{count} cartes"
    points:
      one: "{count} point"
      other: "{count} points"
    set: Jeu {number}
    table: Sur la table
    hand: Dans ta main
    name: Prénom
    date: Date

  sheet:
    number: Feuille {number} sur {total}
    backs: dos
    scale: imprimer à 100 %
    flip_long: retourner sur le bord long
    flip_short: retourner sur le bord court
    fold: plier sur les pointillés, coller, découper
    bar: 50 mm

  rulebook:
    title: Règle du jeu
    contents: Dans la boîte
    setup: Pour commencer
    take_out: Retire les aide-mémoire et les cartes vierges, s’il y en a.
    turn: À toi de jouer
    example: Un exemple
    special: Cartes spéciales
    easier: Plus facile
    credits: Les dessins et les textes de cette édition viennent de pikprint.
    spares:
      one: "{count} carte de rechange : laisse-la hors du jeu."
      other: "{count} cartes de rechange : laisse-les hors du jeu."

  pik:
    title: PIK
    tagline: Additionne, soustrais, multiplie, divise. Vide la table !
    plain_tagline: Calcule un nombre de ta main. Vide la table !
    ages: 8–12 ans
    goal: >-
      Fais un calcul avec les cartes de la table pour obtenir un nombre que tu as en main. Les
      cartes utilisées sont à toi, et celles qui ont une étoile rapportent des points.
    plain_goal: >-
      Fais un calcul avec les cartes de la table pour obtenir un nombre que tu as en main. Les
      cartes utilisées sont à toi. Marque le plus de points pour gagner.
    number_cards:
      one: "**{count} carte nombre :** {numbers}."
      other: "**{count} cartes nombres :** {numbers}."
    copies:
      one: Chaque nombre n’apparaît qu’une fois.
      other: Chaque nombre existe en {count} couleurs. Les couleurs ne comptent pas dans le jeu.
    own_copies:
      one: Chaque nombre n’apparaît qu’une fois.
      other: Chaque nombre figure sur {count} cartes.
    wild_cards:
      one: "**{count} joker**, qui peut remplacer un nombre."
      other: "**{count} jokers**, qui peuvent remplacer des nombres."
    dot_cards:
      one: "**{count} carte à ronds**, sans nombre."
      other: "**{count} cartes à ronds**, sans nombre."
    deal:
      one: Mélange. Distribue **{count} carte** à chacun et cache la tienne.
      other: Mélange. Distribue **{count} cartes** à chacun et cache les tiennes.
    deal_short:
      one: >-
        Mélange. Réserve les cartes pour la table et, si possible, distribue **{count} carte** à
        chacun.
      other: >-
        Mélange. Réserve les cartes pour la table. Distribue les autres une par une, tant qu’il y en
        a : **{count} cartes au plus** à chacun. Cache les tiennes.
    lay_out:
      one: Pose **{count} carte** sur la table, face visible.
      other: Pose **{count} cartes** sur la table, face visible.
    start: >-
      S’il reste des cartes, mets-les de côté, face cachée. On choisit qui commence, puis on joue
      dans le sens des aiguilles d’une montre.
    turn_intro: Joue une carte de ta main. Fais la **première** action possible de cette liste.
    calculate: >-
      **Calcule.** Utilise un des signes {signs} avec deux cartes de la table. Tu peux continuer
      avec le résultat et d’autres cartes de la table, une à la fois. Si tu arrives à un nombre de
      ta main, mets cette carte sur ton tas, avec toutes celles que tu as utilisées.
    one_step: >-
      **Calcule.** Utilise un des signes {signs} avec deux cartes de la table. Si le résultat est
      un nombre de ta main, mets les trois cartes sur ton tas.
    one_sign: >-
      **Calcule.** Utilise le signe {signs} avec deux cartes de la table. Si le résultat est un
      nombre de ta main, mets les trois cartes sur ton tas.
    same_number: >-
      **Fais une paire.** Si tu ne trouves pas de calcul, prends une carte de la table avec une
      carte de ta main qui a le même nombre. Mets les deux sur ton tas.
    lay_down: "**Pose.** Ni calcul ni paire ? Pose une de tes cartes sur la table, face visible."
    turn_over: Ton tour est alors fini. Tu ne pioches pas.
    calculating_heading: Comment calculer
    any_order: >-
      Utilise les signes **dans l’ordre que tu veux**, mais chaque signe et chaque carte **une
      seule fois** par tour. Un seul signe suffit.
    most_signs:
      one: Tu peux utiliser **{count} signe au plus**.
      other: Tu peux utiliser **{count} signes au plus**.
    one_chain: >-
      **Repars toujours de ton dernier résultat**, même très grand. Tu ne peux pas faire deux
      calculs séparés, puis les réunir.
    subtracting: "**Soustrais** dans un sens ou dans l’autre, sans descendre en dessous de 0."
    dividing: "**Divise** dans un sens ou dans l’autre, sans reste et jamais par 0."
    pik_heading: PIK !
    pik: >-
      Si tu prends la dernière carte de la table, crie **« PIK ! »** Mets une carte de ton tas en
      travers pour t’en souvenir. Le joueur suivant doit poser une carte.
    example_steps: "Tu calcules :"
    example_take: Tu mets ton {hand} sur ton tas, avec les cartes {cards} de la table.
    example_stays: Les cartes que tu n’as pas utilisées restent à leur place.
    example_passing: >-
      La carte {number} reste sur la table : {number} n’était qu’une étape du calcul.
    example_points:
      one: "Chaque carte étoile vaut un point : tu gagnes **{count} point**."
      other: "Chaque carte étoile vaut un point : tu gagnes **{count} points**."
    example_score:
      one: Tu gagnes **{count} point**.
      other: Tu gagnes **{count} points**.
    one: "**Un 1 peut servir de 11.** Tu choisis à chaque fois."
    odd: "**Un rond** remplace n’importe quel nombre impair du jeu : {numbers}."
    even: "**Deux ronds** remplacent n’importe quel nombre pair du jeu : {numbers}."
    wild_odd: "**Ce joker** remplace n’importe quel nombre impair du jeu : {numbers}."
    wild_even: "**Ce joker** remplace n’importe quel nombre pair du jeu : {numbers}."
    special_where: >-
      Les cartes spéciales servent dans ta main comme sur la table, pour un calcul ou une paire.
    never_eleven: Une carte à ronds ne remplace jamais 11.
    end_heading: Les mains vides ?
    new_deal:
      one: >-
        Quand tout le monde a les mains vides, redistribue **{count} carte** à chacun, sans en
        poser sur la table. On continue jusqu’à la dernière carte.
      other: >-
        Quand tout le monde a les mains vides, redistribue **{count} cartes** à chacun, sans en
        poser sur la table. On continue jusqu’à la dernière carte.
    short_deal: S’il n’en reste pas assez à la fin, distribue-les une par une, tant qu’il y en a.
    one_deal: On ne distribue qu’une fois. On joue jusqu’à ce que tout le monde ait les mains vides.
    leftovers: >-
      La manche est alors finie. Le dernier joueur à avoir pris des cartes ramasse celles qui
      restent sur la table. Ce n’est pas un PIK.
    scoring_heading: Les points
    score_stars: "Chaque carte étoile de ton tas rapporte **1 point** : {numbers}."
    score_total:
      one: Le jeu contient {count} carte étoile.
      other: Le jeu contient {count} cartes étoiles.
    score_primes: >-
      Les cartes étoiles sont les nombres premiers. Un nombre premier n’est divisible que par 1 et
      par lui-même.
    score_primes_and_one: >-
      Les cartes étoiles sont les nombres premiers, et le 1. Un nombre premier n’est divisible que
      par 1 et par lui-même. En maths, 1 n’est pas premier, mais ici il compte aussi.
    score_numbers: "Dans ton tas, chacune de ces cartes rapporte **1 point** : {numbers}."
    primes: >-
      Ce sont les nombres premiers. Un nombre premier n’est divisible que par 1 et par lui-même.
    primes_and_one: >-
      Ce sont les nombres premiers, et le 1. Un nombre premier n’est divisible que par 1 et par
      lui-même. En maths, 1 n’est pas premier, mais ici il compte aussi.
    score_others: Les autres cartes ne rapportent rien.
    score_dots: Une carte à ronds ne rapporte rien, quel que soit le nombre remplacé.
    score_wild: Un joker ne rapporte rien, quel que soit le nombre remplacé.
    score_only_piks: Dans ce jeu, les cartes elles-mêmes ne rapportent rien.
    match_heading: Qui gagne ?
    score_pik: Chaque PIK rapporte **2 points**.
    match: >-
      Note les points et mélange toutes les cartes. Le joueur suivant, vers la gauche, commence
      une nouvelle manche. On joue jusqu’à ce que chacun ait commencé une fois, ou plusieurs si on
      le décide. **Le plus grand total gagne.** À égalité, on partage la victoire.
    easier: >-
      N’utilise qu’un signe par tour : chaque calcul ne prend alors que deux cartes de la table.
      C’est idéal pour les moins de dix ans.
    open_hands: On joue cartes visibles, et on s’aide à trouver un calcul.
    credits: >-
      PIK a été inventé par Alexandru Russin. Les dessins du jeu original étaient de Stela Crețu.
    # The two reminder cards. Keep these very short.
    short_calculate: >-
      **Calcule** un nombre de ta main avec les cartes de la table. Chaque signe une seule fois.
    short_one_step: "**Calcule** un nombre de ta main avec deux cartes de la table : {signs}"
    short_steps:
      one: >-
        **Calcule** un nombre de ta main avec {count} carte de la table. Chaque signe une fois :
        {signs}
      other: >-
        **Calcule** un nombre de ta main avec 2 à {count} cartes de la table. Chaque signe une
        fois : {signs}
    short_same_number: Pas de calcul ? **Fais une paire** avec le même nombre sur la table.
    short_lay_down: Pas de paire ? **Pose** une carte.
    short_star: "**1 point** par carte étoile :"
    short_numbers: "**1 point** pour chacune de ces cartes :"
    short_pik: "**2 points** par PIK : tu as vidé la table."
    short_leftovers: Les cartes restantes vont au dernier qui en a pris.

  pi:
    title: Pi
    tagline: Aligne les décimales. Ne sois pas le dernier à avoir des cartes !
    ages: Dès 7 ans
    about_pi: >-
      Mesure le tour de n’importe quel cercle, puis son diamètre, qui passe par le centre. Le tour
      fait toujours un peu plus de 3 fois le diamètre. Ce nombre s’appelle **π** (« pi »). Ses
      décimales, les chiffres après la virgule, ne s’arrêtent jamais.
    goal:
      one: "Ensemble, on pose {count} décimale, et chacun essaie de se débarrasser de ses cartes :"
      other: >-
        Ensemble, on pose ces {count} décimales dans l’ordre, et chacun essaie de se débarrasser
        de ses cartes :
    digit_cards:
      one: "**{count} carte chiffre**"
      other: "**{count} cartes chiffres**"
    jokers:
      one: "**{count} joker**"
      other: "**{count} jokers**"
    lives:
      one: "Chacun prend **{count} jeton** : c’est sa vie. Une pièce ou un bouton fait l’affaire."
      other: Chacun prend **{count} jetons**, un par vie. Des pièces ou des boutons font l’affaire.
    deal:
      one: Mélange. Distribue **{count} carte** à chacun.
      other: Mélange. Distribue **{count} cartes** à chacun.
    reserve: "S’il reste des cartes, pose-les face cachée : c’est la **pioche**."
    start: >-
      Celui qui distribue est le donneur. Son voisin de gauche commence, puis on joue dans le sens
      des aiguilles d’une montre. Au début, la table est vide, et la première carte posée doit être
      un **{digit}**.
    lay: >-
      **Si tu as la décimale suivante, tu dois la poser** au bout de la rangée. Tu peux poser
      d’autres cartes, tant qu’elles continuent la suite des décimales.
    draw: >-
      **Sinon, prends une carte** dans la pioche. Ton tour est fini, même si c’est la bonne carte.
      Pas de pioche ? Passe ton tour.
    example_row: Déjà sur la table
    example_run: >-
      Les décimales suivantes sont **{digits}** : tu peux donc poser ces cartes en un seul tour.
    example_one: "La décimale suivante est **{digit}** : tu poses donc cette carte."
    example_stop: "Ensuite, il faut un {digit}. Tu n’en as pas : ton tour est fini."
    ring: >-
      **Pas besoin de savoir les décimales par cœur.** Chaque carte les montre toutes et indique
      les places de son chiffre.
    look_up: "**Pas besoin de savoir les décimales par cœur.** Laisse-les à la vue de tous."
    joker: "**Un joker remplace un {digit}**, et rien d’autre."
    this_joker: "**Ce joker remplace un {digit}**, et rien d’autre."
    some_spare:
      one: Laisse de côté {count} joker comme celui-ci. Il est en plus.
      other: Laisse de côté {count} jokers comme celui-ci. Ils sont en plus.
    spare_joker: >-
      **Les jokers sont en plus.** Laisse-les de côté, ou mets chacun à la place d’un {digit}.
    end_heading: Qui perd ?
    round_end: >-
      Dès que tu n’as plus de cartes, tu ne risques plus rien. Quand un seul joueur en a encore, on
      arrête : il **perd une vie** et rend un jeton. On ramasse toutes les cartes. Le voisin de
      gauche du donneur distribue à son tour.
    game_end: Le premier qui n’a plus de vies perd la partie. Tous les autres gagnent.
    easier: On joue cartes visibles, et on dit chaque décimale ensemble à voix haute.
    credits: Le jeu Pi est une contribution de Paul Wright à pagat.com.
    decimals: Les décimales

  # A quarter of a page in all. Keep these short.
  rulecard:
    pik_turn: À toi ! Fais la première action possible.
    pik_start: On joue dans le sens horaire.
    pik_one_step: >-
      **Calcule** un nombre de ta main avec deux cartes de la table et {signs}. Prends les trois
      cartes.
    pik_steps:
      one: >-
        **Calcule** un nombre de ta main avec {count} carte de la table et {signs}. Prends les
        deux.
      other: >-
        **Calcule** un nombre de ta main avec 2 à {count} cartes de la table. Repars de chaque
        résultat. Utilise {signs} dans n’importe quel ordre, une fois chacun. Prends ces cartes et
        la tienne.
    pik_not_below: Rien en dessous de 0.
    pik_no_remainder: Pas de reste.
    pik_match: "**Fais une paire** : même nombre en main et sur la table. Prends les deux cartes."
    pik_lay_down: "**Pose** une carte sur la table, face visible."
    pik_one: Un **1** peut servir de 11.
    pik_odd: "**Un rond** remplace tout nombre impair du jeu."
    pik_even: "**Deux ronds** remplacent tout nombre pair du jeu."
    pik_new_deal:
      one: Mains vides ? Redonne {count} carte à chacun, tant qu’il en reste.
      other: Mains vides ? Redonne {count} cartes à chacun, tant qu’il en reste.
    pik_leftovers: Le dernier à avoir pris ramasse les cartes restantes.
    pik_match_end: Chacun commence une manche. Le plus grand total gagne.
    pi_goal: Pose ces décimales dans l’ordre et vide ta main.
    pi_start: On commence à gauche du donneur et on joue dans le sens horaire.
    pi_end: >-
      Sans cartes, tu ne risques rien. Le dernier à en avoir **perd une vie**, et le joueur à
      gauche du donneur redistribue. Le premier qui n’a plus de vies perd la partie.

  solve:
    take: Joue {hand}, prends {cards}
    same_number: le même nombre
    stands_for: "{card} sert de {number}"
    one: le 1
    odd: la carte à un rond
    even: la carte à deux ronds
    nothing: Il n’y a rien à prendre. Pose une carte sur la table.
    more:
      one: Il y a {count} autre prise. Ajoute --all pour la voir.
      other: Il y a {count} autres prises. Ajoute --all pour les voir.
    more_ways:
      one: et {count} autre façon
      other: et {count} autres façons

  box:
    cut: couper
    fold: plier
    glue: coller
    join: coller sous l’autre moitié

  band:
    how: Découpez les bandeaux, entourez-en chaque paquet et collez la languette sous l’autre bout.

  booklet:
    how: découper, empiler dans l’ordre des pages, plier et agrafer

  tokens:
    title: Vies et décimales
    lives: "Les vies : découpe-les et partage-les entre les joueurs."
    strip: "Les décimales : découpe les bandes et colle-les bout à bout pour suivre la partie."

  scoresheet:
    title: Feuille de score
    round: Manche
    cards: Cartes
    piks: PIK × 2
    sum: Points
    total: Total
    game: Partie {number}
    pik_how: Écris les prénoms dans l’ordre des places. La flèche montre qui commence chaque manche.
    pi_how: Barre un cœur à chaque vie perdue. Le premier qui n’a plus de cœurs perd la partie.

  checklist:
    title: Inventaire
    how: Cochez chaque carte que vous avez. Celles qui ne sont pas cochées sont à réimprimer.

  worksheets:
    title: Fiche {number}
    level: Niveau {number}
    answers: Corrigé
    take: Trouve la meilleure prise.
    find_pik: "Trouve le PIK : prends toutes les cartes de la table."
    one_step: Utilise **deux cartes de la table et un signe** pour obtenir un nombre de ta main.
    chain: >-
      Commence avec deux cartes de la table et un signe. **À chaque étape, reprends ton dernier
      résultat et une autre carte de la table**, dans le sens que tu veux. Termine sur un nombre
      de ta main.
    once: >-
      Chaque signe et chaque carte ne servent qu’une fois. Pas de fraction, pas de reste, rien en
      dessous de 0.
    most_steps:
      one: Fais seulement {count} étape.
      other: Fais {count} étapes au plus.
    ring: Entoure les cartes utilisées, y compris dans ta main.
    most_stars: >-
      Gagne le plus de **cartes étoiles** possible. À égalité, mieux vaut prendre plus de cartes.
    most_stars_one_step: Gagne le plus de **cartes étoiles** possible.
    most_cards: Utilise le plus de cartes possible.
    one: "**Un 1** peut servir de 11."
    dots: >-
      **Un rond** remplace un nombre impair et **deux ronds** un nombre pair, au choix parmi
      {numbers}.
    odd: impair
    even: pair
    signs:
      one: Ton signe
      other: Tes signes
    seed: tirage {seed}
    example: Exemple
    example_stars:
      one: "Exemple : tu gagnes {count} carte étoile, et on ne peut pas faire mieux."
      other: "Exemple : tu gagnes {count} cartes étoiles, et on ne peut pas faire mieux."
    marking_takes: >-
      Voici les meilleures prises. Tout autre calcul permis avec les mêmes cartes est juste aussi.
    others:
      one: "{count} autre prise est aussi bonne."
      other: "{count} autres prises sont aussi bonnes."
    continue: Continue les décimales. Remplis les cases vides.
    look_up: >-
      Chaque rangée est un morceau du nombre ci-dessous. **Retrouve-le** pour connaître la suite.
    in_order: >-
      Pose les cartes de ta main **dans cet ordre**, une seule fois chacune. Arrête-toi au premier
      chiffre que tu n’as pas et laisse les autres cases vides.
    row: Déjà sur la table
    lay: Pose le plus de cartes possible. Entoure-les et écris-les dans les cases.
    example_stop: "Exemple : il faut ensuite un {digit}. Tu n’en as plus, donc tu t’arrêtes."
    marking_rows: Les réponses sont dans les cases au bord épais.

  guide:
    title: Pour l’enseignant
    practises: Compétences travaillées
    lesson: Une première séance (45 min)
    easier: Plus facile
    harder: Plus difficile
    note: À propos du 1
    pik_practises: >-
      Calculer mentalement avec les quatre opérations, raisonner à partir d’un nombre cible et
      expliquer un calcul. Le dessin d’une carte décompose son nombre en groupes égaux ; un nombre
      premier ne se décompose pas ainsi.
    pik_show: >-
      **5 minutes.** Faites circuler des cartes. Demandez pourquoi certains dessins forment des
      groupes égaux et d’autres non, et quelles cartes ont une étoile.
    pik_model: >-
      **10 minutes.** Écrivez l’exemple ci-dessous au tableau. Recueillez toutes les solutions de
      la classe pour obtenir la carte en main.
    pik_play: >-
      **20 minutes.** Faites jouer en groupes, d’abord avec une opération par tour. Chacun dit ses
      étapes à voix haute et les autres vérifient.
    pik_talk: >-
      **10 minutes.** Comptez les points. Demandez quel a été le plus long calcul et quels nombres
      étaient les plus faciles à obtenir.
    pik_easier: >-
      Autorisez une seule opération par tour, ou seulement + et −. Faites jouer cartes visibles,
      en binômes, avec un brouillon.
    pik_harder: >-
      Exigez au moins deux opérations par prise. Faites écrire une prise en une seule expression
      avec parenthèses. Laissez le joueur suivant réclamer une meilleure prise passée inaperçue.
    one_note: >-
      Dans PIK, le 1 a une étoile et rapporte un point comme les nombres premiers, mais **1 n’est
      pas premier** : un nombre premier a exactement deux diviseurs, et 1 n’en a qu’un. Dites
      « les nombres premiers, et le 1 ».
    # For other signs, themes and cards than the usual ones.
    pik_plain_practises: >-
      Calculer mentalement avec {signs}, raisonner à partir d’un nombre cible et expliquer un
      calcul.
    pik_plain_show: >-
      **5 minutes.** Faites circuler des cartes. Demandez d’en trouver deux dont les nombres
      donnent celui d’une troisième.
    pik_plain_model: "**10 minutes.** Jouez quelques tours cartes visibles, devant toute la classe."
    pik_plain_play: >-
      **20 minutes.** Faites jouer en groupes. Chacun dit son calcul à voix haute et les autres
      vérifient.
    pik_plain_talk: >-
      **10 minutes.** Comptez les points. Demandez quels nombres étaient les plus faciles à
      obtenir.
    pik_plain_easier: Faites jouer cartes visibles, en binômes, avec des jetons ou un brouillon.
    pik_plain_harder: >-
      Faites écrire chaque calcul. Laissez le joueur suivant réclamer un calcul passé inaperçu.
    plain_one_note: >-
      Dans PIK, le 1 rapporte un point comme les nombres premiers, mais **1 n’est pas premier** :
      un nombre premier a exactement deux diviseurs, et 1 n’en a qu’un. Dites « les nombres
      premiers, et le 1 ».
    pi_plain_practises: >-
      Lire des décimales dans l’ordre, se repérer dans une suite, mémoriser et anticiper quelques
      tours.
    pi_practises: >-
      Lire des décimales dans l’ordre, se repérer dans une longue suite, mémoriser et anticiper
      quelques tours. Le jeu permet d’aborder les nombres dont les décimales ne s’arrêtent jamais.
    pi_show: >-
      **5 minutes.** Écrivez le nombre au tableau et lisez ensemble ses décimales à voix haute.
    pi_model: >-
      **10 minutes.** Chaque groupe aligne toutes ses cartes dans l’ordre, face visible. Quels
      chiffres reviennent le plus souvent ? En manque-t-il un ?
    pi_play: >-
      **20 minutes.** Faites jouer en groupes. Les élèves disent chaque décimale en la posant.
    pi_talk: >-
      **10 minutes.** Qui peut réciter le plus de décimales sans regarder ? Peut-on avoir intérêt
      à garder une carte ?
    pi_easier: >-
      Faites jouer cartes visibles, avec une seule vie et les décimales écrites sur la table.
    pi_harder: >-
      Avant de poser une carte, l’élève récite de mémoire, sans regarder, toutes les décimales
      déjà posées.
    sets: Retour des jeux
    sets_how: >-
      Cochez une case chaque fois qu’un jeu revient complet, sans compter les cartes vierges et
      les aide-mémoire.
    cutting: Découpe
    cutting_stack:
      one: Coupez **{count} feuille** à la fois, face visible.
      other: >-
        Empilez jusqu’à **{count} feuilles** face visible, la première dessus. Alignez bien les
        bords.
    cutting_strips: Faites les coupes **1–{last}** pour obtenir des bandes.
    cutting_cards: Gardez les bandes côte à côte et faites les coupes **{first}–{last}**.
    cutting_sets: >-
      Ne mêlez jamais deux jeux dans une pile. Rangez chaque jeu avant de passer au suivant.

  calibrate:
    title: Page de test de l’imprimante
    print: >-
      Imprimez recto verso à 100 % (« Taille réelle »), comme pour les cartes. Regardez ce côté à
      contre-jour : les traits du verso apparaissent dans les espaces.
    flip: Derrière quel cercle voyez-vous le point ?
    long: bord long
    short: bord court
    across: Quelle **lettre** a le trait le plus droit ?
    down: Quel **nombre** a le trait le plus droit ?
    checks: Trois vérifications rapides
    margin: >-
      Sur chaque bord, cherchez le plus petit nombre dont le trait est imprimé. Notez le plus
      grand entre le haut et le bas, puis entre la gauche et la droite.
    rulers: >-
      Mesurez les deux règles avec une vraie, en mm. Vous devriez trouver 150 en largeur et 200 en
      hauteur.
    save: >-
      Tapez vos réponses dans pikprint studio ou après cette commande (NAME : un nom pour
      l’imprimante).
    save_again: Tapez vos réponses dans pikprint studio ou après cette commande.
    corrected: Cette page est corrigée pour « {printer} ». Si tout va bien, vous lisez L et 11.
    back: Ceci est le verso. Lisez la feuille de l’autre côté.

  # The sheet that shows what was made from photos.
  proof:
    title: Cartes d’après photos
    how: >-
      Chaque carte apparaît telle que photographiée et, à côté, telle qu’elle sera imprimée.
      Vérifiez son nom et son sens.
    lost: Cartes perdues
    photos: La place de chaque carte
    found: Avant et après
    all_missing: >-
      Cartes manquantes : {count}. Ce qui manque s’imprime dans le style de pikprint.
    rebuilt: Reconstituée avec le dessin de {card}.
    missing: Manquante. Imprimée avec le dessin de pikprint.
    back: Le dos
    one_back:
      one: D’après {count} dos.
      other: D’après {count} dos.
    doubt_cut_off: Coupée par le bord de la photo.
    doubt_overlapped: Sous une autre carte.
    doubt_unsure: Contour incertain.
    doubt_glare: Reflets.
    doubt_blur: Floue.
    doubt_few_pixels: Trop peu de pixels.
    doubt_colour: La couleur ne correspond pas au nom.

  # How to print, shown after a build.
  advice:
    scale: Imprimez à 100 % (« Taille réelle »), jamais avec « Ajuster à la page ».
    paper: Choisissez le format {paper} dans la fenêtre d’impression.
    every_set: >-
      Les fichiers du jeu contiennent déjà tous les exemplaires : imprimez chacun une seule fois.
    stock_cards: Imprimez les cartes sur du papier cartonné de 200 à 300 g/m².
    stock_folded: >-
      Imprimez les cartes sur du papier d’environ 160 g/m². Le pliage double son épaisseur.
    margin: La marge est de {ends} mm en haut et en bas, et de {sides} mm sur les côtés.
    reprinted:
      one: "Ce fichier contient {count} carte : {cards}."
      other: "Ce fichier contient {count} cartes : {cards}."
    rules_long: >-
      Imprimez les règles de {title} recto verso sur papier ordinaire, en retournant sur le bord
      long.
    rules_short: >-
      Imprimez les règles de {title} recto verso sur papier ordinaire, en retournant sur le bord
      court.
    rules_one_side: Imprimez les règles de {title} au recto seulement, sur papier ordinaire.
    band: Imprimez les bandeaux au recto seulement, sur papier ordinaire.
    original_backs: >-
      Ces dos diffèrent de ceux qu’imprimait pikprint 1.0, et un dos différent trahit la carte. Si
      votre jeu date de cette version, utilisez {option}.
    yellowed: Pour que ces cartes se fondent parmi les anciennes, utilisez {option}.
    worksheets: >-
      Photocopiez les fiches pour chaque élève, sur papier ordinaire. Le corrigé est pour vous.
    test_long: Imprimez la page de test recto verso, en retournant sur le bord long.
    test_short: Imprimez la page de test recto verso, en retournant sur le bord court.
    test_manual: >-
      Imprimez d’abord le recto de la page de test (page {fronts}), puis son verso (page {backs}).
    cutter: >-
      Dans {file}, l’ensemble des contours mesure {width} × {height} mm et commence à {left} mm du
      bord gauche de la feuille et à {top} mm du haut. Réglez ces valeurs dans le logiciel de
      votre machine de découpe, qui a pu les modifier.
    duplex_long: Imprimez les cartes recto verso, en retournant sur le bord long.
    duplex_short: Imprimez les cartes recto verso, en retournant sur le bord court.
    manual:
      one: Imprimez d’abord les faces des cartes (page {fronts}), puis leurs dos (page {backs}).
      other: Imprimez d’abord les faces des cartes (pages {fronts}), puis leurs dos (pages {backs}).
    refeed_long: >-
      Entre les deux, remettez les feuilles dans le bac pour imprimer le côté vierge, le même bord
      entrant en premier.
    refeed_short: >-
      Entre les deux, remettez les feuilles dans le bac pour imprimer le côté vierge, le bord
      opposé entrant en premier.
    refeed_order: >-
      Essayez d’abord avec deux feuilles ordinaires. Si leurs dos sont intervertis, inversez
      l’ordre des dos.
    refeed_reversed: >-
      Les dos sont dans l’ordre inverse : la dernière feuille entre donc en premier.
    fronts: Imprimez les cartes au recto seulement.
    fold: >-
      Imprimez les cartes au recto seulement. Pliez chaque feuille sur les pointillés, collez-la,
      puis découpez.
    shop: Chaque page est un côté d’une carte, la face puis le dos, avec {bleed} mm de fond perdu.
    booklet_long: >-
      Imprimez le livret recto verso sur papier ordinaire, en retournant sur le bord long.
    booklet_short: >-
      Imprimez le livret recto verso sur papier ordinaire, en retournant sur le bord court.
    booklet_manual:
      one: >-
        Imprimez le livret sur papier ordinaire : d’abord la page {fronts}, puis la page {backs}
        au verso.
      other: >-
        Imprimez le livret sur papier ordinaire : d’abord les pages {fronts}, puis les pages
        {backs} au verso.
    booklet_folded: >-
      Imprimez le livret au recto seulement. Pliez chaque feuille sur les pointillés et collez-la
      avant de découper.
    box: >-
      Imprimez la boîte de {title} au recto d’un papier cartonné rigide. Elle peut contenir une pile
      de {stack} mm. Découpez d’abord les cartes : si leur pile est plus haute, indiquez sa hauteur
      dans {option}.
    tight_ends: >-
      Les cartes arrivent à {length} mm des extrémités de la feuille. Beaucoup d’imprimantes à jet
      d’encre HP exigent 12,7 mm ; dans ce cas, réglez la marge sur 12.7,3.
    costs:
      one: Avec {option}, il faut {count} feuille de plus.
      other: Avec {option}, il faut {count} feuilles de plus.
    cost: "Feuilles : {sheets}. Coupes droites : {cuts}, ou {stacked} au massicot."
    cost_time: >-
      La découpe et le montage prennent environ {minutes} min feuille par feuille, ou {stacked}
      min au massicot.
    cheaper: >-
      Plus économique avec {option}. Feuilles : {sheets}. Coupes : {cuts}, ou {stacked} au
      massicot (environ {minutes} min).
    cutting_order:
      one: >-
        Au massicot, coupez {count} feuille en bandes, puis recoupez les bandes côte à côte.
        Rangez chaque jeu avant de passer au suivant.
      other: >-
        Au massicot, empilez jusqu’à {count} feuilles d’un même jeu. Coupez-les en bandes, puis
        recoupez les bandes côte à côte. Rangez chaque jeu avant de passer au suivant.
    rulecard: Imprimez les règles en bref au recto seulement, sur papier cartonné ou ordinaire.
    groups: "Joueurs par groupe : {sizes}."
    sheets:
      one: "{count} feuille"
      other: "{count} feuilles"

  studio:
    tagline: Des jeux de maths à imprimer chez soi
    page_language: Langue de cette page
    tasks: Que voulez-vous faire ?
    print: Imprimer un jeu
    replace: Remplacer des cartes
    mine: Personnaliser
    calibrate: Régler l’imprimante
    game: Jeu
    my_deck: Mon jeu
    language: Langue des cartes
    paper: Papier
    ink: Encre
    ink_colour: En couleurs
    ink_low: Économique
    ink_mono: Noir et blanc
    theme: Style
    theme_garden: Jardin
    theme_classic: Classique
    theme_bold: Contrasté
    sides: Comment votre imprimante fait-elle le recto verso ?
    sides_duplex_long: Toute seule (bord long)
    sides_duplex_short: Toute seule (bord court)
    sides_manual_long: Je retourne le papier
    sides_manual_short: Je retourne le papier tête-bêche
    sides_fold: "Elle ne le fait pas : je plie et je colle"
    sides_fronts: Je ne veux que les faces
    sides_shop: Un imprimeur s’en charge
    pupils: Combien de joueurs ou d’élèves ?
    pupils_help: Laissez vide pour un seul exemplaire.
    sets: Combien d’exemplaires ?
    more: Plus d’options
    size: Taille des cartes
    size_help: >-
      Mesurez une ancienne carte et tapez sa largeur et sa hauteur, par exemple 57x89, ou laissez
      vide.
    margin: Marge non imprimable (mm)
    bleed: Fond perdu (mm)
    gap: Espace entre les cartes (mm)
    reverse_backs: Inverser l’ordre des dos
    printer: Imprimante enregistrée
    none: Aucune
    set: Numéro au dos, s’il y en a un
    parts: À imprimer
    part_cards: Cartes
    part_rulebook: Règles
    part_box: Boîte
    part_booklet: Livret
    part_scoresheet: Feuille de score
    part_checklist: Inventaire
    part_tokens: Jetons
    part_rulecard: Règles en bref
    part_guide: Fiche enseignant
    part_worksheets: Exercices
    part_answers: Corrigé
    part_reprint: Cartes de remplacement
    level: Niveau
    count: Fiches différentes
    other_puzzles: Autres exercices
    preview: Aperçu
    previous: Feuille précédente
    next: Feuille suivante
    turn_over: Retourner
    download: Télécharger ce PDF
    download_all: Tout télécharger (zip)
    total: "En tout : {sheets}"
    how_to_print: Comment imprimer
    pick: Cliquez sur les cartes perdues ou déchirées.
    picked: "Cartes choisies : {number}"
    pick_none: Choisissez une carte pour voir sa feuille.
    clear: Tout désélectionner
    title: Titre
    colours: Couleurs et motifs
    colour_of: "Couleur : {name}"
    motif_of: "Motif : {name}"
    motif_heart: Cœur
    motif_sun: Soleil
    motif_leaf: Feuille
    motif_drop: Goutte
    motif_flower: Fleur
    motif_moon: Lune
    motif_diamond: Carreau
    motif_club: Trèfle
    motif_spade: Pique
    motif_fish: Poisson
    motif_apple: Pomme
    motif_bolt: Éclair
    motif_picture: Mon image
    back: Dos
    back_colour: Couleur du dos
    pictures: Images
    pictures_help: >-
      Déposez une image sur une carte ou sur le dos, ou cliquez dessus pour choisir un fichier. Si
      vous en déposez plusieurs, chacune va sur la carte du même nom.
    picture_for: "Choisir une image : {name}"
    remove_picture: "Retirer l’image : {name}"
    whole_card: Les nouvelles images couvrent toute la carte
    save_deck: Télécharger mon jeu
    open_deck: Ouvrir un jeu
    upload_limit: Un fichier de jeu, ou un zip avec ses images, de {size} Mo au plus.
    start_again: Recommencer
    confirm_reset: Abandonner vos modifications de ce jeu ?
    problem: Il y a quelque chose à corriger.
    offline: Le studio s’est arrêté. Relancez-le, puis actualisez cette page.
    test_step: Imprimez la page de test
    test_help: Imprimez-la recto verso à 100 %, sur le papier cartonné que vous utiliserez.
    test_download: Télécharger la page de test
    read_step: Tenez-la devant une lumière
    margin_ends: "Bords haut et bas : le plus grand nombre"
    margin_sides: "Bords gauche et droit : le plus grand nombre"
    ruler_across: La règle de 150 mm mesure
    ruler_down: La règle de 200 mm mesure
    save_step: Enregistrez votre imprimante
    printer_name: Un nom pour cette imprimante
    save_printer: Enregistrer
    saved: C’est enregistré. Vos cartes sont maintenant réglées pour « {printer} ».
    close: Fermer
    working: En cours
    enlarge: Agrandir
    parts_none: Cochez quelque chose à imprimer.
    decks_own: Selon le jeu
    first_set: Numéro du premier exemplaire
    stack: Hauteur de la pile (mm)
    no_marks: Sans traits de coupe (papier prédécoupé)
    no_extras: Sans aide-mémoire ni cartes vierges
    original_backs: Dos de la version 1.0, assortis aux anciennes cartes
    size_poker: Poker
    size_poker-us: Poker américain
    size_bridge: Bridge
    size_mini: Mini
    size_tarot: Tarot
    size_jumbo: Géant
    size_class: Petit, pour une classe
    size_landscape: Paysage
    size_index: Fiche bristol
    size_a7: A7
    part_band: Bandeau de papier
    printer_in_use: Corrigé pour l’imprimante « {printer} ».
    printer_none: "Aucune imprimante enregistrée n’est utilisée : les dos ne sont pas corrigés."
    new_printer: Régler une autre imprimante
    check_printer: Vérifier ou ajuster
    test_by_hand: >-
      Imprimez la page 1, remettez la feuille comme vous le ferez pour les cartes, puis imprimez
      la page 2.
    confirm_printer: Une imprimante s’appelle déjà « {printer} ». La remplacer ?
    confirm_forget: Retirer l’imprimante « {printer} » ?
    remove: Retirer
    many_pictures: En choisir plusieurs
    turn_picture: "Faire pivoter l’image : {name}"
    unmatched: >-
      Aucune carte ne porte le nom de ces fichiers : {names}. Donnez à chacun le nom de sa carte,
      comme « {example} », ou déposez-le sur la carte.
    too_large: « {name} » dépasse la limite de {size} Mo.
    deck_full: >-
      Avec « {name} », le jeu dépasserait la limite de {size} Mo. Utilisez des images plus
      petites.
    font: Ma police
    box_text: Texte de la boîte
    box_image: Image de la boîte
    credits: Qui a fait les images ?
    face_bleed: Fond perdu de mes images (mm)
    undo: Annuler
    confirm_undo: Revenir sur cette action et sur ce que vous avez modifié depuis ?
    did_file: Ajouté.
    did_remove: Retiré.
    did_reset: Remis à zéro.
    did_rows: Cartes ajoutées.
    kept: Mon travail
    kept_help: >-
      Ce navigateur garde vos jeux, vos images et vos choix sur cet appareil. Effacer les données
      du site les supprime : téléchargez ce à quoi vous tenez.
    kept_files: "Fichiers : {number} ({size} Mo)"
    kept_nothing: Vous n’avez encore modifié ni créé aucun jeu.
    take_out: Télécharger
    delete: Supprimer
    delete_all: Supprimer tout mon travail et mes choix
    confirm_delete: Supprimer « {name} » ? C’est définitif.
    storage_full: >-
      Ce navigateur manque de place pour votre travail, ou refuse de le garder. Téléchargez votre
      jeu avant de fermer la page.
    storage_no_files: >-
      Ce navigateur n’a pas pu garder vos images. Téléchargez votre jeu avant de fermer la page.
    storage_no_printers: >-
      Ce navigateur ne peut pas garder vos imprimantes. Exportez-les depuis « Mon travail » avant de
      fermer la page.
    web_private: Vos textes et vos photos ne quittent jamais cet appareil.
    web_loading: "Chargement : {done} sur {size} Mo"
    web_starting: Préparation en cours. Vous pouvez déjà faire vos choix.
    web_load: >-
      Une partie de pikprint n’a pas pu être chargée. Vérifiez votre connexion et réessayez, ou
      actualisez cette page. Votre travail est conservé.
    web_crash: >-
      pikprint s’est arrêté, peut-être par manque de mémoire. Réessayez ; si vous avez beaucoup
      d’images, réduisez leur nombre ou leur taille. Votre travail est conservé.
    web_stuck: >-
      pikprint n’a pas démarré. Vérifiez votre connexion et actualisez cette page. Il faut un
      navigateur de 2023 ou plus récent, avec JavaScript activé.
    web_try_again: Réessayer
    web_no_pictures: >-
      Les images et les photos sont désactivées sur ce site. Tout le reste fonctionne.
    web_no_photos: Les photos de cartes sont désactivées sur ce site. Tout le reste fonctionne.
    web_keep: Tout garder pour une utilisation hors ligne ({size} Mo)
    web_kept: Tout est sur cet appareil et fonctionne hors ligne.
    web_no_room: Ce navigateur manque de place pour tout garder.
    web_install: Installer l’application
    web_licences: Licences
    web_printers_out: Exporter les imprimantes
    web_printers_in: Importer des imprimantes
    web_printers: "Imprimantes enregistrées : {printers}"
    storage_newer: >-
      Votre travail a été enregistré par un pikprint plus récent et reste tel quel. Ce que vous
      faites maintenant ne sera pas gardé.
    cards: Mes propres cartes
    cards_none: >-
      Tapez une carte, collez une liste ou déposez des fichiers : le résultat s’affichera ici.
    list: Collez une liste, avec une carte par ligne
    list_example: "chien - dog\nchat - cat"
    use_list: Utiliser cette liste
    choose_files: Choisir des fichiers
    new_cards: Commencer un nouveau jeu
    drop_help: >-
      Ou déposez ici un fichier de tableur ou des images. Chaque image va sur la carte du même
      nom.
    finished_cards: Mes images sont des cartes finies
    row: Ligne {number}
    remove_row: Retirer la ligne {number}
    more_columns: Plus de colonnes
    rows_where: "{first}–{last} sur {total}"
    rows_previous: Lignes précédentes
    rows_next: Lignes suivantes
    waiting: >-
      Ces cartes s’imprimeront sans image tant que vous n’aurez pas déposé les fichiers : {names}
    columns: Où va chaque colonne ?
    sheet: Feuille
    header: La première ligne contient les en-têtes
    rows_found: "Lignes : {number}"
    use_columns: Créer les cartes
    columns_no_front: Choisissez une colonne pour la face.
    column_none: Non imprimée
    column_title: Face
    column_back: Dos
    column_text: Petit texte sur la face
    column_back_text: Petit texte au dos
    column_number: Grand nombre
    column_image: Image
    column_back_image: Image au dos
    column_face: Carte finie
    column_colour: Couleur
    column_count: Exemplaires
    template: Modèle
    template_none: Encadré
    template_plain: Simple
    template_banner: Bannière
    template_photo: Photo
    template_notes: Notes
    template_own: Le mien
    hide_answers: Un motif pâle, pour qu’on ne voie pas les réponses à travers
    markup: Mettre en forme les maths et le gras
    markup_help: "Vous pouvez taper :"
    scan: Cartes d’après photos
    poster: "{deck}, style affiche"
    language_font: Si le fichier de langue indique une police, choisissez aussi ce fichier ici.
    show_problem: Voir ce qu’il faut modifier
    size_typed: Ou largeur et hauteur (mm)
    language_file: Mon fichier de langue
    cost_now: Votre choix
    cost_sheets: Feuilles
    cost_cuts: Coupes
    cost_minutes: Minutes
    cost_help: >-
      Entre parenthèses, le chiffre au massicot. Cliquez sur une option moins chère pour la choisir.
    did_move: Déplacé.
    scan_twice: >-
      Trop de cartes portent ce nom. Vérifiez le nom et les couleurs, ou retirez une carte présente
      sur deux photos.
    year: Niveau scolaire
    year_adding: Additions seulement
    year_subtracting: Additions et soustractions
    year_multiplying: Avec les tables de multiplication
    year_everything: Les quatre opérations
    year_ages: "{level} ({ages} ans)"
    numbers: Nombres sur les cartes
    class_kit: Le kit de classe économique
    class_kit_help: >-
      De petites cartes, un bandeau de papier et les règles en bref pour chaque exemplaire.
    yellowed: Aux couleurs jaunies des anciennes cartes
    scan_step_photos: Photos
    scan_step_outlines: Contours
    scan_step_names: Noms
    scan_step_result: Impression
    scan_intro: Faites revivre votre vieux jeu, avec ses propres dessins et même ses cartes perdues.
    scan_lay: >-
      Posez une douzaine de cartes sur une table unie d’une autre couleur, espacées d’un doigt.
    scan_light: Photographiez à la lumière du jour, sans flash et sans faire d’ombre sur les cartes.
    scan_take: Tenez le téléphone bien au-dessus, en laissant voir un peu de table tout autour.
    scan_backs: Continuez jusqu’à la dernière carte. Prenez ensuite une photo de quelques dos.
    scan_game: De quel jeu s’agit-il ?
    scan_other: Un autre jeu
    scan_size_help: >-
      Mesurez une ancienne carte en mm, par exemple 57x89. C’est inutile avec un scanner.
    scan_drop: Déposez les photos ici, ou
    scan_choose: Choisir des photos
    scan_camera: Prendre une photo
    scan_found: "Cartes : {number}"
    scan_none_found: >-
      Aucune carte trouvée. Reprenez la photo sur une table unie, ou tracez les contours à l’étape
      suivante.
    scan_are_backs: Ce sont des dos
    scan_outlines_help: >-
      Chaque carte doit avoir un contour, avec le trait épais en haut. Cliquez sur le numéro d’une
      carte pour la choisir. Faites ensuite glisser un coin, ou allez-y avec Tab et utilisez les
      flèches.
    scan_photo: Photo {number} sur {total}
    scan_card: Carte {number}
    scan_corner: Carte {number}, coin {corner}
    scan_add: Ajouter une carte
    scan_turn: Pivoter
    scan_retake: Si le résultat ne convient pas, reprenez cette photo.
    scan_names_help: >-
      Les cartes au même dessin sont regroupées. Indiquez une fois par ligne de quelle carte il
      s’agit, et vérifiez les couleurs.
    scan_names_other: Vérifiez que chaque carte est à l’endroit.
    scan_which: Quelle est cette carte ?
    scan_apart: Pas celle-ci
    scan_unnamed: Indiquez la carte de chaque ligne marquée.
    scan_clean: Nettoyer les cartes
    scan_wait: Cela prend une trentaine de secondes.
    scan_result_help: >-
      Chaque carte apparaît telle qu’elle était et telle qu’elle sera imprimée. Les cartes mesurent
      {size}.
    scan_print_all: Imprimer tout le jeu
    scan_print_lost: Imprimer seulement les cartes perdues
    scan_proof: Télécharger la feuille de contrôle
    scan_before: Avant
    scan_after: Après
    go_on: Suivant
    go_back: Retour
