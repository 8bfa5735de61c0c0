#include "paint/gl-planes.h"

#include "paint/gl-program.h"

#define MAX_CORNERS 8
/* The share of the depth range at each end that keeps a plane clear of OpenGL's own clipping. */
#define GUARD (1.0 / 256)

typedef struct {
    int count;
    BtVec2 corners[MAX_CORNERS];
} Polygon;

void bt_gl_planes_init(BtGlPlanes *planes)
{
    glGenVertexArrays(1, &planes->array);
    glGenBuffers(1, &planes->vertices);
    glBindVertexArray(planes->array);
    glBindBuffer(GL_ARRAY_BUFFER, planes->vertices);
    bt_gl_attribute(BT_GL_POSITION, 4, GL_FLOAT, 0, 0);
}

void bt_gl_planes_clear(BtGlPlanes *planes)
{
    glDeleteVertexArrays(1, &planes->array);
    glDeleteBuffers(1, &planes->vertices);
}

/* Cuts off and returns the part of `rest` that is less remote than `limit`. */
static Polygon cut_nearer(Polygon *rest, const BtDepthRamp *ramp, double limit)
{
    Polygon nearer = {0}, farther = {0};
    for (int i = 0; i < rest->count; i++) {
        BtVec2 from = rest->corners[i], to = rest->corners[(i + 1) % rest->count];
        double start = bt_depth_ramp_at(ramp, from) - limit, end = bt_depth_ramp_at(ramp, to) - limit;
        Polygon *side = start < 0 ? &nearer : &farther;
        side->corners[side->count++] = from;
        if ((start < 0) != (end < 0))
            nearer.corners[nearer.count++] = farther.corners[farther.count++] =
                bt_vec2_lerp(from, to, start / (start - end));
    }
    *rest = farther;
    return nearer;
}

static void draw_polygon(const Polygon *polygon, const BtProjection *projection, const BtDepthRamp *ramp)
{
    if (polygon->count == 0)
        return;
    BtProjection from_eye = *projection;
    from_eye.eye = bt_vec3(0, 0, 0);
    float vertices[MAX_CORNERS][4];
    for (int i = 0; i < polygon->count; i++) {
        double remoteness = bt_depth_ramp_at(ramp, polygon->corners[i]);
        BtVec3 point =
            bt_projection_from_pixel(&from_eye, polygon->corners[i], projection->parallel ? remoteness : 1);
        for (int axis = 0; axis < 3; axis++)
            vertices[i][axis] = (float)bt_vec3_get(point, axis);
        vertices[i][3] = projection->parallel ? 1 : (float)-remoteness;
    }
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(polygon->count * sizeof vertices[0]), vertices,
                 GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLE_FAN, 0, polygon->count);
}

void bt_gl_planes_draw(const BtGlPlanes *planes, BtGlLighting *lighting, const BtFramePass *pass,
                       const BtSeenPlane *plane)
{
    const BtProjection *projection = &pass->frame->projection;
    BtVec3 normal = plane->shape->normal;
    BtVec3 sight =
        projection->parallel ? projection->ahead : bt_vec3_sub(plane->shape->origin, projection->eye);
    if (bt_vec3_dot(normal, sight) > 0)
        normal = bt_vec3_scale(normal, -1);
    glBindVertexArray(planes->array);
    glBindBuffer(GL_ARRAY_BUFFER, planes->vertices);
    glVertexAttrib3f(BT_GL_NORMAL, (float)normal.x, (float)normal.y, (float)normal.z);
    glVertexAttrib4f(BT_GL_OFFSET, 0, 0, 0, 1);
    glVertexAttrib4f(BT_GL_CLIP_OFFSET, 0, 0, 0, 0);

    BtRegion tile = pass->frustum.region;
    double right = tile.x + tile.width, bottom = tile.y + tile.height;
    Polygon rest = {4, {{tile.x, tile.y}, {tile.x, bottom}, {right, bottom}, {right, tile.y}}};

    /* What lies outside the depth range is before or behind every surface, and is drawn at that end of it. */
    Polygon before = cut_nearer(&rest, &plane->ramp, bt_interval_at(pass->range, GUARD));
    bt_gl_lighting_set_flat_depth(lighting, pass, GUARD);
    draw_polygon(&before, projection, &plane->ramp);

    Polygon within =
        cut_nearer(&rest, &plane->ramp, projection->parallel ? bt_interval_at(pass->range, 1 - GUARD) : 0);
    bt_gl_lighting_set_true_depth(lighting, pass);
    draw_polygon(&within, projection, &plane->ramp);

    if (projection->parallel) {
        bt_gl_lighting_set_flat_depth(lighting, pass, 1 - GUARD);
        draw_polygon(&rest, projection, &plane->ramp);
    }
}
