/* Edits that may take long. One that is quick takes effect before its function returns; a slow one does when
 * its worker is done, and the window lives on meanwhile. Of a run of previews, only the latest is waited for.
 */
#pragma once

#include "tools/editor.h"

BtBacklog *bt_backlog_new(void);
void bt_backlog_free(BtBacklog *backlog);

/* In milliseconds. Until it is set, every edit is waited for. */
void bt_editor_set_patience(BtEditor *editor, int patience);
int bt_editor_patience(const BtEditor *editor);

/* As bt_editor_preview(), bt_editor_commit(), bt_editor_undo() and bt_editor_redo(). */
void bt_editor_preview_soon(BtEditor *editor, const BtOpCall *call);
void bt_editor_commit_soon(BtEditor *editor, const BtOpCall *call, const char *merge_key);
void bt_editor_undo_soon(BtEditor *editor);
void bt_editor_redo_soon(BtEditor *editor);
/* Whether previewing or committing the call will be quick. If not, the tool's `options_changed` is called
 * when it has become so. */
bool bt_editor_prepare(BtEditor *editor, const BtOpCall *call);

/* Previews the call if it is prepared. */
void bt_editor_preview_when_ready(BtEditor *editor, const BtOpCall *call, GError **error);

/* The translated name of the edit that is being waited for, or NULL. */
const char *bt_editor_awaited(const BtEditor *editor);
/* Whether that edit will change the history. */
bool bt_editor_awaits_commit(const BtEditor *editor);
/* Waits for it, if so. */
void bt_editor_catch_up(BtEditor *editor);
/* Gives up the edit, and the form or gesture that it previews. */
void bt_editor_give_up(BtEditor *editor);

/* For the editor itself. These two use what a worker has found, where that fits. */
BtOutcome *bt_backlog_apply(BtEditor *editor, const BtOpCall *call, GError **error);
BtScene *bt_backlog_evaluate(BtEditor *editor, const BtDocument *document);
void bt_backlog_end_preview(BtBacklog *backlog);
/* When the committed scene changes. */
void bt_backlog_forget(BtBacklog *backlog);
