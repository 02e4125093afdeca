"""Sizes past which input is refused quickly, so that no file can exhaust the machine."""

FILE_BYTES = 10 * 1024 * 1024
UNPACKED_BYTES = 100 * 1024 * 1024
SHEET_CELLS = 2_000_000
WORKBOOK_CELLS = 20_000_000
UNITS = 20_000
LIST_LINES = 50_000
"""Lines in a typed list, not counting empty ones."""
FIGURES = 500
COPIES = 100
POINTS = 10_000_000
WEAPON_COUNT = 100
CHARACTERS = 20_000
"""Characters in one value."""
DEPTH = 30
"""Levels of nesting in a file."""
VALUES = 1_000_000
"""Values in a file, with its aliases expanded."""
FEWEST_SIDES = 2
MOST_SIDES = 100
WEAPON_SHOTS = 100
FIRERS = 100
QUESTION_SHOTS = 1_000
TABLE_CELLS = 8_000
"""Chances in one printed table of odds."""
PHOTO_PIXELS = 120_000_000
TURNS = 30
BATTLES = 200
CAMPAIGN_ARMIES = 20
"""Armies on one side of a campaign."""
CAMPAIGN_UNITS = 200
CAMPAIGN_GAMES = 500
TABLE_INCHES = 144
TERRAIN = 60
MARKERS = 12
USUAL_GAMES = 400
FORECAST_GAMES = 60
"""How often a forecast usually plays each battle."""
GAMES = 100_000
LEAGUE_ARMIES = 20
GAME_FIGURES = 200
GAME_WEAPONS = 1_000
LINK_CHARACTERS = 20_000
"""Characters in a link, after the editor's address."""
LINK_BYTES = 200_000
"""What a link may unpack to."""
LINK_UNITS = 200
QR_CHARACTERS = 1_400
"""The longest link that is given a QR code. A phone cannot be trusted to scan a denser one."""
FORMAT = 1
"""The newest version of the file format that this kitgen reads."""
