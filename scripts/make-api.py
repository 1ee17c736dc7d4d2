#!/usr/bin/env python3
"""Writes docs/api.md from the public headers and their comments."""

import argparse
import re
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HEADERS = ROOT / "engine/include/orrery"
PAGE = ROOT / "docs/api.md"

PREFACE = """\
# API reference

`#include <orrery.h>` brings in all of these headers. `scripts/make-api.py` writes this page from
their comments.

Units are pixels, radians and seconds, and y points down. A function is `orr_NOUN_VERB` and takes
its noun first; a getter has no verb. `create` pairs with `destroy`, and `open` or its short form
`load` with `release`. A field of a descriptor that is left zero has a sensible default.
"""

# Lines that serve the compiler and the formatter rather than the reader.
PLUMBING = re.compile(r"\s*(#(?!define ORR_)|// clang-format|ORR_BEGIN|ORR_END)")
CONDITIONAL = re.compile(r"^#if(def)? .*?^#endif\n", re.MULTILINE | re.DOTALL)
FUNCTION = re.compile(r"(?!typedef|#|enum).*?\b(orr_\w+)\(", re.DOTALL)


@dataclass
class Entry:
    """Declarations and the comment above them."""

    comment: str
    code: str


def split_entries(text: str) -> list[Entry]:
    """Cuts a header into entries. The first is the header's own comment, with no code."""
    entries = []
    for paragraph in CONDITIONAL.sub("", text).split("\n\n"):
        lines = [line for line in paragraph.splitlines() if not PLUMBING.match(line)]
        comment = "\n".join(line[4:] for line in lines if line.startswith("///"))
        code = "\n".join(line for line in lines if not line.startswith("///"))
        if comment or code:
            entries.append(Entry(comment, code))
    return entries


def one_line(text: str) -> str:
    """Fits text into a cell of a table."""
    return " ".join(text.split()).replace("|", "\\|")


def function_row(entry: Entry) -> str:
    signature = re.split(r" \{| ORR_PRINTF|;", entry.code)[0].removeprefix("static inline ")
    return f"| `{one_line(signature)}` | {one_line(entry.comment)} |"


def type_block(entry: Entry) -> str:
    # Not marked as C, since the tests compile each such block after the header that it repeats.
    return f"{entry.comment}\n\n```h\n{entry.code.replace('///<', '//')}\n```"


def section(header: Path, entries: list[Entry]) -> str:
    """One header: its comment, its types and constants, and a table of its functions."""
    about, *declared = entries
    link = f"[`<orrery/{header.name}>`](../{header.relative_to(ROOT).as_posix()})"
    parts = [f"## {header.stem}", link, about.comment]
    parts += [type_block(entry) for entry in declared if not FUNCTION.match(entry.code)]
    rows = [function_row(entry) for entry in declared if FUNCTION.match(entry.code)]
    if rows:
        parts.append("\n".join(["| Function | Description |", "| --- | --- |", *rows]))
    return "\n\n".join(parts)


def make_page() -> str:
    index = ["| Header | Subject |", "| --- | --- |"]
    sections = []
    for header in sorted(HEADERS.glob("*.h")):
        entries = split_entries(header.read_text(encoding="utf-8"))
        for entry in entries:
            if not entry.comment:
                sys.exit(f"{header}: no comment above: {entry.code.splitlines()[0]}")
        subject = re.split(r"[.:](?: |$)", one_line(entries[0].comment))[0]
        index.append(f"| [{header.stem}](#{header.stem}) | {subject} |")
        sections.append(section(header, entries))
    return "\n\n".join([PREFACE.rstrip(), "\n".join(index), *sections]) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only fail if it is out of date")
    check = parser.parse_args().check
    page = make_page()
    if not check:
        PAGE.write_bytes(page.encode())
    elif not PAGE.exists() or PAGE.read_text(encoding="utf-8") != page:
        sys.exit("docs/api.md differs from the headers; run scripts/make-api.py")


if __name__ == "__main__":
    main()
