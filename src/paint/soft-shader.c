#include "paint/soft-shader.h"

#include "geom/srgb.h"
#include "raster/depth-buffer.h"
#include "shade/gauge.h"
#include "shade/lighting.h"
#include "shade/sky.h"

/* Near a silhouette an interpolated normal can lean away from the eye on a triangle that faces it, so the
 * triangle has this much say in which side is seen. */
#define FACING_BIAS 0.25
/* At the very outline all is mirrored, and the surface would melt into the sky. */
#define LEAST_FRESNEL_COSINE 0.2
#define WIRE_INK 0.85

typedef struct {
    int item;
    const BtShape *shape;
    const BtMaterial *material;
    const BtCoat *coat;
    BtSpot spot;
    double side;      /* 1 if the outside is seen, else −1 */
    const BtLit *lit; /* NULL to light it where it is */
    double gauged;    /* a curvature, as a part of the range */
} Fragment;

BtSoftShader bt_soft_shader(const BtFramePass *pass, const BtFacets *facets)
{
    return (BtSoftShader){pass, facets, bt_lighting_ambient(pass->frame->scene), .last.facet = -1};
}

static BtVec3 toward_eye(const BtProjection *projection, BtVec3 point)
{
    return projection->parallel ? bt_vec3_scale(projection->ahead, -1)
                                : bt_vec3_unit(bt_vec3_sub(projection->eye, point));
}

static BtLit light_at(const BtFramePass *pass, const BtMaterial *material, BtVec3 point, BtVec3 normal)
{
    const BtScene *scene = pass->frame->scene;
    BtVec3 view = toward_eye(&pass->frame->projection, point);
    bool is_glossy = !bt_vec3_equal(material->specular, bt_vec3(0, 0, 0));
    BtLit lit = {0};
    for (const BtLight *light = scene->lights; light < scene->lights + scene->n_lights; light++) {
        if (light->kind == BT_LIGHT_AMBIENT)
            continue;
        BtIncidence incidence = bt_lighting_incidence(light, point);
        double facing = bt_vec3_dot(normal, incidence.toward);
        if (facing > 0)
            lit.diffuse = bt_vec3_add_scaled(lit.diffuse, incidence.energy, facing);
        if (facing > 0 && is_glossy)
            lit.specular =
                bt_vec3_add_scaled(lit.specular, incidence.energy,
                                   bt_lighting_gloss(bt_lighting_alignment(scene->render.highlight, normal,
                                                                           incidence.toward, view),
                                                     material->shininess));
    }
    if (bt_sky_lights(pass->stage))
        lit.diffuse = bt_vec3_add(lit.diffuse, bt_sky_diffused(pass->stage, normal));

    double cosine = bt_vec3_dot(normal, view);
    if (material->fresnel)
        lit.fresnel = bt_lighting_fresnel(material, fmax(fabs(cosine), LEAST_FRESNEL_COSINE));
    if ((material->fresnel || material->reflectivity > 0) && scene->render.bounces > 0 &&
        scene->render.terms.reflection) {
        BtRay mirrored = {point, bt_vec3_sub(bt_vec3_scale(normal, 2 * cosine), view)};
        double spread = pass->frame->projection.parallel ? 0 : pass->frame->projection.pixel;
        lit.mirrored = bt_vec3_add(bt_sky_along(pass->stage, mirrored.direction, spread),
                                   bt_sky_lamps(scene, mirrored, INFINITY));
    }
    return lit;
}

static void tint(BtShade *shade, BtColor color)
{
    if (color.alpha > 0)
        *shade =
            (BtShade){bt_vec3_lerp(shade->color, bt_srgb_decode_color(bt_color_vector(color)), color.alpha),
                      shade->through * (1 - color.alpha)};
}

static BtShade shade_fragment(const BtSoftShader *shader, const Fragment *fragment)
{
    const BtFramePass *pass = shader->pass;
    const BtMaterial *material = fragment->material;
    const BtSpot *spot = &fragment->spot;
    if (pass->frame->display.channel == BT_CHANNEL_DEPTH) {
        double grey = bt_depth_grey(pass->depths, bt_projection_depth(&pass->frame->projection, spot->point));
        return (BtShade){{grey, grey, grey}};
    }
    const BtProjection *projection = &pass->frame->projection;
    if (bt_channel_is_gauge(pass->frame->display.channel))
        return (BtShade){fragment->shape->surface
                             ? bt_gauge_color(&pass->frame->display, projection, spot->normal,
                                              toward_eye(projection, spot->point), fragment->gauged)
                             : bt_srgb_decode_color(bt_vec3(BT_GAUGE_BLANK, BT_GAUGE_BLANK, BT_GAUGE_BLANK))};
    BtVec3 normal =
        bt_vec3_scale(fragment->coat ? bt_coat_normal(fragment->coat, spot) : spot->normal, fragment->side);
    if (pass->frame->display.channel == BT_CHANNEL_NORMAL)
        return (BtShade){bt_vec3_add_scaled(bt_vec3(0.5, 0.5, 0.5), normal, 0.5)};

    BtLit lit = fragment->lit ? *fragment->lit : light_at(pass, material, spot->point, normal);
    BtFinish finish =
        bt_lighting_finish(material, fragment->coat ? bt_coat_color(fragment->coat, spot) : material->diffuse,
                           &pass->frame->scene->render.terms);
    BtVec3 own =
        bt_vec3_add(bt_vec3_mul(finish.ambient, shader->ambient), bt_vec3_mul(finish.diffuse, lit.diffuse));
    own = bt_vec3_add(own, bt_vec3_mul(finish.specular, lit.specular));
    own = bt_vec3_add_scaled(own, bt_vec3_mul(finish.tint, lit.mirrored), material->reflectivity);
    BtShade shade = {bt_vec3_lerp(own, lit.mirrored, lit.fresnel),
                     bt_frame_pass_is_clear(pass, material) ? material->transparency * (1 - lit.fresnel) : 0};
    tint(&shade, bt_frame_pass_tint(pass, fragment->item));
    if (fragment->side < 0)
        tint(&shade, bt_frame_pass_inside_tint(pass, fragment->shape));
    return shade;
}

static Fragment fragment_new(const BtFramePass *pass, int item, const BtShape *shape)
{
    const BtMaterial *material = pass->frame->scene->items[item].material;
    return (Fragment){item, shape, material, bt_stage_coat(pass->stage, material)};
}

/* A facet's corners, ready to blend. */
typedef struct {
    BtVec3 screen[3], points[3], normals[3], places[3];
    bool corrects; /* for perspective */
} Corners;

static BtVec3 blend(const BtVec3 values[3], BtVec3 shares)
{
    return bt_vec3_add_scaled(bt_vec3_add_scaled(bt_vec3_scale(values[0], shares.x), values[1], shares.y),
                              values[2], shares.z);
}

static BtVec3 corrected(const Corners *corners, BtVec3 shares)
{
    return corners->corrects ? bt_triangle_shares_in_perspective(corners->screen, shares) : shares;
}

/* Those of the nearest place on the facet, or near enough. */
static BtVec3 confined(BtVec3 shares)
{
    BtVec3 kept = {MAX(shares.x, 0), MAX(shares.y, 0), MAX(shares.z, 0)};
    return bt_vec3_scale(kept, 1 / (kept.x + kept.y + kept.z));
}

/* From the points and places one pixel to the right and one down. */
static void place_on_facet(BtSpot *spot, const Corners *corners, BtVec2 center, BtVec3 shares)
{
    BtVec3 place = blend(corners->places, shares),
           here = corrected(corners, bt_triangle_shares(corners->screen, center));
    spot->uv = bt_vec2(place.x, place.y);
    BtVec3 steps[2];
    for (int i = 0; i < 2; i++) {
        BtVec3 change = bt_vec3_sub(
            corrected(corners, bt_triangle_shares(corners->screen, bt_vec2(center.x + !i, center.y + i))),
            here);
        spot->footprint[i] = blend(corners->points, change);
        steps[i] = blend(corners->places, change);
    }
    double area = bt_vec3_dot(bt_vec3_cross(spot->footprint[0], spot->footprint[1]), spot->normal);
    if (!isnormal(area)) {
        spot->footprint[0] = spot->footprint[1] = bt_vec3(0, 0, 0);
        return;
    }
    BtVec3 across = bt_vec3_scale(bt_vec3_cross(spot->footprint[1], spot->normal), 1 / area),
           down = bt_vec3_scale(bt_vec3_cross(spot->normal, spot->footprint[0]), 1 / area);
    spot->gradients[BT_U] = bt_vec3_add_scaled(bt_vec3_scale(across, steps[0].x), down, steps[1].x);
    spot->gradients[BT_V] = bt_vec3_add_scaled(bt_vec3_scale(across, steps[0].y), down, steps[1].y);
}

/* Lights the corners, or for flat shading the middle, and blends what they get. */
static BtLit blend_light(BtSoftShader *shader, int facet, int side, const BtMaterial *material,
                         const Corners *corners, BtVec3 origin, BtVec3 shares)
{
    bool flat = shader->pass->frame->display.shading == BT_SHADING_FLAT;
    BtLit *lit = shader->last.corners;
    for (int k = 0; k < (flat ? 1 : 3) && (shader->last.facet != facet || shader->last.side != side); k++) {
        BtVec3 at = flat ? bt_vec3(1.0 / 3, 1.0 / 3, 1.0 / 3) : bt_vec3_axis(k);
        lit[k] = light_at(shader->pass, material, bt_vec3_add(origin, blend(corners->points, at)),
                          bt_vec3_scale(bt_vec3_unit(blend(corners->normals, at)), side));
    }
    shader->last.facet = facet;
    shader->last.side = side;
    if (flat)
        return lit[0];
    return (BtLit){blend((const BtVec3[]){lit[0].diffuse, lit[1].diffuse, lit[2].diffuse}, shares),
                   blend((const BtVec3[]){lit[0].specular, lit[1].specular, lit[2].specular}, shares),
                   blend((const BtVec3[]){lit[0].mirrored, lit[1].mirrored, lit[2].mirrored}, shares),
                   bt_vec3_dot(bt_vec3(lit[0].fresnel, lit[1].fresnel, lit[2].fresnel), shares)};
}

static void draw_wire(BtShade *shade, const BtVec3 screen[3], BtVec3 shares, double width)
{
    double nearest = INFINITY, turn = fabs(bt_triangle_turn(screen));
    for (int k = 0; k < 3; k++) {
        BtVec3 edge = bt_vec3_sub(screen[(k + 1) % 3], screen[(k + 2) % 3]);
        nearest = fmin(nearest, bt_vec3_get(shares, k) * turn / hypot(edge.x, edge.y));
    }
    double grey = bt_vec3_dot(shade->color, bt_vec3(0.3, 0.6, 0.1)) + shade->through < 0.02 ? 0.4 : 0;
    tint(shade, (BtColor){grey, grey, grey, WIRE_INK * CLAMP(width / 2 + 0.5 - nearest, 0, 1)});
}

BtShade bt_soft_shade_facet(BtSoftShader *shader, int facet, BtVec2 center)
{
    const BtFrame *frame = shader->pass->frame;
    const BtMeshBlock *block =
        shader->pass->blocks->pdata[g_array_index(shader->facets->facets, BtFacet, facet).block];
    Corners corners;
    corners.corrects = !frame->projection.parallel && !frame->display.affine;
    for (int k = 0; k < 3; k++) {
        const BtFacetVertex *vertex = bt_facet_vertex(shader->facets, facet, k);
        corners.screen[k] = vertex->screen;
        corners.points[k] = bt_vec3_of_floats(vertex->own.position);
        corners.normals[k] = bt_vec3_of_floats(vertex->own.normal);
        corners.places[k] = bt_vec3(vertex->own.uv[0], vertex->own.uv[1], 0);
    }
    BtVec3 seen = confined(bt_triangle_shares(corners.screen, center)), shares = corrected(&corners, seen);
    BtVec3 origin = bt_box_center(block->hull), normal = blend(corners.normals, shares);

    Fragment fragment = fragment_new(shader->pass, block->item, block->shape);
    fragment.spot.point = bt_vec3_add(origin, blend(corners.points, shares));
    double facing = bt_vec3_dot(normal, toward_eye(&frame->projection, fragment.spot.point)) +
                    (bt_triangle_turn(corners.screen) < 0 ? FACING_BIAS : -FACING_BIAS);
    int side = facing < 0 ? -1 : 1, outward = block->shape->flipped ? -1 : 1;
    fragment.side = side * outward;
    fragment.gauged = blend(corners.places, shares).x;
    fragment.spot.normal = bt_vec3_scale(bt_vec3_unit(normal), outward);
    if (fragment.coat)
        place_on_facet(&fragment.spot, &corners, center, shares);
    BtLit lit;
    if (frame->display.shading != BT_SHADING_PHONG) {
        lit = blend_light(shader, facet, side, fragment.material, &corners, origin, shares);
        fragment.lit = &lit;
    }

    BtShade shade = shade_fragment(shader, &fragment);
    if (frame->display.wireframe)
        draw_wire(&shade, corners.screen, seen, frame->scale);
    return shade;
}

static BtVec3 point_on_plane(const BtProjection *projection, const BtSeenPlane *plane, BtVec2 pixel,
                             double fallback)
{
    double remoteness = bt_depth_ramp_at(&plane->ramp, pixel);
    return bt_projection_from_pixel(
        projection, pixel,
        bt_remoteness(projection, projection->parallel || remoteness < 0 ? remoteness : fallback));
}

BtShade bt_soft_shade_plane(const BtSoftShader *shader, const BtSeenPlane *plane, BtVec2 center,
                            double remoteness)
{
    const BtProjection *projection = &shader->pass->frame->projection;
    Fragment fragment = fragment_new(shader->pass, plane->item, plane->shape);
    BtSpot *spot = &fragment.spot;
    spot->point = point_on_plane(projection, plane, center, remoteness);
    spot->normal = plane->shape->normal;
    fragment.side = bt_vec3_dot(spot->normal, toward_eye(projection, spot->point)) < 0 ? -1 : 1;
    if (fragment.coat) {
        for (int i = 0; i < 2; i++)
            spot->footprint[i] = bt_vec3_sub(
                point_on_plane(projection, plane, bt_vec2(center.x + !i, center.y + i), remoteness / 2),
                spot->point);
        bt_spot_place_on_plane(spot, plane->shape, fragment.material->texture_size);
    }
    return shade_fragment(shader, &fragment);
}

BtVec3 bt_soft_shade_background(const BtSoftShader *shader, BtVec2 center)
{
    const BtFramePass *pass = shader->pass;
    const BtProjection *projection = &pass->frame->projection;
    bool has_environment = bt_sky_shows_environment(pass->stage);
    if (!bt_frame_pass_is_picture(pass))
        return bt_vec3(0, 0, 0);
    if (bt_frame_is_plate(pass->frame))
        return bt_srgb_decode_color(bt_vec3(BT_GAUGE_BACKGROUND, BT_GAUGE_BACKGROUND, BT_GAUGE_BACKGROUND));
    if (pass->frame->theme && !has_environment)
        return bt_srgb_decode_color(bt_frame_sky(pass->frame, center.y));
    BtVec3 color =
        bt_sky_behind(pass->stage, bt_projection_ray(projection, center).direction,
                      projection->parallel ? 0 : projection->pixel, 1 - center.y / projection->height);
    return has_environment ? bt_lighting_develop(&pass->frame->scene->render, color) : color;
}
