/* Operations on the named views. */
#include "model/views.h"
#include "ops/family.h"

static void splice(BtWork *work, int index, const BtRecord *view)
{
    const BtDocument *document = work->scene->document;
    g_autoptr(GPtrArray) views = bt_records_splice(document->views, document->n_views, index, view);
    bt_edit_set_views(work->edit, (const BtRecord *const *)views->pdata, (int)views->len);
}

static int find_view(const BtWork *work, const BtRecord *args, GError **error)
{
    const char *id = bt_record_word(args, "view");
    int index = bt_document_find_view(work->scene->document, id);
    if (index < 0)
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("there is no view “%s”"), id);
    return index;
}

static bool save_view(BtWork *work, const BtRecord *args, GError **error)
{
    BtView view;
    if (!bt_named_view_read(args, &view, error))
        return false;
    const char *id = bt_record_word(args, "id");
    int index = bt_document_find_view(work->scene->document, id);
    g_autoptr(BtRecord) record = bt_named_view_new(id, &view);
    splice(work, index < 0 ? work->scene->document->n_views : index, record);
    return true;
}

static bool rename_view(BtWork *work, const BtRecord *args, GError **error)
{
    int index = find_view(work, args, error);
    if (index < 0)
        return false;
    g_autoptr(BtRecord) record = bt_record_copy(work->scene->document->views[index]);
    bt_record_take(record, "id", bt_value_ref(bt_record_value(args, "id")));
    splice(work, index, record);
    return true;
}

static bool delete_view(BtWork *work, const BtRecord *args, GError **error)
{
    int index = find_view(work, args, error);
    if (index >= 0)
        splice(work, index, NULL);
    return index >= 0;
}

#define PARAM_VIEW \
    { \
        "view", N_("View"), N_("The view’s name."), BT_ELEMENT_WORD, .presence = BT_PRESENCE_REQUIRED \
    }

static const BtParam rename_params[] = {
    PARAM_VIEW,
    {"id", N_("Name"), N_("The new name."), BT_ELEMENT_WORD, .presence = BT_PRESENCE_REQUIRED},
};

static const BtParam delete_params[] = {PARAM_VIEW};

static const BtOperation operations[] = {
    {.name = "save-view",
     .label = N_("Save View"),
     .help = N_("Keep a canvas’s window or a camera under a name, in place of any view that has it."),
     .example = "save-view id=side plane=right window=-50,-10,50,90",
     .schema = {&bt_named_view_schema},
     .apply = save_view},
    {.name = "rename-view",
     .label = N_("Rename View"),
     .help = N_("Give a named view another name."),
     .example = "rename-view view=detail id=bow",
     .schema = BT_SCHEMA(NULL, rename_params),
     .apply = rename_view},
    {.name = "delete-view",
     .label = N_("Delete View"),
     .help = N_("Delete a named view."),
     .example = "delete-view view=detail",
     .schema = BT_SCHEMA(NULL, delete_params),
     .apply = delete_view},
};

const BtFamily bt_view_family = BT_FAMILY(operations);
