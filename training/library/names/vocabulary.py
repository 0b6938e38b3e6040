"""The English of exercise names. Every word here is singular, as plain_words leaves it."""

_OTHER_WAYS_TO_SAY = {
    "barbell": "bb, olympic bar",
    "dumbbell": "db, dumbell, dumb bell, single dumbbell",
    "kettlebell": "kb, kettle bell",
    "bodyweight": "bw, body weight",
    "ezbar": "ez, ez bar, ez barbell, ez curl bar, e z bar, curl bar, sz bar",
    "trapbar": "trap bar, hex bar",
    "smith": "smith machine",
    "machine": "plate loaded, machine plate, hammer strength, hammerstrength, iso lateral, "
    "isolateral, iso, leverage, lever, selectorized, pin loaded, nautilu, cybex, technogym, "
    "life fitness",
    "cable": "pulley",
    "band": "banded, resistance band, handle band, loop band, mini band",
    "suspension": "trx, ring, suspended",
    "stability ball": "swiss ball, exercise ball, physio ball, fitball",
    "medicine ball": "med ball",
    "single": "one arm, 1 arm, single arm, one armed, one hand, single hand, unilateral, sa",
    "single leg": "one leg, 1 leg, one legged, single legged, sl",
    "seated": "sitting",
    "kneeling": "knelt",
    "reverse lunge": "backward lunge, back lunge, rear lunge",
    "lying": "laying, supine",
    "bent": "bent over, bentover",
    "close": "narrow, closed, cg",
    "neutral": "hammer grip, parallel grip, v grip, v bar, mag grip, palm in",
    "underhand": "supinated, supinating, palm up",
    "overhand": "pronated, palm down",
    "pause": "paused",
    "incline": "inclined, low incline, high incline",
    "decline": "declined",
    "assisted": "assist, assistance",
    "supported": "chest supported, chest support",
    "high": "high to low, up to down",
    "low": "low to high, down to up",
    "overhead": "oh, over head",
    "overhead press": "ohp, military press, strict press",
    "behind neck": "btn",
    "bench press": "bp",
    "close bench press": "cgbp",
    "deadlift": "dl, dead lift",
    "romanian deadlift": "rdl",
    "stiff": "stiff leg, stiff legged",
    "stiff deadlift": "sldl, straight leg deadlift, straight legged deadlift",
    "bulgarian split squat": "bss, rfess",
    "glute ham raise": "ghr",
    "pullup": "pull up",
    "chinup": "chin up",
    "pushup": "push up, press up",
    "situp": "sit up",
    "stepup": "step up",
    "getup": "get up",
    "pulldown": "pull down",
    "pushdown": "push down, press down, pressdown",
    "pullover": "pull over",
    "kickback": "kick back",
    "rollout": "roll out",
    "crossover": "cross over",
    "skullcrusher": "skull crusher, skull",
    "hyperextension": "hyper extension, hyper",
    "woodchop": "wood chop, wood chopper, woodchopper, wood cutter",
    "pecdeck": "pec deck, pec dec, peck deck",
    "tbar": "t bar",
    "hang": "high hang, low hang",
    "fly": "flye",
    "extension": "ext",
    "abduction": "abductor",
    "adduction": "adductor",
    "lateral raise": "lat raise",
    "tricep": "tri",
    "calf": "calve",
    "chest": "pec, pectoral",
    "delt": "deltoid",
    "ab": "abdominal",
    "hamstring": "ham",
    "quad": "quadricep",
    "hip thrust": "hip thruster",
    # Phrases whose words would mean something else apart.
    "": "each side, per side, each arm, each leg, each hand, per hand, both arm, straight bar, "
    "drop set, back off, touch and go, no feet, below knee, above knee, below parallel, "
    "heel elevated, elevated heel, bottom half, safety bar, safety squat bar, full rom, "
    "full range, lean away, bar grip, two arm, two hand, double arm",
}

SYNONYMS = {
    tuple(phrase.split()): tuple(standard.split())
    for standard, phrases in _OTHER_WAYS_TO_SAY.items()
    for phrase in phrases.split(", ")
}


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

# Words that say nothing about which muscles work.
FILLER = _words(
    "a an the and with w on in of at to for using grip stance handle attachment bar exercise "
    "weighted weight heavy light easy tempo slow eccentric explosive speed strict cheat controlled "
    "flat regular normal standard conventional classic traditional competition comp basic "
    "alternating alternate alt double dual bilateral left right mixed medium "
    "set rep x s sec second min kg lb degree amrap dropset superset backoff volume max partial "
    "atg deep full half belted beltless strap chain home gym new old variation ssb leaning lean "
    "two from block pin hold isometric pulse kipping version style a2g converging diverging"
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
VAGUE_MOVEMENTS = frozenset({_words("press"), _words("kickback")})

# In order: a name with all the words on the left, anywhere, has those on the right instead.
EQUIVALENTS = tuple(
    (_words(said), _words(meant))
    for said, meant in (
        ("incline leg press", "leg press"),
        ("shoulder press", "overhead press"),
        ("military", "overhead press"),
        ("chest press", "bench"),
        ("bench press", "bench"),
        ("incline press", "incline bench"),
        ("decline press", "decline bench"),
        ("hammer bench", "bench"),
        ("hammer row", "row machine"),
        ("hammer pulldown", "pulldown machine"),
        ("hammer overhead press", "overhead press neutral"),
        ("bench fly", "fly"),
        ("bench curl", "curl"),
        ("incline bench row", "incline row"),
        ("crossover", "fly cable"),
        ("butterfly", "fly machine"),
        ("pecdeck", "fly machine"),
        ("lower chest fly", "decline fly"),
        ("upper chest fly", "incline fly"),
        ("chest fly", "fly"),
        ("rear delt", "rear"),
        ("rear lateral", "rear"),
        ("rear raise", "reverse fly"),
        ("rear fly", "reverse fly"),
        ("bent fly", "reverse fly"),
        ("bent lateral raise", "reverse fly"),
        ("side lateral", "lateral raise"),
        ("side delt raise", "lateral raise"),
        ("side raise", "lateral raise"),
        ("shoulder lateral", "lateral"),
        ("delt raise", "raise"),
        ("shoulder front", "front"),
        ("shoulder shrug", "shrug"),
        ("arnold overhead", "arnold"),
        ("lat pulldown", "pulldown"),
        ("front pulldown", "pulldown"),
        ("lat pullover", "pullover"),
        ("tricep pushdown", "pushdown"),
        ("incline tricep extension", "skullcrusher"),
        ("decline tricep extension", "skullcrusher"),
        ("incline skullcrusher", "skullcrusher"),
        ("decline skullcrusher", "skullcrusher"),
        ("tricep skullcrusher", "skullcrusher"),
        ("bicep curl", "curl"),
        ("arm curl", "curl"),
        ("forearm curl", "wrist curl"),
        ("wrist flexion", "wrist curl"),
        ("wrist extension", "reverse wrist curl"),
        ("overhand curl", "reverse curl"),
        ("hamstring curl", "leg curl"),
        ("nordic leg", "nordic"),
        ("quad extension", "leg extension"),
        ("back squat", "squat"),
        ("bulgarian squat", "bulgarian split squat"),
        ("glute thrust", "hip thrust"),
        ("hip abduction", "abduction"),
        ("hip adduction", "adduction"),
        ("heel raise", "calf raise"),
        ("hyperextension", "back extension"),
        ("ab crunch", "crunch"),
        ("farmer carry", "farmer walk"),
    )
)

KNOWN_WORDS = frozenset[str]().union(
    EQUIPMENT, FILLER, STYLES, *SYNONYMS, *SYNONYMS.values(), *(said for said, _ in EQUIVALENTS)
)
