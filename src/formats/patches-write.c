/* Bézier patch files: a count, and for each patch its degrees and points. They hold no weights and no trims.
 */
#include "formats/codecs.h"
#include "geom/bezier.h"
#include "geom/refit-surface.h"
#include "geom/trim-tree.h"

#include <glib/gi18n-lib.h>

#define FITTED_DEGREE 3

/* Returns how many there are. One that is wholly trimmed away is left out. */
static int add_patches(GString *out, const BtSurface *surface, const BtTrim *trim)
{
    int n_rows, n_columns, count = 0;
    g_autofree int *rows = bt_basis_spans(&surface->basis[BT_U], &n_rows),
                   *columns = bt_basis_spans(&surface->basis[BT_V], &n_columns);
    g_autoptr(BtTrimTree) kept = bt_trim_tree_new(trim, surface);
    for (int k = 0; k < n_rows * n_columns; k++) {
        g_autofree BtPatch *patch =
            bt_surface_span_patch(surface, rows[k / n_columns], columns[k % n_columns]);
        if (kept && !bt_trim_tree_may_cut(kept, patch->domain) &&
            !bt_trim_tree_keeps(kept, bt_interval_at(patch->domain[BT_U], 0.5),
                                bt_interval_at(patch->domain[BT_V], 0.5)))
            continue;
        count++;
        g_string_append_printf(out, "%d %d\n", patch->degree[BT_U], patch->degree[BT_V]);
        for (int i = 0; i < bt_patch_n_points(patch); i++) {
            BtVec3 point = bt_vec4_project(patch->points[i]);
            g_string_append_printf(out, "%s %s %s\n", bt_number_text(point.x + 0.0).text,
                                   bt_number_text(point.y + 0.0).text, bt_number_text(point.z + 0.0).text);
        }
    }
    return count;
}

GBytes *bt_patches_write(const BtCargo *cargo, GError **error)
{
    g_autoptr(GString) patches = g_string_new(NULL);
    int count = 0, n_fitted = 0, n_trimmed = 0;
    for (guint i = 0; i < cargo->parcels->len; i++) {
        const BtShape *shape = &bt_cargo_parcel(cargo, i)->shape;
        BtSurfaceGoal goal = {
            {{FITTED_DEGREE, .tolerance = cargo->tolerance}, {FITTED_DEGREE, .tolerance = cargo->tolerance}},
            shape->trim != NULL};
        g_autoptr(BtSurface) surface = shape->surface->weights
                                           ? bt_surface_refit(shape->surface, &goal, &(double){0}, error)
                                           : bt_surface_ref(shape->surface);
        if (!surface) {
            g_prefix_error(error, _("object “%s”: "), bt_cargo_parcel(cargo, i)->name);
            return NULL;
        }
        n_fitted += shape->surface->weights != NULL;
        n_trimmed += shape->trim != NULL;
        count += add_patches(patches, surface, shape->trim);
    }
    bt_cargo_warn_of_fit(cargo, n_fitted);
    if (n_trimmed > 0)
        g_ptr_array_add(
            cargo->warnings,
            g_strdup_printf(
                g_dngettext(GETTEXT_PACKAGE, "%d surface loses its trims, so patches reach past its edges.",
                            "%d surfaces lose their trims, so patches reach past their edges.", n_trimmed),
                n_trimmed));
    char *text = g_strdup_printf("%d\n%s", count, patches->str);
    return g_bytes_new_take(text, strlen(text));
}
