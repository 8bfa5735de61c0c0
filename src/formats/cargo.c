#include "formats/cargo.h"

#include "geom/error.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/rebase.h"
#include "geom/srgb.h"

#include <glib/gi18n-lib.h>

#define FLAT 1e-9
#define EDGE_SHARE 1e-7

static void parcel_clear(BtParcel *parcel)
{
    g_free(parcel->name);
    bt_shape_clear(&parcel->shape);
}

static void add_parcel(BtCargo *cargo, const BtItem *item, int part)
{
    const BtResult *result = item->result;
    BtParcel parcel = {result->n_shapes > 1 ? g_strdup_printf("%s.%d", result->object->id, part + 1)
                                            : g_strdup(result->object->id),
                       item};
    if (result->n_shapes > 0)
        parcel.shape = bt_shape_copy(&result->shapes[part]);
    if (parcel.shape.flipped)
        bt_shape_reverse(&parcel.shape, BT_U);
    cargo->hull =
        bt_box_union(cargo->hull, result->n_shapes > 0 ? bt_shape_hull(&parcel.shape) : result->hull);
    g_array_append_val(cargo->parcels, parcel);
}

bool bt_cargo_load(BtCargo *cargo, BtHolding holds, GError **error)
{
    int n_curves = 0, n_surfaces = 0, n_clouds = 0, n_failed = 0;
    cargo->parcels = g_array_new(FALSE, FALSE, sizeof(BtParcel));
    g_array_set_clear_func(cargo->parcels, (GDestroyNotify)parcel_clear);
    cargo->hull = bt_box_empty();
    for (const BtItem *item = cargo->scene->items; item < cargo->scene->items + cargo->scene->n_items;
         item++) {
        const BtResult *result = item->result;
        if (item->hidden)
            continue;
        n_failed += result->failure != NULL;
        if (bt_result_points(result) && holds & BT_HOLDS_POINTS)
            add_parcel(cargo, item, 0);
        else
            n_clouds += bt_result_points(result) != NULL;
        for (int k = 0; k < result->n_shapes; k++) {
            const BtShape *shape = &result->shapes[k];
            if ((shape->curve && holds & BT_HOLDS_CURVES) || (shape->surface && holds & BT_HOLDS_SURFACES)) {
                add_parcel(cargo, item, k);
            } else {
                n_curves += shape->curve != NULL;
                n_surfaces += shape->surface != NULL;
            }
        }
    }
    if (cargo->parcels->len == 0)
        return bt_fail(error, "%s",
                       !(holds & BT_HOLDS_SURFACES) ? _("this format holds only curves, and none is visible")
                       : !(holds & BT_HOLDS_CURVES)
                           ? _("this format holds only surfaces, and none is visible")
                           : _("no curve or surface is visible"));

    if (n_curves > 0)
        g_ptr_array_add(
            cargo->warnings,
            g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d curve is left out: this format cannot hold it.",
                                        "%d curves are left out: this format cannot hold them.", n_curves),
                            n_curves));
    if (n_surfaces > 0)
        g_ptr_array_add(cargo->warnings,
                        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE,
                                                    "%d surface is left out: this format cannot hold it.",
                                                    "%d surfaces are left out: this format cannot hold them.",
                                                    n_surfaces),
                                        n_surfaces));
    if (n_clouds > 0)
        g_ptr_array_add(
            cargo->warnings,
            g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d object of points is left out; CSV holds points.",
                                        "%d objects of points are left out; CSV holds points.", n_clouds),
                            n_clouds));
    if (n_failed > 0)
        g_ptr_array_add(
            cargo->warnings,
            g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d object that cannot be built is left out.",
                                        "%d objects that cannot be built are left out.", n_failed),
                            n_failed));
    return true;
}

void bt_cargo_clear(BtCargo *cargo)
{
    g_clear_pointer(&cargo->parcels, g_array_unref);
}

bool bt_cargo_lay_flat(const BtCargo *cargo, BtAffine *map)
{
    BtVec3 size = bt_vec3_sub(cargo->hull.max, cargo->hull.min);
    double flat = FLAT * bt_box_size(cargo->hull), thinnest = MIN(MIN(size.x, size.y), size.z);
    int across = size.z <= thinnest + flat ? 2 : size.y <= thinnest + flat ? 1 : 0;
    *map = (BtAffine){0};
    map->m[0][across == 0] = map->m[1][across == 2 ? 1 : 2] = 1;
    return thinnest <= flat;
}

void bt_cargo_warn_of_fit(const BtCargo *cargo, int count)
{
    if (count > 0)
        g_ptr_array_add(
            cargo->warnings,
            g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d shape is approximated, to within %s %s.",
                                        "%d shapes are approximated, to within %s %s.", count),
                            count, bt_number_rounded(cargo->tolerance, 6).text,
                            bt_units_choices[cargo->scene->document->units].word));
}

double bt_cargo_edge_tolerance(const BtCargo *cargo)
{
    return fmin(cargo->tolerance, EDGE_SHARE * bt_box_size(cargo->hull));
}

bool bt_item_color(const BtItem *item, BtVec3 *color)
{
    BtVec3 linear = item->material->diffuse;
    *color = bt_vec3(bt_srgb_encode(MIN(linear.x, 1)), bt_srgb_encode(MIN(linear.y, 1)),
                     bt_srgb_encode(MIN(linear.z, 1)));
    return item->result->object->material;
}

GPtrArray *bt_face_regions(const BtFace *face)
{
    int n_loops = face->trim ? face->trim->n_loops : 1;
    g_autoptr(GArray) borders = bt_face_borders(face);
    g_autofree int *outer = face->trim ? bt_trim_outer_loops(face->trim) : g_new0(int, 1);
    g_autoptr(GPtrArray) loops = bt_loops_new();
    for (int i = 0; i < n_loops; i++)
        g_ptr_array_add(loops, bt_curves_new());
    for (guint i = 0; i < borders->len; i++)
        g_ptr_array_add(loops->pdata[g_array_index(borders, BtBorder, i).loop],
                        bt_curve_ref(g_array_index(borders, BtBorder, i).path));

    GPtrArray *regions = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autofree guint *region_of = g_new0(guint, n_loops);
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < n_loops; i++) {
            if ((outer[i] != i) != pass)
                continue;
            if (pass == 0) {
                region_of[i] = regions->len;
                g_ptr_array_add(regions, bt_loops_new());
            }
            g_ptr_array_add(regions->pdata[region_of[outer[i]]], g_ptr_array_ref(loops->pdata[i]));
        }
    }
    return regions;
}

BtSurface *bt_surface_clamped(const BtSurface *surface)
{
    BtSurface *clamped = bt_surface_ref(surface);
    for (BtDirection d = BT_U; d <= BT_V; d++) {
        g_autoptr(BtSurface) before = clamped;
        clamped = bt_basis_is_clamped(&before->basis[d])
                      ? bt_surface_ref(before)
                      : bt_surface_part(before, d, bt_basis_domain(&before->basis[d]));
    }
    return clamped;
}

BtNumberText bt_real_text(double number)
{
    BtNumberText given = bt_number_text(number + 0.0), real;
    int length = (int)strcspn(given.text, "eE");
    g_snprintf(real.text, sizeof real.text, "%.*s%s%s%s", length, given.text,
               strchr(given.text, '.') ? "" : ".", given.text[length] ? "E" : "",
               given.text + length + (given.text[length] != '\0'));
    return real;
}
