"""Runs a file's tests on a desktop of their own, and prints TAP.

A test file ends with `desktop.run(test, …)` and is started as

    /usr/bin/python3 tests/ui/test-NAME.py _build/src/batten _build/src/batten-cli [TEST…]

Each test gets a new Editor. When one fails, a screenshot is left beside the two programs.
"""
import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import traceback
import unittest
from collections.abc import Callable, Sequence
from pathlib import Path

from editor import Editor, screenshot, wait_until, xdotool

Test = Callable[[Editor], None]

# Large enough for the window at scale 2.
SCREEN = "2600x1700x24"
INHERITED = ("PATH", "LD_LIBRARY_PATH", "GSETTINGS_SCHEMA_DIR", "GDK_DISABLE", "ASAN_OPTIONS", "UBSAN_OPTIONS",
             "TSAN_OPTIONS", "BT_SEEDS")
ENVIRONMENT = {
    "ADW_DISABLE_PORTAL": "1",
    "GDK_BACKEND": "x11",
    "GIO_USE_VFS": "local",
    "GSETTINGS_BACKEND": "memory",
    "GSK_RENDERER": "cairo",
    "LC_ALL": "C.UTF-8",
    "PYTHONDONTWRITEBYTECODE": "1",
}


def run(*tests: Test) -> None:
    if "BT_X_SERVER" in os.environ:
        batten, cli, *names = sys.argv[1:]
        chosen = [test for test in tests if not names or test.__name__ in names]
        sys.exit(run_tests(chosen, Path(batten).resolve(), Path(cli).resolve()))
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    sys.exit(restart_on_own_desktop())


def end_group(leader: subprocess.Popen[bytes]) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(leader.pid, signal.SIGKILL)
    leader.wait()


def restart_on_own_desktop() -> int:
    with contextlib.ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(prefix="batten-"))
        server = stack.enter_context(subprocess.Popen(
            # Without -r, a key whose release is late would repeat.
            ["Xvfb", "-displayfd", "1", "-screen", "0", SCREEN, "-r", "-noreset", "-nolisten", "tcp"],
            stdout=subprocess.PIPE, text=True))
        stack.callback(server.terminate)
        display = server.stdout.readline().strip()
        assert display, "Xvfb did not start"

        environment = {name: os.environ[name] for name in INHERITED if name in os.environ}
        environment |= ENVIRONMENT | {"DISPLAY": f":{display}", "HOME": home, "XDG_RUNTIME_DIR": home,
                                      "BT_X_SERVER": str(server.pid)}
        built_settings = str(Path(sys.argv[1]).resolve().parents[1] / "data")
        environment["GSETTINGS_SCHEMA_DIR"] = f"{built_settings}:{os.getenv('GSETTINGS_SCHEMA_DIR', '')}".rstrip(":")
        # The bus's services print on its standard output, so TAP goes round it.
        tap = os.dup(sys.stdout.fileno())
        session = subprocess.Popen(
            ["dbus-run-session", "--", "bash", "-c", f'exec "$@" >&{tap}', "bash", sys.executable, *sys.argv],
            env=environment, stdout=sys.stderr, pass_fds=[tap], start_new_session=True)
        stack.callback(end_group, session)
        return session.wait()


def run_tests(tests: Sequence[Test], batten: Path, cli: Path) -> int:
    print(f"1..{len(tests)}", flush=True)
    manager = subprocess.Popen(["openbox", "--sm-disable"], stdout=sys.stderr)
    wait_until(lambda: xdotool("get_num_desktops"), "the window manager")
    servers = [int(os.environ["BT_X_SERVER"]), manager.pid]
    passed = [run_test(number, test, Editor(batten, cli, Path.home() / test.__name__, servers))
              for number, test in enumerate(tests, 1)]
    return 0 if all(passed) else 1


def run_test(number: int, test: Test, editor: Editor) -> bool:
    name = test.__name__
    with contextlib.closing(editor):
        try:
            test(editor)
            editor.check_running()
        except unittest.SkipTest as reason:
            name += f" # SKIP {reason}"
        except Exception:
            picture = editor.batten.with_name(f"failed-{name}.png")
            screenshot().save(picture)
            # Meson shows only the standard error of a TAP test that fails.
            print(f"{traceback.format_exc()}The screen: {picture}", file=sys.stderr, flush=True)
            print(f"not ok {number} {name}", flush=True)
            return False
    print(f"ok {number} {name}", flush=True)
    return True
