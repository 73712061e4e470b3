"""This chapter teaches what is asked in a panel: the bid, envoys, a discard, and a defence."""

from collections.abc import Iterator

from tavolata.medioevo.campaign import decisions as ask
from tavolata_client.base.translations import signed, t
from tavolata_client.features.lessons.lesson import LessonStep
from tavolata_client.games.medioevo.campaign.lesson.chapter import Chapter
from tavolata_client.games.medioevo.campaign.panels import Panel
from tavolata_client.games.medioevo.campaign.panels.bid import BidPanel
from tavolata_client.games.medioevo.campaign.panels.question import QuestionPanel

TOPICS: dict[type, str] = {
    ask.PlaceBid: "bid_sealed",
    ask.Negotiate: "envoys",
    ask.ConsiderOffers: "offer",
    ask.DiscardCard: "discard",
    ask.ChooseDefence: "defence",
}
_FIRST_BID = 10


class QuestionsChapter(Chapter):
    def steps(self) -> Iterator[LessonStep]:
        panel, decision = self.table.window.screens.top, self.table.decision
        if not isinstance(panel, Panel):
            yield self.press("set_aside", "question", t("table.answer"))
        elif not isinstance(panel, QuestionPanel):
            yield self.close_panel("browsing")
        elif (
            isinstance(panel, BidPanel)
            and not (panel.chooser.picks.florins or self.is_last_round)
            and self.view.me.florins
        ):
            yield self.press("bid", ("florins", _FIRST_BID), signed(_FIRST_BID))
        elif confirm := panel.prompt.option("confirm"):
            topic = TOPICS[type(decision)]
            if isinstance(decision, ask.PlaceBid) and not decision.most:
                topic = "bid_nothing"
            if isinstance(decision, ask.Negotiate) and not self.is_first_round:
                topic = "envoys_again"
            yield self.press(topic, "confirm", confirm.label)
