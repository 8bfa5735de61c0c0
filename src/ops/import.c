/* Operations that add what another file holds. */

#include "formats/formats.h"
#include "geom/error.h"
#include "ops/excerpt.h"
#include "ops/paste.h"

#include <glib/gi18n-lib.h>

/* So that what comes in can be moved, hidden and deleted as one. */
static BtDocument *in_one_group(const BtDocument *document, const char *path, GError **error)
{
    int n_outermost = 0;
    for (int i = 0; i < document->n_objects; i++)
        n_outermost += !document->objects[i]->parent;
    if (n_outermost < 2)
        return bt_document_ref(document);

    g_autoptr(BtEdit) edit = bt_edit_new(document);
    g_autofree char *name = g_filename_display_basename(path), *id = bt_edit_unique_id(edit, name);
    g_autoptr(BtRecord) fields = bt_record_new(&bt_group_type.schema);
    bt_record_take(fields, "id", bt_value_new_word(id));
    g_autoptr(BtObject) group = bt_object_new(&bt_group_type, fields, error);
    for (int i = 0; i < document->n_objects && group; i++) {
        g_autoptr(BtObject) member =
            document->objects[i]->parent
                ? NULL
                : bt_object_with(document->objects[i], "parent", bt_value_new_word(id), NULL);
        if (member)
            bt_edit_replace(edit, i, member);
    }
    if (group)
        bt_edit_add(edit, group);
    return group ? bt_edit_finish(edit, error) : NULL;
}

static bool import(BtWork *work, const BtRecord *args, GError **error)
{
    const char *path = bt_record_word(args, "file");
    BtReadOptions reading = {work->scene->document->units, bt_record_choice(args, "plane"),
                             bt_record_choice(args, "as") == 1, work->watch};
    g_autoptr(BtLoaded) loaded = bt_formats_load_as(path, &reading, error);
    if (!loaded)
        return false;
    if (loaded->document->n_objects == 0)
        return bt_fail(error, _("the model has no objects to import"));
    bool has_points = false;
    for (int i = 0; i < loaded->document->n_objects; i++)
        has_points |= loaded->document->objects[i]->type == &bt_points_type;
    if (reading.as_points && !has_points)
        return bt_fail(error, _("only a table or an airfoil can be imported as points"));
    g_ptr_array_extend_and_steal(work->warnings, g_steal_pointer(&loaded->warnings));
    g_autoptr(BtDocument) source = bt_record_flag(args, "group") ? in_one_group(loaded->document, path, error)
                                                                 : bt_document_ref(loaded->document);
    return source && bt_work_merge(work, source, error);
}

static const BtChoice table_kinds[] = {{"curves", N_("Curves")}, {"points", N_("Points")}, {NULL}};

static const BtParam params[] = {
    {"file", N_("File"),
     N_("Any file that Batten opens. Its lengths are converted to the model’s units, unless it names none."),
     BT_ELEMENT_WORD, .presence = BT_PRESENCE_REQUIRED},
    {"plane", N_("Plane"), N_("Where a flat drawing, an airfoil or a table of two columns goes."),
     BT_ELEMENT_CHOICE, .choices = bt_plane_choices},
    {"as", N_("As"), N_("What a table or an airfoil gives: curves through its points, or objects of points."),
     BT_ELEMENT_CHOICE, .choices = table_kinds},
    {"group", N_("Group"), N_("Puts several objects into a group with the file’s name."), BT_ELEMENT_FLAG,
     .fallback = {1}},
};

static const BtOperation operations[] = {
    {.name = "paste",
     .label = N_("Paste"),
     .help =
         N_("Add the objects of another model with their materials, or make a curve from a table of points."),
     .example = "paste text='{\"batten\": 1, \"objects\": [{\"id\": \"ball\", \"type\": \"sphere\", "
                "\"center\": [0, 0, 0], \"radius\": 5}]}'",
     .schema = {.base = &bt_paste_schema},
     .apply = bt_paste},
    {.name = "import",
     .label = N_("Import"),
     .help = N_("Add what another file holds: a model, IGES, OBJ, DXF, SVG, patches, an airfoil or a table "
                "of points."),
     .example = "import file=offsets.csv as=points",
     .schema = BT_SCHEMA(NULL, params),
     .apply = import},
    {.name = "paste-points",
     .label = N_("Paste Points"),
     .help = N_("Give a curve or surface the points of a table, in world coordinates."),
     .example = "paste-points objects=rail first=1 text='12 25 5'",
     .schema = {.base = &bt_paste_points_schema},
     .apply = bt_paste_points},
};

const BtFamily bt_import_family = BT_FAMILY(operations);
