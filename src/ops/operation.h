/* The table of operations: every change to a document, from the window or the command line, is one of them.
 */
#pragma once

#include "formats/reading.h"

#include "model/scene.h"
#include "ops/heirs.h"

typedef struct BtOperation BtOperation;

/* What an operation works on and adds to. */
typedef struct {
    const BtOperation *operation;
    const BtScene *scene; /* before the operation */
    BtEdit *edit;
    BtHeirs *heirs;      /* references follow these once the operation is done */
    GPtrArray *created;  /* ids of the objects that the user will want selected */
    char *note;          /* a translated remark for the user, such as the deviation reached */
    BtWatch *watch;      /* for one that reads a file; may be NULL */
    GPtrArray *warnings; /* translated: what it skipped or repaired */
} BtWork;

typedef enum {
    BT_MENU_NONE, /* reached by a tool or the inspector, so it stands in no menu and not in the palette */
    BT_MENU_ADD,
    BT_MENU_CONSTRUCT,
    BT_MENU_EDIT,
    BT_MENU_TRANSFORM,
    BT_MENU_ARRANGE,
    BT_MENU_CURVE,
    BT_MENU_SURFACE,
    BT_MENU_SHAPE,
    BT_MENU_FAIR,
} BtMenu;

/* The window fills a parameter `objects` from the selected objects and `points` from their selected points:
 * one row of indices per object. Its form shows the other parameters. */
struct BtOperation {
    const char *name;
    const char *label, *help; /* marked with N_() */
    BtMenu menu;
    bool starts_group; /* its menu draws a line above it */
    /* Its further keys depend on its target, as with `set`. They arrive unread, as the words "key=value" of
     * the list parameter `fields`. */
    bool open_ended;
    const char *shortcut; /* in GTK's notation, or NULL */
    const char *icon;     /* for the tool bar, or NULL */
    const char *example;  /* an operation line */
    BtSchema schema;
    const BtObjectType *adds; /* the type that an adding operation makes, or NULL */
    bool (*apply)(BtWork *work, const BtRecord *args, GError **error);
};

typedef struct {
    BtScene *scene;
    GPtrArray *created;
    char *note; /* may be NULL */
    GPtrArray *warnings;
} BtOutcome;

void bt_outcome_free(BtOutcome *outcome);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtOutcome, bt_outcome_free)

/* Every operation in menu order, ending with NULL. */
const BtOperation *const *bt_operations(void);
const BtOperation *bt_operation_find(const char *name);

/* Checks `args`, a record of the operation's schema, and builds the next scene. */
BtOutcome *bt_operation_apply(const BtOperation *operation, const BtScene *scene, const BtRecord *args,
                              GError **error);
/* The same on a worker, which `watch` follows and can cancel. */
BtOutcome *bt_operation_apply_watched(const BtOperation *operation, const BtScene *scene,
                                      const BtRecord *args, BtWatch *watch, GError **error);
