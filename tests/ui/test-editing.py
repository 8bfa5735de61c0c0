"""The tool bar, the inspector, the object list, the command palette and the shortcuts window."""
import desktop
from editor import Editor
from models import View, model, roof

ARCH = [[-40, -20, 0], [-20, 30, 0], [20, 30, 0], [40, -20, 0]]


def draw_curves_by_clicks(editor: Editor) -> None:
    editor.start("curves.batten", model())
    canvas = View(editor, "Canvas")
    zigzag = [[-40, -45, 0], [-20, -30, 0], [0, -45, 0], [20, -30, 0], [40, -45, 0]]
    tools = {"Draw Bézier Curve": [*ARCH, [0, 0, 0]], "Draw B-Spline Curve": zigzag}
    for tool, points in tools.items():
        editor.click_on(tool)
        editor.wait_for_text("Click the first control point")
        for point in points:
            canvas.click(point)
        editor.press("Return")
        editor.wait_for_text("5 points")

    bezier, bspline = editor.save("curves.batten").values()
    assert (bezier["degree"], bspline["degree"]) == (4, 3)
    for curve, points in zip((bezier, bspline), tools.values()):
        for found, clicked in zip(curve["points"], points, strict=True):
            canvas.check(found, clicked)


def add_a_surface_and_a_sphere(editor: Editor) -> None:
    editor.start("solids.batten", model())
    editor.click_on("Bézier Patch")
    editor.click_on("Apply")
    editor.wait_for_title("solids.batten •")
    editor.click_on("Sphere")
    editor.fill("Radius", "12.5")
    editor.click_on("Apply")

    patch, sphere = editor.save("solids.batten").values()
    assert (patch["type"], patch["degree"]) == ("surface", [3, 3]), patch
    assert [len(row) for row in patch["points"]] == [4, 4, 4, 4], patch
    assert (sphere["type"], sphere["center"], sphere["radius"]) == ("sphere", [0, 0, 0], 12.5), sphere


def type_a_coordinate_and_a_weight(editor: Editor) -> None:
    editor.start("arch.batten", model({"id": "arch", "type": "curve", "degree": 3, "points": ARCH}))
    View(editor, "Canvas").click(ARCH[1])
    editor.fill("Point z", "1.25 cm")
    editor.press("Return")
    editor.fill("Point Weight", "2.5")
    editor.press("Return")

    arch = editor.save("arch.batten")["arch"]
    assert arch["points"] == [ARCH[0], [-20, 30, 12.5], *ARCH[2:]], arch
    assert arch["weights"] == [1, 2.5, 1, 1], arch


def rename_hide_lock_and_delete(editor: Editor) -> None:
    editor.start("roof.batten", roof())
    render = View(editor, "Render")
    editor.click_on("west", "label")
    editor.click_on("Rename")
    editor.find("Name", "text")
    # The letters m, v, b and c are also keys of commands.
    editor.type("mvbc wing")
    editor.press("Return")
    editor.click_in_row("Lock mvbc wing")
    editor.find("Unlock mvbc wing", "push button")
    editor.wait(lambda: render.is_red([12, 0, -10]), "the east patch in the picture")
    editor.click_in_row("Hide east")
    editor.wait(lambda: not render.is_red([12, 0, -10]), "the east patch to leave the picture")
    west, east = roof()["objects"]
    kept = west | {"id": "mvbc wing", "locked": True}
    assert list(editor.save("roof.batten").values()) == [kept, east | {"hidden": True}]

    editor.click_on("east", "label")
    editor.click_on("Delete")
    assert list(editor.save("roof.batten").values()) == [kept]


def palette_runs_a_command(editor: Editor) -> None:
    editor.start("roof.batten", roof())
    editor.click_on("east", "label")
    editor.press("ctrl+k")
    editor.find("Search Commands", "entry")
    editor.type("duplic")
    editor.press("Return")
    _, east, copy = editor.save("roof.batten").values()
    assert copy["points"] == east["points"], copy


def shortcuts_window_opens_and_closes(editor: Editor) -> None:
    editor.start("roof.batten", roof())
    editor.press("ctrl+question")
    editor.wait_for_title("Keyboard Shortcuts")
    editor.find("Draw Bézier Curve", "label")
    editor.press("Escape")
    editor.wait_for_title("roof.batten")


desktop.run(
    draw_curves_by_clicks,
    add_a_surface_and_a_sphere,
    type_a_coordinate_and_a_weight,
    rename_hide_lock_and_delete,
    palette_runs_a_command,
    shortcuts_window_opens_and_closes,
)
