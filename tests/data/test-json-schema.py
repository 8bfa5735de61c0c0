"""The model file's JSON Schema and the reader agree.    test-json-schema.py BATTEN-CLI SCHEMA"""
import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from jsonschema import Draft7Validator

ROOT = Path(__file__).resolve().parents[2]
CLI = sys.argv[1]
SCHEMA = json.loads(Path(sys.argv[2]).read_text())
VALIDATOR = Draft7Validator(SCHEMA)

LINE = {"id": "line", "type": "curve", "degree": 1, "points": [[1, 0, 0], [1, 0, 1]]}
BALL = {"id": "ball", "type": "sphere", "center": [0, 0, 0], "radius": 1}
TURNED = {"id": "turned", "type": "revolve", "profile": "line"}
SHEET = {"id": "sheet", "type": "surface", "degree": 1, "points": [[[0, 0], [0, 1]], [[1, 0], [1, 1]]]}
BORDER = {"degree": 1, "points": [[0, 0], [1, 0], [1, 1], [0, 0]]}


def model(**sections):
    return {"batten": 1} | sections


def having(each, **keys):
    return model(objects=[LINE | {"id": "other"} if each is LINE else LINE, each | keys])


def refusal(content):
    """What the reader says against a model, or nothing."""
    with tempfile.NamedTemporaryFile("w", suffix=".batten") as file:
        json.dump(content, file)
        file.flush()
        result = subprocess.run([CLI, "info", file.name], capture_output=True, text=True)
    return result.stderr if result.returncode else ""


class Schema(unittest.TestCase):
    def test_it_is_a_schema(self):
        Draft7Validator.check_schema(SCHEMA)

    def test_examples_and_fixtures_pass(self):
        for folder in "data/examples", "docs/tutorials", "tests/formats/fixtures":
            paths = list((ROOT / folder).glob("*.batten"))
            self.assertTrue(paths, folder)
            for path in paths:
                with self.subTest(path.name):
                    VALIDATOR.validate(json.loads(path.read_text()))

    def test_short_and_long_forms_pass_both(self):
        for content in [
            model(),
            having(BALL, hidden=True),
            having(LINE, weights=[1, 2], knots=[0, 0, 1, 1]),
            having(TURNED),
            having(TURNED, profile={"of": "line", "part": 1}),
            having(SHEET, degree=[1, 1], periodic=False, weights=[[1, 1], [1, 2]], knots=[[0, 0, 1, 1]] * 2),
            having(SHEET, trims=[[BORDER]]),
            model(materials={"clay": {"diffuse": 0.5, "specular": [1, 1, 1]}}, lights=[{"type": "ambient"}]),
        ]:
            with self.subTest(content):
                self.assertEqual(refusal(content), "")
                VALIDATOR.validate(content)

    def test_bad_files_fail_both(self):
        for content in [
            [], {}, {"batten": 2}, model(unit="mm"), model(units="furlong"), model(objects={}), model(objects=[3]),
            model(objects=[{"id": "a"}]), model(objects=[{"type": "group"}]),
            having(BALL, type="blob"), having(BALL, id=""), having(BALL, radios=1), having(BALL, radius=0),
            having(BALL, radius="1"), having(BALL, radius=1e16), having(BALL, hidden=1), having(BALL, center=[1]),
            having(BALL, center=[1, 2, 3, 4]), having(BALL, transform=[1, 0, 0]),
            having(LINE, degree=0), having(LINE, degree=1.5), having(LINE, degree=1000), having(LINE, points=[1, 2]),
            having(LINE, weights=[1, -1]),
            having(TURNED, axis=[0, 0, 0]), having(TURNED, profile={"part": 1}),
            having(TURNED, profile={"of": "line", "part": 0}), having(TURNED, profile={"of": "line", "edge": "top"}),
            having(SHEET, points=[]), having(SHEET, points=LINE["points"]), having(SHEET, degree=[1, 1, 1]),
            having(SHEET, knots=[0, 0, 1, 1]), having(SHEET, trims=[[]]), having(SHEET, trims=[BORDER]),
            having(SHEET, trims=[[BORDER | {"periodic": True}]]),
            model(materials={"clay": {"id": "clay"}}), model(materials={"clay": {"diffuse": [1, 1]}}),
            model(lights=[{"type": "candle"}]), model(lights=[{"type": "ambient", "position": [0, 0, 0]}]),
            model(viewport={"shading": "toon"}), model(render={"size": [0, 100]}),
        ]:
            with self.subTest(content):
                self.assertTrue(refusal(content))
                self.assertFalse(VALIDATOR.is_valid(content))

    def test_keys_that_no_table_declares_are_the_readers(self):
        for content, rule in [(model(unknown=1), SCHEMA),
                              (having(SHEET, trims=[[{"unknown": 1}]]), SCHEMA["definitions"]["loop"]["items"])]:
            known = re.search("the keys here are (.*)", refusal(content))[1]
            self.assertCountEqual(known.split(", "), rule["properties"])


unittest.main(argv=sys.argv[:1])
