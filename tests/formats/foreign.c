#include "formats/foreign.h"

#include "geom/measure.h"

static BtLoaded *load(const char *name, const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return bt_formats_load_bytes(name, bytes, error);
}

BtOpened bt_test_measure(BtScene *scene)
{
    BtOpened opened = {scene, .box = bt_scene_bounds(scene)};
    for (const BtItem *item = scene->items; item < scene->items + scene->n_items; item++) {
        g_assert_null(item->result->failure);
        for (int k = 0; k < item->result->n_shapes && !item->hidden; k++) {
            const BtShape *shape = &item->result->shapes[k];
            opened.length += shape->curve ? bt_curve_length(shape->curve) : 0;
            opened.area += shape->surface ? bt_face_area((BtFace[]){bt_shape_face(shape)}) : 0;
        }
    }
    return opened;
}

BtOpened bt_test_open(const char *name, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BtLoaded) loaded = load(name, text, &error);
    g_assert_no_error(error);
    BtOpened opened = bt_test_measure(bt_scene_new(loaded->document, NULL));
    g_ptr_array_add(loaded->warnings, NULL);
    opened.report = g_strjoinv("\n", (char **)loaded->warnings->pdata);
    return opened;
}

void bt_opened_clear(BtOpened *opened)
{
    bt_scene_unref(opened->scene);
    g_free(opened->report);
}

void bt_test_refuse_file(const char *name, const char *text, const char *part)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(load(name, text, &error));
    bt_assert_message(error, part);
}

const BtShape *bt_opened_shape(const BtOpened *opened, const char *id)
{
    const BtItem *item = bt_scene_find(opened->scene, id);
    g_assert_nonnull(item);
    return item->result->shapes;
}
