/* What the Explain panel's controls do. Like moving a view, none of it is an edit. */
#pragma once

#include "tools/drag.h"

static inline BtTopic bt_editor_topic(const BtEditor *editor)
{
    return bt_explain_topic(&editor->views.explain);
}

/* Also gives the topic something to show: a window round the model, or a selected spline. */
void bt_editor_set_topic(BtEditor *editor, BtTopic topic);
/* NULL leaves the setting out. A value that is refused changes nothing, and the user is told why. */
void bt_editor_set_explain(BtEditor *editor, const BtParam *param, const BtValue *value);
/* The number must be within the key's range. */
void bt_editor_set_explain_number(BtEditor *editor, BtExplainKey key, double number);
/* Puts the topic's window round the model. */
void bt_editor_fit_lesson_window(BtEditor *editor);
/* Takes over the lesson, which may be NULL. */
void bt_editor_set_lesson(BtEditor *editor, BtLesson *lesson);
/* NULL if there is none that a pane of this view can show. */
const BtLesson *bt_editor_lesson_in(const BtEditor *editor, BtPane pane);

/* Explains the render pane's pixel. From the first pick on, that pane keeps its camera and the viewport turns
 * aside. */
void bt_editor_pick_ray(BtEditor *editor, const BtPointer *pointer);
/* Gives the panes their one camera back. */
void bt_editor_forget_ray(BtEditor *editor);

/* The window of the pixel view or of clipping: its corners resize it, and its sides move it. */
extern const BtDragClass bt_lesson_window_drag;
bool bt_lesson_window_is_at(const BtEditor *editor, const BtPointer *pointer);
void bt_lesson_window_draw(const BtEditor *editor, BtPane pane, bool hovered, BtDisplayList *list);
const char *bt_lesson_window_hint(void);
