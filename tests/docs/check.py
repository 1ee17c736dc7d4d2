"""Holds the docs to the tree. Usage: check.py names|links|tutorial"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("*/*.md")])
CODE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def prose(page: Path) -> str:
    return CODE.sub("", read(page))


def unknown_names() -> Iterator[str]:
    """A name that ends with an underscore stands for a family. One with two is internal.

    A name that starts with an underscore is the end of one.
    """
    headers = "".join(read(header) for header in ROOT.glob("engine/include/orrery/*.h"))
    known = set(re.findall(r"\w+", re.sub(r"//.*", "", headers)))
    for page in PAGES:
        for ending in re.findall(r"`(_[a-z][a-z_]+)`", prose(page)):
            if not any(word.endswith(ending) for word in known):
                yield f"{page}: no name ends with {ending}"
        for name in re.findall(r"`(orr_[a-z0-9][a-z0-9_]*|ORR_[A-Z0-9_]+)\b", prose(page)):
            family = name.endswith("_") and any(word.startswith(name) for word in known)
            if name not in known and not family:
                yield f"{page}: no header declares {name}"


def anchors(page: Path) -> set[str]:
    titles = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def broken_links() -> Iterator[str]:
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                yield f"{page}: the link to {link} leads nowhere"


def tutorial_differences() -> Iterator[str]:
    """The first block is a scaffold, which the last one replaces."""
    blocks = [code for kind, code in CODE.findall(read(ROOT / "docs/tutorial.md")) if kind == "c"]
    if "\n".join(blocks[1:]) != read(ROOT / "examples/planets.c"):
        yield "the C blocks of docs/tutorial.md, after the first, are not examples/planets.c"


CHECKS = {"names": unknown_names, "links": broken_links, "tutorial": tutorial_differences}

if __name__ == "__main__":
    sys.exit("\n".join(CHECKS[sys.argv[1]]()) or None)
