"""Makes the manual's pictures again from real output: python docs/make_pictures.py"""

import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw

DOCS = Path(__file__).resolve().parent
ROSTERS = DOCS.parent / "rosters"
GROUND = "#e4e7eb"
GAP = 22


def kitgen(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "kitgen", *map(str, arguments)], check=True, capture_output=True)


def page(pdf: Path, number: int, scale: float) -> Image.Image:
    picture: Image.Image = pypdfium2.PdfDocument(pdf)[number - 1].render(scale=scale).to_pil()
    return picture


def first_with(pdf: Path, *words: str) -> int:
    texts = (" ".join(each.get_textpage().get_text_range().split()) for each in pypdfium2.PdfDocument(pdf))
    return next(number for number, text in enumerate(texts, 1) if all(word in text for word in words))


def save_row(name: str, pictures: Sequence[Image.Image], corner: int) -> None:
    width = sum(picture.width + GAP for picture in pictures) + GAP
    row = Image.new("RGB", (width, max(picture.height for picture in pictures) + 2 * GAP), GROUND)
    left = GAP
    for picture in pictures:
        mask = Image.new("L", picture.size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *picture.size), corner, fill=255)
        row.paste(picture, (left, GAP), mask)
        left += picture.width + GAP
    row.save(DOCS / "pictures" / name, optimize=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        out = Path(name)
        jendari, baronor = ROSTERS / "jendari-collective.yaml", ROSTERS / "house-baronor.yaml"
        kitgen("build", ROSTERS, "--one-per-page", "-o", out)
        kitgen(
            "battle", jendari, baronor, "--scenario", ROSTERS / "examples" / "road-to-cabolt.yaml", "-o", out
        )
        kitgen("campaign", ROSTERS / "examples" / "invasion-of-goza.yaml", "-o", out)
        faces = (
            ("jendari-collective", "Great Dragon", "FIRES IN"),
            ("house-baronor", "Battle Tank", "FIRES IN"),
            ("house-baronor", "Battle Tank", "chances"),
            ("goza", "Hill Scouts", "SHOOT"),
        )
        decks = [(out / army / "cards.pdf", words) for army, *words in faces]
        save_row("cards.png", [page(pdf, first_with(pdf, *words), 2.4) for pdf, words in decks], 14)
        pieces = ("reference", "handout", "tracker", "odds")
        save_row("sheets.png", [page(out / jendari.stem / f"{piece}.pdf", 1, 0.8) for piece in pieces], 0)
        battle = out / "battle.pdf"
        night = [page(battle, first_with(battle, words), 1) for words in ("BRIEFING", "shoots at")]
        save_row("game-night.png", [*night, page(out / "campaign.pdf", 1, 1)], 0)


if __name__ == "__main__":
    main()
