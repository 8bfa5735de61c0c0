#include "model/measures.h"

#include "geom/measure.h"
#include "geom/number.h"
#include "model/skin.h"

/* Of a solid's size. */
#define DOUBT 1e-7

BtMeasures bt_scene_measure(const BtScene *scene, const bool *chosen)
{
    g_autoptr(BtSkin) skin = bt_skin_new(scene, chosen);
    const BtJoins *joins = skin->joins;
    BtMeasures measures = {
        .n_surfaces = joins->n_faces, .n_open_edges = bt_joins_count_open(joins), .closed = skin->closed};
    for (int face = 0; face < joins->n_faces; face++)
        measures.area += bt_face_area(&joins->faces[face]);
    if (skin->closed)
        measures.solid = bt_joins_solid(joins, skin->flipped);
    for (int i = 0; i < scene->n_items; i++) {
        const BtResult *result = scene->items[i].result;
        for (int k = 0; k < result->n_shapes && (chosen ? chosen[i] : !scene->items[i].hidden); k++) {
            if (result->shapes[k].kind == BT_SHAPE_CURVE) {
                measures.n_curves++;
                measures.length += bt_curve_length(result->shapes[k].curve);
            }
        }
    }
    return measures;
}

char *bt_measures_centroid_text(const BtMeasures *measures, int digits)
{
    BtNumberText parts[3];
    for (int axis = 0; axis < 3; axis++) {
        double at = bt_vec3_get(measures->solid.centroid, axis);
        parts[axis] = bt_number_rounded(fabs(at) < DOUBT * sqrt(measures->area) ? 0 : at, digits);
    }
    return g_strjoin(", ", parts[0].text, parts[1].text, parts[2].text, NULL);
}
