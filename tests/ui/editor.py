"""Batten as a user meets it: widgets are found by their accessible names and worked with the X pointer and keys.

Input is held back until the window has dealt with what came before. Workers and timers finish later, so wait for
their effects.
"""
import contextlib
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import gi
from PIL import Image, ImageGrab

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib

T = TypeVar("T")
Json = dict[str, Any]
Pixel = tuple[float, float]  # on the screen

PATIENCE_SECONDS = 60
POLL_SECONDS = 0.05
HALF_FRAME_SECONDS = 0.009
# Versions of GTK and of AT-SPI differ in their names for a role.
ROLE_SYNONYMS = {"panel": "filler", "grouping": "filler", "button": "push button", "toggle button": "push button"}
GTK_FILES = {
    # With no frame, accessible coordinates are those of the X window.
    # Newer GTK, whose windows have a dialog-host, leaves the padding of a widget's parents out of its place.
    "gtk.css": "window.solid-csd { padding: 0; border: none; box-shadow: none; margin: 0; }\n"
               "dialog-host .section, dialog-host .knot-strip { padding-left: 0; padding-top: 0; }\n",
    "settings.ini": "[Settings]\ngtk-enable-animations=false\ngtk-cursor-blink=false\n",
}


class Box(NamedTuple):
    """A part of the screen."""
    left: int
    top: int
    width: int
    height: int

    @property
    def center(self) -> Pixel:
        return self.left + self.width / 2, self.top + self.height / 2


def wait_until(condition: Callable[[], T | None], what: str) -> T:
    """Return the condition's first true value. A widget, window or thread that vanishes under it counts as false."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    cause = None
    while time.monotonic() < deadline:
        try:
            if value := condition():
                return value
        except (GLib.Error, OSError, subprocess.CalledProcessError) as error:
            cause = error
        time.sleep(POLL_SECONDS)
    raise TimeoutError(f"waited in vain for {what}") from cause


def xdotool(*words: object) -> str:
    return subprocess.run(["xdotool", *map(str, words)], check=True, capture_output=True, text=True).stdout.strip()


def accessibility_bus() -> str:
    return Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, Gio.DBusCallFlags.NONE,
        PATIENCE_SECONDS * 1000).unpack()[0]


def is_running(thread: Path) -> bool:
    """A thread that waits for its turn on a busy machine counts too."""
    return "(running)" in (thread / "status").read_text()


def active_title() -> str:
    return xdotool("getactivewindow", "getwindowname")


def window_box() -> Box:
    geometry = dict(line.split("=") for line in xdotool("getactivewindow", "getwindowgeometry", "--shell").splitlines())
    return Box(*(int(geometry[key]) for key in ("X", "Y", "WIDTH", "HEIGHT")))


def screenshot(box: Box | None = None) -> Image.Image:
    return ImageGrab.grab(box and (box.left, box.top, box.left + box.width, box.top + box.height))


def role_of(widget: Atspi.Accessible) -> str:
    name = widget.get_role_name()
    return ROLE_SYNONYMS.get(name, name)


def children(widget: Atspi.Accessible) -> list[Atspi.Accessible]:
    return [child for i in range(widget.get_child_count()) if (child := widget.get_child_at_index(i))]


def descendants(widget: Atspi.Accessible) -> Iterator[Atspi.Accessible]:
    for child in children(widget):
        yield child
        yield from descendants(child)


class Editor:
    """One run of the program. `folder` is its home, and holds the files that a test names.

    `servers` are the processes of the X server and the window manager.
    """

    def __init__(self, batten: Path, cli: Path, folder: Path, servers: Sequence[int]) -> None:
        self.batten, self.cli, self.folder = batten, cli, folder
        self.servers = [Path(f"/proc/{server}") for server in servers]
        self.process: subprocess.Popen[bytes] | None = None
        self.scale = 1
        Atspi.set_timeout(PATIENCE_SECONDS * 1000, PATIENCE_SECONDS * 1000)
        settings = folder / ".config" / "gtk-4.0"
        settings.mkdir(parents=True)
        for name, text in GTK_FILES.items():
            (settings / name).write_text(text)

    # The program

    def start(self, name: str, content: Json | str | None = None, **variables: str) -> None:
        """Start on a file, which is first written if there is content, with further environment variables."""
        if content:
            self.write(name, content)
        self.launch(name, **variables)
        self.wait_for_title(name)
        self.wait_until_idle()

    def launch(self, *arguments: str, **variables: str) -> None:
        self.scale = int(variables.get("GDK_SCALE", 1))
        # The shader cache is shared, since filling it takes longer than most tests.
        environment = os.environ | variables | {
            "G_DEBUG": "fatal-warnings", "HOME": str(self.folder), "MESA_SHADER_CACHE_DIR": str(Path.home())}
        xdotool("mousemove", 0, 0)
        self.process = subprocess.Popen([self.batten, *arguments], cwd=self.folder, env=environment, stdout=sys.stderr)

    def check_running(self) -> None:
        assert not self.process or self.process.poll() is None, f"the program has ended: {self.process}"

    def wait_for_exit(self) -> None:
        assert self.process and self.process.wait(PATIENCE_SECONDS) == 0, f"it ended badly: {self.process}"
        self.process = None

    def close(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process = None

    def wait(self, condition: Callable[[], T | None], what: str) -> T:
        """As wait_until, but a crash fails at once."""
        def while_running() -> T | None:
            self.check_running()
            return condition()
        return wait_until(while_running, what)

    def wait_for_rest(self, counts: Callable[[Path], bool]) -> None:
        """Wait until the servers and the program's threads that count are seen asleep across a whole frame."""
        def are_asleep() -> bool:
            time.sleep(HALF_FRAME_SECONDS)
            threads = Path(f"/proc/{self.process.pid}/task").iterdir() if self.process else []
            return not any(map(is_running, [*self.servers, *filter(counts, threads)]))
        self.wait(lambda: all(are_asleep() for _ in range(3)), "the program to rest")

    def wait_until_idle(self) -> None:
        self.wait_for_rest(lambda _: True)

    def settle(self) -> None:
        """Wait until the window has taken its input, and is laid out and drawn. Its workers may go on."""
        self.wait_for_rest(lambda thread: thread.name == thread.parents[1].name
                           or (thread / "comm").read_text().startswith(("llvmpipe", "gdbus")))

    def activate(self, action: str, target: str) -> None:
        """Run one of the first window's actions that take a string."""
        self.settle()
        Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
            "app.batten.Batten", "/app/batten/Batten/window/1", "org.gtk.Actions", "Activate",
            GLib.Variant("(sava{sv})", (action, [GLib.Variant("s", target)], {})),
            None, Gio.DBusCallFlags.NONE, PATIENCE_SECONDS * 1000)

    # Files

    def write(self, name: str, content: Json | str) -> None:
        (self.folder / name).write_text(content if isinstance(content, str) else json.dumps(content))

    def read(self, name: str) -> Json:
        return json.loads((self.folder / name).read_text())

    def files(self) -> set[str]:
        return {path.name for path in self.folder.iterdir() if path.is_file()}

    def save(self, name: str) -> dict[str, Json]:
        """Save the changes to the open file, and return its objects by id."""
        self.wait_for_title(f"{name} •")
        self.press("ctrl+s")
        self.wait_for_title(name)
        return self.objects_in(name)

    def objects_in(self, name: str) -> dict[str, Json]:
        return {each["id"]: each for each in self.read(name)["objects"]}

    @contextlib.contextmanager
    def choosing_file(self, name: str, title: str) -> Iterator[None]:
        """The block opens the chooser of a file to write, which is then given a name in its own folder."""
        parent = xdotool("getactivewindow")
        yield
        # Its title may be the same as its parent's.
        self.wait(lambda: xdotool("getactivewindow") != parent, "the file chooser")
        self.wait_for_title(title)
        self.press("ctrl+a")
        self.type(name)
        self.press("Return")

    # Widgets, all of the active window

    def window(self) -> Atspi.Accessible | None:
        # GTK 4.8 never calls a dialog active, so those are known by their titles.
        title = active_title()
        windows = [window for application in children(Atspi.get_desktop(0)) for window in children(application)
                   if window.get_name() == title or window.get_state_set().contains(Atspi.StateType.ACTIVE)]
        return windows[-1] if windows else None

    def widgets(self) -> Iterator[Atspi.Accessible]:
        window = self.window()
        return descendants(window) if window else iter(())

    def find(self, name: str, role: str) -> Atspi.Accessible:
        return self.wait(lambda: next((w for w in self.widgets()
                                       if w.get_name() == name and role_of(w) == role), None),
                         f"the {role} “{name}”")

    def wait_for_text(self, part: str) -> str:
        """Return the whole of the label that holds this text."""
        return self.wait(lambda: next((text for w in self.widgets() if part in (text := w.get_name() or "")), None),
                         f"the text “{part}”")

    def wait_for_title(self, title: str) -> None:
        self.wait(lambda: active_title() == title, f"the title “{title}”")

    def box(self, name: str, role: str) -> Box:
        widget = self.find(name, role)
        readings: list[Box] = []

        def once_laid_out() -> Box | None:
            self.settle()
            # GTK warns when it is asked for screen coordinates.
            inner = widget.get_extents(Atspi.CoordType.WINDOW)
            window = window_box()
            box = Box(window.left + inner.x * self.scale, window.top + inner.y * self.scale,
                      inner.width * self.scale, inner.height * self.scale)
            # A window that has just opened may still be moving into place.
            readings.append(box)
            return box if box.width > 0 and readings[-2:] == [box, box] else None
        return self.wait(once_laid_out, f"the place of “{name}”")

    def click_on(self, name: str, role: str = "push button") -> None:
        self.click(self.box(name, role).center)

    def click_in_row(self, name: str) -> None:
        """Click a button of the object list, which has no room until the pointer is on its row."""
        self.point_at(self.box(name, "push button").center)
        self.wait(lambda: (box := self.box(name, "push button")).width >= box.height, f"“{name}” to show")
        self.click_on(name)

    def choose(self, name: str, choice: str, place: int) -> None:
        """Pick the choice that is so many below the first of a drop-down."""
        button = self.find(name, "push button")
        button.do_action(0)
        self.find(choice, "label")
        self.press(*["Down"] * place, "Return")
        self.wait(lambda: button.get_description() == choice, f"“{choice}” to be chosen")

    def answer(self, title: str, response: str) -> None:
        """Press a button of a message dialog. GTK 4.8 garbles its name, and in GTK 4.22 its place is off."""
        self.wait_for_title(title)
        dialog = xdotool("getactivewindow")
        self.find(response, "label").get_parent().do_action(0)
        wait_until(lambda: subprocess.run(["xdotool", "getwindowname", dialog], capture_output=True).returncode,
                   "the dialog to close")

    def fill(self, name: str, text: str, role: str = "text") -> None:
        """Type over a field's content."""
        box = self.box(name, role)
        self.click((box.left + box.height / 2, box.center[1]))  # clear of a spin button's steppers
        self.press("ctrl+a")
        self.type(text)

    # The pointer and the keys

    def send(self, *words: object) -> None:
        self.settle()
        xdotool(*words)

    def point_at(self, pixel: Pixel) -> None:
        self.send("mousemove", round(pixel[0]), round(pixel[1]))

    def click(self, pixel: Pixel) -> None:
        """GTK 4.8 drops a click whose button comes up while it is still drawing the press."""
        self.point_at(pixel)
        self.send("mousedown", 1)
        self.send("mouseup", 1)

    def drag(self, start: Pixel, end: Pixel) -> None:
        """Drag something that moves."""
        self.point_at(start)
        self.send("mousedown", 1)
        try:
            self.point_at(end)
            self.wait_for_text("Release to place")
            self.settle()
        finally:
            xdotool("mouseup", 1)

    def press(self, *keys: str) -> None:
        for key in keys:
            self.send("key", key)

    def type(self, text: str) -> None:
        self.send("type", "--", text)
