/* Operation lines, applied in turn to a model that has the objects which the operations' examples name. */
#include "fuzz/target.h"
#include "ops/driver.h"
#include "ops/line.h"

static const BtScene *first_scene(void)
{
    static const BtScene *scene;
    static gsize built;
    if (g_once_init_enter(&built)) {
        scene = bt_test_example_scene();
        g_once_init_leave(&built, 1);
    }
    return scene;
}

static void apply(BtScene **scene, const char *line)
{
    const BtOperation *operation = NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(BtRecord) args = bt_line_parse(line, &operation, &error);
    if (!bt_fuzz_check_answer(args, &error))
        return;
    /* A mutated path could name any file on the machine. */
    if (bt_schema_find(&operation->schema, "file") && bt_record_value(args, "file"))
        return;
    g_autoptr(BtOutcome) outcome = bt_operation_apply(operation, *scene, args, &error);
    if (bt_fuzz_check_answer(outcome, &error)) {
        bt_scene_unref(*scene);
        *scene = bt_scene_ref(outcome->scene);
    }
}

void bt_fuzz_one(const char *data, G_GNUC_UNUSED size_t size)
{
    g_autoptr(BtScene) scene = bt_scene_ref(first_scene());
    g_auto(GStrv) lines = g_strsplit(data, "\n", -1);
    for (char **line = lines; *line; line++)
        apply(&scene, *line);
    if (scene != first_scene())
        bt_fuzz_check_scene(scene);
}
