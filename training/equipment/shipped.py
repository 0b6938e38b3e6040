"""Reads the equipment types and gym presets that ship in equipment.toml."""

import tomllib
from pathlib import Path

_DATA = tomllib.loads(Path(__file__).with_name("equipment.toml").read_text(encoding="utf-8"))

EQUIPMENT_TYPES: dict[str, str] = _DATA["types"]
PRESET_INVENTORIES: dict[str, dict[str, int]] = _DATA["presets"]
PRESETS = {
    "full-gym": "Full gym",
    "home-barbell": "Barbell and rack",
    "home-dumbbells": "Home dumbbells",
    "bodyweight": "Bodyweight",
}
