"""Preferences and the layout, from one run to the next."""
import desktop
from editor import Editor, Pixel, screenshot
from models import View, model

LINE = {"id": "line", "type": "curve", "degree": 1, "points": [[0, 0, 0], [20, 0, 0]]}


def start(editor: Editor) -> None:
    editor.start("line.batten", model(LINE), GSETTINGS_BACKEND="keyfile")


def restart(editor: Editor) -> None:
    editor.press("ctrl+q")
    editor.wait_for_exit()
    start(editor)


def pull(editor: Editor, start: Pixel, rightwards: int, button: int) -> None:
    editor.point_at(start)
    editor.send("mousedown", button)
    for share in 0.5, 1:
        editor.point_at((start[0] + share * rightwards, start[1]))
    editor.send("mouseup", button)


def preferences_are_used_and_remembered(editor: Editor) -> None:
    start(editor)
    editor.press("ctrl+comma")
    editor.wait_for_title("Preferences")
    editor.choose("Style", "Dark Style", 2)
    editor.choose("Units of New Models", "Inches", 3)
    editor.choose("Dragging with the Right Button", "Pans", 1)
    editor.fill("Nudge Step", "-1")
    editor.press("Return")
    editor.wait_for_text("Give a number from")
    editor.fill("Nudge Step", "1/4")
    editor.click_on("Close")
    editor.wait_for_title("line.batten")
    restart(editor)

    assert max(screenshot(editor.box("Canvas", "filler")).getpixel((3, 3))) < 100, "the canvas is not dark"
    pull(editor, View(editor, "Viewport").box.center, 40, button=3)
    editor.press("ctrl+Next", "Right")
    assert editor.save("line.batten")["line"]["points"][0] == [0.25, 0, 0]
    camera = editor.read("line.batten")["camera"]
    assert camera["eye"][0] == camera["target"][0] < 0, f"it did not pan: {camera}"
    editor.press("ctrl+n")
    editor.wait_for_text("Inches")


def the_layout_is_remembered(editor: Editor) -> None:
    start(editor)
    editor.send("getactivewindow", "windowsize", "--sync", 1100, 700)
    editor.press("F9", "F4", "percent")
    editor.wait_for_text("Snap: off")
    usual = editor.box("Viewport", "filler")
    pull(editor, (usual.left - 1, usual.top + 50), 60, button=1)
    editor.wait(lambda: editor.box("Viewport", "filler").width < usual.width - 50, "the divider to move")

    def sizes() -> list[tuple[int, int]]:
        return [editor.box(pane, "filler")[2:] for pane in ("Top Canvas", "Right Canvas", "Viewport")]
    before = sizes()
    restart(editor)
    assert sizes() == before, f"{sizes()} were {before}"
    editor.wait_for_text("Snap: off")


desktop.run(preferences_are_used_and_remembered, the_layout_is_remembered)
