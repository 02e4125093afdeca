"""Says what a change would do to a campaign's results and armies, so that the player can be asked first."""

from collections.abc import Iterator

from kitgen.core.words import capitalise_first, count_with_noun
from kitgen.web.engine.campaigns.reading import Reading


def breakages(before: Reading, after: Reading) -> list[str]:
    """Return a sentence for each result that was sound and would not be."""
    if not before.loaded:
        return []
    if not after.loaded:
        return [f"{capitalise_first(one.cause)}." for one in after.faults if one.severity == "error"]
    waiting = len(after.results) - after.sound
    if waiting <= len(before.results) - before.sound:
        return []
    lines = [f"{capitalise_first(one.cause)}." for one in after.result_faults]
    later = f", and the {count_with_noun(waiting - 1, 'result')} after it," if waiting > 1 else ""
    return [*lines, f"Game {after.sound + 1}{later} would stay in the log, but not count until it is mended."]


def changes_to_armies(before: Reading, after: Reading) -> Iterator[str]:
    """Yield how each unit would stand differently today, and any other next battle."""
    if not (before.loaded and after.loaded):
        return
    was, now = before.loaded.war, after.loaded.war
    if was.campaign.current.name != now.campaign.current.name:
        yield f"The campaign stands at {now.campaign.current.name}, not {was.campaign.current.name}."
    for old, new in zip(was.armies, now.armies, strict=True):
        for one, other in zip(old.units, new.units, strict=True):
            changed = [
                f"{key} {getattr(one, key)} → {getattr(other, key)}"
                for key in ("figures", "experience", "promotions")
                if getattr(one, key) != getattr(other, key)
            ]
            if changed:
                yield f"{one.name} ({old.name}): {', '.join(changed)}"
