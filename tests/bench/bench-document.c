/* What a large document costs: an edit, its undo history, saving and loading. */
#include "apart.h"
#include "clock.h"
#include "formats/formats.h"
#include "model/edit.h"
#include "models.h"
#include "ops/line.h"
#include "tools/editor.h"

#include <glib/gstdio.h>

enum {
    N_STEPS = 1000,
    N_EDITS = 200,
    N_TRIES = 3,
};

/* Each process saves or loads one model, here. */
#define FILE_NAME "large.batten"

/* Of a square net. */
static int side_of(int n_points)
{
    return (int)ceil(sqrt(n_points));
}

static BtValue *with_point_raised(const BtValue *points, int index)
{
    g_autofree double *numbers = g_memdup2(points->numbers, points->count * sizeof(BtVec3));
    numbers[3 * (index % points->count) + 2] += 1;
    return bt_value_new_like(points, numbers);
}

/* As a drag previews: from the same scene each time, while the last preview is still shown. */
static void measure_edit(const char *name, BtDocument *model)
{
    g_autoptr(BtDocument) document = model;
    g_autoptr(BtScene) scene = bt_scene_new(document, NULL), shown = bt_scene_ref(scene);
    double best = INFINITY;
    for (int try = 0; try < N_TRIES; try++) {
        double start = bt_cpu_milliseconds();
        for (int step = 0; step < N_EDITS; step++) {
            int index = step % document->n_objects;
            const BtObject *object = document->objects[index];
            g_autoptr(BtEdit) edit = bt_edit_new(document);
            g_autoptr(BtObject) moved = bt_object_with(
                object, "points", with_point_raised(bt_record_value(object->fields, "points"), step), NULL);
            bt_edit_replace(edit, index, moved);
            g_autoptr(BtDocument) edited = bt_edit_finish(edit, NULL);
            BtScene *next = bt_scene_new(edited, scene);
            bt_scene_unref(shown);
            shown = next;
        }
        best = fmin(best, (bt_cpu_milliseconds() - start) / N_EDITS);
    }
    g_print("one edit and its scene, %s: %.2f ms\n", name, best);
}

/* Each step moves a corner that four patches share. */
static void measure_undo(int n_patches)
{
    g_autoptr(BtDocument) document = bt_bench_patches(n_patches);
    g_autoptr(BtEditor) editor = bt_editor_new((BtListener){0});
    bt_editor_open(editor, document, NULL);
    double before = bt_peak_megabytes();
    for (int step = 0; step < N_STEPS; step++) {
        g_autofree char *line = g_strdup_printf("move-points objects=%s points=15 by=0,0,1 weld=true",
                                                document->objects[step]->id);
        g_auto(BtOpCall) call = {0};
        call.args = bt_line_parse(line, &call.operation, NULL);
        if (!bt_editor_commit(editor, &call, NULL))
            g_error("%s failed", line);
    }
    int n_undone = 0;
    while (bt_history_undo(editor->history))
        n_undone++;
    g_print("%d undo steps, %d patches: %.1f MB (target 50 MB for 3200)\n", n_undone, n_patches,
            bt_peak_megabytes() - before);
}

static void save(const char *name, BtDocument *model)
{
    g_autoptr(BtDocument) document = model;
    g_autoptr(GError) error = NULL;
    double best = INFINITY, peak = 0;
    for (int try = 0; try < N_TRIES; try++) {
        double start = bt_cpu_milliseconds();
        if (!bt_formats_save(FILE_NAME, document, NULL, &error))
            g_error("%s", error->message);
        best = fmin(best, bt_cpu_milliseconds() - start);
        peak = try == 0 ? bt_peak_megabytes() : peak;
    }
    GStatBuf status = {0};
    g_stat(FILE_NAME, &status);
    g_print("  %-10s %6.1f MB file: save %5.0f ms, %4.0f MB peak; ", name, (double)status.st_size / 1e6, best,
            peak);
}

static void save_net(int n_points)
{
    save("one net", bt_bench_net(side_of(n_points)));
}

static void save_patches(int n_points)
{
    save("patches", bt_bench_patches(n_points / 16));
}

static void save_curves(int n_points)
{
    save("cubics", bt_bench_curves(n_points / 4, 4));
}

static void load(int n_tries)
{
    double best = INFINITY, peak = 0;
    for (int try = 0; try < n_tries; try++) {
        g_autoptr(GError) error = NULL;
        double start = bt_cpu_milliseconds();
        g_autoptr(BtLoaded) loaded = bt_formats_load(FILE_NAME, &error);
        if (!loaded)
            g_error("%s", error->message);
        BtScene *scene = bt_scene_new(loaded->document, NULL);
        best = fmin(best, bt_cpu_milliseconds() - start);
        bt_scene_unref(scene);
        peak = try == 0 ? bt_peak_megabytes() : peak;
    }
    g_print("load and evaluate %5.0f ms, %4.0f MB peak\n", best, peak);
}

static bool measure_files(void)
{
    /* Ten million points would pass the limit on a file's size. The first size is that of 3,200 patches. */
    const int sizes[] = {51200, 100000, 1000000};
    void (*const savers[])(int n_points) = {save_net, save_patches, save_curves};
    bool done = true;
    g_print("targets for 1000000 points: save 1000 ms, load 2500 ms, 500 MB peak\n");
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_print("%d points\n", sizes[i]);
        for (size_t k = 0; k < G_N_ELEMENTS(savers); k++)
            done = done && bt_bench_apart(savers[k], sizes[i]) && bt_bench_apart(load, N_TRIES);
    }
    return done;
}

int main(void)
{
    g_autofree char *folder = g_dir_make_tmp("batten-bench-XXXXXX", NULL);
    if (!folder || g_chdir(folder) != 0)
        return 1;
    bool done = measure_files();
    g_remove(FILE_NAME);
    g_rmdir(folder);

    done = done && bt_bench_apart(measure_undo, 3200) && bt_bench_apart(measure_undo, 32000);
    measure_edit("3200 patches (target 1 ms)", bt_bench_patches(3200));
    measure_edit("32000 patches", bt_bench_patches(32000));
    measure_edit("200 by 200 net (target 1 ms)", bt_bench_net(200));
    measure_edit("633 by 633 net", bt_bench_net(side_of(10 * 200 * 200)));
    return !done;
}
