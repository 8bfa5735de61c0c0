/* What stands behind a BtDocument. Private to this layer. */
#pragma once

#include "model/document.h"
#include "model/links.h"

typedef struct {
    BtDocument document;
    BtLinks *links;
    BtMaterials *materials;
    GPtrArray *lights, *views;
} BtSnapshot;

static inline const BtSnapshot *bt_snapshot_of(const BtDocument *document)
{
    return (const BtSnapshot *)document;
}

/* Shares everything that `parts` points to, takes over the array of objects, and fills in the document's
 * materials, lights and views. */
BtDocument *bt_snapshot_publish(const BtSnapshot *parts);
