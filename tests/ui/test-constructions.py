"""Picking a construction's inputs, changing them later, its failure, and Make Editable."""
import desktop
from editor import Editor, Json, xdotool
from models import View, model

SIDE = {"id": "side", "type": "curve", "degree": 2, "points": [[10, 0, -20], [20, 0, 0], [10, 0, 20]]}
POST = {"id": "post", "type": "curve", "degree": 1, "points": [[-25, 0, -15], [-25, 0, 15]]}
SPINDLE = {"id": "spindle", "type": "curve", "degree": 1, "points": [[0, 0, -20], [0, 0, 20]]}


def pot(profile: str) -> Json:
    return {"id": "pot", "type": "revolve", "profile": profile, "material": "red"}


def pick_adjust_and_follow(editor: Editor) -> None:
    editor.start("pot.batten", model(SIDE, POST))
    viewport, render = View(editor, "Viewport"), View(editor, "Render")
    editor.click_on("Revolve")
    editor.wait_for_text("Profile: click a curve")
    viewport.click([15, 0, 0])
    editor.wait(lambda: render.is_red([-8, 0, 5]), "the preview in the render")
    editor.fill("Angle", "270")
    editor.press("Return")
    editor.wait_for_text("Drag a point of its inputs")
    revolve = editor.save("pot.batten")["revolve"]
    assert (revolve["profile"], revolve["angle"]) == ("side", 270), revolve

    assert not render.is_red([-17, 0, 0])
    viewport.drag([20, 0, 0], [32, 0, 0])
    editor.wait(lambda: render.is_red([-17, 0, 0]), "the surface to follow its profile")
    viewport.check(editor.save("pot.batten")["side"]["points"][1], [32, 0, 0])


def drag_a_handle(editor: Editor) -> None:
    editor.start("wall.batten", model(POST, {"id": "wall", "type": "extrude", "profile": "post", "by": [20, 0, 0]}))
    viewport = View(editor, "Viewport")
    editor.click_on("wall", "label")
    editor.wait_for_text("Drag a point of its inputs")
    editor.point_at(viewport.pixel([-5, 0, 0]))
    editor.wait_for_text("By: drag")
    xdotool("mousedown", 1)
    editor.point_at(viewport.pixel([15, 0, 8]))
    editor.wait_for_text("Release to set it")
    xdotool("mouseup", 1)
    viewport.check(editor.save("wall.batten")["wall"]["by"], [40, 0, 0])


def mend_a_failure_and_make_editable(editor: Editor) -> None:
    editor.start("pot.batten", model(SIDE, SPINDLE, pot("spindle")))
    editor.click_on("pot", "label")
    editor.wait_for_text("Cannot be built: ")
    editor.click_on("Pick Another Profile")
    editor.wait_for_text("Profile: click a curve")
    editor.click_on("side", "label")
    editor.wait_for_text("Exact")
    editor.click_on("Apply")
    assert editor.save("pot.batten")["pot"]["profile"] == "side"

    editor.activate("operation", "raise-degree")
    editor.wait_for_text("follows its inputs")
    editor.click_on("Make Editable")
    assert editor.save("pot.batten")["pot"]["type"] == "surface"


desktop.run(pick_adjust_and_follow, drag_a_handle, mend_a_failure_and_make_editable)
