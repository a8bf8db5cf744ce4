# Model-translated from en.yaml.
# Articles (a/az) and endings depend on how a number is spoken, so none touches a placeholder.
# Children are addressed as "te", adults as "Ön".
format: 1
language: hu
name: Magyar
text:
  notation:
    times: "·"
    divide: ":"

  # Words that may be typed in a list of cards. Other forms of a word follow it, after commas.
  lists:
    red: piros, vörös
    yellow: sárga
    green: zöld
    blue: kék
    odd: páratlan
    even: páros
    joker: dzsóker
    jack: bubi, bubik, bubit, bubija, jumbó, apród
    queen: dáma, dámák, dámát, dámája, királynő
    king: király, királyok, királyt, királya
    ace: ász, ászok, ászt, ásza, disznó
    under: alsó, alsók, alsót, alsója, filkó
    over: felső, felsők, felsőt, felsője
    knight: lovas, lovasok, lovag
    hearts: kőr, kőrök, kőrt, szív, szívek
    diamonds: káró, kárók, kárót
    clubs: treff, treffek, treffet, tref, lóhere
    spades: pikk, pikkek, pikket
    acorns: makk, makkok, makkot
    leaves: zöld, zöldek, zöldet, levél, levelek
    german_hearts: piros, pirosak, pirosat, szív, szívek, vörös
    bells: tök, tökök, tököt, csengő
    coins: érme, érmék, érmét, arany, pénz
    cups: kehely, kelyhek, kelyhet, kupa, kupák, serleg
    swords: kard, kardok, kardot
    latin_clubs: bot, botok, botot, bunkó, pálca, pálcák
    of: az, színű

  card:
    or_eleven: vagy 11
    any_odd: bármely itteni páratlan szám
    any_even: bármely itteni páros szám
    joker: dzsóker
    spare: üres pótlap
    reminder: Emlékeztető
    not_in_play: Ne keverd a pakliba

  common:
    players: "{range} játékos"
    cards: "{count} lap"
    points: "{count} pont"
    set: "{number}. készlet"
    table: Az asztalon
    hand: A kezedben
    name: Név
    date: Dátum

  sheet:
    number: "{number}. ív (összesen {total})"
    backs: hátlapok
    scale: 100%-os méretben
    flip_long: fordítás a hosszú élen
    flip_short: fordítás a rövid élen
    fold: hajtsa félbe a szaggatott vonalon, ragassza össze, vágja ki
    bar: 50 mm

  rulebook:
    title: Játékszabály
    contents: Mi van a dobozban?
    setup: Előkészületek
    take_out: Vedd ki az emlékeztetőket és az üres lapokat, ha vannak.
    turn: Te következel
    example: Egy példa
    special: Különleges lapok
    easier: Könnyebb játék
    credits: "E kiadás képei és szövege: pikprint."
    spares: "{count} pótlap: nem kerül játékba."

  pik:
    title: PIK
    tagline: Adj össze, vonj ki, szorozz, ossz! Ürítsd ki az asztalt!
    plain_tagline: Számold ki egy lapod számát! Ürítsd ki az asztalt!
    ages: 8–12 év
    goal: >-
      Számolj az asztal lapjaival úgy, hogy egy kezedben lévő szám jöjjön ki. A felhasznált lapok a
      tieid lesznek, és a csillagosak pontot érnek.
    plain_goal: >-
      Számolj az asztal lapjaival úgy, hogy egy kezedben lévő szám jöjjön ki. A felhasznált lapok a
      tieid lesznek. Az nyer, aki a legtöbb pontot gyűjti.
    number_cards: "**{count} számkártya:** {numbers}."
    copies:
      one: Minden számból egy van.
      other: Minden szám {count} színben szerepel. A szín a játékban nem számít.
    own_copies:
      one: Minden számból egy van.
      other: Minden szám {count} lapon szerepel.
    wild_cards:
      one: "**{count} dzsóker**, amely egy számot helyettesíthet."
      other: "**{count} dzsóker**, ezek számokat helyettesíthetnek."
    dot_cards: "**{count} pöttyös lap**, szám nélkül."
    deal: Keverd meg a paklit, és ossz mindenkinek **{count} lapot**. A tiédet ne mutasd meg!
    deal_short:
      one: >-
        Keverd meg a paklit, tedd félre az asztalra szánt lapokat, és ossz mindenkinek **{count}
        lapot**, ha jut.
      other: >-
        Keverd meg a paklit, és tedd félre az asztalra szánt lapokat. A többit oszd ki egyesével,
        amíg jut: fejenként **legfeljebb {count} lapot**. A tiédet ne mutasd meg!
    lay_out: Tegyél az asztalra **{count} lapot** képpel felfelé.
    start: >-
      Ha marad lap, tedd félre képpel lefelé. Bárki kezdhet, utána mindig a bal oldali szomszéd
      következik.
    turn_intro: "Játssz ki egy lapot a kezedből. Az **első** lehetséges lépést válaszd:"
    calculate: >-
      **Számolj!** Végezz el egy műveletet ({signs}) két asztali lappal. Az eredménnyel tovább
      számolhatsz, mindig egy újabb asztali lappal. Ha a végén egy kezedben lévő szám jön ki, tedd
      azt a lapot és a felhasznált asztali lapokat a saját kupacodba.
    one_step: >-
      **Számolj!** Végezz el egy műveletet ({signs}) két asztali lappal. Ha egy kezedben lévő szám
      jön ki, tedd azt a lapot és a két asztali lapot a saját kupacodba.
    one_sign: >-
      **Számolj!** Végezd el ezt a műveletet két asztali lappal: {signs}. Ha egy kezedben lévő szám
      jön ki, tedd azt a lapot és a két asztali lapot a saját kupacodba.
    same_number: >-
      **Keress párt!** Ha semmit sem tudsz kiszámolni, vigyél el egy asztali lapot egy olyan
      lapoddal, amelyen ugyanaz a szám áll. Mindkettő a kupacodba kerül.
    lay_down: "**Tegyél le egy lapot** képpel felfelé az asztalra, ha párt sem találsz."
    turn_over: Ezután a következő játékos jön. Új lapot nem húzol.
    calculating_heading: Hogyan számolj?
    any_order: >-
      A műveletek **sorrendje szabad**, de egy lépésben minden műveletet és minden lapot **csak
      egyszer** használhatsz. Egy művelet is elég.
    most_signs: "**Legfeljebb {count} műveletet** végezhetsz."
    one_chain: >-
      Mindig **az előző eredménnyel számolj tovább**, bármilyen nagy is. Két külön részeredményt nem
      kapcsolhatsz össze.
    subtracting: "**Kivonáskor** bármelyik szám állhat elöl, de 0 alá nem mehetsz."
    dividing: >-
      **Osztáskor** bármelyik szám állhat elöl, de nem lehet maradék, és 0-val nem oszthatsz.
    pik_heading: PIK!
    pik: >-
      Ha az utolsó lapot is elviszed az asztalról, kiáltsd: **„PIK!”** Fordíts keresztbe egy lapot a
      kupacodban, hogy el ne felejtsd. A következő játékosnak le kell tennie egy lapot.
    example_steps: "Így számolsz:"
    example_take: "A kupacodba kerül a lapod ({hand}), az asztalról pedig ezek: {cards}."
    example_stays: A fel nem használt lapok a helyükön maradnak.
    example_passing: >-
      Az asztalon marad viszont ez a lap: {number}. Ez a szám csak részeredmény volt.
    example_points: Minden csillagos lap egy pontot ér, így **{count} pontot** kapsz.
    example_score: "**{count} pontot** kapsz."
    one: "**Az 1-es lehet 11 is.** Minden alkalommal te döntöd el."
    odd: "**Az egypöttyös lap** a játék bármelyik páratlan száma lehet: {numbers}."
    even: "**A kétpöttyös lap** a játék bármelyik páros száma lehet: {numbers}."
    wild_odd: "**Ez a dzsóker** a játék bármelyik páratlan száma lehet: {numbers}."
    wild_even: "**Ez a dzsóker** a játék bármelyik páros száma lehet: {numbers}."
    special_where: >-
      A különleges lapok a kezedben és az asztalon is érvényesek, számoláshoz és párkereséshez is.
    never_eleven: Pöttyös lap sosem lehet 11.
    end_heading: Mindenki keze üres?
    new_deal: >-
      Ha már senkinek sincs lap a kezében, ossz mindenkinek **újabb {count} lapot**, de az asztalra
      ne tegyél. Így megy ez, amíg minden lap el nem fogy.
    short_deal: Ha az utolsó osztásra kevés lap marad, ossz egyesével, amíg jut.
    one_deal: Csak egy osztás van. A játék addig tart, amíg mindenki keze ki nem ürül.
    leftovers: >-
      Ekkor vége a fordulónak. Az asztalon maradt lapokat az kapja, aki utoljára vitt el lapot. Ez
      nem számít PIK-nek.
    scoring_heading: Pontozás
    score_stars: "A kupacodban minden csillagos lap **1 pontot** ér: {numbers}."
    score_total: A pakliban {count} csillagos lap van.
    score_primes: A csillagos számok a prímszámok. Egy prímszám csak 1-gyel és önmagával osztható.
    score_primes_and_one: >-
      A csillagos számok a prímszámok és az 1. Egy prímszám csak 1-gyel és önmagával osztható. A
      matematikában az 1 nem prímszám, de itt az is pontot ér.
    score_numbers: "A kupacodban ezek a lapok egyenként **1 pontot** érnek: {numbers}."
    primes: Ezek a prímszámok. Egy prímszám csak 1-gyel és önmagával osztható.
    primes_and_one: >-
      Ezek a prímszámok és az 1. Egy prímszám csak 1-gyel és önmagával osztható. A matematikában az
      1 nem prímszám, de itt az is pontot ér.
    score_others: A többi lap nem ér pontot.
    score_dots: A pöttyös lap sosem ér pontot, bármelyik szám helyett állt is.
    score_wild: A dzsóker sosem ér pontot, bármelyik szám helyett állt is.
    score_only_piks: Ebben a pakliban maguk a lapok nem érnek pontot.
    match_heading: Ki nyer?
    score_pik: Minden PIK **2 pontot** ér.
    match: >-
      Írd fel a pontokat, és keverd össze az összes lapot. Az új fordulót az előző kezdő bal oldali
      szomszédja kezdi. Annyi forduló van, ahány játékos, vagy megegyezés szerint ennek többszöröse.
      **Az nyer, akinek összesen a legtöbb pontja van.** Döntetlennél több győztes van.
    easier: >-
      Egy lépésben csak egy műveletet szabad végezni, így minden számoláshoz csak két asztali lap
      kell. Tízéves kor alatt így érdemes játszani.
    factors_heading: A képek
    factors: >-
      A lap egyenlő csoportokra bontva mutatja a számát. Így látszanak a szám **tényezői**: {sum}. A
      prímszámok nem bonthatók így fel.
    open_hands: Tedd ki a lapjaidat képpel felfelé, és segíts a többieknek is számolni.
    credits: A PIK-et Alexandru Russin találta ki. Az eredeti játék képeit Stela Crețu rajzolta.
    # The two reminder cards. Keep these very short.
    short_calculate: >-
      **Számold ki** egy lapod számát az asztal lapjaiból! Minden művelet csak egyszer.
    short_one_step: "**Számold ki** egy lapod számát két asztali lapból: {signs}"
    short_steps:
      one: >-
        **Számold ki** egy lapod számát {count} asztali lapból! Minden jel csak egyszer: {signs}
      other: >-
        **Számold ki** egy lapod számát 2–{count} asztali lapból! Minden jel csak egyszer: {signs}
    short_same_number: Nem megy? **Keress párt** egy lapodnak az asztalon!
    short_lay_down: Pár sincs? **Tegyél le** egy lapot!
    short_star: "**1 pontot** ér minden csillagos lap:"
    short_numbers: "**1 pontot** ér minden ilyen lap:"
    short_pik: "**2 pontot** ér a PIK: kiürítetted az asztalt."
    short_leftovers: Ami az asztalon marad, azé, aki utoljára vitt el lapot.

  turns:
    title: Az első lépéseid
    match: Egy pár
    how_match: >-
      Nem tudsz mit kiszámolni, ezért a lapod ({number}) elviszi a párját ({number}) az asztalról.
    step: Egy művelet
    how_step: "**{sum}**. A lapod ({number}) elviszi ezt a két lapot."
    dots: Pöttyös lap
    wild: Dzsóker
    how_dots: "Itt az értéke {number}: **{sum}**."
    how_pik: "**{sum}**, és üres az asztal. Kiáltsd: „PIK!”"

  pi:
    title: Pí
    tagline: Rakd ki a tizedesjegyeket! Ne nálad maradjon lap!
    ages: 7 éves kortól
    about_pi: >-
      Mérd meg egy kör kerületét (körben), aztán az átmérőjét (a közepén át). A kerület mindig
      kicsit több, mint az átmérő 3-szorosa. Ennek az aránynak a neve **π** („pí”). A tizedesjegyei,
      vagyis a tizedesvessző utáni számjegyei sosem érnek véget.
    goal: >-
      A többiekkel együtt sorban kiraksz {count} tizedesjegyet, és közben igyekszel megszabadulni a
      lapjaidtól:
    digit_cards: "**{count} számkártya**"
    jokers: "**{count} dzsóker**"
    lives:
      one: Mindenki kap **{count} korongot**, ez az élete. Érme vagy gomb is jó.
      other: Mindenki kap **{count} korongot**, ezek az életei. Érme vagy gomb is jó.
    deal: Keverd meg a paklit, és ossz mindenkinek **{count} lapot**.
    reserve: Ha marad lap, tedd le képpel lefelé. Ez a **húzópakli**.
    start: >-
      Az osztó bal oldali szomszédja kezd, és a játék balra halad tovább. Az asztal az elején üres,
      és az első lap csak ez lehet: **{digit}**.
    lay: >-
      **Ha nálad van a következő tizedesjegy, le kell tenned** a sor végére. További lapokat is
      letehetsz, amíg mindegyik éppen a következő tizedesjegy.
    draw: >-
      **Ha nincs nálad, húzz egy lapot** a húzópakliból. Ezután a következő játékos jön, akkor is,
      ha az új lapod jó lenne. Nincs húzópakli? Akkor passzolj.
    example_row: Az eddigi sor
    example_run: "A sor így folytatódik: **{digits}**. Ezeket a lapokat egyszerre leteheted."
    example_one: A következő tizedesjegy **{digit}**, ezért ezt a lapot teszed le.
    example_stop: "Utána ez jön: {digit}. Ilyen lapod nincs, ezért itt megállsz."
    ring: >-
      **Nem kell fejből tudnod a tizedesjegyeket.** Minden lapon ott van az összes, és meg van
      jelölve, hová illik az a lap.
    long_row: >-
      A sor hosszú lesz. Csúsztasd egymásra a lapokat, vagy kanyarodj el az asztal szélénél.
    look_up: "**Nem kell fejből tudnod a tizedesjegyeket.** Tedd őket oda, ahol mindenki látja."
    joker: "**A dzsóker értéke {digit}**, más nem lehet."
    this_joker: "**Ennek a dzsókernek az értéke {digit}**, más nem lehet."
    some_spare:
      one: Hagyj ki {count} ilyen dzsókert. Ez pótlap.
      other: Hagyj ki {count} ilyen dzsókert. Ezek pótlapok.
    spare_joker: >-
      **A dzsókerek pótlapok.** Hagyd ki őket, vagy tedd be mindegyiket egy olyan lap helyett,
      amelynek a száma {digit}.
    end_heading: Ki veszít?
    round_end: >-
      Ha elfogytak a lapjaid, megmenekültél. Amikor már csak egy játékosnál van lap, vége a
      fordulónak: ő **elveszít egy életet**, és bead egy korongot. Szedd össze az összes lapot. Most
      az osztó bal oldali szomszédja oszt.
    game_end: Az veszíti el a játékot, akinek először fogynak el az életei. Mindenki más nyer.
    easier: Mindenki nyílt lapokkal játszik, és a többiekkel együtt kimond minden tizedesjegyet.
    credits: A Pí játékot Paul Wright tette közzé (pagat.com).
    decimals: A tizedesjegyek

  # A quarter of a page in all. Keep these short.
  rulecard:
    pik_turn: Te jössz. Az első lehetséges lépést válaszd!
    pik_start: A játék balra halad.
    pik_one_step: >-
      **Számold ki** egy lapod számát két asztali lapból ({signs}). Mindhárom lap a tiéd.
    pik_steps:
      one: "**Számold ki** egy lapod számát {count} asztali lapból ({signs}). Mindkettő a tiéd."
      other: >-
        **Számold ki** egy lapod számát 2–{count} asztali lapból, mindig az eredménnyel folytatva.
        Minden jel ({signs}) csak egyszer, bármilyen sorrendben. A lapod és ezek a lapok a tieid.
    pik_not_below: 0 alá nem mehetsz.
    pik_no_remainder: Maradék nem lehet.
    pik_match: "**Keress párt:** ugyanazt a számot a kezedben és az asztalon. Mindkét lap a tiéd."
    pik_lay_down: "**Tegyél le** egy lapot képpel felfelé."
    pik_one: Az **1** lehet 11 is.
    pik_odd: "**Egy pötty:** a pakli bármely páratlan száma."
    pik_even: "**Két pötty:** a pakli bármely páros száma."
    pik_new_deal: Minden kéz üres? Ossz újabb {count} lapot fejenként, amíg tart a pakli.
    pik_leftovers: Ami az asztalon marad, azé, aki utoljára vitt el lapot.
    pik_match_end: Mindenki egy fordulót kezd. A legtöbb pont nyer.
    pi_goal: Rakd ki sorban ezeket a tizedesjegyeket, és szabadulj meg a lapjaidtól!
    pi_start: Az osztó bal oldali szomszédja kezd, a játék balra halad.
    pi_end: >-
      Ha üres a kezed, megmenekültél. Akinél utoljára marad lap, **elveszít egy életet**, és az osztó
      bal szomszédja oszt. Az veszít, akinek először fogynak el az életei.

  solve:
    take: "Kézből: {hand}; asztalról: {cards}"
    same_number: ugyanaz a szám
    stands_for: "{card} értéke itt {number}"
    one: az 1-es
    odd: az egypöttyös lap
    even: a kétpöttyös lap
    nothing: Semmit sem lehet elvinni. Tegyél le egy lapot az asztalra.
    more: Van még {count} lehetséges lépés. Az --all kapcsolóval mind látható.
    more_ways: és még {count} másik számolás

  box:
    cut: vágás
    fold: hajtás
    glue: ragasztás
    join: a másik fél alá ragasztandó

  band:
    how: >-
      Vágja szét a pántokat, hajtsa mindegyiket a lapjai köré, és ragassza a fülét a másik vége alá.

  booklet:
    how: vágja ki, rakja sorba, hajtsa félbe, tűzze össze

  tokens:
    title: Életek és tizedesjegyek
    lives: "Életek: vágd ki, és oszd szét őket a játékosok között."
    strip: "Tizedesjegyek: vágd ki és ragaszd össze a csíkokat, így követheted a sort."

  scoresheet:
    title: Pontozólap
    round: Forduló
    cards: Lapok
    piks: PIK · 2
    sum: Pont
    total: Összesen
    game: "{number}. játék"
    pik_how: Írd be a neveket az ülésrend szerint. A nyíl mutatja, ki kezdi a fordulót.
    pi_how: Minden elvesztett életért húzz át egy szívet. Az veszít, akinek egy sem marad.

  drawsheet:
    title: Rajzlap
    count: Rajzolj valamiből {number} darabot
    figure: "Rajzold le nagyban, és díszítsd ki: {number}"
    word: "Rajzold le: {word}"
    how: Töltsd ki a keretet, és használj élénk színeket. A négy kódra ne rajzolj.

  checklist:
    title: Ellenőrzőlista
    how: Pipálja ki a meglévő lapokat. Amelyiknél nincs pipa, azt kell újra kinyomtatni.

  worksheets:
    title: "{number}. feladatlap"
    level: "{number}. szint"
    answers: Megoldások
    take: Vigyél el minél többet!
    find_pik: "Keresd a PIK-et: vigyél el minden asztali lapot!"
    one_step: "**Két asztali lapból, egy művelettel** számold ki az egyik lapod számát!"
    chain: >-
      Kezdj két asztali lappal és egy művelettel! **Utána mindig az előző eredménnyel és egy újabb
      asztali lappal számolj**, bármelyik állhat elöl. A végén egy kezedben lévő szám jöjjön ki!
    once: >-
      Minden jelet és lapot csak egyszer használhatsz. Nem lehet tört, maradék vagy 0-nál kisebb
      szám.
    most_steps:
      one: Csak {count} műveletet végezz!
      other: Legfeljebb {count} műveletet végezz!
    ring: Karikázd be a felhasznált lapokat, a kezedben lévőt is!
    most_stars: >-
      Szerezz minél több **csillagos lapot**! Ha ugyanannyi a csillag, a több lap a jobb.
    most_stars_one_step: Szerezz minél több **csillagos lapot**!
    most_cards: Használj fel minél több lapot!
    one: "**Az 1-es** lehet 11 is."
    dots: >-
      **Egy pötty** bármely páratlan, **két pötty** bármely páros szám lehet ezek közül: {numbers}.
    odd: páratlan
    even: páros
    signs:
      one: Műveleti jel
      other: Műveleti jelek
    seed: "kód: {seed}"
    example: Példa
    example_stars: "Példa: így {count} csillagos lapot szerzel, többet nem lehet."
    marking_takes: >-
      Minden megoldás a legjobb lépést mutatja. Ugyanezekkel a lapokkal más számolás is helyes, ha
      szabályos.
    others: Még {count} ugyanilyen jó lépés van.
    continue: Folytasd a tizedesjegyek sorát! Töltsd ki az üres mezőket!
    look_up: >-
      Minden sor az alábbi szám egy részlete. **Keresd meg a helyét**, és látod, mi következik!
    in_order: >-
      Tedd le a lapjaidat **ebben a sorrendben**, mindegyiket csak egyszer! Állj meg az első olyan
      számjegynél, amely nincs nálad, és a többi mezőt hagyd üresen!
    row: Az eddigi sor
    lay: Tegyél le minél több lapot! Karikázd be és írd a mezőkbe őket!
    example_stop: "Példa: most ez jönne: {digit}. Ilyen lapod már nincs, ezért megállsz."
    marking_rows: A megoldások a vastag keretes mezőkben vannak.

  slides:
    title: Diasor
    pik: Mit tudsz elvinni?
    pi: "{number} … Melyik lapokat tudod lerakni?"
    more: Van még {count} lehetséges lépés.

  guide:
    title: Pedagógusoknak
    practises: Mit fejleszt?
    lesson: Az első óra (45 perc)
    easier: Könnyítés
    harder: Nehezítés
    note: Megjegyzés az 1-ről
    pik_practises: >-
      A fejszámolást a négy alapművelettel, a visszafelé gondolkodást és a számolás elmagyarázását.
      A lapok képe egyenlő csoportokra bontva mutatja a számot; a prímszámok nem bonthatók így fel.
    pik_show: >-
      **5 perc.** Adjon körbe néhány lapot. Kérdezze meg, miért áll némelyik kép egyenlő
      csoportokból, a többi miért nem, és mely lapokon van csillag.
    pik_model: >-
      **10 perc.** Vetítse ki a diasort, és mielőtt a megoldásokra lapoz, gyűjtse össze az osztály
      ötleteit. Az utolsó dia az alábbi példa.
    pik_play: >-
      **20 perc.** Játék csoportokban, eleinte lépésenként egy művelettel. A játékos hangosan
      számol, a többiek ellenőrzik.
    pik_talk: >-
      **10 perc.** Számolják össze a pontokat. Mi volt a leghosszabb számolás? Mely számok jöttek ki
      a legkönnyebben?
    pik_easier: >-
      Lépésenként csak egy műveletet, vagy csak összeadást és kivonást engedjen. Játszhatnak nyílt
      lapokkal, párban, papíron számolva.
    pik_harder: >-
      Kérjen minden lépésben legalább két műveletet. Írassa le a számolást egyetlen zárójeles
      műveletsorként. Ha valaki nem vett észre egy jobb lépést, a következő játékos lecsaphat rá.
    one_note: >-
      A PIK-ben az 1 is csillagos, és pontot ér, mint a prímek, de **az 1 nem prímszám**: a
      prímeknek pontosan két osztójuk van, az 1-nek csak egy. Mondja így: „a prímszámok és az 1”.
    pik_plain_practises: >-
      A fejszámolást ({signs}), a visszafelé gondolkodást és a számolás elmagyarázását.
    pik_plain_show: >-
      **5 perc.** Adjon körbe néhány lapot. A tanulók keressenek két olyan számot, amelyekből
      kiszámolható egy harmadik lap száma.
    pik_plain_model: >-
      **10 perc.** Játsszanak néhány lépést nyílt lapokkal úgy, hogy mindenki lássa őket.
    pik_plain_play: >-
      **20 perc.** Játék csoportokban. A játékos hangosan számol, a többiek ellenőrzik.
    pik_plain_talk: >-
      **10 perc.** Számolják össze a pontokat. Mely számok jöttek ki a legkönnyebben?
    pik_plain_easier: Játszhatnak nyílt lapokkal, párban, korongokkal vagy papíron számolva.
    pik_plain_harder: >-
      Írasson le minden számolást. Ha valaki nem vett észre egy lehetőséget, a következő játékos
      lecsaphat rá.
    plain_one_note: >-
      A PIK-ben az 1 is pontot ér, mint a prímek, de **az 1 nem prímszám**: a prímeknek pontosan két
      osztójuk van, az 1-nek csak egy. Mondja így: „a prímszámok és az 1”.
    pi_plain_practises: >-
      A tizedesjegyek sorrendjének követését, a tájékozódást egy sorozatban, az emlékezetet és az
      előre tervezést.
    pi_practises: >-
      A tizedesjegyek sorrendjének követését, a tájékozódást egy hosszú sorozatban, az emlékezetet
      és az előre tervezést. Jó alkalom arra, hogy a végtelen tizedes törtekről beszélgessenek.
    pi_show: "**5 perc.** Írja fel a számot a táblára, és olvassák fel együtt a tizedesjegyeit."
    pi_model: >-
      **10 perc.** Minden csoport sorban kirakja a teljes pakliját, képpel felfelé. Mely számjegyek
      a leggyakoribbak? Hiányzik valamelyik?
    pi_play: "**20 perc.** Játék csoportokban. Aki letesz egy tizedesjegyet, ki is mondja."
    pi_talk: >-
      **10 perc.** Ki tudja fejből a legtöbb tizedesjegyet? Megérheti-e visszatartani egy lapot?
    pi_easier: >-
      Játsszanak nyílt lapokkal és egy élettel, a tizedesjegyek pedig legyenek leírva előttük.
    pi_harder: >-
      Mielőtt valaki letesz egy lapot, elfordul, és fejből elmondja az összes addigi tizedesjegyet.
    materials: Diasor és feladatlapok
    materials_how: >-
      Minden **dia** egy állást mutat, a következő pedig a megoldásait. A **feladatlapokon**
      ugyanilyen feladatok vannak: az 1. szint az óra utánra való, a 2. és a 3. későbbre.
    replace: Ha elvész egy lap
    replace_how: >-
      Őrizze meg a kártyák PDF-jét. A stúdióban nyissa meg az **Elveszett lapok** részt, adja meg a
      PDF-et, és kattintson a lapra. Vagy írjon be egy ilyen sort (a @ után a készlet száma áll):
    sets: Készletek visszavétele
    sets_how: >-
      Tegyen egy pipát, valahányszor egy készlet hiánytalanul visszakerül. Az üres lapok és az
      emlékeztetők nem számítanak.
    cutting: Vágás
    cutting_stack:
      one: Egyszerre **{count} ívet** vágjon, képpel felfelé.
      other: >-
        Tegyen egymásra legfeljebb **{count} ívet** képpel felfelé, az elsőt legfelülre. Igazítsa
        össze őket.
    cutting_strips: Vágja őket csíkokra (**1–{last}.** vágás).
    cutting_cards: >-
      Hagyja a csíkokat egymás mellett, és vágja el őket keresztben (**{first}–{last}.** vágás).
    cutting_sets: >-
      Egy kötegbe csak egy készlet kerüljön. Csomagolja el, mielőtt a következőbe kezd.

  calibrate:
    title: Nyomtatási próbalap
    print: >-
      Nyomtassa kétoldalasan, 100%-on („Tényleges méret”), ahogy a kártyákat is fogja. Ezt az oldalt
      nézve tartsa a fény felé, hogy a hátoldal vonalai átlátsszanak a réseken.
    flip: Melyik kör mögött látszik a pötty?
    long: hosszú él
    short: rövid él
    across: Melyik **betűnél** a legegyenesebb a vonal?
    down: Melyik **számnál** a legegyenesebb a vonal?
    bottom: És itt lent melyik **betűnél**?
    checks: Három gyors ellenőrzés
    margin: >-
      Keresse meg minden szélen a legkisebb számot, amelynek látszik a vonala. Írja le a felső és az
      alsó, majd a bal és a jobb közül a nagyobbat.
    rulers: "Mérje le vonalzóval a két skálát. Helyesen: vízszintes 150 mm, függőleges 200 mm."
    save: >-
      Írja be a válaszokat a pikprint studio oldalán vagy e parancs után. A NAME helyére tetszőleges
      nyomtatónevet írjon.
    save_again: Írja be a válaszokat a pikprint studio oldalán vagy e parancs után.
    corrected: "Ehhez a nyomtatóhoz igazítva: „{printer}”. Ha minden rendben, az eredmény L és 11."
    back: Ez a hátoldal. A lapot a másik oldaláról olvassa le.

  # The sheet that shows what was made from photos.
  proof:
    title: Kártyák fényképekről
    how: >-
      Minden lap kétszer látható: ahogy a fényképen van, és ahogy nyomtatva lesz. Ellenőrizze a
      nevét, és hogy nem áll-e fejjel lefelé.
    lost: Elveszett lapok
    photos: Melyik lap hol van
    found: Előtte és utána
    all_missing: "{count} lap hiányzik. Ami hiányzik, a pikprint saját rajzával készül."
    rebuilt: "Pótolva ennek a rajzával: {card}."
    missing: Hiányzik. A pikprint saját rajzával készül.
    back: A hátlap
    one_back: "{count} hátlap alapján készült."
    doubt_cut_off: Lelóg a fényképről.
    doubt_overlapped: Egy másik lap takarja.
    doubt_unsure: A körvonala bizonytalan.
    doubt_glare: Csillog.
    doubt_blur: Életlen.
    doubt_few_pixels: Túl kicsi a felbontás.
    doubt_colour: A színe nem egyezik a nevével.

  # How to print, shown after a build.

  key:
    title: Tanári megoldókulcs
    end: A játék vége
    reprint: >-
      A leosztás száma: {seed}. Elveszett lap újranyomtatásához hagyja változatlanul a listát, és
      használja ezt: {options}

  pairs:
    title: Párkereső
    goal: Találd meg a két összetartozó lapot!
    setup: Keverd meg a lapokat, és rakd ki őket sorokba, képpel lefelé.
    step_1: >-
      Ha te jössz, fordíts fel két lapot. Egy pár egyik lapján sima, a másikon csillagos a keret.
    step_2: Összetartoznak? Akkor a tieid, és újra te jössz.
    step_3: Ha nem, fordítsd vissza, és próbáld megjegyezni őket. A következő játékos jön.
    end: Ha elfogytak a lapok, az nyer, akinek a legtöbb párja van.

  loop:
    title: Nálam van, kinél van?
    have: Nálam van
    who: Kinél van …?
    goal: Figyelj jól, hogy a lánc körbeérjen az egész osztályon!
    setup: Oszd ki az összes lapot. Ha marad, néhányan kettőt kapnak.
    step_1: Bárki kezdhet. Olvasd fel a lapod alján lévő kérdést.
    step_2: A te lapod tetején van a válasz? Akkor mondd ki hangosan!
    step_3: Most olvasd fel a saját kérdésedet, és fordítsd le a lapodat.
    end: Ha a kezdő játékos kimondja az utolsó választ, mindenki nyert. Megy gyorsabban is?

  dominoes:
    title: Dominó
    goal: Tegyél minden választ a kérdése mellé!
    setup: Keverd meg a dominókat. Egyet tegyél az asztalra képpel felfelé, a többit oszd szét.
    step_1: Ha te jössz, nézd meg a sor mindkét végét.
    step_2: >-
      Nálad van a válasz az egyik végéhez, vagy a kérdés a másikhoz? Akkor tedd oda azt a dominót.
    step_3: Ha egyik dominód sem illik oda, a következő játékos jön.
    end: >-
      Az nyer, akinek először fogynak el a dominói. Rakd ki a többit is. Ha minden jó, a sor két
      vége összeillik.

  bingo:
    title: Bingó
    goal: Takarj le elsőként egy teljes vonalat a tábládon!
    setup: Mindenki kap egy táblát és néhány korongot. A játékvezető sorba rakja a hívókártyákat.
    step_1: A játékvezető felolvassa vagy megmutatja a következő kártyát.
    step_2: Rajta van a válasz a tábládon? Akkor takard le azt a mezőt.
    step_3: "Ha letakartál egy egész sort, oszlopot vagy átlót, kiáltsd: „Bingó!”"
    end: >-
      A játékvezető ellenőrzi a vonalat a megoldókulccsal. Ha jó, nyertél. Új játékhoz keverd meg a
      hívókártyákat.
    first: "Ebben a sorrendben az első teljes vonal: {board}. tábla, {call}. hívás."

  spot:
    title: Találd meg a közöset!
    goal: Bármelyik két lapon pontosan egy közös dolog van. Találd meg elsőként!
    setup: Ossz mindenkinek egy lapot. A többit tedd egy kupacba, képpel felfelé.
    step_1: Mindenki egyszerre nézi a saját lapját és a kupac legfelső lapját.
    step_2: Megvan, mi szerepel mindkettőn? Mondd ki hangosan, és vedd el a lapot a kupacról.
    step_3: Tedd a saját lapod tetejére. Ez az új lapod.
    end: Ha elfogyott a kupac, az nyer, akinek a legtöbb lapja van.

  families:
    title: Családok
    goal: Gyűjts össze teljes családokat!
    setup: Keverd meg a lapokat, és oszd ki mindet. A tieidet ne mutasd meg senkinek!
    step_1: >-
      Ha te jössz, kérj egy játékostól egy olyan lapot, amely szerepel valamelyik lapod alján.
    step_2: Ha nála van, odaadja, és újra kérhetsz. Ha nincs, ő következik.
    step_3: Ha összegyűlt egy teljes család, tedd le az asztalra.
    end: Ha minden család az asztalon van, az nyer, aki a legtöbbet gyűjtötte.

  pack:
    title: Játékkártya
    card: "{suit} {rank}"
    jack: J
    queen: Q
    king: K
    ace: A
    under: Al
    over: F
