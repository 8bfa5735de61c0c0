#include "paint/facets.h"

#include "raster/clip.h"

typedef struct {
    BtFacets *facets;
    const BtProjection *projection;
    double near; /* the least depth that shows */
    guint32 block;
    BtVec3 origin; /* of the block's vertices */
} Projector;

static BtVec3 point_of(const Projector *projector, const BtBlockVertex *vertex)
{
    return bt_vec3_add(projector->origin, bt_vec3_of_floats(vertex->position));
}

static double depth_of(const Projector *projector, guint32 vertex)
{
    return bt_projection_depth(
        projector->projection,
        point_of(projector, &g_array_index(projector->facets->vertices, BtFacetVertex, vertex).own));
}

static guint32 add_vertex(const Projector *projector, const BtBlockVertex *own, BtVec3 point)
{
    BtVec2 pixel = {0, 0};
    bt_projection_to_pixel(projector->projection, point, &pixel);
    BtFacetVertex vertex = {
        {pixel.x, pixel.y,
         bt_remoteness(projector->projection, bt_projection_depth(projector->projection, point))},
        *own};
    g_array_append_val(projector->facets->vertices, vertex);
    return projector->facets->vertices->len - 1;
}

static void blend(float *values, const float *toward, int count, double share)
{
    for (int i = 0; i < count; i++)
        values[i] += (float)((toward[i] - values[i]) * share);
}

/* Where the edge from a vertex that shows to one that is too near is cut off. */
static guint32 add_cut(const Projector *projector, guint32 shown, guint32 lost)
{
    const BtFacetVertex *vertices = (const BtFacetVertex *)projector->facets->vertices->data;
    BtBlockVertex own = vertices[shown].own, other = vertices[lost].own;
    double share = (depth_of(projector, shown) - projector->near) /
                   (depth_of(projector, shown) - depth_of(projector, lost));
    BtVec3 point = bt_vec3_lerp(point_of(projector, &own), point_of(projector, &other), share);
    blend(own.position, other.position, 3, share);
    blend(own.normal, other.normal, 3, share);
    blend(own.uv, other.uv, 2, share);
    return add_vertex(projector, &own, point);
}

static void add_facet(const Projector *projector, guint32 a, guint32 b, guint32 c)
{
    BtFacet facet = {{a, b, c}, projector->block};
    BtRect picture = {.max = {projector->projection->width, projector->projection->height}};
    unsigned outside = ~0U;
    for (int k = 0; k < 3; k++) {
        BtVec3 screen = g_array_index(projector->facets->vertices, BtFacetVertex, facet.corners[k]).screen;
        outside &= bt_region_code(picture, bt_vec2(screen.x, screen.y));
    }
    if (!outside)
        g_array_append_val(projector->facets->facets, facet);
}

static void add_triangle(const Projector *projector, const guint32 corners[3])
{
    bool shows[3];
    for (int k = 0; k < 3; k++)
        shows[k] = depth_of(projector, corners[k]) >= projector->near;
    guint32 kept[4];
    int count = 0;
    for (int k = 0, next = 1; k < 3; k++, next = (k + 1) % 3) {
        if (shows[k])
            kept[count++] = corners[k];
        if (shows[k] != shows[next])
            kept[count++] = shows[k] ? add_cut(projector, corners[k], corners[next])
                                     : add_cut(projector, corners[next], corners[k]);
    }
    for (int k = 2; k < count; k++)
        add_facet(projector, kept[0], kept[k - 1], kept[k]);
}

static void add_block(const Projector *projector, const GArray *vertices, const GArray *indices)
{
    guint32 first = projector->facets->vertices->len;
    for (guint i = 0; i < vertices->len; i++) {
        const BtBlockVertex *vertex = &g_array_index(vertices, BtBlockVertex, i);
        add_vertex(projector, vertex, point_of(projector, vertex));
    }
    for (guint i = 0; i < indices->len; i += 3) {
        const guint32 *own = &g_array_index(indices, guint32, i);
        add_triangle(projector, (const guint32[]){first + own[0], first + own[1], first + own[2]});
    }
}

static double depth_sum(const Projector *projector, const BtFacet *facet)
{
    double sum = 0;
    for (int k = 0; k < 3; k++)
        sum += bt_remoteness(
            projector->projection,
            g_array_index(projector->facets->vertices, BtFacetVertex, facet->corners[k]).screen.z);
    return sum;
}

static int farther_first(gconstpointer a, gconstpointer b, gpointer projector)
{
    double first = depth_sum(projector, a), second = depth_sum(projector, b);
    return (first < second) - (first > second);
}

static void sort_into_bands(BtFacets *facets, double height)
{
    for (int top = 0; top < height; top += BT_BAND_ROWS)
        g_ptr_array_add(facets->bands, g_array_new(FALSE, FALSE, sizeof(int)));
    for (int i = 0; i < (int)facets->facets->len; i++) {
        BtVec3 corners[3];
        bt_facet_corners(facets, i, corners);
        double top = fmin(fmin(corners[0].y, corners[1].y), corners[2].y),
               bottom = fmax(fmax(corners[0].y, corners[1].y), corners[2].y);
        for (guint band = (guint)(fmax(top, 0) / BT_BAND_ROWS);
             band < facets->bands->len && band <= bottom / BT_BAND_ROWS; band++)
            g_array_append_val(facets->bands->pdata[band], i);
    }
}

BtFacets bt_facets(const BtFramePass *pass, bool sorted)
{
    BtFacets facets = {g_array_new(FALSE, FALSE, sizeof(BtFacetVertex)),
                       g_array_new(FALSE, FALSE, sizeof(BtFacet)),
                       g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    const BtProjection *projection = &pass->frame->projection;
    Projector projector = {&facets, projection, projection->parallel ? -INFINITY : -1 / pass->range.min};
    g_autoptr(BtMeanNormals) normals =
        pass->frame->display.averaged ? bt_mean_normals_new(pass->blocks) : NULL;
    for (; projector.block < pass->blocks->len; projector.block++) {
        const BtMeshBlock *block = pass->blocks->pdata[projector.block];
        g_autoptr(GArray) vertices = g_array_new(FALSE, FALSE, sizeof(BtBlockVertex));
        g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(guint32));
        bt_block_vertices(block, &pass->frame->display, normals, vertices, indices);
        projector.origin = bt_box_center(block->hull);
        add_block(&projector, vertices, indices);
    }
    if (sorted)
        g_array_sort_with_data(facets.facets, farther_first, &projector);
    sort_into_bands(&facets, projection->height);
    return facets;
}

void bt_facets_clear(BtFacets *facets)
{
    g_clear_pointer(&facets->vertices, g_array_unref);
    g_clear_pointer(&facets->facets, g_array_unref);
    g_clear_pointer(&facets->bands, g_ptr_array_unref);
}
