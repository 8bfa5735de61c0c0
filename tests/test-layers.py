#!/usr/bin/env python3
"""Check that each folder of src/ includes only the layers below it, and that no name has two meanings."""
import re
import sys
from pathlib import Path

import tap

# A layer may include these, and whatever they may include.
LAYERS = {
    "geom": [],
    "image": ["geom"],
    "raster": ["image"],
    "model": ["geom"],
    "formats": ["model"],
    "shade": ["model", "image"],
    "trace": ["shade"],
    "view": ["shade", "raster"],
    "paint": ["view"],
    "explain": ["view", "trace"],
    "output": ["formats", "explain", "paint"],
    "ops": ["formats"],
    "tools": ["ops", "view"],
    "cli": ["output", "ops"],
    "app": ["output", "tools"],
}
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])([^>"]+)', re.MULTILINE)
TOOLKIT = re.compile(r"(gtk|gdk|gsk)/|adwaita\.h")
FUNCTION = re.compile(r"^(?!static)\w[\w ]*[ *](bt_\w+)\([^;{]*\)\n\{", re.MULTILINE)
TYPE = re.compile(r"^(?:\} |struct )(Bt\w+)(?:;| \{)", re.MULTILINE)
# The tracer is compiled with one of two searchers.
ALTERNATIVES = {"BtSearcher"}
GENERATED = re.compile(r"[\w-]+\.(h|inc)")


def reach(layer):
    return {layer}.union(*(reach(below) for below in LAYERS[layer]))


def objection(layer, bracket, header):
    """Say why the layer may not include the header, or return None."""
    folder = header.split("/")[0]
    if ".." in header:
        return 'write it as "layer/file.h"'
    if TOOLKIT.match(header):
        return None if layer == "app" else "only app may use GTK"
    if folder in LAYERS:
        return None if folder in reach(layer) else f"{layer} is not above {folder}"
    # A bare name is a header that the build writes into the layer's own folder.
    return None if bracket == "<" or GENERATED.fullmatch(header) else "it is in no layer"


def faults(layer, text):
    return [f"{header}: {why}" for bracket, header in INCLUDE.findall(text) if (why := objection(layer, bracket, header))]


def check_folder(folder):
    if folder.name not in LAYERS:
        return [f"{folder.name} is not in the table of layers"]
    return [
        f"{path.name}: {fault}"
        for path in sorted(folder.rglob("*.[ch]"))
        for fault in faults(folder.name, path.read_text(encoding="utf-8"))
    ]


def defined_twice(source, definition):
    homes = {}
    for path in sorted(source.rglob("*.[ch]")):
        for name in set(definition.findall(path.read_text(encoding="utf-8"))) - ALTERNATIVES:
            homes.setdefault(name, []).append(str(path.relative_to(source)))
    return [f"{name} is in {' and '.join(paths)}" for name, paths in homes.items() if len(paths) > 1]


def check_the_check():
    samples = [
        ("geom", '#include "model/scene.h"', True),
        ("model", '  #  include <ops/line.h>', True),
        ("trace", '#include "view/theme.h"', True),
        ("app", '#include "cli/command.h"', True),
        ("geom", '#include "geom/../model/scene.h"', True),
        ("paint", "#include <gtk/gtk.h>", True),
        ("cli", "#include <adwaita.h>", True),
        ("ops", '#include "support/fixtures.h"', True),
        ("cli", '#include "geom/vec.h"', False),
        ("image", "#include <gdk-pixbuf/gdk-pixbuf.h>", False),
        ("app", "#include <adwaita.h>", False),
    ]
    return [f"misjudged in {layer}: {line}" for layer, line, bad in samples if bool(faults(layer, line)) != bad]


def main():
    source = Path(__file__).resolve().parent.parent / "src"
    names = sorted(LAYERS.keys() | {path.name for path in source.iterdir() if path.is_dir()})
    cases = {"rejects-bad-includes": check_the_check()} | {name: check_folder(source / name) for name in names}
    # The linker takes the first of two functions with one name from static libraries, and says nothing.
    cases["one-function-per-name"] = defined_twice(source, FUNCTION)
    cases["one-type-per-name"] = defined_twice(source, TYPE)
    return tap.report("layers", cases)


if __name__ == "__main__":
    sys.exit(main())
