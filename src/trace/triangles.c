#include "trace/triangles.h"

/* Triangles that follow each other were cut from the same one, so they lie together. */
#define RUN 4
/* Each triangle reaches this part of itself past its edges, so that no ray slips between two. */
#define OVERLAP 1e-6

static const guint32 *run_end(const BtMesh *mesh, const guint32 *corners)
{
    return corners + MIN(3 * RUN, mesh->indices + 3 * mesh->n_triangles - corners);
}

BtTree bt_triangles_build(const BtMesh *mesh)
{
    int count = (mesh->n_triangles + RUN - 1) / RUN;
    g_autofree BtBranch *branches = g_new(BtBranch, count);
    for (int i = 0; i < count; i++) {
        const guint32 *corners = &mesh->indices[3 * RUN * i];
        BtBox box = bt_box_empty();
        for (const guint32 *corner = corners; corner < run_end(mesh, corners); corner++)
            box = bt_box_add(box, mesh->vertices[*corner].point);
        branches[i] = (BtBranch){bt_box_padded(box, OVERLAP * bt_box_size(box) + bt_rounding_at(box.max)),
                                 {BT_LINK_TRIANGLES, .corners = corners}};
    }
    return bt_tree_build(branches, count);
}

static void search_triangle(BtSearch *search, const guint32 *corners)
{
    const BtVertex *vertices = search->body->relief->vertices;
    const BtRay *ray = &search->probe.ray;
    BtVec3 origin = vertices[corners[0]].point, offset = bt_vec3_sub(origin, ray->origin);
    BtVec3 first = bt_vec3_sub(vertices[corners[1]].point, origin),
           second = bt_vec3_sub(vertices[corners[2]].point, origin);
    BtVec3 normal = bt_vec3_cross(first, second), across = bt_vec3_cross(offset, ray->direction);
    double inverse = 1 / bt_vec3_dot(normal, ray->direction);
    BtVec2 at = {bt_vec3_dot(second, across) * inverse, -bt_vec3_dot(first, across) * inverse};
    double inside = MIN(MIN(at.x, at.y), 1 - at.x - at.y), distance = bt_vec3_dot(offset, normal) * inverse;
    if (!(inside > -OVERLAP) || !bt_search_covers(search, distance))
        return;
    double rounding = bt_rounding_at(origin) + bt_rounding_at(ray->origin);
    bt_search_report(
        search,
        (BtRayHit){.distance = distance,
                   .normal = bt_vec3_scale(bt_vec3_unit(normal), search->body->shape->flipped ? -1 : 1),
                   .clearance =
                       64 * rounding + 4 * OVERLAP * (bt_vec3_length(first) + bt_vec3_length(second)),
                   .at = at,
                   .corners = corners},
        inside < OVERLAP);
}

void bt_search_triangles(BtSearch *search, const guint32 *corners)
{
    for (const guint32 *end = run_end(search->body->relief, corners); corners < end; corners += 3)
        search_triangle(search, corners);
}
