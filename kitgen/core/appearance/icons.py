"""The names of the pictures that kitgen draws itself."""

SILHOUETTES = (
    "trooper", "squad", "leader", "gunner", "sniper", "heavy", "grenadier", "flamer", "crew",
    "jumper", "medic", "standard", "levy", "knight", "warrior", "swordsman", "spearman", "archer",
    "robed", "brute", "flier", "cavalry", "rider", "biker", "beast", "swarm", "monster", "dragon",
    "walker", "buggy", "skimmer", "tank", "artillery", "flyer", "robot",
)  # fmt: skip
LONG_NAMES = {
    "crew": "gun crew",
    "jumper": "jump trooper",
    "standard": "standard bearer",
    "robed": "robed leader",
    "flier": "winged flier",
    "flyer": "aircraft",
}
"""For the silhouettes that one word leaves unclear. The editor shows these, and a roster may use them."""
PATTERNS = ("chevrons", "hexes", "bricks", "scales", "stripes", "circuits", "diamonds", "waves", "rays")
