"""F1 hands the manual to the user's browser."""
from pathlib import Path

import desktop
from editor import Editor
from models import roof

BROWSER = "[Desktop Entry]\nType=Application\nName=Browser\nExec=ln -s %f {link}\nMimeType=text/html;\n"


def help_opens_the_manual_that_was_built(editor: Editor) -> None:
    link = editor.folder / "shown"
    (editor.folder / ".local/share/applications").mkdir(parents=True)
    editor.write(".local/share/applications/browser.desktop", BROWSER.format(link=link))
    editor.write(".config/mimeapps.list", "[Default Applications]\ntext/html=browser.desktop\n")
    editor.start("roof.batten", roof())
    editor.press("F1")
    assert "<h1 id=\"batten-manual\">" in editor.wait(link.read_text, "the browser to get a page")
    assert link.resolve() == Path(editor.batten.parents[1], "docs/html/index.html")


desktop.run(help_opens_the_manual_that_was_built)
