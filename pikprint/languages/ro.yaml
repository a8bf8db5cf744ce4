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
      **10 minute.** Scrieți pe tablă exemplul de mai jos. Notați toate felurile în care elevii
      obțin numărul din mână.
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
  advice:
    scale: Imprimați la 100% („Dimensiune reală”), niciodată cu „Încadrare în pagină”.
    paper: Alegeți formatul {paper} în fereastra de imprimare.
    every_set: Fișierele jocului conțin deja toate seturile, deci imprimați câte un singur exemplar.
    stock_cards: Imprimați cărțile pe carton de 200–300 g/m².
    stock_folded: Imprimați cărțile pe hârtie de circa 160 g/m². Prin îndoire, grosimea se dublează.
    margin: Marginea este de {ends} mm sus și jos și de {sides} mm în laterale.
    reprinted:
      one: "Acest fișier conține {count} carte: {cards}."
      few: "Acest fișier conține {count} cărți: {cards}."
      other: "Acest fișier conține {count} de cărți: {cards}."
    rules_long: >-
      Imprimați regulile jocului {title} față-verso, pe hârtie obișnuită, cu întoarcere pe latura
      lungă.
    rules_short: >-
      Imprimați regulile jocului {title} față-verso, pe hârtie obișnuită, cu întoarcere pe latura
      scurtă.
    rules_one_side: Imprimați regulile jocului {title} pe o singură față, pe hârtie obișnuită.
    band: Imprimați banderolele pe o singură față, pe hârtie obișnuită.
    original_backs: >-
      Aceste versouri diferă de cele imprimate de pikprint 1.0, iar un verso diferit dă cartea de
      gol. Dacă pachetul este de atunci, folosiți {option}.
    yellowed: Ca aceste cărți să nu se deosebească de cele vechi, folosiți {option}.
    worksheets: >-
      Multiplicați fișele pentru fiecare elev, pe hârtie obișnuită. Răspunsurile sunt pentru
      dumneavoastră.
    test_long: Imprimați foaia de test față-verso, cu întoarcere pe latura lungă.
    test_short: Imprimați foaia de test față-verso, cu întoarcere pe latura scurtă.
    test_manual: Imprimați întâi fața foii de test (pag. {fronts}), apoi versoul (pag. {backs}).
    cutter: >-
      În {file}, contururile măsoară împreună {width} × {height} mm și încep la {left} mm de
      marginea stângă a foii și la {top} mm de cea de sus. Setați aceste valori în programul
      plotterului de tăiere, care poate le-a schimbat.
    duplex_long: Imprimați cărțile față-verso, cu întoarcere pe latura lungă.
    duplex_short: Imprimați cărțile față-verso, cu întoarcere pe latura scurtă.
    manual: Imprimați întâi fețele cărților (pag. {fronts}), apoi versoul lor (pag. {backs}).
    refeed_long: >-
      Între cele două etape, puneți foile înapoi în tavă cu aceeași margine înainte, astfel încât să
      se imprime partea albă.
    refeed_short: >-
      Între cele două etape, puneți foile înapoi în tavă cu marginea opusă înainte, astfel încât să
      se imprime partea albă.
    refeed_order: >-
      Încercați întâi cu două foi obișnuite. Dacă versourile ies schimbate între ele, inversați
      ordinea versourilor.
    refeed_reversed: Versourile sunt în ordine inversă, deci ultima foaie intră prima.
    fronts: Imprimați cărțile pe o singură față.
    fold: >-
      Imprimați cărțile pe o singură față. Îndoiți fiecare foaie pe linia întreruptă, lipiți-o, apoi
      tăiați.
    shop: >-
      Fiecare pagină este o parte a unei cărți, întâi fața, apoi versoul, cu {bleed} mm adaos de
      tăiere.
    booklet_long: Imprimați broșura față-verso, pe hârtie obișnuită, cu întoarcere pe latura lungă.
    booklet_short: >-
      Imprimați broșura față-verso, pe hârtie obișnuită, cu întoarcere pe latura scurtă.
    booklet_manual:
      one: >-
        Imprimați broșura pe hârtie obișnuită: întâi pagina {fronts}, apoi, pe verso, pagina
        {backs}.
      few: >-
        Imprimați broșura pe hârtie obișnuită: întâi paginile {fronts}, apoi, pe verso, paginile
        {backs}.
      other: >-
        Imprimați broșura pe hârtie obișnuită: întâi paginile {fronts}, apoi, pe verso, paginile
        {backs}.
    booklet_folded: >-
      Imprimați broșura pe o singură față. Îndoiți fiecare foaie pe linia întreruptă și lipiți-o
      înainte de a tăia.
    box: >-
      Imprimați cutia jocului {title} pe o singură față, pe carton tare. În ea încape un teanc de
      {stack} mm. Tăiați întâi cărțile: dacă teancul iese mai înalt, indicați înălțimea lui la
      {option}.
    tight_ends: >-
      Cărțile ajung la {length} mm de capetele foii. Multe imprimante HP cu jet de cerneală au
      nevoie de 12,7 mm; pentru ele, setați marginea la 12.7,3.
    costs:
      one: "{option} consumă {count} foaie în plus."
      few: "{option} consumă {count} foi în plus."
      other: "{option} consumă {count} de foi în plus."
    cost: "Foi: {sheets}. Tăieturi drepte: {cuts}, sau {stacked} la ghilotină."
    cost_time: >-
      Tăierea și asamblarea durează circa {minutes} min foaie cu foaie sau {stacked} min cu
      ghilotina.
    cheaper: >-
      Mai ieftin cu {option}. Foi: {sheets}. Tăieturi: {cuts}, sau {stacked} la ghilotină (circa
      {minutes} min).
    cutting_order:
      one: >-
        La ghilotină, tăiați {count} foaie în fâșii, apoi tăiați de-a curmezișul fâșiile alăturate.
        Împachetați fiecare set înainte de a trece la următorul.
      few: >-
        La ghilotină, suprapuneți cel mult {count} foi din același set. Tăiați-le în fâșii, apoi
        tăiați de-a curmezișul fâșiile alăturate. Împachetați fiecare set înainte de a trece la
        următorul.
      other: >-
        La ghilotină, suprapuneți cel mult {count} de foi din același set. Tăiați-le în fâșii, apoi
        tăiați de-a curmezișul fâșiile alăturate. Împachetați fiecare set înainte de a trece la
        următorul.
    rulecard: Imprimați cartonașele cu reguli pe o singură față, pe carton sau pe hârtie obișnuită.
    groups: "Mărimea grupelor: {sizes}."
    sheets:
      one: "{count} foaie"
      few: "{count} foi"
      other: "{count} de foi"

  studio:
    tagline: Jocuri de matematică de imprimat acasă
    page_language: Limba acestei pagini
    tasks: Ce doriți să faceți?
    print: Imprimă un joc
    replace: Înlocuiește cărți
    mine: Personalizează
    calibrate: Reglează imprimanta
    game: Joc
    my_deck: Pachetul meu
    language: Limba cărților
    paper: Hârtie
    ink: Cerneală
    ink_colour: Color
    ink_low: Economic
    ink_mono: Doar negru
    theme: Aspect
    theme_garden: Grădină
    theme_classic: Clasic
    theme_bold: Contrastant
    sides: Cum imprimați față-verso?
    sides_duplex_long: Automat (latura lungă)
    sides_duplex_short: Automat (latura scurtă)
    sides_manual_long: Întorc eu foaia
    sides_manual_short: Întorc eu foaia, pe latura scurtă
    sides_fold: Nu pot. Îndoi și lipesc
    sides_fronts: Am nevoie doar de fețe
    sides_shop: Merg la o tipografie
    pupils: Câți jucători sau elevi sunt?
    pupils_help: Lăsați gol pentru un singur set.
    sets: Câte seturi?
    more: Mai multe opțiuni
    size: Mărimea cărților
    size_help: Scrieți lățimea și înălțimea unei cărți vechi, de exemplu 57x89, sau lăsați gol.
    margin: Margine neimprimabilă (mm)
    bleed: Adaos de tăiere (mm)
    gap: Spațiu între cărți (mm)
    reverse_backs: Inversează ordinea versourilor
    printer: Imprimantă salvată
    none: Niciuna
    set: Numărul de pe verso, dacă există
    parts: Ce se imprimă
    part_cards: Cărți
    part_rulebook: Reguli
    part_box: Cutie
    part_booklet: Broșură
    part_scoresheet: Foaie de scor
    part_checklist: Lista cărților
    part_tokens: Jetoane
    part_rulecard: Cartonașe cu reguli
    part_guide: Pagina profesorului
    part_worksheets: Fișe de lucru
    part_answers: Răspunsuri
    part_reprint: Cărți de schimb
    level: Nivel
    count: Fișe diferite
    other_puzzles: Alte exerciții
    preview: Previzualizare
    previous: Foaia anterioară
    next: Foaia următoare
    turn_over: Întoarce
    download: Descarcă acest PDF
    download_all: Descarcă tot (zip)
    total: "În total: {sheets}"
    how_to_print: Cum se imprimă
    pick: Faceți clic pe cărțile pierdute sau rupte.
    picked: "Cărți alese: {number}"
    pick_none: Alegeți o carte ca să-i vedeți foaia.
    clear: Deselectează
    title: Titlu
    colours: Culori și simboluri
    colour_of: Culoare pentru {name}
    motif_of: Simbol pentru {name}
    motif_heart: Inimă
    motif_sun: Soare
    motif_leaf: Frunză
    motif_drop: Picătură
    motif_flower: Floare
    motif_moon: Lună
    motif_diamond: Romb
    motif_club: Treflă
    motif_spade: Pică
    motif_fish: Pește
    motif_apple: Măr
    motif_bolt: Fulger
    motif_picture: Imaginea mea
    back: Verso
    back_colour: Culoarea versoului
    pictures: Imagini
    pictures_help: >-
      Trageți o imagine pe o carte sau pe verso ori faceți clic ca să alegeți un fișier. Dacă
      trageți mai multe odată, fiecare ajunge pe cartea cu același nume.
    picture_for: Alege o imagine pentru {name}
    remove_picture: Elimină imaginea de pe {name}
    whole_card: Imaginile noi acoperă toată cartea
    save_deck: Descarcă pachetul
    open_deck: Deschide un pachet
    upload_limit: Un fișier de pachet sau un zip cu tot cu imagini, de cel mult {size} MB.
    start_again: Ia-o de la capăt
    confirm_reset: Renunțați la modificările acestui pachet?
    problem: Aici trebuie schimbat ceva.
    offline: Studioul s-a oprit. Porniți-l din nou, apoi reîncărcați pagina.
    test_step: Imprimați foaia de test
    test_help: Imprimați-o față-verso, la 100%, pe cartonul pe care îl veți folosi.
    test_download: Descarcă foaia de test
    read_step: Țineți-o în dreptul luminii
    margin_ends: Marginile de sus și de jos, numărul mai mare
    margin_sides: Marginile din stânga și din dreapta, numărul mai mare
    ruler_across: Rigla de 150 mm măsoară
    ruler_down: Rigla de 200 mm măsoară
    save_step: Salvați imprimanta
    printer_name: Un nume pentru această imprimantă
    save_printer: Salvează
    saved: S-a salvat. Cărțile folosesc acum reglajele pentru „{printer}”.
    close: Închide
    working: Se lucrează
    enlarge: Mărește
    parts_none: Bifați ce doriți să imprimați.
    decks_own: Cum prevede pachetul
    first_set: Numărul primului set
    stack: Înălțimea teancului (mm)
    no_marks: Fără semne de tăiere (pentru carton perforat)
    no_extras: Fără cărți cu reguli sau rezerve goale
    original_backs: Versourile versiunii 1.0, ca la cărțile mai vechi
    size_poker: Poker
    size_poker-us: Poker american
    size_bridge: Bridge
    size_mini: Mini
    size_tarot: Tarot
    size_jumbo: Foarte mari
    size_class: Mici, pentru clasă
    size_landscape: Orizontale
    size_index: Fișă de bibliotecă
    size_a7: A7
    part_band: Banderolă
    printer_in_use: Corectat pentru imprimanta „{printer}”.
    printer_none: Nu se folosește nicio imprimantă salvată, deci versourile nu sunt corectate.
    new_printer: Reglează altă imprimantă
    check_printer: Verifică sau ajustează
    test_by_hand: >-
      Imprimați pagina 1, puneți foaia înapoi așa cum veți face pentru cărți, apoi imprimați pagina
      2.
    confirm_printer: Există deja o imprimantă numită „{printer}”. O înlocuiți?
    confirm_forget: Eliminați imprimanta „{printer}”?
    remove: Elimină
    many_pictures: Alege mai multe
    turn_picture: Rotește imaginea de pe {name}
    unmatched: >-
      Nicio carte nu poartă numele acestor fișiere: {names}. Numiți fiecare fișier după cartea lui,
      de exemplu „{example}”, sau trageți-l pe carte.
    too_large: „{name}” depășește limita de {size} MB.
    deck_full: Cu „{name}”, pachetul ar depăși limita de {size} MB. Folosiți imagini mai mici.
    font: Fontul meu
    box_text: Textul de pe cutie
    box_image: Imaginea de pe cutie
    credits: Cine a făcut imaginile?
    face_bleed: Adaos de tăiere în imaginile mele (mm)
    undo: Anulează
    confirm_undo: Anulați această modificare și tot ce ați schimbat după ea?
    did_file: S-a adăugat.
    did_remove: S-a eliminat.
    did_reset: Ați luat-o de la capăt.
    did_rows: Cărțile au fost adăugate.
    kept: Lucrările mele
    kept_help: >-
      Browserul vă păstrează pachetele, imaginile și opțiunile pe acest dispozitiv. Dacă ștergeți
      datele site-ului, se pierd și ele, așa că descărcați ce vreți să păstrați.
    kept_files: "Fișiere: {number} ({size} MB)"
    kept_nothing: Încă nu ați modificat și nu ați creat niciun pachet.
    take_out: Descarcă
    delete: Șterge
    delete_all: Șterge toate lucrările și opțiunile mele
    confirm_delete: Ștergeți „{name}”? Ștergerea nu se poate anula.
    storage_full: >-
      Browserul nu are loc pentru lucrările dumneavoastră sau nu le păstrează. Descărcați pachetul
      înainte de a închide pagina.
    storage_no_files: >-
      Browserul nu a putut păstra imaginile. Descărcați pachetul înainte de a închide pagina.
    storage_no_printers: >-
      Browserul nu poate păstra imprimantele. Exportați-le din „Lucrările mele” înainte de a închide
      pagina.
    web_private: Textele și fotografiile nu părăsesc niciodată acest dispozitiv.
    web_loading: "Se încarcă: {done} din {size} MB"
    web_starting: Se pregătește. Între timp, puteți alege.
    web_load: >-
      O parte din pikprint nu s-a putut încărca. Verificați conexiunea și încercați din nou sau
      reîncărcați pagina. Lucrările se păstrează.
    web_crash: >-
      pikprint s-a oprit, poate din lipsă de memorie. Încercați din nou; dacă aveți multe imagini,
      folosiți mai puține sau mai mici. Lucrările se păstrează.
    web_stuck: >-
      pikprint nu a pornit. Verificați conexiunea și reîncărcați pagina. Este nevoie de un browser
      din 2023 sau mai nou, cu JavaScript activat.
    web_try_again: Încearcă din nou
    web_no_pictures: Imaginile și fotografiile sunt dezactivate pe acest site. Restul funcționează.
    web_no_photos: Pe acest site nu se pot face cărți din fotografii. Restul funcționează.
    web_keep: Păstrează totul pentru lucrul fără internet ({size} MB)
    web_kept: Totul se află pe acest dispozitiv și funcționează fără internet.
    web_no_room: Browserul nu are loc să păstreze totul.
    web_install: Instalează ca aplicație
    web_licences: Licențe
    web_printers_out: Exportă imprimantele
    web_printers_in: Importă imprimante
    web_printers: "Imprimante salvate: {printers}"
    storage_newer: >-
      Lucrările de aici au fost salvate cu o versiune pikprint mai nouă și rămân neschimbate. Ce
      faceți acum nu se păstrează.
    cards: Cărțile mele
    cards_none: >-
      Scrieți textul unei cărți, lipiți o listă sau trageți niște fișiere, iar rezultatul va apărea
      aici.
    list: Lipiți o listă, cu câte o carte pe fiecare rând
    list_example: "câine - dog\npisică - cat"
    use_list: Folosește această listă
    choose_files: Alege fișiere
    new_cards: Începe un pachet nou
    drop_help: >-
      Sau trageți aici un tabel ori imagini. Fiecare imagine ajunge pe cartea cu același nume.
    finished_cards: Imaginile mele sunt cărți gata făcute
    row: Rândul {number}
    remove_row: Elimină rândul {number}
    more_columns: Mai multe coloane
    rows_where: "{first}–{last} din {total}"
    rows_previous: Rândurile anterioare
    rows_next: Rândurile următoare
    waiting: "Aceste cărți se imprimă fără imagini până când adăugați fișierele: {names}"
    columns: Unde merge fiecare coloană?
    sheet: Foaie
    header: Primul rând este capul de tabel
    rows_found: "Rânduri: {number}"
    use_columns: Creează cărțile
    columns_no_front: Alegeți o coloană pentru fața cărții.
    column_none: Nu se imprimă
    column_title: Față
    column_back: Verso
    column_text: Text mic pe față
    column_back_text: Text mic pe verso
    column_number: Număr mare
    column_image: Imagine
    column_back_image: Imagine pe verso
    column_face: Carte gata făcută
    column_colour: Culoare
    column_count: Exemplare
    template: Șablon
    template_none: Cu chenar
    template_plain: Simplu
    template_banner: Cu bandă de titlu
    template_photo: Fotografie
    template_notes: Notițe
    template_own: Al meu
    hide_answers: Un model pal, ca răspunsurile să nu se vadă prin hârtie
    markup: Formatează formulele și textul îngroșat
    markup_help: "Puteți scrie:"
    scan: Cărți din fotografii
    poster: "{deck}, stil afiș"
    language_font: Dacă fișierul de limbă indică un font, alegeți aici și acel fișier.
    show_problem: Arată ce trebuie schimbat
    size_typed: Sau lățimea și înălțimea (mm)
    language_file: Fișierul meu de limbă
    cost_now: Alegerea actuală
    cost_sheets: Foi
    cost_cuts: Tăieturi
    cost_minutes: Minute
    cost_help: >-
      În paranteze este valoarea la ghilotină. Faceți clic pe o variantă mai ieftină ca să o
      alegeți.
    did_move: Mutat.
    scan_twice: >-
      Prea multe cărți au acest nume. Verificați numele și culorile sau eliminați cartea care apare
      în două fotografii.
    year: Nivelul clasei
    year_adding: Doar adunare
    year_subtracting: Adunare și scădere
    year_multiplying: Cu tabla înmulțirii
    year_everything: Toate cele patru operații
    year_ages: "{level} ({ages} ani)"
    numbers: Numerele de pe cărți
    class_kit: Trusa economică pentru clasă
    class_kit_help: Cărți mici, o banderolă și un cartonaș cu reguli pentru fiecare set.
    yellowed: În culorile îngălbenite ale cărților vechi
    scan_step_photos: Fotografii
    scan_step_outlines: Contururi
    scan_step_names: Nume
    scan_step_result: Imprimare
    scan_intro: Refaceți-vă pachetul uzat, cu desenele lui și cu tot cu cărțile pierdute.
    scan_lay: Așezați vreo 12 cărți pe o masă fără model, de altă culoare, la un deget una de alta.
    scan_light: Fotografiați la lumina zilei, fără bliț și fără să faceți umbră pe cărți.
    scan_take: Țineți telefonul drept deasupra lor, astfel încât să se vadă masa de jur împrejur.
    scan_backs: >-
      Continuați până fotografiați toate cărțile. Apoi faceți o fotografie cu câteva versouri.
    scan_game: Ce joc este?
    scan_other: Alt joc
    scan_size_help: >-
      Măsurați o carte veche, în mm, de exemplu 57x89. Pentru imaginile scanate nu este nevoie.
    scan_drop: Trageți fotografiile aici sau
    scan_choose: Alegeți fotografii
    scan_camera: Fă o fotografie
    scan_found: "Cărți: {number}"
    scan_none_found: >-
      Nu s-a găsit nicio carte. Fotografiați din nou pe o masă fără model sau trasați contururile la
      pasul următor.
    scan_are_backs: Acestea sunt versouri
    scan_outlines_help: >-
      Fiecare carte trebuie să aibă un contur, cu linia groasă pe latura ei de sus. Faceți clic pe
      numărul unei cărți ca să o alegeți. Apoi trageți de un colț sau mergeți la el cu Tab și
      folosiți săgețile.
    scan_photo: Fotografia {number} din {total}
    scan_card: Cartea {number}
    scan_corner: Cartea {number}, colțul {corner}
    scan_add: Adaugă o carte
    scan_turn: Rotește
    scan_retake: Dacă la sfârșit nu arată bine, refaceți acea fotografie.
    scan_names_help: >-
      Cărțile cu același desen sunt grupate. Indicați o singură dată ce carte este pe fiecare rând
      și verificați culorile.
    scan_names_other: Verificați ca nicio carte să nu fie răsturnată.
    scan_which: Ce carte este aceasta?
    scan_apart: Aceasta diferă
    scan_unnamed: Indicați ce carte este pe fiecare rând marcat.
    scan_clean: Curăță cărțile
    scan_wait: Durează cam o jumătate de minut.
    scan_result_help: >-
      Fiecare carte apare așa cum era și așa cum se va imprima. Mărimea lor: {size}.
    scan_print_all: Imprimă tot pachetul
    scan_print_lost: Imprimă doar cărțile pierdute
    scan_proof: Descarcă foaia de control
    scan_before: Înainte
    scan_after: După
    go_on: Continuă
    go_back: Înapoi
