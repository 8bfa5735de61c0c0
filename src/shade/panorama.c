#include "shade/panorama.h"

#include "image/bitmap.h"
#include "model/look.h"

BtVec2 bt_panorama_place(BtVec3 direction)
{
    return bt_vec2(0.5 + atan2(direction.x, direction.y) / (2 * G_PI),
                   0.5 + asin(CLAMP(direction.z, -1, 1)) / G_PI);
}

BtVec3 bt_panorama_direction(BtVec2 place)
{
    double longitude = 2 * G_PI * (place.x - 0.5), latitude = G_PI * (place.y - 0.5);
    return bt_vec3(sin(longitude) * cos(latitude), cos(longitude) * cos(latitude), sin(latitude));
}

BtVec3 bt_panorama_color(const BtTexture *panorama, BtVec3 direction, double spread)
{
    int height = panorama->levels->height;
    double rows = CLAMP(spread / G_PI * height, 1, height);
    BtVec2 place = bt_panorama_place(direction);
    /* The top does not go on at the bottom. */
    double margin = fmin(0.5, exp2(ceil(log2(rows))) / (2 * height));
    place.y = CLAMP(place.y, margin, 1 - margin);
    return bt_vec3_scale(bt_vec4_xyz(bt_texture_trilinear(panorama, place, log2(rows))), panorama->gain);
}

/* The faces as seen from within, in the order right, left, top, bottom, front, back. */
static const struct {
    BtVec3 ahead, up;
} faces[BT_N_CUBE_FACES] = {
    {{1, 0, 0}, {0, 0, 1}},  {{-1, 0, 0}, {0, 0, 1}}, {{0, 0, 1}, {0, -1, 0}},
    {{0, 0, -1}, {0, 1, 0}}, {{0, 1, 0}, {0, 0, 1}},  {{0, -1, 0}, {0, 0, 1}},
};

/* Where each face lies in its picture, in squares from the bottom left. */
typedef struct {
    int columns, rows;
    struct {
        int column, row;
        bool upside_down;
    } squares[BT_N_CUBE_FACES];
} Layout;

static const Layout separate = {1, 1}, unfolded[] = {
                                           {4, 3, {{2, 1}, {0, 1}, {1, 2}, {1, 0}, {1, 1}, {3, 1}}},
                                           {3, 4, {{2, 2}, {0, 2}, {1, 3}, {1, 1}, {1, 2}, {1, 0, true}}},
                                           {6, 1, {{0}, {1}, {2}, {3}, {4}, {5}}},
};

static BtVec4 cube_color(const BtTexture *const *pictures, const Layout *layout, double gain,
                         BtVec3 direction)
{
    int face = 0;
    for (int i = 1; i < BT_N_CUBE_FACES; i++)
        if (bt_vec3_dot(direction, faces[i].ahead) > bt_vec3_dot(direction, faces[face].ahead))
            face = i;
    const BtTexture *texture = pictures[layout == &separate ? face : 0];
    const BtTextureLevel *picture = texture->levels;
    double scale =
        (layout->squares[face].upside_down ? -0.5 : 0.5) / bt_vec3_dot(direction, faces[face].ahead);
    double x = scale * bt_vec3_dot(direction, bt_vec3_cross(faces[face].ahead, faces[face].up));
    double y = scale * bt_vec3_dot(direction, faces[face].up);
    /* Half a texel from the edge, nothing of the next square is mixed in. */
    BtVec2 reach = {0.5 - 0.5 * layout->columns / picture->width, 0.5 - 0.5 * layout->rows / picture->height};
    BtVec4 color = bt_texture_bilinear(
        picture, bt_vec2((layout->squares[face].column + 0.5 + CLAMP(x, -reach.x, reach.x)) / layout->columns,
                         (layout->squares[face].row + 0.5 + CLAMP(y, -reach.y, reach.y)) / layout->rows));
    return bt_vec4_add_scaled((BtVec4){0}, color, texture->gain / gain);
}

BtTexture *bt_panorama_new(const BtTexture *const *pictures, int count)
{
    const BtTextureLevel *first = pictures[0]->levels;
    const Layout *layout = count == BT_N_CUBE_FACES ? &separate : NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(unfolded) && count == 1; i++)
        /* A picture that was reduced on reading can be a texel out. */
        if (fabs((double)first->width / unfolded[i].columns - (double)first->height / unfolded[i].rows) <
            1e-3 * first->width)
            layout = &unfolded[i];
    if (!layout)
        return bt_texture_ref(pictures[0]);

    double gain = 1;
    for (int i = 0; i < count; i++)
        gain = fmax(gain, pictures[i]->gain);
    int height = CLAMP(2 * first->width / layout->columns, 64, BT_MAX_BITMAP_SIDE / 2);
    BtTextureLevel level = bt_texture_level_new(2 * height, height);
    for (int y = 0; y < level.height; y++)
        for (int x = 0; x < level.width; x++)
            level.texels[y * level.width + x] = bt_texel_new(cube_color(
                pictures, layout, gain,
                bt_panorama_direction(bt_vec2((x + 0.5) / level.width, (y + 0.5) / level.height))));
    return bt_texture_new(level, gain);
}
