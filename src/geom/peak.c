#include "geom/peak.h"

#include "geom/pieces.h"

/* Only a level ridge that runs aslant needs this much work, in control points halved. Any point of the ridge
 * will do then, so the last splits follow the best piece alone. */
#define MAX_POINTS (1 << 17)
#define MIN_SPLITS 1000
#define LAST_SPLITS 100

typedef struct {
    BtVec3 up;
    double height, tolerance;
    double at[2];
    BtPieces pieces;
} Search;

static double height_of(const Search *search, BtVec4 point)
{
    return bt_vec3_dot(search->up, bt_vec4_xyz(point)) / point.w;
}

/* The most by which a row in `direction` rises above both of its ends. Raises `top` to the highest point. */
static double bulge(const Search *search, const BtPatch *patch, BtDirection direction, double *top)
{
    BtDirection other = bt_direction_other(direction);
    int stride = bt_patch_stride(patch, direction), degree = patch->degree[direction];
    double most = 0;
    for (int j = 0; j <= patch->degree[other]; j++) {
        const BtVec4 *row = patch->points + j * bt_patch_stride(patch, other);
        double ends = fmax(height_of(search, row[0]), height_of(search, row[degree * stride])),
               highest = ends;
        for (int i = 1; i < degree; i++) {
            double height = height_of(search, row[i * stride]);
            highest = MAX(highest, height);
        }
        most = MAX(most, highest - ends);
        *top = MAX(*top, highest);
    }
    return most;
}

static void try_corners(Search *search, const BtPatch *patch)
{
    for (int s = 0; s < 2; s++) {
        for (int t = 0; t < 2; t++) {
            int index = s * patch->degree[BT_U] * bt_patch_stride(patch, BT_U) + t * patch->degree[BT_V];
            double height = height_of(search, patch->points[index]);
            if (height > search->height) {
                search->height = height;
                search->at[BT_U] = bt_interval_at(patch->domain[BT_U], s);
                search->at[BT_V] = bt_interval_at(patch->domain[BT_V], t);
            }
        }
    }
}

/* Takes the patch. Halving only where it bulges keeps a ridge along u or v in one piece. */
static void consider(Search *search, BtPatch *patch)
{
    try_corners(search, patch);
    double top = -INFINITY, in_u = bulge(search, patch, BT_U, &top), in_v = bulge(search, patch, BT_V, &top);
    if (top > search->height + search->tolerance)
        bt_pieces_push(&search->pieces, (BtPiece){patch, top, in_u >= in_v ? BT_U : BT_V});
    else
        g_free(patch);
}

static bool is_settled(const Search *search)
{
    return search->pieces.count == 0 || search->pieces.heap[0].priority <= search->height + search->tolerance;
}

bool bt_patch_peak(const BtPatch *patch, BtVec3 up, double floor, double tolerance, double at[2])
{
    Search search = {up, floor, tolerance};
    consider(&search, bt_patch_copy(patch));
    int breadth = MAX(MIN_SPLITS, MAX_POINTS / bt_patch_n_points(patch));
    for (int splits = 0; splits < breadth + LAST_SPLITS && !is_settled(&search); splits++) {
        BtPatch *halves[2];
        bt_pieces_halve_first(&search.pieces, halves);
        if (splits >= breadth)
            bt_pieces_clear(&search.pieces);
        consider(&search, halves[0]);
        consider(&search, halves[1]);
    }
    bt_pieces_clear(&search.pieces);
    at[BT_U] = search.at[BT_U];
    at[BT_V] = search.at[BT_V];
    return search.height > floor;
}
