"""Words the rules that follow a campaign's battle, so that players can roll them at the table."""

from kitgen.core.document.blocks import Block, Heading, numbered
from kitgen.core.document.text import HOUSE_MARK, Text, prose
from kitgen.core.edition import Edition
from kitgen.core.numbers import format_number
from kitgen.core.play.campaign.rules import KEY, CampaignRules


def after_battle_blocks(edition: Edition) -> tuple[Block, ...]:
    """Return the heading and the steps: recovery, experience and reinforcement."""
    rules = edition.rules
    changed = _changed_keys(edition)
    aside = "" if rules.standalone else "Our suggestions, not the author’s."
    if changed:
        aside += f"  {HOUSE_MARK} A house rule."
    return Heading("After a battle", aside=aside), *numbered(*_steps(edition, changed))


def recovery_in_words(edition: Edition) -> Text:
    """Return the first of those steps alone."""
    return _steps(edition, _changed_keys(edition))[0]


def _changed_keys(edition: Edition) -> set[str]:
    """Return the keys to mark as house rules."""
    rules, ours = edition.rules, edition.rules.edition_values[KEY]
    return set() if rules.standalone else {key for key in ours if rules.values[KEY][key] != ours[key]}


def _steps(edition: Edition, changed: set[str]) -> list[Text]:
    rules = CampaignRules.of(edition.rules.values)

    def marked(text: object, *keys: str) -> str:
        return f"[[{text}]]" if changed.intersection(keys) else str(text)

    recovery = marked("Lost figures do not return", "recovery", "recovery_die") + "."
    if usual := rules.roll_to_recover(won=False):
        winner = rules.roll_to_recover(won=True)
        better = f", or {marked(f'{winner}+', 'winner_recovery')} for the winner" if winner != usual else ""
        recovery = (
            f"Roll a {marked(f'D{rules.recovery_die}', 'recovery_die')} for each lost figure. It returns on "
            f"{marked(f'{usual}+', 'recovery')}{better}. Or leave the rolls to kitgen."
        )

    experience: Text = prose(f"**Experience.** {marked('Units gain none', 'experience')}.")
    if rules.experience is not None:
        bonus = rules.winner_experience
        more = f", and {marked(bonus, 'winner_experience')} more for a win" if bonus else ""
        gains = marked(rules.experience, "experience")
        experience = prose(
            f"**Experience.** A unit that fought and now has a figure left gains {gains}{more}."
        )
        if rules.promotion and (prize := edition.promotion().in_words):
            # The prize may hold a tier's name, which is a user's text.
            mark = HOUSE_MARK if changed - set(CampaignRules._fields) else ""
            trade = prose(f" At {marked(rules.promotion, 'promotion')} it trades them for ")
            experience = (*experience, *trade, f"{prize}{mark}.")

    reinforcement = marked("There is none", "reinforcement") + "."
    if rules.reinforcement is not None:
        share, losers = (f"{format_number(rules.percent_to_spend(lost=lost))}%" for lost in (False, True))
        more = f", or {marked(losers, 'loser_reinforcement')} if it lost" if losers != share else ""
        reinforcement = (
            f"Each side may buy back figures, or add units, for {marked(share, 'reinforcement')} of its "
            f"first army’s points at the start{more}. Unspent points are gone."
        )
    return [prose(f"**Recovery.** {recovery}"), experience, prose(f"**Reinforcement.** {reinforcement}")]
