"""The analyses of batten-cli against known answers. Usage: test-analysis.py BATTEN_CLI"""
import csv
import json
import math
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import ezdxf
import ezdxf.bbox

CLI = Path(sys.argv[1]).resolve()
TUTORIALS = Path(__file__).resolve().parents[2] / "docs" / "tutorials"
WIGLEY = ["surface id=half degree=2 points=[[[-50,0,-6.25],[-50,0,-3.125],[-50,0,0]],"
          "[[0,0,-6.25],[0,10,-3.125],[0,10,0]],[[50,0,-6.25],[50,0,-3.125],[50,0,0]]]", "symmetry id=hull of=half"]


def batten(*words: object) -> str:
    return subprocess.run([CLI, *map(str, words)], check=True, capture_output=True, text=True, cwd=TUTORIALS).stdout


class Analysis(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def build(self, lines: list[str], name: str = "a.batten") -> Path:
        batten("run", "-o", self.folder / name, *(word for line in lines for word in ("-e", line)))
        return self.folder / name

    def render(self, model: Path, *options: str) -> list[tuple[int, ...]]:
        batten("render", model, "-o", self.folder / "a.ppm", "--size", "90x90", "--samples", 1, *options)
        data = (self.folder / "a.ppm").read_bytes()[-3 * 90 * 90:]
        return [tuple(data[i:i + 3]) for i in range(0, len(data), 3)]

    def test_displacement(self) -> None:
        hull = self.build(WIGLEY)
        self.assertAlmostEqual(json.loads(batten("info", hull, "--json", "--waterline", 0))["displacement"], 2777.778, 3)
        self.assertIsNone(json.loads(batten("info", hull, "--json", "--waterline=1"))["displacement"])

    def test_sections_are_true_to_scale(self) -> None:
        hull = self.build([*WIGLEY, "sections of=hull spacing=25 origin=-25,0,0 count=3"])
        batten("sections", hull, "-o", self.folder / "a.csv", "--step", 2)
        head, *rows = csv.reader((self.folder / "a.csv").read_text().splitlines())
        self.assertEqual((head, len(rows)), (["x (mm)", "z -6", "z -4", "z -2", "z 0"], 3))
        for x, *breadths in rows:
            for z, breadth in zip((-6, -4, -2, 0), breadths):
                self.assertAlmostEqual(float(breadth), 5 * (1 - (float(x) / 50) ** 2) * (1 - (z / 6.25) ** 2), 3)

        batten("sections", hull, "-o", self.folder / "a.dxf")
        drawing = ezdxf.readfile(self.folder / "a.dxf")
        self.assertFalse(drawing.audit().has_errors)
        self.assertEqual([text.dxf.text for text in drawing.query("TEXT")],
                         [f"x {x}{line}" for x in (-25, 0, 25) for line in ("", " y 0", " z 0")])
        by_layer = {line.dxf.layer: ezdxf.bbox.extents([line]) for line in drawing.query("LWPOLYLINE")}
        boxes = [by_layer[f"x {x}"] for x in (-25, 0, 25)]
        self.assertAlmostEqual(by_layer["x 25 y 0"].center.x, boxes[2].center.x, 3)
        self.assertAlmostEqual(by_layer["x 25 z 0"].center.y, boxes[2].extmax.y, 3)
        self.assertEqual([(round(box.size.x, 3), round(box.size.y, 3)) for box in boxes], [(7.5, 6.25), (10, 6.25), (7.5, 6.25)])
        self.assertFalse(boxes[0].has_intersection(boxes[1]) or boxes[1].has_intersection(boxes[2]))

    def test_combs_and_deviation(self) -> None:
        ellipse = self.build(["ellipse center=0,0,0 radii=4,2", "points points=[[0,2.5],[4.1,0]]"])
        self.assertIn("Least radius 1 mm.\nInflections, ringed: 0.", batten("analyze", ellipse))
        self.assertIn("Greatest 0.5 mm, mean 0.3 mm", batten("analyze", ellipse, "deviation=points"))
        wave = "curve id=a degree=3 points=[[0,0],[1,1],[2,-1],[3,0]]"
        self.assertIn("Inflections, ringed: 1.", batten("analyze", self.build([wave], "b.batten")))
        moved = self.build([wave, "translate objects=a by=0,0,0.25"])
        self.assertIn("Greatest 0.25 mm", batten("analyze", moved, "--before", self.folder / "b.batten"))

    def test_seams(self) -> None:
        seam, = json.loads(batten("seams", self.build([
            "surface id=a degree=1 points=[[[0,0,0],[0,1,0]],[[1,0,0],[1,1,0]]]",
            "surface id=b degree=1 points=[[[1,1,0],[2,1,0.5]],[[1,0,0],[2,0,0.5]]]"]), "--json"))
        self.assertEqual((seam["continuity"], [side["edge"] for side in seam["between"]]), (0, ["u1", "v0"]))
        self.assertAlmostEqual(seam["angle"], math.degrees(math.atan(0.5)), 9)

    def test_engines_show_the_same_gauges(self) -> None:
        model = self.build(["torus center=0,0,0 radius=3 tube-radius=1.5"])
        for gauge in "zebra", "gaussian", "mean", "draft":
            traced = self.render(model, "--pass", gauge, "--set", "stripes=3")
            self.assertGreater(len(set(traced)), 20)
            for engine in "zbuffer", "preview":
                other = self.render(model, "--pass", gauge, "--set", "stripes=3", "--engine", engine)
                alike = sum(max(abs(a - b) for a, b in zip(one, two)) <= 16 for one, two in zip(traced, other))
                self.assertGreater(alike / len(traced), 0.85, (gauge, engine))

    def test_a_sphere_maps_to_its_curvature(self) -> None:
        ball = self.build(["sphere center=0,0,0 radius=2"])
        for gauge, half_way in ("gaussian", (252, 184, 92)), ("mean", (107, 184, 230)):
            found = self.render(ball, "--pass", gauge, "--set", f"range={0.5 if gauge == 'gaussian' else 1}")[45 * 90 + 45]
            self.assertLessEqual(max(abs(a - b) for a, b in zip(found, half_way)), 2, found)

    def test_tutorials(self) -> None:
        for name in "kayak", "wing", "mouse":
            batten("run", "-o", self.folder / f"{name}.batten", "--script", f"{name}.txt")
        self.assertAlmostEqual(json.loads(batten("info", self.folder / "kayak.batten", "--json", "--waterline", 110))["displacement"] / 1e6, 105, 0)
        self.assertIsNotNone(json.loads(batten("info", self.folder / "wing.batten", "--json"))["volume"])
        self.assertEqual([seam["continuity"] for seam in json.loads(batten("seams", self.folder / "mouse.batten", "--json"))], [2] * 7)


unittest.main(argv=sys.argv[:1])
