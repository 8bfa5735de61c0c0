"""Input past each limit is refused with a message, under a cap on memory.
Usage: test-limits.py BATTEN_CLI capped|uncapped [--times]"""
import json
import random
import resource
import struct
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path

CLI = Path(sys.argv[1]).resolve()
# AddressSanitizer reserves terabytes of addresses.
MEMORY_CAP = 2 * 10**9 if sys.argv[2] == "capped" else resource.RLIM_INFINITY
PRINTS_TIMES = "--times" in sys.argv

LINE = {"id": "a", "type": "curve", "degree": 1, "points": [[1, 1, 0], [2, 1, 1]]}
BALL = {"id": "ball", "type": "sphere", "center": [0, 0, 0], "radius": 1}
DXF_LINE = "0 LINE 10 0 20 0 11 1 21 1 "


def model(*objects: dict, **sections: object) -> str:
    return json.dumps({"batten": 1, "objects": objects, **sections})


def zigzag(count: int) -> dict:
    return LINE | {"points": [[1 + i % 2, 1, i] for i in range(count)]}


def mirrors(count: int) -> list[dict]:
    """Each doubles the one before, starting from "a"."""
    return [{"id": f"m{i}", "type": "symmetry", "of": [f"m{i - 1}" if i else "a"]} for i in range(count)]


def dxf(entities: str, blocks: str = "") -> str:
    return f"0 SECTION 2 BLOCKS {blocks}0 ENDSEC 0 SECTION 2 ENTITIES {entities}0 ENDSEC 0 EOF ".replace(" ", "\n")


def dxf_inserts(leaf: str, levels: int, width: int) -> str:
    bodies = [leaf] + [f"0 INSERT 2 b{i} " * width for i in range(levels)]
    return dxf(f"0 INSERT 2 b{levels} ", "".join(f"0 BLOCK 2 b{i} {body}0 ENDBLK " for i, body in enumerate(bodies)))


def svg_uses(leaf: str, levels: int, width: int) -> str:
    bodies = [leaf] + [f"<use href='#g{i}'/>" * width for i in range(levels)]
    groups = "".join(f"<g id='g{i}'>{body}</g>" for i, body in enumerate(bodies))
    return f"<svg><defs>{groups}</defs><use href='#g{levels}'/></svg>"


def iges(*entities: str) -> str:
    directory, rows = [], []
    for i, entity in enumerate(entities):
        form = 11 if entity.startswith("106") else 0
        directory.append(f"{entity[:3]:>8}{len(rows) + 1:8}{'':56}D\n{form:40}{'':32}D\n")
        rows += [f"{entity[at:at + 64]:64}{2 * i + 1:8}P\n" for at in range(0, len(entity), 64)]
    return "".join([f"{',,,,,,,,,,,,1,2;':72}G\n", *directory, *rows, f"{'':72}T\n"])


def png(side: int, rows: bytes = bytes(1000)) -> bytes:
    """In RGBA; cut short unless `rows` fills it."""
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0))
            + chunk(b"IDAT" + zlib.compress(rows)) + chunk(b"IEND"))


class Limits(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def expect(self, message: str, *words: str, status: int = 1) -> None:
        def seconds() -> float:
            return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

        before = seconds()
        done = subprocess.run([CLI, *words], capture_output=True, text=True, cwd=self.folder, check=False,
                              preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP)))
        if PRINTS_TIMES:
            print(f"{seconds() - before:5.2f} s  {done.stderr.strip()[:150]}", flush=True)
        with self.subTest(words):
            self.assertIn(message, done.stderr)
            self.assertEqual(done.returncode, status)

    def refuse(self, name: str, text: str, message: str) -> None:
        (self.folder / name).write_text(text)
        self.expect(message, "convert", name, "out.batten")
        self.assertFalse((self.folder / "out.batten").exists())

    def test_file_size(self) -> None:
        with open(self.folder / "a.igs", "wb") as file:
            file.truncate(500_000_001)
        self.expect("larger than the limit of 500 MB", "info", "a.igs")

    def test_model_size(self) -> None:
        start = '{"batten":1,"objects":['
        self.refuse("a.batten", start + '{"points":[' + "[0,0]," * 10_000_000 + "[0,0]]}]}",
                    "more control points than the limit of 10000000")
        self.refuse("a.batten", start + "{}," * 1_000_000 + "{}]}", "lights than the limit of 1000000")
        self.refuse("a.batten", start + "0," * 60_000_000 + "0]}", "more values than the limit of 60000000")

    def test_foreign_size(self) -> None:
        self.refuse("a.obj", "v 0 0 0\n" * 6_666_667, "more numbers than the limit of 20000000")
        self.refuse("a.obj", "v\n" * 30_000_001, "more lines than the limit of 30000000")
        self.refuse("a.svg", "<svg>" + "<g/>" * 500_000 + "</svg>", "more elements than the limit of 500000")
        self.refuse("a.svg", "<svg" + " a=''" * 3_000_001 + "/>", "more attributes than the limit of 3000000")

    @unittest.skipIf(MEMORY_CAP == resource.RLIM_INFINITY, "too slow under the sanitizers")
    def test_foreign_objects(self) -> None:
        message = "more objects than the limit of 500000"
        self.refuse("a.dxf", dxf(DXF_LINE * 500_001), message)
        self.refuse("a.obj", "v 0 0 0\nv 1 0 0\n" + "l 1 2\n" * 500_001, message)
        self.refuse("a.bpt", "500001\n" + "1 1\n0 0 0 0 1 0 1 0 0 1 1 0\n" * 500_001, message)

    def test_tables(self) -> None:
        self.refuse("a.csv", "1,2\n" * 1_000_001, "1000001 rows, but the limit is 1000000")
        self.refuse("a.dat", "1 2\n" * 2_000_001, "more rows than the limit of 1000000")
        self.refuse("a.csv", "," * 30_000_001, "more cells than the limit of 30000000")

    def test_degree(self) -> None:
        self.refuse("a.batten", model(zigzag(34) | {"degree": 33}), "32")
        self.refuse("a.bpt", "1\n33 1\n" + "0 0 0\n" * 68, "from 1 to 32")
        self.refuse("a.dxf", dxf("0 SPLINE 71 33 " + "10 0 20 0 10 1 20 1 " * 17), "32")

    def test_numbers(self) -> None:
        self.refuse("a.batten", model(BALL | {"radius": 2e15}), "“radius” must be from -1e15 to 1e15")
        self.refuse("a.batten", model(BALL | {"radius": 1e9, "transform": [1e9, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0]}),
                    "reaches past the largest coordinate, 1e15")
        self.refuse("a.bpt", "1\n1 1\n0 0 0 0 1 0 1 0 0 1 1 2e15\n", "reaches past the largest coordinate, 1e15")
        self.refuse("a.csv", "0,0\n2e15,1\n", "row 2: x is larger than the limit, 1e15")
        self.refuse("a.dxf", dxf("0 LINE 10 0 20 0 11 2e15 21 1 "), "group 11 holds no usable number")

    def test_named_views(self) -> None:
        views = {f"v{i}": {"eye": [1, 2, 3]} for i in range(1001)}
        self.refuse("a.batten", model(views=views), "at most 1000 named views")

    def test_saving(self) -> None:
        (self.folder / "a.batten").write_text(model(BALL))
        nets = [f"--execute=bspline-surface size=1 count={count}" for count in ("2000,2000", "2000,2000", "2000,1001")]
        self.expect("more control points than the limit of 10000000", "run", "a.batten", "-o", "a.batten", *nets)
        self.assertEqual((self.folder / "a.batten").read_text(), model(BALL))

    def test_nesting(self) -> None:
        self.refuse("a.batten", "[" * 65, "nested too deeply")
        groups = [{"id": f"g{i}", "type": "group"} | ({"parent": f"g{i - 1}"} if i else {}) for i in range(10_002)]
        self.refuse("a.batten", model(*groups), "“g10001”: its groups are nested deeper than the limit of 10000")
        self.refuse("a.dxf", dxf_inserts(DXF_LINE, 65, 1), "nested deeper than the limit of 64")
        self.refuse("a.svg", svg_uses("<line x2='1'/>", 65, 1), "nested deeper than the limit of 64")
        self.refuse("a.svg", "<svg>" + "<g>" * 300 + "</g>" * 300 + "</svg>", "nested deeper than the limit of 256")
        self.refuse("a.igs", iges("308,0,1Ha,1,3;", "408,1;", "408,1;"), "nested deeper than the limit of 64")

    def test_svg_expansion(self) -> None:
        self.refuse("a.svg", svg_uses("<circle r='1'/>", 9, 10), "more objects than the limit of 500000")
        self.refuse("a.svg", svg_uses("<desc/>" * 1000, 9, 10), "copies expand past the limit")
        self.refuse("a.svg", svg_uses("<path d='M0 0" + "h1v1" * 5000 + "'/>", 9, 10),
                    "more control points than the limit of 10000000")
        entities = "".join(f"<!ENTITY e{i + 1} '{f'&e{i};' * 10}'>" for i in range(12))
        self.refuse("a.svg", f"<!DOCTYPE svg [<!ENTITY e0 'a'>{entities}]><svg id='&e12;'/>", "not well-formed XML")

    def test_dxf_expansion(self) -> None:
        self.refuse("a.dxf", dxf_inserts(DXF_LINE, 9, 10), "more objects than the limit of 500000")
        self.refuse("a.dxf", dxf("0 INSERT 2 b 70 2000000000 71 2000000000 ", f"0 BLOCK 2 b {DXF_LINE}0 ENDBLK "),
                    "more objects than the limit of 500000")
        self.refuse("a.dxf", dxf_inserts("0 TEXT " + "3 words " * 100_000, 9, 10), "copies expand past the limit")

    def test_shared_curves(self) -> None:
        polyline = "106,1,10000,0," + "0,0,1,1," * 4999 + "0,0,1,1;"
        self.refuse("a.igs", iges(polyline, "102,100000" + ",1" * 100_000 + ";"), "copies expand past the limit")
        knots = " ".join(map(str, [0, *range(10_000), 9999]))
        self.refuse("a.obj", f"vp 0 0\nvp 1 1\ncstype bspline\ndeg 1\ncurv2{' 1 2' * 5000}\nparm u {knots}\nend\n"
                    f"v 0 0 0\nsurf 0 1 0 1 1 1 1 1\ntrim{' 9999 0 1' * 100_000}\nend\n", "copies expand past the limit")

    def test_arrays(self) -> None:
        line = ("-e", "line id=a from=0,0,0 to=1,0,0", "-o", "a.batten")
        self.expect("to 1000", "run", *line, "-e", "linear-array objects=a count=1001 by=0,1,0")
        (self.folder / "long.batten").write_text(model(zigzag(6000)))
        self.expect("the most at once is 5000000", "run", "long.batten", "-o", "a.batten", "-e",
                    "linear-array objects=a count=1000 by=0,1,0")
        members = [LINE | {"id": f"a{i}", "parent": "all"} for i in range(20)]
        (self.folder / "many.batten").write_text(model({"id": "all", "type": "group"}, *members))
        self.expect("20979 objects; the most at once is 20000", "run", "many.batten", "-o", "a.batten", "-e",
                    "linear-array objects=all count=1000 by=0,1,0")

    def test_constructions(self) -> None:
        self.refuse("a.batten", model(LINE, *mirrors(40)), "more than 10000 parts in all")
        self.refuse("a.batten", model(zigzag(10_000), {"id": "b", "type": "symmetry", "of": ["a"] * 600}),
                    "more than 5000000 control points in all")
        self.refuse("a.batten", model(zigzag(230_000), {"id": "b", "type": "revolve", "profile": "a"}),
                    "more than 2000000 control points")
        sections = {"id": "b", "type": "loft", "sections": ["a", "far"] * 101}
        far = zigzag(10_000) | {"id": "far", "transform": [1, 0, 0, 0, 0, 1, 0, 5, 0, 0, 1, 0]}
        self.refuse("a.batten", model(zigzag(10_000), far, sections), "more than 2000000 control points")
        sweep = {"id": "b", "type": "sweep", "profile": "a", "rail": "rail"}
        rail = LINE | {"id": "rail", "degree": 3, "points": [[i % 2, i, 0] for i in range(201)]}
        self.refuse("a.batten", model(zigzag(10_000), rail, sweep), "more than 2000000 control points")

    def test_all_constructions(self) -> None:
        budget = "constructions make more than the limit of 10000000 control points or 100000 parts"
        self.refuse("a.batten", model(zigzag(10_000), *mirrors(40)), budget)
        twins = [{"id": f"t{i}", "type": "symmetry", "of": ["m11"]} for i in range(10_000)]
        self.refuse("a.batten", model(LINE, *mirrors(12), *twins), budget)
        # Building these would take minutes.
        dome = {"id": "s0", "type": "surface", "degree": 3,
                "points": [[[i, j, (i * i + j * j) / 1000] for j in range(100)] for i in range(100)]}
        chain = [{"id": f"s{i + 1}", "type": "offset-surface", "of": f"s{i}", "distance": 0.01} for i in range(1001)]
        self.refuse("a.batten", model(dome, *chain), f"“s1001”: the model’s {budget}")

    def test_meshes(self) -> None:
        (self.folder / "a.batten").write_text(model(BALL))
        self.expect("more than 20 million triangles", "convert", "a.batten", "a.stl", "--tolerance", "1e-8")

    @unittest.skipIf(MEMORY_CAP == resource.RLIM_INFINITY, "too slow under the sanitizers")
    def test_displacement(self) -> None:
        noise = random.Random(1)
        (self.folder / "rough.png").write_bytes(png(64, b"".join(b"\0" + noise.randbytes(256) for _ in range(64))))
        sheet = {"id": "a", "type": "surface", "degree": 1, "material": "m",
                 "points": [[[0, 0], [0, 100]], [[100, 0], [100, 100]]]}
        (self.folder / "a.batten").write_text(model(sheet, materials={"m": {"displacement": "rough.png"}}))
        self.expect("more than the tolerance", "convert", "a.batten", "a.stl", "--tolerance", "1e-6", status=0)
        with open(self.folder / "a.stl", "rb") as mesh:
            self.assertAlmostEqual(struct.unpack("<80xI", mesh.read(84))[0], 2_000_000, delta=200_000)

    def test_pictures(self) -> None:
        (self.folder / "a.batten").write_text(model(BALL))
        self.expect("16384", "render", "a.batten", "-o", "a.png", "--size", "16385x1", status=2)
        self.expect("from 1 to 65536", "render", "a.batten", "-o", "a.png", "--samples", "65537", status=2)
        self.expect("from 1 to 9999", "render", "a.batten", "-o", "a####.png", "--turntable", "10000", status=2)
        for render, rule in ({"size": [1, 16_385]}, "1 to 16384"), ({"samples": 65_537}, "1 to 65536"), ({"bounces": 65}, "0 to 64"):
            self.refuse("a.batten", model(render=render), f"must be from {rule}")

    def test_textures(self) -> None:
        (self.folder / "wide.png").write_bytes(png(14_143))
        (self.folder / "wide.hdr").write_bytes(b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 6400 +X 6400\n")
        for name, megapixels in ("wide.png", 200), ("wide.hdr", 40):
            (self.folder / "a.batten").write_text(model(BALL | {"material": "m"}, materials={"m": {"texture": name}}))
            self.expect(f"{name}: the picture has more than the limit of {megapixels} megapixels",
                        "render", "a.batten", "-o", "a.png", "--size", "8x8", status=0)

    def test_all_textures(self) -> None:
        for i in range(9):
            (self.folder / f"{i}.png").write_bytes(png(4096))
        balls = [BALL | {"id": f"b{i}", "material": f"m{i}"} for i in range(9)]
        (self.folder / "a.batten").write_text(model(*balls, materials={f"m{i}": {"texture": f"{i}.png"} for i in range(9)}))
        self.expect("“8.png” is left out, since the model’s pictures exceed 150 megapixels",
                    "render", "a.batten", "-o", "a.png", "--size", "8x8", status=0)


unittest.main(argv=sys.argv[:1] + [word for word in sys.argv[3:] if word != "--times"])
