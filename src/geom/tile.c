#include "geom/tile.h"

#include "geom/hem.h"
#include "geom/sample.h"

/* So many rows of nodes are sampled at a time. */
#define BAND 16

static BtSite site_at(const BtTile *tile, double s, double t)
{
    const BtTiling *tiling = tile->tiling;
    return (BtSite){
        tiling->face.surface,
        {tiling->spans[BT_U][tile->index[BT_U]], tiling->spans[BT_V][tile->index[BT_V]]},
        {bt_interval_at(tile->patch->domain[BT_U], s), bt_interval_at(tile->patch->domain[BT_V], t)}};
}

static guint32 add_stitch(const BtTile *tile, int place, BtVec3 normal, const BtSite *site)
{
    BtStitch stitch = {
        place, bt_vec3_scale(normal, tile->flipped ? -1 : 1), {site->at[BT_U], site->at[BT_V]}};
    return g_array_append_val(tile->sewing->stitches, stitch)->len - 1;
}

guint32 bt_tile_add_stitch(const BtTile *tile, const BtPatchSample *sample, double s, double t, int place)
{
    BtSite site = site_at(tile, s, t);
    if (place < 0)
        place = bt_sewing_add_place(tile->sewing, bt_vec3_add(tile->origin, sample->point));
    return add_stitch(tile, place,
                      bt_site_normal_of_slopes(&site, sample->ds, sample->dt, tile->tiling->noise), &site);
}

static void wind(const BtTile *tile, guint32 *corners, guint32 a, guint32 b, guint32 c)
{
    corners[0] = a;
    corners[1] = tile->flipped ? c : b;
    corners[2] = tile->flipped ? b : c;
}

void bt_tile_add_triangle(const BtTile *tile, guint32 a, guint32 b, guint32 c)
{
    guint32 corners[3];
    wind(tile, corners, a, b, c);
    g_array_append_vals(tile->sewing->triangles, corners, 1);
}

static void add_nodes(BtTile *tile)
{
    const BtLattice *lattice = tile->lattice;
    tile->first_stitch = tile->sewing->stitches->len;
    if (MIN(lattice->steps[BT_U], lattice->steps[BT_V]) < 2)
        return;
    int rows = lattice->steps[BT_U] - 1, columns = lattice->steps[BT_V] - 1;
    g_autofree BtVec3 *points = g_new(BtVec3, BAND * columns), *normals = g_new(BtVec3, BAND * columns);
    BtGrid grid = {{NULL, lattice->lines[BT_V] + 1}, {0, columns},           columns, points, normals,
                   .origin = tile->origin,           .vectors = bt_vectors()};
    for (int first = 0; first < rows; first += BAND) {
        grid.lines[BT_U] = lattice->lines[BT_U] + 1 + first;
        grid.counts[BT_U] = MIN(BAND, rows - first);
        bt_patch_sample_grid(tile->patch, (BtSite[]){site_at(tile, 0, 0)}, &grid);
        for (int k = 0; k < grid.counts[BT_U] * columns; k++) {
            BtSite site = site_at(tile, grid.lines[BT_U][k / columns], grid.lines[BT_V][k % columns]);
            add_stitch(tile, bt_sewing_add_place(tile->sewing, points[k]), normals[k], &site);
        }
    }
}

static double square_distance(const BtTile *tile, guint32 a, guint32 b)
{
    const BtStitch *stitches = (const BtStitch *)tile->sewing->stitches->data;
    BtVec3 between = bt_vec3_sub(bt_sewing_place(tile->sewing, (int)stitches[a].place),
                                 bt_sewing_place(tile->sewing, (int)stitches[b].place));
    return bt_vec3_dot(between, between);
}

/* Along the diagonal that is clearly the shorter. */
static void cut_cell(const BtTile *tile, int i, int j)
{
    guint32 ring[] = {bt_tile_node(tile, i, j), bt_tile_node(tile, i + 1, j),
                      bt_tile_node(tile, i + 1, j + 1), bt_tile_node(tile, i, j + 1)};
    int first = square_distance(tile, ring[1], ring[3]) < 0.99 * square_distance(tile, ring[0], ring[2]);
    guint32 corners[6];
    wind(tile, corners, ring[first], ring[first + 1], ring[first + 2]);
    wind(tile, corners + 3, ring[first], ring[first + 2], ring[(first + 3) % 4]);
    g_array_append_vals(tile->sewing->triangles, corners, 2);
}

void bt_tile_mesh(BtTile *tile, const GArray *pins, const GArray *steps, BtTriangulation *scratch)
{
    const BtLattice *lattice = &tile->tiling->lattices[bt_tiling_index(tile->tiling, tile->index)];
    g_autofree BtPatch *patch = bt_tiling_patch(tile->tiling, tile->index, &tile->origin);
    g_autofree guint8 *cells = g_new0(guint8, (gsize)lattice->steps[BT_U] * lattice->steps[BT_V]);
    tile->lattice = lattice;
    tile->patch = patch;
    tile->cells = cells;
    add_nodes(tile);
    bt_hem_sew(tile, pins, steps, scratch);
    for (int i = 0; i < lattice->steps[BT_U]; i++)
        for (int j = 0; j < lattice->steps[BT_V]; j++)
            if (*bt_tile_cell(tile, i, j) == BT_CELL_KEPT)
                cut_cell(tile, i, j);
    tile->sewing->deviation = fmax(tile->sewing->deviation, lattice->deviation);
}
