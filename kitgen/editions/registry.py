"""The editions. The first is the default."""

from kitgen.core.edition import EditionSource
from kitgen.editions.might.edition import SOURCE as MIGHT
from kitgen.editions.polyhedral.edition import SOURCE as POLYHEDRAL

EDITIONS: dict[str, EditionSource] = {source.key: source for source in (POLYHEDRAL, MIGHT)}
