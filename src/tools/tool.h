/* Tools: pointer and key gestures as state machines. Every pane sends a tool the same events, and it answers
 * with a preview or a commit of an operation. */
#pragma once

#include "tools/editor.h"

typedef enum {
    BT_KEY_ESCAPE,
    BT_KEY_ENTER,
    BT_KEY_BACKSPACE,
} BtKey;

typedef enum {
    BT_CURSOR_ARROW,
    BT_CURSOR_CROSS,
} BtCursor;

typedef struct {
    const char *name;
    const char *label, *help; /* marked with N_() */
    const char *icon;
    const char *key; /* in GTK's notation; it works while a pane has the focus */
    const BtSchema *options;
    bool starts_group; /* the tool bar and the menu draw a line above it */
    bool passing;      /* one gesture on the selection, during which the inspector stays as it is */
    gsize size;        /* of the tool's struct, which starts with a BtTool */

    void (*init)(BtTool *tool);
    void (*clear)(BtTool *tool);
    /* The left button. `motion` comes whether it is down or not. Any of these four may be NULL. */
    void (*press)(BtTool *tool, const BtPointer *pointer);
    void (*motion)(BtTool *tool, const BtPointer *pointer);
    void (*release)(BtTool *tool, const BtPointer *pointer);
    void (*leave)(BtTool *tool);
    /* False if the key means nothing now. */
    bool (*key_press)(BtTool *tool, BtKey key);
    /* A printable key, before it can act as a shortcut; false passes it on. May be NULL. */
    bool (*typed)(BtTool *tool, gunichar character);
    /* Called only while the tool is busy: keep what is half done, or take back the last of it. */
    void (*finish)(BtTool *tool);
    void (*step_back)(BtTool *tool);
    void (*options_changed)(BtTool *tool); /* may be NULL */
    /* Adds what the tool shows over a pane. */
    void (*draw)(const BtTool *tool, BtPane pane, const BtProjection *projection, BtDisplayList *list);
    /* What the tool expects next, translated. */
    const char *(*hint)(const BtTool *tool);
} BtToolClass;

struct BtTool {
    const BtToolClass *class;
    BtEditor *editor;
    BtRecord *options; /* NULL if it has none */
    bool busy;         /* something is half done */
    BtCursor cursor;
    GHashTable
        *remembered; /* the options that the tool bar's tools last had, by class; passed from hand to hand */
};

extern const BtToolClass bt_select_tool, bt_bezier_tool, bt_bspline_tool, bt_pen_tool, bt_through_tool,
    bt_freehand_tool, bt_line_tool, bt_rectangle_tool, bt_polygon_tool, bt_circle_tool, bt_arc_tool,
    bt_ellipse_tool;

/* The tools of the tool bar, ending with NULL. */
const BtToolClass *const *bt_tools(void);
const BtToolClass *bt_tool_find(const char *name);

BtTool *bt_tool_new(const BtToolClass *class, BtEditor *editor);
void bt_tool_free(BtTool *tool);

/* Keeps whatever the current tool has half done. */
void bt_editor_finish_tool(BtEditor *editor);
/* Finishes the current tool and takes up another. A tool may call this as its last act. */
void bt_editor_use_tool(BtEditor *editor, const BtToolClass *class);
/* Shares `value`; NULL leaves the option out. */
void bt_editor_set_tool_option(BtEditor *editor, const char *name, const BtValue *value);

/* Notes where the pointer is, or with NULL that it is in no pane, without telling the tool. */
void bt_editor_track_pointer(BtEditor *editor, const BtPointer *pointer);
void bt_editor_press(BtEditor *editor, const BtPointer *pointer);
void bt_editor_motion(BtEditor *editor, const BtPointer *pointer);
void bt_editor_release(BtEditor *editor, const BtPointer *pointer);
void bt_editor_leave(BtEditor *editor);
bool bt_editor_key(BtEditor *editor, BtKey key);
bool bt_editor_type(BtEditor *editor, gunichar character);

/* Whether the inspector shows the selection, and not a tool's options. */
bool bt_editor_is_selecting(const BtEditor *editor);
