"""The Analysis section follows edits, and a match is made from the selection."""
import desktop
from editor import Editor
from models import model


def patch(name: str, x: float, rise: float) -> dict:
    return {"id": name, "type": "surface", "degree": [1, 1],
            "points": [[[x, 0, 0], [x, 10, 0]], [[x + 10, 0, rise], [x + 10, 10, rise]]]}


def a_match_mends_a_seam_and_undo_brings_it_back(editor: Editor) -> None:
    editor.start("a.batten", model() | {"objects": [patch("a", 0, 0), patch("b", 10, 4)]})
    editor.press("alt+j")
    editor.wait_for_text("1 × G0")
    editor.press("ctrl+a")
    editor.activate("operation", "match")
    editor.wait_for_text("1 × G2")
    editor.press("Return")
    match = editor.save("a.batten")["match"]
    assert (match["edge"], match["to-edge"], match["continuity"]) == ("u1", "u0", "2"), match
    assert editor.read("a.batten")["analysis"] == {"seams": True}
    editor.press("ctrl+z")
    editor.wait_for_text("1 × G0")


def a_saved_analysis_shows_on_opening(editor: Editor) -> None:
    ball = {"id": "ball", "type": "sphere", "center": [0, 0, 0], "radius": 100}
    editor.start("a.batten", model() | {"objects": [ball], "analysis": {"waterline": 0}, "viewport": {"pass": "mean"}})
    editor.wait_for_text("2.0944 kg")


desktop.run(a_match_mends_a_seam_and_undo_brings_it_back, a_saved_analysis_shows_on_opening)
