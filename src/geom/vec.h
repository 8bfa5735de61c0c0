/* Points and vectors in two, three and four (homogeneous) dimensions. */
#pragma once

#include <glib.h>
#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} BtVec2;

typedef struct {
    double x, y, z;
} BtVec3;

/* A weighted point (w·x, w·y, w·z, w). */
typedef struct {
    double x, y, z, w;
} BtVec4;

static inline double bt_radians(double degrees)
{
    return degrees * (G_PI / 180);
}

static inline double bt_degrees(double radians)
{
    return radians * (180 / G_PI);
}

/* 0 up to `from`, 1 from `to` on, and a cubic between. */
static inline double bt_smoothstep(double from, double to, double x)
{
    double t = CLAMP((x - from) / (to - from), 0, 1);
    return t * t * (3 - 2 * t);
}

static inline BtVec2 bt_vec2(double x, double y)
{
    return (BtVec2){x, y};
}

static inline BtVec2 bt_vec2_add(BtVec2 a, BtVec2 b)
{
    return (BtVec2){a.x + b.x, a.y + b.y};
}

static inline BtVec2 bt_vec2_sub(BtVec2 a, BtVec2 b)
{
    return (BtVec2){a.x - b.x, a.y - b.y};
}

static inline BtVec2 bt_vec2_scale(BtVec2 a, double s)
{
    return (BtVec2){a.x * s, a.y * s};
}

static inline BtVec2 bt_vec2_lerp(BtVec2 a, BtVec2 b, double t)
{
    return (BtVec2){a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t};
}

static inline double bt_vec2_dot(BtVec2 a, BtVec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double bt_vec2_cross(BtVec2 a, BtVec2 b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double bt_vec2_distance(BtVec2 a, BtVec2 b)
{
    BtVec2 d = bt_vec2_sub(a, b);
    return sqrt(bt_vec2_dot(d, d));
}

static inline BtVec3 bt_vec3(double x, double y, double z)
{
    return (BtVec3){x, y, z};
}

static inline double bt_vec3_get(BtVec3 a, int axis)
{
    return (const double[]){a.x, a.y, a.z}[axis];
}

static inline BtVec3 bt_vec3_axis(int axis)
{
    return (BtVec3){axis == 0, axis == 1, axis == 2};
}

static inline bool bt_vec3_equal(BtVec3 a, BtVec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline BtVec3 bt_vec3_add(BtVec3 a, BtVec3 b)
{
    return (BtVec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline BtVec3 bt_vec3_sub(BtVec3 a, BtVec3 b)
{
    return (BtVec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline BtVec3 bt_vec3_scale(BtVec3 a, double s)
{
    return (BtVec3){a.x * s, a.y * s, a.z * s};
}

static inline BtVec3 bt_vec3_mul(BtVec3 a, BtVec3 b)
{
    return (BtVec3){a.x * b.x, a.y * b.y, a.z * b.z};
}

/* a + s·b */
static inline BtVec3 bt_vec3_add_scaled(BtVec3 a, BtVec3 b, double s)
{
    return (BtVec3){a.x + b.x * s, a.y + b.y * s, a.z + b.z * s};
}

static inline BtVec3 bt_vec3_lerp(BtVec3 a, BtVec3 b, double t)
{
    return bt_vec3_add_scaled(a, bt_vec3_sub(b, a), t);
}

static inline double bt_vec3_dot(BtVec3 a, BtVec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline BtVec3 bt_vec3_cross(BtVec3 a, BtVec3 b)
{
    return (BtVec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double bt_vec3_length(BtVec3 a)
{
    return sqrt(bt_vec3_dot(a, a));
}

static inline double bt_vec3_distance(BtVec3 a, BtVec3 b)
{
    return bt_vec3_length(bt_vec3_sub(a, b));
}

/* The zero vector stays zero. */
static inline BtVec3 bt_vec3_unit(BtVec3 a)
{
    double length = bt_vec3_length(a);
    return length > 0 ? (BtVec3){a.x / length, a.y / length, a.z / length} : a;
}

/* The part of `a` at right angles to a unit vector. */
static inline BtVec3 bt_vec3_across(BtVec3 a, BtVec3 unit)
{
    return bt_vec3_add_scaled(a, unit, -bt_vec3_dot(a, unit));
}

/* Some unit vector at right angles to `a`. */
static inline BtVec3 bt_vec3_perpendicular(BtVec3 a)
{
    bool steep = fabs(a.z) >= fabs(a.x) && fabs(a.z) >= fabs(a.y);
    return bt_vec3_unit(bt_vec3_cross(bt_vec3_axis(steep ? 1 : 2), a));
}

static inline BtVec4 bt_vec4_weigh(BtVec3 point, double weight)
{
    return (BtVec4){point.x * weight, point.y * weight, point.z * weight, weight};
}

static inline BtVec3 bt_vec4_project(BtVec4 a)
{
    return (BtVec3){a.x / a.w, a.y / a.w, a.z / a.w};
}

static inline BtVec3 bt_vec4_xyz(BtVec4 a)
{
    return (BtVec3){a.x, a.y, a.z};
}

/* The derivative of the projected point, from a weighted point and its derivative. */
static inline BtVec3 bt_vec4_project_slope(BtVec4 a, BtVec4 slope)
{
    BtVec3 moved =
        bt_vec3_add_scaled(bt_vec3(slope.x, slope.y, slope.z), bt_vec3(a.x, a.y, a.z), -slope.w / a.w);
    return bt_vec3_scale(moved, 1 / a.w);
}

static inline BtVec4 bt_vec4_add_scaled(BtVec4 a, BtVec4 b, double s)
{
    return (BtVec4){a.x + b.x * s, a.y + b.y * s, a.z + b.z * s, a.w + b.w * s};
}

/* Exact at both ends. */
static inline BtVec4 bt_vec4_lerp(BtVec4 a, BtVec4 b, double t)
{
    double s = 1 - t;
    return (BtVec4){a.x * s + b.x * t, a.y * s + b.y * t, a.z * s + b.z * t, a.w * s + b.w * t};
}
