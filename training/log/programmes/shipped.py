"""The programmes that ship with Freshset, as the text of their files, by slug."""

from pathlib import Path

SHIPPED = {
    path.stem: path.read_text(encoding="utf-8")
    for path in sorted(Path(__file__).with_name("data").glob("*.toml"))
}
