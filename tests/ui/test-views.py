"""The canvases of the four-pane layout, a typed window, and a drawing from the mapping view."""
import subprocess

import desktop
from editor import Box, Editor, screenshot, xdotool
from models import View, model

ROD = {"id": "rod", "type": "curve", "degree": 1, "points": [[-40, -20, -10], [40, 20, 30]]}
FALLING = {"id": "falling", "type": "curve", "degree": 1, "points": [[-30, 0, 0], [50, -40, 0]]}
# A millionth of the usual window, on that line.
SPECK = {"plane": "top", "window": [9.99995, -20.00005, 10.00005, -19.99995]}


def each_canvas_draws_on_its_own_plane(editor: Editor) -> None:
    editor.start("rod.batten", model(ROD))
    editor.click(View(editor, "Canvas").pixel([-30, 30, 0]))
    editor.press("F4")
    x, y = editor.box("Right Canvas", "filler").center
    editor.press("b")
    editor.click((x - 90, y - 60))
    editor.click((x - 40, y - 90))
    editor.press("Return")
    (drawn,) = (each for name, each in editor.save("rod.batten").items() if name != "rod")
    (x0, y0, z0), (x1, y1, z1) = drawn["points"]
    assert x0 == x1 == 0 and y0 < y1 < 0 and 10 < z0 < z1, drawn


def a_typed_window_is_shown_and_exported(editor: Editor) -> None:
    editor.start("rod.batten", model(ROD, FALLING) | {"render": {"size": [1280, 720]}, "views": {"speck": SPECK}})
    canvas = editor.box("Canvas", "filler")
    editor.click(View(editor, "Canvas").pixel([-30, 30, 0]))
    editor.press("ctrl+shift+e")
    editor.wait_for_title("Window and Viewport")
    for name, text in ("Left", "0"), ("Right", "30"), ("Top", "2cm"), ("X", "20"), ("Width", "600"):
        editor.fill(name, text + "\n")
    editor.click_on("Stretch", "label")
    editor.wait_for_text("-9.0571")  # 634 pixels for 70 mm
    with editor.choosing_file("window.svg", "Export Drawing"):
        editor.click_on("Export Drawing…")
    editor.wait_for_text("Exported “window.svg”")
    subprocess.run([editor.cli, "draw", "rod.batten", "-o", "cli.svg", "--window", "0,-50,30,20", "--stretch",
                    "--viewport", "20,43,600,634"], cwd=editor.folder, check=True)
    assert (editor.folder / "window.svg").read_bytes() == (editor.folder / "cli.svg").read_bytes()
    editor.press("Escape")
    editor.wait_for_title("rod.batten")

    editor.activate("named-view", "speck")
    x, y = map(round, canvas.center)
    editor.wait(lambda: min(screenshot(Box(x + 97, y + 47, 7, 7)).convert("L").getdata()) < 100, "the magnified line")


def one_key_frames_every_pane(editor: Editor) -> None:
    far_ball = {"id": "ball", "type": "sphere", "center": [500, 0, 0], "radius": 5}
    editor.start("ball.batten", model(far_ball))
    editor.click_on("ball", "label")
    editor.point_at(editor.box("Canvas", "filler").center)
    editor.press("shift+Home", "ctrl+d")
    editor.save("ball.batten")
    saved = editor.read("ball.batten")
    left, _, right, _ = saved["canvas"]["window"]
    assert 480 < left < 495 and 505 < right < 520 and abs(saved["camera"]["target"][0] - 500) < 1, saved


def the_table_of_points_fits_a_small_screen(editor: Editor) -> None:
    editor.start("rod.batten", model(ROD))
    editor.press("ctrl+a", "ctrl+t")
    editor.box("Copy Rows", "push button")
    assert "WIDTH=1280" in xdotool("getactivewindow", "getwindowgeometry", "--shell").split()


desktop.run(each_canvas_draws_on_its_own_plane, a_typed_window_is_shown_and_exported, one_key_frames_every_pane,
            the_table_of_points_fits_a_small_screen)
