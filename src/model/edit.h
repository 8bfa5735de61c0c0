/* Builds the next snapshot from a previous one. Nothing is checked until the end, when it stands or falls
 * whole. Objects and records are shared, not taken over. */
#pragma once

#include "model/document.h"

typedef struct BtEdit BtEdit;

BtEdit *bt_edit_new(const BtDocument *base);
void bt_edit_free(BtEdit *edit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtEdit, bt_edit_free)

/* The object that now stands in the place `index` of the base document; NULL if it was removed. */
const BtObject *bt_edit_object(const BtEdit *edit, int index);
void bt_edit_add(BtEdit *edit, const BtObject *object);
/* `index` counts in the base document, whatever was added or removed since. */
void bt_edit_replace(BtEdit *edit, int index, const BtObject *object);
void bt_edit_remove(BtEdit *edit, int index);
/* `stem` if no object has that id, else the first free one of "stem2", "stem3"… */
char *bt_edit_unique_id(BtEdit *edit, const char *stem);

/* Replaces the material with the same id, or adds it. */
void bt_edit_put_material(BtEdit *edit, const BtRecord *material);
/* Ends the studio look: these are now the document's own lights. */
void bt_edit_set_lights(BtEdit *edit, const BtRecord *const *lights, int count);
void bt_edit_use_studio(BtEdit *edit);
void bt_edit_set_views(BtEdit *edit, const BtRecord *const *views, int count);
void bt_edit_set_render(BtEdit *edit, const BtRecord *render);
void bt_edit_set_units(BtEdit *edit, BtUnits units);
void bt_edit_set_json_schema(BtEdit *edit, const char *address);

/* Fails on a repeated id, a reference to a missing object or material, a parent that is no group, a circle
 * of references, or constructions that are sure to pass their budget. */
BtDocument *bt_edit_finish(BtEdit *edit, GError **error);
