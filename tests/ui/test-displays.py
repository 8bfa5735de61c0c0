"""The window on a display with no OpenGL, on one with only OpenGL ES, and on one with small pixels."""
import desktop
from editor import Editor
from models import PEAK, View, peak_of, roof


def drag_in_both_panes(editor: Editor) -> None:
    canvas, viewport = View(editor, "Canvas"), View(editor, "Viewport")
    moved = [18, 40, PEAK[2]]
    canvas.drag(PEAK, moved)
    peak = peak_of(editor.save("roof.batten"))
    canvas.check(peak, moved)

    lowered = [-12, peak[1], 16]
    viewport.drag(peak, lowered)
    viewport.check(peak_of(editor.save("roof.batten")), lowered)


def wait_for_the_roof(editor: Editor) -> None:
    view = View(editor, "Viewport")
    editor.wait(lambda: view.is_red([20, 0, -16]) and not view.is_red([28, 0, -16]), "the shaded roof")


def without_opengl_the_viewport_says_so_and_still_edits(editor: Editor) -> None:
    # GTK 4.16 renamed the switch.
    editor.start("roof.batten", roof(), GDK_DEBUG="gl-disable", GDK_DISABLE="gl")
    editor.wait_for_text("Software")
    wait_for_the_roof(editor)
    drag_in_both_panes(editor)


def with_only_opengl_es_the_viewport_uses_it(editor: Editor) -> None:
    editor.start("roof.batten", roof(), MESA_GL_VERSION_OVERRIDE="2.1", MESA_GLES_VERSION_OVERRIDE="3.0")
    wait_for_the_roof(editor)
    drag_in_both_panes(editor)
    assert not any("Software" in (widget.get_name() or "") for widget in editor.widgets())


def at_scale_2_pictures_and_picks_are_in_place(editor: Editor) -> None:
    editor.start("roof.batten", roof(), GDK_SCALE="2")
    for pane in "Viewport", "Render":
        view = View(editor, pane)
        editor.wait(lambda: view.is_red([23, 0, -18]) and not view.is_red([27, 0, -18]), f"the roof's edge in {pane}")
    View(editor, "Canvas").click([25, 0, -10])
    editor.wait_for_text("Point (1, 1)")
    drag_in_both_panes(editor)


desktop.run(without_opengl_the_viewport_says_so_and_still_edits, with_only_opengl_es_the_viewport_uses_it,
            at_scale_2_pictures_and_picks_are_in_place)
