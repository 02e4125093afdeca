"""The campaign job: from a campaign file to campaign.pdf, and the next battle's pack."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from kitgen.core.problems import KitgenError, Place, Problems, option, quoted
from kitgen.jobs.battle import replaced_game
from kitgen.jobs.campaign.fielding import Choices, Engagement, next_engagement
from kitgen.jobs.campaign.forecast import Forecast
from kitgen.jobs.campaign.loading import load_campaign
from kitgen.jobs.campaign.rendering import changed_units, pack_request, render_campaign, render_pack
from kitgen.jobs.campaign.result_lines import is_unrecorded, result_lines
from kitgen.jobs.loading.settings import load_settings
from kitgen.jobs.output.atomic_write import write_files
from kitgen.jobs.output.labels import read_label
from kitgen.jobs.render.battle import BATTLE_PARTS
from kitgen.jobs.render.glyphs import army_texts, glyph_warnings, rules_texts
from kitgen.reading.files import decode_text
from kitgen.reading.source import Source

CHART, PACK, CHANGED_CARDS, RESULT = "campaign.pdf", "battle.pdf", "changed-cards.pdf", "next-result.txt"


def _text_of(file: Path) -> str:
    text = decode_text(Source(file).read(), Place(str(file)), Problems())
    return "\n".join(text.splitlines())


class PackOrder(NamedTuple):
    """What to print for the next battle."""

    only: Collection[str] = ()
    """The parts of the pack, if not all."""
    changed: bool = False
    """Whether to print the changed cards alone, in a file of their own."""


@dataclass
class CampaignJob:
    """A campaign that is ready to be written. Making one raises KitgenError for bad input."""

    file: Path
    problems: Problems
    """Takes the warnings and notes."""
    rules: str | Path | None = None
    flags: Mapping[str, object] = field(default_factory=dict)
    order: PackOrder | None = None
    choices: Choices = field(default_factory=Choices)

    def __post_init__(self) -> None:
        self.loaded = loaded = load_campaign(self.file, self.problems, self.rules)
        campaign = loaded.war.campaign
        self.engagement: Engagement | None = None
        if self.order and campaign.current.links:
            self.engagement = next_engagement(loaded, self.choices, self.problems)
        elif self.order:
            self.problems.note(
                campaign.results[-1].place, "the campaign has ended, so there is no next battle"
            )
        self.parts = self._parts()
        settings = load_settings(self.file.parent, self.flags, cards="cards" in self.parts)
        self.options = (settings.reported_to(self.problems) if self.parts else settings).options
        texts = [*campaign.printed_texts(), *rules_texts(loaded.edition, campaign.rules_place)]
        texts += (text for army in loaded.sources for text in army_texts(army))
        if self.engagement:
            texts += self.engagement.scenario.printed_texts()
            self.problems.add(*pack_request(self.engagement, self.options).battle.unkillable_warnings())
        self.problems.add(*glyph_warnings(texts, self.options))

    def _parts(self) -> list[str]:
        if not (self.order and self.engagement):
            return []
        if self.order.changed:
            return ["cards"] if any(map(changed_units, self.engagement.forces)) else []
        return [part for part in BATTLE_PARTS if part in self.order.only or not self.order.only]

    def result_lines(self) -> list[str]:
        """Return the lines with which to record the next battle, or none if it was not asked for."""
        if not self.engagement:
            return []
        return result_lines(self.loaded.war, self.engagement, _text_of(self.file))

    def has_unrecorded_result(self, output: Path) -> bool:
        """Whether someone has filled in the folder's lines, and has yet to add them to the campaign."""
        try:
            text = _text_of(output / RESULT)
        except KitgenError:
            return False
        return is_unrecorded(self.loaded.war, text)

    def write(self, output: Path, notes: Problems, forecast: Forecast | None = None) -> dict[Path, int]:
        """Write the files, and return the pages of each PDF. `notes` is told what they replace."""
        pdfs, replaced = {CHART: render_campaign(self.loaded, self.options, forecast)}, {}
        old = read_label(output / CHART)
        if old.creator == "kitgen" and old.title != pdfs[CHART].title:
            replaced[CHART] = f"the chart of {quoted(old.title.rsplit(' · ', 2)[0])}"
        if self.order and self.engagement and self.parts:
            name, changed = CHANGED_CARDS if self.order.changed else PACK, self.order.changed
            pdfs[name], _ = render_pack(
                self.loaded, self.engagement, self.options, self.parts, changed_only=changed
            )
            request = pack_request(self.engagement, self.options)
            if not changed and (game := replaced_game(read_label(output / PACK), request)):
                replaced[PACK] = f"the pack for {game}"
        files = {name: printed.data for name, printed in pdfs.items()}
        if (lines := self.result_lines()) and self.has_unrecorded_result(output):
            cause = "this holds a result that is not in the campaign yet, so it is left as it is"
            notes.warn(Place(str(output / RESULT)), cause, f"Add it to {self.file.name}, or delete it.")
        elif lines:
            files[RESULT] = "".join(f"{line}\n" for line in lines).encode()
        write_files(output, files, self.loaded.files)
        for name, what in replaced.items():
            remedy = f"To keep several, give each its own folder with {option('output')}."
            notes.note(Place(str(output / name)), f"this replaces {what}", remedy)
        return {output / name: printed.pages for name, printed in pdfs.items()}

    def next_as_json(self) -> dict[str, Any]:
        """Return what the JSON gains with the next battle's pack."""
        if not self.engagement:
            return {}
        forces = [
            {
                "army": force.army.name,
                "points": force.points,
                "units": [{"name": unit.name, "figures": unit.count} for unit in force.roster.units],
                "changed": [unit.name for unit in changed_units(force)],
            }
            for force in self.engagement.forces
        ]
        title = self.engagement.scenario.title.text
        return {"pack": {"scenario": title, "forces": forces, "result": "\n".join(self.result_lines())}}
