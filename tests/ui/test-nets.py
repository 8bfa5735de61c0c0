"""Selecting by lines of a net, moving along the normal, pulling a surface, and which side is outside."""
import math

import desktop
from editor import Box, Editor, screenshot
from models import Point, View, model

PLACES = [-24, -8, 8, 24]
WALL = {"id": "wall", "type": "surface", "degree": [3, 3], "points": [[[x, 0, z] for z in PLACES] for x in PLACES]}
TUBE = {"id": "tube", "type": "surface", "degree": [3, 1], "periodic": [True, False],
        "points": [[[20 * math.cos(i * math.pi / 6), 20 * math.sin(i * math.pi / 6), z] for z in (-15, 15)]
                   for i in range(12)]}


def flute_a_tube(editor: Editor) -> None:
    editor.start("tube.batten", model(TUBE))
    View(editor, "Viewport").click([3, 0, 5])
    editor.click_on("Every Nth")
    editor.wait_for_text("Rows, one in 2")
    editor.type("4")
    editor.wait_for_text("Rows, one in 4")
    editor.click_on("Apply")
    editor.click_on("Scale About Axis")
    editor.wait_for_text("type the amount")
    editor.type("0.5")
    editor.press("Return")
    for i, row in enumerate(editor.save("tube.batten")["tube"]["points"]):
        assert [z for _, _, z in row] == [-15, 15]
        assert all(math.isclose(math.hypot(x, y), 20 if i % 4 else 10) for x, y, _ in row), f"row {i} is {row}"


def pull_and_move_a_row(editor: Editor) -> None:
    editor.start("wall.batten", model(WALL))
    view = View(editor, "Viewport")
    view.click([-16, 0, -16])
    editor.wait_for_text("Drag to pull the surface")
    view.drag([-16, 0, -16], [-16, 0, -12])
    points = editor.save("wall.batten")["wall"]["points"]
    assert points[0][0][2] > -22 and points[3][3][2] < 24.1, f"it was not pulled: {points}"

    view.click(points[3][3])
    editor.press("alt+r")
    editor.type("n5")
    editor.wait_for_text("Normal 5 mm")
    editor.press("Return")
    depths = [[round(y, 9) for _, y, _ in row] for row in editor.save("wall.batten")["wall"]["points"]]
    assert depths == [[0] * 4] * 3 + [[-5] * 4], depths


def the_inside_is_tinted(editor: Editor) -> None:
    def patch(name: str, *xs: int) -> dict[str, object]:
        return {"id": name, "type": "surface", "degree": [1, 1], "points": [[[x, 0, -20], [x, 0, 20]] for x in xs]}

    def is_tinted(point: Point) -> bool:
        x, y = map(round, view.pixel(point))
        return all(red > green + 40 for red, green, _ in screenshot(Box(x, y, 2, 2)).getdata())

    editor.start("sides.batten", model(patch("facing", -25, -5), patch("turned", 25, 5)))
    view = View(editor, "Viewport")
    editor.press("shift+n")
    editor.wait(lambda: is_tinted([12, 0, 7]), "the tint")
    assert not is_tinted([-12, 0, 7])
    editor.press("shift+n")
    editor.wait(lambda: not is_tinted([12, 0, 7]), "the tint to go")


desktop.run(flute_a_tube, pull_and_move_a_row, the_inside_is_tinted)
