/* What is selected: whole objects, or control points of objects, or one light, or the camera. */
#pragma once

#include "model/scene.h"

typedef struct {
    char *id;
    GArray *points; /* handle indices (int), rising */
} BtSelected;

typedef struct {
    GPtrArray *objects; /* BtSelected, in the order chosen */
    GHashTable *by_id;
    int n_points; /* over all objects. While there are any, edits act on them and not on whole objects. */
    int light;    /* its index, or −1 */
    bool camera;
} BtSelection;

BtSelection *bt_selection_new(void);
BtSelection *bt_selection_copy(const BtSelection *selection);
void bt_selection_free(BtSelection *selection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtSelection, bt_selection_free)

static inline int bt_selection_count(const BtSelection *selection)
{
    return (int)selection->objects->len;
}

static inline const BtSelected *bt_selection_get(const BtSelection *selection, int index)
{
    return selection->objects->pdata[index];
}

static inline int bt_selected_point(const BtSelected *selected, guint index)
{
    return g_array_index(selected->points, int, index);
}

bool bt_selection_is_empty(const BtSelection *selection);
bool bt_selection_equal(const BtSelection *a, const BtSelection *b);
const BtSelected *bt_selection_find(const BtSelection *selection, const char *id);
bool bt_selection_has_point(const BtSelection *selection, const char *id, int point);

void bt_selection_add(BtSelection *selection, const char *id);
void bt_selection_remove(BtSelection *selection, const char *id);
void bt_selection_add_point(BtSelection *selection, const char *id, int point);
/* These take rising indices, and are as quick as copying them. */
void bt_selection_add_points(BtSelection *selection, const char *id, const int *points, int count);
void bt_selection_remove_points(BtSelection *selection, const char *id, const int *points, int count);
/* The object stays selected, so that its points stay in view. */
void bt_selection_remove_point(BtSelection *selection, const char *id, int point);

/* The same objects without their points. */
BtSelection *bt_selection_objects(const BtSelection *selection);
/* What is left of the selection in `scene`. Hidden and locked objects lose their points. */
BtSelection *bt_selection_within(const BtSelection *selection, const BtScene *scene);
/* The box of the selected points, or of the control points of the selected objects and groups. */
BtBox bt_selection_box(const BtSelection *selection, const BtScene *scene);

/* Sets an operation's `objects`, and its `points` if it has that parameter. */
void bt_selection_fill(const BtSelection *selection, BtRecord *args);
