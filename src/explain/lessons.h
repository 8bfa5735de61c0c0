/* The topics of the Explain panel. Each is a pure function of a scene and the settings. */
#pragma once

#include "trace/world.h"
#include "view/lesson.h"
#include "view/sheet.h"

/* A curve or a surface to explain. */
typedef struct {
    const char *id;
    const BtShape *shape;
    const GArray *points; /* the selected control points (int), or NULL */
    int n_parts;          /* of the object */
} BtSpecimen;

/* The panes explain no more of a selection. */
#define BT_MOST_SHOWN_SPECIMENS 8

/* Appends to an array of BtSpecimen the item's first curve or surface, which it borrows, or those of a
 * group's visible members. `points` may be NULL. */
void bt_specimens_add(GArray *specimens, const BtScene *scene, const BtItem *item, const GArray *points);
/* Those of the objects with these ids, or with none of all that are visible. */
GArray *bt_specimens_find(const BtScene *scene, const char *const *ids, GError **error);

/* The notes and the basis functions are the first specimen's. */
BtLesson *bt_splines_lesson(const GArray *specimens, const BtExplain *explain);
BtLesson *bt_pixels_lesson(const BtScene *scene, const BtExplain *explain, BtPlane plane);
BtLesson *bt_clipping_lesson(const BtScene *scene, const BtExplain *explain, BtPlane plane);
BtLesson *bt_visibility_lesson(const BtExplain *explain);
/* `world` holds that of an earlier call, or NULL, and is replaced. The lesson is NULL if it is cancelled, or
 * if the pixel is outside the picture. */
BtLesson *bt_ray_lesson(const BtScene *scene, const BtViews *views, BtWorld **world,
                        GCancellable *cancellable, GError **error);

/* That of any topic. */
BtLesson *bt_lesson_of(BtTopic topic, const BtScene *scene, const BtViews *views, const GArray *specimens,
                       BtWorld **world, GCancellable *cancellable, GError **error);

/* The bitmap that the pixel view shows. */
BtSheet bt_pixels_sheet(const BtScene *scene, const BtExplain *explain, BtPlane plane);
