/* Undo: a cursor over snapshots, bounded only by memory. */
#pragma once

#include "model/document.h"

typedef struct BtHistory BtHistory;

/* `document` counts as saved. */
BtHistory *bt_history_new(const BtDocument *document);
void bt_history_free(BtHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtHistory, bt_history_free)

const BtDocument *bt_history_current(const BtHistory *history);
/* Drops the steps that were undone. `label` names the step for the user. */
void bt_history_push(BtHistory *history, const BtDocument *document, const char *label);
/* Replaces the last step's result, so that a run of small changes undoes as one. */
void bt_history_amend(BtHistory *history, const BtDocument *document);

/* NULL when there is no such step. */
const char *bt_history_undo_label(const BtHistory *history);
const char *bt_history_redo_label(const BtHistory *history);
bool bt_history_undo(BtHistory *history);
bool bt_history_redo(BtHistory *history);

/* NULL says that no state of the document is on disk. */
void bt_history_mark_saved(BtHistory *history, const BtDocument *saved);
bool bt_history_is_modified(const BtHistory *history);
