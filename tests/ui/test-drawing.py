"""Draw with the tool bar, the keys and typed coordinates."""
import desktop
from editor import Editor
from models import View, model


def draw_by_pointer_and_keyboard(editor: Editor) -> None:
    editor.start("sketch.batten", model())
    canvas = View(editor, "Canvas")

    editor.click_on("Draw with the Pen")
    editor.wait_for_text("Click for a corner")
    editor.point_at(View(editor, "Viewport").pixel([0, 0, 0]))
    position = editor.wait_for_text("   z ")
    assert [float(word) for word in position.split()[1::2]] == [0, 0, 0], position
    canvas.click([-30, 10, 0])
    editor.point_at(canvas.pixel([-10, 30, 0]))
    editor.send("mousedown", 1)
    editor.wait_for_text("Drag out the handles")
    editor.point_at(canvas.pixel([10, 40, 0]))
    editor.send("mouseup", 1)
    editor.wait_for_text("Backspace takes back")
    # 1, 3, 5 and 7 would otherwise turn the view, and "i" take up another tool.
    editor.type("1in+3,75/5")
    editor.wait_for_text("x 28.4  y 15  z 0")
    editor.press("Return", "Return")
    editor.wait_for_title("sketch.batten •")

    # Enter reaches the tool even though the object list had the focus.
    editor.click_on("curve", "label")
    editor.click_on("Draw Circle")
    editor.wait_for_text("from the centre")
    for text in ("0,-20", "7x"):
        editor.type(text)
        editor.press("Return")
    editor.wait_for_text("“x” is not a number")
    editor.press("BackSpace", "Return")
    editor.find("circle", "label")

    objects = editor.save("sketch.batten")
    assert objects["curve"]["nodes"] == ["corner", "smooth", "corner"], objects
    canvas.check(objects["curve"]["points"][4], [10, 40, 0])
    assert objects["curve"]["points"][6] == [28.4, 15, 0], objects
    assert (objects["circle"]["center"], objects["circle"]["radius"]) == ([0, -20, 0], 7), objects
    assert editor.read("sketch.batten")["canvas"]["plane"] == "top"


desktop.run(draw_by_pointer_and_keyboard)
