"""The programs in Chinese, on a system whose numbers have a decimal comma."""
import os
import subprocess

import desktop
from editor import Editor
from models import roof


def chinese(editor: Editor) -> dict[str, str]:
    subprocess.run(["localedef", "-i", "de_DE", "-f", "ISO-8859-1", editor.folder / "de_DE"], check=True)
    return {"LOCPATH": str(editor.folder), "LC_ALL": "de_DE", "LANGUAGE": "zh_CN",
            "BATTEN_LOCALEDIR": str(editor.batten.parents[1] / "po")}


def run_from_palette(editor: Editor, query: str, command: str) -> None:
    editor.press("ctrl+k")
    # Under X, typing a character that is on no key is unreliable.
    editor.find("搜索命令", "entry").set_text_contents(query)
    editor.wait(lambda: "新建窗口" not in (names := {w.get_name() for w in editor.widgets()}) and command in names,
                f"the palette to find “{command}”")
    editor.press("Return")


def the_palette_takes_both_languages(editor: Editor) -> None:
    editor.start("roof.batten", roof(), **chinese(editor))
    run_from_palette(editor, "explain clipping", "讲解裁剪")
    editor.wait_for_text("窗口适应模型")
    run_from_palette(editor, "B样条 绘制", "绘制 B 样条曲线")
    editor.wait_for_text("单击第一个控制点")


def scripts_read_the_same_keys_and_numbers(editor: Editor) -> None:
    editor.write("ball.batten", {"batten": 1, "objects": [{"type": "sphere", "id": "ball", "center": [0, 0, 0], "radius": 1.5}]})

    def output(variables: dict[str, str], *words: str) -> str:
        return subprocess.run([editor.cli, *words], cwd=editor.folder, env=os.environ | variables, check=True,
                              capture_output=True, text=True).stdout

    variables = chinese(editor)
    assert "渲染模型的图片" in output(variables, "--help")
    for words in (["info", "ball.batten", "--waterline", "0.5"], ["info", "ball.batten", "--json"],
                  ["eval", "ball.batten", "ball", "0.25", "0.25"]):
        assert output(variables, *words) == output({}, *words), words
    output(variables, "run", "ball.batten", "-o", "moved.batten", "-e", "translate objects=ball by=0.25,0,0")
    output({}, "run", "ball.batten", "-o", "expected.batten", "-e", "translate objects=ball by=0.25,0,0")
    assert (editor.folder / "moved.batten").read_bytes() == (editor.folder / "expected.batten").read_bytes()


desktop.run(the_palette_takes_both_languages, scripts_read_the_same_keys_and_numbers)
