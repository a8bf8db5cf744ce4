"""Checks the answers of a list's plain sums."""

from collections.abc import Iterable, Iterator

from pikprint.cards import Card
from pikprint.messages import quoted, tr
from pikprint.problems import Problem


def wrong_sums(cards: Iterable[Card]) -> Iterator[Problem]:
    for card in dict.fromkeys(one for one in cards if one.back):
        answer = card.back.title if card.back else ""
        if not any(map(str.isdecimal, answer)):
            continue
        from pikprint.text.arithmetic import right_answer

        if right := right_answer(card.title, answer):
            message = tr(
                "{question} is {right}, not {answer}",
                question=quoted(card.title),
                right=right,
                answer=quoted(answer),
            )
            yield Problem(card.place, message, tr("check the list"))
