#include "geom/hem.h"

#include "geom/deviation.h"
#include "geom/sorting.h"

/* Of a cell: nodes nearer than this to a border would make slivers. */
#define MARGIN 0.3
/* Of the tolerance: what a triangle may deviate by, and the least sag of an edge that is worth splitting. */
#define ACCEPT 0.93
#define WORTH 0.5
#define MAX_GROWTH 16

typedef struct {
    bool dressed;
    guint32 stitch;
    int place;    /* a pin's, or −1 */
    BtVec3 point; /* on this very patch, from its origin */
} Vertex;

typedef struct {
    const BtTile *tile;
    BtTriangulation *mesh;
    GArray *vertices; /* by the mesh's nodes */
    int *nodes;       /* by the lattice's nodes: the mesh's, 0 if it has none, or −1 if it must have none */
} Hem;

static Vertex *vertex_at(const Hem *hem, int node)
{
    return &g_array_index(hem->vertices, Vertex, node);
}

static int *node_at(const Hem *hem, int i, int j)
{
    return &hem->nodes[i * (hem->tile->lattice->steps[BT_V] + 1) + j];
}

static BtSquareSpot spot_at(double s, double t)
{
    return (BtSquareSpot){(int)(s * BT_SQUARE_SIDE + 0.5), (int)(t * BT_SQUARE_SIDE + 0.5)};
}

static BtVec2 fractions_of(const Hem *hem, int node)
{
    BtSquareSpot spot = hem->mesh->nodes[node].spot;
    return bt_vec2((double)spot.x / BT_SQUARE_SIDE, (double)spot.y / BT_SQUARE_SIDE);
}

/* Gives a node of the mesh its stitch, unless it has one. */
static int dress(Hem *hem, int node, int place)
{
    if (node >= (int)hem->vertices->len)
        g_array_set_size(hem->vertices, node + 1);
    if (!vertex_at(hem, node)->dressed) {
        BtVec2 at = fractions_of(hem, node);
        BtPatchSample sample = bt_patch_sample(hem->tile->patch, at.x, at.y);
        *vertex_at(hem, node) =
            (Vertex){true, bt_tile_add_stitch(hem->tile, &sample, at.x, at.y, place), place, sample.point};
    }
    return node;
}

static int add_pin(Hem *hem, const BtPin *pin, int near)
{
    double at[2];
    for (int d = BT_U; d <= BT_V; d++) {
        BtInterval domain = hem->tile->patch->domain[d];
        at[d] = CLAMP((pin->at[d] - domain.min) / bt_interval_width(domain), 0, 1);
    }
    return dress(hem, bt_triangulation_add(hem->mesh, spot_at(at[BT_U], at[BT_V]), near), pin->place);
}

/* In order along a line, each would undo the triangles of the last. So every other one goes first, and of
 * those likewise. `nodes` gets the mesh's. */
static void add_pins(Hem *hem, const BtPin *pins, int count, int *nodes)
{
    nodes[0] = add_pin(hem, pins, 0);
    for (int stride = 1 << g_bit_storage(count); stride > 0; stride /= 2)
        for (int i = stride; i < count; i += 2 * stride)
            nodes[i] = add_pin(hem, &pins[i], nodes[i - stride]);
}

static BtVec3 in_cells(const BtTile *tile, const BtPin *pin)
{
    return bt_vec3(bt_tiling_cells_to(tile->tiling, tile->index, BT_U, pin->at[BT_U]),
                   bt_tiling_cells_to(tile->tiling, tile->index, BT_V, pin->at[BT_V]), 0);
}

static void make_way(Hem *hem, const BtBorderStep *step)
{
    const BtTile *tile = hem->tile;
    const int *steps = tile->lattice->steps;
    const BtVec3 ends[] = {in_cells(tile, &step->ends[0]), in_cells(tile, &step->ends[1])};
    BtBox box = bt_box_of_points(ends, 2);
    for (int i = (int)(box.min.x - MARGIN); i <= box.max.x + MARGIN && i < steps[BT_U]; i++) {
        for (int j = (int)(box.min.y - MARGIN); j <= box.max.y + MARGIN && j < steps[BT_V]; j++) {
            *bt_tile_cell(tile, i, j) = BT_CELL_HEM;
            if (bt_distance_to_chord(bt_vec3(i, j, 0), ends[0], ends[1]) < MARGIN)
                *node_at(hem, i, j) = -1;
        }
    }
}

static bool is_hem(const BtTile *tile, int i, int j)
{
    return *bt_tile_cell(tile, i, j) == BT_CELL_HEM;
}

static void add_lattice_nodes(Hem *hem)
{
    const BtTile *tile = hem->tile;
    const BtLattice *lattice = tile->lattice;
    for (int i = 0; i < lattice->steps[BT_U]; i++)
        *bt_tile_cell(tile, i, 0) = *bt_tile_cell(tile, i, lattice->steps[BT_V] - 1) = BT_CELL_HEM;
    for (int j = 0; j < lattice->steps[BT_V]; j++)
        *bt_tile_cell(tile, 0, j) = *bt_tile_cell(tile, lattice->steps[BT_U] - 1, j) = BT_CELL_HEM;
    for (int i = 1, last = 0; i < lattice->steps[BT_U]; i++) {
        for (int j = 1; j < lattice->steps[BT_V]; j++) {
            if (*node_at(hem, i, j) < 0 || !(is_hem(tile, i, j) || is_hem(tile, i - 1, j) ||
                                             is_hem(tile, i, j - 1) || is_hem(tile, i - 1, j - 1)))
                continue;
            int above = *node_at(hem, i - 1, j);
            last = bt_triangulation_add(hem->mesh, spot_at(lattice->lines[BT_U][i], lattice->lines[BT_V][j]),
                                        above > 0 ? above : last);
            *node_at(hem, i, j) = last;
            if (last < (int)hem->vertices->len)
                continue;
            guint32 stitch = bt_tile_node(tile, i, j);
            int place = (int)g_array_index(tile->sewing->stitches, BtStitch, stitch).place;
            Vertex vertex = {true, stitch, -1,
                             bt_vec3_sub(bt_sewing_place(tile->sewing, place), tile->origin)};
            g_array_append_val(hem->vertices, vertex);
        }
    }
}

static void fix_clear_cells(Hem *hem)
{
    const BtTile *tile = hem->tile;
    for (int i = 1; i < tile->lattice->steps[BT_U]; i++) {
        for (int j = 1; j < tile->lattice->steps[BT_V]; j++) {
            if (is_hem(tile, i, j) != is_hem(tile, i, j - 1))
                bt_triangulation_fix(hem->mesh, *node_at(hem, i, j), *node_at(hem, i + 1, j), false);
            if (is_hem(tile, i, j) != is_hem(tile, i - 1, j))
                bt_triangulation_fix(hem->mesh, *node_at(hem, i, j), *node_at(hem, i, j + 1), false);
        }
    }
}

/* Makes `inside` mean kept: that is the side which most of the borders have on their left. */
static void find_kept(Hem *hem, const int *ends, int n_steps)
{
    BtTriangulation *mesh = hem->mesh;
    double votes = 0;
    for (int i = 0; i < n_steps; i++) {
        int edge = bt_triangulation_find(mesh, ends[2 * i], ends[2 * i + 1]);
        double length = bt_vec2_distance(fractions_of(hem, ends[2 * i]), fractions_of(hem, ends[2 * i + 1]));
        if (edge >= 0)
            votes += mesh->facets[edge / 3].inside ? length : -length;
    }
    for (int i = 0; votes <= 0 && i < mesh->n_facets; i++)
        mesh->facets[i].inside = !mesh->facets[i].inside;
}

/* The clear cells learn from the triangles over them whether they are kept, and take their place. */
static void yield_clear_cells(Hem *hem)
{
    const BtTile *tile = hem->tile;
    const BtLattice *lattice = tile->lattice;
    BtTriangulation *mesh = hem->mesh;
    for (int i = 1; i < lattice->steps[BT_U]; i++) {
        bool kept = false;
        for (int j = 1; j < lattice->steps[BT_V]; j++) {
            if (is_hem(tile, i, j))
                continue;
            if (is_hem(tile, i, j - 1)) {
                int edge = bt_triangulation_find(mesh, *node_at(hem, i, j), *node_at(hem, i + 1, j));
                kept = edge >= 0 && mesh->facets[edge / 3].inside;
            }
            *bt_tile_cell(tile, i, j) = kept ? BT_CELL_KEPT : BT_CELL_CLEAR;
        }
    }
    for (int facet = 0; facet < mesh->n_facets; facet++) {
        BtVec2 sum = {0};
        for (int k = 0; k < 3; k++)
            sum = bt_vec2_add(sum, fractions_of(hem, mesh->edges[3 * facet + k].from));
        mesh->facets[facet].inside &=
            is_hem(tile, bt_find_interval(lattice->lines[BT_U], lattice->steps[BT_U], sum.x / 3),
                   bt_find_interval(lattice->lines[BT_V], lattice->steps[BT_V], sum.y / 3));
    }
}

static bool is_free(const BtTriangulation *mesh, int edge)
{
    return !mesh->edges[edge].fixed && mesh->edges[edge].twin >= 0;
}

static bool split(Hem *hem, int edge)
{
    int node = bt_triangulation_split(hem->mesh, edge);
    return node >= 0 && dress(hem, node, -1) >= 0;
}

/* Whether the edge's triangle has its third corner on the edge, as along a border that is straight in space.
 */
static bool is_sliver(const Hem *hem, int edge)
{
    const BtHalfEdge *edges = hem->mesh->edges;
    const Vertex *from = vertex_at(hem, edges[edge].from),
                 *to = vertex_at(hem, edges[bt_edge_next(edge)].from);
    const Vertex *apex = vertex_at(hem, edges[bt_edge_previous(edge)].from);
    double near = hem->tile->sewing->joins->tolerance;
    double room = fmin(bt_vec3_distance(apex->point, from->point), bt_vec3_distance(apex->point, to->point));
    return room > near && bt_distance_to_chord(apex->point, from->point, to->point) < fmin(near, 1e-5 * room);
}

/* Whether two corners of the edge's triangle are one place, so that the edge will take a border's stead. */
static bool becomes_border(const Hem *hem, int edge)
{
    const BtHalfEdge *edges = hem->mesh->edges;
    int next = bt_edge_next(edge), previous = bt_edge_previous(edge);
    int apex = vertex_at(hem, edges[previous].from)->place;
    return (apex == vertex_at(hem, edges[edge].from)->place && !is_free(hem->mesh, next)) ||
           (apex == vertex_at(hem, edges[next].from)->place && !is_free(hem->mesh, previous));
}

/* An edge straight across from one border vertex to another is split if some face has it already. */
static void split_shortcuts(Hem *hem)
{
    BtTriangulation *mesh = hem->mesh;
    g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(int));
    for (int edge = 0; edge < 3 * mesh->n_facets; edge++) {
        int twin = mesh->edges[edge].twin;
        if (twin < edge || !is_free(mesh, edge) || !mesh->facets[edge / 3].inside)
            continue;
        const int nodes[] = {mesh->edges[edge].from, mesh->edges[twin].from};
        int a = vertex_at(hem, nodes[0])->place, b = vertex_at(hem, nodes[1])->place;
        if (a >= 0 && b >= 0 && a != b && !becomes_border(hem, edge) && !becomes_border(hem, twin) &&
            (is_sliver(hem, edge) || is_sliver(hem, twin) || !bt_sewing_link(hem->tile->sewing, a, b)))
            g_array_append_vals(ends, nodes, 2);
    }
    for (guint i = 0; i < ends->len; i += 2) {
        int edge = bt_triangulation_find(mesh, g_array_index(ends, int, i), g_array_index(ends, int, i + 1));
        if (edge >= 0)
            split(hem, edge);
    }
}

/* Along the normal, since sliding within the surface is no deviation. */
static double sag_of(const Hem *hem, int edge)
{
    int from = hem->mesh->edges[edge].from, to = hem->mesh->edges[bt_edge_next(edge)].from;
    BtVec2 middle = bt_vec2_lerp(fractions_of(hem, from), fractions_of(hem, to), 0.5);
    BtPatchSample sample = bt_patch_sample(hem->tile->patch, middle.x, middle.y);
    BtVec3 a = vertex_at(hem, from)->point, b = vertex_at(hem, to)->point;
    BtVec3 normal = bt_vec3_unit(bt_vec3_cross(sample.ds, sample.dt));
    return fabs(bt_vec3_dot(bt_vec3_sub(bt_vec3_lerp(a, b, 0.5), sample.point), normal));
}

/* True if it had to split one of the triangle's edges. */
static bool refine_facet(Hem *hem, int facet, bool may_split)
{
    BtSewing *sewing = hem->tile->sewing;
    double sags[3], worst_sag = WORTH * sewing->tolerance;
    int worst = -1;
    for (int k = 0; k < 3; k++) {
        sags[k] = sag_of(hem, 3 * facet + k);
        if (is_free(hem->mesh, 3 * facet + k) && sags[k] > worst_sag) {
            worst = 3 * facet + k;
            worst_sag = sags[k];
        }
    }
    double deviation = bt_triangle_bulge(sags[0], sags[1], sags[2]);
    if (may_split && deviation > ACCEPT * sewing->tolerance && worst >= 0 && split(hem, worst))
        return true;
    sewing->deviation = fmax(sewing->deviation, deviation);
    return false;
}

static void refine(Hem *hem)
{
    BtTriangulation *mesh = hem->mesh;
    int most = MAX_GROWTH * (mesh->n_nodes + MAX_GROWTH);
    for (bool changed = true; changed;) {
        changed = false;
        for (int facet = 0; facet < mesh->n_facets; facet++) {
            if (!mesh->facets[facet].fresh || !mesh->facets[facet].inside)
                continue;
            mesh->facets[facet].fresh = false;
            changed |= refine_facet(hem, facet, mesh->n_nodes < most);
        }
    }
}

/* In cells, but a tile of one cell by its true shape. */
static BtVec2 proportions(const BtTile *tile)
{
    const int *steps = tile->lattice->steps;
    if (steps[BT_U] > 1 || steps[BT_V] > 1)
        return bt_vec2(steps[BT_U], steps[BT_V]);
    BtPatchSample middle = bt_patch_sample(tile->patch, 0.5, 0.5);
    double ratio = bt_vec3_length(middle.ds) / bt_vec3_length(middle.dt);
    return bt_vec2(fmin(fmax(ratio, 1e-4), 1e4), 1);
}

void bt_hem_sew(const BtTile *tile, const GArray *pins, const GArray *steps, BtTriangulation *mesh)
{
    const int *counts = tile->lattice->steps;
    g_autoptr(GArray) vertices = g_array_new(FALSE, TRUE, sizeof(Vertex));
    g_autofree int *nodes = g_new0(int, (gsize)(counts[BT_U] + 1) * (counts[BT_V] + 1));
    Hem hem = {tile, mesh, vertices, nodes};
    bt_triangulation_start(mesh, proportions(tile));

    int n_steps = steps ? (int)steps->len : 0;
    g_autofree int *ends = g_new0(int, MAX(2 * (guint)n_steps, pins->len));
    g_autofree BtPin *step_pins = g_new0(BtPin, 2 * (gsize)n_steps + 1);
    add_pins(&hem, (const BtPin *)pins->data, (int)pins->len, ends);
    for (int i = 0; i < 2 * n_steps; i++)
        step_pins[i] = g_array_index(steps, BtBorderStep, i / 2).ends[i % 2];
    if (n_steps > 0)
        add_pins(&hem, step_pins, 2 * n_steps, ends);
    for (int i = 0; i < n_steps; i++)
        make_way(&hem, &g_array_index(steps, BtBorderStep, i));
    add_lattice_nodes(&hem);

    fix_clear_cells(&hem);
    for (int i = 0; i < n_steps; i++)
        bt_triangulation_fix(mesh, ends[2 * i], ends[2 * i + 1], true);
    bt_triangulation_settle(mesh);
    find_kept(&hem, ends, n_steps);
    yield_clear_cells(&hem);
    split_shortcuts(&hem);
    refine(&hem);
    for (int facet = 0; facet < mesh->n_facets; facet++) {
        const BtHalfEdge *edges = &mesh->edges[3 * facet];
        if (mesh->facets[facet].inside)
            bt_tile_add_triangle(tile, vertex_at(&hem, edges[0].from)->stitch,
                                 vertex_at(&hem, edges[1].from)->stitch,
                                 vertex_at(&hem, edges[2].from)->stitch);
    }
}
