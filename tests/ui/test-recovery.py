"""Work outlives a kill, and a script can change the file while the editor has it open."""
import json
import subprocess
from pathlib import Path

import desktop
from editor import Editor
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
    a_discarded_draft_is_gone,
    undoing_all_or_discarding_leaves_no_draft,
    a_recovered_draft_does_not_overwrite_a_newer_file,
    a_script_s_change_is_reloaded_and_can_be_undone,
    a_draft_that_cannot_be_written_is_reported,
)
