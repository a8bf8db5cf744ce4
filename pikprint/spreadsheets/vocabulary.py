"""The headings that need no mapping, in every shipped language."""

import re
import unicodedata
from functools import lru_cache

from pikprint.files.tree import tidy_key

COLUMNS = (
    "title", "text", "number", "image", "face", "colour", "count", "spare",
    "back", "back_text", "back_image", "back_face", "fit", "turn",
)  # fmt: skip

# A line each for en, de, es, fr, hu, ro, ru, uk and ar.
_SYNONYMS = {
    "title": """
        front, front side, question, questions, word, words, term, terms, prompt, card title
        card front, side 1, side a
        Titel, Vorderseite, Frage, Fragen, Wort, Wörter, Begriff, Vokabel
        título, anverso, frente, pregunta, preguntas, palabra, palabras, término
        titre, recto, mot, mots, terme
        cím, előlap, eleje, előoldal, kérdés, szó, szavak, kifejezés, fogalom
        titlu, față, întrebare, cuvânt, cuvinte, termen
        заголовок, лицевая сторона, лицо, вопрос, слово, слова, термин
        лицьова сторона, лицьовий бік, питання, запитання, термін
        عنوان, وجه, أمام, سؤال, كلمة, مصطلح""",
    "name": "name, card name, nombre, nom, név, nume, название, имя, назва, ім'я, اسم",
    "back": """
        back side, answer, answers, definition, definitions, translation, translations, meaning
        card back, side 2, side b
        Rückseite, Antwort, Antworten, Übersetzung, Bedeutung, Lösung
        reverso, dorso, respuesta, respuestas, definición, traducción, significado
        verso, dos, réponse, réponses, traduction, signification
        hátlap, hátoldal, hátulja, válasz, meghatározás, definíció, fordítás, jelentés, megoldás
        spate, răspuns, definiție, traducere
        оборот, обратная сторона, оборотная сторона, ответ, определение, перевод, значение
        зворот, зворотна сторона, зворотний бік, відповідь, визначення, переклад, значення
        ظهر, خلف, جواب, إجابة, تعريف, ترجمة, معنى""",
    "text": """
        description, card text
        Beschreibung
        texto, descripción
        texte
        szöveg, leírás
        descriere
        текст, описание
        опис
        نص, وصف""",
    "count": """
        qty, quantity, copies, # of cards, number of cards, card count, number of copies
        Anzahl, Menge, Kopien, Stück
        cantidad, copias
        quantité, qté, exemplaires
        darab, darabszám, db, mennyiség, példány, példányszám
        cantitate, exemplare, bucăți
        количество, кол-во, копии
        кількість, копії
        عدد, كمية, نسخ""",
    "image": """
        picture, photo, front image, front picture
        Bild, Foto
        imagen
        illustration
        kép
        imagine, poză
        картинка, изображение, рисунок, фото
        зображення, малюнок
        صورة""",
    "number": "Zahl, Nummer, número, szám, număr, номер, число, رقم",
    "colour": "color, Farbe, couleur, szín, culoare, цвет, колір, لون",
    "back_image": "back picture",
}
_QUESTIONS = """
    question, questions, prompt, Frage, Fragen, pregunta, preguntas, kérdés, întrebare, вопрос
    питання, запитання, سؤال"""
_TOTALS = """
    total, totals, grand total, subtotal, sum, Summe, Gesamt, Gesamtsumme, Gesamtergebnis, Ergebnis
    insgesamt, suma, total general, totaux, somme, összesen, összeg, végösszeg, итого, итог, всего
    сумма, разом, усього, всього, сума, підсумок, مجموع, إجمالي"""


def comparable(heading: str) -> str:
    return tidy_key(" ".join(heading.split()))


@lru_cache(maxsize=4096)
def folded(heading: str) -> str:
    """Without what people leave out or add as they type: case, accents, a colon, Arabic's al-."""
    signs = unicodedata.normalize("NFKD", heading[:80].casefold())
    bare = "".join(sign for sign in signs if unicodedata.category(sign) not in ("Mn", "Cf"))
    return " ".join(re.sub("[_'’ʼ-]", " ", bare).strip(" :*").split()).removeprefix("ال")


def _words(listed: str) -> list[str]:
    return [folded(word) for word in re.split("[,\n]", listed.strip())]


_MEANINGS = {word: key for key, listed in _SYNONYMS.items() for word in _words(listed)}
_KEYS = {folded(key): key for key in COLUMNS}
_TOTAL_WORDS = frozenset(_words(_TOTALS))


def meaning(heading: str) -> tuple[str, int] | None:
    """The card's key that a heading stands for, and its rank: the lowest of rivals wins."""
    word = folded(heading)
    if word in _KEYS:
        return _KEYS[word], 0
    if word not in _MEANINGS:
        return None
    # Beside `Question`, a `Name` is only what the card is called.
    return ("title", 2) if _MEANINGS[word] == "name" else (_MEANINGS[word], 1)


def means_question(heading: str) -> bool:
    return folded(heading) in _words(_QUESTIONS)


def is_total(text: str) -> bool:
    return folded(re.sub(r"[\d:(].*", "", text)) in _TOTAL_WORDS
