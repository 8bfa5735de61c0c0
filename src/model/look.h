/* Materials, lights and render settings: their schemas, and their records read into plain structs. Paths are
 * borrowed from the records, and NULL where left out. */
#pragma once

#include "model/record.h"

typedef enum {
    BT_MAP_COLOR,
    BT_MAP_BUMP,
    BT_MAP_NORMAL,
    BT_MAP_DISPLACEMENT,
    BT_N_MAPS,
} BtMap;

typedef enum {
    BT_FILTER_TRILINEAR,
    BT_FILTER_BILINEAR,
    BT_FILTER_NEAREST,
} BtFilter;

typedef enum {
    BT_PATTERN_NONE,
    BT_PATTERN_CHECKER,
    BT_PATTERN_WOOD,
    BT_PATTERN_MARBLE,
} BtPatternKind;

/* How a material's images lie on a surface. */
typedef struct {
    BtVec2 scale, offset;
    double rotation; /* degrees */
    BtFilter filter;
} BtLay;

typedef struct {
    BtPatternKind kind;
    BtVec3 color, origin;
    BtVec3 axis; /* unit */
} BtPattern;

typedef struct {
    BtVec3 ambient, diffuse, specular;
    double shininess, reflectivity, transparency, ior;
    bool fresnel, metallic;
    bool ambient_follows; /* it was left out, so it is a share of the colour at each point */
    const char *maps[BT_N_MAPS];
    double bump_height, displacement_height, texture_size;
    BtLay lay;
    BtPattern pattern;
} BtMaterial;

typedef enum {
    BT_LIGHT_AMBIENT,
    BT_LIGHT_POINT,
    BT_LIGHT_DIRECTIONAL,
} BtLightKind;

typedef struct {
    BtLightKind kind;
    BtVec3 energy;    /* color × intensity */
    BtVec3 position;  /* of a point light */
    BtVec3 direction; /* unit; the way a directional light travels */
    double radius;    /* of a point light; of a directional one, the sine of its angle */
    bool falloff;
} BtLight;

typedef enum {
    BT_HIGHLIGHT_PHONG,
    BT_HIGHLIGHT_BLINN,
} BtHighlight;

typedef enum {
    BT_TONE_CLAMP,
    BT_TONE_SOFT,
} BtTone;

/* Which terms of the lighting equation count. */
typedef struct {
    bool ambient, diffuse, specular, shadows, reflection, refraction;
} BtTerms;

typedef struct {
    const BtValue *files; /* one path, or those of a cube's six faces; NULL if there is no environment */
    double intensity, rotation;
    bool shows, lights;
} BtSurroundings;

typedef struct {
    int width, height;
    int samples, bounces;
    BtVec3 background, background_top;
    BtHighlight highlight;
    BtTerms terms;
    bool ground, occlusion;
    double ground_height, occlusion_distance; /* NAN where they follow the model */
    BtTone tone;
    double gain; /* 2 to the power of the exposure */
    BtSurroundings environment;
} BtRenderSettings;

#define BT_MAX_PICTURE_SIDE 16384
#define BT_MAX_SAMPLES 65536
#define BT_MAX_BOUNCES 64
#define BT_N_LIGHT_TYPES 3
#define BT_N_CUBE_FACES 6
/* Of a material's colour, where its ambient is left out. */
#define BT_AMBIENT_SHARE 0.1

/* A material's record holds its name as `id`; the file makes that the key. */
extern const BtSchema bt_material_schema;
extern const BtSchema bt_render_schema;
extern const BtSchema bt_light_schemas[BT_N_LIGHT_TYPES]; /* by BtLightKind */
extern const BtChoice bt_light_choices[];                 /* likewise, ending with a NULL word */

/* NULL gives the default material. */
BtMaterial bt_material_read(const BtRecord *material);
BtLightKind bt_light_kind(const BtRecord *light);
BtLight bt_light_read(const BtRecord *light);
BtRenderSettings bt_render_settings_read(const BtRecord *render);
bool bt_render_settings_check(const BtRecord *render, GError **error);

/* The glazed clay that new documents and imported patches start with. */
BtRecord *bt_starter_material(void);
#define BT_STARTER_MATERIAL "clay"
