"""What the editor says of each edition, from that edition's own folder."""

from functools import cache

from kitgen.editions.registry import EDITIONS
from kitgen.web.engine.messages import Json
from kitgen.web.engine.saving.plain import Plain, parse
from kitgen.web.engine.session import samples


@cache
def guide(edition: str) -> Json:
    path = EDITIONS[edition].folder / "starters" / "editor.yaml"
    return dict(parse(path.read_text(encoding="utf-8"), path.name)[0])


def ready_rules(edition: str) -> dict[str, Plain]:
    """Our ready-made special rules, as a rules file would hold them."""
    return dict(samples().document(guide(edition)["ready_rules"]).values[0]["special_rules"])


def ready_rule_texts(edition: str) -> dict[str, str]:
    loaded = samples().rules(guide(edition)["ready_rules"]).edition
    return dict(loaded.rules.special_rules) if loaded else {}
