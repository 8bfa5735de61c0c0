/* A whole drawing: the model's lines, less those that are hidden, with the overlays that its sheet shows. */
#pragma once

#include "explain/lessons.h"
#include "view/drawing.h"
#include "view/wires.h"

/* What the overlays are of. */
typedef struct {
    BtViews views;    /* with their settings, and the camera that sent a ray */
    GStrv objects;    /* the ids of the splines to explain; NULL or empty for all that are visible */
    BtScene *earlier; /* for the deviation from it; may be NULL */
} BtOverlays;

static inline void bt_overlays_clear(BtOverlays *overlays)
{
    g_clear_pointer(&overlays->objects, g_strfreev);
    g_clear_pointer(&overlays->earlier, bt_scene_unref);
}

/* Whether the sheet asks for more than a quick wire frame. */
bool bt_sheet_is_slow(const BtSheet *sheet);
/* The same sheet without that. */
BtSheet bt_sheet_quick(const BtSheet *sheet);

/* NULL if it is cancelled, or an overlay cannot be made. `wires` and `cancellable` may be NULL. */
BtDrawing *bt_compose(const BtScene *scene, const BtSheet *sheet, const BtOverlays *overlays,
                      const BtTheme *theme, BtWireCache *wires, GCancellable *cancellable, GError **error);
