"""Lights, materials, shading and the export dialog, by mouse and keys."""
import io
import subprocess

from PIL import Image

import desktop
from editor import Atspi, Box, Editor, screenshot
from models import View, model

BALL = {"id": "ball", "type": "sphere", "center": [0, 0, 0], "radius": 20}
SMALL = {"render": {"size": [64, 36], "samples": 2}}


def color_at(editor: Editor, pane: str, offset: int = 0) -> tuple[int, ...]:
    x, y = map(round, editor.box(pane, "filler").center)
    return screenshot(Box(x + offset, y + offset, 1, 1)).convert("RGB").getpixel((0, 0))


def a_material_is_picked_in_the_render_and_textured(editor: Editor) -> None:
    Image.new("RGB", (4, 4), (0, 255, 0)).save(editor.folder / "green.png")
    editor.start("ball.batten", model(BALL) | SMALL)
    editor.click(editor.box("Render", "filler").center)
    editor.click_on("Plastic")
    editor.wait(lambda: (color := color_at(editor, "Render"))[2] > 2 * color[0], "a blue ball")
    editor.click_on("Pictures", "label")
    editor.click_on("Image")
    editor.wait_for_title("Choose a Picture")
    # The chooser's completion garbles a path that is typed fast.
    editor.press("ctrl+l")
    field = editor.wait(lambda: next((w for w in editor.widgets() if w.get_role_name() == "text"
                                      and w.get_state_set().contains(Atspi.StateType.FOCUSED)), None), "the path's field")
    field.set_text_contents(f"{editor.folder}/green.png")
    button = editor.find("Open", "label").get_parent()
    editor.wait(lambda: button.get_state_set().contains(Atspi.StateType.SENSITIVE), "the chooser to take the path")
    editor.wait_until_idle()
    editor.press("Return")
    for pane in "Render", "Viewport":
        editor.wait(lambda: (color := color_at(editor, pane, -22))[1] > 1.5 * color[2], f"a green ball in the {pane}")
    name = editor.save("ball.batten")["ball"]["material"]
    assert editor.read("ball.batten")["materials"][name]["texture"] == "green.png"


def a_light_is_dragged_and_the_view_is_kept(editor: Editor) -> None:
    lamp = {"type": "point", "position": [-35, 30, 70]}
    editor.start("ball.batten", model(BALL) | SMALL | {"lights": [lamp]})
    canvas = View(editor, "Canvas")
    editor.drag(canvas.pixel([-35, 30, 0]), canvas.pixel([30, 40, 0]))
    editor.activate("pass", "normal")
    for pane in "Render", "Viewport":
        editor.wait(lambda: color_at(editor, pane, -110) == (0, 0, 0), f"the normal view in the {pane}")
    editor.click(editor.box("Render", "filler").center)
    editor.press("plus")
    editor.wait_for_text("4/4 samples")
    editor.save("ball.batten")
    saved = editor.read("ball.batten")
    x, y, z = saved["lights"][0]["position"]
    assert abs(x - 30) < 1 and abs(y - 40) < 1 and z == 70, saved
    assert saved["viewport"] == {"pass": "normal"}, saved


def a_picture_is_copied_and_a_turntable_exported(editor: Editor) -> None:
    editor.start("ball.batten", model(BALL) | SMALL)
    subprocess.run([editor.cli, "render", "ball.batten", "-o", "cli-#.png", "--turntable", "2"], cwd=editor.folder, check=True)
    editor.press("ctrl+e")
    editor.wait_for_title("Export Image")
    editor.click_on("Copy")
    editor.wait_for_text("Copied the picture")
    pasted = subprocess.run(["xclip", "-o", "-selection", "clipboard", "-t", "image/png"], capture_output=True, check=True)
    assert Image.open(io.BytesIO(pasted.stdout)).convert("RGB").tobytes() == Image.open(editor.folder / "cli-1.png").tobytes()

    editor.press("ctrl+e")
    editor.wait_for_title("Export Image")
    editor.fill("Turntable", "2", "spin button")
    with editor.choosing_file("turn-#.png", "Export Image"):
        editor.click_on("Export…")
    editor.wait_for_text("Exported 2 frames")
    assert (editor.folder / "turn-2.png").read_bytes() == (editor.folder / "cli-2.png").read_bytes()


def an_export_says_which_picture_it_lacks(editor: Editor) -> None:
    editor.write("torn.png", "not a picture")
    editor.start("ball.batten", model(BALL | {"material": "torn"}) | SMALL | {"materials": {"torn": {"texture": "torn.png"}}})
    editor.press("ctrl+e")
    editor.wait_for_title("Export Image")
    editor.click_on("Copy")
    assert "torn.png" in editor.wait_for_text("Copied the picture")


desktop.run(a_material_is_picked_in_the_render_and_textured, a_light_is_dragged_and_the_view_is_kept,
            a_picture_is_copied_and_a_turntable_exported, an_export_says_which_picture_it_lacks)
