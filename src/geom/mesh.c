#include "geom/mesh.h"

#include "geom/deviation.h"
#include "geom/sample.h"

#include <string.h>

#define MAX_STEPS 256

/* The part of the tolerance that goes to sag in each direction; the rest is for warp. It is not a round
 * number, so that no ordinary edge sits where rounding would decide its count. */
#define SAG_SHARE 0.4142

typedef struct {
    BtMesh mesh;
    BtVertex vertices[]; /* followed by the indices */
} MeshBlock;

/* One side of the span. It is computed from that edge's own points, in an order that they decide, so every
 * span that shares the edge gets the same polyline to the last bit. */
typedef struct {
    BtDirection along;
    int end; /* 0 or 1, across */
    BtPatch *curve;
    BtVec3 origin;
    bool backwards;
    int steps;
    double deviation;
} Side;

typedef struct {
    const BtSurface *surface;
    int span[2];
    BtPatch *patch;
    BtVec3 origin;
    double noise;
    int steps[2];
    BtGrid grid; /* its points are measured from `origin`, and start the block of all its arrays */
    BtVertex *vertices;
    guint32 *indices;
    int n_vertices, n_triangles;
} Mesher;

static int capped_steps(double steps)
{
    return steps > 1 ? (int)ceil(fmin(steps, MAX_STEPS)) : 1;
}

static int steps_for(double sag, double tolerance)
{
    return capped_steps(sqrt(sag / (SAG_SHARE * tolerance)));
}

/* The parameter at one end of the span. Both sides of a periodic seam get the same one. */
static double border_parameter(const Mesher *mesher, BtDirection direction, int end)
{
    const BtBasis *basis = &mesher->surface->basis[direction];
    BtInterval domain = bt_basis_domain(basis);
    double t = basis->knots[mesher->span[direction] + end];
    return basis->periodic && t == domain.max ? domain.min : t;
}

static bool reads_lower_backwards(const BtVec4 *points, int last)
{
    for (int i = 0; i < last - i; i++) {
        BtVec4 step = bt_vec4_add_scaled(points[last - i], points[i], -1);
        const double parts[] = {step.x, step.y, step.z, step.w};
        for (int k = 0; k < 4; k++)
            if (parts[k] != 0)
                return parts[k] < 0;
    }
    return false;
}

static Side side_new(const Mesher *mesher, BtDirection along, int end, double tolerance)
{
    BtDirection fixed = bt_direction_other(along);
    const BtBasis *basis = &mesher->surface->basis[along];
    int degree = basis->degree, first = mesher->span[along] - degree;
    BtVec3 points[BT_MAX_DEGREE + 1];
    double weights[BT_MAX_DEGREE + 1];
    bt_net_section(mesher->surface, fixed, border_parameter(mesher, fixed, end), first, degree + 1, points,
                   weights);
    BtCurve edge = {
        {degree, degree + 1, false, basis->knots + first}, points, mesher->surface->weights ? weights : NULL};
    BtSurface strip = bt_curve_as_strip(&edge);

    Side side = {along, end, .origin = bt_box_center(bt_box_of_points(points, degree + 1))};
    side.curve = bt_surface_span_patch_from(&strip, (int[]){degree, 0}, side.origin);
    BtVec4 *controls = side.curve->points;
    side.backwards = reads_lower_backwards(controls, degree);
    for (int i = 0; side.backwards && i < degree - i; i++) {
        BtVec4 swapped = controls[i];
        controls[i] = controls[degree - i];
        controls[degree - i] = swapped;
    }
    double sag = bt_patch_sag(side.curve, BT_U);
    side.steps = steps_for(sag, tolerance);
    side.deviation = sag / (side.steps * side.steps);
    return side;
}

static BtVec3 side_point(const Side *side, int step, int steps)
{
    BtVec3 ds, dt;
    double s = (double)(side->backwards ? steps - step : step) / steps;
    return bt_vec3_add(side->origin, bt_patch_evaluate(side->curve, s, 0, &ds, &dt));
}

static BtSite site_at(const Mesher *mesher, double s, double t)
{
    return (BtSite){
        mesher->surface,
        {mesher->span[BT_U], mesher->span[BT_V]},
        {bt_interval_at(mesher->patch->domain[BT_U], s), bt_interval_at(mesher->patch->domain[BT_V], t)}};
}

static void sample_grid(Mesher *mesher)
{
    BtGrid *grid = &mesher->grid;
    double lines[2][MAX_STEPS + 1];
    for (BtDirection d = BT_U; d <= BT_V; d++) {
        bt_even_lines(mesher->steps[d], lines[d]);
        grid->lines[d] = lines[d];
        grid->counts[d] = mesher->steps[d] + 1;
    }
    grid->stride = grid->counts[BT_V];
    size_t count = grid->counts[BT_U] * grid->stride;
    g_free(grid->points);
    grid->points = g_malloc(count * (2 * sizeof(BtVec3) + sizeof(double)));
    grid->normals = grid->points + count;
    grid->weights = (double *)(grid->normals + count);
    bt_patch_sample_grid(mesher->patch, (BtSite[]){site_at(mesher, 0, 0)}, grid);
    grid->lines[BT_U] = grid->lines[BT_V] = NULL;
}

static double grid_warp(const Mesher *mesher, double enough)
{
    double most = 0;
    for (int i = 0; i < mesher->steps[BT_U]; i++) {
        for (int j = 0; j < mesher->steps[BT_V]; j++) {
            size_t corner = i * mesher->grid.stride + j;
            double warp = bt_cell_warp(mesher->grid.points + corner, mesher->grid.weights + corner,
                                       mesher->grid.stride, enough);
            most = MAX(most, warp);
        }
    }
    return most;
}

/* Sizes the grid for its sag, then makes it finer for as long as its cells are too warped. Gives its
 * deviation. */
static double fit_grid(Mesher *mesher, double tolerance)
{
    int *steps = mesher->steps;
    double sags[2];
    for (BtDirection d = BT_U; d <= BT_V; d++) {
        sags[d] = bt_patch_sag(mesher->patch, d);
        steps[d] = steps_for(sags[d], tolerance);
    }
    while (true) {
        sample_grid(mesher);
        double sag = sags[BT_U] / (steps[BT_U] * steps[BT_U]) + sags[BT_V] / (steps[BT_V] * steps[BT_V]);
        double deviation = sag + grid_warp(mesher, tolerance - sag);
        if (!(deviation > tolerance) || MIN(steps[BT_U], steps[BT_V]) == MAX_STEPS || sag > tolerance)
            return deviation;
        for (int d = 0; d < 2; d++)
            steps[d] = capped_steps(steps[d] * 1.05 * sqrt(deviation / tolerance));
    }
}

static int add_vertex(Mesher *mesher, BtVec3 point, BtVec3 normal, const BtSite *site)
{
    mesher->vertices[mesher->n_vertices] = (BtVertex){point, normal, {site->at[BT_U], site->at[BT_V]}};
    return mesher->n_vertices++;
}

static bool coincide(const Mesher *mesher, int a, int b)
{
    return a == b || bt_vec3_equal(mesher->vertices[a].point, mesher->vertices[b].point);
}

/* Leaves out a triangle with two corners in one place, as at a pole. */
static void add_triangle(Mesher *mesher, int a, int b, int c)
{
    if (coincide(mesher, a, b) || coincide(mesher, b, c) || coincide(mesher, c, a))
        return;
    memcpy(mesher->indices + 3 * mesher->n_triangles++, (guint32[]){a, b, c}, 3 * sizeof(guint32));
}

static int grid_index(const Mesher *mesher, int i, int j)
{
    return i * (mesher->steps[BT_V] + 1) + j;
}

static int border_index(const Mesher *mesher, const Side *side, int step)
{
    int across = side->end * mesher->steps[bt_direction_other(side->along)];
    return side->along == BT_U ? grid_index(mesher, step, across) : grid_index(mesher, across, step);
}

/* The vertex of the side's own polyline, which is one of the grid's where the two meet. */
static int side_vertex(Mesher *mesher, const Side *side, int step)
{
    int on_grid = step * mesher->steps[side->along];
    if (on_grid % side->steps == 0)
        return border_index(mesher, side, on_grid / side->steps);
    double at[2] = {side->end, side->end};
    at[side->along] = (double)step / side->steps;
    BtPatchSample sample = bt_patch_sample(mesher->patch, at[BT_U], at[BT_V]);
    BtSite site = site_at(mesher, at[BT_U], at[BT_V]);
    return add_vertex(mesher, side_point(side, step, side->steps),
                      bt_site_normal_of_slopes(&site, sample.ds, sample.dt, mesher->noise), &site);
}

/* Puts the grid's border on the side's curve, and fills the gap to the side's polyline with thin triangles.
 */
static void zip_side(Mesher *mesher, const Side *side)
{
    int steps = mesher->steps[side->along];
    for (int i = 1; i < steps; i++)
        mesher->vertices[border_index(mesher, side, i)].point = side_point(side, i, steps);

    bool anticlockwise = (side->along == BT_U) == (side->end == 0);
    int inner = border_index(mesher, side, 0), outer = inner;
    for (int i = 0, k = 0; i < steps || k < side->steps;) {
        bool inner_first = (i + 1) * side->steps <= (k + 1) * steps;
        int next = inner_first ? border_index(mesher, side, ++i) : side_vertex(mesher, side, ++k);
        add_triangle(mesher, anticlockwise ? inner : outer, anticlockwise ? outer : inner, next);
        *(inner_first ? &inner : &outer) = next;
    }
}

static void add_grid_vertices(Mesher *mesher)
{
    const int *steps = mesher->steps;
    for (int i = 0; i <= steps[BT_U]; i++) {
        for (int j = 0; j <= steps[BT_V]; j++) {
            int index = grid_index(mesher, i, j);
            BtSite site = site_at(mesher, (double)i / steps[BT_U], (double)j / steps[BT_V]);
            add_vertex(mesher, bt_vec3_add(mesher->origin, mesher->grid.points[index]),
                       mesher->grid.normals[index], &site);
        }
    }
    for (int s = 0; s < 2; s++)
        for (int t = 0; t < 2; t++)
            mesher->vertices[grid_index(mesher, s * steps[BT_U], t * steps[BT_V])].point = bt_surface_point(
                mesher->surface, border_parameter(mesher, BT_U, s), border_parameter(mesher, BT_V, t));
}

static void add_grid_triangles(Mesher *mesher)
{
    for (int i = 0; i < mesher->steps[BT_U]; i++) {
        for (int j = 0; j < mesher->steps[BT_V]; j++) {
            int near = grid_index(mesher, i, j), far = grid_index(mesher, i + 1, j + 1);
            add_triangle(mesher, near, far - 1, far);
            add_triangle(mesher, near, far, near + 1);
        }
    }
}

/* Room for the grid, and for each side as if it shared no vertex with the grid. */
static MeshBlock *allocate(Mesher *mesher, const Side sides[4])
{
    const int *steps = mesher->steps;
    size_t n_vertices = (steps[BT_U] + 1) * (steps[BT_V] + 1), n_triangles = 2 * steps[BT_U] * steps[BT_V];
    for (int i = 0; i < 4; i++) {
        if (sides[i].steps != steps[sides[i].along]) {
            n_vertices += sides[i].steps - 1;
            n_triangles += sides[i].steps + steps[sides[i].along] - 2;
        }
    }
    MeshBlock *block = g_atomic_rc_box_alloc(sizeof *block + n_vertices * sizeof(BtVertex) +
                                             3 * n_triangles * sizeof(guint32));
    mesher->vertices = block->vertices;
    mesher->indices = (guint32 *)(block->vertices + n_vertices);
    return block;
}

BtMesh *bt_surface_mesh_span(const BtSurface *surface, int u_span, int v_span, double tolerance)
{
    Mesher mesher = {surface, {u_span, v_span}, .noise = bt_net_noise(surface), .grid.vectors = bt_vectors()};
    mesher.origin = surface->points[bt_net_span_index(surface, mesher.span, 0, 0)];
    g_autofree BtPatch *patch = bt_surface_span_patch_from(surface, mesher.span, mesher.origin);
    mesher.patch = patch;

    double deviation = fit_grid(&mesher, tolerance);
    Side sides[4];
    for (int i = 0; i < 4; i++)
        sides[i] = side_new(&mesher, i < 2 ? BT_U : BT_V, i % 2, tolerance);

    MeshBlock *block = allocate(&mesher, sides);
    add_grid_vertices(&mesher);
    g_free(mesher.grid.points);
    for (int i = 0; i < 4; i++) {
        zip_side(&mesher, &sides[i]);
        deviation = MAX(deviation, sides[i].deviation);
        g_free(sides[i].curve);
    }
    add_grid_triangles(&mesher);
    block->mesh = (BtMesh){mesher.n_vertices, mesher.n_triangles, mesher.vertices, mesher.indices, deviation};
    return &block->mesh;
}

BtMesh *bt_mesh_new(int n_vertices, int n_triangles, BtVertex **vertices, guint32 **indices)
{
    BtMesh *mesh = g_atomic_rc_box_alloc(sizeof *mesh + n_vertices * sizeof(BtVertex) +
                                         n_triangles * sizeof(guint32[3]));
    *vertices = (BtVertex *)(mesh + 1);
    *indices = (guint32 *)(*vertices + n_vertices);
    *mesh = (BtMesh){n_vertices, n_triangles, *vertices, *indices, INFINITY};
    return mesh;
}

BtMesh *bt_mesh_ref(const BtMesh *mesh)
{
    return g_atomic_rc_box_acquire((BtMesh *)mesh);
}

void bt_mesh_unref(BtMesh *mesh)
{
    g_atomic_rc_box_release(mesh);
}
