#include "ops/operation.h"
#include "model/stoppable-scene.h"

#include "ops/family.h"

void bt_outcome_free(BtOutcome *outcome)
{
    bt_scene_unref(outcome->scene);
    g_ptr_array_unref(outcome->created);
    g_free(outcome->note);
    g_ptr_array_unref(outcome->warnings);
    g_free(outcome);
}

static const BtOperation *const *list_operations(void)
{
    const BtFamily families[] = {
        bt_outline_family, bt_net_family,     bt_type_family_new(), bt_object_family,  bt_group_family,
        bt_import_family,  bt_point_family,   bt_transform_family,  bt_arrange_family, bt_curve_family,
        bt_spline_family,  bt_surface_family, bt_rebuild_family,    bt_fairing_family, bt_fitting_family,
        bt_look_family,    bt_light_family,   bt_view_family,
    };
    GPtrArray *table = g_ptr_array_new();
    for (size_t f = 0; f < G_N_ELEMENTS(families); f++)
        for (int i = 0; i < families[f].count; i++)
            g_ptr_array_add(table, (gpointer)&families[f].operations[i]);
    g_ptr_array_add(table, NULL);
    return (const BtOperation *const *)g_ptr_array_free(table, FALSE);
}

const BtOperation *const *bt_operations(void)
{
    static const BtOperation *const *table;
    static gsize listed;
    if (g_once_init_enter(&listed)) {
        table = list_operations();
        g_once_init_leave(&listed, 1);
    }
    return table;
}

const BtOperation *bt_operation_find(const char *name)
{
    for (const BtOperation *const *operation = bt_operations(); *operation; operation++)
        if (g_str_equal((*operation)->name, name))
            return *operation;
    return NULL;
}

BtOutcome *bt_operation_apply(const BtOperation *operation, const BtScene *scene, const BtRecord *args,
                              GError **error)
{
    return bt_operation_apply_watched(operation, scene, args, NULL, error);
}

BtOutcome *bt_operation_apply_watched(const BtOperation *operation, const BtScene *scene,
                                      const BtRecord *args, BtWatch *watch, GError **error)
{
    if (!bt_record_check(args, error))
        return NULL;

    g_autoptr(BtEdit) edit = bt_edit_new(scene->document);
    g_autoptr(GPtrArray) created = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(BtHeirs) heirs = bt_heirs_new();
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    BtWork work = {.operation = operation,
                   .scene = scene,
                   .edit = edit,
                   .heirs = heirs,
                   .created = created,
                   .watch = watch,
                   .warnings = warnings};
    g_autoptr(BtDocument) document =
        operation->apply(&work, args, error) && bt_heirs_follow_all(heirs, edit, scene->n_items, error)
            ? bt_edit_finish(edit, error)
            : NULL;
    GCancellable *cancellable = watch ? watch->cancellable : NULL;
    BtScene *next = document ? bt_scene_new_unless(document, scene, cancellable) : NULL;
    if (!next) {
        if (document)
            g_cancellable_set_error_if_cancelled(cancellable, error);
        g_free(work.note);
        return NULL;
    }

    BtOutcome *outcome = g_new(BtOutcome, 1);
    *outcome = (BtOutcome){next, g_steal_pointer(&created), work.note, g_steal_pointer(&warnings)};
    return outcome;
}
