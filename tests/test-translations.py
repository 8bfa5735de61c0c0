#!/usr/bin/env python3
"""Check that each language in po/LINGUAS translates just the strings that the source has now. Prints TAP."""
import subprocess
import sys
import tempfile
from pathlib import Path

import tap

ROOT = Path(__file__).resolve().parent.parent
PATTERNS = ["src/**/*.[ch]", "ui/*.ui", "data/*.desktop.in", "data/*.xml.in", "data/*.gschema.xml"]
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dcgettext:2", "g_dngettext:2,3", "g_dpgettext2:2c,3"]


def run(*words):
    return subprocess.run(words, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def entries(kind, catalogue):
    """The lines of those entries, without the header."""
    return run("msgattrib", kind, catalogue).partition("\n\n")[2].splitlines()


def listed(name):
    return [line for line in (ROOT / "po" / name).read_text().splitlines() if line and not line.startswith("#")]


def extract(template):
    """Write the template from every source file, listed or not, and return those that have strings."""
    sources = sorted(str(path.relative_to(ROOT)) for pattern in PATTERNS for path in ROOT.glob(pattern))
    run("xgettext", "--from-code=UTF-8", "--add-location=file", *(f"--keyword={word}" for word in KEYWORDS),
        "--output", template, *sources)
    lines = template.read_text(encoding="utf-8").splitlines()
    return {name for line in lines if line.startswith("#: ") for name in line.split()[1:]}


def check_language(language, template):
    catalogue, merged = f"po/{language}.po", template.with_name(f"{language}.po")
    # Merging makes unused entries obsolete, and tells afresh which strings are formats.
    run("msgmerge", "--quiet", "--no-fuzzy-matching", "--output-file", merged, catalogue, template)
    compiled = subprocess.run(["msgfmt", "--check", "--output-file", merged.with_suffix(".mo"), merged],
                              capture_output=True, encoding="utf-8")
    return {
        f"{language}/none-missing": entries("--untranslated", merged),
        f"{language}/none-fuzzy": entries("--only-fuzzy", merged),
        f"{language}/none-obsolete": entries("--only-obsolete", merged),
        f"{language}/formats-agree": compiled.stderr.splitlines() if compiled.returncode else [],
    }


def main():
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder) / "batten.pot"
        cases = {"sources-listed": [f"{name} is not in po/POTFILES"
                                    for name in sorted(extract(template) - set(listed("POTFILES")))]}
        for language in listed("LINGUAS"):
            cases |= check_language(language, template)
    return tap.report("translations", cases)


if __name__ == "__main__":
    sys.exit(main())
