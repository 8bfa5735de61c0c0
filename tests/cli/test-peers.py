"""Other programs read what batten-cli writes, and it reads theirs. Usage: test-peers.py BATTEN_CLI EXAMPLES"""
import json
import math
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import ezdxf
import ezdxf.path

CLI, EXAMPLES = sys.argv[1], Path(sys.argv[2])
BALL = "sphere id=a center=1,2,3 radius=5"
# The operations, the area, and the number of solids.
SHAPES = {
    "patch": (["surface degree=1,1 points=[[[0,0,0],[0,3,0]],[[2,0,0],[2,3,0]]]"], 6, 0),
    "ball": ([BALL], 100 * math.pi, 1),
    "hollow": ([BALL, "thicken of=a thickness=1 side=inside"], 164 * math.pi, 1),
    "dome": ([BALL, "trim id=t of=a origin=1,2,3 normal=1,0.3,1", "cap of=t"], 75 * math.pi, 1),
    "ring": (["torus radius=10 tube-radius=3"], 120 * math.pi ** 2, 1),
    "two": (["box id=b size=1,2,3", "set objects=b transform=-1,0,0,0,0,1,0,0,0,0,1,0",
             "cone base=9,0,0 radius=3 height=4"], 22 + 24 * math.pi, 2),
    "washer": (["circle id=a center=0,0,0 radius=3", "circle id=b center=1,0,0 radius=1",
                "circle id=c center=9,0,0 radius=2", "face id=\"it's 垫圈\" curves=a,b,c"], 12 * math.pi, 0),
}


def batten(*words: object) -> str:
    return subprocess.run([CLI, *map(str, words)], check=True, capture_output=True, text=True).stdout


def occt(script: str) -> str:
    return subprocess.run(["occt-draw", "-b", "-c", f"pload MODELING XSDRAW; {script}"], check=True,
                          capture_output=True, text=True, errors="replace").stdout


class Peers(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def build(self, lines: list[str]) -> Path:
        batten("run", "-o", self.folder / "a.batten", *(word for line in lines for word in ("-e", line)))
        return self.folder / "a.batten"

    def check_in_occt(self, model: Path, area: float, solids: int) -> dict[str, str]:
        reports = {}
        for ending, reading in ("igs", "igesbrep {} s *"), ("step", "testreadstep {} s"):
            path = self.folder / f"a.{ending}"
            batten("convert", model, path)
            report = reports[ending] = occt(reading.format(path) + "; puts [nbshapes s]; puts [checkshape s]; "
                                            "puts \"AREA [lindex [sprops s 1e-7 -full] 2]\"")
            self.assertIn("This shape seems to be valid", report)
            self.assertAlmostEqual(float(re.findall(r"AREA (\S+)", report)[0]) / area, 1, delta=1e-3)
        self.assertRegex(reports["step"], rf"\bSOLID +: {solids}\b")
        return reports

    def test_opencascade_reads_known_shapes(self) -> None:
        for name, (lines, area, solids) in SHAPES.items():
            with self.subTest(name):
                reports = self.check_in_occt(self.build(lines), area, solids)
                if name == "patch":
                    self.assertRegex(reports["igs"], r"FACE +: 1\b")

    def test_opencascade_reads_the_examples(self) -> None:
        for name in "vase", "wing", "kayak":
            with self.subTest(name):
                model = EXAMPLES / f"{name}.batten"
                info = json.loads(batten("info", model, "--json"))
                self.check_in_occt(model, info["area"] * {"mm": 1, "cm": 100, "m": 1e6}[info["units"]], 1)

    def test_opencascade_gets_the_unit(self) -> None:
        model = self.folder / "a.batten"
        model.write_text(json.dumps({"batten": 1, "units": "in", "objects": [
            {"id": "a", "type": "sphere", "center": [0, 0, 0], "radius": 1}]}))
        self.check_in_occt(model, 4 * math.pi * 25.4 ** 2, 1)

    def test_reading_opencascade(self) -> None:
        shapes = [
            "psphere a 10; pcylinder b 3 40; ttranslate b 0 0 -20; trotate b 0 0 0 0 1 0 90; bcut s a b",
            "ptorus a 20 5; box b -40 -40 2 80 80 20; trotate b 0 0 0 1 0 0 8; bcut s a b",
            "pcone b 10 4 20; explode b e; blend s b 2 b_1",
            "box b 20 30 40; explode b e; blend s b 4 b_1 4 b_2 4 b_3 4 b_4 4 b_9 4 b_10",
        ]
        for shape in shapes:
            # Trimmed surfaces, and then a solid of analytic ones.
            report = occt(f"{shape}; puts \"AREA [lindex [sprops s 1e-7 -full] 2]\"; foreach mode {{0 1}} "
                          f"{{param write.iges.brep.mode $mode; brepiges s {self.folder}/$mode.igs}}")
            for mode in 0, 1:
                with self.subTest(shape, mode=mode):
                    info = json.loads(batten("info", self.folder / f"{mode}.igs", "--json"))
                    self.assertAlmostEqual(info["area"] / float(re.findall(r"AREA (\S+)", report)[0]), 1, delta=1e-4)

    def test_ezdxf_reads_splines_and_polylines(self) -> None:
        model = self.build(["circle id=圆 center=0,0,0 radius=3", "curve id=a degree=1 points=[[0,0,0],[3,0,4]]",
                            "curve id=A degree=1 points=[[0,0],[0,2]]"])
        for kind, types in ("splines", "SPLINE POLYLINE LWPOLYLINE"), ("polylines", "LWPOLYLINE POLYLINE LWPOLYLINE"):
            batten("convert", model, self.folder / "a.dxf", "--as", kind)
            drawing = ezdxf.readfile(self.folder / "a.dxf")
            audit = drawing.audit()
            self.assertEqual([entry.message for entry in audit.errors + audit.fixes], [])
            self.assertEqual(drawing.units, ezdxf.units.MM)
            self.assertEqual([entity.dxftype() for entity in drawing.modelspace()], types.split())
            runs = [list(entity.flattening(1e-4) if entity.dxftype() == "SPLINE" else
                         ezdxf.path.make_path(entity).flattening(1e-4)) for entity in drawing.modelspace()]
            length = sum(math.dist(a, b) for run in runs for a, b in zip(run, run[1:]))
            self.assertAlmostEqual(length, 6 * math.pi + 7, delta=5e-3)


unittest.main(argv=sys.argv[:1])
