# Model-translated from en.yaml.
# Plurals of {count}: `one` is 1, `few` is 0 and 2–19, and `other` takes "de", as in 20 de cărți.
# Children are addressed as "tu", adults as "dumneavoastră". Buttons take the short imperative.
format: 1
language: ro
name: Română
text:
  notation:
    times: ×
    divide: ":"

  # Words that may be typed in a list of cards. Other forms of a word follow it, after commas.
  lists:
    red: roșu, roșie
    yellow: galben, galbenă
    green: verde
    blue: albastru, albastră
    odd: impar, impară
    even: par, pară
    joker: joker
    jack: valet, valetul, valeți, valeții, juvete, juvetele, juveți, fante, fantele, fanți
    queen: damă, dame, damele, regină, regine, reginele
    king: popă, popi, popii, rege, regele, regi, regii, rigă
    ace: as, asul, ași, așii
    under: inferior, inferiorul, inferiori, unter
    over: superior, superiorul, superiori, ober
    knight: cavaler, cavalerul, cavaleri
    hearts: inimă roșie, inimi roșii, inimă, inimi, cupă, cupe, roșu, roșie
    diamonds: romb, romburi, caro, carouri, carou
    clubs: treflă, trefle, trifoi, cruce, spatie
    spades: inimă neagră, inimi negre, pică, pici, negru, neagră
    acorns: ghindă, ghinde
    leaves: verde, verzi, frunză, frunze
    german_hearts: roșu, roșie, roșii, inimă, inimi, inimă roșie
    bells: dubă, dube, tobă, tobe, dobă, dobe, clopoțel, clopoței
    coins: monede, monedă, bani, ban, dinari
    cups: cupe, cupă, pocale, pocal
    swords: spade, spadă, săbii, sabie
    latin_clubs: bâte, bâtă, bastoane, baston
    of: de, din

  card:
    or_eleven: sau 11
    any_odd: oricare număr impar de aici
    any_even: oricare număr par de aici
    joker: joker
    spare: carte de rezervă
    reminder: Reguli pe scurt
    not_in_play: Nu o pune în joc

  common:
    players: "{range} jucători"
    cards:
      one: "{count} carte"
      few: "{count} cărți"
      other: "{count} de cărți"
    points:
      one: "{count} punct"
      few: "{count} puncte"
      other: "{count} de puncte"
    set: Setul {number}
    table: Pe masă
    hand: În mâna ta
    name: Nume
    date: Data

  sheet:
    number: Foaia {number} din {total}
    backs: verso
    scale: imprimați la 100%
    flip_long: întoarceți pe latura lungă
    flip_short: întoarceți pe latura scurtă
    fold: îndoiți pe linia întreruptă, lipiți, apoi tăiați
    bar: 50 mm

  rulebook:
    title: Cum se joacă
    contents: Ce e în cutie
    setup: Pregătirea
    take_out: Scoate cărțile goale și pe cele cu reguli, dacă există.
    turn: E rândul tău
    example: Un exemplu
    special: Cărți speciale
    easier: Un joc mai ușor
    credits: Imaginile și textul acestei ediții provin din pikprint.
    spares:
      one: "{count} carte de rezervă: nu intră în joc."
      few: "{count} cărți de rezervă: nu intră în joc."
      other: "{count} de cărți de rezervă: nu intră în joc."

  pik:
    title: PIK
    tagline: Adună, scade, înmulțește, împarte. Golește masa!
    plain_tagline: Obține un număr din mână. Golește masa!
    ages: 8–12 ani
    goal: >-
      Calculează cu cărțile de pe masă ca să obții un număr pe care îl ai în mână. Cărțile folosite
      devin ale tale, iar cele cu stea îți aduc puncte.
    plain_goal: >-
      Calculează cu cărțile de pe masă ca să obții un număr pe care îl ai în mână. Cărțile folosite
      devin ale tale. Câștigi dacă strângi cele mai multe puncte.
    number_cards:
      one: "**{count} carte cu număr:** {numbers}."
      few: "**{count} cărți cu numere:** {numbers}."
      other: "**{count} de cărți cu numere:** {numbers}."
    copies:
      one: Fiecare număr apare o singură dată.
      few: Fiecare număr apare în {count} culori. Culorile nu contează în joc.
      other: Fiecare număr apare în {count} de culori. Culorile nu contează în joc.
    own_copies:
      one: Fiecare număr apare o singură dată.
      few: Fiecare număr apare pe {count} cărți.
      other: Fiecare număr apare pe {count} de cărți.
    wild_cards:
      one: "**{count} joker**, care poate ține locul unui număr."
      few: "**{count} jokeri**, care pot ține locul unor numere."
      other: "**{count} de jokeri**, care pot ține locul unor numere."
    dot_cards:
      one: "**{count} carte cu buline**, fără număr."
      few: "**{count} cărți cu buline**, fără număr."
      other: "**{count} de cărți cu buline**, fără număr."
    deal:
      one: Amestecă și dă fiecăruia câte **{count} carte**. Nu o arăta pe a ta.
      few: Amestecă și dă fiecăruia câte **{count} cărți**. Nu le arăta pe ale tale.
      other: Amestecă și dă fiecăruia câte **{count} de cărți**. Nu le arăta pe ale tale.
    deal_short:
      one: >-
        Amestecă. Pune deoparte cărțile pentru masă și, dacă ajung, dă fiecăruia câte **{count}
        carte**.
      few: >-
        Amestecă. Pune deoparte cărțile pentru masă. Împarte-le pe celelalte una câte una, cât
        ajung: **cel mult {count} cărți** de jucător. Nu le arăta pe ale tale.
      other: >-
        Amestecă. Pune deoparte cărțile pentru masă. Împarte-le pe celelalte una câte una, cât
        ajung: **cel mult {count} de cărți** de jucător. Nu le arăta pe ale tale.
    lay_out:
      one: Pune pe masă **{count} carte** cu fața în sus.
      few: Pune pe masă **{count} cărți** cu fața în sus.
      other: Pune pe masă **{count} de cărți** cu fața în sus.
    start: >-
      Dacă rămân cărți, lasă-le deoparte, cu fața în jos. Poate începe oricine, apoi se joacă pe
      rând, spre stânga.
    turn_intro: Joacă o carte din mână. Fă **prima** mutare posibilă dintre acestea.
    calculate: >-
      **Calculează.** Pune unul dintre semnele {signs} între două cărți de pe masă. Poți continua cu
      rezultatul și cu încă o carte de pe masă, apoi cu alta. Dacă la sfârșit obții un număr din
      mâna ta, pune în teancul tău acea carte și toate cărțile folosite de pe masă.
    one_step: >-
      **Calculează.** Pune unul dintre semnele {signs} între două cărți de pe masă. Dacă ai
      rezultatul în mână, pune în teancul tău acea carte și pe cele două de pe masă.
    one_sign: >-
      **Calculează.** Pune semnul {signs} între două cărți de pe masă. Dacă ai rezultatul în mână,
      pune în teancul tău acea carte și pe cele două de pe masă.
    same_number: >-
      **Fă o pereche.** Dacă nu găsești niciun calcul, caută același număr în mână și pe masă. Pune
      cele două cărți în teancul tău.
    lay_down: >-
      **Lasă o carte.** Dacă nu găsești nici pereche, pune o carte din mână pe masă, cu fața în sus.
    turn_over: Apoi rândul tău se încheie. Nu tragi altă carte.
    calculating_heading: Cum calculezi
    any_order: >-
      Folosește semnele **în orice ordine**, dar fiecare semn și fiecare carte **doar o dată** la o
      mutare. Ajunge și un singur semn.
    most_signs:
      one: Poți folosi **doar {count} semn**.
      few: Poți folosi **cel mult {count} semne**.
      other: Poți folosi **cel mult {count} de semne**.
    one_chain: >-
      **Continuă mereu de la ultimul rezultat**, oricât de mare ar fi. Nu ai voie să faci două
      calcule separate și apoi să le combini.
    subtracting: "**La scădere**, oricare număr poate fi primul, dar nu coborî sub 0."
    dividing: >-
      **La împărțire**, oricare număr poate fi primul, dar împarte fără rest și niciodată la 0.
    pik_heading: PIK!
    pik: >-
      Dacă iei și ultima carte de pe masă, strigă **„PIK!”** Așază de-a curmezișul o carte din
      teancul tău, ca să ții minte. Următorul jucător trebuie să lase o carte pe masă.
    example_steps: "Calculezi așa:"
    example_take: Pui în teancul tău cartea {hand} din mână și cărțile {cards} de pe masă.
    example_stays: Cărțile nefolosite rămân la locul lor.
    example_passing: "Cartea {number} rămâne pe masă: {number} a fost doar un rezultat pe parcurs."
    example_points:
      one: Fiecare carte cu stea aduce un punct, deci câștigi **{count} punct**.
      few: Fiecare carte cu stea aduce un punct, deci câștigi **{count} puncte**.
      other: Fiecare carte cu stea aduce un punct, deci câștigi **{count} de puncte**.
    example_score:
      one: Câștigi **{count} punct**.
      few: Câștigi **{count} puncte**.
      other: Câștigi **{count} de puncte**.
    one: "**Un 1 poate fi folosit ca 11.** Tu alegi, de fiecare dată."
    odd: "**O bulină** poate fi orice număr impar din joc: {numbers}."
    even: "**Două buline** pot fi orice număr par din joc: {numbers}."
    wild_odd: "**Acest joker** poate fi orice număr impar din joc: {numbers}."
    wild_even: "**Acest joker** poate fi orice număr par din joc: {numbers}."
    special_where: >-
      Cărțile speciale se folosesc și din mână, și de pe masă, la calcule sau la perechi.
    never_eleven: O carte cu buline nu e niciodată 11.
    end_heading: Nimeni nu mai are cărți?
    new_deal:
      one: >-
        Când nimeni nu mai are cărți în mână, dă fiecăruia **încă {count} carte**, dar nu pune
        niciuna pe masă. Continuă așa până s-au jucat toate cărțile.
      few: >-
        Când nimeni nu mai are cărți în mână, dă fiecăruia **încă {count} cărți**, dar nu pune
        niciuna pe masă. Continuă așa până s-au jucat toate cărțile.
      other: >-
        Când nimeni nu mai are cărți în mână, dă fiecăruia **încă {count} de cărți**, dar nu pune
        niciuna pe masă. Continuă așa până s-au jucat toate cărțile.
    short_deal: Dacă la sfârșit sunt prea puține, împarte-le una câte una, cât ajung.
    one_deal: Cărțile se împart o singură dată. Se joacă până când nimeni nu mai are cărți în mână.
    leftovers: >-
      Atunci runda se încheie. Cine a luat cărți ultima dată le primește și pe cele rămase pe masă.
      Asta nu se socotește PIK.
    scoring_heading: Punctajul
    score_stars: "Fiecare carte cu stea din teancul tău aduce **1 punct**: {numbers}."
    score_total:
      one: Pachetul are {count} carte cu stea.
      few: Pachetul are {count} cărți cu stea.
      other: Pachetul are {count} de cărți cu stea.
    score_primes: >-
      Cărțile cu stea sunt numerele prime. Un număr prim se împarte exact doar la 1 și la el însuși.
    score_primes_and_one: >-
      Cărțile cu stea sunt numerele prime și 1. Un număr prim se împarte exact doar la 1 și la el
      însuși. La matematică, 1 nu e număr prim, dar aici aduce și el un punct.
    score_numbers: "Fiecare dintre aceste cărți din teancul tău aduce **1 punct**: {numbers}."
    primes: Sunt numerele prime. Un număr prim se împarte exact doar la 1 și la el însuși.
    primes_and_one: >-
      Sunt numerele prime și 1. Un număr prim se împarte exact doar la 1 și la el însuși. La
      matematică, 1 nu e număr prim, dar aici aduce și el un punct.
    score_others: Celelalte cărți nu aduc puncte.
    score_dots: O carte cu buline nu aduce puncte, indiferent ce număr a înlocuit.
    score_wild: Un joker nu aduce puncte, indiferent ce număr a înlocuit.
    score_only_piks: În acest pachet, cărțile în sine nu aduc puncte.
    match_heading: Cine câștigă?
    score_pik: Fiecare PIK aduce **2 puncte**.
    match: >-
      Notează punctele și amestecă toate cărțile. Runda nouă o începe următorul jucător din stânga.
      Se joacă până când fiecare a început o dată sau, prin înțelegere, de mai multe ori. **Câștigă
      cine are totalul cel mai mare.** La egalitate, victoria se împarte.
    easier: >-
      Folosește un singur semn la o mutare, deci doar două cărți de pe masă în fiecare calcul. E mai
      potrivit pentru copiii sub zece ani.
    factors_heading: Desenele
    factors: >-
      O carte își arată numărul în grupe egale, din care vezi **factorii** lui: {sum}. Un număr prim
      nu are astfel de grupe.
    open_hands: Ține cărțile la vedere și ajută-i și pe ceilalți să găsească un calcul.
    credits: PIK a fost inventat de Alexandru Russin. Jocul original a fost ilustrat de Stela Crețu.
    # The two reminder cards. Keep these very short.
    short_calculate: >-
      **Calculează** un număr din mână cu cărțile de pe masă. Fiecare semn doar o dată.
    short_one_step: "**Calculează** un număr din mână cu două cărți de pe masă: {signs}"
    short_steps:
      one: >-
        **Calculează** un număr din mână cu {count} carte de pe masă. Fiecare semn doar o dată:
        {signs}
      few: >-
        **Calculează** un număr din mână cu 2–{count} cărți de pe masă. Fiecare semn doar o dată:
        {signs}
      other: >-
        **Calculează** un număr din mână cu 2–{count} de cărți de pe masă. Fiecare semn doar o dată:
        {signs}
    short_same_number: Niciun calcul? **Fă o pereche** cu același număr de pe masă.
    short_lay_down: Nicio pereche? **Lasă o carte.**
    short_star: "**1 punct** pentru fiecare carte cu stea:"
    short_numbers: "**1 punct** pentru fiecare dintre:"
    short_pik: "**2 puncte** pentru fiecare PIK: ai golit masa."
    short_leftovers: Cărțile rămase le ia cine a luat ultimul.

  turns:
    title: Primele tale mutări
    match: O pereche
    how_match: Nu găsești niciun calcul, așa că iei cu {number} din mână cartea {number} de pe masă.
    step: Un singur semn
    how_step: "**{sum}**. Cu {number} din mână iei cele două cărți."
    dots: O carte cu buline
    wild: Un joker
    how_dots: "Aici ține locul lui {number}: **{sum}**."
    how_pik: "**{sum}**, iar masa rămâne goală. Strigă „PIK!”"

  pi:
    title: Pi
    tagline: Înșiră zecimalele. Să nu rămâi ultimul cu cărți în mână!
    ages: De la 7 ani
    about_pi: >-
      Măsoară lungimea unui cerc (de jur împrejur), apoi diametrul (prin centru). Lungimea e mereu
      cât 3 diametre și încă puțin. Acest număr, „3 și încă puțin”, se numește **π** („pi”).
      Zecimalele lui, cifrele de după virgulă, nu se termină niciodată.
    goal:
      one: "Așază {count} zecimală împreună cu ceilalți și încearcă să scapi de cărțile tale:"
      few: >-
        Așază în ordine aceste {count} zecimale, împreună cu ceilalți, și încearcă să scapi de
        cărțile tale:
      other: >-
        Așază în ordine aceste {count} de zecimale, împreună cu ceilalți, și încearcă să scapi de
        cărțile tale:
    digit_cards:
      one: "**{count} carte cu cifră**"
      few: "**{count} cărți cu cifre**"
      other: "**{count} de cărți cu cifre**"
    jokers:
      one: "**{count} joker**"
      few: "**{count} jokeri**"
      other: "**{count} de jokeri**"
    lives:
      one: Fiecare ia **{count} jeton**, adică o viață. Merge și o monedă sau un nasture.
      few: >-
        Fiecare ia **{count} jetoane**, câte unul pentru fiecare viață. Merg și monede sau nasturi.
      other: >-
        Fiecare ia **{count} de jetoane**, câte unul pentru fiecare viață. Merg și monede sau
        nasturi.
    deal:
      one: Amestecă și dă fiecăruia câte **{count} carte**.
      few: Amestecă și dă fiecăruia câte **{count} cărți**.
      other: Amestecă și dă fiecăruia câte **{count} de cărți**.
    reserve: Dacă rămân cărți, pune-le cu fața în jos. Ele formează **grămada**.
    start: >-
      Începe jucătorul din stânga celui care a împărțit, apoi se joacă pe rând, spre stânga. La
      început masa e goală, iar prima carte trebuie să fie **{digit}**.
    lay: >-
      **Dacă ai zecimala care urmează, trebuie să o pui** la capătul șirului. Poți pune și alte
      cărți, cât timp fiecare e chiar zecimala următoare.
    draw: >-
      **Dacă nu o ai, trage o carte** din grămadă. Rândul tău s-a încheiat, chiar dacă noua carte se
      potrivește. Nu ai de unde trage? Zici „pas”.
    example_row: Șirul de până acum
    example_run: Urmează zecimalele **{digits}**, deci poți pune aceste cărți la aceeași mutare.
    example_one: Urmează zecimala **{digit}**, deci pui această carte.
    example_stop: Apoi vine {digit}. Nu ai această cifră, așa că te oprești.
    ring: >-
      **Nu trebuie să știi zecimalele pe de rost.** Le găsești pe toate pe fiecare carte, iar
      locurile acelei cărți sunt marcate.
    long_row: Șirul se lungește. Suprapune puțin cărțile sau cotește la marginea mesei.
    look_up: >-
      **Nu trebuie să știi zecimalele pe de rost.** Ține-le unde le poate vedea toată lumea.
    joker: "**Jokerul ține doar locul cifrei {digit}.**"
    this_joker: "**Acest joker ține doar locul cifrei {digit}.**"
    some_spare:
      one: Lasă deoparte {count} joker ca acesta. E de rezervă.
      few: Lasă deoparte {count} jokeri ca acesta. Sunt de rezervă.
      other: Lasă deoparte {count} de jokeri ca acesta. Sunt de rezervă.
    spare_joker: >-
      **Jokerii sunt de rezervă.** Lasă-i deoparte sau pune-l pe fiecare în locul unei cărți cu
      {digit}.
    end_heading: Cine pierde?
    round_end: >-
      Dacă nu mai ai cărți în mână, ai scăpat. Când un singur jucător mai are cărți, runda se
      încheie: el **pierde o viață** și dă un jeton. Strânge toate cărțile. Acum împarte jucătorul
      din stânga celui care a împărțit.
    game_end: Primul care rămâne fără vieți pierde jocul. Toți ceilalți câștigă.
    easier: Ține cărțile la vedere și spune fiecare zecimală cu voce tare, odată cu ceilalți.
    credits: Jocul Pi, propus de Paul Wright, provine de pe pagat.com.
    decimals: Zecimalele

  # A quarter of a page in all. Keep these short.
  rulecard:
    pik_turn: La rândul tău, fă prima mutare posibilă.
    pik_start: Se joacă pe rând, spre stânga.
    pik_one_step: >-
      **Calculează** un număr din mână cu două cărți de pe masă, folosind {signs}. Le iei pe toate
      trei.
    pik_steps:
      one: >-
        **Calculează** un număr din mână cu {count} carte de pe masă, folosind {signs}. Le iei pe
        ambele.
      few: >-
        **Calculează** un număr din mână cu 2–{count} cărți de pe masă. Continuă de la fiecare
        rezultat. Folosește {signs} în orice ordine, doar câte o dată. Iei acele cărți și pe cea din
        mână.
      other: >-
        **Calculează** un număr din mână cu 2–{count} de cărți de pe masă. Continuă de la fiecare
        rezultat. Folosește {signs} în orice ordine, doar câte o dată. Iei acele cărți și pe cea din
        mână.
    pik_not_below: Nu coborî sub 0.
    pik_no_remainder: Fără rest.
    pik_match: "**Fă o pereche:** același număr în mână și pe masă. Ia-le."
    pik_lay_down: "**Lasă o carte** pe masă, cu fața în sus."
    pik_one: Un **1** poate fi 11.
    pik_odd: "**O bulină** e orice număr impar din joc."
    pik_even: "**Două buline** sunt orice număr par din joc."
    pik_new_deal:
      one: Nimeni nu mai are cărți? Mai dă câte {count}, cât ține pachetul.
      few: Nimeni nu mai are cărți? Mai dă câte {count}, cât ține pachetul.
      other: Nimeni nu mai are cărți? Mai dă câte {count}, cât ține pachetul.
    pik_leftovers: Cărțile rămase pe masă le ia cine a luat ultimul.
    pik_match_end: Fiecare începe o rundă. Câștigă totalul cel mai mare.
    pi_goal: Așază în ordine aceste zecimale și scapă de cărți.
    pi_start: Începe vecinul din stânga celui care a împărțit. Se joacă spre stânga.
    pi_end: >-
      Cine nu mai are cărți a scăpat. Ultimul rămas cu cărți **pierde o viață**, iar rândul la
      împărțit trece spre stânga. Primul rămas fără vieți pierde jocul.

  solve:
    take: Joacă {hand}, ia {cards}
    same_number: același număr
    stands_for: "{card} ține locul lui {number}"
    one: cartea 1
    odd: cartea cu o bulină
    even: cartea cu două buline
    nothing: Nu poți lua nimic. Lasă o carte pe masă.
    more:
      one: Mai există {count} mutare. Adaugă --all ca să o vezi.
      few: Mai există {count} mutări. Adaugă --all ca să le vezi.
      other: Mai există {count} de mutări. Adaugă --all ca să le vezi.
    more_ways:
      one: și încă {count} variantă
      few: și încă {count} variante
      other: și încă {count} de variante

  box:
    cut: tăiați
    fold: îndoiți
    glue: lipiți
    join: lipiți sub cealaltă jumătate

  band:
    how: Decupați banderolele, înfășurați-le pe cărți și lipiți clapeta sub celălalt capăt.

  booklet:
    how: decupați, ordonați paginile, îndoiți și capsați

  tokens:
    title: Vieți și zecimale
    lives: "Viețile: decupează-le și împarte-le între jucători."
    strip: "Zecimalele: decupează benzile și lipește-le cap la cap, ca să urmărești șirul."

  scoresheet:
    title: Foaie de scor
    round: Runda
    cards: Cărți
    piks: PIK × 2
    sum: Puncte
    total: Total
    game: Jocul {number}
    pik_how: Scrie numele în ordinea de la masă. Săgeata arată cine începe fiecare rundă.
    pi_how: Taie cu o linie o inimă la fiecare viață pierdută. Cine rămâne fără inimi pierde.

  drawsheet:
    title: Foaie de desen
    count: Desenează ce vrei. Câte? {number}
    figure: Desenează un {number} mare și decorează-l
    word: "Desenează: {word}"
    how: Umple chenarul și folosește culori vii. Nu desena peste cele patru coduri.

  checklist:
    title: Lista cărților
    how: Bifați fiecare carte pe care o aveți. Cele nebifate trebuie imprimate din nou.

  worksheets:
    title: Fișa {number}
    level: Nivelul {number}
    answers: Răspunsuri
    take: Ia cât mai mult.
    find_pik: "Găsește PIK-ul: ia toate cărțile de pe masă."
    one_step: Obține un număr din mână cu **două cărți de pe masă și un semn**.
    chain: >-
      Începe cu două cărți de pe masă și un semn. **La fiecare pas nou, folosește ultimul rezultat
      și încă o carte de pe masă**, în ce ordine vrei. Încheie cu un număr din mână.
    once: >-
      Folosește fiecare semn și fiecare carte doar o dată. Fără fracții, fără rest, fără numere sub
      0.
    most_steps:
      one: Fă doar {count} pas.
      few: Fă cel mult {count} pași.
      other: Fă cel mult {count} de pași.
    ring: Încercuiește cărțile folosite, inclusiv pe cea din mână.
    most_stars: Ia cât mai multe **cărți cu stea**. La egalitate, alege calculul cu mai multe cărți.
    most_stars_one_step: Ia cât mai multe **cărți cu stea**.
    most_cards: Folosește cât mai multe cărți.
    one: "**Un 1** poate fi folosit ca 11."
    dots: >-
      **O bulină** poate fi orice număr impar, iar **două buline**, orice număr par dintre
      {numbers}.
    odd: impar
    even: par
    signs:
      one: Semnul tău
      few: Semnele tale
      other: Semnele tale
    seed: varianta {seed}
    example: Exemplu
    example_stars:
      one: "Exemplu: așa iei {count} carte cu stea. Mai multe nu se poate."
      few: "Exemplu: așa iei {count} cărți cu stea. Mai multe nu se poate."
      other: "Exemplu: așa iei {count} de cărți cu stea. Mai multe nu se poate."
    marking_takes: >-
      Fiecare răspuns este cea mai bună mutare. Este corect și alt calcul cu aceleași cărți, dacă
      respectă regulile.
    others:
      one: Mai există {count} mutare la fel de bună.
      few: Mai există {count} mutări la fel de bune.
      other: Mai există {count} de mutări la fel de bune.
    continue: Continuă șirul zecimalelor. Completează căsuțele goale.
    look_up: >-
      Fiecare șir este o parte din numărul de mai jos. **Găsește-i locul** ca să vezi ce urmează.
    in_order: >-
      Pune cărți din mână **în această ordine**, fiecare o singură dată. Oprește-te la prima cifră
      pe care nu o ai și lasă goale celelalte căsuțe.
    row: Șirul de până acum
    lay: Pune cât mai multe cărți. Încercuiește-le și scrie cifrele în căsuțe.
    example_stop: "Exemplu: urmează {digit}. Nu mai ai această cifră, deci te oprești."
    marking_rows: Răspunsurile sunt în căsuțele îngroșate.

  slides:
    title: Diapozitive
    pik: Ce poți lua?
    pi: "{number} … Ce cărți poți pune?"
    more:
      one: Mai există {count} mutare.
      few: Mai există {count} mutări.
      other: Mai există {count} de mutări.

  guide:
    title: Pentru profesor
    practises: Ce se exersează
    lesson: Prima lecție (45 min)
    easier: Mai ușor
    harder: Mai greu
    note: Despre numărul 1
    pik_practises: >-
      Calculul mintal cu cele patru operații, mersul invers de la rezultat și explicarea unui
      calcul. Desenul de pe o carte arată grupele egale care formează numărul ei; un număr prim nu
      are astfel de grupe.
    pik_show: >-
      **5 minute.** Dați elevilor câteva cărți. Întrebați de ce unele desene au grupe egale, iar
      altele nu, și care cărți au stea.
    pik_model: >-
      **10 minute.** Proiectați diapozitivele și adunați ideile elevilor înainte de a trece la
      răspunsuri. Ultimul este exemplul de mai jos.
    pik_play: >-
      **20 de minute.** Se joacă pe grupe, la început cu o singură operație la o mutare. Jucătorul
      spune fiecare pas cu voce tare, iar ceilalți verifică.
    pik_talk: >-
      **10 minute.** Numărați punctele. Care a fost cel mai lung calcul? Ce numere s-au obținut cel
      mai ușor?
    pik_easier: >-
      Permiteți o singură operație la o mutare sau doar + și −. Elevii pot juca în perechi, cu
      cărțile la vedere și cu o ciornă pentru calcule.
    pik_harder: >-
      Cereți cel puțin două operații în fiecare calcul. Elevii îl scriu apoi ca pe un singur
      exercițiu cu paranteze. Următorul jucător poate revendica o mutare mai bună, rămasă
      neobservată.
    one_note: >-
      În PIK, 1 are stea și aduce un punct, ca numerele prime, dar **1 nu este număr prim**: un
      număr prim are exact doi divizori, iar 1 are doar unul. Spuneți „numerele prime și 1”.
    # For other signs, themes and cards than the usual ones.
    pik_plain_practises: >-
      Calculul mintal cu {signs}, mersul invers de la rezultat și explicarea unui calcul.
    pik_plain_show: >-
      **5 minute.** Dați elevilor câteva cărți. Cereți-le să găsească două din care se obține
      numărul de pe o a treia.
    pik_plain_model: >-
      **10 minute.** Jucați câteva mutări cu cărțile la vedere, în fața întregii clase.
    pik_plain_play: >-
      **20 de minute.** Se joacă pe grupe. Jucătorul spune calculul cu voce tare, iar ceilalți
      verifică.
    pik_plain_talk: "**10 minute.** Numărați punctele. Ce numere s-au obținut cel mai ușor?"
    pik_plain_easier: >-
      Elevii joacă în perechi, cu cărțile la vedere și cu bețișoare sau o ciornă pentru calcule.
    pik_plain_harder: >-
      Elevii scriu fiecare calcul. Următorul jucător poate folosi un calcul rămas neobservat.
    plain_one_note: >-
      În PIK, 1 aduce un punct, ca numerele prime, dar **1 nu este număr prim**: un număr prim are
      exact doi divizori, iar 1 are doar unul. Spuneți „numerele prime și 1”.
    pi_plain_practises: >-
      Citirea zecimalelor în ordine, orientarea într-un șir, memoria și planificarea câtorva mutări.
    pi_practises: >-
      Citirea zecimalelor în ordine, orientarea într-un șir lung, memoria și planificarea câtorva
      mutări. Jocul deschide o discuție despre numerele cu o infinitate de zecimale.
    pi_show: "**5 minute.** Scrieți numărul pe tablă și citiți-i împreună zecimalele, cu voce tare."
    pi_model: >-
      **10 minute.** Fiecare grupă își așază tot pachetul în ordine, cu fața în sus. Ce cifre apar
      cel mai des? Lipsește vreuna?
    pi_play: "**20 de minute.** Se joacă pe grupe. Elevii rostesc fiecare zecimală pe care o pun."
    pi_talk: >-
      **10 minute.** Cine poate spune cele mai multe zecimale fără să se uite? Merită uneori să
      păstrezi o carte?
    pi_easier: >-
      Elevii țin cărțile la vedere, au o singură viață și zecimalele scrise pe o foaie, în față.
    pi_harder: >-
      Înainte să pună o carte, jucătorul spune, fără să se uite, toate zecimalele de până atunci.
    materials: Diapozitive și fișe de lucru
    materials_how: >-
      Fiecare **diapozitiv** arată o situație de joc, iar următorul, răspunsurile. **Fișele** au
      exerciții de același fel: folosiți nivelul 1 după această lecție, iar nivelurile 2 și 3 mai
      târziu.
    replace: O carte pierdută
    replace_how: >-
      Păstrați PDF-ul cărților. În studio, deschideți **Cărți pierdute**, alegeți acel PDF și dați
      clic pe carte. Sau scrieți o linie ca aceasta, în care numărul de după @ este al setului:
    sets: Evidența seturilor
    sets_how: >-
      Bifați o căsuță când un set revine complet. Cărțile goale și cele cu reguli nu se numără.
    cutting: Tăierea
    cutting_stack:
      one: Tăiați câte **{count} foaie**, cu fața în sus.
      few: Suprapuneți cel mult **{count} foi** cu fața în sus, cu prima deasupra. Aliniați-le bine.
      other: >-
        Suprapuneți cel mult **{count} de foi** cu fața în sus, cu prima deasupra. Aliniați-le bine.
    cutting_strips: "Faceți tăieturile **1–{last}**: obțineți fâșii."
    cutting_cards: Țineți fâșiile alăturate și faceți tăieturile **{first}–{last}**.
    cutting_sets: Nu amestecați seturile. Împachetați fiecare set înainte de a trece la următorul.

  calibrate:
    title: Foaie de test pentru imprimantă
    print: >-
      Imprimați față-verso, la 100% („Dimensiune reală”), ca pentru cărți. Priviți această față în
      dreptul luminii, ca să vedeți liniile de pe verso prin spațiile libere.
    flip: În spatele cărui cerc se vede punctul?
    long: latura lungă
    short: latura scurtă
    across: La ce **literă** este linia cea mai dreaptă?
    down: La ce **număr** este linia cea mai dreaptă?
    bottom: Și la ce **literă** aici, jos?
    checks: Trei verificări rapide
    margin: >-
      Găsiți la fiecare margine cel mai mic număr cu linia imprimată. Notați numărul mai mare dintre
      sus și jos, apoi dintre stânga și dreapta.
    rulers: >-
      Măsurați cele două rigle cu una adevărată, în mm. Trebuie să aibă 150 pe orizontală și 200 pe
      verticală.
    save: >-
      Scrieți răspunsurile în pikprint studio sau după această comandă. NAME este un nume ales
      pentru imprimantă.
    save_again: Scrieți răspunsurile în pikprint studio sau după această comandă.
    corrected: Foaia este corectată pentru „{printer}”. Dacă totul e în regulă, citiți L și 11.
    back: Acesta este versoul. Citiți foaia de pe cealaltă parte.

  # The sheet that shows what was made from photos.
  proof:
    title: Cărți din fotografii
    how: >-
      Fiecare carte apare așa cum a fost fotografiată, iar alături, așa cum se va imprima.
      Verificați dacă are numele corect și dacă nu e răsturnată.
    lost: Cărți pierdute
    photos: Unde se află fiecare carte
    found: Înainte și după
    all_missing: "Cărți lipsă: {count}. Ce lipsește se imprimă cu desenul din pikprint."
    rebuilt: Refăcută cu desenul cărții {card}.
    missing: Lipsește. Se imprimă cu desenul din pikprint.
    back: Versoul
    one_back:
      one: Obținut din {count} verso.
      few: Obținut din {count} versouri.
      other: Obținut din {count} de versouri.
    doubt_cut_off: Tăiată de marginea fotografiei.
    doubt_overlapped: Se află sub altă carte.
    doubt_unsure: Contur nesigur.
    doubt_glare: Reflexii.
    doubt_blur: Neclară.
    doubt_few_pixels: Prea puțini pixeli.
    doubt_colour: Culoarea nu se potrivește cu numele.

  # How to print, shown after a build.

  key:
    title: Foaie cu răspunsuri
    end: Sfârșit
    reprint: >-
      Aceasta este varianta {seed}. Ca să reimprimați o carte pierdută, păstrați lista neschimbată
      și folosiți: {options}

  pairs:
    title: Perechi
    goal: Găsește cele două cărți care se potrivesc.
    setup: Amestecă toate cărțile. Așază-le pe rânduri, cu fața în jos.
    step_1: Când e rândul tău, întoarce două cărți. O pereche are un chenar simplu și unul cu stele.
    step_2: Se potrivesc? Păstrează-le și joacă din nou.
    step_3: Dacă nu, întoarce-le la loc și încearcă să le ții minte. Joacă următorul.
    end: Când nu mai sunt cărți, câștigă cine are cele mai multe perechi.

  loop:
    title: Eu am, cine are?
    have: Eu am
    who: Cine are…?
    goal: Ascultați bine și duceți împreună lanțul prin toată clasa.
    setup: Împarte toate cărțile. Dacă mai rămân, unii iau câte două.
    step_1: Poate începe oricine. Citește cu voce tare întrebarea din josul cărții tale.
    step_2: Răspunsul e sus pe cartea ta? Spune-l cu voce tare.
    step_3: Acum citește întrebarea ta și pune cartea cu fața în jos.
    end: Ați câștigat toți când cel care a început dă ultimul răspuns. Puteți și mai repede?

  dominoes:
    title: Domino
    goal: Pune fiecare răspuns lângă întrebarea lui.
    setup: Amestecă piesele. Pune una pe masă, cu fața în sus, și împarte-le pe celelalte.
    step_1: Când e rândul tău, uită-te la ambele capete ale șirului.
    step_2: Ai răspunsul pentru un capăt sau întrebarea pentru celălalt? Pune piesa acolo.
    step_3: Dacă nu ți se potrivește nicio piesă, joacă următorul.
    end: >-
      Câștigă primul care rămâne fără piese. Așezați-le și pe celelalte. Dacă totul e corect, cele
      două capete se potrivesc.

  bingo:
    title: Bingo
    goal: Fii primul care acoperă o linie întreagă de pe cartonul său.
    setup: >-
      Fiecare ia un carton și câteva jetoane. Conducătorul jocului pune în ordine cărțile de
      strigat.
    step_1: Conducătorul citește sau arată cartea următoare.
    step_2: Răspunsul e pe cartonul tău? Acoperă acea căsuță.
    step_3: Când ai acoperit un rând întreg, o coloană sau o diagonală, strigă „Bingo!”
    end: >-
      Conducătorul verifică linia pe foaia cu răspunsuri. Dacă e corectă, ai câștigat. Pentru un joc
      nou, amestecă toate cărțile de strigat.
    first: În această ordine, cartonul {board} completează primul o linie, la strigarea {call}.

  spot:
    title: Găsește ce e la fel
    goal: Oricare două cărți au exact un lucru la fel. Găsește-l primul.
    setup: Dă fiecăruia câte o carte. Pune restul într-o grămadă, cu fața în sus.
    step_1: Toți se uită în același timp la cartea lor și la cea din vârful grămezii.
    step_2: Ai găsit ce apare pe amândouă? Spune cu voce tare și ia cartea din grămadă.
    step_3: Pune-o peste a ta. Ea e noua ta carte.
    end: Când se termină grămada, câștigă cine are cele mai multe cărți.

  families:
    title: Familii
    goal: Adună familii întregi.
    setup: Amestecă și împarte toate cărțile. Nu le arăta nimănui pe ale tale.
    step_1: >-
      Când e rândul tău, cere-i unui jucător o carte din lista de jos de pe una dintre cărțile tale.
    step_2: Dacă o are, ți-o dă și ceri din nou. Dacă nu, e rândul lui.
    step_3: Când ai o familie întreagă, pune-o pe masă.
    end: Când toate familiile sunt pe masă, câștigă cine are cele mai multe.

  # Ordinary packs. The letters stand in the cards' corners.
  pack:
    title: Cărți de joc
    card: "{rank} de {suit}"
    jack: J
    queen: Q
    king: K
    ace: A
    under: U
    over: O
