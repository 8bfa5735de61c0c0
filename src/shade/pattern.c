#include "shade/pattern.h"

/* Keeps a surface that lies just between two layers of cubes in one of them. */
#define CHECKER_BIAS 1e-3
#define OCTAVES 5

BtAffine bt_pattern_space(const BtMaterial *material)
{
    BtVec3 z = material->pattern.axis, x = bt_vec3_perpendicular(z);
    const BtVec3 axes[] = {x, bt_vec3_cross(z, x), z};
    BtAffine map;
    for (int i = 0; i < 3; i++) {
        BtVec3 row = bt_vec3_scale(axes[i], 1 / material->texture_size);
        memcpy(map.m[i], (double[]){row.x, row.y, row.z, -bt_vec3_dot(row, material->pattern.origin)},
               sizeof map.m[i]);
    }
    return map;
}

static double fraction(double x)
{
    return x - floor(x);
}

/* How much is left of a detail that repeats this many times within the blur. At a half it would alias. */
static double sharpness(double repeats)
{
    return 1 - bt_smoothstep(0.25, 0.5, repeats);
}

/* 1 within a half of an even number, and −1 elsewhere. */
static double square_wave(double x, double blur)
{
    double inside = fabs(2 * fraction((x + CHECKER_BIAS) / 2) - 1) - 0.5;
    return CLAMP(2 * inside / MAX(blur, 1e-4), -1, 1) * sharpness(blur / 2);
}

static double lattice(guint32 x, guint32 y, guint32 z)
{
    guint32 hash = (x & 0xffff) * 0x8da6b343 ^ (y & 0xffff) * 0xd8163841 ^ (z & 0xffff) * 0xcb1ab31f;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6d;
    hash = (hash ^ hash >> 12) * 0x297a2d39;
    return (hash >> 8) * 0x1p-23 - 1;
}

/* Random values from −1 to 1 at whole places, eased between. */
static double noise(BtVec3 at)
{
    guint32 cell[3];
    double part[3], sum = 0;
    for (int axis = 0; axis < 3; axis++) {
        double x = bt_vec3_get(at, axis);
        cell[axis] = (guint32)(0x10000 * fraction(floor(x) / 0x10000));
        part[axis] = bt_smoothstep(0, 1, fraction(x));
    }
    for (int corner = 0; corner < 8; corner++) {
        guint32 x = corner & 1, y = corner >> 1 & 1, z = corner >> 2;
        sum += lattice(cell[0] + x, cell[1] + y, cell[2] + z) * (x ? part[0] : 1 - part[0]) *
               (y ? part[1] : 1 - part[1]) * (z ? part[2] : 1 - part[2]);
    }
    return sum;
}

static double turbulence(BtVec3 at, double blur)
{
    double sum = 0, frequency = 1;
    for (int octave = 0; octave < OCTAVES; octave++) {
        sum += sharpness(blur * frequency / 2) / frequency * noise(bt_vec3_scale(at, frequency));
        /* Turning the lattice hides its lines. */
        at = bt_vec3(0.6 * at.y + 0.8 * at.z + 3.1, at.x + 1.7, 0.8 * at.y - 0.6 * at.z);
        frequency *= 2;
    }
    return sum;
}

/* Each ring darkens slowly through its year and ends at once. */
static double wood(BtVec3 at, double blur)
{
    double radius = hypot(at.x, at.y);
    double year = fraction(radius + 1.1 * noise(bt_vec3_mul(at, bt_vec3(0.2, 0.2, 0.035))) +
                           0.5 * noise(bt_vec3(0.45 * radius, 0, 0)));
    double ring = bt_smoothstep(0.2, 0.85, year) - bt_smoothstep(0.85, 1, year);
    double fibres = noise(bt_vec3_mul(at, bt_vec3(5, 5, 0.25)));
    return 0.45 + 0.7 * (ring - 0.4) * sharpness(blur) + 0.13 * fibres * sharpness(2.5 * blur);
}

static double marble(BtVec3 at, double blur)
{
    double swirl = turbulence(at, blur);
    double from_vein = fabs(2 * fraction(at.z + 0.5 * at.x + 0.85 * swirl) - 1);
    double vein = 0.65 * pow(1 - from_vein, 14) + 0.35 * pow(1 - from_vein, 3);
    return 0.13 + (vein - 0.13) * sharpness(2 * blur);
}

double bt_pattern_share(BtPatternKind kind, BtVec3 at, BtVec3 blur)
{
    switch (kind) {
    case BT_PATTERN_CHECKER:
        return 0.5 - 0.5 * square_wave(at.x, blur.x) * square_wave(at.y, blur.y) * square_wave(at.z, blur.z);
    case BT_PATTERN_WOOD:
        return wood(at, MAX(blur.x, blur.y));
    case BT_PATTERN_MARBLE:
        return marble(at, MAX(MAX(blur.x, blur.y), blur.z));
    default:
        return 0;
    }
}
