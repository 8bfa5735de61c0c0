/* Shared by the window's own source files. */
#pragma once

#include "app/busy-toast.h"
#include "app/canvas.h"
#include "app/feature.h"
#include "app/mapping-window.h"
#include "app/object-list.h"
#include "app/render-pane.h"
#include "app/viewport.h"
#include "app/window.h"
#include "formats/draft.h"
#include "formats/reading.h"
#include "tools/errand.h"

/* Between the columns of panes, in the left one and in the right one. */
#define BT_N_DIVIDERS 3

typedef void (*BtWindowStep)(BtMainWindow *self);

/* A model with the slow part of showing it done. */
typedef struct {
    BtLoaded *loaded;
    BtScene *scene;
    BtWireCache *wires;
    BtStamp stamp;
} BtOpened;

struct _BtMainWindow {
    AdwApplicationWindow parent;
    AdwWindowTitle *title;
    AdwToastOverlay *toasts;
    GtkStack *pages;
    GtkMenuButton *menu_button, *palette_button;
    GMenu *recent_menu;
    GtkBox *tool_bar;
    GtkBox *sections, *strips; /* for features' panels: in the inspector, and under the panes */
    GtkWidget *undo_button, *redo_button, *side_bar, *inspector;
    GtkPaned *columns;
    GtkWidget *panes[BT_N_PANES];
    BtCanvas *canvas;
    BtObjectList *object_list;

    BtEditor *editor;
    GSettings *settings;
    GPtrArray *panels; /* every BtPanel of the template */
    AdwToast *toast;   /* the one showing, if any */
    bool four_panes;
    double awaited_shares[BT_N_DIVIDERS]; /* for dividers that have no room yet; else 0 */
    bool lent_side_bar;                   /* it was showing when the Explain panel opened */
    BtMappingWindow *mapping;             /* NULL until first asked for */

    GFile *file;   /* what Save writes: NULL for a new model, an example or a foreign file */
    GFile *folder; /* where the model came from, or NULL */
    char *name;    /* as the title shows it; NULL until there is a document */
    struct {
        BtOpened *opened;
        GFile *file;
        char *name;
        BtDraft *draft;
    } opening; /* read, and waiting for an answer about unsaved work */
    struct {
        GCancellable *cancellable; /* NULL while no file is being read */
        BtBusyToast sign;
    } reading;
    struct {
        BtErrand *errand; /* NULL while no file is being written */
        BtBusyToast sign;
    } writing;
    struct {
        BtStamp stamp; /* of `file`, when it was last read or written */
        bool is_outdated;
        GFileMonitor *monitor;
        AdwToast *toast;
    } disk;
    struct {
        BtDraft *draft;   /* NULL while there is no unsaved work */
        BtDocument *held; /* what it holds, or soon will; may be NULL */
        gint64 due_at;    /* in monotonic milliseconds; 0 while no edit waits for it */
        guint timer;
        BtErrand *errand;
        bool is_failing;
        GList *orphans; /* BtDrafts that the user is being asked about */
    } drafts;
    BtBusyToast editing_sign;
    BtWindowStep after_saving;
};

/* It replaces the last one. Add it to `toasts`. */
AdwToast *bt_main_window_new_toast(BtMainWindow *self, const char *text);
void bt_main_window_say(BtMainWindow *self, const char *text);
void bt_main_window_say_until_closed(BtMainWindow *self, const char *text);
/* Shows the editor, or else the welcome page. */
void bt_main_window_show_editor(BtMainWindow *self, bool shown);
void bt_main_window_update_title(BtMainWindow *self);
/* Keeps a value that is still being typed, and whatever the tool has half done. */
void bt_main_window_finish_edits(BtMainWindow *self);
/* So that Enter goes to the tool, and not to the button that was last clicked. */
void bt_main_window_focus_pane(BtMainWindow *self);

void bt_main_window_add_actions(BtMainWindow *self);
/* After the page has changed, and after the editor has. */
void bt_main_window_reset_actions(BtMainWindow *self);
void bt_main_window_update_actions(BtMainWindow *self);
/* The action is enabled only while a document is on show, too. */
void bt_main_window_enable(BtMainWindow *self, const char *action, bool enabled);
void bt_main_window_set_state(BtMainWindow *self, const char *action, GVariant *state);

bool bt_main_window_is_editing(BtMainWindow *self);
/* Makes a panel of this type, which follows the editor from then on. */
BtPanel *bt_main_window_add_panel(BtMainWindow *self, GtkBox *place, GType type);
/* The first of this type. */
BtPanel *bt_main_window_panel(BtMainWindow *self, GType type);

static inline BtEditor *editor_of(BtMainWindow *self)
{
    return self->editor;
}

void bt_main_window_set_four_panes(BtMainWindow *self, bool four_panes);
/* A divider's place is a share of its room, or 0 for the usual one. Those that do not show are not read. */
void bt_main_window_place_dividers(BtMainWindow *self, const double shares[BT_N_DIVIDERS]);
void bt_main_window_read_dividers(BtMainWindow *self, double shares[BT_N_DIVIDERS]);
/* Arranges the window as the last one was when it closed. */
void bt_main_window_recall_layout(BtMainWindow *self);
void bt_main_window_remember_layout(BtMainWindow *self);
/* Of the standard layout's panes, these alone. */
void bt_main_window_show_only(BtMainWindow *self, const BtPane *panes, int count);
/* Sets the window up for the topic that a model was saved with. */
void bt_main_window_resume_lesson(BtMainWindow *self);
void bt_main_window_toggle_maximized(BtMainWindow *self, BtPane pane);
/* The layout's canvas that was last pointed at, or else its first. */
BtPane bt_main_window_canvas(BtMainWindow *self);
BtVec2 bt_main_window_pane_size(BtMainWindow *self, BtPane pane);
void bt_main_window_frame_every_pane(BtMainWindow *self,
                                     void (*fit)(BtEditor *editor, BtPane pane, BtVec2 size));

/* Reads one file at a time: this cancels any other. It sets the watch's cancellable, and shows its progress
 * until stopped. */
void bt_main_window_start_reading(BtMainWindow *self, BtWatch *watch, GFile *file);
void bt_main_window_stop_reading(BtMainWindow *self);
/* For the worker: the wires of a scene that it has read, which the window then takes in place of its own. */
BtWireCache *bt_prepare_wires(const BtScene *scene, GCancellable *cancellable);
void bt_main_window_take_wires(BtMainWindow *self, BtWireCache **wires);
/* Runs an errand that writes a file, after any other. `text` says so if it takes long. */
void bt_main_window_write(BtMainWindow *self, BtErrand *errand, const char *text);
/* The errand's `done` calls this first. */
void bt_main_window_end_writing(BtMainWindow *self);
/* What was skipped or repaired, if anything. It stays until it is closed. */
void bt_main_window_report(BtMainWindow *self, const GPtrArray *warnings);
void bt_main_window_choose_model(BtMainWindow *self, const char *title,
                                 void (*chosen)(GtkWindow *window, GFile *file));
/* Adds the GFiles' contents to the model. */
void bt_main_window_import(BtMainWindow *self, GSList *files, bool as_points);

/* Where the model came from; `file` may be NULL. With a `stamp`, Save may overwrite it. */
void bt_main_window_set_source(BtMainWindow *self, GFile *file, const BtStamp *stamp);
/* Starts watching `file` afresh, or stops if there is none. */
void bt_main_window_watch_disk(BtMainWindow *self, const BtStamp *stamp);
void bt_main_window_check_disk(BtMainWindow *self);
/* `next` may be NULL. */
void bt_main_window_save(BtMainWindow *self, bool asks_where, BtWindowStep next);
/* Takes `step` once the document is saved or given up. */
void bt_main_window_leave_document(BtMainWindow *self, BtWindowStep step);

/* After the history has changed. */
void bt_main_window_keep_draft(BtMainWindow *self);
/* The first removes the draft from the disk, and the second leaves it for the next start. */
void bt_main_window_drop_draft(BtMainWindow *self);
void bt_main_window_leave_draft(BtMainWindow *self);
/* Takes over an orphan, and opens it as unsaved work. */
void bt_main_window_recover(BtMainWindow *self, BtDraft *draft);

void bt_main_window_init_files(BtMainWindow *self);
void bt_main_window_clear_files(BtMainWindow *self);
void bt_main_window_add_picture(GtkWindow *window, GFile *file);
/* The name without its ending. */
char *bt_main_window_stem(BtMainWindow *self);

/* The signature of a window action. */
#define BT_WINDOW_ACTION(name) \
    static void name(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *target, gpointer window)

/* What is typed next belongs to the tool, and not to a field or a button. */
static inline BtEditor *bt_main_window_take_keys(BtMainWindow *self)
{
    bt_main_window_finish_edits(self);
    bt_main_window_focus_pane(self);
    return self->editor;
}
