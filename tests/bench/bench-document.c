/* What a large document costs: a drag step, its undo history, saving and loading. */
#include "formats/formats.h"
#include "model/edit.h"
#include "model/history.h"

#include <sys/resource.h>
#include <time.h>

enum {
    N_PATCHES = 3200,
    N_STEPS = 1000,
};

static double cpu_milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static double peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss * 1024 / 1e6;
}

static BtValue *random_net(GRand *random)
{
    double coordinates[48];
    for (size_t i = 0; i < G_N_ELEMENTS(coordinates); i++)
        coordinates[i] = g_rand_double(random);
    return bt_value_new_grid(coordinates, 3, 4, 4);
}

/* Each patch has a material of its own. */
static BtDocument *large_document(GRand *random)
{
    g_autoptr(BtDocument) empty = bt_document_new();
    g_autoptr(BtEdit) edit = bt_edit_new(empty);
    for (int i = 0; i < N_PATCHES; i++) {
        g_autofree char *id = bt_edit_unique_id(edit, "patch");
        g_autoptr(BtRecord) material = bt_starter_material();
        bt_record_take(material, "id", bt_value_new_word(id));
        bt_edit_put_material(edit, material);

        g_autoptr(BtRecord) fields = bt_record_new(&bt_surface_type.schema);
        bt_record_take(fields, "id", bt_value_new_word(id));
        bt_record_take(fields, "material", bt_value_new_word(id));
        bt_record_take(fields, "degree", bt_value_new_numbers((const double[]){3, 3}, 2));
        bt_record_take(fields, "points", random_net(random));
        g_autoptr(BtObject) patch = bt_object_new(&bt_surface_type, fields, NULL);
        bt_edit_add(edit, patch);
    }
    return bt_edit_finish(edit, NULL);
}

static void measure_drag(const BtDocument *start, GRand *random)
{
    g_autoptr(BtHistory) history = bt_history_new(start);
    g_autoptr(BtScene) scene = bt_scene_new(start, NULL);
    double memory = peak_megabytes(), time = cpu_milliseconds();

    for (int step = 0; step < N_STEPS; step++) {
        g_autoptr(BtScene) before = scene;
        g_autoptr(BtEdit) edit = bt_edit_new(before->document);
        g_autoptr(BtObject) moved =
            bt_object_with(before->document->objects[step], "points", random_net(random), NULL);
        bt_edit_replace(edit, step, moved);
        g_autoptr(BtDocument) document = bt_edit_finish(edit, NULL);
        bt_history_push(history, document, "Move");
        scene = bt_scene_new(document, before);
    }
    g_print("drag step: %.3f ms\n", (cpu_milliseconds() - time) / N_STEPS);
    g_print("%d undo steps: %.1f MB\n", N_STEPS, peak_megabytes() - memory);
}

static void measure_file(const BtDocument *document)
{
    double start = cpu_milliseconds();
    g_autoptr(GBytes) bytes = bt_format_for_path("large.batten")->write(document, NULL, NULL);
    double written = cpu_milliseconds();
    g_autoptr(BtLoaded) loaded = bt_formats_load_bytes("large.batten", bytes, NULL);
    g_print("%d objects, %.1f MB: write %.0f ms, read %.0f ms\n", loaded->document->n_objects,
            (double)g_bytes_get_size(bytes) / 1e6, written - start, cpu_milliseconds() - written);
}

int main(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(BtDocument) document = large_document(random);
    measure_drag(document, random);
    measure_file(document);
    return 0;
}
