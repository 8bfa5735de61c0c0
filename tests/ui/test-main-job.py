"""Reshape a model, save it, open it again and export a picture."""
import subprocess

import desktop
from editor import Editor
from models import PEAK, View, peak_of, roof

MOVED = [18, 40, PEAK[2]]
# From the front, the roof covers this only once its peak has moved.
GAP = [10, 0, 18]


def wait_for_pictures(editor: Editor, views: list[View], moved: bool) -> None:
    for view in views:
        editor.wait(lambda: view.is_red([0, 0, -10]) and view.is_red(GAP) == moved,
                    f"the {'new' if moved else 'old'} shape in {view.box}")


def reshape_save_reopen_and_export(editor: Editor) -> None:
    editor.start("roof.batten", roof())
    canvas, viewport, render = (View(editor, pane) for pane in ("Canvas", "Viewport", "Render"))
    wait_for_pictures(editor, [viewport, render], moved=False)

    canvas.drag(PEAK, MOVED)
    editor.wait_for_title("roof.batten •")
    wait_for_pictures(editor, [viewport, render], moved=True)
    editor.press("ctrl+z")
    editor.wait_for_title("roof.batten")
    wait_for_pictures(editor, [viewport, render], moved=False)
    editor.press("ctrl+shift+z")
    wait_for_pictures(editor, [viewport, render], moved=True)

    objects = editor.save("roof.batten")
    peak = peak_of(objects)
    canvas.check(peak, MOVED)
    west, east = roof()["objects"]
    west["points"][1][2] = east["points"][0][2] = peak
    assert objects == {"west": west, "east": east}, f"more than the peak has changed: {objects}"

    editor.press("ctrl+q")
    editor.wait_for_exit()
    editor.start("roof.batten")
    viewport = View(editor, "Viewport")
    wait_for_pictures(editor, [viewport], moved=True)
    lowered = [-12, peak[1], 16]
    viewport.drag(peak, lowered)
    viewport.check(peak_of(editor.save("roof.batten")), lowered)

    editor.press("ctrl+e")
    editor.wait_for_title("Export Image")
    with editor.choosing_file("window.png", "Export Image"):
        editor.click_on("Export…")
    editor.wait_for_text("Exported “window.png”")
    subprocess.run([editor.cli, "render", "roof.batten", "-o", "cli.png"], cwd=editor.folder, check=True)
    assert (editor.folder / "window.png").read_bytes() == (editor.folder / "cli.png").read_bytes()


desktop.run(reshape_save_reopen_and_export)
