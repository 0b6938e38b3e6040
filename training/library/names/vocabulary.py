"""The English of exercise names. Every word here is singular, as plain_words leaves it."""

from training.library.names.equivalents import EQUIVALENTS
from training.library.names.synonyms import SYNONYMS


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# The equipment type that each word names; "machine" stands for any of them.
EQUIPMENT = {
    "barbell": "barbell",
    "dumbbell": "dumbbells",
    "kettlebell": "kettlebell",
    "ezbar": "ez-bar",
    "trapbar": "trap-bar",
    "smith": "smith-machine",
    "cable": "cable",
    "band": "bands",
    "plate": "plates",
    "suspension": "suspension-trainer",
    "machine": "machine",
    "bodyweight": "bodyweight",
}

# Beside the equipment on the left, that on the right only describes it or adds to it:
# a "cable machine", a "barbell with bands".
LOOSER_EQUIPMENT = {
    "barbell": _words("bands plates"),
    "machine": _words("bands plates"),
    "smith-machine": _words("barbell machine bands plates"),
    "cable": _words("machine barbell ez-bar"),
    "ez-bar": _words("barbell"),
    "trap-bar": _words("barbell"),
}

# No exercise uses these. They are known, so that they are not dropped as a remark.
OTHER_EQUIPMENT = _words("sandbag club mace keg flywheel")

# Words that say nothing about which muscles work.
FILLER = _words(
    "a an the and with w on in of at to for using grip stance handle attachment bar exercise "
    "weighted weight heavy light easy tempo slow eccentric explosive speed strict cheat controlled "
    "flat regular normal standard conventional classic traditional competition comp basic "
    "alternating alternate alt double dual bilateral left right mixed medium "
    "set rep x s sec second min kg lb degree amrap dropset superset backoff volume max partial "
    "atg deep full half belted beltless strap chain home gym new old variation ssb leaning lean "
    "two from block pin hold isometric pulse kipping version style felt feel bad angle "
    "converging diverging "
    "practice technique test pr rm rpe rir emom tabata cluster pyramid working warmup failure "
    "lengthened static isolated isolation focus focused bias biased staggered kickstand "
    "contralateral ipsilateral offset american olympic raw seat setting level pad cuffed "
    "unweighted loaded modified beginner advanced my per by only day week vest"
)

# Words that choose among the variations of one movement.
STYLES = _words(
    "seated standing lying kneeling bent single close wide neutral underhand rope pause deficit "
    "bulgarian supported horizontal walking overhand"
)

# A name may leave these out and still mean the exercise that has them.
UNSAID_STYLES = _words("seated standing bent single")

# Movements that train different muscles with different equipment: a cable kickback is for the
# triceps in one app and the glutes in another. They match only with nothing left to guess.
VAGUE_MOVEMENTS = frozenset(map(_words, ("press", "kickback", "glute", "ab", "incline")))

# Never all that is left after dropping a word: that word may be what names the muscle.
BARE_MOVEMENTS = _words("curl raise press fly extension row kickback pull machine")

# A whole name that means more than it says.
SHORTHANDS = {_words("calf"): _words("calf raise")}

# Left out, in this order, where the library has no such variation: they keep the main muscle.
DETAILS = tuple(
    map(
        _words,
        (
            "bosu",
            "stability ball",
            "medicine ball",
            "guillotine",
            "egyptian",
            "slingshot",
            "board",
            "snatchgrip",
            "zercher",
            "landmine",
            "cross body",
            "floor",
            "forward",
            "elevated",
            "negative",
            "straight",
            "vertical",
            "tall",
        ),
    )
)

# Details that are the load itself, and so still count as stated equipment when left out.
DETAIL_EQUIPMENT = {_words("landmine"): "landmine", _words("medicine ball"): "medicine-ball"}

# The last word of a name that is no strength work, whatever comes before it.
ACTIVITY_ENDINGS = _words("stretch stretching mobility mobilization yoga cardio pose")
# Activities that stay the same with any of these words; a "Dumbbell Rowing" does not.
ACTIVITY_SETTINGS = _words(
    "indoor outdoor stationary treadmill interval hiit easy light slow fast long morning evening "
    "min minute k km m mile zone class session"
)

KNOWN_WORDS = frozenset[str]().union(
    EQUIPMENT,
    OTHER_EQUIPMENT,
    FILLER,
    STYLES,
    ACTIVITY_ENDINGS,
    *DETAILS,
    *SYNONYMS,
    *SYNONYMS.values(),
    *(said for said, _ in EQUIVALENTS),
)
