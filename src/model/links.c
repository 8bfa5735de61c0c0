#include "model/links.h"

#include "geom/error.h"

#include <glib/gi18n-lib.h>

#define MAX_NAMED_IN_CIRCLE 8
#define MOST_NESTING 10000

static bool index_ids(BtLinks *links, const BtObject *const *objects, int count, GError **error)
{
    for (int i = 0; i < count; i++)
        if (!g_hash_table_insert(links->places, g_string_chunk_insert(links->ids, objects[i]->id),
                                 GINT_TO_POINTER(i + 1)))
            return bt_fail(error, _("two objects are named “%s”"), objects[i]->id);
    return true;
}

static bool resolve(BtLinks *links, const BtObject *const *objects, int index, const BtMaterials *materials,
                    GError **error)
{
    const BtObject *object = objects[index];
    BtObjectLinks *link = &links->of[index];

    link->material = bt_materials_find(materials, object->material);
    if (object->material && link->material == BT_NO_LINK)
        return bt_fail(error, _("there is no material “%s”"), object->material);

    link->parent = bt_links_find(links, object->parent);
    if (object->parent && link->parent == BT_NO_LINK)
        return bt_fail(error, _("its parent “%s” does not exist"), object->parent);
    if (object->parent && objects[link->parent]->type != &bt_group_type)
        return bt_fail(error, _("its parent “%s” is not a group"), object->parent);

    for (int k = 0; k < object->n_inputs; k++) {
        links->inputs[link->first_input + k] = bt_links_find(links, object->inputs[k]);
        if (bt_links_input(links, index, k) == BT_NO_LINK)
            return bt_fail(error, _("its input “%s” does not exist"), object->inputs[k]);
    }
    return true;
}

typedef enum {
    UNSEEN,
    ON_PATH,
    SORTED,
} Progress;

typedef struct {
    int object;
    int next; /* the input to follow next; −1 stands for the parent */
} Visit;

/* `path` ends with an object that refers to `again`, which is on the path already. */
static bool fail_on_circle(const BtObject *const *objects, const Visit *path, int length, int again,
                           GError **error)
{
    int first = length - 1;
    while (first > 0 && path[first].object != again)
        first--;

    g_autoptr(GString) names = g_string_new(NULL);
    for (int i = first; i < MIN(length, first + MAX_NAMED_IN_CIRCLE); i++)
        g_string_append_printf(names, "“%s” → ", objects[path[i].object]->id);
    if (length - first > MAX_NAMED_IN_CIRCLE)
        g_string_append(names, "… → ");
    g_string_append_printf(names, "“%s”", objects[again]->id);
    return bt_fail(error, _("objects refer to each other in a circle: %s"), names->str);
}

typedef struct {
    BtLinks *links;
    const BtObject *const *objects;
    Progress *progress; /* by object */
    Visit *path;
    int n_sorted;
} Sorter;

/* Depth first, with a stack of its own, since a chain of references may be as long as the document. */
static bool sort_from(Sorter *sorter, int root, GError **error)
{
    int length = 1;
    sorter->path[0] = (Visit){root, -1};
    sorter->progress[root] = ON_PATH;

    while (length > 0) {
        Visit *visit = &sorter->path[length - 1];
        if (visit->next == sorter->objects[visit->object]->n_inputs) {
            sorter->progress[visit->object] = SORTED;
            sorter->links->order[sorter->n_sorted++] = visit->object;
            length--;
            continue;
        }

        int needed = visit->next < 0 ? sorter->links->of[visit->object].parent
                                     : bt_links_input(sorter->links, visit->object, visit->next);
        visit->next++;
        if (needed == BT_NO_LINK || sorter->progress[needed] == SORTED)
            continue;
        if (sorter->progress[needed] == ON_PATH)
            return fail_on_circle(sorter->objects, sorter->path, length, needed, error);
        sorter->progress[needed] = ON_PATH;
        sorter->path[length++] = (Visit){needed, -1};
    }
    return true;
}

static bool sort(BtLinks *links, const BtObject *const *objects, int count, GError **error)
{
    Sorter sorter = {links, objects, g_new0(Progress, count), g_new(Visit, count)};
    bool sorted = true;
    for (int root = 0; root < count && sorted; root++)
        sorted = sorter.progress[root] == SORTED || sort_from(&sorter, root, error);
    g_free(sorter.progress);
    g_free(sorter.path);
    return sorted;
}

static int depth_of(const int *depths, int group)
{
    return group == BT_NO_LINK ? 0 : depths[group];
}

static int common_group(const BtLinks *links, const int *depths, int a, int b)
{
    while (a != b && a != BT_NO_LINK && b != BT_NO_LINK) {
        if (depths[a] > depths[b])
            a = links->of[a].parent;
        else
            b = links->of[b].parent;
    }
    return a == b ? a : BT_NO_LINK;
}

static bool find_shared_groups(BtLinks *links, const BtObject *const *objects, int count, GError **error)
{
    g_autofree int *depths = g_new0(int, count);
    for (int i = 0; i < count; i++) {
        int index = links->order[i];
        BtObjectLinks *link = &links->of[index];
        if (depth_of(depths, link->parent) > MOST_NESTING)
            return bt_fail(error, _("object “%s”: its groups are nested deeper than the limit of %d"),
                           objects[index]->id, MOST_NESTING);
        depths[index] = depth_of(depths, link->parent) + 1;

        link->group_of_all_inputs = link->group_of_any_input = BT_NO_LINK;
        for (int k = 0; k < objects[index]->n_inputs; k++) {
            int group =
                common_group(links, depths, link->parent, links->of[bt_links_input(links, index, k)].parent);
            if (k == 0 || depth_of(depths, group) < depth_of(depths, link->group_of_all_inputs))
                link->group_of_all_inputs = group;
            if (depth_of(depths, group) > depth_of(depths, link->group_of_any_input))
                link->group_of_any_input = group;
        }
    }
    return true;
}

BtLinks *bt_links_new(const BtObject *const *objects, int count, const BtMaterials *materials, GError **error)
{
    g_autoptr(BtLinks) links = g_atomic_rc_box_new(BtLinks);
    links->ids = g_string_chunk_new(1024);
    links->places = g_hash_table_new(g_str_hash, g_str_equal);
    links->of = g_new0(BtObjectLinks, count);
    links->order = g_new0(int, count);

    int n_inputs = 0;
    for (int i = 0; i < count; i++) {
        links->of[i].first_input = n_inputs;
        n_inputs += objects[i]->n_inputs;
    }
    links->inputs = g_new0(int, n_inputs);

    if (!index_ids(links, objects, count, error))
        return NULL;
    for (int i = 0; i < count; i++)
        if (!resolve(links, objects, i, materials, error)) {
            g_prefix_error(error, _("object “%s”: "), objects[i]->id);
            return NULL;
        }
    if (!sort(links, objects, count, error) || !find_shared_groups(links, objects, count, error))
        return NULL;
    return g_steal_pointer(&links);
}

BtLinks *bt_links_ref(const BtLinks *links)
{
    return g_atomic_rc_box_acquire((BtLinks *)links);
}

static void links_clear(BtLinks *links)
{
    g_hash_table_unref(links->places);
    g_string_chunk_free(links->ids);
    g_free(links->of);
    g_free(links->inputs);
    g_free(links->order);
}

void bt_links_unref(BtLinks *links)
{
    g_atomic_rc_box_release_full(links, (GDestroyNotify)links_clear);
}

int bt_links_find(const BtLinks *links, const char *id)
{
    return id ? GPOINTER_TO_INT(g_hash_table_lookup(links->places, id)) - 1 : BT_NO_LINK;
}

bool bt_links_survive(const BtObject *before, const BtObject *after)
{
    if (before->type != after->type || before->n_inputs != after->n_inputs ||
        !g_str_equal(before->id, after->id) || g_strcmp0(before->parent, after->parent) != 0 ||
        g_strcmp0(before->material, after->material) != 0)
        return false;
    for (int k = 0; k < before->n_inputs; k++)
        if (!g_str_equal(before->inputs[k], after->inputs[k]))
            return false;
    return true;
}
