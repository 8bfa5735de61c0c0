#include "shade/environment.h"

#include "geom/net.h"

/* The light is worked out from a copy of the panorama this many texels high, and twice as wide. */
#define ROWS 64
#define DIFFUSED_ROWS 32

typedef struct {
    BtVec3 direction, energy; /* the colour times the solid angle */
} Beam;

/* Every texel counts, so that a small sun keeps all its light. */
static Beam *gather_beams(const BtTexture *panorama)
{
    const BtTextureLevel *level = panorama->levels;
    while (level->height >= 8 * ROWS && level->width >= 16 * ROWS)
        level++;
    int across = MAX(level->width, 8 * ROWS), up = MAX(level->height, 4 * ROWS);
    Beam *beams = g_new0(Beam, 2 * ROWS * ROWS);
    for (int y = 0; y < up; y++) {
        double t = (y + 0.5) / up, solid_angle = 2 * G_PI * G_PI * sin(G_PI * t) / (across * up);
        for (int x = 0; x < across; x++) {
            BtVec2 place = {(x + 0.5) / across, t};
            Beam *beam = &beams[(int)(t * ROWS) * 2 * ROWS + (int)(place.x * 2 * ROWS)];
            beam->energy =
                bt_vec3_add_scaled(beam->energy, bt_vec4_xyz(bt_texture_nearest(level, place)), solid_angle);
        }
    }
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < 2 * ROWS; x++)
            beams[y * 2 * ROWS + x].direction =
                bt_panorama_direction(bt_vec2((x + 0.5) / (2 * ROWS), (y + 0.5) / ROWS));
    return beams;
}

static BtTexture *diffuse(const Beam *beams, double gain)
{
    BtTextureLevel level = bt_texture_level_new(2 * DIFFUSED_ROWS, DIFFUSED_ROWS);
    for (int y = 0; y < level.height; y++) {
        for (int x = 0; x < level.width; x++) {
            BtVec3 normal = bt_panorama_direction(bt_vec2((x + 0.5) / level.width, (y + 0.5) / level.height)),
                   sum = {0};
            for (const Beam *beam = beams; beam < beams + 2 * ROWS * ROWS; beam++) {
                double cosine = bt_vec3_dot(normal, beam->direction);
                sum = bt_vec3_add_scaled(sum, beam->energy, MAX(cosine, 0));
            }
            level.texels[y * level.width + x] = bt_texel_new(bt_vec4_weigh(bt_vec3_scale(sum, 1 / G_PI), 1));
        }
    }
    return bt_texture_new(level, gain);
}

/* Sets its pull, and returns how much it would gain from being halved. */
static double weigh_cell(BtSkyCell *cell, const Beam *beams)
{
    double brightness = 0;
    int count = 0;
    cell->pull = bt_vec3(0, 0, 0);
    cell->low = bt_panorama_direction(cell->min).z;
    cell->high = bt_panorama_direction(cell->max).z;
    for (int y = (int)(cell->min.y * ROWS); y < cell->max.y * ROWS; y++) {
        for (int x = (int)(cell->min.x * 2 * ROWS); x < cell->max.x * 2 * ROWS; x++, count++) {
            const Beam *beam = &beams[y * 2 * ROWS + x];
            double own = beam->energy.x + beam->energy.y + beam->energy.z;
            cell->pull = bt_vec3_add_scaled(cell->pull, beam->direction, own);
            brightness += own;
        }
    }
    return count > 1 ? brightness * sqrt(count) : -1;
}

static void divide_sky(BtSkyCell *cells, const Beam *beams)
{
    double needs[BT_N_SKY_CELLS];
    cells[0] = (BtSkyCell){{0, 0}, {1, 1}};
    needs[0] = weigh_cell(cells, beams);
    for (int count = 1; count < BT_N_SKY_CELLS; count++) {
        int most = bt_index_of_largest(needs, count);
        BtSkyCell *cell = &cells[most];
        BtVec2 middle = bt_vec2_lerp(cell->min, cell->max, 0.5);
        cells[count] = *cell;
        if (2 * (cell->max.x - cell->min.x) > cell->max.y - cell->min.y)
            cell->max.x = cells[count].min.x = middle.x;
        else
            cell->max.y = cells[count].min.y = middle.y;
        needs[most] = weigh_cell(cell, beams);
        needs[count] = weigh_cell(&cells[count], beams);
    }
}

BtEnvironment *bt_environment_new(const BtTexture *panorama)
{
    g_autofree Beam *beams = gather_beams(panorama);
    BtEnvironment *environment = g_atomic_rc_box_new(BtEnvironment);
    environment->panorama = bt_texture_ref(panorama);
    environment->diffused = diffuse(beams, panorama->gain);
    divide_sky(environment->cells, beams);
    return environment;
}

BtEnvironment *bt_environment_ref(const BtEnvironment *environment)
{
    return g_atomic_rc_box_acquire((BtEnvironment *)environment);
}

static void environment_clear(BtEnvironment *environment)
{
    bt_texture_unref(environment->panorama);
    bt_texture_unref(environment->diffused);
}

void bt_environment_unref(BtEnvironment *environment)
{
    g_atomic_rc_box_release_full(environment, (GDestroyNotify)environment_clear);
}

/* Evenly by solid angle. */
static BtVec3 within_cell(const BtSkyCell *cell, BtVec2 square)
{
    float longitude = (float)(2 * G_PI * (cell->min.x + square.x * (cell->max.x - cell->min.x) - 0.5));
    double z = cell->low + square.y * (cell->high - cell->low), out = sqrt(1 - z * z);
    return bt_vec3_unit(bt_vec3(out * sinf(longitude), out * cosf(longitude), z));
}

void bt_environment_pick(const BtEnvironment *environment, BtVec3 normal, const BtVec2 *squares, int count,
                         BtVec3 *directions)
{
    double sums[BT_N_SKY_CELLS + 1] = {0};
    for (int i = 0; i < BT_N_SKY_CELLS; i++) {
        double light = bt_vec3_dot(normal, environment->cells[i].pull);
        sums[i + 1] = sums[i] + (light + fabs(light));
    }
    for (int i = 0; i < count; i++) {
        double wanted = squares[i].x * sums[BT_N_SKY_CELLS];
        int index = 0;
        for (int step = BT_N_SKY_CELLS / 2; step > 0; step /= 2)
            index += sums[index + step] <= wanted ? step : 0;
        double width = sums[index + 1] - sums[index];
        BtVec3 direction = width > 0 ? within_cell(&environment->cells[index],
                                                   bt_vec2((wanted - sums[index]) / width, squares[i].y))
                                     : normal;
        double rise = bt_vec3_dot(direction, normal);
        directions[i] = bt_vec3_add_scaled(direction, normal, -2 * MIN(rise, 0));
    }
}
