/* What constructions are made from, through every level. */
#pragma once

#include "tools/selection.h"

/* A flag for each item: whether something visible is made from it. Free it with g_free(). */
bool *bt_scene_live_inputs(const BtScene *scene);

/* Whether any of the items in `constructions`, which it empties, is made from this one. */
bool bt_scene_feeds(const BtScene *scene, int item, GArray *constructions);
/* The flags of `chosen`, and those of the visible surfaces that are joined to them by caps. Free it with
 * g_free(). */
bool *bt_scene_with_caps(const BtScene *scene, const bool *chosen);

/* The map to the world from a construction's parameters, as they stand beside its inputs: its own transform
 * moves only the result. */
BtAffine bt_result_input_map(const BtResult *result);

/* The objects whose points show besides those of the visible selected ones, hidden or not: what the selected
 * constructions are made from, an input whose points are selected with its fellows, and a selected hidden
 * input together with its hidden fellows. */
BtSelection *bt_selection_sources(const BtSelection *selection, const BtScene *scene);

/* The first few names of an object's inputs, or of the objects made straight from it; NULL if there are none.
 */
char *bt_object_inputs_text(const BtObject *object);
char *bt_scene_dependants_text(const BtScene *scene, const char *id);
