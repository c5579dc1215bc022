"""The tutorial quotes the example exactly, and the list of public modules is complete."""

import re
from pathlib import Path

from cabinet.testing.imports import public_names

ROOT = Path(__file__).parents[3]
DOCS = ROOT / "docs"


def test_every_listing_in_the_tutorial_is_part_of_the_example():
    tutorial = (DOCS / "making-a-game.md").read_text(encoding="utf-8")
    listings = re.findall(r"\]\(([^)\n]+)\):\n\n```(?:python|toml)\n(.*?)```", tutorial, re.DOTALL)
    assert len(listings) == len(re.findall("```(python|toml)", tutorial)) > 0
    for path, listing in listings:
        assert listing in (DOCS / path).read_text(encoding="utf-8")


def test_the_public_modules_are_those_in_the_manual():
    rows = re.findall(r"(?m)^\| `([\w.]+)` \|(.*?)\|", (DOCS / "public-api.md").read_text(encoding="utf-8"))
    listed = {f"{package}.{name}" for package, names in rows for name in re.findall(r"\w+", names)}
    files = (file.relative_to(ROOT) for package in ("cabinet", "sfx") for file in (ROOT / package).rglob("*.py"))
    modules = (".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files)
    assert {module for module in modules if public_names(module)} == listed
