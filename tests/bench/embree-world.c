#include "bench/embree-world.h"

extern const BtFollowerClass bt_follower_class_embree_portable, bt_follower_class_embree_avx2,
    bt_follower_class_embree_avx512;

const BtFollowerClass *bt_embree_follower(BtVectors vectors)
{
    const BtFollowerClass *const classes[] = {
        &bt_follower_class_embree_portable, &bt_follower_class_embree_avx2, &bt_follower_class_embree_avx512};
    return classes[vectors];
}

static void store(float *to, BtVec3 value)
{
    for (int axis = 0; axis < 3; axis++)
        to[axis] = (float)bt_vec3_get(value, axis);
}

static void mesh_patch(const BtShape *shape, const BtPatch *patch, BtVec3 eye, int steps, float *points,
                       float *normals)
{
    for (int i = 0; i <= steps; i++) {
        for (int j = 0; j <= steps; j++, points += 3, normals += 3) {
            double u = bt_interval_at(patch->domain[BT_U], (double)i / steps),
                   v = bt_interval_at(patch->domain[BT_V], (double)j / steps);
            store(points, bt_vec3_sub(bt_surface_point(shape->surface, u, v), eye));
            store(normals, bt_vec3_scale(bt_surface_normal(shape->surface, u, v), shape->flipped ? -1 : 1));
        }
    }
}

BtEmbreeWorld bt_embree_world_new(const BtWorld *world, BtVec3 eye, int steps)
{
    int side = steps + 1, n_vertices = world->n_patches * side * side;
    BtEmbreeWorld embree = {*world, rtcNewDevice("threads=1"), .normals = g_new(float, 3 * n_vertices),
                            .n_triangles = world->n_patches * 2 * steps * steps};
    RTCGeometry mesh = rtcNewGeometry(embree.device, RTC_GEOMETRY_TYPE_TRIANGLE);
    float *points = rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                            3 * sizeof *points, n_vertices);
    guint32 *corners = rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                               3 * sizeof *corners, embree.n_triangles);
    embree.corners = corners;
    for (int shape = 0, first = 0; shape < world->n_shapes; shape++) {
        const BtShapeTree *tree = world->shape_trees[shape];
        const BtBody *body = &world->bodies[shape];
        for (int patch = 0; tree && patch < tree->n_patches; patch++, first += side * side) {
            embree.look = body->look;
            embree.transparency = (float)body->material->transparency;
            mesh_patch(body->shape, tree->patches[patch]->patch, eye, steps, points + 3 * first,
                       embree.normals + 3 * first);
            for (int cell = 0; cell < steps * steps; cell++, corners += 6) {
                guint32 a = first + cell / steps * side + cell % steps, b = a + side;
                memcpy(corners, (guint32[]){a, b, b + 1, a, b + 1, a + 1}, 6 * sizeof *corners);
            }
        }
    }
    rtcCommitGeometry(mesh);
    embree.scene = rtcNewScene(embree.device);
    if (embree.transparency > 0)
        rtcSetSceneFlags(embree.scene, RTC_SCENE_FLAG_CONTEXT_FILTER_FUNCTION);
    rtcAttachGeometry(embree.scene, mesh);
    rtcReleaseGeometry(mesh);
    rtcCommitScene(embree.scene);
    return embree;
}

void bt_embree_world_clear(BtEmbreeWorld *embree)
{
    rtcReleaseScene(embree->scene);
    rtcReleaseDevice(embree->device);
    g_free(embree->normals);
}
