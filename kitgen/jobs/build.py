"""Builds a kit for each army. Pieces are rendered by workers; only this process joins and writes."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass
from pathlib import Path

from kitgen.core.problems import Invalid, KitgenError, Place, Problems, option
from kitgen.core.words import Vocabulary
from kitgen.jobs import batch
from kitgen.jobs.links.armies import link_to_print
from kitgen.jobs.loading.armies import Army, load_armies
from kitgen.jobs.loading.roster_files import default_paths
from kitgen.jobs.loading.settings import Settings, load_settings, read_parts, settings_files
from kitgen.jobs.output.atomic_write import write_files
from kitgen.jobs.output.claims import claimed
from kitgen.jobs.output.freshness import Freshness, content_digest
from kitgen.jobs.output.index import Delivery, write_index
from kitgen.jobs.output.leftovers import clear_output
from kitgen.jobs.output.results import Build, Kit
from kitgen.jobs.output.stale import stale_pictures
from kitgen.jobs.render.glyphs import army_texts, glyph_warnings
from kitgen.jobs.render.kit import (
    KIT,
    PIECES,
    RENDERING_ORDER,
    STEMS,
    Rendered,
    Task,
    estimated_seconds,
    join_kit,
    render_task,
)
from kitgen.jobs.render.parts import PARTS, Request, picks_card

ShowProgress = Callable[[str, int], AbstractContextManager[Callable[[str], None]]]
"""Takes a label and the number of steps, and yields what to call after each step."""

_LEAST_SECONDS_PER_WORKER = 1.0
"""The least work that repays starting a process."""


@dataclass(frozen=True)
class _KitOrder:
    """The work for one army's kit. Tasks with equal keys give equal bytes, so a build does them only once."""

    army: Army
    request: Request
    tasks: dict[Hashable, Task]
    stems: Sequence[str]
    warnings: int


@dataclass(frozen=True)
class _MadePiece:
    """A rendered piece of a kit, as a worker hands it back."""

    rendered: Rendered
    content: str
    """Its `content_digest`."""


def _no_progress(label: str, total: int) -> AbstractContextManager[Callable[[str], None]]:
    return nullcontext(lambda note: None)


def build_kits(
    paths: Sequence[str | Path] = (),
    output: Path = Path("output"),
    *,
    rules: str | Path | None = None,
    only: Sequence[str] = (),
    units: Sequence[str] = (),
    flags: Mapping[str, object] | None = None,
    workers: int = 1,
    progress: ShowProgress = _no_progress,
) -> Build:
    """Write a kit for each roster at `paths`, and the index page that lists them.

    A bad roster is reported in the result, and does not stop the others. `only` and `units` pick the parts
    and the cards to make, `flags` are the typed print options, and `workers` is the most processes to use.
    """
    try:
        stems = read_parts(only, Vocabulary("part", STEMS)) or (["cards"] if units else STEMS)
    except Invalid as wrong:
        raise wrong.at(Place(option("only"))) from None
    clear_output(output)
    loaded = load_armies(paths or default_paths(), rules)
    build = Build(failed=loaded.failed, touched=loaded.touched, units=tuple(units))
    problems = Problems()
    problems.add(*loaded.problems)
    armies = _armies_with_units(loaded.armies, units, problems) if units else loaded.armies
    orders = list(_plan_kits(armies, stems, units, flags or {}, build, problems))
    deliveries = []
    try:
        for delivery in _render_and_write(orders, output, workers, progress, build, problems):
            deliveries.append(delivery)
            build.kits.append(delivery.kit)
    except KitgenError as error:
        problems.add(*error.problems)
    if build.kits:
        build.index = write_index(output, deliveries, build, problems)
    build.problems = list(problems)
    return build


def _has_unit(army: Army, typed: str) -> bool:
    return any(picks_card(typed, u.name, letter) for u in army.roster.units for letter in u.letters)


def _armies_with_units(armies: Sequence[Army], units: Sequence[str], problems: Problems) -> list[Army]:
    """Return the armies that have any of these units. If no army has one, report that and return none."""
    unknown = [typed for typed in units if armies and not any(_has_unit(army, typed) for army in armies)]
    for typed in unknown:
        names = dict.fromkeys(unit.name for army in armies for unit in army.roster.units)
        problems.add(*Vocabulary("unit", names).unknown(typed).at(Place(option("unit"))).problems)
    return [] if unknown else [army for army in armies if any(_has_unit(army, typed) for typed in units)]


def _plan_kits(
    armies: Sequence[Army],
    stems: Sequence[str],
    units: Sequence[str],
    flags: Mapping[str, object],
    build: Build,
    problems: Problems,
) -> Iterator[_KitOrder]:
    """Yield the work for each army. An army whose settings or fonts are bad is reported, and left out."""
    pieces = [piece for piece in RENDERING_ORDER if piece in stems or KIT in stems]
    by_folder: dict[Path, Settings] = {}
    reading_warnings = _warnings_by_folder(armies, problems)
    for army in armies:
        folder = army.source.parent
        build.touched.update(settings_files(folder))
        try:
            if folder not in by_folder:
                by_folder[folder] = load_settings(folder, flags, cards="cards" in pieces)
            settings = by_folder[folder]
            build.touched.update(settings.options.theme.fonts)
            link, unlinked = link_to_print(army, settings.site)
            unprintable = [*settings.warnings, *glyph_warnings(army_texts(army), settings.options)]
        except KitgenError as error:
            _record_failure(army, error, build, problems)
            continue
        problems.add(*unprintable, *(unlinked if "army" in pieces else ()))
        tasks: dict[Hashable, Task] = {}
        own_units = tuple(typed for typed in units if _has_unit(army, typed))
        request = Request(army.edition, settings.options, (army.roster,), units=own_units, link=link)
        for piece in pieces:
            if PARTS[piece].rules_only:
                shared = request.without_armies(piece)
                key = piece, army.edition.rules, settings.options, shared.special_rules, shared.unit_count
                tasks[key] = Task(piece, shared)
            else:
                tasks[piece, army.folder] = Task(
                    piece, request, settings.dpi if settings.png else None, settings.tts
                )
        yield _KitOrder(army, request, tasks, stems, len(unprintable) + reading_warnings[army.folder])


def _warnings_by_folder(armies: Sequence[Army], problems: Problems) -> Counter[str]:
    """Count the warnings about each army, by the name of its kit's folder.

    Where a file holds several rosters, a warning counts for the last that starts above it.
    """

    def sheet(place: Place) -> tuple[str, str]:
        return place.file, place.cell.rpartition("!")[0]

    counts: Counter[str] = Counter()
    for place in (problem.place for problem in problems if problem.severity == "warning"):
        beside = [army for army in armies if sheet(army.roster.place) == sheet(place)]
        above = [army for army in beside if army.roster.place.line <= place.line]
        counts.update(army.folder for army in above[-1:] or beside)
    return counts


def _record_failure(army: Army, error: KitgenError, build: Build, problems: Problems) -> None:
    problems.add(*error.problems)
    build.failed.append(army.roster.name)


def _render_and_write(
    orders: Sequence[_KitOrder],
    output: Path,
    workers: int,
    progress: ShowProgress,
    build: Build,
    problems: Problems,
) -> Iterator[Delivery]:
    """Render all the orders' pieces, and write and yield each kit as soon as its own are ready."""
    distinct = {key: task for order in orders for key, task in order.tasks.items()}
    last_use = {key: order for order in orders for key in order.tasks}
    ready: dict[Hashable, _MadePiece | KitgenError] = {}
    workers = _workers_for(distinct.values(), workers)
    with (
        progress("Building", len(distinct)) as advance,
        closing(
            batch.map_in_order(_make_piece, distinct.values(), workers, first_here=len(orders) == 1)
        ) as results,
    ):
        for order in orders:
            made = {}
            for key, task in order.tasks.items():
                if key not in ready:
                    ready[key] = next(results)
                    advance(f"{order.army.roster.name}: {task.piece}")
                made[task.piece] = ready.pop(key) if last_use[key] is order else ready[key]
            try:
                yield _write_kit(order, _pieces_or_raise(made), output, build.touched)
            except KitgenError as error:
                _record_failure(order.army, error, build, problems)


def _make_piece(task: Task) -> _MadePiece | KitgenError:
    """Render one piece, in a worker. Its digest is taken here too, while its odds are still cached."""
    rendered = render_task(task)
    if isinstance(rendered, KitgenError):
        return rendered
    return _MadePiece(rendered, content_digest(task.piece, task.request))


def _workers_for(tasks: Collection[Task], most: int) -> int:
    """Return how many workers, up to `most`, these tasks are worth starting."""
    most = min(most, len(tasks))
    return min(most, int(sum(map(estimated_seconds, tasks)) / _LEAST_SECONDS_PER_WORKER)) if most > 1 else 1


def _pieces_or_raise(made: Mapping[str, _MadePiece | KitgenError]) -> dict[str, _MadePiece]:
    """Return a kit's pieces in their usual order, or raise the errors of all that failed."""
    errors = [one for one in made.values() if isinstance(one, KitgenError)]
    if errors:
        raise KitgenError(problem for error in errors for problem in error.problems)
    return {piece: one for piece in PIECES if isinstance(one := made.get(piece), _MadePiece)}


def _write_kit(
    order: _KitOrder, pieces: Mapping[str, _MadePiece], output: Path, inputs: Iterable[Path]
) -> Delivery:
    """Write one army's PDFs and pictures into its folder, with the joined kit.pdf if that is wanted."""
    made = {piece: one.rendered for piece, one in pieces.items()}
    roster, imprint, options = order.army.roster, order.army.edition.rules.imprint, order.request.options
    pdfs = {piece: one.printed for piece, one in made.items() if piece in order.stems}
    if KIT in order.stems:
        pdfs[KIT] = join_kit({piece: one.printed for piece, one in made.items()}, order.request)
    folder = output / order.army.folder
    pictures = made["cards"].pictures if "cards" in made else {}
    files = {f"{stem}.pdf": pdf.data for stem, pdf in pdfs.items()} | dict(pictures)
    freshness = Freshness(order.request, {piece: one.content for piece, one in pieces.items()})
    with claimed(folder):
        # A reprint of some units leaves the others' pictures alone.
        stale = [] if order.request.units else stale_pictures(folder, pictures)
        write_files(folder, files, inputs, stale=stale)
    kit = Kit(
        roster.name,
        imprint,
        roster.faction.colour,
        folder,
        {stem: pdf.pages for stem, pdf in pdfs.items()},
        tuple(folder / name for name in pictures),
        order.warnings,
        options,
        made["cards"].preview if "cards" in made else b"",
    )
    return Delivery(
        kit, {stem: freshness.digests_of(stem, pdf.data) for stem, pdf in pdfs.items()}, freshness
    )
