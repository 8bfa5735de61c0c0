#include "formats/intake-entry.h"

#include "geom/srgb.h"
#include "model/edit.h"
#include "model/look.h"
#include "model/nodes.h"
#include "model/studio.h"

#include <glib/gi18n-lib.h>

typedef struct {
    int n_members;
    char *id; /* NULL for a group that is dropped */
} Fate;

typedef struct {
    BtIntake *intake;
    BtEdit *edit;
    BtAffine onto_plane;
    bool shows_all;
    GHashTable *colors;  /* those that have a material */
    GHashTable *numbers; /* stem → the last that it got */
} Builder;

static BtBox hull_of(const BtEntry *entry)
{
    if (entry->points)
        return bt_box_of_points(bt_value_vectors(entry->points), entry->points->count);
    return entry->type == &bt_group_type ? bt_box_empty() : bt_shape_hull(&entry->shape);
}

static BtAffine onto_plane(const BtIntake *intake)
{
    bool is_flat = intake->may_be_flat && intake->reading->plane != BT_PLANE_TOP;
    for (guint i = 0; i < intake->entries->len && is_flat; i++) {
        BtBox hull = hull_of(&g_array_index(intake->entries, BtEntry, i));
        is_flat =
            bt_box_is_empty(hull) || fmax(fabs(hull.min.z), fabs(hull.max.z)) <= 1e-9 * bt_box_size(hull);
    }
    BtVec3 right = bt_vec3_axis(intake->reading->plane == BT_PLANE_RIGHT), up = bt_vec3_axis(2);
    return is_flat ? bt_affine_from_frame(bt_vec3(0, 0, 0), right, up, bt_vec3_cross(right, up))
                   : bt_affine_identity();
}

static char *claim_id(Builder *builder, const BtEntry *entry)
{
    if (entry->tag.name)
        return bt_edit_unique_id(builder->edit, entry->tag.name);
    const char *stem = entry->type == &bt_surface_type       ? builder->intake->surface_stem
                       : entry->type == &bt_interpolate_type ? bt_curve_type.name
                                                             : entry->type->name;
    int number = GPOINTER_TO_INT(g_hash_table_lookup(builder->numbers, stem)) + 1;
    g_hash_table_insert(builder->numbers, (char *)stem, GINT_TO_POINTER(number));
    g_autofree char *numbered = g_strdup_printf("%s%d", stem, number);
    return bt_edit_unique_id(builder->edit, numbered);
}

/* The starter material, in the entry's colour if it has one. */
static void set_material(Builder *builder, guint32 color, BtRecord *fields)
{
    char id[sizeof "color-rrggbb"] = BT_STARTER_MATERIAL;
    if (color)
        g_snprintf(id, sizeof id, "color-%06x", color & 0xFFFFFF);
    bt_record_take(fields, "material", bt_value_new_word(id));
    if (!g_hash_table_add(builder->colors, GUINT_TO_POINTER(color)))
        return;
    g_autoptr(BtRecord) material = bt_starter_material();
    bt_record_take(material, "id", bt_value_new_word(id));
    if (color)
        bt_record_take(material, "diffuse",
                       bt_value_new_vector(bt_vec3(bt_srgb_decode((color >> 16 & 0xFF) / 255.0),
                                                   bt_srgb_decode((color >> 8 & 0xFF) / 255.0),
                                                   bt_srgb_decode((color & 0xFF) / 255.0))));
    bt_edit_put_material(builder->edit, material);
}

/* Joined cubics get nodes, as if the pen had drawn them. */
static void set_curve(BtRecord *fields, const BtCurve *curve)
{
    int count = curve->basis.degree == 3 ? bt_basis_count_nodes(&curve->basis) : 0;
    g_autofree BtNode *kinds = count > 2 ? g_new(BtNode, count) : NULL;
    for (int i = 0; kinds && i < count; i++)
        kinds[i] = BT_NODE_SMOOTH;
    bt_fields_set_path(fields, curve, kinds);
}

static void set_geometry(const Builder *builder, BtEntry *entry, BtRecord *fields)
{
    if (entry->points) {
        g_autofree BtVec3 *points = g_new(BtVec3, entry->points->count);
        for (int i = 0; i < entry->points->count; i++)
            points[i] = bt_affine_point(&builder->onto_plane, bt_value_vectors(entry->points)[i]);
        bt_record_take(fields, "points", bt_value_new_vectors(points, entry->points->count));
    } else if (entry->type != &bt_group_type) {
        bt_shape_transform(&entry->shape, &builder->onto_plane);
        if (entry->shape.curve)
            set_curve(fields, entry->shape.curve);
        else
            bt_fields_set_shape(fields, &entry->shape);
        bt_shape_clear(&entry->shape);
    }
}

/* Returns its id, or NULL if it is refused. */
static char *add_object(Builder *builder, BtEntry *entry, const char *parent)
{
    g_autofree char *id = claim_id(builder, entry);
    g_autoptr(BtRecord) fields = bt_record_new(&entry->type->schema);
    bt_record_take(fields, "id", bt_value_new_word(id));
    bt_record_take(fields, "parent", parent ? bt_value_new_word(parent) : NULL);
    bt_record_take(fields, "hidden",
                   entry->tag.hidden && !builder->shows_all ? bt_value_new_number(true) : NULL);
    if (entry->type == &bt_surface_type || (entry->tag.color && entry->type != &bt_group_type))
        set_material(builder, entry->tag.color, fields);
    set_geometry(builder, entry, fields);

    g_autoptr(GError) error = NULL;
    g_autoptr(BtObject) object = bt_object_new(entry->type, fields, &error);
    if (!object) {
        bt_intake_skip(builder->intake, entry->tag.line, error->message);
        return NULL;
    }
    bt_edit_add(builder->edit, object);
    return g_steal_pointer(&id);
}

/* Members come after their groups. True if something would show. */
static bool count_members(const BtEntry *entries, int count, Fate *fates)
{
    g_autofree bool *shows = g_new0(bool, count + 1);
    for (int i = count - 1; i >= 0; i--) {
        bool is_group = entries[i].type == &bt_group_type;
        fates[entries[i].tag.group].n_members += !is_group || fates[i + 1].n_members > 0;
        shows[entries[i].tag.group] |= !entries[i].tag.hidden && (!is_group || shows[i + 1]);
    }
    return shows[0];
}

/* For a group that holds everything: the file's, unless something in it has that. */
static const char *name_of_whole(const BtIntake *intake)
{
    for (guint i = 0; i < intake->entries->len; i++)
        if (g_strcmp0(g_array_index(intake->entries, BtEntry, i).tag.name, intake->stem) == 0)
            return NULL;
    return *intake->stem ? intake->stem : NULL;
}

BtDocument *bt_entries_build(BtIntake *intake, GError **error)
{
    BtEntry *entries = (BtEntry *)intake->entries->data;
    int count = (int)intake->entries->len;
    g_autofree Fate *fates = g_new0(Fate, count + 1); /* by an entry's number from 1 */
    g_autoptr(GPtrArray) ids = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(BtDocument) empty = bt_document_new();
    g_autoptr(BtEdit) edit = bt_edit_new(empty);
    g_autoptr(GHashTable) colors = g_hash_table_new(NULL, NULL),
                          numbers = g_hash_table_new(g_str_hash, g_str_equal);
    Builder builder = {intake, edit,   onto_plane(intake), !count_members(entries, count, fates),
                       colors, numbers};
    bt_edit_set_units(edit, intake->units);
    if (builder.shows_all && fates[0].n_members > 0)
        g_ptr_array_add(intake->warnings, g_strdup(_("everything in it was hidden, and is now shown")));

    for (int i = 0; i < count && bt_intake_goes_on(intake, 0); i++) {
        BtTag *tag = &entries[i].tag;
        if (tag->group && !fates[tag->group].id) {
            const BtTag *dropped = &entries[tag->group - 1].tag;
            *tag = (BtTag){tag->name ?: dropped->name, dropped->group, tag->hidden || dropped->hidden,
                           tag->color, tag->line};
        }
        bool is_group = entries[i].type == &bt_group_type;
        if (is_group && fates[i + 1].n_members > 1 && !tag->name && !tag->group && fates[0].n_members == 1)
            tag->name = name_of_whole(intake);
        if (!is_group || fates[i + 1].n_members > 1)
            g_ptr_array_add(ids, fates[i + 1].id = add_object(&builder, &entries[i], fates[tag->group].id));
    }
    return intake->halt ? NULL : bt_edit_finish(edit, error);
}
