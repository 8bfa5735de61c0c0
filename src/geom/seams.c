#include "geom/seams.h"

#include "geom/closest.h"
#include "geom/net.h"

/* Keeps samples off the round fractions at which one edge tends to end on another. */
#define SAMPLE_OFFSET 0.4142
#define EXTRA_SAMPLES 2

/* One span of an edge, as a Bézier curve on [0, 1]. */
typedef struct {
    BtCurve *curve;
    int face;
    bool anticlockwise;
    BtBox subtree; /* the segments are sorted into a tree, with the root of each range in its middle */
} Segment;

typedef struct {
    const Segment *segment;
    int number;
    double t, tolerance;
    BtVec3 point, heading;
} Sample;

static void segment_clear(void *segment)
{
    bt_curve_unref(((Segment *)segment)->curve);
}

static void add_edge(GArray *segments, const BtCurve *edge, Segment segment, double tolerance)
{
    int n_spans, degree = edge->basis.degree;
    g_autofree int *spans = bt_basis_spans(&edge->basis, &n_spans);
    for (int k = 0; k < n_spans; k++) {
        BtBezier bezier;
        bt_curve_span_bezier(edge, spans[k], &bezier);
        BtVec3 points[BT_MAX_DEGREE + 1];
        double weights[BT_MAX_DEGREE + 1];
        for (int i = 0; i <= degree; i++) {
            points[i] = bt_vec4_project(bezier.points[i]);
            weights[i] = bezier.points[i].w;
        }
        if (bt_box_size(bt_box_of_points(points, degree + 1)) > tolerance) {
            segment.curve = bt_curve_new(&(BtBasis){degree, degree + 1}, points, weights);
            g_array_append_val(segments, segment);
        }
    }
}

static GArray *list_segments(const BtFace *faces, int n_faces, double tolerance)
{
    GArray *segments = g_array_new(false, false, sizeof(Segment));
    g_array_set_clear_func(segments, segment_clear);
    for (int face = 0; face < n_faces; face++) {
        for (BtDirection fixed = BT_U; fixed <= BT_V; fixed++) {
            const BtBasis *basis = &faces[face].surface->basis[fixed];
            for (int end = 0; end < 2 && !basis->periodic; end++) {
                g_autoptr(BtCurve) edge = bt_surface_isocurve(faces[face].surface, fixed,
                                                              bt_interval_at(bt_basis_domain(basis), end));
                bool anticlockwise = ((fixed == BT_V) == (end == 0)) != faces[face].flipped;
                add_edge(segments, edge, (Segment){NULL, face, anticlockwise}, tolerance);
            }
        }
    }
    return segments;
}

static int compare_along(const void *a, const void *b, void *axis)
{
    double first = bt_vec3_get(bt_box_center(((const Segment *)a)->curve->hull), *(int *)axis);
    double second = bt_vec3_get(bt_box_center(((const Segment *)b)->curve->hull), *(int *)axis);
    return (first > second) - (first < second);
}

static void build_tree(Segment *segments, int count)
{
    if (count == 0)
        return;
    BtBox box = bt_box_empty();
    for (int i = 0; i < count; i++)
        box = bt_box_union(box, segments[i].curve->hull);
    BtVec3 extent = bt_vec3_sub(box.max, box.min);
    int longest = bt_index_of_largest((double[]){extent.x, extent.y, extent.z}, 3), middle = count / 2;
    g_qsort_with_data(segments, count, sizeof *segments, compare_along, &longest);
    segments[middle].subtree = box;
    build_tree(segments, middle);
    build_tree(segments + middle + 1, count - middle - 1);
}

static BtVec3 heading_at(const Segment *segment, double t)
{
    return bt_vec3_scale(bt_curve_tangent(segment->curve, t), segment->anticlockwise ? 1 : -1);
}

/* Where the segment passes the sample. One that only ends near it does not count. */
static bool passes(const Segment *segment, const Sample *sample, double *t)
{
    if (segment == sample->segment ||
        bt_box_distance(segment->curve->hull, sample->point) > sample->tolerance)
        return false;
    /* Most often it is the same curve, one way or the other. */
    for (int backwards = 0; backwards < 2; backwards++) {
        *t = backwards ? 1 - sample->t : sample->t;
        if (bt_vec3_distance(bt_curve_point(segment->curve, *t), sample->point) <= sample->tolerance / 8)
            return true;
    }
    BtClosest closest = bt_curve_closest(segment->curve, sample->point);
    *t = closest.u;
    return closest.distance <= sample->tolerance && *t > 0 && *t < 1;
}

static void add_contacts(GArray *contacts, const Segment *segments, int count, const Sample *sample)
{
    int middle = count / 2;
    if (count == 0 || bt_box_distance(segments[middle].subtree, sample->point) > sample->tolerance)
        return;
    double t;
    if (passes(&segments[middle], sample, &t)) {
        double cosine = bt_vec3_dot(heading_at(&segments[middle], t), sample->heading);
        BtContact contact = {sample->number, segments[middle].face, cosine > 0};
        if (fabs(cosine) > M_SQRT1_2)
            g_array_append_val(contacts, contact);
    }
    add_contacts(contacts, segments, middle, sample);
    add_contacts(contacts, segments + middle + 1, count - middle - 1, sample);
}

GArray *bt_faces_contacts(const BtFace *faces, int n_faces, double tolerance)
{
    g_autoptr(GArray) list = list_segments(faces, n_faces, tolerance);
    Segment *segments = (Segment *)list->data;
    build_tree(segments, (int)list->len);

    g_autoptr(GArray) contacts = g_array_new(false, false, sizeof(BtContact));
    int number = 0;
    for (guint k = 0; k < list->len; k++) {
        const Segment *segment = &segments[k];
        int n_samples = segment->curve->basis.degree + EXTRA_SAMPLES;
        for (int i = 0; i < n_samples; i++) {
            double t = (i + SAMPLE_OFFSET) / n_samples;
            Sample sample = {
                segment, number++, t, tolerance, bt_curve_point(segment->curve, t), heading_at(segment, t)};
            BtContact own = {sample.number, segment->face, true};
            guint alone = g_array_append_val(contacts, own)->len;
            add_contacts(contacts, segments, (int)list->len, &sample);
            if (contacts->len == alone)
                return NULL;
        }
    }
    return g_steal_pointer(&contacts);
}
