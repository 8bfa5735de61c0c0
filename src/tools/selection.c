#include "tools/selection.h"

#include "tools/grouping.h"
#include "tools/lineage.h"

static void selected_free(BtSelected *selected)
{
    g_free(selected->id);
    g_array_unref(selected->points);
    g_free(selected);
}

BtSelection *bt_selection_new(void)
{
    BtSelection *selection = g_new0(BtSelection, 1);
    selection->objects = g_ptr_array_new_with_free_func((GDestroyNotify)selected_free);
    selection->by_id = g_hash_table_new(g_str_hash, g_str_equal);
    selection->light = -1;
    return selection;
}

void bt_selection_free(BtSelection *selection)
{
    g_hash_table_unref(selection->by_id);
    g_ptr_array_unref(selection->objects);
    g_free(selection);
}

static BtSelected *ensure(BtSelection *selection, const char *id)
{
    selection->light = -1;
    selection->camera = false;
    BtSelected *selected = g_hash_table_lookup(selection->by_id, id);
    if (!selected) {
        selected = g_new(BtSelected, 1);
        *selected = (BtSelected){g_strdup(id), g_array_new(FALSE, FALSE, sizeof(int))};
        g_ptr_array_add(selection->objects, selected);
        g_hash_table_insert(selection->by_id, selected->id, selected);
    }
    return selected;
}

BtSelection *bt_selection_objects(const BtSelection *selection)
{
    BtSelection *objects = bt_selection_new();
    for (int i = 0; i < bt_selection_count(selection); i++)
        ensure(objects, bt_selection_get(selection, i)->id);
    return objects;
}

BtSelection *bt_selection_copy(const BtSelection *selection)
{
    BtSelection *copy = bt_selection_objects(selection);
    for (int i = 0; i < bt_selection_count(selection); i++) {
        const GArray *points = bt_selection_get(selection, i)->points;
        g_array_append_vals(bt_selection_get(copy, i)->points, points->data, points->len);
    }
    copy->n_points = selection->n_points;
    copy->light = selection->light;
    copy->camera = selection->camera;
    return copy;
}

bool bt_selection_is_empty(const BtSelection *selection)
{
    return bt_selection_count(selection) == 0 && selection->light < 0 && !selection->camera;
}

bool bt_selection_equal(const BtSelection *a, const BtSelection *b)
{
    if (a->light != b->light || a->camera != b->camera || bt_selection_count(a) != bt_selection_count(b))
        return false;
    for (int i = 0; i < bt_selection_count(a); i++) {
        const BtSelected *ours = bt_selection_get(a, i), *theirs = bt_selection_get(b, i);
        if (!g_str_equal(ours->id, theirs->id) || ours->points->len != theirs->points->len)
            return false;
        for (guint k = 0; k < ours->points->len; k++)
            if (bt_selected_point(ours, k) != bt_selected_point(theirs, k))
                return false;
    }
    return true;
}

const BtSelected *bt_selection_find(const BtSelection *selection, const char *id)
{
    return g_hash_table_lookup(selection->by_id, id);
}

/* Whether `point` is there; `place` is where it is or belongs. */
static bool find_point(const BtSelected *selected, int point, guint *place)
{
    guint low = 0, high = selected->points->len;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (bt_selected_point(selected, middle) < point)
            low = middle + 1;
        else
            high = middle;
    }
    *place = low;
    return low < selected->points->len && bt_selected_point(selected, low) == point;
}

bool bt_selection_has_point(const BtSelection *selection, const char *id, int point)
{
    const BtSelected *selected = bt_selection_find(selection, id);
    guint place;
    return selected && find_point(selected, point, &place);
}

void bt_selection_add(BtSelection *selection, const char *id)
{
    ensure(selection, id);
}

void bt_selection_remove(BtSelection *selection, const char *id)
{
    BtSelected *selected = g_hash_table_lookup(selection->by_id, id);
    if (!selected)
        return;
    selection->n_points -= (int)selected->points->len;
    g_hash_table_remove(selection->by_id, id);
    g_ptr_array_remove(selection->objects, selected);
}

void bt_selection_add_point(BtSelection *selection, const char *id, int point)
{
    BtSelected *selected = ensure(selection, id);
    guint place;
    if (!find_point(selected, point, &place)) {
        g_array_insert_val(selected->points, place, point);
        selection->n_points++;
    }
}

void bt_selection_remove_point(BtSelection *selection, const char *id, int point)
{
    const BtSelected *selected = bt_selection_find(selection, id);
    guint place;
    if (selected && find_point(selected, point, &place)) {
        g_array_remove_index(selected->points, place);
        selection->n_points--;
    }
}

/* The union of two rising lists, or else the first less the second. */
static void merge_points(BtSelection *selection, BtSelected *selected, const int *points, int count,
                         bool adds)
{
    g_autoptr(GArray) old = selected->points;
    const int *had = (const int *)old->data;
    int n_had = (int)old->len, n_kept = 0, i = 0;
    selected->points = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(int)), n_had + count);
    int *kept = (int *)selected->points->data;
    for (int k = 0; k < count; k++) {
        while (i < n_had && had[i] < points[k])
            kept[n_kept++] = had[i++];
        i += i < n_had && had[i] == points[k];
        if (adds)
            kept[n_kept++] = points[k];
    }
    while (i < n_had)
        kept[n_kept++] = had[i++];
    g_array_set_size(selected->points, n_kept);
    selection->n_points += n_kept - n_had;
}

void bt_selection_add_points(BtSelection *selection, const char *id, const int *points, int count)
{
    BtSelected *selected = ensure(selection, id);
    if (selected->points->len > 0) {
        merge_points(selection, selected, points, count, true);
        return;
    }
    g_array_append_vals(selected->points, points, count);
    selection->n_points += count;
}

void bt_selection_remove_points(BtSelection *selection, const char *id, const int *points, int count)
{
    BtSelected *selected = g_hash_table_lookup(selection->by_id, id);
    if (selected)
        merge_points(selection, selected, points, count, false);
}

BtSelection *bt_selection_within(const BtSelection *selection, const BtScene *scene)
{
    BtSelection *left = bt_selection_new();
    left->light = selection->light < scene->n_lights ? selection->light : -1;
    left->camera = selection->camera;
    g_autofree bool *live = NULL;
    for (int i = 0; i < bt_selection_count(selection); i++) {
        const BtSelected *selected = bt_selection_get(selection, i);
        const BtItem *item = bt_scene_find(scene, selected->id);
        if (!item)
            continue;

        if (item->hidden && !live)
            live = bt_scene_live_inputs(scene);
        bool shows = !item->hidden || live[item - scene->items];
        int n_handles = item->result->handles && shows && !item->locked ? item->result->handles->count : 0;
        guint count;
        find_point(selected, n_handles, &count);
        bt_selection_add_points(left, selected->id, (const int *)selected->points->data, (int)count);
    }
    return left;
}

BtBox bt_selection_box(const BtSelection *selection, const BtScene *scene)
{
    BtBox box = bt_box_empty();
    for (int i = 0; selection->n_points == 0 && i < scene->n_items; i++) {
        const BtResult *member = scene->items[i].result;
        if (member->object->parent && !scene->items[i].hidden &&
            bt_selection_covers(selection, scene, member->object))
            box = bt_box_union(box, member->hull);
    }
    for (int i = 0; i < bt_selection_count(selection); i++) {
        const BtSelected *selected = bt_selection_get(selection, i);
        const BtResult *result = bt_scene_find(scene, selected->id)->result;
        if (selection->n_points == 0)
            box = bt_box_union(box, result->hull);
        for (guint k = 0; k < selected->points->len; k++)
            box = bt_box_add(box, bt_value_vectors(result->handles)[bt_selected_point(selected, k)]);
    }
    return box;
}

void bt_selection_fill(const BtSelection *selection, BtRecord *args)
{
    bool by_points = selection->n_points > 0 && bt_schema_find(bt_record_schema(args), "points");
    g_autofree const char **ids = g_new(const char *, bt_selection_count(selection));
    g_autofree int *row_lengths = g_new(int, bt_selection_count(selection));
    g_autofree double *indices = g_new(double, selection->n_points);
    int n_ids = 0, n_indices = 0;
    for (int i = 0; i < bt_selection_count(selection); i++) {
        const BtSelected *selected = bt_selection_get(selection, i);
        if (by_points && selected->points->len == 0)
            continue;
        row_lengths[n_ids] = (int)selected->points->len;
        ids[n_ids++] = selected->id;
        for (guint k = 0; k < selected->points->len; k++)
            indices[n_indices++] = bt_selected_point(selected, k);
    }
    bt_record_take(args, "objects", bt_value_new_words(ids, n_ids));
    if (by_points)
        bt_record_take(args, "points", bt_value_new_rows(indices, 1, row_lengths, n_ids));
}
