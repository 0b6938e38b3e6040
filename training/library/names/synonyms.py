"""Abbreviations, slang and makers' names. Every word is singular, as plain_words leaves it."""

# Both sides are the same thing. A phrase that says more than its left side belongs in _KINDS_OF.
_OTHER_WAYS_TO_SAY = {
    "barbell": "bb",
    "dumbbell": "db, dumbell, dumb bell",
    "kettlebell": "kb, kettle bell",
    "bodyweight": "bw, body weight",
    "ezbar": "ez, ez bar, ez barbell, ez curl bar, easy bar, z bar, w bar, e z bar, sz bar",
    "trapbar": "trap bar, hex bar",
    "smith": "smith machine",
    "machine": "resistance machine",
    "cable": "pulley",
    "band": "banded, resistance band",
    "suspension": "suspended",
    "stability ball": "swiss ball, exercise ball, physio ball, fitball",
    "medicine ball": "med ball",
    "single": "one arm, 1 arm, single arm, one armed, one hand, single hand, unilateral, sa, "
    "1 armed, 1 hand, one handed, uni",
    "single leg": "one leg, 1 leg, one legged, single legged, sl",
    "seated": "sitting",
    "kneeling": "knelt, on knee",
    "reverse": "revers",
    "wide": "wide hand",
    "reverse lunge": "backward lunge, back lunge, rear lunge",
    "lying": "laying, supine",
    "bent": "bent over, bentover",
    "close": "narrow, closed, cg, short grip, close hand",
    "neutral": "hammer grip, parallel grip, natural grip, palm in",
    "underhand": "supinated, supinating, palm up",
    "overhand": "pronated, palm down",
    "incline": "inclined, inc, incl",
    "decline": "declined, decl",
    "assisted": "assist, assistance, counterweight, counterbalanced, gravitron",
    "high": "high to low, up to down",
    "low": "low to high, down to up",
    "overhead": "oh, over head",
    "overhead press": "ohp",
    "behind neck": "btn",
    "bench press": "bp",
    "close bench press": "cgbp",
    "deadlift": "dl, dead lift, deadlifting",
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
    "skullcrusher": "skull crusher, skull, nose breaker",
    "hyperextension": "hyper extension, hyper, back raise",
    "woodchop": "wood chop, wood chopper, woodchopper, wood cutter, wood chopping",
    "pecdeck": "pec deck, pec dec, peck deck",
    "tbar": "t bar",
    "frontlever": "front lever",
    "backlever": "back lever",
    "jackknife": "jack knife",
    "clamshell": "clam shell, clam",
    "pallof": "palloff, core pallof, core palloff",
    "pause": "paused",
    "fly": "flye, flie",
    "extension": "ext, extention",
    "abduction": "abductor",
    "adduction": "adductor",
    "lateral raise": "lat raise",
    "tricep": "tri",
    "bicep": "bi",
    "squat": "squatting, sq",
    "bench": "benching",
    "jump": "jumping",
    "lunge": "lunging",
    "bosu": "bosu ball, balance trainer",
    "snatchgrip": "snatch grip",
    "slingshot": "sling shot",
    "landmine": "land mine",
    "deficit": "elevated platform",
    "clean jerk": "cnj, c j, cj",
    "handstand pushup": "hspu",
    "toe to bar": "ttb, t 2 b",
    "calf": "calve",
    "chest": "pec, pectoral",
    "delt": "deltoid",
    "ab": "abdominal",
    "hamstring": "ham",
    "quad": "quadricep",
    "hip thrust": "hip thruster",
}

# Bars, makers and ways of lifting that the library does not tell apart, though a lifter may.
_KINDS_OF = {
    "barbell": "olympic bar, swiss bar, football bar, cambered bar, axle, fat bar, buffalo bar",
    "barbell bench": "swiss bench, buffalo bench",
    "machine": "plate loaded, machine plate, hammer strength, hammerstrength, iso lateral, "
    "isolateral, iso, leverage, lever, selectorized, pin loaded, nautilu, cybex, technogym, "
    "life fitness, lifefitness, matrix, precor, panatta, prime, hoist, arsenal, atlanti, "
    "gym 80, star trac, mts, stack",
    "cable": "freemotion, free motion, functional trainer, keiser",
    "band": "handle band, loop band, mini band",
    "suspension": "trx, ring",
    "neutral": "v grip, v bar, v handle, triangle, mag grip",
    "incline": "low incline, high incline",
    "supported": "chest supported, chest support, bench supported",
    "overhead press": "military press, strict press",
    "split squat": "atg split squat, a 2 g split squat",
    "hang": "high hang, low hang",
    "rack pull": "block pull, pin pull",
    "pause": "dead stop",
    # Phrases whose words would mean something else apart.
    "": "felt good, each side, per side, each arm, each leg, each hand, per hand, both arm, "
    "straight bar, "
    "drop set, back off, touch and go, no feet, below knee, above knee, below parallel, "
    "heel elevated, elevated heel, bottom half, safety bar, safety squat bar, full rom, "
    "full range, lean away, bar grip, two arm, two hand, double arm, warm up set, top set, "
    "working set, "
    "rest pause, myo rep, each way, both leg, two leg, double leg, slant board, "
    "b stance, long length, one and a half, t shirt, d handle, body only, free weight, "
    "to failure, at home",
}

Phrases = dict[tuple[str, ...], tuple[str, ...]]


def _by_phrase(table: dict[str, str]) -> Phrases:
    return {
        tuple(phrase.split()): tuple(standard.split())
        for standard, phrases in table.items()
        for phrase in phrases.split(", ")
    }


EXACT_SYNONYMS = _by_phrase(_OTHER_WAYS_TO_SAY)
SYNONYMS = EXACT_SYNONYMS | _by_phrase(_KINDS_OF)
