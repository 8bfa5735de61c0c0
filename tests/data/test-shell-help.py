"""The man pages and the completion say what the programs do.    test-shell-help.py BATTEN-CLI COMPLETION PAGE…"""
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CLI, COMPLETION, *PAGES = [Path(word).resolve() for word in sys.argv[1:]]
COMMANDS = re.findall("^  ([a-z]+) {1,9}[A-Z]", subprocess.check_output([CLI, "--help"], text=True), re.MULTILINE)


def bash(script, *options):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "hull.batten").touch()
        return subprocess.run(["bash", "--norc", *options], input=f"source {shlex.quote(str(COMPLETION))}\n{script}\n",
                              cwd=folder, env={"HOME": folder, "TERM": "dumb"}, start_new_session=True,
                              capture_output=True, text=True, check=True).stdout.strip()


def typeset(page):
    return subprocess.run(["groff", "-man", "-Tutf8", "-ww", "-P-cbou", "-rLL=300n", page], capture_output=True,
                          text=True, check=True)


class ShellHelp(unittest.TestCase):
    def test_pages_typeset_without_warnings(self):
        self.assertEqual([typeset(page).stderr for page in PAGES], ["", ""])

    def test_the_page_holds_each_commands_help(self):
        page = " ".join(typeset(PAGES[1]).stdout.split())
        self.assertIn("render", COMMANDS)
        for command in COMMANDS:
            for line in subprocess.check_output([CLI, command, "--help"], text=True).splitlines():
                if not line.endswith(("Usage:", "Options:", "Show help options")):
                    self.assertIn(" ".join(line.split()), page)

    def test_tab_completes(self):
        for typed, completed in [
            ("ren\t", "render"),
            ("--v\t", "--version"),
            ("render hu\t --eng\t", "render hull.batten --engine"),
            ("render --engine z\t", "render --engine zbuffer"),
            ("render --engine=z\t", "render --engine=zbuffer"),
            ("render --engine=zbuffer \t", "render --engine=zbuffer hull.batten"),
            ("draw --eng\t", "draw --eng"),
            ("run --output=hu\t", "run --output=hull.batten"),
            ("ops bezier-p\t", "ops bezier-patch"),
        ]:
            self.assertEqual(bash(f'batten-cli() {{ echo "$*"; }}\nbatten-cli {typed}', "-i"), completed)

    def test_choices_are_those_that_the_commands_take(self):
        places = re.findall(r"'(\w+ --[\w-]+)'", COMPLETION.read_text())
        self.assertIn("render --pass", places)
        for place in places:
            said = subprocess.run([CLI, *place.split(), "?", "a.batten", "-o", "a.png"], capture_output=True, text=True)
            taken = re.search("one of (.*), but", said.stderr)[1]
            self.assertCountEqual(bash(f"_batten_cli_words '{place}'").split(), taken.split(", "))


unittest.main(argv=sys.argv[:1])
