/* The overlays that show a shape's quality. Like a lesson, each is a pure function of a scene and its
 * settings. */
#pragma once

#include "model/analysis.h"
#include "model/scene.h"
#include "view/lesson.h"

typedef struct {
    const BtScene *scene;
    const BtScene *earlier; /* for the deviation from it; may be NULL */
    const BtSettings *settings;
    const bool *chosen; /* by item, those to comb and compare; NULL for the visible ones */
} BtInspection;

/* All that the settings ask for. */
BtLesson *bt_inspect(const BtInspection *inspection);

/* By item, whether it is one of these or lies in one. NULL if there are none. Free it with g_free(). */
bool *bt_scene_flag_named(const BtScene *scene, const char *const *ids);

static inline bool bt_inspection_takes(const BtInspection *inspection, int item)
{
    return inspection->chosen ? inspection->chosen[item] : !inspection->scene->items[item].hidden;
}

/* Such as "12.3 mm". */
char *bt_inspection_length(const BtInspection *inspection, double length);

void bt_inspect_combs(const BtInspection *inspection, BtLesson *lesson);
void bt_inspect_seams(const BtInspection *inspection, BtLesson *lesson);
void bt_inspect_deviation(const BtInspection *inspection, BtLesson *lesson);
