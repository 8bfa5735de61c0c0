"""Random clicks, drags, keys and operations in the real window, where any warning is fatal. BT_SEEDS sets the number of runs."""
import os
import random
import re
import subprocess

import desktop
from editor import Editor, active_title, window_box, xdotool
from models import roof

MOVES = 120
KEYS = ("g r s x y z 1 2 5 minus Return Escape BackSpace Delete Left Up Home Tab "
        "ctrl+z ctrl+z ctrl+shift+z ctrl+a ctrl+a ctrl+c ctrl+v ctrl+d F4 F7").split()
CURVE = {"id": "rib", "type": "curve", "degree": 2, "points": [[-40, -40], [-30, 40], [0, 45], [40, 20]]}


def leave_dialogs(editor: Editor, window: str) -> None:
    def is_back() -> bool:
        if xdotool("getactivewindow") != window:
            editor.press("Escape")
            editor.wait_until_idle()
        return xdotool("getactivewindow") == window
    editor.wait(is_back, "the main window")


def play(editor: Editor, seed: int) -> None:
    choose = random.Random(seed)
    name = f"monkey{seed}.batten"
    model = roof()
    model["objects"].append(CURVE)
    editor.start(name, model)
    window = xdotool("getactivewindow")
    listing = subprocess.run([editor.cli, "ops"], check=True, capture_output=True, text=True).stdout
    operations = re.findall(r"^([a-z-]+):", listing, re.MULTILINE)
    frame = window_box()
    canvas = editor.box("Canvas", "filler")

    def point() -> None:
        if choose.random() < 0.5:
            editor.point_at((canvas.left + canvas.width * choose.random(), canvas.top + canvas.height * choose.random()))
        else:
            # Below the header bar, whose buttons would close the window.
            xdotool("mousemove", "--window", window, choose.randrange(12, frame.width - 12),
                    choose.randrange(60, frame.height - 12))

    for _ in range(MOVES):
        kind = choose.choice(("click", "click", "click", "drag", "drag", "key", "key", "key", "wheel", "operation"))
        point()
        if kind == "key":
            editor.press(choose.choice(KEYS))
        elif kind == "operation":
            editor.activate("operation", choose.choice(operations))
        elif kind == "drag":
            button = choose.choice((1, 1, 1, 2))
            xdotool("mousedown", button)
            point()
            editor.wait_until_idle()
            xdotool("mouseup", button)
        else:
            xdotool("click", choose.choice((1, 1, 1, 1, 3) if kind == "click" else (4, 5)))
        editor.wait_until_idle()
        leave_dialogs(editor, window)

    def is_saved() -> bool:
        editor.press("Escape", "ctrl+s")
        editor.wait_until_idle()
        return active_title() == name
    editor.wait(is_saved, "the model to be saved")
    subprocess.run([editor.cli, "info", name], cwd=editor.folder, check=True, capture_output=True)
    assert editor.read(name)["objects"] != model["objects"]
    editor.close()


def the_window_survives_a_monkey(editor: Editor) -> None:
    for seed in range(int(os.environ.get("BT_SEEDS", 1))):
        play(editor, seed)


desktop.run(the_window_survives_a_monkey)
