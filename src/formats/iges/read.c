/* The structure of an IGES model: what stands by itself, and groups, copies, solids, names and colours. */
#include "formats/codecs.h"
#include "formats/iges/geometry.h"
#include "geom/chain.h"
#include "geom/corners.h"
#include "geom/net.h"

#include <glib/gi18n-lib.h>

/* As a part of its size: a composite curve with a wider gap stays in pieces. */
#define WIDEST_JOINT 1e-4
#define MOST_PROPERTIES 16
#define USE_PARAMETRIC 5
/* What ranks no later is read even if it is marked as dependent, since some programs leave out the owner. */
#define RANK_OF_FACES 2

typedef struct {
    BtAffine map;
    BtTag tag; /* what members inherit */
    bool flipped;
    int depth;
} Context;

static void visit(const BtIges *file, BtIgesEntity *entity, Context context);

static bool is_group(const BtIgesEntity *entity)
{
    return entity->type == BT_IGES_ASSOCIATION &&
           (entity->form == 1 || entity->form == 7 || entity->form == 14 || entity->form == 15);
}

/* Definitions, properties, associations and views. */
static bool only_describes(const BtIgesEntity *entity)
{
    return entity->type >= 300 && entity->type <= 410 && entity->type != 404;
}

/* Pointers to properties end the parameters, after their count. */
static const char *name_of(const BtIges *file, BtIgesEntity *entity)
{
    bt_iges_cursor(file, entity);
    for (int count = 1; count <= MOST_PROPERTIES && count < entity->n_numbers; count++) {
        const double *pointers = entity->numbers + entity->n_numbers - count;
        for (int i = 0; i < count && pointers[-1] == count; i++) {
            BtIgesEntity *property = bt_iges_entity(file, pointers[i]);
            if (property && property->type == BT_IGES_PROPERTY && property->form == BT_IGES_NAME)
                return bt_iges_cursor(file, property).entity->text;
        }
    }
    return entity->label;
}

static guint32 color_of(const BtIges *file, const BtIgesEntity *entity)
{
    static const guint32 standard[] = {0x000000, 0xFF0000, 0x00FF00, 0x0000FF,
                                       0xFFFF00, 0xFF00FF, 0x00FFFF, 0xFFFFFF};
    BtIgesEntity *definition = bt_iges_entity(file, -(double)entity->color);
    if (!definition || definition->type != BT_IGES_COLOR)
        return entity->color >= 1 && entity->color <= (int)G_N_ELEMENTS(standard)
                   ? BT_HAS_COLOR | standard[entity->color - 1]
                   : 0;
    BtIgesCursor cursor = bt_iges_cursor(file, definition);
    guint32 color = 1;
    for (int i = 0; i < 3; i++) {
        double percent = bt_iges_number(&cursor);
        color = color << 8 | (guint32)lround(CLAMP(percent, 0, 100) * 2.55);
    }
    return color;
}

static char *kind_of(const BtIgesEntity *entity)
{
    int type = entity->type;
    const char *kind = type == BT_IGES_POINT || type == BT_IGES_COPIOUS || type == 132 ? _("points or marks")
                       : type == 212 || type == 213                                    ? _("text")
                       : type > 200 && type < 300   ? _("dimension or annotation")
                       : type >= 150 && type <= 184 ? _("constructive solid")
                       : type == 404                ? _("drawing sheet")
                                                    : _("entity");
    return g_strdup_printf("%s %d", kind, type);
}

static bool add_curve(const BtIges *file, BtIgesEntity *entity, GError **error)
{
    g_autoptr(GPtrArray) curves = bt_curves_new();
    if (!bt_iges_add_curves(file, entity, NULL, curves, error))
        return false;
    double widest = 0;
    for (guint i = 1; i < curves->len; i++)
        widest = fmax(widest,
                      bt_vec3_distance(bt_curve_end(curves->pdata[i - 1]), bt_curve_start(curves->pdata[i])));
    if (curves->len > 1 && widest <= WIDEST_JOINT * bt_box_size(bt_curves_hull(curves)))
        return bt_shapes_add_curve(entity->shapes, bt_curves_chain(curves, false), 0);
    for (guint i = 0; i < curves->len; i++)
        bt_shapes_add_curve(entity->shapes, bt_curve_ref(curves->pdata[i]), 0);
    return true;
}

static bool is_face(const BtIgesEntity *entity)
{
    return entity->type == BT_IGES_TRIMMED || entity->type == BT_IGES_BOUNDED || entity->type == BT_IGES_FACE;
}

/* Once for all its copies. */
static void read_shapes(const BtIges *file, BtIgesEntity *entity)
{
    g_autoptr(GError) error = NULL;
    g_auto(BtShape) face = {0};
    entity->shapes = bt_shapes_new();
    if (bt_iges_is_curve(entity) && add_curve(file, entity, &error))
        return;
    if ((is_face(entity) || (bt_iges_is_surface(entity) && entity->form != -1)) &&
        bt_iges_face(file, entity, &face, &error)) {
        g_array_append_vals(entity->shapes, (BtShape[]){bt_shape_copy(&face)}, 1);
        return;
    }
    g_autofree char *kind = kind_of(entity);
    if (error)
        bt_intake_refuse(file->intake, entity->line, kind, error);
    else
        bt_intake_skip(file->intake, entity->line, kind);
}

static void add_shapes(const BtIges *file, BtIgesEntity *entity, Context context)
{
    if (!entity->shapes) {
        read_shapes(file, entity);
        bt_intake_set_progress(file->intake,
                               (double)(entity - (BtIgesEntity *)file->entities->data) / file->entities->len);
    }
    if (entity->shapes->len > 1)
        context.tag = (BtTag){.group = bt_intake_add_group(file->intake, context.tag),
                              .color = context.tag.color,
                              entity->line};
    for (guint i = 0; i < entity->shapes->len; i++) {
        BtShape shape = g_array_index(entity->shapes, BtShape, i);
        shape.flipped ^= context.flipped && shape.surface;
        bt_intake_add_shape(file->intake, context.tag, &shape, &context.map);
    }
}

static void visit_members(BtIgesCursor *cursor, Context context, bool have_sides)
{
    bool flipped = context.flipped;
    for (int count = bt_iges_count(cursor, 1 + have_sides); count > 0; count--) {
        BtIgesEntity *member = bt_iges_part(cursor);
        context.flipped = flipped != (have_sides && bt_iges_integer(cursor) == 0);
        visit(cursor->file, member, context);
    }
}

static BtIgesCursor subfigure_members(const BtIges *file, BtIgesEntity *subfigure)
{
    BtIgesCursor cursor = bt_iges_cursor(file, subfigure);
    cursor.next = MIN(2, subfigure->n_numbers);
    return cursor;
}

static void visit_instance(BtIgesCursor *cursor, Context context)
{
    BtIgesEntity *subfigure = bt_iges_part(cursor);
    if (!subfigure || subfigure->type != BT_IGES_SUBFIGURE) {
        cursor->failed = true;
        return;
    }
    BtVec3 shift = bt_iges_point(cursor);
    double scale = bt_iges_number(cursor);
    scale = scale != 0 ? scale : 1;
    BtAffine placing =
        bt_affine_from_frame(shift, bt_vec3(scale, 0, 0), bt_vec3(0, scale, 0), bt_vec3(0, 0, scale));
    placing = bt_affine_then(&placing, &context.map);
    context.map = bt_iges_map(cursor->file, subfigure, &placing);
    BtIgesCursor members = subfigure_members(cursor->file, subfigure);
    context.tag.color = color_of(cursor->file, subfigure) ?: context.tag.color;
    context.tag.group = bt_intake_add_group(
        cursor->file->intake, (BtTag){subfigure->text, context.tag.group, .line = subfigure->line});
    visit_members(&members, context, false);
    cursor->failed |= members.failed;
}

static void visit(const BtIges *file, BtIgesEntity *entity, Context context)
{
    if (!entity || !bt_intake_goes_on(file->intake, context.depth))
        return;
    entity->is_used = true;
    const char *name = name_of(file, entity);
    /* The parts of a solid are often blanked so as not to show twice. */
    context.tag =
        (BtTag){name, context.tag.group, entity->is_blanked && (context.depth == 0 || !entity->is_dependent),
                color_of(file, entity) ?: context.tag.color, entity->line};
    /* Black is the colour of a layer that was never given one. */
    context.tag.color = context.tag.color == BT_HAS_COLOR ? 0 : context.tag.color;
    context.depth++;
    if (!is_group(entity) && entity->type != BT_IGES_INSTANCE && entity->type != BT_IGES_SOLID &&
        entity->type != BT_IGES_SHELL) {
        if (!only_describes(entity))
            add_shapes(file, entity, context);
        return;
    }

    BtIgesCursor cursor = bt_iges_cursor(file, entity);
    context.map = bt_iges_map(file, entity, &context.map);
    if ((name && *name) || context.tag.hidden ||
        (entity->type != BT_IGES_INSTANCE && (entity->type != BT_IGES_SHELL || context.depth == 1)))
        context.tag.group = bt_intake_add_group(file->intake, context.tag);
    if (entity->type == BT_IGES_SOLID) {
        Context outer = context;
        BtIgesEntity *shell = bt_iges_part(&cursor);
        outer.flipped ^= bt_iges_integer(&cursor) == 0;
        visit(file, shell, outer);
    }
    if (entity->type == BT_IGES_INSTANCE)
        visit_instance(&cursor, context);
    else
        visit_members(&cursor, context, !is_group(entity));
    g_autoptr(GError) error = NULL;
    g_autofree char *kind = kind_of(entity);
    if (!bt_iges_check(&cursor, true, &error))
        bt_intake_refuse(file->intake, entity->line, kind, error);
}

/* What holds others comes before them, since not every program marks an entity as dependent. −1 for what is
 * no part of the model by itself. */
static int rank_of(const BtIgesEntity *entity)
{
    int type = entity->type;
    if (type == 0 || type == BT_IGES_MATRIX || type == BT_IGES_DIRECTION || type == BT_IGES_VERTICES ||
        type == BT_IGES_EDGES || entity->use == USE_PARAMETRIC)
        return -1;
    if (is_group(entity) || type == BT_IGES_INSTANCE || type == BT_IGES_SOLID)
        return 0;
    return type == BT_IGES_SHELL              ? 1
           : is_face(entity)                  ? RANK_OF_FACES
           : bt_iges_is_surface(entity)       ? 3
           : type == BT_IGES_CURVE_ON_SURFACE ? 4
           : type == BT_IGES_COMPOSITE        ? 5
                                              : 6;
}

static void mark_members(const BtIges *file, BtIgesEntity *entity)
{
    BtIgesCursor cursor = is_group(entity) ? bt_iges_cursor(file, entity) : subfigure_members(file, entity);
    for (int count = bt_iges_count(&cursor, 1); count > 0; count--)
        bt_iges_part(&cursor);
}

bool bt_iges_read(BtIntake *intake, GBytes *bytes, GError **error)
{
    g_auto(BtIges) file = {0};
    if (!bt_iges_open(&file, intake, bytes, error))
        return false;
    BtIgesEntity *all = (BtIgesEntity *)file.entities->data;
    guint count = file.entities->len;
    for (guint i = 0; i < count; i++)
        if (is_group(&all[i]) || all[i].type == BT_IGES_SUBFIGURE)
            mark_members(&file, &all[i]);

    Context context = {bt_affine_scaling(bt_vec3(0, 0, 0), bt_vec3(file.scale, file.scale, file.scale))};
    for (int rank = 0; rank <= 6; rank++)
        for (guint i = 0; i < count; i++)
            if (rank_of(&all[i]) == rank && !all[i].is_used &&
                (!all[i].is_dependent || rank <= RANK_OF_FACES))
                visit(&file, &all[i], context);
    return true;
}
