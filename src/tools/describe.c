#include "tools/describe.h"

#include <glib/gi18n-lib.h>

#include "geom/number.h"
#include "model/nodes.h"
#include "tools/wording.h"

static bool is_bezier(const BtBasis *basis)
{
    BtInterval domain = bt_basis_domain(basis);
    return !basis->periodic && basis->count == basis->degree + 1 && basis->knots[1] == domain.min &&
           basis->knots[2 * basis->degree] == domain.max;
}

static char *describe_curve(const BtObject *object, const BtCurve *curve)
{
    const BtBasis *basis = &curve->basis;
    BtNodes nodes = bt_nodes_of(object);
    if (basis->degree == 1 && basis->count == 2)
        return g_strdup(_("Line"));
    if (basis->degree == 1)
        return g_strdup_printf(basis->periodic ? _("Closed polyline\n%d points") : _("Polyline\n%d points"),
                               basis->count);
    if (nodes.count > 2)
        return g_strdup_printf(nodes.closed ? _("Joined Bézier pieces, closed\nDegree %d · %d nodes")
                                            : _("Joined Bézier pieces\nDegree %d · %d nodes"),
                               basis->degree, nodes.count - nodes.closed);
    const char *kind = curve->weights ? _("Rational B-spline curve") : _("B-spline curve");
    if (is_bezier(basis))
        kind = curve->weights ? _("Rational Bézier curve") : _("Bézier curve");
    return g_strdup_printf(basis->periodic ? _("%s, periodic\nDegree %d · %d points")
                                           : _("%s\nDegree %d · %d points"),
                           kind, basis->degree, basis->count);
}

static char *describe_surface(const BtSurface *surface)
{
    const BtBasis *u = &surface->basis[BT_U], *v = &surface->basis[BT_V];
    const char *kind = surface->weights ? _("Rational B-spline surface") : _("B-spline surface");
    if (is_bezier(u) && is_bezier(v))
        kind = surface->weights ? _("Rational Bézier patch") : _("Bézier patch");
    return g_strdup_printf(u->periodic || v->periodic ? _("%s, periodic\nDegree %d × %d · %d × %d points")
                                                      : _("%s\nDegree %d × %d · %d × %d points"),
                           kind, u->degree, v->degree, u->count, v->count);
}

char *bt_describe_result(const BtResult *result)
{
    const BtObjectType *type = result->object->type;
    if (!type->plain || result->failure)
        return g_strdup(_(type->label));
    return result->shapes[0].curve ? describe_curve(result->object, result->shapes[0].curve)
                                   : describe_surface(result->shapes[0].surface);
}

char *bt_describe_building(const BtResult *result, BtUnits units)
{
    if (result->failure) {
        g_autofree char *cause = bt_label_keys(result->failure, result->object->fields, NULL);
        return g_strdup_printf(_("Cannot be built: %s"), cause);
    }
    double deviation = 0;
    for (int i = 0; i < result->n_shapes; i++)
        deviation = fmax(deviation, result->shapes[i].deviation);
    g_autofree char *accuracy =
        deviation > 0 ? g_strdup_printf(_("Deviation %s %s"), bt_number_rounded(deviation, 2).text,
                                        bt_units_choices[units].word)
                      : g_strdup(_("Exact"));
    return result->n_shapes > 1 ? g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s · %d part",
                                                              "%s · %d parts", result->n_shapes),
                                                  accuracy, result->n_shapes)
                                : g_steal_pointer(&accuracy);
}

char *bt_describe_breakage(const BtScene *before, const BtScene *after)
{
    for (int i = 0; before != after && i < after->n_items; i++) {
        const BtResult *result = after->items[i].result;
        const BtItem *was = result->failure ? bt_scene_find(before, result->object->id) : NULL;
        bool is_cause = was && !was->result->failure;
        for (int k = 0; is_cause && k < result->object->n_inputs; k++)
            is_cause = !bt_scene_find(after, result->object->inputs[k])->result->failure;
        if (!is_cause)
            continue;
        g_autofree char *cause = bt_label_keys(result->failure, result->object->fields, after->document);
        return g_strdup_printf(_("“%s” cannot be built: %s"), result->object->id, cause);
    }
    return NULL;
}

const char *bt_describe_light(const BtRecord *light)
{
    const char *id = bt_record_word(light, "id");
    return id ? id : _(bt_light_choices[bt_light_kind(light)].label);
}

char *bt_describe_points(const BtSelection *selection, const BtResult *result, int point)
{
    if (selection->n_points > 1)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d Point", "%d Points", selection->n_points),
                               selection->n_points);
    const BtValue *handles = result->handles;
    if (handles->n_rows > 1) {
        int columns = bt_value_row_length(handles, 0);
        /* Translators: a point's place in a surface's net, along u and along v. */
        return g_strdup_printf(_("Point (%d, %d)"), point / columns, point % columns);
    }
    BtNodes nodes = bt_nodes_of(result->object);
    if (nodes.count > 0)
        return point % nodes.degree == 0 ? g_strdup_printf(_("Node (Point %d)"), point)
                                         : g_strdup_printf(_("Handle (Point %d)"), point);
    /* Translators: points count from 0, as in the mathematics and on the command line. */
    return handles->count > 1 ? g_strdup_printf(_("Point %d"), point) : g_strdup(_("Point"));
}

static char *describe_selected_points(const BtSelection *selection, const BtScene *scene)
{
    int index = 0;
    while (bt_selection_get(selection, index)->points->len == 0)
        index++;
    const BtSelected *selected = bt_selection_get(selection, index);
    const BtResult *result = bt_scene_find(scene, selected->id)->result;
    int point = bt_selected_point(selected, 0);
    g_autofree char *name = bt_describe_points(selection, result, point);
    if (selection->n_points > 1)
        return g_steal_pointer(&name);
    BtVec3 at = bt_value_vectors(result->handles)[point];
    return g_strdup_printf("%s, %s: x %s, y %s, z %s %s", selected->id, name, bt_number_rounded(at.x, 6).text,
                           bt_number_rounded(at.y, 6).text, bt_number_rounded(at.z, 6).text,
                           bt_units_choices[scene->document->units].word);
}

char *bt_describe_selection(const BtSelection *selection, const BtScene *scene)
{
    int count = bt_selection_count(selection);
    if (selection->n_points > 0)
        return describe_selected_points(selection, scene);
    if (count == 0)
        return g_strdup(_("No object is selected"));
    if (count > 1)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d Object", "%d Objects", count), count);
    const char *id = bt_selection_get(selection, 0)->id;
    g_autofree char *kind = bt_describe_result(bt_scene_find(scene, id)->result);
    return g_strdup_printf("%s, %s", id, kind);
}
