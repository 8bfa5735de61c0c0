/* The studio look, which a document has for as long as it names no lights. Nothing in it has a size or a
 * place, so it suits any model, and follows it. */
#pragma once

#include "model/edit.h"

/* The records of its lights, each with an id. */
GPtrArray *bt_studio_lights(void);

/* The render settings that hold: the document's own, and the studio's effects for those that it leaves open.
 */
BtRecord *bt_document_render(const BtDocument *document);

/* Gives the document these lights. If that ends the studio look, its effects are written in. */
void bt_edit_change_lights(BtEdit *edit, const BtDocument *document, const BtRecord *const *lights,
                           int count);
