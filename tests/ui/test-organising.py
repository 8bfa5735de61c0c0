"""The object tree, the clipboard, the table of points and the knot strip."""
import subprocess
import time

import desktop
from editor import Editor, Pixel
from models import model

ARCH = {"id": "arch", "type": "curve", "degree": 2, "material": "red",
        "points": [[-30, 0, 0], [-10, 30, 0], [10, 30, 0], [30, 0, 0]]}
RULE = {"id": "rule", "type": "curve", "degree": 1, "points": [[-30, -10, 0], [30, -10, 0]]}
BALL = {"id": "ball", "type": "sphere", "center": [0, -30, 0], "radius": 5}
KNOT_MARGIN = 12
# GTK starts no drag until the button has been down for a tenth of a second.
HOLD_SECONDS = 0.15


def put_on_clipboard(text: str) -> None:
    subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(), check=True,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def clipboard() -> str:
    return subprocess.check_output(["xclip", "-out", "-selection", "clipboard"], text=True)


def drag_row(editor: Editor, name: str, onto: str) -> None:
    start, end = editor.box(name, "label").center, editor.box(onto, "label").center
    editor.point_at(start)
    editor.send("mousedown", 1)
    editor.settle()
    time.sleep(HOLD_SECONDS)
    for share in (0.3, 0.6, 0.9, 1):
        editor.point_at((end[0], start[1] + share * (end[1] - start[1])))
    editor.send("mouseup", 1)


def group_drag_and_duplicate(editor: Editor) -> None:
    editor.start("parts.batten", model(ARCH, RULE, BALL))
    editor.click_on("rule", "label")
    editor.press("ctrl+g")
    assert editor.save("parts.batten")["rule"]["parent"] == "group"

    drag_row(editor, "ball", "rule")
    assert editor.save("parts.batten")["ball"]["parent"] == "group"

    editor.press("ctrl+d")
    assert editor.save("parts.batten")["ball-copy"]["parent"] == "group-copy"

    editor.press("ctrl+shift+g")
    objects = editor.save("parts.batten")
    assert "group-copy" not in objects and "parent" not in objects["ball-copy"], objects


def paste_into_a_new_window(editor: Editor) -> None:
    editor.start("parts.batten", model(ARCH, RULE))
    editor.click_on("arch", "label")
    editor.press("ctrl+c", "ctrl+shift+n")
    editor.wait_for_title("Batten")
    editor.press("ctrl+v")
    editor.wait_for_title("Untitled •")
    with editor.choosing_file(str(editor.folder / "pasted.batten"), "Save Model"):
        editor.press("ctrl+s")
    editor.wait_for_title("pasted.batten")
    assert editor.objects_in("pasted.batten") == {"arch": ARCH}
    assert "red" in editor.read("pasted.batten")["materials"]


def edit_the_table(editor: Editor) -> None:
    editor.start("arch.batten", model(ARCH))
    editor.click_on("arch", "label")
    editor.press("ctrl+t")
    editor.wait_for_text("arch · 4")
    editor.press("Down", "Right")
    editor.type("1in/2")
    editor.press("Return")
    assert editor.save("arch.batten")["arch"]["points"][1] == [-10, 12.7, 0]

    put_on_clipboard("Nr;X (cm);Y (cm)\r\n1;0,5;1\r\n2;2;-1,5\r\n3;4;0\r\n")
    editor.press("ctrl+shift+v")
    assert editor.save("arch.batten")["arch"]["points"] == [[5, 10, 0], [20, -15, 0], [40, 0, 0]]

    editor.press("Home", "ctrl+c")
    editor.wait(lambda: clipboard() == "x (mm)\ty (mm)\tz (mm)\tweight\n5\t10\t0\t1\n", "the copied row")

    put_on_clipboard("1\t2\n3\tfour\n")
    editor.press("ctrl+v")
    editor.wait_for_text("Row 2: y is “four”")


def edit_knots(editor: Editor) -> None:
    def inner_knots() -> list[float]:
        return editor.save("arch.batten")["arch"]["knots"][3:-3]

    def place(knot: float) -> Pixel:
        return line.left + KNOT_MARGIN + knot * (line.width - 2 * KNOT_MARGIN), line.center[1]

    editor.start("arch.batten", model(ARCH))
    editor.click_on("arch", "label")
    line = editor.box("Knots along u", "filler")
    editor.drag(place(0.5), place(0.7))
    [dragged] = inner_knots()
    assert abs(dragged - 0.7) < 0.01, dragged

    editor.type("0.6")
    editor.press("Return")
    assert inner_knots() == [0.6]

    editor.click_on("Insert Knot")
    assert inner_knots() == [0.6, 0.8]

    editor.press("Left", "Delete")
    assert inner_knots() == [0.8]


desktop.run(group_drag_and_duplicate, paste_into_a_new_window, edit_the_table, edit_knots)
