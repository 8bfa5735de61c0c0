/* One open document as a user works on it: its history, what the panes show, and the selection.
 * It knows no toolkit; a window listens to it, and tests drive it directly. */
#pragma once

#include "model/history.h"
#include "tools/aids.h"
#include "tools/op-call.h"
#include "tools/pointer.h"
#include "tools/preferences.h"
#include "tools/transform-state.h"
#include "view/finder.h"
#include "view/lesson.h"
#include "view/trail.h"
#include "view/wires.h"

typedef struct BtBacklog BtBacklog;
typedef struct BtEditor BtEditor;
typedef struct BtOpenEdges BtOpenEdges;
typedef struct BtSelectionNotes BtSelectionNotes;
typedef struct BtTool BtTool;

typedef enum {
    BT_CHANGED_SCENE = 1 << 0,
    BT_CHANGED_SELECTION = 1 << 1,
    BT_CHANGED_HISTORY = 1 << 2,
    BT_CHANGED_TOOL = 1 << 3,    /* which tool it is, or its options */
    BT_CHANGED_OVERLAY = 1 << 4, /* what the tool draws or expects */
    BT_CHANGED_WINDOW = 1 << 5,  /* the canvas's view */
    BT_CHANGED_CAMERA = 1 << 6,
    BT_CHANGED_POINTER = 1 << 7,
    BT_CHANGED_EXPLAIN = 1 << 8,      /* the settings of the Explain panel */
    BT_CHANGED_LESSON = 1 << 9,       /* or the inspection */
    BT_CHANGED_ANALYSIS = 1 << 10,    /* its settings */
    BT_CHANGED_PREFERENCES = 1 << 11, /* or the theme */
    BT_CHANGED_ALL = (1 << 12) - 1,
} BtChange;

typedef struct {
    void (*changed)(BtChange change, gpointer user_data);
    /* A remark for the user, or why something could not be done. */
    void (*message)(const char *text, gpointer user_data);
    gpointer user_data;
    /* A remark with a Make Editable button, after which the operation `then` (may be NULL) starts. */
    void (*offer_baking)(const char *text, const char *then, gpointer user_data);
} BtListener;

/* Read the fields freely; change them through the functions. */
struct BtEditor {
    BtHistory *history;
    BtScene *committed; /* the history's current document */
    BtScene *scene;     /* what the panes show: `committed`, or a preview built on it */
    BtSelection *selection;
    BtViews views;
    BtViews first_views; /* as the document was opened */
    BtPointer pointer;   /* as last seen; its pane is the one that view commands act on */
    bool has_pointer;    /* it is still in that pane */
    BtTool *tool;
    bool weld; /* neighbouring patches' coincident points move together */
    BtAids aids;
    BtPreferences preferences;
    BtTransformState *transform;
    BtViewTrail trail;
    BtWireCache *wires;
    BtFinder *finder;
    BtSelectionNotes *notes;
    BtBitmapCache *bitmaps;
    BtOpenEdges *open_edges; /* NULL unless they are shown */
    BtLesson *lesson;        /* NULL while nothing is explained */
    BtLesson *inspection;    /* the analysis's overlays, or NULL */
    BtScene *earlier;        /* that deviation is measured from, or NULL */
    BtListener listener;
    BtBacklog *backlog;
    char *merge_key;
};

BtEditor *bt_editor_new(BtListener listener);
void bt_editor_free(BtEditor *editor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtEditor, bt_editor_free)

/* Starts afresh on a document. With NULL it is a new one. */
void bt_editor_open(BtEditor *editor, const BtDocument *document, const BtViews *views);
/* The same for one that has been evaluated. */
void bt_editor_open_scene(BtEditor *editor, const BtScene *scene, const BtViews *views);

void bt_editor_changed(BtEditor *editor, BtChange change);
void bt_editor_say(BtEditor *editor, const char *text);

/* A pane's view, which first frames the model if the file gave none. */
BtProjection bt_editor_projection(BtEditor *editor, BtPane pane, BtVec2 size);
/* Call after changing a pane's part of `views`. */
void bt_editor_view_changed(BtEditor *editor, BtPane pane);

/* Makes the panes start afresh, and so notice the picture files that have changed on disk. */
void bt_editor_read_pictures_again(BtEditor *editor);

/* Takes over `selection`. */
void bt_editor_select(BtEditor *editor, BtSelection *selection);

/* Shows the result without recording it. On failure the committed scene shows. */
BtOutcome *bt_editor_preview(BtEditor *editor, const BtOpCall *call, GError **error);
void bt_editor_end_preview(BtEditor *editor);

/* Records the result as one undo step and selects what it made; on failure tells the user why.
 * Consecutive commits with the same `merge_key`, which may be NULL, share one step. */
bool bt_editor_commit(BtEditor *editor, const BtOpCall *call, const char *merge_key);
/* The same for a call that has been applied to the committed scene already. */
void bt_editor_commit_outcome(BtEditor *editor, const BtOpCall *call, const BtOutcome *outcome,
                              const char *merge_key);
/* The next commit starts a new undo step whatever its key. */
void bt_editor_end_merge(BtEditor *editor);

/* While the tool has something half done, undo steps back in that instead. */
void bt_editor_undo(BtEditor *editor);
void bt_editor_redo(BtEditor *editor);

/* Makes what was read from the model's file the saved state, as a step of the history. */
void bt_editor_reload(BtEditor *editor, const BtScene *scene, const char *label);
void bt_editor_mark_saved(BtEditor *editor, const BtDocument *saved);
