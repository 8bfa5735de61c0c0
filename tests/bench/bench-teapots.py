"""Times the ray tracer on scenes of Newell's teapot, against POV-Ray and Embree where they are installed.

Usage: bench-teapots.py BATTEN_CLI BENCH_RAYS TEAPOT.bpt [SCENE…]
"""
import cmath
import json
import math
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, replace
from pathlib import Path

REPEATS = 5
SKIPPED = 77
VECTORS = {"portable": "", "avx2": "avx2", "avx512": "avx512vl"}  # and the processor's flag for each
SKY = (0.35, 0.5, 0.75)


@dataclass(frozen=True)
class Scene:
    eye: tuple = (1.5, -9, 4.8)
    target: tuple = (0.25, 0, 1.4)
    width: float = 0.8  # of the picture, a unit from the eye
    size: tuple = (1280, 720)
    color: tuple = (0.9, 0.35, 0.15)
    mirror: float = 0.3
    clear: float = 0
    rows: int = 1  # of teapots, and as many in each
    light_reach: float = 1
    scale: float = 1
    shift: float = 0
    povray_steps: int = 5  # the fewest that show no facets
    embree_steps: int = 64
    targets: tuple = ()  # against POV-Ray and Embree

    def place(self, point):
        return [part * self.scale + self.shift for part in point]

    @property
    def lights(self):
        return [[part * self.light_reach for part in light] for light in ((-6, -8, 10), (9, -4, 7))]


SCENES = {
    "teapot": Scene(targets=(25, 2)),
    "glass": Scene(size=(960, 540), color=(1, 1, 1), mirror=0.1, clear=0.85, targets=(20, 3)),
    "field": Scene((8, -72, 48), (0, -5, 0), 0.88, rows=10, light_reach=8, povray_steps=4, embree_steps=16, targets=(8, 1)),
    "close-up": Scene(target=(1.736467, 0.044347, 1.902782), width=0.016, povray_steps=7, embree_steps=256, targets=(35, 0.8)),
}
# Only for their exactness.
STRAINS = {
    "zoom 100,000": replace(SCENES["close-up"], width=0.8e-5),
    "scale 0.001": Scene(scale=0.001),
    "scale 10,000": Scene(scale=10000),
    "moved 1,000,000": Scene(shift=1e6),
}


def read_patches(path):
    """Each as four rows of four points, transposed so that it faces outward."""
    numbers = [float(word) for word in Path(path).read_text().split()[1:]]
    return [[[numbers[start + 2 + 3 * (4 * j + i):][:3] for j in range(4)] for i in range(4)] for start in range(0, len(numbers), 50)]


def lay_out(scene, teapot):
    for number in range(scene.rows**2):
        spin = cmath.rect(1, 0.7 * number)
        middle = 6.5 * (complex(*divmod(number, scene.rows)) - (scene.rows - 1) / 2 * (1 + 1j))
        for patch in teapot:
            yield [[((flat := complex(x, y) * spin + middle).real, flat.imag, z) for x, y, z in row] for row in patch]


def batten_text(scene, patches):
    def material(color, mirror, clear=0):
        return {"diffuse": [0.6 * (1 - clear) * part for part in color], "ambient": [0.1 * (1 - clear) * part for part in color],
                "specular": 0.5, "shininess": 64, "reflectivity": mirror, "transparency": clear, "ior": 1.5}

    floor = {"id": "floor", "type": "plane", "material": "floor", "origin": scene.place((0, 0, -0.01)), "normal": (0, 0, 1)}
    surfaces = [{"id": f"patch{number}", "type": "surface", "material": "pot", "degree": 3,
                 "points": [list(map(scene.place, row)) for row in patch]} for number, patch in enumerate(patches)]
    lamps = [{"type": "point", "intensity": 0.7, "position": scene.place(light)} for light in scene.lights]
    fov = math.degrees(2 * math.atan2(scene.width * scene.size[1], 2 * scene.size[0]))
    return json.dumps({
        "batten": 1,
        "materials": {"pot": material(scene.color, scene.mirror, scene.clear), "floor": material((0.7,) * 3, 0.3)},
        "objects": [*surfaces, floor],
        "lights": [{"type": "ambient", "intensity": 1}, *lamps],
        "camera": {"eye": scene.place(scene.eye), "target": scene.place(scene.target), "up": (0, 0, 1), "fov": fov},
        "render": {"size": scene.size, "background": SKY, "samples": 1, "bounces": 4},
    })


def povray_text(scene, patches):
    def angled(*parts):
        return f"<{', '.join(map(repr, parts))}>"

    def texture(color, mirror, clear=0):
        return (f"pigment {{ rgbt {angled(*color, clear)} }} "
                f"finish {{ ambient 0.1 diffuse 0.6 phong 0.5 phong_size 64 reflection {mirror} }}")

    lines = [
        "#version 3.7;",
        "global_settings { assumed_gamma 1 max_trace_level 5 }",
        f"background {{ rgb {angled(*SKY)} }}",
        f"camera {{ location {angled(*scene.eye)} sky z direction y right {scene.width} * x "
        f"up {scene.width * scene.size[1] / scene.size[0]} * z look_at {angled(*scene.target)} }}",
        f"plane {{ z, -0.01 {texture((0.7,) * 3, 0.3)} }}",
    ]
    lines += [f"light_source {{ {angled(*light)} rgb 0.7 }}" for light in scene.lights]
    lines.append("union {")
    for patch in patches:
        points = " ".join(angled(*point) for row in patch for point in row)
        lines.append(f"bicubic_patch {{ type 1 flatness 0 u_steps {scene.povray_steps} v_steps {scene.povray_steps} {points} }}")
    lines.append(texture(scene.color, scene.mirror, scene.clear) + (" interior { ior 1.5 } }" if scene.clear else " }"))
    return "\n".join(lines)


def measure(command, folder, repeats=REPEATS, **variables):
    """The least CPU time and the least wall time."""
    def clocks():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.monotonic()

    laps = []
    for _ in range(repeats):
        before = clocks()
        subprocess.run(command, cwd=folder, env=os.environ | variables, check=True, capture_output=True)
        laps.append([now - then for now, then in zip(clocks(), before)])
    return [min(column) for column in zip(*laps)]


def time_processes(cli, scene, patches, folder):
    render = [cli, "render", "scene.batten", "-o", "ours.ppm", "--threads"]
    theirs = None
    if shutil.which("povray"):
        (folder / "scene.pov").write_text(povray_text(scene, patches))
        width, height = scene.size
        theirs, _ = measure(["povray", "scene.pov", f"+W{width}", f"+H{height}", "+WT1", "-A", "-D", "+FP", "+Otheirs.ppm"], folder, 2)
        print(f"  POV-Ray  whole process {theirs:.2f} s")
    flags = Path("/proc/cpuinfo").read_text().split()
    for vectors, flag in VECTORS.items():
        if not flag or flag in flags:
            ours, _ = measure([*render, "1"], folder, BATTEN_VECTORS=vectors)
            print(f"  {vectors:8} whole process {1000 * ours:.0f} ms" + (f": POV-Ray takes {theirs / ours:.1f} times as long" if theirs else ""))
    one, two = (measure([*render, threads, "--samples", "8"], folder, 3)[1] for threads in "12")
    print(f"  two threads, at 8 samples: {one / two:.2f} times as fast as one (target 1.85)")


def main(cli, rays, teapot=None, *names):
    if not teapot:
        print("Give the path of teapot.bpt, as in: meson test -C _build --benchmark teapots --test-args PATH")
        return SKIPPED
    cli, rays = os.path.abspath(cli), os.path.abspath(rays)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, scene in (SCENES | STRAINS).items():
            if names and name not in names:
                continue
            print(name + (" (targets: %g× POV-Ray, %g× Embree)" % scene.targets if name in SCENES else ""))
            patches = list(lay_out(scene, read_patches(teapot)))
            (folder / "scene.batten").write_text(batten_text(scene, patches))
            if name in SCENES:
                time_processes(cli, scene, patches, folder)
            sys.stdout.flush()
            subprocess.run([rays, folder / "scene.batten", str(scene.embree_steps if name in SCENES else 0)], check=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
