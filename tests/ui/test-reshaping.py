"""The keys and the status bar's menu of snapping, nodes, nudging and soft selection."""
import desktop
from editor import Editor
from models import View, model

ZIGZAG = {"id": "zigzag", "type": "curve", "degree": 1, "points": [[-30, -20, 0], [-20, 10, 0], [-10, -20, 0]]}
RULE = {"id": "rule", "type": "curve", "degree": 1, "points": [[10.125, 5, 0], [30.125, 25, 0]]}


def snap_nudge_and_smooth(editor: Editor) -> None:
    editor.start("lines.batten", model(ZIGZAG, RULE))
    canvas = View(editor, "Canvas")
    canvas.drag([-10, -20, 0], [20.6, 14.6, 0])
    points = editor.save("lines.batten")["zigzag"]["points"]
    assert points[2] == [20.125, 15, 0], f"it has missed the midpoint: {points}"

    editor.press("percent")
    editor.wait_for_text("Snap: off")
    editor.press("Up", "shift+Up")
    x, y, _ = editor.save("lines.batten")["zigzag"]["points"][2]
    assert x == 20.125 and y > 15, f"it has been nudged to {x}, {y}"

    editor.fill("Soft Radius", "100\n")
    canvas.click([-20, 10, 0])
    editor.press("Left")
    points = editor.save("lines.batten")["zigzag"]["points"]
    assert 0 < -30 - points[0][0] < -20 - points[1][0], f"the first point has not followed in part: {points}"

    editor.press("shift+s")
    assert editor.save("lines.batten")["zigzag"]["nodes"] == ["corner", "smooth", "corner"]


desktop.run(snap_nudge_and_smooth)
