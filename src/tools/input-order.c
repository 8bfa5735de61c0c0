#include "tools/input-order.h"

#include "geom/bounds.h"
#include "geom/closest.h"
#include "geom/corners.h"
#include "model/inputs.h"
#include "model/swept-types.h"
#include "tools/input-list.h"

/* From one section of a row to the next: the least share of the row's length, and of the step's own. */
#define LEAST_STEP 1e-3
#define LEAST_HEADWAY 0.5
/* A closed profile may be this many times as large as its open rail. */
#define WIDEST_TUBE 4

typedef struct {
    BtReference reference;
    BtVec3 middle;
    double level; /* along the row */
} Section;

static bool is_of_type(const BtRecord *fields, const BtObjectType *type)
{
    return bt_record_schema(fields)->params == type->schema.params;
}

/* NULL unless the reference stands for one curve. */
static BtCurve *curve_of(const BtScene *scene, BtReference reference)
{
    const BtItem *item = bt_scene_find(scene, reference.id);
    g_autoptr(GArray) shapes = bt_shapes_new();
    if (!item || !bt_result_pick(item->result, reference, shapes, NULL) || shapes->len != 1)
        return NULL;
    const BtCurve *curve = g_array_index(shapes, BtShape, 0).curve;
    return curve ? bt_curve_ref(curve) : NULL;
}

/* Empty unless each is one curve. */
static GArray *sections_of(const BtScene *scene, const BtValue *value)
{
    GArray *sections = g_array_new(FALSE, FALSE, sizeof(Section));
    for (int i = 0; value && i < value->count; i++) {
        Section section = {bt_value_reference(value, i)};
        g_autoptr(BtCurve) curve = curve_of(scene, section.reference);
        if (!curve)
            return g_array_set_size(sections, 0);
        section.middle = bt_box_center(bt_curve_bounds(curve));
        g_array_append_val(sections, section);
    }
    return sections;
}

static bool stand_in_row(const GArray *sections, guint count)
{
    const Section *row = &g_array_index(sections, Section, 0);
    BtVec3 span = bt_vec3_sub(row[count - 1].middle, row[0].middle);
    for (guint i = 1; i < count; i++) {
        BtVec3 step = bt_vec3_sub(row[i].middle, row[i - 1].middle);
        if (bt_vec3_dot(step, bt_vec3_unit(span)) <=
            fmax(LEAST_STEP * bt_vec3_length(span), LEAST_HEADWAY * bt_vec3_length(step)))
            return false;
    }
    return true;
}

static BtVec3 farthest_from(const GArray *sections, BtVec3 from)
{
    BtVec3 farthest = from;
    for (guint i = 0; i < sections->len; i++) {
        BtVec3 middle = g_array_index(sections, Section, i).middle;
        if (bt_vec3_distance(middle, from) > bt_vec3_distance(farthest, from))
            farthest = middle;
    }
    return farthest;
}

static int compare_levels(gconstpointer a, gconstpointer b)
{
    double first = ((const Section *)a)->level, second = ((const Section *)b)->level;
    return (first > second) - (first < second);
}

/* The first two keep their order, so that the surface does not turn over. */
static void line_up(GArray *sections, BtRecord *fields)
{
    Section *row = &g_array_index(sections, Section, 0);
    BtVec3 end = farthest_from(sections, row[0].middle), way = bt_vec3_sub(end, farthest_from(sections, end));
    double sign = bt_vec3_dot(way, bt_vec3_sub(row[1].middle, row[0].middle)) < 0 ? -1 : 1;
    for (guint i = 0; i < sections->len; i++)
        row[i].level = sign * bt_vec3_dot(way, bt_vec3_sub(row[i].middle, end));
    g_array_sort(sections, compare_levels);
    if (!stand_in_row(sections, sections->len))
        return;
    g_autoptr(GArray) references = bt_input_list(NULL);
    for (guint i = 0; i < sections->len; i++)
        g_array_append_val(references, g_array_index(sections, Section, i).reference);
    bt_record_take(fields, "sections", bt_input_list_value(references));
}

void bt_inputs_seat_last(const BtScene *scene, BtRecord *fields)
{
    if (!is_of_type(fields, &bt_loft_type) || bt_record_flag(fields, "closed"))
        return;
    g_autoptr(GArray) sections = sections_of(scene, bt_record_value(fields, "sections"));
    if (sections->len > 2 && stand_in_row(sections, sections->len - 1))
        line_up(sections, fields);
}

static void arrange_loft(const BtScene *scene, BtRecord *fields)
{
    g_autoptr(GArray) sections = sections_of(scene, bt_record_value(fields, "sections"));
    if (sections->len > 2)
        line_up(sections, fields);
}

/* How badly the curve suits as the profile of a sweep along the others. */
static double misfit_as_profile(const GPtrArray *curves, guint index)
{
    const BtCurve *profile = curves->pdata[index];
    if (curves->len == 2)
        return bt_box_size(bt_curve_bounds(profile)) / (bt_curve_is_closed(profile) ? WIDEST_TUBE : 1);
    const BtCurve *rails[] = {curves->pdata[(index + 1) % 3], curves->pdata[(index + 2) % 3]};
    if (bt_curve_is_closed(profile) && !bt_curve_is_closed(rails[0]) && !bt_curve_is_closed(rails[1]))
        return 0;
    double least = INFINITY;
    for (int i = 0; i < 2; i++)
        least = fmin(least, bt_curve_closest(rails[i], bt_curve_start(profile)).distance +
                                bt_curve_closest(rails[1 - i], bt_curve_end(profile)).distance);
    /* Of those that touch both others, none is better. */
    return fmax(least, LEAST_STEP * bt_box_size(bt_box_union(profile->hull,
                                                             bt_box_union(rails[0]->hull, rails[1]->hull))));
}

static void arrange_sweep(const BtScene *scene, BtRecord *fields, const char *rails, guint n_rails)
{
    const BtValue *profile = bt_record_value(fields, "profile");
    g_autoptr(GArray) references = bt_input_list(bt_record_value(fields, rails));
    if (!profile || references->len != n_rails)
        return;
    g_array_prepend_vals(references, (BtReference[]){bt_value_reference(profile, 0)}, 1);
    g_autoptr(GPtrArray) curves = g_ptr_array_new_with_free_func((GDestroyNotify)bt_curve_unref);
    for (guint i = 0; i <= n_rails; i++) {
        BtCurve *curve = curve_of(scene, g_array_index(references, BtReference, i));
        if (!curve)
            return;
        g_ptr_array_add(curves, curve);
    }
    guint best = 0;
    for (guint i = 1; i <= n_rails; i++)
        if (misfit_as_profile(curves, i) < (1 - LEAST_STEP) * misfit_as_profile(curves, best))
            best = i;
    BtValue *chosen = bt_value_new_references(&g_array_index(references, BtReference, best), 1);
    bt_record_take(fields, rails, bt_input_list_value(g_array_remove_index(references, best)));
    bt_record_take(fields, "profile", chosen);
}

static bool is_in_document_order(const BtSelection *selection, const BtDocument *document)
{
    for (int i = 1; i < bt_selection_count(selection); i++)
        if (bt_document_find(document, bt_selection_get(selection, i)->id) <
            bt_document_find(document, bt_selection_get(selection, i - 1)->id))
            return false;
    return true;
}

void bt_inputs_arrange(const BtScene *scene, BtRecord *fields, const BtSelection *selection)
{
    if (!is_in_document_order(selection, scene->document))
        return;
    if (is_of_type(fields, &bt_loft_type))
        arrange_loft(scene, fields);
    else if (is_of_type(fields, &bt_sweep_type))
        arrange_sweep(scene, fields, "rail", 1);
    else if (is_of_type(fields, &bt_birail_type))
        arrange_sweep(scene, fields, "rails", 2);
}
