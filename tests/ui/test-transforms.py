"""Typed transforms, exact sizes and stacked steps."""
import desktop
from editor import Editor
from models import View, model

HOOK = {"id": "hook", "type": "curve", "degree": 1, "points": [[-20, -10, 0], [20, -10, 0], [20, 10, 0]]}


def keys_size_and_steps(editor: Editor) -> None:
    editor.start("hook.batten", model(HOOK))
    View(editor, "Canvas").click([-10, -10, 0])
    # The letters c and m are also keys of commands.
    editor.type("gy1cm")
    editor.wait_for_text("y 10 mm")
    editor.press("Return", "shift+r")
    assert editor.save("hook.batten")["hook"]["points"] == [[-20, 10, 0], [20, 10, 0], [20, 30, 0]]

    editor.press("ctrl+shift+m")
    editor.fill("Size x", "20")
    editor.press("Return")
    assert editor.save("hook.batten")["hook"]["points"] == [[-20, 10, 0], [0, 10, 0], [0, 30, 0]]

    editor.click_on("Rotate")
    editor.wait_for_text("1. Rotate 90°")
    editor.click_on("Translate")
    editor.wait_for_text("2. Translate")
    editor.type("5")
    editor.wait_for_text("2. Translate 5, 0, 0")
    editor.click_on("Do Step 2 Earlier")
    editor.wait_for_text("1. Translate 5, 0, 0")
    editor.wait_for_text("Determinant 1: areas")
    editor.click_on("Apply")
    assert editor.save("hook.batten")["hook"]["points"] == [[0, 15, 0], [0, 35, 0], [-20, 35, 0]]


def enter_ends_a_gesture_whatever_was_clicked_last(editor: Editor) -> None:
    editor.start("hook.batten", model(HOOK))
    View(editor, "Canvas").click([-10, -10, 0])
    editor.press("ctrl+shift+m")
    editor.click_on("Own axes", "check box")
    for _ in range(2):
        editor.type("gz5")
        editor.wait_for_text("z 5 mm (own axes)")
        editor.press("Return")
    assert [z for _, _, z in editor.save("hook.batten")["hook"]["points"]] == [-10, -10, -10]


desktop.run(keys_size_and_steps, enter_ends_a_gesture_whatever_was_clicked_last)
