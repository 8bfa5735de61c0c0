/* Materials, lights and render settings: their schemas, and their records read into plain structs. */
#pragma once

#include "model/record.h"

typedef struct {
    BtVec3 ambient, diffuse, specular;
    double shininess, reflectivity, transparency, ior;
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
    bool falloff;
} BtLight;

typedef struct {
    BtLightKind kind;
    const char *name;
    const char *label; /* marked with N_() */
    BtSchema schema;   /* id, color, intensity, and what the kind needs */
} BtLightType;

typedef enum {
    BT_HIGHLIGHT_PHONG,
    BT_HIGHLIGHT_BLINN,
} BtHighlight;

typedef struct {
    int width, height;
    int samples, bounces;
    BtVec3 background;
    BtHighlight highlight;
} BtRenderSettings;

#define BT_MAX_PICTURE_SIDE 16384
#define BT_MAX_SAMPLES 65536
#define BT_MAX_BOUNCES 64
#define BT_N_LIGHT_TYPES 3

/* A material's record holds its name as `id`; the file makes that the key. */
extern const BtSchema bt_material_schema;
extern const BtSchema bt_render_schema;
extern const BtLightType bt_light_types[BT_N_LIGHT_TYPES]; /* by BtLightKind */

/* NULL gives the default material. */
BtMaterial bt_material_read(const BtRecord *material);
const BtLightType *bt_light_type(const BtRecord *light);
BtLight bt_light_read(const BtRecord *light);
BtRenderSettings bt_render_settings_read(const BtRecord *render);

/* The records of the studio look's lights, each with an id. */
GPtrArray *bt_studio_lights(void);
/* The glazed clay that new documents and imported patches start with. */
BtRecord *bt_starter_material(void);
