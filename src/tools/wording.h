/* Errors are written for the command line: they start in lower case and name parameters by their keys. The
 * window shows them as sentences that name the fields of its forms. */
#pragma once

#include "tools/editor.h"

/* `message` with the label of each of the record's keys that it quotes. What may be a name is left alone: a
 * word in `record`, or the id of an object of `document`, which may be NULL. */
char *bt_label_keys(const char *message, const BtRecord *record, const BtDocument *document);
/* Rewords an error about the keys of `schema`, which may be NULL. It must not start with a file's name. */
void bt_error_reword(GError *error, const BtSchema *schema);
/* The same for the error of a call that was applied to `document`. */
void bt_error_reword_for_call(GError *error, const BtOpCall *call, const BtDocument *document);
/* Rewords `error` and tells the user. */
void bt_editor_say_error(BtEditor *editor, GError *error, const BtSchema *schema);
