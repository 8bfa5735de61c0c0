"""Large models and slow edits leave the window alive."""
import math
import os
import time
import unittest
from pathlib import Path

import desktop
from editor import Editor, Json
from models import View, model, roof


def sheet(side: int, height: float) -> Json:
    """Red ripples over the square from −25 to 25 in x and z."""
    def point(i: int, j: int) -> list[float]:
        return [50 * i / (side - 1) - 25, height * math.sin(i) * math.cos(1.3 * j), 50 * j / (side - 1) - 25]
    return {"id": "sheet", "type": "surface", "material": "red", "degree": [3, 3],
            "points": [[point(i, j) for j in range(side)] for i in range(side)]}


def walls(count: int) -> list[Json]:
    """Each takes a good part of a second to build."""
    return [{"id": f"wall{i}", "type": "thicken", "of": "sheet", "thickness": 0.1 + i / 1e4, "tolerance": 1e-6}
            for i in range(count)]


def a_large_import_is_cancelled(editor: Editor) -> None:
    editor.write("large.batten", model(sheet(12, 1), *walls(1000)))
    editor.write("small.dat", "0 0\n1 1\n2 0\n")
    editor.start("roof.batten", roof())
    editor.activate("import-file", str(editor.folder / "large.batten"))
    editor.wait_for_text("Reading “large.batten”…")
    editor.click_on("Cancel", "label")
    editor.wait(lambda: not any("Reading" in (w.get_name() or "") for w in editor.widgets()), "the toast to go")
    editor.wait_until_idle()
    editor.wait_for_title("roof.batten")
    editor.activate("import-file", str(editor.folder / "small.dat"))
    assert len(editor.save("roof.batten")) == 3


def a_slow_preview_is_cancelled(editor: Editor) -> None:
    editor.start("sheet.batten", model(sheet(64, 0.3)))
    editor.click_on("sheet", "label")
    editor.press("ctrl+k")
    editor.type("Fair")
    editor.press("Return")
    editor.wait_for_text("Working on “Fair”…")
    editor.press("Escape")
    editor.wait_for_text("Drag a control point")
    editor.wait_for_title("sheet.batten")


def a_heavy_model_is_painted_and_then_the_window_sleeps(editor: Editor) -> None:
    editor.start("sheet.batten", model(sheet(45, 0.1)))
    view = View(editor, "Viewport")
    editor.wait(lambda: any(view.is_red([x / 5, 0, 20.3]) for x in range(100, 110)), "the shaded sheet")
    if "TSAN_OPTIONS" in os.environ:
        raise unittest.SkipTest("ThreadSanitizer has a thread that never sleeps for long")
    assert editor.process
    threads = Path(f"/proc/{editor.process.pid}/task")

    def count_wakeups() -> list[str]:
        return [line for status in sorted(threads.glob("*/status")) for line in status.read_text().splitlines()
                if line.startswith("voluntary_ctxt_switches")]

    def sleeps() -> bool:
        before = count_wakeups()
        time.sleep(1)
        return count_wakeups() == before
    editor.wait(sleeps, "a second without a wakeup")


desktop.run(a_large_import_is_cancelled, a_slow_preview_is_cancelled,
             a_heavy_model_is_painted_and_then_the_window_sleeps)
