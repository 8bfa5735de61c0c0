"""Times reading IGES files, against OpenCASCADE where it is installed. Usage: bench-iges.py BENCH_READ [FILE…]

With no files, it has OpenCASCADE write a plate with many filleted holes, as trimmed surfaces and as a solid.
"""
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

REPEATS = 5
# The thread's CPU time in nanoseconds. Linux brings it up to date when the thread sleeps.
CLOCK = "proc cpu {} {after 1; set f [open /proc/thread-self/schedstat]; set t [lindex [read $f] 0]; close $f; return $t}"
PLATE = """
box s 400 400 20
for {set i 0} {$i < 100} {incr i} {
    pcylinder c 8 40; ptorus t 11 4; ttranslate t 0 0 30; bfuse c c t
    trotate c 0 0 0 1 0 0 [expr {$i % 7}]; ttranslate c [expr {20 + 40 * ($i % 10)}] [expr {20 + 40 * ($i / 10)}] -10
    lappend tools c$i; renamevar c c$i
}
eval compound $tools all; bcut s s all
"""


def occt(script: str) -> str:
    return subprocess.run(["occt-draw", "-b", "-c", f"pload MODELING XSDRAW; {script}"], check=True,
                          capture_output=True, text=True, errors="replace").stdout


def compare(path: Path) -> None:
    ours = float(subprocess.run([sys.argv[1], path], check=True, capture_output=True).stdout)
    report = occt(f"{CLOCK}; for {{set i 0}} {{$i < {REPEATS}}} {{incr i}} "
                  f"{{set start [cpu]; igesbrep {path} s *; puts \"TIME [expr {{[cpu] - $start}}]\"}}")
    theirs = min(map(float, re.findall(r"TIME (\S+)", report))) / 1e6
    print(f"{path.name}: {path.stat().st_size // 1000} kB, OpenCASCADE {theirs:.1f} ms, Batten {ours:.1f} ms, "
          f"{theirs / ours:.1f} times as fast")


if not shutil.which("occt-draw"):
    sys.exit(77)
with tempfile.TemporaryDirectory() as folder:
    if len(sys.argv) == 2:
        occt(f"{PLATE}; brepiges s {folder}/trimmed.igs; param write.iges.brep.mode 1; brepiges s {folder}/solid.igs")
    for file in map(Path, sys.argv[2:]) if sys.argv[2:] else sorted(Path(folder).iterdir()):
        compare(file)
