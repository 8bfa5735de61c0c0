#include "geom/affine.h"

/* Lengths that differ by a smaller fraction than this differ by rounding alone. */
#define ROUNDING 1e-13

BtVec3 bt_affine_column(const BtAffine *map, int index)
{
    return bt_vec3(map->m[0][index], map->m[1][index], map->m[2][index]);
}

/* The map that keeps `origin` in place and takes the world's axes to these. */
static BtAffine about(BtVec3 origin, const BtVec3 axes[3])
{
    BtAffine linear = bt_affine_from_frame(bt_vec3(0, 0, 0), axes[0], axes[1], axes[2]);
    BtVec3 shift = bt_vec3_sub(origin, bt_affine_vector(&linear, origin));
    return bt_affine_from_frame(shift, axes[0], axes[1], axes[2]);
}

/* The inverse transpose times the determinant, which exists for singular maps too. */
static BtAffine cofactors(const BtAffine *map)
{
    BtVec3 x = bt_affine_column(map, 0), y = bt_affine_column(map, 1), z = bt_affine_column(map, 2);
    return bt_affine_from_frame(bt_vec3(0, 0, 0), bt_vec3_cross(y, z), bt_vec3_cross(z, x),
                                bt_vec3_cross(x, y));
}

static double longest_axis(const BtAffine *map)
{
    return fmax(bt_vec3_length(bt_affine_column(map, 0)),
                fmax(bt_vec3_length(bt_affine_column(map, 1)), bt_vec3_length(bt_affine_column(map, 2))));
}

/* The cosine and sine, reduced to an eighth of a turn while the angle is still exact. */
static BtVec2 direction_at(double degrees)
{
    int quarters;
    double rest = bt_radians(remquo(degrees, 90, &quarters));
    BtVec2 direction = {cos(rest), sin(rest)};
    for (int i = 0; i < (quarters & 3); i++)
        direction = bt_vec2(-direction.y, direction.x);
    return direction;
}

BtAffine bt_affine_identity(void)
{
    return bt_affine_translation(bt_vec3(0, 0, 0));
}

BtAffine bt_affine_translation(BtVec3 by)
{
    return bt_affine_from_frame(by, bt_vec3_axis(0), bt_vec3_axis(1), bt_vec3_axis(2));
}

BtAffine bt_affine_scaling(BtVec3 origin, BtVec3 factors)
{
    return about(origin, (BtVec3[]){{factors.x, 0, 0}, {0, factors.y, 0}, {0, 0, factors.z}});
}

BtAffine bt_affine_rotation(BtVec3 origin, BtVec3 axis, double degrees)
{
    BtVec3 unit = bt_vec3_unit(axis), axes[3];
    BtVec2 turn = direction_at(degrees);
    for (int i = 0; i < 3; i++) {
        BtVec3 along = bt_vec3_scale(unit, bt_vec3_get(unit, i));
        BtVec3 across = bt_vec3_sub(bt_vec3_axis(i), along);
        axes[i] = bt_vec3_add_scaled(along, across, turn.x);
        axes[i] = bt_vec3_add_scaled(axes[i], bt_vec3_cross(unit, bt_vec3_axis(i)), turn.y);
    }
    return about(origin, axes);
}

BtAffine bt_affine_reflection(BtVec3 origin, BtVec3 normal)
{
    BtVec3 axes[3];
    for (int i = 0; i < 3; i++)
        axes[i] = bt_vec3_add_scaled(bt_vec3_axis(i), normal,
                                     -2 * bt_vec3_get(normal, i) / bt_vec3_dot(normal, normal));
    return about(origin, axes);
}

BtAffine bt_affine_shear(BtVec3 origin, BtVec3 along, BtVec3 across, double factor)
{
    BtVec3 slide = bt_vec3_scale(bt_vec3_unit(along), factor), height = bt_vec3_unit(across), axes[3];
    for (int i = 0; i < 3; i++)
        axes[i] = bt_vec3_add_scaled(bt_vec3_axis(i), slide, bt_vec3_get(height, i));
    return about(origin, axes);
}

BtAffine bt_affine_from_frame(BtVec3 origin, BtVec3 x, BtVec3 y, BtVec3 z)
{
    return (BtAffine){{{x.x, y.x, z.x, origin.x}, {x.y, y.y, z.y, origin.y}, {x.z, y.z, z.z, origin.z}}};
}

BtAffine bt_affine_then(const BtAffine *first, const BtAffine *second)
{
    return bt_affine_from_frame(bt_affine_point(second, bt_affine_column(first, 3)),
                                bt_affine_vector(second, bt_affine_column(first, 0)),
                                bt_affine_vector(second, bt_affine_column(first, 1)),
                                bt_affine_vector(second, bt_affine_column(first, 2)));
}

bool bt_affine_invert(const BtAffine *map, BtAffine *inverse)
{
    BtAffine adjoint = cofactors(map);
    double determinant = bt_affine_determinant(map);
    if (!(fabs(determinant) > ROUNDING * longest_axis(map) * longest_axis(&adjoint)))
        return false;

    BtVec3 shift = bt_affine_column(map, 3);
    for (int row = 0; row < 3; row++) {
        for (int i = 0; i < 3; i++)
            inverse->m[row][i] = adjoint.m[i][row] / determinant;
        inverse->m[row][3] = -bt_vec3_dot(bt_affine_column(&adjoint, row), shift) / determinant;
    }
    return true;
}

BtAffine bt_affine_in_frame(const BtAffine *map, const BtAffine *frame)
{
    /* Only what the map changes goes through the frame, so that a translation stays exactly one. */
    BtAffine change = *map, into_frame = bt_affine_identity();
    for (int i = 0; i < 3; i++)
        change.m[i][i] -= 1;
    bt_affine_invert(frame, &into_frame);
    change = bt_affine_then(&into_frame, &change);
    BtVec3 columns[4];
    for (int i = 0; i < 4; i++)
        columns[i] = bt_vec3_add(bt_vec3_axis(i), bt_affine_vector(frame, bt_affine_column(&change, i)));
    return bt_affine_from_frame(columns[3], columns[0], columns[1], columns[2]);
}

bool bt_affine_is_singular(const BtAffine *map)
{
    BtAffine inverse;
    return !bt_affine_invert(map, &inverse);
}

double bt_affine_determinant(const BtAffine *map)
{
    return bt_vec3_dot(bt_affine_column(map, 0),
                       bt_vec3_cross(bt_affine_column(map, 1), bt_affine_column(map, 2)));
}

bool bt_affine_equal(const BtAffine *a, const BtAffine *b)
{
    for (int i = 0; i < 4; i++)
        if (!bt_vec3_equal(bt_affine_column(a, i), bt_affine_column(b, i)))
            return false;
    return true;
}

bool bt_affine_is_identity(const BtAffine *map)
{
    BtAffine identity = bt_affine_identity();
    return bt_affine_equal(map, &identity);
}

double bt_affine_uniform_scale(const BtAffine *map)
{
    double scale = longest_axis(map), square = scale * scale;
    /* Loose enough for a rotation that has been composed many times or typed to ten digits. */
    double tolerance = 1e-9 * square;
    for (int i = 0; i < 3; i++)
        for (int j = i; j < 3; j++)
            if (fabs(bt_vec3_dot(bt_affine_column(map, i), bt_affine_column(map, j)) -
                     (i == j ? square : 0)) > tolerance)
                return 0;
    return scale;
}

double bt_affine_stretch(const BtAffine *map)
{
    double uniform = bt_affine_uniform_scale(map), squares = 0;
    for (int i = 0; i < 9; i++)
        squares += pow(map->m[i / 3][i % 3], 2);
    return uniform > 0 ? uniform : sqrt(squares);
}

BtVec3 bt_affine_point(const BtAffine *map, BtVec3 point)
{
    return bt_vec3_add(bt_affine_vector(map, point), bt_affine_column(map, 3));
}

BtVec3 bt_affine_vector(const BtAffine *map, BtVec3 vector)
{
    BtVec3 sum = bt_vec3_scale(bt_affine_column(map, 0), vector.x);
    sum = bt_vec3_add_scaled(sum, bt_affine_column(map, 1), vector.y);
    return bt_vec3_add_scaled(sum, bt_affine_column(map, 2), vector.z);
}

BtVec3 bt_affine_normal(const BtAffine *map, BtVec3 normal)
{
    BtAffine adjoint = cofactors(map);
    BtVec3 mapped = bt_vec3_unit(bt_affine_vector(&adjoint, normal));
    return bt_affine_determinant(map) < 0 ? bt_vec3_scale(mapped, -1) : mapped;
}
