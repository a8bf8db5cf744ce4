# The ready lists. A title is in each language: en, de, fr, es, hu, ro, ru, uk, ar.
# `pictures` take their words from words/. `rows` give their own, or one for every language.
# The words are model-made.
animals:
  title: Animals|Tiere|Les animaux|Los animales|Állatok|Animale|Животные|Тварини|الحيوانات
  colour: green
  pictures: 🐕 🐈 🐎 🐄 🐖 🐑 🐐 🐔 🦆 🐇 🐁 🐒 🐺 🦊 🦁 🐅 🦓 🦒 🐘 🐿️ 🦔 🐻 🐼 🦘 🐦 🐧 🦉 🐸 🐊 🐢 🐍 🐋 🐬 🐟 🦋 🐝
farm:
  title: On the farm|Auf dem Bauernhof|La ferme|La granja|A tanyán|La fermă|На ферме|На фермі|في المزرعة
  colour: yellow
  pictures: 🐄 🐂 🐎 🫏 🐖 🐑 🐐 🐔 🐓 🐥 🦆 🪿 🦃 🐇 🐕 🐈 🚜 👨‍🌾
wild-animals:
  title: Wild animals|Wilde Tiere|Les animaux sauvages|Los animales salvajes|Vadállatok|Animale sălbatice|Дикие животные|Дикі тварини|الحيوانات البرية
  colour: yellow
  pictures: 🦁 🐅 🐆 🦓 🦒 🐘 🦏 🦛 🐪 🐒 🦍 🦘 🐨 🐼 🐻‍❄️ 🐻 🐺 🦊 🦌 🐗 🦫 🦡 🦝 🦇 🐊 🐍 🦎
sea:
  title: The sea|Das Meer|La mer|El mar|A tenger|Marea|Море|Море|البحر
  colour: blue
  pictures: 🐋 🐬 🦭 🐟 🦈 🐙 🦑 🐚 🪸 🪼 🦀 🦞 🦐 🌊 🏝️ ⚓ ⛵ 🚢
birds:
  title: Birds|Vögel|Les oiseaux|Las aves|Madarak|Păsări|Птицы|Птахи|الطيور
  colour: blue
  pictures: 🐔 🐓 🐥 🦆 🪿 🦃 🐦 🐦‍⬛ 🐧 🕊️ 🦅 🦢 🦉 🦩 🦚 🦜 🪺 🪶
minibeasts:
  title: Minibeasts|Krabbeltiere|Les petites bêtes|Los bichos|Apró állatok|Gâze|Букашки|Комашки|مخلوقات صغيرة
  colour: green
  pictures: 🐌 🦋 🐛 🐜 🐝 🪲 🐞 🦗 🪳 🕷️ 🦂 🦟 🪰 🪱
food:
  title: Food|Essen|La nourriture|La comida|Ételek|Mâncare|Еда|Їжа|الطعام
  colour: yellow
  pictures: 🍞 🥐 🥞 🧀 🥩 🍔 🍟 🍕 🥪 🥚 🍲 🥗 🧈 🧂 🍚 🍝 🍎 🍌 🥕 🍦 🍪 🍰 🍫 🍯 🥛 🧃 🍵
fruit:
  title: Fruit|Obst|Les fruits|La fruta|Gyümölcsök|Fructe|Фрукты и ягоды|Фрукти та ягоди|الفواكه
  colour: green
  pictures: 🍎 🍐 🍌 🍊 🍋 🍇 🍓 🍒 🍑 🍉 🍈 🍍 🥭 🥝 🫐 🥥
vegetables:
  title: Vegetables|Gemüse|Les légumes|Las verduras|Zöldségek|Legume|Овощи|Овочі|الخضار
  colour: yellow
  pictures: 🥕 🥔 🍅 🥒 🧅 🧄 🫑 🌶️ 🌽 🥬 🥦 🍆 🫛 🫘
body:
  title: The body|Der Körper|Le corps|El cuerpo|A test|Corpul|Тело|Тіло|الجسم
  colour: blue
  pictures: 👁️ 👂 👃 👄 👅 🦷 💪 ✋ ☝️ 👍 ✊ 🦵 🦶 🧠 🫁 🦴 ❤️
clothes:
  title: Clothes|Kleidung|Les vêtements|La ropa|Ruhák|Haine|Одежда|Одяг|الملابس
  colour: yellow
  pictures: 👕 👔 👚 👖 🩳 👗 🧥 🧣 🧤 🧦 🩱 👞 👟 👡 👢 👒 🧢 👓
home:
  title: At home|Zu Hause|À la maison|En casa|Otthon|Acasă|Дома|Удома|في البيت
  colour: green
  pictures: 🏠 🚪 🪟 🛏️ 🛋️ 🪑 🪞 🕰️ 💡 📺 ☎️ 🔑 🖼️ 🛁 🚿 🚽 🧼 🪥 🧹 🪣 🧺 🍽️ 🥄 🔪 🫖 🥣 🕯️
school:
  title: At school|In der Schule|À l’école|En la escuela|Az iskolában|La școală|В школе|У школі|في المدرسة
  colour: blue
  pictures: 🏫 👩‍🏫 🎒 📖 📓 📄 ✏️ 🖊️ 🖍️ 🖌️ 🎨 📏 📐 ✂️ 📎 🧮 🖥️ 🔔
transport:
  title: Transport|Fahrzeuge|Les transports|Los transportes|Járművek|Transport|Транспорт|Транспорт|وسائل النقل
  colour: blue
  pictures: 🚗 🚌 🚕 🚚 🚜 🚑 🚒 🚓 🏍️ 🚲 🛴 🚂 🚋 ✈️ 🚁 🚀 🚢 ⛵
weather:
  title: The weather|Das Wetter|La météo|El tiempo|Az időjárás|Vremea|Погода|Погода|الطقس
  colour: blue
  pictures: ☀️ ☁️ 🌧️ 🌨️ ⛈️ ⚡ 🌬️ 🌫️ 🌪️ 🌈 ❄️ ⛄ ☂️ 🌡️
feelings:
  title: Feelings|Gefühle|Les émotions|Las emociones|Érzések|Emoții|Чувства|Почуття|المشاعر
  colour: blue
  pictures: 😀 😢 😠 😨 😮 🥱 🤒 😟 😕 😳 😌 🤩 🤪 🤔
jobs:
  title: Jobs|Berufe|Les métiers|Las profesiones|Foglalkozások|Meserii|Профессии|Професії|المهن
  colour: green
  pictures: 🧑‍⚕️ 👩‍🏫 👨‍🌾 👨‍🍳 👩‍🔧 👩‍🔬 👩‍🎤 👨‍🎨 👩‍✈️ 👩‍🚀 👨‍🚒 👮‍♂️ 👷‍♂️ 👩‍⚖️
sports:
  title: Sports|Sport|Les sports|Los deportes|Sportok|Sporturi|Спорт|Спорт|الرياضة
  colour: green
  pictures: ⚽ 🏀 🏐 🏉 🎾 🏓 🏸 🏒 🥊 🥋 ⛳ ⛸️ ⛷️ 🏊 🏃 🚴 🤸 💃
toys:
  title: Toys|Spielzeug|Les jouets|Los juguetes|Játékok|Jucării|Игрушки|Іграшки|الألعاب
  colour: yellow
  pictures: 🧸 🎈 🪁 🪀 🎲 🧩 🤖 🥁 🛝 🛷 🛴 🛹 🛼 🚂 🫧
music:
  title: Music|Musik|La musique|La música|Zene|Muzică|Музыка|Музика|الموسيقى
  colour: yellow
  pictures: 🎸 🎹 🎻 🎺 🎷 🥁 🪈 🪗 🪕 🪉 🪇 🔔 🎤 🎧 🎵
nature:
  title: Nature|Natur|La nature|La naturaleza|Természet|Natura|Природа|Природа|الطبيعة
  colour: green
  pictures: 🌳 🌲 🌴 🌵 🌼 🌹 🌻 🌷 🍀 🍃 🍄 🌰 🪨 ⛰️ 🌋 🏞️ 🌙 ⭐
town:
  title: In town|In der Stadt|En ville|En la ciudad|A városban|În oraș|В городе|У місті|في المدينة
  colour: yellow
  pictures: 🏠 🏫 🏥 🏪 🏦 🏨 🏭 🏟️ 🚉 🚏 🚦 🛣️ 🌉 ⛲ 🎪 📮
tools:
  title: Tools|Werkzeug|Les outils|Las herramientas|Szerszámok|Unelte|Инструменты|Інструменти|الأدوات
  colour: blue
  pictures: 🔨 🪚 🔧 🪛 🪓 🪏 ⛏️ 🔩 🪜 🧰 🧲 🔦 🖌️ ✂️
fairy-tales:
  title: Fairy tales|Märchen|Les contes|Los cuentos|Mesék|Povești|Сказки|Казки|الحكايات
  colour: green
  pictures: 🤴 👸 🧙‍♂️ 🧙‍♀️ 🧚 🧜‍♀️ 🧞 🧌 👻 🐉 🦄 🏰 👑 🪄 🗡️ 🛡️
counting:
  cover: 🍎 🔢 🐞
  title: Counting|Zählen|Compter|Contar|Számolás|Numărăm|Счёт|Лічба|العد
  colour: yellow
  rows: |
    :🐘 x1:|one|eins|un|uno|egy|unu|один|один|واحد
    :🚗 x2:|two|zwei|deux|dos|kettő|doi|два|два|اثنان
    :🎈 x3:|three|drei|trois|tres|három|trei|три|три|ثلاثة
    :🐤 x4:|four|vier|quatre|cuatro|négy|patru|четыре|чотири|أربعة
    :🍎 x5:|five|fünf|cinq|cinco|öt|cinci|пять|п’ять|خمسة
    :🐞 x6:|six|sechs|six|seis|hat|șase|шесть|шість|ستة
    :⭐ x7:|seven|sieben|sept|siete|hét|șapte|семь|сім|سبعة
    :🍓 x8:|eight|acht|huit|ocho|nyolc|opt|восемь|вісім|ثمانية
    :🦋 x9:|nine|neun|neuf|nueve|kilenc|nouă|девять|дев’ять|تسعة
    :🍊 x10:|ten|zehn|dix|diez|tíz|zece|десять|десять|عشرة
    :🌷 x11:|eleven|elf|onze|once|tizenegy|unsprezece|одиннадцать|одинадцять|أحد عشر
    :🍄 x12:|twelve|zwölf|douze|doce|tizenkettő|doisprezece|двенадцать|дванадцять|اثنا عشر
    :🐟 x13:|thirteen|dreizehn|treize|trece|tizenhárom|treisprezece|тринадцать|тринадцять|ثلاثة عشر
    :🍋 x14:|fourteen|vierzehn|quatorze|catorce|tizennégy|paisprezece|четырнадцать|чотирнадцять|أربعة عشر
    :🐝 x15:|fifteen|fünfzehn|quinze|quince|tizenöt|cincisprezece|пятнадцать|п’ятнадцять|خمسة عشر
    :🍐 x16:|sixteen|sechzehn|seize|dieciséis|tizenhat|șaisprezece|шестнадцать|шістнадцять|ستة عشر
    :⚽ x17:|seventeen|siebzehn|dix-sept|diecisiete|tizenhét|șaptesprezece|семнадцать|сімнадцять|سبعة عشر
    :🌻 x18:|eighteen|achtzehn|dix-huit|dieciocho|tizennyolc|optsprezece|восемнадцать|вісімнадцять|ثمانية عشر
    :🍪 x19:|nineteen|neunzehn|dix-neuf|diecinueve|tizenkilenc|nouăsprezece|девятнадцать|дев’ятнадцять|تسعة عشر
    :❤️ x20:|twenty|zwanzig|vingt|veinte|húsz|douăzeci|двадцать|двадцять|عشرون
number-bonds:
  cover: 🔴 ➕ 🔵
  title: Number bonds|Zahlzerlegungen|Les compléments|Parejas de números|Pótlás|Descompunerea numerelor|Состав числа|Склад числа|مكونات العدد
  colour: blue
  rows: |
    :tenframe 1:|1 + 9 = 10
    :tenframe 2:|2 + 8 = 10
    :tenframe 3:|3 + 7 = 10
    :tenframe 4:|4 + 6 = 10
    :tenframe 5:|5 + 5 = 10
    :tenframe 6:|6 + 4 = 10
    :tenframe 7:|7 + 3 = 10
    :tenframe 8:|8 + 2 = 10
    :tenframe 9:|9 + 1 = 10
    :tenframe 11:|11 + 9 = 20
    :tenframe 12:|12 + 8 = 20
    :tenframe 13:|13 + 7 = 20
    :tenframe 14:|14 + 6 = 20
    :tenframe 15:|15 + 5 = 20
    :tenframe 16:|16 + 4 = 20
    :tenframe 17:|17 + 3 = 20
    :tenframe 18:|18 + 2 = 20
    :tenframe 19:|19 + 1 = 20
time:
  cover: 🕒 🕢 🕙
  title: Telling the time|Die Uhrzeit|Lire l’heure|La hora|Hány óra van?|Cât este ceasul?|Который час?|Котра година?|كم الساعة؟
  colour: green
  rows: |
    :clock 1:00:|one o’clock|ein Uhr|une heure|la una en punto|egy óra|ora unu|час|перша година|الساعة الواحدة
    :clock 2:00:|two o’clock|zwei Uhr|deux heures|las dos en punto|két óra|ora două|два часа|друга година|الساعة الثانية
    :clock 3:00:|three o’clock|drei Uhr|trois heures|las tres en punto|három óra|ora trei|три часа|третя година|الساعة الثالثة
    :clock 4:00:|four o’clock|vier Uhr|quatre heures|las cuatro en punto|négy óra|ora patru|четыре часа|четверта година|الساعة الرابعة
    :clock 5:00:|five o’clock|fünf Uhr|cinq heures|las cinco en punto|öt óra|ora cinci|пять часов|п’ята година|الساعة الخامسة
    :clock 6:00:|six o’clock|sechs Uhr|six heures|las seis en punto|hat óra|ora șase|шесть часов|шоста година|الساعة السادسة
    :clock 7:00:|seven o’clock|sieben Uhr|sept heures|las siete en punto|hét óra|ora șapte|семь часов|сьома година|الساعة السابعة
    :clock 8:00:|eight o’clock|acht Uhr|huit heures|las ocho en punto|nyolc óra|ora opt|восемь часов|восьма година|الساعة الثامنة
    :clock 9:00:|nine o’clock|neun Uhr|neuf heures|las nueve en punto|kilenc óra|ora nouă|девять часов|дев’ята година|الساعة التاسعة
    :clock 10:00:|ten o’clock|zehn Uhr|dix heures|las diez en punto|tíz óra|ora zece|десять часов|десята година|الساعة العاشرة
    :clock 11:00:|eleven o’clock|elf Uhr|onze heures|las once en punto|tizenegy óra|ora unsprezece|одиннадцать часов|одинадцята година|الساعة الحادية عشرة
    :clock 12:00:|twelve o’clock|zwölf Uhr|midi|las doce en punto|tizenkét óra|ora douăsprezece|двенадцать часов|дванадцята година|الساعة الثانية عشرة
    :clock 1:30:|half past one|halb zwei|une heure et demie|la una y media|fél kettő|ora unu și jumătate|половина второго|пів на другу|الواحدة والنصف
    :clock 2:30:|half past two|halb drei|deux heures et demie|las dos y media|fél három|ora două și jumătate|половина третьего|пів на третю|الثانية والنصف
    :clock 3:30:|half past three|halb vier|trois heures et demie|las tres y media|fél négy|ora trei și jumătate|половина четвёртого|пів на четверту|الثالثة والنصف
    :clock 4:30:|half past four|halb fünf|quatre heures et demie|las cuatro y media|fél öt|ora patru și jumătate|половина пятого|пів на п’яту|الرابعة والنصف
    :clock 5:30:|half past five|halb sechs|cinq heures et demie|las cinco y media|fél hat|ora cinci și jumătate|половина шестого|пів на шосту|الخامسة والنصف
    :clock 6:30:|half past six|halb sieben|six heures et demie|las seis y media|fél hét|ora șase și jumătate|половина седьмого|пів на сьому|السادسة والنصف
    :clock 7:30:|half past seven|halb acht|sept heures et demie|las siete y media|fél nyolc|ora șapte și jumătate|половина восьмого|пів на восьму|السابعة والنصف
    :clock 8:30:|half past eight|halb neun|huit heures et demie|las ocho y media|fél kilenc|ora opt și jumătate|половина девятого|пів на дев’яту|الثامنة والنصف
    :clock 9:30:|half past nine|halb zehn|neuf heures et demie|las nueve y media|fél tíz|ora nouă și jumătate|половина десятого|пів на десяту|التاسعة والنصف
    :clock 10:30:|half past ten|halb elf|dix heures et demie|las diez y media|fél tizenegy|ora zece și jumătate|половина одиннадцатого|пів на одинадцяту|العاشرة والنصف
    :clock 11:30:|half past eleven|halb zwölf|onze heures et demie|las once y media|fél tizenkettő|ora unsprezece și jumătate|половина двенадцатого|пів на дванадцяту|الحادية عشرة والنصف
    :clock 12:30:|half past twelve|halb eins|midi et demi|las doce y media|fél egy|ora douăsprezece și jumătate|половина первого|пів на першу|الثانية عشرة والنصف
place-value:
  cover: 1️⃣ 🔟 💯
  title: Place value|Stellenwerte|La numération|Valor posicional|Helyi érték|Sute, zeci și unități|Разряды|Розряди|القيمة المنزلية
  colour: yellow
  rows: |
    :blocks 13:|13
    :blocks 17:|17
    :blocks 24:|24
    :blocks 31:|31
    :blocks 40:|40
    :blocks 42:|42
    :blocks 56:|56
    :blocks 65:|65
    :blocks 89:|89
    :blocks 103:|103
    :blocks 110:|110
    :blocks 130:|130
    :blocks 147:|147
    :blocks 205:|205
    :blocks 243:|243
    :blocks 250:|250
    :blocks 324:|324
    :blocks 432:|432
