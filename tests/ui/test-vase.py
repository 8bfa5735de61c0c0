"""From a drawn profile to a hollow, fluted vase that a slicer takes as it is."""
import math
import struct
from collections import Counter

import desktop
from editor import Editor, screenshot
from models import Point, View, model

PROFILE = [[0, 0, -25], [14, 0, -25], [20, 0, -25], [22, 0, -5], [12, 0, 12], [16, 0, 25]]
BELLY = [34, 0, -5]
WALL = 1


def draw_and_revolve(editor: Editor, canvas: View) -> None:
    editor.click_on("Draw B-Spline Curve")
    for point in PROFILE:
        canvas.click(point)
    editor.press("Return")
    editor.click_on("Revolve")
    editor.wait_for_text("Exact")
    editor.click_on("Apply")
    editor.wait_for_text("Drag a point of its inputs")


def widen_the_belly(editor: Editor, canvas: View) -> None:
    panes = [View(editor, "Viewport"), View(editor, "Render")]
    beside = [-23, 0, -11]
    for pane in panes:
        editor.wait(lambda pane=pane: pane.is_red([-10, 0, -11]) and not pane.is_red(beside), "the slim vase")
    canvas.drag(PROFILE[3], BELLY)
    for pane in panes:
        editor.wait(lambda pane=pane: pane.is_red(beside), "the vase to follow its profile")


def flute(editor: Editor) -> None:
    editor.click_on("revolve", "label")
    editor.click_on("Make Editable")
    editor.wait_for_text("Rational B-spline surface")
    editor.activate("operation", "rebuild")
    editor.wait_for_text("→ 24 × 6")
    editor.click_on("Apply")
    editor.click_on("Every Nth")
    editor.wait_for_text("one in 2")
    editor.click_on("Apply")
    editor.click_on("Scale About Axis")
    editor.wait_for_text("type the amount")
    editor.type("0.9")
    editor.press("Return")
    vase = editor.save("vase.batten")["revolve"]
    radii = [math.hypot(*row[3][:2]) for row in vase["points"]]
    assert vase["periodic"] == [True, False] and len(radii) == 24
    assert all(abs(radii[i] / radii[i + 1] - 0.9) < 1e-6 for i in range(0, 24, 2)), radii


def shows_an_open_edge(canvas: View) -> bool:
    return any(red > 200 and green < 60 and 100 < blue < 180 for red, green, blue in screenshot(canvas.box).getdata())


def find_the_open_lip(editor: Editor, canvas: View) -> None:
    assert not shows_an_open_edge(canvas)
    editor.press("ctrl+m")
    editor.wait_for_title("Export Mesh")
    editor.click_on("Show")
    editor.wait(lambda: shows_an_open_edge(canvas), "the lip to be highlighted")
    editor.wait_for_title("vase.batten")


def thicken_and_export(editor: Editor) -> None:
    editor.click_on("Thicken")
    editor.fill("Thickness", str(WALL))
    editor.wait_for_text("3 parts")
    editor.click_on("Apply")
    editor.wait_for_text("Thicken · ")
    editor.press("ctrl+m")
    editor.wait_for_title("Export Mesh")
    editor.wait_for_text("it is watertight")
    with editor.choosing_file("vase.stl", "Export Mesh"):
        editor.click_on("Export…")
    editor.wait_for_text("Exported “vase.stl”")


def volume_and_area(a: Point, b: Point, c: Point) -> tuple[float, float]:
    """Of the cone from the origin to a triangle, and of the triangle."""
    u, v = ([q - p for p, q in zip(a, end)] for end in (b, c))
    normal = [u[i - 2] * v[i - 1] - u[i - 1] * v[i - 2] for i in range(3)]
    return sum(p * n for p, n in zip(a, normal)) / 6, math.hypot(*normal) / 2


def check_hollow_and_closed(stl: bytes) -> None:
    triangles = [(numbers[3:6], numbers[6:9], numbers[9:12]) for numbers in struct.iter_unpack("<12f2x", stl[84:])]
    assert struct.unpack_from("<I", stl, 80)[0] == len(triangles) > 1000
    edges = Counter((corners[i - 1], corners[i]) for corners in triangles for i in range(3))
    assert all(count == 1 and edges[end, start] == 1 and start != end for (start, end), count in edges.items()), \
        "an edge is not shared by two triangles that run it opposite ways"
    volume, area = map(sum, zip(*(volume_and_area(*corners) for corners in triangles)))
    assert abs(volume / (area / 2) - WALL) < 0.05 * WALL, f"a wall of {WALL} has volume {volume} and area {area}"


def from_profile_to_print(editor: Editor) -> None:
    empty = model()
    empty["canvas"]["plane"] = "front"
    editor.start("vase.batten", empty)
    canvas = View(editor, "Canvas")
    canvas.axes = (0, 2)
    draw_and_revolve(editor, canvas)
    widen_the_belly(editor, canvas)
    flute(editor)
    find_the_open_lip(editor, canvas)
    thicken_and_export(editor)
    editor.wait(lambda: not shows_an_open_edge(canvas), "the highlight to go")
    check_hollow_and_closed((editor.folder / "vase.stl").read_bytes())


desktop.run(from_profile_to_print)
