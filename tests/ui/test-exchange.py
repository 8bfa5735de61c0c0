"""Importing and exporting other programs' files."""
import json
import subprocess

import desktop
from editor import Editor
from models import model, roof

DRAWING = ("<svg width='40mm' height='20mm' viewBox='0 0 40 20'>"
           "<rect id='plate' width='40' height='20'/><text>A</text></svg>")


def an_import_lands_on_the_canvas_reports_and_undoes(editor: Editor) -> None:
    editor.write("plate.svg", DRAWING)
    editor.start("a.batten", model() | {"units": "cm", "canvas": {"plane": "front"}})
    editor.activate("import-file", str(editor.folder / "plate.svg"))
    editor.wait_for_text("skipped 1 × <text>")
    points = editor.save("a.batten")["plate"]["points"]
    assert [round(max(point[axis] for point in points), 9) for axis in range(3)] == [4, 0, 2], points
    editor.press("ctrl+z")
    editor.wait_for_title("a.batten •")
    editor.press("ctrl+s")
    editor.wait_for_title("a.batten")
    assert not editor.read("a.batten").get("objects")


def a_file_with_nothing_usable_says_what_it_holds(editor: Editor) -> None:
    editor.write("mesh.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
    editor.start("roof.batten", roof())
    editor.activate("import-file", str(editor.folder / "mesh.obj"))
    editor.wait_for_title("Could Not Import")
    editor.wait_for_text("1 × face of a polygon mesh")


def exported_geometry_has_the_models_area(editor: Editor) -> None:
    editor.start("roof.batten", roof())
    editor.press("ctrl+shift+x")
    editor.wait_for_title("Export Geometry")
    editor.wait_for_text("is written exactly")
    with editor.choosing_file("out.igs", "Export Geometry"):
        editor.click_on("Export…")
    editor.wait_for_title("roof.batten")
    editor.wait_for_text("Exported “out.igs”")
    areas = [json.loads(subprocess.run([editor.cli, "info", name, "--json"], cwd=editor.folder, check=True,
                                       capture_output=True).stdout)["area"] for name in ("roof.batten", "out.igs")]
    assert areas[0] == areas[1], areas


desktop.run(an_import_lands_on_the_canvas_reports_and_undoes, a_file_with_nothing_usable_says_what_it_holds,
            exported_geometry_has_the_models_area)
