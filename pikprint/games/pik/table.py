"""A deck of PIK under its rules, and its reference cards."""

from pikprint.content.sides import ARROW_SIGN, STAR_SIGN, Reminder
from pikprint.games import Game
from pikprint.games.pik.engine.chains import EVEN, ODD, SIGNS
from pikprint.games.pik.engine.rules import PikRules
from pikprint.text.markup import Figure, sentences

_MOST_STARS = 24


class PikTable:
    """What may be said of one deck under its rules."""

    def __init__(self, game: Game, rules: PikRules) -> None:
        self.game, self.deck, self.lang, self.rules = game, game.deck, game.lang, rules
        self.own_faces = game.own_faces
        self.steps = rules.operations
        self.all_signs = len(rules.signs) == len(SIGNS)
        self.wild = [rank for rank in (ODD, EVEN) if rank in rules.values]
        self.stars = bool(rules.point_cards) and not self.own_faces

    @property
    def signs(self) -> str:
        """For a line of text, each on a key of its own."""
        signs = map(self.lang.sums, self.rules.signs)
        return "".join(str(Figure("sign", f" {sign}", (sign,))) for sign in signs)

    def point_cards(self) -> str:
        numbers = [str(number) for number in self.rules.point_cards]
        if len(numbers) > _MOST_STARS:
            numbers[_MOST_STARS:] = ["…", numbers[-1]]
        lead = self.lang("pik.short_star" if self.stars else "pik.short_numbers")
        return sentences(lead, self.lang.comma.join(numbers))

    def reminders(self) -> list[Reminder]:
        lang = self.lang
        if self.steps == len(SIGNS):
            calculate = lang("pik.short_calculate")
        elif self.steps == 1:
            calculate = lang("pik.short_one_step", signs=self.signs)
        else:
            calculate = lang("pik.short_steps", count=self.steps + 1, signs=self.signs)
        moves = calculate, lang("pik.short_same_number"), lang("pik.short_lay_down")
        scoring = [("+2", lang("pik.short_pik")), (ARROW_SIGN, lang("pik.short_leftovers"))]
        if self.rules.point_cards:
            scoring.insert(0, (STAR_SIGN if self.stars else "+1", self.point_cards()))
        return [
            Reminder(lang("rulebook.turn"), tuple(zip("123", moves, strict=True))),
            Reminder(lang("pik.scoring_heading"), tuple(scoring)),
        ]
