/* The files that a model names. In a model file their paths start from its folder; in a document they are
 * absolute or start from the working folder, so that it can be written anywhere. */
#pragma once

#include "model/document.h"

/* The document as read from `model_path`. Adds a warning for each file that is not there. */
BtDocument *bt_paths_resolve(const BtDocument *document, const char *model_path, GPtrArray *warnings,
                             GError **error);
/* The document as it is to be written to `model_path`. */
BtDocument *bt_paths_rebase(const BtDocument *document, const char *model_path, GError **error);
