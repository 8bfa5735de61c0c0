/* A copy of unsaved work: a model file in the user's state folder, with a note beside it on where it belongs.
 * Its holder keeps the note locked, and the system unlocks that however the holder ends, so a draft that can
 * be locked is an orphan. One thread at a time may use a draft. */
#pragma once

#include "formats/formats.h"
#include "formats/stamp.h"

/* Where a model belongs. */
typedef struct {
    char *name;    /* as the title shows it */
    char *path;    /* of the file that Save writes, or NULL */
    BtStamp stamp; /* of that file, when it was last read or written */
} BtDraftOrigin;

void bt_draft_origin_clear(BtDraftOrigin *origin);

typedef struct {
    char *path; /* of the model file */
    BtDraftOrigin origin;
    gint64 written_at; /* in Unix time; only of an orphan */
    int lock;          /* −1 until it is first written */
} BtDraft;

/* It is not on disk yet. */
BtDraft *bt_draft_new(void);
/* Lets go of it. What it has on disk is then an orphan. */
void bt_draft_free(BtDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtDraft, bt_draft_free)
/* Removes it from the disk, and frees it. */
void bt_draft_discard(BtDraft *draft);

/* On failure the last model written is still whole. */
bool bt_draft_write(BtDraft *draft, const BtDraftOrigin *origin, const BtDocument *document,
                    const BtViews *views, GError **error);

/* Takes hold of every BtDraft that nobody holds, the newest first. */
GList *bt_drafts_take_orphans(void);
