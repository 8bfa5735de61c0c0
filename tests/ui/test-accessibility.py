"""The window as a screen reader finds it, and as the keyboard alone works it."""
import re
from collections.abc import Iterator

import desktop
from editor import Atspi, Editor, GLib, active_title, children, xdotool
from models import model

ARCH = {"id": "arch", "type": "curve", "degree": 2, "material": "red", "points": [[5, 0, 0], [10, 0, 9], [20, 0, 0]]}
BOWL = {"id": "bowl", "type": "revolve", "profile": "arch"}

CONTROLS = {"check box", "combo box", "entry", "list item", "menu item", "push button", "radio button", "slider",
            "spin button", "text", "toggle button"}
# They take the focus only to pass it on.
HOLDERS = {"list", "scroll pane", "table"}
# What GTK calls a widget that was given no name.
TYPE_NAME = re.compile(r"(Gtk|Adw|Bt)[A-Z]\w+")
# Keys work these from elsewhere: Left and Right in the row, or the number field beside the slider.
WORKED_INDIRECTLY = re.compile(r"(Fold|Unfold) .*|.* Slider")


def has(widget: Atspi.Accessible, state: Atspi.StateType) -> bool:
    return widget.get_state_set().contains(state)


def controls_in(widget: Atspi.Accessible) -> Iterator[Atspi.Accessible]:
    """A menu button or a drop-down is two controls, of which the inner one takes the focus."""
    for child in children(widget):
        role = child.get_role_name()
        is_control = role in CONTROLS or (role not in HOLDERS and has(child, Atspi.StateType.FOCUSABLE))
        if is_control:
            yield child
        if role == "combo box":
            yield children(child)[0]
        else:
            yield from controls_in(child)


def takes_keys(control: Atspi.Accessible) -> bool:
    return (has(control, Atspi.StateType.FOCUSABLE) or control.get_role_name() in ("list item", "menu item")
            or any(has(part, Atspi.StateType.FOCUSABLE) for part in children(control)))


def check_controls(editor: Editor, *among: str) -> None:
    """Those named `among` show that the walk reaches what it should."""
    for name in among:
        editor.wait_for_text(name)
    controls = editor.wait(lambda: [(control.get_name(), control.get_role_name(), takes_keys(control))
                                    for control in controls_in(editor.window())], "the controls")
    faults = [f"the {role} “{name}” after “{before[0]}”" for before, (name, role, takes) in zip(controls[-1:] + controls, controls)
              if not name or TYPE_NAME.fullmatch(name) or not (takes or WORKED_INDIRECTLY.fullmatch(name))]
    assert not faults, f"nameless or out of the keys’ reach in {active_title()}: {', '.join(faults)}"


def open_sections(editor: Editor) -> None:
    for control in list(controls_in(editor.window())):
        if has(control, Atspi.StateType.EXPANDABLE) and not has(control, Atspi.StateType.EXPANDED):
            if control.get_role_name() == "push button" and control.get_child_count() != 1:
                control.do_action(0)


def the_window_names_its_controls(editor: Editor) -> None:
    editor.start("bowl.batten", model(ARCH, BOWL))
    open_sections(editor)
    check_controls(editor, "Examples", "Bounces", "Exposure")
    editor.press("ctrl+Next")
    editor.wait_for_text("Porcelain")
    open_sections(editor)
    editor.press("alt+Down", "ctrl+t")
    check_controls(editor, "Copy Rows", "Point 0", "Shininess", "Insert Knot")
    editor.press("ctrl+t", "F7")
    check_controls(editor, "Convex Hull")
    editor.activate("operation", "revolve")
    check_controls(editor, "Apply")


def the_dialogs_name_their_controls(editor: Editor) -> None:
    editor.start("bowl.batten", model(ARCH, BOWL))
    for keys, title in [("ctrl+comma", "Preferences"), ("ctrl+e", "Export Image"), ("ctrl+m", "Export Mesh"),
                        ("ctrl+shift+x", "Export Geometry"), ("shift+F4", "Window and Viewport")]:
        editor.press(keys)
        editor.wait_for_title(title)
        check_controls(editor)
        editor.press("Escape")
        editor.wait_for_title("bowl.batten")


def tab_reaches_every_control(editor: Editor) -> None:
    editor.start("bowl.batten", model(ARCH, BOWL))
    editor.press("ctrl+Next", "alt+Down")
    editor.wait_for_text("Point 0")
    reached = set()
    listener = Atspi.EventListener.new(lambda event: reached.add(event.source.get_name()))
    listener.register("object:state-changed:focused")
    wanted = {control.get_name() for control in controls_in(editor.window())
              if has(control, Atspi.StateType.FOCUSABLE) and has(control, Atspi.StateType.SENSITIVE)}
    editor.press(*["Tab"] * 2 * len(wanted))
    import time; time.sleep(8)
    while GLib.MainContext.default().iteration(False): pass
    assert not wanted - reached, wanted - reached


def edit_points_by_keyboard(editor: Editor) -> None:
    def hear(text: str) -> None:
        editor.wait(lambda: canvas.get_description().startswith(text), f"“{text}”")

    editor.start("bowl.batten", model(ARCH | {"hidden": True}, BOWL))
    canvas = editor.find("Canvas", "filler")
    editor.press("ctrl+Next")
    hear("bowl, Revolve")
    editor.press("alt+Down", "alt+Down")
    hear("arch, Point 1: x 10, y 0, z 9 mm")
    editor.press("shift+Right")
    hear("arch, Point 1: x 15, y 0, z 9 mm")

    editor.press("alt+Return", "Tab", "Tab")
    editor.type("12")
    editor.press("alt+Down")
    editor.type("3\n")
    hear("arch, Point 2: x 20, y 0, z 3 mm")
    editor.press("alt+Return", "Left")
    hear("arch, Point 2: x 19.5")
    assert editor.save("bowl.batten")["arch"]["points"] == [[5, 0, 0], [15, 0, 12], [19.5, 0, 3]]


desktop.run(the_window_names_its_controls, the_dialogs_name_their_controls, tab_reaches_every_control,
            edit_points_by_keyboard)
