"""The Explain panel."""
import subprocess

import desktop
from editor import Editor
from models import View, model, roof

ARCH = {"id": "arch", "type": "curve", "degree": 2, "points": [[-30, 0], [0, 40], [30, 0]]}


def the_construction_follows_the_parameter_and_the_points(editor: Editor) -> None:
    editor.start("arch.batten", model(ARCH))
    editor.click_on("Explain", "push button")
    editor.wait_for_text("N₁(u) = 0.5")
    editor.fill("u", "0.25")
    editor.press("Return")
    editor.wait_for_text("N₁(u) = 0.375")
    View(editor, "Canvas").click([0, 40, 0])
    editor.fill("Point y", "80")
    editor.press("Return")
    editor.wait(lambda: editor.wait_for_text("P₀²").split()[-2:] == ["-15", "30"], "the point on the new curve")
    editor.save("arch.batten")
    assert editor.read("arch.batten")["explain"] == {"topic": "splines", "u": 0.25}


def the_pixel_view_steps_and_exports_what_the_command_line_does(editor: Editor) -> None:
    line = {"id": "line", "type": "curve", "degree": 1, "points": [[-35, 35], [15, 15]]}
    settings = {"topic": "pixels", "raster": "bresenham", "resolution": 8, "pixel-window": [-40, -40, 40, 40]}
    editor.start("line.batten", model(line) | {"explain": settings})
    editor.wait_for_text("8 × 8 Pixels")
    editor.click_on("One Step Forward")
    editor.wait_for_text("From (0, 0) to (5, 2)")
    with editor.choosing_file("icon.png", "Export Bitmap"):
        editor.click_on("Bitmap…")
    editor.wait_for_text("Exported")
    subprocess.run([editor.cli, "draw", "line.batten", "-o", "cli.png", "--size=8x8", "--window=-40,-40,40,40",
                    "--raster=bresenham"], cwd=editor.folder, check=True)
    assert (editor.folder / "icon.png").read_bytes() == (editor.folder / "cli.png").read_bytes()


def a_click_in_the_render_pane_explains_its_ray(editor: Editor) -> None:
    editor.start("roof.batten", roof())
    editor.activate("topic", "ray")
    editor.wait_for_text("Click a pixel in the render pane")
    View(editor, "Render").click([10, 0, -12])
    editor.wait_for_text("Ray 1: from the camera to east")
    View(editor, "Render").click([-10, 0, -12])
    editor.wait_for_text("Ray 1: from the camera to west")


def a_course_example_opens_with_its_overlay(editor: Editor) -> None:
    editor.start("roof.batten", roof())
    editor.activate("open-example", "course-cyclic-overlap.batten")
    editor.wait_for_text("The Painter’s Algorithm")


desktop.run(the_construction_follows_the_parameter_and_the_points,
            the_pixel_view_steps_and_exports_what_the_command_line_does,
            a_click_in_the_render_pane_explains_its_ray, a_course_example_opens_with_its_overlay)
