"""The names of the pictures that kitgen draws itself."""

SILHOUETTES = (
    "trooper", "squad", "leader", "gunner", "sniper", "heavy", "grenadier", "flamer", "crew",
    "jumper", "medic", "standard", "levy", "knight", "warrior", "swordsman", "spearman", "archer",
    "robed", "brute", "flier", "cavalry", "rider", "biker", "beast", "swarm", "monster", "dragon",
    "walker", "buggy", "skimmer", "tank", "artillery", "flyer", "robot",
)  # fmt: skip
PATTERNS = ("chevrons", "hexes", "bricks", "scales", "stripes", "circuits", "diamonds", "waves", "rays")
