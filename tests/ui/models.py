"""Small models with known views, and where their points lie on the screen."""
from collections.abc import Sequence

from editor import Box, Editor, Json, Pixel, screenshot

Point = Sequence[float]

CANVAS_REACH = 50
CAMERA_HEIGHT = 60
PEAK = [0, 30, 25]


def model(*objects: Json) -> Json:
    """The canvas looks from the top and the camera from the front, both in parallel and at the origin."""
    return {
        "batten": 1,
        "objects": list(objects),
        "materials": {"red": {"diffuse": [0.8, 0.02, 0.02]}},
        "camera": {"eye": [0, -200, 0], "target": [0, 0, 0], "height": CAMERA_HEIGHT},
        "canvas": {"plane": "top", "window": [-CANVAS_REACH, -CANVAS_REACH, CANVAS_REACH, CANVAS_REACH]},
        "render": {"size": [160, 120], "samples": 2},
    }


def roof() -> Json:
    """Two red patches that meet at x = 0, and rise away from the camera to the PEAK that they share."""
    def side(x: float) -> list[Point]:
        return [[x, -30, -20], [x, 0, -10], [x, 30, 0]]

    def patch(name: str, *rows: list[Point]) -> Json:
        return {"id": name, "type": "surface", "material": "red", "degree": [1, 2], "points": list(rows)}

    seam = [[0, -30, -20], [0, 0, 0], PEAK]
    return model(patch("west", side(-25), seam), patch("east", seam, side(25)))


def peak_of(objects: dict[str, Json]) -> Point:
    west, east = objects["west"]["points"][1][2], objects["east"]["points"][0][2]
    assert west == east, f"the seam is open between {west} and {east}"
    return west


class View:
    """The Canvas, Viewport or Render pane of a window that shows a model()."""

    def __init__(self, editor: Editor, pane: str) -> None:
        self.editor = editor
        self.box = editor.box(pane, "filler")
        if pane == "Canvas":
            self.axes, self.pixel_size = (0, 1), 2 * CANVAS_REACH / min(self.box.width, self.box.height)
        else:
            self.axes, self.pixel_size = (0, 2), CAMERA_HEIGHT / self.box.height

    def pixel(self, point: Point) -> Pixel:
        (x, y), (right, up) = self.box.center, self.axes
        return x + point[right] / self.pixel_size, y - point[up] / self.pixel_size

    def click(self, point: Point) -> None:
        self.editor.click(self.pixel(point))

    def drag(self, start: Point, end: Point) -> None:
        self.editor.drag(self.pixel(start), self.pixel(end))

    def is_red(self, point: Point) -> bool:
        """Whether most pixels around the point are, so that a wire or a handle does not count."""
        x, y = map(round, self.pixel(point))
        colors = screenshot(Box(x - 4, y - 4, 9, 9)).getdata()
        return sum(red > blue + 40 for red, _, blue in colors) > len(colors) / 2

    def check(self, found: Point, expected: Point) -> None:
        """They may differ by the rounding to pixels, but not at all along the line of sight."""
        for axis in range(3):
            tolerance = 2 * self.editor.scale * self.pixel_size if axis in self.axes else 0
            assert abs(found[axis] - expected[axis]) <= tolerance, f"{found} is not {expected}"
