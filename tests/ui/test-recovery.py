"""Work outlives a kill, and a script can change the file while the editor has it open."""
import contextlib
import copy
import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

import desktop
from editor import Editor, accessibility_bus, xdotool
from models import PEAK, View, peak_of, roof

MOVED = [18, 40, PEAK[2]]
OFFER = "Recover Unsaved Work?"


def drafts(editor: Editor) -> list[Path]:
    return sorted((editor.folder / ".local/state/batten").glob("*.batten"))


def edit_until_drafted(editor: Editor) -> View:
    editor.start("roof.batten", roof())
    canvas = View(editor, "Canvas")
    canvas.drag(PEAK, MOVED)
    draft, = editor.wait(lambda: drafts(editor), "a draft")
    canvas.check(peak_of({each["id"]: each for each in json.loads(draft.read_text())["objects"]}), MOVED)
    return canvas


def add_ball_by_script(editor: Editor) -> None:
    subprocess.run([editor.cli, "run", "roof.batten", "-e", "sphere id=ball center=0,0,0 radius=5", "-o", "roof.batten"],
                   cwd=editor.folder, check=True, capture_output=True)


@contextlib.contextmanager
def another_session_bus() -> Iterator[str]:
    """A program that starts on it is an instance of its own."""
    with subprocess.Popen(["dbus-daemon", "--session", "--print-address"], stdout=subprocess.PIPE, text=True) as bus:
        try:
            yield bus.stdout.readline().strip()
        finally:
            bus.terminate()


def work_comes_back_after_a_kill(editor: Editor) -> None:
    canvas = edit_until_drafted(editor)
    editor.close()
    editor.launch()
    editor.wait_for_text("“roof.batten”")
    editor.answer(OFFER, "Later")
    editor.press("ctrl+q")
    editor.wait_for_exit()
    assert editor.read("roof.batten") == roof()

    editor.launch()
    editor.answer(OFFER, "Recover")
    canvas.check(peak_of(editor.save("roof.batten")), MOVED)
    assert not list((editor.folder / ".local/state/batten").iterdir())


def each_window_of_each_instance_is_offered_back(editor: Editor) -> None:
    places = {"first.batten": MOVED, "second.batten": [-18, 40, PEAK[2]], "apart.batten": [18, 15, PEAK[2]]}
    for name in places:
        editor.write(name, roof())

    def edit(name: str, count: int) -> View:
        editor.wait_for_title(name)
        canvas = View(editor, "Canvas")
        canvas.drag(PEAK, places[name])
        editor.wait(lambda: len(drafts(editor)) == count, f"a draft of {name}")
        return canvas

    with another_session_bus() as bus, contextlib.closing(copy.copy(editor)) as other:
        editor.launch("first.batten")
        edit("first.batten", 1)
        other.launch("second.batten")
        other.wait_for_exit()
        edit("second.batten", 2)
        other.launch("apart.batten", DBUS_SESSION_BUS_ADDRESS=bus, AT_SPI_BUS_ADDRESS=accessibility_bus())
        canvas = edit("apart.batten", 3)
    editor.close()

    editor.launch()
    for _ in places:
        editor.answer(OFFER, "Recover")
    for name, place in places.items():
        window = editor.wait(lambda: xdotool("search", "--onlyvisible", "--name", f"^{name} "), f"the window of {name}")
        editor.wait_until_idle()
        xdotool("windowactivate", "--sync", window)
        canvas.check(peak_of(editor.save(name)), place)
    assert not drafts(editor)


def a_discarded_draft_is_gone(editor: Editor) -> None:
    edit_until_drafted(editor)
    editor.close()
    editor.launch("roof.batten")
    editor.answer(OFFER, "Discard")
    editor.wait_for_title("roof.batten")
    assert not drafts(editor)


def undoing_all_or_discarding_leaves_no_draft(editor: Editor) -> None:
    edit_until_drafted(editor)
    editor.press("ctrl+z")
    editor.wait(lambda: not drafts(editor), "the draft to go")
    editor.press("ctrl+shift+z")
    editor.wait(lambda: drafts(editor), "a draft")
    editor.press("ctrl+q")
    editor.answer("Save Changes?", "Discard")
    editor.wait_for_exit()
    assert not drafts(editor)


def a_recovered_draft_does_not_overwrite_a_newer_file(editor: Editor) -> None:
    canvas = edit_until_drafted(editor)
    editor.close()
    add_ball_by_script(editor)
    editor.launch()
    editor.answer(OFFER, "Recover")
    editor.wait_for_title("roof.batten •")
    editor.press("ctrl+s")
    editor.answer("File Changed on Disk", "Cancel")
    editor.wait_for_title("roof.batten •")
    assert "ball" in editor.objects_in("roof.batten")

    editor.press("ctrl+s")
    editor.answer("File Changed on Disk", "Overwrite")
    editor.wait_for_title("roof.batten")
    assert "ball" not in editor.objects_in("roof.batten")
    canvas.check(peak_of(editor.objects_in("roof.batten")), MOVED)


def a_script_s_change_is_reloaded_and_can_be_undone(editor: Editor) -> None:
    canvas = edit_until_drafted(editor)
    add_ball_by_script(editor)
    editor.wait_for_text("“roof.batten” has changed on disk")
    editor.click_on("Reload", "label")
    editor.wait_for_title("roof.batten")
    editor.wait_for_text("ball")
    editor.press("ctrl+z")
    saved = editor.save("roof.batten")
    assert "ball" not in saved
    canvas.check(peak_of(saved), MOVED)


def a_draft_that_cannot_be_written_is_reported(editor: Editor) -> None:
    editor.write("not-a-folder", "text")
    editor.start("roof.batten", roof(), XDG_STATE_HOME=str(editor.folder / "not-a-folder"))
    View(editor, "Canvas").drag(PEAK, MOVED)
    assert "not-a-folder/batten" in editor.wait_for_text("would not survive a crash")


desktop.run(
    work_comes_back_after_a_kill,
    each_window_of_each_instance_is_offered_back,
    a_discarded_draft_is_gone,
    undoing_all_or_discarding_leaves_no_draft,
    a_recovered_draft_does_not_overwrite_a_newer_file,
    a_script_s_change_is_reloaded_and_can_be_undone,
    a_draft_that_cannot_be_written_is_reported,
)
