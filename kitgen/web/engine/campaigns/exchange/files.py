"""The operations that start, copy, download and delete campaigns."""

import posixpath
import secrets

from kitgen.reading.bundles import BUNDLE_ENDING, pack_zip
from kitgen.web.engine.armies.exchange import Copier
from kitgen.web.engine.campaigns.exchange.copying import CampaignCopier, with_name
from kitgen.web.engine.campaigns.exchange.shapes import SHAPES
from kitgen.web.engine.campaigns.library import campaigns_in, free_name, name_even_if_broken
from kitgen.web.engine.campaigns.outline import Outline
from kitgen.web.engine.messages import Arguments, Json, choice, download, malformed
from kitgen.web.engine.saving.plain import as_yaml
from kitgen.web.engine.session import SAMPLE_PREFIX, Session, sample_session, slug
from kitgen.web.engine.workspace import MemoryWorkspace

_SMALLEST_SEED = 10**8


def campaign_starts(session: Session, _: Arguments) -> Json:
    """Return what a new campaign can start from: the ready shapes, and the samples."""
    samples = [
        choice(SAMPLE_PREFIX + one.file, one.name, f"A sample with its armies, {len(one.results)} games in.")
        for one in campaigns_in(sample_session())
    ]
    return {"starts": [*(choice(key, shape.label, shape.help) for key, shape in SHAPES.items()), *samples]}


def create_campaign(session: Session, arguments: Arguments) -> Json:
    """Write a new campaign from a `start`, and return its file."""
    holder, start = session.locate(arguments.text("start"))
    if holder is not session:
        sample = Outline(holder.document(start))
        label = f"Make {sample.name}"
        file = CampaignCopier(session, holder, sample, Copier(session, holder, label)).copy(label)
    elif start in SHAPES:
        name = free_name(session, "My campaign")
        # The seed also tells this campaign from another club's of the same name.
        seed = str(_SMALLEST_SEED + secrets.randbelow(9 * _SMALLEST_SEED))
        text = as_yaml({"name": name, "seed": seed} | SHAPES[start].values())
        session.actions.create(file := session.free_name(name), text.encode(), f"Make {name}")
    else:
        raise malformed("start")
    return {"file": file, "history": None}


def copy_campaign(session: Session, arguments: Arguments) -> Json:
    """Copy a campaign into a new file, with the same armies, and return that file."""
    outline = Outline(session.document(arguments.text("file")))
    name, (folder, base) = free_name(session, outline.name, "copy"), posixpath.split(outline.file)
    file = session.free_name(name, posixpath.splitext(base)[1], folder)
    session.actions.create(file, with_name(outline.document, name).data, f"Copy {outline.name}")
    return {"file": file, "history": None}


def download_campaign(session: Session, arguments: Arguments) -> Json:
    """Return a campaign with all that it names, as a zip."""
    outline, parcel = Outline(session.document(arguments.text("file"))), Session(files := MemoryWorkspace())
    CampaignCopier(parcel, session, outline, Copier(parcel, session, "")).copy("")
    shown = {name: data for name, data in files.files.items() if not name.startswith(".")}
    return download(slug(outline.name) + BUNDLE_ENDING, "application/zip", pack_zip(shown))


def delete_campaign(session: Session, arguments: Arguments) -> Json:
    """Delete a campaign so that it can be restored. Its armies and scenarios stay."""
    file = arguments.text("file")
    session.actions.save(file, None, f"Delete {name_even_if_broken(session, file)}", restorable=True)
    return {"file": file}
