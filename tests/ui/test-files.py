"""Opening, saving and exporting never lose work or leave half a file."""
import desktop
from editor import Editor
from models import PEAK, View, model, peak_of, roof

MOVED = [18, 40, PEAK[2]]
PATCH_FILE = "1\n1 1\n0 0 0\n0 1 0\n1 0 0\n1 1 0.5\n"


def start_with_changes(editor: Editor) -> View:
    editor.start("roof.batten", roof())
    canvas = View(editor, "Canvas")
    canvas.drag(PEAK, MOVED)
    editor.wait_for_title("roof.batten •")
    return canvas


def patch_file_is_saved_under_a_new_name(editor: Editor) -> None:
    editor.start("tile.bpt", PATCH_FILE)
    with editor.choosing_file("copy", "Save Model"):
        editor.press("ctrl+s")
    editor.wait_for_title("copy.batten")
    assert editor.objects_in("copy.batten")["patch1"]["points"] == [[[0, 0, 0], [0, 1, 0]], [[1, 0, 0], [1, 1, 0.5]]]
    assert (editor.folder / "tile.bpt").read_text() == PATCH_FILE
    assert editor.files() == {"tile.bpt", "copy.batten"}


def bad_file_is_explained_and_the_work_stays(editor: Editor) -> None:
    canvas = start_with_changes(editor)
    editor.write("bad.batten", model({"id": "profile", "type": "curve", "degree": 1,
                                      "points": [[0, 0], [1, 0], [2, 1]], "knots": [0, 0, 0.5, 0.2, 1]}))
    editor.activate("open-file", "bad.batten")
    message = editor.wait_for_text("bad.batten")
    assert "object “profile”" in message and "knot 3 (0.2) is less than knot 2 (0.5)" in message, message
    editor.answer("Could Not Open", "Close")
    canvas.check(peak_of(editor.save("roof.batten")), MOVED)


def unsaved_work_is_kept_on_cancel_and_written_on_save(editor: Editor) -> None:
    canvas = start_with_changes(editor)
    editor.press("ctrl+w")
    editor.wait_for_text("“roof.batten” has changes")
    editor.answer("Save Changes?", "Cancel")
    editor.wait_for_title("roof.batten •")
    assert editor.read("roof.batten") == roof()

    editor.press("ctrl+n")
    editor.answer("Save Changes?", "Save")
    editor.wait_for_title("Untitled")
    canvas.check(peak_of(editor.objects_in("roof.batten")), MOVED)


def unsaved_work_is_dropped_on_discard(editor: Editor) -> None:
    start_with_changes(editor)
    editor.press("ctrl+n")
    editor.answer("Save Changes?", "Discard")
    editor.wait_for_title("Untitled")
    assert editor.read("roof.batten") == roof()


def quitting_saves_and_ends_cleanly(editor: Editor) -> None:
    canvas = start_with_changes(editor)
    editor.press("ctrl+q")
    editor.answer("Save Changes?", "Save")
    editor.wait_for_exit()
    canvas.check(peak_of(editor.objects_in("roof.batten")), MOVED)


def number_that_is_still_being_typed_is_saved(editor: Editor) -> None:
    start_with_changes(editor)
    editor.fill("Point z", "21.5")
    peak = peak_of(editor.save("roof.batten"))
    assert peak[2] == 21.5, peak


def cancelled_export_leaves_no_file(editor: Editor) -> None:
    editor.start("roof.batten", roof())
    editor.press("ctrl+e")
    editor.wait_for_title("Export Image")
    for name, text in ("Width", "2000"), ("Height", "2000"), ("Samples", "4096"):
        editor.fill(name, text, "spin button")
    with editor.choosing_file("slow.png", "Export Image"):
        editor.click_on("Export…")
    editor.find("Progress", "progress bar")
    editor.click_on("Cancel")
    editor.wait_for_title("roof.batten")
    editor.wait_until_idle()
    assert editor.files() == {"roof.batten"}


desktop.run(
    patch_file_is_saved_under_a_new_name,
    bad_file_is_explained_and_the_work_stays,
    unsaved_work_is_kept_on_cancel_and_written_on_save,
    unsaved_work_is_dropped_on_discard,
    quitting_saves_and_ends_cleanly,
    number_that_is_still_being_typed_is_saved,
    cancelled_export_leaves_no_file,
)
