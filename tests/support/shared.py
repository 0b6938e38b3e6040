"""Real exports and reference data live beside the checkout; tests skip where they are absent."""

from pathlib import Path

import pytest

SHARED = Path(__file__).parents[3] / "shared"
EXPORTS = SHARED / "exports"

needs_shared = pytest.mark.skipif(not EXPORTS.is_dir(), reason="../shared is not present")
