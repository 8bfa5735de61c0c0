"""A disk that is really full: a small file system in memory, mounted in a namespace of its own."""
import contextlib
import errno
import json
import subprocess
import unittest
from collections.abc import Iterator
from pathlib import Path

import desktop
from editor import Editor
from models import PEAK, View, peak_of, roof

MOVED = [18, 40, PEAK[2]]
CAUSE = "No space left on device"
WRITERS = [
    *(["convert", "roof.batten", f"old.{ending}"]
      for ending in ("batten", "igs", "step", "obj", "dxf", "svg", "bpt", "csv", "stl", "glb")),
    *(["render", "roof.batten", "-o", f"old.{ending}"] for ending in ("png", "jpg")),
    *(["draw", "roof.batten", "-o", f"old.{ending}"] for ending in ("png", "svg", "pdf")),
]


@contextlib.contextmanager
def small_disk(editor: Editor) -> Iterator[Path]:
    """It lasts as long as the process that holds the namespace, through whose root it is reached."""
    place = editor.folder / "disk"
    place.mkdir()
    mount = 'mount -t tmpfs -o size=256k tmpfs "$0" && echo mounted && exec cat'
    with subprocess.Popen(["unshare", "--map-root-user", "--mount", "sh", "-c", mount, place],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        if not holder.stdout.readline():
            raise unittest.SkipTest("this system lets no user mount a file system")
        yield Path(f"/proc/{holder.pid}/root{place}")


def fill(disk: Path) -> Path:
    ballast = disk / "ballast"
    try:
        ballast.write_bytes(bytes(1 << 20))
    except OSError as error:
        assert error.errno == errno.ENOSPC, error
    return ballast


def contents(disk: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in disk.rglob("*") if path.is_file()}


def every_writer_says_so_and_keeps_the_old_file(editor: Editor) -> None:
    line = {"id": "line", "type": "curve", "degree": 1, "points": [[0, 0, 0], [10, 5, 0]]}
    editor.write("roof.batten", roof() | {"objects": [*roof()["objects"], line]})
    with small_disk(editor) as disk:
        for *_, name in WRITERS:
            (disk / name).write_text("before")
        fill(disk)
        before = contents(disk)
        for *words, name in WRITERS:
            result = subprocess.run([editor.cli, *words, disk / name], cwd=editor.folder, capture_output=True, text=True)
            assert result.returncode == 1 and f"{disk}/old." in result.stderr and CAUSE in result.stderr, result
            assert contents(disk) == before, result


def the_file_and_the_draft_stay_whole_until_there_is_room(editor: Editor) -> None:
    with small_disk(editor) as disk:
        file = disk / "roof.batten"
        file.write_text(json.dumps(roof()))
        editor.launch(str(file), XDG_STATE_HOME=str(disk))
        editor.wait_for_title("roof.batten")
        canvas = View(editor, "Canvas")
        canvas.drag(PEAK, MOVED)
        editor.wait(lambda: list(disk.glob("batten/*.batten")), "a draft")
        ballast = fill(disk)
        before = contents(disk)

        further = [-18, 40, PEAK[2]]
        canvas.drag(MOVED, further)
        assert CAUSE in editor.wait_for_text("would not survive a crash")
        editor.press("ctrl+s")
        editor.wait_for_text("roof.batten: cannot write the file: " + CAUSE)
        editor.answer("Could Not Save", "Close")
        assert contents(disk) == before

        ballast.unlink()
        editor.wait_for_title("roof.batten •")
        editor.press("ctrl+s")
        editor.wait_for_title("roof.batten")
        canvas.check(peak_of(editor.objects_in(str(file))), further)


desktop.run(every_writer_says_so_and_keeps_the_old_file, the_file_and_the_draft_stay_whole_until_there_is_room)
