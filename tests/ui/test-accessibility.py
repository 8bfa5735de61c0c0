"""The window as a screen reader finds it, and as the keyboard alone works it."""
import contextlib
import re
from collections.abc import Iterator

import desktop
from editor import Atspi, Editor, GLib, active_title, children
from models import model

ARCH = {"id": "arch", "type": "curve", "degree": 2, "material": "red", "points": [[5, 0, 0], [10, 0, 9], [20, 0, 0]]}
BOWL = {"id": "bowl", "type": "revolve", "profile": "arch"}

CONTROLS = {"check box", "combo box", "entry", "list item", "menu item", "push button", "radio button", "slider",
            "spin button", "text", "toggle button"}
# They take the focus only to pass it on.
HOLDERS = {"list", "scroll pane", "table"}
# What GTK calls a widget that was given no name.
TYPE_NAME = re.compile(r"(Gtk|Adw|Bt)[A-Z]\w+")
# Tab passes these by. The desktop has keys for the title's buttons, F8 goes to a divider and the arrows to a row of
# the object list; the welcome page is not on show.
NO_TAB_STOPS = {"Minimize", "Maximize", "Close", "Divider", "arch", "bowl",
                "New Model", "Open…", "Graphics Course", "Back to the Model"}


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


def is_worked_by_keys(control: Atspi.Accessible, before: str) -> bool:
    """A row's fold is worked by Left and Right, and a slider from the number field before it."""
    name, role = control.get_name(), control.get_role_name()
    return (any(has(part, Atspi.StateType.FOCUSABLE) for part in [control, *children(control)])
            or role in ("list item", "menu item") or name.startswith("Fold ") or (role == "slider" and name == before))


def faults_in(window: Atspi.Accessible) -> Iterator[str]:
    before = ""
    for control in controls_in(window):
        name = control.get_name()
        if not name or TYPE_NAME.fullmatch(name):
            yield f"the {control.get_role_name()} after “{before}” has no name"
        elif not is_worked_by_keys(control, before):
            yield f"“{name}” takes no keys"
        before = name


def check_controls(editor: Editor, landmark: str) -> None:
    """The landmark is a text that shows when all is in place."""
    editor.wait_for_text(landmark)
    faults = list(faults_in(editor.wait(editor.window, "the window")))
    assert not faults, f"in {active_title()}: {'; '.join(faults)}"


def open_sections(editor: Editor, *names: str) -> None:
    """The inspector comes last, after any button of the same name."""
    for section in {widget.get_name(): widget for widget in editor.widgets()
                    if widget.get_name() in names and widget.get_role_name() == "push button"}.values():
        section.do_action(0)


def the_window_names_its_controls(editor: Editor) -> None:
    editor.start("bowl.batten", model(ARCH, BOWL))
    open_sections(editor, "Analysis", "Background and Effects", "Environment", "Lighting Model", "Shading", "Measures")
    check_controls(editor, "Mesh Density")
    editor.press("ctrl+Next")
    editor.wait_for_text("Porcelain")
    open_sections(editor, "Transform", "Finish", "Pictures", "Solid Texture")
    editor.press("alt+Down", "ctrl+t")
    check_controls(editor, "Copy Rows")
    editor.press("ctrl+t", "F7")
    check_controls(editor, "Convex Hull")
    editor.activate("operation", "revolve")
    check_controls(editor, "Apply")


def the_dialogs_name_their_controls(editor: Editor) -> None:
    editor.start("bowl.batten", model(ARCH, BOWL))
    for keys, title, landmark in [("ctrl+comma", "Preferences", "Grid Step"), ("ctrl+e", "Export Image", "Engine"),
                                  ("ctrl+m", "Export Mesh", "Format"), ("ctrl+shift+x", "Export Geometry", "Format"),
                                  ("shift+F4", "Window and Viewport", "True Scale"),
                                  ("ctrl+question", "Keyboard Shortcuts", "Next Point")]:
        editor.press(keys)
        editor.wait_for_title(title)
        check_controls(editor, landmark)
        editor.press("Escape")
        editor.wait_for_title("bowl.batten")


def the_stock_dialogs_name_their_buttons(editor: Editor) -> None:
    editor.start("bowl.batten", model(ARCH, BOWL))
    editor.press("ctrl+a", "Delete")
    editor.wait_for_title("bowl.batten •")
    editor.press("ctrl+w")
    editor.wait_for_title("Save Changes?")
    for name in "Cancel", "Discard", "Save":
        editor.find(name, "push button")
    editor.answer("Save Changes?", "Cancel")
    editor.wait_for_title("bowl.batten •")
    editor.press("ctrl+k")
    editor.find("Search Commands", "entry").set_text_contents("About Batten")
    editor.wait(lambda: "New Window" not in {w.get_name() for w in editor.widgets()}, "the palette to search")
    editor.press("Return")
    editor.wait_for_title("About")
    editor.wait_for_text("Legal")
    names = {w.get_name() for w in editor.widgets() if w.get_role_name() == "push button"}
    assert not any(TYPE_NAME.fullmatch(name) or "_" in name for name in names), names


def tab_reaches_every_control(editor: Editor) -> None:
    editor.start("bowl.batten", model(ARCH, BOWL))
    editor.press("ctrl+Next", "alt+Down")
    editor.wait_for_text("Point 0")
    reached = set()
    listener = Atspi.EventListener.new(lambda event: reached.add(event.source.get_name()))
    listener.register("object:state-changed:focused")
    wanted = {control.get_name() for control in controls_in(editor.window())
              if has(control, Atspi.StateType.FOCUSABLE) and has(control, Atspi.StateType.SENSITIVE)}
    editor.send("key", *["Tab"] * 2 * len(wanted))

    def has_reached_all() -> bool:
        while GLib.MainContext.default().iteration(False):
            pass
        return wanted <= reached | NO_TAB_STOPS
    with contextlib.suppress(TimeoutError):
        editor.wait(has_reached_all, "the focus to go round")
    listener.deregister("object:state-changed:focused")
    assert has_reached_all(), f"Tab misses {wanted - reached - NO_TAB_STOPS}"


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
    editor.type("3")
    editor.press("Return")
    hear("arch, Point 2: x 20, y 0, z 3 mm")
    editor.press("alt+Return", "Left")
    hear("arch, Point 2: x 19.5")
    assert editor.save("bowl.batten")["arch"]["points"] == [[5, 0, 0], [15, 0, 12], [19.5, 0, 3]]


def a_field_that_keys_arrive_at_is_selected(editor: Editor) -> None:
    editor.start("arch.batten", model(ARCH))
    editor.press("ctrl+Next", "alt+Down", "alt+Return")
    x, y = (editor.find(f"Point {axis}", "text") for axis in "xy")
    for key, field in [("Tab", y), ("shift+Tab", x), ("alt+Down", x), ("alt+Up", x)] * 10:
        editor.press(key)
        editor.settle()
        editor.wait(lambda: Atspi.Text.get_n_selections(field), f"a selection after {key}")


desktop.run(a_field_that_keys_arrive_at_is_selected, the_window_names_its_controls,
            the_dialogs_name_their_controls, the_stock_dialogs_name_their_buttons,
            tab_reaches_every_control, edit_points_by_keyboard)
