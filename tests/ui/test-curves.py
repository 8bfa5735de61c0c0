"""The forms of the curve operations, with the pointer and the keys."""
import desktop
from editor import Editor
from models import View, model

ARCH = {"id": "arch", "type": "curve", "degree": 2, "points": [[-30, 10, 0], [0, 50, 0], [30, 10, 0]]}
FRAME = {"id": "frame", "type": "curve", "degree": 1, "periodic": True,
         "points": [[-20, -30, 0], [20, -30, 0], [20, -10, 0], [-20, -10, 0]]}


def choose(editor: Editor, canvas: View, place: list[float], kind: str) -> None:
    canvas.click(place)
    editor.wait_for_text(kind)


def split_and_join(editor: Editor) -> None:
    editor.start("arch.batten", model(ARCH))
    canvas = View(editor, "Canvas")
    choose(editor, canvas, [-15, 25, 0], "Degree 2")
    editor.press("shift+b")
    editor.wait_for_text("Click a place on the shape")
    canvas.click([0, -30, 0])
    editor.wait_for_text("Click on the selected shape")
    editor.press("Escape")
    editor.wait_for_text("Drag a control point")

    editor.press("shift+b")
    editor.wait_for_text("Click a place on the shape")
    canvas.click([15, 25, 0])
    objects = editor.save("arch.batten")
    canvas.check(objects["arch-2"]["points"][0], [15, 25, 0])

    editor.press("ctrl+j")
    assert list(editor.save("arch.batten")) == ["arch"]
    editor.press("ctrl+z")
    assert editor.save("arch.batten") == objects


def round_and_offset(editor: Editor) -> None:
    editor.start("frame.batten", model(FRAME))
    canvas = View(editor, "Canvas")
    choose(editor, canvas, [10, -10, 0], "Closed polyline")
    editor.activate("operation", "round-corners")
    editor.wait_for_text("type the radius")
    editor.type("90")
    editor.wait_for_text("no room for this radius")
    editor.press("Escape")
    editor.wait_for_text("Closed polyline")

    editor.activate("operation", "offset")
    editor.wait_for_text("Drag to set the distance")
    editor.point_at(canvas.pixel([10, -10, 0]))
    editor.send("mousedown", 1)
    editor.point_at(canvas.pixel([10, -15, 0]))
    editor.send("mouseup", 1)
    editor.click_on("Apply")
    objects = editor.save("frame.batten")
    assert objects["frame"]["points"] == FRAME["points"]
    canvas.check(min(objects["frame-offset"]["points"], key=sum), [-15, -25, 0])

    editor.activate("operation", "rebuild")
    editor.wait_for_text("Points: ")
    editor.type("5")
    editor.wait_for_text("→ 5. Deviation")
    editor.press("Return")
    assert len(editor.save("frame.batten")["frame-offset"]["points"]) == 5


desktop.run(split_and_join, round_and_offset)
