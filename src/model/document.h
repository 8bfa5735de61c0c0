/* The document: an immutable, atomically counted snapshot that shares its objects with other snapshots. */
#pragma once

#include "model/look.h"
#include "model/object.h"

typedef enum {
    BT_UNITS_MM,
    BT_UNITS_CM,
    BT_UNITS_M,
    BT_UNITS_IN,
    BT_UNITS_FT,
} BtUnits;

/* By BtUnits, ending with a NULL word. */
extern const BtChoice bt_units_choices[];

typedef struct {
    BtUnits units;
    int n_objects, n_materials, n_lights;
    const BtObject *const *objects;
    const BtRecord *const *materials;
    const BtRecord *const *lights;
    bool studio; /* the file names no lights, and `lights` holds the studio look's */
    const BtRecord *render;
    int n_views;
    const BtRecord *const *views; /* the named ones, of bt_named_view_schema */
    const char
        *json_schema; /* the file's "$schema", which is only kept for text editors; a GRefString, or NULL */
} BtDocument;

/* Empty, with the studio look. */
BtDocument *bt_document_new(void);
BtDocument *bt_document_ref(const BtDocument *document);
void bt_document_unref(BtDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtDocument, bt_document_unref)

/* The object's index, or −1. Constant time. */
int bt_document_find(const BtDocument *document, const char *id);
/* NULL if there is none, or if `id` is NULL. */
const BtRecord *bt_document_material(const BtDocument *document, const char *id);
/* The named view's index, or −1. */
int bt_document_find_view(const BtDocument *document, const char *id);
/* By value; quick where the two share their parts. */
bool bt_document_equal(const BtDocument *a, const BtDocument *b);
