"""Picking a construction's inputs, changing them later, its failure, and Make Editable."""
import desktop
from editor import Editor, Json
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
    editor.send("mousedown", 1)
    editor.point_at(viewport.pixel([15, 0, 8]))
    editor.wait_for_text("Release to set it")
    editor.send("mouseup", 1)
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


def measure_a_capped_solid(editor: Editor) -> None:
    square = {"id": "square", "type": "curve", "degree": 1,
              "points": [[0, 0, 0], [10, 0, 0], [10, 10, 0], [0, 10, 0], [0, 0, 0]]}
    editor.start("bar.batten", model(square, {"id": "wall", "type": "extrude", "profile": "square", "by": [0, 0, 7]},
                                     {"id": "ends", "type": "cap", "of": "wall"}))
    editor.click_on("Measures", "label")
    editor.click_on("ends", "label")
    editor.wait_for_text("Of the whole capped solid")
    editor.wait_for_text("700 mm³")


def close_a_surface_through_points(editor: Editor) -> None:
    rows = [[[x, y, 0], [x, y, 20]] for x, y in [(10, 0), (0, 10), (-10, 0), (0, -10)]]
    editor.start("tube.batten", model({"id": "tube", "type": "grid-surface", "points": rows}))
    editor.click_on("tube", "label")
    editor.click_on("u", "check box")
    assert editor.save("tube.batten")["tube"]["closed"] == [True, False]


desktop.run(pick_adjust_and_follow, drag_a_handle, mend_a_failure_and_make_editable, measure_a_capped_solid,
            close_a_surface_through_points)
