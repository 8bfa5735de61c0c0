"""The manual's web pages are whole.    test-manual.py FOLDER"""
import html
import re
import sys
import unittest
from pathlib import Path
from urllib.parse import unquote, urlsplit

FOLDER = Path(sys.argv[1]).resolve()
DOCS = Path(__file__).resolve().parents[2] / "docs"
PAGES = {path: path.read_text() for path in FOLDER.rglob("*.html")}


def links(page):
    """The file and the anchor of each local link and picture."""
    for address in re.findall('(?:href|src)="([^"]*)"', PAGES[page]):
        parts = urlsplit(html.unescape(address))
        if not parts.scheme:
            yield (page.parent / unquote(parts.path)).resolve() if parts.path else page, unquote(parts.fragment)


class Manual(unittest.TestCase):
    def test_every_page_is_reached_from_the_index(self):
        reached = [FOLDER / "index.html"]
        for page in reached:
            reached += {path for path, _ in links(page) if path in PAGES and path not in reached}
        sources = [FOLDER / path.relative_to(DOCS).with_suffix(".html") for path in DOCS.rglob("*.md")]
        self.assertCountEqual(reached[1:], sources)

    def test_links_lead_to_files_and_headings_of_the_manual(self):
        for page in PAGES:
            for path, anchor in links(page):
                with self.subTest(page=page.name, path=path.name, anchor=anchor):
                    self.assertTrue(path.is_file() and path.is_relative_to(FOLDER))
                    self.assertTrue(not anchor or f' id="{anchor}"' in PAGES[path])

    def test_no_text_is_taken_for_markup(self):
        self.assertEqual([page.name for page, text in PAGES.items() if "raw HTML omitted" in text], [])


unittest.main(argv=sys.argv[:1])
