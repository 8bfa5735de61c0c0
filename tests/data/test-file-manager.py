"""What a file manager does with a model.    test-file-manager.py BATTEN-CLI MIME-TYPE THUMBNAILER DESKTOP-FILE"""
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from PIL import Image

CLI, MIME_TYPE, THUMBNAILER, DESKTOP_FILE = [Path(word) for word in sys.argv[1:]]
EXAMPLES = Path(__file__).resolve().parents[2] / "data" / "examples"


def entry(path, key):
    return next(line.partition("=")[2] for line in path.read_text().splitlines() if line.startswith(f"{key}="))


class FileManager(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.model = self.folder / "a 壶.batten"
        # Some desktops ask for a picture whose name has no ending.
        self.picture = self.folder / ".thumbnail.X1Y2Z3"

    def make_thumbnail(self):
        fields = {"%i": self.model, "%o": self.picture, "%s": "64"}
        arguments = entry(THUMBNAILER, "Exec").removeprefix(entry(THUMBNAILER, "TryExec")).split()
        return subprocess.run([CLI, *(fields.get(word, word) for word in arguments)], capture_output=True, text=True)

    def check_thumbnail(self, size):
        result = self.make_thumbnail()
        self.assertEqual(result.returncode, 0, result.stderr)
        with Image.open(self.picture) as picture:
            self.assertEqual((picture.format, picture.size), ("PNG", size))
            self.assertGreater(len(set(picture.getdata())), 50)

    def test_a_model_has_the_type_that_the_editor_and_the_thumbnailer_take(self):
        packages = self.folder / "mime" / "packages"
        packages.mkdir(parents=True)
        shutil.copy(MIME_TYPE, packages)
        environment = os.environ | {"XDG_DATA_HOME": str(self.folder), "GIO_USE_VFS": "local"}
        subprocess.run(["update-mime-database", packages.parent], env=environment, check=True)
        said = subprocess.check_output(["gio", "info", "-a", "standard::content-type", EXAMPLES / "vase.batten"],
                                       env=environment, text=True)
        for path in THUMBNAILER, DESKTOP_FILE:
            self.assertIn(said.split()[-1], entry(path, "MimeType").split(";"))

    def test_a_thumbnail_needs_no_texture_files(self):
        """A sandbox shows the thumbnailer the model alone."""
        content = json.loads((EXAMPLES / "still-life.batten").read_text())
        content["render"]["size"] = [800, 400]
        self.model.write_text(json.dumps(content))
        self.check_thumbnail((64, 32))

    def test_a_thumbnail_leaves_out_what_cannot_be_built(self):
        self.model.write_text(json.dumps({"batten": 1, "render": {"size": [300, 400]}, "objects": [
            {"id": "ball", "type": "sphere", "center": [0, 0, 0], "radius": 1},
            {"id": "failed", "type": "revolve", "profile": "ball"}]}))
        self.assertIn("“failed”", subprocess.run([CLI, "render", self.model, "-o", self.folder / "a.png"],
                                                 capture_output=True, text=True).stderr)
        self.check_thumbnail((48, 64))

    def test_a_damaged_model_gets_no_thumbnail(self):
        self.model.write_text('{"batten": 1, "objects": [')
        self.assertEqual(self.make_thumbnail().returncode, 1)
        self.assertFalse(self.picture.exists())


unittest.main(argv=sys.argv[:1])
