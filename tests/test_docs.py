"""The links in the README and the docs lead somewhere, and so do the pages that the code names."""

import re

from tests.support.installation import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SOURCE_FOLDERS = ["benchmarks", "config", "deploy", "recommendations", "recovery", "training"]


def text_of(path):
    return path.read_text(encoding="utf-8")


def links_in(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        yield (page.parent / name).resolve() if name else page, anchor


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        (page.name, target.name, anchor)
        for page in PAGES
        for target, anchor in links_in(page)
        if not target.exists() or (anchor and anchor not in anchors_in(target))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    readme, *pages = PAGES
    assert set(pages) - {target for target, _ in links_in(readme)} == set()


def test_the_pages_that_the_source_names_exist():
    named = {
        name
        for folder in SOURCE_FOLDERS
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".toml", ".service")
        for name in re.findall(r"docs/[\w/]+\.md", text_of(path))
    }
    assert named
    assert {name for name in named if not (ROOT / name).exists()} == set()
