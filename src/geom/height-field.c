#include "geom/contour.h"

#include "geom/knots.h"
#include "geom/root.h"
#include "geom/sample.h"

/* Fewer to each span where they would pass this many. */
#define MOST_CELLS 256

static GArray *grid_lines(const BtBasis *basis, int least_cells)
{
    g_autoptr(GArray) breaks = bt_basis_breaks(basis);
    int n_spans = (int)breaks->len - 1, least = CLAMP(MOST_CELLS / n_spans, 1, 2 * basis->degree);
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(double));
    for (int k = 0; k < n_spans; k++) {
        BtInterval span = {bt_break(breaks, k)->at, bt_break(breaks, k + 1)->at};
        int steps = MAX(least, (int)ceil(least_cells * bt_interval_width(span) - 1e-6));
        for (int i = 0; i < steps; i++)
            g_array_append_vals(lines, (double[]){bt_interval_at(span, (double)i / steps)}, 1);
    }
    return g_array_append_vals(lines, &bt_break(breaks, n_spans)->at, 1);
}

BtSurvey bt_survey(BtSurface *surface, double size, double noise, int least_cells)
{
    BtSurvey survey = {
        surface,
        size,
        noise,
        {grid_lines(&surface->basis[BT_U], least_cells), grid_lines(&surface->basis[BT_V], least_cells)}};
    gsize rows = survey.lines[BT_U]->len, columns = survey.lines[BT_V]->len;
    survey.points = g_new0(BtVec3, rows * columns);
    bt_surface_sample_grid(surface, &(BtGrid){{(const double *)survey.lines[BT_U]->data,
                                               (const double *)survey.lines[BT_V]->data},
                                              {(int)rows, (int)columns},
                                              columns,
                                              survey.points,
                                              .vectors = bt_vectors()});
    for (gsize i = 0; i < rows; i++) {
        for (gsize j = 0; j < columns; j++) {
            const BtVec3 *point = &survey.points[i * columns + j];
            for (int side = 0; side < 2; side++) {
                BtVec3 step = bt_vec3_sub(*point, *(point - (side ? (i > 0) * columns : j > 0)));
                survey.pitch = fmax(survey.pitch, fabs(step.x) + fabs(step.y));
            }
        }
    }
    return survey;
}

void bt_survey_clear(BtSurvey *survey)
{
    bt_surface_unref(survey->surface);
    g_array_unref(survey->lines[BT_U]);
    g_array_unref(survey->lines[BT_V]);
    g_free(survey->points);
}

static BtVec3 confined(BtBox box, BtVec3 at)
{
    return bt_vec3(CLAMP(at.x, box.min.x, box.max.x), CLAMP(at.y, box.min.y, box.max.y), 0);
}

BtVec3 bt_height_field_point(const BtHeightField *field, BtVec3 at)
{
    return bt_surface_point(field->survey->surface, CLAMP(at.x, 0, 1), CLAMP(at.y, 0, 1));
}

double bt_height_field_at(const BtHeightField *field, BtVec3 at)
{
    return field->sign *
           bt_blade_height(field->blade, bt_height_field_point(field, confined(field->limits, at)));
}

typedef struct {
    const BtHeightField *field;
    const BtVec3 *ends;
} Segment;

static double height_along(gconstpointer data, double t)
{
    const Segment *segment = data;
    return bt_height_field_at(segment->field, bt_vec3_lerp(segment->ends[0], segment->ends[1], t));
}

BtVec3 bt_height_field_root(const BtHeightField *field, const BtVec3 ends[2], const double heights[2])
{
    double t = bt_root(height_along, &(Segment){field, ends}, (BtInterval){0, 1}, heights,
                       1e-13 / bt_vec3_distance(ends[0], ends[1]));
    return bt_vec3_lerp(ends[0], ends[1], t);
}

bool bt_height_field_settle(const BtHeightField *field, BtVec3 chord, BtVec3 *at)
{
    const BtBox domain = {{0, 0, 0}, {1, 1, 0}};
    BtVec3 start = confined(domain, *at), ends[2] = {start, start};
    double heights[2] = {bt_height_field_at(field, start)};
    if (fabs(heights[0]) <= 1e-15 * field->survey->size) {
        *at = start;
        return true;
    }
    BtVec3 across = bt_vec3_scale(bt_vec3(-chord.y, chord.x, 0), heights[0] > 0 ? -1 : 1);
    for (int power = -8; power <= 0; power += 2) {
        ends[1] = confined(domain, bt_vec3_add_scaled(start, across, ldexp(1, power)));
        heights[1] = bt_height_field_at(field, ends[1]);
        if ((heights[0] > 0) != (heights[1] > 0) || heights[1] == 0) {
            *at = bt_height_field_root(field, ends, heights);
            return true;
        }
        ends[0] = ends[1];
        heights[0] = heights[1];
    }
    return false;
}
